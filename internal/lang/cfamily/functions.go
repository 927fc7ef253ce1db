package cfamily

import (
	"slices"
	"strconv"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// method is a declared function, which may be a template.
type method struct {
	node       *node
	scope      *scope
	owner      *class
	static     bool
	inner      *scope // with its type parameters
	variables  []*typ // its type parameters, and one for each auto parameter
	parameters []*typ
	instances  []*function
}

// function is code to be run: a method with all its types known.
type function struct {
	*machine.Builder
	watched   []watched
	pointer   value // for calling it
	method    *method
	owner     *class
	scope     *scope
	types     []*typ // what the method's type parameters stand for
	inputs    []*typ
	result    *typ // autoType until a return statement decides
	boxResult bool // a Java lambda's result, once it is decided, is an object
	variables []*variable
	captured  *variable
	body      *expr
	started   bool
	targets   []target
	labels    map[string]machine.Label // for goto
}

func (c *compiler) newFunction(name string, line int, hidden bool) *function {
	c.done += 20
	f := &function{Builder: machine.NewBuilder(name, line), labels: map[string]machine.Label{}}
	f.Hidden, f.pointer = hidden, value{Object: &machine.Object{Kind: machine.Func, Data: f.Function}}
	c.functions = append(c.functions, f)
	return f
}

// signature resolves the types of f's parameters.
func (c *compiler) signature(f *method) {
	if f.inner != nil {
		return
	}
	defer c.within(f.scope.inner())()
	variables := c.typeVariables(f.node.D.Items())
	var parameters []*typ
	for _, p := range f.node.List {
		t := pendingType // for a type that depends on the type parameters
		if err := fault.Catch(func() { t = c.parameterType(p) }); err != nil && len(variables) == 0 {
			panic(err)
		}
		if t.value() == autoType || t.kind == pointerKind && t.elem == autoType {
			variables = append(variables, &typ{kind: variableKind, name: "auto"})
			t = c.substitute(t, bindings{autoType: variables[len(variables)-1]}, nil)
		}
		parameters = append(parameters, t)
	}
	f.inner, f.variables, f.parameters = c.scope, variables, parameters
}

func (c *compiler) parameterType(p *node) *typ {
	if c.cpp && p.A.Kind == parse.Array { // The length may name an earlier parameter, and is ignored.
		return c.wrap(pointerKind, c.resolve(p.A.A))
	}
	return c.decay(c.resolve(p.A))
}

// instantiate returns the function for f with these types for its type parameters.
// Java has one function for all of them.
func (c *compiler) instantiate(f *method, b bindings) *function {
	var types []*typ
	for _, v := range f.variables {
		if c.cpp {
			types = append(types, b[v])
		}
	}
	for _, known := range f.instances {
		if c.work(); slices.Equal(known.types, types) {
			return known
		}
	}
	n, inputs := f.node, slices.Clone(f.parameters)
	defer c.within(f.inner)()
	if len(types) > 0 {
		c.scope = f.scope.inner()
		for i, p := range n.D.Items() {
			if types[i] == nil && p.B == nil {
				c.unsupported("a call of %s whose template arguments cannot be deduced", n.Text)
			} else if types[i] == nil {
				c.scope.addType(p.Text, c.typeArgument(p.B))
			} else {
				c.scope.addType(p.Text, types[i])
			}
		}
		for i, p := range n.List {
			if inputs[i] = c.parameterType(p); inputs[i].value() == autoType || inputs[i].elem == autoType {
				inputs[i] = c.substitute(f.parameters[i], b, pendingType)
			}
		}
	}
	var result *typ
	if n.Text == parse.Constructor {
		result = f.owner.t
	} else if n.A.Kind == parse.Decltype {
		result = autoType
	} else if result = c.resolve(n.A); result.value() == autoType && result != autoType {
		c.unsupported("a function that returns auto&")
	}
	fn := c.newFunction(n.Text, n.Line, c.scope.library || n.Line == 0)
	fn.method, fn.owner, fn.scope, fn.types, fn.inputs, fn.result = f, f.owner, c.scope, types, inputs, result
	if fn.Inline = n.Text == parse.Constructor; f.owner != nil && f.owner.isLambda {
		fn.Name = f.owner.t.name
	}
	f.instances = append(f.instances, fn)
	return fn
}

// inFunction checks the body of f with the given scope. If that fails, f raises
// the fault as soon as it is called.
func (c *compiler) inFunction(f *function, s *scope, body func() *expr) *fault.Error {
	outer, depth, line := c.fn, c.depth, c.line
	defer c.within(s)()
	c.fn, f.started = f, true
	err := fault.Catch(func() { f.body = body() })
	if err != nil {
		c.scope = s
		f.body = c.trap(err)
	}
	c.fn, c.depth, c.line = outer, depth, line
	return err
}

// check checks the body of a method, if that has not begun.
func (c *compiler) check(f *function) {
	if f.started {
		return
	}
	n, k := f.method.node, f.owner
	// Outer variables are hidden by the class's members, and those by parameters.
	captures := f.scope.inner()
	s := captures.inner()
	if k != nil && len(k.captures) > 0 && !k.isLambda {
		s.parent = &scope{parent: captures, class: k, library: s.library}
	}
	hasSelf := k != nil && !f.method.static
	if f.Params = len(f.inputs); hasSelf {
		f.Params++
	}
	err := c.inFunction(f, s, func() *expr {
		defer c.enter(n)()
		var code, args []*expr
		var self *expr
		if hasSelf {
			self = c.parameter(k.self, k.t)
			args = append(args, self)
			if k.isLambda {
				self.v.name = ""
			}
		}
		for i, t := range f.inputs {
			args = append(args, c.parameter(n.List[i].Text, t))
		}
		if hasSelf {
			code = c.openCaptures(k, self, captures)
		}
		switch {
		case n.Text == parse.Constructor:
			return sequence(append(code, c.constructor(f, self))...)
		case n.B == nil && c.scope.library && (c.cpp || n.Has(parse.Native)):
			return newExpr(leave, voidType, c.nativeCall(f, args))
		case n.B == nil:
			c.unsupported("calling %s, which has no body here,", n.Text)
		}
		if n.B.Kind == parse.Block {
			code = append(code, c.statements(n.B.List))
		} else {
			code = append(code, c.statement(n.B))
		}
		return sequence(append(code, c.missingReturn(n))...)
	})
	if err != nil && f.result == autoType {
		f.result = &typ{kind: unknownKind, name: "that " + f.Name + " returns"}
		f.Data = err
	} else if f.result == autoType {
		f.result = voidType
	}
}

// resultOf returns the type that f returns, which may take checking its body.
func (c *compiler) resultOf(f *function) *typ {
	if f.result == autoType {
		if c.check(f); f.result == autoType {
			c.unsupported("a call of %s before its result type is known", f.Name)
		}
	}
	if err, failed := f.Data.(*fault.Error); failed {
		panic(err)
	}
	return f.result
}

// missingReturn is the code after the last statement of a function.
func (c *compiler) missingReturn(n *node) *expr {
	f, line := c.fn, n.Line
	if n.B.Kind == parse.Block {
		line = n.B.B.Line
	}
	if f.result == voidType || f.result == autoType || c.cpp && n.Text == "main" {
		return sequence()
	}
	err := &fault.Error{Kind: fault.Runtime, Line: line, Message: f.Name + " reaches its end without returning a value"}
	if !c.cpp {
		err.Kind = fault.Invalid
	}
	return c.trap(err)
}

func (c *compiler) parameter(name string, t *typ) *expr {
	v := c.newLocal(name, t)
	c.fn.variables = append(c.fn.variables, v)
	c.fn.Params = max(c.fn.Params, len(c.fn.variables))
	c.scope.addVariable(v)
	return v.read()
}

// openCaptures declares the outer variables that self holds as local ones.
func (c *compiler) openCaptures(k *class, self *expr, in *scope) (code []*expr) {
	for _, s := range k.captures {
		v, held := c.newLocal(s.name, s.t), fieldOf(s.t, self, s.field)
		if c.cpp && !s.t.value().isAggregate() && s.node == nil {
			if v.t, v.indirect = s.t.value(), true; s.t.kind != referenceKind {
				held = c.address(held)
			}
		}
		in.addVariable(v)
		code = append(code, declare(v, held))
	}
	return code
}

// write turns a checked function into instructions.
func (c *compiler) write(f *function) {
	b := emitter{Builder: f.Builder, runtime: c.runtime}
	for _, v := range f.variables {
		b.register(v)
	}
	for i := len(f.variables); i < f.Params; i++ {
		b.Variable("", false)
	}
	if f.captured != nil {
		f.Captures = []machine.Register{b.register(f.captured)}
	}
	for _, v := range f.variables {
		if v.boxed {
			b.declare(v, (&variable{t: v.t, home: f, index: v.index, placed: true}).read())
		}
	}
	if len(f.labels) > 0 { // A label after a statement that is refused is never placed again.
		start := b.NewLabel()
		b.effect(labelled(jump, start))
		for _, l := range f.labels {
			b.Place(l)
		}
		b.effect(sequence(c.trap(notSupported(0, "this goto")), labelled(label, start)))
	}
	b.effect(f.body)
	b.effect(leaveVoid())
	b.Finish()
}

// localClass declares a class without a name, for a lambda or a Java "new A() {…}".
func (c *compiler) localClass(name string, n *node) *class {
	return c.classOf(c.intern(typ{kind: classKind, name: name, decl: &symbol{name: name, node: n, scope: c.scope}}))
}

// lambdaName returns the name of the variable that a lambda is given to.
func (c *compiler) lambdaName(n *node) string {
	if c.declaring != nil && c.declaring.B == n {
		return c.declaring.Text
	}
	return "lambda"
}

// cppLambda makes an object with a field for each capture and an operator().
func (c *compiler) cppLambda(n *node) *expr {
	k := c.localClass(c.lambdaName(n), &node{Kind: parse.Class, Line: n.Line})
	k.isLambda = true
	explicit := len(n.A.List) > 0 && n.A.List[0].Has(parse.Explicit)
	k.scope.class = nil
	k.scope.add("operator()()", &symbol{methods: []*method{{node: n.A, scope: c.scope, owner: k}}})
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
			t = c.wrap(referenceKind, t)
		}
		k.capture(name, t)
		if byReference && e.op == element { // It is itself a reference, and may lead into a table.
			k.captures[len(values)].node = n
		}
		values = append(values, c.initial(e, t))
	}
	rule := func(name string) int { return slices.IndexFunc(n.List, func(v *node) bool { return v.Text == name }) }
	for _, v := range n.List {
		if v.B != nil {
			capture(v.Text, c.expression(v.B), v.A != nil)
		}
	}
	for _, name := range c.outerVariables(c.scope, n.A.B) {
		s, i := c.visible(name), rule(name)
		if i < 0 {
			i = rule("")
		}
		switch {
		case s == nil || s.isLocal() && s.place.variable().home != c.fn || s.t == autoType:
		case shownName(name) == "this":
			capture(name, s.place, true)
		case i >= 0 && n.List[i].B == nil:
			capture(name, s.place, n.List[i].A != nil)
		}
	}
	return c.newObject(k, values)
}

