package cfamily

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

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
	starts    []*symbol // the static fields that startClass gives a value
	lambda    *function // the one method of a Java lambda
	implicit  *method   // the constructor of a class that declares none
	uncalled  []*method // its methods that none of the others calls, once that is needed
	isLambda  bool
	failed    bool            // its declaration was refused
	virtuals  []machine.Value // its method for each of checker.selectors
	started   *variable       // has a value once the static fields have theirs
}

// FieldNames names the fields of an object for the debugger. Most of the library's are hidden.
func (k *class) FieldNames() []string {
	names := make([]string, len(k.fields))
	for i, f := range k.fields {
		if !f.scope.isLibrary() || f.owner.t.is("Entry Point") {
			names[i] = shownName(f.name)
		}
	}
	return names
}

func (k *class) extends(other *class) bool { return k == other || k.ancestors[other] }

// inherit makes base, whose class is parent, a base class of k.
func (k *class) inherit(base *typ, parent *class) {
	k.bases, k.ancestors[parent] = append(k.bases, base), true
	maps.Copy(k.ancestors, parent.ancestors)
}

func (k *class) capture(name string, t *typ) *symbol {
	s := &symbol{name: name, t: t, field: len(k.fields)}
	k.fields, k.captures = append(k.fields, s), append(k.captures, s)
	return s
}

// storageOf says how the objects of t are stored, if it is the base of some of the library's containers.
func storageOf(t *typ) machine.Kind {
	switch {
	case t.is("__sequence Deque"):
		return machine.List
	case t.is("__map Map"):
		return machine.Map
	case t.is("__set Set"):
		return machine.Set
	}
	return machine.Record
}

func methodsIn(s *scope) (methods []*method) {
	for _, sym := range s.names {
		methods = append(methods, sym.methods...)
	}
	slices.SortFunc(methods, func(a, b *method) int {
		return cmp.Or(a.node.Line-b.node.Line, cmp.Compare(a.node.Text, b.node.Text))
	})
	return methods
}

// classOf returns the members of a class type, and declares them on first use.
func (c *checker) classOf(t *typ) *class {
	t.class = cmp.Or(t.class, t.decl.class)
	if t.class != nil && t.class.failed {
		c.unsupported("the declaration of %s", t.name)
	} else if t.class != nil {
		return t.class
	}
	n := t.decl.node
	defer c.enter(n)()
	c.scope = t.decl.scope.inner()
	k := &class{t: t, scope: c.scope, storage: storageOf(t), id: c.countWork(), ancestors: map[*class]bool{}}
	k.self = "this " + strconv.Itoa(k.id)
	k.implicit = &method{node: &node{Kind: parse.Function, Text: parse.Constructor, Line: n.Line, Body: &node{Kind: parse.Block}}, scope: k.scope, owner: k}
	t.class = k
	if !c.scope.library {
		c.classes = append(c.classes, k)
	}
	defer func() { k.failed = k.scope.class == nil }()
	if c.templates {
		for i, p := range n.Generics {
			c.scope.addType(p.Text, t.args[i])
		}
	} else {
		t.decl.class = k
		k.t = c.typeOf(t.decl, c.typeVariables(n.Generics))
		k.t.class = k
	}
	bases := mapped(n.Bases, c.resolve)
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
		k.inherit(base, parent)
		if len(parent.fields) > 0 && len(k.fields) > 0 || parent.storage != machine.Record && !c.scope.library {
			c.unsupported("a class that extends %s", base)
		}
		k.fields = append(k.fields, parent.fields...)
		if parent.storage != machine.Record {
			k.storage = parent.storage
		}
	}
	k.scope.class = k
	c.declare(n.List, k)
	if !c.cpp && !n.Has(parse.Static) && t.decl.scope != c.file && t.decl.scope != c.library {
		c.captureOuter(k, n)
	}
	return k
}

// localClass declares a class without a name, for a lambda or a Java "new A() {…}".
func (c *checker) localClass(name string, n *node) *class {
	return c.classOf(c.intern(typ{kind: classKind, name: name, decl: &symbol{name: name, node: n, scope: c.scope}}))
}

