package javascript

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/syntax"
)

type node = syntax.Node

// A pattern is a ListNode or an objectNode, in which an AssignNode gives a default. A hole in a ListNode is nil.
const (
	literalNode     = syntax.FirstOwnKind + iota // Text is true, false or null
	libraryNode                                  // Text names a library function
	unsupportedNode                              // Text names the feature
	logicalNode                                  // Text is &&, || or ??; two kids
	updateNode                                   // Text is ++x, --x, x++ or x--; one kid
	sequenceNode                                 // a, b
	spreadNode                                   // ...kid
	objectNode                                   // kids: properties and spreads
	propertyNode                                 // Text is "", get or set, after "static " in a class; kids: the key and the value
	chainNode                                    // the kid has an optionalNode in it, which may end it early
	optionalNode                                 // the kid is before a ?.
	functionNode                                 // Text is its name; kids: the parameters, the body, and its own name as a variable or nil
	arrowNode                                    // likewise, for a function without its own this
	methodNode                                   // likewise, for a function that new cannot call
	constructorNode                              // likewise, for a function that only new can call
	classNode                                    // Text is its name; kids: see parser.class

	declarationNode // Text is var, let, const, function or class; kids: the target and its value
	groupNode       // kids: statements, without a scope of their own
	blockNode       // kids: statements
	expressionNode  // one kid
	ifNode          // kids: condition, body, else
	forNode         // also while; kids: start, condition, step, body
	doNode          // kids: body, condition
	forEachNode     // Text is of or in; kids: a declaration or a target, the collection, body
	switchNode      // kids: the value, and a blockNode of cases
	caseNode        // kids: the value or nil, and a groupNode
	labelNode       // Text is the label; one kid
	jumpNode        // Text is break or continue; the kid is a literalNode with the label, or nil
	tryNode         // kids: body, a catchNode, finally
	catchNode       // kids: a declaration or nil, and the body
)

// These are variables that no source can declare.
const (
	thisName  = "this"
	className = "class" // the innermost class
)

type parser struct {
	syntax.Cursor
	closers   map[int]int    // from the index of each opening bracket to that of its partner
	bracketed map[*node]bool // the expressions that have round brackets around them
	hasTypes  bool           // it is TypeScript
	isModule  bool           // it has an import or an export
	inHeader  bool           // "in" ends the expression, as in for (x in y)
}

func parse(source string, hasTypes bool, pause func()) (file *node, isModule bool) {
	p := &parser{Cursor: syntax.Cursor{Source: source, Pause: pause}, hasTypes: hasTypes, bracketed: map[*node]bool{}}
	p.scan(0, len(source), 1)
	file = p.Make(blockNode, "", p.Peek(0))
	for p.Peek(0).Kind != syntax.End {
		if n := p.statement(); n.Kind == groupNode { // so that a run can leave out each variable
			file.Kids = append(file.Kids, n.Kids...)
		} else {
			file.Kids = append(file.Kids, n)
		}
	}
	syntax.CheckDepth(file)
	return file, p.isModule
}

// library returns a call of a library function.
func (p *parser) library(name string, first syntax.Token, args ...*node) *node {
	return p.Make(syntax.CallNode, "", first, append([]*node{p.Make(libraryNode, name, first)}, args...)...)
}

