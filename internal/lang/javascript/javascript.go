// Package javascript compiles JavaScript and TypeScript for the machine, and holds their library.
//
// It follows Node.js. A file is a CommonJS script, unless it has an import or an
// export. The types of TypeScript are skipped, and not checked.
package javascript

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
	"dungeongame/internal/lang/toplevel"
)

type (
	vm       = machine.Machine
	value    = machine.Value
	register = machine.Register
)

// The first globals of the machine hold these objects.
const (
	globalObject = iota
	moduleObject
)

func newCompiler(file *node, strict bool, pause func()) *compiler {
	r := &rules{subjects: []string{""}, subjectNumbers: map[string]int{}, undeclared: map[string]int32{}}
	return &compiler{
		resolver: resolve(file, strict, pause), rules: r,
		program: &machine.Program{Runtime: r, Globals: []string{"", ""}, Spell: spell, Explain: explain, HasNegativeKeys: true},
		globals: map[*variable]int32{}, optional: map[*node]bool{}, callbacks: map[*node]bool{},
	}
}

// Compile compiles a file, or raises a fault. It calls pause between small pieces of that work.
func Compile(language syntax.Language, source string, pause func()) *machine.Program {
	libraryLoader.Load(buildLibrary, pause)
	file, isModule := parse(source, language == syntax.TypeScript, pause)
	c := newCompiler(file, isModule, pause)
	if language == syntax.TypeScript {
		c.program.Note("The types were not checked.")
	}
	script := toplevel.Script{InputNames: inputNames}
	for _, n := range file.Kids {
		script.Statements, c.optional[n] = append(script.Statements, c.topStatement(n)), true
	}

	c.begin("<module>", c.scopes[file])
	c.start(c.top)
	c.statements(file.Kids...)
	c.Return(c.Constant(undefined))
	module, rules := c.Finish(), c.rules

	run := func(m *vm, plan toplevel.Plan) {
		m.State = &state{Plan: plan, rules: rules}
		m.Global[globalObject], m.Global[moduleObject] = tagged(newObject(m), globalTag), newObject(m)
		*m.Global[globalObject].Object.Extra() = newObject(m) // so that its properties are shown as fields
		m.Put(m.Global[moduleObject].Object, exportsKey, newObject(m))
		m.Execute(module, nil, nil)
	}
	c.program.Main = func(m *vm) { run(m, toplevel.Plan{}) }
	c.addEntries(&script, run)
	return c.program
}

// rules is the machine.Runtime of one program.
type rules struct {
	subjects       []string // the pieces of source that an origin can name
	subjectNumbers map[string]int
	undeclared     map[string]int32 // the globals that nothing declares, which belong to the global object
}

func (*rules) Index(m *vm, container, key value) value   { return get(m, container, key) }
func (*rules) SetIndex(m *vm, container, key, v value)   { set(m, container, key, v) }
func (*rules) Truth(_ *vm, v value) bool                 { return truth(v) }
func (*rules) Next(m *vm, iterator *value) (value, bool) { return next(m, *iterator) }
func (*rules) Call(m *vm, callee value, a []value) value { return call(m, callee, undefined, a) }
func (*rules) Hash(m *vm, key value) uint64              { return hash(m, key) }
func (*rules) Equal(m *vm, a, b value) bool              { return sameKey(m, a, b) }
func (*rules) Exception(m *vm, err *fault.Error) value   { return exceptionOf(m, err) }

// state is what a running program has besides its variables.
type state struct {
	toplevel.Plan
	rules *rules

	firstNaN   origin       // in this call of an entry
	thrown     *fault.Error // the latest exception
	exception  value        // its value
	identities uint16       // see hash
	arguments  []value      // see execute
}

func stateOf(m *vm) *state { return m.State.(*state) }

var exportsKey = machine.Share(stringValue("exports"))

func (*state) exports(m *vm) value { return get(m, m.Global[moduleObject], exportsKey) }

// global returns the value of a name that nothing declares, or Unset.
func (s *state) global(m *vm, name string) value {
	if index, ok := s.rules.undeclared[name]; ok && m.Global[index] != machine.Unset {
		return m.Global[index]
	} else if v := own(m, m.Global[globalObject], stringValue(name)); v != machine.Unset {
		return v
	}
	switch name {
	case "globalThis", "global":
		return m.Global[globalObject]
	case "module":
		return m.Global[moduleObject]
	case "exports":
		return s.exports(m)
	case className:
		m.Unsupported("super outside a class")
	}
	return member(m, "", name)
}
