package javascript

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/syntax"
)

// The levels of precedence, loosest first.
const (
	logicalOr = iota + 1
	logicalAnd
	bitOr
	bitXor
	bitAnd
	equality
	relation
	shift
	sum
	product
	power
)

var levels = map[string]int{
	"??": logicalOr, "||": logicalOr, "&&": logicalAnd, "|": bitOr, "^": bitXor, "&": bitAnd,
	"==": equality, "!=": equality, "===": equality, "!==": equality,
	"<": relation, "<=": relation, ">": relation, ">=": relation, "in": relation, "instanceof": relation,
	"<<": shift, ">>": shift, ">>>": shift, "+": sum, "-": sum, "*": product, "/": product, "%": product, "**": power,
}

// enclosed parses an expression between two brackets.
func (p *parser) enclosed(open, end string) *node {
	defer p.leaveHeader()()
	p.Expect(open)
	n := p.expression()
	p.Expect(end)
	return n
}

// leaveHeader makes "in" an operator, as it is between any brackets, until its result is called.
func (p *parser) leaveHeader() (restore func()) {
	before := p.inHeader
	p.inHeader = false
	return func() { p.inHeader = before }
}

// list parses items with commas between them, up to and with the closing bracket.
func (p *parser) list(end string, item func() *node) (items []*node) {
	defer p.leaveHeader()()
	for !p.Is(end) {
		items = append(items, item())
		if !p.Accept(",") {
			break
		}
	}
	p.Expect(end)
	return items
}

func (p *parser) expression() *node {
	t := p.Peek(0)
	n := p.assignment()
	if !p.Is(",") {
		return n
	}
	items := []*node{n}
	for p.Accept(",") {
		items = append(items, p.assignment())
	}
	return p.Make(sequenceNode, "", t, items...)
}

func (p *parser) assignment() *node {
	p.Enter()
	defer p.Leave()
	t := p.Peek(0)
	if p.startsArrow() {
		return p.arrow()
	}
	if p.Accept("yield") {
		if p.Accept("*") || !p.atEnd() && !p.Is(")") {
			p.assignment()
		}
		return p.Make(unsupportedNode, "yield", t)
	}
	n := p.binary(logicalOr)
	switch operator, tokens := p.operator(); {
	case p.Accept("?"):
		restore := p.leaveHeader()
		then := p.assignment()
		restore()
		p.Expect(":")
		return p.Make(syntax.ConditionalNode, "", t, n, then, p.assignment())
	case syntax.HasWord("= += -= *= /= %= **= &= |= ^= <<= >>= >>>= &&= ||= ??=", operator):
		p.At += tokens
		checkTarget(n, operator == "=")
		return p.Make(syntax.AssignNode, operator, t, n, named(p.assignment(), n))
	}
	return n
}

// binary parses the operators of this level and of tighter ones.
func (p *parser) binary(lowest int) *node {
	t := p.Peek(0)
	n := p.unary()
	for {
		if lowest <= relation && p.assertion() {
			continue
		}
		operator, tokens := p.operator()
		level := levels[operator]
		if level < lowest || operator == "in" && p.inHeader {
			return n
		}
		p.At += tokens
		p.Enter()
		right := p.binary(min(level+1, power))
		p.Leave()
		kind := syntax.BinaryNode
		switch level {
		case logicalOr, logicalAnd:
			kind = logicalNode
			for _, side := range [...]*node{n, right} {
				if side.Kind == logicalNode && (side.Text == "??") != (operator == "??") && !p.bracketed[side] {
					fault.Raise(fault.Invalid, t.Line, "?? needs brackets when it is used with || or &&")
				}
			}
		case equality, relation:
			kind = syntax.CompareNode
		case power:
			if n.Kind == syntax.UnaryNode && !p.bracketed[n] {
				fault.Raise(fault.Invalid, t.Line, "the left side of ** needs brackets, as in (-2) ** 31 or -(2 ** 31)")
			}
		}
		n = p.Make(kind, operator, t, n, right)
	}
}

func (p *parser) unary() *node {
	t := p.Peek(0)
	if t.Kind == syntax.Name || !syntax.HasWord("- + ! ~ ++ -- typeof void delete await", t.Text) && !(p.hasTypes && t.Text == "<") {
		n := p.postfix(p.operand(), t, true)
		if (p.Is("++") || p.Is("--")) && !p.startsLine(0) {
			checkTarget(n, false)
			return p.Make(updateNode, "x"+p.Next().Text, t, n)
		}
		return n
	}
	p.Enter()
	defer p.Leave()
	if t.Text == "<" { // a cast
		if !p.typeArguments() {
			p.Expected("a value")
		}
		return p.unary()
	}
	p.Next()
	n := p.unary()
	switch {
	case t.Text == "++", t.Text == "--":
		checkTarget(n, false)
		return p.Make(updateNode, t.Text+"x", t, n)
	case t.Text == "delete" && (n.Kind == syntax.MemberNode || n.Kind == syntax.IndexNode):
		return p.library("_delete", t, n.Kids[0], keyOf(n))
	case t.Text == "delete", t.Text == "await":
		return p.Make(unsupportedNode, "this use of "+t.Text, t)
	}
	return p.Make(syntax.UnaryNode, t.Text, t, n)
}

// keyOf returns what a MemberNode or an IndexNode looks up.
func keyOf(n *node) *node {
	if n.Kind == syntax.IndexNode {
		return n.Kids[1]
	}
	return &node{Kind: syntax.StringNode, Text: n.Text, Line: n.Line}
}

