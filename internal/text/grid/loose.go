package grid

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dungeongame/solver"
)

// readLoose reads rows in brackets that have no list around them.
func (b *brackets) readLoose(all []*group) finding {
	rows, numbers := b.looseRows(all)
	if numbers == 0 {
		return finding{}
	}
	found, first := finding{rank: likely, numbers: numbers}, rows[0]
	if first.isMinor() || numbers == 1 && first.fault.why == valid {
		found.rank = stray
	}
	found.readings, found.err = b.arrange(rows)
	mixed := slices.ContainsFunc(rows, func(row *group) bool { return !row.isLike(first.name, b.text) })
	if first.label != dungeonLabel && b.program && !b.isProgramsDungeon(rows, found.readings) {
		return finding{}
	} else if first.label != dungeonLabel && mixed && b.everyRow(rows, isSmall) {
		found.readings, found.err = nil, errSourceCode // they are a program's steps
	}
	amongWords := len(rows) == 1 && len(found.readings) == 1 && first.mark == 0 && first.word == "" && countWords(b.text[:first.start])+countWords(b.text[first.end:]) > 1
	for i := range found.readings {
		r := &found.readings[i]
		for _, row := range rows {
			r.used = append(r.used, wholeExtent(row.start, row.end))
		}
		switch {
		case first.label == dungeonLabel:
		case mixed:
			r.doubt(first.start, "starts the rows that are taken as a dungeon, but they have different names")
		case first.label >= otherLabel, amongWords && r.Dungeons[0].Rows() == 1:
			r.doubt(first.start, partOfWords)
		}
	}
	return found
}

// isProgramsDungeon tells a dungeon from a program's own short lists, which make no
// rectangle, and from the remarks in its comments, where each starts a line of words.
func (b *brackets) isProgramsDungeon(rows []*group, readings []Reading) bool {
	start, end := lineAround(b.text, rows[0].start)
	remarks := len(rows) > 1 && skipBlanks(b.text, start) == rows[0].start-1 && countWords(b.text[min(end, rows[0].end):end]) > 0
	return readings != nil && min(readings[0].Dungeons[0].Rows(), readings[0].Dungeons[0].Cols()) > 1 && !remarks && !b.everyRow(rows, isSmall)
}

// isMinor reports whether a loose row is an answer, or may be in the round brackets of prose.
func (g *group) isMinor() bool { return g.label >= otherLabel || g.open == '(' && g.word == "" }

// looseRows leaves out the minor rows if there are others, and counts the numbers in the rest.
func (b *brackets) looseRows(all []*group) (rows []*group, numbers int) {
	slices.SortFunc(all, func(x, y *group) int { return x.start - y.start })
	better := slices.ContainsFunc(all, func(row *group) bool { return row.numbers > 0 && !row.isMinor() })
	previous := &group{}
	for _, row := range all {
		follows := previous.open == row.open && previous.end < row.start-1 &&
			strings.TrimLeft(b.text[previous.end+1:min(row.start-1, previous.end+200)], spaces+",") == ""
		wordy := row.open != '[' && row.word == "" && isLetter(byteAt(strings.TrimSpace(b.text[row.start:row.end]), 0))
		if follows || row.numbers > 0 && !wordy && !(row.isMinor() && (better || row.isKey(b.text))) {
			rows, numbers, previous = append(rows, row), numbers+row.numbers, row
		}
	}
	return rows, numbers
}

// arrange makes dungeons of loose rows.
func (b *brackets) arrange(rows []*group) ([]Reading, error) {
	if len(rows) == 1 {
		return b.readFlat(rows[0])
	}
	between := func(i int) string { return b.text[min(rows[i-1].end+1, rows[i].start):rows[i].start] }
	// Where each room has its own brackets, each line is a row.
	if strings.Trim(between(1), " \t") == "[" && !slices.ContainsFunc(rows, func(row *group) bool { return row.numbers != 1 }) {
		plain := brackets{text: samePlaces("[", "", "]", "").Replace(b.text)}
		return plain.readPart(plain.cut(&group{start: rows[0].start, end: rows[len(rows)-1].end}, "\n"))
	}
	return readAcrossGaps(rows, func(i int) gap {
		text := between(i)
		switch first, last := strings.Index(text, "\n"), strings.LastIndex(text, "\n"); {
		case rows[i].role == uses, first < last && (rows[i].word != "" || strings.TrimSpace(text[first:last]) != ""):
			return wordsGap
		case first < last:
			return blankGap
		}
		return noGap
	}, true, b.readPart)
}

