package javascript

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// compiler adds the rules of JavaScript to the shared compiler.
type compiler struct {
	*script.Compiler
	rules *rules

	strict   bool // during the first pass
	isStrict map[*scope]bool
	declared map[*node]bool     // the names in declarations
	hoisted  map[*scope][]*node // the declarations of functions, which run first

	callbacks map[*node]bool // the arguments of methods
	chainEnd  machine.Label  // where ?. goes when there is no value
}

// WriteBody implements script.Language.
func (c *compiler) WriteBody(n *node) {
	s, body := c.Top, n.Kids[1]
	sig := &signature{variety: n.Variety, strict: c.isStrict[s]}
	c.Name, c.Data, c.Special = cmp.Or(n.Text, "<anonymous>"), sig, n.Variety == constructor
	c.Inline = c.callbacks[n] && body.Kind == syntax.BlockNode // as in rows.map(() => …)
	for i, v := range s.Parameters {
		p := parameter{kind: v.Kind}
		if v.Kind == "parameter" {
			p.missing = c.undefined(noArgument, n.Kids[0].Kids[i].Source, n.Line)
		} else {
			c.Special = true
		}
		if v.Kind == "arguments" && !sig.strict && slices.ContainsFunc(s.Parameters, func(v *variable) bool { return v.Assigned }) {
			c.Refuse("arguments in a function that assigns to its parameters")
		}
		sig.parameters = append(sig.parameters, p)
	}
	for i, p := range n.Kids[0].Kids {
		if p.Kind != syntax.NameNode {
			c.Store(p, register(i))
		}
	}
	c.hoist(s)
	c.Statements(body.Kids...)
	c.Return(c.Constant(c.undefined(noResult, c.Name, body.Line+strings.Count(body.Source, "\n"))))
}

func isVar(v *variable) bool { return v.Kind == "var" || v.Kind == blockFunction }

// hoist gives their first values to the vars and the functions of a scope.
func (c *compiler) hoist(s *scope) {
	for _, v := range s.Order {
		if isVar(v) && !v.IsGlobal() {
			c.Set(v, c.Constant(c.undefined(noValue, v.Name, s.Node.Line)))
		}
	}
	for _, n := range c.hoisted[s] {
		c.UnlessSkipped(n, func(n *node) { c.Store(n.Kids[0], c.Value(n.Kids[1])) })
	}
}

// WriteStatement implements script.Language.
func (c *compiler) WriteStatement(n *node) {
	switch n.Kind {
	case scopeNode:
		c.InScope(n, func() {
			c.hoist(c.Scopes[n])
			c.Statements(n.Kids...)
		})
	case declarationNode:
		c.declaration(n)
	case renewNode:
		for _, v := range c.Scopes[n].Order {
			if v.InCell {
				c.Operate(machine.Apply, v.Register, v.Register, 0, func(m *vm, cell, _ value) value { return m.NewList(machine.Cell, cell.Object.Items...) })
			}
		}
	case labelNode:
		end := c.NewLabel()
		c.WithExit(n.Text, end, func() { c.Statements(n.Kids[0]) })
		c.Place(end)
	case switchNode:
		c.Mark(n)
		subject := c.Copied(c.Value(n.Kids[0]))
		c.InScope(n.Kids[1], func() { c.cases(n.Kids[1], subject) })
	default:
		c.Compiler.WriteStatement(n)
	}
}

func (c *compiler) declaration(n *node) {
	target, source := n.Kids[0], n.Kids[1]
	switch outer := c.Top.Names[target.Text]; {
	case n.Text == "function":
		if outer != nil && outer != c.Variables[target] && isVar(outer) && !c.isStrict[c.Top] {
			c.Set(outer, c.Value(target))
		}
	case source != nil:
		c.Mark(n)
		c.Store(target, c.Value(source))
	case n.Text != "var":
		c.Store(target, c.Constant(c.undefined(noValue, target.Text, n.Line)))
	}
}

func (c *compiler) cases(n *node, subject register) {
	c.hoist(c.Scopes[n])
	var starts []machine.Label
	end := c.NewLabel()
	otherwise := end
	for i, option := range n.Kids {
		starts = append(starts, c.NewLabel())
		if option.Kids[0] == nil {
			otherwise = starts[i]
		} else {
			c.JumpIf(machine.Branch, machine.Equal, subject, c.Value(option.Kids[0]), starts[i], operators["==="])
		}
	}
	c.Jump(otherwise)
	for i, option := range n.Kids {
		c.Place(starts[i])
		c.Statements(option.Kids[1:]...)
	}
	c.Place(end)
}

// WriteStore implements script.Language.
func (c *compiler) WriteStore(target *node, from register) {
	switch target.Kind {
	case declarationNode:
		c.Store(target.Kids[0], from)
	case syntax.AssignNode: // a default
		r := c.Temps(1)
		c.Move(r, from)
		c.unlessDecided("=", r, func() { c.Into(target.Kids[1], r) })
		c.Store(target.Kids[0], r)
	case objectNode:
		c.storeProperties(target, from)
	default:
		if target.Kind == syntax.NameNode && !c.declared[target] {
			c.checkAssignment(target)
		}
		c.Compiler.WriteStore(target, from)
	}
}

// checkAssignment writes code that fails if a name cannot be assigned to.
func (c *compiler) checkAssignment(n *node) {
	v := c.Variables[n]
	if v.Late && (v.InCell || v.IsGlobal()) || v.Kind == "" && c.isStrict[c.Top] {
		c.Value(n) // which fails if there is no such variable yet
	}
	if v.Kind == "const" {
		c.Fail(n, "TypeError", n.Text+" is a const, so it cannot be assigned to; declare it with let")
	} else if v.Kind == "own" || v.Kind == "" && syntax.HasWord("undefined NaN Infinity", v.Name) {
		c.Refuse("assigning to " + v.Name)
	}
}

func (c *compiler) storeProperties(pattern *node, from register) {
	// The keys follow the object, so that a rest can leave them out.
	item, object := c.Temps(1), c.Temps(1+len(pattern.Kids))
	c.Move(object, from)
	for i, part := range pattern.Kids {
		if key := object + register(1+i); part.Kind == syntax.SpreadNode {
			c.Move(item, c.Constant(library.Get("_rest")))
			c.Emit(machine.Call, item, item, int32(1+i))
		} else {
			c.Into(part.Kids[0], key)
			c.Write(machine.Apply, pattern, item, object, key, get)
			c.AboutValueFor(pattern)
		}
		c.Store(part.Kids[len(part.Kids)-1], item)
	}
}

// Unpack implements script.Language.
func (*compiler) Unpack(m *vm, parts []value, v value, rest int) {
	items := elements(m, v)
	for i := copy(parts, items); i < len(parts); i++ {
		parts[i] = absent(m, machine.IntValue(i))
	}
	if rest >= 0 {
		parts[rest] = m.NewList(machine.List, items[min(rest, len(items)):]...)
	}
}

// Missing implements script.Language.
func (c *compiler) Missing(v *variable) machine.Operator {
	unset := c.undefined(noValue, v.Name, c.Line)
	return func(m *vm, _, _ value) value { return missingValue(m, v, unset) }
}

func missingValue(m *vm, v *variable, unset value) value {
	stateOf(m).CheckNotSetByTest(m, v.Name)
	if isVar(v) || v.Kind == "function" {
		return unset
	} else if v.Kind != "" {
		m.Fail("ReferenceError", "%s is used before the line that declares it", v.Name)
	}
	found := global(m, v.Name)
	if found == machine.Unset {
		m.Fail("ReferenceError", "the name %s is not defined", v.Name)
	}
	return found
}
