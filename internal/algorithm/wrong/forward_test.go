package wrong

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func at(row, col int) solver.Pos { return solver.Pos{Row: row, Col: col} }

// A forwardTrial is a trial with the fields of its work.
type forwardTrial struct {
	Trial
	*forward
}

func try(m Method, d solver.Dungeon) forwardTrial {
	trial := m.Try(trace.New(d))
	return forwardTrial{trial, trial.work.(*forward)}
}

// several is so many random dungeons of one size.
func several(count, rows, cols, most int) (all []solver.Dungeon) {
	for grid := range slices.Chunk(dungeontest.Random(count*rows, cols, most).Grid(), rows) {
		all = append(all, dungeontest.Of(grid...))
	}
	return all
}

// byRoute are the methods whose answer comes from one route.
var byRoute = Methods()[:4]

// routes lists every route, so that tests can judge without any table.
func routes(d solver.Dungeon, begun ...solver.Pos) []board.Path {
	if len(begun) == 0 {
		begun = []solver.Pos{{}}
	}
	p := begun[len(begun)-1]
	if p == d.Princess() {
		return []board.Path{begun}
	}
	var all []board.Path
	for _, move := range board.Moves {
		if d.Contains(p.Next(move)) {
			all = append(all, routes(d, append(slices.Clip(begun), p.Next(move))...)...)
		}
	}
	return all
}

// score is a path's sum and its lowest running sum.
func score(d solver.Dungeon, path board.Path) (sum, low int) {
	low = solver.Inf
	for _, p := range path {
		sum += d.Room(p)
		low = min(low, sum)
	}
	return sum, low
}

func need(d solver.Dungeon, path board.Path) int {
	_, low := score(d, path)
	return max(1, 1-low)
}

func bestRoutes(d solver.Dungeon) []board.Path {
	return slices.DeleteFunc(routes(d), func(path board.Path) bool { return need(d, path) != solver.Rolling(d) })
}

func listed(paths []board.Path, path board.Path) bool {
	return slices.ContainsFunc(paths, func(other board.Path) bool { return slices.Equal(other, path) })
}

// eachDungeon checks small dungeons with few values, so that ties are common.
func eachDungeon(t *testing.T, check func(solver.Dungeon)) {
	t.Helper()
	for rows := 1; rows <= 5; rows++ {
		for cols := 1; cols <= 5; cols++ {
			for _, d := range several(60, rows, cols, 2+rows%2*2) {
				check(d)
			}
		}
	}
}

func TestKeysAreFrozen(t *testing.T) {
	for i, key := range []string{"greedy", "total", "richest", "lowest", "tables", "carry", "states", "pathsum"} {
		if m, ok := Find(key); !ok || m.Key != key || Methods()[i].Key != key {
			t.Errorf("method %d is not %q", i, key)
		}
	}
	if _, ok := Find("Greedy"); ok {
		t.Error("found a method under another key")
	}
}

// The cases are model-labelled.
func TestKnownCounterexamples(t *testing.T) {
	text, err := os.ReadFile("testdata/mistakes.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		Method, Name string
		Grid         [][]int
		Says, Health int
	}
	if err := json.Unmarshal(text, &cases); err != nil {
		t.Fatal(err)
	}
	covered := map[string]bool{}
	for _, c := range cases {
		m, _ := Find(c.Method)
		d := dungeontest.Of(c.Grid...)
		covered[m.Key] = true
		if got := try(m, d); got.Answer() != c.Says || solver.Rolling(d) != c.Health || got.right() || !m.Fails(d) {
			t.Errorf("%s says %d, want %d against %d", c.Name, got.Answer(), c.Says, c.Health)
		}
	}
	if len(covered) != len(byRoute) {
		t.Errorf("only %v have a case", covered)
	}
}

