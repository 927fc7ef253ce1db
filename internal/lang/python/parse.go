package python

import (
	"slices"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/script"
	"dungeongame/internal/lang/syntax"
)

// The parser rewrites much of Python as calls of the library, so it needs few kinds of its own.
// The last kid of a FunctionNode has its decorators. An AssignNode with := is an expression.
const (
	keywordNode     = syntax.FirstOwnKind + iota // the argument Text=kid
	yieldNode                                    // one kid
	collectionNode                               // a list, set or dict comprehension, as Text says; the kid is a ForNode
	collectNode                                  // adds its kids to the innermost collectionNode
	parameterNode                                // Text, which may start with * or **; the kid is its default
	classNode                                    // kids: bases, body, decorators
	declarationNode                              // Text is global or nonlocal; kids: names
	deleteNode                                   // one kid, a name
	fieldNode                                    // Text is a name that has an annotation
	importNode                                   // Text is a dotted path, and Variety the name that it gets, unless it ends with a star
)

// The names of the functions that have none of their own.
const (
	lambdaName    = "<lambda>"
	generatorName = "<genexpr>"
)

type parser struct {
	script.Parser
	imports     imports
	annotations map[*node][]*node // those that Python evaluates, of each def and fieldNode

	python3     bool         // it uses something that Python 2 lacks
	oldTemplate bool         // it has class Solution(object), as LeetCode's Python 2 does
	notPython3  *fault.Error // about the first syntax that Python 3 lacks

	mixed       bool   // the operators of Java and C++ are accepted too
	class, self string // the innermost class, and the first parameter of its method
	inFunction  bool   // the innermost definition is a def
	caught      *node  // the name of the exception that is being handled
}

func newParser(source string, pause func()) *parser {
	return &parser{Parser: script.NewParser(source, pause), imports: imports{paths: map[string]string{}}, annotations: map[*node][]*node{}}
}

// parse parses a file. It lifts the body of if __name__ == "__main__" to the top level.
func parse(source string, pause func()) (p *parser, file *node) {
	p = newParser(source, pause)
	p.layout()
	return p, p.File(func() []*node {
		list := p.statement()
		if parts := list[0].Kids; list[0].Kind == syntax.IfNode && parts[0].Text == "==" && parts[0].Kind == syntax.CompareNode && parts[1] != nil &&
			parts[0].Kids[0].Source == "__name__" && parts[0].Kids[1].Text == "__main__" {
			return parts[1].Kids
		}
		return list
	})
}

func (p *parser) atEnd() bool {
	kind := p.Peek(0).Kind
	return kind == syntax.Newline || kind == syntax.End || p.Is(";")
}

// block parses a colon and the statements that belong to it.
func (p *parser) block() *node {
	p.Enter()
	defer p.Leave()
	colon := p.Peek(0)
	p.Expect(":")
	if p.Peek(0).Kind != syntax.Newline {
		return p.Block(colon, p.simpleStatements()...)
	}
	p.Next()
	if p.Next().Kind != syntax.Indent {
		fault.Raise(fault.Invalid, colon.Line, "an indented block of code must follow this line")
	}
	n := p.Block(colon)
	for p.Peek(0).Kind != syntax.Dedent {
		n.Kids = append(n.Kids, p.statement()...)
	}
	p.Next()
	return n
}

// statement parses a compound statement, or a line of simple ones.
func (p *parser) statement() []*node {
	t := p.Peek(0)
	var n *node
	switch {
	case t.Kind == syntax.Indent:
		fault.Raise(fault.Invalid, t.Line, "this line is indented more than the line above it")
	case p.Is("if"):
		n = p.ifStatement()
	case p.Accept("while"):
		n = p.Make(syntax.WhileNode, "", t, p.named(), nil, p.block(), p.After("else", p.block))
	case p.Accept("for"):
		n = p.Make(syntax.ForNode, "", t, p.forTarget(), p.expressions(), p.block(), p.After("else", p.block))
	case p.Accept("try"):
		n = p.tryStatement(t)
	case p.Is("@"), p.Is("def"), p.Is("class"):
		n = p.definition()
	case p.Is("match") && p.lineEndsWithColon():
		n = p.matchStatement()
	case p.Is("with"), p.Is("async"):
		p.skipStatement()
		n = p.Unsupported("the "+t.Text+" statement", t)
	default:
		return p.simpleStatements()
	}
	return []*node{n}
}

