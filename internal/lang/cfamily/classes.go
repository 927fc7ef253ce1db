package cfamily

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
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
	lambda    *function // the one method of a Java lambda
	implicit  *method   // the constructor of a class that declares none
	isLambda  bool
	failed    bool            // its declaration was refused
	created   bool            // objects of this class can exist
	virtuals  []machine.Value // its method for each of dispatcher.selectors
	started   *variable       // has a value once the static fields have theirs
}

// FieldNames names the fields of an object for the debugger.
func (k *class) FieldNames() (names []string) {
	for _, f := range k.fields {
		names = append(names, shownName(f.name))
	}
	return names
}

func (k *class) extends(other *class) bool { return k == other || k.ancestors[other] }

// inherit makes base, whose class is parent, a base class of k.
func (k *class) inherit(base *typ, parent *class) {
	k.bases, k.ancestors[parent] = append(k.bases, base), true
	maps.Copy(k.ancestors, parent.ancestors)
}

func (k *class) capture(name string, t *typ) {
	s := &symbol{name: name, t: t, field: len(k.fields)}
	k.fields, k.captures = append(k.fields, s), append(k.captures, s)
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

// classTable declares the members of each class on its first use, and answers
// questions about members, base classes and sizes.
type classTable struct {
	copyable map[*typ]bool // see prepareCopy

	at    *position
	types *typeTable
	names *resolver
}

// classOf returns the members of a class type, and declares them on first use.
func (ct *classTable) classOf(t *typ) *class {
	if t.class == nil {
		t.class = t.decl.class
	}
	if t.class != nil && t.class.failed {
		ct.at.unsupported("the declaration of %s", t.name)
	} else if t.class != nil {
		return t.class
	}
	n := t.decl.node
	defer ct.at.enter(n)()
	defer ct.at.within(t.decl.scope.inner())()
	k := &class{t: t, scope: ct.at.scope, storage: machine.Record, id: ct.at.countWork(), ancestors: map[*class]bool{}}
	k.self = "this " + strconv.Itoa(k.id)
	t.class = k
	defer func() { k.failed = k.scope.class == nil }()
	if ct.at.cpp {
		for i, p := range n.D.Items() {
			ct.at.scope.addType(p.Text, t.args[i])
		}
	} else {
		t.decl.class = k
		k.t = ct.names.typeOf(t.decl, ct.names.typeVariables(n.D.Items()))
		k.t.class = k
	}
	var bases []*typ
	for _, b := range n.A.Items() {
		bases = append(bases, ct.names.resolve(b))
	}
	if !ct.at.cpp && !t.is("Object") {
		bases = append(bases, ct.names.libraryType("Object"))
	}
	for _, base := range bases {
		if base.kind != classKind {
			ct.names.incomplete = true // The base class may declare any name.
			continue
		}
		parent := ct.classOf(base)
		if parent.scope.class == nil {
			ct.at.unsupported("a class that extends itself")
		}
		k.inherit(base, parent)
		if len(parent.fields) > 0 && len(k.fields) > 0 || parent.storage != machine.Record && !ct.at.scope.library {
			ct.at.unsupported("a class that extends %s", base)
		}
		k.fields, k.storage = append(k.fields, parent.fields...), storageOf(k.storage, parent)
	}
	k.scope.class = k
	ct.names.declare(n.List, k)
	k.storage = storageOf(k.storage, k)
	if !ct.at.cpp && !n.Has(parse.Static) && t.decl.scope != ct.names.file && t.decl.scope != ct.names.library {
		ct.captureOuter(k, n)
	}
	return k
}

// localClass declares a class without a name, for a lambda or a Java "new A() {…}".
func (ct *classTable) localClass(name string, n *node) *class {
	return ct.classOf(ct.types.intern(typ{kind: classKind, name: name, decl: &symbol{name: name, node: n, scope: ct.at.scope}}))
}

// captureOuter gives an inner class or a Java lambda a field for each outer variable.
func (ct *classTable) captureOuter(k *class, n *node) {
	from := k.t.decl.scope
	for _, name := range ct.names.outerVariables(from, n) {
		if s, _ := ct.names.lookup(from, name); s != nil {
			k.capture(name, s.t)
		} else {
			k.capture(name, from.class.t)
		}
	}
}

func (ct *classTable) member(k *class, name string) *symbol {
	if found := k.scope.names[name]; found != nil {
		return found
	}
	for _, base := range k.bases {
		ct.at.countWork()
		if found := ct.member(ct.classOf(base), name); found != nil {
			return found
		}
	}
	return nil
}

// fieldType returns the declared type of a field.
func (ct *classTable) fieldType(s *symbol) *typ {
	if s.t == nil {
		s.t = voidType
		if s.node.A != nil {
			s.t = &typ{kind: unknownKind, name: s.node.A.String()}
			defer ct.at.within(s.scope)()
			s.t = ct.names.declaredType(s.node)
		}
	}
	return s.t
}

// methodsOf returns the methods that t has under a name, its own first.
func (ct *classTable) methodsOf(t *typ, name string) (methods []*method) {
	if t.kind == variableKind && t.elem != nil {
		t = t.elem
	}
	if t.kind != classKind && ct.at.cpp {
		return nil
	} else if t.kind != classKind {
		t = ct.names.libraryType("Object")
	}
	k := ct.classOf(t)
	if s := k.scope.names[name+"()"]; s != nil {
		methods = slices.Clone(s.methods)
		if ct.at.cpp && !k.scope.library {
			return methods
		}
	}
	for _, base := range k.bases {
		ct.at.countWork()
		methods = append(methods, ct.methodsOf(base, name)...)
	}
	return methods
}

// constructors returns the constructors that a class declares. The library's
// classes inherit theirs.
func (ct *classTable) constructors(t *typ) []*method {
	if t.decl.scope.library {
		return ct.methodsOf(t, parse.Constructor)
	} else if s := ct.classOf(t).scope.names[parse.Constructor+"()"]; s != nil {
		return s.methods
	}
	return nil
}

// hasOwnConstructor reports whether t declares a constructor that is not "= default".
func (ct *classTable) hasOwnConstructor(t *typ) bool {
	methods := ct.constructors(t)
	return methods != nil && !slices.ContainsFunc(methods, func(f *method) bool { return f.node.Has(parse.Explicit) })
}

// checkMembers refuses a class with a member that would change what its objects do unseen.
func (ct *classTable) checkMembers(k *class) {
	for _, n := range k.t.decl.node.List {
		frees := n.Text != parse.Destructor || len(n.B.Items()) == 0
		if !frees {
			n.Walk(func(n *node) { frees = frees || oneOf(n.Text, "delete free clear") })
		}
		switch {
		case n.Kind == parse.Gap:
			panic(n.Fault())
		case !frees:
			ct.at.unsupported("a destructor")
		case ct.at.cpp && n.Text == parse.Constructor && n.B != nil && len(n.List) == 1 && n.List[0].A.Kind == parse.Reference && n.List[0].A.A.Is(k.t.name):
			ct.at.unsupported("a copy constructor")
		}
	}
	if len(k.t.decl.node.A.Items()) > len(k.bases) && ct.at.cpp {
		ct.at.unsupported("the base class of %s", k.t.name)
	}
}

// abstractMethod returns the method that a lambda of type t provides, or nil.
func (ct *classTable) abstractMethod(t *typ) *method {
	if t.kind != classKind || !t.decl.node.Has(parse.Virtual) {
		return nil
	}
	k := ct.classOf(t)
	for _, f := range methodsIn(k.scope) {
		if f.node.B == nil && !f.node.Has(parse.Native) {
			ct.names.signature(f)
			return f
		}
	}
	return ct.abstractMethod(k.bases[0])
}

// asSuper returns t seen as its ancestor class decl, or nil if that is not one.
func (ct *classTable) asSuper(t *typ, decl *symbol) *typ {
	if t.kind == variableKind && t.elem != nil {
		t = t.elem
	}
	if t.kind != classKind {
		return nil
	}
	if t.decl == decl {
		return t
	}
	defer ct.at.enter(nil)()
	for _, base := range ct.classOf(t).bases {
		if found := ct.asSuper(ct.types.substitute(base, ct.bindingsOf(t), nil), decl); found != nil {
			return found
		}
	}
	return nil
}

// bindingsOf maps the type parameters of a Java class to t's type arguments.
func (ct *classTable) bindingsOf(t *typ) bindings {
	b := bindings{}
	if !ct.at.cpp && t != nil {
		for i, v := range ct.classOf(t).t.args {
			b[v] = t.args[i]
		}
	}
	return b
}

// unify binds the open type parameters in want so that it matches have. It
// reports false if a C++ parameter would need two different types.
func (ct *classTable) unify(want, have *typ, b bindings) bool {
	if bound, ok := b[want]; ok {
		if !ct.at.cpp {
			have = ct.names.boxed(have)
		}
		if bound == nil && (have.kind < nullKind || ct.at.cpp && have == nullType) && !have.isOpen() {
			b[want] = have
		}
		return bound == nil || bound == have || !ct.at.cpp
	}
	if want.kind == classKind {
		have = ct.asSuper(have, want.decl)
		if have == nil {
			return true
		}
	}
	ok := true
	if want.kind == have.kind || want.kind == pointerKind && have.kind == arrayKind {
		for i, arg := range want.args[:min(len(want.args), len(have.args))] {
			ok = ct.unify(arg, have.args[i], b) && ok
		}
		if want.elem != nil && want.kind != variableKind && (ct.at.cpp || !have.elem.isPrimitive()) {
			ok = ct.unify(want.elem, have.elem, b) && ok
		}
	}
	return ok
}

// inferredType returns k's type with the type arguments that want implies, and autoType for the others.
func (ct *classTable) inferredType(k *class, want *typ) *typ {
	b := bindings{}
	for _, v := range k.t.args {
		b[v] = nil
	}
	if want != nil && want.kind == classKind {
		if seen := ct.asSuper(k.t, want.decl); seen != nil {
			ct.unify(seen, want, b)
		}
	}
	return ct.types.substitute(k.t, b, autoType)
}

// elementType returns what an array, a pointer or a list holds, or nil.
func (ct *classTable) elementType(t *typ) *typ {
	switch {
	case t.kind == arrayKind || t.kind == pointerKind:
		return t.elem
	case t.kind == classKind && ct.classOf(t).storage == machine.List:
		return t.args[0]
	}
	return nil
}

// partsOf returns the types of the fields of a tuple or a class.
func (ct *classTable) partsOf(t *typ) (parts []*typ) {
	if t.kind != classKind {
		return t.args
	}
	for _, f := range ct.classOf(t).fields {
		parts = append(parts, ct.fieldType(f))
	}
	return parts
}

// prepareCopy works out every type that clone needs for t.
func (ct *classTable) prepareCopy(t *typ) {
	switch {
	case t.kind == arrayKind:
		ct.prepareCopy(t.elem)
	case t.isAggregate() && !ct.copyable[t]:
		ct.copyable[t] = true
		for _, part := range append(slices.Clone(ct.partsOf(t)), t.args...) {
			ct.prepareCopy(part)
		}
	}
}

// sizeOf returns sizeof(t), or a negative number for an array of variable length.
func (ct *classTable) sizeOf(t *typ) int64 {
	switch {
	case t.isPrimitive():
		return int64(t.bits / 8)
	case t.kind == pointerKind:
		return 8
	case t.kind == arrayKind:
		if size := ct.sizeOf(t.elem); size >= 0 {
			return t.n * size
		}
		return -1
	case t.is("array"):
		return t.args[1].n * ct.sizeOf(t.args[0])
	case t.is("vector") && t.args[0] != boolType:
		return 24
	}
	var total, widest int64
	for _, part := range ct.partsOf(t) {
		if !part.isPrimitive() && part.kind != pointerKind {
			total = 0
			break
		}
		size := ct.sizeOf(part)
		total, widest = (total+size-1)/size*size+size, max(widest, size)
	}
	if total == 0 || t.kind == classKind && t.decl.scope.library {
		ct.at.unsupported("the size of %s", t)
	}
	return (total + widest - 1) / widest * widest
}

// numbersIn returns how many numbers fill a value of type t, or -1 if that is not constant.
func (ct *classTable) numbersIn(t *typ) int {
	switch {
	case t.kind == arrayKind || t.is("array"):
		if ct.sizeOf(t) <= 0 {
			return -1
		}
		return int(ct.sizeOf(t)/ct.sizeOf(ct.elementType(t))) * ct.numbersIn(ct.elementType(t))
	case t.kind == classKind && !t.decl.scope.library && ct.constructors(t) == nil:
		return max(1, len(ct.partsOf(t)))
	}
	return 1
}
