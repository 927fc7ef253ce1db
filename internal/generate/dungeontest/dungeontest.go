// Package dungeontest makes dungeons for tests and benchmarks.
package dungeontest

import (
	"flag"
	"iter"
	"math/rand/v2"

	"pgregory.net/rapid"

	"dungeongame/solver"
)

// Property tests are seeded so that a run repeats; -rapid.seed picks another seed.
func init() {
	for name, value := range map[string]string{"rapid.seed": "174", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
}

// Of is the dungeon with these rows.
func Of(rows ...[]int) solver.Dungeon { return must(solver.New(rows)) }

// Classic is the problem's own example, whose answer is 7.
func Classic() solver.Dungeon { return Of([]int{-2, -3, 3}, []int{-5, -10, 1}, []int{10, 30, -5}) }

// Uniform is a dungeon whose rooms all hold one value.
func Uniform(rows, cols, room int) solver.Dungeon {
	return must(solver.Build(rows, cols, func(solver.Pos) int { return room }))
}

// Random is a dungeon of rooms in ±most, the same on every call.
func Random(rows, cols, most int) solver.Dungeon {
	random := rand.New(rand.NewPCG(uint64(rows), uint64(cols)))
	return must(solver.Build(rows, cols, func(solver.Pos) int { return random.IntN(2*most+1) - most }))
}

// Every yields each dungeon of one shape with rooms in ±most.
func Every(rows, cols, most int) iter.Seq[solver.Dungeon] {
	return func(yield func(solver.Dungeon) bool) {
		base := 2*most + 1
		for n := 0; ; n++ {
			digits := n
			d := must(solver.Build(rows, cols, func(solver.Pos) int {
				room := digits%base - most
				digits /= base
				return room
			}))
			if digits > 0 || !yield(d) {
				return
			}
		}
	}
}

// Any draws dungeons up to side×side with rooms in ±most.
func Any(side, most int) *rapid.Generator[solver.Dungeon] {
	return rapid.Custom(func(t *rapid.T) solver.Dungeon {
		rows, cols := rapid.IntRange(1, side).Draw(t, "rows"), rapid.IntRange(1, side).Draw(t, "cols")
		return must(solver.Build(rows, cols, func(solver.Pos) int { return rapid.IntRange(-most, most).Draw(t, "room") }))
	})
}

func must(d solver.Dungeon, err error) solver.Dungeon {
	if err != nil {
		panic(err)
	}
	return d
}
