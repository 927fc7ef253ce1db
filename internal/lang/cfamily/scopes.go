package cfamily

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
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
	check   *expr        // for a reference or iterator: refuses its use after its vector grew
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

// addVariable makes the name of v stand for it in s.
func (s *scope) addVariable(v *variable) *expr {
	s.add(v.name, &symbol{t: v.t.value(), place: v.place()})
	return s.names[v.name].place
}

// addType makes a template's parameter stand for t in s.
func (s *scope) addType(name string, t *typ) {
	if t.kind == constantKind {
		s.add(name, &symbol{t: intType, place: integer(intType, t.n)})
	} else {
		s.add(name, &symbol{isType: true, t: t})
	}
}

// resolver declares names, and finds the variables, functions and types that they stand for.
type resolver struct {
	library, file *scope
	incomplete    bool           // the file may use names that are declared elsewhere
	gaps          []*fault.Error // the declarations that could not be read
	ownClasses    []*symbol      // the file's classes
	globals       []*symbol      // in C++

	at          *position
	types       *typeTable
	classes     *classTable
	expressions *expressionChecker
}

// declare adds the declarations of a file, class or block to the current scope.
func (r *resolver) declare(list []*node, owner *class) {
	for _, n := range list {
		s := &symbol{name: n.Text, node: n, scope: r.at.scope, owner: owner, field: -1}
		static := owner == nil || n.Has(parse.Static) || owner.t.decl.node.Has(parse.Namespace)
		switch n.Kind {
		case parse.Gap:
			r.gaps = append(r.gaps, n.Fault())
		case parse.Using:
			r.at.scope.imports = append(r.at.scope.imports, n)
		case parse.Class, parse.Typedef:
			s.isType = true
			r.at.scope.add(n.Text, s)
			if n.Kind == parse.Class && !r.at.scope.library {
				r.ownClasses = append(r.ownClasses, s)
				if len(r.ownClasses) > maxClasses {
					r.at.unsupported("a file with more than %d classes", maxClasses)
				}
			}
		case parse.Function:
			if old := r.at.scope.names[n.Text+"()"]; old != nil {
				s = old
			}
			r.at.scope.add(n.Text+"()", s)
			s.methods = append(s.methods, &method{node: n, scope: r.at.scope, owner: owner, static: static})
		case parse.Variable:
			r.at.scope.add(n.Text, s)
			switch {
			case !static:
				s.field, owner.fields = len(owner.fields), append(owner.fields, s)
			case r.at.cpp && !r.at.scope.library:
				r.globals = append(r.globals, s)
			case owner != nil:
				owner.statics = append(owner.statics, s)
			}
		}
	}
}

// find looks for a name in one scope, with its base classes and its imports.
func (r *resolver) find(s *scope, name string) *symbol {
	if found := s.names[name]; found != nil {
		return found
	}
	if s.class != nil {
		if found := r.classes.member(s.class, name); found != nil {
			return found
		}
	}
	for _, n := range s.imports {
		from := r.file.names[n.Text]
		if from == nil {
			from = r.library.names[n.Text]
		}
		if from != nil && from.isType && from.node.Kind == parse.Class && (n.A.Text == "*" || n.A.Text == strings.TrimSuffix(name, "()")) {
			if found := r.classes.member(r.classes.classOf(r.typeOf(from, nil)), name); found != nil {
				return found
			}
		}
	}
	return nil
}

func (r *resolver) lookup(from *scope, name string) (*symbol, *scope) {
	for ; from != nil; from = from.parent {
		if s := r.find(from, name); s != nil {
			return s, from
		}
	}
	return nil, nil
}

// visible returns the symbol that a name has in the current scope, or nil.
func (r *resolver) visible(name string) *symbol {
	s, _ := r.lookup(r.at.scope, name)
	return s
}

// isFunction reports whether a function with this name is in scope.
func (r *resolver) isFunction(n *node) bool { return r.visible(n.Text+"()") != nil && n.A == nil }

// qualifier returns the scope of the class, namespace or package n, or nil
// if it is unknown. Without an n it returns the current scope.
func (r *resolver) qualifier(n *node) *scope {
	if n == nil {
		return r.at.scope
	}
	defer r.at.enter(nil)()
	root := n
	for root.A != nil {
		root = root.A
	}
	switch {
	case r.at.cpp && n.Is("std"), !r.at.cpp && (root.Is("java") || root.Is("javafx")) && n.Text >= "a":
		return r.library
	case n.Is(""):
		return r.file
	}
	if t := r.asType(n); t != nil && t.kind == classKind {
		return &scope{class: r.classes.classOf(t), library: t.decl.scope.library}
	} else if t == cppString {
		return &scope{class: r.classes.classOf(r.libraryType("__strings")), library: true}
	}
	return nil
}

// searchFrom returns the scope in which the search for the name n starts.
func (r *resolver) searchFrom(n *node) *scope {
	from := r.qualifier(n.A)
	if from == nil {
		r.at.unsupported("%s::%s", n.A, n.Text)
	}
	return from
}

// outerVariables returns the local variables that the code of n may use, and
// the "this" of every class around it.
func (r *resolver) outerVariables(from *scope, n *node) (names []string) {
	n.Walk(func(n *node) {
		r.at.countWork()
		if n.Kind == parse.Name && !slices.Contains(names, n.Text) {
			if s, _ := r.lookup(from, n.Text); s != nil && s.isLocal() {
				names = append(names, n.Text)
			}
		}
	})
	for in := from; in != nil; in = in.parent {
		if in.class != nil {
			if s, _ := r.lookup(from, in.class.self); s != nil || in == from {
				names = append(names, in.class.self)
			}
		}
	}
	return names
}

// unknownName reports a name that nothing declares. That is certainly a mistake
// only if no library, header or unread declaration could have it.
func (r *resolver) unknownName(name string, called bool) {
	if len(r.gaps) > 0 {
		panic(r.gaps[0])
	}
	certain := !r.incomplete
	if r.at.cpp {
		certain = certain && !strings.Contains(name, "_") && !oneOf(name, cppNames) && (!called || r.resembles(name))
	} else {
		certain = certain && (called || name[0] >= 'a') && !oneOf(name, "java javax org com clone wait notify") && !slices.ContainsFunc(r.file.imports, func(n *node) bool {
			return n.A.Text == "*" || n.A.Text == name
		})
	}
	if certain {
		r.at.invalid("%s is not declared", name)
	}
	r.at.unsupported("%s, which neither this file nor the built-in library declares,", name)
}

// resembles reports whether name has the letters of one of the file's functions, in any case and order.
func (r *resolver) resembles(name string) bool {
	letters := func(s string) (counts [256]int) {
		for _, b := range []byte(strings.ToLower(s)) {
			counts[b]++
		}
		return counts
	}
	for s := r.at.scope; !s.library; s = s.parent {
		for known := range s.names {
			if len(name) > 4 && letters(known) == letters(name+"()") {
				return true
			}
		}
	}
	return false
}

// cppNames are names without an underscore that the real library may declare as values.
const cppNames = "stdin stderr errno EOF NAN HUGE MAXFLOAT BUFSIZ cin wcout wcin ws hex dec oct internal scientific " +
	"boolalpha showpos ends ignore nothrow identity isdigit isalpha isspace tolower toupper environ"
