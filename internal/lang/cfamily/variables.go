package cfamily

import (
	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

func (c *checker) variableValue(s *symbol) *expr {
	if s.node == nil && s.problem != nil {
		panic(s.problem)
	} else if s.node != nil && s.setup != nil || s.place == nil {
		c.checkAccess(s.node, s.owner)
		c.checkDefined(s)
		place := c.globalPlace(s)
		if !c.cpp && s.node.Value == nil && c.fn.method == nil { // A static block gives a final field its value.
			if place.readonly { // We do not check that it gets one just once.
				c.note(&fault.Error{Kind: fault.Unsupported, Line: c.line})
			}
			place = place.as(place.t)
			place.readonly = false
		}
		return c.startClass(s.owner, place)
	}
	v := s.place.variable()
	switch {
	case s.t == autoType:
		c.invalid("%s takes its type from this value, so the value cannot use it; write its type out", s.name)
	case !c.cpp && s.node != nil && s.node == c.declaring:
		c.invalid("%s has no value yet, so its own declaration cannot use it", s.name)
	case s.isLocal() && v.home != c.fn && shownName(s.name) == "this":
		c.mismatch(c.cpp && !c.unevaluated && c.fn.isLambda(), "using the outer object here",
			"this lambda uses a member of its class, so it must capture this; start it with [&]")
	case s.isLocal() && v.home != c.fn:
		certain := c.cpp && !c.unevaluated && (!s.node.Has(parse.Const) || s.varies || !s.t.isPrimitive()) && c.fn.owner != nil
		c.mismatch(certain, s.name+", a variable of an outer function that is not captured,", "%s is not captured by this lambda; start it with [&]", s.name)
	case v != nil && v.outer != nil && v.outer.usedInside == 0:
		v.outer.usedInside, c.usedInside = c.line, append(c.usedInside, v.outer)
	}
	return s.place
}

// capturedValue returns a Java variable for a new object that may use it.
func (c *checker) capturedValue(s *symbol) *expr {
	if !s.isLocal() || s.place.v.home != c.fn || s.node != nil && s.node == c.declaring && s.place.v.usedInside != 0 {
		return c.variableValue(s)
	}
	e := s.place.as(s.t)
	e.captured = true
	return e
}

// checkDefined refuses the use of a static C++ field that has no definition, as the linker does.
func (c *checker) checkDefined(s *symbol) {
	if c.cpp && s.owner != nil && !s.owner.t.decl.node.Has(parse.Namespace) && !s.scope.library && !c.unevaluated && len(c.gaps) == 0 &&
		s.node.Value == nil && !s.node.Has(parse.Explicit|parse.Extern) {
		panic(&fault.Error{Kind: fault.Invalid, Line: s.node.Line, Class: "undefined reference",
			Message: "the static field " + s.name + " is declared but never defined; write inline before it, or leave out static"})
	}
}

// self returns the object of class k that the code is running in.
func (c *checker) self(k *class, use string) *expr {
	if s := c.visible(k.self); s != nil {
		return c.variableValue(s)
	}
	isStatic := c.fn.method == nil || c.fn.method.static
	for s := c.scope; s != nil && !isStatic; s = s.parent {
		isStatic = s.class != nil && s.class.t.decl.node.Has(parse.Static) && !c.cpp
	}
	return c.mismatch(!c.unevaluated && (isStatic || c.fn.isLambda() && !c.cpp), use+" without an object", "static code has no object, so it cannot use %s", use)
}

// observed makes e a statement that the observer hears of.
func (c *checker) observed(n *node, e *expr) *expr {
	return sequence(&expr{op: mark, t: voidType, line: n.Line}, e)
}

// firstValue checks the initialiser of n, whose type is t.
func (c *checker) firstValue(n *node, t *typ, zeroed bool) *expr {
	defer c.enter(n)()
	c.declaring = n
	return c.startValue(n, t, zeroed)
}

func (c java) startValue(n *node, t *typ, zeroed bool) *expr {
	if n.Value != nil {
		return c.convert(c.expressionFor(n.Value, t), t)
	}
	return blank(t, zeroed)
}

func (c cpp) startValue(n *node, t *typ, zeroed bool) *expr {
	if n.Value == nil {
		needsValue := t.kind == referenceKind || n.Type.Kind == parse.Array && n.Type.Length == nil || n.Has(parse.Const) && leafType(t).isPrimitive()
		if needsValue && !n.Has(parse.Extern) { // A field may get it elsewhere.
			isField := c.fn.method != nil && c.scope.names[n.Text] == nil || c.fn.method == nil && c.scope.parent != c.file
			c.mismatch(!isField, n.Text+" without a value", "%s needs a value where it is declared", n.Text)
		}
		return c.sizedValue(n.Type, t, zeroed)
	}
	switch {
	case t.kind == arrayKind && n.Value.Kind != parse.Braces && n.Value.Kind != parse.Parens && n.Value.Kind != parse.String:
		return c.invalid("the values of the array %s must be in { }", n.Text)
	case n.Value.Kind != parse.Braces && n.Value.Kind != parse.Parens:
		e := c.expression(n.Value)
		mayChange := n.Type.Is("iterator") || n.Type.Kind == parse.Pointer && c.keywords[n.Type.Elem.Text] != nil && !n.Type.Elem.Has(parse.Const)
		if mayChange && e.readonly && e.t == t && t.kind == pointerKind {
			c.invalid("%s leads to const values, so %s must too; write auto as its type", e.node, n.Text)
		}
		return c.initial(e, t)
	case t.kind == arrayKind && t.n < 0 || t.kind == arrayKind && t.elem.kind == arrayKind && t.elem.n < 0:
		return c.filledArray(c.sizedValue(n.Type, t, true), c.arguments(n.Value.List))
	case t.kind == referenceKind && n.Value.Kind == parse.Parens && len(n.Value.List) > 1:
		return c.invalid("%s is a reference, so it stands for one value; leave out the & to make a new one", n.Text)
	case t.kind == referenceKind && len(n.Value.List) == 1:
		return c.initial(c.expression(n.Value.List[0]), t)
	}
	return c.construct(t.value(), c.arguments(n.Value.List), n.Value.Kind == parse.Braces)
}

// autoValue checks the initialiser of a variable that takes its type from it.
func (c *checker) autoValue(n *node) *expr {
	defer c.within(c.scope)()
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
		return c.bind(n, c.autoValue(n))
	}
	local := s.setup == nil
	if local {
		c.checkNew(n)
		s.line = n.Line
	}
	c.checkVariableType(n, t)
	if c.cpp && static {
		c.checkConstantLengths(n.Type)
	}
	var first *expr
	if t == autoType || t.elem == autoType {
		if local { // The name is taken from here on.
			c.scope.add(n.Text, &symbol{t: autoType, place: c.newLocal(n.Text, autoType).read()})
		}
		first = c.autoValue(n)
		t = c.fillAuto(t, first)
		c.checkSameAuto(n, t)
		first = c.initial(first, t)
	} else if c.cpp {
		c.supported(t)
	}
	v := c.newLocal(n.Text, t)
	if static {
		v = c.newGlobal(n.Text, t)
	}
	s.t, s.place = t.value(), v.place()
	s.place.readonly = isReadonly(n, t)
	if local {
		c.scope.add(n.Text, s)
	}
	if first == nil {
		first = c.firstValue(n, t, static)
	}
	if n.Has(parse.Const) && n.Value != nil && first.op == constant && t.isPrimitive() {
		s.place = first.as(t)
		s.place.readonly = true
	} else if c.cpp && n.Has(parse.Const) && n.Value != nil {
		s.varies = c.isVariable(n.Value)
		if s.varies && n.Has(parse.Constexpr) && t.isPrimitive() && n.Value.Kind != parse.Call {
			c.invalid("%s is constexpr, so its value must be a constant; write const", n.Text)
		}
	}
	if t.kind == referenceKind {
		c.checkLasts(n)
	}
	v.unsure = first.op == constant && first.value == machine.Unset
	code := declare(v, first)
	if t.kind == functionKind { // Its lambda may capture the variable itself.
		code = sequence(declare(v, literal(t, machine.Null)), store(v.read(), first))
	}
	if !local || !static {
		return code
	}
	flag, done := c.newGlobal("", boolType), c.fn.NewLabel()
	again := native(boolType, func(m *machine.Machine, _ []value) value { return machine.BoolValue(!isFirstTime(m, flag)) })
	return sequence(labelled(jump, done, again), code, labelled(label, done))
}

