package quiz

import (
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/judge"
	"dungeongame/internal/judge/formula"
	"dungeongame/solver"
)

// A Recurrence is the exercise of writing the method itself. It is judged by
// its answers alone, so any right convention passes.
type Recurrence struct {
	try
	texts    [len(Fields)]string
	method   *method
	refused  bool       // Check was pressed while a field had a fault
	search   *judge.Job // for the current texts; nil before Check
	restored bool       // the search repeats one that had ended when the try was saved
	showing  bool       // the worked solution was the latest thing asked for
}

// NewRecurrence starts with four empty fields.
func NewRecurrence(run trace.Run) *Recurrence {
	return &Recurrence{try: newTry("recurrence", run), method: readMethod([len(Fields)]string{})}
}

// Text is what the field holds.
func (r *Recurrence) Text(f Field) string { return r.texts[f] }

// Set changes a field. That ends any search and drops its result.
func (r *Recurrence) Set(f Field, text string) {
	text = strings.ToValidUTF8(text, "\uFFFD")
	if text != r.texts[f] {
		r.texts[f] = text
		r.method, r.search, r.restored = readMethod(r.texts), nil, false
	}
}

// Fault is what is wrong in the field, or nil: a fault in its text, or one that
// Check met in working it out. An empty field has none until Check is pressed.
func (r *Recurrence) Fault(f Field) *formula.Error {
	if run := r.Run(); run != nil && run.fault != nil && run.faultField() == f {
		return run.fault
	}
	if strings.TrimSpace(r.texts[f]) == "" && !r.refused {
		return nil
	}
	return r.method.faults[f]
}

// Check starts a search for a counterexample, which [Recurrence.Search] carries
// out. It reports false, and starts none, while a field has a fault.
func (r *Recurrence) Check() bool {
	_, r.refused = r.method.faulty()
	r.showing = false
	if !r.refused {
		r.search, r.restored = judge.Check(r.method, judge.NewCase(r.run.Dungeon(), r.run.Table.Health())), false
	}
	return !r.refused
}

// Searching reports whether a search has work left. Check starts one, and so does
// restoring a try that had been checked.
func (r *Recurrence) Searching() bool { return r.search != nil && !r.search.Done() }

// Search does about budget units of the search's work. The size of the budget
// never changes the result.
func (r *Recurrence) Search(budget int) {
	if r.Searching() {
		r.search.Work(budget)
		r.best = max(r.best, int(r.Score()))
	}
}

// Progress is how many dungeons a search has tried, and how far it has come from 0 to 1.
func (r *Recurrence) Progress() (tried int, share float64) { return r.search.Progress() }

// Run is the learner's table once the search is over, and nil until then. It is
// on the smallest counterexample found or, with none, on their own dungeon.
func (r *Recurrence) Run() *RecurrenceRun {
	run, _ := r.report().Detail.(*RecurrenceRun)
	return run
}

func (r *Recurrence) report() judge.Report {
	if r.search == nil {
		return judge.Report{}
	}
	return r.search.Result()
}

// Hint opens the next hint. After the last it is ShowMe.
func (r *Recurrence) Hint() {
	r.try.Hint()
	r.showing = r.Shown()
}

// ShowMe opens the worked solution, so this try scores 0. The learner's own
// texts stay, to compare with it.
func (r *Recurrence) ShowMe() { r.hints, r.showing = solutionOpen, true }

// Hints is those opened so far.
func (r *Recurrence) Hints() []prose.Text { return methodHints(workedSolution())[:r.hints] }

func workedSolution() prose.Text {
	code := func(f Field) prose.Span { return prose.Code.Of(solution[f]) }
	return prose.Say("Put {} beyond the walls and {} past the princess. The formula is {}, and the answer is {}.",
		code(Wall), code(Exit), code(Formula), code(Answer))
}

// Done reports whether Check found nothing wrong with these texts.
func (r *Recurrence) Done() bool { return r.Run() != nil && r.Run().Right() }

// Score is 1 when Check found nothing, in a try that was not shown the solution.
func (r *Recurrence) Score() float64 { return point(r.Done() && !r.Shown()) }

// Note is the task, the state of the search, or its result.
func (r *Recurrence) Note() prose.Note {
	field, faulty := r.method.faulty()
	task := prose.Say("The first two fields are the base cases; write {} for ∞. Your formula fills each entry from {}, the entry below it; {}, the entry beside it; and {}, the room’s value.",
		prose.Code.Of("inf"), prose.Way(solver.Down), prose.Way(solver.Right), prose.Here.Of("room"))
	switch run := r.Run(); {
	case r.showing:
		return note("The worked solution", workedSolution(), prose.Say("This try scores 0."))
	case r.refused && faulty:
		return note("Fix “"+field.Label()+"” first", task).In(prose.Monster)
	case r.Searching():
		return note("Checking", prose.Say("Looking for a dungeon on which your recurrence gives a wrong answer."))
	case run == nil:
		return note("Write the recurrence", task, prose.Say("Lines of Python, Java, C++ or JavaScript work too."))
	case !run.Right():
		where := "this " + prose.Size(run.dungeon) + " dungeon"
		if run.dungeon.Equal(r.run.Dungeon()) {
			where = "your own dungeon"
		}
		return note("A counterexample", run.verdict(where)...).In(prose.Monster)
	}
	score := prose.Say("That is strong evidence, though a search is not a proof.")
	if r.method.overflowsInt32() {
		score = prose.Say("But in a 32-bit int, as in Java and C++, it overflows: it subtracts a monster from the largest int. Take the min first, or use a smaller infinity.")
	}
	if r.Shown() {
		score = prose.Say("The solution was shown, so this try scores 0.")
	}
	return note("No counterexample in "+prose.Count(r.report().Tried, "dungeon"),
		prose.Say("Your recurrence gave the right answer on every one, from single rooms to {} × {}.", judge.ProblemSide, judge.ProblemSide), score).In(prose.Potion)
}

// Scene is the last step of the [RecurrenceRun] when there is one. Before that it is an
// empty table with the learner's border, which shows what the names mean.
func (r *Recurrence) Scene() board.Scene {
	if run := r.Run(); run != nil {
		return run.Scene(run.Steps())
	}
	d := r.run.Dungeon()
	scene := (&RecurrenceRun{method: r.method, dungeon: d}).Scene(0)
	scene.Digits = max(scene.Digits, r.run.RoomDigits)
	// One room in from the princess, where there is one, both reads are rooms.
	here := solver.Pos{Row: max(0, d.Rows()-2), Col: max(0, d.Cols()-2)}
	return scene.With(func(p solver.Pos, mark *board.Mark) { *mark = trace.MarkReads(*mark, p, here, 0) })
}
