package gridtext

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Markup can end a row within a line, or carry a row over the end of a line. Two
// control characters record that, so that line numbers stay true.
const (
	rowEnd  = "\v" // ends a row but not a line
	lineEnd = "\f" // ends a line but not a row
	breaks  = "\n" + rowEnd
	spaces  = " \t" + breaks + lineEnd
)

// unreadable replaces each byte that is not UTF-8. It is not UTF-8 itself, and counts as a letter.
const unreadable = 0xff

// normalise respells in ASCII the characters that stand for ASCII ones.
func normalise(text string) string {
	first := 0
	for first < len(text) && isPlain(text[first]) {
		first++
	}
	if first == len(text) {
		return text
	}
	// In a spreadsheet's cells, which tabs separate, a no-break space groups digits.
	// In other text it is an ordinary space.
	tabbed := strings.Contains(text, "\t")
	var b strings.Builder
	b.Grow(len(text))
	b.WriteString(text[:first])
	for i := first; i < len(text); {
		if isPlain(text[i]) {
			b.WriteByte(text[i])
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		switch {
		case r == utf8.RuneError:
			b.WriteByte(unreadable)
		case r == '\r' && byteAt(text, i+1) == '\n', unicode.Is(unicode.Cf, r):
		case r == '…', r == '⋯', r == '⋮', r == '⋱':
			b.WriteString("...")
		case (r == '\u202f' || r == '\u2009' || r == '\u00a0' && tabbed) && isDigit(byteAt(text, i-1)) && digitsAt(text, i+size) == 3:
			b.WriteByte('_')
		default:
			b.WriteRune(plainRune(r))
		}
		i += size
	}
	// Without its spaces, "2 × 3" is one word and cannot be taken for a faulty row.
	return strings.ReplaceAll(b.String(), " × ", "×")
}

func isPlain(c byte) bool { return ' ' <= c && c <= '~' || c == '\n' || c == '\t' }

func plainRune(r rune) rune {
	if 'À' <= r && r < '\u1680' { // letters
		return r
	}
	for _, kind := range [...]struct {
		plain  rune
		others string
	}{
		{'-', "−‐‑‒–—―﹣¯➖─━═╌┄"},
		{'\n', "\r\v\f\u0085\u2028\u2029"},
		{'|', "│┃║┆┊╎¦"},
		{'"', "“”„«»"},
		{'\'', "‘’"},
		{',', "、､"},
		{'.', "。"},
		{'[', "【⟦⎡⎢⎣⎛⎜⎝"},
		{']', "】⟧⎤⎥⎦⎞⎟⎠"},
	} {
		if strings.ContainsRune(kind.others, r) {
			return kind.plain
		}
	}
	switch {
	case '！' <= r && r <= '～':
		return r - '！' + '!'
	case '─' <= r && r <= '╿': // the corners and crossings of boxes
		return '+'
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}

// byteAt is text[i], or 0 beyond either end.
func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\f' }

// isLetter counts every character outside ASCII as a letter.
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c >= utf8.RuneSelf }

func isOneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// countAny counts the bytes of a text that are in a set.
func countAny(text, set string) int {
	n := 0
	for i := range len(set) {
		n += strings.Count(text, set[i:i+1])
	}
	return n
}

// digitsAt counts the digits in the run that starts at i.
func digitsAt(text string, i int) int {
	n := 0
	for isDigit(byteAt(text, i+n)) {
		n++
	}
	return n
}

// skipBlanks is the first place from i on that holds neither a space nor a tab.
func skipBlanks(text string, i int) int {
	for i < len(text) && (text[i] == ' ' || text[i] == '\t') {
		i++
	}
	return i
}

// trim is strings.TrimSpace for a normalised text, and quicker.
func trim(text string) string {
	for text != "" && isSpace(text[0]) {
		text = text[1:]
	}
	for text != "" && isSpace(text[len(text)-1]) {
		text = text[:len(text)-1]
	}
	return text
}
