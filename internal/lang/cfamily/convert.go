package cfamily

import (
	"slices"

	"dungeongame/internal/lang/machine"
)

// noMatch is the cost of a conversion that does not exist.
const noMatch = 1 << 20

// decay turns a C++ array into a pointer to its first element.
func (c *compiler) decay(t *typ) *typ {
	if c.cpp && t.kind == arrayKind {
		return c.wrap(pointerKind, t.elem)
	}
	return t
}

// plainValue returns the type of a copy of t: a tuple of references becomes one of values.
func (c *compiler) plainValue(t *typ) *typ {
	if t.kind != tupleKind {
		return c.decay(t)
	}
	var args []*typ
	for _, arg := range t.args {
		args = append(args, arg.value())
	}
	return c.tupleOf(args...)
}

// widening returns how many steps wider a Java number type is than another, or -1.
func widening(from, to *typ) int {
	order := []*typ{byteType, shortType, intType, longType, floatType, doubleType}
	a, b := slices.Index(order, from), slices.Index(order, to)
	if from == javaChar && b > 1 {
		a = 1
	}
	if from == to {
		return 0
	} else if a < 0 || b < a {
		return -1
	}
	return b - a
}

// cost says how poorly e fits a parameter of type t. An exact fit costs 0.
func (c *compiler) cost(e *expr, t *typ) int {
	defer c.enter(nil)()
	from, t := e.t, t.value()
	switch {
	case from == t || t == autoType && from != bracesType || t == pendingType:
		return 0
	case !c.cpp:
		return c.javaCost(e, t)
	case from.isPrimitive() && t.isPrimitive():
		if promoted(from) == t || from == floatType && t == doubleType {
			return 1
		}
		return 2
	case t.kind == pointerKind && c.decay(from).kind == pointerKind && sameElements(from.elem, t.elem):
		return 0
	case t.kind == pointerKind && (from == nullType || e.op == constant && from == intType && e.value.N == 0),
		t == boolType && (from.kind == pointerKind || from.kind == functionKind || e.op == constant && from == cppString || c.methodsOf(from, "operator bool") != nil),
		t.kind == classKind && c.asSuper(from, t.decl) == t:
		return 2
	case t.kind == functionKind && (from == nullType || from.kind == functionKind || c.methodsOf(from, "operator()") != nil):
		return 3
	case from.kind == tupleKind && t.kind == tupleKind && len(from.args) == len(t.args):
		for i, arg := range t.args {
			if c.cost(&expr{op: named, t: from.args[i].value()}, arg) >= noMatch {
				return noMatch
			}
		}
		return 3
	case from == bracesType:
		return c.bracesCost(e.args, t)
	case t.is("optional") && (from == nullType || c.cost(e, t.args[0]) < noMatch),
		t.kind == classKind && !t.decl.scope.library && c.depth < maxDepth/2 && c.converts(e, t):
		return 3
	}
	return noMatch
}

// converts reports whether one of t's constructors takes just e.
func (c *compiler) converts(e *expr, t *typ) bool {
	return slices.ContainsFunc(c.constructors(t), func(f *method) bool {
		c.signature(f)
		return len(f.parameters) > 0 && f.parameters[0].isPrimitive() && c.try(f, nil, nil, []*expr{e}, false).cost < noMatch
	})
}

// sameElements reports whether two types are the same but for lengths that are not constant.
func sameElements(a, b *typ) bool {
	return a == b || a.kind == arrayKind && b.kind == arrayKind && (a.n == b.n || a.n < 0 || b.n < 0) && sameElements(a.elem, b.elem)
}

func (c *compiler) bracesCost(args []*expr, t *typ) int {
	switch {
	case t == autoType, !t.isAggregate() && len(args) > 1, t.kind == tupleKind && len(args) != len(t.args) && len(args) > 0,
		t.is("initializer_list") && !c.allFit(args, t.args[0]):
		return noMatch
	case !t.isAggregate() && len(args) == 1:
		return c.cost(args[0], t)
	case t.is("initializer_list"):
		return 1
	case t.kind == tupleKind:
		for i, arg := range args {
			if c.cost(arg, t.args[i]) >= noMatch {
				return noMatch
			}
		}
	}
	return 3
}

func (c *compiler) allFit(args []*expr, t *typ) bool {
	return !slices.ContainsFunc(args, func(e *expr) bool { return c.cost(e, t) >= noMatch })
}

func (c *compiler) javaCost(e *expr, t *typ) int {
	const boxing = 40
	switch from := e.t; {
	case from == pendingType:
		isLambda := e.node.A != nil && e.node.A.Text == "operator()"
		if f := c.abstractMethod(t); f != nil && (!isLambda || len(f.parameters) == len(e.node.A.List)) {
			return 0
		} else if t.kind == classKind && !isLambda {
			return 2
		}
	case t.isPrimitive():
		if steps := widening(unboxed(from), t); steps >= 0 && from.isPrimitive() {
			return steps
		} else if steps >= 0 {
			return boxing + steps
		}
	case from == voidType:
	case from.isPrimitive():
		return boxing + c.javaCost(&expr{t: c.boxed(from)}, t)
	case from == nullType, t.kind == variableKind, t == autoType:
		return 1
	case t.is("Object"):
		return 3
	case t.kind == arrayKind && from.kind == arrayKind:
		if from.elem == t.elem || !from.elem.isPrimitive() && !t.elem.isPrimitive() {
			return c.cost(&expr{t: from.elem}, t.elem)
		}
	case t.kind == classKind && c.asSuper(from, t.decl) != nil:
		if from.decl == t.decl {
			return 0
		}
		return 2
	}
	return noMatch
}

