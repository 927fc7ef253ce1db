package parse

import "dungeongame/internal/lang/syntax"

const assignments = "= += -= *= /= %= &= |= ^= <<= >>= >>>="

var levels = syntax.Levels("||", "&&", "|", "^", "&", "== !=", "< > <= >= instanceof", "<< >> >>>", "+ -", "* / %")

func (p *parser) expression() *Node {
	defer p.unnest(p.depth)
	n := p.assignment()
	for p.cpp && p.accept(",") {
		p.nest()
		n = &Node{Kind: Binary, Text: ",", Line: n.Line, Left: n, Right: p.assignment()}
	}
	return n
}

// initialiser reads the first value of a variable or of an element, where Java too allows { }.
func (p *parser) initialiser() *Node {
	if !p.cpp && p.is("{") {
		return p.arguments()
	}
	return p.assignment()
}

func (p *parser) assignment() *Node {
	defer p.unnest(p.nest())
	start := p.at
	n := p.binary(1)
	if op, count := p.operator(); oneOf(op, assignments) {
		p.at += count
		n = &Node{Kind: Assign, Text: op, Line: n.Line, Left: n, Right: p.assignment()}
	} else if p.accept("?") {
		n = &Node{Kind: Conditional, Line: n.Line, Condition: n, Then: p.expression()}
		p.expect(":")
		n.Else = p.assignment()
	}
	return p.spanning(start, n)
}

func (p *parser) binary(lowest int) *Node {
	start := p.at
	n := p.unary()
	for length := 0; ; length++ {
		p.spanning(start, n)
		op, count := p.operator()
		level := levels[op]
		if level < lowest {
			return n
		}
		if length > syntax.MaxNesting {
			tooDeep(n.Line)
		}
		n = &Node{Kind: Binary, Text: op, Line: p.tok().line, Left: n}
		p.at += count
		if op != "instanceof" {
			n.Right = p.binary(level + 1)
			continue
		}
		n = &Node{Kind: InstanceOf, Line: n.Line, Value: n.Left, Type: p.requiredType()}
		if p.is("(") {
			p.uncovered("a record pattern")
		} else if p.isName() {
			n.Text = p.name()
		}
	}
}

func (p *parser) unary() *Node {
	n, start := p.node(Unary, p.tok().text), p.at
	switch {
	case oneOf(n.Text, "- + ! ~ ++ --") || p.cpp && oneOf(n.Text, "* & delete"):
		p.next()
		if n.Text == "delete" && p.accept("[") {
			p.expect("]")
			n.Text += "[]"
		}
	case p.cpp && p.accept("sizeof"):
		n.Kind = Sizeof
		n.Value = p.bracketedType()
		if n.Value != nil {
			return n
		}
	case p.is("(") && p.afterBrackets().text != "->":
		n.Type = p.bracketedType()
		if n.Type == nil {
			return p.postfix()
		}
		n.Kind, n.Text = Cast, ""
	default:
		return p.postfix()
	}
	defer p.unnest(p.nest())
	n.Value = p.unary()
	return p.spanning(start, n)
}

func (p *parser) postfix() *Node {
	start := p.at
	n := p.primary()
	for range syntax.MaxNesting + 1 {
		p.spanning(start, n)
		outer := Node{Line: p.tok().line}
		switch {
		case p.is("("):
			outer.Kind, outer.Callee, outer.List = Call, n, p.arguments().List
		case p.accept("["):
			outer.Kind, outer.Left, outer.Right = Index, n, p.expression()
			p.expect("]")
		case p.is("++") || p.is("--"):
			outer.Kind, outer.Value, outer.Text = Postfix, n, p.next().text
		case !p.cpp && p.accept("::"):
			p.typeArguments(&outer, true)
			outer.Kind, outer.Owner, outer.Text = MethodRef, n, p.next().text
		case !p.cpp && p.is(".") && p.ahead(1).text == "new":
			p.next()
			outer = *p.creation()
			outer.Owner = n
		case p.is(".") || p.cpp && p.is("->"):
			outer.Owner = n
			if p.next().text == "->" {
				outer.Owner = &Node{Kind: Unary, Text: "*", Line: outer.Line, Value: n}
			}
			outer.Kind = Member
			p.memberName(&outer)
		default:
			return n
		}
		n = new(outer)
	}
	tooDeep(n.Line)
	return nil
}

// memberName reads what follows a dot into n.
func (p *parser) memberName(n *Node) {
	if !p.cpp {
		p.typeArguments(n, true)
	}
	switch {
	case !p.cpp && oneOf(p.tok().text, "class super"), p.cpp && p.ahead(1).text == "::":
		p.uncovered("." + p.tok().text)
	case !p.cpp && p.is("this"):
		n.Text = p.next().text
	default:
		n.Text = p.name()
	}
	if p.cpp {
		p.typeArguments(n, false)
	}
}

// arguments reads a list of values in round or curly brackets.
func (p *parser) arguments() *Node {
	n := p.node(Parens, "")
	if p.accept("{") {
		n.Kind, n.List = Braces, p.commas("}", p.initialiser)
	} else {
		p.expect("(")
		n.List = p.commas(")", p.assignment)
	}
	return n
}

