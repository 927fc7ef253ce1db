// Package job is the one way to do long work: in slices, with its progress, and
// open to being stopped.
//
// Work is counted in steps and never in time, so how it is sliced never changes
// its result. A step is about one instruction of the interpreter.
package job

import (
	"iter"
	"math"
	"runtime"
)

// Slice is a budget for [Job.Work] that fits in one animation frame.
const Slice = 200_000

// A Job is work that ends with a T. One that nobody holds any more is stopped.
type Job[T any] struct {
	meter  *Meter
	result *T
	resume func() (struct{}, bool)
	stop   func()
	done   bool
}

// A Meter counts a job's steps, and pauses the job when a slice is used up.
type Meter struct {
	// The work sets these to show its progress.
	Count int     // how many things it has dealt with
	Share float64 // how much of it is done, from 0 to 1

	spent, sliceEnd int
	pause           func(struct{}) bool
}

// stopped is the panic that ends the work of a stopped job.
type stopped struct{}

// New prepares work, which can be written without regard to slices. It starts at the first [Job.Work].
func New[T any](work func(*Meter) T) *Job[T] {
	m, result := new(Meter), new(T)
	resume, stop := iter.Pull(func(pause func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (stopped{}) {
				panic(cause)
			}
		}()
		m.pause = pause
		*result = work(m)
	})
	j := &Job[T]{meter: m, result: result, resume: resume, stop: stop}
	runtime.AddCleanup(j, func(stop func()) { stop() }, stop)
	return j
}

// Work does about budget steps, and returns how many it did. It always makes progress.
func (j *Job[T]) Work(budget int) (spent int) {
	before := j.meter.spent
	j.meter.sliceEnd = before + min(budget, math.MaxInt-before)
	_, paused := j.resume()
	j.done = !paused
	return j.meter.spent - before
}

// Finish does all the work that is left.
func (j *Job[T]) Finish() T {
	j.Work(math.MaxInt)
	return j.Result()
}

// Stop ends the job. The work's deferred calls are run.
func (j *Job[T]) Stop() {
	j.stop()
	j.done = true
}

// Done reports whether the job has finished or was stopped.
func (j *Job[T]) Done() bool { return j.done }

// Progress is the meter's Count and Share. The share of a job that is done is 1.
func (j *Job[T]) Progress() (count int, share float64) {
	if j.done {
		return j.meter.Count, 1
	}
	return j.meter.Count, j.meter.Share
}

// Result is what the work returned. It is the zero value until then.
func (j *Job[T]) Result() T { return *j.result }

// Spend counts work that has just been done. When the slice is used up, it returns
// in the next one. In a stopped job it does not return.
func (m *Meter) Spend(steps int) {
	if !m.TrySpend(steps) {
		panic(stopped{})
	}
}

// TrySpend is [Meter.Spend] for work that must not be ended by a panic, such as a
// compiler that recovers from them. It reports whether the job is still wanted.
func (m *Meter) TrySpend(steps int) bool {
	m.spent += steps
	return m.spent < m.sliceEnd || m.pause(struct{}{})
}

// Spent is the steps counted so far.
func (m *Meter) Spent() int { return m.spent }

// Await does another job as a part of this one.
func Await[T any](m *Meter, part *Job[T]) T {
	defer part.Stop()
	for !part.Done() {
		m.Spend(part.Work(m.sliceEnd - m.spent))
	}
	return part.Result()
}
