package cfamily

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

func (c cpp) throw(*node) *expr {
	if c.program.Catches {
		c.unsupported("throw in a file that has a try")
	}
	return c.trap(&fault.Error{Kind: fault.Runtime, Line: c.line, Message: "the code throws an exception", Class: "throw"})
}

// throw keeps the object for a handler.
func (c java) throw(n *node) *expr {
	thrown := c.expression(n.Value)
	c.throwers++
	if s := c.visible(n.Value.String()); s == nil || !s.caught { // What a catch throws again may have a narrower type.
		c.checkThrown(thrown.t)
	}
	if t := thrown.t; t.isPrimitive() || t.is("String") {
		c.invalid("only an exception can be thrown, not a value of type %s", t)
	}
	e := apply(voidType, func(m *machine.Machine, v, _ value) value {
		name := c.rt.classOfValue(notNull(m, v, v)).t.name
		m.State = v
		if v.Object.Items[0] != machine.Null {
			m.Fail("throw", "the code throws %s: %s", name, v.Object.Items[0].Text())
		}
		return m.Fail("throw", "the code throws %s", name)
	}, c.convert(thrown, c.libraryType("Throwable")))
	e.fails = true
	return e
}

// cleanup is a try that has a finally. Each way out of it leads to a copy of the finally block.
type cleanup struct{ exits []exit }

// exit is a jump to a target, or else a return, that starts at a label.
type exit struct {
	from machine.Label
	to   *target
	code *expr
}

// afterCleanup returns code that runs the finally blocks on the way to a target, or out of the function, and then the jump or return e.
func (c *checker) afterCleanup(to *target, e *expr) *expr {
	if c.cleanup == nil || to != nil && to.cleanup == c.cleanup {
		return e
	}
	from := c.fn.NewLabel()
	c.cleanup.exits = append(c.cleanup.exits, exit{from, to, e})
	return labelled(jump, from)
}

// tryFinally checks a try statement that has a finally.
func (c *checker) tryFinally(n *node) *expr {
	caught, handler, done, outer, ways := c.scratch(voidType), c.fn.NewLabel(), c.fn.NewLabel(), c.cleanup, &cleanup{}
	c.cleanup = ways
	body := labelled(guarded, handler, c.tryCatch(n))
	c.cleanup, body.v = outer, caught
	code := []*expr{body, c.statement(n.Finally), labelled(jump, done), labelled(label, handler), c.statement(n.Finally), throwAgain(caught)}
	for _, way := range ways.exits {
		code = append(code, labelled(label, way.from), c.statement(n.Finally), c.afterCleanup(way.to, way.code))
	}
	return sequence(append(code, labelled(label, done))...)
}

func throwAgain(caught *variable) *expr {
	e := apply(voidType, func(m *machine.Machine, v, _ value) value {
		m.State = v.Object.Items[0]
		panic(v.Object.Data)
	}, caught.read())
	e.fails = true
	return e
}

// tryCatch checks a try statement without its finally. Its handler gets what runtime.Exception makes.
func (c *checker) tryCatch(n *node) *expr {
	c.program.Catches = true
	caught, handler, done := c.scratch(voidType), c.fn.NewLabel(), c.fn.NewLabel()
	restore, before := c.within(c.scope), c.throwers
	c.caught = slices.Concat(c.caught, n.List)
	body := labelled(guarded, handler, c.statement(n.Body))
	restore()
	body.v = caught
	code := []*expr{body, labelled(jump, done), labelled(label, handler)}
	var earlier []*typ
	mayThrow := c.throwers > before
	for _, clause := range n.List {
		var types []*typ
		t, next := voidType, c.fn.NewLabel()
		for _, name := range clause.List {
			t = c.resolve(name).value()
			if !c.cpp {
				c.checkCaught(name, c.supported(t), earlier, mayThrow)
			}
			types, earlier = append(types, t), append(earlier, t)
		}
		code = append(code, labelled(jump, next, negated(apply(boolType, c.catches(types), caught.read()))), c.scoped(func() *expr {
			v := c.newLocal(clause.Text, t)
			c.addDeclared(clause, v)
			c.scope.names[v.name].caught = true
			return sequence(declare(v, fieldOf(t, caught.read(), 0)), c.statement(clause.Body))
		}), labelled(jump, done), labelled(label, next))
	}
	return sequence(append(code, throwAgain(caught), labelled(label, done))...)
}

// checkCaught refuses the type t, written as n, in a Java catch that follows those for the earlier types.
// MayThrow says that the try has code that may throw a checked exception.
func (c *checker) checkCaught(n *node, t *typ, earlier []*typ, mayThrow bool) {
	defer c.enter(n)()
	c.convert(&expr{t: t}, c.libraryType("Throwable"))
	if i := slices.IndexFunc(earlier, func(base *typ) bool { return c.asSuper(t, base.decl) != nil }); i >= 0 {
		c.invalid("%s is already caught as %s", t, earlier[i])
	} else if !mayThrow && c.isChecked(t) && !t.is("Exception") {
		c.invalid("nothing in this try can throw %s", t)
	}
}

// isChecked reports whether t is a Java exception that must be declared or caught.
func (c *checker) isChecked(t *typ) bool {
	return t.kind == classKind && c.classOf(t).extends(c.libraryClass("Exception")) && !c.classOf(t).extends(c.libraryClass("RuntimeException"))
}

// catches takes only the fault of at(), since the others are not exceptions.
func (c cpp) catches(types []*typ) machine.Operator {
	return func(m *machine.Machine, caught, _ value) value {
		err := caught.Object.Data.(*fault.Error)
		if err.Class == "throw" {
			m.Unsupported("catching a thrown value")
		}
		return machine.BoolValue(err.Class == "out_of_range" && (types == nil || oneOf(types[0].name, "exception logic_error out_of_range")))
	}
}

func (c java) catches(types []*typ) machine.Operator {
	for name, s := range c.library.names {
		if s.isType && name != "Exception" && strings.HasSuffix(name, "Exception") {
			c.rt.exceptions[name] = c.noteCreated(c.libraryClass(name))
		}
	}
	classes := mapped(types, func(t *typ) *class { return c.classOf(c.supported(t)) })
	return func(_ *machine.Machine, caught, _ value) value {
		return machine.BoolValue(slices.ContainsFunc(classes, c.rt.classOfValue(caught.Object.Items[0]).extends))
	}
}

// checkThrown refuses a Java exception that must be declared or caught, and is neither.
func (c *checker) checkThrown(t *typ) {
	if !c.isChecked(t) || c.fn.method == nil || c.fn.isLambda() {
		return
	}
	handled := c.fn.method.node.Bases
	for _, clause := range c.caught {
		handled = slices.Concat(handled, clause.List)
	}
	mayCover := func(n *node) bool {
		base := c.resolve(n)
		return base.kind != classKind || c.classOf(t).extends(c.classOf(base))
	}
	if !slices.ContainsFunc(handled, mayCover) {
		c.invalid("%s must be caught, or named with throws after the parameters of %s", t, c.fn.Name)
	}
}
