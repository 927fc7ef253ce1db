package wrong

import (
	"math"
	"slices"

	"dungeongame/internal/board"
	"dungeongame/solver"
)

// NoWay is larger than any sum or need, and is safe to add to.
const NoWay = 1 << 40

// A Backward is the right method, with the parts that people get wrong made variable.
type Backward struct {
	Wall, Exit     int
	Floor, Ceiling int // of every entry
}

// RightTable is the Backward that has no mistake.
func RightTable() Backward { return Backward{Wall: NoWay, Exit: 1, Floor: 1, Ceiling: NoWay} }

func (b Backward) Answer(d solver.Dungeon) int {
	return b.fill(d, b.Exit, func(_ solver.Pos, down, right, room int) int {
		return min(b.Ceiling, max(b.Floor, min(down, right)-room))
	})
}

// fill returns the first room's entry. The princess reads b.Exit on one side and otherExit on the other.
func (b Backward) fill(d solver.Dungeon, otherExit int, entry func(p solver.Pos, down, right, room int) int) int {
	row := slices.Repeat([]int{b.Wall}, d.Cols()+1)
	row[d.Cols()-1], row[d.Cols()] = b.Exit, otherExit
	for i := d.Rows() - 1; i >= 0; i-- {
		for j := d.Cols() - 1; j >= 0; j-- {
			p := solver.Pos{Row: i, Col: j}
			row[j] = entry(p, row[j], row[j+1], d.Room(p))
		}
		row[d.Cols()] = b.Wall
	}
	return row[0]
}

// Wrapping subtracts the room from each neighbour in 32 bits, with the largest
// int beyond the walls. It also reports whether that overflowed.
func Wrapping(d solver.Dungeon, otherExit int) (answer int, overflowed bool) {
	answer = Backward{Wall: math.MaxInt32, Exit: 1}.fill(d, otherExit, func(_ solver.Pos, down, right, room int) int {
		overflowed = overflowed || max(down, right)-room > math.MaxInt32
		return max(1, int(min(int32(down-room), int32(right-room))))
	})
	return answer, overflowed
}

// bestGreedyNeed is the least need of any greedy walk: the true recurrence, with
// a choice of move only where the two next rooms are equal.
func bestGreedyNeed(d solver.Dungeon) int {
	return RightTable().fill(d, 1, func(p solver.Pos, down, right, room int) int {
		next := min(down, right)
		switch below, beside := d.Room(p.Next(solver.Down)), d.Room(p.Next(solver.Right)); {
		case max(down, right) == NoWay:
		case below > beside:
			next = down
		case beside > below:
			next = right
		}
		return max(1, next-room)
	})
}

// withoutRoom is the right method on a dungeon in which one room is empty.
func withoutRoom(at func(solver.Dungeon) solver.Pos) Func {
	return func(d solver.Dungeon) int { return solver.Rolling(board.Must(d.With(map[solver.Pos]int{at(d): 0}))) }
}
