package gridtext

import (
	"slices"
	"strings"

	"dungeongame/solver"
)

const decimalComma = "is cut at each comma, but the comma may be a decimal mark"

// reading describes the dungeon d, which is some rows without a few at the top and a few
// columns at the left. It records where the rooms are, and what is doubtful in the rows.
func (t *table) reading(name, says string, d solver.Dungeon, rows []line, top, left int) Reading {
	r := reading(name, says, d)
	var before, after, zeros bool // each is reported for its first row only
	for _, l := range rows[:top] {
		r.used = append(r.used, extent{l.at, l.end, l.at, l.at})
	}
	for i, l := range rows[top:] {
		from, between := int(l.from), spaces+string(l.sep)
		for range left {
			from = nextAny(t.text, skipAny(t.text, from, between), between)
		}
		r.used = append(r.used, extent{l.at, l.end, int32(from), l.to})
		label, extra := strings.Trim(t.text[l.at:l.from], between+",;|\"`"), strings.Trim(t.text[l.to:l.end], between+",;|\"`")
		if label != "" && !before && !(l.named && l.opens && !isDigit(label[0])) {
			before = true
			r.doubt(l.at, "starts with "+quote(label)+": the first column is left out as names, but it may be rooms")
		}
		if extra != "" && !after {
			after = true
			r.doubt(l.at, "ends with "+quote(extra)+": that column is left out, but it may be rooms")
		}
		if l.padded && !zeros {
			zeros = true
			r.doubt(l.at, decimalComma)
		}
		if i > 0 && (l.hole || l.gap && d.Cols() == 1) {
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
		r.doubt(rows[0].at, decimalComma)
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
	m, below := t.room(first, 0), len(rows)-1
	if below > 0 && first.kind == plainRow && first.sep == ' ' && m > 1 &&
		(first.rooms == 2 && (t.room(first, 1) == 2 || m == 2 && t.room(first, 1) == below) || first.rooms == 1 && m == below) {
		r.doubt(first.at, "is taken as rooms, but it may be a size")
	}
}
