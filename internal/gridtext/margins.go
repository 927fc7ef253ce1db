package gridtext

import (
	"slices"
	"strings"

	"dungeongame/solver"
)

const indexNames vocabulary = " # id index idx i row no nr n unnamed "

// readMargins reads rows whose first row or first columns may number the others.
func (t *table) readMargins(rows []line) ([]Reading, error) {
	const (
		index = "the first column numbers the rows"
		both  = "the first row and the first column number the others"
	)
	var readings []Reading
	// offer adds the reading that leaves out some rows at the top and columns at the left.
	offer := func(name, says string, top, left int) error {
		d, err := t.rectangle(rows[top:], left)
		if err == nil {
			readings = append(readings, t.reading(name, says, d, rows, top, left))
		}
		return err
	}
	first := rows[0]
	header, headed := t.headers[first.at]
	headed = headed && !header.named && (header.sep == first.sep || header.cells == 1) && header.cells >= first.rooms-max(1, int32(header.lead))
	from, top := t.indexFrom(rows), t.countsFrom(first)
	cells, complete := t.readCells(rows, 0)
	if cells == nil {
		cells, complete = t.readCells(rows, 1)
	}

	err := offer(asRooms, everyNumber, 0, 0)
	switch width := t.cornerWidth(rows); {
	case width > 0:
		err = offer(asBoth, both, 1, width)
	case first.rooms < 2 || len(rows) > 1 && first.rooms != rows[1].rooms:
	case cells != nil && (len(rows) > 2 || complete && headed):
		if readings = append(readings, cells...); complete && headed && len(rows) > 3 {
			slices.Reverse(readings)
		}
	case first.kind == plainRow && headed && t.leavesIndex(header, first, from >= 0):
		if from >= 0 && header.lead != first.lead {
			readings = nil
		}
		offer(asIndex, index, 0, max(1, int(first.cells-header.cells)))
		slices.Reverse(readings)
	case !headed && len(rows) > 1 && (first.sep == '|' && first.ruled && top >= 0 || first.sep != '|' && top == 0 || t.isScale(rows)):
		if err == nil {
			readings[0].Says = t.firstLine(first, "is a row of rooms")
		}
		offer(asLabels, t.firstLine(first, "numbers the columns"), 1, 0)
		if len(rows) > 2 && t.indexFrom(rows[1:]) >= 0 {
			offer(asBoth, both, 1, 1)
		}
	case first.kind == plainRow && (from >= 0 && (len(rows) > 2 || len(rows) > 1 && headed && header.cells <= first.cells) || t.hasMarkedIndex(rows)):
		offer(asIndex, index, 0, 1)
	case len(rows) == 1 && first.sep == ';' && !headed && err == nil:
		readings = rowOrColumn(readings[0])
	}
	if readings == nil {
		return nil, err
	}
	// With other readings beside it, the choice between them already tells the user.
	if only := &readings[0]; len(readings) == 1 && only.Name != asRooms {
		only.doubt(first.at, "starts a table in which "+only.Says)
	}
	return readings, nil
}

// isScale reports whether the first row rises in equal steps, as 1, 2, 3 or a row of
// years does, and the second row does not.
func (t *table) isScale(rows []line) bool {
	start, step := t.room(rows[0], 0), t.room(rows[0], 1)-t.room(rows[0], 0)
	rises := func(l line) bool {
		return holds(int(l.rooms), func(i int) bool { return t.room(l, i) == t.room(l, 0)+i*step })
	}
	return step > 0 && start >= 0 && (rows[0].rooms > 2 || step == 1 && (start == 1 && rows[0].sep != ' ' || start > 1900)) && rises(rows[0]) && !rises(rows[1])
}

// hasMarkedIndex reports whether the first column counts the rows with a mark on each
// number, as in (1) and (2).
func (t *table) hasMarkedIndex(rows []line) bool {
	return len(rows) > 1 && holds(len(rows), func(i int) bool {
		text := strings.TrimLeft(t.text[rows[i].at:rows[i].end], spaces+`|"`)
		return !startsNumber(text, 0) || strings.HasPrefix(text[digitsAt(text, 0):], ". ")
	}) && counts(len(rows), func(i int) int { return max(t.room(rows[i], 0), -t.room(rows[i], 0)) }) >= 0
}

