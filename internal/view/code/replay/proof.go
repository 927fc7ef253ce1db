package replay

import (
	"strconv"

	"dungeongame/internal/algorithm/search"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/judge"
	"dungeongame/solver"
)

// proofOf shows that a wrong answer is wrong, whatever the code meant. It is nil
// for any other outcome.
func proofOf(truth trace.Run, o judge.Outcome) board.Show {
	switch {
	case o.Verdict != judge.Wrong:
		return nil
	case o.GotText != "" || o.Got > o.Want:
		return walk(truth.Table, o)
	case o.Got < 1:
		scene := board.Scene{Dungeon: truth.Dungeon(), Dead: true, Mark: func(solver.Pos) board.Mark { return board.Mark{Dim: true, Says: "out of reach"} }}
		return board.Still(scene, prose.Note{Heading: o.Returned() + " is not enough", Tone: prose.Monster, Body: []prose.Text{
			prose.Say("With {} health the knight is dead before he enters. He needs at least {} at all times, and {} to start here.",
				prose.Monster.Of(o.Returned()), prose.Strong.Of(1), prose.Strong.Of(o.Want))}})
	}
	scene, _ := search.Reach(truth, o.Got)
	return board.Still(scene, prose.Note{Heading: o.Returned() + " is not enough", Tone: prose.Monster, Body: []prose.Text{
		prose.Say("The knight starts with your answer, {}, and tries every route. On each his health falls below 1, at the latest in room {}.",
			prose.Monster.Of(o.Returned()), scene.Knight),
		prose.Say("He needs {}.", prose.Strong.Of(o.Want))}})
}

// walk takes the knight along a best route with the true answer, which is less than the code's.
func walk(truth solver.Table, o judge.Outcome) board.Show {
	route := truth.Route()
	path, last := board.PathOf(route), len(route)-1
	return board.Script{Last: last, At: func(step int) (board.Scene, prose.Note) {
		here, walked := route[step], path[:step+1]
		scene := board.Scene{
			Dungeon: truth.Dungeon(), Route: walked, Focus: here.Pos, Knight: here.Pos, Unit: board.Health, Legend: "His health after each room.",
			Mark: func(p solver.Pos) board.Mark {
				if !walked.Has(p) {
					return board.Mark{}
				}
				health := strconv.Itoa(route[p.Row+p.Col].Health)
				return board.Mark{Badge: health, Tone: prose.Potion, Says: "on the route, alive with " + health}
			},
		}
		note := prose.Note{Heading: strconv.Itoa(o.Want) + " is enough", Body: []prose.Text{
			prose.Say("Your code returns {}, but the knight can start with {} and take this route.", prose.Monster.Of(o.Returned()), prose.Strong.Of(o.Want)),
			prose.Say("After room {} he has {}.", here.Pos, prose.Potion.Of(strconv.Itoa(here.Health))),
		}}
		if step == last {
			note.Body[1] = prose.Say("He reaches the princess with {}, and his health was never below 1.", prose.Potion.Of(strconv.Itoa(here.Health)))
		}
		return scene, note
	}}
}
