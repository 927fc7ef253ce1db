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

// matcher chooses among overloads by how well the arguments fit. It makes no code.
type matcher struct {
	at      *position
	types   *typeTable
	names   *resolver
	classes *classTable
}

// choose returns the method that fits the arguments best. Its method is nil if none fits.
func (mt *matcher) choose(methods []*method, receiver *typ, explicit []*node, args []*expr) (best match) {
	for _, f := range methods {
		for _, spread := range [...]bool{false, true} {
			m := mt.tryMatch(f, receiver, explicit, args, spread)
			if m.cost >= noMatch {
				continue
			}
			if old := best.method; old == nil || m.cost < best.cost {
				best = m
			} else if old != f && old.scope == f.scope && !f.scope.library && len(f.variables) == 0 && old.node.B != nil && f.node.B != nil &&
				slices.Equal(old.parameters, f.parameters) && old.node.Flags == f.node.Flags {
				mt.at.line = f.node.Line
				mt.at.invalid("%s is defined twice; the first is on line %d", f.node.Text, old.node.Line)
			}
		}
	}
	return best
}

// mustChoose is choose, but raises a fault if no method fits. Messages call the method name.
func (mt *matcher) mustChoose(name string, methods []*method, receiver *typ, explicit []*node, args []*expr) match {
	m := mt.choose(methods, receiver, explicit, args)
	if m.method != nil {
		return m
	}
	var types []*typ
	for _, arg := range args {
		types = append(types, mt.at.supported(arg.t))
	}
	if len(methods) == 0 {
		mt.at.unsupported("%s", name)
	}
	f := methods[0].node
	if len(methods) == 1 && !methods[0].scope.library && !mt.names.incomplete && len(mt.names.gaps) == 0 && f.Text != parse.Constructor &&
		len(args) != len(f.List) && !slices.ContainsFunc(f.List, func(p *node) bool { return p.B != nil || p.Has(parse.Variadic) }) {
		mt.at.invalid("%s takes %d arguments, not %d", f.Text, len(f.List), len(args))
	}
	if mt.at.cpp && oneOf(name, "min max") && len(args) == 2 && types[0].isNumber() && types[1].isNumber() && !slices.Contains(types, floatType) && !mt.names.incomplete && methods[0].scope.library {
		mt.at.invalid("%s needs two values of one type, but has %s and %s", name, types[0], types[1])
	}
	mt.at.unsupported("%s with (%s)", name, typeList(types))
	return m
}

