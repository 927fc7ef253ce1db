package grid

import (
	"iter"
	"slices"
	"strings"
	"unicode"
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

// runsOfDigits yields the start and the end of each.
func runsOfDigits(text string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for at := nextAny(text, 0, digits); at < len(text) && yield(at, at+digitsAt(text, at)); {
			at = nextAny(text, at+digitsAt(text, at), digits)
		}
	}
}

// linesOf yields each line, without its line break, and its offset.
func linesOf(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at, end := 0, nextAny(text, 0, "\n"); yield(at, text[at:end]) && end < len(text); {
			at, end = end+1, nextAny(text, end+1, "\n")
		}
	}
}

// holds reports whether a test is true for each of 0 to n-1.
func holds(n int, test func(int) bool) bool {
	for i := range n {
		if !test(i) {
			return false
		}
	}
	return true
}

// firstWord is the run of letters that text starts with.
func firstWord(text string) string { return text[:skip(text, 0, isLetter)] }

// wordsOf yields the runs of letters, and of some other characters, in a text.
func wordsOf(text, others string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(r rune) bool { return r < utf8.RuneSelf && !isLetter(byte(r)) && !isOneOf(byte(r), others) })
}

// countWords counts the runs of two or more letters near the start of a text.
func countWords(text string) int {
	return len(slices.DeleteFunc(slices.Collect(wordsOf(text[:min(len(text), 1000)], "")), func(word string) bool { return len(word) < 2 }))
}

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
	out := []byte(text)
	for at, line := range linesOf(text) {
		edit(out, at, line)
	}
	return string(out)
}

// editAt, if wanted, lets edit overwrite a copy of a text at each byte that is in a set. edit returns where to go on.
func editAt(text string, wanted bool, set string, edit func(out []byte, at int) (next int)) string {
	if !wanted {
		return text
	}
	out := []byte(text)
	for at := nextAny(text, 0, set); at < len(text); {
		at = nextAny(text, edit(out, at), set)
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
		return word, wordEnd(text, i)
	case c == '[' && byteAt(text, end+digitsAt(text, end)) == ']' && isLetter(byteAt(text, end+digitsAt(text, end)+1)): // Go's []int
		return word, wordEnd(text, end+digitsAt(text, end)+1)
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

// wordEnd is the end of a name with its type arguments and subscripts, as in vector<int> and rooms[2][3].
func wordEnd(text string, start int) int {
	i := start
	for isLetter(byteAt(text, i)) || isOneOf(byteAt(text, i), digits+"!") || byteAt(text, i) == '-' && isLetter(byteAt(text, i+1)) {
		i++
	}
	if byteAt(text, i-1) == '!' || text[start:i] == "ARRAY" || text[start:i] == "Vector" { // a list follows
		return i
	}
	// Type arguments hold nothing but names, sizes and other type arguments. A subscript holds no rows.
	i = closed(text, i, "<>", func(c byte) bool { return isLetter(c) || isOneOf(c, digits+" ,:[]<>") })
	for from := -1; from < i && byteAt(text, skipAny(text, i+1, spaces)) != '['; {
		from, i = i, closed(text, i, "[]", func(c byte) bool { return c != ';' && c != '\n' })
	}
	return i
}

// closed is the end of a short pair of brackets that opens at i and holds only allowed bytes. Otherwise it is i.
func closed(text string, i int, pair string, allowed func(byte) bool) int {
	for j := i; byteAt(text, i) == pair[0] && j < min(len(text), i+80) && allowed(text[j]); j++ {
		if text[j] == pair[1] && strings.Count(text[i:j], pair[:1]) == strings.Count(text[i:j+1], pair[1:]) {
			return j + 1
		}
	}
	return i
}

// quote shows a piece of the text in a message: short, on one line and printable.
func quote(piece string) string { return "“" + excerpt(piece) + "”" }

func excerpt(piece string) string {
	const most = 24
	piece = strings.TrimSpace(piece)
	words := strings.FieldsFunc(piece[:min(len(piece), 1000)], func(r rune) bool { return r == ' ' || unicode.IsControl(r) })
	shown := []rune(strings.Join(words, " "))
	if len(shown) > most {
		return string(shown[:most]) + "…"
	}
	return string(shown)
}
