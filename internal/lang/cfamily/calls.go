package cfamily

import (
	"slices"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

func (c *checker) call(n *node, want *typ) *expr {
	callee := n.Callee
	if c.cpp {
		if e := c.cppSpecialCall(n); e != nil {
			return e
		}
	}
	if callee.Kind == parse.Member {
		return c.methodCall(n, want)
	} else if callee.Kind != parse.Name {
		return c.callValue(c.expression(callee), c.arguments(n.List))
	}
	for from := c.searchFrom(callee); from != nil; from = from.parent {
		if s := c.find(from, callee.Text); s != nil && c.cpp && !s.isType && (s.line == 0 || s.node == nil || callee.To == 0 || callee.To > s.node.From) {
			return c.callValue(c.expression(callee), c.arguments(n.List))
		}
		s := c.find(from, callee.Text+"()")
		if s == nil {
			continue
		}
		c.checkOrder(callee, s)
		methods, self := s.methods, (*expr)(nil)
		if from.class != nil {
			methods = c.methodsOf(from.class.t, callee.Text)
			if this := c.visible(from.class.self); this != nil && slices.ContainsFunc(methods, func(f *method) bool { return !f.static }) {
				self = c.variableValue(this)
			}
		} else if owner := methods[0].owner; owner != nil && !c.cpp { // import static
			methods = c.methodsOf(owner.t, callee.Text)
		} else if shared := c.library.names[s.name]; shared != nil && shared != s {
			methods = append(slices.Clone(methods), shared.methods...)
		}
		return c.invoke(callee.Text, methods, self, callee.List, c.arguments(n.List), want)
	}
	return c.unknownValue(callee, true)
}

func (c *checker) methodCall(n *node, want *typ) *expr {
	name, owner := n.Callee.Text, n.Callee.Owner
	if name == "contains" && owner.Kind == parse.Call && owner.Callee.Kind == parse.Member && owner.Callee.Text == "keySet" {
		name, owner = "containsKey", owner.Callee.Owner // The library's keySet copies the keys.
	}
	self, t := c.receiver(owner)
	c.checkRealMember(t, name, "method")
	if t == cppString && c.methodsOf(c.libraryType("__strings"), name) != nil { // Its methods are functions that take it first.
		return c.byName("string's "+name, c.libraryType("__strings"), name, nil, append([]*expr{self}, c.arguments(n.List)...)...)
	} else if t == cppString || t.isPrimitive() || t == voidType && c.isExactValue(self) {
		c.unknownMember(t, name, "method")
	} else if !c.cpp && t.kind == arrayKind && name == "clone" && self != nil {
		return apply(t, func(m *machine.Machine, v, _ value) value { return m.NewList(machine.List, itemsOf(m, v)...) }, self)
	}
	methods, args := c.methodsOf(t, name), c.arguments(n.List)
	if c.cpp && t.kind == classKind && methods == nil {
		if c.member(t.class, name) != nil && !t.decl.scope.library {
			return c.callValue(c.expression(n.Callee), args)
		}
		if t.decl.scope.library && c.member(t.class, "value_type") != nil && (oneOf(name, "emplace_back emplace_front") || name == "emplace" && !t.is("vector deque list")) {
			added := name[len("emplace"):]
			methods = c.methodsOf(t, "push"+added)
			if methods == nil && t.class.storage != machine.List {
				methods = c.methodsOf(t, "insert")
			}
			args = []*expr{c.construct(c.typeOf(c.member(t.class, "value_type"), nil), args, false)}
		}
	}
	if methods == nil {
		c.unknownMember(t, name, "method")
	}
	e := c.invoke(t.name+"."+name, methods, self, n.Callee.List, args, want)
	if name == "toArray" && len(args) == 0 && methods[0].scope.library && !c.scope.library && !e.t.elem.isPrimitive() {
		return e.as(c.wrap(arrayKind, c.libraryType("Object"))) // Ours knows the type of the elements, and the real one does not.
	}
	leadsInside := e.t.kind == pointerKind && oneOf(name, "begin end data") || e.t.kind != pointerKind && oneOf(name, "front back at top")
	if c.cpp && methods[0].scope.library && leadsInside && !t.is("span") {
		e.readonly = self.readonly
		if e.t.kind == pointerKind && t.is("vector") && c.isTemporary(self) && c.declaring != nil && c.declaring.Value == n {
			c.unsupported("keeping a pointer into a vector that ends with this statement")
		}
	}
	return e
}

// callValue calls a C++ lambda, function object or std::function.
func (c *checker) callValue(callee *expr, args []*expr) *expr {
	t := callee.t
	if t.isPrimitive() || t.kind == arrayKind || t.is(c.exactClasses) {
		c.invalid("%s is not a function but has the type %s, so ( ) cannot follow it", callee.node, t)
	} else if t.kind != functionKind {
		return c.byName(describe(callee), t, "operator()", callee, args...)
	}
	if len(args) != len(t.args) {
		c.invalid("%s takes %s, not %d", callee.node, machine.Plural(len(t.args), "argument"), len(args))
	}
	return c.dereferenced(callOf(t.elem, callee, c.initials(args, t.args)))
}

// invoke calls the best of methods. Messages call it what. In Java, want is the
// type that the result should have, or nil.
func (c *checker) invoke(what string, methods []*method, self *expr, explicit []*node, args []*expr, want *typ) *expr {
	var receiver *typ
	if self != nil {
		receiver = self.t
	}
	return c.finishCall(c.mustChoose(what, methods, receiver, explicit, args), self, args, want)
}

// byName is invoke for the methods that t has under a name.
func (c *checker) byName(what string, t *typ, name string, self *expr, args ...*expr) *expr {
	return c.invoke(what, c.methodsOf(t, name), self, nil, args, nil)
}

func (c *checker) finishCall(m match, self *expr, args []*expr, want *typ) *expr {
	f := m.method
	c.checkCall(f, self, args)
	c.checkAccess(f.node, f.owner)
	fn := c.instantiate(f, m.b)
	list, result := c.passArguments(m, fn, args, want)
	if !f.static {
		list = append([]*expr{self}, list...)
	}
	var e *expr
	switch {
	case f.scope.library && f.node.Body == nil && (c.cpp || f.node.Has(parse.Native)):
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

func (c cpp) checkCall(f *method, self *expr, args []*expr) {
	c.checkHasObject(f, self, !c.unevaluated && c.fn.method != nil && c.fn.method.static)
	c.checkConstCall(f, self, args)
	if f.scope.library && f.owner == nil {
		c.checkLibraryCall(f.node.Text, args)
	} else if oneOf(f.node.Text, "insert erase") && self != nil && self.t.is("vector deque") && args[0].t == intType {
		c.invalid("%s needs an iterator, not an index; write %s.begin() + %s", f.node.Text, self.node, args[0].node)
	} else if f.node.Has(parse.Virtual) {
		c.unsupported("a virtual function")
	}
}

func (c java) checkCall(f *method, self *expr, _ []*expr) {
	c.checkHasObject(f, self, !f.scope.library || !f.static && c.isExact(f.owner.t) && oneOf(f.node.Text, c.completeFunctions))
	c.throwers += len(f.node.Bases)
	for _, thrown := range f.node.Bases {
		if s, _ := c.lookup(f.scope, thrown.Text); s != nil && s.isType {
			c.checkThrown(c.typeOf(s, nil))
		}
	}
}

func (c *checker) checkHasObject(f *method, self *expr, certain bool) {
	if name := f.node.Text; !f.static && self == nil {
		c.mismatch(certain, "calling "+name+", which is not static, without an object", "%s is not static, so it cannot be called without an object", name)
	}
}

func (c cpp) passArguments(_ match, f *function, args []*expr, _ *typ) (list []*expr, result *typ) {
	result = c.resultOf(f)
	list = c.initials(args, f.inputs[:len(args)])
	defer c.within(f.scope)()
	for i := len(args); i < len(f.inputs); i++ {
		list = append(list, c.initial(c.expression(f.method.node.List[i].Value), f.inputs[i]))
	}
	return list, result
}

// passArguments also learns type arguments from lambdas.
func (c java) passArguments(m match, f *function, args []*expr, want *typ) (list []*expr, result *typ) {
	result = c.resultOf(f)
	if want != nil && want.kind == classKind && result.kind == classKind {
		result = c.asSuper(result, want.decl)
	}
	if want != nil && result != nil && !want.isPrimitive() {
		c.unify(result, want, m.b)
	}
	for i, arg := range args {
		p := m.parameter(i)
		if arg.t == pendingType {
			arg = c.expressionFor(arg.node, c.substitute(p, m.b, autoType))
			c.unify(p, arg.t, m.b)
		}
		list = append(list, c.convert(arg, c.substitute(p, m.b, c.undecidedObject())))
	}
	if last := len(m.method.parameters) - 1; m.spread {
		list = append(list[:last:last], listOf(m.method.parameters[last], machine.List, list[last:]))
	}
	return list, c.substitute(f.result, m.b, c.undecidedObject())
}
