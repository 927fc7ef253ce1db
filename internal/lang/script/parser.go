package script

import (
	"strconv"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/stack"
	"dungeongame/internal/lang/syntax"
)

// Parser is what the parsers of the two languages share.
type Parser struct {
	Source  string
	Tokens  []syntax.Token
	At      int
	Pause   func()      // it is called at each level of nesting
	Open    []int       // while tokens are added, the indexes of the brackets that are open
	Closers map[int]int // from the index of each opening bracket to that of its partner
	depth   int
}

// NewParser returns a parser with no tokens yet.
func NewParser(source string, pause func()) Parser {
	return Parser{Source: source, Pause: pause, Closers: map[int]int{}}
}

// Add appends a token. It refuses a stray character, and a bracket that has no partner.
func (p *Parser) Add(t syntax.Token) {
	switch {
	case t.Kind == syntax.Bad:
		fault.Raise(fault.Invalid, t.Line, "the character %q cannot be used here", t.Text)
	case t.Text == "(" || t.Text == "[" || t.Text == "{":
		p.Open = append(p.Open, len(p.Tokens))
	case t.Text == ")" || t.Text == "]" || t.Text == "}":
		if len(p.Open) == 0 {
			fault.Raise(fault.Invalid, t.Line, "this %q closes nothing", t.Text)
		}
		last := p.Open[len(p.Open)-1]
		if opener := p.Tokens[last]; !syntax.HasWord("() [] {}", opener.Text+t.Text) {
			fault.Raise(fault.Invalid, t.Line, "this %q does not match the %q on line %d", t.Text, opener.Text, opener.Line)
		}
		p.Closers[last], p.Open = len(p.Tokens), p.Open[:len(p.Open)-1]
	}
	p.Tokens = append(p.Tokens, t)
}

// CheckClosed must follow the last Add.
func (p *Parser) CheckClosed() {
	if len(p.Open) > 0 {
		t := p.Tokens[p.Open[len(p.Open)-1]]
		fault.Raise(fault.Invalid, t.Line, "this %q is never closed", t.Text)
	}
}

// Peek returns the token n places ahead. Past the end it has the kind End.
func (p *Parser) Peek(n int) syntax.Token {
	if p.At+n < len(p.Tokens) {
		return p.Tokens[p.At+n]
	}
	if len(p.Tokens) == 0 {
		return syntax.Token{Line: 1}
	}
	last := p.Tokens[len(p.Tokens)-1]
	return syntax.Token{Line: last.Line, Offset: last.Offset + len(last.Text)}
}

// Next returns the next token and moves past it.
func (p *Parser) Next() syntax.Token {
	t := p.Peek(0)
	p.At = min(p.At+1, len(p.Tokens))
	return t
}

// Is reports whether the next token is text.
func (p *Parser) Is(text string) bool {
	return p.At < len(p.Tokens) && p.Tokens[p.At].Text == text
}

// Accept moves past the next token if it is text.
func (p *Parser) Accept(text string) bool {
	ok := p.Is(text)
	if ok {
		p.At++
	}
	return ok
}

// Expect moves past the next token, which must be text.
func (p *Parser) Expect(text string) {
	if !p.Accept(text) {
		p.Expected(`"` + text + `"`)
	}
}

// Expected raises a syntax error at the next token.
func (p *Parser) Expected(what string) {
	t := p.Peek(0)
	found := `"` + syntax.Shorten(t.Text) + `"`
	switch t.Kind {
	case syntax.End:
		found = "the end of the code"
	case syntax.Newline:
		found = "the end of the line"
	case syntax.Indent, syntax.Dedent:
		found = "a change of indentation"
	}
	fault.Raise(fault.Invalid, t.Line, "expected %s, but found %s", what, found)
}

// Make returns a node for the tokens from first up to the next one.
func (p *Parser) Make(kind syntax.NodeKind, text string, first syntax.Token, kids ...*node) *node {
	n := &node{Kind: kind, Text: text, Kids: kids, Line: first.Line, Offset: first.Offset}
	if p.At > 0 {
		last := p.Tokens[p.At-1]
		n.Source = p.Source[first.Offset:max(first.Offset, last.Offset+len(last.Text))]
	}
	return n
}

