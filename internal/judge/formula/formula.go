// Package formula reads and evaluates the fields of a recurrence. A field is
// written with the words down, right, room and start, or as a line of Python,
// Java, C++ or JavaScript under any names. The engine parses it; this package finds what its
// names mean and does its arithmetic. Every error points at its column.
package formula

import "fmt"

// MaxLength is the most characters in a formula.
const MaxLength = 160

// An Error is a fault in a formula, found when it is read or evaluated.
type Error struct {
	Column int    // in characters, from 1
	Cause  string // whole sentences, for the learner
}

func errorAt(column int, format string, args ...any) *Error {
	return &Error{column, fmt.Sprintf(format, args...)}
}

// An Expr is a formula ready to evaluate. It holds the state of an evaluation, so
// goroutines must not share it.
type Expr struct {
	root    *node
	dungeon string // the array from which it reads the room, unless that is also its table

	inputs  [3]Value
	largest Value // the largest finite result of +, − or * in the latest evaluation
	fault   *Error
}

// A node is a number, an input, or an operation on its arguments.
type node struct {
	op     op
	value  Value // the number, or which input
	args   []*node
	column int
}

type op byte

const (
	opNumber op = iota
	opInput
	opAdd
	opSubtract
	opMultiply
	opNegate
	opMin
	opMax
	opAbs
	opLess
	opAtMost
	opGreater
	opAtLeast
	opEqual
	opUnequal
	opNot
	opAnd // as in Python: the first argument if it is 0, otherwise the second
	opOr  // as in Python: the first argument unless it is 0, otherwise the second
	opIf  // the condition, the value if it holds, and the value if not
)

// The inputs of an entry's formula, in the order in which Eval takes them. The
// answer's only input is start.
const (
	down, right, room Value = 0, 1, 2
	start             Value = 0
)

// Cost is about the number of operations in one evaluation.
func (e *Expr) Cost() int { return e.root.size() }

func (n *node) size() int {
	size := 1
	for _, arg := range n.args {
		size += arg.size()
	}
	return size
}

// Eval works the formula out from its inputs: none for a base case; down, right
// and room for an entry; start for the answer. Overflow, ∞ − ∞ and 0 * ∞ are
// errors at the column of their operator.
func (e *Expr) Eval(inputs ...Value) (Value, *Error) {
	copy(e.inputs[:], inputs)
	e.largest, e.fault = 0, nil
	v := e.eval(e.root)
	if e.fault != nil {
		return 0, e.fault
	}
	return v, nil
}

// Largest is the largest finite result of +, − or * on the way to the formula's value.
func (e *Expr) Largest(inputs ...Value) Value {
	_, _ = e.Eval(inputs...) // the results before a fault count too
	return e.largest
}

func (e *Expr) eval(n *node) Value {
	switch n.op {
	case opNumber:
		return n.value
	case opInput:
		return e.inputs[n.value]
	}
	a := e.eval(n.args[0])
	switch n.op {
	case opNegate:
		return -a
	case opAbs:
		return max(a, -a)
	case opNot:
		return truth(a == 0)
	case opMin:
		for _, arg := range n.args[1:] {
			a = min(a, e.eval(arg))
		}
		return a
	case opMax:
		for _, arg := range n.args[1:] {
			a = max(a, e.eval(arg))
		}
		return a
	case opAnd, opOr:
		if (a == 0) == (n.op == opAnd) {
			return a
		}
		return e.eval(n.args[1])
	case opIf:
		return e.eval(n.args[1+truth(a == 0)])
	}
	b := e.eval(n.args[1])
	var result Value
	var ok bool
	switch n.op {
	case opAdd:
		result, ok = add(a, b)
	case opSubtract:
		result, ok = add(a, -b)
	case opMultiply:
		result, ok = multiply(a, b)
	case opLess, opAtLeast:
		return truth((a < b) == (n.op == opLess))
	case opGreater, opAtMost:
		return truth((a > b) == (n.op == opGreater))
	default:
		return truth((a == b) == (n.op == opEqual))
	}
	if !ok && e.fault == nil {
		e.fault = n.fault(a, b)
	}
	if ok && result.Finite() {
		e.largest = max(e.largest, result)
	}
	return result
}

func truth(holds bool) Value {
	if holds {
		return 1
	}
	return 0
}

func (n *node) fault(a, b Value) *Error {
	sum := a.String() + " " + signs[n.op].text + " " + bracketed(b)
	if a.Finite() && b.Finite() {
		return errorAt(n.column, "%s overflows: the result is too large to hold.", sum)
	}
	return errorAt(n.column, "%s has no value.", sum)
}
