package lesson

import (
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/solver"
)

// Endings is the two dungeons that differ only in the last room. Each has a step of its page.
func Endings() [2]solver.Dungeon { return [2]solver.Dungeon{wrong.Example(), wrong.Twin()} }

// compareEndings has words only for those two dungeons.
func compareEndings(in Input) board.Show {
	if d := in.Run.Dungeon(); !d.Equal(Endings()[0]) {
		return board.Still(question.Bare(d), prose.Note{Heading: "Another dungeon", Body: []prose.Text{
			prose.Say("This page compares two fixed dungeons. Choose one of them to put it back on the board."),
		}})
	}
	return board.Script{Last: 1, At: ending}
}

func ending(step int) (board.Scene, prose.Note) {
	d := Endings()[step]
	scene := question.TwoWays(d, 5).WithAt(d.Princess(), func(mark *board.Mark) { mark.Ring, mark.Says = prose.Strong, mark.Says+", the only room that differs" })
	above, left := prose.Here.Of("from above"), prose.Monster.Of("from the left")
	if step == 0 {
		return scene, prose.Note{Heading: "The last room is −2", Body: []prose.Text{
			prose.Say("The route {} is better: its lowest sum is −1, so it needs {}.", above, prose.Potion.Of(2)),
			prose.Say("The route {} has no potion, and falls to −2, so it needs 3.", left),
		}}
	}
	return scene, prose.Note{Heading: "The last room is 0", Body: []prose.Text{
		prose.Say("Now the route {} is better: it never falls below 0, so it needs {}.", left, prose.Potion.Of(1)),
		prose.Say("The route {} still falls to −1 early on, so it needs 2.", above),
	}}
}