// readCells reads rows of three numbers as a row's number, a column's number and a room.
// col is 1 if the room comes first, and else 0. The reading is complete when every room
// is listed. Otherwise the others are 0.
func (t *table) readCells(rows []line, col int) (_ []Reading, complete bool) {
	rooms := map[solver.Pos]int{}
	from, m, n := 1, 0, 0
	if len(rows) < 2+col || !holds(len(rows), func(i int) bool { return rows[i].rooms == 3 && i < solver.MaxSide*solver.MaxSide }) {
		return nil, false
	}
	for i, l := range rows {
		p := solver.Pos{Row: t.room(l, col), Col: t.room(l, col+1)}
		rooms[p] = t.room(l, (col+2)%3)
		if from, m, n = min(from, p.Row, p.Col), max(m, p.Row+1), max(n, p.Col+1); from < 0 || len(rooms) <= i {
			return nil, false
		}
	}
	m, n = m-from, n-from
	// With few of its rooms listed, the match is chance.
	if complete = m*n == len(rows); max(m, n) > solver.MaxSide || m*n > 3*len(rows) || col == 1 && !complete {
		return nil, false
	}
	d, _ := solver.Build(m, n, func(p solver.Pos) int { return rooms[solver.Pos{Row: p.Row + from, Col: p.Col + from}] })
	says := "each line gives a row, a column and the room there"
	if !complete {
		says += ", and the other rooms are 0"
	}
	return []Reading{t.reading(asCells, says, d, rows, 0, 2-2*col)}, complete
}

// dropLastColumns leaves out the columns that a header names and that hold no rooms:
// one of totals, or some with words in place of every number.
func (t *table) dropLastColumns() {
	isRow := func(l line) bool { return l.kind >= notedRow }
	first := slices.IndexFunc(t.lines, isRow)
	if first < 1 {
		return
	}
	header, rows := t.lines[first-1], t.lines[first:]
	if end := slices.IndexFunc(rows, func(l line) bool { return !isRow(l) }); end >= 0 {
		rows = rows[:end]
	}
	if header.sep != rows[0].sep || header.numeric > 0 || slices.ContainsFunc(rows, func(l line) bool { return l.rooms != rows[0].rooms }) {
		return
	}
	names := strings.TrimRight(t.text[header.at:header.end], spaces+`,;|"*`)
	summed := totals.has(afterLast(names, spaces+`,;|"*`)) && rows[0].rooms > 1
	for i := range rows {
		switch l := &rows[i]; {
		case l.kind == notedRow && len(rows) > 1 && header.cells >= l.cells:
			l.kind, l.cells = plainRow, l.rooms
		case summed && header.cells+int32(header.lead) == l.cells+int32(l.lead):
			l.rooms, l.to = l.rooms-1, l.lastAt
		}
	}
}

// cornerWidth is how many columns number the rows, when the first row also numbers the
// columns and has no number above those. Otherwise it is 0.
func (t *table) cornerWidth(rows []line) int {
	if len(rows) < 2 || t.indexFrom(rows[1:]) < 0 {
		return 0
	}
	top := rows[0]
	width := int(rows[1].rooms - top.rooms)
	open := top.lead > rows[1].lead || top.kind == labelledRow || top.sep == ' ' && isSpace(t.text[top.at])
	if width == 1 && (t.countsFrom(top) >= 0 && open || t.countsFrom(top) == 0 && top.rooms > 1 && t.indexFrom(rows[1:]) == 0 && len(rows) > 2) ||
		width > 1 && width == int(top.lead)-int(rows[1].lead) && t.countsFrom(top) == 0 {
		return width
	}
	return 0
}

// leavesIndex reports whether a header names the first column as an index, or not at all.
func (t *table) leavesIndex(header, first line, counts bool) bool {
	if header.cells == first.cells {
		name := strings.TrimLeft(t.text[header.at:header.end], spaces+`"|(`)
		return counts && (name[0] == '#' || indexNames.has(firstWord(name)) && !startsNumber(strings.TrimSpace(name[len(firstWord(name)):]), 0))
	}
	if header.cells != first.cells-max(1, int32(header.lead)-int32(first.lead)) {
		return false
	}
	indented := isSpace(t.text[header.at]) && first.sep == ' ' || header.sep == first.sep && first.sep != ' '
	return header.lead > first.lead || counts && indented
}

// countsFrom is 0 or 1 when a row counts up from there, and else -1.
func (t *table) countsFrom(l line) int {
	return counts(int(l.rooms), func(i int) int { return t.room(l, i) })
}

// indexFrom is countsFrom for the first column.
func (t *table) indexFrom(rows []line) int {
	return counts(len(rows), func(i int) int { return t.room(rows[i], 0) })
}

// counts is 0 or 1 when n numbers count up from there, and else -1.
func counts(n int, at func(int) int) int {
	if from := at(0); (from == 0 || from == 1) && holds(n, func(i int) bool { return at(i) == from+i }) {
		return from
	}
	return -1
}

// holds reports whether a test is true for each of 0 to n-1.
func holds(n int, test func(int) bool) bool {
	for i := range n {
		if !test(i) {
			return false
		}
	}
	return true
}
