package gridtext

import (
	"slices"
	"strings"

	"dungeongame/solver"
)

// reading describes the dungeon d, which is some rows without a few at the top and a few
// columns at the left. It records where the rooms are, and what is doubtful in the rows.
func (t *table) reading(name, says string, d solver.Dungeon, rows []line, top, left int) Reading {
	r := reading(name, says, d)
	r.used = make([]extent, len(rows))
	var before, after, zeros bool // each is reported for its first row only
	for i, l := range rows {
		if i < top {
			r.used[i] = extent{l.at, l.end, l.at, l.at}
			continue
		}
		cells := t.cellsOf(l, left)
		r.used[i] = extent{l.at, l.end, cells.from, cells.to}
		if cells.label != "" && !before {
			before = true
			r.doubt(l.at, "starts with "+quote(cells.label)+": the first column is left out as names, but it may be rooms")
		}
		if cells.extra != "" && !after {
			after = true
			r.doubt(l.at, "ends with "+quote(cells.extra)+": that column is left out, but it may be rooms")
		}
		if cells.padded && !zeros {
			zeros = true
			r.doubt(l.at, "is cut at each comma, but the comma may be a decimal mark")
		}
		if i > top && (l.hole || l.gap && d.Cols() == 1) {
			r.doubt(l.at, "comes after an empty row that is left out, but rooms may be missing there")
		}
	}
	first := rows[0]
	if header, ok := t.headers[first.at]; ok && !after && header.sep == first.sep && first.sep != ' ' && !header.sentence && header.cells > first.cells {
		r.doubt(header.at, "names more columns than the rows fill: the empty ones are left out")
	} else if !after && len(rows) > 1 && !slices.ContainsFunc(rows, func(l line) bool { return !t.endsWithEmptyCell(l) }) {
		r.doubt(first.at, "ends with an empty cell, as every row does: that column is left out")
	}
	if name == asRooms {
		t.doubtRooms(&r, rows)
	}
	return r
}

// endsWithEmptyCell reports whether a row ends with its separator, and has no spaces.
// A spreadsheet writes an empty last column so. Typed rows usually have spaces.
func (t *table) endsWithEmptyCell(l line) bool {
	return l.trailing && !strings.Contains(strings.TrimSpace(t.text[l.at:l.end]), " ")
}

// rowCells is what a row holds besides its rooms.
type rowCells struct {
	from, to     int32  // where the rooms are in the text
	label, extra string // the text that is left out before them, and the first such cell after them
	padded       bool   // a number after a comma starts with a needless 0, as in 5,00
}

// cellsOf looks at the cells of a row whose first few numbers are not rooms.
func (t *table) cellsOf(l line, skip int) rowCells {
	text := t.text[l.at:l.end]
	found := rowCells{from: l.at, to: l.end}
	if l.plain && skip == 0 && !l.named && l.rooms == l.cells {
		return found
	}
	name, body := cutName(text)
	if !isLetter(byteAt(strings.TrimLeft(name, titleMarks), 0)) {
		found.label = name
	}
	_, body = t.separator(body)
	start, n := int(l.at)+len(name)+max(0, strings.Index(text[len(name):], body)), 0
	for at, cell := range cells(body, l.sep) {
		_, why := room(cell, l.style())
		switch {
		case cell == "" || cell == `""`:
		case n == int(l.rooms):
			found.extra = cell
			return found
		case why != valid:
			found.label = cell
		default:
			if n == skip {
				found.from = int32(start + at)
			}
			found.to = int32(start + at + len(cell))
			found.padded = found.padded || byteAt(body, at-1) == ',' && cell[0] == '0' && isDigit(byteAt(cell, 1))
			n++
		}
	}
	return found
}

// doubtRooms looks for a row or a column of the dungeon that may not be rooms.
func (t *table) doubtRooms(r *Reading, rows []line) {
	d := r.Dungeons[0]
	last := rows[len(rows)-1]
	if endsWithSums(d.Rows(), d.Cols(), func(i, j int) int { return t.room(rows[i], j) }) {
		r.doubt(last.at, "is taken as rooms, but it holds the totals of the rows above it")
	}
	if endsWithSums(d.Cols(), d.Rows(), func(j, i int) int { return t.room(rows[i], j) }) {
		r.doubt(rows[0].at, "is taken as rooms, but the last column holds the total of each row")
	}
	if d.Cols() == 2 && d.Rows() > 2 && last.sep == ',' && !slices.ContainsFunc(rows, func(l line) bool { return t.room(l, 1) != 0 }) &&
		slices.ContainsFunc(rows, func(l line) bool { return t.room(l, 0) != 0 }) && len(r.Doubts) == 0 {
		r.doubt(rows[0].at, "is cut at each comma, but the comma may be a decimal mark")
	}
}

// endsWithSums reports whether the last of m rows holds the sums of the others, in so
// many numbers that it is unlikely to be chance.
func endsWithSums(m, n int, at func(row, col int) int) bool {
	nonZero := 0
	for j := range n {
		sum := 0
		for i := range m - 1 {
			if sum += at(i, j); at(i, j) != 0 {
				nonZero++
			}
		}
		if sum != at(m-1, j) {
			return false
		}
	}
	// A single small sum is often chance.
	return m > 2 && nonZero > max(2, n) && (n > 1 || max(at(m-1, 0), -at(m-1, 0)) > 5)
}

// doubtSize looks at a first line that could be a size which the rows below do not fit.
func (t *table) doubtSize(r *Reading, rows []line) {
	first := rows[0]
	if len(rows) < 2 || first.kind != plainRow || first.sep != ' ' || t.room(first, 0) < 1 {
		return
	}
	m, below := t.room(first, 0), len(rows)-1
	if first.rooms == 2 && (t.room(first, 1) == 2 && m > 1 || m == 2 && t.room(first, 1) == below) || first.rooms == 1 && m == below && m > 1 {
		r.doubt(first.at, "is taken as rooms, but it may be a size")
	}
}
