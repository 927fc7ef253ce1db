package parse

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/syntax"
)

// baseType reads a type without its * and &, and its modifiers. Where there is
// no type it returns nil and reads nothing.
func (p *parser) baseType(allowed Flags) *Node {
	start := p.at
	flags := p.modifiers(allowed)
	var n *Node
	switch {
	case p.isPrimitive():
		n = p.primitive(allowed)
	case p.cpp && p.is("decltype") && p.ahead(1).text == "(":
		n = p.node(Decltype, p.next().text)
		n.Value = p.condition()
	default:
		if p.cpp && (p.accept("struct") || p.accept("class")) {
			flags |= Tagged
		}
		n = p.qualified(true)
		if n != nil && p.cpp && p.is("auto") && !p.tok().first {
			if !oneOf(n.Text, "integral signed_integral") {
				p.uncovered("a concept before auto")
			}
			n = p.primitive(allowed)
		}
	}
	if n == nil {
		p.at = start
		return nil
	}
	n.Flags |= flags
	if p.cpp && !p.is("[") {
		n.Flags |= p.modifiers(allowed &^ (flags & Static))
	}
	for !p.cpp && p.is("[") && p.ahead(1).text == "]" {
		n = &Node{Kind: Array, Line: n.Line, Elem: n, Flags: flags}
		defer p.unnest(p.nest())
		p.skip()
	}
	return n
}

// cppSpellings gives each C++ type one name. The keys are its words in order, without signed, unsigned and int.
var cppSpellings = map[string]string{
	"": "int", "short": "short", "long": "long", "long long": "long long", "char": "char", "double long": "long double",
	"double": "double", "float": "float", "bool": "bool", "void": "void", "auto": "auto",
}

// primitive reads a built-in type.
func (p *parser) primitive(allowed Flags) *Node {
	n := p.node(Name, p.next().text)
	if !p.cpp {
		return n
	}
	words := []string{n.Text}
	for p.isPrimitive() || oneOf(p.tok().text, "const static constexpr volatile inline") { // as in "unsigned const int"
		n.Flags |= p.modifiers(allowed)
		if p.isPrimitive() {
			words = append(words, p.next().text)
		}
	}
	written := strings.Join(words, " ")
	count := len(words)
	words = slices.DeleteFunc(words, func(word string) bool { return word == "int" })
	ints := count - len(words)
	words = slices.DeleteFunc(words, func(word string) bool { return word == "signed" || word == "unsigned" })
	signs := count - ints - len(words)
	slices.Sort(words)
	n.Text = cppSpellings[strings.Join(words, " ")]
	whole := oneOf(n.Text, "int short long") || n.Text == "long long"
	if n.Text == "" || ints > truth(whole) || signs > truth(whole || n.Text == "char") {
		p.refuse(n.Line, written+" is not a type")
	}
	if oneOf("unsigned", written) {
		n.Text = "unsigned " + strings.Replace(n.Text, "long long", "long", 1)
	}
	return n
}

// qualified reads a name such as std::vector<int>::iterator, or returns nil.
func (p *parser) qualified(isType bool) (n *Node) {
	separator := "."
	if p.cpp {
		separator = "::"
		if p.accept("::") {
			n = p.node(Name, "")
		}
	}
	for parts := 0; p.isName() && parts < syntax.MaxNesting; parts++ {
		n = &Node{Kind: Name, Line: p.tok().line, Text: p.next().text, Owner: n}
		if prefix, isEnum := p.enums[n.Owner.String()]; isEnum {
			n.Text, n.Owner = prefix+n.Text, n.Owner.Owner
		}
		p.typeArguments(n, isType)
		if !p.is(separator) || !p.ahead(1).isWord() || oneOf(p.ahead(1).text, "operator class this new") {
			return n
		}
		p.next()
	}
	return nil
}

// typeArguments reads <...> into n if that is what follows. In an expression
// the same signs may be comparisons, so there a call or :: must come next,
// but after a name such as is_same_v.
func (p *parser) typeArguments(n *Node, isType bool) {
	if !p.is("<") || !p.anglesClose() {
		return
	}
	start := p.at
	p.next()
	defer p.unnest(p.nest())
	var list []*Node
	for !p.accept(">") {
		arg := p.typeArgument()
		if arg == nil || !p.is(">") && (!p.accept(",") || p.is(">")) {
			p.at = start
			return
		}
		list = append(list, arg)
	}
	if !isType && !oneOf(p.tok().text, "( { ::") && !(p.cpp && strings.HasSuffix(n.Text, "_v")) {
		p.at = start
		return
	}
	n.List, n.Flags = list, n.Flags|Generic
}

