package parse

import (
	"cmp"

	"dungeongame/internal/lang/syntax"
)

func (p *parser) block() *Node {
	n, start := p.node(Block, ""), p.at
	p.expect("{")
	for !p.is("}") && p.tok().kind != syntax.End {
		n.List = append(n.List, p.recovering(p.statement))
	}
	p.next()
	return p.spanning(start, n)
}

func (p *parser) statement() *Node {
	defer p.unnest(p.nest())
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
		n.Body = p.body()
		return n
	case p.accept("for"):
		p.expect("(")
		return p.forLoop(n)
	case p.accept("do"):
		n.Kind, n.Body = Do, p.body()
		p.expect("while")
		n.Condition = p.condition()
	case !p.cpp && p.is("synchronized"), p.cpp && oneOf(p.tok().text, "namespace asm"):
		p.uncovered(p.tok().text + " in a function")
	case p.cpp && oneOf(p.tok().text, "case default"):
		p.uncovered("a case that is not directly in a switch")
	case p.is("switch"):
		return p.switchBody(Break)
	case p.accept("try"):
		return p.try(n)
	case p.is("break") || p.is("continue"):
		n.Kind = map[string]Kind{"break": Break, "continue": Continue}[p.next().text]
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
	case !p.cpp && p.is("yield") && !oneOf(p.ahead(1).text, assignments+" [ . : >") && !oneOf(p.ahead(1).text+p.ahead(2).text, "++; --;"):
		p.next()
		n.Kind, n.Value = Yield, p.expression()
	case p.cpp && p.accept("goto"):
		n.Kind, n.Text = Goto, p.name()
	case p.cpp && p.is("static_assert"):
		return p.assertion()
	case !p.cpp && p.accept("assert"): // Java checks it, but does not run it unless it is started with -ea.
		n.Kind, n.Then = If, p.node(Group, "")
		n.Condition = &Node{Kind: Binary, Line: n.Line, Text: "&&", Left: p.node(Name, "false"), Right: p.expression()}
		if p.accept(":") {
			p.expression()
		}
	case p.isName() && p.ahead(1).text == ":":
		n.Kind, n.Text = Label, p.name()
		p.next()
		n.Body = p.node(Group, "")
		if !p.cpp || !p.is("}") {
			n.Body = p.body()
		}
		return n
	case p.startsType():
		n.List = p.member(nil, &Node{}, 0)
		return n
	default:
		n = p.simple()
	}
	p.expect(";")
	return n
}

func (p *parser) assertion() *Node {
	n := p.node(Assert, p.next().text)
	p.expect("(")
	n.Condition = p.assignment()
	if p.accept(",") {
		p.assignment()
	}
	p.expect(")")
	p.expect(";")
	return n
}

// body reads the statement that an if, a loop or a label controls.
func (p *parser) body() *Node {
	n := p.statement()
	if !p.cpp && n.Kind == Group && len(n.List) > 0 {
		p.refuse(n.Line, "a declaration cannot stand here alone; put { } around it and the code that uses it")
	}
	return n
}

// simple reads declarations of variables, or else an expression.
func (p *parser) simple() *Node {
	start, allowed := p.at, Const
	if p.cpp {
		allowed |= Static | Constexpr | Extern | Ignored
	}
	if base := p.baseType(allowed); base != nil {
		names := p.at
		p.pointers(base)
		isType := p.isType(base)
		if p.isName() && (isType || oneOf(p.ahead(1).text, "= ; , ( { [ :")) || !p.cpp && isType && !oneOf(p.tok().text, ". ::") ||
			p.cpp && (base.Is("auto") && p.is("[") || isType && p.is("(") && oneOf(p.afterBrackets().text, "[ ( =") && oneOf(p.ahead(1).text, "* &")) {
			p.at = names
			return p.variables(base)
		} else if p.cpp && isType && p.is("[") && p.ahead(1).text == "]" {
			p.refuse(p.tok().line, "in C++ the [ ] of an array come after its name; or use a vector")
		} else if p.cpp && isType && p.tok().kind == syntax.Keyword && oneOf(p.ahead(1).text, "= ; ,") {
			p.name()
		} else if p.cpp && isType && p.is(";") {
			p.uncovered("a declaration of nothing")
		}
	}
	p.at = start
	return p.action()
}

// action reads an expression whose value is not used.
func (p *parser) action() *Node {
	n := p.expression()
	if !p.cpp && !n.Acts() && oneOf(p.tok().text, "; , )") {
		p.refuse(n.Line, "this value is not used, so it is not a statement; an = or a return may be missing")
	}
	return n
}

