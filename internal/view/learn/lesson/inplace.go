package lesson

import (
	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// inPlace fills the table in the dungeon's own array. Its steps are the table's, without the walk.
type inPlace struct{ run trace.Run }

func (s inPlace) Steps() int { return s.run.Fills() }

func (s inPlace) Scene(step int) board.Scene {
	scene := s.run.Scene(step)
	scene.Border, scene.Legend = false, "♥ = need. It replaces the crossed-out value."
	return scene.With(func(p solver.Pos, mark *board.Mark) {
		mark.Overwritten, mark.Says = true, mark.Says+", written over the value"
		if !s.run.Filled(p, step) {
			*mark = board.Mark{}
		} else if mark.Ring != prose.Here {
			mark.Arrow = 0
		}
	})
}

func (s inPlace) Note(step int) prose.Note {
	p, filling := s.run.Filling(step)
	if !filling {
		return prose.Note{Heading: "No table", Body: []prose.Text{
			prose.Say("The only array is the dungeon itself. It has no extra row or column, so the code checks for the walls."),
		}}
	}
	f, note := s.run.Fill(p), s.run.Explain(p)
	note.Body[1] = prose.Say("The need {} replaces the value {}.", prose.Here.Of(f.Need), prose.RoomTone(f.Room).Of(prose.Signed(f.Room)))
	if step == s.Steps() {
		note.Body[1] = prose.Say("{} That is the answer.", note.Body[1])
	}
	return note
}

func (s inPlace) Code(step int, _ *solver.Pos) listing.Code {
	code := listing.Code{Name: "inplace"}
	p, filling := s.run.Filling(step)
	if !filling {
		code.Cues = []listing.Cue{{Line: "m, n =|int m ="}}
		return code
	}
	f := s.run.Fill(p)
	code.Cues = append(listing.Loops(p), listing.Arithmetic(f)...)
	if p == s.run.Dungeon().Princess() {
		code.Cues = append(code.Cues, listing.Gives("right = 1", prose.Strong, 1))
	} else {
		if f.Down != solver.Inf {
			code.Cues = append(code.Cues, listing.Gives("down = room", prose.Down, f.Down))
		}
		if f.Right != solver.Inf {
			code.Cues = append(code.Cues, listing.Gives("right = room", prose.Right, f.Right))
		}
	}
	if step == s.Steps() {
		code.Cues = append(code.Cues, listing.Gives("return", prose.Strong, f.Need))
	}
	return code
}
