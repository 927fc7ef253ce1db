package cfamily

import (
	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

func (c *callChecker) sizeof(n *node) *expr {
	var t *typ
	if n.Kind <= parse.Decltype && (n.Kind != parse.Name || c.names.asType(n) != nil) {
		t = c.names.resolve(n)
	} else if e := c.expressions.expression(n); c.classes.sizeOf(e.t) < 0 {
		size := c.classes.sizeOf(leafType(e.t))
		return apply(ulongType, func(_ *machine.Machine, v, _ value) value {
			total := size
			for t := e.t; t.kind == arrayKind && total > 0; t = t.elem {
				total *= int64(lengthOf(v.Object))
				if t.elem.kind == arrayKind && total > 0 {
					v = v.Object.Items[0]
				}
			}
			return value{N: total}
		}, e)
	} else {
		t = e.t
	}
	return integer(ulongType, c.classes.sizeOf(t))
}

// allocate is (T*) malloc(bytes) or (T*) calloc(count, bytes).
func (c *callChecker) allocate(t *typ, n *node) *expr {
	size := integer(ulongType, 1)
	for _, arg := range c.expressions.arguments(n.List) {
		size = c.expressions.binary("*", size, c.conversions.convert(arg, ulongType))
	}
	count := c.expressions.binary("/", size, integer(ulongType, c.classes.sizeOf(t.elem)))
	return c.objects.repeated(t, count, c.objects.defaultValue(t.elem, n.A.Text == "calloc"))
}

// cppSpecialCall checks the calls that look like functions but that the library
// cannot express, and conversions written as calls. For others it returns nil.
func (c *callChecker) cppSpecialCall(n *node) *expr {
	callee := n.A
	if callee.Kind == parse.Decltype || callee.Kind == parse.Name && (builtInType(callee.Text, c.at.cpp) != nil || c.names.typeSymbol(callee) != nil && !c.names.isFunction(callee)) {
		args := c.expressions.arguments(n.List)
		t := c.names.deducedType(callee, args, false)
		if len(args) == 1 && !t.isAggregate() && t != cppString {
			return c.conversions.cast(args[0], t)
		}
		return c.objects.construct(t, args, false)
	}
	if callee.Kind != parse.Name || !oneOf(callee.Text, "move tie make_tuple get memset memcpy printf __less __as size begin end") || c.names.isFunction(callee) {
		return nil
	}
	if s := c.names.visible(callee.Text); s != nil && callee.A == nil {
		return nil
	}
	args := c.expressions.arguments(n.List)
	switch name := callee.Text; {
	case name == "tie" || name == "make_tuple":
		var types []*typ
		for _, arg := range args {
			types = append(types, c.types.decay(arg.t))
			if name == "tie" {
				types[len(types)-1] = c.types.wrap(referenceKind, arg.t)
			}
		}
		return c.objects.construct(c.types.tupleOf(types...), args, true)
	case name == "printf" && len(args) > 0:
		return native(intType, func(m *machine.Machine, args []value) value {
			m.Print(c.rt.format(m, args[0].Text(), args[1:]))
			return value{}
		}, append([]*expr{c.conversions.convert(args[0], cppString)}, args[1:]...)...)
	case name == "memset" || name == "memcpy":
		return c.byteCopy(name, args)
	case name == "__less":
		return c.ordering(args[0], c.names.resolve(callee.List[0]))
	case len(args) != 1:
	case name == "__as":
		return args[0].as(c.names.resolve(callee.List[0]))
	case name == "move":
		args[0].moved = true
		return args[0]
	case name == "get" && len(callee.List) == 1 && c.names.typeArgument(callee.List[0]).kind == constantKind:
		return c.expressions.part(args[0], int(c.names.typeArgument(callee.List[0]).n))
	case args[0].t.kind == arrayKind && name != "get":
		save, array := c.at.once(args[0])
		length := apply(ulongType, c.rt.length, array)
		switch name {
		case "begin":
			return sequence(save, temporary(array.as(c.types.decay(array.t))))
		case "end":
			return sequence(save, c.expressions.binary("+", array, length))
		}
		return sequence(save, length)
	case name != "get" && args[0].t != cppString:
		return c.byName(name, args[0].t, name, args[0])
	}
	c.at.unsupported("this call of %s", callee.Text)
	return nil
}

func (c *callChecker) byteCopy(name string, args []*expr) *expr {
	if len(args) != 3 {
		c.at.unsupported("this call of %s", name)
	}
	depth, leaf := 0, c.types.decay(args[0].t)
	if leaf.kind == pointerKind {
		for leaf = leaf.elem; leaf.kind == arrayKind || leaf.is("array"); depth++ {
			leaf = c.classes.elementType(leaf)
		}
	}
	if !leaf.isPrimitive() && (leaf.kind != pointerKind || leaf == c.types.decay(args[0].t)) || name == "memcpy" && c.types.decay(args[0].t) != c.types.decay(args[1].t) {
		c.at.unsupported("%s on %s", name, args[0].t)
	}
	if name == "memset" {
		args[1] = c.conversions.convert(args[1], ucharType)
	}
	size, rt := c.classes.sizeOf(leaf), c.rt
	return native(voidType, func(m *machine.Machine, args []value) value {
		to, from, count := args[0], args[1], args[2].N
		if count%size != 0 && name == "memcpy" {
			m.Unsupported("memcpy of a part of a number")
		}
		for range depth {
			to = rt.Index(m, to, value{})
			if name == "memcpy" {
				from = rt.Index(m, from, value{})
			}
		}
		if name == "memcpy" {
			rt.copyRun(m, to, from, count/size)
		} else {
			rt.setBytes(m, to, uint64(from.N), count, leaf, size)
		}
		return value{}
	}, args[0], args[1], c.conversions.convert(args[2], longType))
}

// ordering returns the value by which the Go side of the library compares two
// values of type t: the natural order where it can, and else a function.
func (c *callChecker) ordering(less *expr, t *typ) *expr {
	if less.t.is("less greater __unordered") && t.isPlain() {
		order := value{N: 1, Object: &machine.Object{Kind: machine.Opaque, Data: t}}
		if less.t.name == "greater" {
			order.N = -1
		} else if less.t.name == "__unordered" {
			order.N = unordered
		}
		return literal(longType, order)
	}
	if t.isAggregate() {
		t = c.types.wrap(referenceKind, t)
	}
	return c.functions.asFunction(less, c.types.intern(typ{kind: functionKind, name: "function", elem: boolType, args: []*typ{t, t}})).as(longType)
}
