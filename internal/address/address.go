// Package address decides what the address bar holds, and when it is written.
package address

import (
	"time"

	"dungeongame/internal/link"
	"dungeongame/solver"
)

const (
	// Safari allows 100 changes of the address in 30 seconds. Up to maxBurst are
	// written at once, and one more is allowed for each refillInterval.
	maxBurst       = 30
	refillInterval = 500 * time.Millisecond
	// Pause is how long a change waits when it is not written at once.
	Pause = 350 * time.Millisecond
	// QuickRooms is the most rooms that can be encoded on every step without a visible delay.
	QuickRooms = 2500
)

// A Writer remembers what was last written.
type Writer struct {
	Written  link.State
	Progress string         // kept in the history entry
	TooLarge solver.Dungeon // the dungeon, if no link can hold it
	refilled time.Time      // when a whole burst will be allowed again
}

// Current reports whether the address already holds this state and progress.
func (w *Writer) Current(s link.State, progress string) bool {
	return s.Equal(w.Written) && progress == w.Progress
}

// Allow reports whether a change may be written now. If not, it waits for a [Pause].
func (w *Writer) Allow(s link.State, now time.Time) bool {
	if w.refilled.Before(now) {
		w.refilled = now
	}
	if s.Dungeon.Rows()*s.Dungeon.Cols() > QuickRooms || w.refilled.Sub(now) >= maxBurst*refillInterval {
		return false
	}
	w.refilled = w.refilled.Add(refillInterval)
	return true
}

// Write is the address of a state, or the bare base when no link can hold it.
// hasOwnLink says that the bare base opens an exported file's own link.
func (w *Writer) Write(base string, hasOwnLink bool, s link.State, progress string) string {
	w.Written, w.Progress = s, progress
	if s.Dungeon.Rows() > 0 && s.Dungeon.Equal(w.TooLarge) {
		return base
	}
	w.TooLarge = solver.Dungeon{}
	switch fragment := link.Encode(s); {
	case len(base)+1+len(fragment) > link.MaxLength:
		w.TooLarge = s.Dungeon
	case fragment != "":
		return base + "#" + fragment
	case hasOwnLink:
		return base + "#view=explore"
	}
	return base
}
