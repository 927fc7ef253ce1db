// Package learn is the view that leads through the pages of the lesson. Every
// page works on a copy, so that it leaves the learner's own dungeon alone.
package learn

import (
	"strconv"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/board"
	"dungeongame/internal/board/player"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
	"dungeongame/internal/view/learn/lesson"
	"dungeongame/internal/view/puzzle"
	"dungeongame/solver"
)

// View is the Learn view.
type View struct {
	puzzle.Walk // has no knight except on the first page

	c      *view.Context
	index  int         // of lesson.Pages
	cap    int         // the cap on health that the learner chose, or 0
	place  *view.Place // of this page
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
	v.index, v.cap = lesson.IndexOf(from.Page), from.Cap
}

// Enter shows the page's dungeon with the changes that the learner made to it earlier.
func (v *View) Enter(from link.State) int {
	if from.Page != 0 {
		v.index = lesson.IndexOf(from.Page)
	}
	name := "learn" // the pages without rooms of their own share one copy of the learner's dungeon
	if v.Page().Rooms != nil {
		name += " " + strconv.Itoa(v.Page().Number)
	}
	v.place = v.c.EnterPlace(name, from, edit.NewSheet(v.pageDungeon(), ""))
	v.knight, v.show = view.Memo[*quiz.Puzzle]{}, view.Memo[board.Show]{}
	v.ClearField()
	if from.Page == lesson.MemoPage && from.Solution != algorithm.Memo {
		return lesson.MemoStep(v.place.Sheet().Dungeon(), from.Step)
	}
	return from.Step
}

func (v *View) Link(into *link.State) {
	into.Page = v.Page().Number
	switch into.Page {
	case lesson.MemoPage:
		into.Solution = algorithm.Memo
	case lesson.CapPage:
		into.Cap = v.cap
	}
	if !v.place.Sheet().Dungeon().Equal(v.pageDungeon()) {
		into.Lesson = v.place.Sheet().Dungeon()
	}
}

func (v *View) Share(into *link.State, _ bool) {
	if v.Page().Rooms != nil {
		into.Dungeon, into.Lesson = v.c.Own.Dungeon(), v.place.Sheet().Dungeon()
	}
}

func (v *View) Refresh() view.Content {
	page, run := v.Page(), v.c.Solve(v.place.Sheet())
	content := view.Content{Sheet: v.place.Sheet(), Place: v.place, Run: run, AnswerStep: view.Never}
	if page.Show == nil {
		v.Knight = v.knight.Get(run.Dungeon(), func() *quiz.Puzzle { return quiz.NewPuzzle(run) })
		note := v.Knight.Note()
		if v.Knight.Outcome() == quiz.Waiting {
			note = lesson.HowToWalk()
		}
		content.Show, content.ReadOnly, content.Steered = board.Still(v.Knight.Scene(), note), true, true
		return content
	}
	show := v.show.Get(run.Dungeon(), func() board.Show { return page.Show(lesson.Input{Run: run, Cap: v.cap}) })
	if s, ok := show.(lesson.Solving); ok {
		content = view.Solving(v.place.Sheet(), run, s.Solution)
	}
	v.Knight, content.Show, content.Place = nil, show, v.place
	if page.Rooms != nil {
		content.Hint, content.Stock = view.EditHint, run.Dungeon().Equal(v.pageDungeon())
	}
	return content
}

func (v *View) Loaded(view.Load) { v.c.Player.Position = 0 }

// Key turns the page on PageDown at its last step, and on PageUp at its first.
// Going back opens the last step, so that each key undoes the other.
func (v *View) Key(k view.Key) bool {
	step := v.c.Player.Step()
	switch {
	case k.Name == "PageDown" && !k.Ctrl && step == v.c.Player.Steps():
		if v.index+1 < len(lesson.Pages()) {
			v.turnTo(v.index+1, 0)
		}
	case k.Name == "PageUp" && !k.Ctrl && step == 0:
		if v.index > 0 {
			v.turnTo(v.index-1, player.End)
		}
	default:
		return v.Walk.Key(k)
	}
	return true
}

// Page is the page on screen.
func (v *View) Page() lesson.Page { return lesson.Pages()[v.index] }

// Index is its position in lesson.Pages.
func (v *View) Index() int { return v.index }

// TurnTo opens the page at this position, at its first step.
func (v *View) TurnTo(index int) { v.turnTo(max(0, min(index, len(lesson.Pages())-1)), 0) }

func (v *View) turnTo(index, step int) {
	v.c.Do(func() {
		v.index = index
		v.Enter(link.State{})
		if v.Refresh().Show.Steps() == 0 {
			step = 0
		}
		v.c.Start(step)
		v.c.Editor.ShowTools(edit.NoTools)
	})
}

// SetCap changes the cap on health.
func (v *View) SetCap(health int) {
	v.c.Do(func() { v.cap, v.show = max(1, health), view.Memo[board.Show]{} })
}

// pageDungeon is the dungeon that the page begins with.
func (v *View) pageDungeon() solver.Dungeon {
	if d, err := solver.New(v.Page().Rooms); err == nil {
		return d
	}
	return v.c.Own.Dungeon()
}
