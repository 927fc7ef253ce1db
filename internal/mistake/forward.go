package mistake

import (
	"slices"
	"strconv"

	"dungeongame/internal/board"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

// A forward is a method that works from the first room on. It has a step for
// every room, row by row, or for [Greedy] for the rooms of its route. After the
// verdict, a method that dropped the best route has the steps of a comparison.
type forward struct {
	method Method
	answer int
	route  board.Path // the route behind its answer
	// best is a best route. Of several, it is the method's own if that is one,
	// and otherwise the last that the method dropped.
	best    board.Path
	table   solver.Table
	kept    []arrival // one for each room worked on, in the order of the steps
	fault   solver.Pos
	digits  int
	knights *comparison // nil unless the method dropped the best route
	conceal bool
}

func newForward(m Method, truth trace.Run) forward {
	t := forward{method: m, table: truth.Table}
	if m.rule == greedy {
		t.walk()
	} else {
		t.fill()
	}
	last := t.kept[len(t.kept)-1]
	t.answer = m.rule.answer(last)
	t.digits = max(truth.RoomDigits, t.longestBadge())
	switch m.rule {
	case greedy:
		t.findWrongTurn()
	case total:
		t.fault, t.best = t.deepestDip(), board.PathOf(truth.Route)
	case tables:
		t.fault, t.best = t.lastMixed(), board.PathOf(truth.Route)
		return t
	default:
		t.findLastLoss()
	}
	if last.need() == t.table.Health() {
		t.best = t.route
	}
	if t.answer > t.table.Health() {
		kept, deciding := t.route, t.fault.Row+t.fault.Col
		if m.rule != greedy {
			kept = t.finish(pathTo(t.fault, t.enters))
		} else {
			deciding++ // the room after the turn
		}
		knights := compare(t.table, kept, t.best, deciding)
		t.knights, t.digits = &knights, max(t.digits, knights.digits())
	}
	return t
}

func (t *forward) right() bool { return t.answer == t.table.Health() }

func (t forward) Answer() int      { return t.answer }
func (t forward) VerdictStep() int { return len(t.kept) + 1 }

func (t forward) Steps() int {
	if t.conceal {
		return len(t.kept)
	} else if t.knights != nil {
		return t.VerdictStep() + t.knights.lastStep()
	}
	return t.VerdictStep()
}

func (t forward) Concealed() board.Guide {
	t.conceal = true
	return t
}

// FaultStep is the step at which the method drops the last best route, passes
// the dip that it ignores, or mixes two routes.
func (t forward) FaultStep() int {
	if t.right() {
		return 0
	}
	return t.stepOf(t.fault)
}

// done reports whether the method has worked on the room at p by this step.
func (t *forward) done(p solver.Pos, step int) bool {
	if t.method.rule == greedy && !t.route.Has(p) {
		return false
	}
	return t.table.Dungeon().Contains(p) && t.stepOf(p) <= step
}

// roomOf is the room that this step works on, if it works on one.
func (t *forward) roomOf(step int) (solver.Pos, bool) {
	if step < 1 || step > len(t.kept) {
		return solver.Pos{}, false
	}
	if t.method.rule == greedy {
		return t.route[step-1], true
	}
	cols := t.table.Dungeon().Cols()
	return solver.Pos{Row: (step - 1) / cols, Col: (step - 1) % cols}, true
}

func (t *forward) stepOf(p solver.Pos) int {
	if t.method.rule == greedy {
		return p.Row + p.Col + 1
	}
	return p.Row*t.table.Dungeon().Cols() + p.Col + 1
}

func (t *forward) faultAt(p solver.Pos) bool { return !t.conceal && !t.right() && p == t.fault }

// at is the arrival kept in the room at p.
func (t *forward) at(p solver.Pos) arrival { return t.kept[t.stepOf(p)-1] }

// offered is the arrival that this move brings into the room at p.
func (t *forward) offered(p solver.Pos, m solver.Move) arrival {
	return t.at(before(p, m)).enter(t.table.Dungeon().Room(p))
}

// enters is the move by which the arrival kept at p came in. Where two
// tables mix the ways in, it is the move that gave the dip.
func (t *forward) enters(p solver.Pos) solver.Move {
	if p.Row == 0 || p.Col > 0 && t.offered(p, solver.Down) != t.at(p) && t.offered(p, solver.Right).low == t.at(p).low {
		return solver.Right
	}
	return solver.Down
}

func (t *forward) walk() {
	d := t.table.Dungeon()
	var a arrival
	for p := (solver.Pos{}); d.Contains(p); {
		a = a.enter(d.Room(p))
		t.route, t.kept = append(t.route, p), append(t.kept, a)
		down, right := p.Next(solver.Down), p.Next(solver.Right)
		if p = down; !d.Contains(down) || d.Contains(right) && d.Room(right) > d.Room(down) {
			p = right
		}
	}
}

func (t *forward) fill() {
	d, rule := t.table.Dungeon(), t.method.rule
	kept := make([]arrival, 0, d.Rows()*d.Cols())
	for i := range d.Rows() {
		var a arrival
		for j := range d.Cols() {
			room := d.Room(solver.Pos{Row: i, Col: j})
			a = a.enter(room)
			if i > 0 {
				if above := kept[len(kept)-d.Cols()].enter(room); j == 0 {
					a = above
				} else {
					a = rule.keep(a, above)
				}
			}
			kept = append(kept, a)
		}
	}
	t.kept = kept
	t.route = pathTo(d.Princess(), t.enters)
}

// ahead is the health with which the knight must leave the room at p.
func (t *forward) ahead(p solver.Pos) int {
	return t.table.Need(p.Next(t.table.Move(p)))
}

// atBest is the need of the best whole route that begins with this arrival at p.
func (t *forward) atBest(p solver.Pos, a arrival) int {
	return max(a.need(), t.ahead(p)-int(a.sum))
}

// wins reports whether some best route begins with this arrival at p.
func (t *forward) wins(p solver.Pos, a arrival) bool {
	return a.need() <= t.table.Health() && t.atBest(p, a) == t.table.Health()
}

// findWrongTurn finds the last room of the walk that is on a best route.
func (t *forward) findWrongTurn() {
	for i, p := range t.route {
		if !t.wins(p, t.kept[i]) {
			t.fault, t.best = t.route[i-1], t.finish(slices.Clone(t.route[:i]))
			return
		}
	}
}

// findLastLoss finds the last room that is offered a winning arrival. It cannot
// have kept it, or a later room would be offered one too. An earlier loss is
// not the fault: another best route was still alive.
func (t *forward) findLastLoss() {
	if t.right() {
		return
	}
	d := t.table.Dungeon()
	for i := d.Rows() - 1; i > 0; i-- {
		for j := d.Cols() - 1; j > 0; j-- {
			p := solver.Pos{Row: i, Col: j}
			for _, move := range moves {
				if t.wins(p, t.offered(p, move)) {
					t.fault, t.best = p, t.finish(append(pathTo(before(p, move), t.enters), p))
					return
				}
			}
		}
	}
}

// mixed reports whether the room at p has its sum from one way in and its dip from the other.
func (t *forward) mixed(p solver.Pos) bool {
	return p.Row > 0 && p.Col > 0 && t.at(p) != t.offered(p, solver.Down) && t.at(p) != t.offered(p, solver.Right)
}

// lastMixed is the last such room before the princess's that the answer was worked out from.
func (t *forward) lastMixed() solver.Pos {
	for _, p := range slices.Backward(t.route[:len(t.route)-1]) {
		if t.mixed(p) {
			return p
		}
	}
	return solver.Pos{}
}

// deepestDip is the first room in which the route's running sum is lowest.
func (t *forward) deepestDip() solver.Pos {
	var dip solver.Pos
	for _, p := range t.route {
		if t.at(p).sum < t.at(dip).sum {
			dip = p
		}
	}
	return dip
}

// finish carries a path on to the princess by the true table.
func (t *forward) finish(path board.Path) board.Path {
	for p := path[len(path)-1]; p != t.table.Dungeon().Princess(); {
		p = p.Next(t.table.Move(p))
		path = append(path, p)
	}
	return path
}

func (t *forward) longestBadge() int {
	var sum, low int32
	for _, a := range t.kept {
		sum, low = max(sum, a.sum, -a.sum), min(low, a.low)
	}
	if t.method.rule.showsSum() {
		return 1 + len(strconv.Itoa(int(sum))) // with its sign
	}
	return len(strconv.Itoa(arrival{low: low}.dip()))
}
