package gridtext

import (
	"strings"
	"unicode/utf8"
)

const digits = "0123456789"

// byteAt is text[i], or 0 beyond either end.
func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}

func lastByte(text string) byte { return byteAt(text, len(text)-1) }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\f' }

// isLetter counts every character outside ASCII as a letter.
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c >= utf8.RuneSelf }

func isOneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// skip is the first place from i on whose byte fails a test, or the end of the text.
func skip(text string, i int, test func(byte) bool) int {
	for i < len(text) && test(text[i]) {
		i++
	}
	return i
}

func skipAny(text string, i int, set string) int {
	return skip(text, i, func(c byte) bool { return isOneOf(c, set) })
}

func skipBlanks(text string, i int) int { return skipAny(text, i, " \t") }

// digitsAt counts the digits in the run that starts at i.
func digitsAt(text string, i int) int { return skip(text, i, isDigit) - i }

// firstWord is the run of letters that text starts with.
func firstWord(text string) string { return text[:skip(text, 0, isLetter)] }

// nextAny is the first place from i on whose byte is in a set, or the end of the text.
// strings.IndexAny is too slow for this: in the wasm it makes a call for each byte.
func nextAny(text string, i int, set string) int {
	if len(set) == 1 {
		before, _, _ := strings.Cut(text[i:], set)
		return i + len(before)
	}
	var found [256]bool
	for _, c := range []byte(set) {
		found[c] = true
	}
	return skip(text, i, func(c byte) bool { return !found[c] })
}

// afterLast is what follows the last byte of a text that is in a set, or the whole text.
func afterLast(text, set string) string { return text[1+strings.LastIndexAny(text, set):] }

// rowAround is the line, or the row of markup, that holds an offset.
func rowAround(text string, at int) (start, end int) {
	return at - len(afterLast(text[:at], breaks)), nextAny(text, at, breaks)
}

// countAny counts the bytes of a text that are in a set.
func countAny(text, set string) int {
	n := 0
	for i := range len(set) {
		n += strings.Count(text, set[i:i+1])
	}
	return n
}

// blank overwrites a piece of text with spaces, and keeps its line breaks.
func blank(piece []byte) {
	for i, c := range piece {
		if !isSpace(c) || c == '\t' {
			piece[i] = ' '
		}
	}
}
