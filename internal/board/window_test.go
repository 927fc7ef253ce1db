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
		l := (&Window{Width: c.width, Height: c.height}).layOut(Shape{Rows: c.side, Cols: c.side, Border: true, Badges: true, Digits: 2})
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
		w := Window{Shape: s, Width: rapid.Float64Range(400, 1400).Draw(t, "width"), Height: rapid.Float64Range(240, 900).Draw(t, "height")}
		w.Zoom(rapid.Float64Range(0.1, 10).Draw(t, "zoom"), Point{100, 100})
		w.Pan(rapid.Float64Range(-1e5, 1e5).Draw(t, "dx"), rapid.Float64Range(-1e5, 1e5).Draw(t, "dy"))
		p := solver.Pos{Row: rapid.IntRange(0, s.Rows-1).Draw(t, "row"), Col: rapid.IntRange(0, s.Cols-1).Draw(t, "col")}
		w.Reveal(p)

		l := w.Layout()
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
		w.Reveal(p)
		if w.Layout() != l {
			t.Fatalf("revealing %v again moved the window", p)
		}
	})
}

func TestZoomKeepsTheRoomUnderThePointer(t *testing.T) {
	w := Window{Shape: Shape{Rows: 200, Cols: 200, Digits: 4}, Width: 800, Height: 500}
	w.Centre(0.5, 0.5)
	before, _ := w.Layout().At(211, 133)
	pitch := w.Layout().Cols.Pitch
	w.Zoom(2, Point{211, 133})
	if after, _ := w.Layout().At(211, 133); after != before || w.Layout().Cols.Pitch < 1.8*pitch {
		t.Errorf("%v became %v, at pitch %v from %v", before, after, w.Layout().Cols.Pitch, pitch)
	}
}

func TestAPanReusesNodes(t *testing.T) {
	w := Window{Shape: Shape{Rows: 200, Cols: 200, Digits: 4}, Width: 800, Height: 500}
	w.Centre(0.5, 0.5)
	w.Pan(0, 0) // the movement begins
	slots := func() []int { return slices.Collect(w.Layout().Cols.Slots) }
	for _, rooms := range []float64{1, 1, -1, -1, -1, -1} {
		before, changed := slots(), 0
		w.Pan(rooms*w.Layout().Cols.Pitch, 0)
		for i, place := range slots() {
			if place != before[i] {
				changed++
			}
		}
		if a := w.Layout().Cols; changed != 1 || slices.Min(slots()) != a.First || slices.Max(slots()) != a.End-1 {
			t.Fatalf("%v became %v", before, slots())
		}
	}
	w.Rest()
	if !slices.IsSorted(slots()) {
		t.Errorf("at rest: %v", slots())
	}
}

func TestAtRestExactlyThePlacesInSightAreDrawn(t *testing.T) {
	w := Window{Shape: Shape{Rows: 200, Cols: 200, Digits: 4, Border: true}, Width: 800, Height: 500}
	for range 1000 {
		w.Pan(-17, 0)
		moving := w.Layout().Cols
		w.Rest()
		a := w.Layout().Cols
		if a.Offset(a.First) > 0 || a.Offset(a.End-1) >= a.Size || a.Offset(a.End) < a.Size || a.Offset(100) != moving.Offset(100) {
			t.Fatalf("at rest %+v, and on the move %+v", a, moving)
		}
	}
}

func TestDescribe(t *testing.T) {
	if got := Describe(solver.Pos{Row: 1, Col: 1}, -10, Mark{Says: "needs 11"}); got != "room (1, 1), monster 10, needs 11" {
		t.Error(got)
	}
}
