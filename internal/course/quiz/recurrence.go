package quiz

import (
	"math"
	"strings"

	"dungeongame/internal/board"
	"dungeongame/internal/formula"
	"dungeongame/internal/judge"
	"dungeongame/internal/link"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

// Slice is a budget for [Recurrence.Hunt] that suits one animation frame.
const Slice = judge.Slice

// A Field is one of the four texts of a recurrence.
type Field int

// The fields, in the order in which they are shown and saved.
const (
	Wall    Field = iota // the value beyond the walls
	Exit                 // the value in the two places past the princess
	Formula              // a room's entry, from down, right and room
	Answer               // the least starting health, from start
)

// Fields is all four, in order.
var Fields = [...]Field{Wall, Exit, Formula, Answer}

var (
	labels = [...]string{Wall: "Beyond the walls", Exit: "Past the princess", Formula: "Formula", Answer: "Answer"}
	helps  = [...]string{
		Wall:    "number",
		Exit:    "number",
		Formula: "down, right and room, or your code",
		Answer:  "from start, or dp[0][0]",
	}
	solution = [...]string{Wall: "inf", Exit: "1", Formula: "max(1, min(down, right) - room)", Answer: "start"}
)

// Label is the field's name on the page.
func (f Field) Label() string { return labels[f] }

// Help says what the field may hold.
func (f Field) Help() string { return helps[f] }

// A method is the four fields once read. A field with a fault has no formula.
type method struct {
	exprs      [len(Fields)]*formula.Expr
	faults     [len(Fields)]*formula.Error
	wall, exit formula.Value
}

func readMethod(texts [len(Fields)]string) *method {
	var m method
	m.exprs[Wall], m.faults[Wall] = formula.ParseBaseCase(texts[Wall])
	m.exprs[Exit], m.faults[Exit] = formula.ParseBaseCase(texts[Exit])
	m.exprs[Formula], m.faults[Formula] = formula.ParseEntry(texts[Formula])
	m.exprs[Answer], m.faults[Answer] = formula.ParseAnswer(texts[Answer], m.exprs[Formula])
	if m.faults[Wall] == nil {
		m.wall, m.faults[Wall] = m.exprs[Wall].Eval()
	}
	if m.faults[Exit] == nil {
		m.exit, m.faults[Exit] = m.exprs[Exit].Eval()
	}
	return &m
}

// faulty is the first field with a fault.
func (m *method) faulty() (Field, bool) {
	for _, f := range Fields {
		if m.faults[f] != nil {
			return f, true
		}
	}
	return 0, false
}

// border is the field that fills the place p outside d, and its value.
func (m *method) border(d solver.Dungeon, p solver.Pos) (Field, formula.Value) {
	if pastPrincess(d, p) {
		return Exit, m.exit
	}
	return Wall, m.wall
}

// overflowsInt32 reports whether the wall fits a 32-bit int, and the formula makes more of it than fits.
func (m *method) overflowsInt32() bool {
	const monster = -1
	return m.wall == math.MaxInt32 && max(m.exprs[Formula].Largest(m.wall, 1, monster), m.exprs[Formula].Largest(1, m.wall, monster)) > math.MaxInt32
}

// borderDigits is the length of the longer of the border's two values.
func (m *method) borderDigits() int {
	return max(len([]rune(borderMark(m.wall).Badge)), len([]rune(borderMark(m.exit).Badge)))
}

func width(v formula.Value) int { return len([]rune(v.String())) }

// A Recurrence is the exercise of writing the method itself. It is judged by
// its answers alone, so any right convention passes.
type Recurrence struct {
	run      trace.Run
	stamp    stamp
	texts    [len(Fields)]string
	method   *method
	refused  bool       // Check was pressed while a field had a fault
	search   *judge.Job // for the current texts; nil before Check
	restored bool       // the search repeats one that had ended when the try was saved
	hints    int
	showing  bool // the worked solution was the latest thing asked for
	best     bool
}

// NewRecurrence starts with four empty fields.
func NewRecurrence(run trace.Run) *Recurrence {
	r := &Recurrence{run: run, stamp: stamp{"recurrence", link.Check(run.Dungeon())}}
	r.Restart()
	return r
}

// Restart empties the fields and closes the hints.
func (r *Recurrence) Restart() {
	*r = Recurrence{run: r.run, stamp: r.stamp, best: r.best}
	r.method = readMethod(r.texts)
}

// Text is what the field holds.
func (r *Recurrence) Text(f Field) string { return r.texts[f] }

// Set changes a field. That ends any search and drops its result.
func (r *Recurrence) Set(f Field, text string) {
	if text = strings.ToValidUTF8(text, "\uFFFD"); text != r.texts[f] {
		r.texts[f] = text
		r.method, r.search, r.restored = readMethod(r.texts), nil, false
	}
}

// Fault is what is wrong in the field, or nil: a fault in its text, or one that
// Check met in working it out. An empty field has none until Check is pressed.
func (r *Recurrence) Fault(f Field) *formula.Error {
	if trial := r.Trial(); trial != nil && trial.fault != nil && trial.faultField() == f {
		return trial.fault
	}
	if strings.TrimSpace(r.texts[f]) == "" && !r.refused {
		return nil
	}
	return r.method.faults[f]
}

// Check starts a search for a counterexample, which [Recurrence.Hunt] carries
// out. It reports false, and starts none, while a field has a fault.
func (r *Recurrence) Check() bool {
	_, r.refused = r.method.faulty()
	r.showing = false
	if !r.refused {
		r.search, r.restored = judge.Check(r.method, judge.NewCase(r.run.Dungeon(), r.run.Table.Health())), false
	}
	return !r.refused
}

// Hunting reports whether a search has work left. Check starts one, and so does
// restoring a try that had been checked.
func (r *Recurrence) Hunting() bool { return r.search != nil && !r.search.Done() }

// Hunt does about budget units of the search's work. The size of the budget
// never changes the result.
func (r *Recurrence) Hunt(budget int) {
	if r.Hunting() {
		r.search.Work(budget)
		r.best = r.best || r.Score() == 1
	}
}

// Progress is how many dungeons the search has tried, and how far it has come
// from 0 to 1.
func (r *Recurrence) Progress() (tried int, share float64) {
	if r.search == nil {
		return 0, 0
	}
	return r.search.Progress()
}

// Trial is the learner's table once the search is over, and nil until then. It is
// on the smallest counterexample found or, with none, on their own dungeon.
func (r *Recurrence) Trial() *Trial {
	trial, _ := r.report().Detail.(*Trial)
	return trial
}

// Mistake is the known mistake that explains the counterexample, or nil.
func (r *Recurrence) Mistake() *judge.Mistake { return r.report().Mistake }

func (r *Recurrence) report() judge.Report {
	if r.search == nil {
		return judge.Report{}
	}
	return r.search.Report()
}

// Hint opens the next hint. After the last it is ShowMe.
func (r *Recurrence) Hint() {
	if r.hints++; r.hints > HintCount {
		r.ShowMe()
	}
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
func (r *Recurrence) Done() bool { return r.Trial() != nil && r.Trial().Right() }

// Score is 1 when Check found nothing, in a try that was not shown the solution.
func (r *Recurrence) Score() float64 { return point(r.Done() && r.hints < solutionOpen) }

// Best is the highest Score so far.
func (r *Recurrence) Best() float64 { return point(r.best) }

// Note is the task, the state of the search, or its result.
func (r *Recurrence) Note() prose.Note {
	field, faulty := r.method.faulty()
	task := prose.Say("The first two fields are the base cases; write {} for ∞. Your formula fills each entry from {}, the entry below it; {}, the entry beside it; and {}, the room’s value.",
		prose.Code.Of("inf"), prose.Way(solver.Down), prose.Way(solver.Right), prose.Here.Of("room"))
	switch trial := r.Trial(); {
	case r.showing:
		return note("The worked solution", workedSolution(), prose.Say("This try scores 0."))
	case r.refused && faulty:
		return note("Fix “"+field.Label()+"” first", task).In(prose.Monster)
	case r.Hunting():
		return note("Checking", prose.Say("Looking for a dungeon on which your recurrence gives a wrong answer."))
	case trial == nil:
		return note("Write the recurrence", task, prose.Say("Lines of Python, Java or C++ work too."))
	case !trial.Right():
		where := "this " + prose.Size(trial.dungeon) + " dungeon"
		if trial.dungeon.Equal(r.run.Dungeon()) {
			where = "your own dungeon"
		}
		return note("A counterexample", trial.verdict(where)...).In(prose.Monster)
	}
	score := prose.Say("That is strong evidence, though a search is not a proof.")
	if r.method.overflowsInt32() {
		score = prose.Say("But in a 32-bit int, as in Java and C++, it overflows: it subtracts a monster from the largest int. Take the min first, or use a smaller infinity.")
	}
	if r.hints == solutionOpen {
		score = prose.Say("The solution was shown, so this try scores 0.")
	}
	return note("No counterexample in "+prose.Count(r.report().Tried, "dungeon"),
		prose.Say("Your recurrence gave the right answer on every one, from single rooms to {} × {}.", judge.ProblemSide, judge.ProblemSide), score).In(prose.Potion)
}

// Scene is the last step of the [Trial] when there is one. Before that it is an
// empty table with the learner's border, which shows what the names mean.
func (r *Recurrence) Scene() board.Scene {
	if trial := r.Trial(); trial != nil {
		return trial.Scene(trial.Steps())
	}
	d, m := r.run.Dungeon(), r.method
	return board.Scene{
		Dungeon: d, Border: true, Badges: true, Digits: max(r.run.RoomDigits, m.borderDigits()), Focus: d.Princess(), Legend: entryLegend,
		Mark: func(p solver.Pos) board.Mark {
			mark := board.Unknown
			if field, value := m.border(d, p); !d.Contains(p) && m.faults[field] == nil {
				mark = borderMark(value)
			}
			// One room in from the princess, where there is one, both reads are rooms.
			return withReads(mark, p, solver.Pos{Row: max(0, d.Rows()-2), Col: max(0, d.Cols()-2)})
		},
	}
}
