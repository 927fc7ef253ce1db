package grid

import (
	"slices"
	"strings"

	"dungeongame/solver"
)

// readCells finds a table with a row on each line.
func readCells(s source) finding {
	rows, err := s.rows()
	if err != nil {
		return sole(certain, refused(err))
	} else if len(rows) == 0 {
		return finding{}
	}
	for i := range rows {
		// MATLAB and R print a wide table in blocks, each under its own heading.
		if h := rows[i].header; h != nil && (strings.HasPrefix(h.text, "Columns 1 through") || i > 0 && strings.HasPrefix(h.text, moreColumns)) {
			return sole(certain, failure(h.at, "the columns are printed in several blocks: print the dungeon with each row on one line"))
		}
	}
	if failed := checkMarks(rows); failed.err != nil {
		return s.rankRows(rows, []Reading{failed})
	}
	// In a spreadsheet's cells a gap is usually an empty row, not the start of a second dungeon.
	return s.rankRows(rows, readAcrossGaps(rows, func(i int) gap { return rows[i].gap }, rows[0].sep == ' ', func(part []row) []Reading {
		readings := s.readTable(part)
		if readings[0].err == nil {
			s.doubtRooms(&readings[0], part)
		}
		return readings
	}))
}

// checkMarks fails at 1.000 beside plain numbers, and at 1,000 between semicolons with
// no plain number beside it: the usual meaning is then the less likely one.
func checkMarks(rows []row) Reading {
	mark := ","
	if !holds(len(rows), func(i int) bool {
		return countAny(rows[i].text, strings.Trim(".,", string(rows[i].sep))) >= rows[i].numbers
	}) {
		mark = "."
	}
	for i := range rows {
		if r, col := &rows[i], 0; (mark == "." || r.sep == ';') && strings.Contains(r.text, mark) {
			for c := range r.cells() {
				col++
				if groupMark(c.text) == mark[0] {
					return failure(c.at, "row %d, column %d: %w", i+1, col-r.first, twoWays.explain(c.text))
				}
			}
		}
	}
	return Reading{}
}

// rankRows ranks the readings of some lines.
func (s source) rankRows(rows []row, readings []Reading) finding {
	found, first := finding{stray, 0, readings}, rows[0]
	for i := range rows {
		if rows[i].isClean() {
			found.numbers += rows[i].numbers
		}
	}
	switch isRectangle := len(rows) > 1 && rows[len(rows)-1].numbers > 1; {
	case s.program && (found.numbers < 2 || !isRectangle && (!first.isPlain() || first.numbers == 1 && first.sep != '|')):
		return finding{}
	case isRectangle && !found.failed() && !first.answer:
		found.rank = certain
	case found.numbers > 1:
		found.rank = likely
	}
	return found
}

