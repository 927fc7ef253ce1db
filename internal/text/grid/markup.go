package grid

import (
	"bytes"
	"iter"
	"strings"
)

// readMarkup writes the cells of HTML and LaTeX tables between bars, on a blank text,
// and reads those.
func readMarkup(text string) finding {
	if !strings.Contains(text, "</table") && !strings.Contains(text, "</TABLE") && !strings.Contains(text, `\end{`) {
		return finding{}
	}
	rows := bytes.Repeat([]byte(" "), len(text))
	writeHTMLRows(rows, text)
	writeLaTeXRows(rows, text)
	found := readCells(respell(string(rows)))
	found.numbers = len(text) // the same cells without their tags must not beat it
	return found
}

// tags yields the start of each HTML tag, and its text with the angle brackets.
func tags(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := nextAny(text, 0, "<"); at < len(text); at = nextAny(text, at+1, "<") {
			if end := nextAny(text, at+1, "<>"); byteAt(text, end) == '>' && !yield(at, text[at:end+1]) {
				return
			}
		}
	}
}

// tagName is "td" for <TD class="x">, and "/td" for its end.
func tagName(tag string) string {
	return strings.ToLower(strings.TrimRight(tag[1:nextAny(tag, 0, spaces+">")], "/"))
}

func writeHTMLRows(rows []byte, text string) {
	cell := 0 // where the text of the open cell goes on, or 0 between cells
	for at, tag := range tags(text) {
		if cell > 0 {
			copy(rows[cell:], strings.ReplaceAll(text[cell:at], "\n", " "))
			cell = at + len(tag)
		}
		switch tagName(tag) {
		case "td", "th":
			rows[at], cell = '|', at+len(tag)
		case "/td", "/th":
			cell = 0
		case "tr":
			rows[at], cell = '\n', 0
		case "/table":
			copy(rows[at:], tableEnd)
			cell = 0
		}
	}
}

// tableEnd is a line of words, which keeps two tables apart. It is shorter than "</table>" and "\end{}".
const tableEnd = "\nend:\n"

var laTeXRows = samePlaces(`\\`, "\n", "\n", "", "&", "|", `\hline`, "", "$", "")

func writeLaTeXRows(rows []byte, text string) {
	for at := 0; ; {
		before, _, closed := strings.Cut(text[at:], `\end{`)
		if !closed {
			return
		}
		end := at + len(before)
		if begin := strings.LastIndex(before, `\begin{`); begin >= 0 {
			rows[at+begin] = '\n'
			at += begin + len(`\begin`)
			for text[at] == '{' { // the name, and the columns' alignment
				at = min(end, nextAny(text, at, "}")+1)
			}
			copy(rows[at:], laTeXRows.Replace(text[at:end]))
			copy(rows[end:], tableEnd)
		}
		at = end + 1
	}
}
