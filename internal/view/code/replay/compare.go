package replay

import (
	"cmp"
	"slices"
	"sort"
	"unicode/utf8"

	"dungeongame/internal/board"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/solver"
)

// A basis is how it is known what a table should hold.
type basis uint8

const (
	unknown basis = iota
	byFix         // the fixed code's run holds it
	proven        // the code holds it wherever it is right
	closest       // most of its values agree
	chosen        // the learner said so
)

// A table is the source that lies over the rooms, set against what it should hold.
type table struct {
	layer *layer // nil when nothing can be laid over the rooms
	basis
	convention *convention // nil when what the values stand for is not known
	right      *layer      // of the fixed run

	digits, digitsInRooms int // of the longest badge: alone, and with what it should be

	hasDifference bool // in some room

	// The first result that differs.
	faultAt   solver.Pos
	faultStep int // an index of run.steps, or 0
}

// NoMeaning is the learner's answer when their table holds none of the [Show.Meanings].
const NoMeaning = "something else"

// LayOut lays the source with this name over the rooms, and takes it to have this
// meaning. For a name that it does not have, it takes the first source, unless another
// goes wrong earlier: a memo does so before the call that returns its entry.
func (s *Show) LayOut(name, meaning string) {
	if len(s.sources) == 0 {
		return
	}
	index := slices.Index(s.Arrays(), name)
	s.compare(s.sources[max(0, index)], meaning)
	if index >= 0 || s.faultStep == 0 {
		return
	}
	best := s.table
	for _, p := range s.sources[1:] {
		s.compare(p, meaning)
		if s.basis == best.basis && s.faultStep > 0 && s.faultStep < best.faultStep {
			best = s.table
		}
	}
	s.table = best
}

// compare lays a source over the rooms, and finds where it differs from what it should hold.
func (s *Show) compare(p placed, meaning string) {
	if s.fixed != nil {
		// Right code whose rows are one list ends with the first row's values in all of them.
		a := s.fixed.run.arrayOf(p.source)
		p.rowsApart = a != nil && a.sharedRows
	}
	s.table = table{layer: newLayer(s.run, p)}
	if p.proven {
		s.convention = &p.conventions[0]
	}
	said := slices.IndexFunc(p.conventions, func(c convention) bool { return c.String() == meaning })
	switch {
	case s.fixed != nil && !p.proven && s.fixed.run.created[p.source] > 1:
		// In a binary search, each run ends with the table of another guess.
	case s.fixed != nil:
		s.basis, s.right = byFix, newLayer(s.fixed.run, p)
	case s.outcome.Verdict != judge.Wrong:
	case meaning == NoMeaning:
		s.convention = nil
	case said >= 0:
		s.basis, s.convention = chosen, &p.conventions[said]
	case p.proven:
		s.basis = proven
	case p.rooms > 0 && 3*p.conventions[0].values >= 2*p.rooms:
		s.basis, s.convention = closest, &p.conventions[0]
	}
	// After a recording that was cut, the code may have gone on to change any value.
	if _, known := s.should(solver.Pos{}); s.run.cut || s.fixed != nil && s.fixed.run.cut || s.basis != byFix && !known {
		s.basis = unknown
	}

	var previous value
	for _, e := range s.layer.entries {
		if e.inRoom && !e.original && e.value != previous && (e.computed || e.value.text == "") {
			s.digits, previous = max(s.digits, utf8.RuneCountInString(e.value.badge())), e.value
		}
	}
	s.digitsInRooms = s.digits
	for room := 0; s.basis != unknown && room < s.truth.Fills(); room++ {
		p := board.RoomAt(s.run.Dungeon, room)
		since, differs := s.differs(p)
		if !differs {
			continue
		}
		s.hasDifference = true
		s.digitsInRooms = max(s.digitsInRooms, utf8.RuneCountInString(s.differenceBadge(p))-1)
		if e, _ := s.layer.last(p); e.computed && (s.faultStep == 0 || since < s.faultStep) {
			s.faultAt, s.faultStep = p, since
		}
	}
}

// should is what a place should hold at the end of the run.
func (s *Show) should(p solver.Pos) (value, bool) {
	switch {
	case s.basis == byFix:
		e, ok := s.right.last(p)
		return e.value, ok
	case s.basis == unknown, !s.run.Dungeon.Contains(p):
		return unset, false
	}
	return s.convention.of(s.truth.Table, p)
}