// asFunction converts anything that can be called to a std::function.
func (c *compiler) asFunction(callable *expr, t *typ) *expr {
	f := c.newFunction("", c.line, true)
	f.result = t.elem
	if err := c.inFunction(f, c.scope.inner(), func() *expr {
		var args []*expr
		for i, p := range t.args {
			name := "__" + strconv.Itoa(i)
			c.parameter(name, p)
			args = append(args, c.visible(name).place.as(p.value()))
			args[i].held = p.kind == referenceKind
		}
		f.captured = c.newLocal("", callable.t)
		return c.returned(c.callValue(f.captured.read(), args))
	}); err != nil {
		panic(err)
	}
	code := f.Function
	return apply(t, func(m *machine.Machine, v, _ value) value {
		out := m.NewObject(machine.Func, 1, code)
		out.Object.Items[0] = v
		return out
	}, c.own(callable))
}

// functionValue turns a function's name into an object whose operator() calls it.
func (c *compiler) functionValue(s *symbol) *expr {
	if s.t == nil {
		k := c.localClass("function", &node{Kind: parse.Class})
		k.scope.add("operator()()", &symbol{methods: s.methods})
		s.t = k.t
	}
	return c.newObject(s.t.class, nil)
}

// abstractMethod returns the method that a lambda of type t provides, or nil.
func (c *compiler) abstractMethod(t *typ) *method {
	if t.kind != classKind || !t.decl.node.Has(parse.Virtual) {
		return nil
	}
	k := c.classOf(t)
	for _, f := range methodsIn(k.scope) {
		if f.node.B == nil && !f.node.Has(parse.Native) {
			c.signature(f)
			return f
		}
	}
	return c.abstractMethod(k.bases[0])
}

