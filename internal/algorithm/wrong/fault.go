package wrong

import (
	"slices"

	"dungeongame/internal/board"
	"dungeongame/solver"
)

// wins reports whether some best route begins with this arrival at p.
func (t *pass) wins(p solver.Pos, a Arrival) bool {
	ahead := t.table.Need(p.Next(t.table.Move(p))) // the health with which he must leave the room
	return max(a.Need(), ahead-a.Sum) == t.table.Health()
}

// wrongTurn is the last room of a wrong walk that is on a best route, and that route.
func (t *pass) wrongTurn() (solver.Pos, board.Path) {
	good := 1
	for t.wins(t.route[good], t.kept[good]) {
		good++
	}
	return t.route[good-1], t.finish(slices.Clone(t.route[:good]))
}

// lastLoss is the last room of a wrong table that is offered a winning arrival, and
// that arrival's route. The room cannot have kept it, or a later room would be offered
// one too. An earlier loss is not the fault: the table still held another best route.
func (t *pass) lastLoss() (solver.Pos, board.Path) {
	for i := len(t.kept) - 1; ; i-- {
		p := t.room(i)
		for _, move := range board.Moves {
			if p.Row > 0 && p.Col > 0 && t.wins(p, t.offered(p, move)) {
				return p, t.finish(append(board.PathTo(board.Before(p, move), t.enters), p))
			}
		}
	}
}

// lastMixed is the last such room before the princess's that the answer was worked out from.
func (t *pass) lastMixed() solver.Pos {
	for _, p := range slices.Backward(t.route[:len(t.route)-1]) {
		if t.mixed(p) {
			return p
		}
	}
	return solver.Pos{}
}

// deepestDip is the first room in which the route's running sum is lowest.
func (t *pass) deepestDip() solver.Pos {
	sums := t.route.Sums(t.table.Dungeon())
	return t.route[slices.Index(sums, slices.Min(sums))]
}

// finish carries a path on to the princess by the true table.
func (t *pass) finish(path board.Path) board.Path {
	for p := path[len(path)-1]; p != t.table.Dungeon().Princess(); {
		p = p.Next(t.table.Move(p))
		path = append(path, p)
	}
	return path
}
