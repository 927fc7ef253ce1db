package cfamily

import (
	"slices"
	"strconv"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

// lambda makes an object with a field for each capture and an operator().
func (c cpp) lambda(n *node, _ *typ) *expr {
	k := c.localClass(c.lambdaName(n), &node{Kind: parse.Class, Line: n.Line})
	k.isLambda, k.scope.class = true, nil
	code := *n.Value
	if len(code.List) > 0 && code.List[0].Has(parse.Explicit) { // [](this auto&& self): the lambda itself, under a name.
		self := &node{Kind: parse.Variable, Line: n.Line, Text: code.List[0].Text, Value: &node{Kind: parse.Name, Text: k.self},
			Type: &node{Kind: parse.Reference, Elem: &node{Kind: parse.Name, Text: "auto"}}}
		code.List, code.Body = code.List[1:], &node{Kind: parse.Block, Span: code.Body.Span, List: append([]*node{self}, code.Body.List...)}
	}
	f := &method{node: &code, scope: c.scope, owner: k}
	k.scope.add("operator()()", &symbol{methods: []*method{f}})
	var values []*expr
	capture := func(name string, e *expr, byReference bool) {
		t := e.t
		if byReference {
			t = c.wrap(referenceKind, t)
		}
		k.capture(name, t).outer = &symbol{place: e}
		if byReference && e.op == element { // It is itself a reference, and may lead into a table.
			k.captures[len(values)].node = n
		}
		values = append(values, c.initial(e, t))
	}
	rule := func(name string) int { return slices.IndexFunc(n.List, func(v *node) bool { return v.Text == name }) }
	for _, v := range n.List {
		if v.Value != nil {
			capture(v.Text, c.expression(v.Value), v.Type != nil)
		} else if v.Text != "" {
			c.checkCapture(v, n.List[rule(v.Text)] != v)
		}
	}
	for _, name := range c.outerVariables(c.scope, n.Value.Body) {
		s, i := c.visible(name), rule(name)
		if i < 0 {
			i = rule("")
		}
		switch {
		case s == nil || s.isLocal() && s.place.variable().home != c.fn || s.t == autoType:
		case shownName(name) == "this" && (rule("") >= 0 || rule("this") >= 0):
			capture(name, s.place, true)
		case shownName(name) == "this":
		case i >= 0 && n.List[i].Value == nil:
			capture(name, s.place, n.List[i].Type != nil)
		}
	}
	if !c.scope.library { // It is checked now, while only the names before it are in scope.
		c.signature(f)
		if len(f.variables) == 0 {
			c.check(c.instantiate(f, nil))
		}
	}
	return newObject(k, values)
}

// checkCapture refuses a name among a C++ lambda's captures that is not a local variable.
func (c cpp) checkCapture(n *node, isRepeated bool) {
	if isRepeated {
		c.invalid("%s is captured twice", n.Text)
	}
	c.expression(&node{Kind: parse.Name, Line: n.Line, Text: n.Text})
	if s := c.visible(n.Text); s != nil && s.line == 0 && !s.isLocal() && s.problem == nil {
		c.invalid("only a local variable can be captured, and %s is not one; capture this to use a field", n.Text)
	}
}

// asFunction converts anything that can be called to a std::function.
func (c *checker) asFunction(callable *expr, t *typ) *expr {
	f := c.newFunction("", c.line, true)
	f.result = t.elem
	err := c.inFunction(f, c.scope.inner(), func() *expr {
		var args []*expr
		for i, p := range t.args {
			name := "__" + strconv.Itoa(i)
			c.parameter(&node{Text: name}, p)
			args = append(args, c.visible(name).place.as(p.value()))
			args[i].lvalue = p.kind == referenceKind
		}
		f.captured = c.newLocal("", callable.t)
		return c.returnValue(c.callValue(f.captured.read(), args))
	})
	if err != nil {
		panic(err)
	}
	code := f.Function
	return apply(t, func(m *machine.Machine, v, _ value) value {
		out := m.NewObject(machine.Func, 1, code)
		out.Object.Items[0] = v
		return out
	}, c.owned(callable))
}

// functionValue turns a function's name into an object whose operator() calls it.
func (c *checker) functionValue(n *node, s *symbol) *expr {
	c.checkOrder(n, s)
	if f := s.methods[0]; f.owner == nil && f.scope != c.file && f.node.Body == nil && f.node.List == nil {
		c.invalid("the ( ) after %s on line %d declares a function, not a variable; leave it out", n.Text, f.node.Line)
	}
	if f := s.methods[0]; n.Owner == nil && !slices.ContainsFunc(s.methods, func(f *method) bool { return f.static }) && !f.owner.isLambda {
		c.invalid("%s is a method, so it needs ( ) after it; to pass it as a value, make it static", n.Text)
	}
	if s.t == nil {
		k := c.localClass("function", &node{Kind: parse.Class})
		k.scope.add("operator()()", &symbol{methods: s.methods})
		s.t = k.t
	}
	return newObject(s.t.class, nil)
}

// lambda makes an object of the interface t. Type arguments of t that are
// autoType are worked out from the lambda.
func (c java) lambda(n *node, t *typ) *expr {
	if t == nil {
		c.unsupported("this expression")
	} else if c.isExact(t) && (t.kind != classKind || !t.decl.node.Has(parse.Virtual)) || t == autoType && c.declaring != nil && c.declaring.Value == n {
		c.invalid("a lambda needs a type such as IntBinaryOperator or Comparator, not %s", t)
	}
	provided := c.abstractMethod(c.supported(t))
	if provided == nil {
		c.unsupported("a lambda of type %s", t)
	}
	own, b := c.classOf(t).t, c.bindingsOf(t).withAutoOpen()
	inherited, object := c.bindingsOf(c.asSuper(own, provided.owner.t.decl)), c.undecidedObject()
	code := n.Value
	if n.Kind == parse.MethodRef {
		code = c.referenceAsLambda(n, len(provided.parameters))
	}
	if len(code.List) != len(provided.parameters) {
		c.invalid("a lambda of type %s has %s, not %d", t.name, machine.Plural(len(provided.parameters), "parameter"), len(code.List))
	}
	k := c.localClass(c.lambdaName(n), &node{Kind: parse.Class, Flags: parse.Static})
	k.isLambda, k.bases = true, nil
	k.inherit(t, c.classOf(t))
	c.captureOuter(k, code.Body)
	f := c.newFunction(k.t.name, c.line, c.scope.library)
	f.method, f.owner, f.scope, k.lambda = &method{node: code, owner: k}, k, c.scope, f
	for i, p := range code.List {
		declared := c.substitute(provided.parameters[i], inherited, nil)
		if p.Type != nil && !p.Type.Is("var") {
			c.unify(declared, c.resolve(p.Type), b)
		}
		f.inputs = append(f.inputs, c.substitute(declared, b, object))
	}
	result := c.substitute(c.declaredResult(provided), inherited, nil)
	f.result = c.substitute(result, b, autoType)
	if f.result.isOpen() {
		f.result = autoType
	}
	if !c.scope.library { // It is checked now, while only the names before it are in scope.
		c.check(f)
	}
	c.unify(result, c.resultOf(f), b)
	return c.newJavaObject(k, nil).as(c.substitute(own, b, object))
}

// referenceAsLambda rewrites A::f as (a, b) -> A.f(a, b), or as (a, b) -> a.f(b).
func (c *checker) referenceAsLambda(n *node, count int) *node {
	f, callee := &node{Kind: parse.Function, Line: n.Line}, &node{Kind: parse.Member, Line: n.Line, Owner: n.Owner, Text: n.Text}
	body := &node{Kind: parse.Call, Line: n.Line, Callee: callee}
	for i := range count {
		f.List = append(f.List, &node{Kind: parse.Variable, Text: "__" + strconv.Itoa(i)})
		body.List = append(body.List, &node{Kind: parse.Name, Text: f.List[i].Text})
	}
	switch t := c.asType(n.Owner); {
	case t == nil:
	case n.Text == "new" && t.kind == arrayKind && count == 1:
		body = &node{Kind: parse.New, Line: n.Line, Type: &node{Kind: parse.Array, Elem: n.Owner.Elem, Length: body.List[0]}}
	case n.Text == "new":
		made := *n.Owner
		made.Flags |= parse.Generic
		body = &node{Kind: parse.New, Line: n.Line, Type: &made, Value: &node{Kind: parse.Parens, List: body.List}}
	case count > 0 && !slices.ContainsFunc(c.methodsOf(t, n.Text), func(m *method) bool { return m.static && len(m.node.List) == count }):
		callee.Owner, body.List = body.List[0], body.List[1:]
		if len(t.args) == 0 {
			f.List[0].Type, callee.Owner = n.Owner, &node{Kind: parse.Cast, Type: n.Owner, Value: callee.Owner}
		}
	}
	f.Body = &node{Kind: parse.Return, Line: n.Line, Value: body}
	return f
}