// javaLambda makes an object of the interface t. Type arguments of t that are
// autoType are worked out from the lambda.
func (c *compiler) javaLambda(n *node, t *typ) *expr {
	provided := c.abstractMethod(c.known(t))
	if provided == nil {
		c.unsupported("a lambda of type %s", t)
	}
	own := c.classOf(t).t
	b := c.bindingsOf(t)
	for v, bound := range b {
		if bound.isOpen() {
			b[v] = nil
		}
	}
	inherited, object := c.bindingsOf(c.asSuper(own, provided.owner.t.decl)), c.libraryType("Object")
	code := n.A
	if n.Kind == parse.MethodRef {
		code = c.referenceAsLambda(n, len(provided.parameters))
	}
	if len(code.List) != len(provided.parameters) {
		c.unsupported("a lambda with %d parameters as %s", len(code.List), t)
	}
	k := c.localClass(c.lambdaName(n), &node{Kind: parse.Class, Flags: parse.Static})
	k.isLambda, k.bases = true, nil
	k.inherit(t, c.classOf(t))
	c.captureOuter(k, code.B)
	f := c.newFunction(k.t.name, c.line, c.scope.library)
	f.method, f.owner, f.scope, k.lambda = &method{node: code, owner: k}, k, c.scope, f
	for i, p := range code.List {
		declared := c.substitute(provided.parameters[i], inherited, nil)
		if p.A != nil && !p.A.Is("var") {
			c.unify(declared, c.resolve(p.A), b)
		}
		f.inputs = append(f.inputs, c.substitute(declared, b, object))
	}
	result := c.substitute(c.declaredResult(provided), inherited, nil)
	if f.result, f.boxResult = c.substitute(result, b, autoType), true; f.result.isOpen() {
		f.result = autoType
	}
	c.unify(result, c.resultOf(f), b)
	return c.newObject(k, nil).as(c.substitute(own, b, object))
}

