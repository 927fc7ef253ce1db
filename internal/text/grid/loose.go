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
	found, first := finding{likely, numbers, b.arrange(rows)}, rows[0]
	if first.isMinor() || numbers == 1 && first.fault.why == valid {
		found.rank = stray
	}
	d, small, mixed := found.readings[0].Dungeons[0], everyRow(found.readings[0], isSmall), b.haveUnlikeNames(rows)
	// A program's own short lists make no rectangle. In its comments, each may start a line of words.
	start, end := lineAround(b.text, first.start)
	remarks := len(rows) > 1 && skipBlanks(b.text, start) == first.start-1 && countWords(b.text[min(end, first.end):end]) > 0
	amongWords := d.Rows() == 1 && len(rows) == 1 && first.mark == 0 && first.word == "" && countWords(b.text[:first.start])+countWords(b.text[first.end:]) > 1
	switch {
	case first.label == dungeonLabel:
		return found
	case b.program && (min(d.Rows(), d.Cols()) < 2 || small || remarks):
		return finding{}
	case mixed && small: // they are a program's steps
		found.readings = []Reading{refused(errSourceCode)}
	}
	for i := range found.readings {
		found.readings[i].doubtIf(mixed, first.start, "starts the rows that are taken as a dungeon, but they have different names")
		found.readings[i].doubtIf(!mixed && (first.label >= otherLabel || amongWords), first.start, partOfWords)
	}
	return found
}

// isMinor reports whether a loose row is an answer, or may be in the round brackets of prose.
func (g *group) isMinor() bool { return g.label >= otherLabel || g.isTuple() }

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
func (b *brackets) arrange(rows []*group) []Reading {
	if len(rows) == 1 {
		return b.readFlat(rows[0])
	}
	between := func(i int) string { return b.text[min(rows[i-1].end+1, rows[i].start):rows[i].start] }
	// Where each room has its own brackets, each line is a row.
	if strings.Trim(between(1), " \t") == "[" && !slices.ContainsFunc(rows, func(row *group) bool { return row.numbers != 1 }) {
		plain := brackets{source: newSource(samePlaces("[", "", "]", "").Replace(b.text))}
		return []Reading{plain.readRows(plain.cut(&group{start: rows[0].start, end: rows[len(rows)-1].end}, "\n"), fault{})}
	}
	gapAbove := func(i int) gap {
		text := between(i)
		switch first, last := strings.Index(text, "\n"), strings.LastIndex(text, "\n"); {
		case rows[i].role == uses, first < last && (rows[i].word != "" || strings.TrimSpace(text[first:last]) != ""):
			return wordsGap
		case first < last:
			return blankGap
		}
		return noGap
	}
	return readAcrossGaps(rows, gapAbove, true, func(rows []*group) []Reading {
		r := b.readRows(rows, fault{})
		if rows[0].isKey(b.text) && rows[len(rows)-1].isKey(b.text) { // the values of an object may be columns
			return choice(r.as(asRooms, "each list is a row"), r.turned("each list is a column"))
		}
		return []Reading{r}
	})
}

// readFlat reads a list that has no lists inside. It is one row, unless a size
// beside it or its own lines give it a shape.
func (b *brackets) readFlat(g *group) []Reading {
	lines, flat := b.cut(g, "\n"), b.rowOf(g)
	// A line break with no comma or semicolon beside it ends a row.
	if len(lines) > 1 && !isOneOf(lastByte(strings.TrimSpace(b.text[:lines[0].end])), ",;") && !isOneOf(strings.TrimSpace(b.text[lines[1].start:])[0], ",;") {
		return []Reading{b.readRows(lines, g.fault)}
	}
	oneRow, rooms := b.readRows([]*group{g}, fault{}), len(flat.cells)
	if g.fault.why != valid || flat.rooms < rooms {
		return []Reading{oneRow}
	}
	const near = 80
	before, after := b.text[max(0, g.start-near):g.start], b.text[g.end:min(len(b.text), g.end+near)]
	around := strings.ToLower(strings.ReplaceAll(before+after, " ", ""))
	inR, m := strings.Contains(around, "matrix(c("), cmp.Or(rowsNamed(before, rooms), rowsNamed(after, rooms))
	shaped, n := inR || strings.Contains(around, "reshape"), rooms/max(m, 1)
	filled := func(rows, cols int) Reading {
		return build(rows, cols, func(p solver.Pos) int { return int(flat.cells[p.Row*cols+p.Col].room) }, wholeExtent(g.start, g.end))
	}
	size := fmt.Sprintf("the list fills %d rows of %d, ", m, n)
	byRow, byColumn, asOne := filled(m, n).as(asHeader, size+"row by row"), filled(n, m).turned(size+"column by column"), oneRow.as(asJoined, "the list is one row")
	switch {
	case shaped && m == 0:
		return []Reading{b.failure(fault{g.start - 1, computed})}
	case shaped && strings.Contains(around, "byrow=t"):
		return choice(byRow)
	case inR:
		return choice(byColumn)
	case shaped: // languages differ in which way they fill
		return choice(byRow, byColumn)
	case m > 1:
		return choice(byRow, asOne)
	case len(lines) > 1 && len(lines) < rooms && b.readRows(lines, fault{}).err == nil:
		return choice(b.readRows(lines, fault{}).as(asRooms, "each line of the list is a row"), asOne)
	case flat.sep == ';':
		return choice(oneRow, oneRow.turned(semicolonRows))
	}
	return choice(oneRow)
}

// rowsNamed finds in the text beside a list how many rows its rooms fill, or 0. That takes
// two numbers close together whose product is the number of rooms, or R's nrow or ncol.
func rowsNamed(text string, rooms int) int {
	const gap = len(`, "columns": `)
	last, lastEnd := 0, 0
	for at, end := range runsOfDigits(text) {
		n, _ := integer(text[at:end], inCode)
		switch key := strings.TrimRight(text[:at], " ="); {
		case n == 0 || rooms%n != 0 || isLetter(byteAt(text, at-1)) || byteAt(text, at-1) == '-':
			n = 0
		case strings.HasSuffix(key, "nrow"):
			return n
		case strings.HasSuffix(key, "ncol"), last*n == rooms && at-lastEnd <= gap:
			return rooms / n
		}
		last, lastEnd = n, end
	}
	return 0
}