// readPart reads rows that have no gap between them. The values of an object may be columns.
func (b *brackets) readPart(rows []*group) ([]Reading, error) {
	d, err := b.readRows(rows)
	if err != nil {
		return nil, err
	} else if rows[0].isKey(b.text) && rows[len(rows)-1].isKey(b.text) {
		return orColumns(reading(asRooms, "each list is a row", d), "each list is a column"), nil
	}
	return []Reading{reading(asRooms, everyNumber, d)}, nil
}

// readFlat reads a list that has no lists inside. It is one row, unless a size
// beside it or its own lines give it a shape.
func (b *brackets) readFlat(row *group) (readings []Reading, err error) {
	lines := b.cut(row, "\n")
	// A line break with no comma or semicolon beside it ends a row.
	if row.fault.why == valid && len(lines) > 1 && !isOneOf(lastByte(strings.TrimSpace(b.text[:lines[0].end])), ",;") && !isOneOf(strings.TrimSpace(b.text[lines[1].start:])[0], ",;") {
		return b.readPart(lines)
	}
	t, err := b.asTable([]*group{row})
	if err != nil {
		return nil, err
	}
	// offer adds the reading in which a step down, and a step right, pass so many numbers of the list.
	offer := func(name, says string, m, n, down, right int) {
		d, refused := build(row.start, m, n, func(p solver.Pos) int { return int(t.rooms[p.Row*down+p.Col*right]) })
		if readings == nil {
			err = refused
		}
		if refused == nil && !slices.ContainsFunc(readings, func(r Reading) bool { return r.Dungeons[0].Equal(d) }) {
			readings = append(readings, reading(name, says, d))
		}
	}
	const near = 80
	before, after := b.text[max(0, row.start-near):row.start], b.text[row.end:min(len(b.text), row.end+near)]
	around, rooms := strings.ToLower(strings.ReplaceAll(before+after, " ", "")), len(t.rooms)
	inR, reshaped := strings.Contains(around, "matrix(c("), strings.Contains(around, "reshape")
	m := cmp.Or(rowsNamed(before, rooms), rowsNamed(after, rooms))
	n, byRow := rooms/max(m, 1), strings.Contains(around, "byrow=t")
	size := fmt.Sprintf("the list fills %d rows of %d, ", m, n)
	switch shaped := inR || reshaped; {
	case shaped && m == 0:
		return nil, fault{at: row.start - 1, why: computed}.inList(b.text)
	case shaped || m > 1:
		if !inR || byRow {
			offer(asHeader, size+"row by row", m, n, n, 1)
		}
		if shaped && !byRow { // languages differ in which way they fill
			offer(asColumns, size+"column by column", m, n, 1, m)
		} else if !shaped {
			offer(asJoined, "the list is one row", 1, rooms, 0, 1)
		}
	case len(lines) > 1 && len(lines) < rooms && b.everyRow(lines, func([]int) bool { return true }):
		offer(asRooms, "each line of the list is a row", len(lines), rooms/len(lines), rooms/len(lines), 1)
		offer(asJoined, "the list is one row", 1, rooms, 0, 1)
	default:
		offer(asRooms, everyNumber, 1, rooms, 0, 1)
		if t.rows[0].sep == ';' && rooms > 1 && err == nil {
			return orColumns(readings[0], semicolonRows), nil
		}
	}
	return readings, err
}

// rowsNamed finds in the text beside a list how many rows its rooms fill, or 0. That takes
// two numbers close together whose product is the number of rooms, or R's nrow or ncol.
func rowsNamed(text string, rooms int) int {
	const gap = len(`, "columns": `)
	last, lastEnd := 0, 0
	for at := nextAny(text, 0, digits); at < len(text); at = nextAny(text, lastEnd, digits) {
		n, _ := integer(text[at:skip(text, at, isDigit)], inCode)
		switch key := strings.TrimRight(text[:at], " ="); {
		case n == 0 || rooms%n != 0 || isLetter(byteAt(text, at-1)) || byteAt(text, at-1) == '-':
			n = 0
		case strings.HasSuffix(key, "nrow"):
			return n
		case strings.HasSuffix(key, "ncol"), last*n == rooms && at-lastEnd <= gap:
			return rooms / n
		}
		last, lastEnd = n, skip(text, at, isDigit)
	}
	return 0
}

const semicolonRows = "the semicolons stand between the rows of one column"

// orColumns gives a reading, and then the one in which its rows are columns.
func orColumns(r Reading, says string) []Reading {
	d := r.Dungeons[0]
	// The limits are the same for rows and columns, so this cannot fail.
	turned, _ := solver.Build(d.Cols(), d.Rows(), func(p solver.Pos) int { return d.Room(solver.Pos{Row: p.Col, Col: p.Row}) })
	return []Reading{r, {Name: asColumns, Says: says, Dungeons: []solver.Dungeon{turned}, used: r.used}}
}
