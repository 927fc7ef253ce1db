// Package judge looks for a small dungeon on which a solver gives a wrong answer.
package judge

import "dungeongame/solver"

// Slice is a budget for [Search.Work] that takes about 5 ms in a browser.
const Slice = 200_000

// What work costs, in units of one arithmetic operation.
const (
	dungeonCost  = 100        // to set up any dungeon
	buildCost    = 3          // to make and solve a room
	shrinkBudget = 50 * Slice // the most that is spent on simplifying a counterexample
)

// A Solver is anything that answers dungeons and can be paused.
type Solver interface {
	Try(d solver.Dungeon, want int) Attempt
	RoomCost() int // the work that one room takes
}

// An Attempt is a solver's work on one dungeon.
type Attempt interface {
	Work(budget int) (spent int, done bool)
	Right() bool
	Dungeon() solver.Dungeon
}

// A Search goes through the test cases, skips those no smaller than a
// counterexample that it already has, and then simplifies that counterexample.
type Search struct {
	Own   Attempt // on the learner's own dungeon
	Found Attempt // on the smallest counterexample so far
	Tried int
	Done  bool

	solver        Solver
	own           solver.Table
	current       Attempt
	batches       []batch
	batch, nth    int // the next test case
	passed, total int // the weight of the test cases tried or skipped, and of all
	edit, idle    int // the next simplification, and how many in a row have not helped
	shrinking     int // the work spent on simplifications
}

// NewSearch prepares a search that also tries the learner's own dungeon.
func NewSearch(with Solver, own solver.Table) *Search {
	s := &Search{solver: with, own: own, batches: testCases(own.Dungeon())}
	for _, b := range s.batches {
		s.total += b.count * s.weight(b.rooms)
	}
	return s
}

// weight is the work of one dungeon with so many rooms.
func (s *Search) weight(rooms int) int { return dungeonCost + rooms*(buildCost+s.solver.RoomCost()) }

// Share is how much of the search is done, from 0 to 1.
func (s *Search) Share() float64 {
	if s.Done {
		return 1
	}
	return 0.99 * float64(s.passed) / float64(s.total)
}

// Work always makes progress, however small the budget. It overspends by at
// most the making of one dungeon of the problem's largest size.
func (s *Search) Work(budget int) (spent int) {
	for !s.Done && spent < max(1, budget) {
		switch {
		case s.current != nil:
			cost, done := s.current.Work(budget - spent)
			if spent += cost; done {
				s.record()
			}
		case s.batch < len(s.batches):
			spent += s.nextCase()
		default:
			spent += s.nextEdit()
		}
	}
	return spent
}

func (s *Search) nextCase() (cost int) {
	b := s.batches[s.batch]
	if s.nth == b.count || s.Found != nil && b.rooms >= size(s.Found.Dungeon()) {
		s.passed += (b.count - s.nth) * s.weight(b.rooms)
		s.batch, s.nth = s.batch+1, 0
		return 1
	}
	s.nth++
	s.passed += s.weight(b.rooms)
	if b.dungeon == nil {
		s.Own = s.solver.Try(s.own.Dungeon(), s.own.Health())
		s.current = s.Own
		return dungeonCost
	}
	return s.try(b.dungeon(s.nth - 1))
}

func (s *Search) nextEdit() (cost int) {
	if s.Found == nil || s.idle >= edits(s.Found.Dungeon()) || s.shrinking > shrinkBudget {
		s.Done = true
		return 0
	}
	d, ok := simpler(s.Found.Dungeon(), s.edit%edits(s.Found.Dungeon()))
	s.edit, s.idle = s.edit+1, s.idle+1
	if !ok {
		return 1
	}
	s.shrinking += s.weight(size(d))
	return s.try(d)
}

func (s *Search) try(d solver.Dungeon) (cost int) {
	s.current = s.solver.Try(d, solver.Rolling(d))
	return dungeonCost + buildCost*size(d)
}

func (s *Search) record() {
	if s.Tried++; !s.current.Right() {
		// An edit that helped may help again.
		s.Found, s.edit, s.idle = s.current, max(0, s.edit-1), 0
	}
	s.current = nil
}
