package board

import (
	"image"
	"testing"

	"dungeongame/internal/generate/dungeontest"
)

func TestWaiting(t *testing.T) {
	d := dungeontest.Uniform(3, 4, 0)
	for front, want := range map[Front][2]image.Rectangle{
		{Done: 5}:                  {image.Rect(0, 0, 4, 1), image.Rect(0, 1, 3, 2)},
		{Done: 5, Forward: true}:   {image.Rect(0, 2, 4, 3), image.Rect(1, 1, 4, 2)},
		{Done: 5, ByColumns: true}: {image.Rect(0, 0, 2, 3), image.Rect(2, 0, 3, 1)},
	} {
		lines, rest, line := front.Waiting(d)
		if lines != want[0] || rest != want[1] {
			t.Errorf("%+v: got %v and %v, want %v", front, lines, rest, want)
		}
		if !want[1].In(line) || line.Overlaps(want[0]) {
			t.Errorf("%+v is on %v", front, line)
		}
	}
}

func TestHeat(t *testing.T) {
	heat := Heat(dungeontest.Of([]int{-1, 0, 900}))
	monster, empty, potion := heat.NRGBAAt(0, 0), heat.NRGBAAt(1, 0), heat.NRGBAAt(2, 0)
	if monster.R < monster.G || empty.A != 0 || potion.G < potion.R || potion.A <= monster.A {
		t.Errorf("got %v %v %v", monster, empty, potion)
	}
	if size := Heat(dungeontest.Uniform(1000, 7, 1)).Rect.Size(); size != image.Pt(7, heatSide) {
		t.Errorf("size %v", size)
	}
}
