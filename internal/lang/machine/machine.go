package machine

import (
	"fmt"
	"slices"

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
	Entries []*Entry
	Main    func(m *Machine) // runs the whole program
	IsWhole bool             // it is meant to be run whole: it has a main function, or reads input
	Unread  *fault.Error     // the first declaration that was left out because it could not be read
	Catches bool             // some function has a handler
	Notes   []string
	Spell   Spelling

	// Explain, if set, says in a sentence where an odd result of a call came from. It may return "".
	Explain func(m *Machine, result Value) string

	HasNegativeKeys bool // a negative index is a key of its own, and does not count from the end
}

// Note adds a sentence about what was left out of the program, or not checked.
func (p *Program) Note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(p.Notes, note) {
		p.Notes = append(p.Notes, note)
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
	Write(container, key, value Value) // after an element has changed, or the field with the number key
}

// Machine is the state of one running program.
type Machine struct {
	Global   []Value
	Observer Observer // or nil
	State    any      // for the front end's own use
	Output   []byte
	Wrapped  int    // set by a front end: the first line where an integer wrapped around in this task
	Guessed  int    // the first line where this task used a result that the real library may not give
	Guess    string // what that result was
	Order    int    // which order to guess: 0 is the usual one, 1 its opposite, and the others are shuffles

	program    *Program
	runtime    Runtime
	nesting    int // the number of run loops that are open
	containers int // see Descend
	task       func()
	err        *fault.Error

	// The frames from depth searchedFrom up have no handler for this fault.
	searched     *fault.Error
	searchedFrom int

	callStack
	meter
	memory
}

// New returns a machine with nothing running.
func New(p *Program) *Machine {
	m := &Machine{program: p, runtime: p.Runtime, Global: slices.Repeat([]Value{Unset}, len(p.Globals))}
	m.Limit = MaxMemory
	return m
}

// Start makes task the machine's work, in place of any that is unfinished.
func (m *Machine) Start(maxSteps int64, task func()) {
	m.Stop()
	m.depth, m.nesting, m.err, m.Output, m.peak = 0, 0, nil, m.Output[:0], 0
	m.fuel, m.granted, m.maxSteps, m.Wrapped, m.Guessed = 0, 0, maxSteps, 0, 0
	m.endless = loop{}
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
	m.coroutine.resume()
	if m.coroutine.machine != nil {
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

// Err returns the fault that ended the task, or nil.
func (m *Machine) Err() *fault.Error { return m.err }

// Print adds text to the output.
func (m *Machine) Print(text string) {
	m.Charge(1 + len(text)/8)
	m.Output = append(m.Output, text[:min(len(text), MaxOutput-len(m.Output))]...)
}

// NoteRead tells the observer that a library function read an element.
func (m *Machine) NoteRead(container, key, value Value) {
	if m.Observer != nil {
		m.Observer.Read(m.element(container, key, value))
	}
}

// NoteWrite tells the observer that a library function wrote an element.
func (m *Machine) NoteWrite(container, key, value Value) {
	if m.Observer != nil {
		m.Observer.Write(m.element(container, key, value))
	}
}

// element counts an index from the start of its list, though the program may
// have counted from a pointer or from the end.
func (m *Machine) element(container, key, value Value) (_, _, _ Value) {
	if container.Kind() == Map && container.N > 0 { // a pointer to a value, which follows its key
		key, container.N = container.Object.Items[container.N-1], 0
	} else if container.Kind() <= Tuple && key.Object == nil {
		key.N, container.N = key.N+int64(container.Offset()), 0
		if key.N < 0 && !m.program.HasNegativeKeys {
			key.N += int64(len(container.Object.Items))
		}
	}
	return container, key, value
}