func (p *parser) unsupported(feature string, first syntax.Token) *node {
	return p.Make(expressionNode, "", first, p.Make(unsupportedNode, feature, first))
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

func (p *parser) block() *node {
	t := p.Peek(0)
	p.Expect("{")
	var statements []*node
	for !p.Accept("}") {
		statements = append(statements, p.statement())
	}
	return p.Make(blockNode, "", t, statements...)
}

// body parses the statement of an if or a loop.
func (p *parser) body() *node {
	t := p.Peek(0)
	if p.Is("let") || p.Is("const") || p.Is("class") {
		fault.Raise(fault.Invalid, t.Line, "a declaration with %s needs braces around it here", t.Text)
	}
	n := p.statement()
	if n.Kind == declarationNode {
		return p.Make(blockNode, "", t, n)
	}
	return n
}

func (p *parser) statement() *node {
	p.Enter()
	defer p.Leave()
	t := p.Peek(0)
	if n := p.typeStatement(); n != nil {
		return n
	}
	switch {
	case p.Is("{"):
		return p.block()
	case p.Accept(";"), p.Accept("debugger"):
		return p.Make(groupNode, "", t)
	case p.Is("var"), p.Is("let"), p.Is("const"):
		return p.end(p.declarations())
	case p.startsFunction(), p.Is("class"):
		return p.definition()
	case p.Accept("if"):
		n := p.Make(ifNode, "", t, p.enclosed("(", ")"), p.body(), nil)
		if p.Accept("else") {
			n.Kids[2] = p.body()
		}
		return n
	case p.Accept("while"):
		return p.Make(forNode, "", t, nil, p.enclosed("(", ")"), nil, p.body())
	case p.Accept("do"):
		body := p.body()
		p.Expect("while")
		n := p.Make(doNode, "", t, body, p.enclosed("(", ")"))
		p.Accept(";")
		return n
	case p.Accept("for"):
		return p.forStatement(t)
	case p.Accept("switch"):
		return p.Make(switchNode, "", t, p.enclosed("(", ")"), p.cases())
	case p.Accept("try"):
		return p.tryStatement(t)
	case p.Accept("with"):
		return p.Make(groupNode, "", t, p.unsupported("the with statement", t), p.Make(expressionNode, "", t, p.enclosed("(", ")")), p.body())
	case p.Is("export"), p.Is("import") && p.Peek(1).Text != "(" && p.Peek(1).Text != ".":
		return p.moduleStatement()
	case t.Kind == syntax.Name && p.Peek(1).Text == ":":
		p.At += 2
		return p.Make(labelNode, t.Text, t, p.body())
	}
	return p.end(p.simpleStatement())
}

func (p *parser) simpleStatement() *node {
	t := p.Peek(0)
	switch {
	case p.Accept("return"):
		if p.atEnd() {
			return p.Make(syntax.ReturnNode, "", t, nil)
		}
		return p.Make(syntax.ReturnNode, "", t, p.expression())
	case p.Accept("break"), p.Accept("continue"):
		if p.atEnd() {
			return p.Make(jumpNode, t.Text, t, nil)
		}
		return p.Make(jumpNode, t.Text, t, p.Make(literalNode, p.name().Text, t))
	case p.Accept("throw"):
		return p.Make(expressionNode, "", t, p.library("_throw", t, p.expression()))
	}
	return p.Make(expressionNode, "", t, p.expression())
}

// declarations parses var, let or const with its variables.
func (p *parser) declarations() *node {
	keyword := p.Next()
	var list []*node
	for more := true; more; more = p.Accept(",") {
		t, target := p.Peek(0), p.binding()
		p.annotation()
		var value *node
		if p.Accept("=") {
			value = named(p.assignment(), target)
		} else if (keyword.Text == "const" || target.Kind != syntax.NameNode) && !p.Is("of") && !p.Is("in") {
			fault.Raise(fault.Invalid, t.Line, "%s %s needs a value", keyword.Text, syntax.Shorten(target.Source))
		}
		list = append(list, p.Make(declarationNode, keyword.Text, t, target, value))
	}
	return p.Make(groupNode, "", keyword, list...)
}

// definition parses the declaration of a function or a class.
func (p *parser) definition() *node {
	t, keyword := p.Peek(0), "function"
	if p.Is("class") {
		keyword = "class"
	}
	n := p.operand()
	if n.Text == "" {
		fault.Raise(fault.Invalid, t.Line, "this %s needs a name", keyword)
	}
	if n.Kind == functionNode {
		if n.Kids[1] == nil { // a signature of an overload, in TypeScript
			return p.Make(groupNode, "", t)
		}
		n.Kids[2] = nil
	}
	return p.Make(declarationNode, keyword, t, p.Make(syntax.NameNode, n.Text, t), n)
}

func (p *parser) forStatement(t syntax.Token) *node {
	if p.Is("await") {
		fault.Raise(fault.Unsupported, t.Line, "for await is not supported")
	}
	p.Expect("(")
	var start, condition, step *node
	p.inHeader = true
	if p.Is("var") || p.Is("let") || p.Is("const") {
		start = p.declarations()
	} else if !p.Is(";") {
		start = p.Make(expressionNode, "", t, p.expression())
	}
	p.inHeader = false
	if word := p.Peek(0).Text; start != nil && len(start.Kids) == 1 && (word == "of" || word == "in") {
		p.Next()
		if start.Kind == expressionNode {
			checkTarget(start.Kids[0], true)
		}
		collection := p.expression()
		p.Expect(")")
		return p.Make(forEachNode, word, t, start.Kids[0], collection, p.body())
	}
	p.Expect(";")
	if !p.Is(";") {
		condition = p.expression()
	}
	p.Expect(";")
	if !p.Is(")") {
		step = p.Make(expressionNode, "", t, p.expression())
	}
	p.Expect(")")
	return p.Make(forNode, "", t, start, condition, step, p.body())
}

func (p *parser) cases() *node {
	n := p.Make(blockNode, "", p.Peek(0))
	p.Expect("{")
	for !p.Accept("}") {
		t := p.Peek(0)
		var value *node
		if !p.Accept("default") {
			p.Expect("case")
			value = p.expression()
		}
		p.Expect(":")
		body := p.Make(groupNode, "", t)
		for !p.Is("case") && !p.Is("default") && !p.Is("}") {
			body.Kids = append(body.Kids, p.statement())
		}
		n.Kids = append(n.Kids, p.Make(caseNode, "", t, value, body))
	}
	return n
}

func (p *parser) tryStatement(t syntax.Token) *node {
	n := p.Make(tryNode, "", t, p.block(), nil, nil)
	if t := p.Peek(0); p.Accept("catch") {
		var caught *node
		if p.Accept("(") {
			caught = p.Make(declarationNode, "catch", t, p.binding(), nil)
			p.annotation()
			p.Expect(")")
		}
		n.Kids[1] = p.Make(catchNode, "", t, caught, p.block())
	}
	if p.Accept("finally") {
		n.Kids[2] = p.block()
	} else if n.Kids[1] == nil {
		p.Expected(`"catch" or "finally"`)
	}
	return n
}

// moduleStatement parses an import or an export. An export is left out, and an
// import declares its names with a value that is unsupported.
func (p *parser) moduleStatement() *node {
	t := p.Next()
	p.isModule = true
	declares := t.Text == "import" && !p.Is("type")
	n := p.Make(groupNode, "", t)
	switch {
	case t.Text == "import":
	case p.Accept("default"), p.hasTypes && p.Accept("="):
		if p.Is("abstract") || syntax.HasWord("class function interface", p.Peek(0).Text) && p.Peek(1).Kind == syntax.Name {
			return p.statement()
		}
		target := p.Make(syntax.NameNode, "default", t)
		return p.end(p.Make(declarationNode, "const", t, target, named(p.assignment(), target)))
	case p.Is("{"), p.Is("type") && p.Peek(1).Text == "{":
		p.Accept("type")
		p.skipBrackets()
		if !p.Is("from") {
			return p.end(n)
		}
	case !p.Is("*"):
		return p.statement()
	}
	for p.Peek(0).Kind != syntax.String && p.Peek(0).Kind != syntax.End && !p.Is(";") {
		name := p.Next()
		if declares && name.Kind == syntax.Name && syntax.HasWord(", } from =", p.Peek(0).Text) {
			value := p.Make(unsupportedNode, "an import of "+name.Text, name)
			n.Kids = append(n.Kids, p.Make(declarationNode, "var", name, p.Make(syntax.NameNode, name.Text, name), value))
		}
	}
	for !p.atEnd() {
		p.Next()
	}
	return p.end(n)
}
