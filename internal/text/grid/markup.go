package grid

import (
	"bytes"
	"strings"
)

// readMarkup writes the cells of HTML and LaTeX tables between bars, on a blank text,
// and reads those.
func readMarkup(s source) finding {
	var rows []byte
	write := func(begin, end string, spell func(table string) string) {
		for at := 0; ; {
			before, _, closed := strings.Cut(s.text[at:], end)
			if !closed {
				return
			} else if from := strings.LastIndex(before, begin); from >= 0 {
				if rows == nil {
					rows = bytes.Repeat([]byte(" "), len(s.text))
				}
				// A line of words keeps two tables apart.
				copy(rows[at+from:], "\n"+spell(strings.ReplaceAll(before[from:], "\n", " "))[1:]+"\nend\n")
			}
			at += len(before) + len(end)
		}
	}
	write("<table", "</table", htmlCells)
	write("<TABLE", "</TABLE", htmlCells)
	write(`\begin{`, `\end{`, laTeXCells)
	if rows == nil {
		return finding{}
	}
	found := readCells(newSource(respell(string(rows))))
	found.numbers = len(s.text) // the same cells without their tags must not beat it
	return found
}

// replaceTags overwrites each HTML tag for which a function, given its name, such as "td" or "/td", has a text.
func replaceTags(text string, with func(name string) (_ string, ok bool)) string {
	return editAt(text, true, "<", func(out []byte, at int) int {
		end := nextAny(text, at+1, "<>")
		if spelled, ok := with(strings.ToLower(strings.TrimRight(text[at+1:nextAny(text[:end], at, spaces)], "/"))); ok && byteAt(text, end) == '>' {
			overwrite(out[at:end+1], spelled)
		}
		return end
	})
}

var tableTags = map[string]string{"td": "|", "th": "|", "tr": "\n", "/tr": "|"}

func htmlCells(table string) string {
	return replaceTags(table, func(name string) (string, bool) { return tableTags[name], true })
}

const (
	knownTags    vocabulary = " table thead tbody tr td th br p li div span pre code b i em strong font "
	breakingTags vocabulary = " br /p /li /div /tr "
)

// withoutTags takes out the usual tags of a page. Anything else in angle brackets may be code.
func withoutTags(text string) string {
	return replaceTags(text, func(name string) (string, bool) {
		if breakingTags.has(name) {
			return "\n", true
		}
		return strings.Trim(tableTags[name], "\n"), knownTags.has(strings.TrimPrefix(name, "/"))
	})
}

var laTeXMarks = samePlaces(`\\`, "\n", "&", "|", `\hline`, "", "$", "")

func laTeXCells(table string) string {
	at := len(`\begin`)
	for byteAt(table, at) == '{' { // the name, and the columns' alignment
		at = min(len(table), nextAny(table, at, "}")+1)
	}
	return strings.Repeat(" ", at) + laTeXMarks.Replace(table[at:])
}
