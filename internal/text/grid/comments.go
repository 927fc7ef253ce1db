package grid

import "strings"

// withoutComments blanks the comments of every common language. With open set, it
// blanks only the marks of a comment that starts a line or has an end mark, so that
// a dungeon which was commented out can be read.
func withoutComments(text string, open bool) string {
	if nextAny(text, 0, "#%/*>") == len(text) && !strings.Contains(text, "-- ") && !strings.Contains(text, "; ") {
		return text
	}
	var (
		live     = []byte(text)
		last     byte // the last character on this line that is not a space
		quoted   bool
		searched int // how far the search for an end mark has gone, so that none is repeated
	)
	for i, c := range live {
		switch next := byteAt(text, i+1); {
		case c == '\n':
			last, quoted = 0, false
		case isDigit(c), c == ',', c == ' ', c == '-' && next != '-': // most of a dungeon
		case c == '"':
			quoted = !quoted
		case last == 0 && (c == '>' || c == '*' && isSpace(next)): // the margin of a quoted mail or of a block comment, or a bullet
			live[i] = ' '
		case quoted:
		case next == '*' && i >= searched && (c == '/' || c == '(' && byteAt(text, i+2) == ' '):
			endMark := "*" + strings.Replace(text[i:i+1], "(", ")", 1)
			inside, _, closed := strings.Cut(text[i+2:], endMark)
			searched = i + 2 + len(inside)
			if closed && open && last == 0 {
				blank(live[i:skipAny(text, i+1, "*")])
				blank(live[searched : searched+2])
			} else if closed {
				blank(live[i : searched+2])
			}
		case !startsLineComment(text, i, last):
		case open && last == 0:
			blank(live[i:skipAny(text, i, text[i:i+1])])
		default:
			blank(live[i:nextAny(text, i, "\n")])
		}
		if !isSpace(live[i]) {
			last = c
		}
	}
	return string(live)
}

const spreadsheetErrors vocabulary = " n name ref div value num null error spill "

// startsLineComment tells a comment's mark at i from the same characters as an
// operator, in an address or in a table. last is the character before it on its line.
func startsLineComment(text string, i int, last byte) bool {
	before, next := byteAt(text, i-1), byteAt(text, i+1)
	switch text[i] {
	case '/':
		return next == '/' && before != ':' && !(isDigit(before) && isDigit(byteAt(text, i+2)))
	case '#':
		word := firstWord(text[i+1:])
		switch {
		case isLetter(before), isLetter(last) && isDigit(next), word == "include", strings.HasSuffix(text[:i], "]("): // C#, Case #1, #include, a link to a section
			return false
		case isOneOf(byteAt(text, skipBlanks(text, i+1)), ",;|"), next == '\t' && isLetter(byteAt(text, i+2)): // a column's name
			return false
		case next == '#':
			return last == 0 || before == ' ' && last != '|'
		}
		return !spreadsheetErrors.has(word) || !isOneOf(byteAt(text, i+1+len(word)), "/!?")
	case '%':
		return !isDigit(last) || isSpace(before) && isLetter(byteAt(text, skipBlanks(text, i+1)))
	case '-':
		after := byteAt(text, skipBlanks(text, i+2))
		return before != '-' && strings.HasPrefix(text[i:], "-- ") && (isLetter(after) || (last == 0 || isOneOf(last, ",[]{}()")) && !isOneOf(after, "|-,"))
	case ';':
		return next == ';' && byteAt(text, i+2) == ' ' && (last == 0 || last == ')' || last == ']') ||
			(last == ')' || last == ']') && before == ' ' && next == ' ' && isLetter(byteAt(text, i+2))
	}
	return false
}