func (c *compiler) declaredResult(f *method) *typ {
	defer c.within(f.inner)()
	return c.resolve(f.node.A)
}

// referenceAsLambda rewrites A::f as (a, b) -> A.f(a, b), or as (a, b) -> a.f(b).
func (c *compiler) referenceAsLambda(n *node, count int) *node {
	at := func(k parse.Kind, text string, a *node) *node { return &node{Kind: k, Line: n.Line, Text: text, A: a} }
	f, body := at(parse.Function, "", nil), at(parse.Call, "", at(parse.Member, n.Text, n.A))
	for i := range count {
		f.List = append(f.List, at(parse.Variable, "__"+strconv.Itoa(i), nil))
		body.List = append(body.List, at(parse.Name, f.List[i].Text, nil))
	}
	switch t := c.asType(n.A); {
	case t == nil:
	case n.Text == "new" && t.kind == arrayKind && count == 1:
		body = at(parse.New, "", &node{Kind: parse.Array, A: n.A.A, B: body.List[0]})
	case n.Text == "new":
		made := *n.A
		made.Flags |= parse.Generic
		body = &node{Kind: parse.New, Line: n.Line, A: &made, B: &node{Kind: parse.Parens, List: body.List}}
	case count > 0 && !slices.ContainsFunc(c.methodsOf(t, n.Text), func(m *method) bool { return m.static && len(m.node.List) == count }):
		receiver := body.List[0]
		if len(t.args) == 0 {
			f.List[0].A, receiver = n.A, &node{Kind: parse.Cast, A: n.A, B: receiver}
		}
		body.A.A, body.List = receiver, body.List[1:]
	}
	f.B = at(parse.Return, "", body)
	return f
}
