package judge

import (
	"dungeongame/internal/board"
	"dungeongame/solver"
)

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
	s.shrink(askedShrinkSteps, 0)
	return s.reportFound()
}

// shrink edits s.found for as long as some edit of it still fails, or the budget
// lasts. Meanwhile the job's progress goes from the given share to shrinkShare.
func (s *search) shrink(budget int, from float64) {
	start, next := s.Spent(), 0
	for improved := true; improved; {
		improved = false
		original, first := s.found, next
		all := edits(original.Dungeon)
		for o := range s.inTurn(func(yield func(Case) bool) {
			for i := 0; i < len(all) && s.Spent() < start+budget; i++ {
				s.Share = from + (shrinkShare-from)*float64(s.Spent()-start)/float64(budget)
				c := s.newCase(all[(first+i)%len(all)]())
				c.Limit = min(c.Limit, s.lowLimit())
				if !yield(c) {
					return
				}
			}
		}) {
			if o.failed() {
				o = s.alone(o.Case)
			}
			s.remember(o)
			if o.failed() {
				// An edit that helped may help again. After a cut, the larger cuts may too.
				s.found, next, improved = o, next%len(all), true
				if o.RoomCount() < original.RoomCount() {
					next = 0
				}
				break
			}
			next++
		}
	}
}

// An edit makes a dungeon that is simpler in one way.
type edit func() solver.Dungeon

// edits lists the ways to simplify d, the strongest first. Their strengths halve,
// so that repeating them is a binary search.
func edits(d solver.Dungeon) (all []edit) {
	readable := d.RoomCount() <= readableRooms
	for halvings := 1; max(d.Rows(), d.Cols())>>halvings > 0; halvings++ {
		for axis, length := range [...]int{d.Rows(), d.Cols()} {
			by := length >> halvings
			if by == 0 {
				continue
			}
			all = append(all, cut(d, axis, length-by, by))
			// A large dungeon is slow to try, so it is cut in at most five places.
			stride := by
			if !readable {
				stride = max(by, (length+3)/4)
			}
			for at := 0; at < length-by; at += stride {
				all = append(all, cut(d, axis, at, by))
			}
		}
	}
	if !readable {
		return all
	}
	var rooms []edit
	largest := 0
	for at := range d.RoomCount() {
		p := board.RoomAt(d, at)
		room := d.Room(p)
		largest = max(largest, room, -room)
		for by := room; by != 0; by /= 2 {
			rooms = append(rooms, func() solver.Dungeon { return board.WithRoom(d, p, room-by) })
		}
	}
	for by := largest / 2; by > 1; by /= 2 {
		all = append(all, func() solver.Dungeon { return divide(d, by) })
	}
	return append(all, rooms...)
}

// cut removes count rows (axis 0) or columns (axis 1), starting with number at.
func cut(d solver.Dungeon, axis, at, count int) edit {
	return func() solver.Dungeon {
		sides := [...]int{d.Rows(), d.Cols()}
		sides[axis] -= count
		return build(sides[0], sides[1], func(p solver.Pos) int {
			from := [...]int{p.Row, p.Col}
			if from[axis] >= at {
				from[axis] += count
			}
			return d.Room(solver.Pos{Row: from[0], Col: from[1]})
		})
	}
}

// divide divides every room.
func divide(d solver.Dungeon, by int) solver.Dungeon {
	return build(d.Rows(), d.Cols(), func(p solver.Pos) int { return d.Room(p) / by })
}
