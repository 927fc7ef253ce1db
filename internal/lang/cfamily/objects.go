package cfamily

import (
	"slices"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// objectBuilder makes the code that builds new objects, tuples and arrays.
type objectBuilder struct {
	at          *position
	types       *typeTable
	names       *resolver
	classes     *classTable
	overloads   *matcher
	dispatch    *dispatcher
	variables   *variableChecker
	expressions *expressionChecker
	conversions *converter
	calls       *callChecker
}

// newExpression checks a "new" expression.
func (ob *objectBuilder) newExpression(n *node, want *typ) *expr {
	if !ob.at.cpp && n.A.Kind != parse.Array {
		var outer *expr
		if n.C != nil {
			outer = ob.expressions.expression(n.C)
			defer ob.at.within(&scope{parent: ob.at.scope, names: map[string]*symbol{n.A.Text: ob.classes.member(ob.classes.classOf(ob.at.supported(outer.t)), n.A.Text)}})()
		}
		t := ob.at.supported(ob.names.resolve(n.A))
		if t.kind != classKind || n.B == nil {
			ob.at.unsupported("this use of new")
		}
		if n.D != nil {
			return ob.anonymous(n, t, want)
		}
		return ob.newJava(t, ob.expressions.arguments(n.B.List), outer, want, n.A.Has(parse.Generic) && n.A.List == nil)
	}
	t := ob.names.resolve(n.A)
	switch {
	case !ob.at.cpp && n.B != nil:
		return ob.javaArray(n.B, t)
	case !ob.at.cpp:
		return ob.javaTable(n.A, t)
	case t.kind == arrayKind:
		return ob.filledArray(ob.sizedValue(n.A, t, n.B != nil), ob.expressions.arguments(n.B.Items())).as(ob.types.decay(t))
	case n.B == nil:
		return inCell(ob.defaultValue(t, false)).as(ob.types.wrap(pointerKind, t))
	}
	return inCell(ob.construct(t, ob.expressions.arguments(n.B.List), n.B.Kind == parse.Braces)).as(ob.types.wrap(pointerKind, t))
}

// newObject makes an object without running a constructor. For Java, values is
// nil or holds the outer object, and the captured variables are looked up.
func (ob *objectBuilder) newObject(k *class, values []*expr) *expr {
	if !ob.at.cpp {
		outer := values
		values = nil
		for _, f := range ob.dispatch.noteCreated(k).fields {
			switch s := ob.names.visible(f.name); {
			case f.node != nil:
				values = append(values, literal(voidType, zero(ob.classes.fieldType(f))))
			case outer != nil && shownName(f.name) == "this":
				values = append(values, ob.outerObject(outer[0], f))
			case s != nil:
				values = append(values, ob.variables.variableValue(s))
			default:
				values = append(values, ob.inheritedSelf(f))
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

// initialise calls the constructor that fits args on a new object.
func (ob *objectBuilder) initialise(object *expr, args []*expr) *expr {
	t := object.t
	methods := ob.classes.constructors(t)
	if methods == nil {
		k := ob.classes.classOf(t)
		if k.implicit == nil {
			k.implicit = &method{node: &node{Kind: parse.Function, Text: parse.Constructor, Line: t.decl.node.Line, B: &node{Kind: parse.Block}}, scope: k.scope, owner: k}
		}
		methods = []*method{k.implicit}
	}
	m := ob.overloads.mustChoose("making "+t.name, methods, t, nil, args)
	e := ob.calls.finishCall(m, object, args, nil)
	if seen := ob.classes.asSuper(ob.classes.classOf(t).t, m.method.owner.t.decl); !ob.at.cpp {
		b := ob.classes.bindingsOf(t).withAutoOpen()
		ob.classes.unify(seen, e.t, b)
		t = ob.types.substitute(t.class.t, b, ob.names.libraryType("Object"))
	}
	return e.as(t)
}

// defaultValue returns the value of a C++ variable that is declared without one.
func (ob *objectBuilder) defaultValue(t *typ, zeroed bool) *expr {
	defer ob.at.enter(nil)()
	ob.at.supported(t)
	switch {
	case t.kind == arrayKind && t.n < 0, t.kind == referenceKind, t == autoType:
		ob.at.unsupported("%s without a value", t)
	case t.kind == arrayKind:
		return ob.repeated(t, integer(longType, t.n), ob.defaultValue(t.elem, zeroed))
	case t.is("array"):
		return ob.repeated(t, integer(longType, t.args[1].n), ob.defaultValue(t.args[0], zeroed))
	case t.kind == classKind && !zeroed:
		return ob.newCpp(t, nil, false)
	case t.isAggregate():
		return ob.construct(t, nil, false)
	case !zeroed && t != cppString && t.kind != functionKind:
		return literal(t, machine.Unset)
	}
	return literal(t, zero(t))
}

// repeated returns an array of count copies of v.
func (ob *objectBuilder) repeated(t *typ, count, v *expr) *expr {
	elem := v.t
	ob.classes.prepareCopy(elem)
	return operate(t, machine.Apply, func(m *machine.Machine, count, v value) value {
		return newArray(m, count.N, v, elem)
	}, ob.conversions.convert(count, longType), v)
}

// sizedValue is defaultValue for a written type, whose lengths need not be constant.
func (ob *objectBuilder) sizedValue(n *node, t *typ, zeroed bool) *expr {
	if n.Kind != parse.Array || n.B == nil {
		return ob.defaultValue(t, zeroed)
	}
	return ob.repeated(t, ob.expressions.expression(n.B), ob.sizedValue(n.A, t.elem, zeroed))
}

// filledArray makes a C++ array from braces. Elements that they leave out are as in rest.
func (ob *objectBuilder) filledArray(rest *expr, args []*expr) *expr {
	t, items := rest.t, []*expr{rest}
	elem := ob.classes.elementType(t)
	if t.is("array") && len(args) == 1 && args[0].t == bracesType && (!elem.isAggregate() || len(args[0].args) > 0 && args[0].args[0].t == bracesType) {
		args = args[0].args
	}
	for len(args) > 0 {
		count := 1
		if width := ob.classes.numbersIn(elem); width != 1 && args[0].t.isPrimitive() { // The inner braces were left out.
			count = min(len(args), width)
			if width < 0 && len(args) == 1 && args[0].op == constant && args[0].value.N == 0 {
				break
			} else if width < 0 {
				ob.at.unsupported("these values for an array of variable length")
			}
			items = append(items, ob.construct(elem, args[:count], true))
		} else {
			items = append(items, ob.conversions.initial(args[0], elem))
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
func (ob *objectBuilder) construct(t *typ, args []*expr, braces bool) *expr {
	defer ob.at.enter(nil)()
	ob.at.supported(t)
	switch {
	case len(args) == 1 && args[0].t == t && t.kind != arrayKind:
		return ob.conversions.owned(args[0])
	case t == cppString && len(args) == 2 && !braces:
		return ob.calls.byName("string", ob.names.libraryType("__strings"), "repeat", nil, args...)
	case t.kind == arrayKind && t.n < 0:
		return ob.filledArray(ob.repeated(t, integer(longType, int64(len(args))), ob.defaultValue(t.elem, true)), args)
	case t.kind == arrayKind || t.is("array"):
		return ob.filledArray(ob.defaultValue(t, true), args)
	case t.kind == tupleKind:
		return ob.newTuple(t, args)
	case t.kind == classKind:
		if ob.classes.classOf(t).storage == machine.List && braces && len(args) > 0 && ob.overloads.allFit(args, t.args[0]) {
			return listOf(t, machine.List, ob.conversions.initials(args, slices.Repeat(t.args[:1], len(args))))
		}
		if t.class.storage >= machine.Map && braces && len(args) > 0 && !args[0].t.is("__cursor") && args[0].t.kind != pointerKind {
			args = []*expr{newExpr(unfinished, bracesType, args...)}
		}
		return ob.newCpp(t, args, true)
	case len(args) == 0:
		return ob.defaultValue(t, true)
	case len(args) > 1:
		ob.at.unsupported("making %s from %d values", t, len(args))
	}
	return ob.conversions.initial(args[0], t)
}

func (ob *objectBuilder) newTuple(t *typ, args []*expr) *expr {
	save := sequence()
	if len(args) == 1 && args[0].t == bracesType && len(t.args) > 1 {
		args = args[0].args
	} else if len(args) == 1 && args[0].t.kind == tupleKind && len(t.args) > 1 {
		var other *expr
		save, other = ob.at.once(args[0])
		args = nil
		for i := range other.t.args {
			args = append(args, ob.expressions.part(other, i))
		}
	}
	if len(args) > 0 && len(args) != len(t.args) {
		ob.at.unsupported("making %s from %d values", t, len(args))
	}
	return sequence(save, listOf(t, machine.Tuple, ob.conversions.initials(args, t.args)))
}

func (ob *objectBuilder) newCpp(t *typ, args []*expr, zeroed bool) *expr {
	k := ob.classes.classOf(t)
	ob.classes.checkMembers(k)
	methods := ob.classes.constructors(t)
	if methods == nil && len(args) > 0 && len(args) <= len(k.fields) && len(k.bases) == 0 {
		values := ob.conversions.initials(args, ob.classes.partsOf(t))
		defer ob.at.within(k.scope)()
		for i, f := range k.fields {
			if i >= len(args) && f.node.B != nil {
				values[i] = ob.variables.firstValue(f.node, f.t, true)
			}
		}
		return ob.newObject(k, values)
	}
	// An object with its own constructor is zeroed only as a global, a static or a part of another object.
	zeroed = zeroed && (!ob.classes.hasOwnConstructor(t) || ob.at.fn.method == nil || ob.at.fn.method.node.Text == parse.Constructor || ob.at.declaring != nil && ob.at.declaring.Has(parse.Static))
	var values []*expr
	for _, part := range ob.classes.partsOf(t) {
		values = append(values, literal(part, machine.Unset))
		if zeroed {
			values[len(values)-1].value = zero(part)
		}
	}
	if methods == nil && len(values)+len(args) == 0 {
		return ob.newObject(k, nil)
	}
	return ob.initialise(ob.newObject(k, values), args)
}
