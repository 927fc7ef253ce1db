package cfamily

import (
	"slices"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/stack"
)

// op is what an expr does. Checked code is a tree of exprs, and instructions
// are written only after every function is checked, because only then is it
// known which variables have their address taken.
type op uint8

const (
	constant    op = iota // value
	named                 // the variable v
	addressOf             // a pointer to the variable v
	field                 // field n of args[0]
	element               // args[0][args[1]]
	operation             // instruction code on the two args
	comparison            // whether the two args compare as mode n says
	not                   // !args[0]
	and                   // args[0] && args[1]
	or                    // args[0] || args[1]
	choice                // args[0] ? args[1] : args[2]
	goCall                // native(args)
	call                  // args[0](args[1:])
	assignment            // args[0] = args[1]; the value is computed first if n is 1
	series                // each of args in turn, giving the last
	declaration           // makes a new variable v
	block                 // a series that ends the variables declared in it
	mark                  // a statement starts here
	label                 // the place of label n
	jump                  // to label n, if there is no args[0] or it is true
	leave                 // return args[0]
	guarded               // args[0]; a fault in it goes to label n with its value in v
	unfinished            // braces or a pending argument; never emitted
)

type expr struct {
	op       op
	code     machine.Op
	held     bool // a C++ lvalue: it names a thing that lives on
	moved    bool // given to std::move
	writes   bool // it may assign to a local variable
	n        int32
	line     int
	t        *typ
	args     []*expr
	value    value
	v        *variable
	operator machine.Operator
	native   machine.Native
	node     *node // the source, for messages and for what is unfinished
}

// variable is a local or global variable.
type variable struct {
	name     string
	t        *typ
	home     *function // nil for a global
	index    int32     // its register, or its number among the globals
	placed   bool
	boxed    bool // its value is in a cell, so that a pointer can lead to it
	indirect bool // it holds a pointer to its value
	pointer  bool // it is a reference to a number
	unsure   bool // it was declared without a value
}

func newExpr(o op, t *typ, args ...*expr) *expr {
	return &expr{op: o, t: t, args: args, writes: slices.ContainsFunc(args, func(e *expr) bool { return e.writes })}
}

func literal(t *typ, v value) *expr { return &expr{op: constant, t: t, value: v} }

func integer(t *typ, n int64) *expr { return literal(t, value{N: n}) }

func native(t *typ, f machine.Native, args ...*expr) *expr {
	e := newExpr(goCall, t, args...)
	e.native = f
	return e
}

func operate(t *typ, code machine.Op, f machine.Operator, a, b *expr) *expr {
	e := newExpr(operation, t, a, b)
	e.code, e.operator = code, f
	return e
}

// apply is an operation on one value.
func apply(t *typ, f machine.Operator, a *expr) *expr {
	return operate(t, machine.Apply, f, a, integer(intType, 0))
}

func sequence(list ...*expr) *expr {
	if len(list) == 0 {
		return integer(voidType, 0)
	}
	last := list[len(list)-1]
	e := newExpr(series, last.t, list...)
	e.held = last.held
	return e
}

func labelled(o op, l machine.Label, args ...*expr) *expr {
	e := newExpr(o, voidType, args...)
	e.n = l
	return e
}

func when(condition, yes, no *expr) *expr { return newExpr(choice, yes.t, condition, yes, no) }

func store(target, v *expr) *expr {
	e := newExpr(assignment, target.t, target, v)
	e.writes = e.writes || target.op == named
	return e
}

func leaveVoid() *expr { return newExpr(leave, voidType, literal(voidType, machine.Unset)) }

func negated(e *expr) *expr { return newExpr(not, boolType, e) }

func callOf(t *typ, callee *expr, args []*expr) *expr {
	return newExpr(call, t, append([]*expr{callee}, args...)...)
}

func (v *variable) read() *expr { return &expr{op: named, t: v.t, v: v, held: true} }

func fieldOf(t *typ, object *expr, index int) *expr {
	e := newExpr(field, t, object)
	e.n, e.held = int32(index), true
	return e
}

func elementOf(t *typ, list, index *expr) *expr {
	e := newExpr(element, t, list, index)
	e.held = true
	return e
}

