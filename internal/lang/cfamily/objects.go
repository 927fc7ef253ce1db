package cfamily

import (
	"fmt"
	"slices"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// newObject makes an object whose fields have these values, without running a constructor.
func newObject(k *class, values []*expr) *expr {
	return native(k.t, func(m *machine.Machine, values []value) value {
		switch k.storage {
		case machine.Record:
			v := m.NewObject(machine.Record, len(values), k)
			copy(v.Object.Items, values)
			return v
		case machine.List:
			return m.NewObject(machine.List, 0, nil).Tagged(k.tag)
		}
		return m.NewMap(k.storage).Tagged(k.tag)
	}, values...)
}

// newJavaObject is newObject with zeroed fields and the variables that k captures. Outer is the x of x.new Inner(), or nil.
func (c *checker) newJavaObject(k *class, outer *expr) *expr {
	return newObject(k, mapped(c.noteCreated(k).fields, func(f *symbol) *expr {
		switch s := c.visible(f.name); {
		case f.node != nil:
			return literal(voidType, zero(c.fieldType(f)))
		case outer != nil && shownName(f.name) == "this":
			return c.outerObject(outer, f)
		case s != nil:
			return c.capturedValue(s)
		}
		return c.inheritedSelf(f)
	}))
}

// initialise calls the constructor that fits args on a new object.
func (c *checker) initialise(object *expr, args []*expr) *expr {
	t := object.t
	methods := c.constructors(t)
	if methods == nil {
		methods = []*method{c.classOf(t).implicit}
	}
	m := c.mustChoose("the constructor of "+t.name, methods, t, nil, args)
	e := c.finishCall(m, object, args, nil)
	if seen := c.asSuper(c.classOf(t).t, m.method.owner.t.decl); !c.templates {
		b := c.bindingsOf(t).withAutoOpen()
		c.unify(seen, e.t, b)
		t = c.substitute(t.class.t, b, c.undecidedObject())
	}
	return e.as(t)
}

// defaultValue returns the value of a C++ variable that is declared without one.
func (c *checker) defaultValue(t *typ, zeroed bool) *expr {
	defer c.enter(nil)()
	c.supported(t)
	switch {
	case t.kind == arrayKind && t.n < 0, t.kind == referenceKind, t == autoType:
		c.unsupported("%s without a value", t)
	case t.kind == arrayKind:
		return c.repeated(t, integer(longType, t.n), c.defaultValue(t.elem, zeroed))
	case t.is("array"):
		return c.repeated(t, integer(longType, t.args[1].n), c.defaultValue(t.args[0], zeroed))
	case t.kind == classKind && !zeroed:
		return c.newCpp(t, nil, false)
	case t.isAggregate():
		return c.construct(t, nil, false)
	}
	return blank(t, zeroed || t == cppString || t.kind == functionKind)
}

// blank is the first value of a variable or a field that is given none: zero, or else Unset.
func blank(t *typ, zeroed bool) *expr {
	if zeroed {
		return literal(t, zero(t))
	}
	return literal(t, machine.Unset)
}

// repeated returns an array of count copies of v.
func (c *checker) repeated(t *typ, count, v *expr) *expr {
	return operate(t, machine.Apply, func(m *machine.Machine, count, each value) value {
		return newArray(m, count.N, each, v.t)
	}, c.convert(count, longType), v)
}

// sizedValue is defaultValue for a written type, whose lengths need not be constant.
func (c *checker) sizedValue(n *node, t *typ, zeroed bool) *expr {
	if n.Kind != parse.Array || n.Length == nil {
		return c.defaultValue(t, zeroed)
	}
	return c.repeated(t, c.expression(n.Length), c.sizedValue(n.Elem, t.elem, zeroed))
}

// filledArray makes a C++ array from braces. Elements that they leave out are as in rest.
func (c *checker) filledArray(rest *expr, args []*expr) *expr {
	t, items := rest.t, []*expr{rest}
	elem := c.elementType(t)
	if t.is("array") && len(args) == 1 && args[0].t == bracesType && (!elem.isAggregate() || len(args[0].args) > 0 && args[0].args[0].t == bracesType) {
		args = args[0].args
	}
	c.checkNarrowing(args, elem)
	if t.kind == arrayKind && t.n > 0 && int64(len(args)) > t.n && (elem.isPrimitive() || args[0].t == bracesType) {
		c.invalid("there are %d values for an array of %d", len(args), t.n)
	}
	for len(args) > 0 {
		count := 1
		if width := c.numbersIn(elem); width != 1 && args[0].t.isPrimitive() { // The inner braces were left out.
			count = min(len(args), width)
			if width < 0 && len(args) == 1 && args[0].op == constant && args[0].value.N == 0 {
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
		extend(m, array, len(items)-1)
		copy(array.Items, items[1:])
		if elem.kind == arrayKind {
			linkRows(m, items[0], elem, nil)
		}
		return items[0]
	}, items...)
}

// construct makes a C++ value from the arguments in round or curly brackets.
func (c *checker) construct(t *typ, args []*expr, braces bool) *expr {
	defer c.enter(nil)()
	c.constructing = true
	c.supported(t)
	switch {
	case len(args) == 1 && args[0].t == t && t.kind != arrayKind:
		return c.owned(args[0])
	case t == cppString && len(args) == 2 && !braces:
		return c.byName("string", c.libraryType("__strings"), "repeat", nil, args...)
	case t.kind == arrayKind && t.n < 0:
		return c.filledArray(c.repeated(t, integer(longType, int64(len(args))), c.defaultValue(t.elem, true)), args)
	case t.kind == arrayKind || t.is("array"):
		return c.filledArray(c.defaultValue(t, true), args)
	case t.kind == tupleKind:
		return c.newTuple(t, args)
	case t.kind == classKind:
		if c.classOf(t).storage == machine.List && braces && len(args) > 0 && c.allFit(args, t.args[0]) {
			c.checkNarrowing(args, t.args[0])
			return listOf(t, machine.List, c.initials(args, slices.Repeat(t.args[:1], len(args))))
		}
		if t.class.storage >= machine.Map && braces && len(args) > 0 && !args[0].t.is("__cursor") && args[0].t.kind != pointerKind {
			args = []*expr{newExpr(unfinished, bracesType, args...)}
		}
		return c.newCpp(t, args, true)
	case len(args) == 0:
		return c.defaultValue(t, true)
	case len(args) > 1:
		c.mismatch(t.isPrimitive(), fmt.Sprintf("making %s from %d values", t, len(args)), "%s takes one value, not %d", t, len(args))
	case braces && t.isEnum() && args[0].t.kind == intKind:
		return c.cast(args[0], t)
	case braces:
		c.checkNarrowing(args, t)
	}
	return c.initial(args[0], t)
}

func (c *checker) newTuple(t *typ, args []*expr) *expr {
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
		c.mismatch(c.isExactValue(args[0]), fmt.Sprintf("making %s from %d values", t, len(args)), "%s takes %d values, not %d", t, len(t.args), len(args))
	}
	return sequence(save, listOf(t, machine.Tuple, c.initials(args, t.args)))
}

func (c *checker) newCpp(t *typ, args []*expr, zeroed bool) *expr {
	k := c.classOf(t)
	c.checkMembers(k)
	if t.is("unordered_map unordered_set") && t.args[len(t.args)-1] == voidType && t.args[0].isAggregate() && c.isExact(t.args[0]) &&
		c.visible(parse.OwnHash) == nil && c.isWhollyRead() {
		c.invalid("%s has no hash, so it cannot be the key of an %s; use %s, or a number as the key", t.args[0], t.name, t.name[len("unordered_"):])
	}
	methods := c.constructors(t)
	if methods == nil && len(args) > 0 && len(args) <= len(k.fields) && len(k.bases) == 0 {
		values := c.initials(args, c.partsOf(t))
		defer c.within(k.scope)()
		for i, f := range k.fields {
			if i >= len(args) && f.node.Value != nil {
				values[i] = c.firstValue(f.node, f.t, true)
			}
		}
		return newObject(k, values)
	}
	// An object with its own constructor is zeroed only as a global, a static or a part of another object.
	zeroed = zeroed && (!c.hasOwnConstructor(t) || c.fn.method == nil || c.fn.method.node.Text == parse.Constructor || c.declaring.Has(parse.Static))
	values := mapped(c.partsOf(t), func(part *typ) *expr { return blank(part, zeroed) })
	if methods == nil && len(args) > 0 && len(k.bases) == 0 && !k.scope.library {
		c.doubt("making %s from %d values", t, len(args))
	} else if methods == nil && len(values)+len(args) == 0 {
		return newObject(k, nil)
	}
	return c.initialise(newObject(k, values), args)
}
