package machine

import (
	"iter"

	"dungeongame/internal/lang/fault"
)

// coroutine runs the tasks of machines, one after another.
type coroutine struct {
	machine *Machine // nil between tasks
	resume  func() (struct{}, bool)
	stop    func()
	yield   func(struct{}) bool
}

// idle holds coroutines for reuse. Making one and growing its stack takes
// longer than most short calls.
var idle = make(chan *coroutine, 32)

func newCoroutine(m *Machine) (c *coroutine) {
	select {
	case c = <-idle:
	default:
		c = new(coroutine)
		c.resume, c.stop = iter.Pull(c.serve)
	}
	c.machine = m
	return c
}

func (c *coroutine) serve(yield func(struct{}) bool) {
	for c.yield = yield; ; {
		m := c.machine
		m.err = fault.Catch(m.task)
		if m.err != nil && m.err.Line == 0 {
			m.err.Line = m.Line()
		}
		c.machine = nil
		if !yield(struct{}{}) {
			return
		}
	}
}

// release gives up a coroutine whose task has ended.
func (c *coroutine) release() {
	select {
	case idle <- c:
	default:
		c.stop()
	}
}