func TestTheClassicHidesWhatTheExampleShows(t *testing.T) {
	for i, c := range []struct {
		method Method
		d      solver.Dungeon
		says   int
		right  bool
	}{
		{Greedy(), dungeontest.Classic(), 7, true}, {Lowest(), dungeontest.Classic(), 7, true},
		{Lowest(), Example(), 3, false}, {Richest(), Example(), 2, true},
		{Lowest(), Twin(), 1, true}, {Richest(), Twin(), 2, false},
	} {
		if got := try(c.method, c.d); got.Answer() != c.says || got.right() != c.right {
			t.Errorf("case %d: %s says %d, right %v", i, c.method.Key, got.Answer(), got.right())
		}
	}
}

func TestAnswersAndRoutesAgreeWithAllRoutes(t *testing.T) {
	eachDungeon(t, func(d solver.Dungeon) {
		all, best := routes(d), bestRoutes(d)
		largest, highest := -solver.Inf, -solver.Inf
		for _, path := range all {
			sum, low := score(d, path)
			largest, highest = max(largest, sum), max(highest, low)
		}
		if max(1, 1-highest) != solver.Rolling(d) {
			t.Fatalf("%v: the route with the highest lowest sum is not a best route", d.Grid())
		}
		for _, m := range byRoute {
			trial := try(m, d)
			want := need(d, trial.route)
			if m.rule == total {
				want = max(1, 1-largest)
			}
			if sum, _ := score(d, trial.route); trial.Answer() != want || !listed(all, trial.route) || m.rule.choosesBySum() && sum != largest {
				t.Fatalf("%s on %v says %d by %v, want %d", m.Key, d.Grid(), trial.Answer(), trial.route, want)
			}
			if trial.dropped != nil && (!listed(best, trial.dropped) || listed(best, trial.route)) {
				t.Fatalf("%s on %v shows %v as the best route dropped", m.Key, d.Grid(), trial.dropped)
			}
			if trial.right() != (trial.FaultStep() == 0) {
				t.Fatalf("%s on %v: right %v, fault at step %d", m.Key, d.Grid(), trial.right(), trial.FaultStep())
			}
		}
	})
}

// A route is thrown away at the first step whose room it enters by a way that
// the method did not keep. The fault is where the last best route goes.
func TestTheFaultIsWhereTheLastBestRouteIsDropped(t *testing.T) {
	wrong, earlierLosses := map[string]int{}, 0
	eachDungeon(t, func(d solver.Dungeon) {
		for _, m := range []Method{Greedy(), Richest(), Lowest()} {
			trial := try(m, d)
			if trial.right() {
				continue
			}
			wrong[m.Key]++
			thrownAt := func(path board.Path) int {
				for i, p := range path {
					if m.rule == greedy && !trial.route.Has(p) {
						return i
					}
					if step := trial.index(p) + 1; m.rule != greedy && !slices.Equal(trial.Scene(step).Rival, path[:i+1]) {
						return step
					}
				}
				return trial.Steps()
			}
			var steps []int
			for _, path := range bestRoutes(d) {
				steps = append(steps, thrownAt(path))
			}
			if last := slices.Max(steps); trial.FaultStep() != last || thrownAt(trial.dropped) != last {
				t.Fatalf("%s on %v: fault at step %d, best routes lost at %v", m.Key, d.Grid(), trial.FaultStep(), steps)
			}
			if slices.Min(steps) < trial.FaultStep() {
				earlierLosses++
			}
		}
	})
	if len(wrong) != 3 || earlierLosses == 0 {
		t.Errorf("too few faults in the sample: wrong %v, with an earlier loss %d", wrong, earlierLosses)
	}
}

func TestTheIgnoredDipKillsTheKnight(t *testing.T) {
	eachDungeon(t, func(d solver.Dungeon) {
		trial := try(Total(), d)
		if trial.FaultStep() > 0 {
			p := trial.room(trial.FaultStep() - 1)
			_, low := score(d, trial.route)
			if sum, _ := score(d, trial.route[:p.Row+p.Col+1]); !trial.route.Has(p) || sum != low || trial.Answer()+sum > 0 {
				t.Fatalf("%v: the dip is not at %v", d.Grid(), p)
			}
		}
	})
}

