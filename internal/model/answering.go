package model

import (
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/gridtext"
	"dungeongame/solver"
)

// Do runs one of the exercise's own actions, such as quiz.Exercise.Hint. If that
// brings up an animation, it plays.
func (m *Model) Do(action func(quiz.Exercise)) {
	exercise := m.Exercise()
	if m.Walker() != nil {
		exercise = m.Walker()
	}
	if exercise == nil {
		return
	}
	before := m.Steps()
	m.settle()
	action(exercise)
	m.following, m.wandered = true, false
	if m.Steps() != before {
		m.Seek(0)
		m.play()
	}
	if table := m.Table(); table != nil {
		if asked, ok := table.Asked(); ok {
			m.cursor = asked
		}
	}
}

// Asking reports whether the view is waiting for a typed number.
func (m *Model) Asking() bool {
	if table := m.Table(); table != nil {
		return !table.Done()
	}
	return m.Walker() != nil && !m.Walker().Revealed()
}

// Typed is that number so far.
func (m *Model) Typed() string { return m.exercises.typed }

// Type changes it.
func (m *Model) Type(text string) { m.exercises.typed = text }

// Reply gives it: a room's need, or the knight's starting health. It reports
// whether the number was taken.
func (m *Model) Reply() (taken bool) {
	if !m.Asking() {
		return false
	}
	n, err := gridtext.Integer(m.Typed())
	m.Do(func(quiz.Exercise) {
		switch table := m.Table(); {
		case err != nil:
		case table != nil:
			if taken = table.Answer(n); taken {
				m.Type("")
			}
		default:
			err = m.Walker().Start(n)
			taken = err == nil
		}
	})
	m.report(err)
	return taken
}

// choose is a click on a room in a view that gives clicks a meaning of its own.
// It reports whether this view does.
func (m *Model) choose(p solver.Pos) bool {
	if !m.Asking() {
		return false
	}
	m.Do(func(quiz.Exercise) {
		if table := m.Table(); table != nil {
			m.exercises.chose = table.Choose(p)
		} else {
			m.Walker().MoveTo(p)
		}
	})
	return true
}

// TakeChoice reports, once, that a room was chosen and its need should now be typed.
func (m *Model) TakeChoice() bool {
	chose := m.exercises.chose
	m.exercises.chose = false
	return chose
}

// Walk moves the knight.
func (m *Model) Walk(move solver.Move) { m.walk(func(z *quiz.Puzzle) { z.Move(move) }) }

// WalkBack takes his last move back.
func (m *Model) WalkBack() { m.walk((*quiz.Puzzle).Back) }

func (m *Model) walk(do func(*quiz.Puzzle)) {
	if z := m.Walker(); z != nil {
		m.Do(func(quiz.Exercise) { do(z) })
		m.cursor = z.Scene().Knight
	}
}

// walkKey steers a knight who has set out. Before that, and with Shift, the arrows read the rooms.
func (m *Model) walkKey(k Key) bool {
	if z := m.Walker(); z == nil || z.Revealed() || z.Outcome() == quiz.Waiting || k.Alt || k.Shift {
		return false
	}
	switch name := k.Name; {
	case k.Ctrl && name == "z" && m.Walker().CanBack():
		m.WalkBack()
	case k.Ctrl:
		return false
	case name == "ArrowRight":
		m.Walk(solver.Right)
	case name == "ArrowDown":
		m.Walk(solver.Down)
	case name == "ArrowLeft" || name == "ArrowUp" || name == "Backspace":
		m.WalkBack()
	default:
		return false
	}
	return true
}

// Write changes a field of the recurrence.
func (m *Model) Write(field quiz.Field, text string) {
	if r := m.Recurrence(); r != nil {
		m.Do(func(quiz.Exercise) { r.Set(field, text) })
	}
}

// Check starts the hunt for a dungeon that defeats the recurrence.
func (m *Model) Check() {
	if r := m.Recurrence(); r != nil {
		m.Do(func(quiz.Exercise) { m.exercises.checked = r.Check() })
	}
}

func (m *Model) hunting() bool { return m.Recurrence() != nil && m.Recurrence().Hunting() }

// hunt does one frame's share. When it ends the learner's table plays, if they
// asked for the check; a restored one is just shown.
func (m *Model) hunt() {
	if m.Recurrence().Hunt(quiz.Slice); m.hunting() {
		return
	}
	if m.Seek(m.Steps()); m.exercises.checked {
		m.TogglePlay()
	}
	m.exercises.checked = false
}

// ShowMe gives the answer away.
func (m *Model) ShowMe() {
	m.Do(quiz.Exercise.ShowMe)
	m.Type("")
}

// StartAgain begins a fresh try, and keeps only the best score.
func (m *Model) StartAgain() {
	m.Do(quiz.Exercise.Restart)
	m.Type("")
}
