package javascript

import (
	"slices"
	"strings"
	"sync"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
	"dungeongame/internal/lang/toplevel"
)

const inputNames = "stdin argv readline readFileSync prompt"

// assigned returns the target and the value of a declaration or of a plain assignment. Both may be nil.
func assigned(n *node) (target, source *node) {
	if n.Kind == expressionNode {
		n = n.Kids[0]
	}
	if n.Kind != declarationNode && (n.Kind != syntax.AssignNode || n.Text != "=") {
		return nil, nil
	}
	// As in const f = module.exports = function () {…}
	for source = n.Kids[1]; source != nil && source.Kind == syntax.AssignNode && source.Text == "="; {
		source = source.Kids[1]
	}
	return n.Kids[0], source
}

// pathOf returns the names in a.b.c, or nil for any other expression.
func pathOf(n *node) []string {
	var path []string
	for ; n != nil && n.Kind == syntax.MemberNode; n = n.Kids[0] {
		path = append(path, n.Text)
	}
	if n == nil || n.Kind != syntax.NameNode {
		return nil
	}
	path = append(path, n.Text)
	slices.Reverse(path)
	return path
}

// functionsOf returns the function that n is, or the methods of a class or an object.
func functionsOf(n *node) (functions []*node) {
	switch {
	case isFunction(n):
		return []*node{n}
	case n != nil && (n.Kind == classNode || n.Kind == objectNode):
		for _, part := range n.Kids {
			if part != nil && part.Kind == propertyNode && !strings.HasSuffix(part.Text, "et") && isFunction(part.Kids[1]) {
				functions = append(functions, part.Kids[1])
			}
		}
	}
	return functions
}

// topStatement describes a statement at the top level.
func (c *compiler) topStatement(n *node) toplevel.Statement {
	s := toplevel.Statement{Node: n, Uses: map[string]bool{}}
	// sets adds the globals that n assigns to, outside its functions or else anywhere.
	sets := func(list *[]string, inFunctions bool) {
		syntax.Walk(n, func(n *node) bool {
			if n.Kind == declarationNode || n.Kind == syntax.AssignNode || n.Kind == updateNode || n.Kind == forEachNode {
				eachTarget(n.Kids[0], func(target *node) {
					if v := c.variables[target]; v != nil && v.isGlobal() {
						*list = append(*list, v.name)
					}
				})
			}
			return inFunctions || !isFunction(n)
		})
	}
	sets(&s.Binds, false)
	syntax.Walk(n, func(n *node) bool {
		if v := c.variables[n]; v != nil && v.isGlobal() {
			s.Uses[v.name] = true
		} else if n.Kind == syntax.MemberNode {
			s.Uses["."+n.Text] = true
		}
		return true
	})
	target, source := assigned(n)
	path := pathOf(target)
	if n.Kind == expressionNode && target == nil {
		target = n.Kids[0]
	}
	if target != nil && n.Kind == expressionNode {
		s.Changes = toplevel.Changed(target)
	}
	if len(path) > 1 && (path[0] == thisName || c.undeclared[path[0]] != nil) {
		// It may add a global, or a method such as Array.prototype.last.
		s.Binds = append(s.Binds, path[len(path)-1], "."+path[len(path)-1])
	}
	s.Functions = functionsOf(source)
	if path != nil && (len(s.Functions) > 0 || source != nil && source.Kind == classNode) {
		s.Defines = path[len(path)-1]
		sets(&s.Assigns, true)
		s.Assigns = slices.DeleteFunc(s.Assigns, func(name string) bool { return name == s.Defines })
		if source.Kind == objectNode { // It may hold data too.
			s.Assigns = append(s.Assigns, s.Defines)
		}
	}
	if strings.HasPrefix(n.Source, "console.") {
		s.Uses = nil // Printing changes nothing, and may need what a test has set.
	}
	return s
}

