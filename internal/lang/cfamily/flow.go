package cfamily

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/stack"
)

// Java refuses a statement that cannot be reached, a method that can end without its
// result, and a variable that may have no value. Its rules look at the shape of the
// code, and at no values but those of constants.

// truthOf returns the value of a constant condition.
func truthOf(e *expr) (truth, known bool) {
	switch e.op {
	case constant:
		return e.value.N != 0, true
	case not:
		truth, known = truthOf(e.args[0])
		return !truth, known
	case and, or:
		a, knowsA := truthOf(e.args[0])
		b, knowsB := truthOf(e.args[1])
		return a && b || e.op == or && (a || b), knowsA && knowsB
	case comparison:
		if a, b := e.args[0], e.args[1]; a.op == constant && b.op == constant && a.t.isPrimitive() {
			return e.operator(nil, a.value, b.value).N != 0, true
		}
	}
	return false, false
}

// reach finds the statements of one function that cannot be reached.
type reach struct {
	conditions map[*node]bool // of the loops whose condition is constant
	jumps      []*node        // those whose target is not yet found
	unsure     bool           // a statement could not be read
}

// mayReachEnd checks that each statement of a Java body can be reached, and reports whether its end certainly can.
func (c *checker) mayReachEnd(body *node) bool {
	r := reach{conditions: c.fn.conditions}
	return r.completes(body, "", 0) && !r.unsure
}

// completes reports whether the run can go on with the statement after n, which may have a label.
func (r *reach) completes(n *node, label string, depth int) bool {
	stack.Descend(depth)
	completes := func(n *node) bool { return n == nil || r.completes(n, "", depth+1) }
	first := len(r.jumps)
	// takes removes the jumps inside n that have this kind and label, and reports whether there were any.
	takes := func(kind parse.Kind, label string) bool {
		count := len(r.jumps)
		r.jumps = r.jumps[:first+len(slices.DeleteFunc(r.jumps[first:], func(j *node) bool { return j.Kind == kind && j.Text == label }))]
		return len(r.jumps) < count
	}
	ends := true
	switch n.Kind {
	case parse.Gap:
		r.unsure = true
	case parse.Block, parse.Group, parse.Switch:
		for _, part := range n.List {
			isWritten := part.To > 0 // The parser adds a break to each "case ->".
			if !ends && isWritten && part.Kind != parse.Case && !r.unsure {
				fault.Raise(fault.Invalid, part.Line, "this statement can never be reached, because the code before it always jumps away or never ends")
			}
			ends = part.Kind == parse.Case || ends && completes(part)
		}
		if n.Kind == parse.Switch {
			return takes(parse.Break, "") || ends || !slices.ContainsFunc(n.List, func(n *node) bool { return n.Kind == parse.Case && n.List == nil })
		}
	case parse.If:
		then := completes(n.Then)
		return completes(n.Else) || then
	case parse.Label:
		ends = r.completes(n.Body, n.Text, depth+1)
		return takes(parse.Break, n.Text) || ends
	case parse.For, parse.Do, parse.Each:
		truth, isConstant := r.conditions[n]
		if isConstant && !truth && n.Kind != parse.Do {
			fault.Raise(fault.Invalid, n.Line, "the condition of this loop is always false, so its body can never be reached")
		}
		endless := truth || n.Condition.Is("true")
		ends = completes(n.Body) || n.Kind != parse.Do
		ends = takes(parse.Continue, "") || takes(parse.Continue, label) || ends
		return takes(parse.Break, "") || ends && !endless
	case parse.Break, parse.Continue, parse.Return, parse.Throw, parse.Yield:
		r.jumps = append(r.jumps, n)
		return false
	case parse.Try:
		ends = completes(n.Body)
		for _, clause := range n.List {
			ends = completes(clause.Body) || ends
		}
		return completes(n.Finally) && ends
	}
	return ends
}

// assigned has a bit for each variable that was declared without a value. Code that
// cannot be reached has no bits set.
type assigned struct{ maybeNot, maybe uint64 }

func (a assigned) or(b assigned) assigned {
	return assigned{a.maybeNot | b.maybeNot, a.maybe | b.maybe}
}

// assignments follows the checked code of one function.
type assignments struct {
	bits    map[*variable]uint64
	labels  map[machine.Label]assigned
	now     assigned
	line    int
	changed bool   // some label got new bits
	ending  uint64 // the variables that may have no value when the function returns
}

