package javascript

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// A pattern is a ListNode or an objectNode, in which an AssignNode gives a default. A hole in a ListNode is nil.
// The last kid of a FunctionNode is its own name as a variable, or nil.
const (
	noResultNode = syntax.FirstOwnKind + iota // the value of a return that has none
	nullishNode                               // a ?? b
	lazyNode                                  // Text is &&=, ||= or ??=; the kid is the assignment that may happen
	postfixNode                               // x++ or x--; the kid is the assignment
	sequenceNode                              // a, b
	objectNode                                // kids: properties and spreads
	propertyNode                              // Text has its modifiers, such as static and get; kids: the key and the value
	chainNode                                 // the kid has an optionalNode in it, which may end it early
	optionalNode                              // the kid is before a ?.
	classNode                                 // Text is its name; kids: statements that make it, and its methods before the last of them

	scopeNode       // kids: statements, with a scope of their own
	declarationNode // Text is var, let, const, function, class or catch; kids: the target and its value
	renewNode       // it gives the next pass of a loop its own copy of the loop's variables
	switchNode      // kids: the value, and a scopeNode of cases
	caseNode        // kids: the value or nil, and then statements
	labelNode       // Text is that of a jump to its end; one kid
)

// These are variables that no source can declare.
const (
	thisName   = "this"
	className  = ".class"  // the innermost class
	baseName   = ".base"   // the class that it extends
	fieldsName = ".fields" // a method that gives an object its fields
)

type parser struct {
	script.Parser
	hasTypes bool     // it is TypeScript
	isModule bool     // it has an import or an export
	labels   []string // those before the next statement
}

func parse(source string, hasTypes bool, pause func()) (file *node, isModule bool) {
	p := &parser{Parser: script.NewParser(source, pause), hasTypes: hasTypes}
	p.scan(0, len(source), 1)
	file = p.File(func() []*node {
		n := p.statement()
		if n.Kind == syntax.BlockNode { // so that a run can leave out each variable
			return n.Kids
		}
		return []*node{n}
	})
	return file, p.isModule
}

// atEnd reports whether a statement may end here.
func (p *parser) atEnd() bool {
	return p.Is(";") || p.Is("}") || p.Peek(0).Kind == syntax.End || p.startsLine(0)
}

// end moves past the semicolon after n, which may be left out at the end of a line.
func (p *parser) end(n *node) *node {
	if !p.atEnd() {
		p.Expected(`";" or a new line`)
	}
	p.Accept(";")
	return n
}

// braces parses items between braces, as a scopeNode.
func (p *parser) braces(item func() *node) *node {
	t := p.Peek(0)
	p.Expect("{")
	var items []*node
	for !p.Accept("}") {
		items = append(items, item())
	}
	return p.Make(scopeNode, "", t, items...)
}

func (p *parser) block() *node { return p.braces(p.statement) }

// body parses the statement of an if, or of a loop with these labels.
func (p *parser) body(labels ...string) *node {
	t := p.Peek(0)
	if p.Is("let") || p.Is("const") || p.Is("class") {
		fault.Raise(fault.Invalid, t.Line, "a declaration with %s needs braces around it here", t.Text)
	}
	n := p.statement()
	if n.Kind == declarationNode {
		n = p.Make(scopeNode, "", t, n)
	}
	for _, label := range labels {
		n = p.Make(labelNode, "continue "+label, t, n)
	}
	return n
}

func (p *parser) statement() *node {
	p.Enter()
	defer p.Leave()
	t, labels := p.Peek(0), p.labels
	p.labels = nil
	if n := p.typeStatement(); n != nil {
		return n
	}
	switch {
	case p.Is("{"):
		return p.block()
	case p.Accept(";"), p.Accept("debugger"):
		return p.Block(t)
	case p.startsDeclarations():
		return p.end(p.declarations())
	case p.startsFunction(), p.Is("class"):
		return p.definition()
	case p.Accept("if"):
		return p.Make(syntax.IfNode, "", t, p.enclosed("(", ")"), p.body(), p.After("else", func() *node { return p.body() }))
	case p.Accept("while"):
		return p.Make(syntax.WhileNode, "", t, p.enclosed("(", ")"), nil, p.body(labels...), nil)
	case p.Accept("do"):
		body, test := p.body(labels...), p.Peek(0)
		p.Expect("while")
		n := p.Make(syntax.WhileNode, "do", test, p.enclosed("(", ")"), nil, body, nil)
		p.Accept(";")
		return n
	case p.Accept("for"):
		return p.forStatement(t, labels)
	case p.Accept("switch"):
		return p.Make(labelNode, "break", t, p.Make(switchNode, "", t, p.enclosed("(", ")"), p.braces(p.switchCase)))
	case p.Accept("try"):
		return p.tryStatement(t)
	case p.Accept("with"):
		return p.Make(scopeNode, "", t, p.Unsupported("the with statement", t), p.enclosed("(", ")"), p.body())
	case p.Is("export"), p.Is("import") && p.Peek(1).Text != "(" && p.Peek(1).Text != ".":
		return p.moduleStatement()
	case t.Kind == syntax.Name && p.Peek(1).Text == ":":
		p.At, p.labels = p.At+2, append(labels, t.Text)
		return p.Make(labelNode, "break "+t.Text, t, p.body())
	case p.Accept("return"):
		if p.atEnd() {
			return p.end(p.Make(syntax.ReturnNode, "", t, p.Make(noResultNode, "undefined", t)))
		}
		return p.end(p.Make(syntax.ReturnNode, "", t, p.expression()))
	case p.Accept("break"), p.Accept("continue"):
		if !p.atEnd() {
			t.Text += " " + p.Name().Text
		}
		return p.end(p.Make(syntax.JumpNode, t.Text, t))
	case p.Accept("throw"):
		return p.end(p.Library("_throw", t, p.expression()))
	}
	return p.end(p.expression())
}

