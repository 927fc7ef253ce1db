package python

import (
	"strconv"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/syntax"
)

// expressionParser reads expressions and assignments, and notes what they show of the file's version.
type expressionParser struct {
	syntax.Cursor
	versions
	mixed       bool   // the operators of Java and C++ are accepted too
	class, self string // the innermost class, and the first parameter of its method
}

// ParseLine parses one expression, assignment or return statement, in the
// style of Python, Java or C++. It raises a fault if it cannot.
func ParseLine(text string) *node {
	p := &expressionParser{Cursor: syntax.Cursor{Source: text}, mixed: true}
	for _, t := range syntax.Scan(syntax.Python, text) {
		if t.Kind == syntax.Comment || len(p.Tokens) > 0 && p.Tokens[len(p.Tokens)-1].Text == ";" && (t.Text == "//" || t.Text == "/") {
			break
		}
		p.Tokens = append(p.Tokens, t)
	}
	if syntax.HasWord("int long auto var", p.Peek(0).Text) && p.Peek(2).Text == "=" {
		p.Next()
	}
	var n *node
	if t := p.Peek(0); p.Accept("return") {
		n = p.Make(syntax.ReturnNode, "", t, p.expressions())
	} else {
		n = p.assignment()
		if n.Kind == expressionNode {
			n = n.Kids[0]
		}
	}
	p.Accept(";")
	if p.Peek(0).Kind != syntax.End {
		p.Expected("an operator")
	}
	syntax.CheckDepth(n)
	return n
}

// The levels of precedence, loosest first.
const (
	logicalOr = iota + 1
	logicalAnd
	logicalNot
	comparison
	bitOr
	bitXor
	bitAnd
	shift
	sum
	product
	sign
	power
)

// operator returns the next binary operator, with its level and its number of tokens.
func (p *expressionParser) operator() (text string, level, tokens int) {
	text = p.Peek(0).Text
	switch text {
	case "or":
		level = logicalOr
	case "and":
		level = logicalAnd
	case "||", "&&":
		word, level := "or", logicalOr
		if text == "&&" {
			word, level = "and", logicalAnd
		}
		if !p.mixed {
			fault.Raise(fault.Invalid, p.Peek(0).Line, "Python writes %q in place of %q", word, text)
		}
		return word, level, 1
	case "not", "is":
		if pair := text + " " + p.Peek(1).Text; pair == "not in" || pair == "is not" {
			return pair, comparison, 2
		} else if text == "is" {
			level = comparison
		}
	case "<>":
		p.needsPython2(p.Peek(0).Line, "the operator <>")
		return "!=", comparison, 1
	case "<", "<=", ">", ">=", "==", "!=", "in":
		level = comparison
	case "|":
		level = bitOr
	case "^":
		level = bitXor
	case "&":
		level = bitAnd
	case "<<", ">>":
		level = shift
	case "+", "-":
		level = sum
	case "*", "/", "//", "%", "@":
		level = product
	case "**":
		level = power
	}
	return text, level, 1
}

func (p *expressionParser) none(at syntax.Token) *node { return p.Make(syntax.NameNode, "None", at) }

// startsOperand reports whether an expression can start n tokens ahead.
func (p *expressionParser) startsOperand(n int) bool {
	t := p.Peek(n)
	return t.Kind == syntax.Name || t.Kind == syntax.Number || t.Kind == syntax.String ||
		syntax.HasWord("( [ { - + ~ * ... not lambda None True False await", t.Text)
}

// list parses one item, or several as a tuple.
func (p *expressionParser) list(item func() *node) *node {
	t := p.Peek(0)
	kids := []*node{item()}
	if !p.Is(",") {
		return kids[0]
	}
	for p.Accept(",") && (p.startsOperand(0) || p.Is(":")) {
		kids = append(kids, item())
	}
	return p.Make(syntax.TupleNode, "", t, kids...)
}

func (p *expressionParser) starred(item func() *node) *node {
	if t := p.Peek(0); p.Accept("*") || p.Accept("**") {
		return p.Make(starNode, t.Text, t, item())
	}
	return item()
}

func (p *expressionParser) item() *node { return p.starred(p.named) }

func (p *expressionParser) expressions() *node {
	t := p.Peek(0)
	switch {
	case !p.Accept("yield"):
		return p.list(p.item)
	case p.Accept("from"):
		p.expression()
		return p.Make(yieldNode, "", t, p.Make(unsupportedNode, "the value of yield from", t))
	case p.startsOperand(0):
		return p.Make(yieldNode, "", t, p.list(p.item))
	}
	return p.Make(yieldNode, "", t, p.none(t))
}

