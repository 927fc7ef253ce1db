// Package javascript compiles JavaScript and TypeScript for the machine, and holds their library.
//
// It follows Node.js. A file is a CommonJS script, unless it has an import or an
// export. The types of TypeScript are skipped, and not checked.
package javascript

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

type (
	vm       = machine.Machine
	value    = machine.Value
	register = machine.Register
	node     = syntax.Node
	scope    = script.Scope
	variable = script.Variable
)

// The first globals of the machine hold these objects.
const (
	globalObject = iota
	moduleObject
)

// newCompiler returns a compiler that has made its first pass over a file.
func newCompiler(file *node, strict, inLibrary bool, pause func()) *compiler {
	c := &compiler{
		rules: &rules{sites: sites{origins: map[site]origin{}}}, strict: strict,
		isStrict: map[*scope]bool{}, declared: map[*node]bool{}, hoisted: map[*scope][]*node{}, callbacks: map[*node]bool{},
	}
	program := &machine.Program{Runtime: c.rules, Globals: []string{"", ""}, Spell: spell, Explain: explain, HasNegativeKeys: true}
	c.Compiler = script.NewCompiler(c, program, pause)
	c.InLibrary = inLibrary
	c.FindVariables(file)
	c.rules.globals = c.Scopes[file].Names
	return c
}

// Compile compiles a file, or raises a fault. It calls pause between small pieces of that work.
func Compile(language syntax.Language, source string, pause func()) *machine.Program {
	libraryOnce.Do(buildLibrary)
	file, isModule := parse(source, language == syntax.TypeScript, pause)
	c := newCompiler(file, isModule, false, pause)
	if language == syntax.TypeScript {
		c.Program.Note("The types were not checked.")
	}
	c.addEntries(c.Module(file, "stdin argv readline readFileSync prompt", c.describeStatement, c.rules.prepare))
	return c.Program
}

// rules is the machine.Runtime of one program.
type rules struct {
	sites
	globals map[string]*variable
}

func (*rules) Index(m *vm, container, key value) value   { return get(m, container, key) }
func (*rules) SetIndex(m *vm, container, key, v value)   { set(m, container, key, v) }
func (*rules) Truth(_ *vm, v value) bool                 { return truth(v) }
func (*rules) Next(m *vm, iterator *value) (value, bool) { return next(m, *iterator) }
func (*rules) Call(m *vm, callee value, a []value) value { return call(m, callee, undefined, a) }
func (*rules) Hash(m *vm, key value) uint64              { return hash(m, key) }
func (*rules) Equal(m *vm, a, b value) bool              { return sameKey(m, a, b) }
func (*rules) Exception(m *vm, err *fault.Error) value   { return script.Caught(m, err, newError) }

// state is what a running program has besides its variables.
type state struct {
	script.State
	*rules

	firstNaN  origin  // in this call of an entry
	arguments []value // see execute
}

func stateOf(m *vm) *state { return m.State.(*state) }

func (r *rules) prepare(m *vm, plan script.Plan) {
	m.State = &state{State: script.State{Plan: plan}, rules: r}
	m.Global[globalObject], m.Global[moduleObject] = newObject(m).Tagged(globalTag), newObject(m)
	*m.Global[globalObject].Object.Extra() = newObject(m) // so that its properties are shown as fields
	m.Put(m.Global[moduleObject].Object, stringValue("exports"), newObject(m))
}

// undeclared returns the place of a global that the source names but does not declare, or nil. It belongs to the global object.
func undeclared(m *vm, name string) *value {
	if v := stateOf(m).globals[name]; v != nil && v.Kind == "" {
		return &m.Global[v.Register]
	}
	return nil
}

// global returns the value of a name that nothing declares, or Unset.
func global(m *vm, name string) value {
	if v := undeclared(m, name); v != nil && *v != machine.Unset {
		return *v
	} else if v := own(m, m.Global[globalObject], stringValue(name)); v != machine.Unset {
		return v
	}
	switch name {
	case "globalThis", "global":
		return m.Global[globalObject]
	case "module":
		return m.Global[moduleObject]
	case "exports", thisName:
		return get(m, m.Global[moduleObject], stringValue("exports"))
	case baseName:
		m.Unsupported("super outside a class")
	}
	return member(m, "", name)
}

// typeOfUndeclared is typeof for such a name, which is no error if it has no value.
func typeOfUndeclared(m *vm, name, _ value) value {
	stateOf(m).CheckNotSetByTest(m, name.Text())
	return newString(m, typeOf(withoutHole(global(m, name.Text()))))
}
