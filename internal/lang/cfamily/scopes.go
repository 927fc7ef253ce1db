package cfamily

import (
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// scope holds the names of a block, a class or a file. A function's name is
// stored with "()" after it, since Java lets a variable have the same name.
type scope struct {
	parent  *scope
	names   map[string]*symbol
	class   *class  // whose members are in scope too
	imports []*node // using namespace, and import static
	library bool
}

// symbol is what a name stands for: a type, a variable, or functions.
type symbol struct {
	name    string
	node    *node
	scope   *scope // where it is declared
	isType  bool
	t       *typ
	place   *expr        // of a variable that is not a field
	owner   *class       // of a field or a static member
	field   int          // its index in an object, or -1
	setup   *function    // gives a global or static variable its first value
	problem *fault.Error // why the variable cannot be used
	methods []*method
	class   *class // of a Java class, which is the same for all type arguments
}

// class is a class whose members have been declared.
type class struct {
	t         *typ // with the class's own type parameters, in Java
	scope     *scope
	id        int
	self      string // the name of the hidden variable for "this"
	bases     []*typ
	ancestors map[*class]bool
	storage   machine.Kind // Record, except for the library's lists, maps and sets
	tag       uint8        // identifies such a class in its objects
	fields    []*symbol
	captures  []*symbol // the fields that hold variables from outside the class
	statics   []*symbol
	lambda    *function // the one method of a Java lambda
	implicit  *method   // the constructor of a class that declares none
	isLambda  bool
	failed    bool            // its declaration was refused
	created   bool            // objects of this class can exist
	virtuals  []machine.Value // its method for each of compiler.selectors
	started   *variable       // has a value once the static fields have theirs
}

// FieldNames names the fields of an object for the debugger.
func (k *class) FieldNames() (names []string) {
	for _, f := range k.fields {
		names = append(names, shownName(f.name))
	}
	return names
}

// shownName is the name that the learner sees for a variable, or "".
func shownName(name string) string {
	if name, _, _ = strings.Cut(name, " "); strings.HasPrefix(name, "__") {
		return ""
	}
	return name
}

// inner returns a new scope inside s.
func (s *scope) inner() *scope { return &scope{parent: s, library: s.library} }

// within makes s the current scope until the returned function is called.
func (c *compiler) within(s *scope) func() {
	outer := c.scope
	c.scope = s
	return func() { c.scope = outer }
}

func (s *scope) add(name string, sym *symbol) {
	if s.names == nil {
		s.names = map[string]*symbol{}
	}
	sym.name, s.names[name] = name, sym
}

// find looks for a name in one scope, with its base classes and its imports.
func (c *compiler) find(s *scope, name string) *symbol {
	if found := s.names[name]; found != nil {
		return found
	}
	if s.class != nil {
		if found := c.member(s.class, name); found != nil {
			return found
		}
	}
	for _, n := range s.imports {
		from := c.file.names[n.Text]
		if from == nil {
			from = c.library.names[n.Text]
		}
		if from != nil && from.isType && from.node.Kind == parse.Class && (n.A.Text == "*" || n.A.Text == strings.TrimSuffix(name, "()")) {
			if found := c.member(c.classOf(c.named(from, nil)), name); found != nil {
				return found
			}
		}
	}
	return nil
}

func (c *compiler) member(k *class, name string) *symbol {
	if found := k.scope.names[name]; found != nil {
		return found
	}
	for _, base := range k.bases {
		c.work()
		if found := c.member(c.classOf(base), name); found != nil {
			return found
		}
	}
	return nil
}

// visible returns the symbol that a name has in the current scope, or nil.
func (c *compiler) visible(name string) *symbol {
	s, _ := c.lookup(c.scope, name)
	return s
}

func (c *compiler) lookup(from *scope, name string) (*symbol, *scope) {
	for ; from != nil; from = from.parent {
		if s := c.find(from, name); s != nil {
			return s, from
		}
	}
	return nil, nil
}

// declare adds the declarations of a file, class or block to the current scope.
func (c *compiler) declare(list []*node, owner *class) {
	for _, n := range list {
		s := &symbol{name: n.Text, node: n, scope: c.scope, owner: owner, field: -1}
		static := owner == nil || n.Has(parse.Static) || owner.t.decl.node.Has(parse.Namespace)
		switch n.Kind {
		case parse.Gap:
			c.gaps = append(c.gaps, n.Fault())
		case parse.Using:
			c.scope.imports = append(c.scope.imports, n)
		case parse.Class, parse.Typedef:
			s.isType = true
			c.scope.add(n.Text, s)
			if n.Kind == parse.Class && !c.scope.library {
				if c.classes = append(c.classes, s); len(c.classes) > maxClasses {
					c.unsupported("a file with more than %d classes", maxClasses)
				}
			}
		case parse.Function:
			if old := c.scope.names[n.Text+"()"]; old != nil {
				s = old
			}
			c.scope.add(n.Text+"()", s)
			s.methods = append(s.methods, &method{node: n, scope: c.scope, owner: owner, static: static})
		case parse.Variable:
			switch c.scope.add(n.Text, s); {
			case !static:
				s.field, owner.fields = len(owner.fields), append(owner.fields, s)
			case c.cpp && !c.scope.library:
				c.globals = append(c.globals, s)
			case owner != nil:
				owner.statics = append(owner.statics, s)
			}
		}
	}
}

// classOf returns the members of a class type, and declares them on first use.
func (c *compiler) classOf(t *typ) *class {
	if t.class == nil {
		t.class = t.decl.class
	}
	if t.class != nil && t.class.failed {
		c.unsupported("the declaration of %s", t.name)
	} else if t.class != nil {
		return t.class
	}
	n := t.decl.node
	defer c.enter(n)()
	defer c.within(t.decl.scope.inner())()
	k := &class{t: t, scope: c.scope, storage: machine.Record, id: c.work(), ancestors: map[*class]bool{}}
	k.self = "this " + strconv.Itoa(k.id)
	t.class = k
	defer func() { k.failed = k.scope.class == nil }()
	if c.cpp {
		for i, p := range n.D.Items() {
			c.scope.addType(p.Text, t.args[i])
		}
	} else {
		t.decl.class = k
		k.t = c.named(t.decl, c.typeVariables(n.D.Items()))
		k.t.class = k
	}
	var bases []*typ
	for _, b := range n.A.Items() {
		bases = append(bases, c.resolve(b))
	}
	if !c.cpp && !t.is("Object") {
		bases = append(bases, c.libraryType("Object"))
	}
	for _, base := range bases {
		if base.kind != classKind {
			c.incomplete = true // The base class may declare any name.
			continue
		}
		parent := c.classOf(base)
		if parent.scope.class == nil {
			c.unsupported("a class that extends itself")
		}
		if k.inherit(base, parent); len(parent.fields) > 0 && len(k.fields) > 0 || parent.storage != machine.Record && !c.scope.library {
			c.unsupported("a class that extends %s", base)
		}
		k.fields, k.storage = append(k.fields, parent.fields...), storageOf(k.storage, parent)
	}
	k.scope.class = k
	c.declare(n.List, k)
	if k.storage = storageOf(k.storage, k); !c.cpp && !n.Has(parse.Static) && t.decl.scope != c.file && t.decl.scope != c.library {
		c.captureOuter(k, n)
	}
	return k
}

// storageOf says how the objects of k are stored, if it is one of the library's containers.
func storageOf(otherwise machine.Kind, k *class) machine.Kind {
	switch {
	case k.storage != machine.Record:
		return k.storage
	case k.t.is("__sequence Deque"):
		return machine.List
	case k.t.is("__map Map"):
		return machine.Map
	case k.t.is("__set Set"):
		return machine.Set
	}
	return otherwise
}

// typeVariables declares type parameters in the current scope.
func (c *compiler) typeVariables(parameters []*node) (variables []*typ) {
	for _, p := range parameters {
		variables = append(variables, &typ{kind: variableKind, name: p.Text})
		c.scope.addType(p.Text, variables[len(variables)-1])
	}
	for i, p := range parameters {
		if p.B != nil && !c.cpp {
			if bound := c.resolve(p.B); bound.kind == classKind {
				variables[i].elem = bound
			}
		}
	}
	return variables
}

// outerVariables returns the local variables that the code of n may use, and
// the "this" of every class around it.
func (c *compiler) outerVariables(from *scope, n *node) (names []string) {
	n.Walk(func(n *node) {
		if c.work(); n.Kind == parse.Name && !slices.Contains(names, n.Text) {
			if s, _ := c.lookup(from, n.Text); s != nil && s.isLocal() {
				names = append(names, n.Text)
			}
		}
	})
	for in := from; in != nil; in = in.parent {
		if in.class != nil {
			if s, _ := c.lookup(from, in.class.self); s != nil || in == from {
				names = append(names, in.class.self)
			}
		}
	}
	return names
}

func (s *symbol) isLocal() bool {
	return s.place != nil && s.place.variable() != nil && s.place.variable().home != nil
}

// captureOuter gives an inner class or a Java lambda a field for each outer variable.
func (c *compiler) captureOuter(k *class, n *node) {
	from := k.t.decl.scope
	for _, name := range c.outerVariables(from, n) {
		if s, _ := c.lookup(from, name); s != nil {
			k.capture(name, s.t)
		} else {
			k.capture(name, from.class.t)
		}
	}
}

func (k *class) capture(name string, t *typ) {
	s := &symbol{name: name, t: t, field: len(k.fields)}
	k.fields, k.captures = append(k.fields, s), append(k.captures, s)
}

// fieldType returns the declared type of a field.
func (c *compiler) fieldType(s *symbol) *typ {
	if s.t == nil {
		if s.t = voidType; s.node.A != nil {
			s.t = &typ{kind: unknownKind, name: s.node.A.String()}
			defer c.within(s.scope)()
			s.t = c.declaredType(s.node)
		}
	}
	return s.t
}

// global returns the place of a global or static variable.
func (c *compiler) global(s *symbol) *expr {
	if s.place == nil && s.problem == nil {
		s.setup = c.newFunction(s.name, s.node.Line, s.scope.library)
		if c.cpp && s.scope.library {
			c.globals = append(c.globals, s)
		}
		s.setup.Inline, s.setup.result = true, voidType
		s.problem = &fault.Error{Kind: fault.Unsupported, Message: s.name + " used in its own declaration"}
		s.problem = c.inFunction(s.setup, s.scope.inner(), func() *expr {
			if s.node.A == nil {
				return c.statement(s.node.B)
			}
			return c.marked(s.node, c.define(s, true))
		})
	}
	if s.problem != nil && (s.place == nil || s.setup.body != nil) {
		panic(s.problem)
	}
	return s.place
}

// prepared checks a global's declaration, and reports whether it must be run.
// One that the engine does not cover is left out, and refused where it is used,
// unless it could change the program's other variables.
func (c *compiler) prepared(s *symbol) bool {
	run := fault.Catch(func() { c.global(s) }) == nil || s.node.A == nil
	s.node.B.Walk(func(n *node) {
		if run || n.Kind != parse.Name {
			return
		}
		_, in := c.lookup(s.scope, n.Text+"()")
		other, _ := c.lookup(s.scope, n.Text)
		run = in != nil && !in.library || other != nil && other != s && !other.isType && !other.scope.library && other.problem == nil && !other.node.Has(parse.Const)
	})
	return run
}

// startClass returns code that gives a Java class's static fields their values
// if they have none yet, and then evaluates e.
func (c *compiler) startClass(k *class, e *expr) *expr {
	if c.cpp || k == nil || len(k.statics) == 0 || e.op == constant {
		return e
	}
	if k.started == nil {
		k.started = c.newGlobal("", boolType)
		for _, s := range k.statics {
			if s.setup != nil && s.setup.body == nil || c.prepared(s) {
				c.starts[k] = append(c.starts[k], s)
			}
		}
	}
	if c.fn.owner == k {
		return e
	}
	flag, starts := k.started.index, c.starts
	return sequence(native(voidType, func(m *machine.Machine, _ []value) value {
		if m.Global[flag] == machine.Unset {
			m.Global[flag] = machine.True
			runSetups(m, starts[k])
		}
		return value{}
	}), e)
}

func runSetups(m *machine.Machine, globals []*symbol) {
	for _, s := range globals {
		if s.place != nil && s.place.op == named && !s.place.v.boxed {
			m.Global[s.place.v.index] = zero(s.t)
		}
	}
	for _, s := range globals {
		m.Execute(s.setup.Function, nil, nil)
	}
}
