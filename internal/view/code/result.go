package code

import (
	"dungeongame/internal/board/prose"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// OpenResult runs the code on the dungeon of a test that failed. output is what the result says that the code returned.
func (v *View) OpenResult(d solver.Dungeon, output string) {
	v.pasted = result{d, output}
	v.c.Do(func() {
		v.failing, v.follow = nil, false
		if v.c.Options.Lock || v.Task.set {
			v.failing = edit.NewSheet(d, "")
		} else {
			v.c.SetOwn(d)
			v.c.Messages.Notice = "Your dungeon is now this " + prose.Size(d) + " one. Undo brings back the one before."
		}
		if !v.text.Blank() {
			v.switchTo(v.failing)
		}
	})
}
