package model

import (
	"slices"

	"dungeongame/internal/board"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/link"
	"dungeongame/internal/prose"
	"dungeongame/solver"
)

// exercises is the state of Practice and Puzzle. Each keeps its progress through
// other views, and through other dungeons on the shelf.
type exercises struct {
	task       link.Task
	table      memo[*quiz.Table]
	tooLarge   error // why there is no table
	recurrence memo[*quiz.Recurrence]
	puzzle     memo[*quiz.Puzzle]
	set        exerciseID // the one that the link set
	shelf      []string   // saved progress on other dungeons, the latest first
	typed      string     // the number being typed in reply
	chose      bool       // a room was just chosen
	checked    bool       // the hunt under way was asked for, not restored
}

type exerciseID struct {
	view    link.View
	task    link.Task
	dungeon solver.Dungeon
}

func (m *Model) exerciseID() exerciseID {
	return exerciseID{m.view, m.moment().Task, m.own.Dungeon()}
}

func (m *Model) inExercise() bool { return Scored(m.view) }

// Task is the exercise of the Practice view.
func (m *Model) Task() link.Task { return m.exercises.task }

// SetTask changes it.
func (m *Model) SetTask(task link.Task) {
	m.settle()
	m.exercises.task = task
	m.enterView()
}

// Exercise is the exercise on show, or nil.
func (m *Model) Exercise() quiz.Exercise {
	switch {
	case m.view == link.Puzzle:
		return m.Walker()
	case m.Recurrence() != nil:
		return m.Recurrence()
	case m.Table() != nil:
		return m.Table()
	}
	return nil
}

// Assigned is the exercise on show if it is the one that the link set. A score
// on any other is not the host's business.
func (m *Model) Assigned() quiz.Exercise {
	if now, set := m.exerciseID(), m.exercises.set; now.view != set.view || now.task != set.task || !now.dungeon.Equal(set.dungeon) {
		return nil
	}
	return m.Exercise()
}

// Table is the table being filled, or nil.
func (m *Model) Table() *quiz.Table {
	if m.view != link.Practice || m.Task() != link.Table {
		return nil
	}
	return current(m, &m.exercises.table, func() (table *quiz.Table) {
		table, m.exercises.tooLarge = quiz.NewTable(m.Run())
		return table
	})
}

// Recurrence is the recurrence being written, or nil. Its texts carry over to
// another dungeon, since they are not about any one.
func (m *Model) Recurrence() *quiz.Recurrence {
	if m.view != link.Practice || m.Task() != link.Recurrence {
		return nil
	}
	old := m.exercises.recurrence.value
	r := current(m, &m.exercises.recurrence, func() *quiz.Recurrence { return quiz.NewRecurrence(m.Run()) })
	if old != nil && old != r {
		for _, field := range quiz.Fields {
			if r.Text(field) != old.Text(field) {
				r.Set(field, old.Text(field))
			}
		}
	}
	return r
}

// Walker is the knight whom the learner walks, in Puzzle or in a lesson; or nil.
func (m *Model) Walker() *quiz.Puzzle {
	fresh := func() *quiz.Puzzle { return quiz.NewPuzzle(m.Run()) }
	switch {
	case m.view == link.Puzzle:
		return current(m, &m.exercises.puzzle, fresh)
	case m.view == link.Learn && m.Page().Walk:
		return m.learn.walk.get(m.Dungeon(), fresh)
	}
	return nil
}

func (m *Model) exerciseShow() board.Show {
	exercise := m.Exercise()
	switch exercise := exercise.(type) {
	case nil:
		bare := board.Scene{Dungeon: m.Dungeon(), Mark: func(solver.Pos) board.Mark { return board.Mark{} }}
		return board.Still(bare, prose.Note{Heading: "Too many rooms", Body: []prose.Text{prose.Say("{}", Sentence(m.exercises.tooLarge))}})
	case *quiz.Puzzle:
		if exercise.Revealed() {
			return m.Run()
		}
	case *quiz.Recurrence:
		if trial := exercise.Trial(); trial != nil {
			return trial
		}
	}
	return board.Still(exercise.Scene(), exercise.Note())
}

// exerciseSolved reports whether the exercise has come to its answer.
func (m *Model) exerciseSolved() bool {
	if run, revealed := m.Tracing(); revealed {
		return m.Step() >= run.Fills()
	}
	return m.Exercise() != nil && m.Exercise().Done()
}

// Secret reports whether the table and the route must stay out of the page.
func (m *Model) Secret() bool {
	_, revealed := m.Tracing()
	return m.inExercise() && !revealed && !m.exerciseSolved()
}

// CanSwitch reports whether other views and tasks are on offer. An embedded
// exercise hides them, since they would give its answer away.
func (m *Model) CanSwitch() bool {
	return !m.options.Embed || !Scored(m.exercises.set.view)
}

// NextHint names what the hint button opens, and says whether it is on offer.
// Practice ends its hints with the worked solution; a puzzle has Show me for that.
func (m *Model) NextHint() (label string, offered bool) {
	exercise := m.Exercise()
	opened := len(exercise.Hints())
	if m.view == link.Practice && opened >= quiz.HintCount {
		return "Solution", opened == quiz.HintCount && !exercise.Done()
	}
	return "Hint", opened < quiz.HintCount && !exercise.Done()
}

// Verdict is the recurrence's note. It leaves out a solution that is already among the hints.
func (m *Model) Verdict() prose.Note {
	r := m.Recurrence()
	note := r.Note()
	if hints := r.Hints(); len(hints) > quiz.HintCount && len(note.Body) > 1 && slices.Equal(note.Body[0], hints[quiz.HintCount]) {
		note.Body = note.Body[1:]
	}
	return note
}
