package address

import (
	"testing"
	"time"

	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/text/link"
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

func TestAnEntryHoldsWhatTheAddressCannot(t *testing.T) {
	var w Writer
	for _, s := range []link.State{
		{Dungeon: dungeontest.Random(600, 600, 1000), Step: 3},
		{Dungeon: dungeontest.Random(600, 600, 1000), View: link.Why},
		{Dungeon: dungeontest.Random(2, 2, 9), Lesson: dungeontest.Random(30, 30, 9), View: link.Why},
	} {
		entry, newPage := w.Write(s, 20)
		if read, err := entry.Read(); err != nil || !read.Equal(s) || len(entry.Fragment) > link.MaxLength {
			t.Errorf("an address of %d characters reads back as another state: %v", len(entry.Fragment), err)
		}
		if want := s.View == link.Why && s.Lesson.RoomCount() == 0; newPage != want {
			t.Errorf("view %q: a new page is %v", s.View, newPage)
		}
	}
}
