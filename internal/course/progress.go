// Package course keeps the learner's progress in every exercise. Its folders
// hold the exercises themselves, and what a gradebook is told about them.
package course

import (
	"slices"
	"strings"

	"dungeongame/internal/course/quiz"
	"dungeongame/solver"
)

// maxSaved is how many exercises on other dungeons are remembered.
const maxSaved = 12

// Progress is the latest exercise of each kind, and saved progress on other dungeons.
type Progress struct {
	Draft string // the recurrence's texts, which belong to no one dungeon
	open  []opened
	saved []string // the latest first
}

type opened struct {
	kind     string
	dungeon  solver.Dungeon
	exercise quiz.Exercise
}

// Resume takes up what Save returned.
func Resume(saved string) Progress {
	saved, draft, _ := strings.Cut(saved, "\n")
	return Progress{Draft: draft, saved: strings.Fields(saved)}
}

// Save is all of the progress as text: a line of exercises, then the draft.
func (p *Progress) Save() string {
	var all []string
	for _, o := range p.open {
		if o.exercise != nil {
			all = append(all, o.exercise.Save())
		}
	}
	return strings.Join(append(all, p.saved...), " ") + "\n" + p.Draft
}

// Exercise is the exercise of one kind on d. When d is another dungeon than last
// time, it saves the previous exercise, makes a fresh one (which may be nil) and
// restores any progress saved for that.
func (p *Progress) Exercise(kind string, d solver.Dungeon, fresh func() quiz.Exercise) (now, previous quiz.Exercise) {
	i := slices.IndexFunc(p.open, func(o opened) bool { return o.kind == kind })
	if i < 0 {
		i, p.open = len(p.open), append(p.open, opened{})
	}
	if now = p.open[i].exercise; !d.Equal(p.open[i].dungeon) {
		if previous, now = now, fresh(); previous != nil {
			p.saved = slices.Insert(p.saved[:min(len(p.saved), maxSaved-1)], 0, previous.Save())
		}
		// An exercise refuses progress of another kind or dungeon, so each is tried.
		if at := slices.IndexFunc(p.saved, func(saved string) bool { return now != nil && now.Restore(saved) == nil }); at >= 0 {
			p.saved = slices.Delete(p.saved, at, at+1)
		}
	}
	p.open[i] = opened{kind, d, now}
	return now, previous
}
