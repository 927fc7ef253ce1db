package cfamily

import (
	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

func (c *compiler) newLocal(name string, t *typ) *variable {
	return &variable{name: name, t: t, home: c.fn}
}

func (c *compiler) newGlobal(name string, t *typ) *variable {
	v := &variable{name: name, t: t, index: int32(len(c.program.Globals))}
	if c.scope.library {
		name = ""
	}
	c.program.Globals = append(c.program.Globals, name)
	return v
}

func declare(v *variable, first *expr) *expr {
	e := newExpr(declaration, voidType, first)
	e.v = v
	return e
}

// place returns what the name of v stands for.
func (v *variable) place() *expr {
	e := v.read()
	if v.t.kind == referenceKind && !v.t.elem.isAggregate() {
		v.pointer = true
		e = elementOf(v.t.elem, e, integer(intType, 0))
		e.n = throughPointer
	}
	return e.as(v.t.value())
}

// addVariable makes the name of v stand for it in s.
func (s *scope) addVariable(v *variable) *expr {
	s.add(v.name, &symbol{t: v.t.value(), place: v.place()})
	return s.names[v.name].place
}

// declaredType returns the type of a declared variable, or autoType within it.
func (c *compiler) declaredType(n *node) *typ {
	if c.cpp && n.A.Kind == parse.Name && !n.A.Has(parse.Generic) && n.B != nil && oneOf(n.A.Text, "vector deque pair tuple array") {
		if s := c.typeSymbol(n.A); s != nil && s.scope.library {
			return autoType
		}
	}
	t := c.resolve(n.A)
	if c.cpp && t.kind == arrayKind && n.A.Kind == parse.Array && n.A.B == nil && n.B != nil && n.B.Kind == parse.Braces {
		count := len(n.B.List)
		if count > 0 && n.B.List[0].Kind != parse.Braces && t.elem.kind == arrayKind {
			count = (count-1)/max(1, c.width(t.elem)) + 1
		}
		return c.intern(typ{kind: arrayKind, elem: t.elem, n: int64(count)})
	}
	return t
}

// firstValue checks the initialiser of n, whose type is t.
func (c *compiler) firstValue(n *node, t *typ, zeroed bool) *expr {
	defer c.enter(n)()
	defer func(outer *node) { c.declaring = outer }(c.declaring)
	c.declaring = n
	switch {
	case n.B == nil && !c.cpp && zeroed:
		return literal(t, zero(t))
	case n.B == nil && !c.cpp:
		return literal(t, machine.Unset)
	case n.B == nil:
		return c.sized(n.A, t, zeroed)
	case !c.cpp || n.B.Kind != parse.Braces && n.B.Kind != parse.Parens:
		return c.initial(c.wanted(n.B, t), t)
	case t.kind == arrayKind && t.n < 0 || t.kind == arrayKind && t.elem.kind == arrayKind && t.elem.n < 0:
		return c.filledArray(c.sized(n.A, t, true), c.arguments(n.B.List))
	case t.kind == referenceKind && len(n.B.List) == 1:
		return c.initial(c.expression(n.B.List[0]), t)
	}
	return c.construct(t.value(), c.arguments(n.B.List), n.B.Kind == parse.Braces)
}

// automatic checks the initialiser of a variable that takes its type from it.
func (c *compiler) automatic(n *node) *expr {
	defer func(outer *node) { c.declaring = outer }(c.declaring)
	c.declaring = n
	if n.B == nil {
		c.invalid("%s needs a value to take its type from", n.Text)
	}
	if n.A.Kind == parse.Name && !oneOf(n.A.Text, "auto var") {
		args := n.B.List
		if n.B.Kind != parse.Braces && n.B.Kind != parse.Parens {
			args = []*node{n.B}
		}
		values := c.arguments(args)
		return c.construct(c.deduced(n.A, values, n.B.Kind == parse.Braces), values, n.B.Kind == parse.Braces)
	}
	if (n.B.Kind == parse.Parens || n.B.Kind == parse.Braces) && len(n.B.List) == 1 {
		return c.expression(n.B.List[0])
	}
	return c.expression(n.B)
}

// define declares the variable s and returns code that gives it its first value.
func (c *compiler) define(s *symbol, static bool) *expr {
	n := s.node
	t := c.declaredType(n)
	if n.List != nil {
		first := c.automatic(n)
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
		first = c.automatic(n)
		t = c.completed(t, first)
		first = c.initial(first, t)
	} else if c.cpp {
		c.known(t)
	}
	v, local := c.newLocal(n.Text, t), s.setup == nil
	if static {
		v = c.newGlobal(n.Text, t)
	}
	if s.t, s.place = t.value(), v.place(); local {
		if old := c.scope.names[n.Text]; old != nil && old.node != nil && old.place != nil && !c.scope.library {
			c.invalid("%s is declared twice", n.Text)
		}
		c.scope.add(n.Text, s)
	}
	if first == nil {
		first = c.firstValue(n, t, static)
	}
	if n.Has(parse.Const) && n.B != nil && first.op == constant && t.isPrimitive() {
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

// completed replaces the auto in t by the type of e.
func (c *compiler) completed(t *typ, e *expr) *typ {
	switch {
	case e.op == unfinished || e.t == voidType:
		c.unsupported("auto with this value")
	case t.kind == referenceKind && t.elem == autoType:
		return c.wrap(referenceKind, e.t)
	case t == autoType || t.elem == autoType:
		return c.plainValue(e.t)
	}
	return t
}

// bind declares the variable of a loop, or a structured binding, with the value e.
func (c *compiler) bind(n *node, e *expr) *expr {
	t := c.completed(c.resolve(n.A), e)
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
