package javascript

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// operate emits an instruction on the line of n, and makes n the subject of its messages.
func (c *compiler) operate(op machine.Op, n *node, x, y, z int32, operator machine.Operator) {
	c.Line = n.Line
	c.Operate(op, x, y, z, operator)
	c.describe(n)
}

// describe names n in the messages of the last instruction.
func (c *compiler) describe(n *node) {
	if !c.inLibrary {
		c.Describe(c.rules.addSubject(syntax.Shorten(n.Source)))
	}
}

// origin returns an origin in the program. The library's own code is none.
func (c *compiler) origin(why cause, subject string, line int) origin {
	if c.inLibrary {
		return 0
	}
	return c.rules.origin(why, c.rules.addSubject(syntax.Shorten(subject)), line)
}

// undefined returns a register with undefined, which remembers why it is so.
func (c *compiler) undefined(why cause, subject string, line int) register {
	return c.Constant(undefinedFrom(c.origin(why, subject, line)))
}

// constant returns the value of n, if it is known before the program runs.
func (c *compiler) constant(n *node) (value, bool) {
	switch n.Kind {
	case syntax.NumberNode:
		f, _ := parseNumber(strings.ReplaceAll(n.Text, "_", ""))
		return number(f), true
	case syntax.StringNode:
		return stringValue(n.Text), true
	case literalNode:
		if n.Text == "null" {
			return machine.Null, true
		}
		return machine.BoolValue(n.Text == "true"), true
	case libraryNode:
		return library(n.Text), true
	case syntax.UnaryNode:
		if n.Text == "-" && n.Kids[0].Kind == syntax.NumberNode {
			v, _ := c.constant(n.Kids[0])
			return number(-floatOf(v)), true
		}
	case syntax.NameNode:
		if v := c.variables[n]; v.scope == nil && c.inLibrary && n.Text[0] == '_' {
			return library(n.Text), true
		} else if v.scope == nil && !v.assigned {
			return libraryValue("", n.Text)
		}
	case syntax.MemberNode:
		if owner := n.Kids[0]; owner.Kind == syntax.NameNode {
			if v, ok := c.constant(owner); ok && tagOf(v) == builtinTag {
				return libraryValue(owner.Text, n.Text)
			}
		}
	}
	return value{}, false
}

// value compiles n, and returns a register that holds it and must not be written.
func (c *compiler) value(n *node) register {
	if v, ok := c.constant(n); ok {
		return c.Constant(v)
	}
	r := c.Temps(1)
	if n.Kind == syntax.NameNode {
		return c.name(n, r)
	}
	c.into(n, r)
	return r
}

// operandBefore is value for an operand that must not change while the later ones are evaluated, as in i + i++.
func (c *compiler) operandBefore(n *node, later ...*node) register {
	r := c.value(n)
	if n.Kind == syntax.NameNode && slices.ContainsFunc(later, func(n *node) bool { return mentions(n, syntax.AssignNode, updateNode) }) {
		return c.Copied(r)
	}
	return r
}

// effect compiles an expression whose value is not used.
func (c *compiler) effect(n *node) {
	switch n.Kind {
	case syntax.AssignNode, updateNode:
		c.assign(n, false)
	case sequenceNode:
		for _, kid := range n.Kids {
			c.effect(kid)
		}
	default:
		c.value(n)
	}
}

