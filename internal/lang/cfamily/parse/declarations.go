package parse

import (
	"strconv"
	"strings"
)

// member reads one declaration of the named class, or of the file, and adds
// what it declares to list.
func (p *parser) member(list []*Node, class string) []*Node {
	n := p.recovering(func() *Node { return p.declaration(class) })
	if n.Kind != Group {
		n = &Node{List: []*Node{n}}
	}
	for _, d := range n.List {
		list = merge(list, d)
	}
	return list
}

// merge adds a declaration to list. In C++ a definition takes the place of its
// earlier declaration, which for Solution::f is inside the class.
func merge(list []*Node, d *Node) []*Node {
	owner, name, qualified := strings.Cut(d.Text, "::")
	qualified = qualified && d.Kind != Gap
	for i := len(list) - 1; i >= 0; i-- {
		old := list[i]
		switch {
		case qualified && old.Kind == Class && old.Text == owner:
			d.Text, d.Flags = name, d.Flags|Explicit
			old.List = merge(old.List, d)
			return list
		case old.Kind != d.Kind || old.Text != d.Text || old.Body != nil || old.Value != nil || len(old.List) != len(d.List):
		case d.Kind == Function && d.Body != nil && (d.Has(Explicit) || sameParameters(old, d)), d.Kind == Variable && d.Has(Explicit):
			d.Flags |= old.Flags
			for j, parameter := range old.List {
				if parameter.Value != nil {
					d.List[j].Value = parameter.Value
				}
			}
			list[i] = d
			return list
		}
	}
	return append(list, d)
}

func sameParameters(f, g *Node) bool {
	for i, v := range f.List {
		if v.Type.String() != g.List[i].Type.String() {
			return false
		}
	}
	return true
}

func (p *parser) declaration(class string) *Node {
	p.nest()
	defer func() { p.depth-- }()
	nothing := p.node(Group, "")
	var generics []*Node
	switch {
	case p.accept(";"):
		return nothing
	case p.cpp && oneOf(p.tok().text, "public private protected") && p.ahead(1).text == ":":
		p.at += 2
		return nothing
	case !p.cpp && p.is("import") && p.ahead(1).text == "static":
		p.skipStatement()
		return &Node{Kind: Using, Line: nothing.Line, Text: p.ahead(-4).text, Value: p.node(Name, p.ahead(-2).text)}
	case !p.cpp && (p.is("import") || p.is("package")), p.is("static_assert"), p.cpp && p.is("friend") && p.ahead(1).text == "class":
		p.skipStatement()
		return nothing
	case p.cpp && p.accept("template"):
		generics = p.typeParameters()
	case p.cpp && p.accept("namespace"):
		n := p.node(Class, "")
		if p.isName() {
			n.Text = p.name()
		}
		p.expect("{")
		p.members(n)
		if n.Text == "" || n.Text == "std" {
			n.Kind = Group
		}
		n.Flags = Namespace
		return n
	}
	start := p.at
	flags := p.modifiers()
	if !p.cpp && p.is("<") {
		generics = p.typeParameters()
	}
	switch {
	case p.cpp && (p.is("using") || p.is("typedef")):
		return p.alias(generics)
	case p.cpp && p.is("enum"):
		return p.cppEnum()
	case p.startsType():
		return p.class(flags, generics)
	case !p.cpp && p.is("{"): // An initialiser block is a field without a name or a type.
		return &Node{Kind: Variable, Flags: flags, Line: p.tok().line, Body: p.block()}
	}
	f := &Node{Kind: Function, Flags: flags &^ Const, Line: p.tok().line, Generics: generics}
	if p.cpp && p.ahead(1).text == "::" && p.ahead(2).text == p.tok().text {
		class, f.Text = p.name(), p.ahead(1).text+"::"
		p.next()
	}
	switch {
	case p.is(class) && oneOf(p.ahead(1).text, "( {"):
		p.next()
		f.Text += Constructor
		return p.function(f)
	case p.cpp && p.is("operator") && p.ahead(1).text == "bool":
		f.Text, f.Type = p.next().text+" bool", p.requiredType()
		return p.function(f)
	case p.accept("~"):
		p.name()
		f.Text = Destructor
		return p.function(f)
	}
	if p.cpp {
		p.at = start
	}
	base := p.required(p.baseType())
	names := p.at
	f.Type, f.Line = p.pointers(base), p.tok().line
	owner := ""
	if p.cpp && p.isName() && p.ahead(1).text == "::" {
		owner = p.name() + p.next().text
		names = p.at
	}
	f.Text = owner + p.next().text
	if p.cpp && p.ahead(-1).text == "operator" {
		for more := true; more && p.tok().kind == symbol; more = !p.is("(") {
			f.Text += p.next().text
		}
	}
	if p.is("(") && (!p.cpp || class != "" || p.startsParameters()) {
		return p.function(f)
	}
	p.at, base.Flags = names, base.Flags|flags
	n := p.variables(base)
	if len(n.List) > 0 {
		n.List[0].Text = owner + n.List[0].Text
	}
	p.expect(";")
	return n
}

