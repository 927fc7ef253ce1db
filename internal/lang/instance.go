package lang

import "dungeongame/internal/lang/machine"

type (
	// Value is a value in a running program. It can be compared with ==, which
	// for a list or a dictionary compares identity. Its methods for inspection
	// are Kind, Whole, String, Elements, Entries, Fields and Indexes.
	Value = machine.Value

	// Variable is a Value with a Name.
	Variable = machine.Variable

	// Observer hears each Line, Call and Return, and each Read and Write of an element.
	Observer = machine.Observer
)

// Options are the optional parts of an instance.
type Options struct {
	Observer      Observer
	MeasureMemory bool  // needed for Result.Memory; it slows the run a little
	MaxMemory     int64 // in bytes, if less than the constant MaxMemory
}

// Result is the outcome of a call.
type Result struct {
	Value  Value // what the function returned, unless Err is set
	Err    *Error
	Steps  int64
	Memory int64 // the most bytes held at once, at 16 for each element, with the arguments
	Output string

	// Wrapped is the first line on which an integer of fixed size wrapped around, or 0.
	Wrapped int

	// Origin is a sentence that says where a NaN or an undefined came from, or "".
	Origin string
}

// Instance is a program with its state. Each call gets a new object and its
// own copy of the arguments. Globals, statics and default arguments are kept from
// one call to the next. After a call that failed, use a new instance.
type Instance struct {
	machine  *machine.Machine
	function *Function
	options  Options
	ready    bool
	value    Value

	// A call that made a guess, such as the order of a hash table, is repeated from
	// fresh state with other guesses. If the results differ, it is refused.
	program  *Program
	args     []any
	maxSteps int64
	repeat   *Instance
	calls    int
}

// maxSetupSteps limits the code that sets up globals and statics.
const maxSetupSteps = 50_000_000

// A short first call of an instance, such as the one that confirms a
// counterexample, is repeated in this many orders. Any other is repeated in one.
const (
	maxOrders        = 12
	maxShuffledSteps = 100_000
)

// NewInstance returns a fresh state in which to call one of p's functions.
func (p *Program) NewInstance(function *Function, options Options) *Instance {
	m := machine.New(p.code)
	if options.MaxMemory > 0 {
		m.Limit = min(m.Limit, options.MaxMemory)
	}
	return &Instance{machine: m, function: function, options: options, program: p}
}

// Call calls the function and waits for its result.
func (in *Instance) Call(args []any, maxSteps int64) Result {
	in.Start(args, maxSteps)
	for !in.Run(1 << 60) {
	}
	return in.Result()
}

// Start prepares a call, which [Instance.Run] then carries out. Each argument
// is an int, an []int or an [][]int. A call that will not be run to its end must be given
// to [Instance.Stop].
func (in *Instance) Start(args []any, maxSteps int64) {
	m := in.machine
	in.args, in.maxSteps, in.repeat, in.calls = args, maxSteps, nil, in.calls+1
	m.Start(maxSetupSteps, func() {
		in.value = machine.Unset
		if !in.ready && in.function.Setup != nil {
			in.function.Setup(m)
		}
		in.ready, m.Observer, m.Measure = true, in.options.Observer, in.options.MeasureMemory
		m.Restart(maxSteps)
		values := make([]Value, len(args))
		for i, arg := range args {
			values[i] = m.NewArgument(arg)
		}
		in.value = in.function.Call(m, values)
	})
}

// Run continues the call for about this many steps, and reports whether it has
// ended. The result does not depend on how the call is divided.
func (in *Instance) Run(steps int64) (done bool) {
	m, order := in.machine, 1
	if in.repeat != nil {
		done = in.repeat.Run(steps)
		if !done || in.differs() {
			return done
		}
		order += in.repeat.machine.Order
		if order > maxOrders || in.calls > 1 || m.Steps() > maxShuffledSteps {
			return true
		}
	} else if done := m.Run(steps); !done || m.Guessed == 0 || m.Order > 0 || m.Err() != nil && m.Err().Kind != Runtime {
		return done
	}
	in.repeat = in.program.NewInstance(in.function, Options{MaxMemory: in.options.MaxMemory})
	in.repeat.machine.Order = order
	in.repeat.Start(in.args, in.maxSteps)
	return false
}

// differs reports whether the call was repeated in another order with another result.
func (in *Instance) differs() bool {
	r := in.repeat
	return r != nil && (r.value != in.value || (r.machine.Err() == nil) != (in.machine.Err() == nil))
}

// Pause makes Run return at once. Only an Observer's methods may call it.
func (in *Instance) Pause() { in.machine.Pause() }

// Stop abandons an unfinished call and frees its memory.
func (in *Instance) Stop() {
	in.machine.Stop()
	if in.repeat != nil {
		in.repeat.Stop()
	}
}

// Result returns the outcome of the call, or its steps and output so far.
func (in *Instance) Result() Result {
	m := in.machine
	result := Result{in.value, m.Err(), m.Steps(), m.Peak(), string(m.Output), m.Wrapped, ""}
	if explain := in.program.code.Explain; explain != nil {
		result.Origin = explain(m, in.value)
	}
	if in.differs() {
		result.Err = &Error{Kind: Unsupported, Line: m.Guessed, Message: "a result that may depend on " + m.Guess + " is not supported"}
	}
	return result
}

// The methods below work in an Observer, between two Runs, and after an error.

// Line returns the line that is running.
func (in *Instance) Line() int { return in.machine.Line() }

// Depth returns the number of open calls.
func (in *Instance) Depth() int { return in.machine.Depth() }

// Locals returns the variables of an open call: 0 is the innermost, 1 its caller.
func (in *Instance) Locals(up int) []Variable { return in.machine.Locals(up) }

// Globals returns the global and static variables.
func (in *Instance) Globals() []Variable { return in.machine.Globals() }
