package judge

import (
	"iter"
	"slices"
	"strconv"

	"dungeongame/internal/job"
	"dungeongame/internal/judge/watch"
	"dungeongame/internal/lang"
)

// The methods here let another job run code, and changed copies of it.

// Variant compiles a changed copy of the source, and chooses the same function in it.
func (c *Code) Variant(m *job.Meter, source string) *Code {
	choice := ""
	if c.Entry != c.Entries[0] {
		choice = c.Entry.fullName()
		if slices.IndexFunc(c.Entries, func(e Entry) bool { return e.fullName() == choice }) != slices.Index(c.Entries, c.Entry) {
			choice = strconv.Itoa(c.Entry.Line)
		}
	}
	return compile(c.Language, source, choice, (&Meter{Meter: m}).compiling)
}

// Try runs the cases in turn, starting from fresh state.
func (c *Code) Try(m *job.Meter, cases ...Case) iter.Seq[Outcome] {
	return (&interpreter{code: c}).Answer(&Meter{Meter: m}, slices.Values(cases))
}

// Refute gives the first outcome that is not right among all that [Code.Check] tries.
// Unlike Check it neither shrinks nor explains it, and it leaves the progress alone.
func (c *Code) Refute(m *job.Meter) (failure Outcome, found bool) {
	s := newSearch(&Meter{Meter: m}, &interpreter{code: c})
	for o := range s.solver.Answer(s.Meter, s.testCases(nil, func(float64) {})) {
		s.steps += o.Steps
		if o.Verdict != Right {
			return o, true
		}
	}
	for o := range c.Try(m, c.sharedEntryCases(s)...) {
		if o.Verdict != Right {
			return o, true
		}
	}
	return failure, false
}

// Watch runs one case from fresh state, and notes what the code does.
func (c *Code) Watch(m *job.Meter, of Case) *watch.Run {
	const slowdown, mostSteps = 4, 400_000
	run := watch.New()
	run.Instance = c.NewInstance(lang.Options{Observer: run, MaxMemory: c.MaxMemory})
	defer run.Instance.Stop()
	run.Instance.Start(c.Entry.Arguments(of.Dungeon), int64(min(of.Limit, mostSteps)))
	for !run.Instance.Run(stepsAtOnce / slowdown) {
		m.Spend(stepsAtOnce)
	}
	run.End()
	m.Spend(instanceCost + slowdown*int(run.Result.Steps)%stepsAtOnce)
	return run
}
