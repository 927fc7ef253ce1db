package python

import (
	"strings"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/syntax"
)

// strings parses string literals that stand side by side.
func (p *parser) strings() *node {
	first := p.Peek(0)
	var parts []*node
	for p.Peek(0).Kind == syntax.String {
		t := p.Next()
		start := strings.IndexAny(t.Text, `"'`)
		prefix, body, quotes := strings.ToLower(t.Text[:start]), t.Text[start:], 1
		if len(body) >= 6 && body[0] == body[1] && body[0] == body[2] {
			quotes = 3
		}
		body = body[quotes : len(body)-quotes]
		switch raw := strings.Contains(prefix, "r"); {
		case strings.Contains(prefix, "b"):
			parts = append(parts, p.Unsupported("bytes", t))
		case strings.Contains(prefix, "f"):
			p.python3 = true
			parts = append(parts, p.formatted(t, body, raw))
		default:
			parts = append(parts, p.literal(t, body, raw))
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return p.Library("_join", first, parts...)
}

func (p *parser) literal(t syntax.Token, body string, raw bool) *node {
	if raw {
		return p.Make(syntax.StringNode, body, t)
	}
	return p.Unescape(t, body, "abfnrtvxuUN01234567", `\`)
}

// formatted parses the inside of an f-string.
func (p *parser) formatted(t syntax.Token, body string, raw bool) *node {
	p.Enter()
	defer p.Leave()
	var parts []*node
	for i := strings.IndexAny(body, "{}"); i >= 0; i = strings.IndexAny(body, "{}") {
		if i+1 < len(body) && body[i+1] == body[i] {
			parts, body = append(parts, p.literal(t, body[:i+1], raw)), body[i+2:]
			continue
		}
		switch n := syntax.FieldLength(body[i:]); {
		case body[i] == '{' && n > 0:
			parts, body = append(parts, p.literal(t, body[:i], raw), p.field(t, body[i+1:i+n], raw)), body[i+n:]
		case body[i] == '{' && (strings.Contains(body[i:], "}") || p.Peek(0).Offset == t.Offset+len(t.Text) && p.Peek(1).Kind == syntax.String):
			fault.Raise(fault.Unsupported, t.Line, "an f-string with its own kind of quote inside is not supported")
		default:
			fault.Raise(fault.Invalid, t.Line, "a brace in this f-string has no partner")
		}
	}
	return p.Library("_join", t, append(parts, p.literal(t, body, raw))...)
}

// field parses what follows an opening brace in an f-string, up to and with its partner.
func (p parser) field(t syntax.Token, text string, raw bool) *node {
	outer := p
	p.Source, p.Tokens, p.At = text, syntax.Scan(syntax.Python, text), 0
	for i := range p.Tokens {
		p.Tokens[i].Line = t.Line
	}
	value, label, conversion := p.list(p.expression), "", ""
	if p.Accept("=") {
		label = text[:p.Peek(0).Offset]
	}
	if p.Accept("!") {
		conversion = p.Name().Text
	}
	spec, hasSpec := strings.CutPrefix(text[p.Peek(0).Offset:len(text)-1], ":")
	if !hasSpec {
		p.Expect("}")
	}
	if conversion == "s" {
		value = outer.Library("str", t, value)
	} else if conversion != "" || label != "" && spec == "" {
		value = outer.Library("repr", t, value)
	}
	if spec != "" {
		value = outer.Library("format", t, value, outer.formatted(t, spec, raw))
	}
	if label != "" {
		value = outer.Library("_join", t, outer.literal(t, label, true), value)
	}
	return value
}
