package cfamily

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

// arguments checks a call's arguments. Java's that need the parameter's type are left pending.
func (c *compiler) arguments(list []*node) (args []*expr) {
	for _, n := range list {
		factory := n.Kind == parse.Call && n.A.Kind == parse.Member && n.A.A.Kind != parse.Call && oneOf(n.A.A.Text, "Comparator Collectors Entry")
		diamond := n.Kind == parse.New && n.A.Has(parse.Generic) && len(n.A.List) == 0 &&
			slices.ContainsFunc(n.B.Items(), func(n *node) bool { return n.Kind == parse.Lambda })
		if !c.cpp && (n.Kind == parse.Lambda || n.Kind == parse.MethodRef || factory || diamond) {
			args = append(args, &expr{op: unfinished, t: pendingType, node: n})
		} else {
			args = append(args, c.expression(n))
		}
	}
	return args
}

func (c *compiler) call(n *node, want *typ) *expr {
	callee := n.A
	if c.cpp {
		if e := c.cppSpecialCall(n); e != nil {
			return e
		}
	}
	switch callee.Kind {
	case parse.Member:
		return c.methodCall(n, want)
	case parse.Name:
	default:
		return c.callValue(c.expression(callee), c.arguments(n.List))
	}
	for from := c.searchFrom(callee); from != nil; from = from.parent {
		if s := c.find(from, callee.Text); s != nil && c.cpp && !s.isType {
			return c.callValue(c.expression(callee), c.arguments(n.List))
		}
		s := c.find(from, callee.Text+"()")
		if s == nil {
			continue
		}
		methods, self := s.methods, (*expr)(nil)
		if from.class != nil {
			methods = c.methodsOf(from.class.t, callee.Text)
			if this := c.visible(from.class.self); this != nil {
				self = c.variableValue(this)
			}
		} else if owner := methods[0].owner; owner != nil && !c.cpp { // import static
			methods = c.methodsOf(owner.t, callee.Text)
		} else if shared := c.library.names[s.name]; shared != nil && shared != s {
			methods = slices.Concat(methods, shared.methods)
		}
		return c.invoke(callee.Text, methods, self, callee.List, c.arguments(n.List), want)
	}
	c.unknownName(callee.Text, true)
	return nil
}

// methodsOf returns the methods that t has under a name, its own first.
func (c *compiler) methodsOf(t *typ, name string) (methods []*method) {
	if t.kind == variableKind && t.elem != nil {
		t = t.elem
	}
	if t.kind != classKind && c.cpp {
		return nil
	} else if t.kind != classKind {
		t = c.libraryType("Object")
	}
	k := c.classOf(t)
	if s := k.scope.names[name+"()"]; s != nil {
		if methods = slices.Clone(s.methods); c.cpp && !k.scope.library {
			return methods
		}
	}
	for _, base := range k.bases {
		c.work()
		methods = append(methods, c.methodsOf(base, name)...)
	}
	return methods
}

func (c *compiler) methodCall(n *node, want *typ) *expr {
	name, owner := n.A.Text, n.A.A
	if name == "contains" && owner.Kind == parse.Call && owner.A.Kind == parse.Member && owner.A.Text == "keySet" {
		name, owner = "containsKey", owner.A.A // The library's keySet copies the keys.
	}
	self, t := c.receiver(owner)
	if t == cppString { // Its methods are functions that take it first.
		return c.byName("string's "+name, c.libraryType("__strings"), name, nil, append([]*expr{self}, c.arguments(n.List)...)...)
	}
	if !c.cpp && t.kind == arrayKind && name == "clone" {
		return apply(t, func(m *machine.Machine, v, _ value) value { return m.NewList(machine.List, itemsOf(m, v)...) }, self)
	}
	methods, args := c.methodsOf(t, name), c.arguments(n.List)
	if c.cpp && t.kind == classKind && methods == nil {
		if c.member(t.class, name) != nil {
			return c.callValue(c.expression(n.A), args)
		}
		if added, ok := strings.CutPrefix(name, "emplace"); ok && t.decl.scope.library && oneOf("_"+added, "_ __back __front") {
			if methods = c.methodsOf(t, "push"+added); methods == nil && t.class.storage != machine.List {
				methods = c.methodsOf(t, "insert")
			}
			args = []*expr{c.construct(c.named(c.member(t.class, "value_type"), nil), args, false)}
		}
	}
	if methods == nil && (t.kind == arrayKind && !c.cpp || t.is("vector") && name == "length") {
		c.invalid("%s has no method %s()", t, name)
	}
	return c.invoke(t.name+"."+name, methods, self, n.A.List, args, want)
}