func (p *parser) lineEndsWithColon() bool {
	end := slices.IndexFunc(p.Tokens[p.At:], func(t syntax.Token) bool { return t.Kind == syntax.Newline })
	return p.Peek(end-1).Text == ":"
}

// skipStatement moves past a line and the block under it.
func (p *parser) skipStatement() {
	for depth := 0; p.Peek(0).Kind != syntax.End; {
		kind := p.Next().Kind
		if kind == syntax.Indent {
			depth++
		} else if kind == syntax.Dedent {
			depth--
		}
		if depth == 0 && (kind == syntax.Dedent || kind == syntax.Newline && p.Peek(0).Kind != syntax.Indent) {
			return
		}
	}
}

func (p *parser) ifStatement() *node {
	p.Enter()
	defer p.Leave()
	n := p.Make(syntax.IfNode, "", p.Next(), p.named(), p.block(), nil)
	if p.Is("elif") {
		n.Kids[2] = p.ifStatement()
	} else {
		n.Kids[2] = p.After("else", p.block)
	}
	return n
}

// tryStatement turns the except clauses into one handler, a chain of ifs.
func (p *parser) tryStatement(first syntax.Token) *node {
	caught, outer := p.hiddenName(first), p.caught
	n := p.Make(syntax.TryNode, "", first, p.block(), caught, nil, nil, nil)
	p.caught = caught
	for next := &n.Kids[2]; p.Is("except"); {
		t := p.Next()
		if p.Is("*") {
			fault.Raise(fault.Unsupported, t.Line, "except* is not supported")
		}
		class, body := p.Make(syntax.LibraryNode, "BaseException", t), p.Block(t)
		if !p.Is(":") {
			class = p.expression()
		}
		if p.Is(",") {
			p.needsPython2(t.Line, "a comma after except")
		}
		if p.Accept("as") || p.Accept(",") {
			body.Kids = append(body.Kids, p.Make(syntax.AssignNode, "=", t, p.Name(), caught))
		}
		body.Kids = append(body.Kids, p.block())
		if class.Kind == syntax.LibraryNode && class.Text == "BaseException" && p.Is("except") {
			fault.Raise(fault.Invalid, t.Line, "an except without a class must be the last one")
		}
		*next = p.Make(syntax.IfNode, "", t, p.Library("isinstance", t, caught, class), body, p.Library("_raise_again", t, caught))
		next = &(*next).Kids[2]
	}
	p.caught = outer
	n.Kids[3], n.Kids[4] = p.After("else", p.block), p.After("finally", p.block)
	if n.Kids[2] == nil && n.Kids[4] == nil {
		p.Expected(`"except" or "finally"`)
	}
	return n
}

func (p *parser) definition() *node {
	decorators := p.Block(p.Peek(0))
	for p.Accept("@") {
		decorators.Kids = append(decorators.Kids, p.named())
		p.endLine()
	}
	t := p.Peek(0)
	defer func(class, self string, inFunction bool) { p.class, p.self, p.inFunction = class, self, inFunction }(p.class, p.self, p.inFunction)
	p.inFunction = p.Is("def")
	if p.Accept("class") {
		p.class, p.self = p.Name().Text, ""
		p.typeParameters()
		bases := p.Block(t)
		if p.Accept("(") {
			bases.Kids = p.arguments()
		}
		p.oldTemplate = p.oldTemplate || len(bases.Kids) == 1 && bases.Kids[0].Source == "object"
		return p.Make(classNode, p.class, t, bases, p.block(), decorators)
	}
	if p.Is("async") {
		return p.statement()[0]
	}
	p.Expect("def")
	name := p.Name().Text
	p.typeParameters()
	p.Expect("(")
	parameters, annotations := p.parameters(")")
	if p.Accept("->") {
		annotations = append(annotations, p.annotation())
	}
	if p.self == "" && len(parameters.Kids) > 0 {
		p.self = parameters.Kids[0].Text
	}
	n := p.Make(syntax.FunctionNode, name, t, parameters, p.block(), decorators)
	p.annotations[n] = annotations
	return n
}

