package judge

import (
	"math/rand/v2"
	"slices"

	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/board"
	"dungeongame/solver"
)

// The problem's own limits. Apart from the learner's dungeon the search stays
// within them, so that an infinity which is large enough for the problem passes.
const (
	ProblemSide = 200
	problemRoom = 1000
)

// A batch is some similar dungeons, each made only when it is wanted. The first
// few are always tried, and the others while the solver has steps left to spend.
type batch struct {
	rooms   int // of its smallest dungeon
	count   int
	dungeon func(nth int) solver.Dungeon

	always int // how many are tried whatever they cost
	steps  int // what the batch adds to the search's budget
}

func (b batch) with(always, thousandSteps int) batch {
	b.always, b.steps = always, 1000*thousandSteps
	return b
}

// testCases is what a search tries, in order. Small dungeons come first, so that
// wrong code is refuted quickly and before it can be found slow.
func testCases() []batch {
	batches := []batch{
		every(1, 1, problemRoom).with(3, 20), every(1, 2, 4).with(2, 30), every(2, 1, 4).with(2, 30),
		traps().with(traps().count, 20),
		extremes(1, 2).with(0, 5), extremes(2, 1).with(0, 5),
		random(1, 2, problemRoom, 20).with(0, 10), random(2, 1, problemRoom, 20).with(0, 10),
		every(1, 3, 2).with(0, 50), every(3, 1, 2).with(0, 50), every(2, 2, 2).with(0, 250),
		random(2, 3, 2, 2000).with(0, 150), random(3, 2, 2, 2000).with(0, 150),
		tradeoffs().with(4, 50), probes().with(8, 300),
	}
	for rows := 1; rows <= 6; rows++ {
		for cols := 1; cols <= 6; cols++ {
			if rows*cols > 3 {
				batches = append(batches, random(rows, cols, 3, 50).with(0, 20),
					random(rows, cols, 30, 50).with(0, 10), random(rows, cols, problemRoom, 50).with(0, 10))
			}
		}
	}
	const side = ProblemSide
	return append(batches,
		// An infinity that is too small shows first in a corridor of the worst monsters.
		extremes(1, side).with(1, 50), extremes(side, 1).with(1, 50),
		// Growth that is too steep shows here. A memo that takes 0 or 1 for "not yet
		// known" is slow only where there are no monsters.
		random(20, 20, problemRoom, 5).with(1, 80), extremes(20, 20).with(2, 100),
		random(12, 12, 100, 20).with(0, 100), random(10, 50, problemRoom, 5).with(0, 50), random(50, 10, problemRoom, 5).with(0, 50),
		// Keys that are made of the row and the column collide first in the longest dungeons.
		alongWalls(2, side).with(2, 0), alongWalls(side, 2).with(2, 0),
		random(2, side, problemRoom, 6).with(0, 100), random(side, 2, problemRoom, 6).with(0, 100),
		random(side, side, problemRoom, 1).with(1, 1500), extremes(side, side).with(1, 3000),
		// A global table may still hold the entries of a larger dungeon.
		traps().with(4, 20), probes().with(2, 20),
	)
}

// every is each dungeon of one shape with rooms in ±most, those nearest 0 first.
func every(rows, cols, most int) batch {
	base, count := 2*most+1, 1
	for range rows * cols {
		count *= base
	}
	return batch{rooms: rows * cols, count: count, dungeon: func(nth int) solver.Dungeon {
		return build(rows, cols, func(solver.Pos) int {
			digit := nth % base
			nth /= base
			if digit%2 == 1 { // 0, −1, 1, −2, 2, …
				return -(digit + 1) / 2
			}
			return digit / 2
		})
	}}
}

func random(rows, cols, most, count int) batch {
	return batch{rooms: rows * cols, count: count, dungeon: func(nth int) solver.Dungeon {
		source := rand.NewPCG(uint64(rows<<20|cols<<10|most), uint64(nth))
		return build(rows, cols, func(solver.Pos) int { return within(source, most) })
	}}
}

func within(source *rand.PCG, most int) int { return int(source.Uint64()%uint64(2*most+1)) - most }

// traps is the smallest dungeons that defeat the known mistakes, each followed by its transpose.
func traps() batch {
	grids := [][][]int{
		{{-1, 1}},
		{{1, -1}},
		{{0, -1, 2}, {0, 0, 0}},
		{{0, -1, 2}, {0, 0, -1}},
		{{0, -1, 2}, {0, 0, -2}},
		{{0, -1, 1}, {0, -1, -1}},
		{{0, -1, 2, -1}, {0, 0, 0, -2}},
		{{0, -1, 2, 0}, {0, 0, 0, -1}},
		{{0, -2, 3, -1}, {0, 0, 0, -3}},
	}
	return batch{rooms: 2, count: 2 * len(grids), dungeon: func(nth int) solver.Dungeon {
		return fromGrid(grids[nth/2], nth%2 == 1)
	}}
}

// tradeoffs is two-row dungeons in which each later turn down has a deeper dip
// and a larger sum, and a turn in the middle is best. They defeat forward methods
// that keep a few routes in each room. Each is followed by its transpose.
func tradeoffs() batch {
	return batch{rooms: 12, count: 40, dungeon: func(nth int) solver.Dungeon {
		turns, gain := 2+nth/4*2, 1+nth/2%2*2
		top := []int{0}
		for k := 1; k <= turns; k++ {
			top = append(top, -k-(k-1)*gain, k+k*gain) // the sum falls to −k, then rises to k × gain
		}
		monster := turns / 2 * (1 + gain)
		return fromGrid([][]int{append(top, -2*turns*gain), append(make([]int, len(top)), -monster)}, nth%2 == 1)
	}}
}

