package cfamily

import (
	"slices"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// libraryType returns one of the library's classes.
func (c *checker) libraryType(name string, args ...*typ) *typ {
	return c.typeOf(c.library.names[name], args)
}

func (c *checker) libraryClass(name string) *class { return c.classOf(c.libraryType(name)) }

// undecidedObject is the Java type of what we could not infer. It acts as Object, but no mistake rests on it.
func (c *checker) undecidedObject() *typ {
	t := *c.libraryType("Object")
	t.n = 1
	return c.intern(t)
}

func (c *checker) stringType() *typ {
	if c.cpp {
		return cppString
	}
	return c.libraryType("String")
}

// boxed returns the Java class for a primitive type, and any other type as it is.
func (c *checker) boxed(t *typ) *typ {
	if t.box != "" {
		return c.libraryType(t.box)
	}
	return t
}

// resolve returns the type that n names.
func (c *checker) resolve(n *node) *typ {
	defer c.enter(n)()
	switch n.Kind {
	case parse.Gap:
		panic(n.Fault())
	case parse.Pointer:
		if n.Elem.Kind == parse.Reference {
			c.invalid("a pointer to a reference is not possible")
		}
		if elem := c.resolve(n.Elem); elem != charType || !n.Elem.Has(parse.Const) {
			return c.wrap(pointerKind, elem)
		}
		return cppString
	case parse.Reference:
		if n.Elem.Kind == parse.Reference {
			c.invalid("a reference to a reference is not possible")
		}
		return c.referenceType(n)
	case parse.Array:
		t := typ{kind: arrayKind, elem: c.resolve(n.Elem), n: -1}
		if c.cpp {
			t.n = c.arrayLength(n)
		}
		return c.intern(t)
	case parse.Signature:
		t := typ{kind: functionKind, name: "function", elem: c.resolve(n.Type)}
		t.args = mapped(n.List, func(p *node) *typ { return c.resolve(p.Type) })
		return c.intern(t)
	case parse.Decltype:
		if n.Value.Is("auto") {
			return autoType
		}
		return c.typeOfExpression(n.Value).t
	}
	if t := c.asType(n); t != nil {
		return t
	}
	c.unknownType(n)
	return &typ{kind: unknownKind, name: n.String()}
}

// arrayLength returns the length of the C++ array type n, or a negative number if it is not constant.
func (c *checker) arrayLength(n *node) int64 {
	if n.Elem.Kind == parse.Reference {
		c.invalid("an array cannot hold references")
	} else if n.Elem.Kind == parse.Array && n.Elem.Length == nil {
		c.invalid("each [ ] of an array but the first needs a length")
	}
	if n.Length == nil {
		return -1
	}
	length := c.expression(n.Length)
	if length.t.kind != intKind && length.t != boolType {
		c.mismatch(c.isExactValue(length), "this length", "the length of an array must be a whole number, not %s", length.t)
	} else if length.op == constant && length.t.kind == intKind && length.value.N < 0 {
		c.invalid("an array cannot have %d elements", length.value.N)
	}
	if length.op != constant && c.isVariable(n.Length) {
		return variableLength
	} else if length.op != constant || length.t.kind != intKind {
		return -1
	}
	return length.value.N
}

// asType returns the type that a name stands for, or nil if it is no type.
func (c *checker) asType(n *node) *typ {
	if n.Kind == parse.Array || n.Kind == parse.Decltype {
		return c.resolve(n)
	}
	if n.Kind != parse.Name && (c.cpp || n.Kind != parse.Member) {
		return nil
	}
	if t := c.keywords[n.Text]; t != nil && (n.Owner == nil || n.Owner.Is("std")) {
		return t
	}
	s := c.typeSymbol(n)
	if s == nil {
		return nil
	}
	c.checkOrder(n, s)
	args := mapped(n.List, c.typeArgument)
	if n.Has(parse.Generic) && !c.scope.library {
		c.checkTypeArguments(n, s, args)
	}
	return c.typeOf(s, args)
}

// typeSymbol returns the declaration of the type that n names, or nil.
func (c *checker) typeSymbol(n *node) *symbol {
	for from := c.qualifier(n.Owner); from != nil; from = from.parent {
		if s := c.find(from, n.Text); s != nil && s.isType {
			return s
		} else if s != nil && (!c.cpp && n.Text[0] >= 'a' || c.cpp && !n.Has(parse.Generic|parse.Namespace) && (s.node == nil || s.node != c.declaring)) {
			break
		}
	}
	return nil
}

func (c *checker) typeArgument(n *node) *typ {
	c.checkComplete(n)
	if c.templates && (n.Kind > parse.Decltype || n.Kind == parse.Name && c.asType(n) == nil && c.visible(n.Text) != nil) {
		e := c.expression(n)
		if e.op != constant {
			c.mismatch(c.isVariable(n), "a template argument that must be computed", "between < and > there must be a type or a constant, and %s is neither", n)
		}
		return c.intern(typ{kind: constantKind, n: e.value.N, name: e.value.String()})
	}
	return c.resolve(n)
}

// typeOf returns the type that s declares, with these type arguments.
func (c *checker) typeOf(s *symbol, args []*typ) *typ {
	if s.node == nil {
		return s.t
	}
	if which := slices.Index([]string{stdTuple: "tuple", stdPair: "pair"}, s.name); which >= 0 && s.scope.library {
		return c.tupleOf(int64(which), args...)
	}
	parameters := s.node.Generics
	if c.templates && len(args) == 0 && len(parameters) > 0 {
		for in := c.scope; in != nil; in = in.parent {
			if in.class != nil && in.class.t.decl == s {
				return in.class.t
			}
		}
	}
	defer c.within(s.scope.inner())()
	for i, p := range parameters {
		switch {
		case i < len(args):
		case !c.templates:
			args = append(args, c.libraryType("Object"))
		case p.Value != nil:
			args = append(args, c.typeArgument(p.Value))
		default:
			c.doubt("%s without its template arguments", s.name)
		}
		c.scope.addType(p.Text, args[i])
	}
	if s.node.Has(parse.Enum) {
		s.t = c.resolve(s.node.Type)
		return c.intern(typ{kind: intKind, name: s.name, decl: s, bits: s.t.bits, unsigned: s.t.unsigned})
	} else if s.node.Kind == parse.Typedef {
		return c.resolve(s.node.Type)
	}
	return c.intern(typ{kind: classKind, name: s.name, decl: s, args: args[:len(parameters)]})
}

// typeVariables declares type parameters in the current scope.
func (c *checker) typeVariables(parameters []*node) (variables []*typ) {
	for _, p := range parameters {
		variables = append(variables, &typ{kind: variableKind, name: p.Text})
		c.scope.addType(p.Text, variables[len(variables)-1])
	}
	for i, p := range parameters {
		if p.Value != nil && !c.templates {
			if bound := c.resolve(p.Value); bound.kind == classKind {
				variables[i].elem = bound
			}
		}
	}
	return variables
}

// isDeduced reports whether n names a template of the library without the arguments that a value can imply.
func (c *checker) isDeduced(n *node) bool {
	return n.Kind == parse.Name && !n.Has(parse.Generic) && oneOf(n.Text, "vector deque pair tuple array span") && c.isLibraryType(n)
}

func (c *checker) isLibraryType(n *node) bool {
	s := c.typeSymbol(n)
	return s != nil && s.scope.isLibrary()
}

// declaredType returns the type of a declared variable, or autoType within it.
func (c *checker) declaredType(n *node) *typ {
	if n.Value != nil && c.isDeduced(n.Type) {
		return autoType
	} else if n.Value == nil {
		c.checkComplete(n.Type)
	}
	t := c.resolve(n.Type)
	if c.cpp && t.kind == arrayKind && n.Type.Kind == parse.Array && n.Type.Length == nil && n.Value != nil && n.Value.Kind == parse.Braces {
		count := len(n.Value.List)
		if count > 0 && n.Value.List[0].Kind != parse.Braces && t.elem.kind == arrayKind {
			count = (count-1)/max(1, c.numbersIn(t.elem)) + 1
		}
		return c.intern(typ{kind: arrayKind, elem: t.elem, n: int64(count)})
	}
	return t
}

// deducedType resolves the type of a new C++ value, whose template arguments may be left out.
func (c *checker) deducedType(n *node, args []*expr, braces bool) *typ {
	if len(args) == 0 || c.scope.library || !c.isDeduced(n) {
		return c.resolve(n)
	}
	s := c.typeSymbol(n)
	types := mapped(args, func(arg *expr) *typ { return c.plainValue(arg.t) })
	switch {
	case slices.Contains(types, bracesType):
		c.unsupported("%s without its template arguments", n.Text)
	case len(args) == 1 && (types[0].decl == s || types[0].kind == tupleKind && !braces):
		return types[0]
	case n.Text == "span" && c.elementType(args[0].t) != nil:
		types = []*typ{c.elementType(args[0].t)}
	case n.Text == "array":
		types = []*typ{types[0], c.typeArgument(&node{Kind: parse.Number, Text: machine.IntValue(len(args)).String()})}
	case oneOf(n.Text, "vector deque") && !braces && len(args) == 2:
		types = types[1:]
		if args[0].t.kind == pointerKind {
			types[0] = args[0].t.elem
		}
	}
	return c.typeOf(s, types)
}

// signature resolves the types of f's parameters.
func (c *checker) signature(f *method) {
	if f.inner != nil {
		return
	}
	defer c.within(f.scope.inner())()
	variables := c.typeVariables(f.node.Generics)
	var parameters []*typ
	for _, p := range f.node.List {
		t := pendingType // for a type that depends on the type parameters
		err := fault.Catch(func() { t = c.parameterType(p) })
		if err != nil && (len(variables) == 0 || !c.templates) {
			panic(err)
		}
		if t.value() == autoType || t.kind == pointerKind && t.elem == autoType {
			if !c.cpp {
				c.invalid("var is only for local variables; write the type")
			}
			variables = append(variables, &typ{kind: variableKind, name: "auto"})
			t = c.substitute(t, bindings{autoType: variables[len(variables)-1]}, nil)
		}
		parameters = append(parameters, t)
	}
	f.inner, f.variables, f.parameters = c.scope, variables, parameters
}

func (c *checker) parameterType(p *node) *typ {
	defer c.enter(p)()
	if c.cpp && p.Type.Kind == parse.Array { // The length may name an earlier parameter, and is ignored.
		c.arrayLength(&node{Elem: p.Type.Elem})
		return c.wrap(pointerKind, c.resolve(p.Type.Elem))
	}
	c.checkComplete(p.Type)
	t := c.resolve(p.Type)
	if t.kind == referenceKind && t.elem == autoType && t.n == changingReference { // The auto may stand for a const type.
		return c.wrap(referenceKind, autoType)
	}
	return c.decay(t)
}

func (c *checker) declaredResult(f *method) *typ {
	defer c.within(f.inner)()
	return c.resolve(f.node.Type)
}
