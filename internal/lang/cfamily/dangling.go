package cfamily

import "dungeongame/internal/lang/machine"

// A C++ vector may move its elements when it grows, and then the references and
// iterators into it are no longer valid. Whether it does depends on its spare
// room, so the engine refuses such a use and does not call it an error.

// observed makes e a statement that the observer hears of.
func (c *checker) observed(n *node, e *expr) *expr {
	return sequence(&expr{op: mark, t: voidType, line: n.Line}, sequence(c.checksBefore(n)...), e)
}

// watch returns the declaration of some names, with code that notes the length
// of the vector that their first value, of type t, leads into, if there is one.
func (c *checker) watch(t *typ, first, declaration *expr, names ...string) *expr {
	for e := first; (t.kind == referenceKind || t.kind == pointerKind) && !c.scope.library && len(e.args) > 0; {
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
		held, length := c.scratch(list.t), c.scratch(intType)
		e.args[at] = store(held.read(), list)
		check := operate(voidType, machine.Apply, func(m *machine.Machine, list, length value) value {
			if int64(lengthOf(list.Object)) > length.N {
				m.Unsupported("using a reference or iterator after its vector grew, which C++ leaves undefined,")
			}
			return length
		}, held.read(), length.read())
		for _, name := range names {
			s := c.scope.names[name]
			s.check, c.fn.watched = check, append(c.fn.watched, s)
		}
		return sequence(declare(held, integer(intType, 0)), declaration, declare(length, apply(intType, c.rt.length, held.read())))
	}
	return declaration
}

// checksBefore returns the checks for the watched variables that the statement
// n names. An iterator that is given a new value is no longer watched.
func (c *checker) checksBefore(n *node) (checks []*expr) {
	for _, s := range c.fn.watched {
		if s.check == nil || c.visible(s.name) != s {
			continue
		}
		used := false
		n.Walk(func(n *node) {
			c.countWork()
			used = used || n.Is(s.name)
			if s.t.kind == pointerKind && n.Text == "=" && n.Left.Is(s.name) {
				s.check = nil
			}
		})
		if used && s.check != nil {
			checks = append(checks, s.check)
		}
	}
	return checks
}

// sameLength refuses to go on with a loop whose iterators may no longer be valid.
func sameLength(m *machine.Machine, list, length value) value {
	if int64(lengthOf(list.Object)) != length.N {
		m.Unsupported("changing the size of a container during a loop over it, which C++ leaves undefined,")
	}
	return length
}
