package cfamily

import (
	"slices"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// zero returns the value that a static variable or a Java field starts with.
func zero(t *typ) value {
	switch t.kind {
	case intKind:
		return value{}
	case boolKind:
		return machine.False
	case floatKind:
		return machine.FloatValue(0)
	case stringKind:
		return machine.StringValue("")
	}
	return machine.Null
}

// blank returns the value of a C++ variable that is declared without one.
func (c *compiler) blank(t *typ, zeroed bool) *expr {
	defer c.enter(nil)()
	switch c.known(t); {
	case t.kind == arrayKind && t.n < 0, t.kind == referenceKind, t == autoType:
		c.unsupported("%s without a value", t)
	case t.kind == arrayKind:
		return c.repeated(t, integer(longType, t.n), c.blank(t.elem, zeroed))
	case t.is("array"):
		return c.repeated(t, integer(longType, t.args[1].n), c.blank(t.args[0], zeroed))
	case t.kind == classKind && !zeroed:
		return c.newCpp(t, nil, false)
	case t.isAggregate():
		return c.construct(t, nil, false)
	case !zeroed && t != cppString && t.kind != functionKind:
		return literal(t, machine.Unset)
	}
	return literal(t, zero(t))
}

// repeated returns an array of count copies of v.
func (c *compiler) repeated(t *typ, count, v *expr) *expr {
	elem := v.t
	c.prepareCopy(elem)
	return operate(t, machine.Apply, func(m *machine.Machine, count, v value) value {
		return newArray(m, count.N, v, elem)
	}, c.convert(count, longType), v)
}

// sized is blank for a written type, whose lengths need not be constant.
func (c *compiler) sized(n *node, t *typ, zeroed bool) *expr {
	if n.Kind != parse.Array || n.B == nil {
		return c.blank(t, zeroed)
	}
	return c.repeated(t, c.expression(n.B), c.sized(n.A, t.elem, zeroed))
}

func listOf(t *typ, storage machine.Kind, items []*expr) *expr {
	return native(t, func(m *machine.Machine, items []value) value { return m.NewList(storage, items...) }, items...)
}

// filledArray makes a C++ array from braces. Elements that they leave out are as in rest.
func (c *compiler) filledArray(rest *expr, args []*expr) *expr {
	t, items := rest.t, []*expr{rest}
	elem := c.elementType(t)
	if t.is("array") && len(args) == 1 && args[0].t == bracesType && (!elem.isAggregate() || len(args[0].args) > 0 && args[0].args[0].t == bracesType) {
		args = args[0].args
	}
	for len(args) > 0 {
		count := 1
		if width := c.width(elem); width != 1 && args[0].t.isPrimitive() { // The inner braces were left out.
			if count = min(len(args), width); width < 0 && len(args) == 1 && args[0].op == constant && args[0].value.N == 0 {
				break
			} else if width < 0 {
				c.unsupported("these values for an array of variable length")
			}
			items = append(items, c.construct(elem, args[:count], true))
		} else {
			items = append(items, c.initial(args[0], elem))
		}
		args = args[count:]
	}
	return native(t, func(m *machine.Machine, items []value) value {
		array := items[0].Object
		if len(items)-1 > lengthOf(array) {
			m.Raise(fault.Invalid, "there are %d values for an array of %d", len(items)-1, lengthOf(array))
		}
		reach(m, array, len(items)-1)
		if copy(array.Items, items[1:]); elem.kind == arrayKind {
			linkRows(m, items[0], elem, nil)
		}
		return items[0]
	}, items...)
}

// width returns how many numbers fill a value of type t, or -1 if that is not constant.
func (c *compiler) width(t *typ) int {
	switch {
	case t.kind == arrayKind || t.is("array"):
		if c.bytes(t) <= 0 {
			return -1
		}
		return int(c.bytes(t)/c.bytes(c.elementType(t))) * c.width(c.elementType(t))
	case t.kind == classKind && !t.decl.scope.library && c.constructors(t) == nil:
		return max(1, len(c.partsOf(t)))
	}
	return 1
}

// deduced resolves the type of a new C++ value, whose template arguments may be left out.
func (c *compiler) deduced(n *node, args []*expr, braces bool) *typ {
	if n.Kind != parse.Name || n.Has(parse.Generic) || len(args) == 0 || !oneOf(n.Text, "vector deque pair tuple array") || c.scope.library {
		return c.resolve(n)
	}
	s := c.typeSymbol(n)
	if s == nil || !s.scope.library {
		return c.resolve(n)
	}
	var types []*typ
	for _, arg := range args {
		types = append(types, c.plainValue(arg.t))
	}
	switch {
	case slices.Contains(types, bracesType):
		c.unsupported("%s without its template arguments", n.Text)
	case len(args) == 1 && (types[0].decl == s || types[0].kind == tupleKind && !braces):
		return types[0]
	case n.Text == "array":
		types = []*typ{types[0], c.typeArgument(&node{Kind: parse.Number, Text: machine.IntValue(len(args)).String()})}
	case oneOf(n.Text, "vector deque") && !braces && len(args) == 2:
		if types = types[1:]; args[0].t.kind == pointerKind {
			types[0] = args[0].t.elem
		}
	}
	return c.named(s, types)
}

// construct makes a C++ value from the arguments in round or curly brackets.
func (c *compiler) construct(t *typ, args []*expr, braces bool) *expr {
	defer c.enter(nil)()
	switch c.known(t); {
	case len(args) == 1 && args[0].t == t && t.kind != arrayKind:
		return c.own(args[0])
	case t == cppString && len(args) == 2 && !braces:
		return c.byName("string", c.libraryType("__strings"), "repeat", nil, args...)
	case t.kind == arrayKind && t.n < 0:
		return c.filledArray(c.repeated(t, integer(longType, int64(len(args))), c.blank(t.elem, true)), args)
	case t.kind == arrayKind || t.is("array"):
		return c.filledArray(c.blank(t, true), args)
	case t.kind == tupleKind:
		return c.newTuple(t, args)
	case t.kind == classKind:
		if c.classOf(t).storage == machine.List && braces && len(args) > 0 && c.allFit(args, t.args[0]) {
			return listOf(t, machine.List, c.initials(args, slices.Repeat(t.args[:1], len(args))))
		}
		if t.class.storage >= machine.Map && braces && len(args) > 0 && !args[0].t.is("__cursor") && args[0].t.kind != pointerKind {
			args = []*expr{newExpr(unfinished, bracesType, args...)}
		}
		return c.newCpp(t, args, true)
	case len(args) == 0:
		return c.blank(t, true)
	case len(args) > 1:
		c.unsupported("making %s from %d values", t, len(args))
	}
	return c.initial(args[0], t)
}

func (c *compiler) initials(args []*expr, types []*typ) (values []*expr) {
	for i, t := range types {
		if i < len(args) {
			values = append(values, c.initial(args[i], t))
		} else {
			values = append(values, c.blank(t, true))
		}
	}
	return values
}

func (c *compiler) newTuple(t *typ, args []*expr) *expr {
	save := sequence()
	if len(args) == 1 && args[0].t == bracesType && len(t.args) > 1 {
		args = args[0].args
	} else if len(args) == 1 && args[0].t.kind == tupleKind && len(t.args) > 1 {
		var other *expr
		save, other = c.once(args[0])
		args = nil
		for i := range other.t.args {
			args = append(args, c.part(other, i))
		}
	}
	if len(args) > 0 && len(args) != len(t.args) {
		c.unsupported("making %s from %d values", t, len(args))
	}
	return sequence(save, listOf(t, machine.Tuple, c.initials(args, t.args)))
}

// constructors returns the constructors that a class declares. The library's
// classes inherit theirs.
func (c *compiler) constructors(t *typ) []*method {
	if t.decl.scope.library {
		return c.methodsOf(t, parse.Constructor)
	} else if s := c.classOf(t).scope.names[parse.Constructor+"()"]; s != nil {
		return s.methods
	}
	return nil
}

// initialise calls the constructor that fits args on a new object.
func (c *compiler) initialise(object *expr, args []*expr) *expr {
	t := object.t
	methods := c.constructors(t)
	if methods == nil {
		k := c.classOf(t)
		if k.implicit == nil {
			k.implicit = &method{node: &node{Kind: parse.Function, Text: parse.Constructor, Line: t.decl.node.Line, B: &node{Kind: parse.Block}}, scope: k.scope, owner: k}
		}
		methods = []*method{k.implicit}
	}
	m := c.mustChoose("making "+t.name, methods, t, nil, args)
	e := c.finishCall(m, object, args, nil)
	if seen := c.asSuper(c.classOf(t).t, m.method.owner.t.decl); !c.cpp {
		b := c.bindingsOf(t).withAutoOpen()
		c.unify(seen, e.t, b)
		t = c.substitute(t.class.t, b, c.libraryType("Object"))
	}
	return e.as(t)
}

func (c *compiler) newCpp(t *typ, args []*expr, zeroed bool) *expr {
	k := c.classOf(t)
	c.checkMembers(k)
	methods := c.constructors(t)
	if methods == nil && len(args) > 0 && len(args) <= len(k.fields) && len(k.bases) == 0 {
		values := c.initials(args, c.partsOf(t))
		defer c.within(k.scope)()
		for i, f := range k.fields {
			if i >= len(args) && f.node.B != nil {
				values[i] = c.firstValue(f.node, f.t, true)
			}
		}
		return c.newObject(k, values)
	}
	// An object with its own constructor is zeroed only as a global, a static or a part of another object.
	zeroed = zeroed && (!c.hasOwnConstructor(t) || c.fn.method == nil || c.fn.method.node.Text == parse.Constructor || c.declaring != nil && c.declaring.Has(parse.Static))
	var values []*expr
	for _, part := range c.partsOf(t) {
		if values = append(values, literal(part, machine.Unset)); zeroed {
			values[len(values)-1].value = zero(part)
		}
	}
	if methods == nil && len(values)+len(args) == 0 {
		return c.newObject(k, nil)
	}
	return c.initialise(c.newObject(k, values), args)
}

// hasOwnConstructor reports whether t declares a constructor that is not "= default".
func (c *compiler) hasOwnConstructor(t *typ) bool {
	methods := c.constructors(t)
	return methods != nil && !slices.ContainsFunc(methods, func(f *method) bool { return f.node.Has(parse.Explicit) })
}

// checkMembers refuses a class with a member that would change what its objects do unseen.
func (c *compiler) checkMembers(k *class) {
	for _, n := range k.t.decl.node.List {
		frees := n.Text != parse.Destructor || len(n.B.Items()) == 0
		if !frees {
			n.Walk(func(n *node) { frees = frees || oneOf(n.Text, "delete free clear") })
		}
		switch {
		case n.Kind == parse.Gap:
			panic(n.Fault())
		case !frees:
			c.unsupported("a destructor")
		case c.cpp && n.Text == parse.Constructor && n.B != nil && len(n.List) == 1 && n.List[0].A.Kind == parse.Reference && n.List[0].A.A.Is(k.t.name):
			c.unsupported("a copy constructor")
		}
	}
	if len(k.t.decl.node.A.Items()) > len(k.bases) && c.cpp {
		c.unsupported("the base class of %s", k.t.name)
	}
}

// newObject makes an object without running a constructor. For Java, values is
// nil or holds the outer object, and the captured variables are looked up.
func (c *compiler) newObject(k *class, values []*expr) *expr {
	if !c.cpp {
		outer := values
		values = nil
		for _, f := range c.create(k).fields {
			switch s := c.visible(f.name); {
			case f.node != nil:
				values = append(values, literal(voidType, zero(c.fieldType(f))))
			case outer != nil && shownName(f.name) == "this":
				values = append(values, c.outerObject(outer[0], f))
			case s != nil:
				values = append(values, c.variableValue(s))
			default:
				values = append(values, c.inheritedSelf(f))
			}
		}
	}
	return native(k.t, func(m *machine.Machine, values []value) (v value) {
		switch k.storage {
		case machine.Record:
			v = m.NewObject(machine.Record, len(values), k)
			copy(v.Object.Items, values)
			return v
		case machine.List:
			v = m.NewObject(machine.List, 0, nil)
		default:
			v = m.NewMap(k.storage)
		}
		v.Object.Tag = k.tag
		return v
	}, values...)
}

// outerObject returns the object for the captured "this" f, given the x of x.new Inner().
func (c *compiler) outerObject(x *expr, f *symbol) *expr {
	for _, s := range c.classOf(x.t).captures {
		if s.name == f.name {
			return fieldOf(s.t, x, s.field)
		}
	}
	return x
}

// inheritedSelf returns the current object as the outer object f of its base class.
func (c *compiler) inheritedSelf(f *symbol) *expr {
	this := c.name(&node{Kind: parse.Name, Text: "this"})
	if f.t.kind != classKind || c.asSuper(this.t, f.t.decl) == nil {
		c.unsupported("making this inner class here")
	}
	return this
}

// constructor checks the body of a constructor, with what comes before it.
func (c *compiler) constructor(f *function, self *expr) *expr {
	n, k := f.method.node, f.owner
	var code []*expr
	statements, delegated := n.B.Items(), false
	var baseArgs []*expr
	if first := append(statements[:len(statements):len(statements)], n)[0]; !c.cpp && first.Kind == parse.Call && (first.A.Is("this") || first.A.Is("super")) {
		statements, delegated, baseArgs = statements[1:], first.A.Is("this"), c.arguments(first.List)
	}
	given := map[string]*node{}
	for _, v := range n.C.Items() {
		if given[v.Text] = v; v.Text == k.t.name || len(k.bases) > 0 && v.Text == k.bases[0].name {
			delegated, baseArgs = v.Text == k.t.name, c.arguments(v.B.List)
		}
	}
	if delegated {
		code = append(code, c.initialise(self, baseArgs))
	} else if len(k.bases) > 0 && (c.constructors(k.bases[0]) != nil || len(c.classOf(k.bases[0]).fields) > 0) && k.storage == machine.Record {
		code = append(code, c.initialise(self.as(k.bases[0]), baseArgs))
	}
	for _, s := range k.fields {
		if s.owner == k && !delegated {
			code = append(code, c.fieldStart(s, self, given[s.name]))
		}
	}
	return sequence(append(code, c.statements(statements), newExpr(leave, voidType, self))...)
}

// fieldStart gives a field its first value. A field that the engine does not
// cover is left out, and refused where it is used.
func (c *compiler) fieldStart(s *symbol, self *expr, given *node) (code *expr) {
	n := s.node
	if given != nil {
		n = &node{Line: given.Line, A: n.A, B: given.B}
	} else { // Only "this" and the class's members are in scope.
		this := c.visible(s.owner.self)
		defer c.within(c.scope.parent.inner())()
		c.scope.add(s.owner.self, this)
	}
	if n.A == nil {
		return c.statement(n.B)
	}
	t := c.fieldType(s)
	if fault.Catch(func() { c.known(t) }) != nil || n.B == nil && (!c.cpp || !t.isAggregate() && t != cppString && t.kind != functionKind) {
		return sequence()
	}
	first := c.firstValue(n, t, true)
	if c.cpp && n.B == nil && (t.kind == arrayKind || t.is("array")) { // newCpp left the field Unset unless the object is zeroed.
		zeroed := apply(boolType, func(_ *machine.Machine, v, _ value) value {
			return machine.BoolValue(v.Object.Items[s.field] != machine.Unset)
		}, self)
		first = when(zeroed, first, c.firstValue(n, t, false))
	}
	return c.marked(n, store(fieldOf(t, self, s.field), first))
}

// creation checks a "new" expression.
func (c *compiler) creation(n *node, want *typ) *expr {
	if !c.cpp && n.A.Kind != parse.Array {
		var outer *expr
		if n.C != nil {
			outer = c.expression(n.C)
			defer c.within(&scope{parent: c.scope, names: map[string]*symbol{n.A.Text: c.member(c.classOf(c.known(outer.t)), n.A.Text)}})()
		}
		t := c.known(c.resolve(n.A))
		if t.kind != classKind || n.B == nil {
			c.unsupported("this use of new")
		}
		if n.D != nil {
			return c.anonymous(n, t, want)
		}
		return c.newJava(t, c.arguments(n.B.List), outer, want, n.A.Has(parse.Generic) && n.A.List == nil)
	}
	t := c.resolve(n.A)
	switch {
	case !c.cpp && n.B != nil:
		return c.javaArray(n.B, t)
	case !c.cpp:
		return c.javaTable(n.A, t)
	case t.kind == arrayKind:
		return c.filledArray(c.sized(n.A, t, n.B != nil), c.arguments(n.B.Items())).as(c.decay(t))
	case n.B == nil:
		return inCell(c.blank(t, false)).as(c.wrap(pointerKind, t))
	}
	return inCell(c.construct(t, c.arguments(n.B.List), n.B.Kind == parse.Braces)).as(c.wrap(pointerKind, t))
}
