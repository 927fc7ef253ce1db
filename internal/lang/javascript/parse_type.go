package javascript

import (
	"slices"

	"dungeongame/internal/lang/syntax"
)

// The types of TypeScript are skipped. None of these functions does anything in JavaScript.

// annotation skips the type after a name, if there is one.
func (p *parser) annotation() {
	if !p.hasTypes {
		return
	}
	if p.Is("?") || p.Is("!") {
		p.Next()
	}
	if p.Accept(":") && !p.skipType() {
		p.Expected("a type")
	}
}

// assertion skips "as" or "satisfies" with its type, and reports whether there was one.
func (p *parser) assertion() bool {
	if !p.hasTypes || !p.Is("as") && !p.Is("satisfies") || p.startsLine(0) {
		return false
	}
	p.Next()
	if !p.skipType() {
		p.Expected("a type")
	}
	return true
}

// typeArguments skips types between < and >, and reports whether there were any.
func (p *parser) typeArguments() bool {
	start := p.At
	if !p.hasTypes || !p.Accept("<") {
		return false
	}
	for p.skipType() {
		if p.Accept("=") {
			p.skipType()
		}
		if !p.Accept(",") {
			break
		}
	}
	if p.Accept(">") {
		return true
	}
	p.At = start
	return false
}

// callTypeArguments is typeArguments where < may also be an operator.
func (p *parser) callTypeArguments() bool {
	start := p.At
	if p.typeArguments() && (p.Is("(") || p.Is(";") || p.Is(")")) {
		return true
	}
	p.At = start
	return false
}

// skipType moves past a type. If there is none, it reports false and may have moved.
func (p *parser) skipType() bool {
	p.Enter()
	defer p.Leave()
	if p.Is("|") || p.Is("&") {
		p.Next()
	}
	for p.skipSimpleType() {
		for p.Is("[") && !p.startsLine(0) {
			p.skipBrackets()
		}
		switch {
		case p.Accept("extends"):
			return p.skipType() && (!p.Accept("?") || p.skipType() && p.Accept(":") && p.skipType())
		case !p.Accept("|") && !p.Accept("&") && (p.startsLine(0) || !p.Accept("is")):
			return true
		}
	}
	return false
}

func (p *parser) skipSimpleType() bool {
	for syntax.HasWord("typeof keyof readonly unique infer asserts abstract new -", p.Peek(0).Text) {
		p.Next()
	}
	p.typeArguments()
	switch t := p.Peek(0); {
	case p.Is("("):
		// Only the parameters of a function start in one of these ways.
		isFunction := syntax.HasWord(") ... [ {", p.Peek(1).Text) || syntax.HasWord(": , ? )", p.Peek(2).Text)
		p.skipBrackets()
		return !isFunction || !p.Accept("=>") || p.skipType()
	case p.Is("["), p.Is("{"):
		p.skipBrackets()
	case t.Kind == syntax.Number, t.Kind == syntax.String:
		p.Next()
	case t.Kind == syntax.Name, syntax.HasWord("void null true false this const", t.Text):
		p.Next()
		for p.Accept(".") {
			p.Next()
		}
		p.typeArguments()
	default:
		return false
	}
	return true
}

// typeStatement parses a statement that only TypeScript has. It returns nil if none is next.
func (p *parser) typeStatement() *node {
	t, next := p.Peek(0), p.Peek(1)
	if !p.hasTypes || !isWord(next) || p.startsLine(1) {
		return nil
	}
	switch {
	case p.Is("abstract") && next.Text == "class", p.Is("const") && next.Text == "enum":
		p.Next()
		return p.statement()
	case p.Is("enum"):
		return p.enum()
	case p.Is("type") && next.Kind == syntax.Name:
		p.At += 2
		p.typeArguments()
		p.Expect("=")
		if !p.skipType() {
			p.Expected("a type")
		}
		return p.end(p.Make(groupNode, "", t))
	case p.Is("namespace"), p.Is("module"):
		p.At += 2
		return p.Make(declarationNode, "var", t, p.Make(syntax.NameNode, next.Text, next), p.Make(unsupportedNode, "a namespace", t, p.block()))
	case p.Is("interface"), p.Is("declare"):
		p.Next()
		for !p.Is("{") && !p.Is(";") && p.Peek(0).Kind != syntax.End && (t.Text == "interface" || !p.startsLine(0)) {
			p.Next()
		}
		if p.Is("{") {
			p.skipBrackets()
		}
		return p.Make(groupNode, "", t)
	}
	return nil
}

// enum parses an enum as an object.
func (p *parser) enum() *node {
	t, name := p.Next(), p.name()
	p.Expect("{")
	var args []*node
	p.list("}", func() *node {
		key, value := p.key(), p.Make(libraryNode, "undefined", t)
		if p.Accept("=") {
			value = p.assignment()
		}
		if mentions(value, syntax.NameNode) {
			value = p.Make(unsupportedNode, "an enum with a computed value", t)
		}
		args = append(args, key, value)
		return nil
	})
	return p.Make(declarationNode, "var", t, name, p.library("_enum", t, args...))
}

// mentions reports whether n has a node of one of these kinds.
func mentions(n *node, kinds ...syntax.NodeKind) bool {
	return syntax.Contains(n, func(n *node) bool { return slices.Contains(kinds, n.Kind) })
}
