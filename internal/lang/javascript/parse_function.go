package javascript

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// The varieties of FunctionNode.
const (
	plainFunction = "function"
	arrow         = "arrow"       // it has no this of its own
	method        = "method"      // new cannot call it
	constructor   = "constructor" // only new can call it
)

func isFunction(n *node) bool { return n != nil && n.Kind == syntax.FunctionNode }

// named gives a function or class without a name that of its target, and returns it. It may be nil.
func named(n, target *node) *node {
	if n != nil && (isFunction(n) || n.Kind == classNode) && n.Text == "" {
		n.Text = target.Text
	}
	return n
}

func (p *parser) startsFunction() bool {
	return p.Is("function") || p.Is("async") && p.Peek(1).Text == "function" && !p.startsLine(1)
}

func (p *parser) functionExpression() *node {
	t, modifiers := p.Peek(0), p.modifiers("async function *")
	p.Accept("function")
	if p.Peek(0).Kind != syntax.Name {
		return p.function(plainFunction, "", t, modifiers)
	}
	name := p.Name()
	n := p.function(plainFunction, name.Text, t, modifiers)
	n.Kids[2] = name
	return n
}

// modifiers moves past those of these words that come before a name, and returns them with a space after each.
func (p *parser) modifiers(words string) (found string) {
	for syntax.HasWord(words, p.Peek(0).Text) && (p.Is("*") || !syntax.HasWord("( < = ; : ? ! , } ) =>", p.Peek(1).Text)) {
		found += p.Next().Text + " "
	}
	return found
}

// function parses the parameters and the body. In TypeScript the body may be missing, and is then nil.
func (p *parser) function(variety, name string, t syntax.Token, modifiers string) *node {
	p.Enter()
	defer p.Leave()
	var body *node
	parameters, fields := p.signature(variety)
	switch first := p.Peek(0); {
	case variety == arrow && !p.Is("{"):
		body = p.Block(first, p.Make(syntax.ReturnNode, "", first, p.assignment()))
	case p.Is("{") || !p.hasTypes || !p.atEnd():
		// A parameter such as "private x" is copied to a field, after the call of super if there is one.
		body = p.block()
		start := 0
		if len(body.Kids) > 0 && strings.HasPrefix(body.Kids[0].Source, "super") {
			start = 1
		}
		body.Kids = slices.Insert(body.Kids, start, fields...)
	}
	if body != nil && (syntax.HasWord(modifiers, "async") || syntax.HasWord(modifiers, "*")) {
		body.Kids = slices.Insert(body.Kids, 0, p.Unsupported("a generator or an async function", t))
	}
	return script.With(variety, p.Make(syntax.FunctionNode, name, t, parameters, body, nil))
}

// signature parses all that comes before the body. It also returns an assignment for each parameter that is a field too.
func (p *parser) signature(variety string) (parameters *node, fields []*node) {
	p.typeArguments()
	parameters = p.Block(p.Peek(0))
	if variety == arrow && !p.Is("(") {
		parameters.Kids = []*node{p.Name()}
	} else {
		p.Expect("(")
		if p.hasTypes && p.Accept("this") {
			p.annotation()
			p.Accept(",")
		}
		parameters.Kids = p.Items(")", func() *node {
			if p.hasTypes && p.modifiers("public private protected readonly override") != "" {
				t := p.Peek(0)
				fields = append(fields, p.setField(t, p.Make(syntax.StringNode, t.Text, t), p.variable(t.Text, t)))
			}
			return p.parameter()
		})
		p.annotation()
	}
	if variety == arrow && p.startsLine(0) {
		fault.Raise(fault.Invalid, p.Peek(0).Line, "=> must be on the same line as the parameters")
	} else if variety == arrow {
		p.Expect("=>")
	}
	return parameters, fields
}

func (p *parser) parameter() *node {
	t, isOptional, isRest, target := p.Peek(0), p.Peek(1).Text == "?", p.Accept("..."), p.binding()
	switch {
	case isOptional:
		return p.Make(syntax.AssignNode, "=", t, target, p.Make(syntax.LibraryNode, "undefined", t))
	case isRest && !p.Is(")"):
		p.Expected(`")"`)
	case isRest:
		return p.Make(syntax.SpreadNode, "...", t, target)
	case p.Accept("="):
		return p.Make(syntax.AssignNode, "=", t, target, p.assignment())
	}
	return target
}

// startsArrow reports whether an arrow function is next. It reads ahead in a copy of the parser.
func (p parser) startsArrow() bool {
	p.async()
	p.typeArguments()
	if !p.Is("(") {
		return p.Next().Kind == syntax.Name && p.Is("=>")
	}
	p.skip()
	return (!p.hasTypes || !p.Accept(":") || p.skipType()) && p.Is("=>")
}

// async moves past that word before an arrow function, and returns it.
func (p *parser) async() string {
	if p.Peek(1).Text != "=>" && p.Accept("async") {
		return "async"
	}
	return ""
}

