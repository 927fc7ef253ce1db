package generate

import (
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/solver"
)

// A Lesson is something that a dungeon can be made to show.
type Lesson struct {
	Key, Label  string
	short, long int // the smallest sides of a dungeon that can show it
	shownBy     func(solver.Dungeon) bool
}

// Lessons lists the lessons. The first asks for nothing.
func Lessons() []Lesson {
	return []Lesson{
		{"anything", "Anything", 1, 1, func(solver.Dungeon) bool { return true }},
		{"richest", "The richest route loses", 2, 3, wrong.Richest().Fails},
		{"greedy", "Greedy fails", 2, 3, wrong.Greedy().Fails},
		{"clamp", "The clamp matters", 1, 1, clampMatters},
		{"ties", "Has ties", 2, 2, hasTie},
	}
}

// clampMatters reports whether the answer changes without max(1, …). Raising
// only the final result to 1, which is the largest-total method, must not fix
// it, except in a single room, where that is the only clamp there is.
func clampMatters(d solver.Dungeon) bool {
	if d.Princess() == (solver.Pos{}) {
		return d.Room(solver.Pos{}) > 0
	}
	return wrong.Total().Fails(d)
}

// hasTie reports whether the route shown crosses a room from which going down
// and going right need the same.
func hasTie(d solver.Dungeon) bool {
	table := solver.Solve(d)
	for _, visit := range table.Route() {
		down, right := visit.Pos.Next(solver.Down), visit.Pos.Next(solver.Right)
		if d.Contains(down) && table.Need(down) == table.Need(right) {
			return true
		}
	}
	return false
}
