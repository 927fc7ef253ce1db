package javascript

import (
	"math/big"
	"strconv"
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/syntax"
)

// scan makes the tokens of a part of the source the parser's input.
func (p *parser) scan(from, to, line int) {
	p.Tokens, p.At, p.Closers = nil, 0, map[int]int{}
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
		}
		// Each > may close the arguments of a type, so it is a token of its own. See parser.operator.
		for t.Text[0] == '>' && len(t.Text) > 1 {
			p.Add(syntax.Token{Kind: t.Kind, Text: ">", Line: t.Line, Offset: t.Offset})
			t.Text, t.Offset = t.Text[1:], t.Offset+1
		}
		p.Add(t)
	}
	p.CheckClosed()
}

// operator returns the next token, joined again if scan split it, and the number of its parts.
func (p *parser) operator() (text string, tokens int) {
	t := p.Peek(0)
	if t.Text != ">" {
		return t.Text, 1
	}
	text = syntax.Scan(syntax.JavaScript, p.Source[t.Offset:min(t.Offset+len(">>>="), len(p.Source))])[0].Text
	return text, len(text)
}

// startsLine reports whether a line break comes before the token n places ahead.
func (p *parser) startsLine(n int) bool {
	return p.At+n == 0 || p.Peek(n).Line > p.Peek(n-1).Line+strings.Count(p.Peek(n-1).Text, "\n")
}

// skip moves past the next token, and past all that it encloses if it is a bracket.
func (p *parser) skip() { p.At = max(p.At, p.Closers[p.At]) + 1 }

func isWord(t syntax.Token) bool { return t.Kind == syntax.Name || t.Kind == syntax.Keyword }

// parseNumber reads a number as Number(text) does, but for the spaces around it.
func parseNumber(text string) (float64, bool) {
	if len(text) > 2 && text[0] == '0' && strings.ContainsAny(text[1:2], "xXoObB") {
		n, ok := new(big.Int).SetString(text[:min(len(text), 2000)], 0)
		if !ok || strings.Contains(text, "_") {
			return 0, false
		}
		text = n.String()
	}
	f, err := strconv.ParseFloat(text, 64)
	isDecimal := strings.Trim(text, "0123456789.eE+-") == "" && !strings.Contains(text, "_")
	return f, syntax.HasWord("Infinity +Infinity -Infinity", text) || isDecimal && (err == nil || f != 0)
}

func (p *parser) number() *node {
	t := p.Next()
	digits := strings.ReplaceAll(t.Text, "_", "")
	switch _, ok := parseNumber(digits); {
	case strings.HasSuffix(digits, "n"):
		return p.Unsupported("a BigInt", t)
	case len(digits) > 1 && digits[0] == '0' && strings.ContainsAny(digits[1:2], "0123456789"):
		return p.Unsupported("a number that starts with 0", t)
	case !ok:
		fault.Raise(fault.Invalid, t.Line, "%s is not a number", syntax.Shorten(t.Text))
	}
	return p.Make(syntax.NumberNode, digits, t)
}

// quoted parses a string, a template or a regular expression.
func (p *parser) quoted() *node {
	p.Enter()
	defer p.Leave()
	t, start := p.Next(), 1
	textUpTo := func(end int) *node { return p.Unescape(t, t.Text[start:end], "bfnrtvxu0123456789", "") }
	if t.Text[0] == '/' {
		return p.Unsupported("a regular expression", t)
	} else if t.Text[0] != '`' {
		return textUpTo(len(t.Text) - 1)
	}
	var parts []*node
	for i := 1; i < len(t.Text)-1; i++ {
		if t.Text[i] == '\\' {
			i++
		} else if strings.HasPrefix(t.Text[i:], "${") {
			field, end := *p, i+syntax.FieldLength(t.Text[i:])
			field.scan(t.Offset+i+1, t.Offset+end, t.Line+strings.Count(t.Text[:i], "\n"))
			parts = append(parts, textUpTo(i), field.enclosed("{", "}"))
			start, i = end, end-1
		}
	}
	return p.Library("_template", t, append(parts, textUpTo(len(t.Text)-1))...)
}