// addEntries lists the functions that the top level defines. Run runs the top level.
func (c *compiler) addEntries(script *toplevel.Script, run func(*vm, toplevel.Plan)) {
	for _, s := range script.Statements {
		target, source := assigned(s.Node)
		path := pathOf(target)
		for name := range strings.FieldsSeq(inputNames) {
			c.program.IsWhole = c.program.IsWhole || s.Uses[name] || s.Uses["."+name]
		}
		if s.Defines == "" {
			c.noteHiddenFunctions(s.Node)
		}
		if path == nil || source == nil {
			continue
		}
		functions := s.Functions
		if s.Defines == "" && len(path) == 1 && (source.Kind == syntax.NameNode || source.Kind == syntax.CallNode) {
			// It may be another name for a function, or a function with a memo around it.
			s.Defines, functions = path[0], []*node{source}
		}
		root := target
		for root.Kind == syntax.MemberNode {
			root = root.Kids[0]
		}
		v := c.variables[root]
		index, missing := c.global(v), c.missing(v, false)
		for _, f := range functions {
			e, path := describeEntry(f, source, path)
			plan := sync.OnceValue(func() toplevel.Plan { return script.Plan(e, s) })
			e.Setup = func(m *vm) {
				run(m, plan())
				m.Output = m.Output[:0]
			}
			e.Call = func(m *vm, args []value) value {
				stateOf(m).firstNaN = 0
				root := m.Global[index]
				if root == machine.Unset {
					root = missing(m, root, root)
				}
				return callPath(m, root, path[1:], args)
			}
			script.Entries = append(script.Entries, e)
		}
	}
	c.program.Entries = script.Entries
}

// noteHiddenFunctions records a function on a table that is declared inside a statement, where nothing can call it.
func (c *compiler) noteHiddenFunctions(statement *node) {
	syntax.Walk(statement, func(n *node) bool {
		takesTable := func(p *node) bool { return machine.ShapeByUse(p.Source, n.Kids[1]) == machine.Table }
		if isFunction(n) && n.Text != "" && c.program.Unread == nil && slices.ContainsFunc(n.Kids[0].Kids, takesTable) {
			c.program.Unread = &fault.Error{Kind: fault.Unsupported, Line: n.Line, Message: "calling " + n.Text + " is not supported, because it is not at the top level of the file"}
		}
		return c.program.Unread == nil
	})
}

// describeEntry describes f, which is source or a method of it. It also returns the path to f, given that to source.
func describeEntry(f, source *node, path []string) (*machine.Entry, []string) {
	if f != source {
		isStatic := slices.ContainsFunc(source.Kids, func(part *node) bool { return part != nil && part.Text == "static" && part.Kids[1] == f })
		path = slices.Clone(path)
		if source.Kind == classNode && !isStatic {
			path = append(path, "prototype")
		}
		path = append(path, f.Text)
	}
	e := &machine.Entry{Name: path[len(path)-1], Line: f.Line, Result: machine.Other, TakesFewer: true}
	if len(path) > 1 && path[0] != "module" && path[0] != "exports" {
		e.Class = path[0]
	}
	if !isFunction(f) {
		e.Parameters = []machine.Parameter{{}}
		return e, path
	}
	if e.Name == "exports" && f.Kids[2] != nil {
		e.Name = f.Text
	}
	body := f.Kids[1]
	e.Empty, e.Calls = len(body.Kids) == 0, syntax.CalledNames(body)
	for i, p := range f.Kids[0].Kids {
		if p.Kind == syntax.AssignNode && i == 0 {
			p = p.Kids[0]
		}
		if i == 0 || p.Kind != syntax.AssignNode && p.Kind != spreadNode {
			e.Parameters = append(e.Parameters, machine.Parameter{Name: p.Text, Shape: machine.ShapeByUse(p.Source, body)})
		}
	}
	syntax.Walk(body, func(n *node) bool {
		if n.Kind == syntax.ReturnNode && n.Kids[0] != nil && !isFunction(n.Kids[0]) &&
			!slices.Contains([]syntax.NodeKind{syntax.StringNode, syntax.ListNode, syntax.CompareNode, objectNode, literalNode}, n.Kids[0].Kind) {
			e.Result = machine.Unknown
		}
		return !isFunction(n)
	})
	return e, path
}

// callPath calls the function at the end of a path. For a prototype it takes a new object.
func callPath(m *vm, callee value, path []string, args []value) value {
	this := undefined
	for _, name := range path {
		if name == "prototype" {
			callee = construct(m, callee, nil)
		} else {
			this, callee = callee, get(m, callee, stringValue(name))
		}
	}
	return call(m, callee, this, args)
}
