package cfamily

import (
	"slices"
	"strconv"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

// cppLambda makes an object with a field for each capture and an operator().
func (c *functionChecker) cppLambda(n *node) *expr {
	k := c.classes.localClass(c.at.lambdaName(n), &node{Kind: parse.Class, Line: n.Line})
	k.isLambda = true
	explicit := len(n.A.List) > 0 && n.A.List[0].Has(parse.Explicit)
	k.scope.class = nil
	k.scope.add("operator()()", &symbol{methods: []*method{{node: n.A, scope: c.at.scope, owner: k}}})
	if explicit { // [](this auto&& self): the lambda itself, under a name.
		f := *n.A
		self := &node{Kind: parse.Variable, Line: n.Line, Text: f.List[0].Text, B: &node{Kind: parse.Name, Text: k.self},
			A: &node{Kind: parse.Reference, A: &node{Kind: parse.Name, Text: "auto"}}}
		f.List, f.B = f.List[1:], &node{Kind: parse.Block, B: f.B.B, List: append([]*node{self}, f.B.List...)}
		k.scope.names["operator()()"].methods[0].node = &f
	}
	var values []*expr
	capture := func(name string, e *expr, byReference bool) {
		t := e.t
		if byReference {
			t = c.types.wrap(referenceKind, t)
		}
		k.capture(name, t)
		if byReference && e.op == element { // It is itself a reference, and may lead into a table.
			k.captures[len(values)].node = n
		}
		values = append(values, c.conversions.initial(e, t))
	}
	rule := func(name string) int { return slices.IndexFunc(n.List, func(v *node) bool { return v.Text == name }) }
	for _, v := range n.List {
		if v.B != nil {
			capture(v.Text, c.expressions.expression(v.B), v.A != nil)
		}
	}
	for _, name := range c.names.outerVariables(c.at.scope, n.A.B) {
		s, i := c.names.visible(name), rule(name)
		if i < 0 {
			i = rule("")
		}
		switch {
		case s == nil || s.isLocal() && s.place.variable().home != c.at.fn || s.t == autoType:
		case shownName(name) == "this":
			capture(name, s.place, true)
		case i >= 0 && n.List[i].B == nil:
			capture(name, s.place, n.List[i].A != nil)
		}
	}
	return c.objects.newObject(k, values)
}

// asFunction converts anything that can be called to a std::function.
func (c *functionChecker) asFunction(callable *expr, t *typ) *expr {
	f := c.newFunction("", c.at.line, true)
	f.result = t.elem
	if err := c.at.inFunction(f, c.at.scope.inner(), func() *expr {
		var args []*expr
		for i, p := range t.args {
			name := "__" + strconv.Itoa(i)
			c.at.parameter(name, p)
			args = append(args, c.names.visible(name).place.as(p.value()))
			args[i].lvalue = p.kind == referenceKind
		}
		f.captured = c.at.newLocal("", callable.t)
		return c.statements.returnValue(c.calls.callValue(f.captured.read(), args))
	}); err != nil {
		panic(err)
	}
	code := f.Function
	return apply(t, func(m *machine.Machine, v, _ value) value {
		out := m.NewObject(machine.Func, 1, code)
		out.Object.Items[0] = v
		return out
	}, c.conversions.owned(callable))
}

// functionValue turns a function's name into an object whose operator() calls it.
func (c *functionChecker) functionValue(s *symbol) *expr {
	if s.t == nil {
		k := c.classes.localClass("function", &node{Kind: parse.Class})
		k.scope.add("operator()()", &symbol{methods: s.methods})
		s.t = k.t
	}
	return c.objects.newObject(s.t.class, nil)
}

// javaLambda makes an object of the interface t. Type arguments of t that are
// autoType are worked out from the lambda.
func (c *functionChecker) javaLambda(n *node, t *typ) *expr {
	provided := c.classes.abstractMethod(c.at.supported(t))
	if provided == nil {
		c.at.unsupported("a lambda of type %s", t)
	}
	own := c.classes.classOf(t).t
	b := c.classes.bindingsOf(t)
	for v, bound := range b {
		if bound.isOpen() {
			b[v] = nil
		}
	}
	inherited, object := c.classes.bindingsOf(c.classes.asSuper(own, provided.owner.t.decl)), c.names.libraryType("Object")
	code := n.A
	if n.Kind == parse.MethodRef {
		code = c.referenceAsLambda(n, len(provided.parameters))
	}
	if len(code.List) != len(provided.parameters) {
		c.at.unsupported("a lambda with %d parameters as %s", len(code.List), t)
	}
	k := c.classes.localClass(c.at.lambdaName(n), &node{Kind: parse.Class, Flags: parse.Static})
	k.isLambda, k.bases = true, nil
	k.inherit(t, c.classes.classOf(t))
	c.classes.captureOuter(k, code.B)
	f := c.newFunction(k.t.name, c.at.line, c.at.scope.library)
	f.method, f.owner, f.scope, k.lambda = &method{node: code, owner: k}, k, c.at.scope, f
	for i, p := range code.List {
		declared := c.types.substitute(provided.parameters[i], inherited, nil)
		if p.A != nil && !p.A.Is("var") {
			c.classes.unify(declared, c.names.resolve(p.A), b)
		}
		f.inputs = append(f.inputs, c.types.substitute(declared, b, object))
	}
	result := c.types.substitute(c.names.declaredResult(provided), inherited, nil)
	f.result, f.boxResult = c.types.substitute(result, b, autoType), true
	if f.result.isOpen() {
		f.result = autoType
	}
	c.classes.unify(result, c.resultOf(f), b)
	return c.objects.newObject(k, nil).as(c.types.substitute(own, b, object))
}

// referenceAsLambda rewrites A::f as (a, b) -> A.f(a, b), or as (a, b) -> a.f(b).
func (c *functionChecker) referenceAsLambda(n *node, count int) *node {
	at := func(k parse.Kind, text string, a *node) *node { return &node{Kind: k, Line: n.Line, Text: text, A: a} }
	f, body := at(parse.Function, "", nil), at(parse.Call, "", at(parse.Member, n.Text, n.A))
	for i := range count {
		f.List = append(f.List, at(parse.Variable, "__"+strconv.Itoa(i), nil))
		body.List = append(body.List, at(parse.Name, f.List[i].Text, nil))
	}
	switch t := c.names.asType(n.A); {
	case t == nil:
	case n.Text == "new" && t.kind == arrayKind && count == 1:
		body = at(parse.New, "", &node{Kind: parse.Array, A: n.A.A, B: body.List[0]})
	case n.Text == "new":
		made := *n.A
		made.Flags |= parse.Generic
		body = &node{Kind: parse.New, Line: n.Line, A: &made, B: &node{Kind: parse.Parens, List: body.List}}
	case count > 0 && !slices.ContainsFunc(c.classes.methodsOf(t, n.Text), func(m *method) bool { return m.static && len(m.node.List) == count }):
		receiver := body.List[0]
		if len(t.args) == 0 {
			f.List[0].A, receiver = n.A, &node{Kind: parse.Cast, A: n.A, B: receiver}
		}
		body.A.A, body.List = receiver, body.List[1:]
	}
	f.B = at(parse.Return, "", body)
	return f
}
