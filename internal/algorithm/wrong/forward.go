package wrong

import (
	"cmp"
	"slices"

	"dungeongame/solver"
)

// An Arrival is all that matters about a route from the start up to and
// including some room. The zero Arrival is the knight before the first room.
type Arrival struct {
	Sum int // of its rooms
	Low int // its lowest running sum
}

// Enter is the arrival one room further on.
func (a Arrival) Enter(room int) Arrival { return Arrival{a.Sum + room, min(a.Low, a.Sum+room)} }

// Dip is how far the sum has fallen below 0.
func (a Arrival) Dip() int { return max(0, -a.Low) }

// Need is the least starting health that survives the route, if it ends here.
func (a Arrival) Need() int { return a.Dip() + 1 }

// A watcher is told what a forward method keeps in each room that it works on.
type watcher func(solver.Pos, Arrival)

// A watchable version goes forward, and can tell a watcher of each step.
type watchable interface {
	run(solver.Dungeon, watcher) int
}

// A Table is filled row by row from the first room.
type Table struct {
	Start Arrival
	// Enter gives a room's entry. Where a room has one way in, it is given that entry twice.
	Enter func(up, left Arrival, room int) Arrival
	// Result gives the answer from the last entry.
	Result func(Arrival) int
}

func (t Table) Answer(d solver.Dungeon) int { return t.run(d, nil) }

func (t Table) run(d solver.Dungeon, watch watcher) int {
	row := make([]Arrival, d.Cols())
	for i := range d.Rows() {
		for j := range row {
			p, up, left := solver.Pos{Row: i, Col: j}, row[j], row[max(0, j-1)]
			if i == 0 && j == 0 {
				left = t.Start
			}
			if i == 0 {
				up = left
			}
			row[j] = t.Enter(up, left, d.Room(p))
			if watch != nil {
				watch(p, row[j])
			}
		}
	}
	return t.Result(row[len(row)-1])
}

// A Rank scores an arrival. The higher score is kept.
type Rank func(Arrival) int

func bySum(a Arrival) int      { return a.Sum }
func byLeastSum(a Arrival) int { return -a.Sum }
func bySmallDip(a Arrival) int { return -a.Dip() }
func byLargeDip(a Arrival) int { return a.Dip() }
func byLow(a Arrival) int      { return a.Low } // differs from bySmallDip between routes that never dip

// When a forward method compares the two ways into a room.
const (
	BeforeRoom = true
	AfterRoom  = false
)

// KeepOne is the tables that keep one arrival in each room. Each list of ranks is one
// way to choose, and gives two tables: a full tie goes to the way from above, or to the other.
func KeepOne(before bool, choices ...[]Rank) (versions []Version) {
	for _, ranks := range choices {
		versions = append(versions, keeping(before, 1, ranks...), keeping(before, -1, ranks...))
	}
	return versions
}

func keeping(before bool, tie int, ranks ...Rank) Table {
	return Table{Arrival{Low: NoWay}, func(up, left Arrival, room int) Arrival {
		a, b := up.Enter(room), left.Enter(room)
		if !before {
			up, left = a, b
		}
		order := 0
		for i := 0; i < len(ranks) && order == 0; i++ {
			order = ranks[i](up) - ranks[i](left)
		}
		if cmp.Or(order, tie) > 0 {
			return a
		}
		return b
	}, Arrival.Need}
}

// sums is a table of one number for each room.
func sums(start int, enter func(up, left, room int) int, result func(Arrival) int) Table {
	return Table{Arrival{Sum: start}, func(up, left Arrival, room int) Arrival { return Arrival{Sum: enter(up.Sum, left.Sum, room)} }, result}
}

// endAlive is the starting health that leaves 1 at the end of a route.
func endAlive(a Arrival) int { return max(1, 1-a.Sum) }

// BestSum is the largest sum of any route.
func BestSum(d solver.Dungeon) int {
	return sums(0, func(up, left, room int) int { return max(up, left) + room }, bySum).Answer(d)
}

func leastSums(result func(Arrival) int) Table {
	return sums(0, func(up, left, room int) int { return min(up, left) + room }, result)
}

func fromTopLeft() Table {
	return sums(1, func(up, left, room int) int { return max(1, min(up, left)-room) }, bySum)
}

// mixing is the table that takes each number from the way in that has the better one.
func mixing(before bool) Table {
	best := func(a, b Arrival) Arrival { return Arrival{max(a.Sum, b.Sum), max(a.Low, b.Low)} }
	return Table{Result: Arrival.Need, Enter: func(up, left Arrival, room int) Arrival {
		if before {
			return best(up, left).Enter(room)
		}
		return best(up.Enter(room), left.Enter(room))
	}}
}

// prunedList keeps an arrival with a deeper dip only when its extra sum is at
// least its extra dip plus margin.
func prunedList(margin int) Func {
	return func(d solver.Dungeon) int {
		row := make([][]Arrival, d.Cols())
		row[0] = []Arrival{{}}
		for i := range d.Rows() {
			for j := range row {
				all := row[j]
				if j > 0 {
					all = append(all, row[j-1]...)
				}
				for k, a := range all {
					all[k] = a.Enter(d.Room(solver.Pos{Row: i, Col: j}))
				}
				slices.SortFunc(all, func(a, b Arrival) int { return cmp.Or(b.Low-a.Low, b.Sum-a.Sum) })
				kept := all[:1]
				for _, a := range all[1:] {
					if last := kept[len(kept)-1]; a.Low < last.Low && a.Sum-last.Sum >= last.Low-a.Low+margin {
						kept = append(kept, a)
					}
				}
				row[j] = kept
			}
		}
		return row[len(row)-1][0].Need()
	}
}

// A greedyWalk steps into the larger of the next two rooms, and makes this move on a tie.
type greedyWalk solver.Move

func (tie greedyWalk) Answer(d solver.Dungeon) int { return tie.run(d, func(solver.Pos, Arrival) {}) }

func (tie greedyWalk) run(d solver.Dungeon, watch watcher) int {
	var a Arrival
	for p := (solver.Pos{}); d.Contains(p); {
		a = a.Enter(d.Room(p))
		watch(p, a)
		taken, passed := p.Next(solver.Move(tie)), p.Next(other(solver.Move(tie)))
		p = taken
		if !d.Contains(taken) || d.Contains(passed) && d.Room(passed) > d.Room(taken) {
			p = passed
		}
	}
	return a.Need()
}

func other(m solver.Move) solver.Move {
	if m == solver.Down {
		return solver.Right
	}
	return solver.Down
}
