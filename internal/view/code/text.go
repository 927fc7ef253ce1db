package code

import (
	"cmp"
	"strconv"
	"strings"

	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/code/typing"
)

// A Text is source code in a language.
type Text struct {
	Language lang.Language
	Source   string
}

// textOf is source as a text field would hold it. Its language is the one given,
// or else the one it appears to be in.
func textOf(language lang.Language, source string) Text {
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(source)
	if language == "" {
		language = cmp.Or(lang.Detect("", source), lang.Python)
	}
	return Text{language, source}
}

// Blank reports whether nothing has been written yet.
func (t Text) Blank() bool {
	source := strings.TrimSpace(t.Source)
	return source == "" || source == strings.TrimSpace(signature(t.Language).Source)
}

// FitsLink reports whether a link can hold the text.
func (t Text) FitsLink() bool { return len(t.Source) <= link.MaxSource }

// Line is one line of the source, counted from 1, without its indentation. It is "" when there is none.
func (t Text) Line(number int) string {
	for line := range strings.Lines(t.Source) {
		number--
		if number == 0 {
			return strings.TrimSpace(line)
		}
	}
	return ""
}

// linkLanguage is the language as a link names it, or "" for one that links do not have.
func (t Text) linkLanguage() string {
	if !lang.Runnable(t.Language) {
		return ""
	}
	return string(t.Language)
}

// replaces reports whether an edit removed or added so much that the result is
// another program, not a later version of the same one.
func replaces(before, after string) bool {
	const least = 40
	edit := typing.Change(before, after)
	kept := len(after) - len(edit.Text)
	return max(len(before), len(after))-kept > max(least, kept)
}

// writeTexts writes each text as its language, a space, its length in bytes, a line break and its source.
func writeTexts(texts ...Text) string {
	var b strings.Builder
	for _, t := range texts {
		b.WriteString(string(t.Language) + " " + strconv.Itoa(len(t.Source)) + "\n")
		b.WriteString(t.Source)
	}
	return b.String()
}

// readTexts reads what writeTexts wrote, as far as it is whole.
func readTexts(stored string) (texts []Text) {
	for {
		head, rest, _ := strings.Cut(stored, "\n")
		language, digits, _ := strings.Cut(head, " ")
		length, err := strconv.Atoi(digits)
		if err != nil || length < 0 || length > len(rest) {
			return texts
		}
		texts, stored = append(texts, Text{lang.Language(language), rest[:length]}), rest[length:]
	}
}
