package cfamily

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

// java is the checker with Java's rules.
type java struct{ *checker }

// declareFile puts methods and fields that were pasted without their class into one.
func (c java) declareFile(list []*node) {
	loose := &node{Kind: parse.Class, Text: "Solution ", Line: 1}
	for _, n := range list {
		if n.Kind == parse.Function || n.Kind == parse.Variable {
			loose.List = append(loose.List, n)
		} else {
			c.declare([]*node{n}, nil)
		}
	}
	if loose.List != nil {
		c.declare([]*node{loose}, nil)
	}
	// Objects of these classes need no "new".
	c.rt.tagged = []*class{c.noteCreated(c.libraryClass("Object"))}
	c.rt.stringClass = c.noteCreated(c.libraryClass("String"))
	for i, t := range boxes {
		c.rt.boxClasses[i] = c.noteCreated(c.libraryClass(t.box))
	}
	c.library.add("Entry", c.member(c.libraryClass("Map"), "Entry")) // for import java.util.Map.Entry
}

func (c java) integerLiteral(n uint64, text string) *expr {
	switch {
	case strings.ContainsAny(text, "uz") || strings.Contains(text, "ll"):
		c.invalid("%s is not a number in Java; a long ends in one L", strings.ToUpper(text))
	case strings.Contains(text, "l"):
		return integer(longType, int64(n))
	case n > 1<<32-1 || text[0] != '0' && n > 1<<31:
		c.invalid("%s is too large for an int; a long ends in L", text)
	}
	return integer(intType, int64(int32(n)))
}

func (c java) choiceType(yes, no *expr) *typ {
	switch a, b := unboxed(yes.t), unboxed(no.t); {
	case a == b:
		return a
	case a.kind == intKind && b.kind == intKind && min(a.bits, b.bits) < 32 && (yes.op == constant || no.op == constant):
		c.unsupported("?: with %s and %s", a, b)
	case a == voidType || b == voidType:
		c.invalid("each side of ?: must give a value")
	case a.isNumber() && b.isNumber():
		return c.commonType(a, b)
	case c.fits(no, c.boxed(yes.t)):
		return c.boxed(yes.t)
	case c.fits(yes, c.boxed(no.t)):
		return c.boxed(no.t)
	}
	return c.undecidedObject()
}

func (c java) newExpression(n *node, want *typ) *expr {
	if n.Type.Kind == parse.Array && n.Value != nil {
		return c.braces(n.Value, c.resolve(n.Type))
	} else if n.Type.Kind == parse.Array {
		return c.newTable(n.Type, c.resolve(n.Type))
	} else if c.keywords[n.Type.Text] != nil {
		c.invalid("new %s needs [ ] with a length after it", n.Type.Text)
	}
	var outer *expr
	if n.Owner != nil {
		outer = c.expression(n.Owner)
		defer c.within(&scope{parent: c.scope, names: map[string]*symbol{n.Type.Text: c.member(c.classOf(c.supported(outer.t)), n.Type.Text)}})()
	}
	t := c.supported(c.resolve(n.Type))
	if t.kind != classKind || t.decl.node.Has(parse.Explicit) && n.Line > 0 {
		c.mismatch(t.kind >= classKind, "this use of new", "%s is an enum or a type parameter, so new cannot make one", t)
	}
	if n.Body != nil {
		return c.anonymous(n, t, want)
	} else if !c.scope.library && (t.decl.node.Has(parse.Virtual) || t.is("List Deque Map Set")) {
		c.invalid("%s is an interface or an abstract class, so new cannot make one; name a class such as ArrayList, ArrayDeque or HashMap", t.name)
	}
	return c.newJava(t, c.arguments(n.Value.List), outer, want, n.Type.Has(parse.Generic) && n.Type.List == nil)
}

func (c java) newOutermost(k *class) *expr {
	var outer *expr
	if len(k.captures) > 0 {
		outer = c.newOutermost(k.t.decl.owner)
	}
	return c.newJava(k.t, nil, outer, nil, false)
}

// newJava makes an object. With <>, its type arguments come from want and args.
func (c *checker) newJava(t *typ, args []*expr, outer *expr, want *typ, diamond bool) *expr {
	if number := unboxed(t); number.kind == intKind && len(args) == 1 { // new Integer(n) is never shared.
		tag := boxTag(number)
		return apply(t, func(_ *machine.Machine, v, _ value) value {
			return value{N: v.N, Object: &machine.Object{Kind: machine.Int, Tag: tag}}
		}, c.convert(args[0], number))
	}
	k := c.classOf(t)
	c.checkMembers(k)
	if t.decl.node.Has(parse.Virtual) || t != unboxed(t) || t.is("String") {
		c.unsupported("new %s(…)", t.name)
	}
	if diamond {
		t = c.inferredType(k, want)
	}
	save := sequence()
	if outer != nil {
		save, outer = c.once(outer)
	}
	return c.startClass(k, sequence(save, c.initialise(c.newJavaObject(k, outer).as(t), args)))
}

// anonymous checks "new Base() {…}".
func (c *checker) anonymous(n *node, base, want *typ) *expr {
	if n.Type.Has(parse.Generic) && n.Type.List == nil {
		base = c.substitute(c.inferredType(c.classOf(base), want), bindings{autoType: c.undecidedObject()}, nil)
	}
	defer c.within(c.scope.inner())()
	c.scope.addType("__base", base)
	body := *n.Body
	body.Bases = []*node{{Kind: parse.Name, Text: "__base"}}
	return c.newJava(c.localClass(base.name, &body).t, c.arguments(n.Value.List), nil, nil, false)
}

// outerObject returns the object for the captured "this" f, given the x of x.new Inner().
func (c *checker) outerObject(x *expr, f *symbol) *expr {
	for _, s := range c.classOf(x.t).captures {
		if s.name == f.name {
			return fieldOf(s.t, x, s.field)
		}
	}
	return x
}

// inheritedSelf returns the current object as the outer object f of its base class.
func (c *checker) inheritedSelf(f *symbol) *expr {
	this := c.name(&node{Kind: parse.Name, Text: "this"})
	if f.t.kind != classKind || c.asSuper(this.t, f.t.decl) == nil {
		c.unsupported("making this inner class here")
	}
	return this
}

func (c java) braces(n *node, t *typ) *expr {
	if t == nil || t.kind != arrayKind || n.Kind != parse.Braces {
		c.mismatch(t != nil && n.Kind == parse.Braces, "{…} that is not an array", "only an array can get its values from { }, and this is a %s", t)
	}
	items := mapped(n.List, func(item *node) *expr { return c.convert(c.expressionFor(item, t.elem), t.elem) })
	return listOf(t, machine.List, items)
}

// newTable checks "new int[m][n]".
func (c java) newTable(n *node, t *typ) *expr {
	var lengths []*expr
	elem := t
	for ; n.Kind == parse.Array && n.Length != nil; n, elem = n.Elem, elem.elem {
		lengths = append(lengths, c.convert(c.expression(n.Length), intType))
	}
	for ; n.Kind == parse.Array; n = n.Elem {
		if n.Length != nil {
			c.invalid("after an empty [ ], a length cannot follow")
		}
	}
	if leafType(t) == voidType || leafType(t) == autoType || leafType(t).kind == variableKind && !c.scope.library {
		c.invalid("an array cannot hold the type %s", n.Text)
	} else if n.Has(parse.Generic) && !c.scope.library && !slices.ContainsFunc(n.List, func(n *node) bool { return n.Is("Object") }) {
		c.invalid("an array cannot be made with < >; write new %s[…]", n.Text)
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
