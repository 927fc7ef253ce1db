// Package python compiles Python for the machine, and holds its library.
//
// It follows CPython 3.11 as LeetCode sets it up, with the usual modules already
// imported. A file that only Python 2 accepts gets the rules of Python 2.
package python

import (
	"slices"
	"sync"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
	"dungeongame/internal/lang/toplevel"
)

type (
	vm       = machine.Machine
	value    = machine.Value
	register = machine.Register
)

func newCompiler(in imports, pause func()) *compiler {
	return &compiler{
		imports: in, usage: usage{freeNames: map[*node]names{}}, program: &machine.Program{Runtime: rules{}},
		globals: map[string]int32{}, optional: map[*node]bool{}, pause: pause,
	}
}

// Compile compiles a file, or raises a fault. It calls pause between small pieces of that work.
func Compile(source string, pause func()) *machine.Program {
	libraryLoader.Load(buildLibrary, pause)
	p := newParser(source, pause)
	file := p.file()
	file.Kids = wrapMethods(topStatements(file.Kids))
	c := newCompiler(p.imports, pause)
	c.annotations, c.program.Spell = p.annotations, spell
	defined := names{}
	for _, name := range c.usage.bound(file) {
		defined[name] = true
	}
	c.usage.version = p.version(source, p.Tokens, defined)
	for _, name := range c.usage.bound(file) {
		c.global(name)
	}
	syntax.Walk(file, func(n *node) bool {
		if n.Kind == declarationNode && n.Text == "global" {
			for _, name := range n.Kids {
				c.global(name.Text)
			}
		}
		return true
	})

	script := toplevel.Script{InputNames: inputNames}
	for _, n := range file.Kids {
		script.Statements = append(script.Statements, c.topStatement(n))
	}
	c.begin("<module>", file)
	c.statement(file)
	module := c.end()

	initial := state{version: c.usage.version, trueDivision: p.imports.paths["division"] == "__future__.division"}
	run := func(m *vm, s state) {
		m.State = &s
		m.Execute(module, nil, nil)
	}
	c.program.Main = func(m *vm) { run(m, initial) }
	c.program.IsWhole = slices.ContainsFunc(p.Tokens, func(t syntax.Token) bool { return syntax.HasWord(inputNames, t.Text) })
	for _, e := range findEntries(script.Statements) {
		global, method := c.globals[e.definition.Defines], newAttribute(e.Name)
		start, once := initial, new(sync.Once)
		e.Setup = func(m *vm) {
			once.Do(func() { start.Plan = e.plan(script) })
			run(m, start)
			m.Output = m.Output[:0]
		}
		e.Call = func(m *vm, args []value) value {
			callee := m.Global[global]
			if e.Class == "" {
				return m.Invoke(callee, args...)
			}
			object := m.Invoke(callee)
			return m.Invoke(method.method(m, object, object), append([]value{object}, args...)...)
		}
		script.Entries = append(script.Entries, &e.Entry)
	}
	c.program.Entries = script.Entries
	return c.program
}

// topStatements lifts the body of if __name__ == "__main__" to the top level.
func topStatements(statements []*node) (list []*node) {
	for _, n := range statements {
		if test := n.Kids; n.Kind == ifNode && test[0].Text == "==" && test[0].Kind == syntax.CompareNode && test[1] != nil &&
			test[0].Kids[0].Source == "__name__" && test[0].Kids[1].Text == "__main__" {
			list = append(list, test[1].Kids...)
		} else {
			list = append(list, n)
		}
	}
	return list
}

// wrapMethods puts methods that were copied without their class into a class Solution.
func wrapMethods(statements []*node) []*node {
	isMethod := func(n *node) bool {
		return n.Kind == functionNode && len(n.Kids[1].Kids) > 0 && n.Kids[1].Kids[0].Text == "self"
	}
	first := slices.IndexFunc(statements, isMethod)
	if first < 0 || slices.ContainsFunc(statements, func(n *node) bool { return n.Kind == classNode }) {
		return statements
	}
	empty, line := &node{Kind: blockNode}, statements[first].Line
	body := &node{Kind: blockNode, Line: line}
	for _, n := range statements {
		if isMethod(n) {
			body.Kids = append(body.Kids, n)
		}
	}
	// The functions stay too, because some files call them with None for self.
	for i, n := range body.Kids {
		method := *n
		body.Kids[i] = &method
	}
	return append(statements, &node{Kind: classNode, Text: "Solution", Line: line, Kids: []*node{empty, empty, body}})
}