// convert applies the conversion that needs no cast. It copies nothing.
func (c *compiler) convert(e *expr, t *typ) *expr {
	from := e.t
	if from == t {
		return e
	}
	if !c.cpp && e.op == constant && from != unboxed(t) && from.kind == intKind && from.bits <= 32 && unboxed(t).kind == intKind && unboxed(t).bits < 32 && wrap(e.value.N, unboxed(t)) == e.value.N {
		return c.convert(e.as(unboxed(t)), t)
	}
	if c.cost(e, t) >= noMatch {
		if !c.cpp && from.isPrimitive() && (t == intType || t == longType || t == boolType) {
			c.invalid("a value of type %s cannot be used as %s", from, t)
		}
		c.unsupported("using %s as %s", c.known(from), c.known(t))
	}
	switch {
	case c.cpp && from == bracesType:
		return c.construct(t, e.args, true)
	case c.cpp && t.isAggregate() && c.asSuper(from, t.decl) == nil:
		return c.construct(t, []*expr{e}, false)
	case t.kind == functionKind && from != nullType:
		return c.asFunction(e, t)
	case t.kind == pointerKind && from == intType:
		return literal(t, machine.Null)
	case t == boolType && c.cpp && from.kind == classKind:
		return c.byName("bool", from, "operator bool", e)
	case t == boolType && c.cpp && !from.isPrimitive():
		return compared("!=", e, literal(nullType, machine.Null), sameObject)
	case from.isPrimitive() && t.isPrimitive():
		return c.numberAs(e, t)
	case t.isPrimitive():
		number := apply(unboxed(from), unbox, e)
		number.node = e.node
		return c.numberAs(number, t)
	case from.kind == intKind:
		return apply(t, boxing(from), e)
	case c.cpp && t.kind == pointerKind:
		return temporary(e.as(t))
	}
	return e.as(t)
}

// numberAs converts between primitive types.
func (c *compiler) numberAs(e *expr, t *typ) *expr {
	from := e.t
	if from == t || from.kind == t.kind && (t.bits == 64 || t.bits > from.bits && (from.unsigned || !t.unsigned)) {
		return temporary(e.as(t))
	}
	return folded(apply(t, conversion(from, t, c.cpp, c.fn.notesWrapping()), e))
}

// cast applies a conversion that the code asks for.
func (c *compiler) cast(e *expr, t *typ) *expr {
	switch from := e.t; {
	case t == voidType:
		return sequence(e, sequence())
	case from.isPrimitive() && t.isPrimitive() && (c.cpp || from.isNumber() == t.isNumber()):
		return c.numberAs(e, t)
	case c.cpp && t.kind == pointerKind && from.kind == arrayKind && leafType(from) == t.elem: // (int*) table
		for e.t.elem != t.elem {
			e = c.index(e, integer(intType, 0))
		}
	case c.cpp && t.kind != referenceKind:
		return c.initial(e, t)
	case c.cpp:
		c.unsupported("a cast to a reference")
	case from.isPrimitive() || c.cost(e, t) < noMatch:
	case t.isPrimitive():
		return c.convert(c.cast(e, c.boxed(t)), t)
	case t.kind == classKind:
		k := c.classOf(t)
		return apply(t, func(m *machine.Machine, v, _ value) value {
			if v != machine.Null && !c.classOfValue(v).extends(k) {
				m.Fail("ClassCastException", "%s is not of type %s", v, t)
			}
			return v
		}, e)
	default:
		return e.as(t)
	}
	return c.convert(e, t)
}

// initial returns the value for a new variable, parameter, field or element of type t.
func (c *compiler) initial(e *expr, t *typ) *expr {
	if t.kind != referenceKind {
		return c.own(c.convert(e, t))
	}
	if e = c.convert(e, t.elem); t.elem.isAggregate() {
		return e
	}
	return c.address(e)
}

// own returns e as a value that nothing else holds, which in C++ may take a copy.
func (c *compiler) own(e *expr) *expr {
	t := e.t
	if !c.cpp || !t.isAggregate() || !e.held {
		return e
	}
	if c.prepareCopy(t); e.moved && t.kind == classKind && t.class.storage != machine.Record && !t.is("array") {
		return apply(t, takeContents, e)
	}
	return apply(t, func(m *machine.Machine, v, _ value) value { return clone(m, v, t) }, e)
}

// partsOf returns the types of the fields of a tuple or a class.
func (c *compiler) partsOf(t *typ) (parts []*typ) {
	if t.kind != classKind {
		return t.args
	}
	for _, f := range c.classOf(t).fields {
		parts = append(parts, c.fieldType(f))
	}
	return parts
}

// prepareCopy works out every type that clone needs for t.
func (c *compiler) prepareCopy(t *typ) {
	switch {
	case t.kind == arrayKind:
		c.prepareCopy(t.elem)
	case t.isAggregate() && !c.copyable[t]:
		c.copyable[t] = true
		for _, part := range slices.Concat(c.partsOf(t), t.args) {
			c.prepareCopy(part)
		}
	}
}