// into compiles n into result. If that is a variable, n may use it, so only the
// last instruction writes it.
func (c *compiler) into(n *node, result register) {
	defer c.leave(c.enter())
	if v, ok := c.constant(n); ok {
		c.Move(result, c.Constant(v))
		return
	}
	switch n.Kind {
	case syntax.NameNode:
		c.Move(result, c.name(n, result))
	case unsupportedNode:
		c.Line = n.Line
		c.Refuse(n.Text)
	case syntax.IndexNode, syntax.MemberNode:
		c.element(n, result, c.operandBefore(n.Kids[0], keyOf(n)), c.value(keyOf(n)))
	case syntax.CallNode:
		c.call(n, result)
	case syntax.ListNode:
		c.gather(n, result, c.Temps(0), n.Kids, func(m *vm, items []value) value { return m.NewList(machine.List, items...) })
	case objectNode:
		object := c.Temps(1)
		c.Native(object, object, 0, func(m *vm, _ []value) value { return newObject(m) })
		c.properties(n.Kids, object)
		c.Move(result, object)
	case syntax.UnaryNode:
		c.unary(n, result)
	case syntax.BinaryNode, syntax.CompareNode:
		c.arithmetic(n, n.Text, result, c.operandBefore(n.Kids[0], n.Kids[1]), c.value(n.Kids[1]))
	case logicalNode:
		r, end := c.Temps(1), c.NewLabel()
		c.into(n.Kids[0], r)
		c.shortCircuit(n.Text, r, end)
		c.into(n.Kids[1], r)
		c.Place(end)
		c.Move(result, r)
	case syntax.ConditionalNode:
		second, end := c.NewLabel(), c.NewLabel()
		c.branch(n.Kids[0], false, second)
		c.into(n.Kids[1], result)
		c.Jump(end)
		c.Place(second)
		c.into(n.Kids[2], result)
		c.Place(end)
	case syntax.AssignNode, updateNode:
		c.Move(result, c.assign(n, true))
	case sequenceNode:
		for _, kid := range n.Kids[:len(n.Kids)-1] {
			c.effect(kid)
		}
		c.into(n.Kids[len(n.Kids)-1], result)
	case chainNode:
		outer, early, end := c.chainEnd, c.NewLabel(), c.NewLabel()
		c.chainEnd = early
		c.into(n.Kids[0], result)
		c.chainEnd = outer
		c.Jump(end)
		c.Place(early)
		c.Move(result, c.undefined(noValue, n.Source, n.Line))
		c.Place(end)
	case optionalNode:
		r := c.value(n.Kids[0])
		c.endChainIfMissing(r)
		c.Move(result, r)
	case classNode:
		c.class(n, result)
	default:
		c.closure(n, result)
	}
}

func (c *compiler) endChainIfMissing(r register) {
	c.JumpIf(machine.Branch, machine.Equal, r, c.Constant(machine.Null), c.chainEnd, operators["=="])
}

// shortCircuit jumps to end if r is the value of &&, || or ?? whatever their right side is.
func (c *compiler) shortCircuit(operator string, r register, end machine.Label) {
	if operator == "??" {
		c.JumpIf(machine.Branch, machine.Less|machine.Greater, r, c.Constant(machine.Null), end, operators["!="])
	} else {
		c.JumpIf(machine.Test, machine.When(operator == "||"), r, 0, end, nil)
	}
}

func (c *compiler) unary(n *node, result register) {
	operand := c.Temps(1)
	if v := c.variables[n.Kids[0]]; n.Text == "typeof" && v != nil && v.scope == nil {
		c.operate(machine.GetGlobal, n, operand, 0, c.global(v), c.missing(v, true))
	} else {
		operand = c.value(n.Kids[0])
	}
	c.operate(machine.Apply, n, result, operand, 0, operators[n.Text+"x"])
}

func (c *compiler) arithmetic(n *node, operator string, result, x, y register) {
	op := machine.Apply // also for *, whose result may be −0
	switch operator {
	case "+":
		op = machine.Add
	case "-":
		op = machine.Sub
	}
	c.operate(op, n, result, x, y, operators[operator])
}

// branch jumps to target if the truth of n is when.
func (c *compiler) branch(n *node, when bool, target machine.Label) {
	defer c.leave(c.enter())
	switch mode := machine.ModeOf(n.Text[:min(2, len(n.Text))]); {
	case n.Kind == syntax.UnaryNode && n.Text == "!":
		c.branch(n.Kids[0], !when, target)
	case n.Kind == logicalNode && n.Text != "??":
		past := c.NewLabel()
		if decides := n.Text == "||"; decides == when {
			c.branch(n.Kids[0], decides, target)
		} else {
			c.branch(n.Kids[0], decides, past)
		}
		c.branch(n.Kids[1], when, target)
		c.Place(past)
	case n.Kind == syntax.CompareNode && mode != 0:
		left, right := c.operandBefore(n.Kids[0], n.Kids[1]), c.value(n.Kids[1])
		c.Line = n.Line
		c.JumpIf(machine.Branch, mode|machine.When(when), left, right, target, operators[n.Text])
	default:
		c.JumpIf(machine.Test, machine.When(when), c.value(n), 0, target, nil)
	}
}

