package python

import (
	"slices"
	"strconv"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// ParseLine parses one expression, assignment or return statement, in the
// style of Python, Java or C++. It raises a fault if it cannot.
func ParseLine(text string) *node {
	p := newParser(text, func() {})
	p.mixed = true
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
	}
	p.Accept(";")
	if p.Peek(0).Kind != syntax.End {
		p.Expected("an operator")
	}
	script.CheckDepth(n, 0)
	return n
}

// A not takes what a comparison does, and a sign what ** does. "not in" and "is not" are comparisons too.
var levels = syntax.Levels("or", "and", "< <= > >= == != in is", "|", "^", "&", "<< >>", "+ -", "* / // % @", "**")

// operator returns the next binary operator, with its level and its number of tokens.
func (p *parser) operator() (text string, level, tokens int) {
	t := p.Peek(0)
	text = t.Text
	switch {
	case p.Is("not") && p.Peek(1).Text == "in", p.Is("is") && p.Peek(1).Text == "not":
		return text + " " + p.Peek(1).Text, levels["=="], 2
	case p.Is("<>"):
		p.needsPython2(t.Line, "the operator <>")
		text = "!="
	case p.Is("||"), p.Is("&&"):
		text = script.InWords[text]
		if !p.mixed {
			fault.Raise(fault.Invalid, t.Line, "Python writes %q in place of %q", text, t.Text)
		}
	}
	return text, levels[text], 1
}

func (p *parser) none(at syntax.Token) *node { return p.Make(syntax.NameNode, "None", at) }

// startsOperand reports whether an expression can start n tokens ahead.
func (p *parser) startsOperand(n int) bool {
	t := p.Peek(n)
	return t.Kind == syntax.Name || t.Kind == syntax.Number || t.Kind == syntax.String ||
		syntax.HasWord("( [ { - + ~ * ... not lambda None True False await", t.Text)
}

