package grid

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dungeongame/internal/text/charset"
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

// Decode turns a file's bytes into text.
func Decode(data []byte) (string, error) {
	for _, file := range otherFiles {
		if slices.ContainsFunc(file.starts, func(start string) bool { return bytes.HasPrefix(data, []byte(start)) }) {
			return "", fmt.Errorf("this is %s, not plain text: %s", file.kind, file.fix)
		}
	}
	text := string(data)
	if skip(text, 0, func(c byte) bool { return c < utf8.RuneSelf }) < len(text) { // decoding would double the time for a large dungeon
		text = charset.Decode(data)
	}
	text = strings.TrimRight(text, "\x00\x1a") // old programs end a file with a zero or Ctrl+Z
	if countAny(text, "\x00\x01\x02\x03\x04\x05\x06") > 0 {
		return "", errors.New("this is not text that can be read: " + saveAsUTF8)
	}
	return text, nil
}

// plainText decodes and normalises a text, and refuses one that is past a limit.
func plainText(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", tooMany("32 MiB")
	}
	text, err := Decode(data)
	text = normalise(text)
	switch {
	case countAny(strings.TrimSuffix(text, "\n"), "\n") >= maxLines:
		return "", errTooManyLines
	case countAny(text, "([{") > maxBrackets:
		return "", tooMany("2,000,000 opening brackets")
	case err == nil && !utf8.Valid(data):
		return text, checkSigns(text)
	}
	return text, err
}

// checkSigns refuses a character that stands where a minus sign could, in a text that was
// not UTF-8. In a code page other than Windows-1252 it may be one.
func checkSigns(text string) error {
	for at, r := range text {
		if (utf8.RuneSelf <= r && r < '\u2200' || r == utf8.RuneError) && !isLetter(byteAt(text, at-1)) && startsNumber(text, skipBlanks(text, at+utf8.RuneLen(r))) {
			return fmt.Errorf("line %d: a character before a number may be a minus sign in an old encoding: %s", lineOf(text, at), saveAsUTF8)
		}
	}
	return nil
}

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
