// Package search works out what any step of the binary search on the starting
// health shows. A step is a number: nothing is replayed.
//
// Step 0 is the idea and step 1 sets low and high. Each guess then takes three
// steps: choose the middle, check it forward, and move low or high. The last
// step returns the answer.
package search

import (
	"dungeongame/internal/algorithm/trace"
	"dungeongame/solver"
)

// A Guess is one round of the search.
type Guess struct {
	Low, Mid, High int
	Enough         bool // the knight who starts with Mid reaches the princess
}

// Next is the range that is left after the guess.
func (g Guess) Next() (low, high int) {
	if g.Enough {
		return g.Low, g.Mid
	}
	return g.Mid + 1, g.High
}

// A Run is the search on one dungeon, ready to show at any step.
type Run struct {
	table   trace.Run
	High    int // a health that survives the strongest monster in every room of a route
	Guesses []Guess
	checks  []check // one for each guess
	digits  int
}

// Guesses is the guesses that the search makes, at most 31. The table says how each ends.
func Guesses(table trace.Run) []Guess {
	var guesses []Guess
	for low, high := 1, table.SafeHealth(); low < high; {
		g := Guess{Low: low, Mid: low + (high-low)/2, High: high}
		g.Enough = g.Mid >= table.Table.Health()
		guesses = append(guesses, g)
		low, high = g.Next()
	}
	return guesses
}

// New runs the check of every guess, each in O(m·n) time.
func New(table trace.Run) Run {
	r := Run{table: table, High: table.SafeHealth(), Guesses: Guesses(table)}
	r.checks, r.digits = runChecks(table, r.Guesses)
	return r
}

// Dungeon is the dungeon being solved.
func (r Run) Dungeon() solver.Dungeon { return r.table.Dungeon() }

// Steps is the last step.
func (r Run) Steps() int { return 2 + 3*len(r.Guesses) }

// Answer is the least starting health, if the search has ended by this step.
func (r Run) Answer(step int) (health int, known bool) {
	return r.table.Table.Health(), step >= r.Steps()
}

// A Phase is what happens in a step.
type Phase int

// The phases, in order.
const (
	Start  Phase = iota
	Bounds       // low and high are set
	Choose       // the middle is chosen
	Check        // the forward check runs
	Narrow       // low or high moves
	Done
)

// At is what happens in this step, and the index of its guess for Choose, Check and Narrow.
func (r Run) At(step int) (phase Phase, guess int) {
	switch {
	case step <= 0:
		return Start, 0
	case step == 1:
		return Bounds, 0
	case step >= r.Steps():
		return Done, 0
	}
	return Choose + Phase((step-2)%3), (step - 2) / 3
}

// shown is the check that is on the board at this step, or nil. The last step
// shows the one that began with the answer, if there was one.
func (r Run) shown(step int) *check {
	phase, i := r.At(step)
	if phase == Check || phase == Narrow {
		return &r.checks[i]
	}
	for i, g := range r.Guesses {
		if phase == Done && g.Mid == r.table.Table.Health() {
			return &r.checks[i]
		}
	}
	return nil
}
