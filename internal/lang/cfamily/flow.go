package cfamily

import (
	"slices"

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
	around     []*node        // the loops, switches and labels around the statement at hand
	left       map[*node]bool // some break leaves it
	repeated   map[*node]bool // some continue repeats it
	unsure     bool           // a statement could not be read
	depth      int
}

// mayReachEnd checks that each statement of a Java body can be reached, and reports whether its end certainly can.
func (c *checker) mayReachEnd(body *node) bool {
	r := reach{conditions: c.fn.conditions, left: map[*node]bool{}, repeated: map[*node]bool{}}
	return r.completes(body) && !r.unsure
}

// completes reports whether the run can go on with the statement after n.
func (r *reach) completes(n *node) bool {
	r.depth++
	defer func() { r.depth-- }()
	stack.Descend(r.depth)
	switch n.Kind {
	case parse.Gap:
		r.unsure = true
	case parse.Block, parse.Group:
		return r.allComplete(n.List)
	case parse.If:
		then := r.completes(n.Then)
		return n.Else == nil || r.completes(n.Else) || then
	case parse.For, parse.Do, parse.Each, parse.Switch, parse.Label:
		r.around = append(r.around, n)
		ends := r.endsWithoutBreak(n)
		r.around = r.around[:len(r.around)-1]
		return ends || r.left[n]
	case parse.Break:
		r.left[r.target(n)] = true
		return false
	case parse.Continue:
		r.repeated[r.target(n)] = true
		return false
	case parse.Return, parse.Throw, parse.Yield:
		return false
	case parse.Try:
		ends := r.completes(n.Body)
		for _, clause := range n.List {
			ends = r.completes(clause.Body) || ends
		}
		return (n.Finally == nil || r.completes(n.Finally)) && ends
	}
	return true
}

func (r *reach) allComplete(list []*node) bool {
	reached := true
	for _, n := range list {
		isWritten := n.To > 0 // The parser adds a break to each "case ->".
		if !reached && isWritten && n.Kind != parse.Case && !r.unsure {
			fault.Raise(fault.Invalid, n.Line, "this statement can never be reached, because the code before it always jumps away or never ends")
		}
		reached = n.Kind == parse.Case || reached && r.completes(n)
	}
	return reached
}

func (r *reach) endsWithoutBreak(n *node) bool {
	truth, isConstant := r.conditions[n]
	endless := truth || n.Condition == nil || n.Condition.Is("true")
	switch n.Kind {
	case parse.Switch:
		return r.allComplete(n.List) || !slices.ContainsFunc(n.List, func(n *node) bool { return n.Kind == parse.Case && n.List == nil })
	case parse.Label:
		return r.completes(n.Body)
	case parse.Do:
		return (r.completes(n.Body) || r.repeated[n]) && !endless
	}
	if isConstant && !truth {
		fault.Raise(fault.Invalid, n.Line, "the condition of this loop is always false, so its body can never be reached")
	}
	r.completes(n.Body)
	return n.Kind == parse.Each || !endless
}

// target returns the statement that a break leaves, or the loop that a continue repeats.
func (r *reach) target(jump *node) *node {
	for _, n := range slices.Backward(r.around) {
		switch {
		case n.Kind == parse.Label && n.Text == jump.Text && jump.Kind == parse.Continue:
			return n.Body
		case n.Kind == parse.Label && n.Text == jump.Text,
			n.Kind != parse.Label && jump.Text == "" && (n.Kind != parse.Switch || jump.Kind == parse.Break):
			return n
		}
	}
	return nil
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
	changed bool // some label got new bits
}

// checkAssigned refuses a Java function that may read a variable before it has a value, or assign a final one twice.
func checkAssigned(f *function) {
	a := assignments{bits: map[*variable]uint64{}, labels: map[machine.Label]assigned{}, changed: true}
	for a.changed {
		a.changed, a.now = false, assigned{}
		a.follow(f.body, 0)
	}
}

func (a *assignments) jump(l machine.Label, from assigned) {
	old := a.labels[l]
	a.labels[l] = old.or(from)
	a.changed = a.changed || a.labels[l] != old
}

func (a *assignments) follow(e *expr, depth int) {
	stack.Descend(depth)
	if e.line > 0 {
		a.line = e.line
	}
	switch {
	case e.op == named && a.now.maybeNot&a.bits[e.v] != 0 && (!e.captured || e.v.usedInside != 0):
		fault.Raise(fault.Invalid, a.line, "%s may have no value here; give it one where it is declared, or on every path to this line", e.v.name)
	case e.op == assignment && e.args[0].op == named:
		a.follow(e.args[1], depth+1)
		v, bit := e.args[0].v, a.bits[e.args[0].v]
		v.changed = v.changed || a.now.maybe&bit != 0
		if v.changed && e.args[0].readonly {
			fault.Raise(fault.Invalid, a.line, "%s is final and may have a value already, so it cannot be changed", v.name)
		}
		a.now = assigned{a.now.maybeNot &^ bit, a.now.maybe | bit}
	case e.op == declaration && e.v.unsure:
		if a.bits[e.v] == 0 {
			a.bits[e.v] = 1 << len(a.bits) // After 64 variables this is 0, and the run checks the others.
		}
		a.now = assigned{a.now.maybeNot | a.bits[e.v], a.now.maybe &^ a.bits[e.v]}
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
		a.now, no = a.branch(e.args[0], depth+1)
		yes, secondNo := a.branch(e.args[1], depth+1)
		return yes, no.or(secondNo)
	case e.op == or:
		yes, a.now = a.branch(e.args[0], depth+1)
		secondYes, no := a.branch(e.args[1], depth+1)
		return yes.or(secondYes), no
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
		if f.hasUnsure && !f.Hidden {
			c.note(fault.Catch(func() { checkAssigned(f) }))
		}
	}
	for _, v := range c.usedInside {
		if v.changed {
			c.noteAt(v.usedInside, "%s changes, so a lambda or an inner class cannot use it; copy it into a final variable first", v.name)
		}
	}
}
