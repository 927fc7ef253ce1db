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
	case lowest:
		return bestLowest(d).Need() > health
	default: // the first version breaks ties in the best way
		return m.Answer(d) != health
	}
}

// bounds hold each number of every arrival that some tie-break could keep in a room.
type bounds struct{ best, worst Arrival }

func (b bounds) enter(room int) bounds { return bounds{b.best.Enter(room), b.worst.Enter(room)} }

// bestLowest is no worse, in sum or in need, than any arrival that [Lowest] could keep in the last room.
func bestLowest(d solver.Dungeon) Arrival {
	row := make([]bounds, d.Cols())
	for i := range d.Rows() {
		var b bounds
		for j := range row {
			room := d.Room(solver.Pos{Row: i, Col: j})
			switch above, left := row[j].enter(room), b.enter(room); {
			case i == 0, j > 0 && left.worst.Low > above.best.Low:
				b = left
			case j == 0, above.worst.Low > left.best.Low:
				b = above
			default:
				b = bounds{bestOfEach(above.best, left.best), Arrival{min(above.worst.Sum, left.worst.Sum), min(above.worst.Low, left.worst.Low)}}
			}
			row[j] = b
		}
	}
	return row[len(row)-1].best
}
