package machine

import (
	"fmt"

	"dungeongame/internal/lang/fault"
)

// Limits of every run.
const (
	MaxMemory = 256 << 20 // bytes in use at once
	MaxOutput = 64 << 10  // bytes of output kept; the rest is dropped
	MaxDepth  = 20_000    // calls open at once
)

// Program is what a front end makes of a source file. Many machines may run it
// at once. Its functions run inside a machine, so they may use Invoke and Fail.
type Program struct {
	Runtime Runtime
	Globals []string // the name of each global, or "" to hide it; all start Unset
	Entries []Entry  // the likeliest first
	Main    func(m *Machine)
	Catches bool // some function has a handler
}

// Entry is a function from a grid to a number.
type Entry struct {
	Name  string // without its class
	Class string // or ""
	Line  int
	Empty bool // its body has no statement
	Rank  int  // lower is likelier to be the solution

	// Unlikely is set if the function does not look like a solution. It is then
	// offered only under the wanted name.
	Unlikely bool

	// Setup prepares a new machine. It may be nil.
	Setup func(m *Machine)
	// Call copies grid, makes a new object if the function needs one, and calls it.
	Call func(m *Machine, grid [][]int) Value
}

// AddEntry adds e after the entries whose Rank is no higher.
func (p *Program) AddEntry(e Entry) {
	p.Entries = append(p.Entries, e)
	for i := len(p.Entries) - 1; i > 0 && p.Entries[i-1].Rank > e.Rank; i-- {
		p.Entries[i-1], p.Entries[i] = e, p.Entries[i-1]
	}
}

// Runtime is a language's rules for the cases that the machine leaves open.
type Runtime interface {
	Index(m *Machine, container, key Value) Value
	SetIndex(m *Machine, container, key, value Value)
	Truth(m *Machine, v Value) bool
	Next(m *Machine, iterator *Value) (Value, bool)
	Call(m *Machine, callee Value, args []Value) Value

	// Hash and Equal serve hash tables. The hash of an Int must be its N.
	Hash(m *Machine, key Value) uint64
	Equal(m *Machine, a, b Value) bool

	// Exception returns the value that a handler receives for a fault.
	Exception(m *Machine, err *fault.Error) Value
}

// Observer hears what a program does. Its methods may inspect the machine and
// call [Machine.Pause]. They must not keep args.
type Observer interface {
	Line(line int) // a statement is about to run
	Call(name string, args []Value)
	Return(result Value) // Unset if an exception ended the call
	Read(container, key, value Value)
	Write(container, key, value Value) // after the element has changed
}

// Machine is the state of one running program.
type Machine struct {
	Global   []Value
	Observer Observer // or nil
	State    any      // for the front end's own use
	Output   []byte
	Wrapped  int // set by a front end: the first line where an integer wrapped around in this task
	Guessed  int // the first line where this task relied on an order that the real library may not have
	Order    int // which order to guess: 0 is the usual one, 1 its opposite, and the others are shuffles

	program *Program
	runtime Runtime

	frames  []*frame // the first depth are open, and the rest are for reuse
	depth   int
	nesting int     // the number of run loops that are open
	free    []Value // the unused part of the block before nextBlock

	// Registers are taken from blocks, which are kept for reuse.
	blocks    [][]Value
	nextBlock int

	// The steps taken are granted - fuel. The run stops to check its limits
	// when fuel is negative.
	fuel, granted, sliceEnd, maxSteps int64

	task      func()
	coroutine *coroutine // nil unless the task is unfinished
	err       *fault.Error

	// The frames from depth searchedFrom up have no handler for this fault.
	searched     *fault.Error
	searchedFrom int

	memory
}

// New returns a machine with nothing running.
func New(p *Program) *Machine {
	m := &Machine{program: p, runtime: p.Runtime, Global: make([]Value, len(p.Globals))}
	m.Limit = MaxMemory
	for i := range m.Global {
		m.Global[i] = Unset
	}
	return m
}

// Start makes task the machine's work, in place of any that is unfinished.
func (m *Machine) Start(maxSteps int64, task func()) {
	m.Stop()
	m.depth, m.nesting, m.err, m.Output, m.peak = 0, 0, nil, m.Output[:0], 0
	m.fuel, m.granted, m.maxSteps, m.Wrapped, m.Guessed = 0, 0, maxSteps, 0, 0
	m.free, m.nextBlock = nil, 0
	m.task, m.coroutine = task, newCoroutine(m)
}

// Run continues the task for about this many steps, and reports whether it has ended.
func (m *Machine) Run(steps int64) bool {
	if m.coroutine == nil {
		return true
	}
	m.sliceEnd = m.Steps() + min(steps, 1<<60)
	m.refuel()
	if m.coroutine.resume(); m.coroutine.machine != nil {
		return false
	}
	m.coroutine.release()
	m.coroutine = nil
	return true
}

