package question

import (
	"slices"
	"strings"

	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/deal"
	"dungeongame/solver"
)

// A Recursion is one of the two whose calls are counted.
type Recursion struct {
	name, rule, reason string
	calls              func(solver.Pos) int // how often a room is called
}

// WithoutMemo solves a room again at every call.
func WithoutMemo() Recursion {
	return Recursion{"without a memo", "",
		"Without a memo, a room is called once for each route into it.",
		func(p solver.Pos) int { return int(recursion.Routes(p.Row+1, p.Col+1).Exact) }}
}

// WithMemo solves each room once.
func WithMemo() Recursion {
	return Recursion{"with a memo", " With a memo, a second call for a room returns at once, but it still counts.",
		"With a memo, each room makes its calls only once. So a room is called at most twice: from above and from the left.",
		func(p solver.Pos) int { return max(1, min(p.Row, 1)+min(p.Col, 1)) }}
}

func dealCost(random deal.Random) *Question {
	for {
		if rows, cols := random.Between(2, 5), random.Between(2, 7); rows*cols >= 8 && rows*cols <= 21 {
			return Calls(randomDungeon(random, rows, cols), WithoutMemo(), WithMemo())
		}
	}
}

// Calls asks how many calls each recursion makes on d.
func Calls(d solver.Dungeon, recursions ...Recursion) *Question {
	q := &Question{Scene: Bare(d)}
	given := "The function need(i, j) calls itself for the room below and the room to the right, if they exist."
	var names, answers []string
	for _, r := range recursions {
		rows, total := make(Answer, d.Rows()), 0
		for i := range d.RoomCount() {
			p := board.RoomAt(d, i)
			rows[p.Row] += r.calls(p)
			total += r.calls(p)
		}
		given += r.rule
		names, answers = append(names, r.name), append(answers, prose.Count(total, "call")+" "+r.name)
		q.Fields, q.Right = append(q.Fields, Field{Label: "Calls " + r.name}), append(q.Right, total)
		q.Explanation.Body = append(q.Explanation.Body, prose.Say("{} Row by row, that is {} = {}.", r.reason, listed(rows, prose.Number, " + "), prose.Strong.Of(total)))
	}
	q.Given = []prose.Text{prose.Say("{}", given)}
	q.Asks = prose.Say("Counting need(0, 0) itself, how many calls are made {}?", strings.Join(names, " and "))
	q.Explanation.Heading = strings.Join(answers, ", ")
	q.Picture = Plain(d, "Under a room: its calls "+strings.Join(names, " | ")+".", func(p solver.Pos) board.Mark {
		var calls Answer
		for _, r := range recursions {
			calls = append(calls, r.calls(p))
		}
		return board.Mark{Badge: listed(calls, prose.Number, "|"), Style: board.Bare, Says: "calls: " + listed(calls, prose.Number, " and ")}
	})
	q.Picture.Digits = len("35|2")

	// wronglyHas reports whether a wrong field holds this number.
	wronglyHas := func(n int) func(Answer) bool {
		return func(a Answer) bool { return slices.Contains(a.without(q.Right), n) }
	}
	last := len(recursions) - 1 // there are one or two
	q.Mistakes = []Mistake{
		{"routes", "counted the routes and not the calls", wronglyHas(WithoutMemo().calls(d.Princess()))},
		{"rooms", "counted each room only once", wronglyHas(d.RoomCount())},
		{"first-call", "left out the first call", func(a Answer) bool { return a[0] == q.Right[0]-1 || a[last] == q.Right[last]-1 }},
	}
	return q
}
