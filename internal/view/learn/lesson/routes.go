package lesson

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"dungeongame/internal/prose"
)

// logRoutes is the base-10 logarithm of the number of routes with these moves.
// Each route is a choice of which moves go down.
func logRoutes(down, right int) float64 {
	logFactorial := func(n int) float64 {
		log, _ := math.Lgamma(float64(n + 1))
		return log
	}
	return (logFactorial(down+right) - logFactorial(down) - logFactorial(right)) / math.Ln10
}

// exactRoutes is that number itself. It must be below 10¹⁵.
func exactRoutes(down, right int) int {
	count := 1
	for i := 1; i <= min(down, right); i++ {
		count = count * (max(down, right) + i) / i
	}
	return count
}

// countRoutes says how many routes cross a dungeon: in full up to 15 digits, then rounded down.
func countRoutes(rows, cols int) string {
	log := logRoutes(rows-1, cols-1)
	switch {
	case rows == 1 || cols == 1:
		return "1 route"
	case log < 15:
		return prose.Grouped(strconv.Itoa(exactRoutes(rows-1, cols-1))) + " routes"
	}
	power, fraction := math.Modf(log)
	digits := int(math.Pow(10, fraction+1))
	return fmt.Sprintf("over %d.%d × 10%s routes", digits/10, digits%10, superscript(int(power)))
}

// arrivals is how many ways lead into a room, short enough for a badge.
func arrivals(row, col int) string {
	if power := int(logRoutes(row, col)); power >= 5 {
		return "10" + superscript(power) + "+"
	}
	return "×" + strconv.Itoa(exactRoutes(row, col))
}

func superscript(n int) string {
	raised := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	return strings.Map(func(digit rune) rune { return raised[digit-'0'] }, strconv.Itoa(n))
}
