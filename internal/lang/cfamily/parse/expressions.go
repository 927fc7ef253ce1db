package parse

import "dungeongame/internal/lang/syntax"

// precedence returns how tightly a binary operator binds, or 0 for other text.
func precedence(op string) int {
	for i, ops := range [...]string{"||", "&&", "|", "^", "&", "== !=", "< > <= >= instanceof", "<< >> >>>", "+ -", "* / %"} {
		if oneOf(op, ops) {
			return i + 1
		}
	}
	return 0
}

func (p *parser) expression() *Node {
	defer func(depth int) { p.depth = depth }(p.depth)
	n := p.assignment()
	for p.cpp && p.accept(",") {
		p.nest()
		n = &Node{Kind: Binary, Text: ",", Line: n.Line, A: n, B: p.assignment()}
	}
	return n
}

func (p *parser) assignment() *Node {
	p.nest()
	n := p.binary(1)
	if op, count := p.operator(); oneOf(op, "= += -= *= /= %= &= |= ^= <<= >>= >>>=") {
		p.at += count
		n = &Node{Kind: Assign, Text: op, Line: n.Line, A: n, B: p.assignment()}
	} else if p.accept("?") {
		n = &Node{Kind: Conditional, Line: n.Line, A: n, B: p.expression()}
		p.expect(":")
		n.C = p.assignment()
	}
	p.depth--
	return n
}

func (p *parser) binary(lowest int) *Node {
	n := p.unary()
	for length := 0; ; length++ {
		op, count := p.operator()
		level := precedence(op)
		if level < lowest {
			return n
		}
		if length > syntax.MaxNesting {
			tooDeep(n.Line)
		}
		n = &Node{Kind: Binary, Text: op, Line: p.tok().line, A: n}
		p.at += count
		if op != "instanceof" {
			n.B = p.binary(level + 1)
			continue
		}
		n.Kind, n.Text, n.B = InstanceOf, "", p.types.requiredType()
		if p.isName() {
			n.Text = p.name()
		}
	}
}

func (p *parser) unary() *Node {
	n := p.node(Unary, p.tok().text)
	switch {
	case oneOf(n.Text, "- + ! ~ ++ --") || p.cpp && oneOf(n.Text, "* & delete"):
		p.next()
		if n.Text == "delete" && p.is("[") {
			p.skip()
		}
	case p.cpp && p.accept("sizeof"):
		n.Kind = Sizeof
		n.A = p.types.bracketedType()
		if n.A != nil {
			return n
		}
	case p.is("(") && p.afterBrackets().text != "->":
		n.A = p.types.bracketedType()
		if n.A == nil {
			return p.postfix(p.primary())
		}
		p.nest()
		n.Kind, n.B = Cast, p.unary()
		p.depth--
		return n
	default:
		return p.postfix(p.primary())
	}
	p.nest()
	n.A = p.unary()
	p.depth--
	return n
}

func (p *parser) postfix(n *Node) *Node {
	for length := 0; length <= syntax.MaxNesting; length++ {
		outer := Node{Line: p.tok().line, A: n}
		switch {
		case p.is("("):
			outer.Kind, outer.List = Call, p.arguments().List
		case p.accept("["):
			outer.Kind, outer.B = Index, p.expression()
			p.expect("]")
		case p.is("++") || p.is("--"):
			outer.Kind, outer.Text = Postfix, p.next().text
		case !p.cpp && p.accept("::"):
			outer.Kind, outer.Text = MethodRef, p.next().text
		case !p.cpp && p.is(".") && p.ahead(1).text == "new":
			p.next()
			outer = *p.creation()
			outer.C = n
		case p.is(".") || p.cpp && p.is("->"):
			if p.next().text == "->" {
				outer.A = &Node{Kind: Unary, Text: "*", Line: outer.Line, A: n}
			}
			p.types.typeArguments(&outer, true)
			if p.tok().kind != word {
				p.fail()
			}
			outer.Kind, outer.Text = Member, p.next().text
		default:
			return n
		}
		n = new(outer)
	}
	tooDeep(n.Line)
	return nil
}

