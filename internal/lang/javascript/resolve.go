package javascript

import (
	"strconv"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// The Kind of a variable is the word that declares it, own (a function's name inside it), or for
// a parameter one of parameter, rest, this and arguments. Or else it is this kind of var.
const blockFunction = "function in a block"

// Resolve implements script.Language.
func (c *compiler) Resolve(n *node) {
	switch n.Kind {
	case syntax.NameNode:
		c.declareImplicit(n.Text)
		c.Use(n, false)
	case syntax.FunctionNode:
		if own := n.Kids[2]; own == nil {
			c.resolveFunction(n)
		} else {
			c.Within(own, false, func(s *scope) {
				c.Declare(s, own.Text, "own").ReadOnly = true
				c.resolveFunction(n)
			})
		}
	case classNode:
		defer func(outer bool) { c.strict = outer }(c.strict)
		c.Within(n, false, func(s *scope) {
			c.strict = true
			c.Visit(n.Kids...)
			s.Names[n.Text] = s.Names[className]
		})
	case scopeNode:
		c.Within(n, false, func(*scope) { c.Visit(n.Kids...) })
	case caseNode: // A jump may pass a declaration.
		c.Visit(n.Kids...)
		for _, v := range c.Scope.Order {
			v.InCell = true
		}
	case syntax.ForNode:
		c.Visit(n.Kids[1])
		c.Within(n, false, func(*scope) {
			c.resolveTarget(n.Kids[0], "")
			c.Visit(n.Kids[2])
		})
	case syntax.TryNode:
		c.Visit(n.Kids[0], n.Kids[4])
		c.Within(n, false, func(*scope) { c.Visit(n.Kids[1], n.Kids[2]) })
	case renewNode:
		c.Scopes[n] = c.Scope
	case declarationNode:
		c.resolveTarget(n, "")
	case syntax.AssignNode:
		if n.Text != "=" && !script.IsReference(n.Kids[0]) {
			refuseTarget(n.Kids[0])
		}
		c.Visit(n.Kids[1])
		c.resolveTarget(n.Kids[0], "")
	default:
		c.Visit(n.Kids...)
	}
}

// declareImplicit gives the innermost function that is no arrow its this or its arguments, if name is one of those.
func (c *compiler) declareImplicit(name string) {
	if name != thisName && name != "arguments" {
		return
	}
	s := c.Scope.Function
	for s.Node.Variety == arrow {
		s = s.Parent.Function
	}
	if s.Parent != nil && s.Names[name] == nil {
		s.Parameters = append(s.Parameters, c.Declare(s, name, name))
	}
}

func (c *compiler) resolveFunction(n *node) {
	body := n.Kids[1]
	if body == nil {
		fault.Raise(fault.Invalid, n.Line, "this function has no body")
	}
	defer func(outer bool) { c.strict = outer }(c.strict)
	c.strict = c.strict || len(body.Kids) > 0 && body.Kids[0].Kind == syntax.StringNode && body.Kids[0].Text == "use strict"
	c.Within(n, true, func(s *scope) {
		c.isStrict[s] = c.strict
		for i, p := range n.Kids[0].Kids {
			name, kind := "."+strconv.Itoa(i), "parameter" // A pattern or a default is assigned from a variable with no name.
			if p.Kind == syntax.SpreadNode {
				kind = "rest"
			} else if p.Kind == syntax.NameNode {
				name = p.Text
			}
			if c.InLibrary && name == "self" {
				kind = thisName
			}
			s.Parameters = append(s.Parameters, c.Declare(s, name, kind))
		}
		for _, p := range n.Kids[0].Kids {
			if p.Kind != syntax.NameNode {
				c.resolveTarget(p, "parameter")
			}
		}
		c.Visit(body.Kids...)
	})
}

func refuseTarget(n *node) {
	fault.Raise(fault.Invalid, n.Line, "nothing can be assigned to %s", syntax.Shorten(n.Source))
}

// resolveTarget resolves what a declaration with this keyword sets, or else an assignment.
func (c *compiler) resolveTarget(n *node, keyword string) {
	c.Descend()
	defer c.Ascend()
	switch {
	case n == nil:
	case n.Kind == syntax.NameNode && n.Text != thisName:
		if keyword != "" {
			c.declare(n, keyword)
		}
		c.Use(n, true)
	case keyword == "" && (n.Kind == syntax.IndexNode || n.Kind == syntax.MemberNode):
		c.Visit(n)
	case n.Kind == syntax.ListNode, n.Kind == objectNode, n.Kind == syntax.SpreadNode:
		for _, kid := range n.Kids {
			c.resolveTarget(kid, keyword)
		}
	case n.Kind == propertyNode:
		c.Visit(n.Kids[0])
		c.resolveTarget(n.Kids[1], keyword)
	case n.Kind == syntax.AssignNode && n.Text == "=":
		c.Visit(n.Kids[1])
		c.resolveTarget(n.Kids[0], keyword)
	case n.Kind == declarationNode:
		c.Visit(n.Kids[1])
		c.resolveTarget(n.Kids[0], n.Text)
		if n.Text == "function" {
			c.hoisted[c.Scope] = append(c.hoisted[c.Scope], n)
		}
		if n.Text == "function" && !c.strict { // One in a block is also a var of the function around it.
			c.Declare(c.Scope.Function, n.Kids[0].Text, blockFunction)
		}
	default:
		refuseTarget(n)
	}
}

// declare adds a variable to the innermost scope. A var belongs to the function, and is in each scope up to that.
func (c *compiler) declare(name *node, keyword string) {
	isLexical, owner := syntax.HasWord("let const class", keyword), c.Scope
	if keyword == "var" {
		owner = owner.Function
	}
	for s := c.Scope; s != owner.Parent; s = s.Parent {
		if old := s.Names[name.Text]; old != nil && old.Kind == "catch" {
			fault.Raise(fault.Unsupported, name.Line, "a var with the name of a caught error is not supported")
		} else if old != nil && (isLexical && old.Kind != blockFunction || old.Late) {
			fault.Raise(fault.Invalid, name.Line, "%s is declared twice; leave out the second let, const or var, or choose another name", name.Text)
		} else if old == nil {
			s.Names[name.Text] = c.Declare(owner, name.Text, keyword)
		}
	}
	v := owner.Names[name.Text]
	if isLexical {
		v.Kind = keyword
	}
	v.Late, v.ReadOnly, c.declared[name] = isLexical || keyword == "catch", keyword == "const", true
}