// checkSameAuto refuses variables of different types that share one auto.
func (c *checker) checkSameAuto(n *node, t *typ) {
	for _, other := range c.scope.names {
		sharesAuto := other.node != nil && other.node != n && other.node.Type == n.Type && n.Type.Is("auto")
		if sharesAuto && other.t != nil && other.t != t && t.isPrimitive() && other.t.isPrimitive() {
			c.invalid("variables that share one auto must have one type, but %s is not %s like the others", n.Text, withArticle(other.t))
		}
	}
}

// bind declares the variable of a loop, or a structured binding, with the value e.
func (c *checker) bind(n *node, e *expr) *expr {
	t := c.resolve(n.Type)
	c.checkVariableType(n, t)
	t = c.fillAuto(t, e)
	if n.List != nil && t.kind == pointerKind { // A structured binding copies an array.
		t = e.t
	}
	v := c.newLocal(n.Text, t)
	code := []*expr{declare(v, c.initial(e, t))}
	whole := c.addDeclared(n, v)
	if n.List != nil && (whole.t.kind == tupleKind && len(n.List) != len(whole.t.args) || whole.t.isPrimitive() || whole.t.is("vector")) {
		c.invalid("%s cannot be taken apart into %s", whole.t, machine.Plural(len(n.List), "name"))
	}
	for i, name := range n.List {
		part := c.part(whole, i)
		each := c.newLocal(name.Text, part.t)
		if t.kind == referenceKind || part.t.isAggregate() {
			each.t = c.wrap(referenceKind, part.t)
		}
		code = append(code, declare(each, c.initial(part, each.t)))
		c.addDeclared(name, each).readonly = part.readonly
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
	if s.place == nil && s.setup == nil {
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
	return fault.Catch(func() { c.globalPlace(s) }) == nil || s.node.Type == nil || s.node.Value.Contains(func(n *node) bool {
		_, in := c.lookup(s.scope, n.Text+"()")
		other, _ := c.lookup(s.scope, n.Text)
		mayChange := other != nil && other != s && !other.isType && !other.scope.library && other.problem == nil && !other.node.Has(parse.Const)
		return n.Kind == parse.Name && (in != nil && !in.library || mayChange)
	})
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
	return sequence(native(voidType, func(m *machine.Machine, _ []value) value {
		if isFirstTime(m, k.started) {
			runSetups(m, k.starts)
		}
		return value{}
	}), e)
}

// isFirstTime gives a global variable a value, and reports whether it had none.
func isFirstTime(m *machine.Machine, flag *variable) bool {
	old := m.Global[flag.index]
	m.Global[flag.index] = machine.True
	return old == machine.Unset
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
