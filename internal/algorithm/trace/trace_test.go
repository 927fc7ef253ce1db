package trace

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func at(row, col int) solver.Pos { return solver.Pos{Row: row, Col: col} }

func TestStepNumbersAreFrozen(t *testing.T) {
	r := New(dungeontest.Uniform(2, 3, 0))
	for memory, want := range map[Memory][]solver.Pos{
		FullTable: {at(1, 2), at(1, 1), at(1, 0), at(0, 2), at(0, 1), at(0, 0)},
		OneColumn: {at(1, 2), at(0, 2), at(1, 1), at(0, 1), at(1, 0), at(0, 0)},
	} {
		r.Memory = memory
		for i, p := range want {
			if got, ok := r.Filling(i + 1); !ok || got != p || r.StepOf(p) != i+1 {
				t.Errorf("memory %d, step %d fills %v, want %v", memory, i+1, got, p)
			}
		}
	}
	for memory, want := range map[Memory]int{FullTable: 10, OneRow: 6, OneColumn: 6} {
		r.Memory = memory
		if r.Steps() != want {
			t.Errorf("memory %d has %d steps, want %d", memory, r.Steps(), want)
		}
	}
}

func TestStepFiveOfTheClassic(t *testing.T) {
	scene := New(dungeontest.Classic()).Scene(5)
	for p, want := range map[solver.Pos]board.Mark{
		at(1, 1): {Badge: "11", Tone: prose.Here, Ring: prose.Here, Arrow: solver.Down, Says: "needs 11"},
		at(2, 1): {Badge: "1", Tone: prose.Down, Ring: prose.Down, Arrow: solver.Right, Says: "needs 1"},
		at(1, 2): {Badge: "5", Tone: prose.Right, Ring: prose.Right, Dashed: true, Arrow: solver.Down, Says: "needs 5"},
		at(1, 0): board.Unknown,
		at(3, 0): {Badge: "∞", Says: "needs ∞"},
		at(2, 3): {Badge: "1", Says: "needs 1"},
	} {
		if got := scene.Mark(p); got != want {
			t.Errorf("%v: got %+v, want %+v", p, got, want)
		}
	}
}

func TestWording(t *testing.T) {
	classic, flat := New(dungeontest.Classic()), New(dungeontest.Uniform(2, 2, 0))
	for want, note := range map[string]prose.Note{
		"both count as 1":                           classic.Note(1),
		"gives −24. But he must be alive":           classic.Note(2),
		"Going down hits a wall":                    classic.Note(3),
		"Going right hits a wall":                   classic.Note(4),
		"max(1, min(1, 5) − (−10)) = 11":            classic.Note(5),
		"needs 6, going right needs 5. Right needs": classic.Note(9),
		"starts with 7 health. The monster takes 2": classic.Note(10),
		"started with only 6, he would die":         classic.Note(14),
		"both need 1. It is a tie":                  flat.Note(4),
	} {
		if !strings.Contains(note.String(), want) {
			t.Errorf("%q lacks %q", note, want)
		}
	}
}

func TestTheRouteIsLostOnlyWhenThereIsAChoice(t *testing.T) {
	for rows, want := range map[int]string{1: "nothing was lost", 2: "The route is lost"} {
		r := New(dungeontest.Uniform(rows, 3, 0))
		r.Memory = OneRow
		if !strings.Contains(r.Summary(r.Steps()).String(), want) {
			t.Errorf("%d rows: %q", rows, r.Summary(r.Steps()))
		}
	}
}

// The array shown is derived from the table, so it is held against a real one.
func TestArrayIsTheOneARollingSolutionHolds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := dungeontest.Any(6, 9).Draw(t, "dungeon")
		r := New(d)
		r.Memory = rapid.SampledFrom([]Memory{OneRow, OneColumn}).Draw(t, "memory")
		array := slices.Repeat([]int{solver.Inf}, r.Slots())
		array[len(array)-2] = 1
		for step := range r.Steps() + 1 {
			if p, ok := r.Filling(step); ok {
				i := r.written(step)
				if was := r.Slot(step, i).Was.Text; was != prose.Number(array[i]) {
					t.Fatalf("step %d overwrote %d, shown as %s", step, array[i], was)
				}
				array[i] = max(1, min(array[i], array[i+1])-d.Room(p))
			}
			held, scene := 0, r.Scene(step)
			for i, want := range array {
				if slot := r.Slot(step, i); slot.Need != want || scene.Mark(slot.Holds).Style == board.Faded {
					t.Fatalf("step %d, slot %d: %+v, want %d", step, i, slot, want)
				}
			}
			for k := 1; k <= step; k++ {
				if p, _ := r.Filling(k); scene.Mark(p).Style != board.Faded {
					held++
				}
			}
			if held != min(step, len(array)-1) {
				t.Fatalf("step %d shows %d needs unfaded", step, held)
			}
		}
		if array[0] != solver.Rolling(d) {
			t.Fatalf("the array ends at %d", array[0])
		}
	})
}

func TestPointingShowsOneMomentOfTheArray(t *testing.T) {
	r := New(dungeontest.Random(3, 4, 9))
	for _, r.Memory = range []Memory{OneRow, OneColumn} {
		for moment := 1; moment <= r.Fills(); moment++ {
			pointed, _ := r.Filling(moment)
			scene, _, _ := r.Point(r.Steps(), pointed)
			held := map[solver.Pos]bool{}
			for i := range r.Slots() {
				held[r.Slot(moment, i).Holds] = true
			}
			for k := 1; k <= r.Fills(); k++ {
				if p, _ := r.Filling(k); held[p] == (scene.Mark(p).Style == board.Faded) || !held[pointed] {
					t.Fatalf("pointing at %v: %v is marked %+v, and the array holds %v", pointed, p, scene.Mark(p), held)
				}
			}
		}
	}
}
