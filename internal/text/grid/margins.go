package grid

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
	first, header := rows[0], rows[0].header
	headed := header != nil && !header.named && (header.sep == first.sep || header.cells == 1) && header.cells >= first.rooms-max(1, header.lead)
	from, top := t.indexFrom(rows), t.countsFrom(first)
	isBracketed := len(rows) > 1 && t.text[first.from] == '(' && counts(len(rows), func(i int) int { return -t.room(rows[i], 0) }) == 1 // (1), (2)
	cells, complete := t.readPlaces(rows)

	err := offer(asRooms, everyNumber, 0, 0)
	switch width := t.cornerWidth(first, rows[1:]); {
	case width > 0:
		err = offer(asBoth, both, 1, width)
	case first.rooms < 2 || len(rows) > 1 && first.rooms != rows[1].rooms:
	case complete && headed && header.cells == first.cells && len(rows) > 3:
		readings = append(cells, readings...)
	case first.kind == plainRow && headed && t.leavesIndex(*header, first, from >= 0):
		if from >= 0 && header.lead != first.lead {
			readings = nil
		}
		offer(asIndex, index, 0, max(1, first.cells-header.cells))
		slices.Reverse(readings)
	case cells != nil && (len(rows) > 2 && (complete || from < 0) || complete && headed):
		readings = append(readings, cells...)
	case !headed && len(rows) > 1 && (top == 0 || top == 1 && strings.Contains(t.text[first.end:rows[1].at], "-") || t.isScale(rows)):
		offer(asLabels, "the first line, "+t.show(first)+", numbers the columns", 1, 0)
		if len(rows) > 2 && t.indexFrom(rows[1:]) >= 0 {
			offer(asBoth, both, 1, 1)
		}
	case first.kind == plainRow && (from >= 0 && (len(rows) > 2 || len(rows) > 1 && headed && header.cells <= first.cells) || isBracketed):
		offer(asIndex, index, 0, 1)
	case len(rows) == 1 && first.sep == ';' && !headed && err == nil:
		readings = orColumns(readings[0], semicolonRows)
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
		return holds(l.rooms, func(i int) bool { return t.room(l, i) == t.room(l, 0)+i*step })
	}
	return step > 0 && start >= 0 && (rows[0].rooms > 2 || step == 1 && (start == 1 && rows[0].sep != ' ' || start > 1900)) && rises(rows[0]) && !rises(rows[1])
}

// readPlaces reads rows of three numbers as a row's number, a column's number and a room,
// which may also come first. The reading is complete when every room is listed.
func (t *table) readPlaces(rows []line) (_ []Reading, complete bool) {
	if len(rows) < 2 || !holds(len(rows), func(i int) bool { return rows[i].rooms == 3 && i < solver.MaxSide*solver.MaxSide }) {
		return nil, false
	}
	rooms := map[solver.Pos]int{}
	col, from, m, n := 0, 1, 0, 0
	if slices.ContainsFunc(rows, func(l line) bool { return t.room(l, 0) < 0 || t.room(l, 0) > len(rows) }) {
		col = 1
	}
	for i, l := range rows {
		p := solver.Pos{Row: t.room(l, col), Col: t.room(l, col+1)}
		rooms[p] = t.room(l, (col+2)%3)
		from, m, n = min(from, p.Row, p.Col), max(m, p.Row+1), max(n, p.Col+1)
		if from < 0 || len(rooms) <= i {
			return nil, false
		}
	}
	m, n = m-from, n-from
	// With few of its rooms listed, the match is chance.
	complete = m*n == len(rows)
	if max(m, n) > solver.MaxSide || m*n > 3*len(rows) || col == 1 && (!complete || m*n < 3) {
		return nil, false
	}
	d, _ := solver.Build(m, n, func(p solver.Pos) int { return rooms[solver.Pos{Row: p.Row + from, Col: p.Col + from}] })
	return []Reading{t.reading(asCells, "each line gives a row, a column and the room there, and any other room is 0", d, rows, 0, 2-2*col)}, complete
}

// dropLastColumns leaves out the columns that a header names and that hold no rooms:
// one of totals, or some with words in place of every number.
func (t *table) dropLastColumns() {
	first := slices.IndexFunc(t.lines, func(l line) bool { return l.rooms > 0 && l.cells > 1 && l.sep != ' ' })
	if first < 0 {
		first = slices.IndexFunc(t.lines, func(l line) bool { return l.kind >= labelledRow })
	}
	if first < 1 || t.lines[first-1].numeric > 0 {
		return
	}
	header, rows := t.lines[first-1], t.lines[first:]
	if end := slices.IndexFunc(rows, func(l line) bool { return l.sep != header.sep || l.rooms != rows[0].rooms || l.numeric != l.rooms }); end >= 0 {
		rows = rows[:end]
	}
	names := strings.TrimRight(t.text[header.at:header.end], spaces+`,;|"*`)
	summed := totals.has(afterLast(names, spaces+`,;|"*`))
	for i, l := range rows {
		if summed && l.rooms > 1 && header.cells+header.lead == l.cells+l.lead {
			rows[i].rooms, rows[i].to = l.rooms-1, l.from+strings.LastIndexAny(strings.TrimRight(t.text[l.from:l.to], spaces), separators)
		} else if l.kind == wordsLine && len(rows) > 1 && header.cells+header.lead >= l.cells && l.sep != ' ' {
			if short, _ := t.parse(l.at, l.to, false); short.kind >= labelledRow {
				rows[i].kind, rows[i].first, rows[i].cells = short.kind, short.first, short.cells
			}
		}
	}
}

// cornerWidth is how many columns number some rows, when the line at their top numbers
// the other columns and has no number above those. Otherwise it is 0.
func (t *table) cornerWidth(top line, rows []line) int {
	if len(rows) == 0 || t.indexFrom(rows) < 0 {
		return 0
	}
	width, from := rows[0].rooms-top.rooms, t.countsFrom(top)
	open := top.lead > rows[0].lead || top.kind == labelledRow && (top.rooms > 1 || from == 0) || top.sep == ' ' && isSpace(t.text[top.at])
	if width == 1 && (from >= 0 && open || from == 0 && top.rooms > 1 && t.indexFrom(rows) == 0 && len(rows) > 1) ||
		width > 1 && width == top.lead-rows[0].lead && from == 0 {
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
	indented := isSpace(t.text[header.at]) && first.sep == ' ' || header.sep == first.sep && first.sep != ' '
	return header.cells == first.cells-max(1, header.lead-first.lead) && (header.lead > first.lead || counts && indented)
}

// countsFrom is 0 or 1 when a row counts up from there, and else -1.
func (t *table) countsFrom(l line) int {
	return counts(l.rooms, func(i int) int { return t.room(l, i) })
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
