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
		route := truth.Table.Route()
		return walk{truth.Dungeon(), route, board.PathOf(route), o}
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

// A walk takes the knight along a best route with the true answer, which is less than the code's.
type walk struct {
	dungeon solver.Dungeon
	route   solver.Route
	path    board.Path
	outcome judge.Outcome
}

func (w walk) Steps() int { return len(w.route) - 1 }

func (w walk) Scene(step int) board.Scene {
	here, walked := w.route[step], w.path[:step+1]
	return board.Scene{
		Dungeon: w.dungeon, Route: walked, Focus: here.Pos, Knight: here.Pos, Unit: board.Health, Legend: "His health after each room.",
		Mark: func(p solver.Pos) board.Mark {
			if !walked.Has(p) {
				return board.Mark{}
			}
			health := strconv.Itoa(w.route[p.Row+p.Col].Health)
			return board.Mark{Badge: health, Tone: prose.Potion, Says: "on the route, alive with " + health}
		},
	}
}

func (w walk) Note(step int) prose.Note {
	here, want := w.route[step], w.outcome.Want
	note := prose.Note{Heading: strconv.Itoa(want) + " is enough", Body: []prose.Text{
		prose.Say("Your code returns {}, but the knight can start with {} and take this route.", prose.Monster.Of(w.outcome.Returned()), prose.Strong.Of(want)),
		prose.Say("After room {} he has {}.", here.Pos, prose.Potion.Of(strconv.Itoa(here.Health))),
	}}
	if step == w.Steps() {
		note.Body[1] = prose.Say("He reaches the princess with {}, and his health was never below 1.", prose.Potion.Of(strconv.Itoa(here.Health)))
	}
	return note
}
