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
}

// findEntries returns the functions and methods that need one argument.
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
			e := &entry{Entry: machine.Entry{Name: f.Text, Class: class, Line: f.Line, Empty: isEmpty(f.Kids[2])}, definition: top}
			e.Unlikely = !mayBeSolution(f, parameters[0])
			if !e.Unlikely {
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
		for _, doubt := range [...]bool{e.Empty, replaced, called[e.Name], e.Class != "Solution"} {
			e.Rank *= 2
			if doubt {
				e.Rank++
			}
		}
	}
	return entries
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
			switch result := n.Kids[0]; result.Kind {
			case syntax.StringNode, syntax.ListNode, syntax.TupleNode, syntax.CompareNode, collectionNode, functionNode:
			default:
				returns = returns || !syntax.HasWord("None True False", result.Source)
			}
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
