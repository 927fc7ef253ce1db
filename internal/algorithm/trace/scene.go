package trace

import (
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Scene is the board at this step.
func (r Run) Scene(step int) board.Scene {
	if p, ok := r.Filling(step); ok {
		return r.inspect(step, p)
	}
	return r.plainScene(step)
}

// inspect is the board at this step with the working of the room at p marked:
// the room, the two places it reads and the one it chose.
func (r Run) inspect(step int, p solver.Pos) board.Scene {
	scene, fill := r.plainScene(step), r.Fill(p)
	if current, ok := r.Filling(step); ok {
		scene.Focus = current
	}
	scene.Mark = func(at solver.Pos) board.Mark {
		mark := MarkReads(r.mark(at, step, r.StepOf(p)), at, p, fill.Move)
		if at == p && len(scene.Route) > 0 {
			mark.Ring = prose.Strong // during the walk, an amber frame means the route
		}
		if at == p && p != r.Dungeon().Princess() {
			mark.Arrow = fill.Move
		}
		return mark
	}
	return scene
}

// plainScene is the table so far and the walk so far, with no room singled out.
func (r Run) plainScene(step int) board.Scene {
	d := r.Dungeon()
	scene := board.Scene{
		Dungeon: d, Border: true, Badges: true, Digits: r.digits, Focus: d.Princess(),
		Front:  board.Front{Done: min(step, r.Fills()), ByColumns: r.Memory == OneColumn},
		Mark:   func(p solver.Pos) board.Mark { return r.mark(p, step, step) },
		Legend: "♥ = the room’s need",
	}
	if walked := r.walked(step); len(walked) > 0 {
		last := walked[len(walked)-1]
		scene.Route, scene.Focus = r.path[:len(walked)], last.Pos
		scene.Knight, scene.Health = last.Pos, prose.Number(last.Health)
	}
	return scene
}

// mark is the mark of a place at this step. With one line of memory, a need is
// faded unless the array holds it at arrayStep.
func (r Run) mark(p solver.Pos, step, arrayStep int) board.Mark {
	d := r.Dungeon()
	if d.Contains(p) && !r.Filled(p, step) {
		return board.Unknown
	}
	mark := board.Needs(r.read(p))
	if r.Memory != FullTable && !r.inArray(p, arrayStep) {
		mark.Style, mark.Says = board.Faded, mark.Says+", not in the array"
	}
	if r.Memory == FullTable && d.Contains(p) && p != d.Princess() {
		mark.Arrow = r.Table.Move(p)
	}
	if r.path[:len(r.walked(step))].Has(p) {
		mark.Says += ", on the route"
	}
	return mark
}

// Point marks and explains the working of a room that is filled by this step.
func (r Run) Point(step int, p solver.Pos) (board.Scene, prose.Note, bool) {
	if !r.Filled(p, step) {
		return board.Scene{}, prose.Note{}, false
	}
	return r.inspect(step, p), r.Explain(p), true
}

// MarkReads rings the place at if it is the room p or one of the two places that p
// reads. A place that was read but not chosen has a dashed ring.
func MarkReads(mark board.Mark, at, p solver.Pos, chosen solver.Move) board.Mark {
	if at == p {
		mark.Colour(prose.Here)
	}
	for _, move := range board.Moves {
		if at == p.Next(move) {
			mark.Ring, mark.Tone, mark.Dashed = prose.Way(move).Tone, prose.Way(move).Tone, move != chosen
		}
	}
	return mark
}
