package lesson

import (
	"fmt"
	"math/big"
	"testing"

	"dungeongame/internal/prose"
)

// routes is the exact number of routes across a dungeon.
func routes(rows, cols int) *big.Int {
	return new(big.Int).Binomial(int64(rows+cols-2), int64(rows-1))
}

func TestCountRoutesAgreesWithExactArithmetic(t *testing.T) {
	counts := make([]big.Int, 1001) // one row of Pascal's triangle
	counts[1].SetInt64(1)
	for rows := 2; rows <= 1000; rows++ {
		for cols := 2; cols <= 1000; cols++ {
			if rows == 2 {
				counts[cols].SetInt64(1)
			}
			counts[cols].Add(&counts[cols], &counts[cols-1])
			if cols < rows || rows > 40 && (rows+cols)%37 != 0 { // a sample of the large shapes is enough
				continue
			}
			digits := counts[cols].String()
			want := fmt.Sprintf("over %c.%c × 10%s routes", digits[0], digits[min(1, len(digits)-1)], superscript(len(digits)-1))
			if len(digits) <= 15 {
				want = prose.Grouped(digits) + " routes"
			}
			if got := countRoutes(rows, cols); got != want {
				t.Fatalf("%d × %d has %s, want %s", rows, cols, got, want)
			}
		}
	}
}
