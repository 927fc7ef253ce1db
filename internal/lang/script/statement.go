package script

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// Quiet is the Variety of an if or a loop whose test is not a step of its own for someone who follows the run.
const Quiet = "quiet"

// Mark makes the next instruction the start of the statement n.
func (c *Compiler) Mark(n *node) {
	c.Line = n.Line
	if !c.Inline && n.Variety != Quiet {
		c.Statement(n.Line)
	}
}

// Statements compiles statements, which may be nil.
func (c *Compiler) Statements(list ...*node) {
	for _, n := range list {
		if n != nil {
			c.UnlessSkipped(n, c.language.WriteStatement)
		}
	}
}

// UnlessSkipped writes code that is left out of a run whenever the statement n is.
func (c *Compiler) UnlessSkipped(n *node, write func(*node)) {
	defer c.leave(c.enter())
	if c.Optional[n] {
		end, r := c.NewLabel(), c.Temps(1)
		c.Native(r, r, 0, func(m *vm, _ []value) value { return machine.BoolValue(stateOf(m).Skipped[n]) })
		c.JumpIf(machine.Test, 0, r, 0, end, nil)
		defer c.Place(end)
	}
	write(n)
}

// WriteStatement implements Language.
func (c *Compiler) WriteStatement(n *node) {
	switch n.Kind {
	case syntax.BlockNode:
		c.Statements(n.Kids...)
	case syntax.ReturnNode:
		c.Mark(n)
		c.Return(c.Value(n.Kids[0]))
	case syntax.IfNode:
		var otherwise func()
		if n.Kids[2] != nil {
			otherwise = func() { c.Statements(n.Kids[2]) }
		}
		c.Mark(n)
		c.choose(n.Kids[0], func() { c.Statements(n.Kids[1]) }, otherwise)
	case syntax.WhileNode:
		c.loop(n, nil, 0, n.Kids[1], func(top machine.Label) { c.branch(n.Kids[0], true, top) })
	case syntax.ForNode:
		state, item := c.Temps(1), c.RegisterFor(n.Kids[0])
		c.Mark(n)
		c.Apply("for"+n.Text, n.Kids[1], state, c.Value(n.Kids[1]), 0)
		c.ForEach(n, item, func(top machine.Label) { c.Emit(machine.Next, item, state, top) })
	case syntax.JumpNode:
		e := c.exits[n.Text]
		if e == nil {
			fault.Raise(fault.Invalid, n.Line, "%s has no loop around it, in the same function", n.Text)
		}
		c.Mark(n)
		c.leaveFinals(e.finals, 0, func(register) { c.Jump(e.target) })
	case syntax.TryNode:
		c.Program.Catches = true
		c.tryFinally(n)
	default:
		c.Mark(n)
		c.language.WriteEffect(n)
	}
}

// exit is where a break or a continue goes.
type exit struct {
	target machine.Label
	finals int // how many finally parts are around it
}

// WithExit writes code in which a jump with this text goes to target.
func (c *Compiler) WithExit(jump string, target machine.Label, write func()) {
	outer := c.exits[jump]
	c.exits[jump] = &exit{target, len(c.finals)}
	write()
	c.exits[jump] = outer
}

// ForEach compiles a ForNode after its collection. Advance puts the next value in item, and jumps if there was one.
func (c *Compiler) ForEach(n *node, item register, advance func(top machine.Label)) {
	c.loop(n, n.Kids[0], item, nil, advance)
}

// loop compiles a loop with its test at the bottom. Each pass first stores item in target, and ends with step.
func (c *Compiler) loop(n, target *node, item register, step *node, test func(top machine.Label)) {
	top, next, bottom, end := c.NewLabel(), c.NewLabel(), c.NewLabel(), c.NewLabel()
	if n.Text != "do" {
		c.Jump(bottom)
	}
	c.Place(top)
	pass := func() {
		c.Store(target, item)
		c.WithExit("break", end, func() { c.WithExit("continue", next, func() { c.Statements(n.Kids[2]) }) })
	}
	c.Maybe(func() { c.InScope(n, pass) })
	c.Place(next)
	c.Maybe(func() { c.Statements(step) })
	c.Place(bottom)
	c.Maybe(func() {
		c.Mark(n)
		test(top)
		c.Statements(n.Kids[3])
	})
	c.Place(end)
}

// tryCatch compiles a TryNode without its finally part.
func (c *Compiler) tryCatch(n *node) {
	if n.Kids[2] == nil {
		c.Maybe(func() { c.Statements(n.Kids[0]) })
		return
	}
	caught, start, handler, end := c.Temps(1), c.Place(c.NewLabel()), c.NewLabel(), c.NewLabel()
	c.Maybe(func() {
		c.Statements(n.Kids[0])
		c.Handle(start, c.Place(c.NewLabel()), handler, caught)
		c.Statements(n.Kids[3])
	})
	c.Jump(end)
	c.Place(handler)
	c.Maybe(func() {
		c.InScope(n, func() {
			c.Store(n.Kids[1], caught)
			c.Statements(n.Kids[2])
		})
	})
	c.Place(end)
}

// finally is a try statement with a finally part, while the rest of it is being written.
type finally struct {
	start       machine.Label
	exit, value register // the number of the way out that was taken, and the value that goes with it
	exits       []func() // each writes the rest of a way out
}

func (c *Compiler) tryFinally(n *node) {
	if n.Kids[4] == nil {
		c.tryCatch(n)
		return
	}
	f := &finally{start: c.NewLabel(), exit: c.Temps(1), value: c.Temps(1)}
	f.exits = append(f.exits, func() { c.Apply("raise", n, f.value, f.value, 0) })
	c.Move(f.exit, c.Constant(machine.IntValue(0)))
	from := c.Place(c.NewLabel())
	c.finals = append(c.finals, f)
	c.tryCatch(n)
	c.finals = c.finals[:len(c.finals)-1]
	c.Move(f.exit, c.Constant(machine.IntValue(-1)))
	c.Handle(from, c.Place(f.start), f.start, f.value)
	c.Statements(n.Kids[4])
	for i, exit := range f.exits {
		next := c.NewLabel()
		c.JumpIf(machine.Branch, machine.Less|machine.Greater, f.exit, c.Constant(machine.IntValue(i)), next, nil)
		exit()
		c.Place(next)
	}
}

// leaveFinals writes a way out of all but the outermost few of those statements. Their
// finally parts run first, and then the code that finish writes, which gets the value.
func (c *Compiler) leaveFinals(outermost int, value register, finish func(value register)) {
	if len(c.finals) == outermost {
		finish(value)
		return
	}
	f := c.finals[len(c.finals)-1]
	c.Move(f.value, value)
	c.Move(f.exit, c.Constant(machine.IntValue(len(f.exits))))
	c.Jump(f.start)
	f.exits = append(f.exits, func() { c.leaveFinals(outermost, f.value, finish) })
}

// Return writes a return, after the finally parts around it.
func (c *Compiler) Return(value register) {
	c.leaveFinals(0, value, func(value register) { c.Emit(machine.Return, value, 0, 0) })
}