func (p *parser) function(f *Node) *Node {
	if p.is("{") { // the short constructor of a record
		f.Flags |= Explicit
	} else {
		f.List = p.parameters()
	}
	p.functionSuffix(f)
	if p.cpp && p.accept(":") {
		for more := true; more; more = p.accept(",") {
			f.Initialisers = append(f.Initialisers, &Node{Kind: Variable, Line: p.tok().line, Text: p.name(), Value: p.arguments()})
		}
	}
	switch {
	case p.is("{"):
		f.Body = p.block()
	case p.is("=") && p.ahead(1).text == "default" && f.Text == Constructor && len(f.List) == 0:
		f.Body, f.Flags = p.node(Group, ""), f.Flags|Explicit
		p.skipStatement()
	case p.is("="):
		p.skipStatement()
	default:
		p.expect(";")
	}
	return f
}

// alias reads a typedef or any kind of "using".
func (p *parser) alias(generics []*Node) *Node {
	n := p.node(Group, "")
	switch {
	case p.accept("typedef"):
		if p.startsClass() {
			return p.class(Explicit, nil)
		}
		n = p.variables(p.required(p.baseType()))
	case p.ahead(1).text == "namespace":
		p.skipStatement()
		return &Node{Kind: Using, Line: n.Line, Text: p.ahead(-2).text, Value: p.node(Name, "*")}
	case p.ahead(2).text == "=":
		p.next()
		v := &Node{Line: n.Line, Text: p.name(), Generics: generics}
		p.next()
		v.Type = p.dimensions(p.requiredType())
		n.List = []*Node{v}
	default:
		p.skipStatement()
		return &Node{Kind: Using, Line: n.Line, Text: p.ahead(-4).text, Value: p.node(Name, p.ahead(-2).text)}
	}
	p.expect(";")
	return p.asTypedefs(n)
}

// cppEnum reads an enum as another name for int and a constant for each value.
func (p *parser) cppEnum() *Node {
	n, integer := p.node(Group, p.next().text), p.node(Name, "int")
	_ = p.accept("class") || p.accept("struct")
	if p.isName() {
		name := p.name()
		p.declared[name], p.enums[name] = true, true
		n.List = append(n.List, &Node{Kind: Typedef, Line: n.Line, Text: name, Type: integer})
	}
	if p.accept(":") {
		*integer = *p.requiredType()
	}
	p.expect("{")
	value := p.node(Number, "0")
	n.List = append(n.List, p.commas("}", func() *Node {
		v := &Node{Kind: Variable, Flags: Static | Const, Line: p.tok().line, Text: p.name(), Type: integer, Value: value}
		if p.accept("=") {
			v.Value = p.assignment()
		}
		value = &Node{Kind: Binary, Line: v.Line, Text: "+", Left: p.node(Name, v.Text), Right: p.node(Number, "1")}
		return v
	})...)
	p.expect(";")
	return n
}

// class reads a class, struct, interface, record or Java enum. The flag
// Explicit says that "typedef" came first.
func (p *parser) class(flags Flags, generics []*Node) *Node {
	n := &Node{Kind: Class, Flags: flags, Line: p.tok().line, Generics: generics}
	keyword := p.next().text
	n.Text = "struct " + strconv.Itoa(p.at)
	if p.isName() {
		n.Text = p.name()
	}
	p.declared[n.Text] = true
	group := &Node{Kind: Group, Line: n.Line, List: []*Node{n}}
	if p.is("<") && p.cpp {
		p.skipStatement()
		if n.Text == "hash" { // The library's containers need no hash function.
			return p.node(Group, "")
		}
		return &Node{Kind: Typedef, Line: n.Line, Text: n.Text, Type: p.node(Gap, "a specialised template is not supported")}
	} else if p.is("<") {
		n.Generics = p.typeParameters()
	}
	var components []*Node
	if keyword == "record" {
		components = p.parameters()
	}
	p.accept("final")
	if p.accept(";") {
		return p.node(Group, "")
	}
	for oneOf(p.tok().text, ": , extends implements") {
		p.next()
		if oneOf(p.tok().text, "public private protected") {
			p.next()
		}
		n.Bases = append(n.Bases, p.requiredType())
	}
	if keyword != "class" {
		n.Flags |= Static
	}
	p.expect("{")
	if keyword == "enum" {
		p.javaEnum(n)
	}
	p.members(n)
	switch keyword {
	case "record":
		completeRecord(n, components)
	case "interface":
		n.Flags |= Virtual
		for _, m := range n.List {
			if m.Kind != Function {
				m.Flags |= Static | Const
			}
		}
	}
	if p.cpp && (p.is("*") || p.isName() && oneOf(p.ahead(1).text, "; , [ =")) {
		names := p.variables(p.node(Name, n.Text))
		if flags&Explicit != 0 {
			p.asTypedefs(names)
		}
		for _, v := range names.List {
			if v.Text != n.Text {
				group.List = append(group.List, v)
			}
		}
	}
	return group
}

// members reads the members of n, up to its closing bracket.
func (p *parser) members(n *Node) {
	for !p.accept("}") && p.tok().kind != end {
		n.List = p.member(n.List, n.Text)
	}
}
