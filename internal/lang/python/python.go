// Package python compiles Python for the machine, and holds its library.
//
// It follows CPython 3.11 as LeetCode sets it up, with the usual modules already
// imported. A file that only Python 2 accepts gets the rules of Python 2.
package python

import (
	"slices"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

type (
	vm       = machine.Machine
	value    = machine.Value
	register = machine.Register
	node     = syntax.Node
)

// newCompiler returns a compiler that has made its first pass over the file that p parsed.
func newCompiler(p *parser, file *node) *compiler {
	c := &compiler{imports: p.imports, annotations: p.annotations}
	c.version = p.findVersion()
	c.Compiler = script.NewCompiler(c, &machine.Program{Runtime: rules{}, Spell: spell}, p.Pause)
	c.FindVariables(file)
	return c
}

// Compile compiles a file, or raises a fault. It calls pause between small pieces of that work.
func Compile(source string, pause func()) *machine.Program {
	libraryOnce.Do(buildLibrary)
	p, file := parse(source, pause)
	body := file.Kids[1]
	if slices.ContainsFunc(body.Kids, isMethod) && !slices.ContainsFunc(body.Kids, func(n *node) bool { return n.Kind == classNode }) {
		// The methods were copied without their class. They stay as functions too, because some files call them with None for self.
		_, again := parse(source, pause)
		methods := slices.DeleteFunc(again.Kids[1].Kids, func(n *node) bool { return !isMethod(n) })
		t := syntax.Token{Line: methods[0].Line}
		body.Kids = append(body.Kids, p.Make(classNode, "Solution", t, p.Block(t), p.Block(t, methods...), p.Block(t)))
	}
	c := newCompiler(p, file)
	version, trueDivision := c.version, c.paths["division"] == "__future__.division"
	c.addEntries(c.Module(file, "input raw_input stdin open argv", c.describeStatement, func(m *vm, plan script.Plan) {
		m.State = &state{State: script.State{Plan: plan}, version: version, trueDivision: trueDivision}
	}))
	return c.Program
}

func isMethod(n *node) bool {
	return n.Kind == syntax.FunctionNode && len(n.Kids[0].Kids) > 0 && n.Kids[0].Kids[0].Text == "self"
}