// lopsided is two-row dungeons with a choice between two routes, one of which is a
// little better in dip or in sum and far worse in the other, or gains about what it
// loses. They tell a method that compares one number first from one that weighs both.
// Each is followed by its transpose. The last is a corridor with a huge dip and a sum of 0.
func lopsided() batch {
	const huge = 12 * problemRoom
	// The top route has this dip and this sum, and the bottom route has neither.
	// After they meet comes a monster of this strength.
	choices := [...]struct{ dip, sum, monster int }{
		{huge, 1, 0}, {huge, -1, 0}, {huge, 1, 1}, {1, huge, huge},
		{499, 500, problemRoom}, {500, 499, problemRoom},
	}
	rooms := func(total int) (all []int) {
		for total != 0 {
			room := max(-problemRoom, min(total, problemRoom))
			all, total = append(all, room), total-room
		}
		return all
	}
	return batch{rooms: 8, count: 2*len(choices) + 1, dungeon: func(nth int) solver.Dungeon {
		if nth == 2*len(choices) {
			return fromGrid([][]int{append(rooms(-huge), rooms(huge)...)}, false)
		}
		c := choices[nth/2]
		top, monster := slices.Concat([]int{0}, rooms(-c.dip), rooms(c.dip+c.sum), []int{-problemRoom}), rooms(-c.monster)
		if monster == nil {
			top = top[:len(top)-1]
		}
		return fromGrid([][]int{slices.Concat(top, monster), append(make([]int, len(top)), monster...)}, nth%2 == 1)
	}}
}

// twoScales is random dungeons in which each room is near 0 or near one of the
// problem's limits, so that routes often differ by very little or by very much.
func twoScales() batch {
	return batch{rooms: 12, count: 200, dungeon: func(nth int) solver.Dungeon {
		source := rand.NewPCG(1000, uint64(nth))
		return build(3+nth%2, 4+nth/2%2, func(solver.Pos) int { return within(source, 1)*(problemRoom-1) + within(source, 1) })
	}}
}

// oneRoute is a dungeon of the worst monsters, but for one route that passes through a given room.
// Any room of that route which gets another room's need spoils the answer.
func oneRoute(rows, cols int, through solver.Pos) solver.Dungeon {
	return build(rows, cols, func(p solver.Pos) int {
		if p.Row == 0 && p.Col <= through.Col || p.Col == through.Col && p.Row <= through.Row ||
			p.Row == through.Row && p.Col >= through.Col || p.Col == cols-1 && p.Row >= through.Row {
			return -1
		}
		return -problemRoom
	})
}

// alongWalls is the two dungeons of one shape whose only good route follows the walls.
func alongWalls(rows, cols int) batch {
	return batch{rooms: rows * cols, count: 2, dungeon: func(nth int) solver.Dungeon {
		return oneRoute(rows, cols, solver.Pos{Row: nth * (rows - 1)})
	}}
}

func fromGrid(grid [][]int, transposed bool) solver.Dungeon {
	if transposed {
		return build(len(grid[0]), len(grid), func(p solver.Pos) int { return grid[p.Col][p.Row] })
	}
	return build(len(grid), len(grid[0]), func(p solver.Pos) int { return grid[p.Row][p.Col] })
}

// probes is random dungeons on which forward methods often fail, and disagree with
// one another. Most have monsters first and potions after them, so that a deeper
// dip can lead to a larger sum. The last monster takes about all that can be
// gained, so that both matter. Small numbers make ties.
func probes() batch {
	return batch{rooms: 12, count: 240, dungeon: func(nth int) solver.Dungeon {
		source := rand.NewPCG(174, uint64(nth))
		rows, cols := 4+within(source, 1)+nth%2, 5+within(source, 1)-nth%2
		most := [...]int{2, 5, 20}[nth%3]
		d := build(rows, cols, func(p solver.Pos) int {
			switch room, moves := within(source, most), p.Row+p.Col; {
			case nth%5 == 4 || moves == 0 || moves >= rows+cols-3:
				return room
			case moves < 3:
				return room - most
			default:
				return 2*room + most
			}
		})
		monster := wrong.BestSum(d) + solver.Rolling(d) + within(source, most)
		return board.WithRoom(d, d.Princess(), d.Room(d.Princess())-monster)
	}}
}

// extremes is dungeons of one shape with every room at the problem's limit, or empty.
func extremes(rows, cols int) batch {
	return batch{rooms: rows * cols, count: 6, dungeon: func(nth int) solver.Dungeon {
		return build(rows, cols, func(p solver.Pos) int {
			firstHalf, even := p.Row+p.Col < (rows+cols)/2, (p.Row+p.Col)%2 == 0
			switch {
			case nth == 0, nth == 2 && !firstHalf, nth == 3 && firstHalf, nth == 4 && even:
				return -problemRoom
			case nth == 5:
				return 0
			}
			return problemRoom
		})
	}}
}

// build is for sizes and rooms that are known to be within the solver's limits.
func build(rows, cols int, room func(solver.Pos) int) solver.Dungeon {
	return board.Must(solver.Build(rows, cols, room))
}
