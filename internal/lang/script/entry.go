package script

import (
	"slices"
	"sync"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// Script is the top level of a file.
type Script struct {
	Statements []Statement

	program    *machine.Program
	inputNames string
	run        func(*vm, Plan)
}

// Module compiles a file, after the first pass. InputNames has the names that read input, with spaces between them.
// Describe adds the front end's knowledge of a top-level statement, and prepare gives a new machine its State.
func (c *Compiler) Module(file *node, inputNames string, describe func(*Statement), prepare func(*vm, Plan)) *Script {
	script := &Script{program: c.Program, inputNames: inputNames}
	isWhollyRead := !syntax.Has(file.Kids[1], syntax.UnsupportedNode) // What could not be read may define any name.
	for _, n := range file.Kids[1].Kids {
		s := Statement{Node: n, Uses: map[string]bool{}, Binds: c.globalsSet(n, false), Changes: changed(n)}
		s.Assigns = slices.DeleteFunc(c.globalsSet(n, true), func(name string) bool { return slices.Contains(s.Binds, name) })
		syntax.Walk(n, func(n *node) bool {
			if n.Kind == syntax.NameNode && c.Variables[n] != nil && c.Variables[n].IsGlobal() {
				s.Uses[n.Text] = true
			}
			c.Program.IsWhole = c.Program.IsWhole || (n.Kind == syntax.NameNode || n.Kind == syntax.MemberNode) && syntax.HasWord(inputNames, n.Text)
			return true
		})
		s.MayFail = isWhollyRead && c.UsesUndefined(n)
		describe(&s)
		if s.Defines == "" {
			c.noteHiddenFunctions(n)
		}
		script.Statements, c.Optional[n] = append(script.Statements, s), true
	}
	module := c.Code(file)
	script.run = func(m *vm, plan Plan) {
		prepare(m, plan)
		m.Execute(module, nil, nil)
	}
	c.Program.Main = func(m *vm) { script.run(m, Plan{}) }
	return script
}

// UsesUndefined reports whether running a statement may look up a name that nothing defines.
func (c *Compiler) UsesUndefined(statement *node) (found bool) {
	bodies := map[*node]bool{}
	syntax.Walk(statement, func(n *node) bool {
		if n.Kind == syntax.FunctionNode {
			bodies[n.Kids[1]] = true
		}
		found = found || !bodies[n] && c.language.IsUndefined(n)
		return !bodies[n] && !found
	})
	return found
}

// noteHiddenFunctions records a function on a table that is declared inside a statement, where nothing can call it.
func (c *Compiler) noteHiddenFunctions(statement *node) {
	syntax.Walk(statement, func(n *node) bool {
		takesTable := func(p *node) bool { return ShapeByUse(p.Text, n.Kids[1]) == machine.Table }
		if n.Kind == syntax.FunctionNode && n.Text != "" && n.Text[0] != '<' && c.Program.Unread == nil && slices.ContainsFunc(n.Kids[0].Kids, takesTable) {
			c.Program.Unread = &fault.Error{Kind: fault.Unsupported, Line: n.Line, Message: "calling " + n.Text + " is not supported, because it is not at the top level of the file"}
		}
		return c.Program.Unread == nil
	})
}

// globalsSet returns the globals that n assigns to, outside its functions or else anywhere.
func (c *Compiler) globalsSet(n *node, inFunctions bool) (names []string) {
	syntax.Walk(n, func(n *node) bool {
		if c.writes[n] && c.Variables[n].IsGlobal() {
			names = append(names, n.Text)
		}
		return inFunctions || n.Kind != syntax.FunctionNode
	})
	return names
}

// Add makes e an entry of the program. Plan is called when e is first run.
func (script *Script) Add(e *machine.Entry, plan func() Plan) {
	plan = sync.OnceValue(plan)
	e.Setup = func(m *vm) {
		script.run(m, plan())
		m.Output = m.Output[:0]
	}
	script.program.Entries = append(script.program.Entries, e)
}

// NewEntry describes a function, but not its parameters. Containers is the front end's own kind of node for them.
func NewEntry(f *node, containers syntax.NodeKind) *machine.Entry {
	e := &machine.Entry{Name: f.Text, Line: f.Line, Calls: syntax.CalledNames(f.Kids[1]), Result: machine.Other}
	others := []syntax.NodeKind{syntax.StringNode, syntax.ListNode, syntax.TupleNode, syntax.CompareNode, syntax.FunctionNode, containers}
	syntax.Walk(f.Kids[1], func(n *node) bool {
		if n.Kind == syntax.ReturnNode && !slices.Contains(others, n.Kids[0].Kind) && !syntax.HasWord("None True False undefined null true false", n.Kids[0].Text) {
			e.Result = machine.Unknown
		}
		return n.Kind != syntax.FunctionNode
	})
	return e
}

// ShapeByUse is what the code in body shows about the variable called name.
func ShapeByUse(name string, body *syntax.Node) machine.Shape {
	shape := machine.Unknown
	syntax.Walk(body, func(n *syntax.Node) bool {
		if len(n.Kids) == 0 || n.Kids[0] == nil {
			return true
		}
		switch first := n.Kids[0]; {
		case n.Kind == syntax.IndexNode && first.Kind == syntax.IndexNode && first.Kids[0].Source == name:
			shape = machine.Table
		case first.Source != name || shape == machine.Table:
		case n.Kind == syntax.CallNode:
			shape = machine.Other
		case n.Kind == syntax.BinaryNode && syntax.HasWord("- // % /", n.Text), n.Kind == syntax.CompareNode && syntax.HasWord("< <= > >=", n.Text):
			shape = machine.Number
		}
		return true
	})
	return shape
}
