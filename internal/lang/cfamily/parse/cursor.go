package parse

import (
	"strings"

	"dungeongame/internal/lang/stack"
	"dungeongame/internal/lang/syntax"
)

// maxReads bounds the work of trying one reading of the tokens after another.
const maxReads = 3_000_000

// nest counts one more level of nesting. The caller lowers p.depth again.
func (p *parser) nest() {
	p.depth++
	if p.depth > syntax.MaxNesting {
		tooDeep(p.tok().line)
	}
	stack.Descend(p.depth)
}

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
	if t.kind != end {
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
	for !p.accept(";") && !p.is("}") && p.tok().kind != end {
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
	if p.accept(text) {
		return
	}
	t, before := p.tok(), p.ahead(-1)
	if text == ";" && (t.text == "}" || t.line > before.line && t.kind == word && p.depth > 0 || oneOf(t.text, "return if for while else")) {
		p.refuse(before.line, "a ; is missing after "+before.text)
	}
	p.fail()
}

// required gives up on the statement at hand if n is nil.
func (p *parser) required(n *Node) *Node {
	if n == nil {
		p.fail()
	}
	return n
}

// refuse gives up on the statement at hand because of a syntax error.
func (p *parser) refuse(line int, message string) {
	if p.incomplete {
		p.fail()
	}
	panic(&Node{Kind: Gap, Flags: Certain, Line: line, Text: message})
}

// fail gives up on the statement at hand without saying whose fault that is.
func (p *parser) fail() {
	panic(&Node{Kind: Gap, Line: p.tok().line, Text: "the code at \"" + p.tok().text + "\" (a syntax error, or syntax that is not covered) is not supported"})
}

// recovering returns what parse reads. If parse gives up, it returns a Gap and
// moves on to the next statement or declaration.
func (p *parser) recovering(parse func() *Node) (n *Node) {
	start, depth := p.at, p.depth
	defer func() {
		if n != nil {
			return
		}
		r := recover()
		gap, ok := r.(*Node)
		if !ok {
			panic(r)
		}
		n, p.at, p.depth = gap, start, depth
		for done := false; !done && !p.is("}") && p.tok().kind != end; {
			done = p.is(";") || p.is("{") && !oneOf(p.afterBrackets().text, "; , ( else")
			p.skip()
			done = done || p.tok().first && oneOf(p.tok().text, "class struct public")
		}
	}()
	return p.spanning(start, parse())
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

func (p *parser) isName() bool {
	t := p.tok()
	return t.kind == word && !p.isPrimitive() &&
		!oneOf(t.text, "if else for while do switch case default break continue return new this throw try catch class static const true false goto") &&
		!(p.cpp && oneOf(t.text, "delete sizeof operator struct typedef using template typename decltype")) &&
		!(!p.cpp && oneOf(t.text, "instanceof super null final assert"))
}

func (p *parser) name() string {
	if !p.isName() {
		p.fail()
	}
	return p.next().text
}

// commas reads items up to the closing bracket.
func (p *parser) commas(closer string, item func() *Node) (list []*Node) {
	for !p.accept(closer) {
		list = append(list, item())
		if !p.is(closer) {
			p.expect(",")
		}
	}
	return list
}

// modifiers reads the words, annotations and attributes before a declaration.
func (p *parser) modifiers() (flags Flags) {
	for {
		switch text := p.tok().text; {
		case text == "static":
			flags |= Static
		case text == "const" || text == "final" || p.cpp && text == "constexpr":
			flags |= Const
		case p.cpp && text == "virtual" || !p.cpp && text == "abstract":
			flags |= Virtual
		case !p.cpp && text == "native":
			flags |= Native
		case p.cpp && oneOf(text, "inline extern register mutable explicit typename friend volatile thread_local consteval constinit"):
			if text == "friend" || text == "thread_local" {
				flags |= Static
			}
		case !p.cpp && (oneOf(text, "public protected volatile transient strictfp private sealed") ||
			oneOf(text, "default synchronized") && (p.ahead(1).kind == word || p.ahead(1).text == "<")):
		case p.cpp && text == "[" && p.ahead(1).text == "[":
		case p.cpp && oneOf(text, "__attribute__ alignas"):
			p.next()
		case text == "@" && p.ahead(1).text != "interface":
			for p.skip(); p.ahead(1).text == "."; p.skip() {
				p.skip()
			}
			if p.ahead(1).text == "(" {
				p.skip()
			}
		default:
			return flags
		}
		p.skip()
	}
}

// startsType reports whether the declaration of a class or a type name comes next.
func (p *parser) startsType() bool {
	defer func(start int) { p.at = start }(p.at)
	p.modifiers()
	if p.cpp {
		return oneOf(p.tok().text, "typedef using enum") || p.startsClass()
	}
	return oneOf(p.tok().text, "class interface enum") || p.is("record") && p.ahead(1).kind == word && oneOf(p.ahead(2).text, "( <")
}

func (p *parser) startsClass() bool {
	return oneOf(p.tok().text, "class struct") && (p.ahead(1).text == "{" || oneOf(p.ahead(2).text, "{ : ; < final"))
}

// anglesClose reports whether the < at hand is closed before a token that no
// type argument holds.
func (p *parser) anglesClose() bool {
	start := p.at
	defer func() { p.at = start }()
	for open := 0; p.tok().kind != end && !oneOf(p.tok().text, "; { } ) ] && || = : == <="); p.skip() {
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
	if raw[0] != '"' && raw[0] != '\'' || strings.HasPrefix(raw, `"""`) {
		p.fail()
	}
	var text []byte
	for i := 1; i < len(raw)-1; i++ {
		c := raw[i]
		if c == '\\' {
			i++
			escape := strings.IndexByte(`ntrb0\'"`, raw[i])
			if escape < 0 || raw[i] == '0' && raw[i+1] >= '0' && raw[i+1] <= '7' {
				p.fail()
			}
			c = "\n\t\r\b\x00\\'\""[escape]
		}
		text = append(text, c)
	}
	p.next()
	return string(text)
}
