package judge

import (
	"iter"
	"slices"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// The judge's own work, in steps.
const (
	caseCost = 100 // to set up any dungeon
	roomCost = 3   // to make and solve a room
)

// The parts of a job's progress at which the test cases and the shrinking end.
const (
	searchShare = 0.9
	shrinkShare = 0.97
)

// Check starts the search for a dungeon on which the solver fails. It tries the
// learner's own cases too, if there are any.
func Check(with Solver, own ...Case) *Job {
	return newJob(func(m *Meter) Report { return newSearch(m, with).check(own) })
}

// Run starts a run of the solver on one dungeon, from fresh state.
func Run(with Solver, d solver.Dungeon) *Job {
	return newJob(func(m *Meter) Report { return newSearch(m, with).run(d) })
}

// A search is one solver being judged.
type search struct {
	*Meter
	solver Solver

	seen     []*Outcome // every finished call so far, which is the evidence for a diagnosis
	steps    int        // the solver's own, on the test cases
	longest  int        // the most steps of a finished call
	found    Outcome    // the smallest failure so far
	slow     Outcome    // the first call that did not finish
	timeouts int
	last     Outcome // on the learner's own case

	// show, if not nil, is called before the diagnosis, with the first failure shrunk. Someone
	// is waiting for it, so the test cases are not searched for a smaller one.
	show func()
}

func newSearch(m *Meter, with Solver) *search { return &search{Meter: m, solver: with} }

func (s *search) newCase(d solver.Dungeon) Case {
	s.Spend(caseCost + roomCost*d.RoomCount())
	return NewCase(d, solver.Rolling(d))
}

// inTurn runs the cases one after another, keeping the solver's state as LeetCode does.
func (s *search) inTurn(cases iter.Seq[Case]) iter.Seq[Outcome] {
	return func(yield func(Outcome) bool) {
		for o := range s.solver.Answer(s.Meter, cases) {
			s.Count++
			if !yield(o) {
				return
			}
		}
	}
}

// alone runs the cases from fresh state, and returns the outcome of the last.
func (s *search) alone(cases ...Case) (last Outcome) {
	s.solver.Reset()
	for o := range s.solver.Answer(s.Meter, slices.Values(cases)) {
		last = o
	}
	return last
}

// remember keeps what a diagnosis needs of an outcome.
func (s *search) remember(o Outcome) {
	if o.Verdict == Right || o.failed() {
		o.Prints, o.Detail = "", nil
		s.seen, s.longest = append(s.seen, &o), max(s.longest, o.Steps)
	}
}

func (s *search) report(o Outcome) Report {
	return Report{Outcome: o, Message: o.Sentence(), Tried: max(1, s.Count)}
}

func (s *search) reportFound() Report {
	mistake := s.diagnose()
	r := s.report(s.found)
	r.Mistake = mistake
	return r
}

func (s *search) run(d solver.Dungeon) Report { return s.report(s.alone(s.newCase(d))) }

func (s *search) check(own []Case) Report {
	s.solver.Reset()
	if r, ended := s.tryTestCases(own); ended {
		return r
	}
	switch {
	case s.found.RoomCount() > ProblemSide*ProblemSide: // copying it would take longer than a frame
		return s.report(s.found)
	case s.found.failed():
		s.shrink(checkShrinkSteps, searchShare)
		if s.show != nil {
			s.show()
		}
		return s.reportFound()
	case s.slow.Verdict == Slow:
		return s.report(s.slow)
	}
	r := s.report(s.last)
	r.Verdict = Right
	r.Message = "No counterexample in " + prose.Count(s.Count, "dungeon") + ", from 1 × 1 to 200 × 200. That is strong evidence, but not a proof."
	return r
}

// tryTestCases sets s.found and s.slow. It returns a report when that is final.
func (s *search) tryTestCases(own []Case) (r Report, ended bool) {
	s.wanted = s.improves
	defer func() { s.wanted = nil }()
	for o := range s.inTurn(s.testCases(own, func(share float64) { s.Share = searchShare * share })) {
		s.steps += o.Steps
		switch {
		case o.Verdict == Right:
			s.remember(o)
			if len(own) > 0 {
				s.last = o
			}
		case !s.improves(o.RoomCount()) && o.HasDungeon(): // a solver may read cases ahead
		case !o.HasDungeon(), o.Verdict == Invalid, o.Verdict == Unsupported:
			return s.report(o), !s.found.failed()
		case o.Verdict == Slow && (s.timeouts > 0 || s.found.failed()):
			s.timeouts++
			if s.timeouts > maxTimeouts || o.Steps == 0 {
				return r, false
			}
		default:
			again := s.repeatAlone(o)
			if again.Verdict == Right && !s.found.failed() {
				return s.keptState(o), true
			}
			if again.Verdict == Unsupported {
				return s.report(again), !s.found.failed()
			} else if again.failed() {
				s.found = again
				s.remember(again)
			} else if o.Verdict == Slow {
				s.slow, s.timeouts = o, 1
				if o.Steps == 0 {
					return r, false
				}
			}
		}
	}
	return r, false
}

// After one call has not finished, small dungeons are still tried, with a low
// limit, because a wrong answer says more than a slow one.
const (
	maxTimeouts = 12
	smallRooms  = 16
)

// improves reports whether a failure on so many rooms would improve the report.
func (s *search) improves(rooms int) bool {
	switch {
	case s.found.failed():
		return s.show == nil && rooms < s.found.RoomCount()
	case s.timeouts > 0:
		return rooms <= smallRooms
	}
	return true
}

// repeatAlone tries a failed case again from fresh state.
func (s *search) repeatAlone(o Outcome) Outcome {
	c := o.Case
	switch {
	case s.Count == 1, c.RoomCount() > ProblemSide*ProblemSide, o.Verdict == Slow && c.RoomCount() > smallRooms:
		return o
	case o.Verdict == Slow:
		c.Limit = s.lowLimit()
	}
	return s.alone(c)
}

// lowLimit is plenty for a dungeon like those that the solver has finished.
func (s *search) lowLimit() int { return min(stepsForAny, 200_000+4*s.longest) }

// testCases yields the cases that are still wanted and that the budget pays for.
func (s *search) testCases(own []Case, progress func(share float64)) iter.Seq[Case] {
	return func(yield func(Case) bool) {
		batches := testCases()
		budget, passed, total := 0, 0, 0
		for _, b := range batches {
			total += b.steps
		}
		for _, b := range batches {
			progress(float64(passed) / float64(total))
			passed += b.steps
			if s.improves(b.rooms) {
				budget += b.steps
			}
			for nth := 0; nth < b.count && s.improves(b.rooms) && (nth < b.always || s.steps < budget); nth++ {
				c := s.newCase(b.dungeon(nth))
				if s.timeouts > 0 {
					c.Limit = s.lowLimit()
				}
				if s.improves(c.RoomCount()) && !yield(c) {
					return
				}
			}
		}
		for _, c := range own {
			if s.improves(c.RoomCount()) && !yield(c) {
				return
			}
		}
	}
}
