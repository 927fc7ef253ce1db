package typing

import (
	"slices"
	"strings"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/syntax"
)

// A Span is a piece of a line. Its class is the style sheet's name for its colour, or "".
type Span struct{ Text, Class string }

// A Line is one line of code in its colours.
type Line struct {
	Spans     []Span
	continues bool // it begins inside a comment or a string
}

// Colours keeps the lines of a text up to date. It scans only what an edit can have changed.
type Colours struct {
	language lang.Language
	texts    []string
	Lines    []Line
}

// Update takes the new text. The lines from first have changed: removed of them
// are gone, and added new ones are in their place.
func (c *Colours) Update(language lang.Language, text string) (first, removed, added int) {
	texts, same := strings.Split(text, "\n"), 0
	if most := min(len(texts), len(c.texts)); language == c.language {
		for first < most-1 && texts[first] == c.texts[first] {
			first++
		}
		for first > 0 && c.Lines[first].continues {
			first--
		}
		for first+same < most && texts[len(texts)-1-same] == c.texts[len(c.texts)-1-same] {
			same++
		}
	}
	// One more line is scanned, to see whether a comment or a string now runs on into the rest.
	lines := colour(language, texts[first:min(len(texts), len(texts)-same+1)])
	if same > 0 && !lines[len(lines)-1].continues && !c.Lines[len(c.Lines)-same].continues {
		lines = lines[:len(lines)-1]
	} else if same > 0 {
		lines, same = colour(language, texts[first:]), 0
	}
	removed = len(c.Lines) - same - first
	c.language, c.texts, c.Lines = language, texts, slices.Replace(c.Lines, first, first+removed, lines...)
	return first, removed, len(lines)
}

var classes = [syntax.Bad + 1]string{
	syntax.Keyword: "keyword", syntax.Directive: "keyword", syntax.Number: "number", syntax.String: "string", syntax.Comment: "comment",
}

// maxColoured is the longest line that has colours, in bytes. A longer one is test data,
// and a browser takes minutes to lay out a span for each number of a large dungeon.
const maxColoured = 300

func colour(language lang.Language, texts []string) []Line {
	text, at := strings.Join(texts, "\n"), 0
	lines := make([]Line, 1, len(texts))
	add := func(end int, class string, isToken bool) {
		for more := true; more; {
			var piece string
			piece, _, more = strings.Cut(text[at:end], "\n")
			line := &lines[len(lines)-1]
			if last := len(line.Spans) - 1; last >= 0 && line.Spans[last].Class == class {
				line.Spans[last].Text = text[at-len(line.Spans[last].Text) : at+len(piece)]
			} else if piece != "" {
				line.Spans = append(line.Spans, Span{piece, class})
			}
			at += len(piece)
			if more {
				at, lines = at+1, append(lines, Line{continues: isToken})
			}
		}
	}
	for _, token := range lang.Scan(language, text) {
		add(token.Offset, "", false)
		add(token.Offset+len(token.Text), classes[token.Kind], true)
	}
	add(len(text), "", false)
	for i, text := range texts {
		if len(text) > maxColoured {
			lines[i].Spans = []Span{{Text: text}}
		}
	}
	return lines
}
