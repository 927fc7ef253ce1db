package judge

import (
	"iter"
	"slices"
	"strings"

	"dungeongame/internal/lang"
	"dungeongame/solver"
)

const toolchainAdvice = "To judge it with your own compiler or interpreter, use dungeon check --toolchain FILE."

// Code is a learner's source, ready to judge. Source that cannot be run is Code
// too: its jobs end at once, with the verdict Invalid or Unsupported.
type Code struct {
	Language lang.Language
	Program  *lang.Program // nil when the source cannot be run
	Entry    Entry         // the function that is judged
	Entries  []Entry       // all that could be, the likeliest first

	// MaxMemory, if not 0, lowers the engine's limit in bytes. OutOfMemory tells
	// whether any call reached the limit, and so whether that changed anything.
	MaxMemory   int64
	OutOfMemory bool

	// Counterexample is set during a check as soon as there is one, before its mistake is named.
	Counterexample *Report

	refusal Outcome
}

// NewCode compiles source and chooses the function to judge. The choice is "" for
// the likeliest, or a name, a name after its class and a dot, or a line number.
func NewCode(language lang.Language, source, choice string) *Code {
	return compile(language, source, choice, func() {})
}

// CheckSource is [NewCode] and [Code.Check] as one job, so that the compiling is
// done in slices too. The Code is complete when the job is done. A choice that names
// no function of the source is ignored.
func CheckSource(language lang.Language, source, choice string) (*Code, *Job) {
	c := &Code{Language: language}
	return c, newJob(func(m *Meter) Report {
		*c = *compile(language, source, choice, m.compiling)
		if c.Program == nil && len(c.Entries) > 0 {
			*c = *compile(language, source, "", m.compiling)
		}
		return c.do(m, c.check)
	})
}

func compile(language lang.Language, source, choice string, pause func()) *Code {
	c := &Code{Language: language}
	refuse := func(verdict Verdict, problem string) *Code {
		c.refusal = Outcome{Verdict: verdict, Problem: problem}
		return c
	}
	switch {
	case strings.TrimSpace(source) == "":
		return refuse(Invalid, "There is no code.")
	case language == "":
		return refuse(Invalid, "This does not look like "+lang.Titles("or")+".")
	case !lang.Runnable(language):
		return refuse(Unsupported, "This is "+lang.Title(language)+", and only "+lang.Titles("and")+" are built in. "+
			toolchainAdvice+" For a language that it does not know, use dungeon check --run 'COMMAND'.")
	}
	program, err := lang.CompileInPieces(language, source, pause)
	if err == nil {
		c.Entries = entriesOf(program)
		err = withoutEntry(program, source, c.Entries)
	}
	if err != nil {
		c.Entries, c.refusal = nil, faulted(Case{}, err)
		return c
	}
	for i, e := range c.Entries {
		if e.isChosenBy(choice) {
			c.Entries[i] = e.withBestOrder(program, pause)
			c.Program, c.Entry = program, c.Entries[i]
			return c
		}
	}
	return refuse(Invalid, "There is no function “"+choice+"” to judge. The code has "+labels(c.Entries)+".")
}

// NewInstance returns a fresh state in which to call the function that is judged.
func (c *Code) NewInstance(options lang.Options) *lang.Instance {
	return c.Program.NewInstance(c.Entry.function, options)
}

// Choice says which function is judged where there are several. Otherwise it is "".
func (c *Code) Choice() string {
	if c.Program == nil || len(c.Entries) < 2 {
		return ""
	}
	others := slices.DeleteFunc(slices.Clone(c.Entries), func(e Entry) bool { return e == c.Entry })
	return "The function that was judged is " + Label(c.Entry) + ". The code also has " + labels(others) + "."
}

// Check starts the search for a dungeon on which the code fails.
func (c *Code) Check() *Job { return c.job(c.check) }

func (c *Code) check(s *search) Report {
	s.show = func() {
		s.clarify()
		c.Counterexample = new(s.report(s.found))
	}
	r := s.check(nil)
	if r.Verdict == Right {
		if cases := c.sharedEntryCases(s); cases != nil {
			if again := s.check(cases); again.Verdict != Right {
				r = again
			}
		}
	}
	switch {
	case r.Verdict == Wrong && r.Mistake == nil:
		r.Mistake = c.sharedEntry(s.Meter, r.Case)
	case r.Verdict == Right:
		r.Growth = c.growth(s, solver.Dungeon{}, rightSides)
	case r.Verdict == Slow && r.HasDungeon() && r.Mistake == nil:
		c.explainSlow(s, &r)
	}
	return r
}

