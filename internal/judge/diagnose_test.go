package judge

import (
	"encoding/json"
	"iter"
	"math"
	"os"
	"slices"
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

// A function is a Solver that takes about as many steps as a table in the engine.
type function method

func (function) Reset() {}

func (f function) Answer(m *Meter, cases iter.Seq[Case]) iter.Seq[Outcome] {
	return func(yield func(Outcome) bool) {
		for c := range cases {
			o := c.Answered(f(c.Dungeon))
			o.Steps = 100 + 20*size(c.Dungeon)
			m.Spend(o.Steps)
			if !yield(o) {
				return
			}
		}
	}
}

func keyOf(r Report) string {
	if r.Mistake == nil {
		return ""
	}
	return r.Mistake.Key
}

// mistakes.json is model-labelled.
func TestEveryVersionOfEveryMistakeIsNamed(t *testing.T) {
	data, err := os.ReadFile("testdata/mistakes.json")
	if err != nil {
		t.Fatal(err)
	}
	var listed []struct {
		Name string
		Grid [][]int
		Says int
	}
	if err := json.Unmarshal(data, &listed); err != nil || len(listed) != len(knownMistakes())-1 {
		t.Fatalf("%d mistakes are listed, %v", len(listed), err)
	}
	for i, known := range knownMistakes()[:len(listed)] { // the last has a test of its own
		example := dungeontest.Of(listed[i].Grid...)
		if known.StableName != listed[i].Name {
			t.Errorf("%q is listed as %q", known.StableName, listed[i].Name)
		}
		for version, m := range known.methods {
			r := Check(function(m)).Finish()
			if m(example) != listed[i].Says || r.Verdict != Wrong || keyOf(r) != known.Key || size(r.Dungeon) > size(example) {
				t.Errorf("%s, version %d: %d on its example; %q on %v", known.Key, version, m(example), keyOf(r), r.Dungeon.Grid())
			} else if why, ok := wrong.Find(r.Mistake.Why); ok && why.Try(trace.New(r.Dungeon)).Answer() != r.Got {
				t.Errorf("%s, version %d: Why backward gives another answer on %v", known.Key, version, r.Dungeon.Grid())
			}
		}
	}
}

// Code that differs from a mistake in one detail must not match by luck, so one
// dungeon between two mistakes is not enough.
func TestTheFewestProbesTellMistakesApart(t *testing.T) {
	var dungeons []solver.Dungeon
	for _, b := range evidence() {
		for nth := range b.always {
			dungeons = append(dungeons, b.dungeon(nth))
		}
	}
	all := append(knownMistakes(), knownMistake{Mistake{Key: "right"}, []method{solver.Rolling}})
	for i, a := range all {
		for _, b := range all[:i] {
			for ai, am := range a.methods {
				for bi, bm := range b.methods {
					same := slices.DeleteFunc(slices.Clone(dungeons), func(d solver.Dungeon) bool { return am(d) != bm(d) })
					if differ := len(dungeons) - len(same); differ < 2 {
						t.Errorf("%s %d and %s %d differ on %d dungeons", a.Key, ai, b.Key, bi, differ)
					}
				}
			}
		}
	}
}

func TestSmallInfinitiesAndBounds(t *testing.T) {
	for _, n := range []int{100, 1000, 2000, 9999, 100_000, 199_000} {
		for name, m := range map[string]method{
			"wall":    backward{n, 1, 1, noWay}.answer,
			"ceiling": backward{noWay, 1, 1, n}.answer,
			"bound":   func(d solver.Dungeon) int { return min(solver.Rolling(d), 2*n) },
			"gives up": func(d solver.Dungeon) int {
				if health := solver.Rolling(d); health <= 2*n {
					return health
				}
				return -1
			},
		} {
			if r := Check(function(m)).Finish(); keyOf(r) != "small-infinity" {
				t.Errorf("%s of %d: %s %q", name, n, r.Message, keyOf(r))
			}
		}
	}
}

func TestOtherMistakesGetNoName(t *testing.T) {
	lowest := keepOne(afterRoom, []rank{bySmallDip, bySum})[0]
	for name, m := range map[string]method{
		"always 1":      func(solver.Dungeon) int { return 1 },
		"always 1000":   func(solver.Dungeon) int { return 1000 },
		"always huge":   func(solver.Dungeon) int { return math.MaxInt32 },
		"one too high":  func(d solver.Dungeon) int { return solver.Rolling(d) + 1 },
		"most health":   keepOne(afterRoom, []rank{func(a pair) int { return a.sum + a.answer() }})[0],
		"sum plus dip":  keepOne(afterRoom, []rank{func(a pair) int { return a.sum - a.answer() }})[0],
		"better of two": func(d solver.Dungeon) int { return min(lowest(d), keepOne(afterRoom, []rank{bySum})[0](d)) },
		"two mistakes":  func(d solver.Dungeon) int { return min(lowest(d), 5000) - 1 },
		"exit of 0":     backward{noWay, 0, 1, noWay}.answer,
		"wrong on 1 × n": func(d solver.Dungeon) int {
			if d.Rows() == 1 {
				return bestTotal(d)
			}
			return solver.Rolling(d)
		},
	} {
		if r := Check(function(m)).Finish(); r.Verdict != Wrong || r.Mistake != nil {
			t.Errorf("%s: %s %q", name, r.Message, keyOf(r))
		}
	}
}
