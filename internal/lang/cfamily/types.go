package cfamily

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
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
	n        int64   // an array's length, or -1; a constant's value
	elem     *typ    // what it points to or holds; a function's result; a type parameter's bound
	args     []*typ  // type arguments, or a function's parameters
	decl     *symbol // of a class
	class    *class  // set by classOf
	weight   int     // how many types it is built from
}

var (
	voidType    = &typ{kind: voidKind, name: "void"}
	boolType    = &typ{kind: boolKind, name: "bool", bits: 8}
	byteType    = &typ{kind: intKind, name: "byte", bits: 8}
	charType    = &typ{kind: intKind, name: "char", bits: 8}
	ucharType   = &typ{kind: intKind, name: "unsigned char", bits: 8, unsigned: true}
	javaChar    = &typ{kind: intKind, name: "char", bits: 16, unsigned: true}
	shortType   = &typ{kind: intKind, name: "short", bits: 16}
	ushortType  = &typ{kind: intKind, name: "unsigned short", bits: 16, unsigned: true}
	intType     = &typ{kind: intKind, name: "int", bits: 32}
	uintType    = &typ{kind: intKind, name: "unsigned int", bits: 32, unsigned: true}
	longType    = &typ{kind: intKind, name: "long", bits: 64}
	ulongType   = &typ{kind: intKind, name: "unsigned long", bits: 64, unsigned: true}
	floatType   = &typ{kind: floatKind, name: "float", bits: 32}
	doubleType  = &typ{kind: floatKind, name: "double", bits: 64}
	cppString   = &typ{kind: stringKind, name: "string"}
	nullType    = &typ{kind: nullKind, name: "null"}
	bracesType  = &typ{kind: bracesKind, name: "{…}"}
	pendingType = &typ{kind: pendingKind, name: "a lambda"}
	autoType    = &typ{kind: pendingKind, name: "auto"} // to be taken from a value
)

func (t *typ) isNumber() bool { return t.kind == intKind || t.kind == floatKind }

func (t *typ) isPrimitive() bool { return t.isNumber() || t.kind == boolKind }

// isAggregate reports whether a C++ value of this type is an object with parts.
func (t *typ) isAggregate() bool { return t.kind >= arrayKind && t.kind <= classKind }

// is reports whether t is one of the library's classes with these names.
func (t *typ) is(names string) bool {
	return t.kind == classKind && t.decl.scope.library && oneOf(t.name, names)
}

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
	switch t.kind {
	case pointerKind:
		return t.elem.String() + "*"
	case referenceKind:
		return t.elem.String()
	case arrayKind:
		return t.elem.String() + "[]"
	}
	if len(t.args) == 0 {
		return t.name
	}
	return t.name + "<" + typeList(t.args) + ">"
}

func typeList(types []*typ) string {
	var names []string
	for _, t := range types {
		names = append(names, t.String())
	}
	return strings.Join(names, ", ")
}

type typeKey struct {
	kind kind
	n    int64
	elem *typ
	decl *symbol
	args [8]*typ
}

// intern returns the one pointer for t.
func (c *compiler) intern(t typ) *typ {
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
	if c.types[key] == nil {
		c.types[key] = &t
	}
	return c.types[key]
}

func (c *compiler) wrap(k kind, elem *typ) *typ {
	return c.intern(typ{kind: k, elem: elem.value(), n: -1})
}

func (c *compiler) tupleOf(args ...*typ) *typ {
	return c.intern(typ{kind: tupleKind, name: "tuple", args: args})
}

// libraryType returns one of the library's classes.
func (c *compiler) libraryType(name string, args ...*typ) *typ {
	return c.named(c.library.names[name], args)
}

func (c *compiler) stringType() *typ {
	if c.cpp {
		return cppString
	}
	return c.libraryType("String")
}

// resolve returns the type that n names.
func (c *compiler) resolve(n *node) *typ {
	defer c.enter(n)()
	switch n.Kind {
	case parse.Gap:
		panic(n.Fault())
	case parse.Pointer:
		if elem := c.resolve(n.A); elem != charType || !n.A.Has(parse.Const) {
			return c.wrap(pointerKind, elem)
		}
		return cppString
	case parse.Reference:
		return c.wrap(referenceKind, c.resolve(n.A))
	case parse.Array:
		t := typ{kind: arrayKind, elem: c.resolve(n.A), n: -1}
		if c.cpp && n.B != nil {
			if length := c.expression(n.B); length.op == constant && length.t.kind == intKind && length.value.N >= 0 {
				t.n = length.value.N
			}
		}
		return c.intern(t)
	case parse.Signature:
		t := typ{kind: functionKind, name: "function", elem: c.resolve(n.A)}
		for _, p := range n.List {
			t.args = append(t.args, c.resolve(p.A))
		}
		return c.intern(t)
	case parse.Decltype:
		if n.A.Is("auto") {
			return autoType
		}
		return c.expression(n.A).t
	}
	if t := c.asType(n); t != nil {
		return t
	}
	return &typ{kind: unknownKind, name: n.String()}
}

