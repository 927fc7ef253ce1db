package gridtext

import (
	"slices"
	"strings"
)

// findRows picks the rows from the lines, and refuses a line that stands among
// them as a row would but is not one.
func (t *table) findRows() error {
	var (
		kind        = t.rowKind()
		lines       = t.lines
		next        int  // the line of the next row
		last        line // the last row, which has no rooms if there is none yet
		header      line
		gap, headed bool
	)
	t.rows = lines[:0] // in place, since there may be a line for each room
	for i, l := range lines {
		gap = gap || l.gap
		// One number under a line of words, after wider rows, is a remark such as an answer.
		if headed && l.rooms == 1 && !l.named && last.rooms > 1 && !header.titled &&
			(i+1 == len(lines) || lines[i+1].kind != plainRow) {
			continue
		}
		if l.kind == kind || l.kind == plainRow || t.isCorner(l, lines[i+1:]) {
			l.gap, l.headed = gap, headed || l.headed || last.rooms > 0 && (l.sep == '|') != (last.sep == '|')
			if headed {
				t.headers[l.at] = header
			}
			t.rows, last, gap, headed = append(t.rows, l), l, false, false
			continue
		}
		for next < len(lines) && (next <= i || lines[next].kind != kind) {
			next++
		}
		faulty := next < len(lines) &&
			l.isFaultyRow(lines[next], last.rooms != lines[next].rooms, lines[next].gap || next > i+1)
		if last.rooms > 0 {
			faulty = faulty || l.isFaultyRow(last, false, gap || headed)
			// A line that starts like a heading but has no row under it is a faulty row.
			faulty = faulty || next == len(lines) && l.heading && !l.named && !l.gap && l.numeric > 0 && l.cells == last.cells
		} else if next == len(lines) {
			faulty = l.opens && l.numeric*2 >= l.cells || l.numeric > 1 && l.numeric*2 > l.cells
		}
		if faulty && (l.numeric > 0 || t.show(l) != t.show(header)) {
			return t.lineFault(l, t.rowsAbove(l, last), kind == labelledRow)
		}
		if l.sep == last.sep && l.cells == last.cells && l.numeric > 0 && !l.heading && !l.named && !l.prose && l.sep == ' ' {
			t.shared.doubt(l.at, "is left out, but it may be a row with a mistake in it")
		}
		header, headed = l, true
		if len(t.headers) > maxDungeons {
			return tooManyDungeons()
		}
	}
	if len(t.rows) == 0 {
		return errNoRooms
	}
	if kind == labelledRow && t.rows[0].kind == plainRow { // the numbers of the columns, or the size
		t.rows = t.rows[1:]
	}
	return nil
}

// rowsAbove counts the rows, up to the last, of the dungeon to which the next line belongs.
func (t *table) rowsAbove(next, last line) (n int) {
	if last.kind == plainRow && last.rooms == 2 && next.cells != 2 && t.room(last, 1) == int(next.cells) {
		return 0 // the last row was the dungeon's size
	}
	for i := len(t.rows) - 1; i >= 0 && t.rows[i].rooms == last.rooms && (n == 0 || !t.rows[i+1].headed); i-- {
		n++
	}
	return n
}

// rowKind is labelledRow when every row has a name, which shows that no name is a mistyped room.
func (t *table) rowKind() lineKind {
	var top, first line // the plain row above the first labelled one, and that one
	sure := false
	for i, l := range t.lines {
		switch {
		case l.kind == plainRow && first.rooms+top.rooms > 0:
			return plainRow
		case l.kind == plainRow:
			top = l
		case l.kind == labelledRow && first.rooms > 0:
			sure = true
		case l.kind == labelledRow:
			first, sure = l, l.named && l.rooms > 1 || i > 0 && t.lines[i-1].cells+int32(t.lines[i-1].lead) >= l.rooms
		}
	}
	if sure && (top.rooms == 0 || top.rooms == first.rooms && t.countsFrom(top) >= 0 && (top.rooms != first.cells || first.named)) {
		return labelledRow
	}
	return plainRow
}

// isCorner reports whether a line like "row,0,1,2" numbers the columns of the next.
func (t *table) isCorner(l line, below []line) bool {
	return l.kind == labelledRow && len(t.rows) == 0 && !l.named && len(below) > 0 && below[0].kind == plainRow &&
		below[0].rooms == l.cells && t.countsFrom(l) >= 0 && (len(below) == 1 || below[1].kind >= labelledRow) && t.indexFrom(below[:min(2, len(below))]) >= 0 &&
		(l.rooms > 1 || t.countsFrom(l) == 0)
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
	return l.opens || l.numeric > 0 && sameSep && l.sep != ' ' || sameShape && (!l.gap || l.numeric > 0 && !l.prose)
}

// checkMarks refuses 1.000 beside plain numbers, and 1,000 between semicolons with
// no plain number beside it: the usual meaning is then the less likely one.
func (t *table) checkMarks() error {
	mark := ","
	if slices.ContainsFunc(t.rows, func(l line) bool { return l.bare }) {
		mark = "."
	}
	for i, l := range t.rows {
		if row, col := t.text[l.from:l.to], 0; (mark == "." || l.sep == ';') && strings.Contains(row, mark) {
			for _, cell := range cells(row, l.sep) {
				if groupMark(cell) == mark[0] {
					return badCell{int(l.from), col, cell, twoWays}.fault(t.text, i)
				}
				col++
			}
		}
	}
	return nil
}
