package picture

import (
	"time"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/trace"
)

const (
	mostFrames = 120
	// A longer run cannot be followed step by step anyway, and each of its frames
	// costs the browser more. Fewer frames also stay long enough to be read.
	sampledFrames = 36
	// An animation takes about playTime, but gives no step more than maxFrameTime.
	playTime     = 24 * time.Second
	maxFrameTime = 1500 * time.Millisecond
	pause        = 3 * time.Second // on the problem, the full table and the end
)

// A Frame is a step of an animation, and how long it stays.
type Frame struct {
	Step  int
	Delay time.Duration
}

// Frames is a run as an animation: every step, up to 120 frames. A longer run is
// sampled evenly in 36, which keep its first step, the first and last steps of
// the work, and the last step of the knight's walk if it has one.
func Frames(run algorithm.Solution) []Frame {
	work := run.Steps()
	if table, ok := run.(trace.Run); ok {
		work = table.Fills()
	}
	walk := run.Steps() - work
	workFrames, walkFrames := work, walk
	if run.Steps() >= mostFrames {
		walkFrames = min(walk, sampledFrames/3)
		workFrames = sampledFrames - 1 - walkFrames
	}
	delay := min(maxFrameTime, playTime/time.Duration(1+workFrames+walkFrames))

	frames := []Frame{{0, pause}}
	sample := func(first, steps, count int) {
		for i := range count {
			frames = append(frames, Frame{first + int(int64(i)*int64(steps-1)/int64(max(1, count-1))), delay})
		}
		frames[len(frames)-1].Delay = pause
	}
	sample(1, work, workFrames)
	sample(work+1, walk, walkFrames)
	return frames
}
