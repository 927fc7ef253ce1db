// Package address decides what the address bar and the browser's history hold,
// and when they are written.
package address

import (
	"cmp"
	"time"

	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

const (
	// Safari allows 100 changes of the address in 30 seconds. Up to maxBurst are
	// written at once, and one more is allowed for each refillInterval.
	maxBurst       = 30
	refillInterval = 500 * time.Millisecond
	// Pause is how long a change waits when it is not written at once.
	Pause = 350 * time.Millisecond
	// quickRooms is the most rooms that can be encoded on every step without a visible delay.
	quickRooms = 2500
)

// An Entry is one entry of the browser's history.
type Entry struct {
	Fragment string // of the address, without its '#'
	// What the address cannot hold is kept beside it, each part as a link's fragment.
	Rest   string // all but the rooms, when those are too many for an address
	Rooms  string
	Lesson string
}

// Read is the state that the entry holds. An error is that of [link.Decode].
func (e Entry) Read() (link.State, error) {
	s, err := link.Decode(cmp.Or(e.Rest, e.Fragment))
	if rooms, _ := link.Decode(e.Rooms); e.Rooms != "" {
		s.Dungeon = rooms.Dungeon
	}
	if lesson, _ := link.Decode(e.Lesson); e.Lesson != "" {
		s.Lesson = lesson.Dungeon
	}
	return s, err
}

// A Writer remembers what was last written.
type Writer struct {
	Written  link.State
	TooLarge solver.Dungeon // the dungeon, if no address can hold it

	rooms    string    // TooLarge, encoded
	refilled time.Time // when a whole burst will be allowed again
}

// Allow reports whether a change may be written now. If not, it waits for a [Pause].
func (w *Writer) Allow(s link.State, now time.Time) bool {
	if w.refilled.Before(now) {
		w.refilled = now
	}
	if s.Dungeon.RoomCount()+s.Lesson.RoomCount() > quickRooms || w.refilled.Sub(now) >= maxBurst*refillInterval {
		return false
	}
	w.refilled = w.refilled.Add(refillInterval)
	return true
}

// Write is the entry for a state, in an address whose other part is this long.
// It also reports whether the state is another view or page than the last one,
// to which Back should return.
func (w *Writer) Write(s link.State, baseLength int) (e Entry, newPage bool) {
	newPage = s.View != w.Written.View || s.Page != w.Written.Page || s.Present != w.Written.Present
	w.Written = s
	if s.Lesson.RoomCount() > link.MaxLesson {
		e.Lesson = link.Encode(link.State{Dungeon: s.Lesson})
	}
	if s.Dungeon.RoomCount() == 0 || !s.Dungeon.Equal(w.TooLarge) {
		w.TooLarge, w.rooms = solver.Dungeon{}, ""
		e.Fragment = link.Encode(s)
		if baseLength+1+len(e.Fragment) <= link.MaxLength {
			return e, newPage
		}
		w.TooLarge, w.rooms = s.Dungeon, e.Fragment
	}
	s.Dungeon = solver.Dungeon{}
	return Entry{Rest: link.Encode(s), Rooms: w.rooms, Lesson: e.Lesson}, newPage
}
