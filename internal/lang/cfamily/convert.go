package cfamily

import "dungeongame/internal/lang/machine"

// converter makes the code that turns a value into another type, a copy or a pointer.
type converter struct {
	at          *position
	rt          *runtime
	types       *typeTable
	names       *resolver
	classes     *classTable
	overloads   *matcher
	functions   *functionChecker
	expressions *expressionChecker
	objects     *objectBuilder
	calls       *callChecker
}

func (c *converter) truth(e *expr) *expr {
	if c.at.cpp && e.t.kind == intKind {
		return e
	}
	return c.convert(e, boolType)
}

// convert applies the conversion that needs no cast. It copies nothing.
func (c *converter) convert(e *expr, t *typ) *expr {
	from := e.t
	if from == t {
		return e
	}
	if !c.at.cpp && e.op == constant && from != unboxed(t) && from.kind == intKind && from.bits <= 32 && unboxed(t).kind == intKind && unboxed(t).bits < 32 && wrap(e.value.N, unboxed(t)) == e.value.N {
		return c.convert(e.as(unboxed(t)), t)
	}
	if c.overloads.cost(e, t) >= noMatch {
		if !c.at.cpp && from.isPrimitive() && (t == intType || t == longType || t == boolType) {
			c.at.invalid("a value of type %s cannot be used as %s", from, t)
		}
		c.at.unsupported("using %s as %s", c.at.supported(from), c.at.supported(t))
	}
	switch {
	case c.at.cpp && from == bracesType:
		return c.objects.construct(t, e.args, true)
	case c.at.cpp && t.isAggregate() && c.classes.asSuper(from, t.decl) == nil:
		return c.objects.construct(t, []*expr{e}, false)
	case t.kind == functionKind && from != nullType:
		return c.functions.asFunction(e, t)
	case t.kind == pointerKind && from == intType:
		return literal(t, machine.Null)
	case t == boolType && c.at.cpp && from.kind == classKind:
		return c.calls.byName("bool", from, "operator bool", e)
	case t == boolType && c.at.cpp && !from.isPrimitive():
		return compared("!=", e, literal(nullType, machine.Null), sameObject)
	case from.isPrimitive() && t.isPrimitive():
		return c.numberAs(e, t)
	case t.isPrimitive():
		number := apply(unboxed(from), unbox, e)
		number.node = e.node
		return c.numberAs(number, t)
	case from.kind == intKind:
		return apply(t, boxing(from), e)
	case c.at.cpp && t.kind == pointerKind:
		return temporary(e.as(t))
	}
	return e.as(t)
}

// numberAs converts between primitive types.
func (c *converter) numberAs(e *expr, t *typ) *expr {
	from := e.t
	if from == t || from.kind == t.kind && (t.bits == 64 || t.bits > from.bits && (from.unsigned || !t.unsigned)) {
		return temporary(e.as(t))
	}
	return folded(apply(t, conversion(from, t, c.at.cpp, c.at.fn.notesWrapping()), e))
}

// cast applies a conversion that the code asks for.
func (c *converter) cast(e *expr, t *typ) *expr {
	switch from := e.t; {
	case t == voidType:
		return sequence(e, sequence())
	case from.isPrimitive() && t.isPrimitive() && (c.at.cpp || from.isNumber() == t.isNumber()):
		return c.numberAs(e, t)
	case c.at.cpp && t.kind == pointerKind && from.kind == arrayKind && leafType(from) == t.elem: // (int*) table
		for e.t.elem != t.elem {
			e = c.expressions.index(e, integer(intType, 0))
		}
	case c.at.cpp && t.kind != referenceKind:
		return c.initial(e, t)
	case c.at.cpp:
		c.at.unsupported("a cast to a reference")
	case from.isPrimitive() || c.overloads.cost(e, t) < noMatch:
	case t.isPrimitive():
		return c.convert(c.cast(e, c.names.boxed(t)), t)
	case t.kind == classKind:
		k := c.classes.classOf(t)
		return apply(t, func(m *machine.Machine, v, _ value) value {
			if v != machine.Null && !c.rt.classOfValue(v).extends(k) {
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
func (c *converter) initial(e *expr, t *typ) *expr {
	if t.kind != referenceKind {
		return c.owned(c.convert(e, t))
	}
	e = c.convert(e, t.elem)
	if t.elem.isAggregate() {
		return e
	}
	return c.address(e)
}

func (c *converter) initials(args []*expr, types []*typ) (values []*expr) {
	for i, t := range types {
		if i < len(args) {
			values = append(values, c.initial(args[i], t))
		} else {
			values = append(values, c.objects.defaultValue(t, true))
		}
	}
	return values
}

// owned returns e as a value that nothing else holds, which in C++ may take a copy.
func (c *converter) owned(e *expr) *expr {
	t := e.t
	if !c.at.cpp || !t.isAggregate() || !e.lvalue {
		return e
	}
	c.classes.prepareCopy(t)
	if e.moved && t.kind == classKind && t.class.storage != machine.Record && !t.is("array") {
		return apply(t, takeContents, e)
	}
	return apply(t, func(m *machine.Machine, v, _ value) value { return clone(m, v, t) }, e)
}

// address returns a pointer to what e names, or else to a copy of its value.
func (c *converter) address(e *expr) *expr {
	t := c.types.wrap(pointerKind, e.t)
	switch {
	case e.op == element && e.args[1].op == constant && e.args[1].value.N == 0 && (c.at.scope.library || !e.args[0].t.is("vector")): // watch looks for the vector.
		return temporary(e.args[0].as(t))
	case e.op == element:
		return operate(t, machine.Apply, advance, e.args[0], e.args[1])
	case e.t.isAggregate() || !e.lvalue:
		cell := inCell(e).as(t)
		cell.n = holdsObject
		return cell
	case e.op == field:
		return operate(t, machine.Apply, advance, e.args[0], integer(intType, int64(e.n)))
	case e.op == named:
		e.v.boxed = !e.v.indirect
		return &expr{op: addressOf, t: t, v: e.v}
	case e.op == choice:
		return when(e.args[0], c.address(e.args[1]), c.address(e.args[2]))
	case e.op == series:
		last := len(e.args) - 1
		return sequence(append(e.args[:last:last], c.address(e.args[last]))...)
	}
	return inCell(e).as(t)
}

// dereferenced gives a call or field whose type is a reference the type it refers to.
func (c *converter) dereferenced(e *expr) *expr {
	e.line = c.at.line
	switch {
	case e.t.kind != referenceKind:
		return e
	case e.t.elem.isAggregate():
		e = e.as(e.t.elem)
		e.lvalue = true
		return e
	}
	return elementOf(e.t.elem, e, integer(intType, 0))
}