func (p *parser) typeArgument() *Node {
	if !p.cpp && p.accept("?") {
		n := p.node(Name, "Object")
		if p.accept("extends") || p.accept("super") {
			n = p.requiredType()
		}
		n.Flags |= Wildcard
		return n
	}
	start := p.at
	n := p.fullType()
	if n != nil && p.cpp && p.is("[") && p.isType(n) {
		n = p.dimensions(n)
	}
	if n != nil && p.cpp && p.is("(") && (p.ahead(1).text == ")" || p.ahead(1).isWord()) && (n.Kind != Name || p.isType(n)) {
		n = &Node{Kind: Signature, Line: n.Line, Type: n, List: p.parameters()}
	}
	if p.cpp && !p.is(",") && !p.is(">") {
		p.at = start
		if p.isName() || p.tok().kind == syntax.Number || oneOf(p.tok().text, "( - ! true false sizeof") || p.isPrimitive() && p.ahead(1).text == "(" || p.tok().kind == syntax.String {
			return p.binary(levels["+"])
		}
		return nil
	}
	return n
}

// isType reports whether n can only be a type, and not an expression.
func (p *parser) isType(n *Node) bool {
	if !p.cpp {
		return n.Kind != Name || n.Has(Generic|Const) || p.declared[n.Text] || oneOf(n.Text, "int long short char double float void boolean byte")
	}
	return n.Kind != Name || n.Has(Generic|Const|Tagged) || p.declared[n.Text] || strings.HasSuffix(n.Text, "_t") && strings.Contains(n.Text, "int") ||
		oneOf(n.Text, "int long short char double float void bool auto size_t string") || strings.Contains(n.Text, " ")
}

// fullType reads a type with its * and &, or returns nil.
func (p *parser) fullType() *Node {
	if n := p.baseType(Const); n != nil {
		return p.pointers(n)
	}
	return nil
}

func (p *parser) requiredType() *Node { return p.required(p.fullType()) }

func (p *parser) pointers(n *Node) *Node {
	for count := 0; p.cpp && count < syntax.MaxNesting; count++ {
		switch {
		case p.accept("*"):
			n = &Node{Kind: Pointer, Line: n.Line, Elem: n}
		case p.accept("&"):
			n = &Node{Kind: Reference, Line: n.Line, Elem: n}
		case p.accept("&&"):
			n = &Node{Kind: Reference, Line: n.Line, Elem: n, Flags: Rvalue}
		case n.Kind == Pointer && p.accept("const"):
			n.Flags |= Const
		case p.accept("volatile") || p.accept("__restrict") || p.accept("__restrict__"):
		default:
			return n
		}
	}
	return n
}

// dimensions reads the [n][m] after a name or a type.
func (p *parser) dimensions(element *Node) *Node {
	if p.is("[") && p.ahead(1).text == "[" && p.ahead(2).isWord() { // an attribute
		p.skip()
	}
	if !p.is("[") {
		return element
	}
	n := p.node(Array, "")
	p.next()
	if !p.is("]") {
		n.Length = p.expression()
	}
	p.expect("]")
	defer p.unnest(p.nest())
	n.Elem = p.dimensions(element)
	return n
}

// declarator reads one declared name, which may be absent, and completes its type.
func (p *parser) declarator(base *Node) *Node {
	v := p.node(Variable, "")
	v.Flags, v.Type = base.Flags&^Generic, p.pointers(base)
	switch {
	case p.cpp && p.is("(") && oneOf(p.ahead(1).text, "* &"): // int (*row)[5], or int (*f)(int)
		p.next()
		outer := p.pointers(base)
		if p.isName() {
			v.Text = p.name()
		}
		if !p.accept(")") {
			p.uncovered("this kind of declaration")
		}
		if p.is("(") {
			v.Type = &Node{Kind: Signature, Line: v.Line, Type: v.Type, List: p.parameters()}
		} else {
			v.Type = &Node{Kind: outer.Kind, Flags: outer.Flags, Line: v.Line, Elem: p.dimensions(v.Type)}
		}
		return v
	case p.cpp && p.is("(") && p.ahead(2).text == ")" && p.ahead(1).isWord():
		p.uncovered("a declared name in brackets")
	case p.cpp && base.Is("auto") && p.accept("["):
		v.List = p.commas("]", func() *Node { return p.node(Name, p.name()) })
		return v
	case !p.cpp && p.accept("..."):
		v.Flags, v.Type = v.Flags|Variadic, &Node{Kind: Array, Line: v.Line, Elem: v.Type}
	}
	if p.isName() || !p.cpp {
		v.Text = p.name()
	}
	if !p.cpp && p.is("[") && p.ahead(1).text != "]" {
		p.refuse(v.Line, "in Java an array gets its length from new, as in int[] "+v.Text+" = new int[n]")
	}
	v.Type = p.dimensions(v.Type)
	return v
}

