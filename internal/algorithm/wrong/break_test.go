package wrong

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

// someTieBreakIsRight tries every way to settle the method's ties, given the
// arrivals kept in the rooms so far.
func someTieBreakIsRight(m Method, d solver.Dungeon, kept []Arrival) bool {
	if m.rule == greedy {
		for _, path := range bestRoutes(d) {
			if !slices.ContainsFunc(path[:len(path)-1], func(p solver.Pos) bool {
				passed := p.Next(other(path.Leaves(p)))
				return d.Contains(passed) && d.Room(passed) > d.Room(p.Next(path.Leaves(p)))
			}) {
				return true
			}
		}
		return false
	}
	n := len(kept)
	if n == d.Rows()*d.Cols() {
		return m.Versions[0].(Table).Result(kept[n-1]) == solver.Rolling(d)
	}
	p := board.RoomAt(d, n)
	var ways []Arrival
	if n == 0 {
		ways = append(ways, Arrival{}.Enter(d.Room(p)))
	}
	if p.Row > 0 {
		ways = append(ways, kept[n-d.Cols()].Enter(d.Room(p)))
	}
	if p.Col > 0 {
		ways = append(ways, kept[n-1].Enter(d.Room(p)))
	}
	top := max(bySum(ways[0]), bySum(ways[len(ways)-1]))
	return slices.ContainsFunc(slices.Compact(ways), func(a Arrival) bool {
		return bySum(a) == top && someTieBreakIsRight(m, d, append(kept, a))
	})
}

func TestFailsNeverDependsOnATieBreak(t *testing.T) {
	eachDungeon(t, func(d solver.Dungeon) {
		for _, m := range []Method{Greedy(), Total(), Richest()} {
			fails, someRight := m.Fails(d), someTieBreakIsRight(m, d, nil)
			if fails == someRight {
				t.Fatalf("%s on %v: fails %v, but some tie-break is right: %v", m.Key, d.Grid(), fails, someRight)
			}
		}
	})
}

func breakIt(m Method, d solver.Dungeon) (solver.Dungeon, prose.Text) {
	b := m.Break(d).Finish()
	return b.Dungeon, b.Says
}

func isRight(m Method, d solver.Dungeon) bool {
	return m.Try(trace.New(d)).Answer() == solver.Rolling(d)
}

func TestCanFailIsExactAndSmallestIsSmallest(t *testing.T) {
	for _, m := range Methods()[:6] {
		smallest := m.rule.smallest()
		for rows := 1; rows <= 7; rows++ {
			for cols := 1; rows*cols <= 9; cols++ {
				if m.rule.canFail(rows, cols) {
					broken, _ := breakIt(m, dungeontest.Uniform(rows, cols, 0))
					if broken.Rows() != rows || broken.Cols() != cols || isRight(m, broken) || rows*cols < smallest.Rows()*smallest.Cols() {
						t.Errorf("%s at %d×%d gives %v", m.Key, rows, cols, broken.Grid())
					}
					continue
				}
				most := 2
				if rows == 1 || cols == 1 {
					most = 1
				}
				for d := range dungeontest.Every(rows, cols, most) {
					if !isRight(m, d) {
						t.Fatalf("%s fails on %v", m.Key, d.Grid())
					}
				}
			}
		}
	}
}

// difference is how many rooms differ, and by how much in all.
func difference(t *testing.T, d, broken solver.Dungeon, says prose.Text) (count, size int) {
	for n := range d.Rows() * d.Cols() {
		p := board.RoomAt(d, n)
		if was, now := d.Room(p), broken.Room(p); was != now {
			count, size = count+1, size+max(was-now, now-was)
			told := fmt.Sprintf("%v from %s to %s", p, prose.Signed(was), prose.Signed(now))
			briefly := fmt.Sprintf("%v to %s", p, prose.Signed(now))
			if now < -1000 || now > 1000 || !strings.Contains(says.String(), told) && !strings.Contains(says.String(), briefly) {
				t.Errorf("%q, after changing %s", says, told)
			}
		}
	}
	return count, size
}

func TestBreakKeepsTheDungeonAndSaysWhatChanged(t *testing.T) {
	for _, d := range []solver.Dungeon{
		dungeontest.Classic(), Example(), Twin(), dungeontest.Uniform(4, 2, 5), dungeontest.Uniform(20, 20, 0),
		dungeontest.Uniform(200, 200, -1000), dungeontest.Random(10, 10, 9), dungeontest.Random(8, 6, 9),
	} {
		for _, m := range Methods()[:6] {
			broken, says := breakIt(m, d)
			if broken.Princess() != d.Princess() || !m.Fails(broken) || isRight(m, broken) {
				t.Errorf("%s on %s: %s", m.Key, prose.Size(d), says)
				continue
			}
			if count, _ := difference(t, d, broken, says); (count == 0) != m.Fails(d) {
				t.Errorf("%s on %s: %s", m.Key, prose.Size(d), says)
			}
			if again, _ := breakIt(m, d); !again.Equal(broken) {
				t.Errorf("%s on %s gives two results", m.Key, prose.Size(d))
			}
		}
	}
}

// The search is bounded, so it may miss, but it should seldom do so on a small board.
func TestBreakSeldomGivesUpOnASmallDungeon(t *testing.T) {
	const dungeons = 20
	for _, m := range Methods()[:6] {
		missed := 0
		for _, d := range several(dungeons, 4, 4, 1000) {
			broken, says := breakIt(m, d)
			if !m.Fails(broken) {
				t.Errorf("%s survives %v", m.Key, broken.Grid())
			}
			if broken.Princess() != d.Princess() {
				missed++
				continue
			}
			difference(t, d, broken, says)
		}
		if missed > dungeons/10 {
			t.Errorf("%s: gave up on %d of %d", m.Key, missed, dungeons)
		}
	}
}

func TestBreakFindsTheSmallestSingleChange(t *testing.T) {
	compared := 0
	for _, d := range several(30, 3, 3, 9) {
		for _, m := range Methods()[:6] {
			least := solver.Inf
			for n := range 9 {
				for by := -60; by <= 60; by++ {
					p := at(n/3, n%3)
					if changed, _ := d.With(map[solver.Pos]int{p: d.Room(p) + by}); m.Fails(changed) {
						least = min(least, max(by, -by))
					}
				}
			}
			if least == 0 || least == solver.Inf {
				continue
			}
			compared++
			broken, says := breakIt(m, d)
			if count, size := difference(t, d, broken, says); count != 1 || size != least {
				t.Errorf("%s on %v: %s But a change of %d will do.", m.Key, d.Grid(), says, least)
			}
		}
	}
	if compared < 10 {
		t.Errorf("only %d dungeons were compared", compared)
	}
}

func TestBreakFallsBackOnASmallestDungeon(t *testing.T) {
	for want, d := range map[string]solver.Dungeon{
		"right on every 2 × 3 dungeon": dungeontest.Uniform(2, 3, 0),
		"No small change was found":    dungeontest.Uniform(3, 3, solver.MaxRoom),
	} {
		if broken, says := breakIt(Lowest(), d); !broken.Equal(Example()) || !strings.Contains(says.String(), want) {
			t.Errorf("got %v: %s", broken.Grid(), says)
		}
	}
}

func BenchmarkBreak(b *testing.B) {
	for _, side := range []int{3, 20, 200, solver.MaxSide} {
		for _, m := range Methods()[:6] {
			b.Run(fmt.Sprint(m.Key, "/", side), func(b *testing.B) {
				d := dungeontest.Uniform(side, side, -1000)
				for b.Loop() {
					breakIt(m, d)
				}
			})
		}
	}
}
