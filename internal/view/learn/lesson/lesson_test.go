package lesson

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func on(d solver.Dungeon) Input { return Input{Run: trace.New(d)} }

func pageRooms(number int) [][]int { return Pages()[IndexOf(number)].Rooms }

func TestPageNumbersKeepTheirMeaning(t *testing.T) {
	for number, title := range []string{
		"The rules", "The rules", "One room", "One corridor", "Recursion with a memo", "What a room needs", "The recurrence",
		"The table and the route", "One row of memory", "Plain recursion", "Print the route", "O(1) extra memory",
		"A cap on health", "Too many routes", "Try going forward", "The last room decides", "The order", "Why it is correct",
		"In an interview", "In an interview",
	} {
		if got := Pages()[IndexOf(number)].Title; got != title {
			t.Errorf("page=%d opens %q, want %q", number, got, title)
		}
	}
}

// The steps of a link without table=memo are the calls and returns of this recursion.
func TestMemoStepShowsTheSameCallOrReturn(t *testing.T) {
	for _, shape := range [][2]int{{1, 1}, {1, 4}, {4, 1}, {3, 3}, {2, 5}, {5, 2}, {6, 7}} {
		d := dungeontest.Random(shape[0], shape[1], 9)
		run, step, done := recursion.Memo(trace.New(d)), 0, map[solver.Pos]bool{}
		expect := func(p solver.Pos, kind recursion.Kind) {
			step++
			if p == d.Princess() {
				kind = recursion.Base
			}
			if e := run.At(MemoStep(d, step)); e.Kind != kind || e.Stack.Top() != p {
				t.Fatalf("%v, step %d: kind %d in %v, want %d in %v", shape, step, e.Kind, e.Stack.Top(), kind, p)
			}
		}
		var call func(solver.Pos)
		call = func(p solver.Pos) {
			if d.Contains(p) && !done[p] {
				expect(p, recursion.Call)
				call(p.Next(solver.Down))
				call(p.Next(solver.Right))
				done[p] = true
				expect(p, recursion.Return)
			}
		}
		call(solver.Pos{})
		if MemoStep(d, step) != run.Steps() || MemoStep(d, step+1) < run.Steps() {
			t.Errorf("%v: the last step becomes %d of %d", shape, MemoStep(d, step), run.Steps())
		}
	}
}

func TestTheCorridorDoesWhatItsPagePromises(t *testing.T) {
	for want, rooms := range map[string][]int{
		"lowest in room (0, 1), at −5, so his dip is 5": pageRooms(3)[0],
		"add up to +98, but he must start with 6":       {2, -7, 3, 100},
		"1 + 2 = 3":                              {5, -7, 3, 8},
		"never below 0, so his dip is 0":         {7, -7},
		"He walks in with 6 and leaves with 1":   pageRooms(2)[0],
		"He walks in with 1 and leaves with 101": {100},
	} {
		if note := alongRoute(on(dungeontest.Of(rooms))).Note(0).String(); !strings.Contains(note, want) {
			t.Errorf("%q lacks %q", note, want)
		}
	}
	scene := alongRoute(on(dungeontest.Of([]int{2, -3, 4, -9, 20}))).Scene(0)
	for col, want := range []string{"+2", "−1", "+3", "−6", "+14"} {
		if got := scene.Mark(solver.Pos{Col: col}).Badge; got != want {
			t.Errorf("the sum in room %d is %s, want %s", col, got, want)
		}
	}
}

func TestStartingAnywhereIsASmallerDungeon(t *testing.T) {
	scene, note, _ := fromAnywhere{run: trace.New(dungeontest.Classic())}.Point(0, solver.Pos{Row: 1, Col: 1})
	want := strconv.Itoa(solver.Rolling(dungeontest.Of([]int{-10, 1}, []int{30, -5})))
	if !strings.Contains(note.String(), "with "+want+" health, he can") || !scene.Mark(solver.Pos{Col: 2}).Dim || scene.Mark(solver.Pos{Row: 2, Col: 1}).Dim {
		t.Errorf("got %q", note)
	}
}

func TestEveryPageHasWordsAndCodeForEveryStepOfAnyShape(t *testing.T) {
	for _, d := range []solver.Dungeon{dungeontest.Uniform(1, 1, 0), dungeontest.Random(1, 3, 9), dungeontest.Random(3, 1, 9), dungeontest.Classic()} {
		for _, page := range Pages()[1:] {
			show, texts := page.Show(on(d)), append(slices.Clone(page.Says), page.Try)
			if page.Cost != nil {
				texts = append(texts, page.Cost(trace.New(d)))
			}
			for step := range show.Steps() + 1 {
				texts = append(texts, prose.Say(show.Note(step).Heading))
				texts = append(texts, show.Note(step).Body...)
				if scene := show.Scene(step); !scene.Dungeon.Contains(scene.Focus) {
					t.Errorf("%s, step %d looks outside the dungeon", page.Title, step)
				}
				if page.FollowUp != "" {
					checkCues(t, show.(Listed).Code(step, nil))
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

// checkCues checks that each cue finds a line of its own in every language.
func checkCues(t *testing.T, code listing.Code) {
	t.Helper()
	for _, lang := range listing.Languages() {
		taken := map[int]bool{}
		for _, cue := range code.Cues {
			lines := listing.Code{Name: code.Name, Cues: []listing.Cue{cue}}.Lines(lang)
			i := slices.IndexFunc(lines, func(l listing.Line) bool { return l.Active || l.Value != nil })
			if i < 0 || taken[i] {
				t.Errorf("%s in %s: %q finds line %d", code.Name, lang.Name, cue.Line, i)
			}
			taken[i] = true
		}
	}
}
