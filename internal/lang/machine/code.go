package machine

import "math"

// Op is an operation. A, B and C below are registers, unless they are called
// a label or a number. "Or else the operator" means that every other case is
// passed to the instruction's [Operator].
type Op uint8

const (
	Move       Op = iota // A = B
	Add                  // A = B + C for integers whose sum fits in 32 bits, or else the operator
	Sub                  // A = B - C likewise
	Index                // A = B[C] inside a List or Tuple, if that is not Unset, or else Runtime.Index
	SetIndex             // A[B] = C inside a List, or else Runtime.SetIndex
	Min                  // A = min(B, C) for integers, or else the operator
	Max                  // A = max(B, C) likewise
	Branch               // go to label C if A compares with B as Mode says; for other than integers, the operator gives True or False
	Loop                 // A += A+2, then go to label C if A has not reached A+1, and copy A to B; all three are integers
	Jump                 // go to label C
	Test                 // go to label C if A is true, or false with Mode Negate; for other than Int and Bool, Runtime.Truth decides
	Load                 // A = B.Object.Items[B.N + number C], if that exists and is not Unset, or else the operator on B and C
	Store                // A.Object.Items[A.N + number C] = B, if that exists, or else the operator on A and B
	Call                 // A = B(B+1, …), with number C arguments; Runtime.Call handles all but a Func with C parameters
	Return               // return A
	Mul                  // A = B * C for integers that fit in 32 bits with their product, unless that may be −0, or else the operator
	Apply                // A = the operator on B and C
	Check                // if A is Unset, run the operator on it, which fails
	GetGlobal            // A = global number C, or the operator's result if that is Unset
	SetGlobal            // global number C = A
	Next                 // A = the next element of B, and go to label C if there was one; B is a List or Tuple with its offset, or else Runtime.Next
	CallNative           // A = the instruction's Native on number C registers from B
	Yield                // leave a generator with A; see [Machine.Resume]

	observe // replaces an instruction that the observer must hear of
)

// Mode is the condition of a Branch or Test.
type Mode uint8

const (
	Less Mode = 1 << iota
	Equal
	Greater
	Negate // jump if the condition is false; the operator's result is negated too
)

// ModeOf returns the Mode of <, <=, >, >=, == or !=, and otherwise 0.
func ModeOf(operator string) Mode {
	switch operator {
	case "<":
		return Less
	case "<=":
		return Less | Equal
	case ">":
		return Greater
	case ">=":
		return Greater | Equal
	case "==":
		return Equal
	case "!=":
		return Less | Greater
	}
	return 0
}

// Register is a slot in the frame of a call.
type Register = int32

// Label is a place in the code. It can be used before it is placed.
type Label = int32

// Operator computes the cases of an instruction that the machine does not.
type Operator func(m *Machine, a, b Value) Value

// Native is a library function. It must not keep args, which are registers.
type Native func(m *Machine, args []Value) Value

type instruction struct {
	op      Op
	mode    Mode
	starts  bool // a statement starts here
	a, b, c int32
}

// detail is the part of an instruction that its common case does not need.
type detail struct {
	operator Operator
	native   Native
	subject  string
	line     int
}

// Function is compiled code. Running it does not change it.
type Function struct {
	Name     string
	Params   int        // the arguments arrive in the first registers
	Captures []Register // these receive the first Items of the Func
	Locals   []Local
	Special  bool // Runtime.Call handles every call of it
	Hidden   bool // library or generated code: it is not observed, and its faults have the caller's line
	Inline   bool // part of its caller, as the reader sees it: no call or return is observed
	Data     any  // for the front end's own use

	code, observed []instruction
	details        []detail
	handlers       []handler
	frame          []Value // the registers at the start of a call
}

// Local names a register, for the instructions from From up to To.
type Local struct {
	Name     string
	Register Register
	Indirect bool // the register holds a Cell or a pointer to the variable
	From, To int32
}

type handler struct {
	from, to, target Label
	register         Register
}

// Builder writes a Function.
type Builder struct {
	*Function
	Line int // given to the instructions that follow

	starts          bool
	constants       map[Value]Register
	labels          []int32
	temps, maxTemps int32
}

// Temporary registers are numbered from here until Finish knows their place.
const firstTemp = 1 << 28

// NewBuilder starts a function. Its first registers must be its parameters.
func NewBuilder(name string, line int) *Builder {
	return &Builder{Function: &Function{Name: name}, Line: line, constants: map[Value]Register{}}
}

