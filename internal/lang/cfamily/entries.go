package cfamily

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// entryFinder finds main and the other functions, and makes a way to call each.
type entryFinder struct {
	program *machine.Program

	at          *position
	rt          *runtime
	types       *typeTable
	names       *resolver
	classes     *classTable
	dispatch    *dispatcher
	functions   *functionChecker
	variables   *variableChecker
	conversions *converter
	objects     *objectBuilder
	calls       *callChecker
}

// findEntries compiles a way into main, and into each function that takes and returns only numbers and lists.
func (c *entryFinder) findEntries() {
	c.program.Main = func(m *machine.Machine) { m.Raise(fault.Unsupported, "a program without a main function") }
	var globals []*symbol
	setup := func(m *machine.Machine) { runSetups(m, globals) }
	search := func(in *scope) {
		for _, f := range methodsIn(in) {
			if f.node.Text == "main" && f.static {
				main := c.caller(f, nil)
				c.program.IsWhole = true
				c.program.Main = func(m *machine.Machine) {
					setup(m)
					m.Execute(main.Function, nil, []value{m.NewObject(machine.List, 0, nil)})
				}
			} else if f.node.B != nil && f.node.A != nil && f.node.D == nil {
				entry := &machine.Entry{Name: f.node.Text, Line: f.node.Line, Empty: len(f.node.B.List) == 0, Setup: setup}
				entry.Fault = fault.Catch(func() { c.describe(f, entry) })
				c.program.Entries = append(c.program.Entries, entry)
			}
		}
	}
	search(c.names.file)
	for i := 0; i < len(c.names.ownClasses); i++ {
		if s := c.names.ownClasses[i]; s.node.D == nil && (s.scope == c.names.file || s.owner != nil) {
			if err := fault.Catch(func() { c.classes.classOf(c.names.typeOf(s, nil)) }); err != nil {
				c.names.gaps = append(c.names.gaps, notSupported(err.Line, err.Message))
				continue
			}
			search(c.classes.classOf(c.names.typeOf(s, nil)).scope)
		}
	}
	if len(c.names.gaps) > 0 {
		c.program.Unread = c.names.gaps[0]
	}
	for i := 0; ; i++ {
		if i == len(c.names.globals) { // Checking a function may declare more of them.
			c.functions.checkReachable()
		}
		if i == len(c.names.globals) {
			break
		}
		if c.variables.mustRun(c.names.globals[i]) {
			globals = append(globals, c.names.globals[i])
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

// describe fills in the entry of f.
func (c *entryFinder) describe(f *method, entry *machine.Entry) {
	if f.owner != nil && !strings.HasSuffix(f.owner.t.name, " ") {
		entry.Class, entry.ClassLine = f.owner.t.name, f.owner.t.decl.node.Line
	}
	c.names.signature(f)
	defer c.at.within(f.scope)()
	if result := c.names.resolve(f.node.A); result != autoType {
		entry.Result = c.shapeOf(result)
	}
	callable := entry.Result.MayBe(machine.Number) && required(f.node) > 0
	for i, parameter := range f.node.List[:required(f.node)] {
		shape := c.shapeOf(f.parameters[i].value())
		entry.Parameters = append(entry.Parameters, machine.Parameter{Name: parameter.Text, Shape: shape})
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

func (c *entryFinder) shapeOf(t *typ) machine.Shape {
	for shape := machine.Number; t != nil && shape < machine.Other; shape++ {
		if unboxed(t).isNumber() {
			return shape
		}
		t = c.classes.elementType(t)
	}
	return machine.Other
}

// caller returns a function that makes an object for f and calls f on its own
// arguments. Without parameters, f is main.
func (c *entryFinder) caller(f *method, parameters []machine.Parameter) *function {
	caller := c.functions.newFunction("", f.node.Line, true)
	caller.result = autoType
	c.at.line = f.node.Line
	c.at.inFunction(caller, f.scope.inner(), func() *expr {
		c.names.signature(f)
		var args []*expr
		for range max(1, len(parameters)) {
			args = append(args, c.at.parameter("", voidType))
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
			self = c.newOutermost(f.owner)
		}
		return newExpr(leave, voidType, c.calls.invoke(f.node.Text, f.scope.names[f.node.Text+"()"].methods, self, nil, args, nil))
	})
	return caller
}

// argument turns an int, or nested lists of them, into a value of its type.
func (c *entryFinder) argument(input *expr) *expr {
	var tags []uint8 // of each level of lists
	t := input.t
	for ; !unboxed(t).isNumber(); t = c.classes.elementType(t) {
		tag := uint8(0)
		if !c.at.cpp && t.kind == classKind {
			tag = c.dispatch.noteCreated(c.classes.classOf(t)).tag
		}
		tags = append(tags, tag)
	}
	if t == intType {
		input.lvalue = false
		return input
	}
	toNumber := c.conversions.convert(c.conversions.cast(c.at.scratch(intType).read(), unboxed(t)), t)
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

// newOutermost makes an object of k, and first of each class that k is inside.
func (c *entryFinder) newOutermost(k *class) *expr {
	if c.at.cpp { // LeetCode writes Solution(), which zeroes the fields unless there is a constructor.
		return c.objects.newCpp(k.t, nil, !c.classes.hasOwnConstructor(k.t))
	}
	var outer *expr
	if len(k.captures) > 0 {
		outer = c.newOutermost(k.t.decl.owner)
	}
	return c.objects.newJava(k.t, nil, outer, nil, false)
}

// required returns how many of a function's parameters have no default value.
func required(function *node) (count int) {
	for count < len(function.List) && function.List[count].B == nil {
		count++
	}
	return count
}

// evaluate applies a chain of conversions to v.
func evaluate(m *machine.Machine, e *expr, v value) value {
	if e.op != operation {
		return v
	}
	return e.operator(m, evaluate(m, e.args[0], v), value{})
}
