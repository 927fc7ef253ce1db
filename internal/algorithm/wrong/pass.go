package wrong

import (
	"dungeongame/internal/board"
	"dungeongame/solver"
)

// A pass is what a forward method keeps. It works on every room, row by row, or
// for [Greedy] on the rooms of its route.
type pass struct {
	rule   rule
	table  solver.Table // the true one
	kept   []Arrival    // one for each room worked on, in that order
	route  board.Path   // the route behind its answer
	answer int
}

func newPass(m Method, table solver.Table) pass {
	t, d := pass{rule: m.rule, table: table}, table.Dungeon()
	t.answer = m.Versions[0].(watchable).run(d, func(p solver.Pos, a Arrival) {
		t.kept = append(t.kept, Arrival{a.Sum, -a.Dip()}) // so that two arrivals with no dip have the same Low
		if m.rule == greedy {
			t.route = append(t.route, p)
		}
	})
	if m.rule != greedy {
		t.route = board.PathTo(d.Princess(), t.enters)
	}
	return t
}

// choosesBySum reports whether the sum decides between two routes, rather than the dip.
func (r rule) choosesBySum() bool { return r == total || r == richest }

// keepsDip reports whether the method's answer is a dip plus 1.
func (r rule) keepsDip() bool { return r == greedy || r == richest || r == lowest || r == tables }

// room is the room of the arrival with this index.
func (t *pass) room(index int) solver.Pos {
	if t.rule == greedy {
		return t.route[index]
	}
	return board.RoomAt(t.table.Dungeon(), index)
}

// index undoes room.
func (t *pass) index(p solver.Pos) int {
	if t.rule == greedy {
		return p.Row + p.Col
	}
	return board.IndexOf(t.table.Dungeon(), p)
}

// last is the arrival kept in the princess's room.
func (t *pass) last() Arrival { return t.kept[len(t.kept)-1] }

// at is the arrival kept in the room at p.
func (t *pass) at(p solver.Pos) Arrival { return t.kept[t.index(p)] }

// offered is the arrival that this move brings into the room at p.
func (t *pass) offered(p solver.Pos, m solver.Move) Arrival {
	return t.at(board.Before(p, m)).Enter(t.table.Dungeon().Room(p))
}

// enters is the move by which the arrival kept at p came in. Where two
// tables mix the ways in, it is the move that gave the dip.
func (t *pass) enters(p solver.Pos) solver.Move {
	if p.Row == 0 || p.Col > 0 && t.offered(p, solver.Down) != t.at(p) && t.offered(p, solver.Right).Low == t.at(p).Low {
		return solver.Right
	}
	return solver.Down
}

// mixed reports whether two tables give the room at p its sum from one way in and its dip from the other.
func (t *pass) mixed(p solver.Pos) bool {
	return t.rule == tables && p.Row > 0 && p.Col > 0 && t.at(p) != t.offered(p, solver.Down) && t.at(p) != t.offered(p, solver.Right)
}