// readTable reads rows that have no gap between them. The first row or the first column may number the others.
func (s source) readTable(rows []row) []Reading {
	const index, both = "the first column numbers the rows", "the first row and the first column number the others"
	t, first := tableOf(rows), &rows[0]
	// without is the reading that leaves out some rows at the top, and some columns at the left.
	without := func(top, left int, name, says string) Reading {
		part := t
		if top > 0 {
			part = tableOf(rows[top:])
		}
		part.left += left
		r := s.readWithDoubts(part, left).as(name, says)
		if top > 0 && name != asRooms { // that row holds no rooms
			r.used = slices.Insert(r.used, 0, extent{first.start, first.end(), first.start, first.start})
		}
		return r
	}
	// With no other reading beside it, the user must be told what was left out.
	only := func(r Reading) []Reading {
		r.doubt(first.start, "starts a table in which "+r.Says)
		return []Reading{r}
	}
	top := countsFrom(first.span())
	if len(rows) > 1 && top >= 0 {
		below := tableOf(rows[1:])
		corner, from := below.width()-first.numbers, below.indexFrom()
		open := first.first-below.left == corner && (first.numbers > 1 || top == 0) || corner == 1 && (first.at > first.start || top+from == 0 && len(rows) > 2 && first.numbers > 1)
		if corner > 0 && from >= 0 && open {
			return only(without(1, corner, asBoth, both))
		} else if corner == 0 && first.opens() && first.name == "" && (rows[1].name != "" || first.first > 0 && !rows[1].opens()) {
			return []Reading{without(1, 0, asRooms, everyNumber)} // the rows below have names, and this one has none
		}
	}

	plain := without(0, 0, asRooms, everyNumber)
	if plain.err != nil && len(rows) <= solver.MaxSide || t.width() < 2 {
		return []Reading{plain}
	}
	names := 0 // how many columns the header names
	if h := first.header; h != nil && h.name == "" && h.kind == wordsLine && (h.sep == first.sep || h.filled == 1) && h.filled >= t.width()-max(1, h.lead()) {
		names = h.filled
	}
	counts, unlabelled := t.indexFrom() >= 0, first.opens() && first.name == ""
	places, complete := t.readPlaces()
	switch h := first.header; {
	case complete && names == 3 && len(rows) > 3:
		return choice(places, plain)
	case unlabelled && names > 0 && h.lead() > t.left && h.lead()+names >= t.right:
		if counts {
			return only(without(0, h.lead()-t.left, asIndex, index))
		}
		return choice(without(0, h.lead()-t.left, asIndex, index), plain)
	case unlabelled && names > 0 && counts && (names == t.width() && isIndexName(h.cell(h.lead()).text) || names == t.width()-1 && (h.at > h.start || h.sep != ' ')):
		return choice(without(0, 1, asIndex, index), plain)
	case places.err == nil && (len(rows) > 2 && (complete || !counts) || complete && names > 0):
		return choice(plain, places)
	case names == 0 && len(rows) > 1 && (top == 0 || top == 1 && strings.Contains(s.text[first.end():rows[1].start], "-") || t.isScale()):
		labels := without(1, 0, asLabels, "the first line, "+excerpt(first.text)+", numbers the columns")
		if len(rows) > 2 && tableOf(rows[1:]).indexFrom() >= 0 {
			return choice(plain, labels, without(1, 1, asBoth, both))
		}
		return choice(plain, labels)
	case unlabelled && (counts && (len(rows) > 2 || len(rows) > 1 && names > 0 && names <= t.width()) || len(rows) > 1 && strings.HasPrefix(first.text, "(1)") && strings.HasPrefix(rows[1].text, "(2)")):
		return choice(plain, without(0, 1, asIndex, index))
	case len(rows) == 1 && first.sep == ';' && names == 0:
		return choice(plain, plain.turned(semicolonRows))
	}
	return []Reading{plain}
}

const (
	semicolonRows            = "the semicolons stand between the rows of one column"
	indexNames    vocabulary = " # id index idx i row no nr n unnamed "
)

func isIndexName(name string) bool {
	return indexNames.has(strings.Trim(name, `"().*`)) || indexNames.has(firstWord(name)) && !strings.ContainsAny(name, digits)
}

// countsFrom is 0 or 1 when numbers count up from there, and else -1.
func countsFrom(numbers []int) int {
	if len(numbers) > 0 && (numbers[0] == 0 || numbers[0] == 1) && rises(numbers, 1) {
		return numbers[0]
	}
	return -1
}

func rises(numbers []int, step int) bool {
	return holds(len(numbers), func(i int) bool { return numbers[i] == numbers[0]+i*step })
}

// indexFrom is countsFrom for the first column.
func (t table) indexFrom() int {
	var column []int
	for i := range t.rows {
		column = append(column, t.cells(i)[:min(1, len(t.cells(i)))]...)
	}
	return countsFrom(column)
}

// isScale reports whether the first row rises in equal steps, as 1, 2, 3 or a row of
// years does, and the second row does not.
func (t table) isScale() bool {
	top := t.cells(0)
	if len(top) < 2 {
		return false
	}
	start, step := top[0], top[1]-top[0]
	return step > 0 && start >= 0 && (len(top) > 2 || step == 1 && (start == 1 && t.rows[0].sep != ' ' || start > 1900)) && rises(top, step) && !rises(t.cells(1), step)
}

// readPlaces reads rows of three numbers as a row's number, a column's number and a room,
// which may also come first. The reading is complete when every room is listed.
func (t table) readPlaces() (_ Reading, complete bool) {
	none, count := refused(errNoRooms), len(t.rows)
	if count < 2 || !holds(count, func(i int) bool { return len(t.cells(i)) == 3 && !slices.ContainsFunc(t.cells(i), isNoRoom) }) {
		return none, false
	}
	col, from, m, n := 0, 1, 0, 0
	if !holds(count, func(i int) bool { return 0 <= t.cells(i)[0] && t.cells(i)[0] <= count }) {
		col = 1
	}
	var used []extent
	rooms := map[solver.Pos]int{}
	for i := range t.rows {
		r, p := &t.rows[i], solver.Pos{Row: t.cells(i)[col], Col: t.cells(i)[col+1]}
		rooms[p], used = t.cells(i)[(col+2)%3], append(used, extent{r.start, r.end(), r.cell(t.left + 2 - 2*col).at, r.end()})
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