// list parses one item, or several as a tuple.
func (p *parser) list(item func() *node) *node {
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

func (p *parser) starred(item func() *node) *node {
	if t := p.Peek(0); p.Accept("*") || p.Accept("**") {
		return p.Make(syntax.SpreadNode, t.Text, t, item())
	}
	return item()
}

func (p *parser) item() *node { return p.starred(p.named) }

func (p *parser) expressions() *node {
	t := p.Peek(0)
	switch {
	case !p.Accept("yield"):
		return p.list(p.item)
	case p.Accept("from"):
		p.expression()
		return p.Make(yieldNode, "yield", t, p.Unsupported("the value of yield from", t))
	case p.startsOperand(0):
		return p.Make(yieldNode, "yield", t, p.list(p.item))
	}
	return p.Make(yieldNode, "yield", t, p.none(t))
}

func (p *parser) named() *node {
	t := p.Peek(0)
	if p.Peek(1).Text != ":=" {
		return p.expression()
	}
	p.python3 = true
	name := p.Name()
	p.Next()
	return p.Make(syntax.AssignNode, ":=", t, name, p.expression())
}

func (p *parser) expression() *node {
	t := p.Peek(0)
	if p.Accept("lambda") {
		p.Enter()
		defer p.Leave()
		parameters, _ := p.parameters(":")
		return p.Make(syntax.FunctionNode, lambdaName, t, parameters, p.Make(syntax.ReturnNode, "", t, p.expression()), nil)
	}
	n := p.binary(1)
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
	condition := p.binary(1)
	p.Expect("else")
	return p.Make(syntax.ConditionalNode, "", t, condition, n, p.expression())
}

// binary parses the operators of this level and of tighter ones.
func (p *parser) binary(lowest int) *node {
	t := p.Peek(0)
	n, chained := p.unary(lowest), false
	for {
		operator, level, tokens := p.operator()
		if level < lowest {
			return n
		}
		p.At += tokens
		p.Enter()
		right := p.binary(min(level+1, levels["**"]))
		p.Leave()
		switch {
		case level != levels["=="]:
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
		chained = level == levels["=="]
	}
}

func (p *parser) unary(lowest int) *node {
	t := p.Peek(0)
	operator, level := t.Text, levels["**"]
	switch {
	case p.Is("not") && lowest <= levels["=="]:
		level = levels["=="]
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

func (p *parser) postfix() *node {
	t := p.Peek(0)
	for n := p.operand(); ; {
		switch {
		case p.Accept("("):
			args := p.arguments()
			if n.Source == "super" && len(args) == 0 && p.class != "" && p.self != "" {
				args = []*node{p.Make(syntax.NameNode, p.class, t), p.Make(syntax.NameNode, p.self, t)}
			}
			n = p.Call(n, t, args...)
		case p.Accept("["):
			p.Enter()
			index := p.list(p.subscript)
			p.Leave()
			p.Expect("]")
			n = p.Make(syntax.IndexNode, "", t, n, index)
		case p.mixed && p.Is(":") && p.Peek(1).Text == ":":
			p.At += 2
			n = p.Make(syntax.MemberNode, p.Name().Text, t, n)
		case p.Accept("."):
			n = p.Make(syntax.MemberNode, p.Name().Text, t, n)
		default:
			return n
		}
	}
}

func (p *parser) subscript() *node {
	t := p.Peek(0)
	parts := []*node{p.none(t), p.none(t), p.none(t)}
	if !p.Is(":") {
		parts[0] = p.item()
		if parts[0].Kind == syntax.SpreadNode {
			return p.Unsupported("* in an index", t)
		} else if !p.Is(":") {
			return parts[0]
		}
	}
	for i := 1; i < 3 && p.Accept(":"); i++ {
		if p.startsOperand(0) {
			parts[i] = p.expression()
		}
	}
	return p.Library("slice", t, parts...)
}

// arguments parses the rest of a call, and puts its keyword arguments last.
func (p *parser) arguments() []*node {
	p.Enter()
	defer p.Leave()
	var args, keywords []*node
	p.Items(")", func() *node {
		switch t := p.Peek(0); {
		case p.Peek(1).Text == "=" && t.Kind == syntax.Name:
			p.At += 2
			if slices.ContainsFunc(keywords, func(n *node) bool { return n.Text == t.Text }) {
				fault.Raise(fault.Invalid, t.Line, "the argument %s is given twice", t.Text)
			}
			keywords = append(keywords, p.Make(keywordNode, t.Text, t, p.expression()))
		case p.Is("**"):
			keywords = append(keywords, p.item())
		case len(keywords) > 0 && !p.Is("*"):
			p.Expected("an argument with a name")
		default:
			args = append(args, p.generator(t, p.item()))
		}
		return nil
	})
	return append(args, keywords...)
}

func (p *parser) operand() *node {
	t := p.Peek(0)
	switch {
	case t.Kind == syntax.Name, isConstantName(t.Text):
		return p.Make(syntax.NameNode, p.Next().Text, t)
	case t.Kind == syntax.Number:
		p.Next()
		if t.Text[len(t.Text)-1]|32 == 'l' {
			p.needsPython2(t.Line, "a number that ends with L")
		} else if isOldOctal(t.Text) {
			p.needsPython2(t.Line, "a number that starts with 0")
		}
		return p.Make(syntax.NumberNode, t.Text, t)
	case t.Kind == syntax.String:
		return p.strings()
	case p.Accept("..."):
		return p.Unsupported("...", t)
	case !p.Is("(") && !p.Is("[") && !p.Is("{"):
		p.Expected("a value")
	}
	p.Enter()
	defer p.Leave()
	if !p.Accept("(") {
		return p.display()
	}
	n := p.Make(syntax.TupleNode, "", t)
	if !p.Is(")") {
		n = p.generator(t, p.expressions())
	}
	p.Expect(")")
	return n
}

// display parses a list, set or dict.
func (p *parser) display() *node {
	var kids []*node
	t, kind, end := p.Next(), "list", "]"
	if t.Text == "{" {
		kind, end = "dict", "}"
	}
	for !p.Is(end) {
		first, item := len(kids) == 0, p.item()
		switch {
		case kind == "dict" && item.Kind == syntax.SpreadNode && item.Text == "**":
			kids = append(kids, p.Make(syntax.SpreadNode, "*", t, p.Library("_pairs", t, item.Kids[0])))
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
	return p.Library("_"+kind, t, kids...)
}

// clauses parses the for and if parts of a comprehension, as statements around body.
func (p *parser) clauses(body *node) *node {
	p.Enter()
	defer p.Leave()
	t := p.Peek(0)
	switch {
	case p.Accept("for"):
		return script.With(script.Quiet, p.Make(syntax.ForNode, "", t, p.forTarget(), p.binary(1), p.clauses(body), nil))
	case p.Accept("if"):
		return script.With(script.Quiet, p.Make(syntax.IfNode, "", t, p.binary(1), p.clauses(body), nil))
	}
	return body
}

// generator parses the rest of a generator expression, if element starts one. It becomes
// a call of a generator function on its first iterable.
func (p *parser) generator(t syntax.Token, element *node) *node {
	if !p.Is("for") {
		return element
	}
	loop := p.clauses(p.Make(yieldNode, "yield", t, element))
	if syntax.Has(loop, syntax.AssignNode) {
		return p.Unsupported(":= in a generator expression", t)
	}
	iterable, name := loop.Kids[1], p.hiddenName(t)
	loop.Kids[1] = name
	parameters := p.Block(t, p.Make(parameterNode, name.Text, t, nil))
	return p.Call(p.Make(syntax.FunctionNode, generatorName, t, parameters, loop, nil), t, iterable)
}

// hiddenName returns a variable that no source can name.
func (p *parser) hiddenName(at syntax.Token) *node {
	return p.Make(syntax.NameNode, "."+strconv.Itoa(at.Offset), at)
}

func (p *parser) annotation() *node {
	p.python3 = true
	return p.expression()
}

// parameters parses the parameters of a function, up to and with end.
func (p *parser) parameters(end string) (n *node, annotations []*node) {
	n = p.Block(p.Peek(0))
	seen, needsDefault, starred := map[string]bool{}, false, false
	p.Items(end, func() *node {
		t, name := p.Peek(0), ""
		switch {
		case p.Accept("/"):
			return nil
		case p.Is("("):
			fault.Raise(fault.Unsupported, t.Line, "a tuple as a parameter, from Python 2, is not supported")
		case p.Accept("*"), p.Accept("**"):
			name, starred = t.Text, true
		}
		if name != "*" || !p.Is(",") {
			name += p.Name().Text
		}
		if end != ":" && p.Accept(":") {
			annotations = append(annotations, p.annotation())
		}
		value := p.After("=", p.expression)
		if value == nil && needsDefault && !starred {
			fault.Raise(fault.Invalid, t.Line, "%s needs a default, because a parameter before it has one", name)
		} else if seen[name] {
			fault.Raise(fault.Invalid, t.Line, "there are two parameters named %s", name)
		}
		seen[name], needsDefault = true, needsDefault || value != nil
		n.Kids = append(n.Kids, p.Make(parameterNode, name, t, value))
		return nil
	})
	return n, annotations
}

// assignment parses an assignment of any kind, or an expression alone.
func (p *parser) assignment() *node {
	t := p.Peek(0)
	kids := []*node{p.expressions()}
	if p.Accept(":") {
		annotation := p.annotation()
		p.checkTarget(kids[0])
		n := p.Block(t)
		if kids[0].Kind == syntax.NameNode {
			n.Kids = append(n.Kids, p.Make(fieldNode, kids[0].Text, t))
			if !p.inFunction {
				p.annotations[n.Kids[0]] = []*node{annotation}
			}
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
		return kids[0]
	}
	return p.Make(syntax.AssignNode, "=", t, kids...)
}

func (p *parser) checkTarget(n *node) {
	switch {
	case n.Kind == syntax.TupleNode, n.Kind == syntax.ListNode:
		for _, kid := range n.Kids {
			p.checkTarget(bare(kid))
		}
	case n.Kind == syntax.IndexNode, n.Kind == syntax.MemberNode:
	case n.Kind != syntax.NameNode || isConstantName(n.Text):
		fault.Raise(fault.Invalid, n.Line, "nothing can be assigned to %s", syntax.Shorten(n.Source))
	}
}

// forTarget parses what stands between for and in, and moves past in.
func (p *parser) forTarget() *node {
	n := p.list(func() *node { return p.starred(func() *node { return p.binary(levels["|"]) }) })
	p.checkTarget(n)
	p.Expect("in")
	return n
}
