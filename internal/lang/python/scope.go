package python

import (
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

type names map[string]bool

// variable is a local variable of the function that is being compiled.
type variable struct {
	register register
	cell     bool // the register holds a Cell, because an inner function uses the variable
	outer    bool // it belongs to an outer function
	set      bool // it has a value on every path to the code being compiled
	unstable bool // := or del can change it in the middle of a statement or loop
	pending  bool // a class or comprehension has not assigned it yet, so an outer one is meant
}

// scope holds the variables of a function, or of a class or comprehension in it.
type scope struct {
	parent    *scope
	function  *function
	kind      syntax.NodeKind
	variables map[string]*variable
	globals   names
}

// resolve returns the variable that name means, or nil for a global. The
// variables of a class are not visible in its methods.
func (s *scope) resolve(name string, inMethod bool) *variable {
	f := s.function
	for ; s != nil && s.function == f; s = s.parent {
		if v := s.variables[name]; v != nil && !v.pending && !(inMethod && s.kind == classNode) {
			return v
		}
		if s.globals[name] {
			return nil
		}
	}
	if s == nil {
		return nil
	}
	outer := s.resolve(name, true)
	if outer == nil {
		return nil
	}
	v := &variable{register: f.Variable(shownName(name), true), cell: true, outer: true}
	if shownName(name) != "" {
		f.Locals[len(f.Locals)-1].From = 0
	}
	f.Captures, f.captured = append(f.Captures, v.register), append(f.captured, outer)
	f.top.variables[name] = v
	return v
}

// shownName is "" for a variable that the parser made.
func shownName(name string) string {
	if name[0] == '.' {
		return ""
	}
	return name
}

// declare adds a variable to the innermost scope.
func (c *compiler) declare(name string) *variable {
	v := &variable{cell: c.shared[name] && c.scope.kind != classNode, unstable: c.unstable[name], pending: c.scope.kind != functionNode}
	v.register = c.Variable(shownName(name), v.cell)
	c.scope.variables[name] = v
	return v
}

// declareAll adds the variables that have no register yet, and then makes the
// cells of the scope.
func (c *compiler) declareAll(list []string) {
	for _, name := range list {
		if c.scope.variables[name] == nil && !c.scope.globals[name] {
			c.declare(name)
		}
	}
	done := names{}
	for _, name := range list {
		if v := c.scope.variables[name]; v != nil && v.cell && !done[name] {
			done[name] = true
			first := v.register
			if v.pending {
				first = c.Constant(machine.Unset)
			}
			c.Operate(machine.Apply, v.register, first, first, func(m *vm, initial, _ value) value { return m.NewList(machine.Cell, initial) })
		}
	}
}

// walk calls visit on n, and on the kids of each node for which it returns true.
func walk(n *node, visit func(*node) bool) {
	for pending := append(make([]*node, 0, 32), n); len(pending) > 0; {
		n, pending = pending[len(pending)-1], pending[:len(pending)-1]
		if n != nil && visit(n) {
			for i := len(n.Kids) - 1; i >= 0; i-- {
				pending = append(pending, n.Kids[i])
			}
		}
	}
}

// contains reports whether n has a node of this kind, outside the functions in it.
func contains(n *node, kind syntax.NodeKind) (found bool) {
	walk(n, func(n *node) bool {
		found = found || n.Kind == kind
		return n.Kind != functionNode
	})
	return found
}

// targetNames appends the variables that assigning to target sets.
func targetNames(list []string, target *node) []string {
	walk(target, func(n *node) bool {
		if n.Kind == syntax.NameNode {
			list = append(list, n.Text)
		}
		return n.Kind != syntax.IndexNode && n.Kind != syntax.MemberNode
	})
	return list
}

// isDefinition reports whether n is a def or class statement.
func isDefinition(n *node) bool {
	return n.Kind == classNode || n.Kind == functionNode && n.Text[0] != '<'
}

// leaks reports whether a comprehension has no scope of its own, as in Python 2.
func (c *compiler) leaks(n *node) bool { return c.version == python2 && n.Text == "list" }

// bound returns the variables that the statements in body set, in order.
func (c *compiler) bound(body *node) (list []string) {
	walk(body, func(n *node) bool {
		switch n.Kind {
		case syntax.AssignNode:
			for _, target := range n.Kids[:len(n.Kids)-1] {
				list = targetNames(list, target)
			}
		case forNode, walrusNode, deleteNode:
			list = targetNames(list, n.Kids[0])
		case fieldNode:
			list = append(list, n.Text)
		case tryNode:
			list = append(list, n.Kids[1].Text)
		case functionNode, classNode:
			if isDefinition(n) {
				list = append(list, n.Text)
			}
			return false
		case collectionNode:
			if !c.leaks(n) {
				list = append(list, namesIn(n, walrusNode, "")...)
				return false
			}
		}
		return true
	})
	return list
}

// namesIn returns the names that are kids of the nodes with this kind and text,
// outside any inner function. Of a := it takes only the target.
func namesIn(body *node, kind syntax.NodeKind, text string) (list []string) {
	walk(body, func(n *node) bool {
		if n.Kind == kind && n.Text == text {
			for i, kid := range n.Kids {
				if i == 0 || kind == declarationNode {
					list = targetNames(list, kid)
				}
			}
		}
		return n.Kind != functionNode
	})
	return list
}

// used adds to set the outer variables that n uses.
func (c *compiler) used(set names, n *node) {
	defer c.leave(c.enter())
	walk(n, func(n *node) bool {
		switch {
		case n.Kind == syntax.NameNode:
			set[n.Text] = true
		case n.Kind == functionNode:
			c.used(set, n.Kids[0])
			c.used(set, n.Kids[1])
			fallthrough
		case n.Kind == collectionNode && !c.leaks(n):
			for name := range c.free(n) {
				set[name] = true
			}
			return false
		}
		return true
	})
}

// free returns the outer variables that a function's body or a comprehension uses.
func (c *compiler) free(n *node) names {
	set := c.freeNames[n]
	if set != nil {
		return set
	}
	set = names{}
	c.freeNames[n] = set
	body := n.Kids[len(n.Kids)-1]
	c.used(set, body)
	if n.Kind == collectionNode {
		for _, name := range clauseNames(body) {
			delete(set, name)
		}
		c.used(set, body.Kids[1])
		return set
	}
	for _, name := range append(parameterNames(n), c.bound(body)...) {
		delete(set, name)
	}
	for _, name := range append(namesIn(body, declarationNode, "nonlocal"), namesIn(body, declarationNode, "global")...) {
		set[name] = true
	}
	return set
}

// clauseNames returns the variables of a comprehension.
func clauseNames(n *node) (list []string) {
	for ; n.Kind != collectNode; n = n.Kids[len(n.Kids)-2] {
		if n.Kind == forNode {
			list = targetNames(list, n.Kids[0])
		}
	}
	return list
}

func parameterNames(function *node) (list []string) {
	for _, p := range function.Kids[1].Kids {
		if p.Text != "*" {
			list = append(list, strings.TrimLeft(p.Text, "*"))
		}
	}
	return list
}
