package python

import (
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// Resolve implements script.Language.
func (c *compiler) Resolve(n *node) {
	c.Visit(c.annotations[n]...)
	switch s := c.Scope; n.Kind {
	case syntax.NameNode:
		c.Use(n, false)
	case syntax.FunctionNode, classNode:
		c.Visit(n.Kids[2], n.Kids[0])
		c.Within(n, n.Kind != classNode, func(s *script.Scope) {
			s.InOrder, s.Private = n.Kind == classNode, n.Kind == classNode
			for _, p := range parametersOf(n) {
				s.Parameters = append(s.Parameters, c.Declare(s, strings.TrimLeft(p.Text, "*"), "local"))
			}
			c.Visit(n.Kids[1])
		})
		if isDefinition(n) {
			c.bind(s, n)
		}
	case collectionNode:
		if c.version == python2 && n.Text == "list" { // It has no scope of its own.
			c.Visit(n.Kids...)
			break
		}
		c.Within(n, false, func(s *script.Scope) {
			s.InOrder = true
			c.Visit(n.Kids...)
		})
	case syntax.ForNode:
		c.Visit(n.Kids[1])
		c.bindAll(s, n.Kids[0])
		c.Visit(n.Kids[2:]...)
	case syntax.TryNode:
		c.bind(s, n.Kids[1])
		c.Visit(n.Kids...)
	case syntax.AssignNode:
		for s.Node.Kind == collectionNode {
			s = s.Parent
		}
		c.Visit(n.Kids[len(n.Kids)-1])
		c.bindAll(s, n.Kids[:len(n.Kids)-1]...)
	case deleteNode:
		if v := c.bind(s, n.Kids[0]); v != nil {
			v.InCell = true // so that each use checks it
		}
	case fieldNode:
		c.bind(s, n)
	case declarationNode:
		c.declareOuter(n)
	default:
		if (n.Kind == syntax.ReturnNode || n.Kind == yieldNode) && (s.Function.Parent == nil || s.Node.Kind == classNode) {
			fault.Raise(fault.Invalid, n.Line, "%s is outside a function", n.Text)
		}
		c.Visit(n.Kids...)
	}
}

// bind notes an assignment to the variable that the Text of n names. It returns nil for a nonlocal one.
func (c *compiler) bind(s *script.Scope, n *node) *script.Variable {
	if _, isKnown := s.Names[n.Text]; !isKnown {
		c.Declare(s, n.Text, "local")
	}
	c.Use(n, true)
	return s.Names[n.Text]
}

func (c *compiler) bindAll(s *script.Scope, targets ...*node) {
	syntax.Walk(&node{Kind: syntax.TupleNode, Kids: targets}, func(n *node) bool {
		if n.Kind == syntax.NameNode {
			c.bind(s, n)
		} else if script.IsReference(n) {
			c.Visit(n)
		}
		return !script.IsReference(n)
	})
}

// declareOuter keeps the names after global or nonlocal from being declared in the innermost scope.
func (c *compiler) declareOuter(n *node) {
	file := c.Scope
	for file.Parent != nil {
		file = file.Parent
	}
	for _, name := range n.Kids {
		if v, declared := c.Scope.Names[name.Text]; v != nil && !v.IsGlobal() {
			fault.Raise(fault.Invalid, n.Line, "%s is already a variable of this function; %s must come before it gets a value", name.Text, n.Text)
		} else if !declared && c.version == python3 && c.HasUsed(name.Text) {
			fault.Raise(fault.Invalid, n.Line, "%s is used above this line; %s must come before its first use", name.Text, n.Text)
		} else if n.Text == "global" {
			c.Scope.Names[name.Text] = c.Declare(file, name.Text, "")
		} else {
			c.Scope.Names[name.Text] = nil
		}
	}
	c.Visit(n.Kids...)
}

// isDefinition reports whether n is a def or class statement.
func isDefinition(n *node) bool {
	return n.Kind == classNode || n.Kind == syntax.FunctionNode && n.Text[0] != '<'
}

// parametersOf returns the parameters of a function, without a star that stands alone. A class has none.
func parametersOf(n *node) (list []*node) {
	for _, p := range n.Kids[0].Kids {
		if p.Kind == parameterNode && p.Text != "*" {
			list = append(list, p)
		}
	}
	return list
}
