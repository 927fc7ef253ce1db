package search

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/algorithm/trace"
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
			scene, _ := Reach(truth, health)
			least, _ := Reach(truth, 1)
			if scene.Dead != (health < answer) || scene.Digits != least.Digits {
				t.Fatalf("with %d: dead %v, %d digits", health, scene.Dead, scene.Digits)
			}
			checkScene(t, scene, walkForward(d, health))
		}
	})
}

func TestReachDoesNotOverflowAtTheLimits(t *testing.T) {
	for _, room := range []int{-solver.MaxRoom, solver.MaxRoom} {
		truth := trace.New(dungeontest.Uniform(solver.MaxSide, solver.MaxSide, room))
		answer := truth.Table.Health()
		for _, health := range []int{max(1, answer-1), answer, MostHealth(truth)} {
			if scene, _ := Reach(truth, health); scene.Dead != (health < answer) {
				t.Errorf("with every room %d and %d health, dead is %v", room, health, scene.Dead)
			}
		}
	}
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
		if _, note := Reach(truth, health); !strings.Contains(note.String(), want) {
			t.Errorf("%q lacks %q", note, want)
		}
	}
}

func BenchmarkReach(b *testing.B) {
	truth := trace.New(dungeontest.Random(solver.MaxSide, solver.MaxSide, 1000))
	for b.Loop() {
		Reach(truth, truth.Table.Health())
	}
}
