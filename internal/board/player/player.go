// Package player is a position on a timeline of steps, and its playback.
package player

import (
	"slices"
	"time"
)

// End is the position of the last step, however many steps there are.
const End = -1

// A Speed is a rate of playback.
type Speed struct {
	Label     string
	PerSecond float64
}

// watchable is the speeds at which single steps can be seen.
var watchable = []Speed{{"¼×", 0.25}, {"½×", 0.5}, {"1×", 1}, {"2×", 2}, {"5×", 5}, {"20×", 20}}

const (
	normalSpeed    = 2                      // the index of 1×
	minRunSeconds  = 2                      // a speed above 2× is offered only if the run then lasts this long
	maxRunSeconds  = 36                     // the default speed ends a run within this time
	fastRunSeconds = 5                      // a run that is too long to follow takes this long at Fast
	minWalkSeconds = 2                      // the knight's walk takes this long even at the top speed
	maxTick        = 250 * time.Millisecond // the time a tab spent hidden counts as this much

	// From maxReadableRate steps a second the explanation, and above MaxFollowRate
	// the window too, is updated only once in each refreshInterval.
	maxReadableRate = 20
	MaxFollowRate   = 100
	refreshInterval = 1250 * time.Millisecond
)

// A Player advances only in Tick, so it has no timer to cancel.
type Player struct {
	// Position is a step or End. It may be past the last step, and is kept in
	// case the timeline grows again.
	Position int

	steps, walkBegins int
	playing           bool
	fraction          float64 // of the next step, already waited for
	speed             int     // an index of Speeds, if speedChosen
	speedChosen       bool
	narratedStep      int
	sinceRefresh      time.Duration
}

// SetTimeline gives the last step, and the last step before the knight walks or 0.
func (p *Player) SetTimeline(steps, walkBegins int) {
	p.steps, p.walkBegins = steps, walkBegins
	p.playing = p.playing && p.Step() < steps
}

// Steps is the last step; 0 when there is no timeline.
func (p *Player) Steps() int { return p.steps }

// Step is the step on the board.
func (p *Player) Step() int {
	if p.Position == End {
		return p.steps
	}
	return min(p.Position, p.steps)
}

// MoveTo goes to the nearest step that exists. Playback stops at the last one.
func (p *Player) MoveTo(step int) {
	p.Position = max(0, step)
	if step >= p.steps && p.steps > 0 {
		p.Position, p.playing = End, false
	}
}

// Playing reports whether the steps advance by themselves.
func (p *Player) Playing() bool { return p.playing }

// Play starts playback from the present step.
func (p *Player) Play() { p.playing, p.narratedStep, p.fraction, p.sinceRefresh = true, p.Step(), 0, 0 }

// Pause stops playback.
func (p *Player) Pause() { p.playing = false }

// Speeds is those that suit the timeline's length, from the slowest.
func (p *Player) Speeds() []Speed {
	steps, fast := float64(p.steps), Speed{"Fast", MaxFollowRate}
	if steps/fast.PerSecond > maxRunSeconds {
		fast.PerSecond = steps / fastRunSeconds
	}
	return slices.DeleteFunc(append(slices.Clone(watchable), fast), func(s Speed) bool {
		return s.PerSecond > 2 && steps/s.PerSecond < minRunSeconds
	})
}

// Speed is an index of Speeds: the one chosen, or else the slowest from 1× up
// that ends the run within maxRunSeconds.
func (p *Player) Speed() int {
	speeds, speed := p.Speeds(), normalSpeed
	if p.speedChosen {
		return min(p.speed, len(speeds)-1)
	}
	for speed < len(speeds)-1 && float64(p.steps)/speeds[speed].PerSecond > maxRunSeconds {
		speed++
	}
	return speed
}

// SetSpeed chooses an index of Speeds.
func (p *Player) SetSpeed(speed int) { p.speed, p.speedChosen = max(0, speed), true }

// ResetSpeed goes back to the default speed.
func (p *Player) ResetSpeed() { p.speedChosen = false }

// A Change is what a Tick did.
type Change struct {
	Stepped  bool
	Narrated bool // the explanation moved on to this step
	Fast     bool // too fast to read, but slow enough for the window to follow every step
}

// Tick lets time pass.
func (p *Player) Tick(elapsed time.Duration) Change {
	if !p.playing {
		return Change{}
	}
	elapsed = max(0, min(elapsed, maxTick))
	step, rate, stop := p.Step(), p.Speeds()[p.Speed()].PerSecond, p.steps
	if p.walkBegins > step {
		stop = p.walkBegins
	} else if p.walkBegins > 0 {
		rate = min(rate, max(maxReadableRate, float64(stop-p.walkBegins)/minWalkSeconds))
	}
	p.fraction += rate * elapsed.Seconds()
	p.sinceRefresh += elapsed
	steps := int(p.fraction)
	if steps == 0 {
		return Change{}
	}
	p.fraction -= float64(steps)
	p.MoveTo(min(stop, step+steps))
	narrated := rate < maxReadableRate || p.sinceRefresh >= refreshInterval || !p.playing
	if narrated {
		p.narratedStep, p.sinceRefresh = p.Step(), 0
	}
	return Change{true, narrated, rate >= maxReadableRate && rate <= MaxFollowRate}
}

// NarratedStep is the step that the explanation is about. It lags during fast playback.
func (p *Player) NarratedStep() int {
	if p.playing {
		return p.narratedStep
	}
	return p.Step()
}

// Speakable reports whether a screen reader has time to read each step aloud.
func (p *Player) Speakable() bool { return !p.playing || p.Speed() < normalSpeed }
