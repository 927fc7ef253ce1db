package solver_test

import (
	"errors"
	"fmt"
	"runtime"
	"sort"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

// searchAllRoutes is the need at p by the problem's definition, with no table.
func searchAllRoutes(d solver.Dungeon, p solver.Pos, sum, lowest int) int {
	if !d.Contains(p) {
		return solver.Inf
	}
	sum += d.Room(p)
	lowest = min(lowest, sum)
	if p == d.Princess() {
		return 1 - lowest
	}
	return min(searchAllRoutes(d, p.Next(solver.Down), sum, lowest), searchAllRoutes(d, p.Next(solver.Right), sum, lowest))
}

// survives reports whether any route is safe with this starting health.
func survives(d solver.Dungeon, start int) bool {
	most := make([]int, d.Cols()) // the most health he can leave a room with; 0 is dead
	most[0] = start
	for i := range d.Rows() {
		for j := range most {
			if j > 0 {
				most[j] = max(most[j], most[j-1])
			}
			if most[j] > 0 {
				most[j] = max(0, most[j]+d.Room(solver.Pos{Row: i, Col: j}))
			}
		}
	}
	return most[len(most)-1] > 0
}

// check holds every result for d against the true answer.
func check(t rapid.TB, d solver.Dungeon, want int) {
	t.Helper()
	table := solver.Solve(d)
	if table.Health() != want || solver.Rolling(d) != want {
		t.Fatalf("%v: table says %d, rolling says %d, want %d", d.Grid(), table.Health(), solver.Rolling(d), want)
	}
	if survives(d, want-1) {
		t.Fatalf("%v: a route survives with %d", d.Grid(), want-1)
	}
	route := table.Route()
	p, health, moves := solver.Pos{}, want, route.String()
	for i, visit := range route {
		if i > 0 {
			p = p.Next(solver.Move(moves[i-1]))
		}
		health += d.Room(p)
		if health < 1 || visit != (solver.Visit{Pos: p, Health: health}) {
			t.Fatalf("%v: visit %d is %v, the walk gives %v with %d", d.Grid(), i, visit, p, health)
		}
	}
	if p != d.Princess() {
		t.Fatalf("%v: the route ends at %v", d.Grid(), p)
	}
}

func TestEverySmallDungeon(t *testing.T) {
	for _, s := range []struct{ rows, cols, most, count int }{
		{1, 1, 3, 7}, {1, 4, 3, 2401}, {4, 1, 3, 2401}, {2, 2, 3, 2401},
		{2, 3, 3, 117649}, {3, 2, 2, 15625}, {3, 3, 1, 19683},
	} {
		count := 0
		for d := range dungeontest.Every(s.rows, s.cols, s.most) {
			count++
			check(t, d, searchAllRoutes(d, solver.Pos{}, 0, 0))
		}
		if count != s.count {
			t.Errorf("%d×%d: tried %d dungeons, want %d", s.rows, s.cols, count, s.count)
		}
	}
}

func TestAgainstBinarySearch(t *testing.T) {
	for _, most := range []int{5, 1000, solver.MaxRoom} {
		rapid.Check(t, func(t *rapid.T) {
			d := dungeontest.Any(14, most).Draw(t, "dungeon")
			check(t, d, sort.Search(solver.Inf, func(start int) bool { return survives(d, start) }))
		})
	}
}

func TestEveryEntryIsThatRoomsOwnAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := dungeontest.Any(5, 9).Draw(t, "dungeon")
		for i, row := range solver.Solve(d).Grid() {
			for j, need := range row {
				if want := searchAllRoutes(d, solver.Pos{Row: i, Col: j}, 0, 0); need != want {
					t.Fatalf("need(%d, %d) = %d, want %d", i, j, need, want)
				}
			}
		}
	})
}

func TestExtremes(t *testing.T) {
	const side, room = solver.MaxSide, solver.MaxRoom
	check(t, dungeontest.Uniform(side, side, -room), 1_999_000_001)
	check(t, dungeontest.Uniform(side, side, room), 1)
	check(t, dungeontest.Uniform(1, side, -room), 1_000_000_001)
	check(t, dungeontest.Uniform(side, 1, -room), 1_000_000_001)
}

