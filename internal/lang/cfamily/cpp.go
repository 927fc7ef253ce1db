package cfamily

import (
	"math"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

// cpp is the checker with the rules of C++.
type cpp struct{ *checker }

func (c cpp) declareFile(list []*node) { c.declare(list, nil) }

func (c cpp) integerLiteral(n uint64, text string) *expr {
	long, unsigned, t := strings.ContainsAny(text, "lz"), strings.Contains(text, "u"), ulongType
	switch {
	case !long && !unsigned && n <= math.MaxInt32:
		t = intType
	case !long && (unsigned || text[0] == '0') && n <= math.MaxUint32:
		t = uintType
	case !unsigned && n <= math.MaxInt64 && strings.Contains(text, "ll"):
		t = llongType
	case !unsigned && n <= math.MaxInt64:
		t = longType
	}
	return integer(t, int64(n))
}

func (c cpp) choiceType(yes, no *expr) *typ {
	if yes.t == bracesType || no.t == bracesType {
		c.invalid("the values of ?: cannot be in { } alone; write their type before the {")
	}
	if yes.t.isPrimitive() && no.t.isPrimitive() {
		return c.commonType(yes.t, no.t)
	} else if yes.t == nullType || !c.fits(no, c.decay(yes.t)) && no.t != nullType && c.fits(yes, c.decay(no.t)) {
		return c.decay(no.t)
	}
	return c.decay(yes.t)
}

func (c cpp) braces(n *node, _ *typ) *expr {
	return newExpr(unfinished, bracesType, c.arguments(n.List)...)
}

func (c cpp) newExpression(n *node, _ *typ) *expr {
	t := c.resolve(n.Type)
	if n.Type.Kind == parse.Array {
		c.checkConstantLengths(n.Type.Elem)
	}
	if t.kind == arrayKind {
		return allocated(c.filledArray(c.sizedValue(n.Type, t, n.Value != nil), c.arguments(n.Value.Items())), fromNew).as(c.decay(t))
	} else if n.Value == nil {
		return inCell(c.defaultValue(t, false)).as(c.wrap(pointerKind, t))
	}
	return inCell(c.construct(t, c.arguments(n.Value.List), n.Value.Kind == parse.Braces)).as(c.wrap(pointerKind, t))
}

// newOutermost is Solution(), as LeetCode writes it. That zeroes the fields unless there is a constructor.
func (c cpp) newOutermost(k *class) *expr { return c.newCpp(k.t, nil, !c.hasOwnConstructor(k.t)) }

func (c *checker) sizeof(n *node) *expr {
	if n.Kind <= parse.Decltype && (n.Kind != parse.Name || c.asType(n) != nil) {
		return integer(ulongType, c.sizeOf(c.resolve(n)))
	}
	return c.sizeOfValue(c.typeOfExpression(n))
}

// sizeOfValue evaluates e only if it is an array of variable length.
func (c *checker) sizeOfValue(e *expr) *expr {
	if size := c.sizeOf(e.t); size >= 0 {
		return integer(ulongType, size)
	}
	return c.binary("*", apply(ulongType, c.rt.length, e), c.sizeOfValue(c.index(e, integer(intType, 0))))
}

// allocate is (T*) malloc(bytes) or (T*) calloc(count, bytes).
func (c *checker) allocate(t *typ, n *node) *expr {
	if t.elem.kind == classKind && c.hasOwnConstructor(t.elem) {
		c.unsupported("%s of a class that has a constructor", n.Callee.Text)
	}
	size := integer(ulongType, 1)
	for _, arg := range c.arguments(n.List) {
		size = c.binary("*", size, c.convert(arg, ulongType))
	}
	count := c.binary("/", size, integer(ulongType, c.sizeOf(t.elem)))
	return allocated(c.repeated(t, count, c.defaultValue(t.elem, n.Callee.Text == "calloc")), fromMalloc)
}

// cppSpecialCall checks the calls that look like functions but that the library
// cannot express, and conversions written as calls. For others it returns nil.
func (c *checker) cppSpecialCall(n *node) *expr {
	callee := n.Callee
	if callee.Kind == parse.Decltype || callee.Kind == parse.Name && (c.keywords[callee.Text] != nil || c.typeSymbol(callee) != nil && !c.isFunction(callee)) {
		args := c.arguments(n.List)
		t := c.deducedType(callee, args, false)
		if len(args) == 1 && !t.isAggregate() && t != cppString {
			return c.cast(args[0], t)
		}
		return c.construct(t, args, false)
	}
	if callee.Kind != parse.Name || !oneOf(callee.Text, "move tie make_tuple get memset memcpy printf __less __as size begin end") || c.isFunction(callee) {
		return nil
	}
	if c.visible(callee.Text) != nil && callee.Owner == nil {
		return nil
	}
	args := c.arguments(n.List)
	switch name := callee.Text; {
	case name == "tie":
		types := mapped(args, func(arg *expr) *typ { return c.wrap(referenceKind, arg.t) })
		return c.construct(c.tupleOf(stdTuple, types...), args, true)
	case name == "make_tuple":
		types := mapped(args, func(arg *expr) *typ { return c.decay(arg.t) })
		return c.construct(c.tupleOf(stdTuple, types...), args, true)
	case name == "printf" && len(args) > 0:
		return native(intType, func(m *machine.Machine, args []value) value {
			m.Print(c.rt.format(m, args[0].Text(), args[1:]))
			return value{}
		}, append([]*expr{c.convert(args[0], cppString)}, args[1:]...)...)
	case name == "memset" || name == "memcpy":
		return c.byteCopy(name, args)
	case name == "__less":
		return c.ordering(args[0], c.resolve(callee.List[0]))
	case len(args) != 1 && oneOf(name, "size begin end get") && !c.incomplete:
		c.invalid("%s takes 1 argument, not %d", name, len(args))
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
		length := apply(ulongType, c.rt.length, array)
		switch name {
		case "begin":
			return sequence(save, temporary(array.as(c.decay(array.t))))
		case "end":
			return sequence(save, c.binary("+", array, length))
		}
		return sequence(save, length)
	case name != "get" && args[0].t != cppString:
		return c.byName(name+" of "+args[0].t.String(), args[0].t, name, args[0])
	}
	return c.unsupported("this call of %s", callee.Text)
}

func (c *checker) byteCopy(name string, args []*expr) *expr {
	if len(args) != 3 {
		c.invalid("%s takes 3 arguments, not %d", name, len(args))
	}
	if to := args[0]; c.decay(to.t).kind != pointerKind && to.op != constant && c.isExactValue(to) {
		c.invalid("%s needs an array or a pointer, and %s has the type %s; a vector is filled with assign or fill", name, to.node, to.t)
	} else if to.readonly {
		c.invalid("%s would change %s, which is const here", name, to.node)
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
	size, rt := c.sizeOf(leaf), c.rt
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
	}, args[0], args[1], c.convert(args[2], longType))
}

// ordering returns the value by which the Go side of the library compares two
// values of type t: the natural order where it can, and else a function.
func (c *checker) ordering(less *expr, t *typ) *expr {
	c.checkComparable(less.t, t)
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
		t = c.wrap(referenceKind, t)
	}
	return c.asFunction(less, c.intern(typ{kind: functionKind, name: "function", elem: boolType, args: []*typ{t, t}})).as(longType)
}
