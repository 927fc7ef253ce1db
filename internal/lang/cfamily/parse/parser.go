package parse

import (
	"strings"

	"dungeongame/internal/lang/stack"
	"dungeongame/internal/lang/syntax"
)

// MaxNesting is how deep brackets, statements and expressions may nest.
const MaxNesting = 200

// maxReads bounds the work of trying one reading of the tokens after another.
const maxReads = 3_000_000

// Error is a reason that a whole file cannot be parsed.
type Error struct {
	Line    int
	Message string
	Certain bool // the real compiler refuses the file too
}

func (e *Error) Error() string { return e.Message }

// File is a parsed source file.
type File struct {
	List []*Node
	// Incomplete is set when the file includes a header of its author's own,
	// which may declare any name or macro.
	Incomplete bool
}

type parser struct {
	File
	tokens []token
	at     int
	cpp    bool
	depth  int
	reads  int
	types  map[string]bool // names that the file declares as types
	enums  map[string]bool
}

// Source reads a C++ file, or a Java file when cpp is false.
func Source(source string, cpp bool) (file *File, err *Error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *Error:
			file, err = nil, r
		case *Node:
			file, err = nil, &Error{r.Line, r.Text, r.Has(Certain)}
		default:
			panic(r)
		}
	}()
	p := &parser{cpp: cpp, types: map[string]bool{}, enums: map[string]bool{}}
	tokens := tokenize(source, cpp, 0)
	if cpp {
		tokens = p.preprocess(tokens)
	}
	p.load(tokens)
	for p.tok().kind != end {
		p.List = p.member(p.List, "")
	}
	return &p.File, nil
}

// load makes tokens the parser's input. It splits ">>", which may close two
// lists of type arguments, and pairs the brackets.
func (p *parser) load(tokens []token) {
	p.tokens, p.at = make([]token, 0, len(tokens)+1), 0
	var open []int
	line := 1
	for _, t := range tokens {
		line = t.line
		if t.kind == broken {
			panic(t.problem())
		}
		for t.kind == symbol && strings.HasPrefix(t.text, ">>") {
			p.tokens = append(p.tokens, token{kind: symbol, text: ">", line: t.line, joined: true})
			t.text = t.text[1:]
		}
		switch closer := strings.Index(")]}", t.text); {
		case t.kind != symbol:
		case t.text == "(" || t.text == "[" || t.text == "{":
			if open = append(open, len(p.tokens)); len(open) > MaxNesting {
				p.tooDeep(t.line)
			}
		case closer >= 0 && len(open) == 0:
			panic(&Error{t.line, "this " + t.text + " closes nothing", true})
		case closer >= 0:
			opener := &p.tokens[open[len(open)-1]]
			if opener.text[0] != "([{"[closer] {
				if opener.text == "{" {
					panic(&Error{t.line, "this " + t.text + " closes nothing", true})
				}
				panic(&Error{opener.line, "this " + opener.text + " is never closed", true})
			}
			opener.closer, open = len(p.tokens), open[:len(open)-1]
		}
		p.tokens = append(p.tokens, t)
	}
	if len(open) > 0 {
		t := p.tokens[open[len(open)-1]]
		panic(&Error{t.line, "this " + t.text + " is never closed", true})
	}
	p.tokens = append(p.tokens, token{kind: end, line: line})
}

func (p *parser) tooDeep(line int) {
	panic(&Error{Line: line, Message: "code nested more than 200 deep"})
}

// nest counts one more level of nesting. The caller lowers p.depth again.
func (p *parser) nest() {
	if p.depth++; p.depth > MaxNesting {
		p.tooDeep(p.tok().line)
	}
	stack.Descend(p.depth)
}

func (p *parser) tok() *token { return p.ahead(0) }

func (p *parser) ahead(n int) *token { return &p.tokens[max(0, min(p.at+n, len(p.tokens)-1))] }

// afterBrackets returns the token that follows the bracket at hand and its contents.
func (p *parser) afterBrackets() *token { return &p.tokens[p.tok().closer+1] }

func (p *parser) next() *token {
	t := p.tok()
	if p.reads++; p.reads > maxReads {
		panic(&Error{Line: t.line, Message: "code that takes this long to read"})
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

// refuse gives up on the statement at hand because of a syntax error.
func (p *parser) refuse(line int, message string) {
	if p.Incomplete {
		p.fail()
	}
	panic(&Node{Kind: Gap, Flags: Certain, Line: line, Text: message})
}

// fail gives up on the statement at hand without saying whose fault that is.
func (p *parser) fail() {
	panic(&Node{Kind: Gap, Line: p.tok().line, Text: "the code at \"" + p.tok().text + "\" (a syntax error, or syntax that is not covered)"})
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
	return parse()
}

func (p *parser) node(kind Kind, text string) *Node {
	return &Node{Kind: kind, Text: text, Line: p.tok().line}
}

// oneOf reports whether text is among the words, which spaces separate.
func oneOf(text, words string) bool { return syntax.HasWord(words, text) }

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
