package syntax

// MaxNesting is how deep brackets, blocks and operators may nest.
const MaxNesting = 200

// Node is a piece of a syntax tree. A front end may add kinds of its own, from
// FirstOwnKind up.
type Node struct {
	Kind    NodeKind
	Text    string
	Variety string  // tells apart the forms of one kind that a language has
	Kids    []*Node // a part that is left out is nil
	Line    int
	Offset  int    // of Source, in bytes
	Source  string // the node as it was written
}

// NodeKind is the class of a node.
type NodeKind uint8

const (
	NameNode        NodeKind = iota // Text; also True, False and None
	NumberNode                      // Text, as it was written
	StringNode                      // Text, without its quotes and escapes
	UnaryNode                       // Text is -, +, ~ or not; one kid
	BinaryNode                      // Text is the operator, with "and" and "or" for && and ||; two kids
	CompareNode                     // Text is the operator; two kids
	ChainNode                       // a < b < c: each kid is a CompareNode; all but the first have nil for their left side
	ConditionalNode                 // kids: the condition, the value if it is true, the value if it is false
	CallNode                        // kids: the function, then its arguments
	IndexNode                       // kids: the container and the index
	MemberNode                      // Text is the name after "." or "::"; one kid
	TupleNode                       // a, b
	ListNode                        // [a, b]
	AssignNode                      // Text is =, += or the like; kids: the targets, then the value
	ReturnNode                      // one kid

	LibraryNode     // Text names a value of the library
	UnsupportedNode // Text names the feature
	SpreadNode      // Text is *, ** or ...; one kid
	FunctionNode    // Text is its name; kids: a BlockNode of parameters, the body, and one for the front end's own use

	// These are statements, as any expression may be.
	BlockNode // kids: statements
	IfNode    // kids: condition, body, else
	WhileNode // Text is "do" if the body comes first; kids: condition, step, body, else
	ForNode   // kids: target, collection, body, else
	JumpNode  // Text is break or continue, with a label after it if it has one
	TryNode   // kids: body, the target for the exception, handler, else, finally

	FirstOwnKind
)

// CalledNames returns the names of the functions and methods that are called in n.
func CalledNames(n *Node) (names []string) {
	Walk(n, func(n *Node) bool {
		if n.Kind == CallNode {
			names = append(names, n.Kids[0].Text)
		}
		return true
	})
	return names
}

// Has reports whether n has a node of this kind, outside the functions in it.
func Has(n *Node, kind NodeKind) (found bool) {
	Walk(n, func(n *Node) bool {
		found = found || n.Kind == kind
		return !found && n.Kind != FunctionNode
	})
	return found
}

// Walk calls visit on n, and on the kids of each node for which it returns true.
func Walk(n *Node, visit func(*Node) bool) {
	for pending := append(make([]*Node, 0, 32), n); len(pending) > 0; {
		n, pending = pending[len(pending)-1], pending[:len(pending)-1]
		if n != nil && visit(n) {
			for i := len(n.Kids) - 1; i >= 0; i-- {
				pending = append(pending, n.Kids[i])
			}
		}
	}
}

// Contains reports whether match is true of n or of a node in it.
func Contains(n *Node, match func(*Node) bool) (found bool) {
	Walk(n, func(n *Node) bool {
		found = found || match(n)
		return !found
	})
	return found
}