func TestTiesGoDown(t *testing.T) {
	if got := solver.Solve(dungeontest.Uniform(3, 3, 0)).Route().String(); got != "DDRR" {
		t.Errorf("route %s, want DDRR", got)
	}
}

func TestBorder(t *testing.T) {
	table := solver.Solve(dungeontest.Uniform(2, 3, -1))
	for p, want := range map[solver.Pos]int{
		{Row: 2, Col: 2}: 1, {Row: 1, Col: 3}: 1, {Row: 2, Col: 3}: solver.Inf, {Row: 2, Col: 0}: solver.Inf, {Row: 0, Col: 3}: solver.Inf, {Row: -1, Col: 0}: solver.Inf,
	} {
		if got := table.Need(p); got != want {
			t.Errorf("Need%v = %d, want %d", p, got, want)
		}
	}
}

func TestRollingKeepsTheShorterSide(t *testing.T) {
	for _, d := range []solver.Dungeon{dungeontest.Uniform(20, 1000, -1), dungeontest.Uniform(1000, 20, -1)} {
		const runs = 100
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		for range runs {
			solver.Rolling(d)
		}
		runtime.ReadMemStats(&after)
		if bytes := (after.TotalAlloc - before.TotalAlloc) / runs; bytes >= 1000 {
			t.Errorf("%d×%d took %d bytes, enough for the longer side", d.Rows(), d.Cols(), bytes)
		}
	}
}

func TestBadInput(t *testing.T) {
	for _, c := range []struct {
		grid [][]int
		kind error
		says string
	}{
		{nil, solver.ErrEmpty, "no rooms"},
		{[][]int{{}}, solver.ErrEmpty, "no rooms"},
		{[][]int{{}, {1}}, solver.ErrRagged, "row 2 has 1 room, row 1 has 0"},
		{[][]int{{1, 2}, {1, 2}, {1, 2, 3}}, solver.ErrRagged, "row 3 has 3 rooms, row 1 has 2"},
		{[][]int{make([]int, 1001)}, solver.ErrLimit, "1001 columns"},
		{append(dungeontest.Uniform(1000, 1, 0).Grid(), []int{0}), solver.ErrLimit, "1001 rows"},
		{[][]int{{0, 1_000_001}}, solver.ErrLimit, "row 1, column 2"},
		{[][]int{{0}, {-1_000_001}}, solver.ErrLimit, "row 2, column 1"},
	} {
		if _, err := solver.New(c.grid); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("got %v, want %v saying %q", err, c.kind, c.says)
		}
	}
}

func TestWithLeavesTheOriginal(t *testing.T) {
	d := dungeontest.Of([]int{1, 2})
	changed, err := d.With(map[solver.Pos]int{{Row: 0, Col: 1}: -9})
	if err != nil || !changed.Equal(dungeontest.Of([]int{1, -9})) || !d.Equal(dungeontest.Of([]int{1, 2})) {
		t.Errorf("got %v from %v, error %v", changed.Grid(), d.Grid(), err)
	}
	for _, bad := range []map[solver.Pos]int{{{Row: 1, Col: 0}: 0}, {{Row: 0, Col: 0}: solver.MaxRoom + 1}} {
		if _, err := d.With(bad); !errors.Is(err, solver.ErrLimit) {
			t.Errorf("With(%v): %v", bad, err)
		}
	}
}

func TestZeroDungeon(t *testing.T) {
	var d solver.Dungeon
	table := solver.Solve(d)
	if table.Health() != 1 || (solver.Table{}).Need(solver.Pos{}) != solver.Inf || solver.Rolling(d) != 1 || len(table.Route()) != 0 || len(table.Grid()) != 0 {
		t.Errorf("health %d, route %v", table.Health(), table.Route())
	}
}

func BenchmarkSolver(b *testing.B) {
	for _, side := range []int{20, 200, 1000} {
		d := dungeontest.Random(side, side, 1000)
		b.Run(fmt.Sprintf("table/%d", side), func(b *testing.B) {
			for b.Loop() {
				solver.Solve(d)
			}
		})
		b.Run(fmt.Sprintf("rolling/%d", side), func(b *testing.B) {
			for b.Loop() {
				solver.Rolling(d)
			}
		})
	}
}
