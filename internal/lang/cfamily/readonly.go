package cfamily

import (
	"fmt"
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
)

// An expr is readonly if it is final in Java or const in C++. For a pointer
// that says that what it points to is const.

// The kinds of C++ reference, in typ.n. In the library, each takes any value.
const (
	anyReference      = -1
	constReference    = 1
	changingReference = 2
	rvalueReference   = 3
)

// changingMethods are the methods of the C++ library that a const container lacks.
const changingMethods = "push_back pop_back push_front pop_front push pop emplace_back emplace resize reserve assign clear insert erase swap fill operator[]"

// referenceType returns the type that n, a Reference, names.
func (c *checker) referenceType(n *node) *typ {
	t, elem := typ{kind: referenceKind, elem: c.resolve(n.Elem).value(), n: changingReference}, n.Elem
	for elem.Kind == parse.Array {
		elem = elem.Elem
	}
	if n.Has(parse.Rvalue) {
		t.n = rvalueReference
	}
	switch {
	case elem.Has(parse.Const) && elem.Kind != parse.Decltype:
		t.n = constReference
	case c.scope.library || n.Has(parse.Rvalue) && t.elem == autoType || elem.Kind == parse.Decltype:
		t.n = anyReference
	case elem.Kind == parse.Name:
		// A template's parameter, or another name for a type, may itself be const.
		if s := c.typeSymbol(elem); s != nil && (s.node == nil || s.node.Type.Has(parse.Const) || s.node.Type != nil && s.node.Type.Kind == parse.Reference) {
			t.n = anyReference
		}
	}
	return c.intern(t)
}

// isReadonly reports whether the variable n, of type t, is declared so.
func isReadonly(n *node, t *typ) bool {
	isPointer := n.Type != nil && (n.Type.Kind == parse.Pointer || n.Type.Kind == parse.Array && t.kind == pointerKind)
	if t.value().kind == pointerKind || isPointer {
		return isPointer && t.kind == pointerKind && t.elem.kind != pointerKind && n.Has(parse.Const) && !n.Has(parse.Constexpr)
	}
	return t.kind == referenceKind && t.n == constReference || t.kind != referenceKind && n.Has(parse.Const)
}

// partOf returns the value of e, an element or a field of whole. It is const if whole is, unless it leads elsewhere.
func (c *checker) partOf(whole, e *expr) *expr {
	e.readonly = e.readonly || c.cpp && whole.readonly && e.t.kind != pointerKind
	return c.dereferenced(e)
}

// isTemporary reports whether e is certainly a value that no variable, field or element holds.
func (c *checker) isTemporary(e *expr) bool {
	n := e.node
	switch {
	case n == nil:
		return false
	case !c.cpp:
		return !e.lvalue || n.Kind != parse.Name && n.Kind != parse.Member && n.Kind != parse.Index || n.Text == "this"
	case e.lvalue:
		return false
	case n.Kind == parse.Call: // Some of our library's functions give a copy where the real ones give a reference.
		name := n.Callee.Text
		return oneOf(name, "size length empty abs min max vector") || n.Callee.Kind == parse.Name && !c.mayExist(name) && e.op == call
	case n.Kind == parse.Unary:
		return !oneOf(n.Text, "* ++ --")
	}
	return n.Kind == parse.Number || n.Kind == parse.Char || n.Kind == parse.Postfix || n.Kind == parse.Binary && n.Text != "," ||
		n.Kind == parse.Cast || n.Kind == parse.Construct || n.Kind == parse.Braces || n.Kind == parse.Sizeof || n.Is("true") || n.Is("false") || n.Is("this")
}

