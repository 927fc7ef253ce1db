package judge

import (
	"cmp"
	"math"
	"slices"

	"dungeongame/solver"
)

// A method is one version of a mistake: what it answers on any dungeon.
type method func(d solver.Dungeon) int

// A pair is what a forward method keeps of a route from the first room.
type pair struct {
	sum int // of its rooms
	low int // its lowest running sum
}

func (a pair) enter(room int) pair { return pair{a.sum + room, min(a.low, a.sum+room)} }
func (a pair) dip() int            { return max(0, -a.low) }
func (a pair) answer() int         { return 1 + a.dip() }

// forward fills a table from the first room and returns its last entry. Along the
// top and left walls, where a room has one way in, enter is given that entry twice.
func forward(d solver.Dungeon, start pair, enter func(up, left pair, room int) pair) pair {
	row := make([]pair, d.Cols())
	for i := range d.Rows() {
		for j := range row {
			up, left := row[j], row[max(0, j-1)]
			if i == 0 && j == 0 {
				left = start
			}
			if i == 0 {
				up = left
			}
			row[j] = enter(up, left, d.Room(solver.Pos{Row: i, Col: j}))
		}
	}
	return row[len(row)-1]
}

// A rank scores a pair. The higher score is kept.
type rank func(pair) int

func bySum(a pair) int      { return a.sum }
func byLeastSum(a pair) int { return -a.sum }
func bySmallDip(a pair) int { return -a.dip() }
func byLargeDip(a pair) int { return a.dip() }
func byLow(a pair) int      { return a.low } // differs from bySmallDip between routes that never dip

// When a forward method compares the two ways into a room.
const (
	beforeRoom = true
	afterRoom  = false
)

// keepOne is the methods that keep one pair in each room. Each list of ranks is
// one way to choose, and gives two methods: a full tie goes to either neighbour.
func keepOne(before bool, choices ...[]rank) (methods []method) {
	for _, ranks := range choices {
		for _, tie := range [...]int{1, -1} {
			methods = append(methods, func(d solver.Dungeon) int {
				return forward(d, pair{low: noWay}, func(up, left pair, room int) pair {
					a, b := up.enter(room), left.enter(room)
					if !before {
						up, left = a, b
					}
					order := 0
					for _, rank := range ranks {
						order = cmp.Or(order, rank(up)-rank(left))
					}
					if cmp.Or(order, tie) > 0 {
						return a
					}
					return b
				}).answer()
			})
		}
	}
	return methods
}

// noWay is larger than any sum or need, and is safe to add to.
const noWay = 1 << 40

func bestSum(d solver.Dungeon) int {
	return forward(d, pair{}, func(up, left pair, room int) pair { return pair{sum: max(up.sum, left.sum) + room} }).sum
}

func bestTotal(d solver.Dungeon) int { return max(1, 1-bestSum(d)) }

func leastTotal(d solver.Dungeon) int {
	return max(1, 1-forward(d, pair{}, func(up, left pair, room int) pair { return pair{sum: min(up.sum, left.sum) + room} }).sum)
}

func twoTables(d solver.Dungeon) int {
	return forward(d, pair{}, func(up, left pair, room int) pair {
		a, b := up.enter(room), left.enter(room)
		return pair{max(a.sum, b.sum), max(a.low, b.low)}
	}).answer()
}

func widestPath(d solver.Dungeon) int {
	return forward(d, pair{}, func(up, left pair, room int) pair {
		return pair{max(up.sum, left.sum), max(up.low, left.low)}.enter(room)
	}).answer()
}

func fromTopLeft(d solver.Dungeon) int {
	return forward(d, pair{sum: 1}, func(up, left pair, room int) pair { return pair{sum: max(1, min(up.sum, left.sum)-room)} }).sum
}

func withoutPotions(d solver.Dungeon) int {
	return forward(d, pair{sum: 1}, func(up, left pair, room int) pair { return pair{sum: min(up.sum, left.sum) + max(0, -room)} }).sum
}

// prunedList keeps a pair with a deeper dip only when its extra sum is at least
// its extra dip plus margin.
func prunedList(margin int) method {
	return func(d solver.Dungeon) int {
		row := make([][]pair, d.Cols())
		row[0] = []pair{{}}
		for i := range d.Rows() {
			for j := range row {
				all := row[j]
				if j > 0 {
					all = append(all, row[j-1]...)
				}
				for k, a := range all {
					all[k] = a.enter(d.Room(solver.Pos{Row: i, Col: j}))
				}
				slices.SortFunc(all, func(a, b pair) int { return cmp.Or(b.low-a.low, b.sum-a.sum) })
				kept := all[:1]
				for _, a := range all[1:] {
					if last := kept[len(kept)-1]; a.low < last.low && a.sum-last.sum >= last.low-a.low+margin {
						kept = append(kept, a)
					}
				}
				row[j] = kept
			}
		}
		return row[len(row)-1][0].answer()
	}
}

// greedy steps into the larger of the next two rooms, and makes this move on a tie.
func greedy(tie solver.Move) method {
	return func(d solver.Dungeon) int {
		var p solver.Pos
		route := pair{}.enter(d.Room(p))
		for p != d.Princess() {
			down, right := p.Next(solver.Down), p.Next(solver.Right)
			switch {
			case !d.Contains(right), d.Contains(down) && d.Room(down) > d.Room(right):
				p = down
			case !d.Contains(down), d.Room(right) > d.Room(down):
				p = right
			default:
				p = p.Next(tie)
			}
			route = route.enter(d.Room(p))
		}
		return route.answer()
	}
}

// A backward is the right method, with the parts that people get wrong made variable.
type backward struct {
	wall, exit     int
	floor, ceiling int // of every entry
}

func rightTable() backward { return backward{wall: noWay, exit: 1, floor: 1, ceiling: noWay} }

func (b backward) answer(d solver.Dungeon) int {
	return b.fill(d, b.exit, func(down, right, room int) int { return min(b.ceiling, max(b.floor, min(down, right)-room)) })
}

// fill returns the first room's entry. The princess reads b.exit on one side and otherExit on the other.
func (b backward) fill(d solver.Dungeon, otherExit int, entry func(down, right, room int) int) int {
	row := slices.Repeat([]int{b.wall}, d.Cols()+1)
	row[d.Cols()-1], row[d.Cols()] = b.exit, otherExit
	for i := d.Rows() - 1; i >= 0; i-- {
		for j := d.Cols() - 1; j >= 0; j-- {
			row[j] = entry(row[j], row[j+1], d.Room(solver.Pos{Row: i, Col: j}))
		}
		row[d.Cols()] = b.wall
	}
	return row[0]
}

// wrapping subtracts the room from each neighbour in 32 bits, with the largest
// int beyond the walls. It also reports whether that overflowed.
func wrapping(d solver.Dungeon, otherExit int) (answer int, overflowed bool) {
	answer = backward{wall: math.MaxInt32, exit: 1}.fill(d, otherExit, func(down, right, room int) int {
		overflowed = overflowed || max(down, right)-room > math.MaxInt32
		return max(1, int(min(int32(down-room), int32(right-room))))
	})
	return answer, overflowed
}
