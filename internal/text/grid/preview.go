package grid

import (
	"iter"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// A LineRange is the lines from First to Last, counted from 1.
type LineRange struct{ First, Last int }

// AnyHas reports whether a line is in any of the ranges.
func AnyHas(ranges []LineRange, line int) bool {
	return slices.ContainsFunc(ranges, func(r LineRange) bool { return r.First <= line && line <= r.Last })
}

// String gives "line 3" or "lines 3–5".
func (r LineRange) String() string {
	if r.First == r.Last {
		return "line " + strconv.Itoa(r.First)
	}
	return "lines " + strconv.Itoa(r.First) + "–" + strconv.Itoa(r.Last)
}

// Used is the range from the first line that holds rooms to the last.
func (r Reading) Used() LineRange {
	first := slices.IndexFunc(r.used, func(e extent) bool { return e.from < e.to })
	last := strings.TrimRight(r.respelled[:r.used[len(r.used)-1].to], spaces)
	return LineRange{lineOf(r.text, skipAny(r.respelled, r.used[first].from, spaces+"|")), lineOf(r.text, len(last))}
}

// A Line is a line of the user's text, cut into the parts that a reading used and the rest.
type Line struct {
	Number int
	Parts  []Part // none for a blank line
}

// A Part is a piece of a line.
type Part struct {
	Text string
	Used bool
}

// Lines gives the wanted lines of the text that a reading came from, each cut off after about
// width bytes. With the zero Reading, which suits a refused text, no part is used.
func Lines(data []byte, r Reading, width int, wanted []LineRange) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		text, _ := plainText(data)
		number, at := 0, 0
		for line := range strings.Lines(text) {
			number++
			if AnyHas(wanted, number) {
				shown := strings.TrimRight(line, spaces)
				if len(shown) > width {
					shown = strings.ToValidUTF8(shown[:width], "") + "…"
				}
				if !yield(Line{number, r.partsOf(shown, at)}) {
					return
				}
			}
			at += len(line)
		}
	}
}

// partsOf cuts the line that starts at an offset at the numbers that are used.
func (r Reading) partsOf(line string, at int) (parts []Part) {
	kept := 0
	for start, end := range runsOfDigits(line) {
		i := sort.Search(len(r.used), func(i int) bool { return r.used[i].to > at+start })
		if i < len(r.used) && r.used[i].from <= at+start && isDigit(r.respelled[at+start]) && !isLetter(byteAt(r.respelled, at+start-1)) {
			start = len(strings.TrimSuffix(line[:start], "-"))
			parts, kept = append(parts, Part{line[kept:start], false}, Part{line[start:end], true}), end
		}
	}
	return slices.DeleteFunc(append(parts, Part{line[kept:], false}), func(p Part) bool { return p.Text == "" })
}
