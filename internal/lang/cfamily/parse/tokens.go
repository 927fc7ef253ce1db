package parse

import (
	"strings"

	"dungeongame/internal/lang/syntax"
)

type tokenKind uint8

const (
	symbol tokenKind = iota
	word
	number
	quoted
	broken
	end
)

type token struct {
	kind   tokenKind
	first  bool // on its line
	spaced bool // white space comes before it
	joined bool // a > that was split from the token after it
	final  bool // a macro's name that must not be expanded
	line   int
	closer int // for an opening bracket, the index of its partner
	text   string
}

// tokenize scans source and drops its comments. For the inside of a # line,
// directive is the number of that line.
func tokenize(source string, cpp bool, directive int) (tokens []token) {
	language := syntax.Java
	if cpp {
		language = syntax.CPP
	}
	line, offset := 0, 0
	for _, t := range syntax.Scan(language, source) {
		next := token{first: t.Line > line, spaced: t.Offset > offset, line: t.Line, text: t.Text}
		if directive > 0 {
			next.first, next.line = false, directive
		}
		switch t.Kind {
		case syntax.Comment:
			continue
		case syntax.Name, syntax.Keyword:
			next.kind = word
		case syntax.Number:
			next.kind = number
		case syntax.String:
			next.kind = quoted
		case syntax.Bad:
			next.kind = broken
		case syntax.Directive:
			next.text = "#"
			tokens = append(tokens, next)
			if directive == 0 { // The ; keeps a second # from starting a directive.
				tokens = append(tokens, tokenize(";"+strings.ReplaceAll(t.Text[1:], "\\\n", " "), cpp, t.Line)[1:]...)
			}
			line = t.Line
			continue
		}
		if t.Text != `\` {
			tokens = append(tokens, next)
		}
		line, offset = t.Line, t.Offset+len(t.Text)
	}
	return tokens
}

// problem explains a token that the scanner could not read.
func (t token) problem() *Error {
	switch t.text[0] {
	case '/':
		return &Error{t.line, "this comment is never closed", true}
	case '"', '\'':
		return &Error{t.line, "quoted text that does not end on its line", false}
	}
	return &Error{t.line, "the character " + t.text + " is not allowed here", true}
}
