package gridtext

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dungeongame/solver"
)

// readLoose reads rows in brackets that have no list around them. It returns nothing
// when the dungeon, if any, is not such rows.
func (b *brackets) readLoose() ([]Reading, error) {
	rows := b.looseRows()
	inside := 0
	for _, row := range rows {
		inside += int(row.numbers)
	}
	if inside <= b.outside || b.outside == 0 && b.isComputedOnly() {
		return nil, nil
	}
	readings, err := b.readLooseRows(rows)
	if b.arePartsOfCode(rows, readings) {
		b.program = true
		return nil, nil
	}
	if err != nil || b.outside == 0 {
		return readings, err
	}
	// Only a size may stand outside: anything else may be a row that lost its brackets.
	d := readings[0].Dungeons[0]
	if m, n, ok := b.pair(b.outsideAt, len(b.text), d.Rows()*d.Cols()); !ok || b.outside > 2 || m != d.Rows() || n != d.Cols() {
		return nil, faultAt(b.text, b.outsideAt, "%w", notRow.explain(b.text[b.outsideAt:nextAny(b.text, b.outsideAt, "\n")]))
	}
	return readings, nil
}

// arePartsOfCode reports whether loose rows, with the readings they gave, are a program's
// own short lists. In a program they are a dungeon only if they make a rectangle.
func (b *brackets) arePartsOfCode(rows []span, readings []Reading) bool {
	switch {
	case rows[0].label == dungeonLabel:
		return false
	case !b.program:
		return readings != nil && b.everyRow(rows, isSmall) && !b.haveOneName(rows)
	case readings == nil, b.everyRow(rows, isSmall), min(readings[0].Dungeons[0].Rows(), readings[0].Dungeons[0].Cols()) == 1:
		return true
	}
	// Lists that each start a line of words are remarks in comments.
	start, end := rowAround(b.text, int(rows[0].start))
	return len(rows) > 1 && skipBlanks(b.text, start) == int(rows[0].start)-1 && countWords(b.text[min(end, int(rows[0].end)):end]) > 0
}

// readLooseRows is arrange, and records in each reading where the rows are.
func (b *brackets) readLooseRows(rows []span) ([]Reading, error) {
	readings, err := b.arrange(rows)
	if err != nil {
		return nil, err
	}
	for i := range readings {
		r := &readings[i]
		for _, row := range rows {
			r.used = append(r.used, wholeExtent(row.start, row.end))
		}
		switch first := rows[0]; {
		case first.label == dungeonLabel:
		case len(rows) > 1 && !b.haveOneName(rows):
			r.doubt(first.start, "starts the rows that are taken as a dungeon, but they have different names")
		case len(rows) == 1 && len(readings) == 1 && r.Dungeons[0].Rows() == 1 && b.assignedTo(int(first.start)) == "" && !first.called && !first.wrapped &&
			countWords(b.text[:first.start])+countWords(b.text[first.end:]) > 1:
			r.doubt(first.start, partOfWords)
		}
	}
	return readings, nil
}

// looseRows leaves out answers, the lists of a program, and the round brackets of prose.
func (b *brackets) looseRows() []span {
	slices.SortFunc(b.loose, func(x, y span) int { return cmp.Compare(x.start, y.start) })
	minor := func(row span) bool { return row.label >= otherLabel || row.open == '(' && !row.called }
	better := slices.ContainsFunc(b.loose, func(row span) bool { return row.numbers > 0 && !minor(row) })
	rows, previous := make([]span, 0, len(b.loose)), span{}
	for _, row := range b.loose {
		follows := previous.open == row.open && previous.end < row.start-1 &&
			strings.TrimLeft(b.text[previous.end+1:min(row.start-1, previous.end+200)], spaces+",") == ""
		wordy := row.open != '[' && !row.called && isLetter(byteAt(strings.TrimSpace(b.text[row.start:row.end]), 0))
		if follows || row.numbers > 0 && !wordy && !(row.label >= otherLabel && row.keyed) && !(better && minor(row)) {
			rows, previous = append(rows, row), row
		}
	}
	return rows
}

// arrange makes dungeons of loose rows.
func (b *brackets) arrange(rows []span) ([]Reading, error) {
	if len(rows) == 1 {
		return b.readFlat(rows[0])
	}
	between := func(i int) string { return b.text[min(rows[i-1].end+1, rows[i].start):rows[i].start] }
	if strings.Trim(between(1), " \t") == "[" && !slices.ContainsFunc(rows, func(row span) bool { return row.numbers != 1 }) {
		return b.readByRoom(rows)
	}
	var parts [][]span
	from, headed := 0, false
	for i := 1; i < len(rows); i++ {
		gap := between(i)
		if first, last := strings.Index(gap, "\n"), strings.LastIndex(gap, "\n"); rows[i].alone || first < last {
			headed = headed || rows[i].alone || strings.TrimSpace(gap[first:last]) != ""
			parts, from = append(parts, rows[from:i]), i
		}
	}
	parts = append(parts, rows[from:])
	read := func(rows []span) ([]Reading, error) {
		d, err := b.readRows(rows)
		if err != nil {
			return nil, err
		} else if !rows[0].keyed {
			return onlyReading(d), nil
		}
		return []Reading{reading(asRooms, "each list is a row", d), reading(asColumns, "each list is a column", transposed(d))}, nil
	}
	return readAcrossGaps(rows, parts, headed, true, read)
}