func (p *expressionParser) named() *node {
	t := p.Peek(0)
	if p.Peek(1).Text != ":=" {
		return p.expression()
	}
	p.python3 = true
	name := p.name()
	p.Next()
	return p.Make(walrusNode, "", t, name, p.expression())
}

func (p *expressionParser) expression() *node {
	t := p.Peek(0)
	if p.Accept("lambda") {
		p.Enter()
		defer p.Leave()
		parameters, _ := p.parameters(":")
		p.Expect(":")
		return p.Make(functionNode, lambdaName, t, p.Make(blockNode, "", t), parameters, p.Make(syntax.ReturnNode, "", t, p.expression()))
	}
	n := p.binary(logicalOr)
	if !p.Is("if") && !(p.mixed && p.Is("?")) {
		return n
	}
	p.Enter()
	defer p.Leave()
	if p.Next().Text == "?" {
		then := p.expression()
		p.Expect(":")
		return p.Make(syntax.ConditionalNode, "", t, n, then, p.expression())
	}
	condition := p.binary(logicalOr)
	p.Expect("else")
	return p.Make(syntax.ConditionalNode, "", t, condition, n, p.expression())
}

// binary parses the operators of this level and of tighter ones.
func (p *expressionParser) binary(lowest int) *node {
	t := p.Peek(0)
	n, chained := p.unary(lowest), false
	for {
		operator, level, tokens := p.operator()
		if level < lowest {
			return n
		}
		p.At += tokens
		var right *node
		if level == power {
			p.Enter()
			right = p.binary(sign)
			p.Leave()
		} else {
			right = p.binary(level + 1)
		}
		switch {
		case level != comparison:
			n = p.Make(syntax.BinaryNode, operator, t, n, right)
		case !chained:
			n = p.Make(syntax.CompareNode, operator, t, n, right)
		default:
			links := n.Kids
			if n.Kind == syntax.CompareNode {
				links = []*node{n}
			}
			// The shared operand is in the tree once, so that no walk visits it twice.
			n = p.Make(syntax.ChainNode, "", t, append(links, p.Make(syntax.CompareNode, operator, t, nil, right))...)
		}
		chained = level == comparison
	}
}

func (p *expressionParser) unary(lowest int) *node {
	t := p.Peek(0)
	operator, level := t.Text, sign
	switch {
	case p.Is("not") && lowest <= logicalNot:
		level = logicalNot
	case p.Is("!") && p.mixed:
		operator = "not"
	case !p.Is("-") && !p.Is("+") && !p.Is("~"):
		return p.postfix()
	}
	p.Enter()
	defer p.Leave()
	p.Next()
	return p.Make(syntax.UnaryNode, operator, t, p.binary(level))
}

func (p *expressionParser) postfix() *node {
	t := p.Peek(0)
	for n := p.operand(); ; {
		switch {
		case p.Accept("("):
			args := p.arguments()
			if n.Source == "super" && len(args) == 0 && p.class != "" && p.self != "" {
				args = []*node{p.Make(syntax.NameNode, p.class, t), p.Make(syntax.NameNode, p.self, t)}
			}
			n = p.Make(syntax.CallNode, "", t, append([]*node{n}, args...)...)
		case p.Accept("["):
			p.Enter()
			index := p.list(p.subscript)
			p.Leave()
			p.Expect("]")
			n = p.Make(syntax.IndexNode, "", t, n, index)
		case p.mixed && p.Is(":") && p.Peek(1).Text == ":":
			p.At += 2
			n = p.Make(syntax.MemberNode, p.name().Text, t, n)
		case p.Accept("."):
			n = p.Make(syntax.MemberNode, p.name().Text, t, n)
		default:
			return n
		}
	}
}

func (p *expressionParser) subscript() *node {
	t := p.Peek(0)
	parts := []*node{p.none(t), p.none(t), p.none(t)}
	if !p.Is(":") {
		parts[0] = p.item()
		if parts[0].Kind == starNode {
			return p.Make(unsupportedNode, "* in an index", t)
		} else if !p.Is(":") {
			return parts[0]
		}
	}
	for i := 1; i < 3 && p.Accept(":"); i++ {
		if p.startsOperand(0) {
			parts[i] = p.expression()
		}
	}
	return p.library("slice", t, parts...)
}

