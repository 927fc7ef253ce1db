package lesson

import (
	"slices"
	"strings"

	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/solver"
)

// mostRoutes is how many routes are tried before the timeline ends.
const mostRoutes = 20

func routesInto(p solver.Pos) recursion.Count { return recursion.Routes(p.Row+1, p.Col+1) }

// everyRoute tries one route in each step.
type everyRoute struct {
	run    trace.Run
	paths  []board.Path
	needs  []int
	digits int
}

func tryRoutes(in Input) board.Show {
	d := in.Run.Dungeon()
	r := everyRoute{run: in.Run}
	moves := strings.Repeat("D", d.Rows()-1) + strings.Repeat("R", d.Cols()-1)
	for len(r.paths) < mostRoutes {
		path := board.Walk(moves)
		r.paths, r.needs = append(r.paths, path), append(r.needs, path.Need(d))
		for _, sum := range path.Sums(d) {
			r.digits = max(r.digits, len(prose.Signed(max(sum, -sum))))
		}
		// The next route in alphabetical order turns right at the last place where this one could have.
		turn := strings.LastIndex(moves, "DR")
		if turn < 0 {
			break
		}
		rest := []byte("D" + moves[turn+2:])
		slices.Sort(rest)
		moves = moves[:turn] + "R" + string(rest)
	}
	return r
}

func (r everyRoute) Steps() int { return len(r.paths) }

func (r everyRoute) Scene(step int) board.Scene {
	scene := question.Bare(r.run.Dungeon())
	if step > 0 {
		scene = question.Sums(r.run.Dungeon(), r.paths[step-1])
	}
	scene.Digits = r.digits
	return scene
}

func (r everyRoute) Note(step int) prose.Note {
	all := routesInto(r.run.Dungeon().Princess())
	if step == 0 {
		return prose.Note{Heading: "Every route", Body: []prose.Text{prose.Say("This dungeon has {}. Each step tries one.", term(all.Of("route")))}}
	}
	need, least := r.needs[step-1], prose.Strong.Of(slices.Min(r.needs[:step]))
	soFar := prose.Say("The least so far is {}.", least)
	if all.Exact == int64(step) {
		soFar = prose.Say("That was the last route. The least of all is {}, so that is the answer.", least)
	} else if step == r.Steps() {
		soFar = prose.Say("{} We stop here, because there are {}.", soFar, all.Of("route"))
	}
	return prose.Note{Heading: "Route " + prose.Number(step), Body: []prose.Text{
		prose.Say("Its dip is {}, so it needs {}.", need-1, prose.Here.Of(need)), soFar,
	}}
}
