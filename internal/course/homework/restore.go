package homework

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/deal"
)

// Restore merges saved progress of either version into the work. No answer, Show
// me or used try is forgotten by it, so an older copy changes nothing. On an
// error nothing changes.
func (w *Work) Restore(saved string) error {
	if saved == w.saved || saved == w.whole {
		return nil
	}
	other, err := w.read(saved)
	if err != nil {
		return err
	}
	next := *w
	next.record.Student = cmp.Or(w.record.Student, other.Student)
	next.record.ID = cmp.Or(other.ID, w.record.ID)
	next.record.Carried = max(w.record.Carried, other.Carried)
	next.record.Tries = w.record.mergeTries(other.Tries)
	if now, then := next.current(), w.current(); now.changes > 0 && now.Number == then.Number && now.state == then.state {
		next.store(now.state)
	} else {
		next.previous = nil
		err = next.openTry()
		if set, ok := w.exercise.(*quiz.Set); ok && err == nil && then.changes > 0 && now.Number == then.Number {
			next.exercise.(*quiz.Set).Open(set.At())
		}
	}
	if err == nil {
		*w = next
	}
	return err
}

// Lacks reports whether saved progress is for this work, and holds a try, an answer or a state that it has not.
func (w *Work) Lacks(saved string) bool {
	merged := *w
	if merged.Restore(saved) != nil {
		return false
	}
	merged.record.ID, merged.record.Student = w.record.ID, w.record.Student
	return merged.record.progress() != w.whole
}

// read opens saved progress, if it is for this work.
func (w *Work) read(saved string) (Record, error) {
	own := w.record
	if !strings.HasPrefix(saved, version+".") {
		return w.readVersion1(saved)
	}
	other, err := ReadProgress(saved)
	switch {
	case err != nil:
		return Record{}, errors.New("the saved progress " + err.Error())
	case other.Kind.ID() != own.Kind.ID():
		return Record{}, quiz.ErrOtherKind
	case other.RoomsID() != own.RoomsID():
		return Record{}, quiz.ErrOtherDungeon
	case own.Deal.Dealt() && deal.Identity(other.Student) != deal.Identity(own.Student):
		return Record{}, errors.New("the saved progress is another student’s")
	case other.Carried > own.Points():
		return Record{}, errors.New("the saved progress is damaged: the best score is impossible")
	}
	return other, nil
}

// readVersion1 makes a record of progress that holds one try and a best score.
func (w *Work) readVersion1(saved string) (Record, error) {
	exercise, _ := w.record.Kind.New(w.run) // the work has one on these rooms
	if err := exercise.Restore(saved); err != nil || w.record.Deal.Dealt() {
		return Record{}, cmp.Or(err, quiz.ErrOtherDungeon)
	}
	best := int(exercise.Best()*float64(w.record.Points()) + 0.5)
	return Record{Carried: best, Tries: []Try{{Number: 1, Replies: exercise.Replies(), changes: 1, state: saved}}}, nil
}

// mergeTries joins two histories. Where both have a try, it keeps the one that
// has got further. A try that either history has left is over.
func (r Record) mergeTries(others []Try) []Try {
	var merged []Try
	lastOver, lastUnbegun := 0, 0 // numbers of tries
	for _, history := range [][]Try{r.Tries, others} {
		for i, try := range history {
			if i < len(history)-1 {
				lastOver = max(lastOver, try.Number)
			} else if try.changes == 0 {
				lastUnbegun = max(lastUnbegun, try.Number)
				continue
			}
			try.Replies = slices.Clone(try.Replies)
			at, found := slices.BinarySearchFunc(merged, try.Number, func(t Try, number int) int { return t.Number - number })
			if !found {
				merged = slices.Insert(merged, at, try)
			} else if old := merged[at]; cmp.Or(r.earned(try)-r.earned(old), len(try.Replies)-len(old.Replies), try.changes-old.changes, try.length()-old.length()) > 0 {
				merged[at] = try
			}
		}
	}
	if len(merged) == 0 || merged[len(merged)-1].Number == lastOver {
		merged = append(merged, Try{Number: max(lastOver+1, lastUnbegun)})
	}
	return merged
}

// length tells a try from a copy of it that was shortened to fit.
func (t Try) length() int {
	length := len(t.state)
	for _, reply := range t.Replies {
		length += len(reply.Text)
	}
	return length
}
