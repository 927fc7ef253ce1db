package python

import (
	"strconv"

	"dungeongame/internal/lang/syntax"
)

// matchStatement turns the cases into a chain of ifs.
func (p *parser) matchStatement() *node {
	t := p.Next()
	p.python3 = true
	subject := p.hiddenName(t)
	n := p.Block(t, p.Make(syntax.AssignNode, "=", t, subject, p.expressions()), nil)
	p.Expect(":")
	p.endLine()
	if p.Next().Kind != syntax.Indent {
		p.Expected(`an indented "case"`)
	}
	for next := &n.Kids[1]; p.Peek(0).Kind != syntax.Dedent; next = &(*next).Kids[2] {
		t := p.Peek(0)
		p.Expect("case")
		condition := p.patterns(subject, t, "")
		if p.Accept("if") {
			condition = p.both(t, condition, p.named())
		}
		*next = p.Make(syntax.IfNode, "", t, condition, p.block(), nil)
	}
	p.Next()
	return n
}

// Each of these parses a pattern. It returns the condition under which subject matches, which sets the pattern's variables.

func (p *parser) both(t syntax.Token, a, b *node) *node {
	return p.Make(syntax.BinaryNode, "and", t, a, b)
}

// patterns parses patterns with commas between them, and then the closing bracket if there is one.
func (p *parser) patterns(subject *node, t syntax.Token, closing string) *node {
	p.Enter()
	defer p.Leave()
	number := func(n int) *node { return p.Make(syntax.NumberNode, strconv.Itoa(n), t) }
	items, conditions := p.hiddenName(t), p.Make(syntax.NameNode, "True", t)
	var item *node
	count, star, isSequence := 0, 0, closing == "]" || p.Is(")")
	for more := true; more && !p.Is(closing) && !p.Is(":") && !p.Is("if"); count++ {
		if p.Accept("*") {
			star = count + 1
		}
		item = p.Make(syntax.IndexNode, "", t, items, number(count))
		conditions = p.both(t, conditions, p.pattern(item))
		more = p.Accept(",")
		isSequence = isSequence || more
	}
	if closing != "" {
		p.Expect(closing)
	}
	if isSequence {
		return p.both(t, p.Make(syntax.AssignNode, ":=", t, items, p.Library("_match_sequence", t, subject, number(count), number(star))), conditions)
	} else if count == 0 {
		p.Expected("a pattern")
	}
	*item = *p.Make(syntax.AssignNode, ":=", t, items, subject) // The only pattern is for the subject itself.
	return conditions
}

// pattern parses alternatives, and the name after "as".
func (p *parser) pattern(subject *node) *node {
	t, n := p.Peek(0), p.closedPattern(subject)
	for p.Accept("|") {
		n = p.Make(syntax.BinaryNode, "or", t, n, p.closedPattern(subject))
	}
	if p.Accept("as") {
		return p.both(t, n, p.closedPattern(subject))
	}
	return n
}

func (p *parser) closedPattern(subject *node) *node {
	switch t := p.Peek(0); {
	case p.Accept("("):
		return p.patterns(subject, t, ")")
	case p.Accept("["):
		return p.patterns(subject, t, "]")
	case p.Accept("_"):
		return p.Make(syntax.NameNode, "True", t)
	case p.Is("{"), t.Kind == syntax.Name && p.Peek(1).Text == "(":
		return p.objectPattern(subject)
	case t.Kind == syntax.Name && p.Peek(1).Text != ".":
		return p.Library("_match_any", t, p.Make(syntax.AssignNode, ":=", t, p.Name(), subject))
	case t.Kind == syntax.Keyword:
		return p.Make(syntax.CompareNode, "is", t, subject, p.operand())
	default:
		return p.Make(syntax.CompareNode, "==", t, subject, p.binary(levels["+"]))
	}
}

// objectPattern parses {key: pattern} or Class(pattern, name=pattern).
func (p *parser) objectPattern(subject *node) *node {
	p.Enter()
	defer p.Leave()
	t := p.Peek(0)
	class, closing := p.Make(syntax.LibraryNode, "dict", t), "}"
	if !p.Is("{") {
		class, closing = p.Name(), ")"
	}
	item, condition, count := p.hiddenName(p.Next()), p.Library("isinstance", t, subject, class), 0
	p.Items(closing, func() *node {
		key := p.Make(syntax.NumberNode, strconv.Itoa(count), t)
		count++
		switch {
		case p.Accept("**"):
			key = p.Unsupported("** in a pattern", t)
		case closing == "}":
			key = p.binary(levels["+"])
			p.Expect(":")
		case p.Peek(1).Text == "=":
			key = p.Make(syntax.StringNode, p.Name().Text, t)
			p.Next()
		}
		found := p.Make(syntax.AssignNode, ":=", t, item, p.Library("_match_part", t, subject, key))
		condition = p.both(t, condition, p.both(t, p.Make(syntax.CompareNode, "is not", t, found, p.Make(syntax.LibraryNode, "_absent", t)), p.pattern(item)))
		return nil
	})
	return condition
}
