package script

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// InScope writes the code of n, after making the variables of its scope if it has one.
func (c *Compiler) InScope(n *node, write func()) {
	if s := c.Scopes[n]; s != nil {
		defer c.EndScope(len(c.Locals))
		c.start(s)
	}
	write()
}

func (c *Compiler) start(s *Scope) {
	for _, v := range s.Order {
		if v.IsGlobal() {
			continue
		}
		initial := v.Register
		if !slices.Contains(s.Parameters, v) {
			initial, v.Register = c.Constant(machine.Unset), c.Variable("", false)
		}
		if !v.Late {
			c.show(v)
		}
		if v.InCell {
			c.Operate(machine.Apply, v.Register, initial, 0, func(m *vm, v, _ value) value { return m.NewList(machine.Cell, v) })
		}
	}
}

func (c *Compiler) show(v *Variable) {
	v.isShown = true
	c.Show(shownName(v.Name), v.Register, v.InCell)
}

// cell returns the register that holds the Cell of v in the function being written.
func (c *Compiler) cell(v *Variable) register {
	if r, isCaptured := c.Top.cells[v]; isCaptured {
		return r
	}
	return v.Register
}

// Maybe writes code that might not run. It returns the variables that the code
// sets, which are not known to be set after it.
func (c *Compiler) Maybe(write func()) (set []*Variable) {
	outer := c.known
	c.known = nil
	c.Conditions++
	write()
	c.Conditions--
	for _, v := range c.known {
		v.isSet = false
	}
	set, c.known = c.known, outer
	return set
}

// markSet notes that v has a value on every path to the code that follows, which then needs no Check.
func (c *Compiler) markSet(v *Variable) {
	if !v.isSet {
		v.isSet, c.known = true, append(c.known, v)
	}
}

// Set gives a variable the value in a register.
func (c *Compiler) Set(v *Variable, from register) {
	switch {
	case v.IsGlobal():
		c.Emit(machine.SetGlobal, from, 0, v.Register)
	case v.InCell:
		c.Emit(machine.Store, c.cell(v), from, 0)
	default:
		c.Move(v.Register, from)
		c.markSet(v)
	}
	if !v.isShown && !v.IsGlobal() && v.Scope.Function == c.Top {
		c.show(v)
	}
}

// RegisterFor returns where to compute a value for target: its own register, if that can simply be written.
func (c *Compiler) RegisterFor(target *node) register {
	if v := c.Variables[target]; v != nil && v.isShown && !v.InCell && !v.ReadOnly {
		return v.Register
	}
	return c.Temps(1)
}

// A Reference is a name, or an element or a member whose parts have been evaluated.
type Reference struct {
	*node
	Container, Key register
}

// Refer evaluates the parts of n. Later is evaluated before the reference is last used, and may be nil.
func (c *Compiler) Refer(n, later *node) Reference {
	switch n.Kind {
	case syntax.IndexNode:
		return Reference{n, c.Operand(n.Kids[0], n.Kids[1], later), c.Operand(n.Kids[1], later)}
	case syntax.MemberNode:
		return Reference{n, c.Operand(n.Kids[0], later), 0}
	}
	return Reference{node: n}
}

// Load returns a register with the value of a reference. It uses result if it needs one.
func (c *Compiler) Load(r Reference, result register) register {
	switch v := c.Variables[r.node]; {
	case r.Kind == syntax.IndexNode:
		c.Write(machine.Index, r.Kids[0], result, r.Container, r.Key, nil)
	case r.Kind == syntax.MemberNode:
		c.Apply("."+r.Text, r.Kids[0], result, r.Container, 0)
	case v.IsGlobal():
		c.Write(machine.GetGlobal, r.node, result, 0, v.Register, c.language.Missing(v))
	case v.InCell:
		c.Write(machine.Load, r.node, result, c.cell(v), 0, c.language.Missing(v))
	default:
		if !v.isSet {
			c.Write(machine.Check, r.node, v.Register, 0, 0, c.language.Missing(v))
			c.markSet(v)
		}
		return v.Register
	}
	return result
}

// Save assigns to a reference.
func (c *Compiler) Save(r Reference, from register) {
	switch r.Kind {
	case syntax.IndexNode:
		c.Write(machine.SetIndex, r.Kids[0], r.Container, r.Key, from, nil)
	case syntax.MemberNode:
		c.Apply("."+r.Text+"=", r.Kids[0], c.Temps(1), r.Container, from)
	default:
		c.Store(r.node, from)
	}
}

// Store assigns to any target, which may be nil.
func (c *Compiler) Store(target *node, from register) {
	if target != nil {
		defer c.leave(c.enter())
		c.language.WriteStore(target, from)
	}
}

// WriteStore implements Language.
func (c *Compiler) WriteStore(target *node, from register) {
	switch target.Kind {
	case syntax.NameNode:
		c.Set(c.Variables[target], from)
	case syntax.IndexNode, syntax.MemberNode:
		c.Save(c.Refer(target, nil), from)
	case syntax.SpreadNode:
		c.Store(target.Kids[0], from)
	default: // The value goes after the registers that receive its parts.
		count, rest, language := len(target.Kids), slices.IndexFunc(target.Kids, isSpread), c.language
		first, whole := c.Temps(count), c.Temps(1)
		c.Move(whole, from)
		c.Line = target.Line
		c.Native(whole, first, count+1, func(m *vm, r []value) value {
			language.Unpack(m, r[:count], r[count], rest)
			return value{}
		})
		c.AboutValueFor(target)
		c.storeEach(target.Kids, first)
	}
}

// AboutValueFor is About for an instruction that takes apart the value for a pattern.
func (c *Compiler) AboutValueFor(pattern *node) {
	c.About(&node{Source: "the value for " + syntax.Shorten(pattern.Source)})
}

func (c *Compiler) storeEach(targets []*node, first register) {
	for i, target := range targets {
		c.Store(target, first+register(i))
	}
}

// IsReference reports whether n is a name, an element or a member.
func IsReference(n *node) bool {
	return n.Kind == syntax.NameNode || n.Kind == syntax.IndexNode || n.Kind == syntax.MemberNode
}

// assign compiles an assignment with one target, and returns a register with its value.
// The parts of an element or a member are evaluated once, and before the value.
func (c *Compiler) assign(n *node) register {
	target, source := n.Kids[0], n.Kids[1]
	if !IsReference(target) {
		r := c.Copied(c.Value(source))
		c.Store(target, r)
		return r
	}
	r, reference := c.RegisterFor(target), c.Refer(target, source)
	switch {
	case strings.TrimPrefix(n.Text, ":") != "=":
		c.Apply(n.Text, n, r, c.keep(c.Load(reference, r), source), c.Value(source))
	case machine.IsTemp(r):
		r = c.Value(source)
	default:
		c.Into(source, r)
	}
	c.Save(reference, r)
	return r
}

// WriteEffect implements Language.
func (c *Compiler) WriteEffect(n *node) {
	isList := func(n *node) bool {
		return (n.Kind == syntax.ListNode || n.Kind == syntax.TupleNode) && ArePlain(n.Kids)
	}
	switch {
	case n.Kind != syntax.AssignNode:
		c.Value(n)
	case isList(n.Kids[0]) && isList(n.Kids[1]) && len(n.Kids[0].Kids) == len(n.Kids[1].Kids): // No list is made for a swap.
		c.storeEach(n.Kids[0].Kids, c.Values(n.Kids[1].Kids))
	default:
		c.assign(n)
	}
}
