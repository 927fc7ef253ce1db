package grid

import (
	"errors"
	"slices"
	"strings"

	"dungeongame/solver"
)

const (
	semicolonRows            = "the semicolons stand between the rows of one column"
	indexNames    vocabulary = " # id index idx i row no nr n unnamed "
)

// readTable reads rows that have no gap between them. The first row or the first column may number the others.
func (s source) readTable(rows []*row) []Reading {
	const index, both = "the first column numbers the rows", "the first row and the first column number the others"
	t, first := tableOf(rows), rows[0]
	// without is the reading that leaves out a row at the top, or none, and some columns at the left.
	without := func(top, left int, name, says string) Reading {
		part := tableOf(rows[top:])
		part.left += left
		r := s.readWithDoubts(part, left).as(name, says)
		if top > 0 && name != asRooms && r.err == nil { // that row is accounted for, and holds no rooms
			r.used = slices.Insert(r.used, 0, extent{first.start, first.end(), first.start, first.start})
		}
		return r
	}
	// With no other reading beside it, the user must be told what was left out.
	only := func(r Reading) []Reading {
		r.doubt(first.start, "starts a table in which "+r.Says)
		return []Reading{r}
	}
	several, unlabelled, top := len(rows) > 1, first.opens() && first.name == "", countsFrom(first.span())
	if several && top >= 0 {
		if corner := t.corner(top); corner > 0 {
			return only(without(1, corner, asBoth, both))
		} else if unlabelled && first.numbers == rows[1].numbers && (rows[1].name != "" || first.first > 0 && !rows[1].opens()) {
			return []Reading{without(1, 0, asRooms, everyNumber)} // it numbers the columns of rows that have names
		}
	}
	plain := s.readWithDoubts(t, 0)
	if len(t.cells(0)) < 2 || plain.err != nil && !errors.Is(plain.err, solver.ErrLimit) {
		return []Reading{plain}
	}
	counts := unlabelled && t.indexFrom() >= 0
	names, unnamed, namesIndex := t.header()
	places, complete := t.readPlaces()
	ruled := several && strings.Contains(s.text[first.end():rows[1].start], "-")
	switch {
	case complete && names == 3 && len(rows) > 3:
		return choice(places, plain)
	case unnamed > 0 && counts:
		return only(without(0, unnamed, asIndex, index))
	case unnamed > 0 && unlabelled, namesIndex && counts:
		return choice(without(0, max(1, unnamed), asIndex, index), plain)
	case places.err == nil && (len(rows) > 2 && (complete || !counts) || complete && names > 0):
		return choice(plain, places)
	case several && names == 0 && (top == 0 || top == 1 && ruled || t.isScale()):
		labels := without(1, 0, asLabels, "the first line, "+excerpt(first.text)+", numbers the columns")
		if len(rows) > 2 && tableOf(rows[1:]).indexFrom() >= 0 {
			return choice(plain, labels, without(1, 1, asBoth, both))
		}
		return choice(plain, labels)
	case counts && (len(rows) > 2 || several && 0 < names && names <= t.width()),
		several && strings.HasPrefix(first.text, "(1)") && strings.HasPrefix(rows[1].text, "(2)"):
		return choice(plain, without(0, 1, asIndex, index))
	case !several && first.sep == ';' && names == 0:
		return choice(plain, plain.turned(semicolonRows))
	}
	return []Reading{plain}
}

// corner is how many columns number the rows, when the first row numbers the other
// columns, counting from top, and has no number above those. Otherwise it is 0 or less.
func (t table) corner(top int) int {
	first, below := t.rows[0], tableOf(t.rows[1:])
	width, from := below.width()-first.numbers, below.indexFrom()
	inColumns := first.first-below.left == width && (first.numbers > 1 || top == 0)
	inSpaces := width == 1 && (first.at > first.start || top == 0 && from == 0 && len(t.rows) > 2 && first.numbers > 1)
	if from < 0 || !inColumns && !inSpaces {
		return 0
	}
	return width
}

// header counts the columns that the line above a table names, and the first columns for which it
// has an empty cell. namesIndex says that it calls the first column an index, or leaves its name out.
func (t table) header() (names, unnamed int, namesIndex bool) {
	h := t.rows[0].header
	if h == noLine || h.name != "" || h.kind != wordsLine || h.sep != t.rows[0].sep && h.filled > 1 || h.filled < t.width()-max(1, h.lead()) {
		return 0, 0, false
	} else if h.lead() > t.left && h.lead()+h.filled >= t.right {
		return h.filled, h.lead() - t.left, false
	}
	name := strings.Trim(h.cell(h.lead()), `"().*`)
	isIndex := indexNames.has(name) || indexNames.has(firstWord(name)) && !strings.ContainsAny(name, digits)
	return h.filled, 0, h.filled == t.width() && isIndex || h.filled == t.width()-1 && (h.at > h.start || h.sep != ' ')
}

// countsFrom is 0 or 1 when cells count up from there, and else -1.
func countsFrom(cells []cell) int {
	if len(cells) > 0 && (cells[0].room == 0 || cells[0].room == 1) && rises(cells, 1) {
		return int(cells[0].room)
	}
	return -1
}

func rises(cells []cell, step int32) bool {
	return holds(len(cells)-1, func(i int) bool { return cells[i+1].room == cells[i].room+step })
}

// indexFrom is countsFrom for the first column.
func (t table) indexFrom() int {
	var column []cell
	for i := range t.rows {
		column = append(column, t.cells(i)[:min(1, len(t.cells(i)))]...)
	}
	return countsFrom(column)
}

// isScale reports whether the first row rises in equal steps, as 1, 2, 3 or a row of
// years does, and the second row does not.
func (t table) isScale() bool {
	top := t.cells(0)
	start, step := top[0].room, top[1].room-top[0].room
	return step > 0 && start >= 0 && (len(top) > 2 || step == 1 && (start == 1 && t.rows[0].sep != ' ' || start > 1900)) && rises(top, step) && !rises(t.cells(1), step)
}

// readPlaces reads rows of three numbers as a row's number, a column's number and a room,
// which may also come first. The reading is complete when every room is listed.
func (t table) readPlaces() (_ Reading, complete bool) {
	none, count := refused(errNoRooms), len(t.rows)
	if count < 2 || !holds(count, func(i int) bool { return len(t.cells(i)) == 3 }) {
		return none, false
	}
	col, from, m, n := 0, 1, 0, 0
	if !holds(count, func(i int) bool { return 0 <= t.room(i, 0) && t.room(i, 0) <= count }) {
		col = 1
	}
	var used []extent
	rooms := map[solver.Pos]int{}
	for i, r := range t.rows {
		p := solver.Pos{Row: t.room(i, col), Col: t.room(i, col+1)}
		rooms[p], used = t.room(i, (col+2)%3), append(used, extent{r.start, r.end(), r.place(t.left + 2 - 2*col), r.end()})
		from, m, n = min(from, p.Row, p.Col), max(m, p.Row+1), max(n, p.Col+1)
		if from < 0 || len(rooms) <= i {
			return none, false
		}
	}
	m, n = m-from, n-from
	// With few of its rooms listed, the match is chance.
	if m*n > 3*count || col == 1 && (m*n != count || count < 3) {
		return none, false
	}
	r := build(m, n, func(p solver.Pos) int { return rooms[solver.Pos{Row: p.Row + from, Col: p.Col + from}] }, used...)
	return r.as(asCells, "each line gives a row, a column and the room there, and any other room is 0"), m*n == count
}
