package paste

import (
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/text/grid"
)

// A Line is a line of the text as the dialog lists it.
type Line struct {
	grid.Line
	Skipped  bool // the user left it out
	Doubtful bool // a doubt or the error is about it
	AfterGap bool // lines above it are not listed
}

const (
	firstLines = 12  // are always listed
	usedLines  = 40  // from the first one that holds rooms
	nearLines  = 2   // on each side of any other line that matters
	lineWidth  = 160 // in bytes
)

// Lines lists the lines that are not blank. Of a long text it lists the start, the start
// and the end of the rooms, and the lines near a doubt, the error or a skipped line.
func (t *Text) Lines() []Line {
	if t.lines != nil || t.data == nil {
		return t.lines
	}
	near := func(line int) grid.LineRange {
		return grid.LineRange{First: line - nearLines, Last: line + nearLines}
	}
	listed := []grid.LineRange{{First: 1, Last: firstLines}}
	var doubtful []grid.LineRange
	if t.Readings != nil {
		used := t.Current().Used()
		listed = append(listed, near(used.First), near(used.Last), grid.LineRange{First: used.First, Last: min(used.Last, used.First+usedLines)})
	} else if line := lineOfError(t.Err); line > 0 {
		doubtful = append(doubtful, grid.LineRange{First: line, Last: line})
	}
	for _, doubt := range t.Current().Doubts {
		doubtful = append(doubtful, doubt.Lines)
	}
	for _, lines := range slices.Concat(doubtful, t.skipped) {
		listed = append(listed, near(lines.First))
	}

	last := 0
	for l := range grid.Lines(t.data, t.Current(), lineWidth, listed) {
		if len(l.Parts) > 0 {
			t.lines = append(t.lines, Line{l, grid.AnyHas(t.skipped, l.Number), grid.AnyHas(doubtful, l.Number), l.Number > last+1})
		} else if l.Number > last+1 {
			continue // the gap is shown above the next line
		}
		last = l.Number
	}
	return t.lines
}

// lineOfError is the line that a reader's error starts with, or 0.
func lineOfError(err error) int {
	place, _, _ := strings.Cut(err.Error(), ":")
	line, _ := strconv.Atoi(strings.TrimPrefix(place, "line "))
	return line
}
