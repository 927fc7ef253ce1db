package javascript

import (
	"fmt"
	"strings"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// A local variable is in a register, or in a Cell that a register holds. A let
// or const that has no value yet is Unset.

func newCell(m *vm, initial, _ value) value { return m.NewList(machine.Cell, initial) }

// inScope writes the code of a block or a loop, after making its variables.
func (c *compiler) inScope(n *node, write func()) {
	first := len(c.Locals)
	c.start(c.scopes[n])
	write()
	c.EndScope(first)
}

// start makes the variables of a scope that are not parameters, and then its functions.
// Most get a register only at their declaration, so that they are not shown before it.
func (c *compiler) start(s *scope) {
	for _, v := range s.order {
		if v.isGlobal() || v.kind == "parameter" || v.kind == thisName || v.kind == "arguments" {
			continue
		}
		if v.inCell || v.kind == "var" || v.kind == "function" {
			initial := c.Constant(machine.Unset)
			if v.kind == "var" {
				initial = c.undefined(noValue, v.name, s.node.Line)
			}
			c.allocate(v, initial)
		}
	}
	for _, n := range s.hoisted {
		c.unlessSkipped(n, func(n *node) { c.store(n.Kids[0], c.value(n.Kids[1]), true) })
	}
}

// allocate gives a local variable its register and its first value.
func (c *compiler) allocate(v *variable, initial register) {
	name := v.name
	if name == className || v.kind == "own" {
		name = ""
	}
	v.register = c.Variable(name, v.inCell)
	if v.inCell {
		c.Operate(machine.Apply, v.register, initial, 0, newCell)
	} else {
		c.Move(v.register, initial)
	}
}

// cell returns the register that holds the Cell of v in the function being written.
func (c *compiler) cell(v *variable) register {
	if v.scope.function == c.top {
		return v.register
	}
	r, ok := c.cells[v]
	if !ok {
		r = c.Variable("", true)
		if v.name != className {
			c.Locals = append(c.Locals, machine.Local{Name: v.name, Register: r, Indirect: true, To: 1 << 30})
		}
		c.cells[v], c.Captures, c.captured = r, append(c.Captures, r), append(c.captured, v)
	}
	return r
}

// global returns the number of a global variable, which it adds if it is new.
func (c *compiler) global(v *variable) int32 {
	index, ok := c.globals[v]
	if !ok {
		index = int32(len(c.program.Globals))
		c.globals[v], c.program.Globals = index, append(c.program.Globals, v.name)
		if v.scope == nil {
			c.rules.undeclared[v.name] = index
		}
	}
	return index
}

// fail writes code that raises an error.
func (c *compiler) fail(n *node, class, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	c.operate(machine.Apply, n, c.Temps(1), 0, 0, func(m *vm, v, _ value) value { return fail(m, class, "%s", message) })
}

const tooEarly = "%s is used before the line that declares it"

// isTooEarly reports whether n names a local variable that cannot have its value yet.
func (c *compiler) isTooEarly(n *node) bool {
	v := c.variables[n]
	return v.isLexical() && !v.isGlobal() && !v.inCell && n.Offset < v.ready
}

// name returns a register with the value of a variable. It uses result if it needs one.
func (c *compiler) name(n *node, result register) register {
	switch v := c.variables[n]; {
	case v.isGlobal():
		c.operate(machine.GetGlobal, n, result, 0, c.global(v), c.missing(v, false))
	case v.inCell:
		c.operate(machine.Load, n, result, c.cell(v), 0, c.missing(v, false))
	case c.isTooEarly(n):
		c.fail(n, "ReferenceError", tooEarly, v.name)
	default:
		return v.register
	}
	return result
}

// missing returns an operator for a variable that has no value. After typeof, an undeclared one is no error.
func (c *compiler) missing(v *variable, afterTypeof bool) machine.Operator {
	name, kind := v.name, v.kind
	unset := undefinedFrom(c.origin(noValue, name, c.Line))
	return func(m *vm, _, _ value) value {
		s := stateOf(m)
		s.CheckNotSetByTest(m, name)
		switch {
		case kind == "var" || kind == "function":
			return unset
		case kind == thisName:
			return s.exports(m)
		case kind != "undeclared":
			return fail(m, "ReferenceError", tooEarly, name)
		}
		found := s.global(m, name)
		if found == machine.Unset && afterTypeof {
			return undefined
		} else if found == machine.Unset {
			fail(m, "ReferenceError", "the name %s is not defined", name)
		}
		return found
	}
}

// storeName sets a variable. Its declaration may set a constant too.
func (c *compiler) storeName(n *node, from register, declares bool) {
	v := c.variables[n]
	if !declares && (v.isLexical() && (v.inCell || v.isGlobal() || c.isTooEarly(n)) || v.scope == nil && c.top.strict) {
		c.name(n, c.Temps(1)) // which fails if there is no such variable yet
	}
	switch {
	case !declares && v.kind == "const":
		c.fail(n, "TypeError", "%s is a const, so it cannot be assigned to; declare it with let", v.name)
	case !declares && v.kind == "own", v.scope == nil && syntax.HasWord("undefined NaN Infinity", v.name):
		c.Refuse("assigning to " + v.name)
	case v.isGlobal():
		c.Emit(machine.SetGlobal, from, 0, c.global(v))
	case v.inCell:
		c.Emit(machine.Store, c.cell(v), from, 0)
	case declares && (v.isLexical() || v.kind == "catch"):
		c.allocate(v, from)
	case !c.isTooEarly(n):
		c.Move(v.register, from)
	}
}

func (c *compiler) declaration(n *node) {
	target, source := n.Kids[0], n.Kids[1]
	switch {
	case n.Text == "function":
		// Outside strict mode, a function in a block becomes a var of the function around it here.
		outer := c.top.variables[target.Text]
		if outer != nil && outer != c.variables[target] && outer.kind == "var" && !c.top.strict {
			alias := *target
			c.variables[&alias] = outer
			c.storeName(&alias, c.value(target), false)
		}
	case source != nil:
		c.startStatement(n.Line)
		c.store(target, c.value(source), true)
	case n.Text != "var":
		c.store(target, c.undefined(noValue, target.Text, n.Line), true)
	}
}

// store assigns to any target.
func (c *compiler) store(target *node, from register, declares bool) {
	defer c.leave(c.enter())
	switch target.Kind {
	case syntax.NameNode:
		c.storeName(target, from, declares)
	case syntax.IndexNode, syntax.MemberNode:
		c.place(target, nil).store(from)
	case syntax.AssignNode: // a default
		r, end := c.Temps(1), c.NewLabel()
		c.Move(r, from)
		c.JumpIf(machine.Branch, machine.Less|machine.Greater, r, c.Constant(undefined), end, operators["!=="])
		c.into(target.Kids[1], r)
		c.Place(end)
		c.store(target.Kids[0], r, declares)
	case syntax.ListNode:
		c.storeElements(target, from, declares)
	default:
		c.storeProperties(target, from, declares)
	}
}

func (c *compiler) storeElements(pattern *node, from register, declares bool) {
	list, item := c.Temps(1), c.Temps(1)
	c.Line = pattern.Line
	c.Operate(machine.Apply, list, from, 0, func(m *vm, v, _ value) value {
		if v.Kind() == machine.List {
			return v
		}
		return m.NewList(machine.List, elements(m, v)...)
	})
	c.Describe("the value for " + syntax.Shorten(pattern.Source))
	for i, target := range pattern.Kids {
		switch index := c.Constant(machine.IntValue(i)); {
		case target == nil:
		case target.Kind == spreadNode:
			c.Operate(machine.Apply, item, list, index, func(m *vm, list, start value) value {
				items := elements(m, list)
				return m.NewList(machine.List, items[min(int(start.N), len(items)):]...)
			})
			c.store(target.Kids[0], item, declares)
		default:
			c.Emit(machine.Index, item, list, index)
			c.store(target, item, declares)
		}
	}
}

func (c *compiler) storeProperties(pattern *node, from register, declares bool) {
	// The keys follow the object, so that a rest can leave them out.
	item, object := c.Temps(1), c.Temps(1+len(pattern.Kids))
	c.Move(object, from)
	for i, part := range pattern.Kids {
		if part.Kind == spreadNode {
			c.Move(item, c.Constant(library("_rest")))
			c.Emit(machine.Call, item, item, int32(1+i))
		} else {
			key := object + register(1+i)
			c.into(part.Kids[0], key)
			c.operate(machine.Apply, pattern, item, object, key, get)
			c.Describe("the value for " + syntax.Shorten(pattern.Source))
		}
		c.store(part.Kids[len(part.Kids)-1], item, declares)
	}
}

// place is a target whose parts have been evaluated.
type place struct {
	load  func(result register) register
	store func(from register)
}

// place evaluates the parts of a name, member or element. Later is evaluated before the store.
func (c *compiler) place(n, later *node) place {
	if n.Kind == syntax.NameNode {
		return place{func(result register) register { return c.name(n, result) }, func(from register) { c.storeName(n, from, false) }}
	}
	container, key := c.operandBefore(n.Kids[0], keyOf(n), later), c.operandBefore(keyOf(n), later)
	return place{
		func(result register) register {
			c.element(n, result, container, key)
			return result
		},
		func(from register) {
			c.operate(machine.SetIndex, n, container, key, from, nil)
			c.describe(n.Kids[0])
		},
	}
}

// element reads a member or an element.
func (c *compiler) element(n *node, result, container, key register) {
	switch {
	case n.Kind == syntax.IndexNode:
		c.operate(machine.Index, n, result, container, key, nil)
	case n.Text == "length":
		c.operate(machine.Apply, n, result, container, key, getLength)
	default:
		c.operate(machine.Apply, n, result, container, key, get)
	}
	c.describe(n.Kids[0])
}

// direct returns the register of a target that can simply be written.
func (c *compiler) direct(n *node) (register, bool) {
	v := c.variables[n]
	if v == nil || v.isGlobal() || v.inCell || v.kind == "const" || v.kind == "own" || c.isTooEarly(n) {
		return 0, false
	}
	return v.register, true
}

// assign compiles an assignment, ++ or --, and returns a register with its value if that is wanted.
func (c *compiler) assign(n *node, wanted bool) register {
	target, source := n.Kids[0], n.Kids[len(n.Kids)-1]
	if target.Kind == syntax.ListNode || target.Kind == objectNode {
		r := c.Copied(c.value(source))
		c.store(target, r, false)
		return r
	}
	r, isDirect := c.direct(target)
	if !isDirect {
		r = c.Temps(1)
	}
	p, result, operator := c.place(target, source), r, strings.TrimSuffix(n.Text, "=")
	switch {
	case n.Kind == updateNode:
		old := p.load(r)
		if wanted && n.Text[0] == 'x' {
			result = c.Temps(1)
			c.operate(machine.Sub, n, result, old, c.Constant(value{}), operators["-"])
		}
		step := machine.IntValue(1)
		if n.Text[1] == '+' {
			step.N = -1
		}
		c.operate(machine.Sub, n, r, old, c.Constant(step), operators["-"])
	case operator == "":
		c.into(source, r)
	case syntax.HasWord("&& || ??", operator):
		end := c.NewLabel()
		defer c.Place(end)
		c.Move(r, p.load(r))
		c.shortCircuit(operator, r, end)
		c.into(source, r)
	default:
		old := p.load(r)
		if mentions(source, syntax.AssignNode, updateNode) {
			old = c.Copied(old)
		}
		c.arithmetic(n, operator, r, old, c.value(source))
	}
	p.store(r)
	return result
}