// gather evaluates items, and calls use with the registers from first followed by
// those values. A hole is Unset, and a spread gives its elements.
func (c *compiler) gather(n *node, result, first register, items []*node, use machine.Native) {
	start := c.Temps(len(items))
	fixed := int(start - first)
	spreads := map[int]bool{}
	for i, item := range items {
		switch r := start + register(i); {
		case item == nil:
			c.Move(r, c.Constant(machine.Unset))
		case item.Kind == spreadNode:
			c.into(item.Kids[0], r)
			c.operate(machine.Apply, item.Kids[0], r, r, 0, func(m *vm, v, _ value) value { return m.NewList(machine.List, elements(m, v)...) })
			spreads[fixed+i] = true
		default:
			c.into(item, r)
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
	c.Native(result, first, fixed+len(items), use)
}

func (c *compiler) call(n *node, result register) {
	callee, args := n.Kids[0], n.Kids[1:]
	isPlain := !slices.ContainsFunc(args, func(arg *node) bool { return arg.Kind == spreadNode })
	known, _ := c.constant(callee)
	method, isOptional := callee, callee.Kind == optionalNode
	if isOptional {
		method = callee.Kids[0]
	}
	switch first := c.Temps(0); {
	case isPlain && len(args) >= 2 && len(args) < 10 && (known == library("Math.min") || known == library("Math.max")):
		c.extreme(n, result)
	case tagOf(known) == builtinTag:
		b := known.Object.Data.(*builtin)
		c.gather(n, result, first, args, func(m *vm, args []value) value { return b.call(m, undefined, args) })
		if callee.Kind == libraryNode && len(args) > 0 {
			c.describe(args[0])
		} else {
			c.describe(n)
		}
	case method.Kind == syntax.MemberNode || method.Kind == syntax.IndexNode:
		object := c.Temps(2) + 1
		c.into(method.Kids[0], object)
		c.element(method, first, object, c.value(keyOf(method)))
		c.Release(object + 1)
		if isOptional {
			c.endChainIfMissing(first)
		}
		for _, arg := range args {
			c.callbacks[arg] = true
		}
		c.gather(n, result, first, args, func(m *vm, values []value) value { return call(m, values[0], values[1], values[2:]) })
		c.describe(callee)
	case isPlain:
		c.Temps(len(n.Kids))
		for i, kid := range n.Kids {
			c.into(kid, first+register(i))
		}
		c.operate(machine.Call, callee, result, first, int32(len(args)), nil)
	default:
		c.gather(n, result, first, n.Kids, func(m *vm, values []value) value { return call(m, values[0], undefined, values[1:]) })
		c.describe(callee)
	}
}

// extreme compiles Math.min or Math.max of several values.
func (c *compiler) extreme(n *node, result register) {
	op, name := machine.Min, n.Kids[0].Text
	if name == "max" {
		op = machine.Max
	}
	var args []register
	for i, arg := range n.Kids[1:] {
		args = append(args, c.operandBefore(arg, n.Kids[i+2:]...))
	}
	c.Line = n.Line
	c.Fold(op, result, args, operators[name])
	c.describe(n)
}

// properties adds the properties of an object, or the methods of a class.
func (c *compiler) properties(parts []*node, object register) {
	for _, part := range parts {
		first := c.Temps(1)
		c.Move(first, object)
		switch kind := part.Text; {
		case part.Kind == spreadNode:
			c.gather(part, first, first, part.Kids, func(m *vm, args []value) value { return call(m, library("Object.assign"), undefined, args) })
		case kind == "=":
			fault.Raise(fault.Invalid, part.Line, "a property gets its value with a colon, not with =")
		default:
			c.gather(part, first, first, part.Kids, func(m *vm, args []value) value { return define(m, kind, args[0], args[1], args[2]) })
		}
		c.Release(first)
	}
}
