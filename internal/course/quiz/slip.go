package quiz

import (
	"slices"
	"strings"

	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

// A slip is a known way to get one room wrong.
type slip struct {
	did   string // ends "You may have …"
	mend  string
	gives func(f trace.Fill) []int // the numbers that it leads to in this room
}

var slips = []slip{
	{"let the need drop below 1", "However large the potion, he must be alive to drink it.",
		func(f trace.Fill) []int { return []int{f.Best() - f.Room} }},
	{"taken the dearer way out", "The knight chooses his way, so the cheaper one counts.",
		func(f trace.Fill) []int {
			if dearer := max(f.Down, f.Right); dearer != solver.Inf {
				return []int{max(1, dearer-f.Room)}
			}
			return []int{solver.Inf}
		}},
	{"added the room’s value", "A monster makes him need more, and a potion less.",
		func(f trace.Fill) []int { return []int{f.Best() + f.Room, max(1, f.Best()+f.Room)} }},
	{"counted 0 health as alive", "At 0 the knight is dead.",
		func(f trace.Fill) []int { return []int{f.Need - 1} }},
	{"let him leave through the wall", "He cannot stop here: he must go on to the princess.",
		func(f trace.Fill) []int {
			if max(f.Down, f.Right) != solver.Inf {
				return nil
			}
			return []int{max(1, 1-f.Room), max(1, 0-f.Room)} // the wall read as 1, or as 0
		}},
}

// diagnose says what may have led to the wrong need n. A number alone cannot
// tell two slips apart, so it names all that match.
func diagnose(f trace.Fill, n int) []prose.Text {
	var did []string
	var mend string
	for _, s := range slips {
		if slices.Contains(s.gives(f), n) {
			did, mend = append(did, s.did), s.mend
		}
	}
	again := prose.Say("Try again, or choose Show me.")
	switch len(did) {
	case 0:
		return []prose.Text{prose.Say("Look at what the places {} and to the {} need, then at what this room does to him.",
			prose.Down.Of("below"), prose.Way(solver.Right)), again}
	case 1:
		return []prose.Text{prose.Say("You may have {}. {}", did[0], mend), again}
	}
	return []prose.Text{prose.Say("More than one slip gives {}. You may have {}.", prose.Monster.Of(n), strings.Join(did, ", or ")), again}
}
