package search

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

var _ board.Guide = Run{}

// walkForward really runs a check. It gives the health after each room that the knight enters.
func walkForward(d solver.Dungeon, start int) map[solver.Pos]int64 {
	health := map[solver.Pos]int64{{}: int64(start + d.Room(solver.Pos{}))}
	for i := range d.Rows() {
		for j := range d.Cols() {
			p := solver.Pos{Row: i, Col: j}
			if best := max(health[board.Before(p, solver.Down)], health[board.Before(p, solver.Right)]); best > 0 {
				health[p] = best + int64(d.Room(p))
			}
		}
	}
	return health
}

type failer interface{ Fatalf(string, ...any) }

func checkScene(t failer, scene board.Scene, health map[solver.Pos]int64) {
	d, furthest := scene.Dungeon, 0
	for i := range d.Rows() {
		for j := range d.Cols() {
			p, want := solver.Pos{Row: i, Col: j}, ""
			if h, entered := health[p]; entered {
				want, furthest = prose.Health(h), max(furthest, i+j)
			}
			mark := scene.Mark(p)
			if mark.Badge != want || (mark.Tone == prose.Potion) != (health[p] > 0) || len([]rune(want)) > scene.Digits {
				t.Fatalf("room %v: %+v, want %q within %d digits", p, mark, want, scene.Digits)
			}
		}
	}
	if len(scene.Route) != furthest+1 || scene.Knight != scene.Route[furthest] || scene.Dead != (health[d.Princess()] <= 0) {
		t.Fatalf("the route is %v, dead: %t; he gets %d moves far", scene.Route, scene.Dead, furthest)
	}
	for i, p := range scene.Route[1:] {
		if from := scene.Route[i]; scene.Route.Leaves(from) == 0 || health[from] <= 0 || health[from]+int64(d.Room(p)) != health[p] {
			t.Fatalf("the route %v cannot be walked to %v", scene.Route, p)
		}
	}
}

func checkBoard(t failer, r Run, step int, health map[solver.Pos]int64) {
	scene := r.Scene(step)
	checkScene(t, scene, health)
	if _, note, _ := r.Point(step, scene.Knight); !strings.HasSuffix(note.Formula.String(), "= "+prose.Health(health[scene.Knight])) {
		t.Fatalf("step %d: pointing at the knight says %q", step, note)
	}
}

// checkRun holds every step against a real binary search, which never sees the table.
func checkRun(t failer, d solver.Dungeon) {
	r := New(trace.New(d))
	low, high := 1, 1+max(0, -slices.Min(slices.Concat(d.Grid()...)))*(d.Rows()+d.Cols()-1)
	step := 0
	next := func(want Phase) {
		step++
		phase, _ := r.At(step)
		rows := r.Rows(step, 5)
		last := rows[len(rows)-1]
		if _, known := r.Answer(step); phase != want || known != (want == Done) || last.Low != prose.Number(low) || last.High != prose.Number(high) {
			t.Fatalf("step %d: phase %d with %+v, want phase %d with %d to %d", step, phase, last, want, low, high)
		}
	}
	next(Bounds)
	for low < high {
		mid := (low + high) / 2
		next(Choose)
		if r.Scene(step).Health != prose.Number(mid) {
			t.Fatalf("step %d starts with %s, want %d", step, r.Scene(step).Health, mid)
		}
		health := walkForward(d, mid)
		next(Check)
		checkBoard(t, r, step, health)
		enough := health[d.Princess()] > 0
		if strings.HasSuffix(r.Note(step).String(), "true") != enough || (r.Rows(step, 1)[0].Result.Text == "lives") != enough {
			t.Fatalf("step %d says %q; enough: %t", step, r.Note(step), enough)
		}
		if enough {
			high = mid
		} else {
			low = mid + 1
		}
		next(Narrow)
	}
	next(Done)
	if answer, _ := r.Answer(step); answer != low || step != r.Steps() {
		t.Fatalf("the answer is %d at step %d, want %d at step %d", answer, r.Steps(), low, step)
	}
	if r.shown(step) != nil {
		checkBoard(t, r, step, walkForward(d, low))
	}
}

func TestEveryStepIsThatOfARealSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkRun(t, dungeontest.Any(6, 9).Draw(t, "dungeon")) })
}

func TestChecksAreRightAcrossTiles(t *testing.T) {
	for _, size := range [][2]int{{16, 16}, {17, 33}, {48, 31}, {1, 1000}, {1000, 1}} {
		checkRun(t, dungeontest.Random(size[0], size[1], 9))
		checkRun(t, dungeontest.Random(size[0], size[1], solver.MaxRoom))
		checkRun(t, dungeontest.Uniform(size[0], size[1], -solver.MaxRoom))
	}
}

func TestAHealthPastInt32IsShownWhole(t *testing.T) {
	d, _ := dungeontest.Uniform(1000, 1000, solver.MaxRoom).With(map[solver.Pos]int{{Row: 999}: -solver.MaxRoom})
	if got := New(trace.New(d)).Scene(3).Mark(d.Princess()).Badge; got != "2998500001" {
		t.Errorf("got %s", got)
	}
}

func TestStepNumbersAreFrozen(t *testing.T) {
	r := New(trace.New(dungeontest.Classic()))
	for step, want := range map[int]string{
		1: "high = 1 + 10 × 5 = 51", 2: "mid = ⌊(1 + 51) / 2⌋ = 26", 3: "survives(26) = true", 4: "high = 26",
		13: "low = 4 + 1 = 5", 17: "low = high = 7",
	} {
		if got := r.Note(step).Formula.String(); got != want {
			t.Errorf("step %d: %q, want %q", step, got, want)
		}
	}
}

func BenchmarkNew(b *testing.B) {
	for _, side := range []int{200, 1000} {
		table := trace.New(dungeontest.Random(side, side, 1000))
		b.Run(prose.Size(table.Dungeon()), func(b *testing.B) {
			for b.Loop() {
				New(table)
			}
		})
	}
}
