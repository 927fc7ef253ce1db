package cfamily

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
)

// scope holds the names of a block, a class or a file. A function's name is
// stored with "()" after it, since Java lets a variable have the same name.
type scope struct {
	parent     *scope
	names      map[string]*symbol
	class      *class  // whose members are in scope too
	imports    []*node // using namespace, and import static
	assertions []*node
	library    bool
	isBody     bool // of a C++ loop, which may not hide the loop's own variables
}

func (s *scope) isLibrary() bool { return s != nil && s.library }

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
	line    int          // of a local variable or a parameter
	varies  bool         // it is const, but its value is known only when the code runs
	caught  bool         // it is the variable of a catch
	outer   *symbol      // of a capture: the variable that it copies
	methods []*method
	class   *class // of a Java class, which is the same for all type arguments
}

// shownName is the name that the learner sees for a variable, or "".
func shownName(name string) string {
	name, _, _ = strings.Cut(name, " ")
	if strings.HasPrefix(name, "__") {
		return ""
	}
	return name
}

// inner returns a new scope inside s.
func (s *scope) inner() *scope { return &scope{parent: s, library: s.library} }

func (s *scope) add(name string, sym *symbol) {
	if s.names == nil {
		s.names = map[string]*symbol{}
	}
	sym.name, s.names[name] = name, sym
}

func (s *symbol) isLocal() bool {
	return s.place != nil && s.place.variable() != nil && s.place.variable().home != nil
}

// givesValueAfter reports whether a local variable of s gets its first value after this place in the text.
func (s *scope) givesValueAfter(place int) bool {
	for _, v := range s.names {
		if v.line > 0 && v.node != nil && v.node.Value != nil && !v.node.Has(parse.Static) && v.node.From >= place {
			return true
		}
	}
	return false
}

// addVariable makes the name of v stand for it in s.
func (s *scope) addVariable(v *variable) *expr {
	s.add(v.name, &symbol{t: v.t.value(), place: v.place()})
	return s.names[v.name].place
}

// addDeclared is addVariable for a variable or parameter that the file declares as n.
func (c *checker) addDeclared(n *node, v *variable) *expr {
	c.checkNew(n)
	c.checkVariableType(n, v.t)
	place := c.scope.addVariable(v)
	place.readonly, c.scope.names[v.name].line = isReadonly(n, v.t), n.Line
	return place
}

// addType makes a template's parameter stand for t in s.
func (s *scope) addType(name string, t *typ) {
	if t.kind == constantKind {
		s.add(name, &symbol{t: intType, place: integer(intType, t.n)})
	} else {
		s.add(name, &symbol{isType: true, t: t})
	}
}

