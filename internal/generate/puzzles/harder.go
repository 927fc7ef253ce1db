package puzzles

import (
	"slices"

	"dungeongame/internal/board"
	"dungeongame/solver"
)

// MaxSide is the most rows, and the most columns, of a puzzle that can be reviewed.
const MaxSide = 7

// maxRoutes is the number of routes in such a puzzle.
const maxRoutes = 924

// A Review is what an author is told about a puzzle.
type Review struct {
	Least      int    // the least starting health
	BestRoutes int    // how many routes need just that
	SolvedBy   []Idea // the ideas that can lead to one of them
}

// Reviewable reports whether d is small enough for [ReviewOf] and [Harder].
func Reviewable(d solver.Dungeon) bool { return max(d.Rows(), d.Cols()) <= MaxSide }

// ReviewOf tries each idea on a puzzle.
func ReviewOf(d solver.Dungeon) Review {
	table := solver.Solve(d)
	best := BestRoutes(table, maxRoutes)
	review := Review{Least: table.Health(), BestRoutes: len(best)}
	for _, idea := range Ideas {
		if idea.Gives(d, best...) {
			review.SolvedBy = append(review.SolvedBy, idea)
		}
	}
	return review
}

// Harder changes a few rooms, so that there is one best route and one more idea
// misses it. Where it cannot, it also adds a row or a column. It reports false if
// the puzzle can grow no more. The seed decides what is tried.
func Harder(d solver.Dungeon, seed uint32) (solver.Dungeon, bool) {
	const attempts = 4
	random, review := stream(seed), ReviewOf(d)
	mayStay := review.SolvedBy[min(1, len(review.SolvedBy)):]
	ideas := slices.DeleteFunc(slices.Clone(Ideas), func(i Idea) bool { return slices.Contains(mayStay, i) })
	rows, cols := d.Rows(), d.Cols()
	mustGrow := len(review.SolvedBy) == 0 && review.BestRoutes == 1
	for ; ; mustGrow = true {
		switch {
		case !mustGrow:
		case rows < cols:
			rows++
		case cols < MaxSide:
			cols++
		default:
			return d, false
		}
		for range attempts {
			if harder, done := improve(random.fill(d, rows, cols), ideas, &random); done {
				return restore(harder, d, ideas), true
			}
		}
	}
}

// restore puts back each of the author's rooms that the grade does not depend on.
func restore(harder, original solver.Dungeon, ideas []Idea) solver.Dungeon {
	for row, rooms := range original.Grid() {
		for col, room := range rooms {
			if back := board.WithRoom(harder, solver.Pos{Row: row, Col: col}, room); grade(back, ideas) > len(ideas) {
				harder = back
			}
		}
	}
	return harder
}

// Sketch is a few random rooms for an author to start from.
func Sketch(seed uint32) solver.Dungeon {
	random := stream(seed)
	return random.fill(solver.Dungeon{}, 3, 3)
}
