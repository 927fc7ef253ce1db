package parse

import (
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/lang/syntax"
)

// FieldInBrackets is the message for a C++ field that is written like a local variable, and so reads as a function.
const FieldInBrackets = "a field cannot get its value in ( ); write it after =, as in vector<int> row = vector<int>(200, -1)"

// member reads one declaration of a class, a namespace or a block, and adds what
// it declares to list. Access is the private or protected that holds there in C++.
func (p *parser) member(list []*Node, owner *Node, access Flags) []*Node {
	n := p.recovering(func() *Node { return p.declaration(owner) })
	if n.Kind != Group {
		n = &Node{List: []*Node{n}}
	}
	for _, d := range n.List {
		d.Flags |= access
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
		case d.Kind == Function && ResultsDiffer(old, d):
		case d.Kind == Function && d.Body != nil && (d.Has(Explicit) || sameParameters(old, d)), d.Kind == Variable && (d.Has(Explicit) || old.Has(Extern)):
			d.Flags, d.From = d.Flags|old.Flags, old.From // It can be used from its first declaration on.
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

// ResultsDiffer reports whether two C++ functions return different built-in types.
func ResultsDiffer(f, g *Node) bool {
	const builtIn = "int short long long char double float bool void"
	return oneOf(f.Type.String(), builtIn) && oneOf(g.Type.String(), builtIn) && f.Type.Text != g.Type.Text
}

func sameParameters(f, g *Node) bool {
	return slices.EqualFunc(f.List, g.List, func(a, b *Node) bool { return a.Type.String() == b.Type.String() })
}

func (p *parser) declaration(owner *Node) *Node {
	defer p.unnest(p.nest())
	nothing := p.node(Group, "")
	var generics []*Node
	switch {
	case p.accept(";"):
		return nothing
	case !p.cpp && owner.Has(Namespace) && (p.is("import") || p.is("package")):
		return p.importLine()
	case p.cpp && p.is("friend") && (oneOf(p.ahead(1).text, "class struct") || p.ahead(2).text == ";"):
		owner.Flags |= Friend
		p.skipStatement()
		return nothing
	case p.cpp && p.is("static_assert"):
		return p.assertion()
	case p.cpp && p.accept("template"):
		generics = p.typeParameters()
	case p.cpp && p.accept("namespace"):
		return p.namespace()
	}
	start := p.at
	flags := p.modifiers(anyModifier)
	owner.Flags |= flags & Friend
	if !p.cpp && p.is("<") {
		generics = p.typeParameters()
	}
	switch {
	case p.cpp && (p.is("using") || p.is("typedef")):
		return p.alias(generics)
	case p.cpp && p.is("enum"):
		return p.cppEnum()
	case !p.cpp && p.is("@"):
		p.uncovered("declaring an annotation")
	case p.startsType():
		if !p.cpp && owner.Has(Namespace) && flags&(Static|Private|Protected) != 0 {
			p.refuse(p.tok().line, "a class that is not inside another cannot be static, private or protected")
		}
		return p.class(flags, generics)
	case !p.cpp && p.is("{") && flags&^Static == 0: // An initialiser block is a field without a name or a type.
		return &Node{Kind: Variable, Flags: flags, Line: p.tok().line, Body: p.block()}
	}
	f := &Node{Kind: Function, Flags: flags &^ Const, Line: p.tok().line, Generics: generics}
	if p.startsSpecialFunction(f, owner.Text) {
		return p.function(f)
	}
	if p.cpp {
		p.at = start
	}
	return p.functionOrVariables(f, owner, flags)
}

// startsSpecialFunction reads the name of a constructor, a destructor or an operator bool into f.
func (p *parser) startsSpecialFunction(f *Node, class string) bool {
	if p.cpp && p.ahead(1).text == "::" && p.ahead(2).text == p.tok().text {
		class = p.name()
		f.Text = class + p.next().text
	}
	switch {
	case p.is(class) && (p.ahead(1).text == "(" || !p.cpp && p.ahead(1).text == "{"):
		if f.Has(Static) {
			p.refuse(f.Line, "a constructor cannot be static")
		}
		p.next()
		f.Text += Constructor
	case p.cpp && p.is("operator") && p.ahead(1).text == "bool":
		f.Text, f.Type = p.next().text+" bool", p.requiredType()
	case p.cpp && p.is("~") && p.ahead(1).text == class:
		p.at += 2
		f.Text = Destructor
	default:
		return false
	}
	return true
}

// functionOrVariables reads a declaration that starts with a type. If it is a function, it completes f.
func (p *parser) functionOrVariables(f, owner *Node, flags Flags) *Node {
	switch t := p.tok(); {
	case oneOf(t.text, "if for while return do switch else") || p.isName() && oneOf(p.ahead(1).text, "= ++ -- +="):
		p.refuse(t.line, "this statement is outside every function; check the { } before it")
	case p.isName() && p.ahead(1).text == "(" && t.text == "main" && p.cpp:
		p.uncovered("main without its result type")
	case p.isName() && p.ahead(1).text == "(":
		p.refuse(t.line, t.text+" needs a result type before its name, such as int or void")
	case p.cpp && oneOf(t.text, "public private protected"):
		p.refuse(t.line, "in C++, "+t.text+" stands inside a class and has a : after it")
	}
	base := p.required(p.baseType(anyModifier))
	names := p.at
	f.Type, f.Line, f.Flags = p.pointers(base), p.tok().line, f.Flags|base.Flags&(Static|Virtual|Friend)
	class := ""
	if p.cpp && p.isName() && p.ahead(1).text == "::" {
		class = p.name() + p.next().text
		base, names = f.Type, p.at
	}
	if p.cpp && (p.is("::") || p.ahead(1).text == "::" || p.isName() && p.ahead(1).text == "<") {
		p.uncovered("this way to define a member")
	}
	if p.cpp && p.accept("operator") {
		f.Text = class + "operator"
		for more := true; more && p.tok().kind == syntax.Operator; more = !p.is("(") {
			f.Text += p.next().text
		}
		if strings.HasSuffix(f.Text, "<=>") {
			p.uncovered("<=>")
		}
		return p.function(f)
	}
	if p.isName() && p.ahead(1).text == "(" {
		f.Text = class + p.name()
		isField := owner.Kind == Class && !owner.Has(Namespace)
		if isField && p.cpp && p.ahead(1).kind == syntax.Number {
			p.refuse(f.Line, FieldInBrackets)
		} else if !p.cpp || isField || p.startsParameters() {
			return p.function(f)
		}
	}
	if p.cpp && f.Generics != nil && class == "" {
		p.incomplete = true // Its uses look like syntax errors.
		p.uncovered("a variable template")
	}
	p.at, base.Flags = names, base.Flags|flags
	n := p.variables(base)
	n.List[0].Text = class + n.List[0].Text
	if p.cpp && (p.is(":") || class != "" && p.is("::")) {
		p.uncovered("this kind of field")
	}
	p.expect(";")
	return n
}

func (p *parser) function(f *Node) *Node {
	if p.is("{") { // the short constructor of a record
		f.Flags |= Explicit
	} else {
		if p.is("(") {
			p.signsFrom = p.at
		}
		f.List = p.parameters()
	}
	p.functionSuffix(f)
	if p.cpp && strings.HasSuffix(f.Text, Constructor) && p.accept(":") {
		for more := true; more; more = p.accept(",") {
			v := p.required(p.qualified(true))
			f.Initialisers = append(f.Initialisers, &Node{Kind: Variable, Line: v.Line, Text: v.Text, Value: p.arguments()})
		}
	}
	switch {
	case p.is("{"):
		f.Body = p.block()
	case p.is("=") && p.ahead(1).text == "default" && f.Text == Constructor && len(f.List) == 0:
		f.Body, f.Flags = p.node(Group, ""), f.Flags|Explicit
		p.skipStatement()
	case p.cpp && p.is("=") && oneOf(p.ahead(1).text, "default delete 0"):
		p.skipStatement()
	case p.cpp && p.is(","):
		p.uncovered("declaring several functions at once")
	case !p.is(";"):
		p.expected("{")
	case p.ahead(1).text == "{" && (p.cpp || !f.Has(Virtual|Native)):
		p.refuse(p.tok().line, "this ; separates "+f.Text+" from its body; remove it")
	default:
		p.next()
	}
	return f
}

// importLine reads Java's import. A package line counts as an import of all its classes.
func (p *parser) importLine() *Node {
	isPackage, flags := p.next().text == "package", p.modifiers(Static)
	n := p.required(p.qualified(true))
	if isPackage || p.accept(".") && p.accept("*") {
		n = &Node{Line: n.Line, Owner: n, Text: "*"}
	} else if n.Owner == nil {
		p.expected(".")
	}
	p.expect(";")
	n.Kind, n.Flags = Using, flags
	return n
}

func (p *parser) namespace() *Node {
	n := &Node{Kind: Class, Flags: Namespace, Line: p.tok().line}
	if p.isName() {
		n.Text = p.name()
	}
	if p.is("::") {
		p.uncovered("this kind of namespace")
	} else if n.Text != "" && p.accept("=") {
		n.Kind, n.Type = Typedef, p.requiredType()
		p.expect(";")
		return n
	}
	p.expect("{")
	p.members(n, 0)
	if n.Text == "" || n.Text == "std" {
		n.Kind = Group
	}
	return n
}

// alias reads a typedef or any kind of "using".
func (p *parser) alias(generics []*Node) *Node {
	n := p.node(Group, "")
	switch keyword := p.next().text; {
	case keyword == "typedef" && p.startsClass():
		return p.class(Explicit, nil)
	case keyword == "typedef":
		n = p.variables(p.required(p.baseType(Const)))
	case p.ahead(1).text == "=":
		v := &Node{Line: n.Line, Text: p.name(), Generics: generics}
		p.next()
		v.Type = p.dimensions(p.requiredType())
		n.List = []*Node{v}
	case p.accept("namespace"):
		n = &Node{Kind: Using, Flags: Static, Line: n.Line, Owner: p.required(p.qualified(true)), Text: "*"}
	default:
		n = p.required(p.qualified(true))
		if n.Owner == nil {
			p.expected("::")
		}
		n.Kind, n.Flags = Using, Static
	}
	if p.is("(") || p.is(",") {
		p.uncovered("this kind of alias")
	}
	p.expect(";")
	return p.asTypedefs(n)
}

// cppEnum reads an enum as a Typedef and a constant for each value. Those of an enum class are named as in Way::Down.
func (p *parser) cppEnum() *Node {
	n, integer := p.node(Group, p.next().text), p.node(Name, "int")
	t, flags, prefix := integer, Enum, ""
	if p.accept("class") || p.accept("struct") {
		flags, prefix = Enum|Namespace, p.tok().text+"::"
	}
	if p.isName() {
		t = p.node(Name, p.name())
		p.declared[t.Text], p.enums[t.Text] = true, prefix
		n.List = append(n.List, &Node{Kind: Typedef, Flags: flags, Line: n.Line, Text: t.Text, Type: integer})
	}
	if p.accept(":") {
		*integer = *p.requiredType()
	}
	p.expect("{")
	value, earlier := p.node(Number, "0"), map[string]Node{}
	n.List = append(n.List, p.commas("}", func() *Node {
		line, name := p.tok().line, p.name()
		if p.accept("=") {
			value = p.assignment()
			value.Walk(func(n *Node) {
				if number, ok := earlier[n.Text]; ok && n.Kind == Name && n.Line > 0 {
					*n = number
				}
			})
		}
		v := &Node{Kind: Variable, Flags: Static | Const, Line: line, Text: prefix + name, Type: t, Value: &Node{Kind: Cast, Line: line, Type: t, Value: value}}
		earlier[name] = Node{Kind: Cast, Type: integer, Value: &Node{Kind: Name, Text: v.Text}}
		value = &Node{Kind: Binary, Line: line, Text: "+", Left: new(earlier[name]), Right: p.node(Number, "1")}
		return v
	})...)
	p.expect(";")
	return n
}

// class reads a class, struct, interface, record or Java enum. The flag
// Explicit says that "typedef" came first.
func (p *parser) class(flags Flags, generics []*Node) *Node {
	n := &Node{Kind: Class, Flags: flags, Line: p.tok().line, Generics: generics}
	start, keyword := p.at, p.next().text
	n.Text = "struct " + strconv.Itoa(p.at)
	if p.isName() || !p.cpp {
		n.Text = p.name()
	}
	p.declared[n.Text] = true
	group := &Node{Kind: Group, Line: n.Line, List: []*Node{n}}
	if p.is("<") && p.cpp {
		p.skipStatement()
		if n.Text == "hash" { // Our containers need no hash function, so only its presence is noted.
			n.Text = OwnHash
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
	if p.cpp && p.accept(";") {
		return &Node{Kind: Typedef, Flags: Extern, Line: n.Line, Text: n.Text, Type: p.node(Gap, "a class that is never defined is not supported")}
	}
	n.Bases = p.bases()
	if keyword != "class" {
		n.Flags |= Static
	}
	p.expect("{")
	if keyword == "enum" {
		p.javaEnum(n)
	}
	access := Flags(0)
	if p.cpp && keyword == "class" {
		access = Private
	}
	p.members(n, access)
	p.spanning(start, n)
	switch keyword {
	case "record":
		completeRecord(n, components)
	case "interface":
		n.Flags |= Virtual | Interface
		for _, m := range n.List {
			if m.Kind != Function {
				m.Flags |= Static | Const
			}
		}
	}
	if p.cpp && (oneOf(p.tok().text, "* & const") || p.isName() && oneOf(p.ahead(1).text, "; , [ = ( {")) {
		names := p.variables(&Node{Kind: Name, Line: n.Line, Text: n.Text, Flags: flags&^Explicit | p.modifiers(Const)})
		if flags&Explicit != 0 {
			p.asTypedefs(names)
		}
		group.List = append(group.List, slices.DeleteFunc(names.List, func(v *Node) bool { return v.Text == n.Text })...)
	}
	if p.cpp && len(group.List) == 1 && flags&^Explicit != 0 {
		p.refuse(n.Line, "a class cannot have const, static or the like before it")
	}
	if p.cpp && !p.accept(";") {
		group.List = append(group.List, &Node{Kind: Gap, Flags: Certain, Line: p.ahead(-1).line, Text: "a ; is missing after the } that ends the " + keyword})
	}
	return group
}

// bases reads the classes that a class extends or implements.
func (p *parser) bases() (bases []*Node) {
	for p.cpp && p.is(":") || !p.cpp && oneOf(p.tok().text, "extends implements permits") {
		keyword := p.next().text
		for more := true; more; more = p.accept(",") {
			if p.cpp && oneOf(p.tok().text, "public private protected") {
				p.next()
			}
			base := p.requiredType()
			if keyword == "implements" {
				base.Flags |= Implements
			}
			if keyword != "permits" {
				bases = append(bases, base)
			}
		}
	}
	return bases
}

// members reads the members of n, up to its closing bracket.
func (p *parser) members(n *Node, access Flags) {
	for !p.accept("}") && p.tok().kind != syntax.End {
		if p.cpp && !n.Has(Namespace) && oneOf(p.tok().text, "public private protected") && p.ahead(1).text == ":" {
			access = javaModifiers[p.next().text] &^ Public
			p.next()
		} else {
			n.List = p.member(n.List, n, access)
		}
	}
}
