package cfamily

import (
	"slices"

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
	watched   []*symbol // the references and iterators that have a check
	pointer   value     // for calling it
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

func (f *function) gotoLabel(name string) machine.Label {
	if _, ok := f.labels[name]; !ok {
		f.labels[name] = f.NewLabel()
	}
	return f.labels[name]
}

func (f *function) isCaptured(v *variable) bool {
	return f.owner != nil && slices.ContainsFunc(f.owner.captures, func(s *symbol) bool { return s.name == v.name })
}

// notesWrapping reports whether an integer that wraps around in f may be a mistake.
func (f *function) notesWrapping() bool { return !f.Hidden && f.Name != "hashCode" }

// functionChecker makes a function for each method and lambda that is used, and checks its body.
type functionChecker struct {
	all []*function

	at          *position
	types       *typeTable
	names       *resolver
	classes     *classTable
	dispatch    *dispatcher
	variables   *variableChecker
	statements  *statementChecker
	expressions *expressionChecker
	conversions *converter
	objects     *objectBuilder
	calls       *callChecker
}

func (c *functionChecker) newFunction(name string, line int, hidden bool) *function {
	c.at.workDone += 20
	f := &function{Builder: machine.NewBuilder(name, line), labels: map[string]machine.Label{}}
	f.Hidden, f.pointer = hidden, value{Object: &machine.Object{Kind: machine.Func, Data: f.Function}}
	c.all = append(c.all, f)
	return f
}

// instantiate returns the function for f with these types for its type parameters.
// Java has one function for all of them.
func (c *functionChecker) instantiate(f *method, b bindings) *function {
	var types []*typ
	for _, v := range f.variables {
		if c.at.cpp {
			types = append(types, b[v])
		}
	}
	for _, known := range f.instances {
		c.at.countWork()
		if slices.Equal(known.types, types) {
			return known
		}
	}
	n, inputs := f.node, slices.Clone(f.parameters)
	defer c.at.within(f.inner)()
	if len(types) > 0 {
		c.at.scope = f.scope.inner()
		for i, p := range n.D.Items() {
			if types[i] == nil && p.B == nil {
				c.at.unsupported("a call of %s whose template arguments cannot be deduced", n.Text)
			} else if types[i] == nil {
				c.at.scope.addType(p.Text, c.names.typeArgument(p.B))
			} else {
				c.at.scope.addType(p.Text, types[i])
			}
		}
		for i, p := range n.List {
			inputs[i] = c.names.parameterType(p)
			if inputs[i].value() == autoType || inputs[i].elem == autoType {
				inputs[i] = c.types.substitute(f.parameters[i], b, pendingType)
			}
		}
	}
	var result *typ
	if n.Text == parse.Constructor {
		result = f.owner.t
	} else if n.A.Kind == parse.Decltype {
		result = autoType
	} else {
		result = c.names.resolve(n.A)
		if result.value() == autoType && result != autoType {
			c.at.unsupported("a function that returns auto&")
		}
	}
	fn := c.newFunction(n.Text, n.Line, c.at.scope.library || n.Line == 0)
	fn.method, fn.owner, fn.scope, fn.types, fn.inputs, fn.result = f, f.owner, c.at.scope, types, inputs, result
	fn.Inline = n.Text == parse.Constructor
	if f.owner != nil && f.owner.isLambda {
		fn.Name = f.owner.t.name
	}
	f.instances = append(f.instances, fn)
	return fn
}

// checkReachable checks every function that the ones checked so far can call.
func (c *functionChecker) checkReachable() {
	for checked := -1; checked < len(c.all); c.dispatch.fillVirtuals() {
		for checked = 0; checked < len(c.all); checked++ {
			c.check(c.all[checked])
		}
	}
}

// check checks the body of a method, if that has not begun.
func (c *functionChecker) check(f *function) {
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
	f.Params = len(f.inputs)
	if hasSelf {
		f.Params++
	}
	err := c.at.inFunction(f, s, func() *expr {
		defer c.at.enter(n)()
		var code, args []*expr
		var self *expr
		if hasSelf {
			self = c.at.parameter(k.self, k.t)
			args = append(args, self)
			if k.isLambda {
				self.v.name = ""
			}
		}
		for i, t := range f.inputs {
			args = append(args, c.at.parameter(n.List[i].Text, t))
		}
		if hasSelf {
			code = c.openCaptures(k, self, captures)
		}
		switch {
		case n.Text == parse.Constructor:
			return sequence(append(code, c.constructor(f, self))...)
		case n.B == nil && c.at.scope.library && (c.at.cpp || n.Has(parse.Native)):
			return newExpr(leave, voidType, c.calls.nativeCall(f, args))
		case n.B == nil:
			c.at.unsupported("calling %s, which has no body here,", n.Text)
		}
		if n.B.Kind == parse.Block {
			code = append(code, c.statements.list(n.B.List))
		} else {
			code = append(code, c.statements.statement(n.B))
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
func (c *functionChecker) resultOf(f *function) *typ {
	if f.result == autoType {
		c.check(f)
		if f.result == autoType {
			c.at.unsupported("a call of %s before its result type is known", f.Name)
		}
	}
	if err, failed := f.Data.(*fault.Error); failed {
		panic(err)
	}
	return f.result
}

// missingReturn is the code after the last statement of a function.
func (c *functionChecker) missingReturn(n *node) *expr {
	f, line := c.at.fn, n.Line
	if n.B.Kind == parse.Block {
		line = n.B.B.Line
	}
	if f.result == voidType || f.result == autoType || c.at.cpp && n.Text == "main" {
		return sequence()
	}
	err := &fault.Error{Kind: fault.Runtime, Line: line, Message: f.Name + " reaches its end without returning a value"}
	if !c.at.cpp {
		err.Kind = fault.Invalid
	}
	return c.at.trap(err)
}

// openCaptures declares the outer variables that self holds as local ones.
func (c *functionChecker) openCaptures(k *class, self *expr, in *scope) (code []*expr) {
	for _, s := range k.captures {
		v, held := c.at.newLocal(s.name, s.t), fieldOf(s.t, self, s.field)
		if c.at.cpp && !s.t.value().isAggregate() && s.node == nil {
			v.t, v.indirect = s.t.value(), true
			if s.t.kind != referenceKind {
				held = c.conversions.address(held)
			}
		}
		in.addVariable(v)
		code = append(code, declare(v, held))
	}
	return code
}

// constructor checks the body of a constructor, with what comes before it.
func (c *functionChecker) constructor(f *function, self *expr) *expr {
	n, k := f.method.node, f.owner
	var code []*expr
	statements, delegated := n.B.Items(), false
	var baseArgs []*expr
	if first := append(statements[:len(statements):len(statements)], n)[0]; !c.at.cpp && first.Kind == parse.Call && (first.A.Is("this") || first.A.Is("super")) {
		statements, delegated, baseArgs = statements[1:], first.A.Is("this"), c.expressions.arguments(first.List)
	}
	given := map[string]*node{}
	for _, v := range n.C.Items() {
		given[v.Text] = v
		if v.Text == k.t.name || len(k.bases) > 0 && v.Text == k.bases[0].name {
			delegated, baseArgs = v.Text == k.t.name, c.expressions.arguments(v.B.List)
		}
	}
	if delegated {
		code = append(code, c.objects.initialise(self, baseArgs))
	} else if len(k.bases) > 0 && (c.classes.constructors(k.bases[0]) != nil || len(c.classes.classOf(k.bases[0]).fields) > 0) && k.storage == machine.Record {
		code = append(code, c.objects.initialise(self.as(k.bases[0]), baseArgs))
	}
	for _, s := range k.fields {
		if s.owner == k && !delegated {
			code = append(code, c.fieldStart(s, self, given[s.name]))
		}
	}
	return sequence(append(code, c.statements.list(statements), newExpr(leave, voidType, self))...)
}

// fieldStart gives a field its first value. A field that the engine does not
// cover is left out, and refused where it is used.
func (c *functionChecker) fieldStart(s *symbol, self *expr, given *node) (code *expr) {
	n := s.node
	if given != nil {
		n = &node{Line: given.Line, A: n.A, B: given.B}
	} else { // Only "this" and the class's members are in scope.
		this := c.names.visible(s.owner.self)
		defer c.at.within(c.at.scope.parent.inner())()
		c.at.scope.add(s.owner.self, this)
	}
	if n.A == nil {
		return c.statements.statement(n.B)
	}
	t := c.classes.fieldType(s)
	if fault.Catch(func() { c.at.supported(t) }) != nil || n.B == nil && (!c.at.cpp || !t.isAggregate() && t != cppString && t.kind != functionKind) {
		return sequence()
	}
	first := c.variables.firstValue(n, t, true)
	if c.at.cpp && n.B == nil && (t.kind == arrayKind || t.is("array")) { // newCpp left the field Unset unless the object is zeroed.
		zeroed := apply(boolType, func(_ *machine.Machine, v, _ value) value {
			return machine.BoolValue(v.Object.Items[s.field] != machine.Unset)
		}, self)
		first = when(zeroed, first, c.variables.firstValue(n, t, false))
	}
	return c.variables.observed(n, store(fieldOf(t, self, s.field), first))
}
