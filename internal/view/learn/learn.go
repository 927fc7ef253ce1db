// Package learn is the view that leads through the pages of the lesson. Every
// page works on a copy, so that it leaves the learner's own dungeon alone.
package learn

import (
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

// sharedCopy is the key of the sheet that all pages without rooms of their own use.
const sharedCopy = -1

// View is the Learn view.
type View struct {
	puzzle.Walk // has no knight except on a page with a walk

	c      *view.Context
	index  int                 // of lesson.Pages
	sheet  *edit.Sheet         // the one on the board
	sheets map[int]*edit.Sheet // by index for pages with rooms of their own, and the shared copy under sharedCopy
	copied solver.Dungeon      // the learner's dungeon when that copy was made
	knight view.Memo[*quiz.Puzzle]
	show   view.Memo[board.Show]
}

// New starts on the first page.
func New(c *view.Context) *View {
	v := &View{c: c}
	v.Walk.Init(c, v)
	return v
}

func (v *View) Open(from link.State) {
	v.sheets = map[int]*edit.Sheet{}
	v.setIndex(from.Page - 1)
}

func (v *View) setIndex(index int) { v.index = max(0, min(index, len(lesson.Pages)-1)) }

// Enter shows the page's dungeon with the changes that the learner made to it earlier.
func (v *View) Enter(from link.State) int {
	if own := v.c.Own.Dungeon(); !own.Equal(v.copied) {
		delete(v.sheets, sharedCopy)
		v.copied = own
	}
	key := sharedCopy
	if v.Page().Rooms != nil {
		key = v.index
	}
	if from.Lesson.Rows() > 0 {
		v.sheets[key] = edit.NewSheet(from.Lesson, "")
	} else if v.sheets[key] == nil {
		v.sheets[key] = edit.NewSheet(v.pageDungeon(), "")
	}
	v.sheet, v.knight, v.show, v.Typed = v.sheets[key], view.Memo[*quiz.Puzzle]{}, view.Memo[board.Show]{}, ""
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
	if content.Scratch = page.Rooms != nil; content.Scratch {
		content.Hint, content.Stock = view.EditHint, run.Dungeon().Equal(v.pageDungeon())
	}
	return content
}

func (v *View) Loaded(view.Load) { v.c.Player.Position = v.openingStep() }

func (v *View) Revisit(s link.State) { v.TurnTo(s.Page - 1) }

// Page is the page on screen.
func (v *View) Page() lesson.Page { return lesson.Pages[v.index] }

// Index is its place in lesson.Pages.
func (v *View) Index() int { return v.index }

// TurnTo opens a page at its first step.
func (v *View) TurnTo(index int) {
	v.c.Do(func() {
		v.setIndex(index)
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
