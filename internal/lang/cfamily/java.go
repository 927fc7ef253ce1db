package cfamily

import (
	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

// newJava makes an object. With <>, its type arguments come from want and args.
func (ob *objectBuilder) newJava(t *typ, args []*expr, outer *expr, want *typ, diamond bool) *expr {
	if number := unboxed(t); number.kind == intKind && len(args) == 1 { // new Integer(n) is never shared.
		tag := boxTag(number)
		return apply(t, func(_ *machine.Machine, v, _ value) value {
			return value{N: v.N, Object: &machine.Object{Kind: machine.Int, Tag: tag}}
		}, ob.conversions.convert(args[0], number))
	}
	k := ob.classes.classOf(t)
	ob.classes.checkMembers(k)
	if t.decl.node.Has(parse.Virtual) || t != unboxed(t) || t.is("String") {
		ob.at.unsupported("new %s(…)", t.name)
	}
	if diamond {
		t = ob.classes.inferredType(k, want)
	}
	var values []*expr
	save := sequence()
	if outer != nil {
		save, outer = ob.at.once(outer)
		values = []*expr{outer}
	}
	return ob.variables.startClass(k, sequence(save, ob.initialise(ob.newObject(k, values).as(t), args)))
}

// anonymous checks "new Base() {…}".
func (ob *objectBuilder) anonymous(n *node, base, want *typ) *expr {
	if n.A.Has(parse.Generic) && n.A.List == nil {
		base = ob.types.substitute(ob.classes.inferredType(ob.classes.classOf(base), want), bindings{autoType: ob.names.libraryType("Object")}, nil)
	}
	defer ob.at.within(ob.at.scope.inner())()
	ob.at.scope.addType("__base", base)
	body := *n.D
	body.A = &node{List: []*node{{Kind: parse.Name, Text: "__base"}}}
	return ob.newJava(ob.classes.localClass(base.name, &body).t, ob.expressions.arguments(n.B.List), nil, nil, false)
}

// outerObject returns the object for the captured "this" f, given the x of x.new Inner().
func (ob *objectBuilder) outerObject(x *expr, f *symbol) *expr {
	for _, s := range ob.classes.classOf(x.t).captures {
		if s.name == f.name {
			return fieldOf(s.t, x, s.field)
		}
	}
	return x
}

// inheritedSelf returns the current object as the outer object f of its base class.
func (ob *objectBuilder) inheritedSelf(f *symbol) *expr {
	this := ob.expressions.name(&node{Kind: parse.Name, Text: "this"})
	if f.t.kind != classKind || ob.classes.asSuper(this.t, f.t.decl) == nil {
		ob.at.unsupported("making this inner class here")
	}
	return this
}

func (ob *objectBuilder) javaArray(n *node, t *typ) *expr {
	if t == nil || t.kind != arrayKind || n.Kind != parse.Braces {
		ob.at.unsupported("{…} that is not an array")
	}
	var items []*expr
	for _, item := range n.List {
		items = append(items, ob.conversions.convert(ob.expressions.expressionFor(item, t.elem), t.elem))
	}
	return listOf(t, machine.List, items)
}

// javaTable checks "new int[m][n]".
func (ob *objectBuilder) javaTable(n *node, t *typ) *expr {
	var lengths []*expr
	elem := t
	for ; n.Kind == parse.Array && n.B != nil; n, elem = n.A, elem.elem {
		lengths = append(lengths, ob.conversions.convert(ob.expressions.expression(n.B), intType))
	}
	if lengths == nil {
		ob.at.invalid("this array has no length")
	}
	return native(t, func(m *machine.Machine, lengths []value) value {
		v, held := zero(elem), elem
		if !elem.isPrimitive() {
			held = nullType
		}
		for i := len(lengths) - 1; i >= 0; i-- {
			if lengths[i].N < 0 {
				m.Fail("NegativeArraySizeException", "an array cannot have %d elements", lengths[i].N)
			}
			v, held = newArray(m, lengths[i].N, v, held), &typ{kind: arrayKind, elem: held, n: javaRows}
		}
		return v
	}, lengths...)
}
