package replay

import (
	"slices"
	"sort"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
)

// A Show plays a recorded run, and after a wrong answer the proof that it is wrong.
type Show struct {
	run     *recording // nil when the dungeon is too large to record
	truth   trace.Run
	outcome judge.Outcome
	sources []placed
	steps   []int // the recorded steps that are played
	proof   board.Show
	reuse   reuse

	fixed   *Show // the same code with a fix, on the same dungeon; nil when there is none, or no fault here
	parting parting

	table       // what lies over the rooms
	beside bool // what it should hold is drawn next to the rooms, and not in them
}

// slowLimit is how much of a run that is too slow gets recorded, in the engine's steps.
const slowLimit = 400_000

// NewShow records the run that the judge's report is about. With byLine every line
// is a step, and so it is in code that writes no array and makes no calls.
func NewShow(m *job.Meter, subject *Subject, truth trace.Run, report judge.Report, byLine bool) *Show {
	s := &Show{truth: truth, outcome: report.Outcome, proof: proofOf(truth, report.Outcome)}
	if truth.Fills() > MaxRooms {
		return s
	}
	asked := request{Dungeon: truth.Dungeon(), Before: report.Before, ByLine: byLine, Limit: MaxWork, Steps: report.Steps}
	if report.Verdict == judge.Slow {
		asked.Limit = slowLimit
	}
	s.record(m, subject, asked)
	if !byLine && len(s.sources) == 0 && s.End() <= 2 {
		asked.ByLine = true
		s.record(m, subject, asked)
	}
	if report.Verdict == judge.Wrong {
		s.reuse = s.findReuse()
	}
	if subject.Fixed != nil && report.Verdict != judge.Right {
		s.fixed = &Show{truth: truth, outcome: report.Outcome}
		asked.ByLine, asked.Limit = false, MaxWork
		s.fixed.record(m, subject.Fixed, asked)
		s.sources = mergeSources(s.fixed.sources, s.sources, s.run)
		s.parting = s.findParting(m)
	}
	return s
}

func (s *Show) record(m *job.Meter, subject *Subject, asked request) {
	subject.study(m)
	s.run, s.steps = record(m, subject.Code, asked), nil
	s.sources = subject.sources(m, s.run)
	for i := range s.run.steps {
		if s.plays(&s.run.steps[i]) {
			s.steps = append(s.steps, i)
		}
	}
}

// mergeSources places a run's arrays as the fixed code does, because a slip in an index misleads the vote.
func mergeSources(fixed, own []placed, run *recording) []placed {
	merged := slices.DeleteFunc(slices.Clone(fixed), func(p placed) bool {
		return p.layout != asCalls && run.arrayOf(p.source) == nil
	})
	for _, p := range own {
		if !slices.ContainsFunc(merged, func(other placed) bool { return other.source == p.source }) {
			merged = append(merged, p)
		}
	}
	return merged
}

// ByLine reports whether every line is a step.
func (s *Show) ByLine() bool { return s.run != nil && s.run.ByLine }

// isHelper reports whether a step is the call or return of a small function, such as the learner's own max.
func isHelper(s *step) bool {
	return s.call.depth > 1 && (s.kind == called || s.kind == returned && len(s.call.rooms) <= 1)
}

// plays leaves out the steps of helpers.
func (s *Show) plays(step *step) bool {
	_, placed := s.placementOf(source{name: step.call.function})
	return !isHelper(step) || s.run.ByLine || placed || s.run.recursive[step.call.function]
}

// Arrays names what can be laid over the rooms.
func (s *Show) Arrays() (names []string) {
	for _, p := range s.sources {
		names = append(names, p.String())
	}
	return names
}

// Array names what is laid over the rooms, or is "".
func (s *Show) Array() string {
	if s.layer == nil {
		return ""
	}
	return s.layer.String()
}

// End is the last step of the code's own run.
func (s *Show) End() int { return max(0, len(s.steps)-1) }

func (s *Show) Steps() int {
	if s.proof == nil {
		return s.End()
	}
	return s.End() + 1 + s.proof.Steps()
}

// recorded is the recorded step that is played at a step, with its index.
func (s *Show) recorded(step int) (*step, int) {
	if step >= len(s.steps) {
		return nil, 0
	}
	return &s.run.steps[s.steps[step]], s.steps[step]
}

// Line is the line of the code that a step is about, or 0.
func (s *Show) Line(step int) int {
	if recorded, _ := s.recorded(step); recorded != nil {
		return recorded.line
	}
	return 0
}

// Variables are the local variables after a step, each with its value.
func (s *Show) Variables(step int) (variables []prose.Text) {
	if recorded, _ := s.recorded(step); recorded != nil {
		for _, l := range recorded.locals {
			variables = append(variables, prose.Say("{} = {} ", l.name, prose.Strong.Of(l.value)))
		}
	}
	return variables
}

// StepLike is the step at which this show has come as far as another of the same run.
func (s *Show) StepLike(other *Show, step int) int {
	recorded, _ := other.recorded(step)
	if was, _ := other.Fault(); step == was && step != other.End() && s.parting.own > 0 && other.fixed == nil {
		fault, _ := s.Fault() // a fix has arrived, and tells more
		return fault
	}
	if recorded == nil || step == other.End() {
		return s.End() + step - other.End()
	}
	return min(s.End(), sort.Search(len(s.steps), func(i int) bool { return s.run.steps[s.steps[i]].clock >= recorded.clock }))
}
