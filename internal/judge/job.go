// Package judge looks for a small dungeon on which a solver goes wrong, and
// names the mistake when the solver's answers show which it is.
//
// All work is counted in steps and never in time, so the same solver always gets
// the same [Report]. docs/own-code.md describes the verdicts.
package judge

import "dungeongame/internal/job"

// A Job ends with a Report. Its progress counts the dungeons that were tried.
type Job = job.Job[Report]

// A Meter is a job's meter, as a [Solver] gets it.
type Meter struct {
	*job.Meter
	wanted func(rooms int) bool // nil while every case is wanted
}

// Wants reports whether the job still needs an outcome for c. A solver that has
// read cases ahead may leave out those that it does not.
func (m *Meter) Wants(c Case) bool { return m.wanted == nil || m.wanted(c.RoomCount()) }

// compileCost is the steps that are counted for one piece of compiling.
const compileCost = 400

// compiling is the compiler's pause. A job that is stopped meanwhile finishes compiling first.
func (m *Meter) compiling() { m.TrySpend(compileCost) }

func newJob(work func(*Meter) Report) *Job {
	return job.New(func(m *job.Meter) Report { return work(&Meter{Meter: m}) })
}
