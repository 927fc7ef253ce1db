package judge

import (
	"math/rand/v2"
	"slices"

	"dungeongame/internal/board"
	"dungeongame/solver"
)

// The limits of the search for a clearer counterexample.
const (
	clearRooms   = 16 // a larger counterexample is left as it is
	clearRoom    = 9  // the strongest monster or potion of a random dungeon
	clearTries   = 150
	clarifySteps = 600_000
)

// clarify replaces the smallest counterexample by one that shows more. In the smallest,
// most rooms are 0, so every value in a table looks like every other.
func (s *search) clarify() {
	smallest := s.found
	if smallest.RoomCount() > clearRooms || smallest.Want > clearRooms*clearRoom {
		return
	}
	end := s.Spent() + clarifySteps
	try := func(d solver.Dungeon) {
		if s.Spent() > end || clarity(d) <= clarity(s.found.Dungeon) {
			return
		}
		c := s.newCase(d)
		c.Limit = s.lowLimit()
		if o := s.alone(c); o.Verdict == smallest.Verdict && o.Line == smallest.Line && (o.GotText == "") == (smallest.GotText == "") {
			s.found = o
			s.remember(o)
		}
	}
	rows, cols := smallest.Dungeon.Rows(), smallest.Dungeon.Cols()
	for nth := range clearTries {
		try(distinct(max(2, rows), max(2, cols), nth))
	}
	if s.found.Dungeon.Equal(smallest.Dungeon) {
		s.spread(try)
	}
}

// spread makes the rooms of s.found differ, for a failure that random dungeons seldom meet.
// It keeps their order by scaling them all, and then moves each room a little.
func (s *search) spread(try func(solver.Dungeon)) {
	const scale = 3
	d := s.found.Dungeon
	scaled := s.alone(s.newCase(build(d.Rows(), d.Cols(), func(p solver.Pos) int { return scale * d.Room(p) })))
	if scaled.Verdict != s.found.Verdict {
		return
	}
	s.found = scaled
	for at := range 2 * d.RoomCount() {
		p := board.RoomAt(d, at%d.RoomCount())
		for _, by := range [...]int{-1, 1, -2, 2, -4, 4, -5, 5} {
			try(board.WithRoom(s.found.Dungeon, p, s.found.Dungeon.Room(p)+by))
		}
	}
}

// distinct is a random dungeon whose rooms are small and all different.
func distinct(rows, cols, nth int) solver.Dungeon {
	source := rand.NewPCG(22, uint64(nth))
	var rooms []int
	for len(rooms) < rows*cols {
		if room := within(source, max(clearRoom, rows*cols)); room != 0 && !slices.Contains(rooms, room) {
			rooms = append(rooms, room)
		}
	}
	return build(rows, cols, func(p solver.Pos) int { return rooms[p.Row*cols+p.Col] })
}

// clarity counts a dungeon's different rooms other than 0 and its different needs.
// It is never less for a dungeon with a choice of routes than for a corridor.
func clarity(d solver.Dungeon) int {
	table, rooms, needs := solver.Solve(d), map[int]bool{0: true}, map[int]bool{}
	for at := range d.RoomCount() {
		p := board.RoomAt(d, at)
		rooms[d.Room(p)], needs[table.Need(p)] = true, true
	}
	return len(rooms) + len(needs) + 2*clearRooms*min(2, d.Rows(), d.Cols())
}
