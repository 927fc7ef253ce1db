package javascript

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// assigned takes apart a statement such as a.b.c = source, which may be a declaration. The path is nil for any other.
func assigned(n *node) (root *node, path []string, source *node) {
	if n.Kind != declarationNode && (n.Kind != syntax.AssignNode || n.Text != "=") || n.Kids[1] == nil {
		return nil, nil, nil
	}
	for root = n.Kids[0]; root.Kind == syntax.MemberNode; root = root.Kids[0] {
		path = slices.Insert(path, 0, root.Text)
	}
	if root.Kind != syntax.NameNode {
		return nil, nil, nil
	}
	for source = n.Kids[1]; source.Kind == syntax.AssignNode && source.Text == "="; { // as in const f = module.exports = …
		source = source.Kids[1]
	}
	return root, slices.Insert(path, 0, root.Text), source
}

// methodsOf returns the properties of a class or an object that are methods.
func methodsOf(n *node) (methods []*node) {
	for _, part := range n.Kids {
		if part != nil && part.Kind == propertyNode && !strings.HasSuffix(part.Text, "et ") && isFunction(part.Kids[1]) {
			methods = append(methods, part)
		}
	}
	return methods
}

// describeStatement completes the description of a statement at the top level.
func (c *compiler) describeStatement(s *script.Statement) {
	syntax.Walk(s.Node, func(n *node) bool {
		if n.Kind == syntax.MemberNode {
			s.Uses["."+n.Text] = true
		}
		return true
	})
	s.MayFail = s.MayFail && s.Kind != syntax.CallNode // It may call a function of a test runner.
	if strings.HasPrefix(s.Source, "console.") {
		s.Uses = nil // Printing changes nothing, and may need what a test has set.
	}
	root, path, source := assigned(s.Node)
	if path == nil {
		return
	}
	name := path[len(path)-1]
	if len(path) > 1 && c.Variables[root].Kind == "" { // It may add a global, or a method such as Array.prototype.last.
		s.Binds = append(s.Binds, name, "."+name)
	}
	for _, part := range methodsOf(source) {
		s.Functions = append(s.Functions, part.Kids[1])
	}
	if isFunction(source) {
		s.Functions = []*node{source}
	}
	if len(s.Functions) > 0 || source.Kind == classNode {
		s.Defines = name
	}
	if len(s.Functions) > 0 && source.Kind == objectNode { // It may hold data too.
		s.Assigns = append(s.Assigns, name)
	}
}

// IsUndefined implements script.Language.
func (c *compiler) IsUndefined(n *node) bool {
	_, isReal := members[""][n.Text]
	return n.Kind == syntax.NameNode && c.IsLibraryName(n) && !isReal && !syntax.HasWord("globalThis global module exports "+thisName, n.Text)
}

// addEntries lists the functions that the top level defines.
func (c *compiler) addEntries(top *script.Script) {
	for _, s := range top.Statements {
		root, path, source := assigned(s.Node)
		add := func(e *machine.Entry, rest ...string) {
			path := slices.Concat(path, rest)
			if last := path[len(path)-1]; last != "exports" || source.Kind != syntax.FunctionNode || source.Kids[2] == nil {
				e.Name = last
			}
			if len(path) > 1 && path[0] != "module" && path[0] != "exports" {
				e.Class = path[0]
			}
			e.TakesFewer, e.Call = true, caller(c.Variables[root], path[1:])
			top.Add(e, func() script.Plan { return top.Plan(e, s) })
		}
		switch {
		case path == nil:
		case isFunction(source):
			add(newEntry(source))
		case len(path) == 1 && (source.Kind == syntax.NameNode || source.Kind == syntax.CallNode):
			// It may be another name for a function, or a function with a memo around it.
			s.Defines = path[0]
			add(&machine.Entry{Line: source.Line, Result: machine.Other, Parameters: []machine.Parameter{{}}})
		default:
			for _, part := range methodsOf(source) {
				if f := part.Kids[1]; source.Kind == classNode && !syntax.HasWord(part.Text, "static") {
					add(newEntry(f), "prototype", f.Text)
				} else {
					add(newEntry(f), f.Text)
				}
			}
		}
	}
}

func newEntry(f *node) *machine.Entry {
	e := script.NewEntry(f, objectNode)
	e.Empty = len(f.Kids[1].Kids) == 0
	for i, p := range f.Kids[0].Kids {
		if p.Kind == syntax.AssignNode && i == 0 {
			p = p.Kids[0]
		}
		if i == 0 || p.Kind != syntax.AssignNode && p.Kind != syntax.SpreadNode {
			e.Parameters = append(e.Parameters, machine.Parameter{Name: p.Text, Shape: script.ShapeByUse(p.Source, f.Kids[1])})
		}
	}
	return e
}

// caller returns a call of the function at the end of a path from a global. For a prototype it takes a new object.
func caller(root *variable, path []string) func(*vm, []value) value {
	return func(m *vm, args []value) value {
		stateOf(m).firstNaN = 0
		this, callee := undefined, m.Global[root.Register]
		if callee == machine.Unset {
			callee = missingValue(m, root, undefined)
		}
		for _, name := range path {
			if name == "prototype" {
				callee = construct(m, callee, nil)
			} else {
				this, callee = callee, get(m, callee, stringValue(name))
			}
		}
		return call(m, callee, this, args)
	}
}
