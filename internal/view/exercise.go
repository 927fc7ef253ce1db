package view

import (
	"errors"
	"fmt"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/edit"
)

// Answering is the part of a view that all exercises have: the number being
// typed in reply, the hints, Show me and Start again.
type Answering struct {
	Typed string
	// Act runs an action on the view's exercise.
	Act func(func(quiz.Exercise))
	// Work is all the tries at that exercise. It is nil in a lesson, which has no score.
	Work *homework.Work

	// Restarting is set while the student is asked whether Start again may spend a try.
	Restarting bool

	c *Context
}

// Part is the exercise on screen.
func (a *Answering) Part() quiz.Exercise {
	part, _ := a.Work.Part()
	return part
}

// Hint opens the next hint. It never opens the solution, which costs marks.
func (a *Answering) Hint() {
	a.Act(func(exercise quiz.Exercise) {
		if HintOffered(exercise) {
			exercise.Hint()
		}
	})
}

// HintOffered reports whether there is another hint to open.
func HintOffered(exercise quiz.Exercise) bool {
	return len(exercise.Hints()) < quiz.HintCount && !exercise.Done()
}

// Solution opens the worked solution.
func (a *Answering) Solution() {
	a.Act(quiz.Exercise.Hint)
	a.Typed = ""
}

// ShowMe gives the answer away.
func (a *Answering) ShowMe() {
	a.Act(quiz.Exercise.ShowMe)
	a.Typed = ""
}

// CanShow reports whether Show me and the worked solution are offered.
func (a *Answering) CanShow() bool {
	part, kind := a.Work.Part()
	return !part.Done() && a.c.Visit.CanShow(kind)
}

// ShowCosts says what Show me does to the score.
func (a *Answering) ShowCosts() string {
	_, part := a.Work.Part()
	switch r := a.Work.Record(); {
	case part.PerRoom:
		return "this room scores 0"
	case part.Final:
		return "this question scores 0"
	case r.Kind.Parts != nil:
		return "the code scores 0 in this try and all later ones"
	case part.OneAnswer && r.Deal.Dealt():
		return "this try and all later ones score 0"
	}
	return "this try scores 0"
}

// RestartCosts is a sentence on what Start again uses up, or "" when it is free.
func (a *Answering) RestartCosts() string {
	switch {
	case a.Work.Record().Limit == 0:
		return ""
	case a.Work.HasTriesLeft():
		return "Start again uses up a try."
	}
	return "This is your last try."
}

// Score is this try's score and any better one, in words.
func (a *Answering) Score() string {
	if a.c.Visit.Damaged() {
		return "Not scored"
	}
	now, best := quiz.Percent(a.Work.Exercise().Score()), quiz.Percent(a.Work.Best())
	if _, isCode := a.Part().(*quiz.Code); isCode && a.Work.Record().Unjudged() && !a.Part().Done() {
		return "Could not be judged: your teacher can mark it"
	}
	if best > now {
		return fmt.Sprintf("Score %d%%, best %d%%", now, best)
	}
	return fmt.Sprintf("Score %d%%", now)
}

// AskToStartAgain begins the next try, if there is one. On dealt rooms that cannot be undone, so it only asks.
func (a *Answering) AskToStartAgain() {
	if a.Work.Record().Deal.Dealt() {
		a.Restarting = a.Work.CanRestart()
	} else {
		a.StartAgain()
	}
}

// StartAgain begins the next try without asking.
func (a *Answering) StartAgain() {
	a.Act(func(quiz.Exercise) { a.Work.Restart() })
	a.Typed, a.Restarting = "", false
}

// UndoRestart is the action that takes back Start again, or nil if that cannot be done now.
func (a *Answering) UndoRestart() func() {
	if a.Work == nil || !a.Work.CanUndoRestart() {
		return nil
	}
	return func() { a.Act(func(quiz.Exercise) { a.Work.UndoRestart() }) }
}

// Resume sets Work to the student's work of this kind: on the rooms that the link
// deals, or else on the learner's own dungeon. A view calls it in every Refresh,
// which is how the latest action is recorded.
func (a *Answering) Resume(c *Context, kind quiz.Kind) (err error) {
	c.Work, err = c.Visit.Resume(kind, func() trace.Run { return c.Solve(c.Own) }, c.Own.Title())
	a.Restarting = a.Restarting && a.Work == c.Work && a.Work.CanRestart()
	a.Work, a.c = c.Work, c
	if err == nil && c.PartView(kind.View) != kind.View {
		return errOtherPart
	}
	return err
}

var errOtherPart = errors.New("another part of the homework is open")

// ExerciseSheet holds the rooms of the current try: those that were dealt, or else the learner's own.
func (c *Context) ExerciseSheet() *edit.Sheet {
	work := c.Visit.Assigned()
	if work == nil || !c.Visit.Dealt() {
		return c.Own
	}
	if work.Record().Kind.Parts != nil && c.PartView(link.Practice) == link.Code {
		return c.Own // on the dealt rooms, a run of the code would answer the table
	}
	d := work.Run().Dungeon()
	return c.dealt.Get(d, func() *edit.Sheet { return edit.NewSheet(d, "") })
}

// Exercising is the content of the current try. The answer is shown once that is done.
func (c *Context) Exercising(work *homework.Work) Content {
	exercise, _ := work.Part()
	content := Content{Sheet: c.ExerciseSheet(), Run: work.Run(), Show: board.Still(exercise.Scene(), exercise.Note()), ReadOnly: true}
	if !exercise.Done() {
		content.AnswerStep = Never
	}
	return content
}

// Act runs an action of an exercise. If the view then has another timeline, it plays.
func (c *Context) Act(v View, act func()) {
	c.Do(func() {
		if c.MovedOn() {
			return
		}
		act()
		c.Window.Follow()
		if v.Refresh().Show.Steps() != c.Player.Steps() {
			c.Replay()
		}
	})
}

// MovedOn reports whether another tab has changed the exercise, so that an action on it must be dropped. It tells the student.
func (c *Context) MovedOn() bool {
	moved := c.Visit.Load()
	if moved {
		c.Messages.Report(errors.New("this exercise has moved on in another tab, so look at it again before you answer"))
	}
	return moved
}