// Variable returns a new register, which is Unset at the start of each call.
// Unless name is empty, [Machine.Locals] shows it from here on.
func (b *Builder) Variable(name string, indirect bool) Register {
	r := Register(len(b.frame))
	b.frame = append(b.frame, Unset)
	b.Show(name, r, indirect)
	return r
}

// Show gives a register a name in [Machine.Locals] from here on, unless name is empty.
func (b *Builder) Show(name string, r Register, indirect bool) {
	if name != "" {
		b.Locals = append(b.Locals, Local{name, r, indirect, int32(len(b.code)), math.MaxInt32})
	}
}

// EndScope ends the variables in b.Locals[first:].
func (b *Builder) EndScope(first int) {
	for i := first; i < len(b.Locals); i++ {
		b.Locals[i].To = min(b.Locals[i].To, int32(len(b.code)))
	}
}

// Constant returns a register that holds v and must not be written. All
// machines share v, so it must never change.
func (b *Builder) Constant(v Value) Register {
	r, ok := b.constants[v]
	if !ok {
		r = b.Variable("", false)
		b.frame[r], b.constants[v] = Share(v), r
	}
	return r
}

// Temps returns the first of n consecutive temporary registers.
func (b *Builder) Temps(n int) Register {
	r := firstTemp + b.temps
	b.temps += int32(n)
	b.maxTemps = max(b.maxTemps, b.temps)
	return r
}

// Release frees the temporary register r and all later ones. Temps(0) gives
// an r that frees whatever is taken after it.
func (b *Builder) Release(r Register) { b.temps = r - firstTemp }

// IsTemp reports whether r came from Temps.
func IsTemp(r Register) bool { return r >= firstTemp }

// Statement makes the next instruction the start of a statement on line.
func (b *Builder) Statement(line int) { b.Line, b.starts = line, true }

// Emit adds an instruction. The operands that op does not use are 0.
func (b *Builder) Emit(op Op, x, y, z int32) { b.Operate(op, x, y, z, nil) }

// Operate adds an instruction that has an operator.
func (b *Builder) Operate(op Op, x, y, z int32, operator Operator) {
	b.code = append(b.code, instruction{op: op, starts: b.starts, a: x, b: y, c: z})
	b.details = append(b.details, detail{operator: operator, line: b.Line})
	b.starts = false
}

// JumpIf adds a Branch on x and y, or a Test of x.
func (b *Builder) JumpIf(op Op, mode Mode, x, y Register, target Label, operator Operator) {
	b.Operate(op, x, y, target, operator)
	b.code[len(b.code)-1].mode = mode
}

// Native adds result = f(first, …), with n arguments.
func (b *Builder) Native(result, first Register, n int, f Native) {
	b.Emit(CallNative, result, first, int32(n))
	b.details[len(b.details)-1].native = f
}

// Describe gives the last instruction the text that [Machine.Subject] returns.
func (b *Builder) Describe(subject string) { b.details[len(b.details)-1].subject = subject }

// NewLabel returns a label that is not yet placed.
func (b *Builder) NewLabel() Label {
	b.labels = append(b.labels, -1)
	return Label(len(b.labels) - 1)
}

// Place puts l at the next instruction, and returns it.
func (b *Builder) Place(l Label) Label {
	b.labels[l] = int32(len(b.code))
	return l
}

// Handle sends a Runtime fault between two labels to target, with the value of
// Runtime.Exception in r. An inner handler must be added before an outer one.
func (b *Builder) Handle(from, to, target Label, r Register) {
	b.handlers = append(b.handlers, handler{from, to, target, r})
}

// Finish completes the function. Its code must not run past the end.
func (b *Builder) Finish() *Function {
	b.Variable("", false) // so that an unused operand names a register
	shift := firstTemp - int32(len(b.frame))
	place := func(r *int32) {
		if IsTemp(*r) {
			*r -= shift
		}
	}
	b.frame = append(b.frame, make([]Value, b.maxTemps+1)...)
	b.observed = make([]instruction, len(b.code))
	for i := range b.code {
		in := &b.code[i]
		place(&in.a)
		place(&in.b)
		place(&in.c)
		switch in.op {
		case Branch, Loop, Jump, Test, Next:
			in.c = b.labels[in.c]
		}
		b.observed[i] = *in
		if in.starts || in.op == Index || in.op == SetIndex || in.op == Store {
			b.observed[i].op = observe
		}
	}
	for i := range b.handlers {
		h := &b.handlers[i]
		h.from, h.to, h.target = b.labels[h.from], b.labels[h.to], b.labels[h.target]
		place(&h.register)
	}
	return b.Function
}
