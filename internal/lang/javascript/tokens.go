package javascript

import (
	"math/big"
	"strconv"
	"strings"
	"unicode/utf16"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/syntax"
)

// scan makes the tokens of a part of the source the parser's input.
func (p *parser) scan(from, to, line int) {
	p.Tokens, p.At, p.closers = nil, 0, map[int]int{}
	var open []int
	for t := range syntax.Tokens(syntax.JavaScript, p.Source[from:to]) {
		p.Pause()
		t.Offset, t.Line = t.Offset+from, t.Line+line-1
		switch {
		case t.Kind == syntax.Comment:
			continue
		case t.Kind == syntax.Bad && strings.Count(t.Text, "`") > syntax.MaxNesting:
			fault.Raise(fault.Unsupported, t.Line, "the code is nested more than %d deep", syntax.MaxNesting)
		case t.Kind == syntax.Bad && strings.ContainsAny(t.Text[:1], "\"'`/"):
			fault.Raise(fault.Invalid, t.Line, "the string or comment that starts on this line is never closed")
		case t.Text == "@", t.Text == `\`:
			fault.Raise(fault.Unsupported, t.Line, "this use of %s is not supported", t.Text)
		case t.Kind == syntax.Bad:
			fault.Raise(fault.Invalid, t.Line, "the character %q cannot be used here", t.Text)
		case t.Text == "(" || t.Text == "[" || t.Text == "{":
			open = append(open, len(p.Tokens))
		case t.Text == ")" || t.Text == "]" || t.Text == "}":
			if len(open) == 0 {
				fault.Raise(fault.Invalid, t.Line, "this %q closes nothing", t.Text)
			}
			last := open[len(open)-1]
			if opener := p.Tokens[last]; !syntax.HasWord("() [] {}", opener.Text+t.Text) {
				fault.Raise(fault.Invalid, t.Line, "this %q does not match the %q on line %d", t.Text, opener.Text, opener.Line)
			}
			p.closers[last], open = len(p.Tokens), open[:len(open)-1]
		}
		// Each > may close the arguments of a type, so it is a token of its own. See parser.operator.
		for t.Text[0] == '>' && len(t.Text) > 1 {
			p.Tokens = append(p.Tokens, syntax.Token{Kind: t.Kind, Text: ">", Line: t.Line, Offset: t.Offset})
			t.Text, t.Offset = t.Text[1:], t.Offset+1
		}
		p.Tokens = append(p.Tokens, t)
	}
	if len(open) > 0 {
		t := p.Tokens[open[len(open)-1]]
		fault.Raise(fault.Invalid, t.Line, "this %q is never closed", t.Text)
	}
}

// operator returns the next token, joined again if scan split it, and the number of its parts.
func (p *parser) operator() (text string, tokens int) {
	t := p.Peek(0)
	text = t.Text
	for tokens = 1; t.Text == ">" && !strings.HasSuffix(text, "="); tokens++ {
		next := p.Peek(tokens)
		if next.Offset != t.Offset+tokens || next.Text != ">" && next.Text != "=" {
			break
		}
		text += next.Text
	}
	return text, tokens
}

// startsLine reports whether a line break comes before the token n places ahead.
func (p *parser) startsLine(n int) bool {
	if p.At+n == 0 {
		return true
	}
	before := p.Peek(n - 1)
	return p.Peek(n).Line > before.Line+strings.Count(before.Text, "\n")
}

// skipBrackets moves past the next bracket and all that it encloses.
func (p *parser) skipBrackets() { p.At = p.closers[p.At] + 1 }

func isWord(t syntax.Token) bool { return t.Kind == syntax.Name || t.Kind == syntax.Keyword }

// parseNumber reads a number as Number(text) does, but for its sign and the spaces around it.
func parseNumber(text string) (float64, bool) {
	if len(text) > 2 && text[0] == '0' && strings.ContainsAny(text[1:2], "xXoObB") {
		n, ok := new(big.Int).SetString(text[:min(len(text), 2000)], 0)
		if !ok || strings.Contains(text, "_") {
			return 0, false
		}
		text = n.String()
	}
	f, err := strconv.ParseFloat(text, 64)
	isDecimal := strings.Trim(text, "0123456789.eE+-") == "" && !strings.Contains(text, "_") && strings.IndexAny(text, "+-") != 0
	return f, text == "Infinity" || isDecimal && (err == nil || f != 0)
}

func (p *parser) number() *node {
	t := p.Next()
	switch _, ok := parseNumber(strings.ReplaceAll(t.Text, "_", "")); {
	case strings.HasSuffix(t.Text, "n"):
		return p.Make(unsupportedNode, "a BigInt", t)
	case len(t.Text) > 1 && t.Text[0] == '0' && strings.ContainsAny(t.Text[1:2], "0123456789"):
		return p.Make(unsupportedNode, "a number that starts with 0", t)
	case !ok:
		fault.Raise(fault.Invalid, t.Line, "%s is not a number", syntax.Shorten(t.Text))
	}
	return p.Make(syntax.NumberNode, t.Text, t)
}

// quoted parses a string, a template or a regular expression.
func (p *parser) quoted() *node {
	t := p.Next()
	body := t.Text[1 : len(t.Text)-1]
	switch t.Text[0] {
	case '/':
		return p.Make(unsupportedNode, "a regular expression", t)
	case '`':
		return p.template(t)
	}
	return p.text(t, body)
}

func (p *parser) text(t syntax.Token, body string) *node {
	text, ok := unescape(body)
	if !ok {
		return p.Make(unsupportedNode, "an escape in this string", t)
	}
	return p.Make(syntax.StringNode, text, t)
}

func unescape(body string) (string, bool) {
	var text []byte
	for {
		i := strings.IndexByte(body, '\\')
		if i < 0 {
			return string(text) + body, true
		}
		text, body = append(text, body[:i]...), body[i:]
		switch r, _, rest, err := strconv.UnquoteChar(body, 0); {
		case body[1] == '\n':
			body = body[2:]
		case !strings.ContainsAny(body[1:2], "bfnrtvxu0123456789"):
			text, body = append(text, body[1]), body[2:]
		case err != nil || body[1] <= '9' || utf16.IsSurrogate(r):
			return "", false
		default:
			text, body = append(text, string(r)...), rest
		}
	}
}

// template parses each ${…} in place of the file's own tokens.
func (p *parser) template(t syntax.Token) *node {
	p.Enter()
	defer p.Leave()
	var parts []*node
	start := 1
	for i := 1; i < len(t.Text)-1; i++ {
		if t.Text[i] == '\\' {
			i++
		} else if strings.HasPrefix(t.Text[i:], "${") {
			parts = append(parts, p.text(t, t.Text[start:i]))
			start = i + syntax.FieldLength(t.Text[i:])
			tokens, at, closers := p.Tokens, p.At, p.closers
			p.scan(t.Offset+i+1, t.Offset+start, t.Line+strings.Count(t.Text[:i], "\n"))
			parts = append(parts, p.enclosed("{", "}"))
			p.Tokens, p.At, p.closers = tokens, at, closers
			i = start - 1
		}
	}
	return p.library("_template", t, append(parts, p.text(t, t.Text[start:len(t.Text)-1]))...)
}
