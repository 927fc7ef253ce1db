// Package game is the rules and the words of one puzzle: the player draws a route,
// notes needs with a pencil, and asks for hints.
package game

import (
	"slices"

	"dungeongame/internal/board"
	"dungeongame/internal/generate/puzzles"
	"dungeongame/solver"
)

// A Round is the play of one puzzle, over any number of tries.
type Round struct {
	Progress
	table   solver.Table
	route   board.Path     // never empty
	sums    []int          // after each room of the route, once it has reached the princess
	ideas   []puzzles.Idea // those that lead to that route, if it is not a best one
	refused bool           // the latest move was not possible
	hint    *hint          // the latest action, if that was a hint
}

// New begins with the route in the first room.
func New(table solver.Table, progress Progress) *Round {
	r := &Round{Progress: progress, table: table}
	r.Restart()
	return r
}

// Dungeon is the puzzle's rooms.
func (r *Round) Dungeon() solver.Dungeon { return r.table.Dungeon() }

// Head is the last room of the route so far.
func (r *Round) Head() solver.Pos { return r.route[len(r.route)-1] }

// Moves is the length of the route so far.
func (r *Round) Moves() int { return len(r.route) - 1 }

// Unfinished spells the route so far, as in "RRD". It is "" once that has reached the princess.
func (r *Round) Unfinished() string {
	if r.Finished() {
		return ""
	}
	return r.route.Letters()
}

// Finished reports whether the route has reached the princess.
func (r *Round) Finished() bool { return r.sums != nil }

// Need is the starting health that the finished route needs.
func (r *Round) Need() int { return max(1, 1-slices.Min(r.sums)) }

// Best reports whether the route is finished and no other needs less.
func (r *Round) Best() bool { return r.Finished() && r.Need() == r.table.Health() }

// Restart takes back the whole route. The notes stay.
func (r *Round) Restart() { r.setRoute(board.Path{{}}) }

// Back takes back one move.
func (r *Round) Back() { r.setRoute(r.route[:max(1, r.Moves())]) }

func (r *Round) setRoute(route board.Path) {
	// Clipped, so that the next move cannot change a scene already handed out.
	r.route, r.sums, r.refused, r.hint = slices.Clip(route), nil, false, nil
}

// Move goes one room on. After a finished route it begins a new one.
func (r *Round) Move(move solver.Move) {
	if r.Finished() {
		r.Restart()
	}
	r.Reach(r.Head().Next(move))
}

// Reach makes the route end in the room at p: by going back to it, or by going to it in a
// straight line from the last room of the route that comes before it. It reports whether it could.
func (r *Round) Reach(p solver.Pos) bool {
	d := r.Dungeon()
	kept := min(len(r.route), max(1, p.Row+p.Col))
	from, move := r.route[kept-1], solver.Right
	if p.Col == from.Col {
		move = solver.Down
	}
	if r.Finished() && p == d.Princess() {
		return false
	}
	if !d.Contains(p) || p.Row != from.Row && p.Col != from.Col {
		r.refused = true
		return false
	}
	r.setRoute(r.route[:kept])
	for r.Head() != p {
		r.route = append(r.route, r.Head().Next(move))
	}
	if p == d.Princess() {
		r.finish()
	}
	return true
}

func (r *Round) finish() {
	r.sums = r.route.Sums(r.Dungeon())
	if !r.Best() {
		r.ideas = ideasBehind(r.Dungeon(), r.route)
	}
	if !r.Solved {
		r.Tries++
		r.Solved = r.Best()
	}
}

// deciding is the first step at which the knight is down to 1, or −1 if the route never costs him health.
func (r *Round) deciding() int {
	return slices.Index(r.sums, min(-1, 1-r.Need()))
}
