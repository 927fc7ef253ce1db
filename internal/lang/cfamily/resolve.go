package cfamily

import (
	"slices"

	"dungeongame/internal/lang/cfamily/parse"
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/machine"
)

// libraryType returns one of the library's classes.
func (r *resolver) libraryType(name string, args ...*typ) *typ {
	return r.typeOf(r.library.names[name], args)
}

func (r *resolver) stringType() *typ {
	if r.at.cpp {
		return cppString
	}
	return r.libraryType("String")
}

// boxed returns the Java class for a primitive type, and any other type as it is.
func (r *resolver) boxed(t *typ) *typ {
	for _, box := range boxes {
		if t == box.primitive {
			return r.libraryType(box.class)
		}
	}
	return t
}

// resolve returns the type that n names.
func (r *resolver) resolve(n *node) *typ {
	defer r.at.enter(n)()
	switch n.Kind {
	case parse.Gap:
		panic(n.Fault())
	case parse.Pointer:
		if elem := r.resolve(n.A); elem != charType || !n.A.Has(parse.Const) {
			return r.types.wrap(pointerKind, elem)
		}
		return cppString
	case parse.Reference:
		return r.types.wrap(referenceKind, r.resolve(n.A))
	case parse.Array:
		t := typ{kind: arrayKind, elem: r.resolve(n.A), n: -1}
		if r.at.cpp && n.B != nil {
			if length := r.expressions.expression(n.B); length.op == constant && length.t.kind == intKind && length.value.N >= 0 {
				t.n = length.value.N
			}
		}
		return r.types.intern(t)
	case parse.Signature:
		t := typ{kind: functionKind, name: "function", elem: r.resolve(n.A)}
		for _, p := range n.List {
			t.args = append(t.args, r.resolve(p.A))
		}
		return r.types.intern(t)
	case parse.Decltype:
		if n.A.Is("auto") {
			return autoType
		}
		return r.expressions.expression(n.A).t
	}
	if t := r.asType(n); t != nil {
		return t
	}
	return &typ{kind: unknownKind, name: n.String()}
}

// asType returns the type that a name stands for, or nil if it is no type.
func (r *resolver) asType(n *node) *typ {
	if n.Kind == parse.Array || n.Kind == parse.Decltype {
		return r.resolve(n)
	}
	if n.Kind != parse.Name && (r.at.cpp || n.Kind != parse.Member) {
		return nil
	}
	if t := builtInType(n.Text, r.at.cpp); t != nil && (n.A == nil || n.A.Is("std")) {
		return t
	}
	s := r.typeSymbol(n)
	if s == nil {
		return nil
	}
	var args []*typ
	for _, arg := range n.List {
		args = append(args, r.typeArgument(arg))
	}
	return r.typeOf(s, args)
}

// typeSymbol returns the declaration of the type that n names, or nil.
func (r *resolver) typeSymbol(n *node) *symbol {
	for from := r.qualifier(n.A); from != nil; from = from.parent {
		if s := r.find(from, n.Text); s != nil && s.isType {
			return s
		} else if s != nil && (!r.at.cpp && n.Text[0] >= 'a' || r.at.cpp && !n.Has(parse.Generic) && (s.node == nil || s.node != r.at.declaring)) {
			break
		}
	}
	return nil
}

func (r *resolver) typeArgument(n *node) *typ {
	if r.at.cpp && (n.Kind > parse.Decltype || n.Kind == parse.Name && r.asType(n) == nil && r.visible(n.Text) != nil) {
		e := r.expressions.expression(n)
		if e.op != constant {
			r.at.unsupported("a template argument that must be computed")
		}
		return r.types.intern(typ{kind: constantKind, n: e.value.N, name: e.value.String()})
	}
	return r.resolve(n)
}

// typeOf returns the type that s declares, with these type arguments.
func (r *resolver) typeOf(s *symbol, args []*typ) *typ {
	if s.node == nil {
		return s.t
	}
	if s.scope.library && r.at.cpp && oneOf(s.name, "pair tuple") {
		return r.types.tupleOf(args...)
	}
	parameters := s.node.D.Items()
	if r.at.cpp && len(args) == 0 && len(parameters) > 0 {
		for in := r.at.scope; in != nil; in = in.parent {
			if in.class != nil && in.class.t.decl == s {
				return in.class.t
			}
		}
	}
	defer r.at.within(s.scope.inner())()
	for i, p := range parameters {
		switch {
		case i < len(args):
		case !r.at.cpp:
			args = append(args, r.libraryType("Object"))
		case p.B != nil:
			args = append(args, r.typeArgument(p.B))
		default:
			r.at.unsupported("%s without its template arguments", s.name)
		}
		r.at.scope.addType(p.Text, args[i])
	}
	if s.node.Kind == parse.Typedef {
		return r.resolve(s.node.A)
	}
	return r.types.intern(typ{kind: classKind, name: s.name, decl: s, args: args[:len(parameters)]})
}

