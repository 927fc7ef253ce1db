package puzzle

import (
	"math"
	"strconv"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/text/grid"
	"dungeongame/internal/view"
	"dungeongame/solver"
)

// A Walk is the controls with which the learner moves the knight. Learn has them too.
type Walk struct {
	view.Answering
	Knight *quiz.Puzzle // nil when there is none to move
	c      *view.Context
	start  int // the starting health that was last put in the field
}

// Init makes the walk a part of v.
func (w *Walk) Init(c *view.Context, v view.View) {
	w.c, w.Act = c, func(act func(quiz.Exercise)) { c.Act(v, func() { act(w.Knight) }) }
}

// setKnight is called by the view's Refresh. It puts a starting health that the
// learner did not just type, such as a restored one, in the field.
func (w *Walk) setKnight(knight *quiz.Puzzle) {
	w.Knight = knight
	if knight.StartingHealth() != w.start {
		w.start, w.Typed = knight.StartingHealth(), ""
		if w.start > 0 {
			w.Typed = strconv.Itoa(w.start)
		}
	}
}

// ClearField is called as the view comes on screen.
func (w *Walk) ClearField() { w.start, w.Typed = 0, "" }

// Asking reports whether a starting health can be given.
func (w *Walk) Asking() bool { return w.Knight != nil && !w.Knight.Shown() }

// Reply starts the knight with the typed health, and reports whether it could.
func (w *Walk) Reply() bool {
	health, err := grid.Field{Name: "the starting health", Min: 1, Max: math.MaxInt32, Example: 10}.Read(w.Typed)
	w.Act(func(quiz.Exercise) {
		if err == nil {
			err = w.Knight.Start(health)
		}
		w.c.Messages.Outcome("reply", err)
	})
	return err == nil
}

// Click moves the knight into the room at p.
func (w *Walk) Click(p solver.Pos) bool {
	if w.Asking() {
		w.Act(func(quiz.Exercise) { w.Knight.MoveTo(p) })
	}
	return w.Asking()
}

// Move takes the knight one room on.
func (w *Walk) Move(move solver.Move) { w.walk(func() { w.Knight.Move(move) }) }

// Back takes his last move back.
func (w *Walk) Back() { w.walk(w.Knight.Back) }

func (w *Walk) walk(move func()) {
	w.Act(func(quiz.Exercise) {
		move()
		w.c.Editor.Cursor.Room = w.Knight.Scene().Knight
	})
}

// NextUndo takes back a move, or Start again.
func (w *Walk) NextUndo() (undo func(), own bool) {
	switch {
	case w.Knight == nil:
		return nil, false
	case w.Asking() && w.Knight.CanBack():
		return w.Back, true
	}
	undo = w.UndoRestart()
	return undo, undo != nil || w.Knight.Outcome() != quiz.Waiting
}

// Key moves a knight who has started. Before that, and with Shift, the arrows move the cursor.
func (w *Walk) Key(k view.Key) bool {
	if !w.Asking() || w.Knight.Outcome() == quiz.Waiting || k.Ctrl || k.Alt || k.Shift {
		return false
	}
	return steer(k.Name, w.Move, w.Back)
}

// steer makes the move that a key stands for, and reports whether it stands for one.
func steer(key string, move func(solver.Move), back func()) bool {
	switch key {
	case "ArrowRight":
		move(solver.Right)
	case "ArrowDown":
		move(solver.Down)
	case "ArrowLeft", "ArrowUp", "Backspace":
		back()
	default:
		return false
	}
	return true
}