// arguments parses the rest of a call, and puts its keyword arguments last.
func (p *expressionParser) arguments() []*node {
	p.Enter()
	defer p.Leave()
	var args, keywords []*node
	for !p.Is(")") {
		t := p.Peek(0)
		switch {
		case p.Peek(1).Text == "=" && t.Kind == syntax.Name:
			p.At += 2
			keywords = append(keywords, p.Make(keywordNode, t.Text, t, p.expression()))
		case p.Is("**"):
			keywords = append(keywords, p.item())
		case len(keywords) > 0 && !p.Is("*"):
			p.Expected("an argument with a name")
		default:
			n := p.item()
			if p.Is("for") {
				n = p.generator(t, n)
			}
			args = append(args, n)
		}
		if !p.Accept(",") {
			break
		}
	}
	p.Expect(")")
	return append(args, keywords...)
}

func (p *expressionParser) operand() *node {
	t := p.Peek(0)
	switch {
	case t.Kind == syntax.Name, p.Is("None"), p.Is("True"), p.Is("False"):
		p.Next()
		return p.Make(syntax.NameNode, t.Text, t)
	case t.Kind == syntax.Number:
		p.Next()
		if t.Text[len(t.Text)-1]|32 == 'l' {
			p.needsPython2(t.Line, "a number that ends with L")
		}
		return p.Make(syntax.NumberNode, t.Text, t)
	case t.Kind == syntax.String:
		return p.strings()
	case p.Accept("..."):
		return p.Make(unsupportedNode, "...", t)
	case !p.Is("(") && !p.Is("[") && !p.Is("{"):
		p.Expected("a value")
	}
	p.Enter()
	defer p.Leave()
	switch p.Next().Text {
	case "(":
		n := p.Make(syntax.TupleNode, "", t)
		if !p.Is(")") {
			n = p.expressions()
		}
		if p.Is("for") {
			n = p.generator(t, n)
		}
		p.Expect(")")
		return n
	case "[":
		return p.display(t, "]")
	}
	return p.display(t, "}")
}

// display parses the rest of a list, set or dict.
func (p *expressionParser) display(t syntax.Token, end string) *node {
	var kids []*node
	kind := "list"
	if end == "}" {
		kind = "dict"
	}
	for !p.Is(end) {
		first, item := len(kids) == 0, p.item()
		switch {
		case kind == "dict" && item.Kind == starNode && item.Text == "**":
			kids = append(kids, p.Make(starNode, "*", t, p.library("_pairs", t, item.Kids[0])))
		case kind == "dict" && (!first || p.Is(":")):
			p.Expect(":")
			kids = append(kids, item, p.expression())
		case kind == "dict":
			kind = "set"
			fallthrough
		default:
			kids = append(kids, item)
		}
		if first && p.Is("for") {
			loop := p.clauses(p.Make(collectNode, "", t, kids...))
			p.Expect(end)
			return p.Make(collectionNode, kind, t, loop)
		}
		if !p.Accept(",") {
			break
		}
	}
	p.Expect(end)
	if kind == "list" || p.mixed && kind == "set" { // as in C++'s max({a, b, c})
		return p.Make(syntax.ListNode, "", t, kids...)
	}
	return p.library("_"+kind, t, kids...)
}

// clauses parses the for and if parts of a comprehension, as statements around body.
func (p *expressionParser) clauses(body *node) *node {
	p.Enter()
	defer p.Leave()
	t := p.Peek(0)
	switch {
	case p.Accept("for"):
		return p.Make(forNode, "clause", t, p.forTarget(), p.binary(logicalOr), p.clauses(body), nil)
	case p.Accept("if"):
		return p.Make(ifNode, "clause", t, p.binary(logicalOr), p.clauses(body), nil)
	}
	return body
}

// generator parses a generator expression, as a call of a generator function
// on its first iterable.
func (p *expressionParser) generator(t syntax.Token, element *node) *node {
	loop := p.clauses(p.Make(expressionNode, "", t, p.Make(yieldNode, "", t, element)))
	syntax.CheckDepth(loop)
	if contains(loop, walrusNode) {
		return p.Make(unsupportedNode, ":= in a generator expression", t)
	}
	iterable, name := loop.Kids[1], p.hiddenName(t)
	loop.Kids[1] = name
	parameters := p.Make(blockNode, "", t, p.Make(parameterNode, name.Text, t, nil))
	return p.Make(syntax.CallNode, "", t, p.Make(functionNode, generatorName, t, p.Make(blockNode, "", t), parameters, loop), iterable)
}

