package javascript

import (
	"slices"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/syntax"
)

func isFunction(n *node) bool { return n != nil && n.Kind >= functionNode && n.Kind <= constructorNode }

// named gives a function or class without a name that of its target, and returns it.
func named(n, target *node) *node {
	if (isFunction(n) || n.Kind == classNode) && n.Text == "" && target.Kind != syntax.IndexNode {
		n.Text = target.Text
	}
	return n
}

func (p *parser) startsFunction() bool {
	return p.Is("function") || p.Is("async") && p.Peek(1).Text == "function" && !p.startsLine(1)
}

func (p *parser) functionExpression() *node {
	t := p.Peek(0)
	modifiers := p.modifiers("async function *")
	p.Accept("function")
	if p.Peek(0).Kind != syntax.Name {
		return p.function(functionNode, "", t, modifiers)
	}
	name := p.name()
	n := p.function(functionNode, name.Text, t, modifiers)
	n.Kids[2] = name
	return n
}

// modifiers moves past those of these words that come before a name, and returns them with a space after each.
func (p *parser) modifiers(words string) (found string) {
	for syntax.HasWord(words, p.Peek(0).Text) && (p.Is("*") || !syntax.HasWord("( < = ; : ? ! , } )", p.Peek(1).Text)) {
		found += p.Next().Text + " "
	}
	return found
}

// function parses the parameters and the body. In TypeScript the body may be missing, and is then nil.
func (p *parser) function(kind syntax.NodeKind, name string, t syntax.Token, modifiers string) *node {
	p.Enter()
	defer p.Leave()
	defer p.leaveHeader()()
	parameters, fields := p.signature()
	if p.hasTypes && !p.Is("{") && p.atEnd() {
		return p.Make(kind, name, t, parameters, nil, nil)
	}
	body := p.block()
	if kind == constructorNode && len(fields) > 0 {
		// A parameter such as "private x" is copied to a field, after the call of super if there is one.
		start := 0
		if len(body.Kids) > 0 && strings.HasPrefix(body.Kids[0].Source, "super") {
			start = 1
		}
		body.Kids = slices.Insert(body.Kids, start, fields...)
	}
	return p.Make(kind, name, t, parameters, p.refuseUnlessPlain(modifiers, body, t), nil)
}

// refuseUnlessPlain returns the body of a function, which is unsupported in a generator or an async function.
func (p *parser) refuseUnlessPlain(modifiers string, body *node, t syntax.Token) *node {
	if syntax.HasWord(modifiers, "async") || syntax.HasWord(modifiers, "*") {
		body.Kids = append([]*node{p.unsupported("a generator or an async function", t)}, body.Kids...)
	}
	return body
}

// signature parses the parameters and the types around them. It also returns an
// assignment for each parameter that is a field too.
func (p *parser) signature() (parameters *node, fields []*node) {
	p.typeArguments()
	start := p.Peek(0)
	p.Expect("(")
	if p.hasTypes && p.Accept("this") {
		p.annotation()
		p.Accept(",")
	}
	parameters = p.Make(groupNode, "", start, p.list(")", func() *node {
		t := p.Peek(0)
		isField := p.hasTypes && p.modifiers("public private protected readonly override") != ""
		isRest, target := p.Accept("..."), p.binding()
		if isField {
			fields = append(fields, p.setField(t, p.Make(syntax.StringNode, target.Text, t), p.Make(syntax.NameNode, target.Text, t)))
		}
		isOptional := p.Is("?")
		p.annotation()
		switch {
		case isOptional:
			return p.Make(syntax.AssignNode, "=", t, target, p.Make(libraryNode, "undefined", t))
		case isRest && !p.Is(")"):
			p.Expected(`")"`)
		case isRest:
			return p.Make(spreadNode, "", t, target)
		case p.Accept("="):
			return p.Make(syntax.AssignNode, "=", t, target, p.assignment())
		}
		return target
	})...)
	p.annotation()
	return parameters, fields
}

// startsArrow reports whether an arrow function is next.
func (p *parser) startsArrow() bool {
	start := p.At
	defer func() { p.At = start }()
	if p.Is("async") && p.Peek(1).Text != "=>" {
		p.Next()
	}
	p.typeArguments()
	if !p.Is("(") {
		return p.Next().Kind == syntax.Name && p.Is("=>")
	}
	p.skipBrackets()
	if p.hasTypes && p.Accept(":") && !p.skipType() {
		return false
	}
	return p.Is("=>")
}

func (p *parser) arrow() *node {
	t, modifiers := p.Peek(0), ""
	if p.Is("async") && p.Peek(1).Text != "=>" {
		modifiers = p.Next().Text
	}
	var parameters, body *node
	if p.Peek(0).Kind == syntax.Name {
		parameters = p.Make(groupNode, "", t, p.name())
	} else {
		parameters, _ = p.signature()
	}
	if p.startsLine(0) {
		fault.Raise(fault.Invalid, p.Peek(0).Line, "=> must be on the same line as the parameters")
	}
	p.Expect("=>")
	if first := p.Peek(0); p.Is("{") {
		restore := p.leaveHeader()
		body = p.block()
		restore()
	} else {
		body = p.Make(groupNode, "", first, p.Make(syntax.ReturnNode, "", first, p.assignment()))
	}
	return p.Make(arrowNode, "", t, parameters, p.refuseUnlessPlain(modifiers, body, t), nil)
}