func (p *parser) variables(base *Node) *Node {
	n := p.node(Group, "")
	for more := true; more; more = p.accept(",") {
		start := p.at
		v := p.declarator(base)
		switch {
		case v.Text == "" && v.List == nil:
			p.name()
		case p.accept("="):
			v.Value = p.initialiser()
		case p.is("(") && p.afterBrackets().text == "{":
			p.refuse(v.Line, "a function cannot be defined inside another; a } may be missing before it")
		case p.cpp && p.is("(") && p.startsParameters() && oneOf(p.afterBrackets().text, "; ,"):
			v.Kind, v.List = Function, p.parameters()
		case p.cpp && (p.is("(") || p.is("{")):
			v.Value = p.arguments()
		}
		if base.Is("var") && !p.cpp && len(n.List) > 0 {
			p.refuse(v.Line, "var declares only one variable at a time")
		}
		n.List = append(n.List, p.spanning(start, v))
	}
	return n
}

func (p *parser) condition() *Node {
	p.expect("(")
	if p.cpp && p.declares() {
		p.uncovered("a declaration in this condition")
	}
	n := p.expression()
	p.expect(")")
	return n
}

func (p *parser) ifStatement() *Node {
	n := p.node(If, p.next().text)
	if p.cpp && p.accept("constexpr") {
		n.Flags = Constexpr
	}
	p.expect("(")
	if p.cpp && p.declares() {
		n.Init = p.simple()
	} else if !p.cpp || !p.is(";") {
		n.Condition = p.expression()
	}
	if p.cpp && p.accept(";") {
		n.Init, n.Condition = cmp.Or(n.Init, n.Condition), p.expression()
	} else if n.Init != nil && len(n.Init.List) == 1 && n.Init.List[0].Value != nil {
		n.Condition = p.node(Name, n.Init.List[0].Text)
	} else if n.Init != nil {
		p.expected("=")
	}
	p.expect(")")
	n.Then = p.body()
	if p.accept("else") {
		n.Else = p.body()
	}
	return n
}

// actions reads the expressions between the commas of a for's first or last part.
func (p *parser) actions(first func() *Node) *Node {
	group := p.node(Group, "")
	if p.is(";") || p.is(")") {
		return group
	}
	group.List = []*Node{first()}
	for p.accept(",") {
		group.List = append(group.List, p.action())
	}
	return group
}

// startsEach reports whether the head of a loop over a container follows the ; at hand.
func (p *parser) startsEach() bool {
	defer p.rewind(p.at)
	p.next()
	base := p.baseType(Const)
	return base != nil && p.isType(base) && p.declarator(base) != nil && p.is(":")
}

// forLoop reads what follows "for (" into n.
func (p *parser) forLoop(n *Node) *Node {
	n.Kind, n.Init = For, p.actions(p.simple)
	if p.cpp && p.is(";") && p.startsEach() { // for (int i = 0; auto& row : rows)
		p.next()
		return &Node{Kind: Block, Line: n.Line, List: []*Node{n.Init, p.forLoop(p.node(For, ""))}}
	}
	if declared := n.Init.Items(); len(declared) == 1 && declared[0].Kind == Group && len(declared[0].List) == 1 && declared[0].List[0].Value == nil && p.accept(":") {
		n.Kind, n.Init, n.Value = Each, declared[0].List[0], p.expression()
	} else {
		p.expect(";")
		if p.cpp && p.declares() {
			p.uncovered("a declaration in this condition")
		} else if p.is(";") {
			n.Condition = p.node(Name, "true")
		} else {
			n.Condition = p.expression()
		}
		p.expect(";")
		n.Step = p.actions(p.action)
	}
	p.expect(")")
	n.Body = p.body()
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
			if n.List == nil && !p.cpp {
				p.expected("case")
			}
			n.List = append(n.List, p.statement())
			continue
		}
		label := p.node(Case, "")
		for more := p.next().text == "case"; more; more = p.accept(",") {
			label.List = append(label.List, p.caseValue())
		}
		n.List = append(n.List, label)
		switch {
		case p.cpp || !p.accept("->"):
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

func (p *parser) caseValue() *Node {
	start := p.at
	if !p.cpp && (p.is("default") || p.fullType() != nil && (p.isName() || p.is("("))) {
		p.uncovered("a pattern in a case")
	}
	p.at, p.inCase = start, true
	defer func() { p.inCase = false }()
	return p.assignment()
}

func (p *parser) try(n *Node) *Node {
	if !p.cpp && p.is("(") {
		p.uncovered("try with resources")
	}
	n.Kind, n.Body = Try, p.block()
	for p.accept("catch") {
		p.expect("(")
		v := p.node(Variable, "")
		if !p.accept("...") {
			for more := true; more; more = p.accept("|") {
				v.List = append(v.List, p.requiredType())
			}
			if !p.cpp || p.isName() {
				v.Text = p.name()
			}
		}
		p.expect(")")
		v.Body = p.block()
		n.List = append(n.List, v)
	}
	if p.accept("finally") {
		n.Finally = p.block()
	} else if n.List == nil {
		p.expected("catch")
	}
	return n
}
