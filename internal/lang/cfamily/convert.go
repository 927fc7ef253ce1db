package cfamily

import "dungeongame/internal/lang/machine"

func (c *checker) truth(e *expr) *expr {
	if c.cpp && e.t.kind == intKind && !e.t.isScoped() {
		return e
	}
	return c.convert(e, boolType)
}

// convert applies the conversion that needs no cast. It copies nothing.
func (c *checker) convert(e *expr, t *typ) *expr {
	from := e.t
	if from == t {
		return e
	}
	small := unboxed(t) // Java lets a constant become a byte, short or char that can hold it.
	narrows := from != small && from.kind == intKind && from.bits <= 32 && small.kind == intKind && small.bits < 32
	if !c.cpp && e.op == constant && narrows && wrap(e.value.N, small) == e.value.N {
		return c.convert(e.as(small), t)
	}
	if !c.fits(e, t) {
		c.cannotConvert(e, t)
	}
	if from.isPrimitive() && t.isPrimitive() {
		return c.numberAs(e, t)
	}
	return c.converted(e, t)
}

func (c cpp) converted(e *expr, t *typ) *expr {
	switch from := e.t; {
	case from == bracesType:
		return c.construct(t, e.args, true)
	case t.isAggregate() && c.asSuper(from, t.decl) == nil:
		return c.construct(t, []*expr{e}, false)
	case t.kind == functionKind && from != nullType:
		return c.asFunction(e, t)
	case t.kind == pointerKind && from == intType:
		return literal(t, machine.Null)
	case t == boolType && from.kind == classKind:
		return c.byName("bool", from, "operator bool", e)
	case t == boolType:
		return compared("!=", e, literal(nullType, machine.Null), sameObject)
	case t.kind == pointerKind:
		return temporary(e.as(t))
	}
	return e.as(t)
}

func (c java) converted(e *expr, t *typ) *expr {
	c.checkSubtype(e, t)
	if t.isPrimitive() {
		number := apply(unboxed(e.t), unbox, e)
		number.node = e.node
		return c.numberAs(number, t)
	} else if e.t.kind == intKind {
		return apply(t, boxing(e.t), e)
	}
	return e.as(t)
}

// numberAs converts between primitive types.
func (c *checker) numberAs(e *expr, t *typ) *expr {
	from := e.t
	if from == t || from.kind == t.kind && (t.bits == 64 || t.bits > from.bits && (from.unsigned || !t.unsigned)) {
		return temporary(e.as(t))
	}
	return folded(apply(t, conversion(from, t, c.undefined, c.fn.notesWrapping()), e))
}

func (c cpp) cast(e *expr, t *typ) *expr {
	switch from := e.t; {
	case t == voidType:
		return sequence(e, sequence())
	case from.isPrimitive() && t.isPrimitive():
		return c.numberAs(e, t)
	case t.kind == pointerKind && from.kind == arrayKind && leafType(from) == t.elem: // (int*) table
		for e.t.elem != t.elem {
			e = c.index(e, integer(intType, 0))
		}
	case t.kind == referenceKind:
		c.unsupported("a cast to a reference")
	case t.kind == pointerKind && !c.fits(e, t) && !from.is("vector") && from.kind != floatKind,
		t.kind == intKind && t.bits == 64 && c.decay(from).kind == pointerKind:
		c.unsupported("a cast from %s to %s", from, t)
	case t.isAggregate() && from != bracesType:
		return c.construct(t, []*expr{e}, false)
	}
	return c.initial(e, t)
}

func (c java) cast(e *expr, t *typ) *expr {
	switch from := e.t; {
	case from.isNumber() && t.isNumber():
		return c.numberAs(e, t)
	case t.kind == classKind && len(t.args) > 0 && c.fits(e, t):
		return e.as(t)
	case from.isPrimitive() || c.fits(e, t):
	case t.isPrimitive():
		return c.convert(c.cast(e, c.boxed(t)), t)
	case c.areUnrelated(from, t):
		c.invalid("a value of type %s cannot be cast to %s", from, t)
	case t.kind == classKind:
		k := c.classOf(t)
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
func (c *checker) initial(e *expr, t *typ) *expr {
	if t.kind != referenceKind {
		return c.owned(c.convert(e, t))
	}
	if reason := c.cannotBind(e, t); reason != "" && c.fits(e, t) {
		c.invalid("%s", reason)
	}
	e = c.convert(e, t.elem)
	if t.elem.isAggregate() {
		return e
	}
	return c.address(e)
}

func (c *checker) initials(args []*expr, types []*typ) (values []*expr) {
	for i, t := range types {
		if i < len(args) {
			values = append(values, c.initial(args[i], t))
		} else {
			values = append(values, c.defaultValue(t, true))
		}
	}
	return values
}

// owned returns e as a value that nothing else holds, which in C++ may take a copy.
func (c *checker) owned(e *expr) *expr {
	t := e.t
	if !c.copies || !t.isAggregate() || !e.lvalue {
		return e
	}
	if e.moved && t.kind == classKind && c.classOf(t).storage != machine.Record && !t.is("array") {
		return apply(t, takeContents, e)
	}
	return apply(t, func(m *machine.Machine, v, _ value) value { return clone(m, v, t) }, e)
}

// address returns a pointer to what e names, or else to a copy of its value.
func (c *checker) address(e *expr) *expr {
	t := c.wrap(pointerKind, e.t)
	switch {
	case e.op == element && e.args[0].t.kind == classKind && !e.args[0].t.is("array initializer_list"):
		return operate(t, machine.Apply, pointerInto, e.args[0], e.args[1])
	case e.op == element && e.args[1].op == constant && e.args[1].value.N == 0:
		return temporary(e.args[0].as(t))
	case e.op == element:
		return operate(t, machine.Apply, advance, e.args[0], e.args[1])
	case e.op == assignment && c.cpp: // int& need = dp[i][j] = 1
		saveValue, v := c.once(e.args[1])
		savePlace, place := c.placeOnce(e.args[0])
		return sequence(saveValue, savePlace, store(place, v), c.address(place))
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
func (c *checker) dereferenced(e *expr) *expr {
	e.line = c.line
	t := e.t
	switch {
	case t.kind != referenceKind:
		return e
	case t.elem.isAggregate():
		e = e.as(t.elem)
	default:
		e = pointee(t.elem, e)
	}
	e.lvalue, e.readonly = true, t.n == constReference && t.elem.kind != pointerKind
	return e
}
