package cfamily

import (
	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

func (c *compiler) sizeof(n *node) *expr {
	var t *typ
	if n.Kind <= parse.Decltype && (n.Kind != parse.Name || c.asType(n) != nil) {
		t = c.resolve(n)
	} else if e := c.expression(n); c.bytes(e.t) < 0 {
		size := c.bytes(leafType(e.t))
		return apply(ulongType, func(_ *machine.Machine, v, _ value) value {
			total := size
			for t := e.t; t.kind == arrayKind && total > 0; t = t.elem {
				if total *= int64(lengthOf(v.Object)); t.elem.kind == arrayKind && total > 0 {
					v = v.Object.Items[0]
				}
			}
			return value{N: total}
		}, e)
	} else {
		t = e.t
	}
	return integer(ulongType, c.bytes(t))
}

func leafType(t *typ) *typ {
	for t.kind == arrayKind {
		t = t.elem
	}
	return t
}

// bytes returns sizeof(t), or a negative number for an array of variable length.
func (c *compiler) bytes(t *typ) int64 {
	switch {
	case t.isPrimitive():
		return int64(t.bits / 8)
	case t.kind == pointerKind:
		return 8
	case t.kind == arrayKind:
		if size := c.bytes(t.elem); size >= 0 {
			return t.n * size
		}
		return -1
	case t.is("array"):
		return t.args[1].n * c.bytes(t.args[0])
	case t.is("vector") && t.args[0] != boolType:
		return 24
	}
	var total, widest int64
	for _, part := range c.partsOf(t) {
		if !part.isPrimitive() && part.kind != pointerKind {
			total = 0
			break
		}
		size := c.bytes(part)
		total, widest = (total+size-1)/size*size+size, max(widest, size)
	}
	if total == 0 || t.kind == classKind && t.decl.scope.library {
		c.unsupported("the size of %s", t)
	}
	return (total + widest - 1) / widest * widest
}

// allocate is (T*) malloc(bytes) or (T*) calloc(count, bytes).
func (c *compiler) allocate(t *typ, n *node) *expr {
	size := integer(ulongType, 1)
	for _, arg := range c.arguments(n.List) {
		size = c.binary("*", size, c.convert(arg, ulongType))
	}
	count := c.binary("/", size, integer(ulongType, c.bytes(t.elem)))
	return c.repeated(t, count, c.blank(t.elem, n.A.Text == "calloc"))
}

// cppSpecialCall checks the calls that look like functions but that the library
// cannot express, and conversions written as calls. For others it returns nil.
func (c *compiler) cppSpecialCall(n *node) *expr {
	callee := n.A
	if callee.Kind == parse.Decltype || callee.Kind == parse.Name && (builtInType(callee.Text, c.cpp) != nil || c.typeSymbol(callee) != nil && !c.isFunction(callee)) {
		args := c.arguments(n.List)
		t := c.deduced(callee, args, false)
		if len(args) == 1 && !t.isAggregate() && t != cppString {
			return c.cast(args[0], t)
		}
		return c.construct(t, args, false)
	}
	if callee.Kind != parse.Name || !oneOf(callee.Text, "move tie make_tuple get memset memcpy printf __less __as size begin end") || c.isFunction(callee) {
		return nil
	}
	if s := c.visible(callee.Text); s != nil && callee.A == nil {
		return nil
	}
	args := c.arguments(n.List)
	switch name := callee.Text; {
	case name == "tie" || name == "make_tuple":
		var types []*typ
		for _, arg := range args {
			if types = append(types, c.decay(arg.t)); name == "tie" {
				types[len(types)-1] = c.wrap(referenceKind, arg.t)
			}
		}
		return c.construct(c.tupleOf(types...), args, true)
	case name == "printf" && len(args) > 0:
		return native(intType, func(m *machine.Machine, args []value) value {
			m.Print(c.format(m, args[0].Text(), args[1:]))
			return value{}
		}, append([]*expr{c.convert(args[0], cppString)}, args[1:]...)...)
	case name == "memset" || name == "memcpy":
		return c.byteCopy(name, args)
	case name == "__less":
		return c.ordering(args[0], c.resolve(callee.List[0]))
	case len(args) != 1:
	case name == "__as":
		return args[0].as(c.resolve(callee.List[0]))
	case name == "move":
		args[0].moved = true
		return args[0]
	case name == "get" && len(callee.List) == 1 && c.typeArgument(callee.List[0]).kind == constantKind:
		return c.part(args[0], int(c.typeArgument(callee.List[0]).n))
	case args[0].t.kind == arrayKind && name != "get":
		save, array := c.once(args[0])
		length := apply(ulongType, c.length, array)
		switch name {
		case "begin":
			return sequence(save, temporary(array.as(c.decay(array.t))))
		case "end":
			return sequence(save, c.binary("+", array, length))
		}
		return sequence(save, length)
	case name != "get" && args[0].t != cppString:
		return c.byName(name, args[0].t, name, args[0])
	}
	c.unsupported("this call of %s", callee.Text)
	return nil
}

// isFunction reports whether a function with this name is in scope.
func (c *compiler) isFunction(n *node) bool { return c.visible(n.Text+"()") != nil && n.A == nil }

func (c *compiler) byteCopy(name string, args []*expr) *expr {
	if len(args) != 3 {
		c.unsupported("this call of %s", name)
	}
	depth, leaf := 0, c.decay(args[0].t)
	if leaf.kind == pointerKind {
		for leaf = leaf.elem; leaf.kind == arrayKind || leaf.is("array"); depth++ {
			leaf = c.elementType(leaf)
		}
	}
	if !leaf.isPrimitive() && (leaf.kind != pointerKind || leaf == c.decay(args[0].t)) || name == "memcpy" && c.decay(args[0].t) != c.decay(args[1].t) {
		c.unsupported("%s on %s", name, args[0].t)
	}
	if name == "memset" {
		args[1] = c.convert(args[1], ucharType)
	}
	size, rt := c.bytes(leaf), c.runtime
	return native(voidType, func(m *machine.Machine, args []value) value {
		to, from, count := args[0], args[1], args[2].N
		if count%size != 0 && name == "memcpy" {
			m.Unsupported("memcpy of a part of a number")
		}
		for range depth {
			if to = rt.Index(m, to, value{}); name == "memcpy" {
				from = rt.Index(m, from, value{})
			}
		}
		if name == "memcpy" {
			rt.copyRun(m, to, from, count/size)
		} else {
			rt.setBytes(m, to, uint64(from.N), count, leaf, size)
		}
		return value{}
	}, args[0], args[1], c.convert(args[2], longType))
}

// ordering returns the value by which the Go side of the library compares two
// values of type t: the natural order where it can, and else a function.
func (c *compiler) ordering(less *expr, t *typ) *expr {
	if less.t.is("less greater __unordered") && c.isPlain(t) {
		order := value{N: 1, Object: &machine.Object{Kind: machine.Opaque, Data: t}}
		if less.t.name == "greater" {
			order.N = -1
		} else if less.t.name == "__unordered" {
			order.N = unordered
		}
		return literal(longType, order)
	}
	if t.isAggregate() {
		t = c.wrap(referenceKind, t)
	}
	return c.asFunction(less, c.intern(typ{kind: functionKind, name: "function", elem: boolType, args: []*typ{t, t}})).as(longType)
}

// isPlain reports whether values of t compare part by part, with no code of the learner's.
func (c *compiler) isPlain(t *typ) bool {
	if t.is("vector deque array") {
		return c.isPlain(t.args[0])
	}
	for _, arg := range t.args {
		if !c.isPlain(arg) {
			return false
		}
	}
	return t.isPrimitive() || t == cppString || t.kind == tupleKind
}
