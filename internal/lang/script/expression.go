package script

import (
	"slices"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// Value compiles n, and returns a register that holds it and must not be written.
func (c *Compiler) Value(n *node) register {
	if v, ok := c.language.KnownValue(n); ok {
		return c.Constant(v)
	}
	r := c.Temps(1)
	if n.Kind == syntax.NameNode {
		return c.Load(Reference{node: n}, r)
	}
	c.Into(n, r)
	return r
}

// Operand is Value for an operand that must not change while the later ones are evaluated, as in i + i++.
func (c *Compiler) Operand(n *node, later ...*node) register {
	if n.Kind != syntax.NameNode {
		return c.Value(n)
	}
	return c.keep(c.Value(n), later...)
}

// keep returns r, or a copy if the later nodes may assign to it.
func (c *Compiler) keep(r register, later ...*node) register {
	if !machine.IsTemp(r) && slices.ContainsFunc(later, func(n *node) bool { return syntax.Has(n, syntax.AssignNode) }) {
		return c.Copied(r)
	}
	return r
}

// Values compiles a list into consecutive registers, and returns the first.
func (c *Compiler) Values(list []*node) register {
	first := c.Temps(len(list))
	for i, n := range list {
		c.Into(n, first+register(i))
	}
	return first
}

// Into compiles n into result; nil gives Unset. If result is a variable, n may
// use it, so only the last instruction writes it.
func (c *Compiler) Into(n *node, result register) {
	defer c.leave(c.enter())
	if n == nil {
		c.Move(result, c.Constant(machine.Unset))
	} else if v, ok := c.language.KnownValue(n); ok {
		c.Move(result, c.Constant(v))
	} else {
		c.language.WriteExpression(n, result)
	}
}

// WriteExpression implements Language.
func (c *Compiler) WriteExpression(n *node, result register) {
	switch n.Kind {
	case syntax.NameNode, syntax.IndexNode, syntax.MemberNode:
		c.Move(result, c.Load(c.Refer(n, nil), result))
	case syntax.UnsupportedNode:
		c.Line = n.Line
		c.Refuse(n.Text)
	case syntax.ListNode:
		c.Gather(n, result, c.Temps(0), n.Kids, func(m *vm, items []value) value { return m.NewList(machine.List, items...) })
	case syntax.UnaryNode:
		c.Apply(n.Text+"x", n, result, c.Value(n.Kids[0]), 0)
	case syntax.BinaryNode, syntax.CompareNode:
		if !isLogical(n) {
			c.Apply(n.Text, n, result, c.Operand(n.Kids[0], n.Kids[1]), c.Value(n.Kids[1]))
			break
		}
		r, end := c.Values(n.Kids[:1]), c.NewLabel()
		c.JumpIf(machine.Test, machine.When(n.Text == "or"), r, 0, end, nil)
		c.Maybe(func() { c.Into(n.Kids[1], r) })
		c.Place(end)
		c.Move(result, r)
	case syntax.ChainNode:
		c.choose(n, func() { c.Move(result, c.Constant(machine.True)) }, func() { c.Move(result, c.Constant(machine.False)) })
	case syntax.ConditionalNode:
		c.choose(n.Kids[0], func() { c.Into(n.Kids[1], result) }, func() { c.Into(n.Kids[2], result) })
	case syntax.AssignNode:
		c.Move(result, c.assign(n))
	default:
		fault.Raise(fault.Invalid, n.Line, "%s cannot be used here", syntax.Shorten(n.Source))
	}
}

func isLogical(n *node) bool {
	return n.Kind == syntax.BinaryNode && (n.Text == "and" || n.Text == "or")
}
func isSpread(n *node) bool { return n != nil && n.Kind == syntax.SpreadNode }

// ArePlain reports whether each item is one value.
func ArePlain(items []*node) bool {
	return !slices.ContainsFunc(items, func(n *node) bool { return n == nil || isSpread(n) })
}

// quickOps are the operations that the machine does itself for small integers.
var quickOps = map[string]machine.Op{
	"+": machine.Add, "+=": machine.Add, "-": machine.Sub, "-=": machine.Sub, "*": machine.Mul, "*=": machine.Mul, "min": machine.Min, "max": machine.Max,
}

// Apply writes result = x symbol y. See Language.Operator.
func (c *Compiler) Apply(symbol string, n *node, result, x, y register) {
	op, isQuick := quickOps[symbol]
	if !isQuick {
		op = machine.Apply
	}
	c.Write(op, n, result, x, y, c.language.Operator(symbol))
}

// Fold compiles a call of min or max on two or more values.
func (c *Compiler) Fold(symbol string, call *node, result register) {
	var args []register
	assigns := syntax.Has(call, syntax.AssignNode)
	for _, arg := range call.Kids[1:] {
		r := c.Value(arg)
		if assigns {
			r = c.Copied(r)
		}
		args = append(args, r)
	}
	best, temp := args[0], c.Temps(1)
	for _, arg := range args[1 : len(args)-1] {
		c.Apply(symbol, call, temp, best, arg)
		best = temp
	}
	c.Apply(symbol, call, result, best, args[len(args)-1])
}

// Gather evaluates items, and calls use with the temporary registers from first
// followed by those values. A spread gives its elements.
func (c *Compiler) Gather(n *node, result, first register, items []*node, use machine.Native) {
	spreads := map[int]bool{}
	for _, item := range items {
		r := c.Temps(1)
		if isSpread(item) {
			c.Into(item.Kids[0], r)
			c.Apply("spread", item.Kids[0], r, r, 0)
			spreads[int(r-first)] = true
		} else {
			c.Into(item, r)
		}
	}
	if plain := use; len(spreads) > 0 {
		use = func(m *vm, values []value) value {
			all := m.NewList(machine.List).Object
			for i, v := range values {
				if spreads[i] {
					m.Append(all, v.Object.Items...)
				} else {
					m.Append(all, v)
				}
			}
			return plain(m, all.Items)
		}
	}
	c.Line = n.Line
	c.Native(result, first, int(c.Temps(0)-first), use)
}

// choose writes one of two pieces of code. The second may be nil.
func (c *Compiler) choose(condition *node, then, otherwise func()) {
	second, end := c.NewLabel(), c.NewLabel()
	c.branch(condition, false, second)
	setByFirst := c.Maybe(then)
	if otherwise == nil {
		c.Place(second)
		return
	}
	c.Jump(end)
	c.Place(second)
	for _, v := range c.Maybe(otherwise) {
		if slices.Contains(setByFirst, v) {
			c.markSet(v)
		}
	}
	c.Place(end)
}

// branch jumps to target if the truth of n is when.
func (c *Compiler) branch(n *node, when bool, target machine.Label) {
	defer c.leave(c.enter())
	past := c.NewLabel()
	defer c.Place(past)
	// early returns where to go when a part of n already shows that n has this truth.
	early := func(truth bool) machine.Label {
		if truth == when {
			return target
		}
		return past
	}
	switch {
	case n.Kind == syntax.UnaryNode && n.Text == "not":
		c.branch(n.Kids[0], !when, target)
	case isLogical(n):
		c.branch(n.Kids[0], n.Text == "or", early(n.Text == "or"))
		c.Maybe(func() { c.branch(n.Kids[1], when, target) })
	case n.Kind == syntax.CompareNode:
		c.compare(n, c.Operand(n.Kids[0], n.Kids[1]), c.Value(n.Kids[1]), when, target)
	case n.Kind == syntax.ChainNode:
		left := c.Operand(n.Kids[0].Kids[0], n.Kids[0])
		c.Maybe(func() {
			for i, link := range n.Kids {
				right := c.Operand(link.Kids[1], n.Kids[i+1:min(i+2, len(n.Kids))]...)
				truth := when && i == len(n.Kids)-1
				c.compare(link, left, right, truth, early(truth))
				left = right
			}
		})
	default:
		c.JumpIf(machine.Test, machine.When(when), c.Value(n), 0, target, nil)
	}
}

// compare is branch for one comparison, whose sides have been evaluated.
func (c *Compiler) compare(n *node, left, right register, when bool, target machine.Label) {
	if mode := machine.ModeOf(n.Text[:min(2, len(n.Text))]); mode != 0 { // For integers, === is ==.
		c.Line = n.Line
		c.JumpIf(machine.Branch, mode|machine.When(when), left, right, target, c.language.Operator(n.Text))
		return
	}
	r := c.Temps(1)
	c.Apply(n.Text, n, r, left, right)
	c.JumpIf(machine.Test, machine.When(when), r, 0, target, nil)
}