func (p *parser) parameters() []*Node {
	p.expect("(")
	if p.cpp && p.is("void") && p.ahead(1).text == ")" {
		p.next()
	}
	return p.commas(")", p.parameter)
}

func (p *parser) parameter() *Node {
	explicit := p.cpp && p.accept("this")
	if !p.cpp && p.isName() && p.ahead(1).text == "this" && p.ahead(-1).text == "(" && oneOf(p.ahead(2).text, ", )") && p.declared[p.tok().text] {
		p.uncovered("a parameter named this")
	} else if p.isName() && !p.cpp && oneOf(p.ahead(1).text, ", )") {
		p.refuse(p.tok().line, "the parameter "+p.tok().text+" needs both a type and a name")
	}
	v := p.declarator(p.required(p.baseType(Const)))
	if explicit {
		v.Flags |= Explicit
	} else if v.Has(Variadic) && p.is(",") {
		p.refuse(v.Line, "only the last parameter can have ...")
	}
	if p.cpp && p.accept("=") {
		v.Value = p.assignment()
	}
	return v
}

// typeParameters reads <class T, int N = 3>, or Java's <T extends A>. Each is a
// Variable with its default or bound as its Value.
func (p *parser) typeParameters() []*Node {
	p.expect("<")
	return p.commas(">", func() *Node {
		if p.cpp && !p.accept("class") && !p.accept("typename") {
			p.requiredType()
		}
		v := p.node(Variable, p.name())
		p.declared[v.Text] = true
		if p.accept("=") || p.accept("extends") {
			v.Value = p.typeArgument()
		}
		if p.is("&") {
			p.uncovered("a type parameter with two bounds")
		}
		return v
	})
}

// bracketedType reads the "(type)" of a cast or of sizeof, or returns nil.
func (p *parser) bracketedType() *Node {
	if start := p.at; p.accept("(") {
		n := p.fullType()
		if n != nil && p.cpp && p.isType(n) && (p.is("[") || p.is("(") && oneOf(p.ahead(1).text, "* &") && oneOf(p.afterBrackets().text, "[ (")) {
			n = p.declarator(n).Type
		}
		isOneType := true
		for !p.cpp && n != nil && p.is("&") && p.ahead(1).isWord() {
			p.next()
			isOneType = p.fullType().Is("Serializable") && isOneType // That one changes nothing here.
		}
		if n != nil && p.accept(")") {
			t := p.tok()
			if p.isType(n) || t.kind != syntax.Operator && t.kind != syntax.End && t.text != "instanceof" || !p.cpp && oneOf(t.text, "( ! ~") {
				if !isOneType {
					p.uncovered("a cast to two types")
				}
				return n
			}
		}
		p.at = start
	}
	return nil
}

// declares reports whether a type, a name and = come next.
func (p *parser) declares() bool {
	defer p.rewind(p.at)
	base := p.baseType(Const | Constexpr | Static)
	if base == nil {
		return false
	}
	p.pointers(base)
	return p.isName() && (p.ahead(1).text == "=" || p.isType(base)) || p.is("[") && base.Is("auto")
}

// startsParameters tells "int f(int x);" from "vector<int> v(n);".
func (p *parser) startsParameters() bool {
	if !oneOf(p.afterBrackets().text, "; ,") || p.ahead(1).text == ")" {
		return true
	}
	defer p.rewind(p.at)
	p.next()
	n := p.baseType(Const)
	return n != nil && (p.isType(n) && !p.is("(") && !p.is("{") || p.isName() || oneOf(p.tok().text, "* &") && oneOf(p.ahead(1).text, ") , &"))
}

// functionSuffix reads what may stand between a function's parameters and its body.
func (p *parser) functionSuffix(f *Node) {
	for {
		switch {
		case !p.cpp && (p.accept("throws") || f.Bases != nil && p.accept(",")):
			f.Bases = append(f.Bases, p.requiredType())
		case !p.cpp && p.is("["):
			f.Type = p.dimensions(p.required(f.Type))
		case !p.cpp:
			return
		case p.is("const") && !f.Has(Const) || p.is("mutable"):
			f.Flags |= cppModifiers[p.next().text]
		case p.accept("->"):
			f.Type = p.requiredType()
		case p.accept("override"):
			f.Flags |= Override
		case oneOf(p.tok().text, "noexcept final constexpr volatile") || f.Text == "operator()" && p.is("static"):
			p.next()
		case oneOf(p.tok().text, "& && try") && oneOf(p.ahead(1).text, "{ ; noexcept ->"):
			p.uncovered(p.tok().text + " after the parameters")
		default:
			return
		}
	}
}

func (p *parser) asTypedefs(group *Node) *Node {
	for _, v := range group.List {
		v.Kind, p.declared[v.Text] = Typedef, true
	}
	return group
}
