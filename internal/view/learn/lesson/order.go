package lesson

import (
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/solver"
)

// allReady fills, in each step, every room that is ready: those that are equally far from the princess.
type allReady struct{ run trace.Run }

func (a allReady) Steps() int { return len(a.run.Route) }

func (a allReady) stepOf(p solver.Pos) int { return a.Steps() - p.Row - p.Col }

func (a allReady) Scene(step int) board.Scene {
	d := a.run.Dungeon()
	scene := question.Needs(d, a.run.Table.Need, func(p solver.Pos) bool { return a.stepOf(p) <= step })
	scene.Digits, scene.Focus = a.run.Scene(0).Digits, a.run.Route[a.Steps()-max(1, step)].Pos
	return scene.With(func(p solver.Pos, mark *board.Mark) {
		if d.Contains(p) && a.stepOf(p) == step {
			mark.Ring, mark.Tone, mark.Says = prose.Here, prose.Here, mark.Says+", filled in this step"
		}
	})
}

func (a allReady) Note(step int) prose.Note {
	d := a.run.Dungeon()
	words := prose.Say("Their places below and to the right were all known. Rooms that are ready together can be filled in any order.")
	ready := min(step, a.Steps()+1-step, d.Rows(), d.Cols())
	switch {
	case step == 0:
		return prose.Note{Heading: "Nothing is filled", Body: []prose.Text{prose.Say("Only the places outside are known, so only the princess’s room is ready.")}}
	case step == a.Steps():
		words = prose.Say("The first room is always filled last. Its need, {}, is the answer.", prose.Here.Of(a.run.Table.Health()))
	case ready == 1:
		words = prose.Say("Its places below and to the right were both known.")
	}
	return prose.Note{Heading: prose.Count(ready, "room") + " filled", Body: []prose.Text{words}}
}