// readByRoom reads a text in which each room has its own brackets, and each line is a row.
func (b *brackets) readByRoom(rows []span) ([]Reading, error) {
	start, end := int(rows[0].start), int(rows[len(rows)-1].end)
	plain := brackets{text: rewrite(b.text[:end], "[]", func(at int) (int, string) { return at + 1, " " })}
	d, err := plain.readRows(plain.cut(span{start: int32(start), end: int32(end)}, breaks))
	return onlyReading(d), err
}

// readFlat reads a list that has no lists inside. It is one row, unless a size
// beside it or its own lines give it a shape.
func (b *brackets) readFlat(row span) ([]Reading, error) {
	lines := b.cut(row, breaks)
	// A line break with no comma or semicolon beside it ends a row.
	if len(lines) > 1 && !isOneOf(lastByte(strings.TrimSpace(b.text[:lines[0].end])), ",;") && !isOneOf(strings.TrimSpace(b.text[lines[1].start:])[0], ",;") {
		d, err := b.readRows(lines)
		return onlyReading(d), err
	}
	rooms, bad := b.appendRooms(nil, row)
	if bad.why != valid {
		return nil, bad.fault(b.text, 0)
	}
	shaped := func(rows, cols int) (solver.Dungeon, error) {
		return build(b.text, int(row.start), rows, cols, func(p solver.Pos) int { return int(rooms[p.Row*cols+p.Col]) })
	}
	var readings []Reading
	around := strings.ToLower(b.text[max(0, int(row.start)-80):row.start] + b.text[row.end:min(len(b.text), int(row.end)+80)])
	reshaped := strings.Contains(around, "matrix(c(") || strings.Contains(around, "reshape")
	if m, n, ok := b.sizeBeside(row, len(rooms)); ok {
		across, err := shaped(m, n)
		if err != nil {
			return nil, err
		}
		down, _ := shaped(n, m)
		size := fmt.Sprintf("the list fills %d rows of %d, ", m, n)
		readings = []Reading{reading(asHeader, size+"row by row", across), reading(asColumns, size+"column by column", transposed(down))}
		switch around = strings.ReplaceAll(around, " ", ""); {
		case m == 1, reshaped && across.Equal(readings[1].Dungeons[0]), strings.Contains(around, "byrow=t"):
			return readings[:1], nil
		case strings.Contains(around, "matrix(c("):
			return readings[1:], nil
		case reshaped: // languages differ in which way they fill
			return readings, nil
		}
		readings = readings[:1]
	} else if reshaped {
		return nil, b.explain(fault{int(row.start) - 1, computed})
	} else if len(lines) > 1 && len(lines) < len(rooms) && len(lines) <= solver.MaxSide {
		if d, err := b.readRows(lines); err == nil {
			readings = append(readings, reading(asRooms, "each line of the list is a row", d))
		}
	}
	d, err := shaped(1, len(rooms))
	switch {
	case readings == nil && err == nil && row.semicolons:
		return rowOrColumn(onlyReading(d)[0]), nil
	case readings == nil:
		return onlyReading(d), err
	case err == nil:
		readings = append(readings, reading(asJoined, "the list is one row", d))
	}
	return readings, nil
}

// sizeBeside finds near a list the rows and columns that its rooms would fill.
func (b *brackets) sizeBeside(row span, rooms int) (m, n int, ok bool) {
	const near = 80
	from, to := max(0, int(row.start)-near), min(len(b.text), int(row.end)+near)
	after := strings.ReplaceAll(b.text[row.end:to], " ", "")
	for _, key := range []string{"nrow=", "ncol="} {
		if _, value, found := strings.Cut(after, key); found {
			if m, why := integer(value[:digitsAt(value, 0)], inCode); why == valid && m > 0 && rooms%m == 0 {
				if key == "ncol=" {
					return rooms / m, m, true
				}
				return m, rooms / m, true
			}
		}
	}
	if m, n, ok = b.pair(from, int(row.start), rooms); !ok {
		m, n, ok = b.pair(int(row.end), to, rooms)
	}
	return m, n, ok && m > 1
}

// pair finds two numbers close together whose product is the number of rooms.
func (b *brackets) pair(from, to, rooms int) (m, n int, ok bool) {
	const gap = len(`, "columns": `)
	lastEnd := 0
	for at := from; at < to; {
		kind, end := tokenAt(b.text, at)
		if kind == number {
			m = n
			n, _ = integer(b.text[at:end], inCode)
			if m > 0 && m*n == rooms && at-lastEnd <= gap {
				return m, n, true
			}
			lastEnd = end
		}
		at = end
	}
	return 0, 0, false
}

// rowOrColumn reads 1;2;3, where a semicolon may end a room or a row.
func rowOrColumn(row Reading) []Reading {
	column := reading(asColumns, "the semicolons stand between the rows of one column", transposed(row.Dungeons[0]))
	row.Says, column.used = "the semicolons stand between the rooms of one row", row.used
	return []Reading{row, column}
}

func transposed(d solver.Dungeon) solver.Dungeon {
	// The limits are the same for rows and columns, so this cannot fail.
	turned, _ := solver.Build(d.Cols(), d.Rows(), func(p solver.Pos) int { return d.Room(solver.Pos{Row: p.Col, Col: p.Row}) })
	return turned
}
