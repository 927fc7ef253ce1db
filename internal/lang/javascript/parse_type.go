package javascript

import "dungeongame/internal/lang/syntax"

// The types of TypeScript are skipped. None of these functions does anything in JavaScript.

// annotation skips the type after a name, if there is one.
func (p *parser) annotation() {
	if !p.hasTypes {
		return
	}
	if p.Is("?") || p.Is("!") {
		p.Next()
	}
	if p.Accept(":") {
		p.needType()
	}
}

func (p *parser) needType() {
	if !p.skipType() {
		p.Expected("a type")
	}
}

// assertion skips "as" or "satisfies" with its type, and reports whether there was one.
func (p *parser) assertion() bool {
	if !p.hasTypes || !p.Is("as") && !p.Is("satisfies") || p.startsLine(0) {
		return false
	}
	p.Next()
	p.needType()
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
			p.skip()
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
		p.skip()
		return !isFunction || !p.Accept("=>") || p.skipType()
	case p.Is("["), p.Is("{"), t.Kind == syntax.Number, t.Kind == syntax.String:
		p.skip()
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
		p.needType()
		return p.end(p.Block(t))
	case p.Is("namespace"), p.Is("module"):
		p.At += 2
		return p.declare("var", next.Text, t, p.Make(syntax.UnsupportedNode, "a namespace", t, p.block()))
	case p.Is("interface"), p.Is("declare"):
		p.Next()
		for !p.Is("{") && !p.Is(";") && p.Peek(0).Kind != syntax.End && (t.Text == "interface" || !p.startsLine(0)) {
			p.Next()
		}
		if p.Is("{") {
			p.skip()
		}
		return p.Block(t)
	}
	return nil
}

// enum parses an enum as an object.
func (p *parser) enum() *node {
	t, name := p.Next(), p.Name()
	p.Expect("{")
	var args []*node
	p.Items("}", func() *node {
		key, value := p.key(), p.Make(syntax.LibraryNode, "undefined", t)
		if p.Accept("=") {
			value = p.assignment()
		}
		if syntax.Has(value, syntax.NameNode) {
			value = p.Unsupported("an enum with a computed value", t)
		}
		args = append(args, key, value)
		return nil
	})
	return p.Make(declarationNode, "var", t, name, p.Library("_enum", t, args...))
}
