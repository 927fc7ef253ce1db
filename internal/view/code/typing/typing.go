// Package typing is the rules of the code editor: what Enter, Tab and Backspace
// do, and which parts of a line have which colour. Positions are in bytes.
package typing

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"dungeongame/internal/lang"
	"dungeongame/internal/lang/syntax"
)

// A Field is the text being edited, with its selection.
type Field struct {
	Language   lang.Language
	Text       string
	Start, End int
}

// An Edit replaces the text between From and To, and then selects from Start to End.
type Edit struct {
	From, To   int
	Text       string
	Start, End int
}

// Key is the edit that a key makes, named as the browser names it. It reports
// false when the browser's own response is the right one.
func (f Field) Key(name string, shift bool) (Edit, bool) {
	before := f.Text[f.lineStart(f.Start):f.Start]
	inIndent := f.Start == f.End && before != "" && indentOf(before) == before
	switch {
	case name == "Enter":
		return f.newLine(before), true
	case name == "Tab" && (shift || strings.Contains(f.Text[f.Start:f.End], "\n")):
		return f.shiftLines(shift)
	case name == "Tab":
		unit := f.unit()
		return insert(f.Start, f.End, unit[utf8.RuneCountInString(before)%len(unit):]), true
	case name == "Backspace" && inIndent:
		return insert(f.Start-len(before), f.End, f.outdent(plainIndent(before))), true
	case name == "}" && inIndent && f.Language != lang.Python:
		return insert(f.Start-len(before), f.End, f.indentOfOpenBrace(before)+"}"), true
	}
	return Edit{}, false
}

// insert is the edit that leaves the caret after the new text.
func insert(from, to int, text string) Edit {
	return Edit{from, to, text, from + len(text), from + len(text)}
}

func (f Field) lineStart(at int) int { return strings.LastIndexByte(f.Text[:at], '\n') + 1 }

// noBreakSpace is what code copied from a web page is often indented with.
const noBreakSpace = "\u00a0"

func indentOf(line string) string {
	return line[:len(line)-len(strings.TrimLeft(line, " \t"+noBreakSpace))]
}

// plainIndent is a line's indentation with ordinary spaces.
func plainIndent(line string) string { return strings.ReplaceAll(indentOf(line), noBreakSpace, " ") }

// unit is one level of indentation: that of the first indented line, or else four spaces.
func (f Field) unit() string {
	for line := range strings.Lines(f.Text) {
		switch indent := plainIndent(line); {
		case strings.TrimSpace(line) == "":
		case strings.HasPrefix(indent, "\t"):
			return "\t"
		case len(indent) >= 2 && len(indent) <= 4:
			return indent
		}
	}
	return "    "
}

// outdent is an indentation with its last level removed.
func (f Field) outdent(indent string) string {
	if indent == "" || strings.HasSuffix(indent, "\t") {
		return strings.TrimSuffix(indent, "\t")
	}
	spaces := len(indent) - len(strings.TrimRight(indent, " "))
	return indent[:len(indent)-1-(spaces-1)%len(f.unit())]
}

func (f Field) newLine(before string) Edit {
	indent, first, last := plainIndent(before), "", ""
	for _, token := range lang.Scan(f.Language, before[len(indentOf(before)):]) {
		if token.Kind != syntax.Comment {
			first, last = cmp.Or(first, token.Text), token.Text
		}
	}
	inner, python := indent, f.Language == lang.Python
	switch {
	case syntax.HasWord("{ ( [", last), last == ":" && python:
		inner += f.unit()
	case python && syntax.HasWord("return pass break continue raise", first) && last != "," && last != `\`:
		inner = f.outdent(indent)
	}
	edit := insert(f.Start, f.End, "\n"+inner)
	if last == "{" && strings.HasPrefix(f.Text[f.End:], "}") {
		edit.Text += "\n" + indent
	}
	return edit
}

// indentOfOpenBrace is the indentation of the line whose brace a new one would close.
func (f Field) indentOfOpenBrace(otherwise string) string {
	var open []int
	for _, token := range lang.Scan(f.Language, f.Text[:f.Start]) {
		if token.Text == "{" {
			open = append(open, token.Offset)
		} else if token.Text == "}" && len(open) > 0 {
			open = open[:len(open)-1]
		}
	}
	if len(open) == 0 {
		return otherwise
	}
	return plainIndent(f.Text[f.lineStart(open[len(open)-1]):])
}

// shiftLines moves the selected lines one level in or out. It reports false when none moves.
func (f Field) shiftLines(out bool) (Edit, bool) {
	edit, unit := Edit{From: f.lineStart(f.Start), To: f.End}, f.unit()
	if f.Start == f.End || f.Text[f.End-1] != '\n' {
		rest, _, _ := strings.Cut(f.Text[f.End:], "\n")
		edit.To += len(rest)
	}
	old := f.Text[edit.From:edit.To]
	var moved strings.Builder
	for line := range strings.Lines(old) {
		if out {
			line = f.outdent(plainIndent(line)) + line[len(indentOf(line)):]
		} else if line != "\n" {
			line = unit + line
		}
		moved.WriteString(line)
	}
	edit.Text = moved.String()
	edit.Start, edit.End = edit.From, edit.From+len(edit.Text)
	if f.Start == f.End {
		edit.Start = max(edit.From, f.Start+len(edit.Text)-len(old))
		edit.End = edit.Start
	}
	return edit, edit.Text != old
}
