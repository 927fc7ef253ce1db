package cfamily

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

// callChecker checks calls, among them those of the library functions that have no body.
type callChecker struct {
	at          *position
	rt          *runtime
	types       *typeTable
	names       *resolver
	classes     *classTable
	overloads   *matcher
	dispatch    *dispatcher
	functions   *functionChecker
	variables   *variableChecker
	expressions *expressionChecker
	conversions *converter
	objects     *objectBuilder
}

func (c *callChecker) call(n *node, want *typ) *expr {
	callee := n.A
	if c.at.cpp {
		if e := c.cppSpecialCall(n); e != nil {
			return e
		}
	}
	if callee.Kind == parse.Member {
		return c.methodCall(n, want)
	} else if callee.Kind != parse.Name {
		return c.callValue(c.expressions.expression(callee), c.expressions.arguments(n.List))
	}
	for from := c.names.searchFrom(callee); from != nil; from = from.parent {
		if s := c.names.find(from, callee.Text); s != nil && c.at.cpp && !s.isType {
			return c.callValue(c.expressions.expression(callee), c.expressions.arguments(n.List))
		}
		s := c.names.find(from, callee.Text+"()")
		if s == nil {
			continue
		}
		methods, self := s.methods, (*expr)(nil)
		if from.class != nil {
			methods = c.classes.methodsOf(from.class.t, callee.Text)
			if this := c.names.visible(from.class.self); this != nil {
				self = c.variables.variableValue(this)
			}
		} else if owner := methods[0].owner; owner != nil && !c.at.cpp { // import static
			methods = c.classes.methodsOf(owner.t, callee.Text)
		} else if shared := c.names.library.names[s.name]; shared != nil && shared != s {
			methods = append(slices.Clone(methods), shared.methods...)
		}
		return c.invoke(callee.Text, methods, self, callee.List, c.expressions.arguments(n.List), want)
	}
	c.names.unknownName(callee.Text, true)
	return nil
}

func (c *callChecker) methodCall(n *node, want *typ) *expr {
	name, owner := n.A.Text, n.A.A
	if name == "contains" && owner.Kind == parse.Call && owner.A.Kind == parse.Member && owner.A.Text == "keySet" {
		name, owner = "containsKey", owner.A.A // The library's keySet copies the keys.
	}
	self, t := c.expressions.receiver(owner)
	if t == cppString { // Its methods are functions that take it first.
		return c.byName("string's "+name, c.names.libraryType("__strings"), name, nil, append([]*expr{self}, c.expressions.arguments(n.List)...)...)
	}
	if !c.at.cpp && t.kind == arrayKind && name == "clone" {
		return apply(t, func(m *machine.Machine, v, _ value) value { return m.NewList(machine.List, itemsOf(m, v)...) }, self)
	}
	methods, args := c.classes.methodsOf(t, name), c.expressions.arguments(n.List)
	if c.at.cpp && t.kind == classKind && methods == nil {
		if c.classes.member(t.class, name) != nil {
			return c.callValue(c.expressions.expression(n.A), args)
		}
		if added, ok := strings.CutPrefix(name, "emplace"); ok && t.decl.scope.library && oneOf("_"+added, "_ __back __front") {
			methods = c.classes.methodsOf(t, "push"+added)
			if methods == nil && t.class.storage != machine.List {
				methods = c.classes.methodsOf(t, "insert")
			}
			args = []*expr{c.objects.construct(c.names.typeOf(c.classes.member(t.class, "value_type"), nil), args, false)}
		}
	}
	if methods == nil && (t.kind == arrayKind && !c.at.cpp || t.is("vector") && name == "length") {
		c.at.invalid("%s has no method %s()", t, name)
	}
	return c.invoke(t.name+"."+name, methods, self, n.A.List, args, want)
}

// callValue calls a C++ lambda, function object or std::function.
func (c *callChecker) callValue(callee *expr, args []*expr) *expr {
	t := callee.t
	if t.kind != functionKind {
		return c.byName("calling a value of type "+t.String(), t, "operator()", callee, args...)
	}
	if len(args) != len(t.args) {
		c.at.invalid("this function takes %d arguments, not %d", len(t.args), len(args))
	}
	return c.conversions.dereferenced(callOf(t.elem, callee, c.conversions.initials(args, t.args)))
}

// invoke calls the best of methods. Messages call it what. In Java, want is the
// type that the result should have, or nil.
func (c *callChecker) invoke(what string, methods []*method, self *expr, explicit []*node, args []*expr, want *typ) *expr {
	var receiver *typ
	if self != nil {
		receiver = self.t
	}
	return c.finishCall(c.overloads.mustChoose(what, methods, receiver, explicit, args), self, args, want)
}

// byName is invoke for the methods that t has under a name.
func (c *callChecker) byName(what string, t *typ, name string, self *expr, args ...*expr) *expr {
	return c.invoke(what, c.classes.methodsOf(t, name), self, nil, args, nil)
}

func (c *callChecker) finishCall(m match, self *expr, args []*expr, want *typ) *expr {
	f := m.method
	if !f.static && self == nil {
		c.at.unsupported("calling %s, which is not static, without an object", f.node.Text)
	}
	if c.at.cpp && f.node.Has(parse.Virtual) {
		c.at.unsupported("a virtual function")
	}
	fn := c.functions.instantiate(f, m.b)
	var list []*expr
	if !f.static {
		list = append(list, self)
	}
	result := c.functions.resultOf(fn)
	if c.at.cpp {
		for i, t := range fn.inputs {
			if i < len(args) {
				list = append(list, c.conversions.initial(args[i], t))
			} else {
				list = append(list, c.defaultArgument(fn, i))
			}
		}
	} else {
		list = append(list, c.javaArguments(m, args, result, want)...)
		result = c.types.substitute(result, m.b, c.names.libraryType("Object"))
	}
	var e *expr
	switch {
	case f.scope.library && f.node.B == nil && (c.at.cpp || f.node.Has(parse.Native)):
		e = c.nativeCall(fn, list).as(result)
	case c.at.cpp || f.static || f.node.Text == parse.Constructor:
		e = callOf(result, literal(voidType, fn.pointer), list)
	default:
		e = c.dispatch.javaDispatch(f, fn, result, list)
	}
	if f.static {
		e = c.variables.startClass(f.owner, e)
	}
	return c.conversions.dereferenced(e)
}

func (c *callChecker) defaultArgument(f *function, i int) *expr {
	defer c.at.within(f.scope)()
	return c.conversions.initial(c.expressions.expression(f.method.node.List[i].B), f.inputs[i])
}

// javaArguments converts the arguments, and learns type arguments from lambdas.
func (c *callChecker) javaArguments(m match, args []*expr, result, want *typ) (list []*expr) {
	if want != nil && want.kind == classKind && result.kind == classKind {
		result = c.classes.asSuper(result, want.decl)
	}
	if want != nil && result != nil && !want.isPrimitive() {
		c.classes.unify(result, want, m.b)
	}
	for i, arg := range args {
		p := m.parameter(i)
		if arg.t == pendingType {
			arg = c.expressions.expressionFor(arg.node, c.types.substitute(p, m.b, autoType))
			c.classes.unify(p, arg.t, m.b)
		}
		list = append(list, c.conversions.convert(arg, c.types.substitute(p, m.b, c.names.libraryType("Object"))))
	}
	if last := len(m.method.parameters) - 1; m.spread {
		list = append(list[:last:last], listOf(m.method.parameters[last], machine.List, list[last:]))
	}
	return list
}
