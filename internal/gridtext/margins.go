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

	var err error
	if width := t.cornerWidth(rows); width > 0 {
		err = offer(asBoth, both, 1, width)
	} else if err = offer(asRooms, "every number is a room", 0, 0); first.rooms < 2 || len(rows) > 1 && first.rooms != rows[1].rooms {
		return readings, err
	} else if cells, complete, ok := t.readCells(rows); ok && (len(rows) > 2 || complete && headed) {
		if readings = append(readings, cells); complete && headed && len(rows) > 3 {
			slices.Reverse(readings)
		}
	} else {
		switch {
		case first.kind == plainRow && headed && t.leavesIndex(header, first, from >= 0):
			rooms := readings
			readings = nil
			if offer(asIndex, index, 0, max(1, int(first.cells-header.cells))); from < 0 || header.lead == first.lead {
				readings = append(readings, rooms...)
			}
		case first.kind == plainRow && headed && from >= 0 && len(rows) > 1 && header.cells <= first.cells:
			offer(asIndex, index, 0, 1)
		case !headed && len(rows) > 1 && (first.sep == '|' && first.ruled && top >= 0 || first.sep != '|' && top == 0 || t.isScale(rows)):
			if err == nil {
				readings[0].Says = t.firstLine(first, "is a row of rooms")
			}
			offer(asLabels, t.firstLine(first, "numbers the columns"), 1, 0)
			if len(rows) > 2 && t.indexFrom(rows[1:]) >= 0 {
				offer(asBoth, both, 1, 1)
			}
		case first.kind == plainRow && (from >= 0 && len(rows) > 2 || t.hasMarkedIndex(rows)):
			offer(asIndex, index, 0, 1)
		case len(rows) == 1 && first.sep == ';' && !headed && err == nil:
			ways := rowOrColumn(readings[0].Dungeons[0])
			ways[0].used, ways[1].used = readings[0].used, readings[0].used
			return ways, nil
		}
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
	step := t.room(rows[0], 1) - t.room(rows[0], 0)
	rises := func(l line) bool {
		return counts(int(l.rooms), func(i int) int {
			if t.room(l, i) != t.room(l, 0)+i*step {
				return -1
			}
			return i
		}) == 0
	}
	start := t.room(rows[0], 0)
	return step > 0 && start >= 0 && (rows[0].rooms > 2 || step == 1 && (start == 1 && rows[0].sep != ' ' || start > 1900)) && rises(rows[0]) && !rises(rows[1])
}

// hasMarkedIndex reports whether the first column counts the rows with a mark on each
// number, as in (1) and (2).
func (t *table) hasMarkedIndex(rows []line) bool {
	return len(rows) > 1 && counts(len(rows), func(i int) int {
		text := strings.TrimLeft(t.text[rows[i].at:rows[i].end], spaces+`|"`)
		if startsNumber(text, 0) && !strings.HasPrefix(text[digitsAt(text, 0):], ". ") {
			return -1
		}
		return max(t.room(rows[i], 0), -t.room(rows[i], 0))
	}) >= 0
}

// readCells reads rows of three numbers as a row's number, a column's number and a room.
// The room may also come first. It is complete when every room is listed. Otherwise the others are 0.
func (t *table) readCells(rows []line) (r Reading, complete, ok bool) {
	if len(rows) < 2 || len(rows) > solver.MaxSide*solver.MaxSide || slices.ContainsFunc(rows, func(l line) bool { return l.rooms != 3 }) {
		return r, false, false
	}
	if r, complete, ok = t.readCellsFrom(rows, 0); !ok && len(rows) > 2 {
		r, complete, ok = t.readCellsFrom(rows, 1)
		ok = ok && complete
	}
	return r, complete, ok
}

// readCellsFrom is readCells for a row's number in this column.
func (t *table) readCellsFrom(rows []line, col int) (r Reading, complete, ok bool) {
	rooms := map[solver.Pos]int{}
	low, high := solver.Pos{Row: 1, Col: 1}, solver.Pos{}
	for _, l := range rows {
		p := solver.Pos{Row: t.room(l, col), Col: t.room(l, col+1)}
		if _, repeated := rooms[p]; repeated || min(p.Row, p.Col) < 0 {
			return r, false, false
		}
		rooms[p] = t.room(l, (col+2)%3)
		low, high = solver.Pos{Row: min(low.Row, p.Row), Col: min(low.Col, p.Col)}, solver.Pos{Row: max(high.Row, p.Row), Col: max(high.Col, p.Col)}
	}
	from := min(low.Row, low.Col)
	m, n := high.Row+1-from, high.Col+1-from
	// With few of its rooms listed, the match is chance.
	if m > 3*len(rows)/n {
		return r, false, false
	}
	d, err := solver.Build(m, n, func(p solver.Pos) int { return rooms[solver.Pos{Row: p.Row + from, Col: p.Col + from}] })
	says := "each line gives a row, a column and the room there"
	if complete = m*n == len(rows); !complete {
		says += ", and the other rooms are 0"
	}
	return t.reading(asCells, says, d, rows, 0, 2-2*col), complete, err == nil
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
	summed := totals.has(names[1+strings.LastIndexAny(names, spaces+`,;|"*`):]) && rows[0].rooms > 1
	for i := range rows {
		switch l := &rows[i]; {
		case l.kind == notedRow && len(rows) > 1 && header.cells >= l.cells:
			l.kind, l.cells = plainRow, l.rooms
		case summed && header.cells+int32(header.lead) == l.cells+int32(l.lead):
			l.rooms--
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
	return counts(len(rows), func(i int) int {
		if rows[i].kind < labelledRow {
			return -1
		}
		return t.room(rows[i], 0)
	})
}

// counts is 0 or 1 when n numbers count up from there, and else -1.
func counts(n int, at func(int) int) int {
	from := at(0)
	for i := range n {
		if at(i) != from+i || from != 0 && from != 1 {
			return -1
		}
	}
	return from
}
