package board

import (
	"slices"

	"dungeongame/solver"
)

// Moves are the two ways out of a room, in the order in which they are tried.
var Moves = [...]solver.Move{solver.Down, solver.Right}

// Before is the place from which this move leads to p.
func Before(p solver.Pos, m solver.Move) solver.Pos {
	if m == solver.Down {
		return solver.Pos{Row: p.Row - 1, Col: p.Col}
	}
	return solver.Pos{Row: p.Row, Col: p.Col - 1}
}

// RoomAt is the room with this index in reading order.
func RoomAt(d solver.Dungeon, index int) solver.Pos {
	return solver.Pos{Row: index / d.Cols(), Col: index % d.Cols()}
}

// IndexOf undoes [RoomAt].
func IndexOf(d solver.Dungeon, p solver.Pos) int { return p.Row*d.Cols() + p.Col }

// Must is a dungeon whose rooms are known to be within the limits, such as a literal.
func Must(d solver.Dungeon, err error) solver.Dungeon {
	if err != nil {
		panic(err)
	}
	return d
}

// WithRoom is d with one room changed. The place and the value must be known to be valid.
func WithRoom(d solver.Dungeon, p solver.Pos, room int) solver.Dungeon {
	return Must(d.With(map[solver.Pos]int{p: room}))
}

// PathTo traces a path back from p, given the move that enters each room.
func PathTo(p solver.Pos, enters func(solver.Pos) solver.Move) Path {
	path := make(Path, p.Row+p.Col+1)
	for i := len(path) - 1; i > 0; i-- {
		path[i], p = p, Before(p, enters(p))
	}
	return path
}

// Walk is the path that makes these moves, spelled as in "RRDD".
func Walk(moves string) Path {
	path := Path{{}}
	for i, move := range []byte(moves) {
		path = append(path, path[i].Next(solver.Move(move)))
	}
	return path
}

// Letters undoes [Walk].
func (path Path) Letters() string {
	var letters []byte
	for _, p := range path[:max(0, len(path)-1)] {
		letters = append(letters, byte(path.Leaves(p)))
	}
	return string(letters)
}

// Sums is the sum of the path's rooms after each of them.
func (path Path) Sums(d solver.Dungeon) []int {
	sums, sum := make([]int, len(path)), 0
	for i, p := range path {
		sum += d.Room(p)
		sums[i] = sum
	}
	return sums
}

// Need is the least starting health that survives the path.
func (path Path) Need(d solver.Dungeon) int { return max(1, 1-slices.Min(path.Sums(d))) }
