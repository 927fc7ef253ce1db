package puzzles

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/solver"
)

// A walk is one route, worked out room by room without the package's own code.
type walk struct {
	need, total, worst int
	greedy             bool
}

func everyWalk(d solver.Dungeon) (walks []walk) {
	var enter func(p solver.Pos, w walk)
	enter = func(p solver.Pos, w walk) {
		w.total, w.worst = w.total+d.Room(p), min(w.worst, d.Room(p))
		w.need = max(w.need, 1-w.total)
		if p == d.Princess() {
			walks = append(walks, w)
		}
		next := []solver.Pos{p.Next(solver.Down), p.Next(solver.Right)}
		for i, to := range next {
			if other, onward := next[1-i], w; d.Contains(to) {
				onward.greedy = w.greedy && (!d.Contains(other) || d.Room(to) >= d.Room(other))
				enter(to, onward)
			}
		}
	}
	enter(solver.Pos{}, walk{need: 1, greedy: true})
	return walks
}

// bruteReview is the Review by trying every route. The smallest dip is no property of one route, so it is left out.
func bruteReview(d solver.Dungeon) Review {
	walks := everyWalk(d)
	top := walks[0]
	for _, w := range walks {
		top = walk{need: min(top.need, w.need), total: max(top.total, w.total), worst: max(top.worst, w.worst)}
	}
	best := slices.DeleteFunc(walks, func(w walk) bool { return w.need > top.need })
	review := Review{Least: top.need, BestRoutes: len(best)}
	for idea, gives := range []func(walk) bool{
		func(w walk) bool { return w.greedy },
		func(w walk) bool { return w.total == top.total },
		func(w walk) bool { return w.worst == top.worst },
	} {
		if slices.ContainsFunc(best, gives) {
			review.SolvedBy = append(review.SolvedBy, Idea(idea))
		}
	}
	return review
}

// smallestDipIsRight asks the method that Why backward shows.
func smallestDipIsRight(d solver.Dungeon) bool {
	return wrong.Lowest().Try(trace.New(d)).Answer() == solver.Rolling(d)
}

func checkDefeats(t *testing.T, name string, d solver.Dungeon, defeats int) {
	t.Helper()
	review := bruteReview(d)
	if review.BestRoutes != 1 || len(review.SolvedBy) > 0 && int(review.SolvedBy[0]) < defeats {
		t.Errorf("%s should have one best route and defeat %d ideas: %+v", name, defeats, review)
	}
	if defeats == len(Ideas) && smallestDipIsRight(d) {
		t.Errorf("%s is solved by the smallest dip so far", name)
	}
}

func smallDungeon(random *rand.Rand) solver.Dungeon {
	d, _ := solver.Build(1+random.IntN(4), 1+random.IntN(4), func(solver.Pos) int { return random.IntN(9) - 5 })
	return d
}

func TestAReviewAgreesWithTryingEveryRoute(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		d := smallDungeon(random)
		got, want := ReviewOf(d), bruteReview(d)
		if smallestDipIsRight(d) {
			want.SolvedBy = append(want.SolvedBy, SmallestDip)
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%v: got %+v, want %+v", d.Grid(), got, want)
		}
	}
}

func TestEveryDailyPuzzleHasOneBestRouteThatTheSimpleIdeasMiss(t *testing.T) {
	first, _ := ReadDate("2027-01-04")
	seen := map[string]bool{}
	for day := range 182 {
		date := first.AddDate(0, 0, day)
		d := Daily(date)
		checkDefeats(t, date.String(), d, []int{2, 2, 3, 3, 4, 4, 4}[day%7])
		if rooms := d.Rows() * d.Cols(); rooms != []int{12, 16, 16, 20, 25, 30, 36}[day%7] || seen[fmt.Sprint(d.Grid())] {
			t.Errorf("%s has %d rooms, or repeats an earlier day", date.Format(time.DateOnly), rooms)
		}
		seen[fmt.Sprint(d.Grid())] = true
	}
}

func TestFrozenPuzzlesNeverChange(t *testing.T) {
	frozen, err := os.ReadFile("testdata/frozen.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(frozen)) {
		name, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		var d solver.Dungeon
		if date, ok := ReadDate(name); ok {
			d = Daily(date)
		} else if seed, ok := ReadSeed(name); ok {
			d = seed.Dungeon()
		}
		if got := fmt.Sprint(d.Grid()); got != want {
			t.Errorf("%s is now %s, not %s", name, got, want)
		}
	}
}

func TestEachLevelDefeatsTheIdeasThatWonBefore(t *testing.T) {
	var defeats []int
	for _, level := range Levels {
		defeats = append(defeats, level.Defeats)
		checkDefeats(t, level.Title, level.Dungeon(), level.Defeats)
		if level.Defeats < len(Ideas) && !slices.Contains(ReviewOf(level.Dungeon()).SolvedBy, Ideas[level.Defeats]) {
			t.Errorf("%s is not won by %v", level.Title, Ideas[level.Defeats])
		}
	}
	if want := []int{0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 4, 4}; !slices.Equal(defeats, want) {
		t.Errorf("the levels defeat %v ideas, want %v", defeats, want)
	}
}

func TestHarderDefeatsAnotherIdeaOrGrows(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 6 {
		d := smallDungeon(random)
		for {
			harder, ok := Harder(d, random.Uint32())
			before, after := ReviewOf(d), ReviewOf(harder)
			if !ok {
				if len(before.SolvedBy) > 0 || d.Rows() < MaxSide || !harder.Equal(d) {
					t.Errorf("%v was not made harder", d.Grid())
				}
				break
			}
			grown := harder.Rows()*harder.Cols() > d.Rows()*d.Cols()
			gained := len(after.SolvedBy) < len(before.SolvedBy) || len(after.SolvedBy) == 0 && (grown || before.BestRoutes > 1)
			if after.BestRoutes != 1 || !gained || !Reviewable(harder) {
				t.Fatalf("%v with %+v became %v with %+v", d.Grid(), before, harder.Grid(), after)
			}
			d = harder
		}
	}
}
