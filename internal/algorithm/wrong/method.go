// Package wrong is the tempting methods that give wrong answers. The judge names
// a learner's mistake by them. Why backward runs some of them step by step, finds the
// room where each goes wrong, and searches for dungeons that defeat them.
package wrong

import (
	"slices"

	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A Method is a tempting way to solve the problem.
type Method struct {
	Name string
	// Versions has one for each tie-break or way of writing it. Why backward shows the first.
	Versions []Version

	// These are empty for a method that is no mistake.
	Mistake     string // its key in hand-in codes, which never changes
	StableName  string // in the command's JSON and CSV; it never changes
	Explanation string // for a learner whose code does this, in whole sentences

	// These are empty for a method that Why backward does not show.
	Key      string // its value in a link, which never changes, and the name of its listing
	Idea     prose.Text
	rule     rule
	deciding listing.Cue // the lines of its listing in which it chooses
}

// A Version is a pure function from a dungeon to an answer.
type Version interface{ Answer(solver.Dungeon) int }

// A Func is a function as a Version.
type Func func(solver.Dungeon) int

func (f Func) Answer(d solver.Dungeon) int { return f(d) }

// A rule says how Why backward shows a method. Its menu has them in this order.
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

// shown adds what Why backward needs. The terms are stressed in the idea.
func (m Method) shown(key string, r rule, deciding listing.Cue, idea string, terms ...any) Method {
	for i, term := range terms {
		terms[i] = prose.Strong.Of(term)
	}
	m.Key, m.rule, m.deciding, m.Idea = key, r, deciding, prose.Say(idea, terms...)
	return m
}

// Mistakes is the methods that the judge knows.
func Mistakes() []Method {
	return slices.DeleteFunc(slices.Clone(all()), func(m Method) bool { return m.Mistake == "" })
}

// Methods is those that Why backward shows, from the crudest to the most
// convincing, and then the two that are there for comparison.
func Methods() []Method {
	shown := slices.DeleteFunc(slices.Clone(all()), func(m Method) bool { return m.Key == "" })
	slices.SortFunc(shown, func(a, b Method) int { return int(a.rule) - int(b.rule) })
	return shown
}

// Find is the method with this key in a link.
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
func Greedy() Method { return Methods()[greedy] }

// Total finds the largest sum of any route and answers max(1, 1 − sum).
func Total() Method { return Methods()[total] }

// Richest keeps the arrival with the larger sum in each room, and answers with
// the need of the one kept in the last.
func Richest() Method { return Methods()[richest] }

// Lowest keeps the arrival with the smaller dip in each room, that room counted,
// and answers with the need of the one kept in the last.
func Lowest() Method { return Methods()[lowest] }

// CanBeWrong is false for the methods that are listed for comparison.
func (m Method) CanBeWrong() bool { return m.Mistake != "" }

// Answer is what the method says on a dungeon.
func (m Method) Answer(d solver.Dungeon) int { return m.Versions[0].Answer(d) }

// Fails reports whether the method is wrong on d. For [Greedy], [Total] and
// [Richest] it is then wrong however its ties are broken.
func (m Method) Fails(d solver.Dungeon) bool {
	if m.rule == greedy {
		return bestGreedyNeed(d) > solver.Rolling(d)
	}
	return m.CanBeWrong() && m.Answer(d) != solver.Rolling(d)
}

// Route is the route behind the answer of a method that goes forward.
func (m Method) Route(d solver.Dungeon) board.Path { return newPass(m, solver.Solve(d)).route }

// Example is the dungeon to open on: it defeats [Lowest], which the classic
// dungeon does not.
func Example() solver.Dungeon { return dungeon([]int{0, -1, 2, -1}, []int{0, 0, 0, -2}) }

// Twin is [Example] with an empty last room. It defeats [Richest] instead.
func Twin() solver.Dungeon { return dungeon([]int{0, -1, 2, -1}, []int{0, 0, 0, 0}) }

// smallest is a dungeon with the fewest rooms that defeats the method. The rules that are right have none.
func (r rule) smallest() solver.Dungeon {
	return [...]solver.Dungeon{
		greedy:  dungeon([]int{0, -1, 1}, []int{0, -1, -1}),
		total:   dungeon([]int{-1, 1}),
		richest: dungeon([]int{0, -1, 2}, []int{0, 0, 0}),
		lowest:  Example(),
		tables:  dungeon([]int{0, -1, 2, 0}, []int{0, 0, 0, -1}),
		carry:   dungeon([]int{0, 1}, []int{0, -1}),
	}[r]
}

// canFail reports whether any dungeon of this size defeats the method: one that is as wide as the smallest, with routes as long.
func (r rule) canFail(rows, cols int) bool {
	least := r.smallest()
	return min(rows, cols) >= least.Rows() && rows+cols >= least.Rows()+least.Cols()
}

func dungeon(rows ...[]int) solver.Dungeon { return board.Must(solver.New(rows)) }