// Run starts a run on one dungeon, from fresh state. The report has what the code printed.
func (c *Code) Run(d solver.Dungeon) *Job {
	return c.job(func(s *search) Report { return s.run(d) })
}

// Shrink starts a search for a smaller dungeon that fails as d does. Where the
// code gives neither a wrong answer nor an error on d, the report is about d.
func (c *Code) Shrink(d solver.Dungeon) *Job {
	return c.job(func(s *search) Report { return s.shrinkCase(d) })
}

func (c *Code) job(work func(*search) Report) *Job {
	return newJob(func(m *Meter) Report { return c.do(m, work) })
}

func (c *Code) do(m *Meter, work func(*search) Report) Report {
	if c.Program == nil {
		return Report{Outcome: c.refusal, Message: c.refusal.Sentence()}
	}
	r := work(newSearch(m, &interpreter{code: c}))
	if c.Entry.Empty && r.failed() {
		r.Message, r.Mistake = "The function "+c.Entry.Name+" is empty, so it returns no answer.", nil
	}
	r.Message = strings.Join(append([]string{r.Message}, c.notes()...), " ")
	return r
}

// An interpreter is a Solver that runs code in the engine.
type interpreter struct {
	code          *Code
	measureMemory bool
	instance      *lang.Instance // nil until a call needs it
}

// The engine runs this many steps at a time, whatever the size of a slice. Setting
// up an instance is charged in the same units, and at least instanceCost.
const (
	stepsAtOnce  = 10_000
	instanceCost = 500
)

func (in *interpreter) Reset() { in.instance = nil }

func (in *interpreter) Answer(m *Meter, cases iter.Seq[Case]) iter.Seq[Outcome] {
	return func(yield func(Outcome) bool) {
		for c := range cases {
			if !yield(in.call(m, c)) {
				return
			}
		}
	}
}

func (in *interpreter) call(m *Meter, c Case) Outcome {
	if in.instance == nil {
		m.Spend(instanceCost)
		in.instance = in.code.NewInstance(lang.Options{MeasureMemory: in.measureMemory, MaxMemory: in.code.MaxMemory})
	}
	instance := in.instance
	defer instance.Stop() // in case the job is dropped
	instance.Start(in.code.Entry.Arguments(c.Dungeon), int64(c.Limit))
	for !instance.Run(stepsAtOnce) {
		m.Spend(stepsAtOnce)
	}
	result := instance.Result()
	m.Spend(int(result.Steps % stepsAtOnce))

	var o Outcome
	if result.Err != nil {
		o, in.instance = faulted(c, result.Err), nil
		in.code.OutOfMemory = in.code.OutOfMemory || result.Err.Kind == lang.MemoryLimit
	} else if got, ok := result.Value.Whole(); ok {
		o = c.Answered(int(got))
	} else {
		o = Outcome{Case: c, Verdict: Wrong, GotText: in.code.Program.Describe(result.Value)}
	}
	o.Steps, o.Memory, o.Prints, o.Origin = int(result.Steps), int(result.Memory), result.Output, result.Origin
	if o.Overflow == 0 {
		o.Overflow = result.Wrapped
	}
	return o
}

// faulted is the outcome of a call, or a compilation, that ended in an error.
func faulted(c Case, err *lang.Error) Outcome {
	o := Outcome{Case: c, Verdict: Error, Line: err.Line, Problem: err.Message + "."}
	switch {
	case err.Kind == lang.Invalid:
		o.Verdict, o.Case = Invalid, Case{}
	case err.Kind == lang.Unsupported:
		o.Verdict, o.Case = Unsupported, Case{}
		if !strings.Contains(o.Problem, "dungeon check") {
			o.Problem += " " + toolchainAdvice
		}
	case err.MostlySorts && c.RoomCount() > readableRooms: // work that grows too fast shows on fewer rooms
		o.Verdict, o.Case = Unsupported, Case{}
		o.Problem = "sorting a list again and again is not supported on a large dungeon, because sorting is much slower here than in the real language. A heap needs no sorting. " + toolchainAdvice
	case err.Kind == lang.StepLimit:
		o.Verdict, o.Problem = Slow, ""
	case err.Class == "overflow":
		o.Overflow = err.Line
	}
	// With a line number before it, the message may start with a name from the code.
	if o.Line == 0 && o.Problem != "" {
		o.Problem = strings.ToUpper(o.Problem[:1]) + o.Problem[1:]
	}
	return o
}