// declare adds the declarations of a file, class or block to the current scope.
func (c *checker) declare(list []*node, owner *class) {
	for _, n := range list {
		s := &symbol{name: n.Text, node: n, scope: c.scope, owner: owner, field: -1}
		static := owner == nil || n.Has(parse.Static) || owner.t.decl.node.Has(parse.Namespace)
		if old := c.scope.names[n.Text]; old != nil && old.node != nil && c.redeclares(n, old.node, owner) {
			c.noteAt(n.Line, "%s is already declared on line %d", n.Text, old.node.Line)
		}
		switch n.Kind {
		case parse.Gap:
			if !n.Has(parse.Certain) {
				c.gaps = append(c.gaps, n.Fault())
			}
			if !c.cpp { // In C++ it is likely to be a template that we lack.
				c.note(n.Fault())
			}
		case parse.Using:
			c.scope.imports = append(c.scope.imports, n)
		case parse.Assert:
			c.scope.assertions = append(c.scope.assertions, n)
		case parse.Class, parse.Typedef:
			if n.Has(parse.Extern) && c.visible(n.Text) != nil { // class X;
				continue
			}
			s.isType = true
			c.scope.add(n.Text, s)
			if n.Kind == parse.Class && !c.scope.library {
				c.ownClasses = append(c.ownClasses, s)
				if len(c.ownClasses) > maxClasses {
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
			c.scope.add(n.Text, s)
			switch {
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

// redeclares reports whether n takes the name of old, which is in the same scope, and may not.
func (c *checker) redeclares(n, old *node, owner *class) bool {
	if n.Kind == parse.Class {
		return old.Kind == parse.Class && c.scope != c.file && !n.Has(parse.Namespace)
	}
	return n.Kind == parse.Variable && old.Kind == parse.Variable && n.Text != "" &&
		(old.Flags|n.Flags)&(parse.Extern|parse.Explicit) == 0 && (owner != nil || c.replaced == nil)
}

// find looks for a name in one scope, with its base classes and its imports.
func (c *checker) find(s *scope, name string) *symbol {
	if found := s.names[name]; found != nil {
		return found
	}
	if s.class != nil {
		if found := c.member(s.class, name); found != nil {
			return found
		}
	}
	for _, n := range s.imports {
		from := cmp.Or(c.file.names[n.Owner.Text], c.library.names[n.Owner.Text])
		if from != nil && from.isType && from.node.Kind == parse.Class && (n.Text == "*" || n.Text == strings.TrimSuffix(name, "()")) {
			if found := c.member(c.classOf(c.typeOf(from, nil)), name); found != nil {
				return found
			}
		}
	}
	return nil
}

func (c *checker) lookup(from *scope, name string) (*symbol, *scope) {
	for ; from != nil; from = from.parent {
		if s := c.find(from, name); s != nil {
			return s, from
		}
	}
	return nil, nil
}

// visible returns the symbol that a name has in the current scope, or nil.
func (c *checker) visible(name string) *symbol {
	s, _ := c.lookup(c.scope, name)
	return s
}

// isFunction reports whether a function with this name is in scope.
func (c *checker) isFunction(n *node) bool { return c.visible(n.Text+"()") != nil && n.Owner == nil }

// qualifier returns the scope of the class, namespace or package n, or nil
// if it is unknown. Without an n it returns the current scope.
func (c *checker) qualifier(n *node) *scope {
	if n == nil {
		return c.scope
	}
	defer c.enter(nil)()
	root := n
	for root.Owner != nil {
		root = root.Owner
	}
	switch {
	case c.cpp && n.Is("std"), !c.cpp && (root.Is("java") || root.Is("javafx")) && n.Text >= "a":
		return c.library
	case n.Is(""):
		return c.file
	}
	name := *n
	name.Flags |= parse.Namespace // Before ::, a C++ variable does not hide a type.
	if t := c.asType(&name); t != nil && t.kind == classKind {
		return &scope{class: c.classOf(t), library: t.decl.scope.library}
	} else if t == cppString {
		return &scope{class: c.libraryClass("__strings"), library: true}
	}
	return nil
}

// searchFrom returns the scope in which the search for the name n starts.
func (c *checker) searchFrom(n *node) *scope {
	from := c.qualifier(n.Owner)
	if from == nil {
		if n.Owner.Kind == parse.Name && c.asType(n.Owner) == nil {
			c.unknownType(n.Owner)
		}
		c.unsupported("%s::%s", n.Owner, n.Text)
	}
	return from
}

// outerVariables returns the local variables that the code of n may use, and
// the "this" of every class around it.
func (c *checker) outerVariables(from *scope, n *node) (names []string) {
	n.Walk(func(n *node) {
		c.countWork()
		if n.Kind == parse.Name && !slices.Contains(names, n.Text) {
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

// checkOrder refuses a C++ function, type or global variable s that the file declares only after its use n.
func (c *checker) checkOrder(n *node, s *symbol) {
	first := s.node
	if s.methods != nil {
		first = slices.MinFunc(s.methods, func(a, b *method) int { return a.node.From - b.node.From }).node
	} else if s.isType {
		first = c.firstOfType[n.Text]
	}
	if c.cpp && s.scope == c.file && (0 < n.To && n.To <= first.From || s.isType && 0 < n.Line && n.Line < first.Line) && // A type has a line, but no span.
		c.fn.types == nil && c.replaced == nil && (c.fn.owner == nil || !c.fn.owner.isInTemplate()) && c.isUnknown(n) {
		c.invalid("%s is used before its declaration on line %d; move that above this line", n.Text, first.Line)
	}
}

// readsFieldEarly reports whether the name n, in the first value of a Java field, reads s, which is that field or a later one.
func (c *checker) readsFieldEarly(n *node, s *symbol) bool {
	assigns := func(e *node) bool { return e.Kind == parse.Assign && e.Text == "=" && e.Left == n }
	return s.owner != nil && !s.scope.library && !c.fn.isLambda() && 0 < n.To && (n.To <= s.node.From || s.node == c.declaring && (c.fn.owner == nil || c.fn.owner == s.owner)) &&
		slices.Contains(s.owner.t.decl.node.List, c.declaring) && c.declaring.Has(parse.Static) == s.node.Has(parse.Static) && !c.declaring.Contains(assigns)
}

// checkAccess refuses the use of a private member n of owner from outside.
func (c *checker) checkAccess(n *node, owner *class) {
	if owner == nil || !n.Has(parse.Private) || owner.t.decl.node.Has(parse.Friend) || c.fn.isCaller {
		return
	}
	for s := c.scope; s != nil; s = s.parent {
		if s.library && s.parent != nil || s.class != nil && (s.class.t.decl == owner.t.decl || !c.cpp && s.class.outermost() == owner.outermost()) {
			return
		}
	}
	c.invalid("%s is private, so only the class %s can use it%s", strings.Replace(n.Text, parse.Constructor, "the constructor", 1), owner.t.name, c.publicAdvice)
}

// outermost returns the class that k is inside and that is inside no other.
func (k *class) outermost() *class {
	for s := k.t.decl.scope; s != nil; s = s.parent {
		if s.class != nil {
			k = s.class
		}
	}
	return k
}

// checkNew refuses a local variable whose name is taken. In C++ only its own block counts.
func (c *checker) checkNew(n *node) {
	for s := c.scope; s != nil && s.class == nil && !s.library && n.Text != "" && n.Text != "_"; s = s.parent {
		if old := s.names[n.Text]; old != nil && old.line > 0 && !n.Has(parse.Extern) {
			c.invalid("%s is already declared on line %d", n.Text, old.line)
		}
		if c.cpp && !s.isBody {
			break
		}
	}
}
