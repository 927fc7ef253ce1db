package board

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "dungeongame/internal/generate/dungeontest" // seeds rapid
	"dungeongame/solver"
)

func TestSmallDungeonsFitAndLargeOnesAreWindowed(t *testing.T) {
	for _, c := range []struct {
		width, height float64
		side          int
		windowed      bool
	}{{780, 480, 3, false}, {780, 480, 12, false}, {300, 230, 3, false}, {780, 480, 20, true}, {300, 230, 9, true}} {
		l := Window{Width: c.width, Height: c.height}.Layout(Shape{Rows: c.side, Cols: c.side, Border: true, Badges: true, Digits: 2})
		if l.Windowed() != c.windowed || !c.windowed && (l.Rows.End != c.side+1 || l.Cols.Shift != 0) {
			t.Errorf("%+v: %+v", c, l)
		}
	}
}

func TestAnyWindowIsSmallAndShowsWhatItReveals(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := Shape{
			Rows: rapid.IntRange(1, 1000).Draw(t, "rows"), Cols: rapid.IntRange(1, 1000).Draw(t, "cols"),
			Border: rapid.Bool().Draw(t, "border"), Digits: rapid.IntRange(1, 10).Draw(t, "digits"),
		}
		w := Window{Width: rapid.Float64Range(400, 1400).Draw(t, "width"), Height: rapid.Float64Range(240, 900).Draw(t, "height")}
		w.Zoom(s, rapid.Float64Range(0.1, 10).Draw(t, "zoom"), 100, 100)
		w.Pan(s, rapid.Float64Range(-1e5, 1e5).Draw(t, "dx"), rapid.Float64Range(-1e5, 1e5).Draw(t, "dy"))
		p := solver.Pos{Row: rapid.IntRange(0, s.Rows-1).Draw(t, "row"), Col: rapid.IntRange(0, s.Cols-1).Draw(t, "col")}
		w.Reveal(s, p)

		l := w.Layout(s)
		if drawn := (l.Rows.End - l.Rows.First) * (l.Cols.End - l.Cols.First); drawn > 1400 {
			t.Fatalf("%d places drawn", drawn)
		}
		x, y := l.Cols.Start+l.Cols.Offset(p.Col)+l.Cols.Pitch/2, l.Rows.Start+l.Rows.Offset(p.Row)+l.Rows.Pitch/2
		if got, ok := l.At(x, y); !ok || got != p || !l.Draws(p) {
			t.Fatalf("the middle of %v is over %v, %v", p, got, ok)
		}
		if l.Cols.Start+l.Cols.Size > w.Width-l.Rail || l.Rows.Start+l.Rows.Size > w.Height {
			t.Fatalf("%+v overflows %+v", l, w)
		}
		w.Reveal(s, p)
		if w.Layout(s) != l {
			t.Fatalf("revealing %v again moved the window", p)
		}
	})
}

func TestZoomKeepsTheRoomUnderThePointer(t *testing.T) {
	s, w := Shape{Rows: 200, Cols: 200, Digits: 4}, Window{Width: 800, Height: 500}
	w.Centre(s, 0.5, 0.5)
	before, _ := w.Layout(s).At(211, 133)
	pitch := w.Layout(s).Cols.Pitch
	w.Zoom(s, 2, 211, 133)
	if after, _ := w.Layout(s).At(211, 133); after != before || w.Layout(s).Cols.Pitch < 1.8*pitch {
		t.Errorf("%v became %v, at pitch %v from %v", before, after, w.Layout(s).Cols.Pitch, pitch)
	}
}

func TestAPanReusesNodes(t *testing.T) {
	s, w := Shape{Rows: 200, Cols: 200, Digits: 4}, Window{Width: 800, Height: 500}
	w.Centre(s, 0.5, 0.5)
	slots := func() []int { return slices.Collect(w.Layout(s).Cols.Slots) }
	for _, rooms := range []float64{1, 1, -1, -1, -1, -1} {
		before, changed := slots(), 0
		w.Pan(s, rooms*w.Layout(s).Cols.Pitch, 0)
		for i, place := range slots() {
			if place != before[i] {
				changed++
			}
		}
		if a := w.Layout(s).Cols; changed != 1 || slices.Min(slots()) != a.First || slices.Max(slots()) != a.End-1 {
			t.Fatalf("%v became %v", before, slots())
		}
	}
	w.Rest()
	if !slices.IsSorted(slots()) {
		t.Errorf("at rest: %v", slots())
	}
}

func TestDescribe(t *testing.T) {
	if got := Describe(solver.Pos{Row: 1, Col: 1}, -10, Mark{Says: "needs 11"}); got != "room (1, 1), monster 10, needs 11" {
		t.Error(got)
	}
}