// typeVariables declares type parameters in the current scope.
func (r *resolver) typeVariables(parameters []*node) (variables []*typ) {
	for _, p := range parameters {
		variables = append(variables, &typ{kind: variableKind, name: p.Text})
		r.at.scope.addType(p.Text, variables[len(variables)-1])
	}
	for i, p := range parameters {
		if p.B != nil && !r.at.cpp {
			if bound := r.resolve(p.B); bound.kind == classKind {
				variables[i].elem = bound
			}
		}
	}
	return variables
}

// declaredType returns the type of a declared variable, or autoType within it.
func (r *resolver) declaredType(n *node) *typ {
	if r.at.cpp && n.A.Kind == parse.Name && !n.A.Has(parse.Generic) && n.B != nil && oneOf(n.A.Text, "vector deque pair tuple array") {
		if s := r.typeSymbol(n.A); s != nil && s.scope.library {
			return autoType
		}
	}
	t := r.resolve(n.A)
	if r.at.cpp && t.kind == arrayKind && n.A.Kind == parse.Array && n.A.B == nil && n.B != nil && n.B.Kind == parse.Braces {
		count := len(n.B.List)
		if count > 0 && n.B.List[0].Kind != parse.Braces && t.elem.kind == arrayKind {
			count = (count-1)/max(1, r.classes.numbersIn(t.elem)) + 1
		}
		return r.types.intern(typ{kind: arrayKind, elem: t.elem, n: int64(count)})
	}
	return t
}

// deducedType resolves the type of a new C++ value, whose template arguments may be left out.
func (r *resolver) deducedType(n *node, args []*expr, braces bool) *typ {
	if n.Kind != parse.Name || n.Has(parse.Generic) || len(args) == 0 || !oneOf(n.Text, "vector deque pair tuple array") || r.at.scope.library {
		return r.resolve(n)
	}
	s := r.typeSymbol(n)
	if s == nil || !s.scope.library {
		return r.resolve(n)
	}
	var types []*typ
	for _, arg := range args {
		types = append(types, r.types.plainValue(arg.t))
	}
	switch {
	case slices.Contains(types, bracesType):
		r.at.unsupported("%s without its template arguments", n.Text)
	case len(args) == 1 && (types[0].decl == s || types[0].kind == tupleKind && !braces):
		return types[0]
	case n.Text == "array":
		types = []*typ{types[0], r.typeArgument(&node{Kind: parse.Number, Text: machine.IntValue(len(args)).String()})}
	case oneOf(n.Text, "vector deque") && !braces && len(args) == 2:
		types = types[1:]
		if args[0].t.kind == pointerKind {
			types[0] = args[0].t.elem
		}
	}
	return r.typeOf(s, types)
}

// signature resolves the types of f's parameters.
func (r *resolver) signature(f *method) {
	if f.inner != nil {
		return
	}
	defer r.at.within(f.scope.inner())()
	variables := r.typeVariables(f.node.D.Items())
	var parameters []*typ
	for _, p := range f.node.List {
		t := pendingType // for a type that depends on the type parameters
		if err := fault.Catch(func() { t = r.parameterType(p) }); err != nil && len(variables) == 0 {
			panic(err)
		}
		if t.value() == autoType || t.kind == pointerKind && t.elem == autoType {
			variables = append(variables, &typ{kind: variableKind, name: "auto"})
			t = r.types.substitute(t, bindings{autoType: variables[len(variables)-1]}, nil)
		}
		parameters = append(parameters, t)
	}
	f.inner, f.variables, f.parameters = r.at.scope, variables, parameters
}

func (r *resolver) parameterType(p *node) *typ {
	if r.at.cpp && p.A.Kind == parse.Array { // The length may name an earlier parameter, and is ignored.
		return r.types.wrap(pointerKind, r.resolve(p.A.A))
	}
	return r.types.decay(r.resolve(p.A))
}

func (r *resolver) declaredResult(f *method) *typ {
	defer r.at.within(f.inner)()
	return r.resolve(f.node.A)
}

// builtInType returns the type that a keyword names, or nil.
func builtInType(name string, cpp bool) *typ {
	switch {
	case name == "auto" && cpp, name == "var" && !cpp:
		return autoType
	case !cpp && name == "boolean":
		return boolType
	case !cpp && name == "char":
		return javaChar
	case !cpp && name == "byte":
		return byteType
	case name == "__index": // an int in the part of the library that is repeated for long
		return intType
	case name == "__string":
		return cppString
	}
	for _, t := range [...]*typ{intType, voidType, longType, doubleType, floatType, shortType, boolType, charType, ucharType, ushortType, uintType, ulongType} {
		if t.name == name && (cpp || t != boolType) {
			return t
		}
	}
	return nil
}
