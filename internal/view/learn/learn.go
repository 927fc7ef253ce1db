// Package learn is the view that leads through the pages of the lesson. Every
// page works on a copy, so that it leaves the learner's own dungeon alone.
package learn

import (
	"strconv"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/board"
	"dungeongame/internal/board/player"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/ask"
	"dungeongame/internal/view/edit"
	"dungeongame/internal/view/learn/lesson"
	"dungeongame/internal/view/puzzle"
	"dungeongame/solver"
)

// View is the Learn view.
type View struct {
	puzzle.Walk // has no knight except on the first page
	// Ask has the page's question while that is on screen. It stands in for step 0.
	Ask *ask.State

	c      *view.Context
	index  int         // of lesson.Pages
	cap    int         // the cap on health that the learner chose, or 0
	place  *view.Place // of this page
	knight view.Memo[*quiz.Puzzle]
	show   view.Memo[board.Show]
}

// New starts on the first page.
func New(c *view.Context) *View {
	v := &View{c: c, Ask: ask.New(c)}
	v.Walk.Init(c, v)
	return v
}

func (v *View) Open(from link.State) {
	v.index, v.cap = lesson.IndexOf(from.Page), from.Cap
	v.setAsking(from.View != link.Learn || from.Question == link.Ask || from.Question == "" && showsNothingElse(from))
}

// showsNothingElse reports whether a link has no rooms, step or cap. It then opens on the page's question.
func showsNothingElse(s link.State) bool {
	return s.Dungeon.Rows() == 0 && s.Lesson.Rows() == 0 && s.Step == 0 && s.Cap == 0
}

func (v *View) setAsking(asking bool) {
	var q *question.Question
	if asking {
		q = v.Page().Question()
		q.Title = "Question"
	}
	v.Ask.Ask(q)
}

// Questioning reports whether the page's question is on screen.
func (v *View) Questioning() bool { return v.Ask.Question() != nil }

// Enter shows the page's dungeon with the changes that the learner made to it earlier.
func (v *View) Enter(from link.State) int {
	if index := lesson.IndexOf(from.Page); from.Page != 0 && index != v.index {
		v.index = index
		v.setAsking(false)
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
	if v.Questioning() {
		into.Question = link.Ask
	} else if showsNothingElse(*into) {
		into.Question = link.DoNotAsk
	}
}

func (v *View) Share(into *link.State, _ bool) {
	if v.Page().Rooms != nil {
		into.Dungeon, into.Lesson = v.c.Own.Dungeon(), v.place.Sheet().Dungeon()
	}
}

func (v *View) Refresh() view.Content {
	if v.c.Player.Position != 0 {
		v.setAsking(false)
	}
	content := v.pageContent()
	if v.Questioning() {
		v.Knight = nil
		content = v.questionContent(content)
	} else if v.c.Player.Position == 0 {
		content.Sentence = prose.Note{Body: v.Page().Says}.Sentence()
	}
	content.NoTools = true
	return content
}

// questionContent puts the question at step 0 of the page's timeline, and lets a pasted dungeon go to the page.
func (v *View) questionContent(page view.Content) view.Content {
	content := v.Ask.Content()
	asking := content.Show
	content.Stock = true
	content.Show = board.Script{Last: page.Show.Steps(), At: func(step int) (board.Scene, prose.Note) {
		if step == 0 {
			return asking.Scene(0), asking.Note(0)
		}
		return page.Show.Scene(step), page.Show.Note(step)
	}}
	if !content.RoomsAreAnswer {
		content.Sheet = page.Sheet
	}
	return content
}

func (v *View) pageContent() view.Content {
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
	switch s := show.(type) {
	case lesson.Solving:
		content = view.Solving(v.place.Sheet(), run, s.Solution)
	case wrong.Trial:
		content.Landmark = s.FaultStep()
	}
	v.Knight, content.Show, content.Place = nil, show, v.place
	if page.Rooms != nil {
		content.Hint, content.Stock = view.EditHint, run.Dungeon().Equal(v.pageDungeon())
	}
	return content
}

func (v *View) Loaded(view.Load) {
	v.c.Player.Position = 0
	v.setAsking(false)
}

// NextUndo keeps Undo away from the page's dungeon while a question covers it.
func (v *View) NextUndo() (undo func(), own bool) {
	if v.Questioning() && !v.Ask.Content().RoomsAreAnswer {
		return nil, true
	}
	return v.Walk.NextUndo()
}

// Click marks a room for the question, or moves the knight.
func (v *View) Click(p solver.Pos) bool { return v.Ask.Click(p) || v.Walk.Click(p) }

// Key lets PageDown go through a page's question, its answer and its steps, and
// then turn the page. PageUp goes back the same way.
func (v *View) Key(k view.Key) bool {
	step := v.c.Player.Step()
	switch {
	case k.Name == "PageDown" && !k.Ctrl && (v.Questioning() || step == v.c.Player.Steps()):
		v.forward()
	case k.Name == "PageUp" && !k.Ctrl && step == 0:
		v.back()
	default:
		return v.Walk.Key(k)
	}
	return true
}

func (v *View) forward() {
	switch {
	case v.Questioning() && v.Ask.Result() == nil:
		v.Reveal()
	case v.Questioning():
		v.Continue()
	case v.index+1 < len(lesson.Pages()):
		v.TurnTo(v.index + 1)
	}
}

func (v *View) back() {
	switch {
	case !v.Questioning():
		v.ShowQuestion()
		v.Reveal()
	case v.Ask.Result() != nil:
		v.Retry()
	case v.index > 0:
		v.turnTo(v.index-1, player.End)
	}
}

// ShowQuestion asks the page's question afresh.
func (v *View) ShowQuestion() {
	v.c.Do(func() {
		v.c.Start(0)
		v.setAsking(true)
	})
}

// Reveal shows its answer.
func (v *View) Reveal() { v.c.Do(v.Ask.Reveal) }

// Retry lets the learner change their answer.
func (v *View) Retry() { v.c.Do(v.Ask.Retry) }

// Continue goes on to the page itself, whether or not its question was answered.
func (v *View) Continue() {
	v.c.Do(func() {
		v.c.Messages.Dismiss()
		v.c.Start(0)
		v.setAsking(false)
	})
}

// Page is the page on screen.
func (v *View) Page() lesson.Page { return lesson.Pages()[v.index] }

// Index is its position in lesson.Pages.
func (v *View) Index() int { return v.index }

// TurnTo opens the page at this position, with its question.
func (v *View) TurnTo(index int) { v.turnTo(max(0, min(index, len(lesson.Pages())-1)), 0) }

// TurnBack opens the page before, without its question.
func (v *View) TurnBack() {
	v.TurnTo(v.index - 1)
	v.Continue()
}

// turnTo opens a page with its question at step 0, or without it at [player.End].
func (v *View) turnTo(index, step int) {
	v.c.Do(func() {
		v.index = index
		v.Enter(link.State{})
		v.setAsking(step == 0)
		if v.pageContent().Show.Steps() == 0 {
			step = 0
		}
		v.c.Start(step)
	})
}

// ShowEnding puts one of [lesson.Endings] on the board.
func (v *View) ShowEnding(i int) {
	v.c.Do(func() {
		if !v.place.Sheet().Dungeon().Equal(v.pageDungeon()) {
			v.place.Show(v.pageDungeon())
		}
		v.c.Start(i)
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
