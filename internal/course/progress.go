// Package course keeps the learner's progress in every exercise. Its folders
// hold the exercises themselves, and what a gradebook is told about them.
package course

import (
	"slices"
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// maxSaved is how many exercises on other dungeons are remembered.
const maxSaved = 12

// Progress is the work on fixed rooms: the latest exercise of each kind, and saved progress on other dungeons.
type Progress struct {
	Draft string // the recurrence's texts, which belong to no one dungeon
	open  []opened
	saved []string // the latest first
}

type opened struct {
	kind    string
	dungeon solver.Dungeon
	work    *homework.Work // nil when the exercise cannot be set on the dungeon
	err     error          // why not
}

// Resume continues from what Save returned.
func Resume(saved string) Progress {
	saved, draft, _ := strings.Cut(saved, "\n")
	return Progress{Draft: draft, saved: strings.Fields(saved)}
}

// Save is all of the progress as text: a line of exercises, then the draft.
func (p *Progress) Save() string {
	var all []string
	for _, o := range p.open {
		if o.work != nil {
			all = append(all, o.work.Save())
		}
	}
	return strings.Join(append(all, p.saved...), " ") + "\n" + p.Draft
}

// Work is the work of one kind on the run's dungeon. When that is another dungeon
// than last time, it saves the previous work and restores any that was saved for this one.
func (p *Progress) Work(kind quiz.Kind, run trace.Run, title string) (*homework.Work, error) {
	i := slices.IndexFunc(p.open, func(o opened) bool { return o.kind == kind.Key })
	if i < 0 {
		i, p.open = len(p.open), append(p.open, opened{kind: kind.Key})
	}
	o, d := &p.open[i], run.Dungeon()
	if !d.Equal(o.dungeon) {
		if o.work != nil {
			p.saved = slices.Insert(p.saved[:min(len(p.saved), maxSaved-1)], 0, o.work.Save())
		}
		o.work, o.err = homework.NewFixed(homework.Assign(kind, link.State{Dungeon: d, Title: title}), "", run)
		// Work refuses progress of another kind or dungeon, so each is tried.
		if at := slices.IndexFunc(p.saved, func(saved string) bool { return o.work != nil && o.work.Restore(saved) == nil }); at >= 0 {
			p.saved = slices.Delete(p.saved, at, at+1)
		}
	}
	o.dungeon = d // the same copy compares in constant time
	return o.work, o.err
}