// callValue calls a C++ lambda, function object or std::function.
func (c *compiler) callValue(callee *expr, args []*expr) *expr {
	t := callee.t
	if t.kind != functionKind {
		return c.byName("calling a value of type "+t.String(), t, "operator()", callee, args...)
	}
	if len(args) != len(t.args) {
		c.invalid("this function takes %d arguments, not %d", len(t.args), len(args))
	}
	return c.dereferenced(callOf(t.elem, callee, c.initials(args, t.args)))
}

// dereferenced gives a call or field whose type is a reference the type it refers to.
func (c *compiler) dereferenced(e *expr) *expr {
	switch e.line = c.line; {
	case e.t.kind != referenceKind:
		return e
	case e.t.elem.isAggregate():
		e = e.as(e.t.elem)
		e.held = true
		return e
	}
	return elementOf(e.t.elem, e, integer(intType, 0))
}

// match is a method that can take a call's arguments.
type match struct {
	method *method
	b      bindings
	cost   int
	spread bool // the last arguments go into a Java ... parameter
}

// choose returns the method that fits the arguments best. Its method is nil if none fits.
func (c *compiler) choose(methods []*method, receiver *typ, explicit []*node, args []*expr) (best match) {
	for _, f := range methods {
		for _, spread := range [...]bool{false, true} {
			m := c.try(f, receiver, explicit, args, spread)
			if m.cost >= noMatch {
				continue
			}
			if old := best.method; old == nil || m.cost < best.cost {
				best = m
			} else if old != f && old.scope == f.scope && !f.scope.library && len(f.variables) == 0 && old.node.B != nil && f.node.B != nil &&
				slices.Equal(old.parameters, f.parameters) && old.node.Flags == f.node.Flags {
				c.line = f.node.Line
				c.invalid("%s is defined twice; the first is on line %d", f.node.Text, old.node.Line)
			}
		}
	}
	return best
}

func (c *compiler) try(f *method, receiver *typ, explicit []*node, args []*expr, spread bool) match {
	list := f.node.List
	m := match{f, bindings{}, noMatch, spread}
	if spread && (len(list) == 0 || !list[len(list)-1].Has(parse.Variadic) || len(args) < len(list)-1) ||
		!spread && (len(args) > len(list) || len(args) < len(list) && list[len(args)].B == nil) {
		return m
	}
	c.signature(f)
	if !c.cpp && receiver != nil && !f.static {
		m.b = c.bindingsOf(c.asSuper(receiver, f.owner.t.decl)).withAutoOpen()
	}
	open := bindings{}
	for i, v := range f.variables {
		if m.b[v] = nil; i < len(explicit) {
			m.b[v] = c.typeArgument(explicit[i])
		} else {
			open[v] = nil
		}
	}
	if !c.cpp {
		open = m.b
	}
	for i, arg := range args {
		p, have := m.parameter(i), arg.t
		if p.kind != referenceKind {
			have = c.decay(have)
		}
		if p = p.value(); arg.t == bracesType && p.is("initializer_list") && len(arg.args) > 0 {
			p, have = p.args[0], arg.args[0].t
		}
		if !c.unify(p, have, open) {
			return m
		}
	}
	for v, t := range open {
		// The library's type parameter It stands for iterators only.
		if m.b[v] = t; c.cpp && v.name == "It" && f.scope.library && t != nil && t.isPrimitive() {
			return m
		}
	}
	m.cost = min(len(f.variables), 1)
	for i, arg := range args {
		p := m.parameter(i)
		if m.cost += 4 * c.cost(arg, c.substitute(p, m.b, autoType)); p.value().kind == variableKind {
			m.cost++
		}
	}
	if spread {
		m.cost += 1000
	}
	return m
}

// parameter returns the declared type for argument i.
func (m match) parameter(i int) *typ {
	list := m.method.parameters
	if m.spread && i >= len(list)-1 {
		return list[len(list)-1].elem
	}
	return list[i]
}

