package cfamily

import (
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

type kind uint8

const (
	voidKind kind = iota
	boolKind
	intKind
	floatKind
	stringKind // std::string; Java's String is a class
	pointerKind
	referenceKind
	arrayKind
	tupleKind // std::pair and std::tuple
	classKind
	functionKind // std::function and pointers to functions
	variableKind // a type parameter
	constantKind // a number given to a template
	nullKind
	bracesKind  // {1, 2} before it is known what it builds
	pendingKind // a Java argument that takes its type from its parameter
	unknownKind // a type that neither the file nor the library declares
)

// typ is a type. Equal types are the same pointer.
type typ struct {
	kind     kind
	unsigned bool
	bits     int
	name     string
	box      string  // the Java class of a primitive type
	n        int64   // an array's length, or -1; a constant's value; the kind of a reference or a tuple
	elem     *typ    // what it points to or holds; a function's result; a type parameter's bound
	args     []*typ  // type arguments, or a function's parameters
	decl     *symbol // of a class or a C++ enum
	class    *class  // set by classOf
	weight   int     // how many types it is built from
}

var (
	voidType    = &typ{kind: voidKind, name: "void"}
	boolType    = &typ{kind: boolKind, name: "bool", bits: 8, box: "Boolean"}
	byteType    = &typ{kind: intKind, name: "byte", bits: 8, box: "Byte"}
	charType    = &typ{kind: intKind, name: "char", bits: 8}
	ucharType   = &typ{kind: intKind, name: "unsigned char", bits: 8, unsigned: true}
	javaChar    = &typ{kind: intKind, name: "char", bits: 16, unsigned: true, box: "Character"}
	shortType   = &typ{kind: intKind, name: "short", bits: 16, box: "Short"}
	ushortType  = &typ{kind: intKind, name: "unsigned short", bits: 16, unsigned: true}
	intType     = &typ{kind: intKind, name: "int", bits: 32, box: "Integer"}
	uintType    = &typ{kind: intKind, name: "unsigned int", bits: 32, unsigned: true}
	longType    = &typ{kind: intKind, name: "long", bits: 64, box: "Long"}
	llongType   = &typ{kind: intKind, name: "long long", bits: 64}
	ulongType   = &typ{kind: intKind, name: "unsigned long", bits: 64, unsigned: true}
	floatType   = &typ{kind: floatKind, name: "float", bits: 32, box: "Float"}
	doubleType  = &typ{kind: floatKind, name: "double", bits: 64, box: "Double"}
	cppString   = &typ{kind: stringKind, name: "string"}
	nullType    = &typ{kind: nullKind, name: "null"}
	bracesType  = &typ{kind: bracesKind, name: "{…}"}
	pendingType = &typ{kind: pendingKind, name: "a lambda"}
	autoType    = &typ{kind: pendingKind, name: "auto"} // to be taken from a value
)

func (t *typ) isNumber() bool { return t.kind == intKind || t.kind == floatKind }

func (t *typ) isPrimitive() bool { return t.isNumber() || t.kind == boolKind }

func (t *typ) isEnum() bool { return t.kind == intKind && t.decl != nil }

// isScoped reports whether t is a C++ enum class, which is a number only after a cast.
func (t *typ) isScoped() bool { return t.isEnum() && t.decl.node.Has(parse.Namespace) }

// isAggregate reports whether a C++ value of this type is an object with parts.
func (t *typ) isAggregate() bool { return t.kind >= arrayKind && t.kind <= classKind }

// is reports whether t is one of the library's classes with these names.
func (t *typ) is(names string) bool {
	return t.kind == classKind && t.decl.scope.library && oneOf(t.name, names)
}

// isOwnClass reports whether t is a class of the file.
func (t *typ) isOwnClass() bool { return t.kind == classKind && !t.decl.scope.library }

// isOpen reports whether some part of t is still to be worked out.
func (t *typ) isOpen() bool {
	return t == autoType || t.kind == arrayKind && t.elem.isOpen() || slices.ContainsFunc(t.args, (*typ).isOpen)
}

// value returns the type without its &.
func (t *typ) value() *typ {
	if t.kind == referenceKind {
		return t.elem
	}
	return t
}

func (t *typ) String() string {
	switch {
	case t.kind == referenceKind:
		return t.elem.String()
	case t.kind == pointerKind && t.elem.kind != arrayKind:
		return t.elem.String() + "*"
	case t.kind == pointerKind, t.kind == arrayKind:
		leaf, length := leafType(t.elem).String(), ""
		if t.n > 0 {
			length = strconv.FormatInt(t.n, 10)
		}
		return leaf + "[" + length + "]" + t.elem.String()[len(leaf):]
	case t.is("__cursor __backward"):
		return "iterator"
	case t.kind == tupleKind && t.n == stdPair:
		return "pair<" + typeList(t.args) + ">"
	}
	written := slices.DeleteFunc(slices.Clone(t.args), func(arg *typ) bool { return arg == voidType || arg.is("less") }) // Those are defaults.
	if len(written) == 0 {
		return t.name
	}
	return t.name + "<" + typeList(written) + ">"
}

func typeList(types []*typ) string { return strings.Join(mapped(types, (*typ).String), ", ") }

type typeKey struct {
	kind kind
	n    int64
	elem *typ
	decl *symbol
	args [8]*typ
}

// bindings gives type parameters their types. One that is still open maps to nil.
type bindings map[*typ]*typ

// withAutoOpen opens the type parameters whose types are still to be worked out, and returns b.
func (b bindings) withAutoOpen() bindings {
	for v, t := range b {
		if t.isOpen() {
			b[v] = nil
		}
	}
	return b
}

// boxes are the Java types that have a class. Their order gives the tags of those objects.
var boxes = [...]*typ{intType, longType, doubleType, boolType, javaChar, shortType, byteType, floatType}

// unboxed is the reverse of boxed.
func unboxed(t *typ) *typ {
	for _, primitive := range boxes {
		if t.is(primitive.box) {
			return primitive
		}
	}
	return t
}

// isPlain reports whether values of t compare part by part, with no code of the learner's.
func (t *typ) isPlain() bool {
	if t.is("vector deque array") {
		return t.args[0].isPlain()
	}
	return t.isPrimitive() || t == cppString || t.kind == tupleKind && !slices.ContainsFunc(t.args, func(arg *typ) bool { return !arg.isPlain() })
}

func leafType(t *typ) *typ {
	for t.kind == arrayKind {
		t = t.elem
	}
	return t
}

// zero returns the value that a static variable or a Java field starts with.
func zero(t *typ) value {
	switch t.kind {
	case intKind:
		return value{}
	case boolKind:
		return machine.False
	case floatKind:
		return machine.FloatValue(0)
	case stringKind:
		return machine.StringValue("")
	}
	return machine.Null
}

// intern returns the one pointer for t.
func (c *checker) intern(t typ) *typ {
	key := typeKey{kind: t.kind, n: t.n, elem: t.elem, decl: t.decl}
	t.weight, t.class = 1, nil
	for _, part := range append(t.args[:len(t.args):len(t.args)], t.elem) {
		if part != nil {
			t.weight += part.weight
		}
	}
	if copy(key.args[:], t.args) < len(t.args) || t.weight > syntax.MaxNesting {
		c.unsupported("a type with this many parts")
	}
	if c.interned[key] == nil {
		c.interned[key] = &t
	}
	return c.interned[key]
}

func (c *checker) wrap(k kind, elem *typ) *typ {
	return c.intern(typ{kind: k, elem: elem.value(), n: -1})
}

// The kinds of tuple, in typ.n.
const (
	stdTuple = iota
	stdPair
)

func (c *checker) tupleOf(which int64, args ...*typ) *typ {
	return c.intern(typ{kind: tupleKind, name: "tuple", n: which, args: args})
}

// decay turns a C++ array into a pointer to its first element.
func (c *checker) decay(t *typ) *typ {
	if c.cpp && t.kind == arrayKind {
		return c.wrap(pointerKind, t.elem)
	}
	return t
}

// plainValue returns the type of a copy of t: a tuple of references becomes one of values.
func (c *checker) plainValue(t *typ) *typ {
	if t.kind != tupleKind {
		return c.decay(t)
	}
	return c.tupleOf(t.n, mapped(t.args, (*typ).value)...)
}

// fillAuto replaces the auto in t by the type of e.
func (c *checker) fillAuto(t *typ, e *expr) *typ {
	switch {
	case e.t == voidType && (t == autoType || t.elem == autoType), e.t == nullType && !c.cpp && t == autoType:
		c.mismatch(c.isExactValue(e), "auto with this value", "%s gives no type for this variable", e.node)
	case e.op == unfinished && (t == autoType || t.elem == autoType):
		c.unsupported("auto with this value")
	case t.kind == referenceKind && t.elem == autoType:
		filled := typ{kind: referenceKind, elem: e.t, n: t.n}
		if e.readonly {
			filled.n = constReference
		}
		return c.intern(filled)
	case t.kind == pointerKind && t.elem == autoType && c.decay(e.t).kind != pointerKind && e.t != cppString && c.isExactValue(e):
		c.invalid("a value of type %s is not a pointer", e.t)
	case t == autoType || t.elem == autoType:
		return c.plainValue(e.t)
	}
	return t
}

// substitute replaces the type parameters in t. Open ones become open.
func (c *checker) substitute(t *typ, b bindings, open *typ) *typ {
	if bound, ok := b[t]; ok {
		if bound == nil {
			return open
		}
		return bound
	}
	if len(b) == 0 || t.kind == variableKind || t.elem == nil && t.args == nil {
		return t
	}
	out := *t
	out.args = mapped(t.args, func(arg *typ) *typ { return c.substitute(arg, b, open) })
	if t.elem != nil {
		out.elem = c.substitute(t.elem, b, open)
	}
	return c.intern(out)
}
