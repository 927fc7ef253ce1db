package python

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// compiler adds the rules of Python to the shared compiler.
type compiler struct {
	*script.Compiler
	imports
	annotations map[*node][]*node
	collection  register // the result of the comprehension that is being compiled
}

// WriteBody implements script.Language.
func (c *compiler) WriteBody(n *node) {
	s := &signature{positional: len(c.Top.Parameters), generator: syntax.Has(n.Kids[1], yieldNode)}
	for _, v := range c.Top.Parameters {
		s.names = append(s.names, v.Name)
	}
	for i, p := range n.Kids[0].Kids {
		if p.Text[0] == '*' {
			s.positional, c.Special = min(i, s.positional), true
			s.moreKeywords = strings.HasPrefix(p.Text, "**")
			s.moreArguments = s.moreArguments || !s.moreKeywords && p.Text != "*"
		}
	}
	c.Data, c.Special, c.Inline = s, c.Special || s.generator, n.Text == generatorName
	c.Statements(n.Kids[1])
	c.Return(c.Constant(machine.None))
}

// defaults returns the default of each parameter, or nothing if none has one.
func defaults(function *node) (list []*node) {
	for _, p := range parametersOf(function) {
		list = append(list, p.Kids[0])
	}
	if !slices.ContainsFunc(list, func(n *node) bool { return n != nil }) {
		return nil
	}
	return list
}

// WriteStatement implements script.Language.
func (c *compiler) WriteStatement(n *node) {
	for _, annotation := range c.annotations[n] {
		c.checkAnnotation(annotation)
	}
	switch {
	case n.Kind == fieldNode, n.Kind != syntax.BlockNode && isEmpty(n):
	case n.Kind == importNode:
		c.checkImport(n)
	case n.Kind == declarationNode:
		for _, name := range n.Kids {
			if n.Text == "nonlocal" && c.Variables[name].IsGlobal() {
				fault.Raise(fault.Invalid, c.Top.Node.Line, "%s is declared nonlocal, but no outer function has a variable of that name", name.Text)
			}
		}
	case n.Kind == deleteNode:
		c.Mark(n)
		c.Value(n.Kids[0])
		c.Store(n.Kids[0], c.Constant(machine.Unset))
	case n.Kind == collectNode:
		c.collect(n)
	case isDefinition(n):
		c.Mark(n)
		first, last := c.Values(n.Kids[2].Kids), c.Temps(1)
		c.Into(n, last)
		for r := last - 1; r >= first; r-- { // the decorators
			c.Emit(machine.Call, r, r, 1)
		}
		c.Set(c.Variables[n], first)
	case n.Kind == syntax.ForNode && c.calls(n.Kids[1], "range"):
		c.forRange(n, n.Kids[1].Kids[1:], false)
	case n.Kind == syntax.ForNode && c.calls(n.Kids[1], "reversed") && len(n.Kids[1].Kids) == 2 && c.calls(n.Kids[1].Kids[1], "range"):
		c.forRange(n, n.Kids[1].Kids[1].Kids[1:], true)
	default:
		c.Compiler.WriteStatement(n)
	}
}

// forRange compiles a loop over range(args…), without making the range.
func (c *compiler) forRange(n *node, args []*node, backward bool) {
	if len(args) > 3 {
		args = nil // rangeOf refuses this
	}
	c.Mark(n)
	state := c.Values(args)
	c.Temps(3 - len(args))
	c.Line = n.Line
	c.Native(state, state, 3, func(m *vm, r []value) value {
		s := rangeOf(m, r[:len(args)])
		if backward {
			s = s.reversed()
		}
		r[1], r[2] = value{N: s.stop}, value{N: s.step}
		return value{N: s.start - s.step}
	})
	item := c.RegisterFor(n.Kids[0])
	c.ForEach(n, item, func(top machine.Label) { c.Emit(machine.Loop, state, item, top) })
}

// WriteEffect implements script.Language. In an assignment with =, the value is evaluated before the targets.
func (c *compiler) WriteEffect(n *node) {
	if n.Kind != syntax.AssignNode || n.Text != "=" || len(n.Kids) == 2 && (n.Kids[0].Kind == syntax.NameNode || !script.IsReference(n.Kids[0])) {
		c.Compiler.WriteEffect(n)
		return
	}
	targets := n.Kids[:len(n.Kids)-1]
	r := c.Operand(n.Kids[len(targets)], targets...)
	if len(targets) > 1 {
		r = c.Copied(r)
	}
	for _, target := range targets {
		c.Store(target, r)
	}
}

// Missing implements script.Language.
func (c *compiler) Missing(v *script.Variable) machine.Operator {
	if v.IsGlobal() {
		return c.missing(v.Name)
	}
	class := "UnboundLocalError"
	if v.Scope.Function != c.Top {
		class = "NameError"
	}
	return func(m *vm, _, _ value) value {
		if v.Scope.Private { // Python would look for an outer variable.
			m.Unsupported("using " + v.Name + " in a class before it has a value there")
		}
		return m.Fail(class, "%s is used before it has a value", v.Name)
	}
}

// class runs the body of a class in a scope of its own, and makes a class of its variables.
func (c *compiler) class(n *node, result register) {
	bases, body := n.Kids[0].Kids, n.Kids[1]
	if len(bases) > 1 || len(bases) == 1 && bases[0].Kind == keywordNode {
		c.Refuse("a class with several bases or a metaclass")
		return
	}
	var fields, members []string
	syntax.Walk(body, func(n *node) bool {
		if n.Kind == fieldNode {
			fields = append(fields, n.Text)
		}
		return n.Kind == syntax.BlockNode
	})
	first := c.Values(bases)
	if len(bases) == 0 {
		c.Move(c.Temps(1), c.Constant(library.Get("object")))
	}
	c.InScope(n, func() {
		c.Statements(body)
		for _, v := range c.Scopes[n].Order {
			members = append(members, v.Name)
			c.Move(c.Temps(1), v.Register)
		}
	})
	c.Line = n.Line
	c.Native(result, first, 1+len(members), func(m *vm, args []value) value { return newClass(m, n.Text, args[0], fields, members, args[1:]) })
}
