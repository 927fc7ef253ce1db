package javascript

import (
	_ "embed"
	"maps"
	"math"
	"strings"
	"sync"

	"dungeongame/internal/lang/machine"
)

var (
	// The part of the library that is written in JavaScript.
	//
	//go:embed library/library.js
	librarySource string

	// Each line names a global object or a prototype, and what it has in Node.js or on LeetCode.
	//
	//go:embed library/names.txt
	realNames string
)

// These are made once, by buildLibrary, and every program shares them.
var (
	library        machine.Library             // by a path such as Math.min
	members        map[string]map[string]value // by the lines of names.txt; Unset where the library lacks one
	prototypeNames map[string]string           // from a class to the line for its objects

	libraryOnce sync.Once
)

// libraryValue returns a member of one of the library's objects. The owner of the globals is "".
func libraryValue(owner, name string) (value, bool) {
	v, ok := members[owner][name]
	return v, ok && v != machine.Unset
}

// member is libraryValue while the program runs. It is Unset if Node.js has no such member either.
func member(m *vm, owner, name string) value {
	v, isReal := members[owner][name]
	if !isReal {
		return machine.Unset
	} else if v == machine.Unset {
		m.Unsupported(strings.TrimPrefix(owner+"."+name, "."))
	}
	return v
}

// native is a function that is written in Go.
type native func(m *vm, this value, args arguments) value

type arguments []value

func (args arguments) at(i int) value {
	if i < len(args) {
		return args[i]
	}
	return undefined
}

// text returns an argument as a string, or else fallback if it is undefined.
func (args arguments) text(m *vm, i int, fallback string) string {
	if isUndefined(args.at(i)) {
		return fallback
	}
	return toString(m, args[i])
}

// builtin is a native, or an object such as Math.
type builtin struct {
	name   string
	class  string // of this, if it is a method
	native native
}

func (b *builtin) call(m *vm, this value, args []value) value {
	if b.class != "" && b.class != typeName(this) && (b.class != "Array" || !isArray(this)) {
		m.Unsupported(b.name + " on " + describe(this))
	}
	return b.native(m, this, args)
}

// add adds a native under each of paths, which have spaces between them.
func add(paths string, f native) {
	for path := range strings.FieldsSeq(paths) {
		b := &builtin{name: path, native: f}
		if class, _, isMethod := strings.Cut(path, ".prototype."); isMethod {
			b.class = class
		}
		library[path] = machine.Share(value{Object: &machine.Object{Kind: machine.Opaque, Tag: builtinTag, Data: b}})
	}
}

func buildLibrary() {
	operators = newOperators()
	library = machine.Library{"undefined": undefined, "null": machine.Null, "true": machine.True, "false": machine.False}
	for path, f := range map[string]float64{
		"NaN": math.NaN(), "Infinity": math.Inf(1), "Math.PI": math.Pi, "Math.E": math.E, "Number.NaN": math.NaN(),
		"Number.POSITIVE_INFINITY": math.Inf(1), "Number.NEGATIVE_INFINITY": math.Inf(-1), "Number.EPSILON": 0x1p-52,
		"Number.MAX_VALUE": math.MaxFloat64, "Number.MIN_VALUE": math.SmallestNonzeroFloat64,
		"Number.MAX_SAFE_INTEGER": 1<<53 - 1, "Number.MIN_SAFE_INTEGER": 1 - 1<<53,
	} {
		library[path] = number(f)
	}
	add("Math JSON console process process.stdout", nil)
	for _, addGroup := range [...]func(){addLanguage, addNumbers, addStrings, addArrays, addCollections, addOutput} {
		addGroup()
	}
	for _, text := range machine.Definitions(librarySource) {
		path, _, _ := strings.Cut(text, " = ")
		library[path] = machine.LibraryFunction(func(*machine.Object) *machine.Function {
			file, _ := parse(text, false, func() {})
			c, n := newCompiler(file, true, true, func() {}), file.Kids[1].Kids[0].Kids[1]
			n.Text = path
			return c.Code(n)
		})
	}
	listMembers()
}

// listMembers makes members and prototypeNames.
func listMembers() {
	members, prototypeNames = map[string]map[string]value{}, map[string]string{}
	for line := range strings.Lines(realNames) {
		heading, names, _ := strings.Cut(line, ":")
		for _, owner := range strings.Split(heading, " ") {
			members[owner] = map[string]value{}
			if class, isPrototype := strings.CutSuffix(owner, ".prototype"); isPrototype {
				prototypeNames[class] = owner
				maps.Copy(members[owner], members["Object.prototype"])
			}
			for name := range strings.FieldsSeq(names) {
				v, ok := library[strings.TrimPrefix(owner+"."+name, ".")]
				if !ok && strings.HasSuffix(owner, "Array.prototype") { // A typed array has the methods of an array.
					v, ok = library["Array.prototype."+name]
				}
				if !ok {
					v = machine.Unset
				}
				members[owner][name] = v
			}
		}
	}
}
