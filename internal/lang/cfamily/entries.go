package cfamily

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// entryName is the name that LeetCode gives the function.
const entryName = "calculateMinimumHP"

// entryFinder finds main and the functions from a grid to a number, and makes a way to call each.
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

// findEntries compiles a way into main and into each function from a grid to a
// number. mentionsEntry says whether the source has LeetCode's name for it anywhere.
func (c *entryFinder) findEntries(mentionsEntry bool) {
	hasMain := false
	c.program.Main = func(m *machine.Machine) { m.Raise(fault.Unsupported, "a program without a main function") }
	var globals []*symbol
	setup := func(m *machine.Machine) { runSetups(m, globals) }
	search := func(in *scope) {
		for _, f := range methodsIn(in) {
			if f.node.Text == "main" && f.static {
				main := c.caller(f, false)
				hasMain = true
				c.program.Main = func(m *machine.Machine) {
					setup(m)
					m.Execute(main.Function, nil, []value{m.NewObject(machine.List, 0, nil)})
				}
			} else if err := fault.Catch(func() { c.addEntry(f, setup) }); err != nil && f.node.Text == entryName {
				panic(err)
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
	// What could not be read may have been the solution.
	if len(c.names.gaps) > 0 && len(c.program.Entries) == 0 && (!hasMain || mentionsEntry) {
		panic(c.names.gaps[0])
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

func (c *entryFinder) addEntry(f *method, setup func(*machine.Machine)) {
	n := f.node
	// LeetCode's signature for C has the numbers of rows and columns too.
	if n.B == nil || n.A == nil || n.D != nil || required(n) != 1 && !(c.at.cpp && len(n.List) == 3 && n.Text == entryName) {
		return
	}
	c.names.signature(f)
	defer c.at.within(f.scope)()
	if result := unboxed(c.names.resolve(n.A)); !result.isNumber() && result != autoType {
		return
	}
	row := c.classes.elementType(f.parameters[0].value())
	if row == nil || c.classes.elementType(row) == nil || !unboxed(c.classes.elementType(row)).isNumber() {
		return
	}
	entry, caller := machine.Entry{Name: n.Text, Line: n.Line, Empty: len(n.B.List) == 0, Setup: setup}, c.caller(f, true)
	if f.owner != nil && !strings.HasSuffix(f.owner.t.name, " ") {
		entry.Class = f.owner.t.name
	}
	entry.Call = func(m *machine.Machine, grid [][]int) value {
		v := m.Execute(caller.Function, nil, []value{m.NewGrid(grid)})
		if v.Kind() == machine.Int { // It may be a Java Integer.
			v.Object = nil
		}
		return v
	}
	if entry.Empty {
		entry.Rank += 2
	}
	if entry.Class != "Solution" {
		entry.Rank++
	}
	c.program.AddEntry(entry)
}

// caller returns a function that makes an object for f and calls f on its own argument.
func (c *entryFinder) caller(f *method, withGrid bool) *function {
	caller := c.functions.newFunction("", f.node.Line, true)
	caller.result = autoType
	c.at.line = f.node.Line
	c.at.inFunction(caller, f.scope.inner(), func() *expr {
		c.names.signature(f)
		input := c.at.parameter("", voidType)
		var args []*expr
		var self *expr
		if len(f.parameters) > 0 {
			args = []*expr{input.as(f.parameters[0].value())}
		}
		if withGrid {
			args = c.gridArguments(args[0], required(f.node))
		}
		if !f.static {
			self = c.newOutermost(f.owner)
		}
		return newExpr(leave, voidType, c.calls.invoke(f.node.Text, f.scope.names[f.node.Text+"()"].methods, self, nil, args, nil))
	})
	return caller
}

// gridArguments turns a list of lists of int into what a function takes.
func (c *entryFinder) gridArguments(grid *expr, count int) []*expr {
	row := c.classes.elementType(grid.t)
	room := c.classes.elementType(row)
	if room == intType && count == 1 {
		grid.lvalue = false
		return []*expr{grid}
	}
	var tags [2]uint8
	for i, t := range [...]*typ{grid.t, row} {
		if !c.at.cpp && t.kind == classKind {
			tags[i] = c.dispatch.noteCreated(c.classes.classOf(t)).tag
		}
	}
	toRoom := c.conversions.convert(c.conversions.cast(c.at.scratch(intType).read(), unboxed(room)), room)
	args := []*expr{apply(grid.t, func(m *machine.Machine, rows, _ value) value {
		rows.Object.Tag = tags[0]
		for _, row := range rows.Object.Items {
			row.Object.Tag = tags[1]
			for j, v := range row.Object.Items {
				row.Object.Items[j] = evaluate(m, toRoom, v)
			}
		}
		return rows
	}, grid)}
	if count == 3 {
		widths := apply(c.types.wrap(pointerKind, intType), func(m *machine.Machine, rows, _ value) value {
			return newArray(m, int64(len(rows.Object.Items)), machine.IntValue(len(rows.Object.Items[0].Object.Items)), intType)
		}, grid)
		args = append(args, apply(intType, c.rt.length, grid), widths)
	}
	return args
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
