package python

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// describeStatement completes the description of a statement at the top level, and lets a run leave out its methods.
func (c *compiler) describeStatement(s *script.Statement) {
	syntax.Walk(s.Node, func(n *node) bool {
		if n.Kind == syntax.FunctionNode && isDefinition(n) {
			s.Functions, c.Optional[n] = append(s.Functions, n), true
		}
		return n.Kind != syntax.FunctionNode
	})
	if isDefinition(s.Node) {
		s.Defines = s.Text
	}
}

// addEntries lists the functions and methods that are not inside other functions.
func (c *compiler) addEntries(top *script.Script) {
	for _, s := range top.Statements {
		functions := []*node{s.Node}
		if s.Kind == classNode {
			functions = s.Kids[1].Kids
		}
		for _, f := range functions {
			if f.Kind != syntax.FunctionNode || !isDefinition(f) || strings.HasPrefix(f.Text, "__") {
				continue
			}
			e, global, method := newEntry(f, s.Node), c.Variables[s.Node].Register, newAttribute(f.Text)
			e.Call = func(m *vm, args []value) value {
				if e.Class == "" {
					return m.Invoke(m.Global[global], args...)
				}
				object := m.Invoke(m.Global[global])
				return m.Invoke(method.method(m, object, object), append([]value{object}, args...)...)
			}
			top.Add(e, func() script.Plan { return c.planFor(top, e, s) })
		}
	}
}

// newEntry describes f, which is the statement top or a method of it.
func newEntry(f, top *node) *machine.Entry {
	e, parameters := script.NewEntry(f, collectionNode), f.Kids[0].Kids
	e.Empty = isEmpty(f.Kids[1])
	if f != top {
		e.Class, e.ClassLine = top.Text, top.Line
		// A method with one parameter has probably forgotten self, and calling it says so.
		if len(parameters) > 1 && !slices.ContainsFunc(f.Kids[2].Kids, func(d *node) bool { return d.Text == "staticmethod" }) {
			parameters = parameters[1:]
		}
	}
	for i, p := range parameters {
		if i == 0 || p.Kids[0] == nil && p.Text[0] != '*' {
			e.Parameters = append(e.Parameters, machine.Parameter{Name: p.Text, Shape: parameterShape(f, p)})
		}
	}
	return e
}

// planFor also leaves out the methods that nothing names, as their decorators may be unsupported.
func (c *compiler) planFor(top *script.Script, e *machine.Entry, definition script.Statement) script.Plan {
	plan := top.Plan(e, definition)
	if e.Class == "" {
		return plan
	}
	named := map[string]bool{e.Name: true}
	for _, s := range top.Statements {
		syntax.Walk(s.Node, func(n *node) bool {
			named[n.Text] = named[n.Text] || n.Kind != syntax.FunctionNode
			return !plan.Skipped[s.Node]
		})
	}
	for _, method := range definition.Functions {
		unused := len(method.Kids[2].Kids) > 0 && !named[method.Text] && method.Text[0] != '_' && !c.UsesUndefined(method)
		plan.Skipped[method] = unused || method.Text == e.Name && method.Line > e.Line
	}
	return plan
}

// isEmpty reports whether a statement has nothing but pass, ... and documentation.
func isEmpty(n *node) bool {
	return n.Kind == syntax.StringNode || n.Source == "..." ||
		n.Kind == syntax.BlockNode && !slices.ContainsFunc(n.Kids, func(kid *node) bool { return !isEmpty(kid) })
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
	return script.ShapeByUse(parameter.Text, f.Kids[1])
}
