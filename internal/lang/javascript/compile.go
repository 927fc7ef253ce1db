package javascript

import (
	"slices"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/stack"
	"dungeongame/internal/lang/syntax"
)

// compiler turns the tree of one file into functions.
type compiler struct {
	*function // the one being written
	*resolver

	program   *machine.Program
	rules     *rules
	globals   map[*variable]int32
	optional  map[*node]bool // the statements that a run may leave out
	callbacks map[*node]bool // the arguments of methods
	inLibrary bool
}

// function writes the instructions of one function.
type function struct {
	*machine.Builder
	top      *scope
	cells    map[*variable]register // the variables of outer functions that it uses
	captured []*variable            // the same, in the order of Captures
	exits    []exit                 // the innermost last
	labels   []string               // those before the statement that is being compiled
	chainEnd machine.Label          // where ?. goes when there is no value
}

// exit is a statement that break or continue can leave.
type exit struct {
	kind      syntax.NodeKind
	labels    []string
	next, end machine.Label
	finals    int
}

// enter and leave surround each step down the tree. Leave frees the temporary
// registers that were taken since enter.
func (c *compiler) enter() (mark register) {
	c.depth++
	c.pause()
	stack.Descend(c.depth)
	return c.Temps(0)
}

func (c *compiler) leave(mark register) {
	c.depth--
	c.Release(mark)
}

// unlessSkipped writes the code of a statement that a run may leave out.
func (c *compiler) unlessSkipped(n *node, write func(*node)) {
	defer c.leave(c.enter())
	if c.optional[n] {
		end, r := c.NewLabel(), c.Temps(1)
		c.Native(r, r, 0, func(m *vm, _ []value) value { return machine.BoolValue(stateOf(m).Skipped[n]) })
		c.JumpIf(machine.Test, 0, r, 0, end, nil)
		defer c.Place(end)
	}
	write(n)
}

// startStatement makes the next instruction a step of the program.
func (c *compiler) startStatement(line int) {
	c.Line = line
	if !c.Inline {
		c.Statement(line)
	}
}

func (c *compiler) statements(list ...*node) {
	for _, n := range list {
		if n != nil {
			c.unlessSkipped(n, c.statement)
		}
	}
}

func (c *compiler) statement(n *node) {
	labels := c.labels
	c.labels = nil
	switch n.Kind {
	case groupNode:
		c.statements(n.Kids...)
	case blockNode:
		c.inScope(n, func() { c.statements(n.Kids...) })
	case expressionNode:
		c.startStatement(n.Line)
		c.effect(n.Kids[0])
	case declarationNode:
		c.declaration(n)
	case syntax.ReturnNode:
		c.startStatement(n.Line)
		if n.Kids[0] == nil {
			c.Return(c.undefined(noResult, c.Name, n.Line))
		} else {
			c.Return(c.value(n.Kids[0]))
		}
	case ifNode:
		otherwise, end := c.NewLabel(), c.NewLabel()
		c.startStatement(n.Line)
		c.branch(n.Kids[0], false, otherwise)
		c.statements(n.Kids[1])
		if n.Kids[2] != nil {
			c.Jump(end)
		}
		c.Place(otherwise)
		c.statements(n.Kids[2])
		c.Place(end)
	case jumpNode:
		c.jump(n)
	case tryNode:
		c.tryStatement(n)
	default:
		e := exit{n.Kind, labels, c.NewLabel(), c.NewLabel(), c.Finals()}
		if n.Kind == labelNode {
			e.labels = append(labels, n.Text)
			c.labels = e.labels
		}
		c.exits = append(c.exits, e)
		c.leavable(n, e)
		c.exits = c.exits[:len(c.exits)-1]
		c.Place(e.end)
	}
}

