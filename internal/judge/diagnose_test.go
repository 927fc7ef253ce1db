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

type method func(solver.Dungeon) int

// A knownMistake is a wrong method with its versions as functions.
type knownMistake struct {
	Mistake
	methods []method
}

func knownMistakes() (all []knownMistake) {
	for _, m := range wrong.Mistakes() {
		all = append(all, knownMistake{*MistakeWithKey(m.Mistake), functions(m.Versions)})
	}
	return all
}

func functions(versions []wrong.Version) (all []method) {
	for _, v := range versions {
		all = append(all, v.Answer)
	}
	return all
}

func versionsOf(key string) []method {
	all := wrong.Mistakes()
	return functions(all[slices.IndexFunc(all, func(m wrong.Method) bool { return m.Mistake == key })].Versions)
}

func keepOne(before bool, ranks []wrong.Rank) []method {
	return functions(wrong.KeepOne(before, ranks))
}

// A function is a Solver that takes about as many steps as a table in the engine.
type function method

func (function) Reset() {}

func (f function) Answer(m *Meter, cases iter.Seq[Case]) iter.Seq[Outcome] {
	return func(yield func(Outcome) bool) {
		for c := range cases {
			o := c.Answered(f(c.Dungeon))
			o.Steps = 100 + 20*c.Dungeon.RoomCount()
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
			if m(example) != listed[i].Says || r.Verdict != Wrong || keyOf(r) != known.Key || r.Dungeon.RoomCount() > example.RoomCount() {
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
			"wall":    wrong.Backward{Wall: n, Exit: 1, Floor: 1, Ceiling: wrong.NoWay}.Answer,
			"ceiling": wrong.Backward{Wall: wrong.NoWay, Exit: 1, Floor: 1, Ceiling: n}.Answer,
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
	lowest := wrong.Lowest().Answer
	for name, m := range map[string]method{
		"always 1":     func(solver.Dungeon) int { return 1 },
		"always 1000":  func(solver.Dungeon) int { return 1000 },
		"always huge":  func(solver.Dungeon) int { return math.MaxInt32 },
		"one too high": func(d solver.Dungeon) int { return solver.Rolling(d) + 1 },
		"most health":  keepOne(wrong.AfterRoom, []wrong.Rank{func(a wrong.Arrival) int { return a.Sum + a.Need() }})[0],
		"sum plus dip": keepOne(wrong.AfterRoom, []wrong.Rank{func(a wrong.Arrival) int { return a.Sum - a.Need() }})[0],
		"better of two": func(d solver.Dungeon) int {
			return min(lowest(d), keepOne(wrong.AfterRoom, []wrong.Rank{func(a wrong.Arrival) int { return a.Sum }})[0](d))
		},
		"two mistakes": func(d solver.Dungeon) int { return min(lowest(d), 5000) - 1 },
		"exit of 0":    wrong.Backward{Wall: wrong.NoWay, Exit: 0, Floor: 1, Ceiling: wrong.NoWay}.Answer,
		"wrong on 1 × n": func(d solver.Dungeon) int {
			if d.Rows() == 1 {
				return wrong.Total().Answer(d)
			}
			return solver.Rolling(d)
		},
	} {
		if r := Check(function(m)).Finish(); r.Verdict != Wrong || r.Mistake != nil {
			t.Errorf("%s: %s %q", name, r.Message, keyOf(r))
		}
	}
}
