package cfamily

import (
	"slices"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

// A C++ vector may move its elements when it grows, and then the references and
// iterators into it are no longer valid. Whether it does depends on its spare
// room, so the engine refuses such a use and does not call it an error.

// watched is a local reference or iterator, with code that checks its vector.
type watched struct {
	name   string
	symbol *symbol
	check  *expr
}

// observed makes e a statement that the observer hears of.
func (c *variableChecker) observed(n *node, e *expr) *expr {
	return sequence(&expr{op: mark, t: voidType, line: n.Line}, sequence(c.checksBefore(n)...), e)
}

// watch returns the declaration of some names, with code that notes the length
// of the vector that their first value, of type t, leads into, if there is one.
func (c *variableChecker) watch(t *typ, first, declaration *expr, names ...string) *expr {
	for e := first; (t.kind == referenceKind || t.kind == pointerKind) && !c.at.scope.library && len(e.args) > 0; {
		at := 0
		if e.op == call && len(e.args) > 1 {
			at = 1
		} else if e.op != element && e.op != field && e.op != operation {
			break
		}
		list := e.args[at]
		if !list.t.is("vector") {
			e = list
			continue
		}
		held, length := c.at.scratch(list.t), c.at.scratch(intType)
		e.args[at] = store(held.read(), list)
		check := operate(voidType, machine.Apply, func(m *machine.Machine, list, length value) value {
			if int64(lengthOf(list.Object)) > length.N {
				m.Unsupported("using a reference or iterator after its vector grew, which C++ leaves undefined,")
			}
			return length
		}, held.read(), length.read())
		for _, name := range names {
			c.at.fn.watched = append(c.at.fn.watched, watched{name, c.at.scope.names[name], check})
		}
		return sequence(declare(held, integer(intType, 0)), declaration, declare(length, apply(intType, c.rt.length, held.read())))
	}
	return declaration
}

// checksBefore returns the checks for the watched variables that the statement
// n names. An iterator that is given a new value is no longer watched.
func (c *variableChecker) checksBefore(n *node) (checks []*expr) {
	c.at.fn.watched = slices.DeleteFunc(c.at.fn.watched, func(w watched) (ended bool) {
		used := false
		if s := c.names.visible(w.name); s == w.symbol {
			n.Walk(func(n *node) {
				c.at.countWork()
				used = used || n.Kind == parse.Name && n.Text == w.name
				ended = ended || s.t.kind == pointerKind && n.Text == "=" && n.A.Is(w.name)
			})
		}
		if used && !ended {
			checks = append(checks, w.check)
		}
		return ended
	})
	return checks
}

// sameLength refuses to go on with a loop whose iterators may no longer be valid.
func sameLength(m *machine.Machine, list, length value) value {
	if int64(lengthOf(list.Object)) != length.N {
		m.Unsupported("changing the size of a container during a loop over it, which C++ leaves undefined,")
	}
	return length
}
