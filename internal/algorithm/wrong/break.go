package wrong

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/solver"
)

const (
	// roomLimit is the problem's own limit, which a changed room keeps to.
	roomLimit = 1000
	// maxVisits is how many rooms a search may visit, over all the dungeons it tries.
	maxVisits = 2_000_000
	// visitsPerTry is the cost of trying a dungeon at all, counted in rooms.
	visitsPerTry = 40
	// fewRooms is the most rooms for which a search tries changing each of them.
	fewRooms = 400
	// endDepth is how many diagonals at each end a narrower search changes.
	endDepth = 4
)

// Break finds a dungeon on which the method [Method.Fails], and says what it
// did. It changes as few rooms of d as it can, by as little as it can, within a
// fixed amount of work; failing that it gives a smallest dungeon. The same d
// always gives the same result. The method must be one that [Method.CanBeWrong].
func (m Method) Break(d solver.Dungeon) *job.Job[Broken] {
	return job.New(func(meter *job.Meter) Broken { return m.search(meter, d) })
}

// Broken is a dungeon on which a method fails, and how it was made.
type Broken struct {
	Dungeon solver.Dungeon
	Says    prose.Text
}

func (m Method) search(meter *job.Meter, d solver.Dungeon) Broken {
	smallest := m.rule.smallest()
	if !m.rule.canFail(d.Rows(), d.Cols()) {
		return Broken{smallest, prose.Say("The method is right on every {} dungeon. Here is a smallest one on which it fails.", prose.Size(d))}
	}
	if m.Fails(d) {
		return Broken{d, prose.Say("The method already fails on this dungeon, so nothing was changed.")}
	}
	s := breaker{meter: meter, method: m, dungeon: d, tries: maxVisits / (d.RoomCount() + visitsPerTry)}
	ends := nearEnds(d, endDepth)
	places := ends
	if d.RoomCount() <= fewRooms {
		places = nearEnds(d, d.Rows()+d.Cols())
	}
	// One change is best, but a huge dungeon allows too few tries to look for it.
	if share := s.tries / 2; share >= 2*len(places) {
		s.changeOne(places, share)
	}
	if s.best == nil {
		s.copyPattern(smallest)
		if m.rule == greedy { // its smallest dungeon fails only next to a wall
			s.copyPattern(dungeon([]int{0, 0, 0}, []int{1, -2, 0}, []int{-2, 0, 0}))
		}
		s.changeSeveral(ends)
	}
	if s.best == nil {
		return Broken{smallest, prose.Say("No small change was found that makes the method fail. Here is a smallest dungeon on which it does.")}
	}
	return Broken{s.apply(s.best), describe(s.best)}
}

// A change gives one room another value.
type change struct {
	pos      solver.Pos
	was, now int
}

func (c change) size() int { return max(c.now-c.was, c.was-c.now) }

// A breaker searches for changes to a dungeon that defeat a method.
type breaker struct {
	meter   *job.Meter
	method  Method
	dungeon solver.Dungeon
	tries   int      // how many more dungeons it may try
	best    []change // the smallest changes yet that defeat the method
}

// nearEnds are the rooms fewer than depth moves from the start or the princess.
// The most routes cross them, so a change there counts for the most.
func nearEnds(d solver.Dungeon, depth int) []solver.Pos {
	var places []solver.Pos
	for i := range d.Rows() {
		for j := range d.Cols() {
			if i+j < depth || d.Rows()-1-i+d.Cols()-1-j < depth {
				places = append(places, solver.Pos{Row: i, Col: j})
			}
		}
	}
	return places
}

// changeOne tries ever larger changes to each room, in about this many tries.
func (s *breaker) changeOne(places []solver.Pos, tries int) {
	// Sizes go up by 1 at first, then by a share that the tries can afford.
	fine, stop := max(1, tries/(16*len(places))), s.tries-tries
	for size := 1; size <= 2*roomLimit && s.tries > stop; size += 1 + size/fine {
		for _, p := range places {
			was := s.dungeon.Room(p)
			s.offer([]change{{p, was, was - size}})
			s.offer([]change{{p, was, was + size}})
		}
		if s.best != nil {
			return
		}
	}
}

