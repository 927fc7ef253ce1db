// Package trace works out what any step of the backward fill shows. A step is a
// number: nothing is recorded or replayed, so every step costs the same.
//
// Step 0 is the empty table. Steps 1 to m·n fill one room each, from the
// princess back. With the full table, m+n−1 more steps walk the route.
package trace

import (
	"strconv"

	"dungeongame/internal/board"
	"dungeongame/solver"
)

// Memory is how much of the table the solution keeps.
type Memory int

// The choices of memory.
const (
	FullTable Memory = iota
	OneRow
	OneColumn
)

// A Run is one solved dungeon, ready to show at any step.
type Run struct {
	Table  solver.Table
	Route  solver.Route
	Memory Memory
	// RoomDigits is the length of the longest room value, without its sign.
	RoomDigits int
	// WorstMonster is the damage of the strongest monster, or 0 if there is none.
	WorstMonster int
	// LargestNeed is the largest need of any room.
	LargestNeed int
	path        board.Path
	digits      int
}

// New solves d. The run keeps the full table until its Memory is changed.
func New(d solver.Dungeon) Run {
	r := Run{Table: solver.Solve(d)}
	r.Route = r.Table.Route()
	r.path = board.PathOf(r.Route)
	need, room := 0, 0
	for i := range d.Rows() {
		for j := range d.Cols() {
			p := solver.Pos{Row: i, Col: j}
			value := d.Room(p)
			need, room, r.WorstMonster = max(need, r.Table.Need(p)), max(room, value, -value), max(r.WorstMonster, -value)
		}
	}
	r.LargestNeed = need
	r.RoomDigits, r.digits = len(strconv.Itoa(room)), len(strconv.Itoa(max(need, room)))
	return r
}

// Dungeon is the dungeon being solved.
func (r Run) Dungeon() solver.Dungeon { return r.Table.Dungeon() }

// Fills is the step at which the table is full.
func (r Run) Fills() int { return r.Dungeon().RoomCount() }

// Steps is the last step. Without the full table there is no route to walk.
func (r Run) Steps() int {
	if r.Memory != FullTable {
		return r.Fills()
	}
	return r.Fills() + len(r.Route)
}

// Filling is the room that this step fills, if it fills one.
func (r Run) Filling(step int) (solver.Pos, bool) {
	if step < 1 || step > r.Fills() {
		return solver.Pos{}, false
	}
	left, length := r.Fills()-step, r.Slots()-1
	return r.join(left/length, left%length), true
}

// StepOf is the step that fills the room at p.
func (r Run) StepOf(p solver.Pos) int {
	line, slot := r.split(p)
	return r.Fills() - (line*(r.Slots()-1) + slot)
}

// Filled reports whether p is a room whose need is worked out by this step.
func (r Run) Filled(p solver.Pos, step int) bool {
	return r.Dungeon().Contains(p) && r.StepOf(p) <= step
}

// walked is the part of the route that the knight has crossed by this step.
func (r Run) walked(step int) solver.Route {
	return r.Route[:max(0, min(step, r.Steps())-r.Fills())]
}

// A Fill is the arithmetic of one room.
type Fill struct {
	Pos         solver.Pos
	Room        int
	Down, Right int         // the needs it reads
	Move        solver.Move // the one it chose
	Need        int
}

// Best is the smaller of the two needs read.
func (f Fill) Best() int { return min(f.Down, f.Right) }

// Clamped reports whether max(1, …) raised the need to 1.
func (f Fill) Clamped() bool { return f.Best()-f.Room < 1 }

// NewFill works out the need of the room at p from the needs of the two next places.
func NewFill(p solver.Pos, room int, need func(solver.Pos) int) Fill {
	f := Fill{Pos: p, Room: room, Down: need(p.Next(solver.Down)), Right: need(p.Next(solver.Right)), Move: solver.Down, Need: solver.Inf}
	if f.Right < f.Down {
		f.Move = solver.Right
	}
	if f.Best() != solver.Inf {
		f.Need = max(1, f.Best()-room)
	}
	return f
}

// SafeHealth is a health that survives the strongest monster in every room of a route.
func (r Run) SafeHealth() int { return 1 + r.WorstMonster*len(r.Route) }

// Fill is how the need of the room at p is worked out.
func (r Run) Fill(p solver.Pos) Fill { return NewFill(p, r.Dungeon().Room(p), r.read) }

// read is the need that the code finds at p. The full table has a 1 in both places
// past the princess. An array has only one of them: the other is its last slot, always ∞.
func (r Run) read(p solver.Pos) int {
	if _, slot := r.split(p); r.Memory != FullTable && slot == r.Slots()-1 {
		return solver.Inf
	}
	return r.Table.Need(p)
}

// Answer is the least starting health, if the table is full by this step.
func (r Run) Answer(step int) (health int, known bool) { return r.Table.Health(), step >= r.Fills() }

// Solved is how many rooms are filled by this step.
func (r Run) Solved(step int) int { return min(step, r.Fills()) }

// StepAfter is the first step by which this many rooms are filled.
func (r Run) StepAfter(rooms int) int { return min(rooms, r.Fills()) }
