package cfamily

import (
	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// variableChecker checks the declarations and uses of local, global and static variables.
type variableChecker struct {
	globalNames []string             // see machine.Program.Globals
	starts      map[*class][]*symbol // the static fields that startClass gives a value

	at          *position
	rt          *runtime
	types       *typeTable
	names       *resolver
	functions   *functionChecker
	statements  *statementChecker
	expressions *expressionChecker
	conversions *converter
	objects     *objectBuilder
}

func (c *variableChecker) variableValue(s *symbol) *expr {
	if s.node != nil && s.setup != nil || s.place == nil {
		return c.startClass(s.owner, c.globalPlace(s))
	}
	if s.isLocal() && s.place.variable().home != c.at.fn {
		c.at.unsupported("%s, a variable of an outer function that is not captured,", shownName(s.name))
	}
	if s.t == autoType {
		c.at.invalid("%s is used in its own auto declaration", s.name)
	}
	return s.place
}

// self returns the object of class k that the code is running in.
func (c *variableChecker) self(k *class, use string) *expr {
	s := c.names.visible(k.self)
	if s == nil {
		c.at.unsupported("%s without an object", use)
	}
	return c.variableValue(s)
}

// firstValue checks the initialiser of n, whose type is t.
func (c *variableChecker) firstValue(n *node, t *typ, zeroed bool) *expr {
	defer c.at.enter(n)()
	defer func(outer *node) { c.at.declaring = outer }(c.at.declaring)
	c.at.declaring = n
	switch {
	case n.B == nil && !c.at.cpp && zeroed:
		return literal(t, zero(t))
	case n.B == nil && !c.at.cpp:
		return literal(t, machine.Unset)
	case n.B == nil:
		return c.objects.sizedValue(n.A, t, zeroed)
	case !c.at.cpp || n.B.Kind != parse.Braces && n.B.Kind != parse.Parens:
		return c.conversions.initial(c.expressions.expressionFor(n.B, t), t)
	case t.kind == arrayKind && t.n < 0 || t.kind == arrayKind && t.elem.kind == arrayKind && t.elem.n < 0:
		return c.objects.filledArray(c.objects.sizedValue(n.A, t, true), c.expressions.arguments(n.B.List))
	case t.kind == referenceKind && len(n.B.List) == 1:
		return c.conversions.initial(c.expressions.expression(n.B.List[0]), t)
	}
	return c.objects.construct(t.value(), c.expressions.arguments(n.B.List), n.B.Kind == parse.Braces)
}

// autoValue checks the initialiser of a variable that takes its type from it.
func (c *variableChecker) autoValue(n *node) *expr {
	defer func(outer *node) { c.at.declaring = outer }(c.at.declaring)
	c.at.declaring = n
	if n.B == nil {
		c.at.invalid("%s needs a value to take its type from", n.Text)
	}
	if n.A.Kind == parse.Name && !oneOf(n.A.Text, "auto var") {
		args := n.B.List
		if n.B.Kind != parse.Braces && n.B.Kind != parse.Parens {
			args = []*node{n.B}
		}
		values := c.expressions.arguments(args)
		return c.objects.construct(c.names.deducedType(n.A, values, n.B.Kind == parse.Braces), values, n.B.Kind == parse.Braces)
	}
	if (n.B.Kind == parse.Parens || n.B.Kind == parse.Braces) && len(n.B.List) == 1 {
		return c.expressions.expression(n.B.List[0])
	}
	return c.expressions.expression(n.B)
}

// define declares the variable s and returns code that gives it its first value.
func (c *variableChecker) define(s *symbol, static bool) *expr {
	n := s.node
	t := c.names.declaredType(n)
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
		t = c.types.fillAuto(t, first)
		first = c.conversions.initial(first, t)
	} else if c.at.cpp {
		c.at.supported(t)
	}
	v, local := c.at.newLocal(n.Text, t), s.setup == nil
	if static {
		v = c.newGlobal(n.Text, t)
	}
	s.t, s.place = t.value(), v.place()
	if local {
		if old := c.at.scope.names[n.Text]; old != nil && old.node != nil && old.place != nil && !c.at.scope.library {
			c.at.invalid("%s is declared twice", n.Text)
		}
		c.at.scope.add(n.Text, s)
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
	flag, done := c.newGlobal("", boolType).index, c.at.fn.NewLabel()
	again := native(boolType, func(m *machine.Machine, _ []value) value {
		seen := m.Global[flag] != machine.Unset
		m.Global[flag] = machine.True
		return machine.BoolValue(seen)
	})
	return sequence(labelled(jump, done, again), code, labelled(label, done))
}

// bind declares the variable of a loop, or a structured binding, with the value e.
func (c *variableChecker) bind(n *node, e *expr) *expr {
	t := c.types.fillAuto(c.names.resolve(n.A), e)
	if n.List != nil && t.kind == pointerKind { // A structured binding copies an array.
		t = e.t
	}
	v := c.at.newLocal(n.Text, t)
	code := []*expr{declare(v, c.conversions.initial(e, t))}
	whole := c.at.scope.addVariable(v)
	for i, name := range n.List {
		part := c.expressions.part(whole, i)
		each := c.at.newLocal(name.Text, part.t)
		if t.kind == referenceKind || part.t.isAggregate() {
			each.t = c.types.wrap(referenceKind, part.t)
		}
		code = append(code, declare(each, c.conversions.initial(part, each.t)))
		c.at.scope.addVariable(each)
	}
	return sequence(code...)
}

func (c *variableChecker) newGlobal(name string, t *typ) *variable {
	v := &variable{name: name, t: t, index: int32(len(c.globalNames))}
	if c.at.scope.library {
		name = ""
	}
	c.globalNames = append(c.globalNames, name)
	return v
}

// globalPlace returns the place of a global or static variable.
func (c *variableChecker) globalPlace(s *symbol) *expr {
	if s.place == nil && s.problem == nil {
		s.setup = c.functions.newFunction(s.name, s.node.Line, s.scope.library)
		if c.at.cpp && s.scope.library {
			c.names.globals = append(c.names.globals, s)
		}
		s.setup.Inline, s.setup.result = true, voidType
		s.problem = &fault.Error{Kind: fault.Unsupported, Message: s.name + " used in its own declaration"}
		s.problem = c.at.inFunction(s.setup, s.scope.inner(), func() *expr {
			if s.node.A == nil {
				return c.statements.statement(s.node.B)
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
func (c *variableChecker) mustRun(s *symbol) bool {
	run := fault.Catch(func() { c.globalPlace(s) }) == nil || s.node.A == nil
	s.node.B.Walk(func(n *node) {
		if run || n.Kind != parse.Name {
			return
		}
		_, in := c.names.lookup(s.scope, n.Text+"()")
		other, _ := c.names.lookup(s.scope, n.Text)
		run = in != nil && !in.library || other != nil && other != s && !other.isType && !other.scope.library && other.problem == nil && !other.node.Has(parse.Const)
	})
	return run
}

// startClass returns code that gives a Java class's static fields their values
// if they have none yet, and then evaluates e.
func (c *variableChecker) startClass(k *class, e *expr) *expr {
	if c.at.cpp || k == nil || len(k.statics) == 0 || e.op == constant {
		return e
	}
	if k.started == nil {
		k.started = c.newGlobal("", boolType)
		for _, s := range k.statics {
			if s.setup != nil && s.setup.body == nil || c.mustRun(s) {
				c.starts[k] = append(c.starts[k], s)
			}
		}
	}
	if c.at.fn.owner == k {
		return e
	}
	flag, starts := k.started.index, c.starts
	return sequence(native(voidType, func(m *machine.Machine, _ []value) value {
		if m.Global[flag] == machine.Unset {
			m.Global[flag] = machine.True
			runSetups(m, starts[k])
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
