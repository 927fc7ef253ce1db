// Package cfamily compiles Java and C++ for the machine.
//
// Package parse reads the source. This package checks its types, which makes
// a tree of exprs, and then writes instructions from that tree. Each language's
// library is a source file in that language, in the folder library. A function
// that is declared there without a body is written in Go, in natives.go.
//
// Only functions that an entry can reach are checked. A statement that uses
// something the engine does not cover is refused when it is about to run.
package cfamily

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/stack"
	"dungeongame/internal/lang/syntax"
)

type (
	node  = parse.Node
	value = machine.Value
)

// entryName is the name that LeetCode gives the function.
const entryName = "calculateMinimumHP"

// Limits on the work of compiling, which templates could make endless.
const (
	maxWork    = 1_000_000
	maxDepth   = 600
	maxClasses = 200
)

var (
	//go:embed library/library.hpp
	cppLibrary string
	//go:embed library/Library.java
	javaLibrary string

	libraries [2]struct {
		once sync.Once
		file *parse.File
	}
)

type compiler struct {
	*runtime
	program       *machine.Program
	library, file *scope
	incomplete    bool // the file may use names that are declared elsewhere
	gaps          []*fault.Error
	types         map[typeKey]*typ
	classes       []*symbol     // the file's own
	globals       []*symbol     // in C++
	copyable      map[*typ]bool // see prepareCopy
	starts        map[*class][]*symbol
	functions     []*function
	created       []*class
	extended      map[string]bool // the names of the classes that the file extends
	selectors     []*method       // the methods that are chosen by an object's class

	scope       *scope
	fn          *function
	declaring   *node // the variable whose declaration is being checked
	line        int
	depth, done int
}

func oneOf(word, words string) bool { return syntax.HasWord(words, word) }

// Compile compiles a Java or C++ file. It raises a fault if it cannot.
func Compile(language syntax.Language, source string) *machine.Program {
	cpp := language == syntax.CPP
	file := parse.Source(source, cpp)
	c := &compiler{
		runtime:    &runtime{cpp: cpp, exceptions: map[string]*class{}, protocol: map[string]int{}},
		incomplete: file.Incomplete, fn: &function{Builder: machine.NewBuilder("", 0)},
		library: &scope{library: true}, types: map[typeKey]*typ{}, starts: map[*class][]*symbol{},
		copyable: map[*typ]bool{}, extended: map[string]bool{},
	}
	c.program = &machine.Program{Runtime: c.runtime}
	c.file, c.scope = &scope{parent: c.library}, c.library
	c.declare(libraryOf(cpp), nil)
	c.scope = c.file
	c.declare(topLevel(file.List, cpp), nil)
	if !cpp {
		c.createBuiltIns(file)
	}
	c.findEntries(strings.Contains(source, entryName))
	shared := machine.NewBuilder("", 0)
	for _, f := range c.functions {
		shared.Constant(f.pointer) // No machine counts a constant as its own memory.
		c.write(f)
	}
	return c.program
}

// libraryOf returns the declarations of a language's library.
func libraryOf(cpp bool) []*node {
	library, source := &libraries[0], javaLibrary
	if cpp {
		library, source = &libraries[1], cppLibrary
	}
	library.once.Do(func() {
		// The text after this marker is written once for Int, and serves Long too.
		if _, ints, found := strings.Cut(source, "// For int and long:"); found {
			source += strings.NewReplacer("Integer", "Long", "Int", "Long", "int ", "long ", "int[", "long[", "int...", "long...").Replace(ints)
		}
		library.file = parse.Source(source, cpp)
	})
	return library.file.List
}

// topLevel puts Java methods and fields that were pasted without their class into one.
func topLevel(list []*node, cpp bool) (top []*node) {
	loose := &node{Kind: parse.Class, Text: "Solution ", Line: 1}
	for _, n := range list {
		if !cpp && (n.Kind == parse.Function || n.Kind == parse.Variable) {
			loose.List = append(loose.List, n)
		} else {
			top = append(top, n)
		}
	}
	if loose.List != nil {
		top = append(top, loose)
	}
	return top
}

