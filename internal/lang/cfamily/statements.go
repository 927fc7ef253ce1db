package cfamily

import (
	"slices"
	"strings"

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

// statementChecker turns statements into labels, jumps and expressions.
type statementChecker struct {
	catches bool // some try statement has been checked

	at          *position
	rt          *runtime
	types       *typeTable
	names       *resolver
	classes     *classTable
	dispatch    *dispatcher
	variables   *variableChecker
	expressions *expressionChecker
	conversions *converter
	objects     *objectBuilder
	calls       *callChecker
}

// list checks a list of statements. One that is not supported becomes a trap, and the
// ones after it cannot be reached.
func (c *statementChecker) list(list []*node) *expr {
	var code []*expr
	for _, n := range list {
		scope, targets, declaring := c.at.scope, c.at.fn.targets, c.at.declaring
		err := fault.Catch(func() { code = append(code, c.statement(n)) })
		if err != nil {
			if err.Kind == fault.Invalid || c.at.fn.result == autoType || c.at.workDone > maxWork {
				panic(err)
			}
			c.at.scope, c.at.fn.targets, c.at.declaring = scope, targets, declaring
			if err.Line == 0 {
				err.Line = n.Line
			}
			return sequence(append(code, c.at.trap(err))...)
		}
	}
	return sequence(code...)
}

func (c *statementChecker) nested(n *node) *expr {
	return c.at.scoped(func() *expr { return c.list([]*node{n}) })
}

func (c *statementChecker) statement(n *node) *expr {
	defer c.at.enter(n)()
	switch n.Kind {
	case parse.Gap:
		panic(n.Fault())
	case parse.Block:
		return c.at.scoped(func() *expr { return c.list(n.List) })
	case parse.Group:
		var code []*expr
		for _, part := range n.List {
			code = append(code, c.statement(part))
		}
		return sequence(code...)
	case parse.Class, parse.Typedef, parse.Using:
		c.names.declare([]*node{n}, nil)
		return sequence()
	case parse.Variable:
		return c.variables.observed(n, c.variables.define(&symbol{node: n, field: -1}, n.Has(parse.Static)))
	case parse.If:
		if n.D != nil {
			return c.at.scoped(func() *expr { return sequence(c.statement(n.D), c.ifStatement(n)) })
		}
		return c.ifStatement(n)
	case parse.For, parse.Do, parse.Each:
		return c.at.scoped(func() *expr { return c.loop(n, "") })
	case parse.Goto:
		return c.variables.observed(n, labelled(jump, c.at.fn.gotoLabel(n.Text)))
	case parse.Label:
		if c.at.cpp {
			return sequence(labelled(label, c.at.fn.gotoLabel(n.Text)), c.statement(n.A))
		}
		if n.A.Kind >= parse.For && n.A.Kind <= parse.Do {
			return c.at.scoped(func() *expr { return c.loop(n.A, n.Text) })
		}
		return c.breakable(target{name: n.Text, next: -1}, func() *expr { return c.statement(n.A) })
	case parse.Switch:
		return c.variables.observed(n, c.switchBody(n, nil))
	case parse.Break, parse.Continue, parse.Yield:
		return c.variables.observed(n, c.jumpStatement(n))
	case parse.Return:
		return c.variables.observed(n, c.returnStatement(n))
	case parse.Throw:
		return c.variables.observed(n, c.throw(n))
	case parse.Try:
		return c.tryStatement(n)
	case parse.Postfix: // Its old value is not needed.
		return c.variables.observed(n, c.discarded(c.expressions.expression(&node{Kind: parse.Unary, Line: n.Line, Text: n.Text, A: n.A})))
	}
	return c.variables.observed(n, c.discarded(c.expressions.expression(n)))
}

// discarded prepares an expression whose value is not used.
func (c *statementChecker) discarded(e *expr) *expr {
	if c.at.cpp && e.op == element { // Naming an element does not read it.
		return sequence(e.args...)
	} else if e.op == unfinished {
		c.at.unsupported("this statement")
	}
	return e
}

func (c *statementChecker) ifStatement(n *node) *expr {
	other, done := c.at.fn.NewLabel(), c.at.fn.NewLabel()
	code := []*expr{c.variables.observed(n, labelled(jump, other, negated(c.expressions.condition(n.A)))), c.nested(n.B)}
	if n.C == nil {
		return sequence(append(code, labelled(label, other))...)
	}
	return sequence(append(code, labelled(jump, done), labelled(label, other), c.nested(n.C), labelled(label, done))...)
}

// breakable checks code that break can leave.
func (c *statementChecker) breakable(t target, check func() *expr) *expr {
	t.done = c.at.fn.NewLabel()
	c.at.fn.targets = append(c.at.fn.targets, t)
	code := check()
	c.at.fn.targets = c.at.fn.targets[:len(c.at.fn.targets)-1]
	return sequence(code, labelled(label, t.done))
}

func (c *statementChecker) loop(n *node, name string) *expr {
	top, next, test := c.at.fn.NewLabel(), c.at.fn.NewLabel(), c.at.fn.NewLabel()
	start, each, step, more := sequence(), sequence(), sequence(), integer(intType, 1)
	if n.Kind == parse.Each {
		start, more, each, step = c.iteration(n)
	} else {
		if n.A != nil {
			start = c.statement(n.A)
		}
		c.variables.checksBefore(n) // This forgets the iterators that the loop assigns.
		if n.B != nil {
			more = c.expressions.condition(n.B)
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
			labelled(label, test), c.variables.observed(n, labelled(jump, top, more)))
	})
}

