package lesson

import (
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/solver"
)

// allReady fills, in each step, every room that is ready: those that are equally far from the princess.
func allReady(in Input) board.Show {
	run, d, last := in.Run, in.Run.Dungeon(), len(in.Run.Route)
	stepOf := func(p solver.Pos) int { return last - p.Row - p.Col }
	return board.Script{Last: last, At: func(step int) (board.Scene, prose.Note) {
		scene := question.Needs(d, run.Table.Need, func(p solver.Pos) bool { return stepOf(p) <= step }).With(func(p solver.Pos, mark *board.Mark) {
			if d.Contains(p) && stepOf(p) == step {
				mark.Colour(prose.Here)
				mark.Say("filled in this step")
			}
		})
		scene.Digits, scene.Focus = run.Scene(0).Digits, run.Route[last-max(1, step)].Pos

		words := prose.Say("Their places below and to the right were all known. Rooms that are ready together can be filled in any order.")
		ready := min(step, last+1-step, d.Rows(), d.Cols())
		switch {
		case step == 0:
			return scene, prose.Note{Heading: "Nothing is filled", Body: []prose.Text{prose.Say("Only the places outside are known, so only the princess’s room is ready.")}}
		case step == last:
			words = prose.Say("The first room is always filled last. Its need, {}, is the answer.", prose.Here.Of(run.Table.Health()))
		case ready == 1:
			words = prose.Say("Its places below and to the right were both known.")
		}
		return scene, prose.Note{Heading: prose.Count(ready, "room") + " filled", Body: []prose.Text{words}}
	}}
}
