package lesson

import (
	"strconv"
	"strings"
	"testing"

	"dungeongame/internal/board"
	"dungeongame/internal/dungeontest"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

func TestMemoFollowsARealRecursion(t *testing.T) {
	for _, shape := range [][2]int{{1, 1}, {1, 4}, {4, 1}, {3, 3}, {2, 5}, {5, 2}} {
		d := dungeontest.Random(shape[0], shape[1], 9)
		show, step, done := memo{trace.New(d)}, 0, map[solver.Pos]bool{}
		expect := func(p solver.Pos, answers bool) {
			step++
			if got, gotAnswers := show.event(step); got != p || gotAnswers != answers || show.answered(step) != len(done) {
				t.Fatalf("%v, step %d: %v %v with %d done, want %v %v with %d", shape, step, got, gotAnswers, show.answered(step), p, answers, len(done))
			}
		}
		var ask func(solver.Pos)
		ask = func(p solver.Pos) {
			if d.Contains(p) && !done[p] {
				expect(p, false)
				ask(p.Next(solver.Down))
				ask(p.Next(solver.Right))
				done[p] = true
				expect(p, true)
			}
		}
		if ask(solver.Pos{}); step != show.Steps() {
			t.Errorf("%v: %d events, %d steps", shape, step, show.Steps())
		}
	}
}

func TestCounts(t *testing.T) {
	for want, got := range map[string]string{
		"1 route": countRoutes(1, 9), "6 routes": countRoutes(3, 3), "35,345,263,800 routes": countRoutes(20, 20),
		"over 2.5 × 10¹¹⁸ routes": countRoutes(200, 200), "10¹⁰+": arrivals(19, 19),
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for row := range 1000 {
		for col := 0; col < 1000 && routes(row+1, col+1).Int64() < 100_000; col++ {
			if want := "×" + routes(row+1, col+1).String(); arrivals(row, col) != want {
				t.Fatalf("(%d, %d): got %s, want %s", row, col, arrivals(row, col), want)
			}
		}
	}
}

func TestTheCorridorDoesWhatItsPagePromises(t *testing.T) {
	for want, rooms := range map[string][]int{
		"ends at +6. Its lowest is −5, in room (0, 1), so he must start with 6":  Pages[2].Rooms[0],
		"ends at +98. Its lowest is −5, in room (0, 1), so he must start with 6": {2, -7, 3, 100},
		"max(1, 1 − (−2)) = 3":                   {5, -7, 3, 8},
		"He walks in with 6 and leaves with 1":   Pages[1].Rooms[0],
		"He walks in with 1 and leaves with 101": {100},
	} {
		if note := alongRoute(trace.New(dungeontest.Of(rooms))).Note(0).String(); !strings.Contains(note, want) {
			t.Errorf("%q lacks %q", note, want)
		}
	}
}

func TestStartingAnywhereIsASmallerDungeon(t *testing.T) {
	scene, note, _ := fromAnywhere{trace.New(dungeontest.Classic())}.Point(0, solver.Pos{Row: 1, Col: 1})
	want := strconv.Itoa(solver.Rolling(dungeontest.Of([]int{-10, 1}, []int{30, -5})))
	if !strings.Contains(note.String(), "With "+want+" he can") || !scene.Mark(solver.Pos{Col: 2}).Dim || scene.Mark(solver.Pos{Row: 2, Col: 1}).Dim {
		t.Errorf("got %q", note)
	}
}

func TestEveryPageHasWordsForEveryStepOfAnyShape(t *testing.T) {
	for _, d := range []solver.Dungeon{dungeontest.Uniform(1, 1, 0), dungeontest.Random(1, 3, 9), dungeontest.Random(3, 1, 9), dungeontest.Classic()} {
		for _, page := range Pages {
			run := trace.New(d)
			var show board.Show = run
			if page.Show != nil {
				show = page.Show(run)
			}
			texts := append(page.Says(run), page.Try)
			for step := range show.Steps() + 1 {
				texts = append(texts, prose.Say(show.Note(step).Heading))
				texts = append(texts, show.Note(step).Body...)
				if !d.Contains(show.Scene(step).Focus) {
					t.Errorf("%s, step %d looks outside the dungeon", page.Title, step)
				}
			}
			for _, text := range texts {
				if text.String() == "" || strings.Contains(text.String(), "{}") {
					t.Errorf("%s says %q", page.Title, text)
				}
			}
		}
	}
}
