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

// The kinds of node. Each comment shows the fields that the kind uses.
const (
	Gap Kind = iota // code that could not be read: Text is the message

	// Types. A Name is also an expression.
	Name      // Owner::Text<List>
	Pointer   // Elem*
	Reference // Elem&
	Array     // Elem[Length]
	Signature // Type(List), the type of a function
	Decltype  // decltype(Value)

	// Expressions.
	Number      // Text as written
	String      // Text with its escapes replaced
	Char        // Text with its escape replaced
	Unary       // Text Value
	Postfix     // Value Text
	Binary      // Left Text Right
	Assign      // Left Text Right
	Conditional // Condition ? Then : Else
	Call        // Callee(List)
	Index       // Left[Right]
	Member      // Owner.Text<List>
	Cast        // (Type) Value
	Construct   // Type Value, where Value is Braces
	New         // Owner.new Type Value Body, where Value is Parens, Braces or nil, and Body is an anonymous Class
	Sizeof      // sizeof Value
	InstanceOf  // Value instanceof Type Text
	Lambda      // [List] Value, where Value is a Function
	MethodRef   // Owner::Text
	Braces      // {List}
	Parens      // (List)

	// Statements.
	Block    // {List}
	Group    // List, without a scope of its own
	If       // if (Init; Condition) Then else Else
	For      // for (Init; Condition; Step) Body
	Each     // for (Init : Value) Body
	Do       // do Body while (Condition)
	Switch   // switch (Value) {List}, also an expression in Java
	Case     // case List: or, with no List, default:
	Break    // break Text
	Continue // continue Text
	Goto     // goto Text
	Label    // Text: Body
	Return   // return Value
	Yield    // yield Value
	Throw    // throw Value
	Try      // try Body finally Finally; each catch is a Variable in List, with its types in List and a Body

	// Declarations.
	Variable // Type Text = Value; a structured binding has a List of names, and an initialiser block only a Body
	Typedef  // template<Generics> using Text = Type
	Function // template<Generics> Type Text(List) throws Bases : Initialisers Body; a constructor's Text is Constructor
	Class    // template<Generics> class Text : Bases {List}
	Assert   // static_assert(Condition), also a statement
	Using    // import Owner.Text, or using Owner::Text; Text is * for all names, and it is Static if they are members
)

// The names under which special functions are declared.
const (
	Constructor = "<new>"
	Destructor  = "<delete>"
	OwnHash     = "<hash>" // a specialised std::hash
)

// Span is the part of the source that a node was read from. What a macro
// produces has the span of the macro's name.
type Span struct {
	From, To int // offsets in bytes
	LastLine int
}

// Node is one piece of a program. Its Kind says which fields it uses.
type Node struct {
	Kind  Kind
	Flags Flags
	Line  int // the line that messages name, which for an operator is the operator's
	Span
	Text string

	Type, Elem, Length    *Node
	Owner, Callee, Value  *Node
	Left, Right           *Node
	Init, Condition, Step *Node
	Then, Else            *Node
	Body, Finally         *Node

	Generics, Bases, Initialisers, List []*Node
}

// Doubt is the Class of an unsupported fault that may be a mistake, for which the real compiler refuses the whole file.
const Doubt = "doubt"

// Fault returns the fault that a Gap stands for.
func (n *Node) Fault() *fault.Error {
	if n.Has(Certain) {
		return &fault.Error{Kind: fault.Invalid, Line: n.Line, Message: n.Text}
	} else if n.Has(Doubtful) {
		return &fault.Error{Kind: fault.Unsupported, Class: Doubt, Line: n.Line, Message: n.Text}
	}
	return &fault.Error{Kind: fault.Unsupported, Line: n.Line, Message: n.Text}
}

// Has reports whether n has any of the flags.
func (n *Node) Has(f Flags) bool { return n != nil && n.Flags&f != 0 }

// Is reports whether n is a Name with this text.
func (n *Node) Is(name string) bool { return n != nil && n.Kind == Name && n.Text == name }

// Acts reports whether Java lets the expression n be a statement.
func (n *Node) Acts() bool {
	return n.Kind == Assign || n.Kind == Call || n.Kind == Postfix || n.Kind == New && n.Type.Kind != Array || n.Kind == Unary && oneOf(n.Text, "++ --")
}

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
			pending = append(pending, n.Type, n.Elem, n.Length, n.Owner, n.Callee, n.Left, n.Right, n.Init, n.Value)
			pending = append(append(append(pending, n.Generics...), n.Bases...), n.Initialisers...)
			pending = append(append(pending, n.List...), n.Condition, n.Then, n.Else, n.Step, n.Body, n.Finally)
			slices.Reverse(pending[last:])
		}
	}
}

// Contains reports whether n or a node under it passes the test.
func (n *Node) Contains(test func(*Node) bool) (found bool) {
	n.Walk(func(n *Node) { found = found || test(n) })
	return found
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
	case n.Kind == Array:
		return n.Elem.short(depth-1) + "[" + n.Length.short(depth-1) + "]"
	case n.Kind == Index:
		return n.Left.short(depth-1) + "[" + n.Right.short(depth-1) + "]"
	case n.Kind == Member:
		return n.Owner.short(depth-1) + "." + n.Text
	case n.Kind == Unary:
		return n.Text + n.Value.short(depth-1)
	case n.Kind == Binary && len(n.Text) == 1 && n.Left.Kind != Binary && n.Right.Kind != Binary:
		return n.Left.short(depth-1) + " " + n.Text + " " + n.Right.short(depth-1)
	case n.Kind == Call && len(n.List) == 0:
		return n.Callee.short(depth-1) + "()"
	case n.Kind == Call:
		return n.Callee.short(depth-1) + "(…)"
	}
	return "…"
}
