package wrong

import (
	"dungeongame/internal/board"
	"dungeongame/solver"
)

// A carriedMemo is a recursion that carries the route so far in its arguments,
// and keys its memo by room alone. Each entry is made for the first route to its room.
type carriedMemo struct {
	first   solver.Move // the move that it tries first
	returns carriedResult
	stores  memoScope
}

// A carriedResult is what a call returns. The smaller result is the better one.
type carriedResult byte

const (
	dipFromHere carriedResult = iota // minus the lowest sum in this room and the later ones
	extraHealth                      // how much must be added to the carried health, in this room and the later ones
	dipOfRoute                       // the dip of the whole route, which is carried too
)

// A memoScope is what the memo holds. The rest is worked out again in each call.
type memoScope byte

const (
	everyRoom   memoScope = iota // the whole result
	notPrincess                  // the same, but the base case comes before the memo
	laterRooms                   // the better of the two next calls, without the room itself
)

// carriedMemos is the usual ways of writing that recursion.
func carriedMemos() (versions []Version) {
	for _, first := range board.Moves {
		for _, stores := range [...]memoScope{everyRoom, notPrincess, laterRooms} {
			versions = append(versions, carriedMemo{first, dipFromHere, stores}, carriedMemo{first, extraHealth, stores})
		}
		// With the princess in the memo it would answer for one route along two walls, as much other code does.
		versions = append(versions, carriedMemo{first, dipOfRoute, notPrincess})
	}
	return versions
}

func (c carriedMemo) Answer(d solver.Dungeon) int {
	if c.first == solver.Right {
		d = board.Must(solver.Build(d.Cols(), d.Rows(), func(p solver.Pos) int { return d.Room(solver.Pos{Row: p.Col, Col: p.Row}) }))
	}
	_, result := c.run(d)
	return 1 + max(0, result(0))
}

// run gives, for each room in reading order, the route that its first call carries and what that call returns.
func (c carriedMemo) run(d solver.Dungeon) (before []Arrival, result func(i int) int) {
	// The first route to a room goes down the left wall, and then along the room's row.
	rooms, cols := d.RoomCount(), d.Cols()
	room := func(i int) int { return d.Room(board.RoomAt(d, i)) }
	before = make([]Arrival, rooms)
	for i := 1; i < rooms; i++ {
		from := i - 1
		if i%cols == 0 {
			from = i - cols
		}
		before[i] = before[from].Enter(room(from))
	}

	later := make([]int, rooms) // the better of the two calls that a room makes
	if c.returns == dipFromHere {
		later[rooms-1] = -NoWay
	}
	call := func(i int, route Arrival) int {
		if c.stores == everyRoom || c.stores == notPrincess && i < rooms-1 {
			route = before[i]
		}
		switch after := route.Enter(room(i)); {
		case c.returns == dipFromHere:
			return max(-after.Sum, later[i])
		case c.returns == extraHealth:
			return after.Dip() - route.Dip() + later[i]
		case i == rooms-1:
			return after.Dip()
		}
		return later[i]
	}
	for i := rooms - 2; i >= 0; i-- {
		route := before[i].Enter(room(i))
		later[i] = NoWay
		if i+cols < rooms {
			later[i] = call(i+cols, route)
		}
		if i%cols < cols-1 {
			later[i] = min(later[i], call(i+1, route))
		}
	}
	return before, func(i int) int { return call(i, before[i]) }
}
