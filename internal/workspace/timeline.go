package workspace

import (
	"time"

	"dungeongame/internal/view"
)

// A Timeline is the actions that move through the steps, and the clock that plays them.
type Timeline struct{ w *Workspace }

// Seek stops playback and goes to a step.
func (t Timeline) Seek(step int) { t.w.Do(func() { t.seek(step) }) }

func (t Timeline) seek(step int) {
	t.w.Seeks++
	t.w.Player.MoveTo(step)
	t.w.Editor.Cursor.StopPointing()
	t.w.Window.Following = true
}

// StepBy goes forward or back.
func (t Timeline) StepBy(steps int) { t.Seek(t.w.Player.Step() + steps) }

// TogglePlay pauses, or plays on. At the end it plays from the start.
func (t Timeline) TogglePlay() {
	if t.w.Player.Playing() {
		t.w.Do(func() { t.w.Window.Following = !t.w.Window.UserPanned })
		return
	}
	t.w.Do(func() {
		// The first step is taken at once, even at the slowest speed.
		t.seek((t.w.Player.Step() + 1) % (t.w.Player.Steps() + 1))
		t.w.Player.Play()
		t.w.Window.Follow()
	})
}

// working is the view, if it has long work under way.
func (t Timeline) working() view.Ticker {
	if v, ok := t.w.View().(view.Ticker); ok && v.Busy() {
		return v
	}
	return nil
}

// Busy reports whether the page is playing, or doing work that the user waits for.
// An idle page asks for no animation frames.
func (t Timeline) Busy() bool { return t.w.Player.Playing() || t.working() != nil }

// Tick lets time pass, and reports whether that changed anything.
func (t Timeline) Tick(elapsed time.Duration) bool {
	if v := t.working(); v != nil {
		return v.Tick()
	}
	change := t.w.Player.Tick(elapsed)
	if change.Narrated {
		t.w.Window.Following = !t.w.Window.UserPanned
	}
	if change.Fast && !t.w.Window.UserPanned {
		t.w.Window.Trail(t.w.refreshContent().Focus)
	}
	if change.Stepped && !t.w.Player.Playing() {
		t.w.Window.Rest()
	}
	return change.Stepped
}
