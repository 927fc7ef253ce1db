package mistake

import (
	"dungeongame/internal/board"
	"dungeongame/internal/prose"
	"dungeongame/solver"
)

// showsSum reports whether a badge holds the sum rather than the dip.
func (r rule) showsSum() bool { return r == total || r == richest }

// Scene is the board at this step. The way that the method kept is always the Rival.
func (t forward) Scene(step int) board.Scene {
	if p, ok := t.roomOf(step); ok {
		return t.inspect(step, p)
	}
	scene := t.bare(step)
	switch {
	case step < 1:
	case t.knights != nil:
		scene = t.knights.scene(step - t.VerdictStep())
		scene.Digits = t.digits
	case t.method.rule == tables && !t.right():
		scene = t.inspect(step, t.fault)
	case t.method.rule != tables:
		scene.Rival, scene.Legend = t.route, scene.Legend+" Its route is dashed."
		scene.Mark = func(p solver.Pos) board.Mark {
			mark := t.mark(p, step)
			if t.faultAt(p) {
				markFault(&mark)
			}
			return mark
		}
	}
	return scene
}

// Point marks and explains the working of a room that is done by this step.
func (t forward) Point(step int, p solver.Pos) (board.Scene, prose.Note, bool) {
	if !t.done(p, step) || t.knights != nil && step >= t.VerdictStep() {
		return board.Scene{}, prose.Note{}, false
	}
	return t.inspect(step, p), t.explain(p), true
}

// inspect is the board at this step with the working of the room at p marked:
// the room, the rooms it compares, the one it chose and the route that leads to it.
func (t *forward) inspect(step int, p solver.Pos) board.Scene {
	scene := t.bare(step)
	// A table looks back at the two ways in; the walk looks on to the two ways out.
	neighbour, chosen := before, solver.Move(0)
	if t.method.rule == greedy {
		neighbour, chosen = solver.Pos.Next, t.route.Leaves(p)
		scene.Rival = t.route[:t.stepOf(p)]
	} else {
		chosen, scene.Rival = t.enters(p), pathTo(p, t.enters)
	}
	if t.method.rule == tables && t.mixed(p) {
		scene.Route = append(pathTo(before(p, other(chosen)), t.enters), p)
	} else if t.faultAt(p) && t.method.rule != total {
		scene.Route = t.best[:p.Row+p.Col+1]
		if t.method.rule == greedy {
			scene.Route = t.best[:p.Row+p.Col+2]
		}
	}
	scene.Mark = func(at solver.Pos) board.Mark {
		mark := t.mark(at, step)
		if at == p {
			mark.Ring, mark.Tone = prose.Here, prose.Here
			if t.faultAt(p) {
				markFault(&mark)
			}
		}
		for _, move := range moves {
			if at != neighbour(p, move) || !scene.Dungeon.Contains(at) {
				continue
			}
			mark.Ring, mark.Tone, mark.Dashed = prose.Way(move).Tone, prose.Way(move).Tone, move != chosen && !(t.method.rule == tables && t.mixed(p))
			if mark.Dashed {
				addSays(&mark, "passed over")
				continue
			}
			addSays(&mark, "chosen")
			if t.method.rule != greedy {
				mark.Arrow = move
			}
		}
		return mark
	}
	return scene
}

// bare is the work so far, with no room singled out.
func (t *forward) bare(step int) board.Scene {
	d := t.table.Dungeon()
	scene := board.Scene{
		Dungeon: d, Badges: true, Unit: board.Dip, Digits: t.digits,
		Front:  board.Front{Done: max(0, min(step, len(t.kept))), Forward: true},
		Mark:   func(p solver.Pos) board.Mark { return t.mark(p, step) },
		Legend: "▼ = the dip so far.",
	}
	scene.Focus, _ = t.roomOf(min(step, len(t.kept)))
	if step >= t.VerdictStep() && !t.right() {
		scene.Focus = t.fault
	}
	if t.method.rule.showsSum() {
		scene.Unit, scene.Legend = board.Other, "Under a room: the largest sum so far."
	}
	if t.method.rule == greedy {
		// The walk fills no table, so the overview shows every room as done.
		scene.Knight, scene.Front.Done = scene.Focus, d.Rows()*d.Cols()
	}
	return scene
}

func (t *forward) mark(p solver.Pos, step int) board.Mark {
	rule := t.method.rule
	if !t.done(p, step) {
		if rule == greedy {
			return board.Mark{}
		}
		return board.Unknown
	}
	a := t.at(p)
	mark := board.Mark{Badge: prose.Number(a.dip()), Says: t.numbers(a, prose.Plain).String()}
	if rule.showsSum() {
		mark.Badge, mark.Style = prose.Signed(int(a.sum)), board.Bare
	}
	if rule == greedy {
		mark.Arrow = t.route.Leaves(p)
	}
	return mark
}

func markFault(mark *board.Mark) {
	mark.Ring, mark.Tone = prose.Monster, prose.Monster
	addSays(mark, "where the method goes wrong")
}

func addSays(mark *board.Mark, words string) {
	if mark.Says != "" {
		mark.Says += ", "
	}
	mark.Says += words
}
