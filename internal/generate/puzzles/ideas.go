package puzzles

import (
	"slices"

	"dungeongame/internal/board"
	"dungeongame/solver"
)

// An Idea is a simple way to choose a route. None of them always finds a best one.
type Idea int

// The ideas, in the order in which most people think of them.
const (
	BetterNeighbour Idea = iota // step into the better of the two next rooms
	LargestTotal                // take a route whose rooms add up to the most
	WeakestMonster              // take a route whose worst room is the least bad
	SmallestDip                 // keep, for each room, the way in that has lost the least so far
)

// Ideas lists them all.
var Ideas = []Idea{BetterNeighbour, LargestTotal, WeakestMonster, SmallestDip}

func (i Idea) String() string {
	return [...]string{"Better neighbour", "Largest total", "Weakest monsters", "Smallest dip so far"}[i]
}

// A tally sums up the rooms that the knight has crossed.
type tally struct {
	total int
	dip   int // the lowest that total has been; at most 0
	worst int // the lowest room; at most 0
}

func (t tally) enter(room int) tally {
	return tally{t.total + room, min(t.dip, t.total+room), min(t.worst, room)}
}

// prefers reports whether the idea finds a strictly better than b.
func (i Idea) prefers(a, b tally) bool {
	switch {
	case i == WeakestMonster:
		return a.worst > b.worst
	case i == SmallestDip && a.dip != b.dip:
		return a.dip > b.dip
	}
	return a.total > b.total
}

// kept is, for each room row by row, the tally of the way in that the idea keeps.
func (i Idea) kept(d solver.Dungeon) []tally {
	cols := d.Cols()
	kept := make([]tally, d.Rows()*cols)
	for at := range kept {
		p := board.RoomAt(d, at)
		var above, left tally
		if p.Row > 0 {
			above = kept[at-cols]
		}
		if p.Col > 0 {
			left = kept[at-1]
		}
		above, left = above.enter(d.Room(p)), left.enter(d.Room(p))
		kept[at] = above
		if p.Row == 0 || p.Col > 0 && i.prefers(left, above) {
			kept[at] = left
		}
	}
	return kept
}

// Gives reports whether the idea leads to one of these whole routes, if its ties are broken that way.
func (i Idea) Gives(d solver.Dungeon, routes ...board.Path) bool {
	if i == BetterNeighbour {
		return slices.ContainsFunc(routes, func(route board.Path) bool { return takesBetterNeighbours(d, route) })
	}
	kept := i.kept(d)
	return slices.ContainsFunc(routes, func(route board.Path) bool {
		var own tally
		for _, p := range route {
			own = own.enter(d.Room(p))
			compared := i == SmallestDip || p == d.Princess() // the other ideas judge only whole routes
			if compared && i.prefers(kept[board.IndexOf(d, p)], own) {
				return false
			}
		}
		return true
	})
}

func takesBetterNeighbours(d solver.Dungeon, route board.Path) bool {
	for step, p := range route[1:] {
		down, right := route[step].Next(solver.Down), route[step].Next(solver.Right)
		if d.Contains(down) && d.Contains(right) && d.Room(p) < max(d.Room(down), d.Room(right)) {
			return false
		}
	}
	return true
}

// BestRoutes is the routes that need the least health, or the first few of them if there are more than most.
func BestRoutes(table solver.Table, most int) []board.Path {
	d := table.Dungeon()
	var found []board.Path
	var extend func(route board.Path, p solver.Pos, health int)
	extend = func(route board.Path, p solver.Pos, health int) {
		if len(found) == most || !d.Contains(p) || health < table.Need(p) {
			return
		}
		route = append(route, p)
		if p == d.Princess() {
			found = append(found, slices.Clone(route))
		}
		extend(route, p.Next(solver.Down), health+d.Room(p))
		extend(route, p.Next(solver.Right), health+d.Room(p))
	}
	extend(make(board.Path, 0, d.Rows()+d.Cols()), solver.Pos{}, table.Health())
	return found
}
