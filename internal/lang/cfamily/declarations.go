package cfamily

import (
	"cmp"
	"slices"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/machine"
)

// checkMethod checks the declaration of f, and has its body checked. Earlier are the methods of its name before it.
func (c *checker) checkMethod(f *method, earlier []*method) {
	n, name := f.node, shownFunction(f)
	if c.cpp && f.owner != nil && n.Body == nil && len(n.List) > 0 && n.List[0].Text == "" && n.List[0].Type.Kind == parse.Name {
		if s := c.visible(n.List[0].Type.Text); s != nil && !s.isType {
			c.invalid("%s", parse.FieldInBrackets)
		}
	}
	c.signature(f)
	isSame := func(a, b *typ) bool { // Java ignores the type arguments.
		return a == b || !c.cpp && a.kind == classKind && a.decl == b.decl
	}
	for _, old := range earlier {
		isTwin := old.inner != nil && len(f.variables) == 0 && slices.EqualFunc(old.parameters, f.parameters, isSame) &&
			old.node.Has(parse.Const) == n.Has(parse.Const) && (f.owner != nil || c.replaced == nil) && !c.hasMergedTypes(f)
		if isTwin && (old.node.Body != nil && n.Body != nil || !c.cpp) {
			c.invalid("%s is defined twice; the first is on line %d", name, old.node.Line)
		} else if isTwin && parse.ResultsDiffer(old.node, n) {
			c.invalid("%s has another result type on line %d; make them the same", name, old.node.Line)
		}
	}
	c.checkMethodHead(f)
	if n.Body != nil && n.Text != parse.Destructor && (len(f.variables) == 0 || !c.templates) {
		c.instantiate(f, nil)
	} else if n.Body != nil {
		c.checkNames(n)
	}
}

// hasMergedTypes reports whether a parameter of f has a type that stands for several real ones here.
func (c *checker) hasMergedTypes(f *method) bool {
	return c.cpp && slices.ContainsFunc(f.parameters, func(t *typ) bool {
		return t.value() == cppString || t.value() == ulongType || t.value() == charType || t.kind == pointerKind || t.kind == functionKind
	})
}

// shownFunction names f in a message.
func shownFunction(f *method) string {
	if f.node.Text == parse.Constructor {
		return "the constructor of " + f.owner.t.name
	}
	return f.node.Text
}

func (c cpp) checkMethodHead(f *method) {
	n, isMethod := f.node, f.owner != nil && !f.owner.t.decl.node.Has(parse.Namespace)
	switch other := f.scope.names[n.Text]; {
	case other != nil && !other.isType && c.replaced == nil:
		c.invalid("%s is the name of both a function and a variable", n.Text)
	case n.Has(parse.Const) && (!isMethod || f.static):
		c.invalid("only a method that is not static can have const after its parameters")
	case n.Has(parse.Override) && (!isMethod || f.owner.t.decl.node.Bases == nil):
		c.invalid("%s has override, but there is no base class", n.Text)
	case n.Text == "main" && f.owner == nil && c.resolve(n.Type) == voidType:
		c.invalid("main must return int")
	}
	for i, p := range n.List {
		if i > 0 && p.Value == nil && n.List[i-1].Value != nil && n.Body != nil && len(f.scope.names[n.Text+"()"].methods) == 1 {
			c.invalid("each parameter after %s needs a default value too", n.List[i-1].Text)
		}
	}
}

