// Package learn is the view that leads through the pages of the lesson. Every
// page works on a copy, so that it leaves the learner's own dungeon alone.
package learn

import (
	"strings"

	"dungeongame/internal/board"
	"dungeongame/internal/board/edit"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/link"
	"dungeongame/internal/trace"
	"dungeongame/internal/view"
	"dungeongame/internal/view/learn/lesson"
	"dungeongame/internal/view/puzzle"
	"dungeongame/solver"
)

// View is the Learn view.
type View struct {
	puzzle.Walk // has no knight except on a page with a walk

	c      *view.Context
	index  int // of lesson.Pages
	sheet  *edit.Sheet
	knight view.Memo[*quiz.Puzzle]
	show   view.Memo[board.Show]
}

// New starts on the first page.
func New(c *view.Context) *View {
	v := &View{c: c}
	v.Walk.Init(c, v)
	return v
}

func (v *View) Open(from link.State) { v.index = max(0, min(from.Page-1, len(lesson.Pages)-1)) }

func (v *View) Enter(from link.State) int {
	d := from.Lesson
	if d.Rows() == 0 {
		d = v.pageDungeon()
	}
	v.sheet, v.knight, v.show, v.Typed = edit.NewSheet(d, ""), view.Memo[*quiz.Puzzle]{}, view.Memo[board.Show]{}, ""
	return v.openingStep()
}

func (v *View) Link(into *link.State) {
	if into.Page = v.index + 1; !v.sheet.Dungeon().Equal(v.pageDungeon()) {
		into.Lesson = v.sheet.Dungeon()
	}
}

func (v *View) Share(into *link.State, fromStart bool) {
	if fromStart {
		into.Step = v.openingStep()
	}
	if v.Page().Rooms != nil {
		into.Dungeon, into.Lesson = v.c.Own.Dungeon(), v.sheet.Dungeon()
	}
}

func (v *View) Refresh() view.Content {
	page, run := v.Page(), v.run()
	content := view.Content{Sheet: v.sheet, Run: run, AnswerStep: view.Never}
	switch v.Knight = nil; {
	case page.Walk:
		v.Knight = v.knight.Get(run.Dungeon(), func() *quiz.Puzzle { return quiz.NewPuzzle(run) })
		note := v.Knight.Note()
		if v.Knight.Outcome() == quiz.Waiting {
			note = lesson.HowToWalk
		}
		content.Show, content.ReadOnly, content.Steered = board.Still(v.Knight.Scene(), note), true, true
	case page.Show != nil:
		content.Show = v.show.Get(run.Dungeon(), func() board.Show { return page.Show(run) })
	default:
		content = view.Traced(v.sheet, run)
	}
	if content.TapPoints = page.Rooms == nil; page.Rooms != nil {
		content.Hint = view.EditHint
	}
	return content
}

func (v *View) Loaded(view.Load) {
	loaded, _, _ := strings.Cut(v.c.Messages.Notice, " Undo")
	v.c.Messages.Notice = loaded + " Most pages use a copy of it."
}

func (v *View) Revisit(s link.State) { v.TurnTo(s.Page - 1) }

// Page is the page on screen.
func (v *View) Page() lesson.Page { return lesson.Pages[v.index] }

// Index is its place in lesson.Pages.
func (v *View) Index() int { return v.index }

// TurnTo opens a page afresh.
func (v *View) TurnTo(index int) {
	v.c.Do(func() {
		v.Open(link.State{Page: index + 1})
		v.c.Start(v.Enter(link.State{}))
		v.c.Editor.ShowTools(edit.NoTools)
	})
}

func (v *View) run() trace.Run {
	run := v.c.Solve(v.sheet)
	run.Memory = v.Page().Memory
	return run
}

func (v *View) openingStep() int {
	if opens := v.Page().Opens; opens != nil {
		return opens(v.run())
	}
	return 0
}

// pageDungeon is the dungeon that the page begins with.
func (v *View) pageDungeon() solver.Dungeon {
	if d, err := solver.New(v.Page().Rooms); err == nil {
		return d
	}
	return v.c.Own.Dungeon()
}
