package lang

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"dungeongame/internal/lang/fault"
	"dungeongame/internal/lang/syntax"
)

// checkLength refuses source that is too long. Comments and data count only towards MaxText.
func checkLength(language Language, source string, pause func()) {
	if len(source) <= MaxSource {
		return
	}
	const shortestData = 32 // bytes
	code, codeEnd, dataEnd := len(source), 0, 0
	endData := func() {
		if dataEnd-codeEnd >= shortestData {
			code -= dataEnd - codeEnd
		}
	}
	for t := range syntax.Tokens(language, source) {
		pause()
		if t.Kind == syntax.Number || t.Kind == syntax.String || t.Kind == syntax.Comment || syntax.HasWord(", - [ ] { }", t.Text) {
			dataEnd = t.Offset + len(t.Text)
		} else {
			endData()
			codeEnd = t.Offset + len(t.Text)
		}
	}
	endData()
	if code > MaxSource {
		fault.Raise(Unsupported, 0, "the code is longer than %d KiB", MaxSource>>10)
	}
}

var invisibleNames = map[rune]string{
	0: "a null character", '\u00ad': "a soft hyphen", '\u200b': "a zero-width space", '\u200c': "a zero-width non-joiner",
	'\u200d': "a zero-width joiner", '\u200e': "a left-to-right mark", '\u200f': "a right-to-left mark", '\u2060': "a word joiner",
}

func isInvisible(r rune) bool {
	return !unicode.IsSpace(r) && (unicode.IsControl(r) || r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector))
}

// checkCharacters refuses an invisible character outside comments and strings.
func checkCharacters(language Language, source string) {
	if !strings.ContainsFunc(source, isInvisible) {
		return
	}
	var before Token
	for t := range syntax.Tokens(language, source) {
		r := []rune(t.Text)[0]
		if t.Kind != syntax.Bad || !isInvisible(r) {
			before = t
			continue
		}
		kind, name, place := Invalid, cmp.Or(invisibleNames[r], "a formatting or control character"), "at the start of this line"
		if before.Line == t.Line {
			place = fmt.Sprintf("after %q", syntax.Shorten(before.Text))
		}
		if language != Python && before.Offset+len(before.Text) == t.Offset && (before.Kind == syntax.Name || before.Kind == syntax.Keyword) {
			kind = Unsupported // The other languages allow some of these inside a name.
		}
		fault.Raise(kind, t.Line, "there is an invisible character %s: %s (%U). Delete it, or type the line again", place, name, r)
	}
}
