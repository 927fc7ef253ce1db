package search

import (
	"math"
	"slices"
	"strconv"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/solver"
)

const (
	// unreached is the sum of a room that no living knight walks into.
	unreached = math.MinInt32
	// tileSide is the side of the squares in which a check is worked out again for drawing.
	tileSide = 16
)

// A check is the forward pass for one starting health. For each room it finds
// the largest sum of room values with which the knight can leave it. His health
// is the start plus that sum; the sum fits an int32, and the health may not.
//
// Keeping every sum of every guess would take 124 MB at 1000×1000. A check keeps
// only the last row and column of each tile, from which any tile can be filled again.
type check struct {
	dungeon solver.Dungeon
	start   int
	rows    [][]int32  // rows tileSide−1, 2·tileSide−1, …
	cols    [][]int32  // the same columns
	route   board.Path // his best way to the princess, or to the furthest room he enters
}

// fillRow turns the sums of the row above into those of this row. left is the sum before its first room.
func fillRow(sums, rooms []int32, left int32, start int) {
	dead := int32(max(-start, unreached))
	for j, room := range rooms {
		left = max(left, sums[j])
		if left > dead {
			left += room
		} else {
			left = unreached
		}
		sums[j] = left
	}
}

func readRow(d solver.Dungeon, from solver.Pos, rooms []int32) {
	for j := range rooms {
		rooms[j] = int32(d.Room(solver.Pos{Row: from.Row, Col: from.Col + j}))
	}
}

// runChecks runs the check of each guess. digits is the length of the longest health in any of them.
func runChecks(table trace.Run, guesses []Guess) (checks []check, digits int) {
	d := table.Dungeon()
	checks = make([]check, len(guesses))
	sums, ends := make([][]int32, len(guesses)), make([]solver.Pos, len(guesses))
	largest := 0
	for k, g := range guesses {
		largest = max(largest, g.Mid)
		checks[k] = check{dungeon: d, start: g.Mid, cols: make([][]int32, d.Cols()/tileSide)}
		for j := range checks[k].cols {
			checks[k].cols[j] = make([]int32, d.Rows())
		}
		sums[k] = slices.Repeat([]int32{unreached}, d.Cols())
		sums[k][0] = 0
	}
	rooms, most := make([]int32, d.Cols()), int64(0)
	for i := range d.Rows() {
		readRow(d, solver.Pos{Row: i}, rooms)
		for k := range checks {
			c, row := &checks[k], sums[k]
			fillRow(row, rooms, unreached, c.start)
			for j, col := range c.cols {
				col[i] = row[(j+1)*tileSide-1]
			}
			if (i+1)%tileSide == 0 {
				c.rows = append(c.rows, slices.Clone(row))
			}
			for j := len(row) - 1; j >= 0 && i+j >= ends[k].Row+ends[k].Col; j-- {
				if row[j] != unreached {
					ends[k] = solver.Pos{Row: i, Col: j}
					break
				}
			}
			if c.start == largest { // a larger start leaves more health in every room
				most = max(most, int64(largest)+int64(slices.Max(row)))
			}
		}
	}
	for k := range checks {
		checks[k].route = board.PathTo(ends[k], checks[k].pass().enters)
	}
	return checks, max(table.RoomDigits+1, len(strconv.FormatInt(most, 10)))
}

// A pass gives the healths of a check. It fills each tile when it is first asked about it.
type pass struct {
	*check
	tiles map[solver.Pos]*[tileSide][tileSide]int32 // by their first room
}

func (c *check) pass() pass { return pass{c, map[solver.Pos]*[tileSide][tileSide]int32{}} }

func (r pass) sum(p solver.Pos) int32 {
	if !r.dungeon.Contains(p) {
		return unreached
	}
	first := solver.Pos{Row: p.Row - p.Row%tileSide, Col: p.Col - p.Col%tileSide}
	if r.tiles[first] == nil {
		r.tiles[first] = r.fillTile(first)
	}
	return r.tiles[first][p.Row-first.Row][p.Col-first.Col]
}

func (c *check) fillTile(first solver.Pos) *[tileSide][tileSide]int32 {
	var tile [tileSide][tileSide]int32
	var sums, rooms [tileSide]int32
	for j := range sums {
		sums[j] = unreached
	}
	if first.Row > 0 {
		copy(sums[:], c.rows[first.Row/tileSide-1][first.Col:])
	} else if first.Col == 0 {
		sums[0] = 0
	}
	for i := range min(tileSide, c.dungeon.Rows()-first.Row) {
		left := int32(unreached)
		if first.Col > 0 {
			left = c.cols[first.Col/tileSide-1][first.Row+i]
		}
		readRow(c.dungeon, solver.Pos{Row: first.Row + i, Col: first.Col}, rooms[:])
		fillRow(sums[:], rooms[:], left, c.start)
		tile[i] = sums
	}
	return &tile
}

// health is the most health with which the knight leaves the room at p: 0 or
// less if he dies there. entered is false if he never gets there.
func (r pass) health(p solver.Pos) (health int64, entered bool) {
	sum := r.sum(p)
	return int64(r.start) + int64(sum), sum != unreached
}

// enters is the move by which he comes into p with the most health.
func (r pass) enters(p solver.Pos) solver.Move {
	if r.sum(board.Before(p, solver.Right)) > r.sum(board.Before(p, solver.Down)) {
		return solver.Right
	}
	return solver.Down
}
