package machine

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSort(t *testing.T) {
	m, r, comparisons := &meter{fuel: math.MaxInt64}, rand.New(rand.NewPCG(1, 2)), 0
	// The last three digits are not compared, and show the order of ties.
	order := func(a, b Value) int { return cmp.Compare(a.N/1000, b.N/1000) }
	less := func(a, b Value) bool {
		comparisons++
		return order(a, b) < 0
	}
	var queue []Value
	for i := range 400 {
		queue = append(queue, IntValue(1000*r.IntN(50)+i))
		mixed := slices.Clone(queue)
		r.Shuffle(len(mixed), func(i, j int) { mixed[i], mixed[j] = mixed[j], mixed[i] })
		for _, items := range [][]Value{mixed, queue} {
			want := slices.SortedStableFunc(slices.Values(items), order)
			comparisons = 0
			m.Sort(items, less)
			if !slices.Equal(items, want) {
				t.Fatalf("got %v, want %v", items, want)
			}
		}
		if comparisons > len(queue)+10 {
			t.Fatalf("a sorted queue of %d and one more item took %d comparisons", i, comparisons)
		}
	}
}