func (c java) checkMethodHead(f *method) {
	n, class := f.node, f.owner.t.decl.node
	switch {
	case n.Body == nil && !n.Has(parse.Virtual|parse.Native) && !class.Has(parse.Interface):
		c.invalid("%s needs a body in { }", shownFunction(f))
	case n.Body != nil && n.Has(parse.Virtual|parse.Native):
		c.invalid("%s is abstract or native, so it cannot have a body", n.Text)
	case n.Has(parse.Virtual) && !class.Has(parse.Virtual|parse.Explicit):
		c.invalid("%s is abstract, so its class must be abstract too", n.Text)
	case n.Type.Is("var"):
		c.invalid("var is only for local variables; write the type")
	}
	for _, t := range n.Bases {
		c.resolve(t)
	}
	overrides := oneOf(n.Text, objectMethods) || f.scope.names[n.Text] != nil // the field of a record
	for _, base := range f.owner.bases {
		for _, inherited := range c.methodsOf(base, n.Text) {
			if n.Line == 0 || n.Text == parse.Constructor || inherited.static || !c.overrides(f, inherited) {
				continue
			}
			overrides = true
			if inherited.isPublic() && !f.isPublic() {
				c.invalid("%s must be public, as it is in %s", n.Text, inherited.owner.t.name)
			}
			if a, b := c.declaredResult(f), c.declaredResult(inherited); a != b && min(a.kind, b.kind) <= floatKind {
				certain := !inherited.scope.library && !inherited.node.Has(parse.Private) && slices.Equal(f.parameters, inherited.parameters)
				c.mismatch(certain, "this result type of "+n.Text, "%s must return %s, as it does in %s", n.Text, b, inherited.owner.t.name)
			}
		}
	}
	if n.Has(parse.Override) && !overrides && c.isWhollyKnown(f.owner) {
		c.invalid("%s has @Override, but its class inherits no method with this name and these parameters", n.Text)
	}
}

func (f *method) isPublic() bool {
	return f.scope.library || f.node.Has(parse.Public) || f.owner.t.decl.node.Has(parse.Interface)
}

// checkField checks a field of k, or a global or static variable.
func (c *checker) checkField(s *symbol, k *class) {
	n := s.node
	if s.field < 0 {
		c.globalPlace(s)
	} else if t := c.fieldType(s); n.Type != nil {
		c.checkVariableType(n, t)
		if t == autoType || t.elem == autoType {
			c.invalid("a field must have its type written out")
		} else if c.cpp && leafType(t) == k.t {
			c.invalid("%s cannot hold itself; make %s a pointer", k.t, n.Text)
		}
	}
	assigns := func(e *node) bool { return e.Kind == parse.Assign && e.Left.Text == n.Text }
	switch {
	case n.Type == nil:
	case n.Has(parse.Constexpr) && s.field >= 0:
		c.invalid("a constexpr field must be static; write static before it")
	case !c.cpp && n.Type.Is("var"):
		c.invalid("var is only for local variables; write the type")
	case !c.cpp && n.Has(parse.Const) && n.Value == nil && !k.t.decl.node.Contains(assigns):
		c.invalid("%s is final, so it needs a value here or in a constructor", n.Text)
	}
	isStatic := c.cpp && k != nil && s.field < 0 && !k.t.decl.node.Has(parse.Namespace)
	if isStatic && n.Value != nil && !n.Has(parse.Explicit|parse.Extern|parse.Constexpr) && (!n.Has(parse.Const) || s.t.kind != intKind && s.t != boolType) {
		c.invalid("the static field %s cannot get its value inside the class, unless you write inline before it", n.Text)
	}
}

// checkClass checks what a class must have as a whole.
func (c *checker) checkClass(k *class) {
	n := k.t.decl.node
	if c.constructors(k.t) == nil && !n.Has(parse.Namespace|parse.Interface) && n.Text != "" && (!c.cpp || len(k.bases) == 0) {
		c.instantiate(k.implicit, nil)
	}
	if c.cpp || n.Has(parse.Virtual|parse.Explicit) || len(k.bases) <= len(n.Bases) {
		return
	}
	for i, base := range k.bases {
		isKnown := n.Text != "" && i < len(n.Bases) && (base.isOwnClass() || base.is("Comparable Comparator"))
		if isKnown && n.Bases[i].Has(parse.Implements) != base.decl.node.Has(parse.Interface) {
			c.invalid("write implements before an interface and extends before a class; %s has the wrong one", base.name)
		} else if isKnown && base.decl.node.Has(parse.Const) && (base.decl.owner == nil || !base.decl.owner.t.decl.node.Has(parse.Interface)) {
			c.invalid("%s is final, so no class can extend it", base.name)
		}
		for _, f := range methodsIn(c.classOf(base).scope) {
			if f.node.Body != nil || base.decl.scope.library && !base.is("Comparable Comparator Runnable") {
				continue
			}
			if g := c.overrider(k, f); g == nil {
				c.invalid("%s must have the method %s of %s", k.t.name, f.node.Text, base.name)
			} else if base.is("Comparable Comparator") && g.owner == k && g.parameters[0].is("Object") && base.args[0].kind == classKind && !base.args[0].is("Object") {
				c.invalid("%s must take %s, not Object", f.node.Text, base.args[0])
			}
		}
	}
}