// typeParameters parses the [T] of a generic definition, if there is one.
func (p *parser) typeParameters() {
	if !p.Accept("[") {
		return
	}
	parameters, _ := p.parameters("]")
	for _, parameter := range parameters.Kids {
		p.imports.paths[parameter.Text] = "the type parameter " + parameter.Text
	}
}

func (p *parser) endLine() {
	if p.Peek(0).Kind != syntax.Newline {
		p.Expected("the end of the line")
	}
	p.Next()
}

func (p *parser) simpleStatements() (list []*node) {
	for {
		list = append(list, p.simpleStatement())
		if !p.Accept(";") || p.atEnd() {
			p.endLine()
			return list
		}
	}
}

func (p *parser) simpleStatement() *node {
	t := p.Peek(0)
	switch {
	case p.Is("import"), p.Is("from"):
		return p.importStatement()
	case p.Is("type") && p.Peek(1).Kind == syntax.Name:
		p.Next() // an alias of a type, whose value is not evaluated
		alias := p.Name()
		p.typeParameters()
		p.Expect("=")
		p.annotation()
		p.imports.paths[alias.Text] = "the type alias " + alias.Text
		return p.Block(t)
	case p.Accept("pass"):
		return p.Block(t)
	case p.Accept("break"), p.Accept("continue"):
		return p.Make(syntax.JumpNode, t.Text, t)
	case p.Accept("return"):
		if p.atEnd() {
			return p.Make(syntax.ReturnNode, t.Text, t, p.none(t))
		}
		return p.Make(syntax.ReturnNode, t.Text, t, p.expressions())
	case p.Accept("global"), p.Accept("nonlocal"):
		p.python3 = p.python3 || t.Text == "nonlocal"
		n := p.Make(declarationNode, t.Text, t, p.Name())
		for p.Accept(",") {
			n.Kids = append(n.Kids, p.Name())
		}
		return n
	case p.Accept("del"):
		return p.deletion(p.expressions(), t)
	case p.Accept("assert"):
		condition, failure := p.expression(), p.Library("AssertionError", t)
		if p.Accept(",") {
			failure.Kids = append(failure.Kids, p.expression())
		}
		return p.Make(syntax.IfNode, "", t, condition, nil, p.Library("_raise", t, failure))
	case p.Accept("raise"):
		if p.atEnd() && p.caught != nil {
			return p.Library("_raise_again", t, p.caught)
		} else if p.atEnd() {
			return p.Unsupported("raise outside except", t)
		}
		n := p.Library("_raise", t, p.expression())
		if p.Accept("from") {
			p.expression()
		}
		return n
	case p.Is("yield") && p.Peek(1).Text == "from":
		p.At += 2
		item := p.hiddenName(t)
		return p.Make(syntax.ForNode, "", t, item, p.expression(), p.Make(yieldNode, "yield", t, item), nil)
	case p.Is("print") && p.startsOperand(1) && p.Peek(1).Text != "(":
		return p.printStatement()
	}
	return p.assignment()
}

// printStatement parses Python 2's print.
func (p *parser) printStatement() *node {
	t := p.Next()
	p.needsPython2(t.Line, "print without brackets")
	args := []*node{p.expression()}
	for p.Accept(",") {
		if p.atEnd() {
			return p.Library("print", t, append(args, p.Make(keywordNode, "end", t, p.Make(syntax.StringNode, " ", t)))...)
		}
		args = append(args, p.expression())
	}
	return p.Library("print", t, args...)
}

func (p *parser) deletion(target *node, t syntax.Token) *node {
	p.checkTarget(target)
	switch target.Kind {
	case syntax.NameNode:
		return p.Make(deleteNode, "", t, target)
	case syntax.IndexNode:
		return p.Library("_delete", t, target.Kids...)
	case syntax.TupleNode, syntax.ListNode:
		n := p.Block(t)
		for _, kid := range target.Kids {
			n.Kids = append(n.Kids, p.deletion(kid, t))
		}
		return n
	}
	return p.Unsupported("del of an attribute", t)
}
