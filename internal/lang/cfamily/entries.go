package cfamily

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// findEntries compiles a way into main, and into each function that takes and returns only numbers and lists.
func (c *checker) findEntries() {
	c.program.Main = func(m *machine.Machine) { m.Raise(fault.Unsupported, "a program without a main function") }
	var globals []*symbol
	setup := func(m *machine.Machine) { runSetups(m, globals) }
	search := func(in *scope) {
		for _, f := range methodsIn(in) {
			if f.node.Text == "main" && (f.static || !c.cpp && f.node.Type.Is("void")) {
				main := c.caller(f, nil)
				c.program.IsWhole = true
				c.program.Main = func(m *machine.Machine) {
					setup(m)
					m.Execute(main.Function, nil, []value{m.NewObject(machine.List, 0, nil)})
				}
			} else if f.node.Body != nil && f.node.Type != nil && f.node.Generics == nil {
				entry := &machine.Entry{Name: f.node.Text, Line: f.node.Line, Empty: len(f.node.Body.List) == 0, Setup: setup}
				entry.Calls = calledNames(f.node)
				entry.Fault = fault.Catch(func() { c.fillEntry(f, entry) })
				c.program.Entries = append(c.program.Entries, entry)
			}
		}
	}
	search(c.file)
	for i := 0; i < len(c.ownClasses); i++ {
		if s := c.ownClasses[i]; s.node.Generics == nil && (s.scope == c.file || s.owner != nil) {
			if err := fault.Catch(func() { c.classOf(c.typeOf(s, nil)) }); err != nil {
				c.note(err)
				c.gaps = append(c.gaps, err)
				continue
			}
			search(c.classOf(c.typeOf(s, nil)).scope)
		}
	}
	if len(c.gaps) > 0 {
		c.program.Unread = c.gaps[0]
	}
	for i := 0; ; i++ {
		if i == len(c.globals) { // Checking a function may declare more of them.
			c.checkReachable()
		}
		if i == len(c.globals) {
			break
		}
		if c.mustRun(c.globals[i]) {
			globals = append(globals, c.globals[i])
		}
	}
	order := func(s *symbol) int {
		if s.scope.library {
			return 0
		}
		return s.node.Line
	}
	slices.SortStableFunc(globals, func(a, b *symbol) int { return order(a) - order(b) })
}

// calledNames returns the names of the functions that the code of n calls or passes on.
func calledNames(n *node) (names []string) {
	n.Walk(func(n *node) {
		if n.Kind == parse.Call {
			names = append(names, n.Callee.Text)
		} else if n.Kind == parse.MethodRef {
			names = append(names, n.Text)
		}
	})
	return names
}

// checkReachableFromOutside refuses a private method that must be the way into its class: no
// other method calls it, and every method that is not private is a helper of some other.
func (c *checker) checkReachableFromOutside(f *method) {
	if !f.node.Has(parse.Private) || strings.HasSuffix(f.owner.t.name, " ") {
		return
	}
	k := f.owner
	if k.uncalled == nil {
		methods, called := methodsIn(k.scope), map[string]bool{}
		for _, g := range methods {
			for _, name := range calledNames(g.node) {
				called[name] = called[name] || name != g.node.Text || len(k.scope.names[name+"()"].methods) > 1
			}
		}
		k.uncalled = slices.DeleteFunc(methods, func(g *method) bool { return called[g.node.Text] || g.node.Type == nil })
	}
	hasWayIn := slices.ContainsFunc(k.uncalled, func(g *method) bool { return !g.node.Has(parse.Private) })
	if slices.Contains(k.uncalled, f) && !hasWayIn && k.outermost() == k {
		c.invalid("%s is private, so nothing outside %s can call it%s", f.node.Text, f.owner.t.name, c.publicAdvice)
	}
}

// fillEntry fills in the entry of f.
func (c *checker) fillEntry(f *method, entry *machine.Entry) {
	if f.owner != nil && !strings.HasSuffix(f.owner.t.name, " ") {
		entry.Class, entry.ClassLine = f.owner.t.name, f.owner.t.decl.node.Line
	}
	c.signature(f)
	defer c.within(f.scope)()
	if result := c.resolve(f.node.Type); result != autoType {
		entry.Result = c.shapeOf(result)
	}
	callable := entry.Result.MayBe(machine.Number) && !f.takes(0, false)
	for i := 0; !f.takes(i, false); i++ { // Those with a default value are left out.
		shape := c.shapeOf(f.parameters[i].value())
		entry.Parameters = append(entry.Parameters, machine.Parameter{Name: f.node.List[i].Text, Shape: shape})
		callable = callable && shape != machine.Other
	}
	if !callable {
		return
	}
	caller := c.caller(f, entry.Parameters)
	entry.Call = func(m *machine.Machine, args []value) value {
		v := m.Execute(caller.Function, nil, args)
		if v.Kind() == machine.Int { // It may be a Java Integer.
			v.Object = nil
		}
		return v
	}
}

func (c *checker) shapeOf(t *typ) machine.Shape {
	for shape := machine.Number; t != nil && shape < machine.Other; shape++ {
		if unboxed(t).isNumber() {
			return shape
		}
		t = c.elementType(t)
	}
	return machine.Other
}

// caller returns a function that makes an object for f and calls f on its own
// arguments. Without parameters, f is main.
func (c *checker) caller(f *method, parameters []machine.Parameter) *function {
	caller := c.newFunction("", f.node.Line, true)
	caller.result, caller.isCaller = autoType, true
	c.line = f.node.Line
	c.inFunction(caller, f.scope.inner(), func() *expr {
		c.signature(f)
		c.checkReachableFromOutside(f)
		var args []*expr
		for range max(1, len(parameters)) {
			args = append(args, c.parameter(&node{}, voidType))
		}
		args = args[:min(len(args), len(f.parameters))]
		for i := range args {
			args[i] = args[i].as(f.parameters[i].value())
			if parameters != nil {
				args[i] = c.argument(args[i])
			}
		}
		var self *expr
		if !f.static {
			if c.needsArguments(f.owner.t) {
				c.unsupported("making %s, whose constructor needs arguments,", f.owner.t.name)
			}
			self = c.newOutermost(f.owner)
		}
		return newExpr(leave, voidType, c.invoke(f.node.Text, f.scope.names[f.node.Text+"()"].methods, self, nil, args, nil))
	})
	return caller
}

// argument turns an int, or nested lists of them, into a value of its type.
func (c *checker) argument(input *expr) *expr {
	var tags []uint8 // of each level of lists
	t := input.t
	for ; !unboxed(t).isNumber(); t = c.elementType(t) {
		tag := uint8(0)
		if !c.cpp && t.kind == classKind {
			tag = c.noteCreated(c.classOf(t)).tag
		}
		tags = append(tags, tag)
	}
	if t == intType {
		return temporary(input)
	}
	toNumber := c.convert(c.cast(c.scratch(intType).read(), unboxed(t)), t)
	return apply(input.t, func(m *machine.Machine, v, _ value) value { return convertItems(m, v, tags, toNumber) }, input)
}

func convertItems(m *machine.Machine, v value, tags []uint8, toNumber *expr) value {
	if len(tags) == 0 {
		return evaluate(m, toNumber, v)
	}
	v.Object.Tag = tags[0]
	for i, item := range v.Object.Items {
		v.Object.Items[i] = convertItems(m, item, tags[1:], toNumber)
	}
	return v
}

// evaluate applies a chain of conversions to v.
func evaluate(m *machine.Machine, e *expr, v value) value {
	if e.op != operation {
		return v
	}
	return e.operator(m, evaluate(m, e.args[0], v), value{})
}
