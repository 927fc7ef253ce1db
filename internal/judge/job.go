// Package judge looks for a small dungeon on which a solver goes wrong, and
// names the mistake when the solver's answers show which it is.
//
// All work is counted in steps and never in time, so the same solver always gets
// the same [Report]. docs/own-code.md describes the verdicts.
package judge

import (
	"iter"
	"math"
	"runtime"
)

// Slice is a budget for [Job.Work] that fits in one animation frame.
const Slice = 200_000

// A Job is work that is done in slices. To stop one, drop it.
type Job struct {
	meter  *Meter
	resume func() (struct{}, bool)
	done   bool
}

// A Meter counts a job's steps, and pauses the job when a slice is used up.
type Meter struct {
	spent, sliceEnd int
	pause           func(struct{}) bool

	wanted func(rooms int) bool // nil while every case is wanted
	tried  int
	share  float64
	report Report
}

// dropped is the panic that ends the goroutine of a job which nobody holds any more.
type dropped struct{}

// Spend counts work that has just been done. It returns in the next slice when
// this one is used up.
func (m *Meter) Spend(steps int) {
	m.spent += steps
	if m.spent >= m.sliceEnd && !m.pause(struct{}{}) {
		panic(dropped{})
	}
}

// compileCost is the steps that are counted for one piece of compiling.
const compileCost = 400

// compiling is the compiler's pause. The compiler catches panics, so a job that is
// dropped meanwhile finishes compiling, and ends at its next Spend.
func (m *Meter) compiling() {
	m.spent += compileCost
	if m.spent >= m.sliceEnd {
		m.pause(struct{}{})
	}
}

// Wants reports whether the job still needs an outcome for c. A solver that has
// read cases ahead may leave out those that it does not.
func (m *Meter) Wants(c Case) bool { return m.wanted == nil || m.wanted(size(c.Dungeon)) }

// newJob runs work as a coroutine, so that it can be written without regard to slices.
func newJob(work func(*Meter) Report) *Job {
	m := new(Meter)
	resume, stop := iter.Pull(func(pause func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (dropped{}) {
				panic(cause)
			}
		}()
		m.pause = pause
		m.report = work(m)
	})
	j := &Job{meter: m, resume: resume}
	runtime.AddCleanup(j, func(stop func()) { stop() }, stop)
	return j
}

// Work does about budget steps, and returns how many it did. It always makes
// progress, and the budget never changes the result.
func (j *Job) Work(budget int) (spent int) {
	before := j.meter.spent
	j.meter.sliceEnd = before + min(budget, math.MaxInt-before)
	_, paused := j.resume()
	j.done = !paused
	return j.meter.spent - before
}

// Finish does all the work that is left.
func (j *Job) Finish() Report {
	j.Work(math.MaxInt)
	return j.Report()
}

// Done reports whether the job has ended.
func (j *Job) Done() bool { return j.done }

// Progress is how many dungeons have been tried, and how much of the job is
// done, from 0 to 1.
func (j *Job) Progress() (tried int, share float64) {
	if j.done {
		return j.meter.tried, 1
	}
	return j.meter.tried, j.meter.share
}

// Report is the job's result. It is the zero Report until the job is done.
func (j *Job) Report() Report { return j.meter.report }
