package code

import (
	"runtime"
	"time"

	"dungeongame/internal/job"
)

// The time for which the code runs in one animation frame, and after an edit of
// the dungeon. The clock decides only where a slice ends, never a result.
const (
	frameTime = 14 * time.Millisecond
	editTime  = 6 * time.Millisecond
)

// piece is the work that is done between two looks at the clock, in a job's steps.
// It is small, because steps are slow while the browser compiles code for its first call.
const piece = job.Slice / 100

// progressFrames is how many frames pass between two drawings of the progress.
const progressFrames = 12

// frames spreads long work over animation frames. Drawing a result and collecting
// garbage each take about a frame, so each gets a frame with no other work.
type frames struct {
	drawNext  bool
	count     int
	allocated uint64 // bytes in all, at the start of the previous frame
}

// tick is one frame. It calls work until the time is up or work has news, and
// reports whether the page must be drawn.
func (f *frames) tick(work func() (news bool)) (draw bool) {
	if f.drawNext {
		f.drawNext = false
		return true
	}
	if f.collectionIsDue() {
		runtime.GC()
		return false
	}
	for began := time.Now(); !f.drawNext && time.Since(began) < frameTime; {
		f.drawNext = work()
	}
	f.count++
	return !f.drawNext && f.count%progressFrames == 0
}

// collectionIsDue reports whether Go would start a collection in this frame, if it
// allocates as much as the previous one. Go starts at about 70% of its goal.
func (f *frames) collectionIsDue() bool {
	var heap runtime.MemStats
	runtime.ReadMemStats(&heap)
	expected := heap.TotalAlloc - f.allocated
	f.allocated = heap.TotalAlloc
	return expected > 0 && heap.HeapAlloc+min(expected, heap.NextGC/5) > heap.NextGC*7/10
}
