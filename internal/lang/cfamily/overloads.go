package cfamily

import (
	"slices"

	"dungeongame/internal/lang/cfamily/parse"
)

// noMatch is the cost of a conversion that does not exist.
const noMatch = 1 << 20

// match is a method that can take a call's arguments.
type match struct {
	method *method
	b      bindings
	cost   int
	spread bool // the last arguments go into a Java ... parameter
}

// parameter returns the declared type for argument i.
func (m match) parameter(i int) *typ {
	list := m.method.parameters
	if m.spread && i >= len(list)-1 {
		return list[len(list)-1].elem
	}
	return list[i]
}

// choose returns the method that fits the arguments best. Its method is nil if none fits.
func (c *checker) choose(methods []*method, receiver *typ, explicit []*node, args []*expr) (best match) {
	for _, f := range methods {
		for _, spread := range [...]bool{false, true} {
			if m := c.tryMatch(f, receiver, explicit, args, spread); m.cost < noMatch && (best.method == nil || m.cost < best.cost) {
				best = m
			}
		}
	}
	return best
}

// mustChoose is choose, but raises a fault if no method fits. Messages call the method name.
func (c *checker) mustChoose(name string, methods []*method, receiver *typ, explicit []*node, args []*expr) match {
	m := c.choose(methods, receiver, explicit, args)
	if m.method == nil {
		c.cannotCall(name, methods, receiver, args)
	}
	for _, f := range methods {
		if !f.scope.library && f != m.method && c.isRival(c.tryMatch(f, receiver, explicit, args, false), m, args) {
			c.doubt("choosing between the functions named %s", name)
		}
	}
	return m
}

// isRival reports whether two functions differ in their numbers, and best does not clearly fit args better.
func (c *checker) isRival(other, best match, args []*expr) bool {
	if other.cost >= noMatch {
		return false
	}
	differ, isBetter := false, false
	for i, arg := range args {
		a, b := other.parameter(i).value(), best.parameter(i).value()
		if a != b && (!a.isPrimitive() || !b.isPrimitive()) {
			return false
		}
		differ, isBetter = differ || a != b, isBetter || a != b && c.cost(arg, a) < c.cost(arg, b)
	}
	return isBetter || differ && other.cost == best.cost
}

func (c *checker) tryMatch(f *method, receiver *typ, explicit []*node, args []*expr, spread bool) match {
	if !f.takes(len(args), spread) {
		return match{cost: noMatch}
	}
	m := match{f, bindings{}, noMatch, spread}
	c.signature(f)
	if !c.templates && receiver != nil && !f.static {
		m.b = c.bindingsOf(c.asSuper(receiver, f.owner.t.decl)).withAutoOpen()
	}
	open := bindings{}
	for i, v := range f.variables {
		m.b[v] = nil
		if i < len(explicit) {
			m.b[v] = c.typeArgument(explicit[i])
		} else {
			open[v] = nil
		}
	}
	if !c.templates {
		open = m.b
	}
	for i, arg := range args {
		p, have := m.parameter(i), arg.t
		if p.kind != referenceKind {
			have = c.decay(have)
		}
		p = p.value()
		if arg.t == bracesType && p.is("initializer_list") && len(arg.args) > 0 {
			p, have = p.args[0], arg.args[0].t
			other := slices.IndexFunc(arg.args, func(e *expr) bool { return e.t != have })
			if other > 0 && f.scope.library && len(explicit) == 0 && oneOf(f.node.Text, "min max") {
				c.mismatch(c.areExact(have, arg.args[other].t), "this list", "%s needs values of one type, but has %s and %s", f.node.Text, have, arg.args[other].t)
			}
		}
		if !c.unify(p, have, open) {
			return m
		}
	}
	for v, t := range open {
		// The library's type parameter It stands for iterators only.
		m.b[v] = t
		if c.cpp && v.name == "It" && f.scope.library && t != nil && t.isPrimitive() {
			return m
		}
	}
	m.cost = min(len(f.variables), 1)
	for i, arg := range args {
		p := m.parameter(i)
		t := c.substitute(p, m.b, autoType)
		m.cost += 4 * c.cost(arg, t)
		if c.cannotBind(arg, t) != "" {
			m.cost += noMatch
		}
		if p.value().kind == variableKind {
			m.cost++
		}
	}
	if spread {
		m.cost += 1000
	}
	return m
}

// cost says how poorly e fits a parameter of type t. An exact fit costs 0.
func (c *checker) cost(e *expr, t *typ) int {
	defer c.enter(nil)()
	t = t.value()
	if e.t == t || t == autoType && e.t != bracesType || t == pendingType {
		return 0
	}
	return c.fit(e, t)
}

func (c *checker) fits(e *expr, t *typ) bool { return c.cost(e, t) < noMatch }

