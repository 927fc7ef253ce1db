// Package practice is the view in which the learner fills the table, writes the recurrence or answers questions.
package practice

import (
	"math"
	"slices"
	"strings"

	"dungeongame/internal/board"
	"dungeongame/internal/board/message"
	"dungeongame/internal/board/player"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/question"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/job"
	"dungeongame/internal/text/grid"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/ask"
	"dungeongame/solver"
)

// The tasks, and their names on screen.
var (
	Tasks     = []link.Task{link.Table, link.Recurrence, link.Questions}
	TaskNames = []string{"Fill the table", "Write the recurrence", "Questions"}
)

// View is the Practice view.
type View struct {
	view.Answering
	Question *ask.State // the open part, if that is a short question

	c       *view.Context
	task    link.Task
	ask     string // the link's list of questions
	page    int    // the part that the link opens, until it has been opened
	checked bool   // the learner asked for the search under way; it was not restored
}

// New starts with the table.
func New(c *view.Context) *View {
	v := &View{c: c, Question: ask.New(c)}
	v.Act = v.act
	v.Question.Answered = func(a question.Answer) {
		if !c.MovedOn() {
			v.Part().(*quiz.Short).Answer(a)
		}
	}
	return v
}

func (v *View) Open(from link.State) { v.task, v.ask, v.page = from.Task, from.Ask, from.Page }

func (v *View) Link(into *link.State) {
	into.Task, into.Step = v.task, 0
	if v.task == link.Questions {
		into.Ask, into.Dungeon = v.ask, v.c.Own.Dungeon() // with no rooms, the link would deal them
	}
}

// Exercise is nil when the table is too large.
func (v *View) Exercise() quiz.Exercise {
	if v.Work == nil {
		return nil
	}
	return v.Part()
}

func (v *View) Enter(link.State) int {
	v.Typed = ""
	return 0
}

func (v *View) Refresh() view.Content {
	// The visit reports a faulty list of questions.
	kind, _ := homework.KindOf(link.State{View: link.Practice, Task: v.task, Ask: v.ask})
	previous := v.Work
	tooLarge := v.Resume(v.c, kind)
	if v.Work == nil {
		v.Question.Ask(nil)
		run := v.c.Solve(v.c.Own)
		scene := board.Scene{Dungeon: run.Dungeon(), Mark: func(solver.Pos) board.Mark { return board.Mark{} }}
		note := prose.Note{Heading: "Too many rooms", Body: []prose.Text{prose.Say("{}", message.Sentence(tooLarge))}}
		return view.Content{Sheet: v.c.Own, Run: run, Show: board.Still(scene, note), AnswerStep: view.Never, ReadOnly: true}
	}
	if r := v.Recurrence(); r != nil && !v.c.Visit.Dealt() {
		// The link's own exercise takes nothing from outside itself.
		v.c.Visit.SetDraft(carryTexts(r, v.c.Visit.Draft(), previous != v.Work && v.Work != v.c.Visit.Assigned()))
		_ = v.Resume(v.c, kind) // it has just been resumed
	}
	if set := v.c.Set(); set != nil && v.page > 0 && !v.c.Visit.Dealt() {
		set.Open(v.page - 1)
		v.page = 0
	}
	if short, ok := v.Part().(*quiz.Short); ok {
		return v.asking(short)
	}
	v.Question.Ask(nil)
	content := v.c.Exercising(v.Work)
	if r := v.Recurrence(); r != nil && r.Run() != nil {
		content.Show = r.Run()
	}
	return content
}

// asking puts a short question on the board, with its result once it is done.
func (v *View) asking(short *quiz.Short) view.Content {
	v.Question.Ask(short.Question())
	switch {
	case !short.Done() || v.Question.Result() != nil:
	case short.Given() != nil:
		v.Question.Show(short.Given())
	default:
		v.Question.Reveal()
	}
	content := v.Question.Content()
	content.Stock = true // keeping its rooms would deal other questions
	return content
}