// as returns e with another type.
func (e *expr) as(t *typ) *expr {
	out := *e
	out.t = t
	return &out
}

// variable returns the variable behind the place that a name stands for, or nil.
func (e *expr) variable() *variable {
	if e.op == element {
		return e.args[0].v
	}
	return e.v
}

// anywhere lets emit choose the register.
const anywhere = -1

// emitter writes the instructions of one function.
type emitter struct {
	*machine.Builder
	*runtime
	depth int
}

// deeper returns the emitter for the parts of an expr.
func (b emitter) deeper() emitter {
	b.depth++
	stack.Descend(b.depth)
	return b
}

func (b emitter) register(v *variable) machine.Register {
	if !v.placed {
		v.placed, v.index = true, b.Variable(shownName(v.name), v.boxed || v.indirect || v.pointer)
	}
	return v.index
}

// operands emits each of list into a register that the later ones leave alone.
func (b emitter) operands(list ...*expr) (registers [3]machine.Register) {
	for i, e := range list {
		to := machine.Register(anywhere)
		if e.op != constant && slices.ContainsFunc(list[i+1:], func(e *expr) bool { return e.writes }) {
			to = b.Temps(1)
		}
		registers[i] = b.emit(e, to)
	}
	return registers
}

// emit writes code that leaves e's value in a register, and returns that.
func (b emitter) emit(e *expr, to machine.Register) machine.Register {
	b = b.deeper()
	if r := b.existing(e, to); r != anywhere {
		if to != anywhere && to != r {
			b.Emit(machine.Move, to, r, 0)
			return to
		}
		return r
	}
	if to == anywhere {
		to = b.Temps(1)
	}
	defer b.Release(b.Temps(0))
	switch e.op {
	case named, addressOf:
		r := b.slot(e.v, to)
		if e.op == named && (e.v.boxed || e.v.indirect) {
			b.Operate(machine.Load, to, r, 0, b.cannotLoad)
			b.Describe(e.v.name)
		}
	case field, element, operation:
		r := b.operands(e.args...)
		b.at(e)
		switch e.op {
		case field:
			b.Operate(machine.Load, to, r[0], e.n, b.cannotLoad)
		case element:
			b.Emit(machine.Index, to, r[0], r[1])
		default:
			b.Operate(e.code, to, r[0], r[1], e.operator)
		}
		b.describe(e)
	case comparison, not, and, or:
		b.emit(when(e, literal(boolType, machine.True), literal(boolType, machine.False)), to)
	case choice:
		other, done := b.NewLabel(), b.NewLabel()
		b.branch(e.args[0], false, other)
		b.emit(e.args[1], to)
		b.Emit(machine.Jump, 0, 0, done)
		b.Place(other)
		b.emit(e.args[2], to)
		b.Place(done)
	case goCall, call:
		first := b.Temps(len(e.args))
		for i, arg := range e.args {
			b.emit(arg, first+int32(i))
		}
		if b.at(e); e.op == call {
			b.Emit(machine.Call, to, first, int32(len(e.args)-1))
		} else {
			b.Native(to, first, len(e.args), e.native)
		}
	default:
		panic("an expression that has no value")
	}
	return to
}

// existing emits the kinds of expr whose value ends in a register of their own
// choosing. For the others it does nothing and returns anywhere.
func (b emitter) existing(e *expr, to machine.Register) machine.Register {
	switch e.op {
	case constant:
		return b.Constant(e.value)
	case named, addressOf:
		if e.v.home == nil || e.op == named && (e.v.boxed || e.v.indirect) {
			break
		}
		r := b.register(e.v)
		if e.v.unsure && e.op == named {
			b.at(e)
			b.Operate(machine.Check, r, 0, 0, b.cannotLoad)
			b.Describe(e.v.name)
		}
		return r
	case assignment:
		return b.assign(e)
	case series:
		for _, part := range e.args[:len(e.args)-1] {
			b.effect(part)
		}
		return b.emit(e.args[len(e.args)-1], to)
	}
	return anywhere
}

func (b emitter) at(e *expr) {
	if e.line > 0 {
		b.Line = e.line
	}
}

