package lesson

import (
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// fromAnywhere shows that each room's need is the answer to a smaller dungeon:
// the one that begins in that room.
type fromAnywhere struct {
	board.Show // about the middle room
	run        trace.Run
}

func startAnywhere(in Input) board.Show {
	f, last := fromAnywhere{run: in.Run}, in.Run.Dungeon().Princess()
	scene, note, _ := f.Point(0, at(last.Row/2, last.Col/2))
	f.Show = board.Still(scene, note)
	return f
}

func (f fromAnywhere) Point(_ int, start solver.Pos) (board.Scene, prose.Note, bool) {
	scene := f.run.Scene(f.run.Fills())
	scene.Border, scene.Knight, scene.Focus = false, start, start
	scene.Mark = func(p solver.Pos) board.Mark {
		mark := board.Needs(f.run.Table.Need(p))
		if p == start {
			mark.Colour(prose.Here)
		} else if p.Row < start.Row || p.Col < start.Col {
			mark.Dim, mark.Style = true, board.Pending
		}
		return mark
	}
	least := f.run.Table.Need(start)
	less := prose.Say("With {} he dies on every route.", least-1)
	if least == 1 {
		less = prose.Say("He cannot have less than 1.")
	}
	return scene, prose.Note{Heading: "Starting in room " + start.String(), Body: []prose.Text{
		prose.Say("If he enters this room with {} health, he can rescue the princess. {}", prose.Here.Of(least), less),
	}}, true
}
