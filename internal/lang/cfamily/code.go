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
	field                 // field n of args[0]; v stands for it if it is one of the function's blankFinals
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
	lvalue   bool // it names a variable, a field or an element, and is not a temporary value
	moved    bool // given to std::move
	readonly bool // see readonly.go
	fails    bool // it always raises a fault
	captured bool // it is a variable that a Java lambda or inner class may use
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

// The values of expr.n for an element and for the operation that inCell makes.
const (
	throughPointer = 1
	holdsObject    = 2
)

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

	// Java lets a lambda or an inner class use only a variable that never changes.
	changed    bool
	usedInside int       // the line of such a use, or 0
	outer      *variable // the variable of which this is the copy inside
}

// assigns reports whether e may assign to a variable.
func (e *expr) assigns(depth int) bool {
	stack.Descend(depth)
	return e.op == assignment && e.args[0].op == named || slices.ContainsFunc(e.args, func(arg *expr) bool { return arg.assigns(depth + 1) })
}

func newExpr(o op, t *typ, args ...*expr) *expr { return &expr{op: o, t: t, args: args} }

func literal(t *typ, v value) *expr { return &expr{op: constant, t: t, value: v} }

func integer(t *typ, n int64) *expr { return literal(t, value{N: n}) }

func native(t *typ, f machine.Native, args ...*expr) *expr {
	return &expr{op: goCall, t: t, native: f, args: args}
}

func operate(t *typ, code machine.Op, f machine.Operator, a, b *expr) *expr {
	return &expr{op: operation, t: t, code: code, operator: f, args: []*expr{a, b}}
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
	return &expr{op: series, t: last.t, lvalue: last.lvalue, args: list}
}

func labelled(o op, l machine.Label, args ...*expr) *expr {
	return &expr{op: o, t: voidType, n: l, args: args}
}

func when(condition, yes, no *expr) *expr { return newExpr(choice, yes.t, condition, yes, no) }

func store(target, v *expr) *expr { return newExpr(assignment, target.t, target, v) }

func leaveVoid() *expr { return newExpr(leave, voidType, literal(voidType, machine.Unset)) }

func negated(e *expr) *expr { return newExpr(not, boolType, e) }

func callOf(t *typ, callee *expr, args []*expr) *expr {
	return newExpr(call, t, append([]*expr{callee}, args...)...)
}

func (v *variable) read() *expr { return &expr{op: named, t: v.t, v: v, lvalue: true} }

func fieldOf(t *typ, object *expr, index int) *expr {
	return &expr{op: field, t: t, n: int32(index), lvalue: true, args: []*expr{object}}
}

func elementOf(t *typ, list, index *expr) *expr {
	return &expr{op: element, t: t, lvalue: true, args: []*expr{list, index}}
}

// pointee returns the place of type t that a pointer leads to.
func pointee(t *typ, p *expr) *expr { return elementOf(t, p, integer(intType, 0)) }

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

func declare(v *variable, first *expr) *expr {
	return &expr{op: declaration, t: voidType, v: v, args: []*expr{first}}
}

// place returns what the name of v stands for.
func (v *variable) place() *expr {
	e := v.read()
	if v.t.kind == referenceKind && !v.t.elem.isAggregate() {
		v.pointer = true
		e = pointee(v.t.elem, e)
		e.n = throughPointer
	}
	return e.as(v.t.value())
}

// temporary returns e as a value that nothing else holds.
func temporary(e *expr) *expr {
	out := *e
	out.lvalue = false
	return &out
}

func listOf(t *typ, storage machine.Kind, items []*expr) *expr {
	return native(t, func(m *machine.Machine, items []value) value { return m.NewList(storage, items...) }, items...)
}

// inCell returns a pointer to a new cell that holds e.
func inCell(e *expr) *expr {
	return apply(e.t, func(m *machine.Machine, v, _ value) value { return m.NewList(machine.Cell, v) }, e)
}
