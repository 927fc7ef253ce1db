package python

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// entry is a function that can be called from outside.
type entry struct {
	machine.Entry
	definition *node // the def or class at the top level
}

// findEntries returns the functions and methods that are not inside other functions.
func findEntries(file *node) (entries []*entry) {
	for _, top := range file.Kids {
		functions, class, classLine := []*node{top}, "", 0
		if top.Kind == classNode {
			functions, class, classLine = top.Kids[2].Kids, top.Text, top.Line
		}
		for _, f := range functions {
			if f.Kind != functionNode || strings.HasPrefix(f.Text, "__") {
				continue
			}
			e := machine.Entry{Name: f.Text, Class: class, Line: f.Line, ClassLine: classLine, Empty: isEmpty(f.Kids[2]), Result: resultShape(f)}
			parameters := f.Kids[1].Kids
			// A method with one parameter has probably forgotten self, and calling it says so.
			if class != "" && len(parameters) > 1 && !slices.ContainsFunc(f.Kids[0].Kids, func(d *node) bool { return d.Text == "staticmethod" }) {
				parameters = parameters[1:]
			}
			for i, p := range parameters {
				if i == 0 || p.Kids[0] == nil && p.Text[0] != '*' {
					e.Parameters = append(e.Parameters, machine.Parameter{Name: p.Text, Shape: parameterShape(f, p)})
				}
			}
			e.Calls = syntax.CalledNames(f.Kids[2])
			entries = append(entries, &entry{e, top})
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

// resultShape is Other if f cannot return a number.
func resultShape(f *node) machine.Shape {
	shape := machine.Other
	syntax.Walk(f.Kids[2], func(n *node) bool {
		if n.Kind == syntax.ReturnNode {
			switch result := n.Kids[0]; result.Kind {
			case syntax.StringNode, syntax.ListNode, syntax.TupleNode, syntax.CompareNode, collectionNode, functionNode:
			default:
				if !syntax.HasWord("None True False", result.Source) {
					shape = machine.Unknown
				}
			}
		}
		return n.Kind != functionNode
	})
	return shape
}

func parameterShape(f, parameter *node) machine.Shape {
	_, annotation, _ := strings.Cut(parameter.Source, ":")
	annotation = strings.TrimSpace(annotation)
	switch {
	case annotation == "int" || annotation == "float":
		return machine.Number
	case parameter.Text == "self" || parameter.Text[0] == '*' || annotation == "str" || annotation == "bool":
		return machine.Other
	}
	return machine.ShapeByUse(parameter.Text, f.Kids[2])
}
