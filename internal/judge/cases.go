package judge

import (
	"math/rand/v2"

	"dungeongame/solver"
)

// The problem's own limits. Apart from the learner's dungeon the search stays
// within them, so that a wall which is large enough for the problem passes.
const (
	ProblemSide = 200
	problemRoom = 1000
)

// A batch is some dungeons of one shape, each made only when it is wanted.
type batch struct {
	rooms, count int
	dungeon      func(nth int) solver.Dungeon // nil for the learner's own
}

// testCases is what a search tries, in order: every small dungeon, the learner's
// own, seeded random ones, and the problem's extremes.
func testCases(own solver.Dungeon) []batch {
	batches := []batch{
		every(1, 1, problemRoom), every(1, 2, 10), every(2, 1, 10), every(1, 3, 3), every(3, 1, 3),
		every(2, 2, 3), every(1, 4, 2), every(4, 1, 2), every(2, 3, 2), every(3, 2, 2),
		{rooms: size(own), count: 1},
	}
	for rows := 1; rows <= 6; rows++ {
		for cols := 1; cols <= 6; cols++ {
			if rows*cols > 1 {
				batches = append(batches, random(rows, cols, problemRoom, 50))
			}
			if rows*cols > 6 {
				batches = append(batches, random(rows, cols, 3, 50), random(rows, cols, 30, 50))
			}
		}
	}
	batches = append(batches, random(12, 12, 100, 20), random(20, 50, problemRoom, 5), random(50, 20, problemRoom, 5))
	// A wall that is too low shows first in a corridor of the worst monsters.
	for length := 2; length <= ProblemSide; length++ {
		batches = append(batches, extremes(1, length, 2), extremes(length, 1, 2))
	}
	return append(batches, extremes(ProblemSide, ProblemSide, len(patterns)), random(ProblemSide, ProblemSide, problemRoom, 2))
}

// every is each dungeon of one shape with rooms in ±most, those nearest 0 first.
func every(rows, cols, most int) batch {
	base, count := 2*most+1, 1
	for range rows * cols {
		count *= base
	}
	return batch{rows * cols, count, func(nth int) solver.Dungeon {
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
	return batch{rows * cols, count, func(nth int) solver.Dungeon {
		source := rand.NewPCG(uint64(rows<<20|cols<<10|most), uint64(nth))
		return build(rows, cols, func(solver.Pos) int { return int(source.Uint64()%uint64(2*most+1)) - most })
	}}
}

// patterns say which rooms of an extreme dungeon are monsters; the rest are potions.
var patterns = []func(p solver.Pos) bool{
	func(solver.Pos) bool { return true },
	func(solver.Pos) bool { return false },
	func(p solver.Pos) bool { return p.Row+p.Col < ProblemSide },
	func(p solver.Pos) bool { return p.Row+p.Col >= ProblemSide-1 },
	func(p solver.Pos) bool { return (p.Row+p.Col)%2 == 0 },
}

// extremes is the first few patterns, with every room at the problem's limit.
func extremes(rows, cols, count int) batch {
	return batch{rows * cols, count, func(nth int) solver.Dungeon {
		monster := patterns[nth]
		return build(rows, cols, func(p solver.Pos) int {
			if monster(p) {
				return -problemRoom
			}
			return problemRoom
		})
	}}
}

// An edit cuts lines from one of the four sides, or moves one room towards 0.
// Each comes in strengths that halve, so that repeating them is a binary search.
const (
	cutStrengths  = 10 // 2¹⁰ > solver.MaxSide
	cuts          = 4 * cutStrengths
	roomStrengths = 20 // 2²⁰ > solver.MaxRoom
	readableRooms = 400
)

// edits is how many ways [simpler] has to change d. Rooms are changed only
// where a learner could read them all, and a dungeon past the problem's size is
// left alone, because copying it takes longer than a frame.
func edits(d solver.Dungeon) int {
	switch {
	case size(d) > ProblemSide*ProblemSide:
		return 0
	case size(d) > readableRooms:
		return cuts
	}
	return cuts + size(d)*roomStrengths
}

// simpler is d after one edit, unless that edit would change nothing.
func simpler(d solver.Dungeon, edit int) (solver.Dungeon, bool) {
	if edit >= cuts {
		room, strength := (edit-cuts)/roomStrengths, (edit-cuts)%roomStrengths
		at := solver.Pos{Row: room / d.Cols(), Col: room % d.Cols()}
		by := d.Room(at) / (1 << strength)
		if by == 0 {
			return d, false
		}
		return build(d.Rows(), d.Cols(), func(p solver.Pos) int {
			if p == at {
				return d.Room(p) - by
			}
			return d.Room(p)
		}), true
	}
	var top, left, bottom, right int
	switch halvings := edit/4 + 1; edit % 4 {
	case 0:
		top = d.Rows() >> halvings
	case 1:
		left = d.Cols() >> halvings
	case 2:
		bottom = d.Rows() >> halvings
	case 3:
		right = d.Cols() >> halvings
	}
	if top+left+bottom+right == 0 {
		return d, false
	}
	return build(d.Rows()-top-bottom, d.Cols()-left-right, func(p solver.Pos) int {
		return d.Room(solver.Pos{Row: p.Row + top, Col: p.Col + left})
	}), true
}

// build is for sizes and rooms that are known to be within the solver's limits.
func build(rows, cols int, room func(solver.Pos) int) solver.Dungeon {
	d, err := solver.Build(rows, cols, room)
	if err != nil {
		panic(err)
	}
	return d
}

func size(d solver.Dungeon) int { return d.Rows() * d.Cols() }
