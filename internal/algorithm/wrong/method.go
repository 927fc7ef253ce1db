// Package wrong shows why the table is filled backward. It runs the tempting
// forward methods step by step, finds the room where each goes wrong, searches
// for dungeons that defeat them, and shows the forward pass that does work.
package wrong

import (
	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A Method is a tempting way to solve the problem. Most are sometimes wrong.
type Method struct {
	Key      string // its value in a link, which never changes, and the name of its listing
	Name     string
	Idea     prose.Text
	rule     rule
	deciding listing.Cue // the lines of its listing in which it chooses
}

type rule byte

const (
	greedy rule = iota
	total
	richest
	lowest
	tables
	carry
	states
	pathSum
)

// Methods lists the wrong methods, from the crudest to the most convincing, and
// then the two that are here for comparison.
func Methods() []Method {
	return []Method{Greedy(), Total(), Richest(), Lowest(), {
		"tables", "Forward, two separate tables",
		prose.Say("Fill two tables from the start: the {} and the {} of any way in. A dip is how far the knight has been below his starting health.",
			prose.Strong.Of("largest sum"), prose.Strong.Of("smallest dip")),
		tables, listing.Cue{Line: "s2 > s", Through: "d = d2"},
	}, {
		"carry", "Carry health, memo by room",
		prose.Say("A recursion carries the sum so far as an argument, and finds the smallest dip from there on. Its memo is {}.", prose.Strong.Of("keyed by room")),
		carry, listing.Cue{Line: "key =", Through: "return"},
	}, {
		"states", "Carry health, memo by both",
		prose.Say("A recursion carries the sum so far as an argument, and finds the smallest dip from there on. Its memo is {}.", prose.Strong.Of("keyed by room and health")),
		states, listing.Cue{Line: "key =", Through: "return"},
	}, {
		"pathsum", "Compare: minimum path sum",
		prose.Say("This is another problem on the same rooms: find the route with the {}. Fill its table forward, and then backward.", prose.Strong.Of("least sum")),
		pathSum, listing.Cue{Line: "min("},
	}}
}

// CanBeWrong is false for the methods that are listed for comparison.
func (m Method) CanBeWrong() bool { return m.rule != states && m.rule != pathSum }

// Find is the method with this key.
func Find(key string) (Method, bool) {
	for _, m := range Methods() {
		if m.Key == key {
			return m, true
		}
	}
	return Method{}, false
}

// Greedy steps to the larger neighbour, down on a tie, and answers with the
// need of that one route.
func Greedy() Method {
	return Method{"greedy", "Take the better neighbour",
		prose.Say("Always step into the {} of the two next rooms, then work out the starting health for that route.", prose.Strong.Of("better")),
		greedy, listing.Cue{Line: ">= room"}}
}

// Total finds the largest sum of any route and answers max(1, 1 − sum).
func Total() Method {
	return Method{"total", "Largest total",
		prose.Say("Find the route with the {}, and start with just enough to end it alive.", prose.Strong.Of("largest sum")),
		total, listing.Cue{Line: "return"}}
}

// Richest keeps the arrival with the larger sum in each room, and answers with
// the need of the one kept in the last.
func Richest() Method {
	return Method{"richest", "Forward, keep the larger sum",
		prose.Say("Fill a table from the start. In each room keep the way in with the {}, and note its dip: how far the knight has been below his starting health.", prose.Strong.Of("larger sum")),
		richest, listing.Cue{Line: "s2 > s", Through: "d = d2"}}
}

// Lowest keeps the arrival with the smaller dip in each room, that room counted,
// and answers with the need of the one kept in the last.
func Lowest() Method {
	return Method{"lowest", "Forward, keep the smaller dip",
		prose.Say("Fill a table from the start. In each room keep the way in with the {}. A dip is how far the knight has been below his starting health.", prose.Strong.Of("smaller dip")),
		lowest, listing.Cue{Line: "d2 < d", Through: "d = d2"}}
}

// Example is the dungeon to open on: it defeats [Lowest], which the classic
// dungeon does not.
func Example() solver.Dungeon { return dungeon([]int{0, -1, 2, -1}, []int{0, 0, 0, -2}) }

// Twin is [Example] with an empty last room. It defeats [Richest] instead.
func Twin() solver.Dungeon { return dungeon([]int{0, -1, 2, -1}, []int{0, 0, 0, 0}) }

// smallest is a dungeon with the fewest rooms that defeats the method.
func (m Method) smallest() solver.Dungeon {
	switch m.rule {
	case greedy:
		return dungeon([]int{0, -1, 1}, []int{0, -1, -1})
	case total:
		return dungeon([]int{-1, 1})
	case richest:
		return dungeon([]int{0, -1, 2}, []int{0, 0, 0})
	case tables:
		return dungeon([]int{0, -1, 2, 0}, []int{0, 0, 0, -1})
	case carry:
		return dungeon([]int{0, 1}, []int{0, -1})
	}
	return Example()
}

// canFail reports whether any dungeon of this size defeats the method.
func (r rule) canFail(rows, cols int) bool {
	short, long := min(rows, cols), max(rows, cols)
	switch r {
	case total: // a dip, and a room to recover in
		return short >= 1 && long >= 2
	case states, pathSum:
		return false
	case carry: // two ways into one room
		return short >= 2
	case lowest, tables: // a dip, a recovery, a meeting of two routes, and a room after it
		return short >= 2 && short+long >= 6
	}
	// Two routes that differ in one room alone are ranked rightly by that room.
	return short >= 2 && long >= 3
}

func dungeon(rows ...[]int) solver.Dungeon {
	d, err := solver.New(rows)
	if err != nil {
		panic(err) // the rows are literals of this file
	}
	return d
}

// Code is the method's listing. Its deciding lines are marked once the work has begun.
func (m Method) Code(step int) listing.Code {
	code := listing.Code{Name: m.Key}
	if step > 0 {
		code.Cues = []listing.Cue{m.deciding}
	}
	return code
}

// Answer is what the method says on a dungeon.
func (m Method) Answer(d solver.Dungeon) int { return m.Try(trace.New(d)).Answer() }

// Route is the route behind the answer of a method that goes forward.
func (m Method) Route(d solver.Dungeon) board.Path { return newPass(m.rule, solver.Solve(d)).route }
