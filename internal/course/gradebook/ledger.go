// Package gradebook decides what a course is told about an exercise, and speaks
// SCORM 1.2 to its gradebook.
package gradebook

import (
	"fmt"

	"dungeongame/internal/course/quiz"
)

// A Ledger tells the learner's own progress from loading and restoring, which
// must never be reported: a zero sent on load would overwrite an earlier result.
type Ledger struct {
	exercise quiz.Exercise
	told     string // the progress that the host needs no telling of
	touched  bool   // the learner has acted
}

// NewLedger starts with nothing to report.
func NewLedger(exercise quiz.Exercise) *Ledger {
	return &Ledger{exercise: exercise, told: exercise.Save()}
}

// Follow moves the ledger, with its progress, to a new copy of its exercise, such
// as Undo leaves after a change of dungeon. It reports whether that is now covered.
func (l *Ledger) Follow(exercise quiz.Exercise) bool {
	if l != nil && exercise != nil && l.exercise != exercise && exercise.Restore(l.exercise.Save()) == nil {
		l.exercise = exercise
	}
	return l != nil && l.exercise == exercise
}

// Restore takes up the progress that the host kept. If the learner began before
// it arrived, their try goes on unless the kept one is better, and the host is
// told again.
func (l *Ledger) Restore(saved string) error {
	if saved == "" {
		return nil
	}
	begun, score := l.exercise.Save(), l.exercise.Score()
	l.touched = l.touched || begun != l.told
	if err := l.exercise.Restore(saved); err != nil {
		return fmt.Errorf("earlier progress was not restored: %w", err)
	}
	if l.told = l.exercise.Save(); !l.touched {
		return nil
	}
	l.told = ""
	if score >= l.exercise.Score() {
		return l.exercise.Restore(begun)
	}
	return nil
}

// A Report is what the host is told.
type Report struct {
	Score    float64 // the best of all tries, from 0 to 1
	Done     bool    // this try is over
	Progress string
}

// News is the report to send, if the learner has done anything since the last.
func (l *Ledger) News() (Report, bool) {
	progress := l.exercise.Save()
	if progress == l.told {
		return Report{}, false
	}
	l.told, l.touched = progress, true
	return Report{l.exercise.Best(), l.exercise.Done(), progress}, true
}