// known refuses a type that the engine knows nothing about.
func (c *compiler) known(t *typ) *typ {
	if t.kind == unknownKind {
		c.unsupported("the type %s", t)
	}
	if c.cpp && t.elem != nil {
		c.known(t.elem)
	}
	for _, arg := range t.args {
		if c.cpp && !t.is("unordered_map unordered_set") {
			c.known(arg)
		}
	}
	return t
}

// asType returns the type that a name stands for, or nil if it is no type.
func (c *compiler) asType(n *node) *typ {
	if n.Kind == parse.Array || n.Kind == parse.Decltype {
		return c.resolve(n)
	}
	if n.Kind != parse.Name && (c.cpp || n.Kind != parse.Member) {
		return nil
	}
	if t := builtInType(n.Text, c.cpp); t != nil && (n.A == nil || n.A.Is("std")) {
		return t
	}
	s := c.typeSymbol(n)
	if s == nil {
		return nil
	}
	var args []*typ
	for _, arg := range n.List {
		args = append(args, c.typeArgument(arg))
	}
	return c.named(s, args)
}

// builtInType returns the type that a keyword names, or nil.
func builtInType(name string, cpp bool) *typ {
	switch {
	case name == "auto" && cpp, name == "var" && !cpp:
		return autoType
	case !cpp && name == "boolean":
		return boolType
	case !cpp && name == "char":
		return javaChar
	case !cpp && name == "byte":
		return byteType
	case name == "__index": // an int in the part of the library that is repeated for long
		return intType
	case name == "__string":
		return cppString
	}
	for _, t := range [...]*typ{intType, voidType, longType, doubleType, floatType, shortType, boolType, charType, ucharType, ushortType, uintType, ulongType} {
		if t.name == name && (cpp || t != boolType) {
			return t
		}
	}
	return nil
}

// typeSymbol returns the declaration of the type that n names, or nil.
func (c *compiler) typeSymbol(n *node) *symbol {
	for from := c.qualifier(n.A); from != nil; from = from.parent {
		if s := c.find(from, n.Text); s != nil && s.isType {
			return s
		} else if s != nil && (!c.cpp && n.Text[0] >= 'a' || c.cpp && !n.Has(parse.Generic) && (s.node == nil || s.node != c.declaring)) {
			break
		}
	}
	return nil
}

// qualifier returns the scope of the class, namespace or package n, or nil
// if it is unknown. Without an n it returns the current scope.
func (c *compiler) qualifier(n *node) *scope {
	if n == nil {
		return c.scope
	}
	defer c.enter(nil)()
	root := n
	for root.A != nil {
		root = root.A
	}
	switch {
	case c.cpp && n.Is("std"), !c.cpp && (root.Is("java") || root.Is("javafx")) && n.Text >= "a":
		return c.library
	case n.Is(""):
		return c.file
	}
	if t := c.asType(n); t != nil && t.kind == classKind {
		return &scope{class: c.classOf(t), library: t.decl.scope.library}
	} else if t == cppString {
		return &scope{class: c.classOf(c.libraryType("__strings")), library: true}
	}
	return nil
}

// searchFrom returns the scope in which the search for the name n starts.
func (c *compiler) searchFrom(n *node) *scope {
	from := c.qualifier(n.A)
	if from == nil {
		c.unsupported("%s::%s", n.A, n.Text)
	}
	return from
}

func (c *compiler) typeArgument(n *node) *typ {
	if c.cpp && (n.Kind > parse.Decltype || n.Kind == parse.Name && c.asType(n) == nil && c.visible(n.Text) != nil) {
		e := c.expression(n)
		if e.op != constant {
			c.unsupported("a template argument that must be computed")
		}
		return c.intern(typ{kind: constantKind, n: e.value.N, name: e.value.String()})
	}
	return c.resolve(n)
}

