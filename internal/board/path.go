package board

import (
	"slices"

	"dungeongame/solver"
)

// Walk is the path that makes these moves, spelled as in "RRDD".
func Walk(moves string) Path {
	path := Path{{}}
	for i, move := range []byte(moves) {
		path = append(path, path[i].Next(solver.Move(move)))
	}
	return path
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