// compared is the part of a value that is set against what it should be.
func (s *Show) compared(v value) value {
	if s.basis == byFix {
		return v
	}
	return v.part(s.convention.part)
}

// differs reports whether a place ends with another value than it should, and from which recorded step that is certain.
func (s *Show) differs(p solver.Pos) (since int, differs bool) {
	want, known := s.should(p)
	e, has := s.layer.last(p)
	switch {
	case !known, has && s.compared(e.value) == want:
		return 0, false
	case has && e.computed:
		return int(e.step), true
	case s.basis != byFix:
		return 0, false // a memo need not visit every room
	}
	if right, _ := s.right.last(p); has && !right.computed {
		return int(e.step), true // it was filled with another value
	}
	return max(int(e.step), s.parting.own), s.outcome.Verdict == judge.Wrong // a run that did not end had not come to it
}

// differenceBadge is a room's last value with what it should be.
func (s *Show) differenceBadge(p solver.Pos) string {
	want, _ := s.should(p)
	has := unset
	if e, ok := s.layer.last(p); ok {
		has = s.compared(e.value)
	}
	return has.badge() + " ≠ " + want.badge()
}

// Fit says how much space the board has. What the table should hold is drawn beside
// the rooms where both fit whole, and otherwise in them.
func (s *Show) Fit(window board.Window) {
	const leastWidth = 520
	d := s.truth.Dungeon()
	s.beside = s.basis != unknown && window.Width >= leastWidth
	if s.beside {
		window.Shape = board.Shape{
			Rows: d.Rows(), Cols: d.Cols(), Border: s.layer.borderAfter, BorderBefore: s.layer.borderBefore,
			Badges: true, Digits: max(3, s.digits, s.truth.RoomDigits), Aside: board.TableShare,
		}
		l := window.Layout()
		s.beside = !l.Windowed() && l.Aside.Width >= l.Cols.Size+l.Cols.Lead && l.AsideWidth() > 0
	}
}

// Meanings is what the learner may say that their table holds, and which of those it is taken
// to hold. There are none where a fix tells, or where the answer is right.
func (s *Show) Meanings() (all []string, taken string) {
	if s.layer == nil || s.fixed != nil || s.outcome.Verdict != judge.Wrong || s.run.cut {
		return nil, ""
	}
	for _, m := range meanings {
		all = append(all, m.String())
	}
	taken = NoMeaning
	if s.convention != nil {
		taken = s.convention.String()
	}
	return append(all, NoMeaning), taken
}

// A parting is the first step of a run that the fixed code does not take, with the one that it takes in its place.
type parting struct{ own, fixed int } // indexes of recorded steps; own is 0 when there is none

// findParting compares what the steps say, so that the difference is one that can be seen.
func (s *Show) findParting(m *job.Meter) parting {
	const cost = 300 // of putting two steps into words
	telling := func(of *Show) []int {
		return slices.DeleteFunc(slices.Clone(of.steps), func(i int) bool {
			step := &of.run.steps[i]
			return step.kind == ranLine || isHelper(step) && !s.run.recursive[step.call.function] && !s.fixed.run.recursive[step.call.function]
		})
	}
	own, fixed := telling(s), telling(s.fixed)
	for i := range min(len(own), len(fixed)) {
		m.Spend(cost)
		if s.action(&s.run.steps[own[i]]).String() != s.fixed.action(&s.fixed.run.steps[fixed[i]]).String() {
			return parting{own[i], fixed[i]}
		}
	}
	return parting{}
}

// Fault is the step that shows best what went wrong. Plays is true when that is the start of a walk.
func (s *Show) Fault() (step int, plays bool) {
	switch first := cmp.Or(s.parting.own, s.reuse.step, s.faultStep); {
	case first > 0:
		return sort.SearchInts(s.steps, first), false
	case s.proof == nil, s.tableIsRight():
		return s.End(), false
	}
	return s.End() + 1, s.proof.Steps() > 0
}

// tableIsRight reports whether the answer is wrong though no value that was computed is.
func (s *Show) tableIsRight() bool {
	return s.basis != unknown && s.outcome.Verdict == judge.Wrong && s.faultStep == 0
}
