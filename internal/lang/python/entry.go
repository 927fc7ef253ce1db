package python

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// entry is a function that can be given a grid.
type entry struct {
	machine.Entry
	definition *node // the def or class at the top level
	function   *node
	rank       int // lower is likelier
}

// findEntries returns the functions and methods that need one argument, the likeliest first.
func findEntries(file *node) (entries []*entry) {
	called := names{}
	for _, top := range file.Kids {
		functions, class := []*node{top}, ""
		if top.Kind == classNode {
			functions, class = top.Kids[2].Kids, top.Text
		}
		for _, f := range functions {
			if f.Kind != functionNode || strings.HasPrefix(f.Text, "__") {
				continue
			}
			parameters := f.Kids[1].Kids
			if class != "" && len(parameters) > 1 && !slices.ContainsFunc(f.Kids[0].Kids, func(d *node) bool { return d.Text == "staticmethod" }) {
				parameters = parameters[1:]
			}
			if len(parameters) == 0 || slices.ContainsFunc(parameters[1:], func(p *node) bool { return p.Kids[0] == nil && p.Text[0] != '*' }) {
				continue
			}
			e := &entry{Entry: machine.Entry{Name: f.Text, Class: class, Line: f.Line, Empty: isEmpty(f.Kids[2])}, definition: top, function: f}
			if e.Unlikely = !mayBeSolution(f, parameters[0]); !e.Unlikely {
				walk(f.Kids[2], func(n *node) bool {
					if n.Kind == syntax.CallNode && n.Kids[0].Text != f.Text {
						called[n.Kids[0].Text] = true
					}
					return true
				})
			}
			entries = append(entries, e)
		}
	}
	for i, e := range entries {
		replaced := slices.ContainsFunc(entries[i+1:], func(later *entry) bool {
			return later.Class == e.Class && (later.Name == e.Name || e.Class != "" && later.definition != e.definition)
		})
		for _, fault := range [...]bool{e.Empty, replaced, called[e.Name], e.Class != "Solution"} {
			if e.rank *= 2; fault {
				e.rank++
			}
		}
	}
	var ranked []*entry
	for rank := range 16 {
		for _, e := range entries {
			if e.rank == rank {
				ranked = append(ranked, e)
			}
		}
	}
	return ranked
}

// isEmpty reports whether a body has nothing but pass, ... and documentation.
func isEmpty(n *node) bool {
	if n.Kind == expressionNode {
		return n.Kids[0].Kind == syntax.StringNode || n.Kids[0].Source == "..."
	}
	return n.Kind == blockNode && !slices.ContainsFunc(n.Kids, func(kid *node) bool { return !isEmpty(kid) })
}

// mayBeSolution reports whether f may return a number, and does not treat its
// parameter as a number or a function.
func mayBeSolution(f, parameter *node) bool {
	_, annotation, _ := strings.Cut(parameter.Source, ":")
	if parameter.Text == "self" || parameter.Text[0] == '*' || syntax.HasWord("int float str bool", strings.TrimSpace(annotation)) {
		return false
	}
	returns, misused := false, false
	walk(f.Kids[2], func(n *node) bool {
		if n.Kind == syntax.ReturnNode {
			result := n.Kids[0]
			returns = returns || !syntax.HasWord("None True False", result.Source) && !slices.Contains([]syntax.NodeKind{
				syntax.StringNode, syntax.ListNode, syntax.TupleNode, syntax.CompareNode, collectionNode, functionNode}, result.Kind)
		}
		return n.Kind != functionNode
	})
	walk(f.Kids[2], func(n *node) bool {
		if n.Kind == syntax.CallNode || n.Kind == syntax.BinaryNode && syntax.HasWord("- // % /", n.Text) ||
			n.Kind == syntax.CompareNode && syntax.HasWord("< <= > >=", n.Text) {
			misused = misused || n.Kids[0] != nil && n.Kids[0].Source == parameter.Text
		}
		return true
	})
	return returns && !misused
}

// topLevel describes the statements at the top level of a file.
//
// Only the statements that the solution depends on are run before it is called.
// So tests, examples and input cannot change its verdict.
type topLevel []topStatement

type topStatement struct {
	*node
	binds []string
	uses  names
	tests bool // running it calls a solution or reads input
}

func (c *compiler) analyse(file *node, entries []*entry) (top topLevel) {
	// A function that calls a solution or reads input is a test too.
	tests := names{"input": true, "raw_input": true, "stdin": true, "open": true, "argv": true}
	for _, e := range entries {
		tests[e.Name] = tests[e.Name] || !e.Unlikely
	}
	isTest := func(n *node) (found bool) {
		walk(n, func(n *node) bool {
			found = found || (n.Kind == syntax.NameNode || n.Kind == syntax.MemberNode) && tests[n.Text]
			return !found
		})
		return found
	}
	for range 4 {
		walk(file, func(n *node) bool {
			if n.Kind == functionNode && isTest(n) {
				tests[n.Text] = true
			}
			return n.Kind != functionNode
		})
	}
	for _, n := range file.Kids {
		s := topStatement{n, c.bound(n), names{}, !isDefinition(n) && isTest(n)}
		c.used(s.uses, n)
		top, c.optional[n] = append(top, s), true
		if n.Kind == classNode {
			for _, member := range n.Kids[2].Kids {
				c.optional[member] = member.Kind == functionNode
			}
		}
	}
	return top
}

// skippedFor returns the statements that e does not depend on, and the line of
// each variable that a skipped test would have set.
func (top topLevel) skippedFor(m *vm, e *entry) (skipped map[*node]bool, lines map[string]int) {
	skipped, lines = map[*node]bool{}, map[string]int{}
	needed, data := names{e.definition.Text: true}, names{}
	for _, s := range top {
		skipped[s.node] = true
		for _, name := range s.binds {
			if s.tests {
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
			m.Charge(1 + len(s.uses))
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
			case s.tests || !binds && !uses && !setsMemberOf(s.node, needed):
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
		for _, member := range e.definition.Kids[2].Kids {
			skipped[member] = member.Text == e.Name && member.Line > e.Line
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
