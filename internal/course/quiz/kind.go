package quiz

import (
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// A Reply is one answer of a learner, in the form that saved progress keeps.
type Reply struct {
	Question int    // for a table, the room's place in the fill order; otherwise 0. Each part of a set adds PartSize
	Text     string // enough to mark it again
	// Diagnosis is "" for a right answer, and otherwise the key of its mistake. When
	// several mistakes give this answer, it is their keys joined by '+'.
	Diagnosis string
}

// The diagnoses that are no mistake's key.
const (
	Shown    = "shown"    // the learner chose Show me, and gave no answer
	Unknown  = "other"    // the answer is wrong, and no known mistake explains it
	Unjudged = "unjudged" // the answer is code that the judge cannot run, so the teacher must read it
)

// Right reports whether the answer was marked right.
func (a Reply) Right() bool { return a.Diagnosis == "" }

// Wrong reports whether an answer was given and marked wrong.
func (a Reply) Wrong() bool { return !a.Right() && a.Diagnosis != Shown && a.Diagnosis != Unjudged }

// A Mark is what an answer turns out to be when it is marked again. Of a right answer only the Diagnosis is read.
type Mark struct {
	Diagnosis string         // as in Reply
	Topic     string         // the key of the kind that it is an answer to, if that is known
	Did       string         // the mistake, in words that follow "41 of 120"; "" if Kind.Did has them
	Example   prose.Text     // what a student answered, and what is right
	Board     link.State     // opens the example
	Rooms     solver.Dungeon // of the example; zero if there is none
}

// A Kind is one kind of exercise, with what a gradebook and a class report need to know of it.
type Kind struct {
	Key  string // its name in saved progress, which never changes
	Name string
	View link.View
	Task link.Task

	Ask   string // of a set: its list of parts, as in a link
	Parts []Kind // and their kinds

	// PerRoom is set when each room is a question. Otherwise there is one question.
	PerRoom bool
	// Final is set when only a question's first answer counts. Otherwise any right answer before Show me does.
	Final bool
	// OneAnswer is set when the right answer is the same on every dungeon.
	OneAnswer bool

	// New is the exercise on a dungeon, or the reason why it cannot be set there.
	New func(run trace.Run) (Exercise, error)
	// Mark marks an answer from its question and text alone.
	Mark func(run trace.Run, a Reply, meter *job.Meter) Mark
	// Did is Mark.Did from the diagnosis alone, or "" for one that this kind does not give.
	Did func(diagnosis string) string
}

// ID tells the kind from every other.
func (k Kind) ID() string { return strings.TrimSpace(k.Key + " " + k.Ask) }

// TableKind is the kind of a [Table].
func TableKind() Kind {
	return Kind{Key: "table", Name: "Fill the table", View: link.Practice, Task: link.Table, PerRoom: true, Final: true, Mark: markRoom, Did: didInRoom,
		New: func(run trace.Run) (Exercise, error) { return NewTable(run) }}
}

// PuzzleKind is the kind of a [Puzzle].
func PuzzleKind() Kind {
	return Kind{Key: "puzzle", Name: "Solve the puzzle", View: link.Puzzle, Mark: markWalk, Did: didOnWalk,
		New: func(run trace.Run) (Exercise, error) { return NewPuzzle(run), nil }}
}

// RecurrenceKind is the kind of a [Recurrence].
func RecurrenceKind() Kind {
	return Kind{Key: "recurrence", Name: "Write the recurrence", View: link.Practice, Task: link.Recurrence, OneAnswer: true, Mark: markRecurrence, Did: didInRecurrence,
		New: func(run trace.Run) (Exercise, error) { return NewRecurrence(run), nil }}
}

// CodeKind is the kind of a [Code].
func CodeKind() Kind {
	return Kind{Key: "code", Name: "Write the code", View: link.Code, OneAnswer: true, Mark: markCode, Did: didInCode,
		New: func(run trace.Run) (Exercise, error) { return &Code{try: newTry("code", run)}, nil }}
}

// unreadable is the mark of an answer that its exercise could not have recorded.
func unreadable() Mark {
	return Mark{Diagnosis: "unreadable", Did: "handed in an answer that cannot be read"}
}
