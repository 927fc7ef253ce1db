package gridtext

import (
	"strings"

	"dungeongame/solver"
)

// findRows picks the rows from the lines, and refuses a line that stands among
// them as a row would but is not one.
func (t *table) findRows() error {
	kind := t.rowKind()
	var (
		rows   = t.lines[:0] // in place, since there may be a line for each room
		next   = 0           // the line of the next row
		header line
		gap    bool
		headed bool
		lines  = t.lines
	)
	for i, l := range lines {
		gap = gap || l.gap
		// One number under a line of words, after wider rows, is a remark such as an answer.
		if headed && l.rooms == 1 && !l.named && len(rows) > 0 && rows[len(rows)-1].rooms > 1 && !header.startsDungeon(t.text) &&
			(i+1 == len(lines) || lines[i+1].kind != plainRow) {
			continue
		}
		if l.kind == kind || l.kind == plainRow || t.isCorner(l, lines[i+1:]) {
			l.gap, l.headed = gap, headed || l.headed || len(rows) > 0 && (l.sep == '|') != (rows[len(rows)-1].sep == '|')
			if headed {
				t.headers[l.at] = header
			}
			rows, gap, headed = append(rows, l), false, false
			t.rows = rows
			continue
		}
		for next < len(lines) && (next <= i || lines[next].kind != kind) {
			next++
		}
		faulty := next < len(lines) &&
			l.isFaultyRow(lines[next], len(rows) == 0 || rows[len(rows)-1].rooms != lines[next].rooms, lines[next].gap || next > i+1)
		if len(rows) > 0 {
			faulty = faulty || l.isFaultyRow(rows[len(rows)-1], false, gap || headed)
			// A line that starts like a heading but has no row under it is a faulty row.
			faulty = faulty || next == len(lines) && l.heading && !l.named && !l.gap && l.numeric > 0 && l.cells == rows[len(rows)-1].cells
		} else if next == len(lines) {
			faulty = l.opens && l.numeric*2 >= l.cells || l.numeric > 1 && l.numeric*2 > l.cells
		}
		if faulty && (l.numeric > 0 || t.show(l) != t.show(header)) {
			return t.lineFault(l, t.rowsAbove(l), kind == labelledRow)
		}
		if n := len(rows); n > 0 && l.sep == rows[n-1].sep && l.cells == rows[n-1].cells && l.numeric > 0 && !l.heading && !l.named && !l.prose && l.sep == ' ' {
			t.shared.doubt(l.at, "is left out, but it may be a row with a mistake in it")
		}
		header, headed = l, true
		if len(t.headers) > maxDungeons {
			return tooManyDungeons()
		}
	}
	if len(rows) == 0 {
		return errNoRooms
	}
	if kind == labelledRow && rows[0].kind == plainRow { // the numbers of the columns, or the size
		t.rows = rows[1:]
	}
	return nil
}

// rowsAbove counts the rows of the dungeon to which the next line belongs.
func (t *table) rowsAbove(l line) int {
	n := len(t.rows)
	if n == 0 {
		return 0
	}
	last := t.rows[n-1]
	if last.kind == plainRow && last.rooms == 2 && l.cells != 2 && t.room(last, 1) == int(l.cells) {
		return 0 // the last row was the dungeon's size
	}
	from := n - 1
	for from > 0 && !t.rows[from].headed && t.rows[from-1].rooms == last.rooms {
		from--
	}
	return n - from
}

// rowKind is labelledRow when every row has a name, which shows that no name is a mistyped room.
func (t *table) rowKind() lineKind {
	var labelled []line
	var top line
	for i, l := range t.lines {
		switch {
		case l.kind == plainRow && (labelled != nil || top.rooms > 0):
			return plainRow
		case l.kind == plainRow:
			top = l
		case l.kind == labelledRow && len(labelled) < 2:
			l.headed = i > 0 && t.lines[i-1].cells+int32(t.lines[i-1].lead) >= l.rooms
			labelled = append(labelled, l)
		}
	}
	if labelled == nil {
		return plainRow
	}
	first := labelled[0]
	if top.rooms > 0 && (top.rooms != first.rooms || t.countsFrom(top) < 0 || top.rooms == first.cells && !first.named) {
		return plainRow
	}
	if len(labelled) > 1 || first.headed || first.named && first.rooms > 1 {
		return labelledRow
	}
	return plainRow
}

// startsDungeon reports whether a line starts with a word such as "Example" or "Level".
func (l line) startsDungeon(text string) bool {
	return headingWords.has(firstWord(strings.TrimLeft(text[l.at:l.end], titleMarks)))
}

// isCorner reports whether a line like "row,0,1,2" numbers the columns of the next.
func (t *table) isCorner(l line, below []line) bool {
	return l.kind == labelledRow && len(t.rows) == 0 && !l.named && len(below) > 0 && below[0].kind == plainRow &&
		below[0].rooms == l.cells && t.countsFrom(l) >= 0 && t.indexFrom(below[:min(2, len(below))]) >= 0 &&
		(l.rooms > 1 || t.countsFrom(l) == 0)
}

// isFaultyRow reports whether a line that is not a row was meant as one like its
// neighbour. The test is looser above the table, where titles stand, and for a line
// that a gap or words keep apart from the neighbour.
func (l line) isFaultyRow(neighbour line, above, apart bool) bool {
	sameSep := l.sep == neighbour.sep || l.cells == 1 && neighbour.cells == 1
	sameShape := sameSep && l.cells == neighbour.cells
	switch {
	case l.sentence && (apart || !sameShape || l.numeric == 0 && l.sep != '|'), neighbour.sep == '|' && l.sep != '|' && l.kind == wordsLine:
		return false
	case apart && above && l.numeric < 2 && !l.opens:
		return false
	case apart && !above:
		return sameShape && l.numeric*2 > l.cells && !l.named && !l.heading
	case l.kind == labelledRow && l.rooms == neighbour.rooms && l.rooms > 1:
		return true
	case l.named && l.numeric > 1 && l.cells == neighbour.cells:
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
	var point, comma error
	plain := false
	for i, l := range t.rows {
		text := t.text[l.at:l.end]
		if !strings.Contains(text, ".") && (l.sep != ';' || !strings.Contains(text, ",")) {
			plain = true
			continue
		}
		_, body := cutName(text)
		_, body = t.separator(body)
		col := 0
		for _, cell := range cells(body, l.sep) {
			switch mark := groupMark(cell); {
			case mark == '.' && point == nil:
				point = cellFault(t.text, int(l.at), solver.Pos{Row: i, Col: col}, cell, twoWays)
			case mark == ',' && l.sep == ';' && comma == nil:
				comma = cellFault(t.text, int(l.at), solver.Pos{Row: i, Col: col}, cell, twoWays)
			}
			plain = plain || startsNumber(strings.Trim(cell, `"`), 0) && !strings.ContainsAny(cell, ".,")
			col++
		}
	}
	if plain {
		return point
	}
	return comma
}
