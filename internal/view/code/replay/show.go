package replay

import (
	"slices"
	"sort"
	"unicode/utf8"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/solver"
)

// A Show plays a recorded run, and after a wrong answer the proof that it is wrong.
type Show struct {
	run     *recording // nil when the dungeon is too large to record
	truth   trace.Run
	outcome judge.Outcome
	sources []placed
	layer   *layer // nil when nothing can be laid over the rooms
	steps   []int  // the recorded steps that are played
	proof   board.Show
	digits  int
	reuse   reuse

	// The first of the layer's results that is wrong, if the answer is.
	faultAt   solver.Pos
	faultStep int // an index of run.steps, or 0
}

// slowLimit is how much of a run that is too slow gets recorded, in the engine's steps.
const slowLimit = 400_000

// NewShow records the run that the judge's report is about. With byLine every line
// is a step, and so it is in code that writes no array and makes no calls.
func NewShow(m *job.Meter, code *judge.Code, study Study, truth trace.Run, report judge.Report, byLine bool) *Show {
	s := &Show{truth: truth, outcome: report.Outcome, proof: proofOf(truth, report.Outcome)}
	if truth.Fills() > MaxRooms {
		return s
	}
	asked := request{Dungeon: truth.Dungeon(), Before: report.Before, ByLine: byLine, Limit: MaxWork}
	if report.Verdict == judge.Slow {
		asked.Limit = slowLimit
	}
	s.run = record(m, code, asked)
	s.sources = study.sources(s.run)
	if report.Verdict == judge.Wrong {
		s.reuse = s.findReuse()
	}
	for i := range s.run.steps {
		if s.plays(&s.run.steps[i]) {
			s.steps = append(s.steps, i)
		}
	}
	if !byLine && len(s.sources) == 0 && s.End() <= 2 {
		return NewShow(m, code, study, truth, report, true)
	}
	return s
}

// ByLine reports whether every line is a step.
func (s *Show) ByLine() bool { return s.run != nil && s.run.ByLine }

// LayOut lays the source with this name over the rooms, or else the most telling one.
func (s *Show) LayOut(name string) {
	if len(s.sources) > 0 {
		s.faultStep, s.digits = 0, 0
		s.chooseLayer(slices.Index(s.Arrays(), name))
		s.measureBadges()
	}
}

// chooseLayer takes the source with this index. For −1 it takes the first, unless
// another goes wrong earlier: a memo does so before the call that returns its entry.
func (s *Show) chooseLayer(index int) {
	s.layer = newLayer(s.run, s.sources[max(0, index)])
	s.findFault()
	if index >= 0 || s.faultStep == 0 {
		return
	}
	for _, p := range s.sources[1:] {
		other := Show{run: s.run, truth: s.truth, outcome: s.outcome, layer: newLayer(s.run, p)}
		other.findFault()
		if other.faultStep > 0 && other.faultStep < s.faultStep {
			s.layer, s.faultAt, s.faultStep = other.layer, other.faultAt, other.faultStep
		}
	}
}

// plays leaves out the calls of small helpers, such as the learner's own max.
func (s *Show) plays(step *step) bool {
	if c := step.call; step.kind == called || step.kind == returned {
		_, placed := s.placementOf(source{name: c.function})
		return c.depth == 1 || s.run.ByLine || placed || s.run.recursive[c.function] || step.kind == returned && len(c.rooms) > 1
	}
	return true
}

func (s *Show) findFault() {
	// After a recording that was cut, the code may have gone on to correct any value.
	if s.layer.meaning == nil || s.outcome.Verdict != judge.Wrong || s.run.cut {
		return
	}
	s.layer.results(func(p solver.Pos, e entry) {
		if e.value != s.layer.meaning.of(s.truth.Table, p) && (s.faultStep == 0 || int(e.step) < s.faultStep) {
			s.faultAt, s.faultStep = p, int(e.step)
		}
	})
}

func (s *Show) measureBadges() {
	var previous value
	for _, e := range s.layer.entries {
		if e.value != previous && (e.computed || e.value.text == "") {
			s.digits, previous = max(s.digits, utf8.RuneCountInString(e.value.badge())), e.value
		}
	}
	if s.faultStep > 0 {
		s.digits = max(s.digits, utf8.RuneCountInString(s.faultBadge())-1)
	}
}

