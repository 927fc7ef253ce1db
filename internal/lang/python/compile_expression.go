package python

import (
	"math"
	"slices"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// arePlain reports whether no argument is starred or named.
func arePlain(args []*node) bool {
	return !slices.ContainsFunc(args, func(n *node) bool { return n.Kind == starNode || n.Kind == keywordNode })
}

// constant returns the value of n, if it is known before the program runs.
func (c *compiler) constant(n *node) (value, bool) {
	switch n.Kind {
	case syntax.NumberNode:
		return numberLiteral(n)
	case syntax.StringNode:
		return machine.StringValue(n.Text), true
	case syntax.UnaryNode:
		if n.Text == "-" && n.Kids[0].Kind == syntax.NumberNode {
			v, ok := numberLiteral(n.Kids[0])
			return value{N: -v.N}, ok && v.Object == nil
		}
	case syntax.CallNode:
		if len(n.Kids) == 2 && n.Kids[1].Kind == syntax.StringNode && n.Kids[1].Text == "inf" && c.calls(n, "float") {
			return machine.FloatValue(math.Inf(1)), true
		}
	case syntax.NameNode:
		switch n.Text {
		case "None":
			return machine.None, true
		case "True", "False":
			return machine.BoolValue(n.Text == "True"), true
		}
		fallthrough
	case libraryNode, syntax.MemberNode:
		return c.libraryConstant(n)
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

// values compiles a list into consecutive registers, and returns the first.
func (c *compiler) values(list []*node) register {
	first := c.Temps(len(list))
	for i, n := range list {
		c.into(n, first+register(i))
	}
	return first
}

// bare returns an argument or a target without its star or its name.
func bare(n *node) *node {
	if n.Kind == starNode || n.Kind == keywordNode {
		return n.Kids[0]
	}
	return n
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
	case syntax.NumberNode:
		c.Line = n.Line
		c.Refuse("the number " + syntax.Shorten(n.Text))
	case unsupportedNode:
		c.Line = n.Line
		c.Refuse(n.Text)
	case syntax.IndexNode:
		c.element(machine.Index, n, result, c.value(n.Kids[0]), c.value(n.Kids[1]))
	case syntax.MemberNode:
		if path := c.libraryPath(n); path != "" {
			c.operate(machine.Apply, n, result, 0, 0, c.imports.missing(path, c.usage.version))
		} else {
			c.operate(machine.Apply, n, result, c.value(n.Kids[0]), 0, newAttribute(n.Text).get)
		}
	case syntax.CallNode:
		c.call(n, result)
	case syntax.TupleNode, syntax.ListNode:
		kind, name := machine.Tuple, "_tuple"
		if n.Kind == syntax.ListNode {
			kind, name = machine.List, "_list"
		}
		if !arePlain(n.Kids) {
			c.call(&node{Kids: append([]*node{{Kind: libraryNode, Text: name}}, n.Kids...), Line: n.Line}, result)
			break
		}
		c.Native(result, c.values(n.Kids), len(n.Kids), func(m *vm, items []value) value { return m.NewList(kind, items...) })
	case syntax.UnaryNode:
		if n.Text == "not" {
			c.truthValue(n, result)
			break
		}
		c.operate(machine.Apply, n, result, c.value(n.Kids[0]), 0, func(m *vm, v, _ value) value { return unary(m, n.Text, v) })
	case syntax.BinaryNode:
		if left := n.Kids[0]; n.Text == "*" && left.Kind == syntax.ListNode && len(left.Kids) == 1 && arePlain(left.Kids) {
			c.operate(machine.Apply, n, result, c.value(left.Kids[0]), c.value(n.Kids[1]), repeated)
			break
		} else if n.Text != "and" && n.Text != "or" {
			c.arithmetic(n, result, c.value(n.Kids[0]), c.value(n.Kids[1]))
			break
		}
		r, end := c.Temps(1), c.NewLabel()
		c.into(n.Kids[0], r)
		c.JumpIf(machine.Test, machine.When(n.Text == "or"), r, 0, end, nil)
		c.maybe(func() { c.into(n.Kids[1], r) })
		c.Place(end)
		c.Move(result, r)
	case syntax.CompareNode:
		c.operate(machine.Apply, n, result, c.value(n.Kids[0]), c.value(n.Kids[1]), comparer(n.Text))
	case syntax.ChainNode:
		c.truthValue(n, result)
	case syntax.ConditionalNode:
		c.choose(n.Kids[0], func() { c.into(n.Kids[1], result) }, func() { c.into(n.Kids[2], result) })
	case walrusNode:
		r, s := c.Copied(c.value(n.Kids[1])), c.scope
		for s.kind == collectionNode {
			s = s.parent
		}
		c.storeName(n.Kids[0].Text, r, s)
		c.Move(result, r)
	case yieldNode:
		if c.top.parent == nil {
			fault.Raise(fault.Invalid, n.Line, "yield is outside a function")
		}
		c.Emit(machine.Yield, c.value(n.Kids[0]), 0, 0)
		c.Move(result, c.Constant(machine.None))
	case functionNode:
		c.closure(n, result)
	case collectionNode:
		c.comprehension(n, result)
	default:
		fault.Raise(fault.Invalid, n.Line, "%s cannot be used here", syntax.Shorten(n.Source))
	}
}

func (c *compiler) choose(condition *node, then, otherwise func()) {
	second, end := c.NewLabel(), c.NewLabel()
	c.branch(condition, false, second)
	c.maybe(then)
	c.Jump(end)
	c.Place(second)
	c.maybe(otherwise)
	c.Place(end)
}

func (c *compiler) truthValue(n *node, result register) {
	c.choose(n, func() { c.Move(result, c.Constant(machine.True)) }, func() { c.Move(result, c.Constant(machine.False)) })
}

// branch jumps to target if the truth of n is when.
func (c *compiler) branch(n *node, when bool, target machine.Label) {
	defer c.leave(c.enter())
	past := c.NewLabel()
	defer c.Place(past)
	switch {
	case n.Kind == syntax.UnaryNode && n.Text == "not":
		c.branch(n.Kids[0], !when, target)
	case n.Kind == syntax.BinaryNode && (n.Text == "and" || n.Text == "or"):
		if decides := n.Text == "or"; decides == when {
			c.branch(n.Kids[0], decides, target)
		} else {
			c.branch(n.Kids[0], decides, past)
		}
		c.maybe(func() { c.branch(n.Kids[1], when, target) })
	case n.Kind == syntax.CompareNode:
		c.compare(n, c.value(n.Kids[0]), when, target)
	case n.Kind == syntax.ChainNode:
		failed, last := target, len(n.Kids)-1
		if when {
			failed = past
		}
		left := c.compare(n.Kids[0], c.value(n.Kids[0].Kids[0]), false, failed)
		c.maybe(func() {
			for _, link := range n.Kids[1:last] {
				left = c.compare(link, left, false, failed)
			}
			c.compare(n.Kids[last], left, when, target)
		})
	default:
		c.JumpIf(machine.Test, machine.When(when), c.value(n), 0, target, nil)
	}
}

// compare is branch for one comparison. It returns the register of the right side.
func (c *compiler) compare(n *node, left register, when bool, target machine.Label) register {
	right := c.value(n.Kids[1])
	c.Line = n.Line
	if machine.ModeOf(n.Text) != 0 {
		c.JumpIf(machine.Branch, machine.ModeOf(n.Text)|machine.When(when), left, right, target, comparer(n.Text))
	} else {
		r := c.Temps(1)
		c.Operate(machine.Apply, r, left, right, comparer(n.Text))
		c.JumpIf(machine.Test, machine.When(when), r, 0, target, nil)
	}
	return right
}

func (c *compiler) comprehension(n *node, result register) {
	outer, r := c.collection, c.Temps(1)
	c.collection = &collection{n.Text, r}
	if n.Text == "list" {
		c.Native(r, r, 0, func(m *vm, _ []value) value {
			list := m.NewObject(machine.List, 7, nil) // with room for a short one
			list.Object.Items = list.Object.Items[:0]
			return list
		})
	} else {
		c.Native(r, r, 0, library("_"+n.Text).Object.Data.(*builtin).call)
	}
	if c.usage.leaks(n) {
		c.statement(n.Kids[0])
	} else {
		c.inScope(collectionNode, clauseNames(n.Kids[0]), func() { c.statement(n.Kids[0]) })
	}
	c.collection = outer
	c.Move(result, r)
}

// collect adds an element to the result of a comprehension.
func (c *compiler) collect(n *node) {
	into, item := c.collection, c.value(n.Kids[0])
	if into.kind == "dict" {
		c.operate(machine.SetIndex, n, into.register, item, c.value(n.Kids[1]), nil)
		return
	}
	c.operate(machine.Apply, n, into.register, into.register, item, func(m *vm, collection, v value) value {
		if collection.Kind() == machine.Set {
			m.Put(collection.Object, v, machine.None)
		} else {
			m.Append(collection.Object, v)
		}
		return collection
	})
}

func (c *compiler) call(n *node, result register) {
	callee, args := n.Kids[0], n.Kids[1:]
	known, _ := c.constant(callee)
	switch plain := arePlain(args); {
	case len(args) >= 2 && (c.calls(n, "min") || c.calls(n, "max")):
		c.extreme(n, result)
	case len(args) == 1 && c.calls(n, "len"):
		c.operate(machine.Apply, n, result, c.value(args[0]), 0, lengthValue)
	case plain && tagOf(known) == builtinTag:
		first := c.values(args)
		c.Line = n.Line
		c.Native(result, first, len(args), known.Object.Data.(*builtin).call)
	case plain && callee.Kind == syntax.MemberNode && c.libraryPath(callee) == "":
		// The object is passed as the first argument, so no bound method is made.
		first := c.Temps(2)
		c.into(callee.Kids[0], first+1)
		c.operate(machine.Apply, n, first, first+1, 0, newAttribute(callee.Text).method)
		c.values(args)
		c.operate(machine.Call, n, result, first, int32(len(args)+1), nil)
	case plain:
		c.operate(machine.Call, n, result, c.values(n.Kids), int32(len(args)), nil)
	default:
		first := c.Temps(len(n.Kids))
		for i, kid := range n.Kids {
			c.into(bare(kid), first+register(i))
		}
		c.Line = n.Line
		c.Native(result, first, len(n.Kids), func(m *vm, r []value) value { return callSpread(m, r[0], args, r[1:]) })
	}
}

// extreme compiles min or max of several values.
func (c *compiler) extreme(n *node, result register) {
	op, better := machine.Min, "<"
	if c.calls(n, "max") {
		op, better = machine.Max, ">"
	}
	var args []register
	for _, arg := range n.Kids[1:] {
		args = append(args, c.value(arg))
	}
	c.Line = n.Line
	c.Fold(op, result, args, func(m *vm, a, b value) value {
		if ordered(m, better, b, a) {
			return b
		}
		return a
	})
}
