package lesson

import (
	"fmt"
	"math"
	"math/big"
	"strconv"
	"strings"
	"sync"

	"dungeongame/internal/prose"
)

// routes is how many routes cross a dungeon of this shape: each is a choice of
// which moves go down.
func routes(rows, cols int) *big.Int {
	return new(big.Int).Binomial(int64(rows+cols-2), int64(rows-1))
}

// counts remembers countRoutes, which every frame of its page asks for.
var counts sync.Map

// countRoutes says that in words: in full while it can be read, then rounded.
func countRoutes(rows, cols int) string {
	shape := [2]int{rows, cols}
	if words, ok := counts.Load(shape); ok {
		return words.(string)
	}
	digits := routes(rows, cols).String()
	words := prose.Grouped(digits) + " routes"
	if digits == "1" {
		words = "1 route"
	} else if len(digits) > 15 {
		words = fmt.Sprintf("over %c.%c × 10%s routes", digits[0], digits[1], superscript(len(digits)-1))
	}
	counts.Store(shape, words)
	return words
}

// arrivals is how many ways lead into a room, short enough for a badge.
func arrivals(row, col int) string {
	logFactorial := func(n int) float64 {
		log, _ := math.Lgamma(float64(n + 1))
		return log
	}
	log := logFactorial(row+col) - logFactorial(row) - logFactorial(col)
	if power := int(log / math.Ln10); power >= 5 {
		return "10" + superscript(power) + "+"
	}
	return "×" + strconv.Itoa(int(math.Round(math.Exp(log))))
}

func superscript(n int) string {
	raised := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	return strings.Map(func(digit rune) rune { return raised[digit-'0'] }, strconv.Itoa(n))
}
