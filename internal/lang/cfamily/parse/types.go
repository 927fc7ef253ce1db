package parse

import (
	"strings"

	"dungeongame/internal/lang/syntax"
)

// baseType reads a type without its * and &. Where there is none it returns nil
// and reads nothing.
func (p *parser) baseType() *Node {
	start := p.at
	flags := p.modifiers()
	var n *Node
	switch {
	case p.isPrimitive():
		n = p.primitive()
	case p.cpp && p.is("decltype") && p.ahead(1).text == "(":
		n = p.node(Decltype, p.next().text)
		p.next()
		n.Value = p.expression()
		p.expect(")")
	default:
		_ = p.cpp && p.accept("struct")
		n = p.qualified(true)
	}
	if n == nil {
		p.at = start
		return nil
	}
	n.Flags |= flags
	if p.cpp && !p.is("[") {
		n.Flags |= p.modifiers()
	}
	for !p.cpp && p.is("[") && p.ahead(1).text == "]" {
		n = &Node{Kind: Array, Line: n.Line, Elem: n, Flags: flags}
		p.nest()
		defer func() { p.depth-- }()
		p.skip()
	}
	return n
}

// primitive reads a built-in type, and gives each C++ type one spelling.
func (p *parser) primitive() *Node {
	n := p.node(Name, "int")
	prefix := ""
	for more := true; more; more = p.cpp && p.isPrimitive() {
		switch text := p.next().text; text {
		case "unsigned":
			prefix = "unsigned "
		case "signed", "int":
		default:
			if n.Text == "long" && text == "double" {
				text = "long double"
			}
			n.Text = text
		}
	}
	n.Text = prefix + n.Text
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
		if n != nil && p.enums[n.Text] {
			n = n.Owner
		}
		n = &Node{Kind: Name, Line: p.tok().line, Text: p.next().text, Owner: n}
		p.typeArguments(n, isType)
		if !p.is(separator) || p.ahead(1).kind != word || oneOf(p.ahead(1).text, "operator class this new") {
			return n
		}
		p.next()
	}
	return nil
}

// typeArguments reads <...> into n if that is what follows. In an expression
// the same signs may be comparisons, so there a call or :: must come next.
func (p *parser) typeArguments(n *Node, isType bool) {
	if !p.is("<") || !p.anglesClose() {
		return
	}
	start := p.at
	p.next()
	p.nest()
	defer func() { p.depth-- }()
	var list []*Node
	for !p.accept(">") {
		arg := p.typeArgument()
		if arg == nil || !p.is(">") && !p.accept(",") {
			p.at = start
			return
		}
		list = append(list, arg)
	}
	if !isType && !oneOf(p.tok().text, "( { ::") {
		p.at = start
		return
	}
	n.List, n.Flags = list, n.Flags|Generic
}

func (p *parser) typeArgument() *Node {
	if !p.cpp && p.accept("?") {
		if !p.accept("extends") && !p.accept("super") {
			return p.node(Name, "Object")
		}
	}
	start := p.at
	n := p.fullType()
	if n != nil && p.is("[") && p.isType(n) {
		n = p.dimensions(n)
	}
	if n != nil && p.cpp && p.is("(") && (p.ahead(1).text == ")" || p.ahead(1).kind == word) && (n.Kind != Name || p.isType(n)) {
		n = &Node{Kind: Signature, Line: n.Line, Type: n, List: p.parameters()}
	}
	if p.cpp && !p.is(",") && !p.is(">") {
		p.at = start
		if p.isName() || p.tok().kind == number || oneOf(p.tok().text, "( - ! true false sizeof") {
			return p.binary(precedence("+"))
		}
		return nil
	}
	return n
}

// isType reports whether n can only be a type, and not an expression.
func (p *parser) isType(n *Node) bool {
	return n.Kind != Name || n.Has(Generic|Const) || p.declared[n.Text] || strings.HasSuffix(n.Text, "_t") && strings.Contains(n.Text, "int") ||
		oneOf(n.Text, "int long short char double float void bool boolean byte auto size_t string") || strings.Contains(n.Text, " ")
}

// fullType reads a type with its * and &, or returns nil.
func (p *parser) fullType() *Node {
	if n := p.baseType(); n != nil {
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
		case p.accept("&") || p.accept("&&"):
			n = &Node{Kind: Reference, Line: n.Line, Elem: n}
		case p.accept("const") || p.accept("__restrict") || p.accept("__restrict__"):
		default:
			return n
		}
	}
	return n
}

// dimensions reads the [n][m] after a name or a type.
func (p *parser) dimensions(element *Node) *Node {
	if !p.is("[") {
		return element
	}
	n := p.node(Array, "")
	p.next()
	if !p.is("]") {
		n.Length = p.expression()
	}
	p.expect("]")
	p.nest()
	n.Elem = p.dimensions(element)
	p.depth--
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
		p.expect(")")
		if p.is("(") {
			v.Type = &Node{Kind: Signature, Line: v.Line, Type: v.Type, List: p.parameters()}
		} else {
			v.Type = &Node{Kind: outer.Kind, Line: v.Line, Elem: p.dimensions(v.Type)}
		}
		return v
	case base.Is("auto") && p.accept("["):
		v.List = p.commas("]", func() *Node { return p.node(Name, p.name()) })
		return v
	case !p.cpp && p.accept("..."):
		v.Flags, v.Type = v.Flags|Variadic, &Node{Kind: Array, Line: v.Line, Elem: v.Type}
	}
	if p.isName() {
		v.Text = p.name()
	}
	v.Type = p.dimensions(v.Type)
	return v
}

func (p *parser) parameters() []*Node {
	p.expect("(")
	if p.is("void") && p.ahead(1).text == ")" {
		p.next()
	}
	return p.commas(")", p.parameter)
}

func (p *parser) parameter() *Node {
	explicit := p.accept("this")
	v := p.declarator(p.required(p.baseType()))
	if explicit {
		v.Flags |= Explicit
	}
	if p.accept("=") {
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
		return v
	})
}

// bracketedType reads the "(type)" of a cast or of sizeof, or returns nil.
func (p *parser) bracketedType() *Node {
	if start := p.at; p.accept("(") {
		n := p.fullType()
		if n != nil && p.accept(")") {
			t := p.tok()
			if p.isType(n) || t.kind != symbol && t.kind != end && t.text != "instanceof" || !p.cpp && t.text == "(" {
				return n
			}
		}
		p.at = start
	}
	return nil
}

// declares reports whether a type, a name and = come next.
func (p *parser) declares() bool {
	defer func(start int) { p.at = start }(p.at)
	n := p.fullType()
	return n != nil && (p.isName() && p.ahead(1).text == "=" || p.is("[") && (n.Is("auto") || n.Elem.Is("auto")))
}

// startsParameters tells "int f(int x);" from "vector<int> v(n);".
func (p *parser) startsParameters() bool {
	if !oneOf(p.afterBrackets().text, "; ,") || p.ahead(1).text == ")" {
		return true
	}
	defer func(start int) { p.at = start }(p.at)
	p.next()
	n := p.baseType()
	return n != nil && (p.isType(n) && !p.is("(") && !p.is("{") || p.isName())
}

// functionSuffix reads what may stand between a function's parameters and its body.
func (p *parser) functionSuffix(f *Node) {
	for {
		switch {
		case p.accept("const"):
			f.Flags |= Const
		case p.accept("->") || p.accept("throws") || !p.cpp && p.accept(","):
			if t := p.requiredType(); p.cpp {
				f.Type = t
			}
		case oneOf(p.tok().text, "noexcept override final mutable constexpr"):
			p.next()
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
