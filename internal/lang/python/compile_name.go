package python

import (
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// libraryPath returns the dotted path, such as math.inf, of a name or attribute
// that the file does not define itself. Otherwise it returns "".
func (c *compiler) libraryPath(n *node) string {
	switch n.Kind {
	case libraryNode:
		return n.Text
	case syntax.NameNode:
		if _, global := c.globals[n.Text]; !global && c.scope.resolve(n.Text, false) == nil {
			return c.imports.path(n.Text, c.usage.version)
		}
	case syntax.MemberNode:
		if path := c.libraryPath(n.Kids[0]); isModule(path) {
			return path + "." + n.Text
		}
	}
	return ""
}

// libraryConstant returns the library's value for n, if it has one.
func (c *compiler) libraryConstant(n *node) (value, bool) {
	if n.Kind == libraryNode || c.inLibrary && n.Kind == syntax.NameNode && c.libraryPath(n) != "" {
		return library(n.Text), true
	}
	return libraryValue(c.libraryPath(n), c.usage.version)
}

// calls reports whether n calls this builtin, with plain arguments only.
func (c *compiler) calls(n *node, name string) bool {
	if n.Kind != syntax.CallNode || !arePlain(n.Kids[1:]) {
		return false
	}
	path := c.libraryPath(n.Kids[0])
	return path == name || name == "range" && path == "xrange" && c.usage.version == python2
}

// name returns a register with the value of a variable. It uses result if it needs one.
func (c *compiler) name(n *node, result register) register {
	v := c.scope.resolve(n.Text, false)
	unset := func(m *vm, _, _ value) value {
		class := "UnboundLocalError"
		if v.outer {
			class = "NameError"
		}
		m.Fail(class, "%s is used before it has a value", n.Text)
		return machine.None
	}
	switch index, global := c.globals[n.Text]; {
	case v == nil && global:
		c.operate(machine.GetGlobal, n, result, 0, index, c.imports.missing(n.Text, c.usage.version))
	case v == nil:
		c.operate(machine.Apply, n, result, 0, 0, c.imports.missing(n.Text, c.usage.version))
	case v.cell:
		c.operate(machine.Load, n, result, v.register, 0, unset)
	default:
		if !v.set {
			c.operate(machine.Check, n, v.register, 0, 0, unset)
			c.markSet(v)
		}
		if !v.unstable {
			return v.register
		}
		c.Move(result, v.register)
	}
	return result
}

// assigned returns the variable that assigning to name in s sets, or nil for a global.
func assigned(name string, s *scope) *variable {
	if v := s.variables[name]; v != nil {
		v.pending = false
	}
	return s.resolve(name, false)
}

func (c *compiler) storeName(name string, from register, s *scope) {
	switch v := assigned(name, s); {
	case v == nil:
		c.Emit(machine.SetGlobal, from, 0, c.global(name))
	case v.cell:
		c.Emit(machine.Store, v.register, from, 0)
	default:
		c.Move(v.register, from)
		c.markSet(v)
	}
}

// global returns the number of a global variable, which it adds if it is new.
func (c *compiler) global(name string) int32 {
	index, ok := c.globals[name]
	if !ok {
		index = int32(len(c.globals))
		c.globals[name], c.program.Globals = index, append(c.program.Globals, shownName(name))
	}
	return index
}

// target returns the register to compute a value for n in. If that is n's own
// variable, it returns the variable too, and nothing needs storing.
func (c *compiler) target(n *node) (register, *variable) {
	if n.Kind == syntax.NameNode && c.scope.kind != classNode {
		if v := assigned(n.Text, c.scope); v != nil && !v.cell {
			return v.register, v
		}
	}
	return c.Temps(1), nil
}

func (c *compiler) assignment(n *node) {
	targets, source := n.Kids[:len(n.Kids)-1], n.Kids[len(n.Kids)-1]
	first := targets[0]
	switch {
	case n.Text != "=":
		c.update(n)
	case len(targets) == 1 && first.Kind == syntax.TupleNode && source.Kind == syntax.TupleNode &&
		len(first.Kids) == len(source.Kids) && arePlain(first.Kids) && arePlain(source.Kids):
		r := c.values(source.Kids)
		for i, target := range first.Kids {
			c.store(target, r+register(i))
		}
	case len(targets) == 1 && (first.Kind == syntax.IndexNode || first.Kind == syntax.MemberNode):
		c.store(first, c.value(source))
	default:
		r, direct := c.target(first)
		c.into(source, r)
		if direct != nil && len(targets) == 1 {
			c.markSet(direct)
			return
		}
		r = c.Copied(r)
		for _, target := range targets {
			c.store(target, r)
		}
	}
}

// update compiles an assignment such as +=, whose target is evaluated once.
func (c *compiler) update(n *node) {
	target, r := n.Kids[0], c.Temps(1)
	switch target.Kind {
	case syntax.NameNode:
		old := c.value(target)
		result, direct := c.target(target)
		c.arithmetic(n, result, old, c.value(n.Kids[1]))
		if direct == nil {
			c.store(target, result)
		}
	case syntax.IndexNode:
		container, key := c.value(target.Kids[0]), c.value(target.Kids[1])
		c.element(machine.Index, target, r, container, key)
		c.arithmetic(n, r, r, c.value(n.Kids[1]))
		c.element(machine.SetIndex, target, container, key, r)
	default:
		object := c.value(target.Kids[0])
		c.operate(machine.Apply, target, r, object, 0, newAttribute(target.Text).get)
		c.arithmetic(n, r, r, c.value(n.Kids[1]))
		c.operate(machine.Apply, target, r, object, r, newAttribute(target.Text).set)
	}
}

func (c *compiler) store(target *node, from register) {
	defer c.leave(c.enter())
	switch target.Kind {
	case syntax.NameNode:
		c.storeName(target.Text, from, c.scope)
	case syntax.IndexNode:
		c.element(machine.SetIndex, target, c.value(target.Kids[0]), c.value(target.Kids[1]), from)
	case syntax.MemberNode:
		c.operate(machine.Apply, target, c.Temps(1), c.value(target.Kids[0]), from, newAttribute(target.Text).set)
	default:
		star := -1
		for i, kid := range target.Kids {
			if kid.Kind == starNode {
				star = i
			}
		}
		// The value goes after the registers that receive its parts.
		count := len(target.Kids)
		first := c.Temps(count + 1)
		c.Move(first+register(count), from)
		c.Line = target.Line
		c.Native(first+register(count), first, count+1, func(m *vm, r []value) value {
			unpack(m, r[:count], r[count], star)
			return machine.None
		})
		for i, kid := range target.Kids {
			c.store(bare(kid), first+register(i))
		}
	}
}
