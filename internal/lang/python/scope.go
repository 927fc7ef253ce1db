package python

import (
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/stack"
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

// declare adds a variable to s.
func (s *scope) declare(name string) *variable {
	v := &variable{cell: s.function.shared[name] && s.kind != classNode, unstable: s.function.unstable[name], pending: s.kind != functionNode}
	v.register = s.function.Variable(shownName(name), v.cell)
	s.variables[name] = v
	return v
}

// declareAll adds the variables that have no register yet, and then makes the
// cells of the scope.
func (s *scope) declareAll(list []string) {
	for _, name := range list {
		if s.variables[name] == nil && !s.globals[name] {
			s.declare(name)
		}
	}
	done := names{}
	for _, name := range list {
		if v := s.variables[name]; v != nil && v.cell && !done[name] {
			done[name] = true
			first := v.register
			if v.pending {
				first = s.function.Constant(machine.Unset)
			}
			s.function.Operate(machine.Apply, v.register, first, first, func(m *vm, initial, _ value) value { return m.NewList(machine.Cell, initial) })
		}
	}
}

// contains reports whether n has a node of this kind, outside the functions in it.
func contains(n *node, kind syntax.NodeKind) (found bool) {
	syntax.Walk(n, func(n *node) bool {
		found = found || n.Kind == kind
		return n.Kind != functionNode
	})
	return found
}

// targetNames appends the variables that assigning to target sets.
func targetNames(list []string, target *node) []string {
	syntax.Walk(target, func(n *node) bool {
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

// usage works out which variables a piece of code sets and uses.
type usage struct {
	version   version
	freeNames map[*node]names // see free
	depth     int             // of the recursion of used
}

// leaks reports whether a comprehension has no scope of its own, as in Python 2.
func (u *usage) leaks(n *node) bool { return u.version == python2 && n.Text == "list" }

// bound returns the variables that the statements in body set, in order.
func (u *usage) bound(body *node) (list []string) {
	syntax.Walk(body, func(n *node) bool {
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
			if !u.leaks(n) {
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
	syntax.Walk(body, func(n *node) bool {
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
func (u *usage) used(set names, n *node) {
	u.depth++
	defer func() { u.depth-- }()
	stack.Descend(u.depth)
	syntax.Walk(n, func(n *node) bool {
		switch {
		case n.Kind == syntax.NameNode:
			set[n.Text] = true
		case n.Kind == fieldNode:
			return false
		case n.Kind == functionNode:
			u.used(set, n.Kids[0])
			u.used(set, n.Kids[1])
			fallthrough
		case n.Kind == collectionNode && !u.leaks(n):
			for name := range u.free(n) {
				set[name] = true
			}
			return false
		}
		return true
	})
}

// free returns the outer variables that a function's body or a comprehension uses.
func (u *usage) free(n *node) names {
	set := u.freeNames[n]
	if set != nil {
		return set
	}
	set = names{}
	u.freeNames[n] = set
	body := n.Kids[len(n.Kids)-1]
	u.used(set, body)
	if n.Kind == collectionNode {
		for _, name := range clauseNames(body) {
			delete(set, name)
		}
		u.used(set, body.Kids[1])
		return set
	}
	for _, name := range append(parameterNames(n), u.bound(body)...) {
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
