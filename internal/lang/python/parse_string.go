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
	for {
		i := strings.IndexAny(body, "{}")
		if i < 0 {
			return p.Library("_join", t, append(parts, p.literal(t, body, raw))...)
		}
		if i+1 < len(body) && body[i+1] == body[i] {
			parts, body = append(parts, p.literal(t, body[:i+1], raw)), body[i+2:]
			continue
		}
		parts, body = append(parts, p.literal(t, body[:i], raw)), body[i+1:]
		if !strings.Contains(body, "}") && p.Peek(0).Offset == t.Offset+len(t.Text) && p.Peek(1).Kind == syntax.String {
			fault.Raise(fault.Unsupported, t.Line, "an f-string with its own kind of quote inside is not supported")
		}

		// The expression is parsed in place of the file's own tokens.
		source, tokens, at := p.Source, p.Tokens, p.At
		p.Source, p.Tokens, p.At = body, fieldTokens(body, t.Line), 0
		value := p.expressions()
		shown, conversion := p.Accept("="), ""
		end := p.Peek(0).Offset
		if len(p.Tokens) == p.At {
			end += len(body[end:]) - len(strings.TrimLeft(body[end:], " "))
		}
		label := body[:end]
		if p.Accept("!") {
			conversion = p.Name().Text
			end = p.Peek(0).Offset
		}
		p.Source, p.Tokens, p.At = source, tokens, at

		spec, depth := "", 0
		for i = end; i < len(body) && (body[i] != '}' || depth > 0); i++ {
			depth += strings.Count(body[i:i+1], "{") - strings.Count(body[i:i+1], "}")
		}
		if i == len(body) || i > end && body[end] != ':' {
			fault.Raise(fault.Invalid, t.Line, "a brace in this f-string is not closed after its value")
		}
		spec, body = strings.TrimPrefix(body[end:i], ":"), body[i+1:]
		if shown {
			parts = append(parts, p.literal(t, label, true))
		}
		if conversion == "s" {
			value = p.Library("str", t, value)
		} else if conversion != "" || shown && spec == "" {
			value = p.Library("repr", t, value)
		}
		if spec != "" {
			value = p.Library("format", t, value, p.formatted(t, spec, raw))
		}
		parts = append(parts, value)
	}
}

// fieldTokens returns the tokens of text up to the colon or brace that ends a field of an f-string.
func fieldTokens(text string, line int) (tokens []syntax.Token) {
	for size := 64; ; size *= 4 { // scanning all of text for each field would be slow
		depth := 0
		tokens = syntax.Scan(syntax.Python, text[:min(size, len(text))])
		for i, t := range tokens {
			tokens[i].Line = line
			if depth == 0 && (t.Text == "}" || t.Text[0] == ':') {
				return tokens[:i]
			} else if syntax.HasWord("( [ {", t.Text) {
				depth++
			} else if syntax.HasWord(") ] }", t.Text) {
				depth--
			}
		}
		if size >= len(text) {
			return tokens
		}
	}
}