// carryTexts gives a recurrence that has just come on screen the draft's texts,
// because they are not about any one dungeon. It returns the draft as it is now.
func carryTexts(r *quiz.Recurrence, draft string, arrived bool) string {
	var texts []string
	drafted := strings.Split(draft, "\n")
	for i, field := range quiz.Fields {
		if arrived && len(drafted) == len(quiz.Fields) {
			r.Set(field, drafted[i])
		}
		texts = append(texts, r.Text(field))
	}
	return strings.Join(texts, "\n")
}

// NextUndo takes back Start again. Once a table is begun, Undo no longer changes its dungeon.
func (v *View) NextUndo() (undo func(), own bool) {
	undo, filled := v.UndoRestart(), 0
	if table := v.Table(); table != nil {
		_, filled, _ = table.Counts()
	}
	return undo, undo != nil || filled > 0
}

func (v *View) act(act func(quiz.Exercise)) {
	v.c.Act(v, func() {
		act(v.Exercise())
		if v.Asking() {
			v.c.Editor.Cursor.Room, _ = v.Table().Asked()
		}
	})
}

// Task is the exercise on screen.
func (v *View) Task() link.Task { return v.task }

// SetTask changes it.
func (v *View) SetTask(task link.Task) {
	v.c.Do(func() {
		v.task = task
		v.c.Start(v.Enter(link.State{}))
	})
}

// Table is the table being filled, or nil.
func (v *View) Table() *quiz.Table {
	table, _ := v.Exercise().(*quiz.Table)
	return table
}

// Asking reports whether the view is waiting for a room's need.
func (v *View) Asking() bool { return v.Table() != nil && !v.Table().Done() }

// Reply gives the typed number as that need, and reports whether it was right.
func (v *View) Reply() (right bool) {
	// A need below 1 is a wrong answer, which the exercise explains.
	need, err := grid.Field{Name: "your answer", Min: -math.MaxInt32, Max: math.MaxInt32, Example: 10}.Read(v.Typed)
	v.act(func(quiz.Exercise) {
		right = err == nil && v.Table().Answer(need)
		if right {
			v.Typed = ""
		}
		v.c.Messages.Outcome("reply", err)
	})
	return right
}

// Click asks for the need of the room at p instead.
func (v *View) Click(p solver.Pos) bool {
	if v.Asking() {
		v.act(func(quiz.Exercise) {
			if v.Table().Choose(p) {
				v.c.FocusReply()
			}
		})
	}
	return v.Asking() || v.Question.Click(p)
}

// Recurrence is the recurrence being written, or nil.
func (v *View) Recurrence() *quiz.Recurrence {
	recurrence, _ := v.Exercise().(*quiz.Recurrence)
	return recurrence
}

// Write changes a field of the recurrence.
func (v *View) Write(field quiz.Field, text string) {
	v.act(func(quiz.Exercise) { v.Recurrence().Set(field, text) })
}

// Check starts the search for a dungeon that defeats the recurrence.
func (v *View) Check() { v.act(func(quiz.Exercise) { v.checked = v.Recurrence().Check() }) }

func (v *View) Busy() bool { return v.Recurrence() != nil && v.Recurrence().Searching() }

// Tick goes on with the search. When that ends, the learner's table plays if
// they asked for the check, and is shown at its last step otherwise.
func (v *View) Tick() bool {
	v.Recurrence().Search(job.Slice)
	if v.Busy() {
		return true
	}
	v.c.Do(func() {
		v.c.Start(player.End)
		if v.checked {
			v.c.Replay()
		}
		v.checked = false
	})
	return true
}

// Verdict is the recurrence's note, without a solution that is already among the hints.
func (v *View) Verdict() prose.Note {
	note, hints := v.Exercise().Note(), v.Exercise().Hints()
	if len(hints) > quiz.HintCount && len(note.Body) > 1 && slices.Equal(note.Body[0], hints[quiz.HintCount]) {
		note.Body = note.Body[1:]
	}
	return note
}
