package judge

import "dungeongame/solver"

// The most steps that are spent on shrinking, within a check and when the learner asks for it.
const (
	checkShrinkSteps = 30_000_000
	askedShrinkSteps = 200_000_000
)

// readableRooms is the size up to which single rooms are changed too.
const readableRooms = 400

// shrinkCase reports on the smallest failing dungeon that can be made from d, or on d if that does not fail.
func (s *search) shrinkCase(d solver.Dungeon) Report {
	s.found = s.alone(s.newCase(d))
	if !s.found.failed() {
		return s.report(s.found)
	}
	s.remember(s.found)
	s.shrink(askedShrinkSteps, 0, shrinkShare)
	return s.reportFound()
}

// shrink edits s.found for as long as some edit of it still fails, or the budget
// lasts. Meanwhile the job's progress goes from one share to the other.
func (s *search) shrink(budget int, from, to float64) {
	start, next := s.Spent(), 0
	for improved := true; improved; {
		improved = false
		original := s.found
		all := edits(original.Dungeon)
		var numbers []int // of the edits whose outcomes are still to come
		for o := range s.inTurn(func(yield func(Case) bool) {
			for i := 0; i < len(all) && s.Spent() < start+budget; i++ {
				s.Share = from + (to-from)*float64(s.Spent()-start)/float64(budget)
				number := (next + i) % len(all)
				c := s.newCase(all[number].apply(original.Dungeon))
				c.Limit = min(c.Limit, s.lowLimit())
				numbers = append(numbers, number)
				if !yield(c) {
					return
				}
			}
		}) {
			number := numbers[0]
			numbers = numbers[1:]
			if o.failed() {
				o = s.alone(o.Case)
			}
			s.remember(o)
			if o.failed() {
				// An edit that helped may help again. After a cut, the larger cuts may too.
				s.found, next, improved = o, number, true
				if o.RoomCount() < original.RoomCount() {
					next = 0
				}
				break
			}
		}
	}
}

// An edit makes a dungeon simpler in one way.
type edit struct {
	kind   editKind
	at, by int
}

type editKind byte

const (
	cutRows    editKind = iota // remove by rows, from row at
	cutCols                    // remove by columns, from column at
	divideAll                  // divide every room by by
	lessenRoom                 // subtract by from room number at
)

// edits lists the ways to simplify d, the strongest first. Their strengths halve,
// so that repeating them is a binary search.
func edits(d solver.Dungeon) (all []edit) {
	readable := size(d) <= readableRooms
	for halvings := 1; max(d.Rows(), d.Cols())>>halvings > 0; halvings++ {
		for kind, length := range [...]int{cutRows: d.Rows(), cutCols: d.Cols()} {
			by := length >> halvings
			if by == 0 {
				continue
			}
			all = append(all, edit{editKind(kind), length - by, by})
			// A large dungeon is slow to try, so it is cut in at most five places.
			stride := by
			if !readable {
				stride = max(by, (length+3)/4)
			}
			for at := 0; at < length-by; at += stride {
				all = append(all, edit{editKind(kind), at, by})
			}
		}
	}
	if !readable {
		return all
	}
	var rooms []edit
	largest := 0
	for at := range size(d) {
		room := d.Room(solver.Pos{Row: at / d.Cols(), Col: at % d.Cols()})
		largest = max(largest, room, -room)
		for by := room; by != 0; by /= 2 {
			rooms = append(rooms, edit{lessenRoom, at, by})
		}
	}
	for by := largest / 2; by > 1; by /= 2 {
		all = append(all, edit{kind: divideAll, by: by})
	}
	return append(all, rooms...)
}

func (e edit) apply(d solver.Dungeon) solver.Dungeon {
	rows, cols := d.Rows(), d.Cols()
	switch e.kind {
	case cutRows:
		rows -= e.by
	case cutCols:
		cols -= e.by
	}
	return build(rows, cols, func(p solver.Pos) int {
		switch {
		case e.kind == cutRows && p.Row >= e.at:
			p.Row += e.by
		case e.kind == cutCols && p.Col >= e.at:
			p.Col += e.by
		case e.kind == divideAll:
			return d.Room(p) / e.by
		case e.kind == lessenRoom && p.Row*cols+p.Col == e.at:
			return d.Room(p) - e.by
		}
		return d.Room(p)
	})
}
