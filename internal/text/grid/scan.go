package grid

import (
	"strings"
	"unicode/utf8"
)

const (
	digits = "0123456789"
	spaces = " \t\n"
)

// byteAt is text[i], or 0 beyond either end.
func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) {
		return 0
	}
	return text[i]
}

func lastByte(text string) byte { return byteAt(text, len(text)-1) }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }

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

// lineAround is the line that holds an offset.
func lineAround(text string, at int) (start, end int) {
	return at - len(afterLast(text[:at], "\n")), nextAny(text, at, "\n")
}

// countAny counts the bytes of a text that are in a set.
func countAny(text, set string) int {
	n := 0
	for i := range len(set) {
		n += strings.Count(text, set[i:i+1])
	}
	return n
}

// overwrite fills a piece of text with spaces, and then a shorter text at its end.
func overwrite(piece []byte, with string) {
	for i := range piece {
		piece[i] = ' '
	}
	copy(piece[len(piece)-len(with):], with)
}

// editLines, if wanted, lets edit overwrite a copy of a text, line by line. at is the line's offset.
func editLines(text string, wanted bool, edit func(out []byte, at int, line string)) string {
	if !wanted {
		return text
	}
	out, at := []byte(text), 0
	for line := range strings.SplitSeq(text, "\n") {
		edit(out, at, line)
		at += len(line) + 1
	}
	return string(out)
}

// blank overwrites a piece of text with spaces, and keeps its line breaks.
func blank(piece []byte) {
	for i, c := range piece {
		if c != '\n' {
			piece[i] = ' '
		}
	}
}

type tokenKind uint8

const (
	filler   tokenKind = iota // spaces, quotes and other marks that mean nothing here
	word                      // with its type arguments, as in vector<int>
	number                    // with its sign, and any letters directly after it
	opener                    // ( [ {
	closer                    // ) ] }
	divider                   // , ;
	naming                    // =, : or <- after a name
	operator                  // arithmetic or "...": the rooms are not all written out
)

// tokenAt is the kind and the end of the token that starts at i.
func tokenAt(text string, i int) (tokenKind, int) {
	c, end := text[i], i+1
	switch {
	case isSpace(c):
		return filler, skip(text, end, isSpace)
	case c == ',' || c == ';':
		return divider, end
	case startsNumber(text, i):
		for end < len(text) && (isDigit(text[end]) || isLetter(text[end]) || text[end] == '.' ||
			text[end-1]|0x20 == 'e' && isOneOf(text[end], "+-")) {
			end++
		}
		return number, end
	case isLetter(c):
		return word, wordEnd(text, end)
	case isOneOf(c, "([{"):
		return opener, end
	case isOneOf(c, ")]}"):
		return closer, end
	case c == ':' && byteAt(text, end) == ':', c == '-' && byteAt(text, end) == '>':
		return filler, end + 1
	case c == '=' || c == ':':
		return naming, end
	case c == '<' && byteAt(text, end) == '-':
		return naming, end + 1
	case isOneOf(c, "+-*/^"), c == '.' && byteAt(text, end) == '.':
		return operator, end
	}
	return filler, end
}

func wordEnd(text string, i int) int {
	for isLetter(byteAt(text, i)) || isOneOf(byteAt(text, i), digits+"!") || byteAt(text, i) == '-' && isLetter(byteAt(text, i+1)) {
		i++
	}
	// Type arguments are short, and hold nothing but names, sizes and other type arguments.
	for j := i; byteAt(text, i) == '<' && j < min(len(text), i+80) && (isLetter(text[j]) || isOneOf(text[j], digits+" ,:[]<>")); j++ {
		if text[j] == '>' && strings.Count(text[i:j], "<") == strings.Count(text[i:j+1], ">") {
			return j + 1
		}
	}
	return i
}
