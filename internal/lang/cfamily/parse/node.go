// Package parse parses Java and C++ into one kind of tree.
//
// The parser reads the ordinary parts of both languages. A statement or a
// declaration that it cannot read becomes a Gap in the tree, so the rest of the
// file can still run.
package parse

import (
	"slices"

	"dungeongame/internal/lang/fault"
)

// Kind says what a Node is, and so what its fields mean.
type Kind uint8

// The kinds of node. Each comment lists the fields that the kind uses.
const (
	Gap Kind = iota // code that could not be read: Text is the message

	// Types. A Name is also an expression.
	Name      // A::Text<List>
	Pointer   // A*
	Reference // A&
	Array     // A[B]
	Signature // A(List), the type of a function
	Decltype  // decltype(A)

	// Expressions.
	Number      // Text as written
	String      // Text with its escapes replaced
	Char        // Text with its escape replaced
	Unary       // Text A
	Postfix     // A Text
	Binary      // A Text B
	Assign      // A Text B
	Conditional // A ? B : C
	Call        // A(List)
	Index       // A[B]
	Member      // A.Text<List>
	Cast        // (A) B
	Construct   // A B, where B is Braces
	New         // C.new A B, where B is Parens, Braces or nil; D is an anonymous class
	Sizeof      // sizeof A
	InstanceOf  // A instanceof B Text
	Lambda      // [List] A, where A is a Function
	MethodRef   // A::Text
	Braces      // {List}
	Parens      // (List)

	// Statements.
	Block    // {List}
	Group    // List, without a scope of its own
	If       // if (D; A) B else C
	For      // for (A; B; C) D
	Each     // for (A : B) D
	Do       // do D while (B)
	Switch   // switch (A) {List}, also an expression in Java
	Case     // case List: or, with no List, default:
	Break    // break Text
	Continue // continue Text
	Goto     // goto Text
	Label    // Text: A
	Return   // return A
	Yield    // yield A
	Throw    // throw A
	Try      // try A, with a Variable in List for each catch and its body in B; finally C

	// Declarations.
	Variable // A Text = B; with a List, the names of a structured binding
	Typedef  // template<D> using Text = A
	Function // template<D> A Text(List) : C B; a constructor's Text is Constructor
	Class    // template<D> class Text : A {List}
	Using    // using namespace Text, or import static Text.*
)

// The names under which special functions are declared.
const (
	Constructor = "<new>"
	Destructor  = "<delete>"
)

// Flags are the modifiers of a Node.
type Flags uint16

// The modifiers.
const (
	Static    Flags = 1 << iota
	Const           // const, constexpr or final
	Virtual         // a virtual function, or an abstract class or interface
	Namespace       // a Class that is a C++ namespace
	Variadic        // a Java parameter written with ...
	Generic         // a Name written with <>, even empty ones
	Explicit        // a C++ parameter written with "this"
	Certain         // a Gap that is a syntax error in the real language too
	Native          // a Java method without a body, written in Go
)

// Node is one piece of a program.
type Node struct {
	Kind       Kind
	Flags      Flags
	Line       int
	Text       string
	A, B, C, D *Node
	List       []*Node
}

// Fault returns the fault that a Gap stands for.
func (n *Node) Fault() *fault.Error {
	if n.Has(Certain) {
		return &fault.Error{Kind: fault.Invalid, Line: n.Line, Message: n.Text}
	}
	return &fault.Error{Kind: fault.Unsupported, Line: n.Line, Message: n.Text}
}

// Has reports whether n has any of the flags.
func (n *Node) Has(f Flags) bool { return n != nil && n.Flags&f != 0 }

// Is reports whether n is a Name with this text.
func (n *Node) Is(name string) bool { return n != nil && n.Kind == Name && n.Text == name }

// Items returns n.List, or nothing when n is nil.
func (n *Node) Items() []*Node {
	if n == nil {
		return nil
	}
	return n.List
}

// Walk calls visit for n and every node under it.
func (n *Node) Walk(visit func(*Node)) {
	for pending := []*Node{n}; len(pending) > 0; {
		last := len(pending) - 1
		n, pending = pending[last], pending[:last]
		if n != nil {
			visit(n)
			pending = append(append(pending, n.A, n.B, n.C, n.D), n.List...)
			slices.Reverse(pending[last:])
		}
	}
}

// String writes an expression or a type as short source text, for messages.
func (n *Node) String() string { return n.short(6) }

func (n *Node) short(depth int) string {
	switch {
	case n == nil:
		return ""
	case n.Kind == Name || n.Kind == Number:
		return n.Text
	case depth == 0:
	case n.Kind == Array || n.Kind == Index:
		return n.A.short(depth-1) + "[" + n.B.short(depth-1) + "]"
	case n.Kind == Member:
		return n.A.short(depth-1) + "." + n.Text
	case n.Kind == Unary:
		return n.Text + n.A.short(depth-1)
	case n.Kind == Binary && len(n.Text) == 1 && n.A.Kind != Binary && n.B.Kind != Binary:
		return n.A.short(depth-1) + " " + n.Text + " " + n.B.short(depth-1)
	case n.Kind == Call && len(n.List) == 0:
		return n.A.short(depth-1) + "()"
	case n.Kind == Call:
		return n.A.short(depth-1) + "(…)"
	}
	return "…"
}
