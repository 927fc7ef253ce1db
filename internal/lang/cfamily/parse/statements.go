package parse

// block reads { ... }. B marks the line of the closing bracket.
func (p *parser) block() *Node {
	n := p.node(Block, "")
	p.expect("{")
	for !p.is("}") && p.tok().kind != end {
		n.List = append(n.List, p.recovering(p.statement))
	}
	n.B = p.node(Group, "")
	p.next()
	return n
}

func (p *parser) statement() *Node {
	p.nest()
	defer func() { p.depth-- }()
	if p.cpp && p.is("[") && p.ahead(1).text == "[" {
		p.skip()
	}
	n := p.node(Group, "")
	switch {
	case p.is("{"):
		return p.block()
	case p.is(";"):
	case p.is("if"):
		return p.ifStatement()
	case p.accept("while"):
		n.Kind, n.B = For, p.condition()
		n.D = p.statement()
		return n
	case p.accept("for"):
		return p.forLoop(n)
	case p.accept("do"):
		n.Kind, n.D = Do, p.statement()
		p.expect("while")
		n.B = p.condition()
	case p.is("switch"):
		return p.switchBody(Break)
	case p.accept("try"):
		return p.try(n)
	case p.is("break") || p.is("continue"):
		n.Kind = Continue
		if p.next().text == "break" {
			n.Kind = Break
		}
		if !p.cpp && p.isName() && p.ahead(1).text == ";" {
			n.Text = p.name()
		}
	case p.accept("return"):
		n.Kind = Return
		if !p.is(";") {
			n.A = p.expression()
		}
	case p.accept("throw"):
		n.Kind, n.A = Throw, p.expression()
	case !p.cpp && p.accept("yield"):
		n.Kind, n.A = Yield, p.expression()
	case p.cpp && p.accept("goto"):
		n.Kind, n.Text = Goto, p.name()
	case p.is("static_assert") || !p.cpp && p.is("assert"): // Java ignores assert unless it is started with -ea.
		p.skipStatement()
		return n
	case p.isName() && p.ahead(1).text == ":":
		n.Kind, n.Text = Label, p.name()
		p.next()
		n.A = p.statement()
		return n
	case p.startsType():
		n.List = p.member(nil, "")
		return n
	default:
		n = p.simple()
	}
	p.expect(";")
	return n
}

// simple reads declarations of variables, or else an expression.
func (p *parser) simple() *Node {
	start := p.at
	if base := p.types.baseType(); base != nil {
		names := p.at
		p.types.pointers(base)
		if p.isName() && (p.types.isType(base) || oneOf(p.ahead(1).text, "= ; , ( { [ :")) ||
			base.Is("auto") && p.is("[") || p.types.isType(base) && p.is("(") && oneOf(p.ahead(1).text, "* &") && oneOf(p.afterBrackets().text, "[ (") {
			p.at = names
			return p.variables(base)
		}
	}
	p.at = start
	return p.expression()
}

func (p *parser) variables(base *Node) *Node {
	n := p.node(Group, "")
	for more := true; more; more = p.accept(",") {
		v := p.types.declarator(base)
		if v.Text == "" && v.List == nil {
			p.fail()
		}
		if p.accept("=") {
			v.B = p.assignment()
		} else if p.cpp && (p.is("(") || p.is("{")) {
			v.B = p.arguments()
		}
		n.List = append(n.List, v)
	}
	return n
}

func (p *parser) condition() *Node {
	p.expect("(")
	n := p.expression()
	p.expect(")")
	return n
}

func (p *parser) ifStatement() *Node {
	n := p.node(If, p.next().text)
	p.accept("constexpr")
	p.expect("(")
	if p.cpp && p.types.declares() {
		n.D = p.simple()
		n.A = p.node(Name, "")
		if p.accept(";") {
			n.A = p.expression()
		} else if len(n.D.List) == 1 {
			n.A.Text = n.D.List[0].Text
		}
	} else {
		n.A = p.expression()
	}
	p.expect(")")
	n.B = p.statement()
	if p.accept("else") {
		n.C = p.statement()
	}
	return n
}

func (p *parser) forLoop(n *Node) *Node {
	list := func() *Node {
		group := p.node(Group, "")
		for more := !p.is(";") && !p.is(")"); more; more = p.accept(",") {
			group.List = append(group.List, p.simple())
		}
		return group
	}
	p.expect("(")
	n.Kind, n.A = For, list()
	if len(n.A.List) == 1 && n.A.List[0].Kind == Group && p.accept(":") {
		n.Kind, n.A, n.B = Each, n.A.List[0].List[0], p.expression()
	} else {
		p.expect(";")
		if !p.is(";") {
			n.B = p.expression()
		}
		p.expect(";")
		n.C = list()
	}
	p.expect(")")
	n.D = p.statement()
	return n
}

// switchBody reads a switch. Each "case x -> y" is rewritten with a colon and
// ends in the given kind of statement: Break, or Yield in an expression.
func (p *parser) switchBody(exit Kind) *Node {
	n := p.node(Switch, p.next().text)
	n.A = p.condition()
	p.expect("{")
	for !p.accept("}") {
		if !p.is("case") && !p.is("default") {
			n.List = append(n.List, p.statement())
			continue
		}
		label := p.node(Case, "")
		for more := p.next().text == "case"; more; more = p.accept(",") {
			if !p.cpp && p.isName() && p.ahead(1).text == "->" {
				label.List = append(label.List, p.node(Name, p.name()))
			} else {
				label.List = append(label.List, p.binary(1))
			}
		}
		n.List = append(n.List, label)
		switch {
		case !p.accept("->"):
			p.expect(":")
		case exit == Break || p.is("{") || p.is("throw"):
			n.List = append(n.List, p.statement(), p.node(Break, ""))
		default:
			n.List = append(n.List, &Node{Kind: Yield, Line: label.Line, A: p.expression()})
			p.expect(";")
		}
	}
	return n
}

func (p *parser) try(n *Node) *Node {
	n.Kind, n.A = Try, p.block()
	for p.accept("catch") {
		p.expect("(")
		v := p.node(Variable, "")
		if !p.accept("...") {
			for v = p.types.parameter(); p.accept("|"); {
				v.List = append(v.List, v.A)
				other := p.types.parameter()
				v.A, v.Text = other.A, other.Text
			}
			v.List = append(v.List, v.A)
		}
		p.expect(")")
		v.B = p.block()
		n.List = append(n.List, v)
	}
	if p.accept("finally") {
		n.C = p.block()
	}
	return n
}
