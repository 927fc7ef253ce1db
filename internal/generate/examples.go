package generate

import (
	"math/rand/v2"

	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// An Example is a fixed dungeon that shows one thing about the problem.
type Example struct {
	Key, Name string
	Teaches   prose.Text
	// Dungeon builds it, so that listing the examples is quick.
	Dungeon func() solver.Dungeon
}

// Classic is the problem's own example.
func Classic() solver.Dungeon {
	return board.Must(solver.New([][]int{{-2, -3, 3}, {-5, -10, 1}, {10, 30, -5}}))
}

// Examples lists the examples: the classic first and the largest last.
func Examples() []Example {
	return []Example{
		{"classic", "The classic",
			prose.Say("The problem’s own example. The best route does not take the biggest potions."), Classic},
		{"empty", "One empty room",
			prose.Say("Nothing hurts the knight, but he must still start alive."), fixed([]int{0})},
		{"potion", "One big potion",
			prose.Say("A potion cannot bring the need below 1: he must be alive to drink it."), fixed([]int{100})},
		{"corridor", "The worst dip",
			prose.Say("This corridor gives more health than it takes. The answer depends on its lowest point, not on its total."),
			fixed([]int{-2, 4, -5, -3, 9, -1})},
		{"clamp", "The clamp matters",
			prose.Say("Without {}, the big potion would wrongly cancel monsters that come before it.", prose.Code.Of("max(1, …)")),
			fixed([]int{-3, -4, -2}, []int{-5, 20, -1}, []int{-6, -2, -3})},
		{"greedy", "Greedy fails",
			prose.Say("The first step with the better value leads to the strongest monsters."),
			fixed([]int{0, -2, -1}, []int{3, -9, -1}, []int{-8, -7, 0})},
		{"richest", "The richest route loses",
			prose.Say("The route with the largest total has a deep dip. A route with a smaller total needs less."),
			fixed([]int{-1, -8, 20}, []int{-1, -4, 5}, []int{-1, 2, -1})},
		{"forward", "Forward fails",
			prose.Say("Going forward, the way in with the smaller dip is the wrong one to keep."), wrong.Example},
		{"ties", "Two best routes",
			prose.Say("From the first room, down and right need the same, so both routes are best."),
			fixed([]int{-1, -3, 1}, []int{-2, -9, -2}, []int{-1, -1, 0})},
		{"wide", "Wide and low",
			prose.Say("Columns are shorter than rows here, so keeping one column takes the least memory."),
			fixed([]int{-2, 3, -4, -1, 5, -6, 2, -3}, []int{-1, -5, 2, -3, -2, 4, -7, 1})},
		{"large", "20 × 20",
			prose.Say("Billions of routes, but only one need to work out for each room."), large},
		{"limit", "200 × 200, all monsters",
			prose.Say("The problem’s worst case: the largest size, with the largest monster in every room."), limit},
	}
}

func fixed(rows ...[]int) func() solver.Dungeon {
	return func() solver.Dungeon { return board.Must(solver.New(rows)) }
}

func large() solver.Dungeon {
	random, easy := rand.New(rand.NewPCG(20, 20)), Difficulties()[0]
	return board.Must(solver.Build(20, 20, func(solver.Pos) int { return easy.room(random) }))
}

func limit() solver.Dungeon {
	return board.Must(solver.Build(200, 200, func(solver.Pos) int { return -1000 }))
}
