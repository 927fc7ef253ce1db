package grid

import (
	"slices"
	"strings"
)

// findRows picks the rows from the lines, and refuses a line that stands among
// them as a row would but is not one.
func (t *table) findRows() error {
	var (
		kind   = t.rowKind()
		lines  = t.lines
		next   int       // the line of the next row
		last   line      // the last row, which has no rooms if there is none yet
		above  int       // how many rows its dungeon has so far
		header = &line{} // the last line of words
		since  gap       // what has come after the last row
	)
	t.rows = lines[:0] // in place, since there may be a line for each room
	for i, l := range lines {
		// One number under a line of words, after wider rows, is a remark such as an answer.
		if since == wordsGap && l.rooms == 1 && !l.named && last.rooms > 1 && !header.titled && len(leading(lines[i+1:], plainRow)) == 0 {
			continue
		}
		if l.kind == plainRow && kind == labelledRow { // the numbers of the columns
			last, since = l, noGap
			continue
		}
		if l.kind == kind || l.kind == labelledRow && !l.named && last.rooms == 0 && t.cornerWidth(l, leading(lines[i+1:], plainRow)) > 0 {
			l.gap = max(l.gap, since)
			if since == wordsGap {
				l.header = header
			} else if last.rooms > 0 && (l.sep == '|') != (last.sep == '|') {
				l.gap = wordsGap
			}
			above++
			if l.gap == wordsGap || l.rooms != last.rooms {
				above = 1
			}
			t.rows, last, since = append(t.rows, l), l, noGap
			continue
		}
		for next < len(lines) && (next <= i || lines[next].kind != kind) {
			next++
		}
		faulty := next < len(lines) &&
			l.isFaultyRow(lines[next], last.rooms != lines[next].rooms, lines[next].gap != noGap || next > i+1)
		if last.rooms > 0 {
			faulty = faulty || l.isFaultyRow(last, false, max(since, l.gap) != noGap)
			// A line that starts like a heading but has no row under it is a faulty row.
			faulty = faulty || next == len(lines) && l.heading && !l.named && l.gap == noGap && l.numeric > 0 && l.cells == last.cells
		} else if next == len(lines) {
			faulty = l.opens && l.numeric*2 >= l.cells || l.numeric > 1 && l.numeric*2 > l.cells
		}
		if faulty && (l.numeric > 0 || t.show(l) != t.show(*header)) {
			if last.kind == plainRow && last.rooms == 2 && l.cells != 2 && t.room(last, 1) == l.cells {
				above = 0 // the last row was the dungeon's size
			}
			return t.lineFault(l, above, kind == labelledRow)
		}
		header, since = new(l), wordsGap
	}
	if len(t.rows) == 0 {
		return errNoRooms
	}
	return nil
}

// leading is the first of some lines, for as long as they are rows of a kind or a plainer one.
func leading(lines []line, kind lineKind) []line {
	if end := slices.IndexFunc(lines, func(l line) bool { return l.kind < kind }); end >= 0 {
		return lines[:end]
	}
	return lines
}

// rowKind is labelledRow when every row has a name, which shows that no name is a mistyped
// room. The only plain row may then be one that numbers the columns.
func (t *table) rowKind() lineKind {
	var count [plainRow + 1]int
	for _, l := range t.lines {
		count[l.kind]++
	}
	i := slices.IndexFunc(t.lines, func(l line) bool { return l.kind == labelledRow })
	if i < 0 {
		return plainRow
	}
	first, above := t.lines[i], t.lines[max(0, i-1)]
	numbered := slices.ContainsFunc(t.lines[:i], func(l line) bool { return l.kind == plainRow && l.rooms == first.rooms && t.countsFrom(l) >= 0 })
	sure := count[labelledRow] > 1 || first.named && first.rooms > 1 || i > 0 && above.cells+above.lead >= first.rooms
	if sure && (count[plainRow] == 0 || count[plainRow] == 1 && numbered) {
		return labelledRow
	}
	return plainRow
}

// isFaultyRow reports whether a line that is not a row was meant as one like its
// neighbour. The test is looser above the table, where titles stand, and for a line
// that a gap or words keep apart from the neighbour.
func (l line) isFaultyRow(neighbour line, above, apart bool) bool {
	sameSep := l.sep == neighbour.sep || l.cells == 1 && neighbour.cells == 1
	sameShape := sameSep && l.cells == neighbour.cells
	switch {
	case l.sentence && (apart || !sameShape || l.numeric == 0 && l.sep != '|'),
		neighbour.sep == '|' && l.sep != '|' && l.kind == wordsLine,
		apart && above && l.numeric < 2 && !l.opens:
		return false
	case apart && !above:
		return sameShape && l.numeric*2 > l.cells && !l.named && !l.heading
	case l.kind == labelledRow && l.rooms == neighbour.rooms && l.rooms > 1, l.named && l.numeric > 1 && l.cells == neighbour.cells:
		return true
	case l.heading && (l.sep == ' ' && l.numeric < 2 || l.numeric == 0 || !sameShape), l.named && l.numeric < 2:
		return false
	case l.numeric > 1 && l.numeric*2 > l.cells:
		return true
	case above:
		return l.numeric > 0 && (sameShape && (!l.prose || l.sep != ' ') || l.opens && sameSep && l.numeric == l.cells && l.cells > 1)
	}
	return l.opens || l.numeric > 0 && sameSep && l.sep != ' ' || sameShape && (l.gap == noGap || l.numeric > 0 && !l.prose)
}

// checkMarks refuses 1.000 beside plain numbers, and 1,000 between semicolons with
// no plain number beside it: the usual meaning is then the less likely one.
func (t *table) checkMarks() error {
	mark := ","
	hasPlain := func(l line) bool {
		return countAny(t.text[l.from:l.to], strings.Trim(".,", string(l.sep))) < l.rooms
	}
	if slices.ContainsFunc(t.rows, hasPlain) {
		mark = "."
	}
	for i, l := range t.rows {
		if row, col := t.text[l.from:l.to], 0; (mark == "." || l.sep == ';') && strings.Contains(row, mark) {
			for _, cell := range cells(row, l.sep) {
				col++
				if groupMark(cell) == mark[0] {
					return fault{l.from, col - 1, cell, twoWays}.inRow(i)
				}
			}
		}
	}
	return nil
}
