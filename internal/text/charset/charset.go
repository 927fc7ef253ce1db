// Package charset turns the bytes of a file into text.
package charset

import (
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

var notUTF8 = runes.Predicate(func(r rune) bool { return r == utf8.RuneError })

// Decode reads UTF-8, UTF-16 with a byte-order mark, and Windows-1252, in which Excel saves CSV.
func Decode(data []byte) string {
	// These decoders replace what they cannot read, so there is no error.
	text, _, _ := transform.Bytes(unicode.BOMOverride(runes.If(notUTF8, charmap.Windows1252.NewDecoder(), nil)), data)
	return string(text)
}