// arguments reads a list of values in round or curly brackets.
func (p *parser) arguments() *Node {
	n, closer := p.node(Parens, ""), ")"
	if p.accept("{") {
		n.Kind, closer = Braces, "}"
	} else {
		p.expect("(")
	}
	n.List = p.commas(closer, p.assignment)
	return n
}

func (p *parser) primary() *Node {
	t := p.tok()
	n := p.node(Name, t.text)
	switch {
	case t.kind == number:
		n.Kind = Number
	case t.kind == quoted:
		n.Kind, n.Text = String, p.unquote()
		if t.text[0] == '\'' {
			n.Kind = Char
		}
		for p.cpp && p.tok().kind == quoted {
			n.Text += p.unquote()
		}
		return n
	case oneOf(t.text, "this true false") || !p.cpp && oneOf(t.text, "null super"):
	case p.is("{"):
		return p.arguments()
	case p.is("new"):
		return p.creation()
	case p.cpp && p.is("["), !p.cpp && (p.is("(") && p.afterBrackets().text == "->" || p.isName() && p.ahead(1).text == "->"):
		return p.lambda()
	case p.accept("("):
		n = p.expression()
		p.expect(")")
		return n
	case !p.cpp && p.is("switch"):
		return p.switchBody(Yield)
	case !p.cpp && p.ahead(1).text == "[" && p.ahead(2).text == "]": // int[]::new
		return p.types.requiredType()
	case !p.cpp && p.isName():
	case p.cpp && (p.isPrimitive() || p.isName() || p.is("::") || p.is("decltype")):
		return p.cppName()
	default:
		before := p.ahead(-1).text
		if oneOf(t.text, "; ) ] } , = else") && !oneOf(before, "> * & && [") && (before != "(" || oneOf(p.ahead(-2).text, "if while")) {
			p.refuse(t.line, "there is nothing between "+before+" and "+t.text)
		}
		p.fail()
	}
	p.next()
	return n
}

// cppName reads a name, a value such as pair<int,int>{1, 2}, or a static_cast.
func (p *parser) cppName() (n *Node) {
	if p.isPrimitive() || p.is("decltype") {
		n = p.types.baseType()
	} else {
		n = p.types.qualified(false)
	}
	p.required(n)
	switch {
	case n.Is("static_cast") && len(n.List) == 1:
		return &Node{Kind: Cast, Line: n.Line, A: n.List[0], B: p.primary()}
	case p.is("{"):
		return &Node{Kind: Construct, Line: n.Line, A: n, B: p.arguments()}
	}
	return n
}

// creation reads a "new" expression.
func (p *parser) creation() *Node {
	n := p.node(New, p.next().text)
	n.A = p.types.dimensions(p.types.requiredType())
	if p.is("(") || p.is("{") {
		n.B = p.arguments()
	}
	if !p.cpp && p.is("{") {
		n.D = &Node{Kind: Class, Line: p.next().line}
		p.members(n.D)
	}
	return n
}

// lambda reads a lambda. Each C++ capture is a Variable with "&" in A when it is
// by reference; the default capture has no name.
func (p *parser) lambda() *Node {
	n, f := p.node(Lambda, ""), p.node(Function, "operator()")
	n.A = f
	if p.accept("[") {
		n.List = p.commas("]", func() *Node {
			v := p.node(Variable, "")
			if p.accept("&") {
				v.A = p.node(Reference, "&")
			}
			if !p.accept("=") && p.tok().kind == word {
				v.Text = p.next().text
				if p.accept("=") {
					v.B = p.assignment()
				}
			}
			return v
		})
		if p.is("(") {
			f.List = p.types.parameters()
		}
		f.A = p.node(Name, "auto")
		p.types.functionSuffix(f)
		f.B = p.block()
		return n
	}
	parameter := func() *Node {
		if oneOf(p.ahead(1).text, ", ) ->") {
			return p.node(Variable, p.name())
		}
		return p.types.parameter()
	}
	if p.accept("(") {
		f.List = p.commas(")", parameter)
	} else {
		f.List = []*Node{parameter()}
	}
	p.expect("->")
	if p.is("{") {
		f.B = p.block()
	} else {
		f.B = &Node{Kind: Return, Line: p.tok().line, A: p.assignment()}
	}
	return n
}