// leavable compiles a statement that break can leave. A loop has its test at the bottom.
func (c *compiler) leavable(n *node, e exit) {
	top := c.NewLabel()
	switch n.Kind {
	case labelNode:
		c.statements(n.Kids[0])
	case switchNode:
		c.switchStatement(n, e.end)
	case forNode:
		c.inScope(n, func() { c.forStatement(n, e.next) })
	case doNode:
		c.Place(top)
		c.statements(n.Kids[0])
		c.Place(e.next)
		c.startStatement(n.Kids[1].Line)
		c.branch(n.Kids[1], true, top)
	case forEachNode:
		iterator, item := c.Temps(1), c.Temps(1)
		c.startStatement(n.Line)
		if n.Text == "in" {
			c.operate(machine.Apply, n.Kids[1], iterator, c.value(n.Kids[1]), 0, iterateKeys)
		} else {
			c.operate(machine.Apply, n.Kids[1], iterator, c.value(n.Kids[1]), 0, iterate)
		}
		c.Jump(e.next)
		c.Place(top)
		c.inScope(n, func() {
			if target := n.Kids[0]; target.Kind == declarationNode {
				c.store(target.Kids[0], item, true)
			} else {
				c.store(target, item, false)
			}
			c.statements(n.Kids[2])
		})
		c.Place(e.next)
		c.startStatement(n.Line)
		c.Emit(machine.Next, item, iterator, top)
	}
}

func (c *compiler) forStatement(n *node, next machine.Label) {
	start, condition, step := n.Kids[0], n.Kids[1], n.Kids[2]
	top, test := c.NewLabel(), c.NewLabel()
	// Each pass has its own copy of the loop's variables, which a function may keep.
	renew := func() {
		for _, v := range c.scopes[n].order {
			if v.inCell {
				c.Operate(machine.Apply, v.register, v.register, 0, func(m *vm, cell, _ value) value { return newCell(m, cell.Object.Items[0], cell) })
			}
		}
	}
	c.statements(start)
	renew()
	c.Jump(test)
	c.Place(top)
	c.statements(n.Kids[3])
	c.Place(next)
	renew()
	c.statements(step)
	c.Place(test)
	if step == nil {
		c.startStatement(n.Line)
	}
	if condition == nil {
		c.Jump(top)
	} else {
		c.branch(condition, true, top)
	}
}

func (c *compiler) switchStatement(n *node, end machine.Label) {
	c.startStatement(n.Line)
	subject, cases := c.Copied(c.value(n.Kids[0])), n.Kids[1].Kids
	c.inScope(n.Kids[1], func() {
		var starts []machine.Label
		otherwise := end
		for i, option := range cases {
			starts = append(starts, c.NewLabel())
			if option.Kids[0] == nil {
				otherwise = starts[i]
			} else {
				c.JumpIf(machine.Branch, machine.Equal, subject, c.value(option.Kids[0]), starts[i], operators["==="])
			}
		}
		c.Jump(otherwise)
		for i, option := range cases {
			c.Place(starts[i])
			c.statements(option.Kids[1])
		}
	})
}

func (c *compiler) jump(n *node) {
	c.startStatement(n.Line)
	for _, e := range slices.Backward(c.exits) {
		isLoop, label := e.kind != labelNode && e.kind != switchNode, n.Kids[0]
		if n.Text == "continue" && !isLoop || label == nil && e.kind == labelNode || label != nil && !slices.Contains(e.labels, label.Text) {
			continue
		}
		target := e.end
		if n.Text == "continue" {
			target = e.next
		}
		c.Leave(e.finals, 0, func(register) { c.Jump(target) })
		return
	}
	fault.Raise(fault.Invalid, n.Line, "%s has no loop around it, in the same function", n.Source)
}

func (c *compiler) tryStatement(n *node) {
	c.program.Catches = true
	body := func() {
		catch := n.Kids[1]
		if catch == nil {
			c.statements(n.Kids[0])
			return
		}
		caught, start, handler, end := c.Temps(1), c.Place(c.NewLabel()), c.NewLabel(), c.NewLabel()
		c.statements(n.Kids[0])
		c.Handle(start, c.Place(c.NewLabel()), handler, caught)
		c.Jump(end)
		c.Place(handler)
		c.inScope(catch, func() {
			if catch.Kids[0] != nil {
				c.store(catch.Kids[0].Kids[0], caught, true)
			}
			c.statements(catch.Kids[1])
		})
		c.Place(end)
	}
	if n.Kids[2] == nil {
		body()
	} else {
		c.Finally(body, func() { c.statements(n.Kids[2]) }, func(m *vm, v, _ value) value { return throw(m, v) })
	}
}
