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

// A Tally sums up the rooms that the knight has crossed.
type Tally struct {
	Total int
	Dip   int // the lowest that Total has been; at most 0
	worst int // the lowest room; at most 0
}

// Enter is the tally after one more room.
func (t Tally) Enter(room int) Tally {
	return Tally{t.Total + room, min(t.Dip, t.Total+room), min(t.worst, room)}
}

// Need is the least starting health with which he survives those rooms.
func (t Tally) Need() int { return 1 - t.Dip }

// Tallies is the tally after each room of a route.
func Tallies(d solver.Dungeon, route board.Path) []Tally {
	tallies := make([]Tally, len(route))
	var tally Tally
	for i, p := range route {
		tally = tally.Enter(d.Room(p))
		tallies[i] = tally
	}
	return tallies
}

// prefers reports whether the idea finds a strictly better than b.
func (i Idea) prefers(a, b Tally) bool {
	switch {
	case i == WeakestMonster:
		return a.worst > b.worst
	case i == SmallestDip && a.Dip != b.Dip:
		return a.Dip > b.Dip
	}
	return a.Total > b.Total
}

// kept is, for each room row by row, the tally of the way in that the idea keeps.
func (i Idea) kept(d solver.Dungeon) []Tally {
	cols := d.Cols()
	kept := make([]Tally, d.Rows()*cols)
	for at := range kept {
		p := solver.Pos{Row: at / cols, Col: at % cols}
		var above, left Tally
		if p.Row > 0 {
			above = kept[at-cols]
		}
		if p.Col > 0 {
			left = kept[at-1]
		}
		above, left = above.Enter(d.Room(p)), left.Enter(d.Room(p))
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
		for step, tally := range Tallies(d, route) {
			p := route[step]
			compared := i == SmallestDip || p == d.Princess() // the other ideas judge only whole routes
			if compared && i.prefers(kept[p.Row*d.Cols()+p.Col], tally) {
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