// postfix parses the members, indexes and calls after n, which starts at t.
func (p *parser) postfix(n *node, t syntax.Token, withCalls bool) *node {
	for isChain := false; ; {
		isOptional := p.Accept("?.")
		if isOptional {
			n, isChain = p.Make(optionalNode, "", t, n), true
			n.Source = n.Kids[0].Source
		}
		switch {
		case p.Is("["):
			n = p.Make(syntax.IndexNode, "", t, n, p.enclosed("[", "]"))
		case withCalls && p.Accept("("):
			n = p.Make(syntax.CallNode, "", t, append([]*node{n}, p.list(")", p.argument)...)...)
		case isOptional || p.Accept("."):
			if !isWord(p.Peek(0)) {
				p.Expected("a name")
			}
			n = p.Make(syntax.MemberNode, memberName(p.Next().Text), t, n)
		case p.Peek(0).Kind == syntax.String && p.Peek(0).Text[0] == '`':
			p.Next()
			n = p.Make(unsupportedNode, "a tagged template", t)
		case p.hasTypes && p.Is("!") && !p.startsLine(0):
			p.Next()
		case p.callTypeArguments():
		case isChain:
			return p.Make(chainNode, "", t, n)
		default:
			return n
		}
	}
}

// memberName hides a private name from the keys that a program can list.
func memberName(name string) string {
	if name[0] == '#' {
		return hidden + name
	}
	return name
}

func (p *parser) argument() *node {
	if t := p.Peek(0); p.Accept("...") {
		return p.Make(spreadNode, "", t, p.assignment())
	}
	return p.assignment()
}

func (p *parser) name() *node {
	if p.Peek(0).Kind != syntax.Name {
		p.Expected("a name")
	}
	t := p.Next()
	return p.Make(syntax.NameNode, t.Text, t)
}

func (p *parser) operand() *node {
	t := p.Peek(0)
	switch {
	case p.startsFunction():
		return p.functionExpression()
	case t.Kind == syntax.Name:
		return p.name()
	case t.Kind == syntax.Number:
		return p.number()
	case t.Kind == syntax.String:
		return p.quoted()
	case p.Is("("):
		n := p.enclosed("(", ")")
		p.bracketed[n] = true
		return n
	case p.Accept("["):
		return p.Make(syntax.ListNode, "", t, p.list("]", func() *node {
			if p.Is(",") {
				return nil
			}
			return p.argument()
		})...)
	case p.Accept("{"):
		return p.Make(objectNode, "", t, p.list("}", p.property)...)
	case p.Accept("true"), p.Accept("false"), p.Accept("null"):
		return p.Make(literalNode, t.Text, t)
	case p.Accept("this"):
		return p.Make(syntax.NameNode, thisName, t)
	case p.Accept("super"):
		return p.super(t)
	case p.Is("class"):
		return p.class()
	case p.Accept("import"):
		return p.Make(unsupportedNode, "import", t)
	case p.Accept("new"):
		return p.construction(t)
	}
	p.Expected("a value")
	return nil
}

// construction parses what follows new.
func (p *parser) construction(t syntax.Token) *node {
	p.Enter()
	defer p.Leave()
	if p.Is(".") {
		return p.Make(unsupportedNode, "new.target", t)
	}
	first := p.Peek(0)
	args := []*node{p.postfix(p.operand(), first, false)}
	if p.Accept("(") {
		args = append(args, p.list(")", p.argument)...)
	}
	return p.library("_new", t, args...)
}

// property parses one part of an object.
func (p *parser) property() *node {
	t := p.Peek(0)
	if p.Is("...") {
		return p.argument()
	}
	modifiers := p.modifiers("get set async *")
	key := p.key()
	switch {
	case p.Is("("), p.Is("<"), modifiers != "":
		return p.method(t, key, modifiers)
	case p.Accept(":"):
		return p.Make(propertyNode, "", t, key, named(p.assignment(), key))
	case t.Kind != syntax.Name:
		p.Expected(`":"`)
	}
	value := p.Make(syntax.NameNode, t.Text, t)
	if p.Accept("=") {
		return p.Make(propertyNode, "=", t, key, p.Make(syntax.AssignNode, "=", t, value, p.assignment()))
	}
	return p.Make(propertyNode, "", t, key, value)
}

func (p *parser) key() *node {
	switch t := p.Peek(0); {
	case isWord(t):
		return p.Make(syntax.StringNode, memberName(p.Next().Text), t)
	case p.Is("["):
		return p.enclosed("[", "]")
	case t.Kind != syntax.Number && t.Kind != syntax.String:
		p.Expected("the name of a property")
	}
	return p.operand()
}

// binding parses what a declaration or a parameter sets: a name or a pattern.
func (p *parser) binding() *node {
	if !p.Is("[") && !p.Is("{") {
		return p.name()
	}
	n := p.operand()
	checkTarget(n, true)
	return n
}

// eachTarget calls visit with each name, member or element that assigning to n sets.
func eachTarget(n *node, visit func(*node)) {
	syntax.Walk(n, func(n *node) bool {
		switch {
		case n.Kind == syntax.ListNode, n.Kind == objectNode, n.Kind == spreadNode:
			return true
		case n.Kind == propertyNode:
			eachTarget(n.Kids[1], visit)
		case n.Kind == syntax.AssignNode && n.Text == "=":
			eachTarget(n.Kids[0], visit)
		default:
			visit(n)
		}
		return false
	})
}

func checkTarget(n *node, mayBePattern bool) {
	check := func(n *node) {
		if n.Kind != syntax.IndexNode && n.Kind != syntax.MemberNode && (n.Kind != syntax.NameNode || n.Text == thisName) {
			fault.Raise(fault.Invalid, n.Line, "nothing can be assigned to %s", syntax.Shorten(n.Source))
		}
	}
	if mayBePattern && (n.Kind == syntax.ListNode || n.Kind == objectNode) {
		eachTarget(n, check)
	} else {
		check(n)
	}
}