// CheckDepth refuses a tree that long chains of operators have made too deep to compile.
func CheckDepth(n *node, depth int) {
	if n == nil {
		return
	} else if depth > 3*syntax.MaxNesting {
		fault.Raise(fault.Unsupported, n.Line, tooDeep, syntax.MaxNesting)
	}
	stack.Descend(depth)
	for _, kid := range n.Kids {
		CheckDepth(kid, depth+1)
	}
}

const tooDeep = "the code is nested more than %d deep"

// Enter counts one more level of nesting, and refuses too many.
func (p *Parser) Enter() {
	p.depth++
	if p.depth > syntax.MaxNesting {
		fault.Raise(fault.Unsupported, p.Peek(0).Line, tooDeep, syntax.MaxNesting)
	}
	stack.Descend(p.depth)
	p.Pause()
}

// Leave undoes Enter.
func (p *Parser) Leave() { p.depth-- }

// File parses all the tokens as the body of a function. Statement returns the next one or more statements.
func (p *Parser) File(statement func() []*node) *node {
	first := p.Peek(0)
	body := p.Block(first)
	for p.Peek(0).Kind != syntax.End {
		body.Kids = append(body.Kids, statement()...)
	}
	CheckDepth(body, 0)
	return p.Make(syntax.FunctionNode, "<module>", first, p.Block(first), body, nil)
}

// Name parses a name.
func (p *Parser) Name() *node {
	if p.Peek(0).Kind != syntax.Name {
		p.Expected("a name")
	}
	t := p.Next()
	return p.Make(syntax.NameNode, t.Text, t)
}

// Items parses items with commas between them, up to and with the closing token.
func (p *Parser) Items(end string, item func() *node) (items []*node) {
	for !p.Is(end) {
		items = append(items, item())
		if !p.Accept(",") {
			break
		}
	}
	p.Expect(end)
	return items
}

// After parses a part that starts with word. It returns nil if there is none.
func (p *Parser) After(word string, part func() *node) *node {
	if !p.Accept(word) {
		return nil
	}
	return part()
}

// Block returns a BlockNode.
func (p *Parser) Block(first syntax.Token, kids ...*node) *node {
	return p.Make(syntax.BlockNode, "", first, kids...)
}

// Call returns a CallNode.
func (p *Parser) Call(callee *node, first syntax.Token, args ...*node) *node {
	return p.Make(syntax.CallNode, "", first, append([]*node{callee}, args...)...)
}

// Library returns a call of a library function.
func (p *Parser) Library(name string, first syntax.Token, args ...*node) *node {
	return p.Call(p.Make(syntax.LibraryNode, name, first), first, args...)
}

// Unsupported returns a node that gives up on a feature if the run reaches it.
func (p *Parser) Unsupported(feature string, first syntax.Token) *node {
	return p.Make(syntax.UnsupportedNode, feature, first)
}

// Unescape returns the string with this body. Special has the letters and digits
// that start an escape. Before any other character, a backslash becomes kept.
func (p *Parser) Unescape(t syntax.Token, body, special, kept string) *node {
	var text []byte
	for {
		i := strings.IndexByte(body, '\\')
		if i < 0 || i == len(body)-1 {
			return p.Make(syntax.StringNode, string(text)+body, t)
		}
		text, body = append(text, body[:i]...), body[i:]
		switch r, _, rest, err := strconv.UnquoteChar(body, 0); {
		case body[1] == '\n':
			body = body[2:]
		case strings.IndexByte(`\'"`, body[1]) >= 0:
			text, body = append(text, body[1]), body[2:]
		case strings.IndexByte(special, body[1]) < 0:
			text, body = append(text, kept...), body[1:]
		case err != nil:
			return p.Unsupported("the escape "+body[:2], t)
		default:
			text, body = append(text, string(r)...), rest
		}
	}
}

// InWords has the operators that the tree spells as Python does.
var InWords = map[string]string{"&&": "and", "||": "or", "!": "not"}

// With sets the Variety of n, and returns n.
func With(variety string, n *node) *node {
	n.Variety = variety
	return n
}
