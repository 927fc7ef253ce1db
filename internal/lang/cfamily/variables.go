package cfamily

import (
	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

func (c *checker) variableValue(s *symbol) *expr {
	if s.node != nil && s.setup != nil || s.place == nil {
		return c.startClass(s.owner, c.globalPlace(s))
	}
	if s.isLocal() && s.place.variable().home != c.fn {
		c.unsupported("%s, a variable of an outer function that is not captured,", shownName(s.name))
	}
	if s.t == autoType {
		c.invalid("%s is used in its own auto declaration", s.name)
	}
	return s.place
}

// self returns the object of class k that the code is running in.
func (c *checker) self(k *class, use string) *expr {
	s := c.visible(k.self)
	if s == nil {
		c.unsupported("%s without an object", use)
	}
	return c.variableValue(s)
}

// firstValue checks the initialiser of n, whose type is t.
func (c *checker) firstValue(n *node, t *typ, zeroed bool) *expr {
	defer c.enter(n)()
	defer func(outer *node) { c.declaring = outer }(c.declaring)
	c.declaring = n
	return c.startValue(n, t, zeroed)
}

func (c java) startValue(n *node, t *typ, zeroed bool) *expr {
	if n.Value != nil {
		return c.convert(c.expressionFor(n.Value, t), t)
	} else if zeroed {
		return literal(t, zero(t))
	}
	return literal(t, machine.Unset)
}

func (c cpp) startValue(n *node, t *typ, zeroed bool) *expr {
	switch {
	case n.Value == nil:
		return c.sizedValue(n.Type, t, zeroed)
	case n.Value.Kind != parse.Braces && n.Value.Kind != parse.Parens:
		return c.initial(c.expression(n.Value), t)
	case t.kind == arrayKind && t.n < 0 || t.kind == arrayKind && t.elem.kind == arrayKind && t.elem.n < 0:
		return c.filledArray(c.sizedValue(n.Type, t, true), c.arguments(n.Value.List))
	case t.kind == referenceKind && len(n.Value.List) == 1:
		return c.initial(c.expression(n.Value.List[0]), t)
	}
	return c.construct(t.value(), c.arguments(n.Value.List), n.Value.Kind == parse.Braces)
}

// autoValue checks the initialiser of a variable that takes its type from it.
func (c *checker) autoValue(n *node) *expr {
	defer func(outer *node) { c.declaring = outer }(c.declaring)
	c.declaring = n
	if n.Value == nil {
		c.invalid("%s needs a value to take its type from", n.Text)
	}
	if n.Type.Kind == parse.Name && !oneOf(n.Type.Text, "auto var") {
		args := n.Value.List
		if n.Value.Kind != parse.Braces && n.Value.Kind != parse.Parens {
			args = []*node{n.Value}
		}
		values := c.arguments(args)
		return c.construct(c.deducedType(n.Type, values, n.Value.Kind == parse.Braces), values, n.Value.Kind == parse.Braces)
	}
	if (n.Value.Kind == parse.Parens || n.Value.Kind == parse.Braces) && len(n.Value.List) == 1 {
		return c.expression(n.Value.List[0])
	}
	return c.expression(n.Value)
}

// define declares the variable s and returns code that gives it its first value.
func (c *checker) define(s *symbol, static bool) *expr {
	n := s.node
	t := c.declaredType(n)
	if n.List != nil {
		first := c.autoValue(n)
		var names []string
		for _, name := range n.List {
			names = append(names, name.Text)
		}
		if s.setup != nil {
			return c.bind(n, first)
		}
		return c.watch(t, first, c.bind(n, first), names...)
	}
	var first *expr
	if t == autoType || t.elem == autoType {
		first = c.autoValue(n)
		t = c.fillAuto(t, first)
		first = c.initial(first, t)
	} else if c.cpp {
		c.supported(t)
	}
	v, local := c.newLocal(n.Text, t), s.setup == nil
	if static {
		v = c.newGlobal(n.Text, t)
	}
	s.t, s.place = t.value(), v.place()
	if local {
		if old := c.scope.names[n.Text]; old != nil && old.node != nil && old.place != nil && !c.scope.library {
			c.invalid("%s is declared twice", n.Text)
		}
		c.scope.add(n.Text, s)
	}
	if first == nil {
		first = c.firstValue(n, t, static)
	}
	if n.Has(parse.Const) && n.Value != nil && first.op == constant && t.isPrimitive() {
		s.place = first
	}
	v.unsure = first.op == constant && first.value == machine.Unset
	code := declare(v, first)
	if t.kind == functionKind { // Its lambda may capture the variable itself.
		code = sequence(declare(v, literal(t, machine.Null)), store(v.read(), first))
	}
	if !local {
		return code
	} else if !static {
		return c.watch(t, first, code, n.Text)
	}
	flag, done := c.newGlobal("", boolType).index, c.fn.NewLabel()
	again := native(boolType, func(m *machine.Machine, _ []value) value {
		seen := m.Global[flag] != machine.Unset
		m.Global[flag] = machine.True
		return machine.BoolValue(seen)
	})
	return sequence(labelled(jump, done, again), code, labelled(label, done))
}

// bind declares the variable of a loop, or a structured binding, with the value e.
func (c *checker) bind(n *node, e *expr) *expr {
	t := c.fillAuto(c.resolve(n.Type), e)
	if n.List != nil && t.kind == pointerKind { // A structured binding copies an array.
		t = e.t
	}
	v := c.newLocal(n.Text, t)
	code := []*expr{declare(v, c.initial(e, t))}
	whole := c.scope.addVariable(v)
	for i, name := range n.List {
		part := c.part(whole, i)
		each := c.newLocal(name.Text, part.t)
		if t.kind == referenceKind || part.t.isAggregate() {
			each.t = c.wrap(referenceKind, part.t)
		}
		code = append(code, declare(each, c.initial(part, each.t)))
		c.scope.addVariable(each)
	}
	return sequence(code...)
}

func (c *checker) newGlobal(name string, t *typ) *variable {
	v := &variable{name: name, t: t, index: int32(len(c.program.Globals))}
	if c.scope.library {
		name = ""
	}
	c.program.Globals = append(c.program.Globals, name)
	return v
}

// globalPlace returns the place of a global or static variable.
func (c *checker) globalPlace(s *symbol) *expr {
	if s.place == nil && s.problem == nil {
		s.setup = c.newFunction(s.name, s.node.Line, s.scope.library)
		if c.cpp && s.scope.library {
			c.globals = append(c.globals, s)
		}
		s.setup.Inline, s.setup.result = true, voidType
		s.problem = &fault.Error{Kind: fault.Unsupported, Message: s.name + " used in its own declaration"}
		s.problem = c.inFunction(s.setup, s.scope.inner(), func() *expr {
			if s.node.Type == nil {
				return c.statement(s.node.Body)
			}
			return c.observed(s.node, c.define(s, true))
		})
	}
	if s.problem != nil && (s.place == nil || s.setup.body != nil) {
		panic(s.problem)
	}
	return s.place
}

// mustRun checks a global's declaration, and reports whether it must be run.
// One that the engine does not cover is left out, and refused where it is used,
// unless it could change the program's other variables.
func (c *checker) mustRun(s *symbol) bool {
	run := fault.Catch(func() { c.globalPlace(s) }) == nil || s.node.Type == nil
	s.node.Value.Walk(func(n *node) {
		if run || n.Kind != parse.Name {
			return
		}
		_, in := c.lookup(s.scope, n.Text+"()")
		other, _ := c.lookup(s.scope, n.Text)
		run = in != nil && !in.library || other != nil && other != s && !other.isType && !other.scope.library && other.problem == nil && !other.node.Has(parse.Const)
	})
	return run
}

// startClass returns code that gives a Java class's static fields their values
// if they have none yet, and then evaluates e.
func (c *checker) startClass(k *class, e *expr) *expr {
	if c.cpp || k == nil || len(k.statics) == 0 || e.op == constant {
		return e
	}
	if k.started == nil {
		k.started = c.newGlobal("", boolType)
		for _, s := range k.statics {
			if s.setup != nil && s.setup.body == nil || c.mustRun(s) {
				k.starts = append(k.starts, s)
			}
		}
	}
	if c.fn.owner == k {
		return e
	}
	flag := k.started.index
	return sequence(native(voidType, func(m *machine.Machine, _ []value) value {
		if m.Global[flag] == machine.Unset {
			m.Global[flag] = machine.True
			runSetups(m, k.starts)
		}
		return value{}
	}), e)
}

func runSetups(m *machine.Machine, globals []*symbol) {
	for _, s := range globals {
		if s.place != nil && s.place.op == named && !s.place.v.boxed {
			m.Global[s.place.v.index] = zero(s.t)
		}
	}
	for _, s := range globals {
		m.Execute(s.setup.Function, nil, nil)
	}
}
