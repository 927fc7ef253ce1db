package cfamily

import (
	"cmp"
	"maps"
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

// takes reports whether f can have this many arguments. With spread, the last ones go into a ... parameter.
func (f *method) takes(count int, spread bool) bool {
	list := f.node.List
	if spread {
		return len(list) > 0 && list[len(list)-1].Has(parse.Variadic) && count >= len(list)-1
	}
	return count == len(list) || count < len(list) && list[count].Value != nil
}

// function is code to be run: a method with all its types known.
type function struct {
	*machine.Builder
	pointer      value // for calling it
	method       *method
	owner        *class
	scope        *scope
	types        []*typ // what the method's type parameters stand for
	inputs       []*typ
	result       *typ // autoType until a return statement decides
	variables    []*variable
	captured     *variable
	body         *expr
	started      bool
	deduced      bool                     // a return statement decided its result
	isCaller     bool                     // it is a way into the program, and not a part of it
	keepsPointer bool                     // it assigns a pointer, which may outlive what it leads to
	conditions   map[*node]bool           // of its loops whose condition is constant
	labels       map[string]machine.Label // for goto
	firstGoto    map[string]*node         // to each label
	placed       map[string]bool          // the labels that were found
	blankFinals  map[*symbol]*variable    // stand for the final fields that a Java constructor must assign
	usedAt       int                      // the first line of the file that needs it
}

func (f *function) gotoLabel(name string) machine.Label {
	if _, ok := f.labels[name]; !ok {
		f.labels[name] = f.NewLabel()
	}
	return f.labels[name]
}

func (f *function) isLambda() bool { return f.owner != nil && f.owner.isLambda }

func (f *function) isCaptured(v *variable) bool {
	return f.owner != nil && slices.ContainsFunc(f.owner.captures, func(s *symbol) bool { return s.name == v.name })
}

// notesWrapping reports whether an integer that wraps around in f may be a mistake.
func (f *function) notesWrapping() bool { return !f.Hidden && f.Name != "hashCode" }

func (c *checker) newFunction(name string, line int, hidden bool) *function {
	c.workDone += 20
	f := &function{Builder: machine.NewBuilder(name, line), labels: map[string]machine.Label{}, firstGoto: map[string]*node{}, placed: map[string]bool{}, conditions: map[*node]bool{}}
	f.usedAt = c.line
	if c.scope.library && c.fn.Hidden {
		f.usedAt = cmp.Or(c.fn.usedAt, c.line)
	}
	f.Hidden, f.pointer = hidden, value{Object: &machine.Object{Kind: machine.Func, Data: f.Function}}
	c.functions = append(c.functions, f)
	return f
}

// instantiate returns the function for f with these types for its type parameters.
// Java has one function for all of them.
func (c *checker) instantiate(f *method, b bindings) *function {
	c.signature(f)
	var types []*typ
	if c.templates {
		types = mapped(f.variables, func(v *typ) *typ { return b[v] })
	}
	for _, known := range f.instances {
		c.countWork()
		if slices.Equal(known.types, types) {
			return known
		}
	}
	n, inputs := f.node, slices.Clone(f.parameters)
	defer c.within(f.inner)()
	if len(types) > 0 {
		c.scope = f.scope.inner()
		for i, p := range n.Generics {
			if types[i] == nil && p.Value == nil {
				c.unsupported("a call of %s whose template arguments cannot be deduced", n.Text)
			} else if types[i] == nil {
				c.scope.addType(p.Text, c.typeArgument(p.Value))
			} else {
				c.scope.addType(p.Text, types[i])
			}
		}
		for i, p := range n.List {
			inputs[i] = c.parameterType(p)
			if inputs[i].value() == autoType || inputs[i].elem == autoType {
				inputs[i] = c.substitute(f.parameters[i], b, pendingType)
			}
		}
	}
	var result *typ
	if n.Text == parse.Constructor {
		result = f.owner.t
	} else if n.Type.Kind == parse.Decltype {
		result = autoType
	} else {
		c.checkComplete(n.Type)
		result = c.resolve(n.Type)
		if result.value() == autoType && result != autoType {
			c.unsupported("a function that returns auto&")
		}
	}
	fn := c.newFunction(n.Text, n.Line, c.scope.library || n.Line == 0)
	fn.method, fn.owner, fn.scope, fn.types, fn.inputs, fn.result = f, f.owner, c.scope, types, inputs, result
	fn.Inline = n.Text == parse.Constructor
	if fn.isLambda() {
		fn.Name = f.owner.t.name
	}
	f.instances = append(f.instances, fn)
	return fn
}

// checkReachable checks every function that the ones checked so far can call.
func (c *checker) checkReachable() {
	for checked := -1; checked < len(c.functions); c.fillVirtuals() {
		for checked = 0; checked < len(c.functions); checked++ {
			c.check(c.functions[checked])
		}
	}
}

// check checks the body of a method, if that has not begun.
func (c *checker) check(f *function) {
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
	err := c.inFunction(f, s, func() *expr {
		defer c.enter(n)()
		var code, args []*expr
		var self *expr
		if hasSelf {
			self = c.parameter(&node{Text: k.self}, k.t)
			args = append(args, self)
			c.scope.names[k.self].place.readonly = c.cpp && n.Has(parse.Const) && !k.isLambda
			if k.isLambda {
				self.v.name = ""
			}
		}
		for i, t := range f.inputs {
			args = append(args, c.parameter(n.List[i], t))
		}
		if hasSelf {
			code = c.openCaptures(k, self, captures)
		}
		switch {
		case n.Text == parse.Constructor:
			return sequence(append(code, c.constructor(f, self), c.missingReturn(n))...)
		case n.Body == nil && c.scope.library && (c.cpp || n.Has(parse.Native)):
			return newExpr(leave, voidType, c.nativeCall(f, args))
		case n.Body == nil:
			c.unsupported("calling %s, which has no body here,", n.Text)
		case n.Body.Kind != parse.Block:
			return sequence(append(code, c.statement(n.Body), c.missingReturn(n))...)
		}
		return sequence(append(code, c.statements(n.Body.List), c.missingReturn(n))...)
	})
	if err != nil && f.result == autoType {
		f.result = &typ{kind: unknownKind, name: "that " + f.Name + " returns"}
		f.Data = err
	} else if f.result == autoType {
		f.result = voidType
	}
}

// resultOf returns the type that f returns, which may take checking its body.
func (c *checker) resultOf(f *function) *typ {
	if f.result == autoType {
		c.check(f)
		if f.result == autoType {
			c.mismatch(f.method.node.Type.Is("auto") && !c.unevaluated, "a call of "+f.Name+" before its result type is known",
				"%s calls itself before its result type is known; write that type, as in -> int after its parameters", f.Name)
		}
	}
	if err, failed := f.Data.(*fault.Error); failed {
		panic(err)
	}
	return f.result
}

// missingReturn is the code after the last statement of a function.
func (c *checker) missingReturn(n *node) *expr {
	f := c.fn
	for _, name := range slices.Sorted(maps.Keys(f.labels)) {
		if !f.placed[name] {
			c.doubt("this function's goto %s", name)
		}
	}
	reached := !c.cpp && !f.Hidden && c.mayReachEnd(n.Body)
	if f.result == voidType && f.keepsPointer {
		return c.endVariables(c.scope)
	} else if f.result == voidType || f.result == autoType || n.Text == parse.Constructor || c.cpp && n.Text == "main" {
		return sequence()
	}
	err := &fault.Error{Kind: fault.Runtime, Line: cmp.Or(n.Body.LastLine, n.Line), Message: f.Name + " reaches its end without returning a value"}
	if !c.undefined {
		err.Kind, err.Message = fault.Invalid, f.Name+" can reach its end without returning a value; Java needs a return on every path, even one that never happens"
	}
	// A class with just an empty method has not been started, and its caller says so.
	if reached && (len(n.Body.List) > 0 || len(f.owner.t.decl.node.List) != 1) {
		panic(err)
	}
	return c.trap(err)
}

// openCaptures declares the outer variables that self holds as local ones.
func (c *checker) openCaptures(k *class, self *expr, in *scope) (code []*expr) {
	for _, s := range k.captures {
		v, held := c.newLocal(s.name, s.t), fieldOf(s.t, self, s.field)
		if c.copies && !s.t.value().isAggregate() && s.node == nil {
			v.t, v.indirect = s.t.value(), true
			if s.t.kind != referenceKind {
				held = c.address(held)
			}
		}
		place := in.addVariable(v)
		if s.outer != nil && c.cpp {
			place.readonly = s.outer.place.readonly || s.t.kind != referenceKind && s.t.kind != pointerKind && !c.fn.method.node.Has(parse.Mutable)
		} else if s.outer != nil && s.outer.isLocal() && c.fn.method.node.Text != "" && shownName(s.name) != "this" { // A method reference takes its object at once.
			v.outer = cmp.Or(s.outer.place.v.outer, s.outer.place.v)
		}
		code = append(code, declare(v, held))
	}
	return code
}

// constructor checks the body of a constructor, with what comes before it.
func (c *checker) constructor(f *function, self *expr) *expr {
	n, k := f.method.node, f.owner
	var code []*expr
	statements, delegated := n.Body.Items(), false
	var baseArgs []*expr
	if !c.cpp && len(statements) > 0 && (statements[0].Callee.Is("this") || statements[0].Callee.Is("super")) {
		delegated, baseArgs = statements[0].Callee.Is("this"), c.arguments(statements[0].List)
		statements = statements[1:]
	}
	given := map[string]*node{}
	for _, v := range n.Initialisers {
		given[v.Text] = v
		if k.scope.names[v.Text] == nil && len(k.t.decl.node.Bases) == 0 && v.Text != k.t.name {
			c.unknownMember(k.t, v.Text, "field")
		}
		if v.Text == k.t.name || len(k.bases) > 0 && v.Text == k.bases[0].name {
			delegated, baseArgs = v.Text == k.t.name, c.arguments(v.Value.List)
		}
	}
	if delegated {
		code = append(code, c.initialise(self, baseArgs))
	} else if len(k.bases) > 0 && (c.constructors(k.bases[0]) != nil || len(c.classOf(k.bases[0]).fields) > 0) && k.storage == machine.Record {
		code = append(code, c.initialise(self.as(k.bases[0]), baseArgs))
	}
	f.blankFinals = map[*symbol]*variable{}
	for _, s := range k.fields {
		if s.owner == k && !delegated {
			if !c.cpp && s.node.Has(parse.Const) && s.node.Value == nil {
				f.blankFinals[s] = &variable{name: s.name, home: f, unsure: true}
			}
			code = append(code, c.fieldStart(s, self, given[s.name]))
		}
	}
	return sequence(append(code, c.statements(statements), newExpr(leave, voidType, self))...)
}

// fieldStart gives a field its first value. A field that the engine does not
// cover is left out, and refused where it is used.
func (c *checker) fieldStart(s *symbol, self *expr, given *node) (code *expr) {
	n := s.node
	if given != nil {
		n = &node{Line: given.Line, Type: n.Type, Value: given.Value}
	} else { // Only "this" and the class's members are in scope.
		this := c.visible(s.owner.self)
		defer c.within(c.scope.parent.inner())()
		c.scope.add(s.owner.self, this)
	}
	if n.Type == nil {
		return c.statement(n.Body)
	}
	t := c.fieldType(s)
	if f := c.fn.method; c.cpp && n.Value == nil && f != s.owner.implicit && f.node.Body != nil && f.node.Body.Kind == parse.Block && (t.kind == referenceKind || n.Has(parse.Const) && t.isPrimitive()) {
		c.invalid("%s is const or a reference, so this constructor must give it a value after a :", s.name)
	}
	if t == autoType || fault.Catch(func() { c.supported(t) }) != nil || n.Value == nil && (!c.copies || !t.isAggregate() && t != cppString && t.kind != functionKind) {
		return sequence()
	}
	if c.cpp && n.Value == nil && c.fn.method == s.owner.implicit && c.needsArguments(leafType(t)) {
		c.unsupported("making %s without arguments", s.owner.t.name)
	}
	first := c.firstValue(n, t, true)
	if c.copies && n.Value == nil && (t.kind == arrayKind || t.is("array") || t.isOwnClass()) { // newCpp left the field Unset unless the object is zeroed.
		zeroed := apply(boolType, func(_ *machine.Machine, v, _ value) value {
			return machine.BoolValue(v.Object.Items[s.field] != machine.Unset)
		}, self)
		first = when(zeroed, first, c.firstValue(n, t, false))
	}
	return c.observed(n, store(fieldOf(t, self, s.field), first))
}
