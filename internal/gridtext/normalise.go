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
	if text = strings.ReplaceAll(text, "\r\n", "\n"); skip(text, 0, isPlain) == len(text) {
		return text
	}
	// In a spreadsheet's cells, which tabs separate, a no-break space groups digits.
	// In other text it is an ordinary space.
	tabbed := strings.Contains(text, "\t")
	var b strings.Builder
	b.Grow(len(text))
	for i, r := range text {
		switch {
		case r < utf8.RuneSelf && isPlain(byte(r)):
			b.WriteByte(byte(r))
		case r == utf8.RuneError:
			b.WriteByte(unreadable)
		case unicode.Is(unicode.Cf, r):
		case r == '…', r == '⋯', r == '⋮', r == '⋱':
			b.WriteString("...")
		case (r == '\u202f' || r == '\u2009' || r == '\u00a0' && tabbed) && isDigit(byteAt(text, i-1)) && digitsAt(text, i+utf8.RuneLen(r)) == 3:
			b.WriteByte('_')
		default:
			b.WriteRune(plainRune(r))
		}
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
