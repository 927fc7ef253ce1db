package machine

import (
	"fmt"

	"dungeongame/internal/lang/fault"
)

// meter counts the steps of a task, and pauses or ends it at its limits. The
// faults that it raises get their line when the task ends.
type meter struct {
	// The steps taken are granted - fuel. The run stops to check its limits
	// when fuel is negative.
	fuel, granted, sliceEnd, maxSteps int64

	endless loop  // see Machine.noteJump
	sorted  int64 // the items of the long lists that the task has sorted

	coroutine *coroutine // nil unless the task is unfinished
}

// Steps returns the work that the task has done. A step is one instruction,
// or about as much work in a library function.
func (m *meter) Steps() int64 { return m.granted - m.fuel }

// Restart counts the task's steps from 0 again, with a new limit.
func (m *meter) Restart(maxSteps int64) {
	m.sliceEnd -= m.Steps()
	m.fuel, m.granted, m.sorted, m.maxSteps = 0, 0, 0, maxSteps
	m.refuel()
}

func (m *meter) refuel() {
	steps := m.Steps()
	m.granted = min(m.sliceEnd, m.watchFrom())
	m.fuel = m.granted - steps
}

// Charge counts steps of work. The run may pause or end here, so a long loop
// calls it as it goes.
func (m *meter) Charge(steps int) {
	m.fuel -= int64(steps)
	if m.fuel < 0 {
		m.outOfFuel()
	}
}

func (m *meter) outOfFuel() {
	if m.Steps() > m.maxSteps {
		message := fmt.Sprintf("the code was still running after %d steps", m.maxSteps)
		panic(&fault.Error{Kind: fault.StepLimit, Line: m.endless.line, Message: message, MostlySorts: m.mostlySorts()})
	}
	if m.Steps() > m.sliceEnd {
		m.Pause()
	}
}

// watchFrom is the step from which the fuel stays negative, so that every jump is noted.
func (m *meter) watchFrom() int64 { return m.maxSteps - min(m.maxSteps/4, 2_000_000) }

// loop is a jump back to the start of a loop.
type loop struct {
	depth int // 0 if there is none
	pc    int32
	line  int
}

// noteJump finds the loop to blame if the task reaches its limit: the outermost that
// repeats in its last steps. The loops inside that one end, and those around it are stuck.
func (m *Machine) noteJump(f *frame, target int32) {
	outer := m.endless.depth == 0 || m.depth < m.endless.depth || m.depth == m.endless.depth && f.pc > m.endless.pc
	if outer && target < f.pc && !f.function.Hidden && m.Steps() > m.watchFrom() {
		m.endless = loop{m.depth, f.pc, m.Line()}
	}
}

// Pause makes Run return at once. Only code that the task runs may call it.
func (m *meter) Pause() {
	if !m.coroutine.yield(struct{}{}) {
		fault.Raise(fault.StepLimit, 0, "the run was stopped")
	}
}

// chunk is how many elements are copied or filled between chances to pause.
const chunk = 1 << 14

// Copy is Go's copy for slices that do not overlap, charged as it goes.
func (m *meter) Copy(to, from []Value) {
	for len(from) > chunk && len(to) > chunk {
		copy(to, from[:chunk])
		to, from = to[chunk:], from[chunk:]
		m.Charge(chunk / 8)
	}
	m.Charge(copy(to, from) / 8)
}

// Fill sets every item to v, and is charged as it goes.
func (m *meter) Fill(items []Value, v Value) {
	for len(items) > 0 {
		n := min(len(items), chunk)
		for i := range items[:n] {
			items[i] = v
		}
		items = items[n:]
		m.Charge(n / 8)
	}
}