// invoke calls the best of methods. Messages call it what. In Java, want is the
// type that the result should have, or nil.
func (c *compiler) invoke(what string, methods []*method, self *expr, explicit []*node, args []*expr, want *typ) *expr {
	var receiver *typ
	if self != nil {
		receiver = self.t
	}
	return c.finishCall(c.mustChoose(what, methods, receiver, explicit, args), self, args, want)
}

// byName is invoke for the methods that t has under a name.
func (c *compiler) byName(what string, t *typ, name string, self *expr, args ...*expr) *expr {
	return c.invoke(what, c.methodsOf(t, name), self, nil, args, nil)
}

// mustChoose is choose, but raises a fault if no method fits. Messages call the method name.
func (c *compiler) mustChoose(name string, methods []*method, receiver *typ, explicit []*node, args []*expr) match {
	m := c.choose(methods, receiver, explicit, args)
	if m.method != nil {
		return m
	}
	var types []*typ
	for _, arg := range args {
		types = append(types, c.known(arg.t))
	}
	if len(methods) == 0 {
		c.unsupported("%s", name)
	}
	f := methods[0].node
	if len(methods) == 1 && !methods[0].scope.library && !c.incomplete && len(c.gaps) == 0 && f.Text != parse.Constructor &&
		len(args) != len(f.List) && !slices.ContainsFunc(f.List, func(p *node) bool { return p.B != nil || p.Has(parse.Variadic) }) {
		c.invalid("%s takes %d arguments, not %d", f.Text, len(f.List), len(args))
	}
	if c.cpp && oneOf(name, "min max") && len(args) == 2 && types[0].isNumber() && types[1].isNumber() && !slices.Contains(types, floatType) && !c.incomplete && methods[0].scope.library {
		c.invalid("%s needs two values of one type, but has %s and %s", name, types[0], types[1])
	}
	c.unsupported("%s with (%s)", name, typeList(types))
	return m
}

func (c *compiler) finishCall(m match, self *expr, args []*expr, want *typ) *expr {
	f := m.method
	if !f.static && self == nil {
		c.unsupported("calling %s, which is not static, without an object", f.node.Text)
	}
	if c.cpp && f.node.Has(parse.Virtual) {
		c.unsupported("a virtual function")
	}
	fn := c.instantiate(f, m.b)
	var list []*expr
	if !f.static {
		list = append(list, self)
	}
	result := c.resultOf(fn)
	if c.cpp {
		for i, t := range fn.inputs {
			if i < len(args) {
				list = append(list, c.initial(args[i], t))
			} else {
				list = append(list, c.defaultArgument(fn, i))
			}
		}
	} else {
		list = append(list, c.javaArguments(m, args, result, want)...)
		result = c.substitute(result, m.b, c.libraryType("Object"))
	}
	var e *expr
	switch {
	case f.scope.library && f.node.B == nil && (c.cpp || f.node.Has(parse.Native)):
		e = c.nativeCall(fn, list).as(result)
	case c.cpp || f.static || f.node.Text == parse.Constructor:
		e = callOf(result, literal(voidType, fn.pointer), list)
	default:
		e = c.javaDispatch(f, fn, result, list)
	}
	if f.static {
		e = c.startClass(f.owner, e)
	}
	return c.dereferenced(e)
}

func (c *compiler) defaultArgument(f *function, i int) *expr {
	defer c.within(f.scope)()
	return c.initial(c.expression(f.method.node.List[i].B), f.inputs[i])
}

// javaArguments converts the arguments, and learns type arguments from lambdas.
func (c *compiler) javaArguments(m match, args []*expr, result, want *typ) (list []*expr) {
	if want != nil && want.kind == classKind && result.kind == classKind {
		result = c.asSuper(result, want.decl)
	}
	if want != nil && result != nil && !want.isPrimitive() {
		c.unify(result, want, m.b)
	}
	for i, arg := range args {
		p := m.parameter(i)
		if arg.t == pendingType {
			arg = c.wanted(arg.node, c.substitute(p, m.b, autoType))
			c.unify(p, arg.t, m.b)
		}
		list = append(list, c.convert(arg, c.substitute(p, m.b, c.libraryType("Object"))))
	}
	if last := len(m.method.parameters) - 1; m.spread {
		list = append(list[:last:last], listOf(m.method.parameters[last], machine.List, list[last:]))
	}
	return list
}