// Stop abandons an unfinished task, which would otherwise keep its memory.
func (m *Machine) Stop() {
	if m.coroutine != nil {
		m.coroutine.stop()
		m.coroutine = nil
	}
}

// Pause makes Run return at once. Only code that the task runs may call it.
func (m *Machine) Pause() {
	if !m.coroutine.yield(struct{}{}) {
		m.Raise(fault.StepLimit, "the run was stopped")
	}
}

// Err returns the fault that ended the task, or nil.
func (m *Machine) Err() *fault.Error { return m.err }

// Steps returns the work that the task has done. A step is one instruction,
// or about as much work in a library function.
func (m *Machine) Steps() int64 { return m.granted - m.fuel }

// Restart counts the task's steps from 0 again, with a new limit.
func (m *Machine) Restart(maxSteps int64) {
	m.sliceEnd -= m.Steps()
	m.fuel, m.granted, m.maxSteps = 0, 0, maxSteps
	m.refuel()
}

func (m *Machine) refuel() {
	steps := m.Steps()
	m.granted = min(m.sliceEnd, m.maxSteps)
	m.fuel = m.granted - steps
}

// Charge counts steps of work. The run may pause or end here, so a long loop
// calls it as it goes.
func (m *Machine) Charge(steps int) {
	if m.fuel -= int64(steps); m.fuel < 0 {
		m.outOfFuel()
	}
}

func (m *Machine) outOfFuel() {
	if m.Steps() > m.maxSteps {
		m.Raise(fault.StepLimit, "the code was still running after %d steps", m.maxSteps)
	}
	m.Pause()
}

// Print adds text to the output.
func (m *Machine) Print(text string) {
	m.Charge(1 + len(text)/8)
	m.Output = append(m.Output, text[:min(len(text), MaxOutput-len(m.Output))]...)
}

// Fail raises a run-time error. Class is the language's name for it, or "".
func (m *Machine) Fail(class, format string, args ...any) {
	panic(&fault.Error{Kind: fault.Runtime, Line: m.Line(), Message: fmt.Sprintf(format, args...), Class: class})
}

// Raise raises a fault on the current line. Only a Runtime fault can be handled.
func (m *Machine) Raise(kind fault.Kind, format string, args ...any) {
	fault.Raise(kind, m.Line(), format, args...)
}

// Unsupported gives up on a feature that the real language has. Its result lets a caller write "return".
func (m *Machine) Unsupported(feature string) Value {
	m.Raise(fault.Unsupported, "%s is not supported", feature)
	return Unset
}

// FailIndex raises the error for an index outside a list, which starts with items.
func (m *Machine) FailIndex(class, name string, index Value, negative bool, items []Value, length int) {
	side, unit := "past the end", "element"
	if negative {
		side = "before the start"
	}
	if len(items) > 0 && items[0].Kind() == List {
		unit = "row"
	}
	if length != 1 {
		unit += "s"
	}
	m.Fail(class, "%s[%v] is %s; %s has %d %s", name, index, side, name, length, unit)
}

// Line returns the line that is running, or 0.
func (m *Machine) Line() int {
	for i := m.depth - 1; i >= 0; i-- {
		if f := m.frames[i]; !f.function.Hidden {
			return f.function.details[max(f.pc-1, 0)].line
		}
	}
	return 0
}

// GuessOrder notes that the running line lists a hash table in an order of our own.
func (m *Machine) GuessOrder() {
	if m.Guessed == 0 {
		m.Guessed = max(m.Line(), 1)
	}
}

// Subject returns the text that [Builder.Describe] gave the running instruction.
func (m *Machine) Subject() string {
	if m.depth == 0 {
		return ""
	}
	f := m.frames[m.depth-1]
	return f.function.details[max(f.pc-1, 0)].subject
}

// Depth returns the number of open calls.
func (m *Machine) Depth() int { return m.depth }

// NoteRead tells the observer that a library function read an element.
func (m *Machine) NoteRead(container, key, value Value) {
	if m.Observer != nil {
		m.Observer.Read(element(container, key, value))
	}
}

// NoteWrite tells the observer that a library function wrote an element.
func (m *Machine) NoteWrite(container, key, value Value) {
	if m.Observer != nil {
		m.Observer.Write(element(container, key, value))
	}
}

// element counts an index from the start of its list, though the program may
// have counted from a pointer or from the end.
func element(container, key, value Value) (_, _, _ Value) {
	if container.Kind() == Map && container.N > 0 { // a pointer to a value, which follows its key
		key, container.N = container.Object.Items[container.N-1], 0
	} else if container.Kind() <= Tuple && key.Object == nil {
		key.N, container.N = key.N+container.N, 0
		if key.N < 0 {
			key.N += int64(len(container.Object.Items))
		}
	}
	return container, key, value
}
