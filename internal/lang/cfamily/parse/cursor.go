package parse

import (
	"strings"

	"dungeongame/internal/lang/stack"
	"dungeongame/internal/lang/syntax"
)

// maxReads bounds the work of trying one reading of the tokens after another.
const maxReads = 3_000_000

// nest counts one more level of nesting, and returns the depth before it.
func (p *parser) nest() int {
	p.depth++
	if p.depth > syntax.MaxNesting {
		tooDeep(p.tok().line)
	}
	stack.Descend(p.depth)
	return p.depth - 1
}

func (p *parser) unnest(depth int) { p.depth = depth }

// rewind goes back to an earlier token.
func (p *parser) rewind(at int) { p.at = at }

func (p *parser) tok() *token { return p.ahead(0) }

func (p *parser) ahead(n int) *token { return &p.tokens[max(0, min(p.at+n, len(p.tokens)-1))] }

// afterBrackets returns the token that follows the bracket at hand and its contents.
func (p *parser) afterBrackets() *token { return &p.tokens[p.tok().closer+1] }

func (p *parser) next() *token {
	p.pause()
	t := p.tok()
	p.reads++
	if p.reads > maxReads {
		unsupported(t.line, "code that takes this long to read")
	}
	if t.kind != syntax.End {
		p.at++
	}
	return t
}

// skip passes one token, or a pair of brackets with its contents.
func (p *parser) skip() {
	p.at = max(p.at, p.tok().closer)
	p.next()
}

func (p *parser) skipStatement() {
	for !p.accept(";") && !p.is("}") && p.tok().kind != syntax.End {
		p.skip()
	}
}

func (p *parser) is(text string) bool { return p.tok().text == text }

func (p *parser) accept(text string) bool {
	if !p.is(text) {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.expected(text)
	}
}

// required gives up on the statement at hand if the type n is nil.
func (p *parser) required(n *Node) *Node {
	if n == nil {
		p.expected("type")
	}
	return n
}

func (p *parser) node(kind Kind, text string) *Node {
	return &Node{Kind: kind, Text: text, Line: p.tok().line}
}

// spanning gives n the span from the token at start to the last one read, and returns n.
func (p *parser) spanning(start int, n *Node) *Node {
	if last := p.ahead(-1); n != nil {
		n.Span = Span{p.tokens[start].offset, last.offset + last.length, last.line}
	}
	return n
}

func (p *parser) isPrimitive() bool {
	text := p.tok().text
	if p.cpp {
		return oneOf(text, "int long short char double float void bool unsigned signed auto")
	}
	return oneOf(text, "int long short char double float void boolean byte")
}

func (p *parser) isName() bool { return p.tok().kind == syntax.Name }

func (p *parser) name() string {
	if t := p.tok(); t.kind == syntax.Keyword && oneOf(p.ahead(1).text, "= ; , )") {
		p.refuse(t.line, t.text+" is a reserved word, so it cannot be a name")
	} else if !p.isName() {
		p.expected("name")
	}
	return p.next().text
}

// commas reads items up to the closing bracket. Only in { } may a comma come last.
func (p *parser) commas(closer string, item func() *Node) (list []*Node) {
	for more := !p.is(closer); more; more = p.accept(",") && !(closer == "}" && p.is("}")) {
		list = append(list, item())
	}
	if !p.accept(closer) {
		p.expected(",")
	}
	return list
}

// startsType reports whether the declaration of a class or a type name comes next.
func (p *parser) startsType() bool {
	defer p.rewind(p.at)
	p.modifiers(anyModifier)
	if p.cpp {
		return oneOf(p.tok().text, "typedef using enum") || p.startsClass()
	}
	return oneOf(p.tok().text, "class interface enum") || p.is("record") && p.ahead(1).isWord() && oneOf(p.ahead(2).text, "( <")
}

func (p *parser) startsClass() bool {
	return oneOf(p.tok().text, "class struct") && (p.ahead(1).text == "{" || oneOf(p.ahead(2).text, "{ : ; < final"))
}

// anglesClose reports whether the < at hand is closed before a token that no
// type argument holds.
func (p *parser) anglesClose() bool {
	defer p.rewind(p.at)
	for open := 0; p.tok().kind != syntax.End && !oneOf(p.tok().text, "; { } ) ] && || = : == <="); p.skip() {
		if p.is("<") {
			open++
		} else if p.is(">") {
			open--
			if open == 0 {
				return true
			}
		}
	}
	return false
}

// operator returns the operator at hand and how many tokens it takes.
func (p *parser) operator() (op string, count int) {
	for ; p.ahead(count).joined; count++ {
		op += ">"
	}
	return op + p.ahead(count).text, count + 1
}

func (p *parser) unquote() string {
	raw := p.tok().text
	if strings.HasPrefix(raw, `"""`) {
		p.uncovered("a text block")
	}
	var text []byte
	for i := 1; i < len(raw)-1; i++ {
		c := raw[i]
		if c == '\\' {
			i++
			escape := strings.IndexByte(`ntrb0\'"`, raw[i])
			if escape < 0 && !p.cpp && !strings.Contains("sfu1234567", raw[i:i+1]) {
				p.refuse(p.tok().line, "Java has no such escape; for a \\ in text, write \\\\")
			} else if escape < 0 || raw[i] == '0' && raw[i+1] >= '0' && raw[i+1] <= '7' {
				p.uncovered("the escape " + raw[i-1:i+1])
			}
			c = "\n\t\r\b\x00\\'\""[escape]
		}
		text = append(text, c)
	}
	p.next()
	return string(text)
}