// iteration checks the head of a loop over a container. Each declares the loop's variable.
func (c *statementChecker) iteration(n *node) (start, more, each, step *expr) {
	list := c.expressions.expression(n.B)
	if list.t == bracesType && len(list.args) > 0 {
		list = c.objects.construct(c.names.libraryType("initializer_list", c.types.decay(list.args[0].t)), list.args, true)
	}
	save, list := c.at.once(list)
	list.lvalue = true
	method := func(object *expr, name string) *expr {
		return c.calls.byName("a loop over "+list.t.String(), c.at.supported(object.t), name, object)
	}
	var item *expr
	if list.t.kind == arrayKind || list.t == cppString || c.at.cpp && list.t.kind == classKind && c.classes.elementType(list.t) != nil {
		i := c.at.scratch(intType).read()
		saveLength, length := c.at.once(apply(intType, c.rt.length, list))
		start, more = sequence(save, saveLength, declare(i.v, integer(intType, 0))), c.expressions.binary("<", i, length)
		if list.t.is("vector deque") {
			more = sequence(operate(voidType, machine.Apply, sameLength, list, length), more)
		}
		item, step = c.expressions.index(list, i), c.expressions.update("+", i, integer(intType, 1), false)
		item.line = n.Line
		if list.t == cppString && n.A.A.Kind == parse.Reference && !n.A.Has(parse.Const) {
			c.at.unsupported("a reference into a string")
		}
	} else if c.at.cpp {
		saveFirst, i := c.at.once(method(list, "begin"))
		saveLast, last := c.at.once(method(list, "end"))
		i.lvalue, last.lvalue = true, true
		defer c.at.within(c.at.scope.inner())()
		c.at.scope.add("__i", &symbol{t: i.t, place: i})
		name := &node{Kind: parse.Name, Text: "__i"}
		start, more = sequence(save, saveFirst, saveLast), c.expressions.binary("!=", i, last)
		item, step = c.expressions.unary(&node{Kind: parse.Unary, Text: "*", A: name}), c.expressions.unary(&node{Kind: parse.Unary, Text: "++", A: name})
		c.at.scope = c.at.scope.parent
	} else {
		saveFirst, i := c.at.once(method(list, "iterator"))
		start, more, item, step = sequence(save, saveFirst), method(i, "hasNext"), method(i, "next"), sequence()
	}
	return c.variables.observed(n, start), more, c.variables.bind(n.A, item), step
}

func (c *statementChecker) jumpStatement(n *node) *expr {
	for i := len(c.at.fn.targets) - 1; i >= 0; i-- {
		switch t := c.at.fn.targets[i]; {
		case n.Kind == parse.Yield && t.yields != nil:
			// The value is converted when the types of all the values are known.
			*t.yields = append(*t.yields, sequence(c.expressions.expression(n.A)))
			return sequence((*t.yields)[len(*t.yields)-1], labelled(jump, t.done))
		case n.Kind == parse.Yield || n.Text != "" && n.Text != t.name || n.Text == "" && t.name != "" && t.next < 0:
		case n.Kind == parse.Break:
			return labelled(jump, t.done)
		case t.next >= 0:
			return labelled(jump, t.next)
		}
	}
	c.at.invalid("this break or continue is not inside a loop")
	return nil
}

func (c *statementChecker) switchBody(n *node, yields *[]*expr) *expr {
	save, subject := c.at.once(temporary(c.expressions.expression(n.A)))
	return c.breakable(target{next: -1, yields: yields}, func() *expr {
		return c.at.scoped(func() *expr {
			tests, otherwise := []*expr{save}, c.at.fn.targets[len(c.at.fn.targets)-1].done
			var body []*expr
			for _, part := range n.List {
				if part.Kind != parse.Case {
					body = append(body, c.statement(part))
					continue
				}
				here := c.at.fn.NewLabel()
				body = append(body, labelled(label, here))
				if part.List == nil {
					otherwise = here
				}
				for _, v := range part.List {
					tests = append(tests, labelled(jump, here, c.matchesCase(subject, v)))
				}
			}
			return sequence(append(append(tests, labelled(jump, otherwise)), body...)...)
		})
	})
}

func (c *statementChecker) matchesCase(subject *expr, n *node) *expr {
	t := unboxed(subject.t)
	if t.is("String") {
		return c.calls.byName("switch", t, "equals", subject, c.expressions.expression(n))
	} else if t.kind == classKind {
		defer c.at.within(&scope{parent: c.at.scope, class: c.classes.classOf(t)})()
	}
	return c.expressions.binary("==", c.conversions.convert(subject, t), c.expressions.expression(n))
}

