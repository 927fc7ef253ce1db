package fix

import (
	"slices"

	"dungeongame/internal/judge"
	"dungeongame/internal/judge/watch"
	"dungeongame/solver"
)

// The size probe is a dungeon on which a variable's value tells what it is.
const (
	probeRows, probeCols = 3, 5
	probeFirstRoom       = -53
)

// newSuite is the small dungeons on which every change is tried. Between them they have each
// shape, and rooms with and without the need of a clamp, so that code with two slips passes
// more of them when one is undone. The first is the size probe.
func newSuite() (suite []judge.Case) {
	for _, grid := range [][][]int{
		{{probeFirstRoom, 9, -14, -5, -3}, {-2, -23, 30, -8, -17}, {7, -6, -1, -10, -4}},
		{{-7}}, {{5}},
		{{-3, -8, -2}}, {{-4}, {-1}, {-9}},
		{{-2, 9, -4}}, {{-3}, {8}, {-5}},
		{{-2, -9}, {-4, -1}}, {{-6, -1}, {-8, 7}},
		{{-1, -7, -12}, {-4, -9, -2}}, {{-9, -2}, {-13, -5}, {-1, -3}},
		{{-8, -3, -6}, {-5, 20, -1}, {-7, -2, -4}},
		{{-11, -12, 6}, {-7, -18, 22}, {-6, -2, 10}, {8, 14, 3}},
		{{2, -3, 0}, {-1, -1, 2}, {0, 1, -3}},
	} {
		d, _ := solver.New(grid) // these are valid
		suite = append(suite, judge.NewCase(d, solver.Rolling(d)))
	}
	return suite
}

// tooLargeForPlainRecursion is dungeons that refute a memo that does not work, far sooner than the whole judge does.
func tooLargeForPlainRecursion() (cases []judge.Case) {
	for _, room := range [...]int{-1, 1} {
		d, _ := solver.Build(10, 10, func(solver.Pos) int { return room })
		cases = append(cases, judge.NewCase(d, solver.Rolling(d)))
	}
	return cases
}

// rightValues counts the needs of a dungeon that a run wrote or returned, in the convention
// that gives the most. It shows progress where every answer is still wrong.
func rightValues(run *watch.Run, d solver.Dungeon) (most int) {
	seen := map[int]bool{}
	for _, e := range run.Events {
		if n, whole := e.Value.Whole(); whole && e.Action != watch.Read {
			seen[int(n)] = true
		}
	}
	var counts [4]int
	for _, row := range solver.Solve(d).Grid() {
		for _, need := range row {
			for i, value := range [...]int{need, need - 1, -need, 1 - need} {
				if need > 1 && seen[value] {
					counts[i]++
				}
			}
		}
	}
	return slices.Max(counts[:])
}
