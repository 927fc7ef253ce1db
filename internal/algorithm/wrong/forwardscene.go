package wrong

import (
	"unicode/utf8"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A forward shows a pass. After the verdict, a method that dropped the best route
// has the steps of a comparison. The way that the method kept is always the scene's Rival.
type forward struct {
	pass
	fault     solver.Pos  // where a wrong method drops the last best route, passes the dip that it ignores, or mixes two routes
	dropped   board.Path  // that best route, or nil
	knights   *comparison // nil unless it dropped one
	digits    int
	both      bool // a badge has the sum and the dip, and not only the number that decides
	concealed bool
}

func (trial *Trial) runForward(truth trace.Run) {
	t := &forward{pass: newPass(trial.method, truth.Table)}
	t.both = t.rule.keepsDip()
	if truth.Dungeon().Cols()*(t.longestBadge()+3) > phoneCharacters {
		t.both = false
	}
	t.digits = max(truth.RoomDigits, t.longestBadge())
	trial.work, trial.answer, trial.roomSteps = t, t.answer, len(t.kept)
	switch {
	case t.right():
		return
	case t.rule == total:
		t.fault = t.deepestDip()
	case t.rule == tables:
		t.fault = t.lastMixed()
	case t.rule == greedy:
		t.fault, t.dropped = t.wrongTurn()
		t.knights = compare(t.table, t.route, t.dropped, t.index(t.fault)+1) // from the room after the turn
	default:
		t.fault, t.dropped = t.lastLoss()
		t.knights = compare(t.table, t.finish(board.PathTo(t.fault, t.enters)), t.dropped, t.fault.Row+t.fault.Col)
	}
	trial.faultStep = t.index(t.fault) + 1
	if t.knights != nil {
		trial.laterSteps, t.digits = t.knights.lastStep(), max(t.digits, t.knights.digits())
	}
}

// phoneCharacters is about how many characters of badges fit across a phone's board.
const phoneCharacters = 45

func (t *forward) badge(a Arrival) string {
	switch {
	case t.both:
		return prose.Signed(a.Sum) + " ▼" + prose.Number(a.Dip())
	case t.rule.choosesBySum():
		return prose.Signed(a.Sum)
	}
	return prose.Number(a.Dip())
}

func (t *forward) longestBadge() int {
	var widest Arrival
	for _, a := range t.kept {
		widest = Arrival{max(widest.Sum, a.Sum, -a.Sum), min(widest.Low, a.Low)}
	}
	return utf8.RuneCountInString(t.badge(widest))
}

func (t *forward) right() bool { return t.answer == t.table.Health() }

func (t *forward) faultAt(p solver.Pos) bool { return !t.concealed && !t.right() && p == t.fault }

func (t *forward) stepOf(p solver.Pos, step int) int {
	if t.rule == greedy && !t.route.Has(p) || t.knights != nil && step > len(t.kept) {
		return 0
	}
	return t.index(p) + 1
}

func (t *forward) scene(step, marked int) board.Scene {
	scene := t.plainScene(step)
	switch {
	case marked < 1:
	case marked <= len(t.kept):
		t.markWorking(&scene, t.room(marked-1))
	case t.knights != nil:
		scene = t.knights.scene(step - len(t.kept) - 1)
		scene.Digits = t.digits
	case t.rule != tables:
		scene.Rival, scene.Legend = t.route, scene.Legend+" Its route is dashed."
		scene = scene.WithAt(t.fault, t.markFault(t.fault))
	case !t.right():
		t.markWorking(&scene, t.fault)
	}
	return scene
}

// plainScene is the work so far, with no room singled out.
func (t *forward) plainScene(step int) board.Scene {
	d, done := t.table.Dungeon(), max(0, min(step, len(t.kept)))
	scene := board.Scene{
		Dungeon: d, Badges: true, Unit: board.Other, Digits: t.digits, Focus: t.room(max(0, done-1)),
		Front:  board.Front{Done: done, Forward: true},
		Mark:   func(p solver.Pos) board.Mark { return t.mark(p, step) },
		Legend: "Under a room: the sum so far, and ▼ the dip.",
	}
	if step > done && !t.right() {
		scene.Focus = t.fault
	}
	if !t.both && t.rule.choosesBySum() {
		scene.Legend = "Under a room: the largest sum so far."
	} else if !t.both {
		scene.Unit, scene.Legend = board.Dip, "▼ = the dip so far."
	}
	if t.rule == greedy {
		// The walk fills no table, so the overview shows every room as done.
		scene.Knight, scene.Front.Done = scene.Focus, d.RoomCount()
	}
	return scene
}

// markWorking marks the room at p, the rooms it compares, the one it chose and the route that leads to it.
func (t *forward) markWorking(scene *board.Scene, p solver.Pos) {
	// A table looks back at the two ways in; the walk looks on to the two ways out.
	neighbour, chosen, length := board.Before, solver.Move(0), p.Row+p.Col+1
	if t.rule == greedy {
		neighbour, chosen, scene.Rival = solver.Pos.Next, t.route.Leaves(p), t.route[:length]
		length++
	} else {
		chosen, scene.Rival = t.enters(p), board.PathTo(p, t.enters)
	}
	if t.mixed(p) {
		scene.Route = append(board.PathTo(board.Before(p, other(chosen)), t.enters), p)
	} else if t.faultAt(p) && t.dropped != nil {
		scene.Route = t.dropped[:length]
	}
	*scene = scene.WithAt(p, func(mark *board.Mark) { mark.Colour(prose.Here) }).WithAt(p, t.markFault(p))
	for _, move := range board.Moves {
		*scene = scene.WithAt(neighbour(p, move), func(mark *board.Mark) {
			mark.Ring, mark.Tone, mark.Dashed = prose.Way(move).Tone, prose.Way(move).Tone, move != chosen && !t.mixed(p)
			if mark.Dashed {
				mark.Say("passed over")
				return
			}
			mark.Say("chosen")
			if t.rule != greedy {
				mark.Arrow = move
			}
		})
	}
}

func (t *forward) mark(p solver.Pos, step int) (mark board.Mark) {
	switch own := t.stepOf(p, step); {
	case own >= 1 && own <= step:
	case t.rule == greedy:
		return mark
	default:
		return board.Unknown
	}
	a := t.at(p)
	mark = board.Mark{Badge: t.badge(a), Says: t.numbers(a, prose.Plain).String()}
	if t.both || t.rule.choosesBySum() {
		mark.Style = board.Bare
	}
	if t.rule == greedy {
		mark.Arrow = t.route.Leaves(p)
	}
	return mark
}

// markFault rings the room at p if the method goes wrong there.
func (t *forward) markFault(p solver.Pos) func(*board.Mark) {
	return func(mark *board.Mark) {
		if t.faultAt(p) {
			mark.Colour(prose.Monster)
			mark.Say("where the method goes wrong")
		}
	}
}