// captureOuter gives an inner class or a Java lambda a field for each outer variable.
func (c *checker) captureOuter(k *class, n *node) {
	from := k.t.decl.scope
	for _, name := range c.outerVariables(from, n) {
		if s, _ := c.lookup(from, name); s != nil {
			k.capture(name, s.t).outer = s
		} else {
			k.capture(name, from.class.t)
		}
	}
}

func (c *checker) member(k *class, name string) *symbol {
	if found := k.scope.names[name]; found != nil {
		return found
	}
	for _, base := range k.bases {
		c.countWork()
		if found := c.member(c.classOf(base), name); found != nil {
			return found
		}
	}
	return nil
}

// fieldType returns the declared type of a field.
func (c *checker) fieldType(s *symbol) *typ {
	if s.t == nil {
		s.t = voidType
		if s.node.Type != nil {
			s.t = &typ{kind: unknownKind, name: s.node.Type.String()}
			defer c.within(s.scope)()
			err := fault.Catch(func() {
				defer c.enter(s.node)()
				c.checkConstantLengths(s.node.Type)
				s.t = c.declaredType(s.node)
			})
			if err != nil {
				c.note(err) // It is raised only this once.
				panic(err)
			}
		}
	}
	return s.t
}

// methodsOf returns the methods that t has under a name, its own first.
func (c *checker) methodsOf(t *typ, name string) (methods []*method) {
	if t.kind == variableKind && t.elem != nil {
		t = t.elem
	}
	if t.kind != classKind && c.cpp {
		return nil
	} else if t.kind != classKind {
		t = c.libraryType("Object")
	}
	k := c.classOf(t)
	if s := k.scope.names[name+"()"]; s != nil {
		methods = slices.Clone(s.methods)
		if c.cpp && !k.scope.library {
			return methods
		}
	}
	for _, base := range k.bases {
		c.countWork()
		methods = append(methods, c.methodsOf(base, name)...)
	}
	return methods
}

// constructors returns the constructors that a class declares. The library's
// classes inherit theirs.
func (c *checker) constructors(t *typ) []*method {
	if t.decl.scope.library {
		return c.methodsOf(t, parse.Constructor)
	} else if s := c.classOf(t).scope.names[parse.Constructor+"()"]; s != nil {
		return s.methods
	}
	return nil
}

// hasOwnConstructor reports whether t declares a constructor that is not "= default".
func (c *checker) hasOwnConstructor(t *typ) bool {
	methods := c.constructors(t)
	return methods != nil && !slices.ContainsFunc(methods, func(f *method) bool { return f.node.Has(parse.Explicit) })
}

// needsArguments reports whether the class t has constructors, and all of them need arguments.
func (c *checker) needsArguments(t *typ) bool {
	return t.kind == classKind && c.constructors(t) != nil && c.choose(c.constructors(t), nil, nil, nil).method == nil
}

// checkMembers refuses a class with a member that would change what its objects do unseen.
func (c *checker) checkMembers(k *class) {
	for _, n := range k.t.decl.node.List {
		switch {
		case n.Kind == parse.Gap:
			panic(n.Fault())
		case n.Text == parse.Destructor && len(n.Body.Items()) > 0 && !n.Contains(func(n *node) bool { return oneOf(n.Text, "delete delete[] free clear") }):
			c.unsupported("a destructor")
		case c.cpp && n.Text == parse.Constructor && n.Body != nil && len(n.List) == 1 && n.List[0].Type.Kind == parse.Reference && n.List[0].Type.Elem.Is(k.t.name):
			c.unsupported("a copy constructor")
		}
	}
	if len(k.t.decl.node.Bases) > len(k.bases) && c.cpp {
		c.unsupported("the base class of %s", k.t.name)
	}
}

// abstractMethod returns the method that a lambda of type t provides, or nil.
func (c *checker) abstractMethod(t *typ) *method {
	if t.kind != classKind || !t.decl.node.Has(parse.Virtual) {
		return nil
	}
	k := c.classOf(t)
	for _, f := range methodsIn(k.scope) {
		if f.node.Body == nil && !f.node.Has(parse.Native) {
			c.signature(f)
			return f
		}
	}
	return c.abstractMethod(k.bases[0])
}

