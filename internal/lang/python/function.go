package python

import (
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// function writes the instructions of one function, and knows which of its variables have a value.
type function struct {
	*machine.Builder
	top        *scope
	shared     names       // the names that inner functions use
	unstable   names       // see variable.unstable
	captured   []*variable // in the outer function, one for each of Captures
	known      []*variable // those that were marked as set in the innermost maybe
	loop       *loop
	conditions int // how many calls of maybe are open
	collection *collection
}

type loop struct {
	next, end machine.Label
	finals    int // the Finals around the loop
}

// collection is the result of the comprehension that is being compiled.
type collection struct {
	kind     string
	register register
}

// operate emits an instruction on the line of n.
func (f *function) operate(op machine.Op, n *node, x, y, z int32, operator machine.Operator) {
	f.Line = n.Line
	f.Operate(op, x, y, z, operator)
}

// element emits the Index or SetIndex for n.
func (f *function) element(op machine.Op, n *node, x, y, z register) {
	f.operate(op, n, x, y, z, nil)
	if !f.Hidden {
		f.Describe(syntax.Shorten(n.Kids[0].Source))
	}
}

// arithmetic emits a binary operator, or an assignment such as +=.
func (f *function) arithmetic(n *node, result, x, y register) {
	op, operator := machine.Apply, strings.TrimSuffix(n.Text, "=")
	switch operator {
	case "+":
		op = machine.Add
	case "-":
		op = machine.Sub
	case "*":
		op = machine.Mul
	}
	inPlace := operator != n.Text
	f.operate(op, n, result, x, y, func(m *vm, a, b value) value { return binary(m, operator, a, b, inPlace) })
}

// maybe compiles code that might not run. It returns the variables that the code
// sets, which are not known to be set after it.
func (f *function) maybe(compile func()) (set []*variable) {
	outer := f.known
	f.known = nil
	f.conditions++
	compile()
	f.conditions--
	for _, v := range f.known {
		v.set = false
	}
	set, f.known = f.known, outer
	return set
}

func (f *function) markSet(v *variable) {
	if !v.set && !v.unstable {
		v.set, f.known = true, append(f.known, v)
	}
}