func (p *parser) startsDeclarations() bool { return p.Is("var") || p.Is("let") || p.Is("const") }

// declarations parses var, let or const with its variables.
func (p *parser) declarations() *node {
	keyword := p.Next()
	var list []*node
	for more := true; more; more = p.Accept(",") {
		t, target := p.Peek(0), p.binding()
		value := named(p.After("=", p.assignment), target)
		if value == nil && (keyword.Text == "const" || target.Kind != syntax.NameNode) {
			fault.Raise(fault.Invalid, t.Line, "%s %s needs a value", keyword.Text, syntax.Shorten(target.Source))
		}
		list = append(list, p.Make(declarationNode, keyword.Text, t, target, value))
	}
	return p.Block(keyword, list...)
}

func (p *parser) variable(name string, t syntax.Token) *node { return p.Make(syntax.NameNode, name, t) }

// declare returns the declaration of one name.
func (p *parser) declare(keyword, name string, t syntax.Token, value *node) *node {
	return p.Make(declarationNode, keyword, t, p.variable(name, t), value)
}

// definition parses the declaration of a function or a class.
func (p *parser) definition() *node {
	t, n := p.Peek(0), p.operand()
	switch {
	case n.Text == "":
		fault.Raise(fault.Invalid, t.Line, "this %s needs a name", t.Text)
	case n.Kind == classNode:
		return p.declare("class", n.Text, t, n)
	case n.Kids[1] == nil: // a signature of an overload, in TypeScript
		return p.Block(t)
	}
	n.Kids[2] = nil
	return p.declare("function", n.Text, t, n)
}

func (p *parser) forStatement(t syntax.Token, labels []string) *node {
	if p.Is("await") {
		fault.Raise(fault.Unsupported, t.Line, "for await is not supported")
	}
	p.Expect("(")
	ahead := *p
	for !syntax.HasWord("; = ) of in", ahead.Peek(0).Text) {
		ahead.skip()
	}
	if word := ahead.Peek(0).Text; word == "of" || word == "in" {
		var target *node
		if p.startsDeclarations() {
			target = p.Make(declarationNode, p.Next().Text, t, p.binding(), nil)
		} else {
			target = p.unary()
		}
		return p.Make(syntax.ForNode, word, t, target, p.enclosed(word, ")"), p.body(labels...), nil)
	}
	// part parses what comes before end, if there is anything.
	part := func(end string, otherwise *node) *node {
		if !p.Is(end) {
			otherwise = p.expression()
		}
		p.Expect(end)
		return otherwise
	}
	var start *node
	if p.startsDeclarations() {
		start = p.declarations()
	}
	if start != nil && !p.Is(";") {
		p.Expected(`";"`)
	}
	start, renew := part(";", start), p.Make(renewNode, "", t)
	condition, step := part(";", p.Make(syntax.LibraryNode, "true", t)), part(")", nil)
	loop := p.Make(syntax.WhileNode, "", t, condition, p.Block(t, renew, step), p.body(labels...), nil)
	if step != nil {
		loop.Variety = script.Quiet
	}
	return p.Make(scopeNode, "", t, start, renew, loop)
}

func (p *parser) switchCase() *node {
	n := p.Make(caseNode, "", p.Peek(0), p.After("case", p.expression))
	if n.Kids[0] == nil && !p.Accept("default") {
		p.Expected(`"case"`)
	}
	p.Expect(":")
	for !p.Is("case") && !p.Is("default") && !p.Is("}") {
		n.Kids = append(n.Kids, p.statement())
	}
	return n
}

func (p *parser) tryStatement(t syntax.Token) *node {
	var caught *node
	body, handler := p.block(), p.After("catch", func() *node {
		if p.Accept("(") {
			caught = p.Make(declarationNode, "catch", t, p.binding(), nil)
			p.Expect(")")
		}
		return p.block()
	})
	if handler == nil && !p.Is("finally") {
		p.Expected(`"catch" or "finally"`)
	}
	return p.Make(syntax.TryNode, "", t, body, caught, handler, nil, p.After("finally", p.block))
}

// moduleStatement parses an import or an export. An export is left out, and an
// import declares its names with a value that is unsupported.
func (p *parser) moduleStatement() *node {
	t := p.Next()
	p.isModule = true
	declares, n := t.Text == "import" && !p.Is("type"), p.Block(t)
	switch {
	case t.Text == "import":
	case p.Accept("default"), p.hasTypes && p.Accept("="):
		if p.Is("abstract") || syntax.HasWord("class function interface", p.Peek(0).Text) && p.Peek(1).Kind == syntax.Name {
			return p.statement()
		}
		return p.end(p.declare("const", "default", t, named(p.assignment(), &node{Text: "default"})))
	case p.Is("{"), p.Is("type") && p.Peek(1).Text == "{":
		p.Accept("type")
		p.skip()
		if !p.Is("from") {
			return p.end(n)
		}
	case !p.Is("*"):
		return p.statement()
	}
	for p.Peek(0).Kind != syntax.String && p.Peek(0).Kind != syntax.End && !p.Is(";") {
		name := p.Next()
		if declares && name.Kind == syntax.Name && syntax.HasWord(", } from =", p.Peek(0).Text) {
			n.Kids = append(n.Kids, p.declare("var", name.Text, name, p.Unsupported("an import of "+name.Text, name)))
		}
	}
	for !p.atEnd() {
		p.Next()
	}
	return p.end(n)
}
