package game

import (
	"strconv"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Drawing is the route so far and the notes, with the rooms that it can go on to.
func (r *Round) Drawing() board.Scene {
	if r.hint != nil {
		return r.Noting(r.hint.at)
	}
	return r.noted(r.Head(), board.Mark{Says: "your route ends here"}, true)
}

// Noting is the same while the pencil is on one room. It marks the two rooms that its need depends on.
func (r *Round) Noting(at solver.Pos) board.Scene {
	return r.noted(at, board.Mark{Ring: prose.Strong, Badge: "?", Style: board.Pending, Says: "the pencil is here"}, false)
}

func (r *Round) noted(focus solver.Pos, focused board.Mark, dashed bool) board.Scene {
	scene := r.scene(focus)
	if len(r.Notes) > 0 {
		scene.Legend = "♥ is the health that he needs as he enters a room."
	}
	scene.Mark = func(p solver.Pos) board.Mark {
		var mark board.Mark
		if p == focus {
			mark = focused
		}
		for _, move := range board.Moves {
			if way := prose.Way(move); p == focus.Next(move) {
				mark = board.Mark{Ring: way.Tone, Dashed: dashed, Says: "one move " + way.Text}
				if !dashed {
					mark.Tone = way.Tone
				}
			}
		}
		if need := r.Notes[p]; need > 0 {
			mark.Badge, mark.Style = strconv.Itoa(need), board.Solid
			mark.Say("noted to need " + mark.Badge)
		}
		return mark
	}
	return scene
}

// Walking is the finished route after the knight has made this many of its moves.
func (r *Round) Walking(moves int) board.Scene {
	route, sums, need, deciding := r.route, r.sums, r.Need(), r.deciding()
	scene := r.scene(route[moves])
	scene.Knight, scene.Unit = route[moves], board.Health
	scene.Legend = "Each badge is his health after that room."
	scene.Mark = func(p solver.Pos) board.Mark {
		step := p.Row + p.Col
		if !route.Has(p) || step > moves {
			return board.Mark{Dim: !route.Has(p)}
		}
		health := prose.Health(int64(need) + int64(sums[step]))
		mark := board.Mark{Badge: health, Tone: prose.Here, Says: "he has " + health + " after it"}
		if step == deciding {
			mark.Colour(prose.Monster)
			mark.Say("this room decides what he needs")
		}
		return mark
	}
	return scene
}

func (r *Round) scene(focus solver.Pos) board.Scene {
	return board.Scene{Dungeon: r.Dungeon(), Pictures: true, Badges: true, Focus: focus, Route: r.route}
}
