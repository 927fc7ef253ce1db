package homework

import (
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/course/quiz"
)

// A Work is a Record that a student is adding to, with the exercise of its current try.
type Work struct {
	Trimmed bool // Save had no space for all of the current try's state

	record   Record
	run      trace.Run
	exercise quiz.Exercise
	saved    string // what Save returns
	whole    string // and Whole
	drafts   string
	previous quiz.Exercise // the exercise that Restart left, while that can be undone
}

// New begins a student's work. On fixed rooms, run has solved them. On dealt rooms it
// is not used, and the student "" gets the rooms for practice.
func New(a Assignment, student string, run trace.Run) (*Work, error) {
	w := &Work{record: Record{Assignment: a, Student: student, Tries: []Try{{Number: 1}}}, run: run}
	err := w.openTry()
	return w, err
}

func (w *Work) current() *Try { return &w.record.Tries[len(w.record.Tries)-1] }

// openTry makes the exercise of the current try, from its state if it has one.
func (w *Work) openTry() (err error) {
	r, try := &w.record, w.current()
	if r.Deal.Dealt() {
		w.run = trace.New(r.Rooms(r.Student, *try))
	}
	w.exercise, err = r.Kind.New(w.run)
	if err == nil && try.state != "" {
		err = w.exercise.Restore(try.state)
	}
	if err != nil {
		return err
	}
	parts := []quiz.Exercise{w.exercise}
	if set, ok := w.exercise.(*quiz.Set); ok {
		parts = set.Parts()
	}
	for _, t := range r.Tries {
		for _, reply := range t.Replies {
			if r.carries(reply) || t.Number == try.Number && reply.Diagnosis == quiz.Shown && !r.partOf(reply).Final {
				parts[reply.Question/quiz.PartSize].ShowMe()
			}
		}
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
	w.whole = w.record.progress()
	w.saved, w.Trimmed = w.record.shorten(w.whole, w.exercise)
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

// Part is the part of that exercise that is open, and its kind.
func (w *Work) Part() (quiz.Exercise, quiz.Kind) {
	if set, ok := w.exercise.(*quiz.Set); ok {
		return set.Exercise, w.record.Kind.Parts[set.At()]
	}
	return w.exercise, w.record.Kind
}

// Run is the solved dungeon of the current try.
func (w *Work) Run() trace.Run { return w.run }

// Record is the answers so far. The caller must not change them.
func (w *Work) Record() Record { return w.record }

// Best is the highest score of any try.
func (w *Work) Best() float64 { return w.record.Best() }

// Save is the progress, in fewer than [quiz.MaxSaved] characters.
func (w *Work) Save() string { return w.saved }

// Whole is the progress with nothing left out, however long that is.
func (w *Work) Whole() string { return w.whole }

// SetID gives the work its [Record.ID].
func (w *Work) SetID(id int) {
	w.record.ID = id
	w.store(w.current().state)
}

// Drafts is a text that a view keeps with the work. It stays in this browser.
func (w *Work) Drafts() string { return w.drafts }

// SetDrafts replaces it.
func (w *Work) SetDrafts(text string) { w.drafts = text }

// Begun reports whether the student has done anything.
func (w *Work) Begun() bool { return len(w.record.Tries) > 1 || w.current().changes > 0 }

// SetStudent names the student of work on fixed rooms.
func (w *Work) SetStudent(student string) {
	if !w.record.Deal.Dealt() {
		w.record.Student = student
		w.store(w.current().state)
	}
}

// HasTriesLeft reports whether the limit allows another try.
func (w *Work) HasTriesLeft() bool {
	return w.record.Limit == 0 || len(w.record.Tries) < w.record.Limit
}

// CanRestart reports whether the next try may begin. A try that is untouched is never spent.
func (w *Work) CanRestart() bool { return w.HasTriesLeft() && w.current().changes > 0 }

// SkipPast moves a try that has not begun past the dealt dungeon with this number.
func (w *Work) SkipPast(number int) {
	if try := w.current(); w.record.Deal.Dealt() && try.changes == 0 && try.Number <= number {
		*try = Try{Number: number + 1}
		_ = w.openTry() // it made the first try, on rooms of the same size
	}
}

// Restart begins the next try, if it may. Dealt rooms are dealt anew.
func (w *Work) Restart() {
	try, dealt := w.current(), w.record.Deal.Dealt()
	if !w.CanRestart() {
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
