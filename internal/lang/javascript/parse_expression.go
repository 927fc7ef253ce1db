package javascript

import (
	"cmp"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

var levels = syntax.Levels("?? ||", "&&", "|", "^", "&", "== != === !==", "< <= > >= in instanceof", "<< >> >>>", "+ -", "* / %", "**")

// enclosed parses an expression between two tokens.
func (p *parser) enclosed(open, end string) *node {
	p.Expect(open)
	n := p.expression()
	p.Expect(end)
	return n
}

func (p *parser) expression() *node {
	t, items := p.Peek(0), []*node{p.assignment()}
	for p.Accept(",") {
		items = append(items, p.assignment())
	}
	if len(items) == 1 {
		return items[0]
	}
	return p.Make(sequenceNode, "", t, items...)
}

func (p *parser) assignment() *node {
	p.Enter()
	defer p.Leave()
	t := p.Peek(0)
	if p.startsArrow() {
		return p.function(arrow, "", t, p.async())
	} else if p.Accept("yield") {
		if p.Accept("*") || !p.atEnd() && !p.Is(")") {
			p.assignment()
		}
		return p.Unsupported("yield", t)
	}
	n := p.binary(1)
	switch operator, tokens := p.operator(); {
	case p.Accept("?"):
		then := p.assignment()
		p.Expect(":")
		return p.Make(syntax.ConditionalNode, "", t, n, then, p.assignment())
	case p.Accept("&&="), p.Accept("||="), p.Accept("??="):
		return p.Make(lazyNode, operator, t, p.Make(syntax.AssignNode, operator, t, n, named(p.assignment(), n)))
	case syntax.HasWord("= += -= *= /= %= **= &= |= ^= <<= >>= >>>=", operator):
		p.At += tokens
		return p.Make(syntax.AssignNode, operator, t, n, named(p.assignment(), n))
	}
	return n
}

// binary parses the operators of this level and of tighter ones.
func (p *parser) binary(lowest int) *node {
	t, n := p.Peek(0), p.unary()
	for {
		if lowest <= levels["<"] && p.assertion() {
			continue
		}
		operator, tokens := p.operator()
		level, kind := levels[operator], syntax.BinaryNode
		if level < lowest {
			return n
		}
		p.At += tokens
		p.Enter()
		first, right := p.Peek(0), p.binary(min(level+1, levels["**"]))
		p.Leave()
		// A side in brackets starts after its first token.
		mixes := func(side *node, first syntax.Token) bool {
			isLogical := side.Kind == syntax.BinaryNode && syntax.HasWord("and or", side.Text)
			return side.Offset == first.Offset && (operator == "??" && isLogical || operator == "||" && side.Kind == nullishNode)
		}
		switch {
		case mixes(n, t) || mixes(right, first):
			fault.Raise(fault.Invalid, t.Line, "?? needs brackets when it is used with || or &&")
		case operator == "**" && n.Kind == syntax.UnaryNode && n.Offset == t.Offset:
			fault.Raise(fault.Invalid, t.Line, "the left side of ** needs brackets, as in (-2) ** 31 or -(2 ** 31)")
		case operator == "??":
			kind = nullishNode
		case level == levels["=="], level == levels["<"]:
			kind = syntax.CompareNode
		}
		n = p.Make(kind, cmp.Or(script.InWords[operator], operator), t, n, right)
	}
}

func (p *parser) unary() *node {
	t := p.Peek(0)
	if t.Kind == syntax.Name || !syntax.HasWord("- + ! ~ ++ -- typeof void delete await", t.Text) && !(p.hasTypes && t.Text == "<") {
		n := p.postfix(true)
		if (p.Is("++") || p.Is("--")) && !p.startsLine(0) {
			return p.Make(postfixNode, "", t, p.step(p.Next().Text, t, n))
		}
		return n
	}
	p.Enter()
	defer p.Leave()
	if p.typeArguments() { // a cast
		return p.unary()
	} else if t.Text == "<" {
		p.Expected("a value")
	}
	p.Next()
	switch n := p.unary(); {
	case t.Text == "++", t.Text == "--":
		return p.step(t.Text, t, n)
	case t.Text == "delete" && n.Kind == syntax.IndexNode:
		return p.Library("_delete", t, n.Kids...)
	case t.Text == "delete" && n.Kind == syntax.MemberNode:
		return p.Library("_delete", t, n.Kids[0], p.Make(syntax.StringNode, n.Text, t))
	case t.Text == "delete", t.Text == "await":
		return p.Unsupported("this use of "+t.Text, t)
	default:
		return p.Make(syntax.UnaryNode, cmp.Or(script.InWords[t.Text], t.Text), t, n)
	}
}

// step returns ++ or -- as a subtraction, because an addition would join strings.
func (p *parser) step(operator string, t syntax.Token, target *node) *node {
	amount := p.Make(syntax.NumberNode, "1", t)
	if operator == "++" {
		amount = p.Make(syntax.UnaryNode, "-", t, amount)
	}
	return p.Make(syntax.AssignNode, "-=", t, target, amount)
}

// postfix parses an operand with the members, indexes and calls after it.
func (p *parser) postfix(withCalls bool) *node {
	t, n := p.Peek(0), p.operand()
	for isChain := false; ; {
		isOptional := p.Accept("?.")
		if isOptional {
			n, isChain = p.Make(optionalNode, "", t, n), true
			n.Source = n.Kids[0].Source
		}
		switch {
		case p.Is("["):
			n = p.Make(syntax.IndexNode, "", t, n, p.enclosed("[", "]"))
		case withCalls && p.Is("("):
			n = p.Call(n, t, p.arguments()...)
		case isOptional || p.Accept("."):
			n = p.Make(syntax.MemberNode, p.memberName(), t, n)
		case p.Peek(0).Kind == syntax.String && p.Peek(0).Text[0] == '`':
			p.Next()
			n = p.Unsupported("a tagged template", t)
		case p.hasTypes && !p.startsLine(0) && p.Accept("!"), p.callTypeArguments():
		case isChain:
			return p.Make(chainNode, "", t, n)
		default:
			return n
		}
	}
}

// memberName parses a name, and hides a private one from the keys that a program can list.
func (p *parser) memberName() string {
	if !isWord(p.Peek(0)) {
		p.Expected("a name")
	} else if p.Peek(0).Text[0] == '#' {
		return hidden + p.Next().Text
	}
	return p.Next().Text
}

// arguments parses the arguments of a call, if there are any.
func (p *parser) arguments() []*node {
	if !p.Accept("(") {
		return nil
	}
	return p.Items(")", p.argument)
}

func (p *parser) argument() *node {
	if t := p.Peek(0); p.Accept("...") {
		return p.Make(syntax.SpreadNode, "...", t, p.assignment())
	}
	return p.assignment()
}

func (p *parser) operand() *node {
	switch t := p.Peek(0); {
	case p.startsFunction():
		return p.functionExpression()
	case t.Kind == syntax.Name, p.Is(thisName):
		return p.Make(syntax.NameNode, p.Next().Text, t)
	case t.Kind == syntax.Number:
		return p.number()
	case t.Kind == syntax.String:
		return p.quoted()
	case p.Is("("):
		return p.enclosed("(", ")")
	case p.Accept("["):
		return p.Make(syntax.ListNode, "", t, p.Items("]", func() *node {
			if p.Is(",") {
				return nil
			}
			return p.argument()
		})...)
	case p.Accept("{"):
		return p.Make(objectNode, "", t, p.Items("}", p.property)...)
	case p.Accept("true"), p.Accept("false"), p.Accept("null"):
		return p.Make(syntax.LibraryNode, t.Text, t)
	case p.Accept("super"):
		return p.super(t)
	case p.Is("class"):
		return p.class()
	case p.Accept("import"), p.Peek(1).Text == "." && p.Accept("new"):
		return p.Unsupported("this use of "+t.Text, t)
	case p.Accept("new"):
		p.Enter()
		defer p.Leave()
		return p.Library("_new", t, append([]*node{p.postfix(false)}, p.arguments()...)...)
	}
	p.Expected("a value")
	return nil
}

// property parses one part of an object.
func (p *parser) property() *node {
	t := p.Peek(0)
	if p.Is("...") {
		return p.argument()
	}
	modifiers, key := p.modifiers("get set async *"), p.key()
	switch {
	case p.Is("("), p.Is("<"), modifiers != "":
		return p.Make(propertyNode, modifiers, t, key, p.function(method, key.Text, t, modifiers))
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
	case p.Is("["):
		return p.enclosed("[", "]")
	case t.Kind == syntax.Number, t.Kind == syntax.String:
		return p.operand()
	default:
		return p.Make(syntax.StringNode, p.memberName(), t)
	}
}

// binding parses what a declaration or a parameter sets, a name or a pattern, and skips its type.
func (p *parser) binding() (n *node) {
	if p.Is("[") || p.Is("{") {
		n = p.operand()
	} else {
		n = p.Name()
	}
	p.annotation()
	return n
}