func TestEveryStepCanBeShown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := dungeontest.Any(5, 120).Draw(t, "dungeon")
		trial := try(rapid.SampledFrom(byRoute).Draw(t, "method"), d)
		for step := range trial.VerdictStep() {
			scene, note := trial.Scene(step), trial.Note(step).String()
			if strings.Contains(note, "{}") || strings.Contains(note, "-") || strings.Count(note, ".") > 5 {
				t.Fatalf("step %d says %q", step, note)
			}
			done, faults := 0, 0
			for n := range d.Rows() * d.Cols() {
				p := board.RoomAt(d, n)
				mark := scene.Mark(p)
				_, pointed, ok := trial.Point(step, p)
				if ok != (mark.Badge != "" && mark.Style != board.Pending) || utf8.RuneCountInString(mark.Badge) > scene.Digits {
					t.Fatalf("step %d marks %v with %+v", step, p, mark)
				}
				if ok {
					done++
					if want := trial.Note(trial.index(p) + 1); pointed.String() != want.String() {
						t.Fatalf("pointing at %v says %q", p, pointed)
					}
				}
				if mark.Ring == prose.Monster {
					faults++
				}
			}
			showsFault := !trial.right() && step == trial.FaultStep()
			if done != step || faults > 1 || (faults == 1) != showsFault {
				t.Fatalf("step %d shows %d rooms done and %d faults", step, done, faults)
			}
		}
	})
}

func TestTheFaultOfTheExample(t *testing.T) {
	trial := try(Lowest(), Example())
	scene := trial.Scene(trial.FaultStep())
	for p, want := range map[solver.Pos]board.Mark{
		at(1, 2): {Badge: "0 ▼0", Style: board.Bare, Tone: prose.Monster, Ring: prose.Monster, Says: "sum 0 and dip 0, where the method goes wrong"},
		at(0, 2): {Badge: "+1 ▼1", Style: board.Bare, Tone: prose.Down, Ring: prose.Down, Dashed: true, Says: "sum +1 and dip 1, passed over"},
		at(1, 1): {Badge: "0 ▼0", Style: board.Bare, Tone: prose.Right, Ring: prose.Right, Arrow: solver.Right, Says: "sum 0 and dip 0, chosen"},
		at(1, 3): board.Unknown,
	} {
		if got := scene.Mark(p); got != want {
			t.Errorf("%v: got %+v, want %+v", p, got, want)
		}
	}
	last := trial.Scene(trial.VerdictStep())
	if want := (board.Path{at(0, 0), at(0, 1), at(0, 2), at(1, 2)}); !slices.Equal(last.Route, want) ||
		!slices.Equal(last.Rival, board.Path{at(0, 0), at(1, 0), at(1, 1), at(1, 2)}) || last.Focus != at(1, 2) {
		t.Errorf("the verdict shows %v beside %v, at %v", last.Rival, last.Route, last.Focus)
	}
}

func TestTheLimitsDoNotOverflow(t *testing.T) {
	for _, room := range []int{-solver.MaxRoom, solver.MaxRoom} {
		truth := trace.New(dungeontest.Uniform(solver.MaxSide, solver.MaxSide, room))
		for _, m := range byRoute {
			if trial := m.Try(truth); trial.FaultStep() > 0 || m.Fails(truth.Dungeon()) {
				t.Errorf("%s says %d with every room %d", m.Key, trial.Answer(), room)
			}
		}
	}
}

func BenchmarkTrial(b *testing.B) {
	truth := trace.New(dungeontest.Random(solver.MaxSide, solver.MaxSide, 1000))
	b.Run("try", func(b *testing.B) {
		for b.Loop() {
			Lowest().Try(truth)
		}
	})
	b.Run("step", func(b *testing.B) {
		trial := Lowest().Try(truth)
		for b.Loop() {
			trial.Scene(trial.Steps() - 1)
			trial.Note(trial.Steps() - 1)
		}
	})
}
