package homework

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"dungeongame/internal/course/deal"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/trace"
)

// A Work is a Record that a student is adding to, with the exercise of its current try.
type Work struct {
	record   Record
	run      trace.Run
	exercise quiz.Exercise
	saved    string // what Save returns
	trimmed  bool
	previous quiz.Exercise // the exercise that Restart left, while that can be undone
}

// NewFixed begins work on the fixed rooms that run has solved.
func NewFixed(a Assignment, student string, run trace.Run) (*Work, error) {
	return begin(&Work{record: Record{Assignment: a, Student: student}, run: run})
}

// NewDealt begins work on a student's first dealt dungeon. The student "" gets
// the rooms for practice.
func NewDealt(a Assignment, student string) (*Work, error) {
	return begin(&Work{record: Record{Assignment: a, Student: student}})
}

func begin(w *Work) (*Work, error) {
	w.record.Tries = []Try{{Number: 1}}
	if err := w.openTry(); err != nil {
		return nil, err
	}
	return w, nil
}

func (w *Work) current() *Try { return &w.record.Tries[len(w.record.Tries)-1] }

// openTry makes the exercise of the current try, from its state if it has one.
func (w *Work) openTry() (err error) {
	r, try := &w.record, w.current()
	if r.Deal.Dealt() {
		w.run = trace.New(r.Rooms(r.Student, *try))
	}
	if w.exercise, err = r.Kind.New(w.run); err != nil {
		return err
	}
	if try.state != "" {
		if err := w.exercise.Restore(try.state); err != nil {
			return err
		}
	}
	if !r.Kind.PerRoom && try.Shown() || r.solutionCarries() && slices.ContainsFunc(r.Tries, Try.Shown) {
		w.exercise.ShowMe()
	}
	w.store(w.exercise.Save())
	return nil
}

// store copies the exercise's state and replies into the current try.
func (w *Work) store(state string) {
	try := w.current()
	try.state = state
	for _, reply := range w.exercise.Replies() {
		try.add(reply)
	}
	w.record.dropOldTries()
	w.saved, w.trimmed = w.record.save()
}

// Update records what the student has just done to the exercise. Call it after every action.
func (w *Work) Update() {
	if state := w.exercise.Save(); state != w.current().state {
		w.current().changes++
		w.previous = nil
		w.store(state)
	}
}

// Exercise is the exercise of the current try. Restart and Restore replace it.
func (w *Work) Exercise() quiz.Exercise { return w.exercise }

// Run is the solved dungeon of the current try.
func (w *Work) Run() trace.Run { return w.run }

// Record is the answers so far. The caller must not change them.
func (w *Work) Record() Record { return w.record }

// Best is the highest score of any try.
func (w *Work) Best() float64 { return w.record.Best() }

// Save is the progress, in fewer than [quiz.MaxSaved] characters.
func (w *Work) Save() string { return w.saved }

// Trimmed reports whether Save had no space for the current try's state, so that
// it keeps only the score.
func (w *Work) Trimmed() bool { return w.trimmed }

// Begun reports whether the student has done anything.
func (w *Work) Begun() bool { return len(w.record.Tries) > 1 || w.current().changes > 0 }

// SetStudent names the student of work on fixed rooms.
func (w *Work) SetStudent(student string) {
	if !w.record.Deal.Dealt() {
		w.record.Student = student
		w.store(w.current().state)
	}
}

// CanRestart reports whether the limit allows another try.
func (w *Work) CanRestart() bool { return w.record.Limit == 0 || len(w.record.Tries) < w.record.Limit }

// Restart begins the next try, if the limit allows one. Dealt rooms are dealt anew.
func (w *Work) Restart() {
	try, dealt := w.current(), w.record.Deal.Dealt()
	if !w.CanRestart() || !dealt && try.changes == 0 {
		return
	}
	if !dealt {
		w.previous = w.exercise
	}
	try.changes, try.state = try.changes+1, ""
	w.record.Tries = append(w.record.Tries, Try{Number: try.Number + 1})
	_ = w.openTry() // it made the first try, on rooms of the same size
}

// CanUndoRestart reports whether the latest action was Restart on fixed rooms.
func (w *Work) CanUndoRestart() bool { return w.previous != nil }

// UndoRestart goes back to the try that Restart ended.
func (w *Work) UndoRestart() {
	if w.CanUndoRestart() {
		w.record.Tries = w.record.Tries[:len(w.record.Tries)-1]
		w.exercise, w.previous = w.previous, nil
		w.store(w.exercise.Save())
	}
}

// Restore merges saved progress of either version into the work. No answer, Show
// me or used try is forgotten by it, so an older copy changes nothing. On an
// error nothing changes.
func (w *Work) Restore(saved string) error {
	if saved == w.saved {
		return nil
	}
	other, err := w.read(saved)
	if err != nil {
		return err
	}
	next := *w
	next.record.Student = cmp.Or(w.record.Student, other.Student)
	next.record.Carried = max(w.record.Carried, other.Carried)
	next.record.Tries = w.record.mergeTries(other.Tries)
	if now, then := next.current(), w.current(); now.changes > 0 && now.Number == then.Number && now.state == then.state {
		next.store(now.state)
	} else {
		next.previous = nil
		err = next.openTry()
	}
	if err == nil {
		*w = next
	}
	return err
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
	case other.Kind.Key != own.Kind.Key:
		return Record{}, errors.New("the saved progress is for another kind of exercise")
	case other.roomsID() != own.roomsID():
		return Record{}, errors.New("the saved progress is for another dungeon")
	case own.Deal.Dealt() && deal.Identity(other.Student) != deal.Identity(own.Student):
		return Record{}, errors.New("the saved progress is another student’s")
	case other.Carried > own.Questions():
		return Record{}, errors.New("the saved progress is damaged: the best score is impossible")
	}
	return other, nil
}

// readVersion1 makes a record of progress that holds one try and a best score.
func (w *Work) readVersion1(saved string) (Record, error) {
	exercise, err := w.record.Kind.New(w.run)
	if err == nil {
		err = exercise.Restore(saved)
	}
	if err == nil && w.record.Deal.Dealt() {
		err = errors.New("the saved progress is for another dungeon")
	}
	if err != nil {
		return Record{}, err
	}
	best := int(exercise.Best()*float64(w.record.Questions()) + 0.5)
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
			} else if old := merged[at]; cmp.Or(r.earned(try)-r.earned(old), len(try.Replies)-len(old.Replies), try.changes-old.changes) > 0 {
				merged[at] = try
			}
		}
	}
	if len(merged) == 0 || merged[len(merged)-1].Number == lastOver {
		merged = append(merged, Try{Number: max(lastOver+1, lastUnbegun)})
	}
	return merged
}