func (c cpp) fit(e *expr, t *typ) int {
	switch from := e.t; {
	case t.isEnum() && from != bracesType, from.isScoped() && t.isPrimitive():
	case from.isPrimitive() && t.isPrimitive():
		if promoted(from) == t || from == floatType && t == doubleType || from == llongType && t == longType || from == longType && t == llongType {
			return 1
		}
		return 2
	case t.kind == pointerKind && c.decay(from).kind == pointerKind && sameElements(from.elem, t.elem):
		return 0
	case t.kind == pointerKind && (from == nullType || e.op == constant && from == intType && e.value.N == 0),
		t == boolType && (from.kind == pointerKind || from.kind == functionKind || e.op == constant && from == cppString || c.methodsOf(from, "operator bool") != nil),
		t.kind == classKind && c.asSuper(from, t.decl) == t:
		return 2
	case t.kind == functionKind && (from == nullType || from.kind == functionKind || c.methodsOf(from, "operator()") != nil):
		return 3
	case from.kind == tupleKind && t.kind == tupleKind &&
		slices.EqualFunc(from.args, t.args, func(a, b *typ) bool { return c.fits(&expr{op: named, t: a.value()}, b) }):
		return 3
	case from == bracesType:
		return c.bracesCost(e.args, t)
	case t.is("span") && (from.is("vector array span") || from.kind == arrayKind && from.n >= 0) && (from.is("span") || c.elementType(from) == t.args[0]),
		t.is("optional") && (from == nullType || c.fits(e, t.args[0])),
		t.isOwnClass() && c.depth < maxDepth/2 && c.constructsFrom(e, t):
		return 3
	}
	return noMatch
}

// constructsFrom reports whether one of t's constructors takes just e, and is not explicit.
func (c *checker) constructsFrom(e *expr, t *typ) bool {
	return slices.ContainsFunc(c.constructors(t), func(f *method) bool {
		c.signature(f)
		return !f.node.Has(parse.Ignored) && len(f.parameters) > 0 && f.parameters[0].isPrimitive() && c.tryMatch(f, nil, nil, []*expr{e}, false).cost < noMatch
	})
}

func (c *checker) bracesCost(args []*expr, t *typ) int {
	switch {
	case t == autoType, !t.isAggregate() && len(args) > 1, t.kind == tupleKind && len(args) > 0 && !slices.EqualFunc(args, t.args, c.fits),
		t.is("initializer_list") && !c.allFit(args, t.args[0]):
		return noMatch
	case !t.isAggregate() && len(args) == 1:
		return c.cost(args[0], t)
	case t.is("initializer_list"):
		return 1
	}
	return 3
}

func (c *checker) allFit(args []*expr, t *typ) bool {
	return !slices.ContainsFunc(args, func(e *expr) bool { return !c.fits(e, t) })
}

func (c java) fit(e *expr, t *typ) int {
	const boxing = 40
	switch from := e.t; {
	case from == pendingType:
		isLambda := e.node.Value != nil && e.node.Value.Text == "operator()"
		if f := c.abstractMethod(t); f != nil && (!isLambda || len(f.parameters) == len(e.node.Value.List)) {
			return 0
		} else if t.kind == classKind && !isLambda {
			return 2
		}
	case t.isPrimitive():
		if steps := widening(unboxed(from), t); steps >= 0 && from.isPrimitive() {
			return steps
		} else if steps >= 0 {
			return boxing + steps
		}
	case from == voidType:
	case from.isPrimitive():
		return boxing + c.fit(&expr{t: c.boxed(from)}, t)
	case from == nullType, t.kind == variableKind, t == autoType:
		return 1
	case t.is("Object"):
		return 3
	case t.kind == arrayKind && from.kind == arrayKind:
		if from.elem == t.elem || !from.elem.isPrimitive() && !t.elem.isPrimitive() {
			return c.cost(&expr{t: from.elem}, t.elem)
		}
	case t.kind == classKind && c.asSuper(from, t.decl) != nil:
		if from.decl == t.decl {
			return 0
		}
		return 2
	}
	return noMatch
}

// widening returns how many steps wider a Java number type is than another, or -1.
func widening(from, to *typ) int {
	order := []*typ{byteType, shortType, intType, longType, floatType, doubleType}
	a, b := slices.Index(order, from), slices.Index(order, to)
	if from == javaChar && b > 1 {
		a = 1
	}
	if from == to {
		return 0
	} else if a < 0 || b < a {
		return -1
	}
	return b - a
}

// sameElements reports whether two types are the same but for lengths that are not constant.
func sameElements(a, b *typ) bool {
	return a == b || a.kind == arrayKind && b.kind == arrayKind && (a.n == b.n || a.n == -1 || b.n < 0) && sameElements(a.elem, b.elem)
}
