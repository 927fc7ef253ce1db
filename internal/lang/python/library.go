package python

import (
	"cmp"
	_ "embed"
	"math"
	"slices"
	"strings"
	"sync"

	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/syntax"
)

// The part of the library that is written in Python. It is smaller that way,
// and the machine counts its steps as it does any others.
//
//go:embed library.py
var librarySource string

// numpyNames lists the part of numpy that the library has. For the other modules, it has each
// name in names.txt that is in library, under module_name if two modules have it.
const numpyNames = "array float64 full inf int64 ones zeros zeros_like"

const exceptions = "ArithmeticError AssertionError AttributeError BaseException Exception ImportError IndexError KeyError LookupError" +
	" NameError NotImplementedError OverflowError RecursionError RuntimeError StopIteration TypeError UnboundLocalError" +
	" ValueError ZeroDivisionError"

// These are made once, by buildLibrary, and every program shares them.
var (
	library      machine.Library
	libraryPaths map[string]value // those that a program can use, by a path such as math.inf or a name that needs no import
	libraryOnce  sync.Once
)

// otherModules are those in the library that LeetCode does not import.
const otherModules = "dataclasses numpy pprint queue"

func isModule(path string) bool { return syntax.HasWord(preloadedModules+" "+otherModules, path) }

// libraryValue returns the value of a path such as math.inf, or of a name that needs no import.
func libraryValue(path string, version version) (value, bool) {
	v, ok := library["python2_"+path[strings.IndexByte(path, '.')+1:]]
	if !ok || version != python2 {
		v, ok = libraryPaths[path]
	}
	return v, ok
}

// listPaths makes libraryPaths.
func listPaths() {
	libraryPaths = map[string]value{}
	for module := range strings.FieldsSeq(preloadedModules + " " + otherModules) {
		for name := range strings.FieldsSeq(cmp.Or(namesOf(module), numpyNames)) {
			v, ok := library[module+"_"+name]
			if !ok {
				v, ok = library[name]
			}
			if ok {
				libraryPaths[module+"."+name] = v
			}
			if _, taken := libraryPaths[name]; ok && !taken && syntax.HasWord(preloadedModules, module) {
				libraryPaths[name] = v
			}
		}
	}
}

// builtin is a function that is written in Go.
type builtin struct {
	name        string
	least, most int // arguments
	group       group
}

// A group does the work of the builtin called name. V is the first of args, or 0 if there is none.
type group func(m *vm, name string, v value, args []value) value

func (b *builtin) call(m *vm, args []value) value {
	if len(args) < b.least || len(args) > b.most {
		// The real functions in this list take more forms than ours.
		if strings.HasPrefix(b.name, "str") || syntax.HasWord("iter type deque slice super property NamedTuple deepcopy", b.name) {
			m.Unsupported("this way of calling " + strings.ReplaceAll(b.name, "_", "."))
		} else if _, method, ok := strings.Cut(b.name, "_"); ok && b.name[0] != '_' {
			m.Fail("TypeError", "%s cannot take %s", method, machine.Plural(len(args)-1, "argument"))
		}
		m.Fail("TypeError", "%s cannot take %s", b.name, machine.Plural(len(args), "argument"))
	}
	var first value
	if len(args) > 0 {
		first = args[0]
	}
	return b.group(m, b.name, first, args)
}

// addBuiltins adds the functions of a group. After a colon, each name has the
// least and the most arguments that it takes.
func addBuiltins(list string, group group) {
	for _, entry := range strings.Fields(list) {
		name, counts, _ := strings.Cut(entry, ":")
		b := &builtin{name, 0, math.MaxInt, group}
		if counts != "" {
			b.least, b.most = int(counts[0]-'0'), int(counts[len(counts)-1]-'0')
		}
		library[name] = machine.Share(value{Object: &machine.Object{Kind: machine.Opaque, Tag: builtinTag, Data: b}})
	}
}

// buildLibrary makes library, which every program then shares.
func buildLibrary() {
	library = machine.Library{
		"inf": machine.FloatValue(math.Inf(1)), "nan": machine.FloatValue(math.NaN()), "pi": machine.FloatValue(math.Pi),
		"e": machine.FloatValue(math.E), "tau": machine.FloatValue(2 * math.Pi),
		"None": machine.None, "True": machine.True, "False": machine.False,
		"maxsize": {N: math.MaxInt64}, "python2_maxint": {N: math.MaxInt64},
		"float_info_max": machine.FloatValue(math.MaxFloat64),
		"_absent":        machine.Share(value{Object: &machine.Object{Kind: machine.Opaque}}),
	}
	addBuiltins(coreBuiltins, core)
	addBuiltins(numberBuiltins, numbers)
	addBuiltins(strings.Join(slices.Collect(machine.RealFunctions()), ":1 ")+":1 log:12", realFunction)
	addBuiltins(containerBuiltins, containers)
	addBuiltins(textBuiltins, texts)
	addBuiltins(exceptions, func(m *vm, name string, _ value, args []value) value { return newException(m, name, args...) })

	for _, text := range machine.Definitions(librarySource) {
		if header, isFunction := strings.CutPrefix(text, "def "); isFunction {
			name, _, _ := strings.Cut(header, "(")
			library[name] = machine.LibraryFunction(func(o *machine.Object) *machine.Function { return compileFunction(text, o) })
		} else { // another name for a function, as in "copy = _copy"
			words := strings.Fields(text)
			library[words[0]] = library.Get(words[2])
		}
	}
	listPaths()
}

// compileFunction compiles a definition of library.py, and gives o its defaults.
func compileFunction(source string, o *machine.Object) *machine.Function {
	p, file := parse(source, func() {})
	p.python3 = true
	c, n := newCompiler(p, file), file.Kids[1].Kids[0]
	c.InLibrary = true
	for _, d := range defaults(n) {
		v := machine.Unset
		if d != nil {
			v, _ = c.KnownValue(d)
		}
		o.Items = append(o.Items, machine.Share(v))
	}
	return c.Code(n)
}
