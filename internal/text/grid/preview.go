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
	last := strings.TrimSpace(r.text[:r.used[len(r.used)-1].to])
	return LineRange{lineOf(r.text, skipAny(r.text, int(r.used[first].from), spaces+"|")), lineOf(r.text, len(last))}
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
		for shown := range strings.Lines(text) {
			// The same line after respelling runs from at to end.
			end := nextAny(r.text, min(at, len(r.text)), "\n"+lineEnd)
			number++
			if AnyHas(wanted, number) {
				shown = strings.TrimRight(shown, spaces)
				if len(shown) > width {
					shown = strings.ToValidUTF8(shown[:width], "") + "…"
				}
				if !yield(Line{number, r.partsOf(shown, r.text[:end], at)}) {
					return
				}
			}
			at = end + 1
		}
	}
}

// partsOf cuts a line as the user wrote it at the numbers that are used. The same line
// after respelling is text[at:]. Respelling keeps the order of the numbers, so each
// is found again by its digits.
func (r Reading) partsOf(shown, text string, at int) []Part {
	var parts []Part
	add := func(length int, used bool) {
		if length > 0 {
			parts, shown = append(parts, Part{strings.ToValidUTF8(shown[:length], "\ufffd"), used}), shown[length:]
		}
	}
	searched := 0
	for at = nextAny(text, min(at, len(text)), digits); at < len(text); at = nextAny(text, at, digits) {
		number, found := text[at:skip(text, at, isDigit)], nextAny(shown, searched, digits)
		for found < len(shown) && shown[found:skip(shown, found, isDigit)] != number {
			found = nextAny(shown, skip(shown, found, isDigit), digits)
		}
		if found == len(shown) {
			break
		}
		i := sort.Search(len(r.used), func(i int) bool { return int(r.used[i].to) > at })
		searched = found + len(number)
		if i < len(r.used) && int(r.used[i].from) <= at && !isLetter(byteAt(text, at-1)) {
			if byteAt(shown, found-1) == '-' {
				found--
			}
			add(found, false)
			add(searched-found, true)
			searched = 0
		}
		at += len(number)
	}
	add(len(shown), false)
	return parts
}