// named returns the type that s declares, with these type arguments.
func (c *compiler) named(s *symbol, args []*typ) *typ {
	if s.node == nil {
		return s.t
	}
	if s.scope.library && c.cpp && oneOf(s.name, "pair tuple") {
		return c.tupleOf(args...)
	}
	parameters := s.node.D.Items()
	if c.cpp && len(args) == 0 && len(parameters) > 0 {
		for in := c.scope; in != nil; in = in.parent {
			if in.class != nil && in.class.t.decl == s {
				return in.class.t
			}
		}
	}
	defer c.within(s.scope.inner())()
	for i, p := range parameters {
		switch {
		case i < len(args):
		case !c.cpp:
			args = append(args, c.libraryType("Object"))
		case p.B != nil:
			args = append(args, c.typeArgument(p.B))
		default:
			c.unsupported("%s without its template arguments", s.name)
		}
		c.scope.addType(p.Text, args[i])
	}
	if s.node.Kind == parse.Typedef {
		return c.resolve(s.node.A)
	}
	return c.intern(typ{kind: classKind, name: s.name, decl: s, args: args[:len(parameters)]})
}

// addType makes a template's parameter stand for t in s.
func (s *scope) addType(name string, t *typ) {
	if t.kind == constantKind {
		s.add(name, &symbol{t: intType, place: integer(intType, t.n)})
	} else {
		s.add(name, &symbol{isType: true, t: t})
	}
}

// bindings gives type parameters their types. One that is still open maps to nil.
type bindings map[*typ]*typ

// withAutoOpen opens the type parameters that are bound to autoType, and returns b.
func (b bindings) withAutoOpen() bindings {
	for v, t := range b {
		if t == autoType {
			b[v] = nil
		}
	}
	return b
}

// substitute replaces the type parameters in t. Open ones become open.
func (c *compiler) substitute(t *typ, b bindings, open *typ) *typ {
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
	out.args = slices.Clone(t.args)
	for i, arg := range t.args {
		out.args[i] = c.substitute(arg, b, open)
	}
	if t.elem != nil {
		out.elem = c.substitute(t.elem, b, open)
	}
	return c.intern(out)
}

// unify binds the open type parameters in want so that it matches have. It
// reports false if a C++ parameter would need two different types.
func (c *compiler) unify(want, have *typ, b bindings) bool {
	if bound, ok := b[want]; ok {
		if !c.cpp {
			have = c.boxed(have)
		}
		if bound == nil && (have.kind < nullKind || c.cpp && have == nullType) && !have.isOpen() {
			b[want] = have
		}
		return bound == nil || bound == have || !c.cpp
	}
	if want.kind == classKind {
		if have = c.asSuper(have, want.decl); have == nil {
			return true
		}
	}
	ok := true
	if want.kind == have.kind || want.kind == pointerKind && have.kind == arrayKind {
		for i, arg := range want.args[:min(len(want.args), len(have.args))] {
			ok = c.unify(arg, have.args[i], b) && ok
		}
		if want.elem != nil && want.kind != variableKind && (c.cpp || !have.elem.isPrimitive()) {
			ok = c.unify(want.elem, have.elem, b) && ok
		}
	}
	return ok
}

// asSuper returns t seen as its ancestor class decl, or nil if that is not one.
func (c *compiler) asSuper(t *typ, decl *symbol) *typ {
	if t.kind == variableKind && t.elem != nil {
		t = t.elem
	}
	if t.kind != classKind {
		return nil
	}
	if t.decl == decl {
		return t
	}
	defer c.enter(nil)()
	for _, base := range c.classOf(t).bases {
		if found := c.asSuper(c.substitute(base, c.bindingsOf(t), nil), decl); found != nil {
			return found
		}
	}
	return nil
}

// bindingsOf maps the type parameters of a Java class to t's type arguments.
func (c *compiler) bindingsOf(t *typ) bindings {
	b := bindings{}
	if !c.cpp && t != nil {
		for i, v := range c.classOf(t).t.args {
			b[v] = t.args[i]
		}
	}
	return b
}

var boxes = [...]struct {
	primitive *typ
	class     string
}{
	{intType, "Integer"}, {longType, "Long"}, {doubleType, "Double"}, {boolType, "Boolean"},
	{javaChar, "Character"}, {shortType, "Short"}, {byteType, "Byte"}, {floatType, "Float"},
}

// boxed returns the Java class for a primitive type, and any other type as it is.
func (c *compiler) boxed(t *typ) *typ {
	for _, box := range boxes {
		if t == box.primitive {
			return c.libraryType(box.class)
		}
	}
	return t
}

// unboxed is the reverse of boxed.
func unboxed(t *typ) *typ {
	for _, box := range boxes {
		if t.is(box.class) {
			return box.primitive
		}
	}
	return t
}
