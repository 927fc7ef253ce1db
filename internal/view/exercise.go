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
}

// Hint opens the next hint.
func (a *Answering) Hint() { a.Act(quiz.Exercise.Hint) }

// NextHint names what Hint opens, and says whether that is offered. With
// withSolution, the worked solution follows the last hint.
func NextHint(exercise quiz.Exercise, withSolution bool) (label string, offered bool) {
	opened := len(exercise.Hints())
	if withSolution && opened >= quiz.HintCount {
		return "Solution", opened == quiz.HintCount && !exercise.Done()
	}
	return "Hint", opened < quiz.HintCount && !exercise.Done()
}

// ShowMe gives the answer away.
func (a *Answering) ShowMe() {
	a.Act(quiz.Exercise.ShowMe)
	a.Typed = ""
}

// StartAgain begins a fresh try, and keeps only the best score.
func (a *Answering) StartAgain() {
	a.Act(quiz.Exercise.Restart)
	a.Typed = ""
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
