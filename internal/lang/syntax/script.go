package syntax

import "strings"

// scriptToken scans the tokens that only JavaScript has. The length is 0 for any other.
func (s *scanner) scriptToken(text string) (TokenKind, int) {
	switch c := text[0]; {
	case c == '`':
		if n := templateLength(text, 0); n > 0 {
			return String, n
		}
		return Bad, len(text)
	case strings.HasPrefix(text, "#!") && s.before.Kind == End:
		return Comment, lineLength(text)
	case c == '#' && len(text) > 1 && (text[1] == '_' || 'a' <= text[1]|32 && text[1]|32 <= 'z'):
		_, n := s.token(text[1:], false)
		return Name, 1 + n
	case strings.HasPrefix(text, "?.") && len(text) > 2 && isDigit(text[2]): // as in a?.5:1
		return Operator, 1
	case c == '/' && s.expectsValue() && !strings.HasPrefix(text, "//") && !strings.HasPrefix(text, "/*"):
		return String, patternLength(text)
	}
	return End, 0
}

// expectsValue reports whether a slash would start a regular expression.
func (s *scanner) expectsValue() bool {
	if s.before.Kind == Operator || s.before.Kind == Keyword {
		return !HasWord(") ] ++ -- this null true false", s.before.Text)
	}
	return s.before.Kind == End
}

// patternLength returns the length of a regular expression with its flags, or 0 if it does not end on its line.
func patternLength(text string) int {
	const longest = 1000 // so that a line of slashes and brackets is quick to scan
	inSet := false
	for i := 1; i < min(len(text), longest) && text[i] != '\n'; i++ {
		switch c := text[i]; {
		case c == '\\' && !strings.HasPrefix(text[i+1:], "\n"):
			i++
		case c == '[' || c == ']':
			inSet = c == '['
		case c == '/' && !inSet:
			return len(text) - len(strings.TrimLeft(text[i+1:], "dgimsuvy"))
		}
	}
	return 0
}

// templateLength returns the length of the template at the start of text, or 0 if it never ends.
func templateLength(text string, depth int) int {
	for i := 1; i < len(text) && depth < MaxNesting; i++ {
		switch {
		case text[i] == '\\':
			i++
		case text[i] == '`':
			return i + 1
		case strings.HasPrefix(text[i:], "${"):
			n := fieldLength(text[i:], depth)
			if n == 0 {
				return 0
			}
			i += n - 1
		}
	}
	return 0
}

// FieldLength returns the length of the ${…} or {…} at the start of text, or 0 if it never ends.
func FieldLength(text string) int { return fieldLength(text, 0) }

func fieldLength(text string, depth int) int {
	s, braces := scanner{language: JavaScript}, 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '{':
			braces++
		case '}':
			braces--
			if braces == 0 {
				return i + 1
			}
		case '"', '\'':
			_, n := s.quoted(text[i:], 0)
			i += n - 1
		case '`':
			n := templateLength(text[i:], depth+1)
			if n == 0 {
				return 0
			}
			i += n - 1
		}
	}
	return 0
}
