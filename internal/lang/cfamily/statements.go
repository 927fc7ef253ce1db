package cfamily

import (
	"slices"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// target is a loop, a switch or a labelled statement, which break can leave.
type target struct {
	name       string
	done, next machine.Label // next is -1 where continue does not apply
	yields     *[]*expr      // the values of a switch expression
}

// scoped checks code in a scope of its own.
func (c *compiler) scoped(check func() *expr) *expr {
	defer c.within(c.scope.inner())()
	return newExpr(block, voidType, check())
}

// statements checks a list. One that is not supported becomes a trap, and the
// ones after it cannot be reached.
func (c *compiler) statements(list []*node) *expr {
	var code []*expr
	for _, n := range list {
		scope, targets, declaring := c.scope, c.fn.targets, c.declaring
		err := fault.Catch(func() { code = append(code, c.statement(n)) })
		if err != nil {
			if err.Kind == fault.Invalid || c.fn.result == autoType || c.done > maxWork {
				panic(err)
			}
			c.scope, c.fn.targets, c.declaring = scope, targets, declaring
			if err.Line == 0 {
				err.Line = n.Line
			}
			return sequence(append(code, c.trap(err))...)
		}
	}
	return sequence(code...)
}

// marked makes e a statement that the observer hears of.
func (c *compiler) marked(n *node, e *expr) *expr {
	return sequence(&expr{op: mark, t: voidType, line: n.Line}, sequence(c.checksBefore(n)...), e)
}

func (c *compiler) nested(n *node) *expr {
	return c.scoped(func() *expr { return c.statements([]*node{n}) })
}

func (c *compiler) statement(n *node) *expr {
	defer c.enter(n)()
	switch n.Kind {
	case parse.Gap:
		panic(n.Fault())
	case parse.Block:
		return c.scoped(func() *expr { return c.statements(n.List) })
	case parse.Group:
		var code []*expr
		for _, part := range n.List {
			code = append(code, c.statement(part))
		}
		return sequence(code...)
	case parse.Class, parse.Typedef, parse.Using:
		c.declare([]*node{n}, nil)
		return sequence()
	case parse.Variable:
		return c.marked(n, c.define(&symbol{node: n, field: -1}, n.Has(parse.Static)))
	case parse.If:
		if n.D != nil {
			return c.scoped(func() *expr { return sequence(c.statement(n.D), c.ifStatement(n)) })
		}
		return c.ifStatement(n)
	case parse.For, parse.Do, parse.Each:
		return c.scoped(func() *expr { return c.loop(n, "") })
	case parse.Goto:
		return c.marked(n, labelled(jump, c.fn.gotoLabel(n.Text)))
	case parse.Label:
		if c.cpp {
			return sequence(labelled(label, c.fn.gotoLabel(n.Text)), c.statement(n.A))
		}
		if n.A.Kind >= parse.For && n.A.Kind <= parse.Do {
			return c.scoped(func() *expr { return c.loop(n.A, n.Text) })
		}
		return c.breakable(target{name: n.Text, next: -1}, func() *expr { return c.statement(n.A) })
	case parse.Switch:
		return c.marked(n, c.switchBody(n, nil))
	case parse.Break, parse.Continue, parse.Yield:
		return c.marked(n, c.exit(n))
	case parse.Return:
		return c.marked(n, c.returnStatement(n))
	case parse.Throw:
		return c.marked(n, c.throw(n))
	case parse.Try:
		return c.tryStatement(n)
	case parse.Postfix: // Its old value is not needed.
		return c.marked(n, c.discarded(c.expression(&node{Kind: parse.Unary, Line: n.Line, Text: n.Text, A: n.A})))
	}
	return c.marked(n, c.discarded(c.expression(n)))
}

func (f *function) gotoLabel(name string) machine.Label {
	if _, ok := f.labels[name]; !ok {
		f.labels[name] = f.NewLabel()
	}
	return f.labels[name]
}

// discarded prepares an expression whose value is not used.
func (c *compiler) discarded(e *expr) *expr {
	if c.cpp && e.op == element { // Naming an element does not read it.
		return sequence(e.args...)
	} else if e.op == unfinished {
		c.unsupported("this statement")
	}
	return e
}

func (c *compiler) ifStatement(n *node) *expr {
	other, done := c.fn.NewLabel(), c.fn.NewLabel()
	code := []*expr{c.marked(n, labelled(jump, other, negated(c.condition(n.A)))), c.nested(n.B)}
	if n.C == nil {
		return sequence(append(code, labelled(label, other))...)
	}
	return sequence(append(code, labelled(jump, done), labelled(label, other), c.nested(n.C), labelled(label, done))...)
}

// breakable checks code that break can leave.
func (c *compiler) breakable(t target, check func() *expr) *expr {
	t.done = c.fn.NewLabel()
	c.fn.targets = append(c.fn.targets, t)
	code := check()
	c.fn.targets = c.fn.targets[:len(c.fn.targets)-1]
	return sequence(code, labelled(label, t.done))
}

func (c *compiler) loop(n *node, name string) *expr {
	top, next, test := c.fn.NewLabel(), c.fn.NewLabel(), c.fn.NewLabel()
	start, each, step, more := sequence(), sequence(), sequence(), integer(intType, 1)
	if n.Kind == parse.Each {
		start, more, each, step = c.iteration(n)
	} else {
		if n.A != nil {
			start = c.statement(n.A)
		}
		c.checksBefore(n) // This forgets the iterators that the loop assigns.
		if n.B != nil {
			more = c.condition(n.B)
		}
		if n.C != nil {
			step = c.statement(n.C)
		}
	}
	if n.Kind != parse.Do {
		start = sequence(start, labelled(jump, test))
	}
	return c.breakable(target{name: name, next: next}, func() *expr {
		return sequence(start, labelled(label, top), each, c.nested(n.D), labelled(label, next), step,
			labelled(label, test), c.marked(n, labelled(jump, top, more)))
	})
}

// iteration checks the head of a loop over a container. Each declares the loop's variable.
func (c *compiler) iteration(n *node) (start, more, each, step *expr) {
	list := c.expression(n.B)
	if list.t == bracesType && len(list.args) > 0 {
		list = c.construct(c.libraryType("initializer_list", c.decay(list.args[0].t)), list.args, true)
	}
	save, list := c.once(list)
	list.held = true
	method := func(object *expr, name string) *expr {
		return c.byName("a loop over "+list.t.String(), c.known(object.t), name, object)
	}
	var item *expr
	if list.t.kind == arrayKind || list.t == cppString || c.cpp && list.t.kind == classKind && c.elementType(list.t) != nil {
		i := c.scratch(intType).read()
		saveLength, length := c.once(apply(intType, c.length, list))
		start, more = sequence(save, saveLength, declare(i.v, integer(intType, 0))), c.binary("<", i, length)
		if list.t.is("vector deque") {
			more = sequence(operate(voidType, machine.Apply, sameLength, list, length), more)
		}
		item, step = c.index(list, i), c.update("+", i, integer(intType, 1), false)
		if item.line = n.Line; list.t == cppString && n.A.A.Kind == parse.Reference && !n.A.Has(parse.Const) {
			c.unsupported("a reference into a string")
		}
	} else if c.cpp {
		saveFirst, i := c.once(method(list, "begin"))
		saveLast, last := c.once(method(list, "end"))
		i.held, last.held = true, true
		defer c.within(c.scope.inner())()
		c.scope.add("__i", &symbol{t: i.t, place: i})
		name := &node{Kind: parse.Name, Text: "__i"}
		start, more = sequence(save, saveFirst, saveLast), c.binary("!=", i, last)
		item, step = c.unary(&node{Kind: parse.Unary, Text: "*", A: name}), c.unary(&node{Kind: parse.Unary, Text: "++", A: name})
		c.scope = c.scope.parent
	} else {
		saveFirst, i := c.once(method(list, "iterator"))
		start, more, item, step = sequence(save, saveFirst), method(i, "hasNext"), method(i, "next"), sequence()
	}
	return c.marked(n, start), more, c.bind(n.A, item), step
}

func (c *compiler) exit(n *node) *expr {
	for i := len(c.fn.targets) - 1; i >= 0; i-- {
		switch t := c.fn.targets[i]; {
		case n.Kind == parse.Yield && t.yields != nil:
			// The value is converted when the types of all the values are known.
			*t.yields = append(*t.yields, sequence(c.expression(n.A)))
			return sequence((*t.yields)[len(*t.yields)-1], labelled(jump, t.done))
		case n.Kind == parse.Yield || n.Text != "" && n.Text != t.name || n.Text == "" && t.name != "" && t.next < 0:
		case n.Kind == parse.Break:
			return labelled(jump, t.done)
		case t.next >= 0:
			return labelled(jump, t.next)
		}
	}
	c.invalid("this break or continue is not inside a loop")
	return nil
}

func (c *compiler) switchBody(n *node, yields *[]*expr) *expr {
	save, subject := c.once(temporary(c.expression(n.A)))
	return c.breakable(target{next: -1, yields: yields}, func() *expr {
		return c.scoped(func() *expr {
			tests, otherwise := []*expr{save}, c.fn.targets[len(c.fn.targets)-1].done
			var body []*expr
			for _, part := range n.List {
				if part.Kind != parse.Case {
					body = append(body, c.statement(part))
					continue
				}
				here := c.fn.NewLabel()
				if body = append(body, labelled(label, here)); part.List == nil {
					otherwise = here
				}
				for _, v := range part.List {
					tests = append(tests, labelled(jump, here, c.matchesCase(subject, v)))
				}
			}
			return sequence(slices.Concat(tests, []*expr{labelled(jump, otherwise)}, body)...)
		})
	})
}

func (c *compiler) matchesCase(subject *expr, n *node) *expr {
	t := unboxed(subject.t)
	if t.is("String") {
		return c.byName("switch", t, "equals", subject, c.expression(n))
	} else if t.kind == classKind {
		defer c.within(&scope{parent: c.scope, class: c.classOf(t)})()
	}
	return c.binary("==", c.convert(subject, t), c.expression(n))
}

func (c *compiler) switchValue(n *node) *expr {
	var yields []*expr
	code := c.switchBody(n, &yields)
	if len(yields) == 0 {
		c.unsupported("a switch without a value")
	}
	all := yields[0]
	for _, y := range yields {
		all = c.conditional(c.scratch(boolType).read(), all, y)
	}
	result := c.scratch(all.t).read()
	for _, y := range yields {
		y.args[0] = store(result, c.convert(y.args[0], all.t))
	}
	e := sequence(code, result)
	e.writes = true
	return e
}

func (c *compiler) returnStatement(n *node) *expr {
	f := c.fn
	if n.A != nil {
		want := f.result
		if want == autoType {
			want = nil
		}
		return c.returned(c.wanted(n.A, want))
	}
	if f.method != nil && f.method.node.Text == parse.Constructor {
		return newExpr(leave, voidType, f.variables[0].read())
	}
	if f.result == autoType {
		f.result = voidType
	} else if f.result != voidType {
		c.invalid("%s must return a value", f.Name)
	}
	return leaveVoid()
}

func (c *compiler) returned(e *expr) *expr {
	f := c.fn
	if f.result == autoType {
		if f.result = c.plainValue(e.t); f.boxResult {
			f.result = c.boxed(e.t)
		}
		if e.t == bracesType {
			c.unsupported("returning {…} without a result type")
		}
	}
	if f.result == voidType {
		return sequence(c.discarded(e), leaveVoid())
	}
	if e.op == named && e.v.home == f && e.v.name != "" && e.v.t == f.result && e.t.isAggregate() && shownName(e.v.name) != "this" && !f.isCaptured(e.v) {
		e = temporary(e) // The variable ends here, so it need not be copied.
	}
	return newExpr(leave, voidType, c.initial(e, f.result))
}

func (f *function) isCaptured(v *variable) bool {
	return f.owner != nil && slices.ContainsFunc(f.owner.captures, func(s *symbol) bool { return s.name == v.name })
}
