package parse

func (p *parser) block() *Node {
	n, start := p.node(Block, ""), p.at
	p.expect("{")
	for !p.is("}") && p.tok().kind != end {
		n.List = append(n.List, p.recovering(p.statement))
	}
	p.next()
	return p.spanning(start, n)
}

func (p *parser) statement() *Node {
	p.nest()
	defer func() { p.depth-- }()
	start := p.at
	return p.spanning(start, p.bareStatement())
}

func (p *parser) bareStatement() *Node {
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
		n.Kind, n.Condition = For, p.condition()
		n.Body = p.statement()
		return n
	case p.accept("for"):
		return p.forLoop(n)
	case p.accept("do"):
		n.Kind, n.Body = Do, p.statement()
		p.expect("while")
		n.Condition = p.condition()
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
			n.Value = p.expression()
		}
	case p.accept("throw"):
		n.Kind, n.Value = Throw, p.expression()
	case !p.cpp && p.accept("yield"):
		n.Kind, n.Value = Yield, p.expression()
	case p.cpp && p.accept("goto"):
		n.Kind, n.Text = Goto, p.name()
	case p.is("static_assert") || !p.cpp && p.is("assert"): // Java ignores assert unless it is started with -ea.
		p.skipStatement()
		return n
	case p.isName() && p.ahead(1).text == ":":
		n.Kind, n.Text = Label, p.name()
		p.next()
		n.Body = p.statement()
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
	if base := p.baseType(); base != nil {
		names := p.at
		p.pointers(base)
		if p.isName() && (p.isType(base) || oneOf(p.ahead(1).text, "= ; , ( { [ :")) ||
			base.Is("auto") && p.is("[") || p.isType(base) && p.is("(") && oneOf(p.ahead(1).text, "* &") && oneOf(p.afterBrackets().text, "[ (") {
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
		start := p.at
		v := p.declarator(base)
		if v.Text == "" && v.List == nil {
			p.fail()
		}
		if p.accept("=") {
			v.Value = p.assignment()
		} else if p.cpp && (p.is("(") || p.is("{")) {
			v.Value = p.arguments()
		}
		n.List = append(n.List, p.spanning(start, v))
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
	if p.cpp && p.declares() {
		n.Init = p.simple()
		n.Condition = p.node(Name, "")
		if p.accept(";") {
			n.Condition = p.expression()
		} else if len(n.Init.List) == 1 {
			n.Condition.Text = n.Init.List[0].Text
		}
	} else {
		n.Condition = p.expression()
	}
	p.expect(")")
	n.Then = p.statement()
	if p.accept("else") {
		n.Else = p.statement()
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
	n.Kind, n.Init = For, list()
	if len(n.Init.List) == 1 && n.Init.List[0].Kind == Group && p.accept(":") {
		n.Kind, n.Init, n.Value = Each, n.Init.List[0].List[0], p.expression()
	} else {
		p.expect(";")
		if !p.is(";") {
			n.Condition = p.expression()
		}
		p.expect(";")
		n.Step = list()
	}
	p.expect(")")
	n.Body = p.statement()
	return n
}

// switchBody reads a switch. Each "case x -> y" is rewritten with a colon and
// ends in the given kind of statement: Break, or Yield in an expression.
func (p *parser) switchBody(exit Kind) *Node {
	n := p.node(Switch, p.next().text)
	n.Value = p.condition()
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
			n.List = append(n.List, &Node{Kind: Yield, Line: label.Line, Value: p.expression()})
			p.expect(";")
		}
	}
	return n
}

func (p *parser) try(n *Node) *Node {
	n.Kind, n.Body = Try, p.block()
	for p.accept("catch") {
		p.expect("(")
		v := p.node(Variable, "")
		if !p.accept("...") {
			for v = p.parameter(); p.accept("|"); {
				v.List = append(v.List, v.Type)
				other := p.parameter()
				v.Type, v.Text = other.Type, other.Text
			}
			v.List = append(v.List, v.Type)
		}
		p.expect(")")
		v.Body = p.block()
		n.List = append(n.List, v)
	}
	if p.accept("finally") {
		n.Finally = p.block()
	}
	return n
}