// checkAssigned refuses a Java function that may read a variable before it has a value, or assign a final one twice.
func checkAssigned(f *function) {
	a := assignments{bits: map[*variable]uint64{}, labels: map[machine.Label]assigned{}, changed: true}
	fields := slices.SortedFunc(maps.Values(f.blankFinals), func(a, b *variable) int { return strings.Compare(a.name, b.name) })
	for a.changed {
		a.changed, a.now = false, assigned{}
		for _, v := range fields {
			a.declare(v)
		}
		a.follow(f.body, 0)
	}
	for _, v := range fields {
		if a.ending&a.bits[v] != 0 && f.method != f.owner.implicit { // checkField reports a class without a constructor.
			fault.Raise(fault.Invalid, f.method.node.Line, "%s is final, so this constructor must give it a value on every path", v.name)
		}
	}
}

func (a *assignments) declare(v *variable) {
	if a.bits[v] == 0 {
		a.bits[v] = 1 << len(a.bits) // After 64 variables this is 0, and the run checks the others.
	}
	a.now = assigned{a.now.maybeNot | a.bits[v], a.now.maybe &^ a.bits[v]}
}

func (a *assignments) jump(l machine.Label, from assigned) {
	old := a.labels[l]
	a.labels[l] = old.or(from)
	a.changed = a.changed || a.labels[l] != old
}

func (a *assignments) follow(e *expr, depth int) {
	stack.Descend(depth)
	a.line = cmp.Or(e.line, a.line)
	switch {
	case (e.op == named || e.op == field) && a.now.maybeNot&a.bits[e.v] != 0 && (!e.captured || e.v.usedInside != 0):
		fault.Raise(fault.Invalid, a.line, "%s may have no value here; give it one where it is declared, or on every path to this line", e.v.name)
	case e.op == assignment && e.args[0].v != nil:
		a.follow(e.args[1], depth+1)
		v, bit := e.args[0].v, a.bits[e.args[0].v]
		v.changed = v.changed || a.now.maybe&bit != 0
		if v.changed && e.args[0].readonly {
			fault.Raise(fault.Invalid, a.line, "%s is final and may have a value already, so it cannot be changed", v.name)
		}
		a.now = assigned{a.now.maybeNot &^ bit, a.now.maybe | bit}
	case e.op == declaration && e.v.unsure:
		a.declare(e.v)
	case e.op == label:
		a.now = a.now.or(a.labels[e.n])
	case e.op == jump && len(e.args) == 0:
		a.jump(e.n, a.now)
		a.now = assigned{}
	case e.op == jump:
		yes, no := a.branch(e.args[0], depth+1)
		a.jump(e.n, yes)
		a.now = no
	case e.op == choice || e.op == and || e.op == or || e.op == not:
		yes, no := a.branch(e, depth)
		a.now = yes.or(no)
	case e.op == guarded:
		before := a.now
		a.follow(e.args[0], depth+1)
		a.jump(e.n, before.or(assigned{maybe: a.now.maybe}))
	default:
		for _, arg := range e.args {
			a.follow(arg, depth+1)
		}
		if e.op == leave {
			a.ending |= a.now.maybeNot
		}
		if e.op == leave || e.fails {
			a.now = assigned{}
		}
	}
}

// branch follows a condition, and returns what holds when it is true and when it is false.
func (a *assignments) branch(e *expr, depth int) (yes, no assigned) {
	stack.Descend(depth)
	switch truth, isConstant := truthOf(e); {
	case isConstant && e.t == boolType && truth:
		return a.now, no
	case isConstant && e.t == boolType:
		return yes, a.now
	case e.op == not:
		no, yes = a.branch(e.args[0], depth+1)
		return yes, no
	case e.op == and:
		return a.branch(when(e.args[0], e.args[1], literal(boolType, machine.False)), depth)
	case e.op == or:
		return a.branch(when(e.args[0], literal(boolType, machine.True), e.args[1]), depth)
	case e.op == choice:
		var other assigned
		a.now, other = a.branch(e.args[0], depth+1)
		yes, no = a.branch(e.args[1], depth+1)
		a.now = other
		secondYes, secondNo := a.branch(e.args[2], depth+1)
		return yes.or(secondYes), no.or(secondNo)
	}
	a.follow(e, depth+1)
	return a.now, a.now
}

// checkFlow applies the rules that need all of a Java file's checked code.
func (c *checker) checkFlow() {
	for _, f := range c.functions {
		if !c.cpp && !f.Hidden {
			c.note(fault.Catch(func() { checkAssigned(f) }))
		}
	}
	for _, v := range c.usedInside {
		if v.changed {
			c.noteAt(v.usedInside, "%s changes, so a lambda or an inner class cannot use it; copy it into a final variable first", v.name)
		}
	}
}
