package cfamily

import (
	"cmp"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// target is a loop, a switch or a labelled statement, which break can leave.
type target struct {
	name       string
	done, next machine.Label // next is -1 where continue does not apply
	yields     *[]*expr      // the values of a switch expression
	cleanup    *cleanup      // the innermost around it
	outer      *target
}

// statements checks a list of statements. One that is not supported becomes a trap, and so does each use of its variables.
func (c *checker) statements(list []*node) *expr {
	var code []*expr
	for _, n := range list {
		err := fault.Catch(func() { code = append(code, c.statement(n)) })
		if err == nil {
			continue
		} else if err.Kind == fault.Invalid || c.fn.result == autoType || c.workDone > maxWork {
			panic(err)
		}
		err.Line = cmp.Or(err.Line, n.Line)
		c.note(err)
		c.throwers++
		if !c.scope.library {
			c.checkNames(n)
		}
		code = append(code, c.trap(err))
		if n.Contains(hidesNames) {
			break
		}
		for _, v := range n.List {
			if v.Kind == parse.Variable {
				c.scope.add(v.Text, &symbol{t: &typ{kind: unknownKind, name: v.Text}, problem: err})
			}
		}
	}
	return sequence(code...)
}

// hidesNames reports whether n may declare a name in another way than as a plain variable.
func hidesNames(n *node) bool {
	return n.Kind == parse.Gap || n.Kind == parse.InstanceOf || n.Kind == parse.Label || n.Kind == parse.Class || n.Kind == parse.Using || n.Kind == parse.Variable && n.List != nil
}

// nested checks a block, or what an if or a loop controls, in a scope of its own.
func (c *checker) nested(n *node, isLoop bool) *expr {
	return c.scoped(func() *expr {
		c.scope.isBody = isLoop
		if n != nil && n.Kind == parse.Block {
			return c.statements(n.List)
		}
		return c.statements([]*node{n})
	})
}

// statement checks n, which may be nil.
func (c *checker) statement(n *node) *expr {
	if n == nil {
		return sequence()
	}
	defer c.enter(n)()
	switch n.Kind {
	case parse.Gap:
		panic(n.Fault())
	case parse.Block:
		return c.nested(n, false)
	case parse.Group:
		return sequence(mapped(n.List, c.statement)...)
	case parse.Class, parse.Typedef, parse.Using, parse.Function:
		c.declare([]*node{n}, nil)
		return sequence()
	case parse.Assert:
		c.checkAssertion(n, c.scope)
		return sequence()
	case parse.Variable:
		if isProduct(n) && c.visible(n.Type.Elem.Text) != nil && !c.visible(n.Type.Elem.Text).isType {
			c.unsupported("this statement")
		}
		return c.observed(n, c.define(&symbol{node: n, field: -1}, n.Has(parse.Static)))
	case parse.If:
		if n.Init != nil || n.Else == nil && n.Condition.Kind == parse.InstanceOf { // Its variable ends with it.
			return c.scoped(func() *expr { return sequence(c.statement(n.Init), c.ifStatement(n)) })
		}
		return c.ifStatement(n)
	case parse.For, parse.Do, parse.Each:
		return c.scoped(func() *expr { return c.loop(n, "") })
	case parse.Goto:
		c.fn.firstGoto[n.Text] = cmp.Or(c.fn.firstGoto[n.Text], n)
		return c.observed(n, labelled(jump, c.fn.gotoLabel(n.Text)))
	case parse.Label:
		if c.fn.placed[n.Text] {
			c.invalid("the label %s is already in use", n.Text)
		}
		c.fn.placed[n.Text] = true
		if c.cpp {
			c.checkJump(c.fn.firstGoto[n.Text])
			return sequence(labelled(label, c.fn.gotoLabel(n.Text)), c.statement(n.Body))
		}
		defer delete(c.fn.placed, n.Text)
		if n.Body.Kind >= parse.For && n.Body.Kind <= parse.Do {
			return c.scoped(func() *expr { return c.loop(n.Body, n.Text) })
		}
		return c.breakable(target{name: n.Text, next: -1}, func() *expr { return c.statement(n.Body) })
	case parse.Switch:
		return c.observed(n, c.switchBody(n, nil))
	case parse.Break, parse.Continue, parse.Yield:
		return c.observed(n, c.jumpStatement(n))
	case parse.Return:
		return c.observed(n, c.returnStatement(n))
	case parse.Throw:
		return c.observed(n, c.throw(n))
	case parse.Try:
		if n.Finally != nil {
			return c.tryFinally(n)
		}
		return c.tryCatch(n)
	case parse.Postfix: // Its old value is not needed.
		return c.observed(n, c.discarded(c.expression(&node{Kind: parse.Unary, Line: n.Line, Text: n.Text, Value: n.Value})))
	}
	return c.observed(n, c.discarded(c.expression(n)))
}

// isProduct reports whether the declaration n may be a * b or a & b, if a is not a type.
func isProduct(n *node) bool {
	return (n.Type.Kind == parse.Pointer || n.Type.Kind == parse.Reference) && n.Type.Elem.Kind == parse.Name && (n.Value == nil || n.Value.Kind == parse.Parens)
}

// discarded prepares an expression whose value is not used.
func (c *checker) discarded(e *expr) *expr {
	if c.cpp && e.op == element { // Naming an element does not read it.
		return sequence(e.args...)
	} else if e.op == unfinished {
		c.unsupported("this statement")
	}
	return e
}

func (c *checker) ifStatement(n *node) *expr {
	if n.Has(parse.Constexpr) { // Only the chosen branch must compile.
		truth, isConstant := truthOf(c.condition(n.Condition))
		if !isConstant {
			c.unsupported("this if constexpr")
		} else if truth {
			return c.nested(n.Then, false)
		}
		return c.nested(n.Else, false)
	}
	other, done := c.fn.NewLabel(), c.fn.NewLabel()
	code := []*expr{c.observed(n, labelled(jump, other, negated(c.condition(n.Condition)))), c.nested(n.Then, false)}
	if n.Else == nil {
		return sequence(append(code, labelled(label, other))...)
	}
	return sequence(append(code, labelled(jump, done), labelled(label, other), c.nested(n.Else, false), labelled(label, done))...)
}

// breakable checks code that break can leave.
func (c *checker) breakable(t target, check func() *expr) *expr {
	defer c.within(c.scope)()
	t.done, t.cleanup, t.outer, c.target = c.fn.NewLabel(), c.cleanup, c.target, &t
	return sequence(check(), labelled(label, t.done))
}

func (c *checker) loop(n *node, name string) *expr {
	top, next, test := c.fn.NewLabel(), c.fn.NewLabel(), c.fn.NewLabel()
	var start, more, step *expr
	each := sequence()
	if n.Kind == parse.Each {
		start, more, each, step = c.iteration(n)
	} else {
		start, more, step = c.statement(n.Init), c.condition(n.Condition), c.statement(n.Step)
	}
	if truth, isConstant := truthOf(more); isConstant {
		c.fn.conditions[n] = truth
	}
	if n.Kind != parse.Do {
		start = sequence(start, labelled(jump, test))
	}
	return c.breakable(target{name: name, next: next}, func() *expr {
		return sequence(start, labelled(label, top), each, c.nested(n.Body, true), labelled(label, next), step,
			labelled(label, test), c.observed(n, labelled(jump, top, more)))
	})
}

// iteration checks the head of a loop over a container. Each declares the loop's variable.
func (c *checker) iteration(n *node) (start, more, each, step *expr) {
	list := c.expression(n.Value)
	if t := list.t; t.isPrimitive() || t.kind == pointerKind || t.kind == tupleKind || t.is("queue stack priority_queue Map HashMap TreeMap String Integer") {
		c.invalid("a loop with : needs an array or a collection, and %s has the type %s", n.Value, t)
	}
	if list.t == bracesType && len(list.args) > 0 {
		list = c.construct(c.libraryType("initializer_list", c.decay(list.args[0].t)), list.args, true)
	}
	save, list := c.once(list)
	list.lvalue = true
	var item *expr
	check := sequence()
	if list.t.kind == arrayKind || list.t == cppString || c.cpp && list.t.kind == classKind && c.elementType(list.t) != nil {
		i := c.scratch(intType).read()
		saveLength, length := c.once(apply(intType, c.rt.length, list))
		start, more = sequence(saveLength, declare(i.v, integer(intType, 0))), c.binary("<", i, length)
		item, step = c.index(list, i), c.update("+", i, integer(intType, 1), false)
		item.line = n.Line
		if list.t.is("vector deque") {
			var first *expr
			first, check = c.stillValid(list, length)
			start, check.line = sequence(start, first), n.Line
		}
		if list.t == cppString && n.Init.Type.Kind == parse.Reference && !n.Init.Has(parse.Const) {
			c.unsupported("a reference into a string")
		}
	} else {
		start, more, item, step = c.iterate(list)
	}
	return c.observed(n, sequence(save, start)), more, sequence(check, c.bind(n.Init, item)), step
}

func (c *checker) loopMethod(object *expr, name string) *expr {
	return c.byName("a loop over "+object.t.String(), c.supported(object.t), name, object)
}

func (c cpp) iterate(list *expr) (start, more, item, step *expr) {
	saveFirst, i := c.once(c.loopMethod(list, "begin"))
	saveLast, last := c.once(c.loopMethod(list, "end"))
	i.lvalue, last.lvalue = true, true
	return sequence(saveFirst, saveLast), c.binary("!=", i, last), c.unary("*", i, false), c.unary("++", i, false)
}

func (c java) iterate(list *expr) (start, more, item, step *expr) {
	start, i := c.once(c.loopMethod(list, "iterator"))
	return start, c.loopMethod(i, "hasNext"), c.loopMethod(i, "next"), sequence()
}

func (c *checker) jumpStatement(n *node) *expr {
	for t := c.target; t != nil; t = t.outer {
		switch {
		case n.Kind == parse.Yield && t.yields != nil:
			// The value is converted when the types of all the values are known.
			*t.yields = append(*t.yields, sequence(c.expression(n.Value)))
			return sequence((*t.yields)[len(*t.yields)-1], c.afterCleanup(t, labelled(jump, t.done)))
		case n.Kind == parse.Yield || n.Text != "" && n.Text != t.name || n.Text == "" && t.name != "" && t.next < 0:
		case n.Kind == parse.Break:
			return c.afterCleanup(t, labelled(jump, t.done))
		case t.next >= 0:
			return c.afterCleanup(t, labelled(jump, t.next))
		}
	}
	if n.Text != "" {
		c.invalid("no loop around this line has the label %s", n.Text)
	}
	return c.invalid("this break or continue is not inside a loop")
}

func (c *checker) switchBody(n *node, yields *[]*expr) *expr {
	save, subject := c.once(temporary(c.expression(n.Value)))
	t := unboxed(subject.t)
	if t.kind == floatKind || t == cppString || t.kind == arrayKind || !c.cpp && (t == longType || t == boolType) {
		c.invalid("a switch cannot choose by a value of type %s", t)
	}
	return c.breakable(target{next: -1, yields: yields}, func() *expr {
		return c.scoped(func() *expr {
			tests, otherwise, seen := []*expr{save}, labelled(jump, c.target.done), map[string]bool{}
			var body []*expr
			for _, part := range n.List {
				if part.Kind != parse.Case {
					body = append(body, c.statement(part))
					continue
				}
				c.checkCase(part, seen)
				here := c.fn.NewLabel()
				body = append(body, labelled(label, here))
				if part.List == nil {
					otherwise = labelled(jump, here)
				}
				for _, v := range part.List {
					tests = append(tests, labelled(jump, here, c.matchesCase(subject, v)))
				}
			}
			if yields != nil && !seen["default"] {
				if t.isPrimitive() || t.is("String") {
					c.invalid("a switch that gives a value needs a default")
				}
				otherwise = c.trap(&fault.Error{Kind: fault.Invalid, Line: n.Line, Message: "this switch needs a case for each constant, or a default"})
			}
			return sequence(append(append(tests, otherwise), body...)...)
		})
	})
}

// checkCase refuses a case that cannot follow those that were seen, and adds it to them.
func (c *checker) checkCase(n *node, seen map[string]bool) {
	defer c.enter(n)()
	values := n.List
	if values == nil {
		values = []*node{{Kind: parse.Number, Text: "default"}}
	}
	for _, v := range values {
		if v.Kind == parse.Number && seen[v.Text] {
			c.invalid("this switch has the case %s twice", v.Text)
		}
		seen[v.Text] = true
	}
	if c.cpp && c.scope.givesValueAfter(0) {
		c.invalid("a case cannot come after a variable that gets a value; put { } around the case before it")
	}
}

// checkJump refuses a label that an earlier goto, which may be nil, would reach without giving a variable its value.
func (c *checker) checkJump(from *node) {
	for s := c.scope; s != nil && from != nil; s = s.parent {
		if s.givesValueAfter(from.From) {
			c.invalid("the goto on line %d jumps here, past a variable that gets a value; declare that before the goto", from.Line)
		}
	}
}

func (c *checker) matchesCase(subject *expr, n *node) *expr {
	t := unboxed(subject.t)
	if t.is("String") {
		return c.byName("switch", t, "equals", subject, c.expression(n))
	} else if t.kind == classKind {
		defer c.within(&scope{parent: c.scope, class: c.classOf(t)})()
	} else if n.Kind == parse.Name && c.isVariable(n) && (c.cpp || c.visible(n.Text).line > 0) {
		c.invalid("a case needs a constant, and %s is not one", n)
	}
	return c.binary("==", c.convert(subject, t), c.expression(n))
}

func (c *checker) switchValue(n *node) *expr {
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
	return sequence(code, result)
}

func (c *checker) returnStatement(n *node) *expr {
	f := c.fn
	if n.Value != nil {
		want := f.result
		if want == autoType {
			want = nil
		}
		e := c.expressionFor(n.Value, want)
		c.checkReturned(n, e)
		return c.returnValue(e)
	}
	if f.method != nil && f.method.node.Text == parse.Constructor {
		return c.afterCleanup(nil, newExpr(leave, voidType, f.variables[0].read()))
	}
	if f.result == autoType {
		f.result, f.deduced = voidType, true
	} else if f.result != voidType {
		c.invalid("%s must return a value", f.Name)
	}
	return c.afterCleanup(nil, leaveVoid())
}

// checkReturned refuses the value e of the statement n, if the function cannot return one like it.
func (c *checker) checkReturned(n *node, e *expr) {
	f, t := c.fn, c.plainValue(e.t)
	switch {
	case f.method != nil && f.method.node.Body == n && f.result == voidType && !n.Value.Acts():
		c.doubt("a lambda that gives a value where none is taken")
	case f.method == nil || f.method.node.Body == n: // A Java lambda may be just an expression.
	case f.method.node.Text == parse.Constructor:
		c.invalid("a constructor cannot return a value")
	case f.result == voidType && (t != voidType || !c.cpp):
		c.invalid("%s is void, so it cannot return a value", f.Name)
	case c.cpp && f.deduced && t != f.result && c.areExact(t, f.result) && t != floatType && f.result != floatType && t != ulongType:
		c.invalid("%s returns %s here and %s before; give it a result type, as in -> %[3]s after its parameters", f.Name, t, f.result)
	}
}

func (c *checker) returnValue(e *expr) *expr {
	f := c.fn
	if f.result == autoType {
		f.result, f.deduced = c.plainValue(e.t), true
		if !c.cpp { // The result of a lambda is an object.
			f.result = c.boxed(e.t)
		}
		if e.t == bracesType {
			c.unsupported("returning {…} without a result type")
		}
	}
	if f.result == voidType {
		return sequence(c.discarded(e), leaveVoid())
	} else if !c.cpp && f.deduced && !c.fits(e, f.result) {
		c.unsupported("a lambda that returns both %s and %s", f.result, e.t)
	}
	if e.op == named && e.v.home == f && e.v.name != "" && e.v.t == f.result && e.t.isAggregate() && shownName(e.v.name) != "this" && !f.isCaptured(e.v) {
		e = temporary(e) // The variable ends here, so it need not be copied.
	}
	return c.leaving(c.initial(e, f.result))
}