// checkVariableType refuses a type that the variable or parameter n cannot have.
func (c *checker) checkVariableType(n *node, t *typ) {
	if leafType(t.value()) == voidType && n.Type != nil {
		c.invalid("%s cannot have the type void", cmp.Or(n.Text, "a parameter"))
	}
	if !c.cpp && n.Type != nil && n.Type.Has(parse.Generic) && n.Type.List == nil {
		c.invalid("the type of %s needs its type arguments between < and >", n.Text)
	}
	if !c.cpp && t.kind == arrayKind && leafType(t) == autoType {
		c.invalid("var cannot have [ ] after it")
	}
}

// checkConstantLengths refuses a C++ array type with a length that is known only when the code runs.
func (c *checker) checkConstantLengths(n *node) {
	for ; n.Kind == parse.Array; n = n.Elem {
		if n.Length != nil && c.isVariable(n.Length) {
			c.invalid("here the length of an array must be a constant, and %s is not; use a vector", n.Length)
		}
	}
}

// isVariable reports whether the C++ expression n certainly is no constant.
func (c *checker) isVariable(n *node) bool {
	isNotRun := func(n *node) bool {
		return n.Kind == parse.Sizeof || n.Kind == parse.Decltype || n.Kind == parse.Lambda
	}
	return !n.Contains(isNotRun) && n.Contains(func(n *node) bool {
		s := c.visible(n.Text)
		if n.Kind != parse.Name || n.Owner != nil || s == nil || s.isType || s.problem != nil || s.t != nil && (s.t.is("array") || s.t.kind == arrayKind) {
			return false
		}
		isConst := s.node.Has(parse.Const) || s.place != nil && s.place.op == constant
		return !isConst || s.field >= 0 && s.owner != nil || s.varies
	})
}

func (c java) checkTypeArguments(n *node, s *symbol, args []*typ) {
	for _, arg := range args {
		if arg.isPrimitive() {
			c.invalid("%s cannot hold the type %s; write %s between < and >", n.Text, arg, c.boxed(arg))
		} else if arg == voidType || arg == autoType {
			c.invalid("%s cannot hold this type", n.Text)
		}
	}
	if s.node != nil && (len(args) > 0 || s.node.Generics == nil) && (len(args) != len(s.node.Generics) || len(args) == 0) {
		c.invalid("%s takes %s between < and >, not %d", n.Text, machine.Plural(len(s.node.Generics), "type"), len(args))
	}
}

func (c cpp) checkTypeArguments(n *node, s *symbol, args []*typ) {
	if s.node == nil || !oneOf(s.name, c.exactClasses+" pair") || !s.scope.library {
		return
	}
	needed := 1
	if oneOf(s.name, "pair array map unordered_map") {
		needed = 2
	}
	isMisplaced := func(t *typ) bool { // as the first of those that have defaults
		return t.isPrimitive() || t.kind == constantKind || oneOf(s.name, "pair array") ||
			s.name == "priority_queue" && (t.is("less greater") || t.is("vector") && t.args[0] != args[0] && c.areExact(t, args[0]))
	}
	if len(args) < needed || len(args) > needed && isMisplaced(args[needed]) {
		c.invalid("%s cannot take <%s>", n.Text, typeList(args))
	}
	for i, arg := range args[:needed] {
		isLength := s.name == "array" && i == 1
		if arg == voidType || arg == autoType || isLength != (arg.kind == constantKind) && arg.kind != unknownKind ||
			s.name == "vector" && (arg.kind == referenceKind || n.List[i].Kind == parse.Name && n.List[i].Has(parse.Const)) {
			c.invalid("%s cannot have this between < and >", n.Text)
		}
	}
}

// checkComplete refuses a C++ container without its template arguments, where no value implies them.
func (c *checker) checkComplete(n *node) {
	for n.Elem != nil {
		n = n.Elem
	}
	if c.cpp && n.Kind == parse.Name && !n.Has(parse.Generic) && !c.scope.library && oneOf(n.Text, c.exactClasses+" pair") && c.isLibraryType(n) {
		c.invalid("%s needs the type that it holds, as in %[1]s<int>", n.Text)
	}
}