func (p *parser) primary() *Node {
	t := p.tok()
	n := p.node(Name, t.text)
	switch {
	case t.text == "2147483648" && !p.cpp && p.ahead(-1).text != "-":
		p.refuse(t.line, t.text+" is too large for an int; a long ends in L")
	case t.kind == syntax.Number:
		n.Kind = Number
	case t.kind == syntax.String:
		n.Kind, n.Text = String, p.unquote()
		if t.text[0] == '\'' {
			n.Kind = Char
		}
		for p.cpp && p.tok().kind == syntax.String {
			n.Text += p.unquote()
		}
		return n
	case t.kind == syntax.Keyword && oneOf(t.text, "this true false null nullptr super"):
	case p.is("{") && !p.cpp:
		p.refuse(t.line, "here the values of an array need new and its type before them, as in new int[] {1, 2}")
	case p.is("{"):
		return p.arguments()
	case p.is("new"):
		return p.creation()
	case p.cpp && p.is("["), !p.cpp && !p.inCase && (p.is("(") && p.afterBrackets().text == "->" || p.isName() && p.ahead(1).text == "->"):
		return p.lambda()
	case p.accept("("):
		n = p.expression()
		p.expect(")")
		return n
	case !p.cpp && p.is("switch"):
		return p.switchBody(Yield)
	case !p.cpp && (p.isPrimitive() || oneOf(p.ahead(1).text, "[ < .")) && p.startsWithType():
		return p.requiredType()
	case !p.cpp && p.isName():
	case p.cpp && (p.isPrimitive() || p.isName() || p.is("::") || p.is("decltype")):
		return p.cppName()
	case t.kind == syntax.Keyword && t.text != "else" && !t.first:
		p.refuse(t.line, t.text+" cannot stand here")
	default:
		p.expected("value")
	}
	p.next()
	return n
}

// startsWithType reports whether the Java expression at hand starts with a type, as int[]::new and int.class do.
func (p *parser) startsWithType() bool {
	defer p.rewind(p.at)
	n := p.fullType()
	return n != nil && (n.Owner == nil || n.Has(Generic)) && (p.is("::") || p.is(".") && p.ahead(1).text == "class")
}

// cppName reads a name, a value such as pair<int,int>{1, 2}, or a static_cast.
func (p *parser) cppName() (n *Node) {
	if p.isPrimitive() || p.is("decltype") {
		n = p.baseType(0)
	} else {
		n = p.qualified(false)
	}
	if n == nil || n.Text == "" {
		p.expected("name")
	}
	switch {
	case n.Is("static_cast") && len(n.List) == 1:
		return &Node{Kind: Cast, Line: n.Line, Type: n.List[0], Value: p.condition()}
	case p.is("{"):
		return &Node{Kind: Construct, Line: n.Line, Type: n, Value: p.arguments()}
	}
	return n
}

// creation reads a "new" expression.
func (p *parser) creation() *Node {
	n := p.node(New, p.next().text)
	element := p.requiredType()
	if element.Kind == Array && p.is("[") {
		p.refuse(n.Line, "after an empty [ ], a length cannot follow")
	}
	n.Type = p.dimensions(element)
	isArray := n.Type.Kind == Array
	switch {
	case p.cpp && !p.is("(") && !p.is("{"), !p.cpp && isArray && n.Type.Length != nil:
	case !p.cpp && isArray && !p.is("{"):
		p.refuse(n.Line, "this array needs a length in its first [ ], or its values in { }")
	case !p.cpp && !isArray && !p.is("("):
		p.expected("(")
	default:
		n.Value = p.arguments()
	}
	if !p.cpp && !isArray && p.is("{") {
		n.Body = &Node{Kind: Class, Line: p.next().line}
		p.members(n.Body, 0)
	}
	return n
}

// capture reads a C++ capture as a Variable, whose Type is a Reference for &. The default capture has no name.
func (p *parser) capture() *Node {
	v := p.node(Variable, "")
	switch {
	case p.is("*"):
		p.uncovered("capturing *this")
	case p.accept("="):
		return v
	case p.accept("this"):
		v.Text = "this"
		return v
	case p.accept("&"):
		v.Type = p.node(Reference, "&")
	}
	if v.Type == nil || p.isName() {
		v.Text = p.name()
	}
	if v.Text != "" && (p.is("{") || p.is("(")) {
		p.uncovered("this kind of capture")
	} else if v.Text != "" && p.accept("=") {
		v.Value = p.assignment()
	}
	return v
}

func (p *parser) lambda() *Node {
	n, f := p.node(Lambda, ""), p.node(Function, "operator()")
	n.Value = f
	if p.accept("[") {
		n.List = p.commas("]", p.capture)
		if p.is("<") && oneOf(p.ahead(1).text, "class typename") {
			f.Generics = p.typeParameters()
		}
		if p.is("(") {
			f.List = p.parameters()
		}
		f.Type = p.node(Name, "auto")
		p.functionSuffix(f)
		f.Body = p.block()
		return n
	}
	parameter := func() *Node {
		if oneOf(p.ahead(1).text, ", ) ->") {
			return p.node(Variable, p.name())
		}
		return p.parameter()
	}
	if p.accept("(") {
		f.List = p.commas(")", parameter)
	} else {
		f.List = []*Node{parameter()}
	}
	p.expect("->")
	if p.is("{") {
		f.Body = p.block()
	} else {
		f.Body = &Node{Kind: Return, Line: p.tok().line, Value: p.assignment()}
	}
	return n
}
