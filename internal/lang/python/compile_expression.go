package python

import (
	"math"
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// arePlain reports whether no argument is starred or named.
func arePlain(args []*node) bool {
	return script.ArePlain(args) && !slices.ContainsFunc(args, func(n *node) bool { return n.Kind == keywordNode })
}

// KnownValue implements script.Language.
func (c *compiler) KnownValue(n *node) (value, bool) {
	switch {
	case n.Kind == syntax.NumberNode:
		return numberLiteral(n)
	case n.Kind == syntax.StringNode:
		return machine.StringValue(n.Text), true
	case n.Kind == syntax.UnaryNode && n.Text == "-" && n.Kids[0].Kind == syntax.NumberNode:
		v, ok := numberLiteral(n.Kids[0])
		return value{N: -v.N}, ok && v.Object == nil
	case len(n.Kids) == 2 && c.calls(n, "float") && n.Kids[1].Kind == syntax.StringNode && n.Kids[1].Text == "inf":
		return machine.FloatValue(math.Inf(1)), true
	case n.Kind == syntax.LibraryNode, n.Kind == syntax.NameNode && (isConstantName(n.Text) || c.InLibrary && c.IsLibraryName(n)):
		return library.Get(n.Text), true
	}
	return libraryValue(c.libraryPath(n), c.version)
}

func isConstantName(name string) bool { return name == "None" || name == "True" || name == "False" }

// libraryPath returns the dotted path, such as math.inf, of a name or attribute
// that the file does not define itself. Otherwise it returns "".
func (c *compiler) libraryPath(n *node) string {
	switch {
	case n.Kind == syntax.NameNode && c.IsLibraryName(n):
		return c.path(n.Text)
	case n.Kind == syntax.MemberNode:
		if path := c.libraryPath(n.Kids[0]); isModule(path) {
			return path + "." + n.Text
		}
	}
	return ""
}

// calls reports whether n calls this builtin, with plain arguments only.
func (c *compiler) calls(n *node, name string) bool {
	if n.Kind != syntax.CallNode || !arePlain(n.Kids[1:]) {
		return false
	}
	path := c.libraryPath(n.Kids[0])
	return path == name || name == "range" && path == "xrange" && c.version == python2
}

// Operator implements script.Language.
func (c *compiler) Operator(symbol string) machine.Operator {
	operator, assigns := strings.CutSuffix(symbol, "=")
	switch {
	case symbol[0] == '.' && assigns:
		return newAttribute(operator[1:]).set
	case symbol[0] == '.':
		return newAttribute(operator[1:]).get
	case symbol == "for":
		return func(m *vm, v, _ value) value { return iterate(m, v) }
	case symbol == "spread":
		return func(m *vm, v, _ value) value { return collect(m, machine.List, v) }
	case symbol == "raise":
		return func(m *vm, v, _ value) value { return raise(m, v, true) }
	case symbol == "min":
		return extreme("<")
	case symbol == "max":
		return extreme(">")
	case strings.HasSuffix(symbol, "x"):
		return func(m *vm, v, _ value) value { return unary(m, symbol[:len(symbol)-1], v) }
	case levels[symbol] == levels["=="], strings.Contains(symbol, "not"):
		return comparer(symbol)
	}
	return func(m *vm, a, b value) value { return binary(m, operator, a, b, assigns) }
}

func extreme(better string) machine.Operator {
	return func(m *vm, a, b value) value {
		if ordered(m, better, b, a) {
			return b
		}
		return a
	}
}

// WriteExpression implements script.Language.
func (c *compiler) WriteExpression(n *node, result register) {
	switch {
	case n.Kind == syntax.NumberNode:
		c.Line = n.Line
		c.Refuse("the number " + syntax.Shorten(n.Text))
	case n.Kind == syntax.MemberNode && c.libraryPath(n) != "":
		c.Write(machine.Apply, n, result, 0, 0, c.missing(c.libraryPath(n)))
	case n.Kind == syntax.CallNode:
		c.call(n, result)
	case n.Kind == syntax.TupleNode:
		c.Gather(n, result, c.Temps(0), n.Kids, func(m *vm, items []value) value { return tuple(m, items...) })
	case n.Kind == syntax.BinaryNode && n.Text == "*" && n.Kids[0].Kind == syntax.ListNode && len(n.Kids[0].Kids) == 1 && arePlain(n.Kids[0].Kids):
		c.Write(machine.Apply, n, result, c.Operand(n.Kids[0].Kids[0], n.Kids[1]), c.Value(n.Kids[1]), repeated)
	case n.Kind == yieldNode:
		c.Emit(machine.Yield, c.Value(n.Kids[0]), 0, 0)
		c.Move(result, c.Constant(machine.None))
	case n.Kind == syntax.FunctionNode:
		c.Closure(n, result, defaults(n))
	case n.Kind == classNode:
		c.class(n, result)
	case n.Kind == collectionNode:
		outer := c.collection
		c.collection = c.Temps(1)
		c.Native(c.collection, c.collection, 0, library.Get("_"+n.Text).Object.Data.(*builtin).call)
		c.InScope(n, func() { c.Statements(n.Kids[0]) })
		c.Move(result, c.collection)
		c.collection = outer
	default:
		c.Compiler.WriteExpression(n, result)
	}
}

// collect adds an element to the result of a comprehension.
func (c *compiler) collect(n *node) {
	if len(n.Kids) == 2 {
		c.Write(machine.SetIndex, n, c.collection, c.Operand(n.Kids[0], n.Kids[1]), c.Value(n.Kids[1]), nil)
		return
	}
	c.Write(machine.Apply, n, c.collection, c.collection, c.Value(n.Kids[0]), func(m *vm, collection, v value) value {
		if collection.Kind() == machine.Set {
			m.Put(collection.Object, v, machine.None)
		} else {
			m.Append(collection.Object, v)
		}
		return collection
	})
}

func (c *compiler) call(n *node, result register) {
	callee, args, first := n.Kids[0], n.Kids[1:], c.Temps(0)
	known, _ := c.KnownValue(callee)
	switch plain := arePlain(args); {
	case len(args) >= 2 && (c.calls(n, "min") || c.calls(n, "max")):
		c.Fold(c.libraryPath(callee), n, result)
	case len(args) == 1 && c.calls(n, "len"):
		c.Write(machine.Apply, n, result, c.Value(args[0]), 0, lengthValue)
	case plain && known.Tag() == builtinTag:
		c.Gather(n, result, first, args, known.Object.Data.(*builtin).call)
	case plain:
		if callee.Kind == syntax.MemberNode && c.libraryPath(callee) == "" {
			// The object is passed as the first argument, so no bound method is made.
			c.Into(callee.Kids[0], c.Temps(2)+1)
			c.Write(machine.Apply, n, first, first+1, 0, newAttribute(callee.Text).method)
		} else {
			c.Into(callee, c.Temps(1))
		}
		c.Values(args)
		c.Line = n.Line
		c.Emit(machine.Call, result, first, c.Temps(0)-first-1)
	default:
		var values []*node
		for _, kid := range n.Kids {
			values = append(values, bare(kid))
		}
		c.Gather(n, result, first, values, func(m *vm, r []value) value { return callSpread(m, r[0], args, r[1:]) })
	}
}

// bare returns an argument or a target without its star or its name.
func bare(n *node) *node {
	if n.Kind == syntax.SpreadNode || n.Kind == keywordNode {
		return n.Kids[0]
	}
	return n
}