// library returns a call of a library function.
func (p *expressionParser) library(name string, first syntax.Token, args ...*node) *node {
	return p.Make(syntax.CallNode, "", first, append([]*node{p.Make(libraryNode, name, first)}, args...)...)
}

// hiddenName returns a variable that no source can name.
func (p *expressionParser) hiddenName(at syntax.Token) *node {
	return p.Make(syntax.NameNode, "."+strconv.Itoa(at.Offset), at)
}

func (p *expressionParser) name() *node {
	if p.Peek(0).Kind != syntax.Name {
		p.Expected("a name")
	}
	t := p.Next()
	return p.Make(syntax.NameNode, t.Text, t)
}

func (p *expressionParser) annotation() *node {
	p.python3 = true
	return p.expression()
}

func (p *expressionParser) parameters(end string) (n *node, annotations []*node) {
	n = p.Make(blockNode, "", p.Peek(0))
	seen, needsDefault, starred := map[string]bool{}, false, false
	for !p.Is(end) {
		t, name := p.Peek(0), ""
		if p.Is("*") || p.Is("**") {
			name, starred = p.Next().Text, true
		}
		if p.Is("(") && !starred {
			fault.Raise(fault.Unsupported, t.Line, "a tuple as a parameter, from Python 2, is not supported")
		}
		if !p.Accept("/") {
			if name != "*" || !p.Is(",") {
				name += p.name().Text
			}
			if end != ":" && p.Accept(":") {
				annotations = append(annotations, p.annotation())
			}
			var value *node
			if p.Accept("=") {
				value, needsDefault = p.expression(), true
			} else if needsDefault && !starred {
				fault.Raise(fault.Invalid, t.Line, "%s needs a default, because a parameter before it has one", name)
			}
			if seen[name] {
				fault.Raise(fault.Invalid, t.Line, "there are two parameters named %s", name)
			}
			seen[name], n.Kids = true, append(n.Kids, p.Make(parameterNode, name, t, value))
		}
		if !p.Accept(",") {
			break
		}
	}
	return n, annotations
}

// assignment parses an assignment of any kind, or an expression alone.
func (p *expressionParser) assignment() *node {
	t := p.Peek(0)
	kids := []*node{p.expressions()}
	if p.Accept(":") {
		annotation := p.annotation()
		p.checkTarget(kids[0])
		n := p.Make(blockNode, "", t)
		if kids[0].Kind == syntax.NameNode {
			n.Kids = append(n.Kids, p.Make(fieldNode, kids[0].Text, t, annotation))
		}
		if p.Accept("=") {
			n.Kids = append(n.Kids, p.Make(syntax.AssignNode, "=", t, kids[0], p.expressions()))
		}
		return n
	}
	if operator := p.Peek(0).Text; syntax.HasWord("+= -= *= /= //= %= **= &= |= ^= <<= >>= @=", operator) {
		p.checkTarget(kids[0])
		if kids[0].Kind == syntax.TupleNode || kids[0].Kind == syntax.ListNode {
			p.Expected(`"="`)
		}
		p.Next()
		return p.Make(syntax.AssignNode, operator, t, kids[0], p.expressions())
	}
	for p.Accept("=") {
		p.checkTarget(kids[len(kids)-1])
		kids = append(kids, p.expressions())
	}
	if len(kids) == 1 {
		return p.Make(expressionNode, "", t, kids[0])
	}
	return p.Make(syntax.AssignNode, "=", t, kids...)
}

func (p *expressionParser) checkTarget(n *node) {
	switch {
	case n.Kind == syntax.TupleNode, n.Kind == syntax.ListNode:
		for _, kid := range n.Kids {
			p.checkTarget(bare(kid))
		}
	case n.Kind == syntax.IndexNode, n.Kind == syntax.MemberNode:
	case n.Kind != syntax.NameNode || syntax.HasWord("None True False", n.Text):
		fault.Raise(fault.Invalid, n.Line, "nothing can be assigned to %s", syntax.Shorten(n.Source))
	}
}

// forTarget parses what stands between for and in, and moves past in.
func (p *expressionParser) forTarget() *node {
	n := p.list(func() *node { return p.starred(func() *node { return p.binary(bitOr) }) })
	p.checkTarget(n)
	p.Expect("in")
	return n
}
