package python

import (
	_ "embed"
	"slices"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// realNames lists what the real Python has, whether or not the library here has it.
//
//go:embed names.txt
var realNames string

// namesOf returns the names on a line of names.txt, or "".
func namesOf(heading string) string {
	_, rest, _ := strings.Cut(realNames, "\n"+heading+": ")
	names, _, _ := strings.Cut(rest, "\n")
	return names
}

// LeetCode imports these modules, and all the names in them.
const preloadedModules = "array bisect builtins collections copy datetime functools heapq io itertools json math operator random re statistics string sys typing"

// exists reports whether the real Python may have a path such as math.inf, or a name that needs no import.
func exists(path string, version version) bool {
	module, name, dotted := strings.Cut(path, ".")
	if !dotted {
		for module := range strings.FieldsSeq(preloadedModules) {
			if module == path || exists(module+"."+path, version) {
				return true
			}
		}
		return syntax.HasWord(namesOf("LeetCode"), path)
	}
	name, _, _ = strings.Cut(name, ".")
	names := namesOf(module)
	return names == "" || name[0] == '_' && module == "builtins" && strings.HasPrefix(name, "__") || syntax.HasWord(names, name) ||
		version != python3 && syntax.HasWord(namesOf("Python 2"), module+"."+name)
}

// imports holds what the names that a file does not define stand for.
type imports struct {
	version version
	paths   map[string]string // from a name to the dotted path that it stands for
	stars   []string          // the modules, each with a dot, whose names are all imported
}

// path returns what a name stands for when no variable has it.
func (in imports) path(name string) string {
	if path, ok := in.paths[name]; ok {
		return path
	}
	for _, module := range in.stars {
		if _, ok := libraryValue(module+name, in.version); ok {
			return module + name
		} else if name == "pprint" { // passed on by a module of the author's own
			return "pprint.pprint"
		}
	}
	return name
}

// mayDefine reports whether a name, or an attribute of a module, may have a value without a variable.
func (in imports) mayDefine(name string) bool {
	_, imported := in.paths[name]
	hasName := func(module string) bool { return exists(module+name, in.version) }
	return imported || exists(name, in.version) || !strings.Contains(name, ".") && slices.ContainsFunc(in.stars, hasName)
}

// missing returns an operator for a name that no variable has. It gives the library's value, or fails.
func (in imports) missing(name string) machine.Operator {
	path := in.path(name)
	v, ok := libraryValue(path, in.version)
	return func(m *vm, _, _ value) value {
		module, attribute, dotted := strings.Cut(name, ".")
		if name == "__name__" {
			return machine.StringValue("__main__")
		} else if ok {
			return v
		}
		stateOf(m).CheckNotSetByTest(m, name)
		switch {
		case in.mayDefine(name):
			return m.Unsupported(path)
		case dotted:
			return m.Fail("AttributeError", "the module %s has nothing called %s%s", module, attribute, suggestion(attribute, namesOf(module)))
		}
		return m.Fail("NameError", "the name %s is not defined", name)
	}
}

// importProblem says why importing a path fails in the real Python, or returns "".
// A module that is not Python's may be the author's own, unless it looks like a misspelling.
func importProblem(path string, version version) string {
	module, name, _ := strings.Cut(path, ".")
	first, _, mustBeModule := strings.Cut(name, ".")
	if _, isValue := libraryPaths[module+"."+first]; isValue && mustBeModule {
		return module + "." + first + " is not a module. Write: from " + module + " import " + first
	} else if name != "" && !exists(path, version) {
		return "the module " + module + " has nothing called " + first + suggestion(first, namesOf(module))
	} else if hint := suggestion(module, preloadedModules+" "+otherModules); hint != "" && !isRealModule(module, version) {
		return "there is no module " + module + hint
	}
	return ""
}

func isRealModule(name string, version version) bool {
	return syntax.HasWord(namesOf("modules"), name) || version != python3 && syntax.HasWord(namesOf("Python 2"), name)
}

// suggestion names the nearest of names that is spelt almost like name, as the end of a message.
func suggestion(name, names string) (hint string) {
	least := len(name)
	for other := range strings.FieldsSeq(names) {
		distance := syntax.Distance(strings.ToLower(name), strings.ToLower(other))
		if len(other) > 2 && distance <= 1+len(other)/9 && distance < least {
			hint, least = ". Perhaps you mean "+other, distance
		}
	}
	return hint
}

// importStatement records an import, if one is next. It makes only a check:
// the compiler looks its names up wherever they are used.
func (p *parser) importStatement() *node {
	t, module := p.Peek(0), ""
	if p.Accept("from") {
		for !p.Is("import") && !p.atEnd() {
			module += p.Next().Text
		}
		module += "."
	}
	p.Expect("import")
	n := p.Block(t)
	if p.Accept("*") {
		p.imports.stars = append(p.imports.stars, module)
		return p.Make(importNode, module, t)
	}
	bracket := p.Accept("(")
	for more := true; more; more = p.Accept(",") && !p.Is(")") {
		name := p.Name().Text
		path := name
		for p.Accept(".") {
			path += "." + p.Name().Text
		}
		meaning, end := name, ""
		if module == "" {
			end = "." // It must be a module.
		}
		if p.Accept("as") {
			name, meaning = p.Name().Text, path
		}
		p.imports.paths[name] = module + meaning
		n.Kids = append(n.Kids, script.With(name, p.Make(importNode, module+path+end, t)))
	}
	if bracket {
		p.Expect(")")
	}
	return n
}

// checkImport fails if an import would. A module that Python does not have is taken
// for the author's own, if the file uses a name that may come from it.
func (c *compiler) checkImport(n *node) {
	module, name, _ := strings.Cut(n.Text, ".")
	isUsed := func(v *script.Variable) bool {
		isOpen := v.Kind == "" && c.paths[v.Name] == "" && !exists("builtins."+v.Name, c.version)
		return v.Name == n.Variety || n.Variety == "" && isOpen
	}
	switch problem := importProblem(n.Text, c.version); {
	case problem != "":
		c.fail(n, "ImportError", problem)
	case isRealModule(module, c.version):
		if name != "" && namesOf(module) == "" {
			c.Program.Note("Whether %s has the name that line %d imports was not checked.", module, n.Line)
		}
	case c.Top.Parent != nil: // Whether it fails decides what the function does.
		c.Line = n.Line
		c.Refuse("importing " + strings.TrimSuffix(n.Text, ".") + " inside a function")
	case !c.isCertain():
	case slices.ContainsFunc(c.Top.Order, isUsed):
		c.Program.Note("The import on line %d was left out, because that module is not part of Python.", n.Line)
	default:
		fault.Raise(fault.Unsupported, n.Line, "%s is not part of Python, so this import may fail. Nothing uses it, so delete it", strings.TrimSuffix(n.Text, "."))
	}
}

// IsUndefined implements script.Language.
func (c *compiler) IsUndefined(n *node) bool {
	path := c.libraryPath(n)
	if n.Kind == syntax.NameNode && path != "" {
		path = n.Text
	}
	return path != "" && !c.mayDefine(path)
}

// checkAnnotation fails if evaluating an annotation would. The annotation has no other effect.
func (c *compiler) checkAnnotation(annotation *node) {
	if c.paths["annotations"] == "__future__.annotations" {
		return
	}
	syntax.Walk(annotation, func(n *node) bool {
		path := c.libraryPath(n)
		switch {
		case n.Kind == syntax.CallNode && strings.TrimPrefix(c.libraryPath(n.Kids[0]), "typing.") == "List":
			c.fail(n, "TypeError", "a type has square brackets, as in List[int]")
		case path == "" && c.Early[n] && c.isCertain() && !c.mayDefine(n.Text):
			c.fail(n, "NameError", "the name "+n.Text+" in this annotation is not defined yet. Put it in quotes")
		case n.Kind == syntax.IndexNode && c.hasWrongTypeCount(n):
			c.fail(n, "TypeError", n.Source+" has the wrong number of types; write it as in List[List[int]] or Dict[int, int]")
		case c.IsUndefined(n):
			c.fail(n, "NameError", "the name "+n.Source+" in this annotation is not defined"+suggestion(n.Text, "List Optional Tuple Dict int float"))
		}
		return path == "" && n.Kind != syntax.FunctionNode && n.Kind != collectionNode
	})
}

// hasWrongTypeCount reports whether n is a type such as List[int, int].
func (c *compiler) hasWrongTypeCount(n *node) bool {
	name, count := strings.TrimPrefix(c.libraryPath(n.Kids[0]), "typing."), 1
	if n.Kids[1].Kind == syntax.TupleNode {
		count = len(n.Kids[1].Kids)
	}
	return count != 1 && syntax.HasWord("List Set Deque Optional", name) || count != 2 && syntax.HasWord("Dict DefaultDict", name)
}

// isCertain reports whether the real Python runs the statement being compiled whenever it loads the file.
func (c *compiler) isCertain() bool { return c.Top.Parent == nil && c.Conditions == 0 }

// fail refuses the file if it is certain to reach this error, and otherwise writes code that raises it.
func (c *compiler) fail(n *node, class, message string) {
	if c.isCertain() {
		fault.Raise(fault.Invalid, n.Line, "%s", message)
	}
	c.Fail(n, class, message)
}
