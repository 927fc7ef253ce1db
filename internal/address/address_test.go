package address

import (
	"testing"
	"time"

	"dungeongame/internal/dungeontest"
	"dungeongame/internal/link"
)

func TestWritesStayWithinSafarisLimit(t *testing.T) {
	var w Writer
	allowed, start := 0, time.Now()
	for i := range 3000 {
		if w.Allow(link.State{}, start.Add(time.Duration(i)*10*time.Millisecond)) {
			allowed++
		}
	}
	if large := (link.State{Dungeon: dungeontest.Uniform(51, 50, 0)}); allowed != 90 || new(Writer).Allow(large, start) {
		t.Errorf("%d writes in 30 seconds, or a large dungeon was written at once", allowed)
	}
}

func TestWrite(t *testing.T) {
	var w Writer
	huge := link.State{Dungeon: dungeontest.Random(600, 600, 1000)}
	if got := w.Write("b", false, huge, "p"); got != "b" || !w.TooLarge.Equal(huge.Dungeon) || !w.Current(huge, "p") {
		t.Errorf("a dungeon too large for a link gave %.40s", got)
	}
	if bare, file := w.Write("b", false, link.State{}, ""), w.Write("b", true, link.State{}, ""); bare != "b" || file != "b#view=explore" {
		t.Errorf("the first page is %s, and %s in a file", bare, file)
	}
}
