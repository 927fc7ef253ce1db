package generate

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/board"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 74)) }

// A route is scored by walking it, with no table.
type route struct {
	sum, need int
	greedy    bool // it never passes up a larger room
}

func routes(d solver.Dungeon, p solver.Pos, r route) []route {
	r.sum += d.Room(p)
	r.need = max(1, r.need, 1-r.sum)
	if p == d.Princess() {
		return []route{r}
	}
	var all []route
	next := [...]solver.Pos{p.Next(solver.Down), p.Next(solver.Right)}
	for i, taken := range next {
		if passed := next[1-i]; d.Contains(taken) {
			greedy := r.greedy && !(d.Contains(passed) && d.Room(passed) > d.Room(taken))
			all = append(all, routes(d, taken, route{r.sum, r.need, greedy})...)
		}
	}
	return all
}

// shows judges a lesson by trying every route.
func shows(key string, d solver.Dungeon) bool {
	all := routes(d, solver.Pos{}, route{greedy: true})
	largest, health := -solver.Inf, solver.Inf
	for _, r := range all {
		largest, health = max(largest, r.sum), min(health, r.need)
	}
	best := slices.DeleteFunc(all, func(r route) bool { return r.need > health })
	switch key {
	case "richest":
		return !slices.ContainsFunc(best, func(r route) bool { return r.sum == largest })
	case "greedy":
		return !slices.ContainsFunc(best, func(r route) bool { return r.greedy })
	case "clamp":
		return 1-largest != health
	case "ties":
		return len(best) > 1
	}
	return key == "anything"
}

func within(d solver.Dungeon, most int) bool {
	return !slices.ContainsFunc(d.Grid(), func(row []int) bool { return slices.Min(row) < -most || slices.Max(row) > most })
}

func TestEveryLessonHoldsOrNoDungeonOfThatSizeCanShowIt(t *testing.T) {
	random := seeded()
	for _, lesson := range Lessons() {
		for n := range 36 {
			rows, cols := 1+n/6, 1+n%6
			var refusal error
			for _, difficulty := range Difficulties() {
				for range 5 {
					d, err := Random(rows, cols, difficulty, lesson, random)
					refusal = err
					if err == nil && (d.Rows() != rows || d.Cols() != cols || !shows(lesson.Key, d) || !within(d, difficulty.most)) {
						t.Fatalf("%s, %s, %d×%d: got %v", lesson.Key, difficulty.Label, rows, cols, d.Grid())
					}
				}
			}
			if refusal == nil {
				continue
			}
			for d := range dungeontest.Every(rows, cols, 2) {
				if shows(lesson.Key, d) {
					t.Fatalf("%v, yet it holds in %v", refusal, d.Grid())
				}
			}
		}
	}
}

func TestTheLargestSizes(t *testing.T) {
	for _, lesson := range Lessons() {
		for _, size := range [][2]int{{2, solver.MaxSide}, {solver.MaxSide, 2}, {solver.MaxSide, solver.MaxSide}} {
			d, err := Random(size[0], size[1], Difficulties()[2], lesson, seeded())
			if err != nil || d.Rows() != size[0] || d.Cols() != size[1] || !lesson.shownBy(d) || !within(d, 1000) {
				t.Errorf("%s at %v: %v", lesson.Key, size, err)
			}
		}
	}
}

func TestDrawsRepeatOnlyWithTheSeed(t *testing.T) {
	draw := func(random *rand.Rand) solver.Dungeon {
		return board.Must(Random(4, 4, Difficulties()[0], Lessons()[1], random))
	}
	random := seeded()
	if first := draw(random); first.Equal(draw(random)) || !first.Equal(draw(seeded())) {
		t.Error("a draw must depend on the generator's state, and on nothing else")
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	easy, lessons := Difficulties()[0], Lessons()
	refusal := func(rows, cols int, difficulty Difficulty, lesson Lesson) error {
		_, err := Random(rows, cols, difficulty, lesson, seeded())
		return err
	}
	for want, err := range map[string]error{
		"“Greedy fails” cannot happen in a 2 × 2 dungeon":     refusal(2, 2, easy, lessons[2]),
		"differ in just one room: choose at least 2 × 3 or 3": refusal(2, 2, easy, lessons[1]),
		"it has only one route: choose at least 2 × 2":        refusal(1, 9, easy, lessons[4]),
		"choose a difficulty":                                 refusal(3, 3, Difficulty{}, lessons[0]),
		"and a lesson":                                        refusal(3, 3, easy, Lesson{}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if !errors.Is(refusal(0, 3, easy, lessons[1]), solver.ErrEmpty) || !errors.Is(refusal(3, 1001, easy, lessons[1]), solver.ErrLimit) {
		t.Error("a size outside the limits must give the solver's error")
	}
}

func BenchmarkRandom(b *testing.B) {
	for _, side := range []int{3, 200, solver.MaxSide} {
		for _, lesson := range Lessons() {
			b.Run(fmt.Sprint(lesson.Key, "/", side), func(b *testing.B) {
				random := seeded()
				for b.Loop() {
					board.Must(Random(side, side, Difficulties()[2], lesson, random))
				}
			})
		}
	}
}