// setField returns the statement this[key] = value.
func (p *parser) setField(t syntax.Token, key, value *node) *node {
	return p.Library("_define", t, p.variable(thisName, t), key, value)
}

// classParts are the functions of a class, while it is being parsed.
type classParts struct {
	constructor, fields, statics *node // The last two set the fields of an object, and of the class.
	methods                      []*node
}

func (p *parser) class() *node {
	p.Enter()
	defer p.Leave()
	t, name := p.Next(), ""
	if p.Peek(0).Kind == syntax.Name && !p.Is("implements") {
		name = p.Name().Text
	}
	p.typeArguments()
	function := func(variety string, parameters ...*node) *node {
		return script.With(variety, p.Make(syntax.FunctionNode, name, t, p.Block(t, parameters...), p.Block(t), nil))
	}
	rest := func() *node { return p.Make(syntax.SpreadNode, "...", t, p.variable("args", t)) }
	base := p.After("extends", func() *node { return p.postfix(true) })
	class := &classParts{constructor: function(constructor), fields: function(method), statics: function(method)}
	if base != nil { // The constructor that it gets by default passes its arguments on.
		class.constructor = function(constructor, rest())
		class.constructor.Kids[1] = p.Block(t, p.superCall(t, rest()))
	}
	p.typeArguments()
	for p.hasTypes && (p.Accept("implements") || p.Accept(",")) {
		p.skipType()
	}
	p.Expect("{")
	for !p.Accept("}") {
		p.member(class)
	}
	switch body := class.constructor.Kids[1]; {
	case base != nil && !slices.Contains(syntax.CalledNames(body), "_super"):
		body.Kids = []*node{p.Unsupported("a constructor that does not call super", t)}
	case base == nil && len(class.fields.Kids[1].Kids) > 0:
		body.Kids = slices.Insert(body.Kids, 0, p.setFields(t))
	}
	return p.Make(classNode, name, t, slices.Concat([]*node{
		p.declare("const", baseName, t, cmp.Or(base, p.Make(syntax.LibraryNode, "Object", t))),
		p.declare("const", fieldsName, t, class.fields),
		p.declare("const", className, t, p.Library("_class", t, class.constructor, p.variable(baseName, t))),
	}, class.methods, []*node{p.Library("_call", t, class.statics, p.variable(className, t))})...)
}

// member parses one member of a class, and adds it to the class.
func (p *parser) member(class *classParts) {
	t, words := p.Peek(0), "static get set async *"
	if p.hasTypes {
		words += " public private protected readonly abstract override declare"
	}
	modifiers, fields := p.modifiers(words), class.fields.Kids[1]
	if syntax.HasWord(modifiers, "static") {
		fields = class.statics.Kids[1]
	}
	switch {
	case p.Accept(";"):
		return
	case modifiers == "static " && p.Is("{"):
		fields.Kids = append(fields.Kids, p.block())
		return
	case p.hasTypes && p.Is("[") && p.Peek(2).Text == ":": // an index signature
		p.skip()
		p.annotation()
		return
	}
	key := p.key()
	p.annotation()
	switch {
	case key.Source == constructor && p.Is("("):
		if f := p.function(constructor, class.constructor.Text, t, ""); f.Kids[1] != nil {
			class.constructor = f
		}
	case p.Is("("), p.Is("<"):
		if f := p.function(method, key.Text, t, modifiers); f.Kids[1] != nil {
			class.methods = append(class.methods, p.Make(propertyNode, modifiers, t, key, f))
		}
	case !syntax.HasWord(modifiers, "declare") && !syntax.HasWord(modifiers, "abstract"):
		value := cmp.Or(named(p.After("=", p.assignment), key), p.Make(syntax.LibraryNode, "undefined", t))
		fields.Kids = append(fields.Kids, p.end(p.setField(t, key, value)))
	}
}

// super parses what follows that word: a call of the base's constructor or of one of its methods.
func (p *parser) super(t syntax.Token) *node {
	if p.Is("(") {
		return p.superCall(t, p.arguments()...)
	} else if !p.Accept(".") || p.Peek(1).Text != "(" {
		fault.Raise(fault.Unsupported, t.Line, "this use of super is not supported")
	}
	method := p.Library("_superMethod", t, p.variable(baseName, t), p.variable(thisName, t), p.key())
	return p.Library("_call", t, append([]*node{method, p.variable(thisName, t)}, p.arguments()...)...)
}

func (p *parser) superCall(t syntax.Token, args ...*node) *node {
	return p.Make(sequenceNode, "", t, p.Library("_super", t, append([]*node{p.variable(baseName, t), p.variable(thisName, t)}, args...)...), p.setFields(t))
}

func (p *parser) setFields(t syntax.Token) *node {
	return p.Library("_call", t, p.variable(fieldsName, t), p.variable(thisName, t))
}
