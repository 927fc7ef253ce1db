package syntax

import (
	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/stack"
)

// MaxNesting is how deep brackets, blocks and operators may nest.
const MaxNesting = 200

// Cursor is a parser's place in a list of tokens.
type Cursor struct {
	Source string
	Tokens []Token
	At     int
	Pause  func() // if set, it is called at each level of nesting
	depth  int
}

// Peek returns the token n places ahead. Past the end it has the kind End.
func (c *Cursor) Peek(n int) Token {
	if c.At+n < len(c.Tokens) {
		return c.Tokens[c.At+n]
	}
	if len(c.Tokens) == 0 {
		return Token{Line: 1}
	}
	last := c.Tokens[len(c.Tokens)-1]
	return Token{Line: last.Line, Offset: last.Offset + len(last.Text)}
}

// Next returns the next token and moves past it.
func (c *Cursor) Next() Token {
	t := c.Peek(0)
	c.At = min(c.At+1, len(c.Tokens))
	return t
}

// Is reports whether the next token is text.
func (c *Cursor) Is(text string) bool {
	return c.At < len(c.Tokens) && c.Tokens[c.At].Text == text
}

// Accept moves past the next token if it is text.
func (c *Cursor) Accept(text string) bool {
	ok := c.Is(text)
	if ok {
		c.At++
	}
	return ok
}

// Expect moves past the next token, which must be text.
func (c *Cursor) Expect(text string) {
	if !c.Accept(text) {
		c.Expected(`"` + text + `"`)
	}
}

// Expected raises a syntax error at the next token.
func (c *Cursor) Expected(what string) {
	t := c.Peek(0)
	found := `"` + Shorten(t.Text) + `"`
	switch t.Kind {
	case End:
		found = "the end of the code"
	case Newline:
		found = "the end of the line"
	case Indent, Dedent:
		found = "a change of indentation"
	}
	fault.Raise(fault.Invalid, t.Line, "expected %s, but found %s", what, found)
}

// Make returns a node for the tokens from first up to the cursor.
func (c *Cursor) Make(kind NodeKind, text string, first Token, kids ...*Node) *Node {
	n := &Node{Kind: kind, Text: text, Kids: kids, Line: first.Line, Offset: first.Offset}
	if c.At > 0 {
		last := c.Tokens[c.At-1]
		n.Source = c.Source[first.Offset:max(first.Offset, last.Offset+len(last.Text))]
	}
	return n
}

// CheckDepth refuses a tree that long chains of operators have made too deep to compile.
func CheckDepth(n *Node) { checkDepth(n, 1) }

func checkDepth(n *Node, depth int) {
	if n == nil {
		return
	}
	if depth > 3*MaxNesting+1 {
		fault.Raise(fault.Unsupported, n.Line, "the code is nested more than %d deep", MaxNesting)
	}
	stack.Descend(depth)
	for _, kid := range n.Kids {
		checkDepth(kid, depth+1)
	}
}

// Enter counts one more level of nesting, and refuses too many.
func (c *Cursor) Enter() {
	c.depth++
	if c.depth > MaxNesting {
		fault.Raise(fault.Unsupported, c.Peek(0).Line, "the code is nested more than %d deep", MaxNesting)
	}
	stack.Descend(c.depth)
	if c.Pause != nil {
		c.Pause()
	}
}

// Leave undoes Enter.
func (c *Cursor) Leave() { c.depth-- }

// Shorten cuts text to a length that suits a message.
func Shorten(text string) string {
	for i, r := range text {
		if i >= 40 || r == '\n' {
			return text[:i] + "…"
		}
	}
	return text
}

// Distance counts the bytes that must be added, removed, replaced or swapped with a neighbour to turn a into b.
func Distance(a, b string) int {
	rows := make([][]int, len(a)+1)
	for i := range rows {
		rows[i] = make([]int, len(b)+1)
		for j := range rows[i] {
			switch {
			case i == 0 || j == 0:
				rows[i][j] = i + j
			case a[i-1] == b[j-1]:
				rows[i][j] = rows[i-1][j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				rows[i][j] = 1 + min(rows[i-2][j-2], rows[i-1][j], rows[i][j-1])
			default:
				rows[i][j] = 1 + min(rows[i-1][j-1], rows[i-1][j], rows[i][j-1])
			}
		}
	}
	return rows[len(a)][len(b)]
}