func (mt *matcher) tryMatch(f *method, receiver *typ, explicit []*node, args []*expr, spread bool) match {
	list := f.node.List
	m := match{f, bindings{}, noMatch, spread}
	if spread && (len(list) == 0 || !list[len(list)-1].Has(parse.Variadic) || len(args) < len(list)-1) ||
		!spread && (len(args) > len(list) || len(args) < len(list) && list[len(args)].B == nil) {
		return m
	}
	mt.names.signature(f)
	if !mt.at.cpp && receiver != nil && !f.static {
		m.b = mt.classes.bindingsOf(mt.classes.asSuper(receiver, f.owner.t.decl)).withAutoOpen()
	}
	open := bindings{}
	for i, v := range f.variables {
		m.b[v] = nil
		if i < len(explicit) {
			m.b[v] = mt.names.typeArgument(explicit[i])
		} else {
			open[v] = nil
		}
	}
	if !mt.at.cpp {
		open = m.b
	}
	for i, arg := range args {
		p, have := m.parameter(i), arg.t
		if p.kind != referenceKind {
			have = mt.types.decay(have)
		}
		p = p.value()
		if arg.t == bracesType && p.is("initializer_list") && len(arg.args) > 0 {
			p, have = p.args[0], arg.args[0].t
		}
		if !mt.classes.unify(p, have, open) {
			return m
		}
	}
	for v, t := range open {
		// The library's type parameter It stands for iterators only.
		m.b[v] = t
		if mt.at.cpp && v.name == "It" && f.scope.library && t != nil && t.isPrimitive() {
			return m
		}
	}
	m.cost = min(len(f.variables), 1)
	for i, arg := range args {
		p := m.parameter(i)
		m.cost += 4 * mt.cost(arg, mt.types.substitute(p, m.b, autoType))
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
func (mt *matcher) cost(e *expr, t *typ) int {
	defer mt.at.enter(nil)()
	from, t := e.t, t.value()
	switch {
	case from == t || t == autoType && from != bracesType || t == pendingType:
		return 0
	case !mt.at.cpp:
		return mt.javaCost(e, t)
	case from.isPrimitive() && t.isPrimitive():
		if promoted(from) == t || from == floatType && t == doubleType {
			return 1
		}
		return 2
	case t.kind == pointerKind && mt.types.decay(from).kind == pointerKind && sameElements(from.elem, t.elem):
		return 0
	case t.kind == pointerKind && (from == nullType || e.op == constant && from == intType && e.value.N == 0),
		t == boolType && (from.kind == pointerKind || from.kind == functionKind || e.op == constant && from == cppString || mt.classes.methodsOf(from, "operator bool") != nil),
		t.kind == classKind && mt.classes.asSuper(from, t.decl) == t:
		return 2
	case t.kind == functionKind && (from == nullType || from.kind == functionKind || mt.classes.methodsOf(from, "operator()") != nil):
		return 3
	case from.kind == tupleKind && t.kind == tupleKind && len(from.args) == len(t.args):
		for i, arg := range t.args {
			if mt.cost(&expr{op: named, t: from.args[i].value()}, arg) >= noMatch {
				return noMatch
			}
		}
		return 3
	case from == bracesType:
		return mt.bracesCost(e.args, t)
	case t.is("optional") && (from == nullType || mt.cost(e, t.args[0]) < noMatch),
		t.kind == classKind && !t.decl.scope.library && mt.at.depth < maxDepth/2 && mt.constructsFrom(e, t):
		return 3
	}
	return noMatch
}

// constructsFrom reports whether one of t's constructors takes just e.
func (mt *matcher) constructsFrom(e *expr, t *typ) bool {
	return slices.ContainsFunc(mt.classes.constructors(t), func(f *method) bool {
		mt.names.signature(f)
		return len(f.parameters) > 0 && f.parameters[0].isPrimitive() && mt.tryMatch(f, nil, nil, []*expr{e}, false).cost < noMatch
	})
}

func (mt *matcher) bracesCost(args []*expr, t *typ) int {
	switch {
	case t == autoType, !t.isAggregate() && len(args) > 1, t.kind == tupleKind && len(args) != len(t.args) && len(args) > 0,
		t.is("initializer_list") && !mt.allFit(args, t.args[0]):
		return noMatch
	case !t.isAggregate() && len(args) == 1:
		return mt.cost(args[0], t)
	case t.is("initializer_list"):
		return 1
	case t.kind == tupleKind:
		for i, arg := range args {
			if mt.cost(arg, t.args[i]) >= noMatch {
				return noMatch
			}
		}
	}
	return 3
}

func (mt *matcher) allFit(args []*expr, t *typ) bool {
	return !slices.ContainsFunc(args, func(e *expr) bool { return mt.cost(e, t) >= noMatch })
}

func (mt *matcher) javaCost(e *expr, t *typ) int {
	const boxing = 40
	switch from := e.t; {
	case from == pendingType:
		isLambda := e.node.A != nil && e.node.A.Text == "operator()"
		if f := mt.classes.abstractMethod(t); f != nil && (!isLambda || len(f.parameters) == len(e.node.A.List)) {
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
		return boxing + mt.javaCost(&expr{t: mt.names.boxed(from)}, t)
	case from == nullType, t.kind == variableKind, t == autoType:
		return 1
	case t.is("Object"):
		return 3
	case t.kind == arrayKind && from.kind == arrayKind:
		if from.elem == t.elem || !from.elem.isPrimitive() && !t.elem.isPrimitive() {
			return mt.cost(&expr{t: from.elem}, t.elem)
		}
	case t.kind == classKind && mt.classes.asSuper(from, t.decl) != nil:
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
	return a == b || a.kind == arrayKind && b.kind == arrayKind && (a.n == b.n || a.n < 0 || b.n < 0) && sameElements(a.elem, b.elem)
}