// method parses a method, a getter or a setter after its key.
func (p *parser) method(t syntax.Token, key *node, modifiers string) *node {
	var kind []string
	for _, word := range [...]string{"static", "get", "set"} {
		if syntax.HasWord(modifiers, word) {
			kind = append(kind, word)
		}
	}
	return p.Make(propertyNode, strings.Join(kind, " "), t, key, p.function(methodNode, key.Text, t, modifiers))
}

// setField returns the statement this[key] = value.
func (p *parser) setField(t syntax.Token, key, value *node) *node {
	return p.Make(expressionNode, "", t, p.library("_define", t, p.Make(syntax.NameNode, thisName, t), key, value))
}

// The kids of a classNode. Its methods follow them.
const (
	classBase        = iota // or nil
	classConstructor        // a constructorNode
	classFields             // a method that gives an object its fields
	classStatics            // a method that gives the class its static fields
	classMethods
)

func (p *parser) class() *node {
	p.Enter()
	defer p.Leave()
	defer p.leaveHeader()()
	t, name := p.Next(), ""
	if p.Peek(0).Kind == syntax.Name && !p.Is("implements") {
		name = p.name().Text
	}
	p.typeArguments()
	empty := func(kind syntax.NodeKind) *node {
		return p.Make(kind, name, t, p.Make(groupNode, "", t), p.Make(blockNode, "", t), nil)
	}
	kids := []*node{nil, empty(constructorNode), empty(methodNode), empty(methodNode)}
	if p.Accept("extends") {
		first := p.Peek(0)
		kids[classBase] = p.postfix(p.operand(), first, true)
		p.typeArguments()
		// The constructor that a class gets by default passes its arguments on.
		rest := func() *node { return p.Make(spreadNode, "", t, p.Make(syntax.NameNode, "args", t)) }
		kids[classConstructor].Kids[0].Kids = []*node{rest()}
		kids[classConstructor].Kids[1].Kids = []*node{p.Make(expressionNode, "", t, p.superCall("_super", t, rest()))}
	}
	for p.hasTypes && (p.Accept("implements") || p.Accept(",")) {
		p.skipType()
	}
	p.Expect("{")
	for !p.Accept("}") {
		if !p.Accept(";") {
			kids = p.member(kids)
		}
	}
	if constructor := kids[classConstructor]; kids[classBase] != nil && !slices.Contains(syntax.CalledNames(constructor), "_super") {
		constructor.Kids[1].Kids = []*node{p.unsupported("a constructor that does not call super", t)}
	}
	return p.Make(classNode, name, t, kids...)
}

// member parses one member of a class, and adds it to the kids of the class.
func (p *parser) member(kids []*node) []*node {
	t, words := p.Peek(0), "static get set async *"
	if p.hasTypes {
		words += " public private protected readonly abstract override declare"
	}
	modifiers := p.modifiers(words)
	fields := kids[classFields].Kids[1]
	if syntax.HasWord(modifiers, "static") {
		fields = kids[classStatics].Kids[1]
	}
	if modifiers == "static " && p.Is("{") {
		fields.Kids = append(fields.Kids, p.block())
		return kids
	}
	if p.hasTypes && p.Is("[") && p.Peek(2).Text == ":" { // an index signature
		p.skipBrackets()
		p.annotation()
		return kids
	}
	key := p.key()
	p.annotation()
	switch {
	case key.Source == "constructor" && p.Is("("):
		if n := p.function(constructorNode, kids[classConstructor].Text, t, ""); n.Kids[1] != nil {
			kids[classConstructor] = n
		}
	case p.Is("("), p.Is("<"):
		if n := p.method(t, key, modifiers); n.Kids[1].Kids[1] != nil {
			kids = append(kids, n)
		}
	case p.Accept("="):
		fields.Kids = append(fields.Kids, p.end(p.setField(t, key, named(p.assignment(), key))))
	case !syntax.HasWord(modifiers, "declare") && !syntax.HasWord(modifiers, "abstract"):
		fields.Kids = append(fields.Kids, p.end(p.setField(t, key, p.Make(libraryNode, "undefined", t))))
	}
	return kids
}

// super parses what follows that word: a call of the base's constructor or of one of its methods.
func (p *parser) super(t syntax.Token) *node {
	switch {
	case p.Accept("("):
		return p.superCall("_super", t, p.list(")", p.argument)...)
	case p.Is(".") && p.Peek(2).Text == "(":
		name := p.Make(syntax.StringNode, p.Peek(1).Text, t)
		p.At += 3
		return p.superCall("_superMethod", t, append([]*node{name}, p.list(")", p.argument)...)...)
	}
	fault.Raise(fault.Unsupported, t.Line, "this use of super is not supported")
	return nil
}

func (p *parser) superCall(function string, t syntax.Token, args ...*node) *node {
	return p.library(function, t, append([]*node{p.Make(syntax.NameNode, className, t), p.Make(syntax.NameNode, thisName, t)}, args...)...)
}
