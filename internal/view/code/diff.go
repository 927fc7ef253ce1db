package code

import (
	"strings"
	"unicode"

	"dungeongame/internal/judge/fix"
	"dungeongame/internal/view/code/typing"
)

// A DiffLine is a line that a change removes or adds, in three parts, of which the middle one differs.
type DiffLine struct {
	Number                 int // in the learner's code
	Added                  bool
	Before, Changed, After string
}

// diffOf leaves out the indentation that all the lines have.
func diffOf(changes []fix.Change) (diff []DiffLine) {
	indent := -1
	for _, c := range changes {
		for _, line := range [...]string{c.Old, c.New} {
			if own := len(line) - len(strings.TrimLeftFunc(line, unicode.IsSpace)); line != "" && (indent < 0 || own < indent) {
				indent = own
			}
		}
	}
	for _, c := range changes {
		old, changed := c.Old[min(indent, len(c.Old)):], c.New[min(indent, len(c.New)):]
		edit := typing.Change(old, changed)
		// Whole words are marked: min and max, not in and ax.
		before, after := strings.TrimRightFunc(old[:edit.From], inWord), strings.TrimLeftFunc(old[edit.To:], inWord)
		if old != "" {
			diff = append(diff, DiffLine{c.Line, false, before, old[len(before) : len(old)-len(after)], after})
		}
		if changed != "" {
			diff = append(diff, DiffLine{c.Line, true, before, changed[len(before) : len(changed)-len(after)], after})
		}
	}
	return diff
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }
