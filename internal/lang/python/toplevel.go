package python

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/syntax"
)

// topLevel describes the statements at the top level of a file.
//
// Only the statements that the solution depends on are run before it is called.
// So tests, examples and input cannot change its verdict.
type topLevel []topStatement

type topStatement struct {
	*node
	binds []string
	uses  names
}

// topLevel describes the file, and adds its statements and methods to optional.
func (u *usage) topLevel(file *node, optional map[*node]bool) (top topLevel) {
	for _, n := range file.Kids {
		s := topStatement{n, u.bound(n), names{}}
		u.used(s.uses, n)
		top, optional[n] = append(top, s), true
		if n.Kind == classNode {
			for _, member := range n.Kids[2].Kids {
				optional[member] = member.Kind == functionNode
			}
		}
	}
	return top
}

const inputNames = "input raw_input stdin open argv"

// tests returns the statements that read input or call a solution, directly or
// through a few other functions.
func (top topLevel) tests(solutions []string) map[*node]bool {
	marked := names{}
	for _, name := range append(strings.Fields(inputNames), solutions...) {
		marked[name] = true
	}
	isTest := func(n *node) (found bool) {
		syntax.Walk(n, func(n *node) bool {
			found = found || (n.Kind == syntax.NameNode || n.Kind == syntax.MemberNode) && marked[n.Text]
			return !found
		})
		return found
	}
	tests := map[*node]bool{}
	for range 4 {
		for _, s := range top {
			syntax.Walk(s.node, func(n *node) bool {
				if n.Kind == functionNode && isDefinition(n) && isTest(n) {
					marked[n.Text] = true
				}
				return n.Kind != functionNode
			})
			tests[s.node] = !isDefinition(s.node) && isTest(s.node)
		}
	}
	return tests
}

// skippedFor returns the statements that e does not depend on, and the line of
// each variable that a skipped test would have set.
func (top topLevel) skippedFor(e *entry, entries []*entry) (skipped map[*node]bool, lines map[string]int) {
	var solutions []string
	for _, other := range entries {
		if other == e || e.Resembles(&other.Entry) {
			solutions = append(solutions, other.Name)
		}
	}
	skipped, lines = map[*node]bool{}, map[string]int{}
	tests, needed, data := top.tests(solutions), names{e.definition.Text: true}, names{}
	for _, s := range top {
		skipped[s.node] = true
		for _, name := range s.binds {
			if tests[s.node] {
				lines[name] = s.Line
			} else if !isDefinition(s.node) {
				data[name] = true
			}
		}
		if s.Kind == functionNode {
			for _, name := range namesIn(s.Kids[2], declarationNode, "global") {
				data[name] = true
			}
		}
	}
	// touches holds the needed variables, and the functions that use one of them.
	touches := names{}
	for changed := true; changed; {
		changed = false
		for _, s := range top {
			binds, uses := slices.ContainsFunc(s.binds, func(name string) bool { return needed[name] }), false
			for name := range s.uses {
				uses = uses || needed[name] && data[name] || touches[name]
			}
			if uses && s.Kind == functionNode && !touches[s.Text] {
				touches[s.Text], changed = true, true
			}
			switch {
			case !skipped[s.node]:
				continue
			case isDefinition(s.node):
				if !binds || s.Text == e.definition.Text && s.Line > e.definition.Line {
					continue
				}
			case s.Kind == syntax.AssignNode && slices.Contains(s.binds, e.definition.Text): // as in f = cache(f)
			case tests[s.node] || !binds && !uses && !setsMemberOf(s.node, needed):
				continue
			}
			skipped[s.node], changed = false, true
			for name := range s.uses {
				needed[name] = true
			}
			for _, name := range s.binds {
				needed[name] = true
			}
		}
	}
	if e.Class != "" {
		// A method that nothing names is left out, as its decorators may be unsupported.
		named := names{e.Name: true}
		for _, s := range top {
			syntax.Walk(s.node, func(n *node) bool {
				named[n.Text] = named[n.Text] || n.Kind != functionNode
				return !skipped[s.node]
			})
		}
		for _, member := range e.definition.Kids[2].Kids {
			unused := member.Kind == functionNode && len(member.Kids[0].Kids) > 0 && !named[member.Text] && member.Text[0] != '_'
			skipped[member] = unused || member.Text == e.Name && member.Line > e.Line
		}
	}
	return skipped, lines
}

// setsMemberOf reports whether n is like Solution.memo = {} for a needed name.
func setsMemberOf(n *node, needed names) bool {
	if n.Kind != syntax.AssignNode && n.Kind != expressionNode {
		return false
	}
	root := n.Kids[0]
	if root.Kind == syntax.CallNode && len(root.Kids[0].Kids) > 0 && root.Kids[0].Kids[0].Kind == syntax.MemberNode {
		root = root.Kids[0] // as in Solution.memo.update(…)
	}
	for root.Kind == syntax.MemberNode || root.Kind == syntax.IndexNode {
		root = root.Kids[0]
	}
	return root.Kind == syntax.NameNode && needed[root.Text]
}
