package python

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/stack"
	"dungeongame/internal/lang/syntax"
)

// compiler turns the tree of one file into functions.
type compiler struct {
	*function // the one being written
	scope     *scope

	imports     imports
	annotations map[*node][]*node
	usage       usage
	depth       int // of the compiler's own recursion
	inLibrary   bool
	program     *machine.Program
	globals     map[string]int32
	optional    map[*node]bool // the statements that a run may leave out
	pause       func()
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

// begin starts a function whose code is body.
func (c *compiler) begin(name string, body *node) {
	c.function = &function{Builder: machine.NewBuilder(name, body.Line), shared: names{}, unstable: names{}}
	c.scope = &scope{parent: c.scope, function: c.function, kind: functionNode, variables: map[string]*variable{}, globals: names{}}
	c.top, c.Hidden = c.scope, c.inLibrary
	syntax.Walk(body, func(n *node) bool {
		if n.Kind == functionNode {
			c.usage.used(c.shared, n)
		}
		return n.Kind != functionNode
	})
	for _, name := range append(namesIn(body, walrusNode, ""), namesIn(body, deleteNode, "")...) {
		c.unstable[name] = true
	}
}

// end completes the function that begin started.
func (c *compiler) end() *machine.Function {
	c.Emit(machine.Return, c.Constant(machine.None), 0, 0)
	code := c.Finish()
	c.scope = c.scope.parent
	if c.scope != nil {
		c.function = c.scope.function
	}
	return code
}

// functionCode compiles a def or lambda, and returns the variables that it captures.
func (c *compiler) functionCode(n *node) (*machine.Function, []*variable) {
	body, parameters := n.Kids[2], parameterNames(n)
	c.begin(n.Text, body)
	c.Line, c.Params, c.Inline = n.Line, len(parameters), n.Text == generatorName
	s := &signature{names: parameters, positional: -1, generator: contains(body, yieldNode)}
	for i, p := range n.Kids[1].Kids {
		if p.Text[0] == '*' && s.positional < 0 {
			s.positional = i
		}
		if strings.HasPrefix(p.Text, "**") {
			s.moreKeywords = true
		} else if p.Text[0] == '*' && p.Text != "*" {
			s.moreArguments = true
		}
	}
	c.Data, c.Special = s, s.generator || s.positional >= 0
	if s.positional < 0 {
		s.positional = len(parameters)
	}
	for _, name := range parameters {
		c.markSet(c.scope.declare(name))
	}
	for _, name := range namesIn(body, declarationNode, "global") {
		c.scope.globals[name] = true
	}
	locals := append(parameters[:len(parameters):len(parameters)], c.usage.bound(body)...)
	for _, name := range namesIn(body, declarationNode, "nonlocal") {
		if c.scope.parent.resolve(name, true) == nil {
			fault.Raise(fault.Invalid, n.Line, "%s is declared nonlocal, but no outer function has a variable of that name", name)
		}
		locals = slices.DeleteFunc(locals, func(local string) bool { return local == name })
	}
	c.scope.declareAll(locals)
	c.statement(body)
	captured := c.captured
	return c.end(), captured
}

// defaults returns the default of each parameter, or nothing if none has one.
func defaults(function *node) (list []*node) {
	for _, p := range function.Kids[1].Kids {
		if p.Text != "*" {
			list = append(list, p.Kids[0])
		}
	}
	if !slices.ContainsFunc(list, func(n *node) bool { return n != nil }) {
		return nil
	}
	return list
}

// closure makes a function value. Its items are its captures and then its defaults.
func (c *compiler) closure(n *node, result register) {
	code, captured := c.functionCode(n)
	values := defaults(n)
	first := c.Temps(len(captured) + len(values))
	for i, v := range captured {
		c.Move(first+register(i), v.register)
	}
	for i, v := range values {
		if r := first + register(len(captured)+i); v == nil {
			c.Move(r, c.Constant(machine.Unset))
		} else {
			c.into(v, r)
		}
	}
	c.Native(result, first, len(captured)+len(values), func(m *vm, items []value) value {
		v := m.NewList(machine.Func, items...)
		v.Object.Data = code
		return v
	})
}

// class runs the body of a class in a scope of its own, and makes a class of its variables.
func (c *compiler) class(n *node, result register) {
	bases, body := n.Kids[1].Kids, n.Kids[2]
	if len(bases) > 1 || len(bases) == 1 && bases[0].Kind == keywordNode {
		c.Refuse("a class with several bases or a metaclass")
		return
	}
	var fields, members []string
	syntax.Walk(body, func(n *node) bool {
		if n.Kind == fieldNode {
			fields = append(fields, n.Text)
		}
		return n.Kind == blockNode
	})
	for _, name := range c.usage.bound(body) {
		if !slices.Contains(members, name) {
			members = append(members, name)
		}
	}
	first := c.Temps(1 + len(members))
	if len(bases) == 1 {
		c.into(bases[0], first)
	} else {
		c.Move(first, c.Constant(library("object")))
	}
	c.inScope(classNode, members, func() {
		c.statement(body)
		for i, name := range members {
			if v := c.scope.variables[name]; v != nil {
				c.Move(first+1+register(i), v.register)
			}
		}
	})
	c.Line = n.Line
	c.Native(result, first, 1+len(members), func(m *vm, args []value) value {
		return newClass(m, n.Text, args[0], fields, members, args[1:])
	})
}

// inScope compiles a class body or a comprehension.
func (c *compiler) inScope(kind syntax.NodeKind, variables []string, compile func()) {
	c.scope = &scope{parent: c.scope, function: c.function, kind: kind, variables: map[string]*variable{}, globals: names{}}
	first := len(c.Locals)
	c.scope.declareAll(variables)
	if kind == classNode { // Its variables end with it.
		compile()
	} else {
		c.maybe(compile)
	}
	c.EndScope(first)
	c.scope = c.scope.parent
}

func (c *compiler) statement(n *node) {
	if n == nil {
		return
	}
	defer c.leave(c.enter())
	if c.optional[n] {
		end, r := c.NewLabel(), c.Temps(1)
		c.Native(r, r, 0, func(m *vm, _ []value) value { return machine.BoolValue(stateOf(m).Skipped[n]) })
		c.JumpIf(machine.Test, 0, r, 0, end, nil)
		defer c.Place(end)
	}
	switch {
	case n.Kind == expressionNode && isEmpty(n):
		return
	case n.Kind == blockNode, n.Kind == importNode, n.Kind == declarationNode, n.Kind == fieldNode, n.Kind == collectNode, n.Kind == tryNode, n.Kind == whileNode:
	case n.Text != "clause" && !c.Inline:
		c.Statement(n.Line)
	}
	switch n.Kind {
	case blockNode:
		for _, kid := range n.Kids {
			c.statement(kid)
		}
	case expressionNode:
		r := c.Temps(1)
		c.into(n.Kids[0], r)
	case syntax.AssignNode:
		c.assignment(n)
	case syntax.ReturnNode:
		if c.scope.kind == classNode || c.scope.parent == nil {
			fault.Raise(fault.Invalid, n.Line, "return is outside a function")
		}
		c.Return(c.value(n.Kids[0]))
	case jumpNode:
		if c.loop == nil {
			fault.Raise(fault.Invalid, n.Line, "%s is outside a loop", n.Text)
		}
		target := c.loop.next
		if n.Text == "break" {
			target = c.loop.end
		}
		c.Leave(c.loop.finals, 0, func(register) { c.Jump(target) })
	case importNode:
		c.checkImport(n)
	case fieldNode:
		if c.scope.kind == classNode || c.scope.parent == nil {
			c.checkAnnotation(n.Kids[0])
		}
	case ifNode:
		c.ifStatement(n)
	case whileNode:
		c.loopStatement(n.Kids[1], n.Kids[2], func() {}, func(body machine.Label) {
			c.Statement(n.Line)
			c.branch(n.Kids[0], true, body)
		})
	case forNode:
		c.forStatement(n)
	case tryNode:
		c.tryStatement(n)
	case deleteNode:
		c.value(n.Kids[0])
		c.storeName(n.Kids[0].Text, c.Constant(machine.Unset), c.scope)
	case functionNode, classNode:
		for _, annotation := range c.annotations[n] {
			c.checkAnnotation(annotation)
		}
		decorators := n.Kids[0].Kids
		first := c.Temps(len(decorators) + 1)
		last := first + register(len(decorators))
		for i, d := range decorators {
			c.into(d, first+register(i))
		}
		if n.Kind == classNode {
			c.class(n, last)
		} else {
			c.closure(n, last)
		}
		for r := last - 1; r >= first; r-- {
			c.Emit(machine.Call, r, r, 1)
		}
		c.storeName(n.Text, first, c.scope)
	case collectNode:
		c.collect(n)
	}
}

func (c *compiler) ifStatement(n *node) {
	otherwise, end := c.NewLabel(), c.NewLabel()
	c.branch(n.Kids[0], false, otherwise)
	setByBody := c.maybe(func() { c.statement(n.Kids[1]) })
	if n.Kids[2] != nil {
		c.Jump(end)
	}
	c.Place(otherwise)
	setByElse := c.maybe(func() { c.statement(n.Kids[2]) })
	c.Place(end)
	for _, v := range setByBody {
		if slices.Contains(setByElse, v) {
			c.markSet(v)
		}
	}
}

// loopStatement compiles a loop with its test at the bottom. Start begins each
// pass, and test jumps back for another.
func (c *compiler) loopStatement(body, otherwise *node, start func(), test func(body machine.Label)) {
	outer, l, top := c.loop, &loop{c.NewLabel(), c.NewLabel(), c.Finals()}, c.NewLabel()
	c.Jump(l.next)
	c.Place(top)
	c.loop = l
	c.maybe(func() {
		start()
		c.statement(body)
	})
	c.loop = outer
	c.Place(l.next)
	c.maybe(func() {
		test(top)
		c.statement(otherwise)
	})
	c.Place(l.end)
}

func (c *compiler) forStatement(n *node) {
	target, iterable := n.Kids[0], n.Kids[1]
	state, op := c.Temps(3), machine.Next
	backward := c.calls(iterable, "reversed") && len(iterable.Kids) == 2 && c.calls(iterable.Kids[1], "range")
	if backward {
		iterable = iterable.Kids[1]
	}
	if count := len(iterable.Kids) - 1; backward || c.calls(iterable, "range") {
		if count < 1 || count > 3 {
			count = 0 // rangeOf refuses this
		}
		for i, arg := range iterable.Kids[1 : count+1] {
			c.into(arg, state+register(i))
		}
		op, c.Line = machine.Loop, n.Line
		c.Native(state, state, 3, func(m *vm, r []value) value {
			s := rangeOf(m, r[:count])
			if backward {
				s = s.reversed()
			}
			r[1], r[2] = value{N: s.stop}, value{N: s.step}
			return value{N: s.start - s.step}
		})
	} else {
		c.operate(machine.Apply, n, state, c.value(iterable), 0, func(m *vm, v, _ value) value { return iterate(m, v) })
	}
	item, direct := c.target(target)
	c.loopStatement(n.Kids[2], n.Kids[3], func() {
		if direct != nil {
			c.markSet(direct)
		} else {
			c.store(target, item)
		}
	}, func(body machine.Label) {
		c.Line = n.Line
		if n.Text != "clause" {
			c.Statement(n.Line)
		}
		if op == machine.Loop {
			c.Emit(op, state, item, body)
		} else {
			c.Emit(op, item, state, body)
		}
	})
}

func (c *compiler) tryStatement(n *node) {
	c.program.Catches = true
	if final := n.Kids[4]; final != nil {
		c.Finally(func() { c.tryExcept(n) }, func() { c.statement(final) }, func(m *vm, v, _ value) value { return raise(m, v, true) })
	} else {
		c.tryExcept(n)
	}
}

// tryExcept compiles a try statement without its finally.
func (c *compiler) tryExcept(n *node) {
	handler := n.Kids[2]
	caught, start, target, end := c.Temps(1), c.Place(c.NewLabel()), c.NewLabel(), c.NewLabel()
	c.maybe(func() {
		c.statement(n.Kids[0])
		if handler != nil {
			c.Handle(start, c.Place(c.NewLabel()), target, caught)
			c.statement(n.Kids[3])
			c.Jump(end)
		}
	})
	if handler != nil {
		c.Place(target)
		c.maybe(func() {
			c.store(n.Kids[1], caught)
			c.statement(handler)
		})
	}
	c.Place(end)
}