// findEntries compiles a way into main and into each function from a grid to a
// number. mentionsEntry says whether the source has LeetCode's name for it anywhere.
func (c *compiler) findEntries(mentionsEntry bool) {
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
	search(c.file)
	for i := 0; i < len(c.classes); i++ {
		if s := c.classes[i]; s.node.D == nil && (s.scope == c.file || s.owner != nil) {
			if err := fault.Catch(func() { c.classOf(c.named(s, nil)) }); err != nil {
				c.gaps = append(c.gaps, notSupported(err.Line, err.Message))
				continue
			}
			search(c.classOf(c.named(s, nil)).scope)
		}
	}
	// What could not be read may have been the solution.
	if len(c.gaps) > 0 && len(c.program.Entries) == 0 && (!hasMain || mentionsEntry) {
		panic(c.gaps[0])
	}
	for i := 0; ; i++ {
		if i == len(c.globals) { // Checking a function may declare more of them.
			c.checkReachable()
		}
		if i == len(c.globals) {
			break
		}
		if c.prepared(c.globals[i]) {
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

func methodsIn(s *scope) (methods []*method) {
	for _, sym := range s.names {
		methods = append(methods, sym.methods...)
	}
	slices.SortFunc(methods, func(a, b *method) int {
		if a.node.Line == b.node.Line {
			return strings.Compare(a.node.Text, b.node.Text)
		}
		return a.node.Line - b.node.Line
	})
	return methods
}

func (c *compiler) addEntry(f *method, setup func(*machine.Machine)) {
	n := f.node
	// LeetCode's signature for C has the numbers of rows and columns too.
	if n.B == nil || n.A == nil || n.D != nil || required(n) != 1 && !(c.cpp && len(n.List) == 3 && n.Text == entryName) {
		return
	}
	c.signature(f)
	defer c.within(f.scope)()
	if result := unboxed(c.resolve(n.A)); !result.isNumber() && result != autoType {
		return
	}
	row := c.elementType(f.parameters[0].value())
	if row == nil || c.elementType(row) == nil || !unboxed(c.elementType(row)).isNumber() {
		return
	}
	entry, caller := machine.Entry{Name: n.Text, Line: n.Line, Empty: len(n.B.List) == 0, Setup: setup}, c.caller(f, true)
	if f.owner != nil && !strings.HasSuffix(f.owner.t.name, " ") {
		entry.Class = f.owner.t.name
	}
	entry.Call = func(m *machine.Machine, grid [][]int) value {
		v := m.Execute(caller.Function, nil, []value{m.NewGrid(grid)})
		if v.Kind() == machine.Int {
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

// required returns how many of a function's parameters have no default value.
func required(function *node) (count int) {
	for count < len(function.List) && function.List[count].B == nil {
		count++
	}
	return count
}

// elementType returns what an array, a pointer or a list holds, or nil.
func (c *compiler) elementType(t *typ) *typ {
	switch {
	case t.kind == arrayKind || t.kind == pointerKind:
		return t.elem
	case t.kind == classKind && c.classOf(t).storage == machine.List:
		return t.args[0]
	}
	return nil
}

// caller returns a function that makes an object for f and calls f on its own argument.
func (c *compiler) caller(f *method, withGrid bool) *function {
	caller := c.newFunction("", f.node.Line, true)
	caller.result = autoType
	c.line = f.node.Line
	c.inFunction(caller, f.scope.inner(), func() *expr {
		c.signature(f)
		input := c.parameter("", voidType)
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
		return newExpr(leave, voidType, c.invoke(f.node.Text, f.scope.names[f.node.Text+"()"].methods, self, nil, args, nil))
	})
	return caller
}

// gridArguments turns a list of lists of int into what a function takes.
func (c *compiler) gridArguments(grid *expr, count int) []*expr {
	row := c.elementType(grid.t)
	room := c.elementType(row)
	if room == intType && count == 1 {
		grid.held = false
		return []*expr{grid}
	}
	var tags [2]uint8
	for i, t := range [...]*typ{grid.t, row} {
		if !c.cpp && t.kind == classKind {
			tags[i] = c.create(c.classOf(t)).tag
		}
	}
	toRoom := c.convert(c.cast(c.scratch(intType).read(), unboxed(room)), room)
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
		widths := apply(c.wrap(pointerKind, intType), func(m *machine.Machine, rows, _ value) value {
			return newArray(m, int64(len(rows.Object.Items)), machine.IntValue(len(rows.Object.Items[0].Object.Items)), intType)
		}, grid)
		args = append(args, apply(intType, c.length, grid), widths)
	}
	return args
}

// evaluate applies a chain of conversions to v.
func evaluate(m *machine.Machine, e *expr, v value) value {
	if e.op != operation {
		return v
	}
	return e.operator(m, evaluate(m, e.args[0], v), value{})
}

// newOutermost makes an object of k, and first of each class that k is inside.
func (c *compiler) newOutermost(k *class) *expr {
	if c.cpp { // LeetCode writes Solution(), which zeroes the fields unless there is a constructor.
		return c.newCpp(k.t, nil, !c.hasOwnConstructor(k.t))
	}
	var outer *expr
	if len(k.captures) > 0 {
		outer = c.newOutermost(k.t.decl.owner)
	}
	return c.newJava(k.t, nil, outer, nil, false)
}

// checkReachable checks every function that the ones checked so far can call.
func (c *compiler) checkReachable() {
	for checked := -1; checked < len(c.functions); {
		for checked = 0; checked < len(c.functions); checked++ {
			c.check(c.functions[checked])
		}
		for _, k := range c.created {
			for len(k.virtuals) < len(c.selectors) {
				k.virtuals = append(k.virtuals, c.override(k, c.selectors[len(k.virtuals)]))
			}
		}
	}
}

func notSupported(line int, feature string) *fault.Error {
	return &fault.Error{Kind: fault.Unsupported, Line: line, Message: feature + " is not supported"}
}

// unsupported gives up on the statement at hand. The message names a feature.
func (c *compiler) unsupported(format string, args ...any) {
	panic(notSupported(c.line, fmt.Sprintf(format, args...)))
}

// invalid reports a mistake that the real compiler refuses too.
func (c *compiler) invalid(format string, args ...any) {
	if c.scope.library {
		c.unsupported("this use of the library")
	}
	fault.Raise(fault.Invalid, c.line, format, args...)
}

// work counts one piece of work, and returns the count.
func (c *compiler) work() int {
	if c.done++; c.done > maxWork {
		c.unsupported("code that takes this long to compile")
	}
	return c.done
}

// enter notes that n is being checked, until the returned function is called.
func (c *compiler) enter(n *node) func() {
	if c.work(); c.depth > maxDepth {
		c.unsupported("code nested this deep")
	}
	line := c.line
	stack.Descend(c.depth + 1)
	if c.depth++; n != nil && n.Line > 0 && !c.scope.library {
		c.line = n.Line
	}
	return func() { c.depth, c.line = c.depth-1, line }
}

// trap returns code that raises err. In the library it blames the caller's line.
func (c *compiler) trap(err *fault.Error) *expr {
	library := c.scope.library
	return native(voidType, func(m *machine.Machine, _ []value) value {
		raised := *err
		if library || raised.Line == 0 {
			raised.Line = m.Line()
		}
		panic(&raised)
	})
}
