// Package puzzle is the view in which the learner chooses a starting health and
// walks the knight.
package puzzle

import (
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
)

// View is the Puzzle view.
type View struct{ Walk }

// New has no knight until it is refreshed.
func New(c *view.Context) *View {
	v := new(View)
	v.Init(c, v)
	return v
}

func (v *View) Open(link.State)         {}
func (v *View) Link(into *link.State)   { into.Step = 0 }
func (v *View) Exercise() quiz.Exercise { return v.Knight }

func (v *View) Enter(link.State) int {
	v.ClearField()
	return 0
}

func (v *View) Refresh() view.Content {
	_ = v.Resume(v.c, quiz.PuzzleKind()) // a puzzle can be set on any dungeon
	v.SetKnight(v.Work.Exercise().(*quiz.Puzzle))
	content := v.c.Exercising(v.Work)
	if v.Knight.Shown() {
		content = view.Traced(content.Sheet, content.Run)
	}
	content.ReadOnly, content.Steered = true, !v.Knight.Shown()
	return content
}
