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
		condition := p.patterns(t, "")(subject)
		if p.Accept("if") {
			condition = p.both(t, condition, p.named())
		}
		*next = p.Make(syntax.IfNode, "", t, condition, p.block(), nil)
	}
	p.Next()
	return n
}

// A pattern returns the condition under which a subject matches. The condition sets the pattern's variables.
type pattern func(subject *node) *node

func (p *parser) both(t syntax.Token, a, b *node) *node {
	return p.Make(syntax.BinaryNode, "and", t, a, b)
}

// patterns parses patterns with commas between them, and then the closing bracket if there is one.
func (p *parser) patterns(t syntax.Token, closing string) pattern {
	p.Enter()
	defer p.Leave()
	var parts []pattern
	star, isSequence := -1, closing == "]" || p.Is(")")
	for !p.Is(closing) && !p.Is(":") && !p.Is("if") {
		if p.Accept("*") {
			star = len(parts)
		}
		parts = append(parts, p.pattern())
		if !p.Accept(",") {
			break
		}
		isSequence = true
	}
	if closing != "" {
		p.Expect(closing)
	}
	if !isSequence && len(parts) == 0 {
		p.Expected("a pattern")
	} else if !isSequence {
		return parts[0]
	}
	number := func(n int) *node { return p.Make(syntax.NumberNode, strconv.Itoa(n), t) }
	return func(subject *node) *node {
		items := p.Make(syntax.NameNode, ".items"+strconv.Itoa(t.Offset), t)
		condition := p.Make(syntax.AssignNode, ":=", t, items, p.Library("_match_sequence", t, subject, number(len(parts)), number(star+1)))
		for i, part := range parts {
			condition = p.both(t, condition, part(p.Make(syntax.IndexNode, "", t, items, number(i))))
		}
		return condition
	}
}

// pattern parses alternatives, and the name after "as".
func (p *parser) pattern() pattern {
	t := p.Peek(0)
	result := p.closedPattern()
	for p.Accept("|") {
		first, second := result, p.closedPattern()
		result = func(subject *node) *node { return p.Make(syntax.BinaryNode, "or", t, first(subject), second(subject)) }
	}
	if !p.Accept("as") {
		return result
	}
	capture := p.capture()
	return func(subject *node) *node { return p.both(t, result(subject), capture(subject)) }
}

func (p *parser) capture() pattern {
	t, name := p.Peek(0), p.Name()
	return func(subject *node) *node {
		if name.Text == "_" {
			return p.Make(syntax.NameNode, "True", t)
		}
		return p.Library("_match_any", t, p.Make(syntax.AssignNode, ":=", t, name, subject))
	}
}

func (p *parser) closedPattern() pattern {
	t := p.Peek(0)
	switch {
	case p.Accept("("):
		return p.patterns(t, ")")
	case p.Accept("["):
		return p.patterns(t, "]")
	case t.Kind == syntax.Name && p.Peek(1).Text != "." && p.Peek(1).Text != "(":
		return p.capture()
	case p.Is("{"), t.Kind == syntax.Name && p.Peek(1).Text == "(":
		return p.objectPattern()
	}
	operator, value := "==", p.binary(levels["+"])
	if t.Kind == syntax.Keyword {
		operator = "is"
	}
	return func(subject *node) *node { return p.Make(syntax.CompareNode, operator, t, subject, value) }
}

// objectPattern parses {key: pattern} or Class(pattern, name=pattern).
func (p *parser) objectPattern() pattern {
	p.Enter()
	defer p.Leave()
	t := p.Peek(0)
	class, closing := p.Make(syntax.LibraryNode, "dict", t), "}"
	if !p.Is("{") {
		class, closing = p.Name(), ")"
	}
	p.Next()
	var parts []pattern
	keys := p.Items(closing, func() *node {
		key := p.Make(syntax.NumberNode, strconv.Itoa(len(parts)), t)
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
		parts = append(parts, p.pattern())
		return key
	})
	return func(subject *node) *node {
		condition := p.Library("isinstance", t, subject, class)
		item := p.Make(syntax.NameNode, ".item"+strconv.Itoa(t.Offset), t)
		for i, part := range parts {
			found := p.Make(syntax.AssignNode, ":=", t, item, p.Library("_match_part", t, subject, keys[i]))
			condition = p.both(t, condition, p.both(t, p.Make(syntax.CompareNode, "is not", t, found, p.Make(syntax.LibraryNode, "_absent", t)), part(item)))
		}
		return condition
	}
}
