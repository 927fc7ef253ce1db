package wrong

import "dungeongame/solver"

// Fails reports whether the method is wrong on d however its ties are broken,
// so that a learner's own version of it is wrong there too. For [Lowest] it may
// miss such a dungeon, but it never reports one falsely.
func (m Method) Fails(d solver.Dungeon) bool {
	if !m.rule.canFail(d.Rows(), d.Cols()) {
		return false
	}
	switch health := solver.Rolling(d); m.rule {
	case greedy:
		return bestGreedyNeed(d) > health
	case tables:
		return tables.bestArrival(d).need() < health
	case carry:
		_, stored := fillMemo(d)
		return max(1, 1-int(stored[0])) != health
	case total:
		return total.answer(total.bestArrival(d)) < health
	default:
		return m.rule.bestArrival(d).need() > health
	}
}

// bestGreedyNeed is the least need of any greedy walk: the true recurrence, with
// a choice of move only where the two next rooms are equal.
func bestGreedyNeed(d solver.Dungeon) int {
	need := make([]int, d.Cols())
	last := d.Princess()
	for i := last.Row; i >= 0; i-- {
		for j := last.Col; j >= 0; j-- {
			p := solver.Pos{Row: i, Col: j}
			down, right := d.Room(p.Next(solver.Down)), d.Room(p.Next(solver.Right))
			var next int
			switch {
			case p == last:
				next = 1
			case j == last.Col, i < last.Row && down > right:
				next = need[j]
			case i == last.Row, right > down:
				next = need[j+1]
			default:
				next = min(need[j], need[j+1])
			}
			need[j] = max(1, next-d.Room(p))
		}
	}
	return need[0]
}

// bounds hold each number of every arrival that some tie-break could keep in a room.
type bounds struct{ best, worst arrival }

func (b bounds) enter(room int) bounds { return bounds{b.best.enter(room), b.worst.enter(room)} }

// bestArrival is no worse, in sum or in need, than any arrival that the
// table could keep in the last room. For two tables it is exactly what they keep.
func (r rule) bestArrival(d solver.Dungeon) arrival {
	row := make([]bounds, d.Cols())
	for i := range d.Rows() {
		var b bounds
		for j := range row {
			room := d.Room(solver.Pos{Row: i, Col: j})
			switch above, left := row[j].enter(room), b.enter(room); {
			case i == 0:
				b = left
			case j == 0, r != tables && r.rank(above.worst) > r.rank(left.best):
				b = above
			case r != tables && r.rank(left.worst) > r.rank(above.best):
				b = left
			default:
				b.best = arrival{max(above.best.sum, left.best.sum), max(above.best.low, left.best.low)}
				b.worst = arrival{min(above.worst.sum, left.worst.sum), min(above.worst.low, left.worst.low)}
			}
			row[j] = b
		}
	}
	return row[len(row)-1].best
}
