package wrong

import (
	"strconv"

	"dungeongame/internal/board"
	"dungeongame/solver"
)

// A pass is what a forward method keeps. It works on every room, row by row, or
// for [Greedy] on the rooms of its route.
type pass struct {
	rule  rule
	table solver.Table // the true one
	kept  []arrival    // one for each room worked on, in that order
	route board.Path   // the route behind its answer
}

func newPass(r rule, table solver.Table) pass {
	t := pass{rule: r, table: table}
	if r == greedy {
		t.walk()
	} else {
		t.fill()
	}
	return t
}

// room is the room of the arrival with this index.
func (t *pass) room(index int) solver.Pos {
	if t.rule == greedy {
		return t.route[index]
	}
	return roomAt(t.table.Dungeon(), index)
}

// index undoes room.
func (t *pass) index(p solver.Pos) int {
	if t.rule == greedy {
		return p.Row + p.Col
	}
	return indexOf(t.table.Dungeon(), p)
}

// last is the arrival kept in the princess's room.
func (t *pass) last() arrival { return t.kept[len(t.kept)-1] }

// at is the arrival kept in the room at p.
func (t *pass) at(p solver.Pos) arrival { return t.kept[t.index(p)] }

// offered is the arrival that this move brings into the room at p.
func (t *pass) offered(p solver.Pos, m solver.Move) arrival {
	return t.at(before(p, m)).enter(t.table.Dungeon().Room(p))
}

// enters is the move by which the arrival kept at p came in. Where two
// tables mix the ways in, it is the move that gave the dip.
func (t *pass) enters(p solver.Pos) solver.Move {
	if p.Row == 0 || p.Col > 0 && t.offered(p, solver.Down) != t.at(p) && t.offered(p, solver.Right).low == t.at(p).low {
		return solver.Right
	}
	return solver.Down
}

// mixed reports whether two tables give the room at p its sum from one way in and its dip from the other.
func (t *pass) mixed(p solver.Pos) bool {
	return t.rule == tables && p.Row > 0 && p.Col > 0 && t.at(p) != t.offered(p, solver.Down) && t.at(p) != t.offered(p, solver.Right)
}

func (t *pass) walk() {
	d := t.table.Dungeon()
	var a arrival
	for p := (solver.Pos{}); d.Contains(p); {
		a = a.enter(d.Room(p))
		t.route, t.kept = append(t.route, p), append(t.kept, a)
		down, right := p.Next(solver.Down), p.Next(solver.Right)
		p = down
		if !d.Contains(down) || d.Contains(right) && d.Room(right) > d.Room(down) {
			p = right
		}
	}
}

func (t *pass) fill() {
	d := t.table.Dungeon()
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
					a = t.rule.keep(a, above)
				}
			}
			kept = append(kept, a)
		}
	}
	t.kept = kept
	t.route = pathTo(d.Princess(), t.enters)
}

func (t *pass) longestBadge() int {
	var sum, low int32
	for _, a := range t.kept {
		sum, low = max(sum, a.sum, -a.sum), min(low, a.low)
	}
	if t.rule.showsSum() {
		return 1 + len(strconv.Itoa(int(sum))) // with its sign
	}
	return len(strconv.Itoa(arrival{low: low}.dip()))
}
