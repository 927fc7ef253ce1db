package parse

import (
	"strings"

	"dungeongame/internal/lang/syntax"
)

// Code that the parser cannot read is a syntax error, unless it has one of these
// signs of the grammar that we lack: a part of C++, and a few corners of Java.
const (
	uncoveredWords = "... <=> requires concept template operator union extern asm co_await co_return co_yield noexcept typename alignas " +
		"alignof consteval friend typeid compl bitand bitor not_eq and_eq or_eq xor_eq export import explicit virtual enum decltype throw"
	uncoveredPairs = "::* .* ->* .~ ->~ ::~ {. {[ ,. ]< ?: [[ new( (^ goto* inlinenamespace (using"
	javaPairs      = "new< {, .this >this"
)

// expected gives up on the statement at hand because the next token is not what must come.
func (p *parser) expected(what string) {
	t, before := p.tok(), p.ahead(-1)
	switch {
	case t.text == "else":
		p.refuse(t.line, "this else has no if; check for a ; or a missing { } after the if")
	case p.at == 0:
		p.refuse(t.line, "the code cannot start with "+t.text)
	case t.kind == syntax.End || t.line > before.line && oneOf(what, "; ) ] ,"):
		p.refuse(before.line, "a "+what+" is missing after "+before.text)
	}
	p.refuse(t.line, "a "+what+" is missing between "+before.text+" and "+t.text)
}

// refuse gives up on the statement at hand because of a syntax error.
func (p *parser) refuse(line int, message string) {
	panic(&Node{Kind: Gap, Flags: Certain, Line: line, Text: message})
}

// uncovered gives up on the statement at hand because of syntax that may be correct.
func (p *parser) uncovered(feature string) { panic(p.node(Gap, feature+" is not supported")) }

// recovering returns what parse reads. If parse gives up, it returns a Gap and
// moves on to the next statement or declaration.
func (p *parser) recovering(parse func() *Node) (n *Node) {
	start := p.at
	defer func() {
		if n != nil {
			return
		}
		r := recover()
		gap, ok := r.(*Node)
		if !ok {
			panic(r)
		}
		if gap.Has(Certain) && (p.incomplete || p.mayBeUncovered(max(start, p.signsFrom))) {
			gap = p.node(Gap, "the code at \""+p.tok().text+"\" (a syntax error, or syntax that is not covered) is not supported")
			if !p.incomplete { // Otherwise it is likely to be a macro.
				gap.Flags = Doubtful
			}
		}
		n, p.at = gap, start
		for done := false; !done && !p.is("}") && p.tok().kind != syntax.End; {
			done = p.is(";") || p.is("{") && !oneOf(p.afterBrackets().text, "; , ( ) else catch finally while")
			p.skip()
			done = done || p.tok().first && oneOf(p.tok().text, "class struct public")
		}
	}()
	return p.spanning(start, parse())
}

// mayBeUncovered reports whether the code from start to just past the token at hand shows syntax that the parser lacks.
func (p *parser) mayBeUncovered(start int) bool {
	for i := start; i <= p.at+1 && p.tokens[i].kind != syntax.End; i++ {
		t, next := &p.tokens[i], &p.tokens[i+1]
		if !p.cpp { // An annotation may stand in any type, and \u0061 is a letter anywhere.
			if i >= p.at-1 && (oneOf(t.text+next.text, javaPairs) || i == start && p.is("<") && p.anglesClose() || t.text == "@" && next.text < "a" || t.text == `\` && strings.HasPrefix(next.text, "u")) {
				return true
			}
		} else if t.text == "{" && t.closer < p.at && next.text != "." { // Its contents were read.
			i = t.closer
		} else if t.text == "(" && next.text == "{" && i > 0 && !p.tokens[i-1].endsValue() { // a block as a value
			return true
		} else if oneOf(t.text, uncoveredWords) || i >= p.at-2 && oneOf(t.text+next.text, uncoveredPairs) || strings.HasPrefix(t.text, "__") || t.text == "_Pragma" {
			return true
		} else if t.kind != syntax.Operator && next.kind == syntax.String && !next.spaced || t.kind == syntax.String && next.isWord() && !next.spaced {
			return true // The text has a prefix or a suffix.
		}
	}
	return false
}

// endsValue reports whether t may be the end of something that is called.
func (t *token) endsValue() bool { return t.kind == syntax.Name || oneOf(t.text, ") ] >") }