// checkChangeable refuses an assignment to e that the language forbids, and notes the others.
func (c *checker) checkChangeable(e *expr) {
	isBlankFinal := e.v != nil && e.v.unsure && e.v.home != nil // checkAssigned allows it one assignment.
	switch {
	case e.readonly && !c.cpp && !isBlankFinal:
		c.invalid("%s is final, so it cannot be changed", e.node)
	case e.readonly && c.cpp && e.op == named && e.v.indirect && e.t.kind != pointerKind:
		c.invalid("%s is const in this lambda, so it cannot be changed; a copy from [=] is const, and [&] takes the variable itself", e.node)
	case e.readonly && c.cpp && e.t.kind != pointerKind, c.cpp && e.t.kind == pointerKind && c.isConstPointer(e.node):
		c.invalid("%s is const here, so it cannot be changed", e.node)
	case c.cpp && e.t.kind == arrayKind:
		c.invalid("%s is an array, which cannot be changed as a whole; change its elements", e.node)
	case c.isTemporary(e) && (!c.cpp || !e.t.isAggregate() && e.t != cppString && e.t.kind != pointerKind):
		c.invalid("only a variable, a field or an element can be changed, and %s is none of these", e.node)
	case e.op == named && e.v.outer != nil:
		c.invalid("a lambda or an inner class cannot change %s, which is declared outside it; use a field, or an array of one element", e.node)
	case e.op == named && !isBlankFinal:
		e.v.changed = true
	}
}

// isConstPointer reports whether n names a variable that is declared as in int* const p.
func (c *checker) isConstPointer(n *node) bool {
	s := c.visible(n.String())
	return s != nil && s.node != nil && s.node.Type.Has(parse.Const) && s.node.Type.Kind == parse.Pointer
}

// cannotBind says why a C++ reference of type t cannot stand for e, or returns "".
func (c *checker) cannotBind(e *expr, t *typ) string {
	switch {
	case t.kind != referenceKind || c.scope.library:
	case t.n == rvalueReference && e.t == t.elem && (e.t == intType || e.t.is("vector")) && e.lvalue && !e.moved && e.node != nil && e.node.Kind == parse.Name:
		return fmt.Sprintf("%s is a variable, so && cannot stand for it; write &", describe(e))
	case t.n != changingReference:
	case e.readonly && e.t.kind != pointerKind:
		return fmt.Sprintf("%s is const here, so a reference to it must be const too", describe(e))
	case c.isTemporary(e) || e.t == bracesType:
		return fmt.Sprintf("%s is not a variable, so a reference to it must be const; or leave out the &", describe(e))
	case e.t == boolType && e.op == element && e.args[0].t.is("vector"):
		return "an element of a vector<bool> is one bit, so & cannot stand for it; leave out the &, or use a vector<char>"
	case e.t != t.elem && e.t.isPrimitive() && t.elem.isPrimitive():
		return fmt.Sprintf("%s has the type %s, so a reference of type %s& cannot stand for it", describe(e), e.t, t.elem)
	}
	return ""
}

// describe names e in a message.
func describe(e *expr) string {
	if text := e.node.String(); text != "" && text != "…" {
		return text
	}
	return "this value"
}

// checkConstCall refuses a C++ call that would change a const object.
func (c *checker) checkConstCall(f *method, self *expr, args []*expr) {
	name := f.node.Text
	switch {
	case f.static && f.scope.library && oneOf(name, "sort reverse fill fill_n iota swap"):
		for i, arg := range args {
			if arg.readonly && (name == "swap" && arg.t.kind != pointerKind || name != "swap" && i == 0) {
				c.invalid("%s would change %s, which is const here", name, describe(arg))
			}
		}
	case f.static || !self.readonly || f.owner.isLambda || name == parse.Constructor:
	case f.scope.library && oneOf(name, changingMethods) && !self.t.is("__backward span"):
		c.invalid("%s is const here, so %s cannot be used on it", describe(self), strings.TrimPrefix(name, "operator"))
	case !f.scope.library && !slices.ContainsFunc(c.methodsOf(self.t, name), func(f *method) bool { return f.node.Has(parse.Const) }):
		c.invalid("%s is called on a const object, so it needs const after its parameters", name)
	}
}
