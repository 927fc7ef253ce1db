package recursion

import (
	"math"
	"strconv"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// tooMany stands for every count from 10¹⁵ up. Counts below it are exact.
const tooMany int64 = 1e15

// choose is the binomial coefficient "n choose k", or tooMany. The loop ends
// within 50 rounds, because each round at least doubles the result.
func choose(n, k int) int64 {
	k = min(k, n-k)
	result := int64(1)
	for i := 1; i <= k; i++ {
		factor := int64(n - k + i)
		if result > math.MaxInt64/factor {
			return tooMany
		}
		result = result * factor / int64(i)
		if result >= tooMany {
			return tooMany
		}
	}
	return result
}

// routesBetween is how many ways lead from one room to another, or tooMany.
func routesBetween(from, to solver.Pos) int64 {
	down, right := to.Row-from.Row, to.Col-from.Col
	if down < 0 || right < 0 {
		return 0
	}
	return choose(down+right, down)
}

// A Count is a whole number that may have hundreds of digits.
type Count struct {
	Exact int64   // the number itself, or 0 when it is 10¹⁵ or more
	Log10 float64 // its logarithm
}

// Exactly is n as a Count.
func Exactly(n int64) Count { return Count{n, math.Log10(float64(n))} }

func binomial(n, k int) Count {
	if exact := choose(n, k); exact < tooMany {
		return Exactly(exact)
	}
	logFactorial := func(n int) float64 {
		log, _ := math.Lgamma(float64(n + 1))
		return log
	}
	return Count{Log10: (logFactorial(n) - logFactorial(k) - logFactorial(n-k)) / math.Ln10}
}

// Routes is how many routes cross a dungeon of this size.
func Routes(rows, cols int) Count { return binomial(rows+cols-2, rows-1) }

// PlainCalls is how many calls plain recursion makes on a dungeon of this size:
// one for each way into each room.
func PlainCalls(rows, cols int) Count {
	count := binomial(rows+cols, rows)
	if count.Exact > 0 {
		return Exactly(count.Exact - 1)
	}
	return count
}

// MemoCalls is how many calls memoised recursion makes: the first, and one for
// each pair of neighbouring rooms.
func MemoCalls(rows, cols int) Count {
	m, n := int64(rows), int64(cols)
	return Exactly(1 + m*(n-1) + n*(m-1))
}

// String writes "12,869" or "about 2.0 × 10⁶⁰⁰".
func (c Count) String() string {
	if c.Exact > 0 {
		return prose.Grouped(strconv.FormatInt(c.Exact, 10))
	}
	return "about " + c.Rounded()
}

// Rounded writes two digits and a power of ten: "2.0 × 10⁶⁰⁰".
func (c Count) Rounded() string {
	power := math.Floor(c.Log10 - math.Log10(0.995)) // 9.96 rounds to 1.0 × 10¹
	raised := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	return strconv.FormatFloat(math.Pow(10, c.Log10-power), 'f', 1, 64) + " × 10" +
		strings.Map(func(digit rune) rune { return raised[digit-'0'] }, strconv.Itoa(int(power)))
}

// Of writes the count with a noun whose plural ends in s: "1 call", "19 calls".
func (c Count) Of(noun string) string {
	if c.Exact != 1 {
		noun += "s"
	}
	return c.String() + " " + noun
}