func (s *Show) faultBadge() string {
	e, _ := s.layer.at(s.faultAt, s.faultStep)
	return e.value.badge() + " ≠ " + s.layer.meaning.of(s.truth.Table, s.faultAt).badge()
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

// Fault is the step that shows best what went wrong. Plays is true when that is
// the start of a walk.
func (s *Show) Fault() (step int, plays bool) {
	switch {
	case s.faultStep > 0:
		return sort.SearchInts(s.steps, s.faultStep), false
	case s.proof == nil, s.tableIsRight():
		return s.End(), false
	}
	return s.End() + 1, s.proof.Steps() > 0
}

// tableIsRight reports whether the answer is wrong though no value of the table is.
func (s *Show) tableIsRight() bool {
	return s.layer != nil && s.layer.meaning != nil && s.outcome.Verdict == judge.Wrong && s.faultStep == 0 && !s.run.cut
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

// Variables are the local variables after a step.
func (s *Show) Variables(step int) (variables []Variable) {
	if recorded, _ := s.recorded(step); recorded != nil {
		for _, l := range recorded.locals {
			variables = append(variables, Variable{l.name, l.value.String()})
		}
	}
	return variables
}

// StepLike is the step at which this show has come as far as another of the same run.
func (s *Show) StepLike(other *Show, step int) int {
	recorded, _ := other.recorded(step)
	if recorded == nil || step == other.End() {
		return s.End() + step - other.End()
	}
	return min(s.End(), sort.Search(len(s.steps), func(i int) bool { return s.run.steps[s.steps[i]].clock >= recorded.clock }))
}

func (s *Show) placementOf(of source) (placement, bool) {
	for _, p := range s.sources {
		if p.source == of {
			return p.placement, true
		}
	}
	return placement{}, false
}

func (s *Show) placeOfCall(c *call) (solver.Pos, bool) {
	if p, ok := s.placementOf(source{name: c.function}); ok {
		return p.ofCall(s.run.Dungeon, c)
	}
	return solver.Pos{}, false
}

// placeOfStep is the place that a recorded step is about.
func (s *Show) placeOfStep(index int) (solver.Pos, bool) {
	step := &s.run.steps[index]
	if step.kind != wrote {
		return s.placeOfCall(step.call)
	}
	if p, ok := s.placementOf(step.source()); ok {
		return p.ofStep(s.run, index)
	}
	return solver.Pos{}, false
}

// placeOfRead is the place whose value a recorded step read.
func (s *Show) placeOfRead(index int, r read) (solver.Pos, bool) {
	d := s.run.Dungeon
	switch {
	case r.call != nil:
		return s.placeOfCall(r.call)
	case r.array.input:
		return solver.Pos{Row: r.row, Col: r.col}, true
	}
	if p, ok := s.placementOf(r.array.source()); ok && !p.rolling() {
		return p.room(d, r.row, r.col), true
	}
	// In a single row it is the place for which that value was written, perhaps under another name.
	const stepsPerRoom = 12
	for i := index - 1; i >= max(0, index-stepsPerRoom*(d.Rows()+d.Cols())); i-- {
		if earlier := &s.run.steps[i]; earlier.kind == wrote && earlier.target.col == r.col && earlier.value == r.value {
			if p, ok := s.placementOf(earlier.source()); ok && p.rolling() {
				return p.ofStep(s.run, i)
			}
		}
	}
	return solver.Pos{}, false
}

// toneOfRead is the colour of a read, by where it lies from the step's own place.
func (s *Show) toneOfRead(index int, r read) (at solver.Pos, tone prose.Tone, ok bool) {
	at, ok = s.placeOfRead(index, r)
	switch here, known := s.placeOfStep(index); {
	case ok && known && at == here.Next(solver.Down):
		return at, prose.Down, true
	case ok && known && at == here.Next(solver.Right):
		return at, prose.Right, true
	}
	return at, prose.Strong, ok
}

// openCalls are the rooms of the calls that have not returned, outermost first.
func (s *Show) openCalls(c *call) (open board.Path) {
	for most := 2 * judge.ProblemSide; c != nil && most > 0; c, most = c.parent, most-1 {
		if at, ok := s.placeOfCall(c); ok && s.run.Dungeon.Contains(at) {
			open = append(open, at)
		}
	}
	slices.Reverse(open)
	return open
}

func isRoute(path board.Path) bool {
	for i, p := range path {
		if i == 0 && p != (solver.Pos{}) || i > 0 && p != path[i-1].Next(solver.Down) && p != path[i-1].Next(solver.Right) {
			return false
		}
	}
	return true
}

func (s *Show) Scene(step int) board.Scene {
	d := s.truth.Dungeon()
	scene := board.Scene{Dungeon: d, Mark: func(solver.Pos) board.Mark { return board.Mark{} }}
	recorded, index := s.recorded(step)
	if step > s.End() && s.proof != nil {
		scene = s.proof.Scene(step - s.End() - 1)
	}
	// The rooms keep one size through the run and the proof.
	scene.Badges, scene.Digits = true, max(scene.Digits, s.digits)
	if s.layer != nil {
		scene.Border = s.layer.border
	}
	if recorded == nil {
		mark := scene.Mark
		scene.Mark = func(p solver.Pos) board.Mark {
			if !d.Contains(p) {
				return board.Mark{Style: board.Faded}
			}
			return mark(p)
		}
		return scene
	}

	rings := map[solver.Pos]board.Mark{}
	open := s.openCalls(recorded.call)
	if isRoute(open) {
		scene.Route = open
	}
	for _, p := range open {
		rings[p] = (board.Mark{Says: "a call is open here"})
		if scene.Route == nil {
			rings[p] = board.Mark{Ring: prose.Strong, Says: rings[p].Says}
		}
	}
	for _, r := range recorded.reads {
		if at, tone, ok := s.toneOfRead(index, r); ok {
			rings[at] = board.Mark{Ring: tone, Dashed: true, Says: "just read"}
		}
	}
	here, known := s.placeOfStep(index)
	if known {
		rings[here] = board.Mark{Ring: prose.Here, Says: "the room of this step"}
	}
	scene.Focus, scene.Legend = s.focus(index), s.legend()
	scene.Mark = func(p solver.Pos) board.Mark {
		mark := s.mark(p, index, rings[p])
		if mark.Badge == "" && s.layer != nil && slices.Contains(open, p) {
			mark.Badge, mark.Style = "?", board.Bare+" "+board.Pending
		}
		return mark
	}
	return scene
}

// focus is the room of this step or of the latest that had one.
func (s *Show) focus(index int) solver.Pos {
	const lookBack = 30
	last := s.run.Dungeon.Princess()
	for i := index; i >= max(0, index-lookBack); i-- {
		if at, ok := s.placeOfStep(i); ok {
			return solver.Pos{Row: max(0, min(at.Row, last.Row)), Col: max(0, min(at.Col, last.Col))}
		}
	}
	return solver.Pos{}
}

// mark adds the layer's value to a place's ring.
func (s *Show) mark(p solver.Pos, index int, mark board.Mark) board.Mark {
	if s.layer == nil {
		return mark
	}
	if mark.Ring != prose.Strong {
		mark.Tone = mark.Ring
	}
	e, ok := s.layer.at(p, index)
	if !ok {
		return mark
	}
	m, says := s.layer.meaning, s.layer.String()+" has "+e.value.String()
	// Rooms are sized for numbers and results, so a long filling may not fit.
	mark.Badge = e.value.badge()
	if utf8.RuneCountInString(mark.Badge) > max(len("false"), s.digits) {
		mark.Badge = "…"
	}
	mark.Style = board.Bare
	switch {
	case !s.run.Dungeon.Contains(p):
	case s.faultStep > 0 && index >= s.faultStep && p == s.faultAt:
		mark.Badge, mark.Tone, mark.Ring, mark.Dashed = s.faultBadge(), prose.Monster, prose.Monster, false
		says += ", and should have " + m.of(s.truth.Table, p).String()
	case (!e.computed || int(e.until) <= index) && mark.Ring != prose.Here:
		mark.Style = board.Faded
	case m != nil && m.isNeed() && e.computed && e.value == m.of(s.truth.Table, p):
		mark.Style = board.Solid
	}
	if mark.Says != "" {
		says += ", " + mark.Says
	}
	mark.Says = says
	return mark
}