func (c *statementChecker) switchValue(n *node) *expr {
	var yields []*expr
	code := c.switchBody(n, &yields)
	if len(yields) == 0 {
		c.at.unsupported("a switch without a value")
	}
	all := yields[0]
	for _, y := range yields {
		all = c.expressions.conditional(c.at.scratch(boolType).read(), all, y)
	}
	result := c.at.scratch(all.t).read()
	for _, y := range yields {
		y.args[0] = store(result, c.conversions.convert(y.args[0], all.t))
	}
	e := sequence(code, result)
	e.writes = true
	return e
}

func (c *statementChecker) returnStatement(n *node) *expr {
	f := c.at.fn
	if n.A != nil {
		want := f.result
		if want == autoType {
			want = nil
		}
		return c.returnValue(c.expressions.expressionFor(n.A, want))
	}
	if f.method != nil && f.method.node.Text == parse.Constructor {
		return newExpr(leave, voidType, f.variables[0].read())
	}
	if f.result == autoType {
		f.result = voidType
	} else if f.result != voidType {
		c.at.invalid("%s must return a value", f.Name)
	}
	return leaveVoid()
}

func (c *statementChecker) returnValue(e *expr) *expr {
	f := c.at.fn
	if f.result == autoType {
		f.result = c.types.plainValue(e.t)
		if f.boxResult {
			f.result = c.names.boxed(e.t)
		}
		if e.t == bracesType {
			c.at.unsupported("returning {…} without a result type")
		}
	}
	if f.result == voidType {
		return sequence(c.discarded(e), leaveVoid())
	}
	if e.op == named && e.v.home == f && e.v.name != "" && e.v.t == f.result && e.t.isAggregate() && shownName(e.v.name) != "this" && !f.isCaptured(e.v) {
		e = temporary(e) // The variable ends here, so it need not be copied.
	}
	return newExpr(leave, voidType, c.conversions.initial(e, f.result))
}

// throw raises an exception. In Java the object is kept for a handler.
func (c *statementChecker) throw(n *node) *expr {
	if c.at.cpp {
		if c.catches {
			c.at.unsupported("throw in a file that has a try")
		}
		return c.at.trap(&fault.Error{Kind: fault.Runtime, Line: c.at.line, Message: "the code throws an exception", Class: "throw"})
	}
	thrown := c.conversions.convert(c.expressions.expression(n.A), c.names.libraryType("Throwable"))
	return apply(voidType, func(m *machine.Machine, v, _ value) value {
		name := c.rt.classOfValue(notNull(m, v, v)).t.name
		m.State = v
		if v.Object.Items[0] != machine.Null {
			m.Fail("throw", "the code throws %s: %s", name, v.Object.Items[0].Text())
		}
		m.Fail("throw", "the code throws %s", name)
		return v
	}, thrown)
}

// tryStatement checks a try statement. Its handler gets what runtime.Exception makes.
func (c *statementChecker) tryStatement(n *node) *expr {
	if n.C != nil {
		c.at.unsupported("finally")
	}
	c.catches = true
	for name, s := range c.names.library.names {
		if !c.at.cpp && s.isType && name != "Exception" && strings.HasSuffix(name, "Exception") {
			c.rt.exceptions[name] = c.dispatch.noteCreated(c.classes.classOf(c.names.libraryType(name)))
		}
	}
	caught, handler, done := c.at.scratch(voidType), c.at.fn.NewLabel(), c.at.fn.NewLabel()
	body := labelled(guarded, handler, c.statement(n.A))
	body.v = caught
	code := []*expr{body, labelled(jump, done), labelled(label, handler)}
	for _, clause := range n.List {
		var classes []*class
		t := voidType
		for _, name := range clause.List {
			t = c.names.resolve(name).value()
			if !c.at.cpp {
				classes = append(classes, c.classes.classOf(c.at.supported(t)))
			}
		}
		matches := apply(boolType, func(m *machine.Machine, v, _ value) value {
			err := v.Object.Data.(*fault.Error)
			if c.at.cpp && err.Class == "throw" {
				m.Unsupported("catching a thrown value")
			}
			// In C++, of all the faults only that of at() is an exception.
			return machine.BoolValue(c.at.cpp && err.Class == "out_of_range" && (t == voidType || oneOf(t.name, "exception logic_error out_of_range")) ||
				slices.ContainsFunc(classes, func(k *class) bool { return c.rt.classOfValue(v.Object.Items[0]).extends(k) }))
		}, caught.read())
		next := c.at.fn.NewLabel()
		code = append(code, labelled(jump, next, negated(matches)), c.at.scoped(func() *expr {
			v := c.at.newLocal(clause.Text, t)
			c.at.scope.addVariable(v)
			return sequence(declare(v, fieldOf(t, caught.read(), 0)), c.statement(clause.B))
		}), labelled(jump, done), labelled(label, next))
	}
	again := apply(voidType, func(_ *machine.Machine, v, _ value) value { panic(v.Object.Data) }, caught.read())
	return sequence(append(code, again, labelled(label, done))...)
}