// copyPattern writes a known counterexample into the dungeon: at the start, at the
// end, or with only its last column at the end.
func (s *breaker) copyPattern(pattern solver.Dungeon) {
	rows, cols := pattern.Rows(), pattern.Cols()
	for _, scale := range [...]int{1, 10, 100, roomLimit / 2} {
		for _, atEndFrom := range [...]int{0, cols, cols - 1} {
			for _, turned := range [...]bool{false, true} {
				last := s.dungeon.Princess()
				if turned {
					last.Row, last.Col = last.Col, last.Row
				}
				if last.Row < rows-1 || last.Col < cols-1 {
					continue
				}
				var changes []change
				for n := range rows * cols {
					p := solver.Pos{Row: n / cols, Col: n % cols}
					now := scale * pattern.Room(p)
					if p.Col >= atEndFrom {
						p.Row, p.Col = p.Row+last.Row-(rows-1), p.Col+last.Col-(cols-1)
					}
					if turned {
						p.Row, p.Col = p.Col, p.Row
					}
					if was := s.dungeon.Room(p); was != now {
						changes = append(changes, change{p, was, now})
					}
				}
				if s.defeats(changes) {
					s.keep(s.shrink(changes))
				}
			}
		}
	}
}

// changeSeveral spends the remaining tries on a few rooms at a time. There are
// too many such changes to take in order, so it draws them from a fixed seed.
func (s *breaker) changeSeveral(places []solver.Pos) {
	random := rand.New(rand.NewPCG(0, 0))
	for range 2 * s.tries {
		most := 1 << random.IntN(12)
		count := 2 + random.IntN(3)
		if s.best == nil { // any counterexample will do, since shrinking follows
			count += random.IntN(len(places))
		}
		var changes []change
		for range count {
			p := places[random.IntN(len(places))]
			was := s.dungeon.Room(p)
			now := max(-roomLimit, min(roomLimit, was+random.IntN(2*most+1)-most))
			if now != was && !slices.ContainsFunc(changes, func(c change) bool { return c.pos == p }) {
				changes = append(changes, change{p, was, now})
			}
		}
		s.offer(changes)
	}
}

// offer tries changes that would be an improvement.
func (s *breaker) offer(changes []change) {
	if s.improves(changes) && s.defeats(changes) {
		s.keep(s.shrink(changes))
	}
}

func (s *breaker) keep(changes []change) {
	if s.improves(changes) {
		s.best = changes
	}
}

// improves reports whether these are fewer changes than the best, or as many and smaller.
func (s *breaker) improves(changes []change) bool {
	if s.best == nil || len(changes) != len(s.best) {
		return s.best == nil || len(changes) < len(s.best)
	}
	gain := 0
	for i := range changes {
		gain += s.best[i].size() - changes[i].size()
	}
	return gain > 0
}

// shrink drops the changes that are not needed, and moves the others back
// towards the rooms' old values for as long as the method still fails.
func (s *breaker) shrink(changes []change) []change {
	for shrunk := true; shrunk; {
		shrunk = false
		for i := len(changes) - 1; i >= 0; i-- {
			if fewer := slices.Delete(slices.Clone(changes), i, i+1); s.defeats(fewer) {
				changes, shrunk = fewer, true
			}
		}
		for i := range changes {
			for back := (changes[i].was - changes[i].now) / 2; back != 0; back /= 2 {
				changes[i].now += back
				if s.defeats(changes) {
					shrunk = true
				} else {
					changes[i].now -= back
				}
			}
		}
	}
	return changes
}

// defeats spends a try on these changes, if they are allowed and one is left.
func (s *breaker) defeats(changes []change) bool {
	pastLimit := func(c change) bool { return c.now < -roomLimit || c.now > roomLimit }
	if s.tries == 0 || len(changes) == 0 || slices.ContainsFunc(changes, pastLimit) {
		return false
	}
	s.tries--
	s.meter.Share = float64(s.meter.Spent()) / maxVisits
	s.meter.Spend(s.dungeon.RoomCount() + visitsPerTry)
	return s.method.Fails(s.apply(changes))
}

func (s *breaker) apply(changes []change) solver.Dungeon {
	rooms := make(map[solver.Pos]int, len(changes))
	for _, c := range changes {
		rooms[c.pos] = c.now
	}
	return board.Must(s.dungeon.With(rooms))
}

// describe lists the changes in reading order. A long list leaves out the old values.
func describe(changes []change) prose.Text {
	slices.SortFunc(changes, func(a, b change) int { return cmp.Or(a.pos.Row-b.pos.Row, a.pos.Col-b.pos.Col) })
	text := prose.Say("It fails after changing {}:", prose.Count(len(changes), "room"))
	for i, c := range changes {
		was, end := "", ","
		if len(changes) <= 3 {
			was = " from " + prose.Signed(c.was)
		}
		if i == len(changes)-1 {
			end = "."
		}
		text = prose.Say("{} {}{} to {}{}", text, c.pos, was, prose.Strong.Of(prose.Signed(c.now)), end)
	}
	return text
}