// javaDispatch calls an instance method, choosing it by the object's class if
// another class may override it.
func (c *compiler) javaDispatch(f *method, fn *function, result *typ, list []*expr) *expr {
	self, owner := list[0], f.owner.t.decl
	receiver := &node{Kind: parse.Member, A: self.node}
	if !owner.node.Has(parse.Virtual) && !c.isExtended(owner) || self.node.Is("super") {
		if self.op != named || shownName(self.v.name) != "this" {
			list[0] = apply(self.t, notNull, self)
			list[0].node = receiver
		}
		return callOf(result, literal(voidType, fn.pointer), list)
	}
	selector, rt := c.selector(f), c.runtime
	save, object := c.once(self)
	callee := apply(voidType, func(m *machine.Machine, v, _ value) value { return rt.virtual(m, v, selector) }, object)
	list[0], callee.node = object, receiver
	return sequence(save, callOf(result, callee, list))
}

// isExtended reports whether some class may extend the class s.
func (c *compiler) isExtended(s *symbol) bool {
	return s.scope.library && !s.node.Has(parse.Const) || c.extended[s.name]
}

func (c *compiler) selector(f *method) int {
	if !slices.Contains(c.selectors, f) {
		c.signature(f)
		c.selectors = append(c.selectors, f)
	}
	return slices.Index(c.selectors, f)
}

// override returns the function that an object of k runs for the method f.
func (c *compiler) override(k *class, f *method) (pointer value) {
	if !f.owner.t.is("Object") && c.asSuper(k.t, f.owner.t.decl) == nil {
		return value{}
	}
	if k.lambda != nil && f.node.B == nil && !f.node.Has(parse.Native) {
		return k.lambda.pointer
	}
	var best *method
	for _, g := range c.methodsOf(k.t, f.node.Text) {
		if g.static || len(g.node.List) != len(f.parameters) || g.node.B == nil && !g.node.Has(parse.Native) {
			continue
		}
		c.signature(g)
		same := slices.EqualFunc(f.parameters, g.parameters, func(a, b *typ) bool {
			return a == b || a.kind == classKind && a.decl == b.decl || a.kind == variableKind && !b.isPrimitive() || a.kind == arrayKind && a.elem.kind == variableKind
		})
		if same && (best == nil || best.owner.t.is("Object") || c.asSuper(g.owner.t, best.owner.t.decl) != nil && g.owner != best.owner) {
			best = g
		}
	}
	if best == nil {
		return value{}
	}
	return c.instantiate(best, nil).pointer
}

// unknownName reports a name that nothing declares. That is certainly a mistake
// only if no library, header or unread declaration could have it.
func (c *compiler) unknownName(name string, called bool) {
	if len(c.gaps) > 0 {
		panic(c.gaps[0])
	}
	certain := !c.incomplete
	if c.cpp {
		certain = certain && !strings.Contains(name, "_") && !oneOf(name, cppNames) && (!called || c.resembles(name))
	} else {
		certain = certain && (called || name[0] >= 'a') && !oneOf(name, "java javax org com clone wait notify") && !slices.ContainsFunc(c.file.imports, func(n *node) bool {
			return n.A.Text == "*" || n.A.Text == name
		})
	}
	if certain {
		c.invalid("%s is not declared", name)
	}
	c.unsupported("%s, which neither this file nor the built-in library declares,", name)
}

// cppNames are names without an underscore that the real library may declare as values.
const cppNames = "stdin stderr errno EOF NAN HUGE MAXFLOAT BUFSIZ cin wcout wcin ws hex dec oct internal scientific " +
	"boolalpha showpos ends ignore nothrow identity isdigit isalpha isspace tolower toupper environ"

// resembles reports whether name has the letters of one of the file's functions, in any case and order.
func (c *compiler) resembles(name string) bool {
	letters := func(s string) (counts [256]int) {
		for _, b := range []byte(strings.ToLower(s)) {
			counts[b]++
		}
		return counts
	}
	for s := c.scope; !s.library; s = s.parent {
		for known := range s.names {
			if len(name) > 4 && letters(known) == letters(name+"()") {
				return true
			}
		}
	}
	return false
}
