package view

import (
	"dungeongame/internal/board"
	"dungeongame/internal/course/quiz"
)

// Answering is the part of a view that all exercises have: the number being
// typed in reply, the hints, Show me and Start again.
type Answering struct {
	Typed string
	// Act runs an action on the view's exercise.
	Act func(func(quiz.Exercise))

	beforeRestart, afterRestart string // the saved progress on either side of Start again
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

// SolutionOffered reports whether the worked solution is next, after the last hint.
func SolutionOffered(exercise quiz.Exercise) bool {
	return len(exercise.Hints()) == quiz.HintCount && !exercise.Done()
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

// StartAgain begins a fresh try, and keeps only the best score.
func (a *Answering) StartAgain() {
	a.Act(func(exercise quiz.Exercise) {
		before := exercise.Save()
		if exercise.Restart(); exercise.Save() != before {
			a.beforeRestart, a.afterRestart = before, exercise.Save()
		}
	})
	a.Typed = ""
}

// UndoRestart is the action that takes back Start again, or nil if anything has been done since.
func (a *Answering) UndoRestart(exercise quiz.Exercise) func() {
	if a.beforeRestart == "" || exercise == nil || exercise.Save() != a.afterRestart {
		return nil
	}
	return func() {
		a.Act(func(exercise quiz.Exercise) {
			_ = exercise.Restore(a.beforeRestart) // this very exercise saved it
			a.beforeRestart = ""
		})
	}
}

// Exercising is the content of an exercise on the learner's dungeon. The answer
// is shown once it is done.
func (c *Context) Exercising(exercise quiz.Exercise) Content {
	content := Content{Sheet: c.Own, Run: c.Solve(c.Own), Show: board.Still(exercise.Scene(), exercise.Note()), ReadOnly: true}
	if !exercise.Done() {
		content.AnswerStep = Never
	}
	return content
}

// Act runs an action of an exercise. If the view then has another timeline, it plays.
func (c *Context) Act(v View, act func()) {
	c.Do(func() {
		act()
		if c.Window.Follow(); v.Refresh().Show.Steps() != c.Player.Steps() {
			c.Replay()
		}
	})
}
