package recursion

import (
	"strconv"
	"unicode/utf8"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Scene is the board at this step: the stack, and under each room its need in
// the memo or, without a memo, how often it has been solved.
func (r Run) Scene(step int) board.Scene {
	e, scene := r.At(step), r.table.Scene(0)
	scene.Border, scene.Focus, scene.Front = false, solver.Pos{}, board.Front{Done: r.solved(e)}
	if e.Kind != Start {
		scene.Focus = e.Stack.Top()
	}
	scene.Mark = func(p solver.Pos) board.Mark { return r.mark(e, p) }
	scene.Legend = "♥ = need. Framed rooms are on the stack."
	if !r.memo {
		most := int(min(9999, routesBetween(solver.Pos{}, r.Dungeon().Princess())))
		scene.Digits = max(r.table.RoomDigits, utf8.RuneCountInString(timesBadge(most)))
		scene.Legend = "×2 = solved twice. Framed rooms are on the stack."
	}
	return scene
}

func (r Run) mark(e Event, p solver.Pos) board.Mark {
	var mark board.Mark
	switch times := r.timesSolved(e, p); {
	case times == 0 && r.memo:
		mark = board.Unknown
		mark.Says = "not in the memo"
	case times == 0:
		mark.Says = "not solved yet"
	case r.memo:
		mark = board.Needs(r.table.Table.Need(p))
	default:
		mark = board.Mark{Badge: timesBadge(times), Style: board.Bare, Says: "solved " + timesWords(Exactly(int64(times)))}
	}
	if e.Kind == Start {
		return mark
	}
	top := e.Stack.Top()
	switch way := r.Fill(top).Move; {
	case p == top:
		mark.Ring = prose.Here
		mark.Says += ", the current call"
		if e.Kind == Return {
			mark.Arrow = way
		}
	case e.Stack.Has(p):
		mark.Ring, mark.Arrow = prose.Strong, e.Stack.Leaves(p)
		mark.Says += ", on the stack"
		return mark
	case e.Kind == Return:
		read := trace.MarkReads(board.Mark{}, p, top, way)
		mark.Ring, mark.Dashed = read.Ring, read.Dashed
	}
	if r.memo {
		mark.Tone = mark.Ring
	}
	return mark
}

// timesBadge writes a count in at most five characters: ×7, ×9999, ×12k, ×345M.
func timesBadge(n int) string {
	switch {
	case n >= 1e6:
		return "×" + strconv.Itoa(n/1e6) + "M"
	case n >= 1e4:
		return "×" + strconv.Itoa(n/1e3) + "k"
	}
	return "×" + strconv.Itoa(n)
}

// Point marks the room at p and says how often it is called. The step stays the same.
func (r Run) Point(step int, p solver.Pos) (board.Scene, prose.Note, bool) {
	if !r.Dungeon().Contains(p) {
		return board.Scene{}, prose.Note{}, false
	}
	scene := r.Scene(step).WithAt(p, func(mark *board.Mark) {
		if mark.Badge != "" && mark.Style != board.Pending {
			mark.Tone = prose.Here
		}
	})
	return scene, r.roomNote(r.At(step), p), true
}
