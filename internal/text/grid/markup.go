package grid

import (
	"bytes"
	"strings"
)

// tableMarkups has the marks around a table, and what writes its cells between bars.
var tableMarkups = []struct {
	begin, end string
	spell      func(table string) string
}{{"<table", "</table", htmlCells}, {"<TABLE", "</TABLE", htmlCells}, {`\begin{`, `\end{`, laTeXCells}}

// readMarkup writes the cells of HTML and LaTeX tables between bars, on a blank text,
// and reads those.
func readMarkup(s source) finding {
	var rows []byte
	for _, markup := range tableMarkups {
		at := 0
		for piece := range strings.SplitAfterSeq(s.text, markup.end) {
			before, closed := strings.CutSuffix(piece, markup.end)
			if closed && strings.Contains(before, markup.begin) {
				if rows == nil {
					rows = bytes.Repeat([]byte(" "), len(s.text))
				}
				// A line of words keeps two tables apart.
				from := strings.LastIndex(before, markup.begin)
				copy(rows[at+from:], "\n"+markup.spell(strings.ReplaceAll(before[from:], "\n", " "))[1:]+"\nend\n")
			}
			at += len(piece)
		}
	}
	found := readCells(newSource(respell(string(rows))))
	found.numbers = len(s.text) // the same cells without their tags must not beat it
	return found
}

func htmlCells(table string) string { return withoutTags(table, true) }

const (
	knownTags    vocabulary = " table thead tbody tr td th br p li div span pre code b i em strong font "
	breakingTags vocabulary = " br /p /li /div /tr "
)

var tableTags = map[string]string{"td": "|", "th": "|", "tr": "\n", "/tr": "|"}

// withoutTags overwrites HTML tags. Outside a table it takes only the usual ones, since
// anything else in angle brackets may be code.
func withoutTags(text string, inTable bool) string {
	return editAt(text, true, "<", func(out []byte, at int) int {
		end := nextAny(text, at+1, "<>")
		switch name := strings.ToLower(strings.TrimRight(text[at+1:nextAny(text[:end], at, spaces)], "/")); {
		case byteAt(text, end) != '>':
		case inTable:
			overwrite(out[at:end+1], tableTags[name])
		case breakingTags.has(name):
			overwrite(out[at:end+1], "\n")
		case knownTags.has(strings.TrimPrefix(name, "/")):
			overwrite(out[at:end+1], strings.Trim(tableTags[name], "\n"))
		}
		return end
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