func (b emitter) describe(e *expr) {
	if e.op == element && e.n == throughPointer { // See runtime.locate.
		b.Describe("^" + e.node.String())
	} else if e.node != nil {
		b.Describe(e.node.String())
	}
}

// slot returns a register with what v holds, which for a global is spare.
func (b emitter) slot(v *variable, spare machine.Register) machine.Register {
	if v.home != nil {
		return b.register(v)
	}
	b.Operate(machine.GetGlobal, spare, 0, v.index, usedTooEarly)
	return spare
}

func (b emitter) assign(e *expr) machine.Register {
	target, v := e.args[0], e.args[0].v
	if target.op == named && v.home != nil && !v.boxed && !v.indirect {
		return b.emit(e.args[1], b.register(v))
	}
	var r [3]machine.Register
	var result machine.Register
	if count := len(target.args); e.n == 1 {
		r = b.operands(append([]*expr{e.args[1]}, target.args...)...)
		result, r[0], r[1] = r[0], r[1], r[2]
	} else {
		r = b.operands(append(target.args[:count:count], e.args[1])...)
		result = r[count]
	}
	switch b.at(target); {
	case target.op == element:
		b.Emit(machine.SetIndex, r[0], r[1], result)
	case target.op == field:
		b.Operate(machine.Store, r[0], result, target.n, cannotStore)
	case v.boxed || v.indirect:
		b.Operate(machine.Store, b.slot(v, b.Temps(1)), result, 0, cannotStore)
	default:
		b.Emit(machine.SetGlobal, result, 0, v.index)
	}
	b.describe(target)
	return result
}

// effect writes code for a statement, or for an expression whose value is not used.
func (b emitter) effect(e *expr) {
	b = b.deeper()
	defer b.Release(b.Temps(0))
	switch e.op {
	case constant, named:
	case series, block:
		first := len(b.Locals)
		for _, part := range e.args {
			b.effect(part)
		}
		if e.op == block {
			b.EndScope(first)
		}
	case declaration:
		b.declare(e.v, e.args[0])
	case mark:
		b.Statement(e.line)
	case label:
		b.Place(e.n)
	case jump:
		if len(e.args) == 0 {
			b.Emit(machine.Jump, 0, 0, e.n)
		} else {
			b.branch(e.args[0], true, e.n)
		}
	case leave:
		b.Emit(machine.Return, b.emit(e.args[0], anywhere), 0, 0)
	case guarded:
		from := b.Place(b.NewLabel())
		b.effect(e.args[0])
		b.Handle(from, b.Place(b.NewLabel()), e.n, b.register(e.v))
	default:
		b.emit(e, anywhere)
	}
}

// declare gives v its first value. For an indirect variable that is the pointer.
func (b emitter) declare(v *variable, first *expr) {
	if v.boxed {
		first = inCell(first)
	}
	if v.home == nil {
		b.Emit(machine.SetGlobal, b.emit(first, anywhere), 0, v.index)
	} else {
		b.emit(first, b.register(v))
	}
}

// inCell returns a pointer to a new cell that holds e.
func inCell(e *expr) *expr {
	return apply(e.t, func(m *machine.Machine, v, _ value) value { return m.NewList(machine.Cell, v) }, e)
}

// branch jumps to target if the truth of e is as wanted.
func (b emitter) branch(e *expr, wanted bool, target machine.Label) {
	b = b.deeper()
	defer b.Release(b.Temps(0))
	mode := machine.Negate
	if wanted {
		mode = 0
	}
	switch {
	case e.op == not:
		b.branch(e.args[0], !wanted, target)
	case e.op == and && !wanted, e.op == or && wanted:
		b.branch(e.args[0], wanted, target)
		b.branch(e.args[1], wanted, target)
	case e.op == and, e.op == or:
		past := b.NewLabel()
		b.branch(e.args[0], !wanted, past)
		b.branch(e.args[1], wanted, target)
		b.Place(past)
	case e.op == comparison:
		r := b.operands(e.args...)
		b.JumpIf(machine.Branch, mode|machine.Mode(e.n), r[0], r[1], target, e.operator)
	default:
		b.JumpIf(machine.Test, mode, b.emit(e, anywhere), 0, target, nil)
	}
}