// asSuper returns t seen as its ancestor class decl, or nil if that is not one.
func (c *checker) asSuper(t *typ, decl *symbol) *typ {
	if t.kind == variableKind && t.elem != nil {
		t = t.elem
	}
	if t.kind != classKind {
		return nil
	}
	if t.decl == decl {
		return t
	}
	defer c.enter(nil)()
	for _, base := range c.classOf(t).bases {
		if found := c.asSuper(c.substitute(base, c.bindingsOf(t), nil), decl); found != nil {
			return found
		}
	}
	return nil
}

// bindingsOf maps the type parameters of a Java class to t's type arguments.
func (c *checker) bindingsOf(t *typ) bindings {
	b := bindings{}
	if !c.templates && t != nil {
		for i, v := range c.classOf(t).t.args {
			b[v] = t.args[i]
		}
	}
	return b
}

// unify binds the open type parameters in want so that it matches have. It
// reports false if a C++ parameter would need two different types.
func (c *checker) unify(want, have *typ, b bindings) bool {
	if bound, ok := b[want]; ok {
		if !c.templates {
			have = c.boxed(have)
		}
		if bound == nil && (have.kind < nullKind || c.templates && have == nullType) && !have.isOpen() {
			b[want] = have
		}
		return bound == nil || bound == have || !c.templates
	}
	if want.kind == classKind {
		have = c.asSuper(have, want.decl)
		if have == nil {
			return true
		}
	}
	ok := true
	if want.kind == have.kind || want.kind == pointerKind && have.kind == arrayKind {
		for i, arg := range want.args[:min(len(want.args), len(have.args))] {
			ok = c.unify(arg, have.args[i], b) && ok
		}
		if want.elem != nil && want.kind != variableKind && (c.templates || !have.elem.isPrimitive()) {
			ok = c.unify(want.elem, have.elem, b) && ok
		}
	}
	return ok
}

// inferredType returns k's type with the type arguments that want implies, and autoType for the others.
func (c *checker) inferredType(k *class, want *typ) *typ {
	b := bindings{}
	for _, v := range k.t.args {
		b[v] = nil
	}
	if want != nil && want.kind == classKind {
		if seen := c.asSuper(k.t, want.decl); seen != nil {
			c.unify(seen, want, b)
		}
	}
	return c.substitute(k.t, b, autoType)
}

// elementType returns what an array, a pointer or a list holds, or nil.
func (c *checker) elementType(t *typ) *typ {
	switch {
	case t.kind == arrayKind || t.kind == pointerKind:
		return t.elem
	case t.kind == classKind && c.classOf(t).storage == machine.List:
		return t.args[0]
	}
	return nil
}

// partsOf returns the types of the fields of a tuple or a class.
func (c *checker) partsOf(t *typ) []*typ {
	if t.kind != classKind {
		return t.args
	}
	return mapped(c.classOf(t).fields, c.fieldType)
}

// sizeOf returns sizeof(t), or a negative number for an array of variable length.
func (c *checker) sizeOf(t *typ) int64 {
	switch {
	case t.isPrimitive():
		return int64(t.bits / 8)
	case t.kind == pointerKind:
		return 8
	case t.kind == arrayKind:
		if size := c.sizeOf(t.elem); size >= 0 {
			return t.n * size
		}
		return -1
	case t.is("array"):
		return t.args[1].n * c.sizeOf(t.args[0])
	case t.is("vector") && t.args[0] != boolType:
		return 24
	}
	var total, widest int64
	for _, part := range c.partsOf(t) {
		if !part.isPrimitive() && part.kind != pointerKind {
			total = 0
			break
		}
		size := c.sizeOf(part)
		total, widest = (total+size-1)/size*size+size, max(widest, size)
	}
	if total == 0 || t.kind == classKind && t.decl.scope.library {
		c.unsupported("the size of %s", t)
	}
	return (total + widest - 1) / widest * widest
}

// numbersIn returns how many numbers fill a value of type t, or -1 if that is not constant.
func (c *checker) numbersIn(t *typ) int {
	switch {
	case t.kind == arrayKind || t.is("array"):
		if c.sizeOf(t) <= 0 {
			return -1
		}
		return int(c.sizeOf(t)/c.sizeOf(c.elementType(t))) * c.numbersIn(c.elementType(t))
	case t.isOwnClass() && c.constructors(t) == nil:
		return max(1, len(c.partsOf(t)))
	}
	return 1
}
