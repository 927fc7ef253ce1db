package model

import (
	"slices"
	"strings"

	"dungeongame/internal/course/quiz"
)

// shelved is how many exercises on other dungeons are remembered.
const shelved = 12

// current is the exercise of one kind on the present dungeon. When the dungeon
// has changed, the old one is shelved and a fresh one, which may be nil, resumed.
func current[E interface {
	comparable
	quiz.Exercise
}](m *Model, kept *memo[E], fresh func() E) E {
	return kept.get(m.Dungeon(), func() E {
		var none E
		if kept.value != none {
			m.exercises.shelve(kept.value)
		}
		exercise := fresh()
		if exercise != none {
			m.exercises.resume(exercise)
		}
		return exercise
	})
}

// shelve keeps an exercise whose dungeon has gone, in case Undo brings it back.
func (e *exercises) shelve(old quiz.Exercise) {
	e.shelf = slices.Insert(e.shelf[:min(len(e.shelf), shelved-1)], 0, old.Save())
}

// resume takes a fresh exercise's progress off the shelf. An exercise refuses
// what was saved for another kind or dungeon, so each is simply offered.
func (e *exercises) resume(fresh quiz.Exercise) {
	if i := slices.IndexFunc(e.shelf, func(saved string) bool { return fresh.Restore(saved) == nil }); i >= 0 {
		e.shelf = slices.Delete(e.shelf, i, i+1)
	}
}

// Progress is the work on every exercise, for the page to keep across a reload.
func (m *Model) Progress() string {
	var saved []string
	if table := m.exercises.table.value; table != nil {
		saved = append(saved, table.Save())
	}
	if recurrence := m.exercises.recurrence.value; recurrence != nil {
		saved = append(saved, recurrence.Save())
	}
	if puzzle := m.exercises.puzzle.value; puzzle != nil {
		saved = append(saved, puzzle.Save())
	}
	return strings.Join(append(saved, m.exercises.shelf...), " ")
}

// Resume takes that work up again in a page that has just opened.
func (m *Model) Resume(progress string) {
	m.exercises = exercises{task: m.exercises.task, set: m.exercises.set, shelf: strings.Fields(progress)}
}
