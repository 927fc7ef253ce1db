package wrong

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func TestReachLightsTheRoomsThatSomeRouteSurvives(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := dungeontest.Any(5, 60).Draw(t, "dungeon")
		truth := trace.New(d)
		answer, most := truth.Table.Health(), MostHealth(truth)
		if most <= answer || most > max(10, 4*answer) {
			t.Fatalf("the slider ends at %d for an answer of %d", most, answer)
		}
		for _, health := range []int{1, max(1, answer-1), answer, rapid.IntRange(1, most).Draw(t, "health"), most} {
			healthiest, longest := map[solver.Pos]int{}, 0
			for _, path := range routes(d) {
				left := health
				for i, p := range path {
					longest = max(longest, i+1)
					left += d.Room(p)
					if left < 1 {
						break
					}
					healthiest[p] = max(healthiest[p], left)
				}
			}
			sweep := Reach(truth, health)
			scene := sweep.Scene()
			if sweep.Rescued != (health >= answer) || scene.Dead == sweep.Rescued || scene.Digits != Reach(truth, 1).Scene().Digits {
				t.Fatalf("with %d: rescued %v, %d digits", health, sweep.Rescued, scene.Digits)
			}
			if path := scene.Route; len(path) != longest || path[longest-1] != scene.Knight || need(d, path[:longest-1]) > health {
				t.Fatalf("with %d he walks %v", health, path)
			}
			for n := range d.Rows() * d.Cols() {
				p := roomAt(d, n)
				mark := scene.Mark(p)
				left, alive := healthiest[p]
				if mark.Dim == alive || alive && mark.Badge != prose.Number(left) || utf8.RuneCountInString(mark.Badge) > scene.Digits {
					t.Fatalf("with %d, %v is marked %+v, want %d", health, p, mark, left)
				}
			}
		}
	})
}

func TestReachWording(t *testing.T) {
	truth := trace.New(dungeontest.Classic())
	for health, want := range map[int]string{
		-5: "1 is not enough",
		6:  "The furthest he gets is room (2, 2). So the answer is more than 6",
		7:  "with any less he would not. So the answer is 7",
		8:  "the answer is 8 or less",
		99: "10 is enough",
		10: "from 1 to 10 needs at most 4 guesses",
	} {
		if note := Reach(truth, health).Note(); !strings.Contains(note.String(), want) {
			t.Errorf("%q lacks %q", note, want)
		}
	}
}
