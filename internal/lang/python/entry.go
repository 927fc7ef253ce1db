package python

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
	"dungeongame/internal/lang/toplevel"
)

// entry is a function that can be called from outside.
type entry struct {
	machine.Entry
	definition toplevel.Statement // the def or class
}

const inputNames = "input raw_input stdin open argv"

// topStatement describes a statement at the top level, and lets a run leave out it and its methods.
func (c *compiler) topStatement(n *node) toplevel.Statement {
	s := toplevel.Statement{Node: n, Binds: c.usage.bound(n), Uses: names{}}
	c.usage.used(s.Uses, n)
	c.optional[n] = true
	syntax.Walk(n, func(inner *node) bool {
		if inner.Kind == functionNode && isDefinition(inner) {
			s.Functions, c.optional[inner] = append(s.Functions, inner), true
			s.Assigns = append(s.Assigns, namesIn(inner.Kids[2], declarationNode, "global")...)
		}
		return inner.Kind != functionNode
	})
	if isDefinition(n) {
		s.Defines = n.Text
	} else if n.Kind == syntax.AssignNode || n.Kind == expressionNode {
		s.Changes = toplevel.Changed(n.Kids[0])
	}
	return s
}

// plan also leaves out the methods that nothing names, as their decorators may be unsupported.
func (e *entry) plan(script toplevel.Script) toplevel.Plan {
	plan := script.Plan(&e.Entry, e.definition)
	if e.Class == "" {
		return plan
	}
	named := names{e.Name: true}
	for _, s := range script.Statements {
		syntax.Walk(s.Node, func(n *node) bool {
			named[n.Text] = named[n.Text] || n.Kind != functionNode
			return !plan.Skipped[s.Node]
		})
	}
	for _, method := range e.definition.Functions {
		unused := len(method.Kids[0].Kids) > 0 && !named[method.Text] && method.Text[0] != '_'
		plan.Skipped[method] = unused || method.Text == e.Name && method.Line > e.Line
	}
	return plan
}

// findEntries returns the functions and methods that are not inside other functions.
func findEntries(statements []toplevel.Statement) (entries []*entry) {
	for _, top := range statements {
		functions, class, classLine := []*node{top.Node}, "", 0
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
