package parse

import (
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/syntax"
)

type token struct {
	kind   syntax.TokenKind
	first  bool // on its line
	spaced bool // white space comes before it
	joined bool // a > that was split from the token after it
	final  bool // a macro's name that must not be expanded
	line   int
	offset int
	closer int // for an opening bracket, the index of its partner
	text   string
	length int // in the source, which differs from that of text in a macro
}

func (t *token) isWord() bool { return t.kind == syntax.Name || t.kind == syntax.Keyword }

// tokenize scans source and drops its comments. For the inside of a # line,
// directive is the number of that line.
func tokenize(source string, cpp bool, directive int, pause func()) (tokens []token) {
	language := syntax.Java
	if cpp {
		language = syntax.CPP
	}
	line, offset := 0, 0
	for t := range syntax.Tokens(language, source) {
		pause()
		next := token{kind: t.Kind, first: t.Line > line, spaced: t.Offset > offset, line: t.Line, offset: t.Offset, text: t.Text, length: len(t.Text)}
		if directive > 0 {
			next.first, next.line = false, directive
		}
		switch t.Kind {
		case syntax.Comment:
			continue
		case syntax.Directive:
			next.kind, next.text = syntax.Operator, "#"
			tokens = append(tokens, next)
			if directive == 0 { // The ; keeps a second # from starting a directive.
				tokens = append(tokens, tokenize(";"+strings.ReplaceAll(t.Text[1:], "\\\n", " "), cpp, t.Line, pause)[1:]...)
			}
			line = t.Line
			continue
		}
		if t.Text != `\` || !strings.HasPrefix(source[t.Offset:], "\\\n") || !cpp {
			tokens = append(tokens, next)
		}
		line, offset = t.Line, t.Offset+len(t.Text)
	}
	return tokens
}

// paired returns tokens ready for a cursor. It pairs the brackets, splits ">>",
// which may close two lists of type arguments, and adds an end.
func paired(tokens []token) []token {
	out := make([]token, 0, len(tokens)+1)
	var open []int
	line := 1
	for _, t := range tokens {
		for line = t.line; t.kind == syntax.Operator && strings.HasPrefix(t.text, ">>"); t.text = t.text[1:] {
			out = append(out, token{kind: syntax.Operator, text: ">", line: line, offset: t.offset, length: 1, joined: true})
			t.offset, t.length = t.offset+1, t.length-1
		}
		switch closer := strings.Index(")]}", t.text); {
		case t.kind == syntax.Bad && t.text[0] == '/':
			fault.Raise(fault.Invalid, line, "this comment is never closed")
		case t.kind == syntax.Bad && t.text[0] == '"' && len(out) > 0 && strings.HasSuffix(out[len(out)-1].text, "R"):
			unsupported(line, "a raw string")
		case t.kind == syntax.Bad && (t.text[0] == '"' || t.text[0] == '\''):
			fault.Raise(fault.Invalid, line, "this %c is never closed", t.text[0])
		case t.kind == syntax.Bad:
			fault.Raise(fault.Invalid, line, "the character %s is not allowed here", t.text)
		case t.kind != syntax.Operator:
		case t.text == "(" || t.text == "[" || t.text == "{":
			open = append(open, len(out))
			if len(open) > syntax.MaxNesting {
				tooDeep(line)
			}
		case closer < 0:
		case len(open) == 0 || t.text != "}" && out[open[len(open)-1]].text == "{":
			fault.Raise(fault.Invalid, line, "this %s closes nothing", t.text)
		default:
			opener := &out[open[len(open)-1]]
			if opener.text[0] != "([{"[closer] {
				neverClosed(*opener)
			}
			opener.closer, open = len(out), open[:len(open)-1]
		}
		out = append(out, t)
	}
	if len(open) > 0 {
		neverClosed(out[open[len(open)-1]])
	}
	return append(out, token{kind: syntax.End, line: line})
}

func neverClosed(bracket token) {
	fault.Raise(fault.Invalid, bracket.line, "this %s is never closed", bracket.text)
}
