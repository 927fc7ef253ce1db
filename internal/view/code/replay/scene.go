package replay

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/judge"
	"dungeongame/solver"
)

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
	if p, ok := s.placementOf(r.array.source); ok && !p.rolling() {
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
	digits := s.digitsInRooms
	if s.beside {
		digits, scene.Beside = s.digits, s.rightTable(index, recorded == nil)
	}
	scene.Badges, scene.Digits = true, max(scene.Digits, digits)
	if s.layer != nil {
		scene.Border, scene.BorderBefore = s.layer.borderAfter, s.layer.borderBefore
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
	open, ring := s.openCalls(recorded.call), prose.Strong
	if isRoute(open) {
		scene.Route, ring = open, prose.Plain
	}
	for _, p := range open {
		rings[p] = board.Mark{Ring: ring, Says: "a call is open here"}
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
	e, has := s.layer.at(p, index)
	since, differs := s.differs(p)
	differs = differs && index >= since
	if (!has || e.original) && !differs {
		return mark
	}
	says := s.layer.String() + " has nothing"
	if has {
		mark.Badge, says = s.badge(p, e.value), s.layer.String()+" has "+e.value.String()
	}
	mark.Style = board.Bare
	switch isRoom := s.run.Dungeon.Contains(p); {
	case differs:
		want, _ := s.should(p)
		says += ", and should have " + want.String()
		mark.Tone, mark.Badge = prose.Monster, cmp.Or(mark.Badge, unset.text)
		if isRoom && !s.beside {
			mark.Badge = s.differenceBadge(p)
		}
		if mark.Ring == prose.Plain || mark.Ring == prose.Here {
			mark.Ring = prose.Monster
		}
	case !isRoom:
	case (!e.computed || int(e.until) <= index) && mark.Ring != prose.Here:
		mark.Style = board.Faded
	case e.computed && s.holdsNeeds() && e.value == value{number: int64(s.truth.Table.Need(p))}:
		mark.Style = board.Solid
	}
	if mark.Says != "" {
		says += ", " + mark.Says
	}
	mark.Says = says
	return mark
}

func (s *Show) holdsNeeds() bool { return s.convention != nil && s.convention.meaning == meaning{} }

// badge is a value as it fits a place. Rooms are sized for numbers and results, so a long filling may not.
func (s *Show) badge(p solver.Pos, v value) string {
	space := len("MAX") // left or right of the rooms
	if p.Col >= 0 && p.Col < s.run.Dungeon.Cols() {
		space = max(len("false"), s.digits)
	}
	if utf8.RuneCountInString(v.badge()) > space {
		return "…"
	}
	return v.badge()
}

// rightTable is what the table should hold, with the differences that a step has come to, or with all.
func (s *Show) rightTable(index int, all bool) *board.Table {
	title := "What it should be"
	if s.basis == closest || s.basis == chosen {
		title = "What it should then be"
	}
	return &board.Table{Title: title, Cell: func(p solver.Pos) (text string, marked bool) {
		want, known := s.should(p)
		if !known {
			return "", false
		}
		since, differs := s.differs(p)
		text = want.badge()
		if !s.run.Dungeon.Contains(p) {
			text = s.badge(p, want)
		}
		return text, differs && (all || index >= since)
	}}
}
