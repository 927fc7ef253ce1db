package algorithm

import (
	"math"
	"math/bits"
	"strconv"

	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/algorithm/search"
	"dungeongame/internal/algorithm/trace"
)

// A Bar is one amount in the chart of costs.
type Bar struct {
	Amount recursion.Count
	Growth string  // how it grows with m rows and n columns
	Share  float64 // of the bar's full length; above 1 when it does not fit
}

// Text is the amount, rounded when it has more than nine digits.
func (b Bar) Text() string {
	if b.Amount.Exact == 0 || b.Amount.Exact >= 1e9 {
		return b.Amount.Rounded()
	}
	return b.Amount.String()
}

// A Cost is what one kind of solution takes.
type Cost struct {
	Kind Kind
	// Work counts visits to rooms: calls, or turns of an inner loop.
	// Memory counts the entries of tables and arrays, and the most calls on the stack.
	Work, Memory Bar
}

// A Chart compares the five kinds on one size of dungeon.
type Chart struct {
	Size  string // "3 × 3"
	Costs []Cost
}

// Scales are how many times taller and wider than the dungeon a chart can be made.
func Scales() []int { return []int{1, 2, 3, 4, 5, 10, 20, 50, 100} }

// Compare is the chart for a dungeon that has scale times the rows and columns of
// this one, and the same strongest monster. Binary search is exact at scale 1, and
// otherwise takes as many guesses as its range can need.
func Compare(run trace.Run, scale int) Chart {
	rows, cols := run.Dungeon().Rows()*scale, run.Dungeon().Cols()*scale
	m, n := int64(rows), int64(cols)
	guesses := bits.Len64(uint64(int64(run.WorstMonster) * (m + n - 1)))
	if scale == 1 {
		guesses = len(search.Guesses(run))
	}
	bar := func(amount int64, growth string) Bar { return Bar{Amount: recursion.Exactly(amount), Growth: growth} }
	costs := []Cost{
		{Recursion, Bar{Amount: recursion.PlainCalls(rows, cols), Growth: "2ᵐ⁺ⁿ"}, bar(m+n-1, "m + n")},
		{Memo, Bar{Amount: recursion.MemoCalls(rows, cols), Growth: "m·n"}, bar(m*n+m+n-1, "m·n")},
		{Table, bar(m*n, "m·n"), bar((m+1)*(n+1), "m·n")},
		{OneRow, bar(m*n, "m·n"), bar(n+1, "n")},
		// One more pass finds the strongest monster.
		{Search, bar(m*n*int64(guesses+1), "m·n·log H"), bar(n+1, "n")},
	}
	// The bars are linear. Recursion may run past the end, or it would leave the others no length.
	var work, memory float64
	for _, c := range costs[1:] {
		work, memory = max(work, float64(c.Work.Amount.Exact)), max(memory, float64(c.Memory.Amount.Exact))
	}
	length := func(b Bar) float64 { return math.Pow(10, min(b.Amount.Log10, 30)) }
	if plain := length(costs[0].Work); plain < 4*work {
		work = max(work, plain)
	} else {
		work *= 1.5
	}
	for i := range costs {
		c := &costs[i]
		c.Work.Share, c.Memory.Share = math.Round(1e3*length(c.Work)/work)/1e3, math.Round(1e3*length(c.Memory)/memory)/1e3
	}
	return Chart{strconv.Itoa(rows) + " × " + strconv.Itoa(cols), costs}
}
