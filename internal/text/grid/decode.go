package grid

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const saveAsUTF8 = "save the dungeon as CSV or plain text in UTF-8, or paste its numbers"

// otherFiles has advice for the files that people often try instead of text.
var otherFiles = []struct {
	starts    []string
	kind, fix string
}{
	{[]string{"PK\x03\x04", "\xd0\xcf\x11\xe0"}, "a workbook, a document or a zip archive", "open it, then copy the cells and paste them, or save them as CSV"},
	{[]string{"\x89PNG", "\xff\xd8\xff", "GIF8", "RIFF"}, "a picture", "type or paste its numbers as text"},
	{[]string{"%PDF-", `{\rtf`}, "a formatted document", "open it, then copy the numbers and paste them"},
	{[]string{"\x1f\x8b", "7z\xbc\xaf", "\xfd7zXZ", "\x28\xb5\x2f\xfd"}, "a compressed file", "unpack it first"},
	{[]string{"\x93NUMPY"}, "a NumPy file", "print the array's tolist(), or save it with savetxt"},
}

// Decode turns a file's bytes into text: UTF-8, or UTF-16 with a byte-order mark.
func Decode(data []byte) (string, error) {
	for _, file := range otherFiles {
		if slices.ContainsFunc(file.starts, func(start string) bool { return bytes.HasPrefix(data, []byte(start)) }) {
			return "", fmt.Errorf("this is %s, not plain text: %s", file.kind, file.fix)
		}
	}
	data, _, err := transform.Bytes(encoding.BOMOverride(transform.Nop), data)
	// Old programs end a file with Ctrl+Z or a zero.
	text := strings.TrimRight(string(data), "\x00\x1a")
	if err != nil || countAny(text, "\x00\x01\x02\x03\x04\x05\x06") > 0 {
		return "", errors.New("this is not text that can be read: " + saveAsUTF8)
	}
	return text, nil
}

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
	text = strings.ReplaceAll(text, "\r\n", "\n")
	if skip(text, 0, isPlain) == len(text) {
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
	for _, alike := range [...]string{ // an ASCII character, then the others that stand for it
		"-−‐‑‒–—―﹣¯➖─━═╌┄",
		"\n\r\v\f\u0085\u2028\u2029",
		"|│┃║┆┊╎¦",
		`"“”„«»`,
		"'‘’",
		",、､",
		".。",
		"[【⟦⎡⎢⎣⎛⎜⎝",
		"]】⟧⎤⎥⎦⎞⎟⎠",
	} {
		if strings.ContainsRune(alike[1:], r) {
			return rune(alike[0])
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

// checkUnreadable refuses a normalised text in which a byte that is not UTF-8 stands
// where a minus sign could. Such bytes in words, as in a heading, do no harm.
func checkUnreadable(text string) error {
	for at := strings.IndexByte(text, unreadable); 0 <= at && at < len(text); at++ {
		if text[at] == unreadable && !isLetter(byteAt(text, at-1)) && startsNumber(text, skipBlanks(text, at+1)) {
			return faultAt(text, int32(at), "a character before a number is not UTF-8, and may be a minus sign: "+saveAsUTF8)
		}
	}
	return nil
}
