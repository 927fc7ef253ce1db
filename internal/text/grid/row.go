package grid

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/solver"
)

// A row is a run of cells: a line of the text, or what a pair of brackets holds.
type row struct {
	start int    // of the line, with any name before the cells
	at    int    // of text
	text  string // the cells
	cells []cell
	sep   byte // ' ' stands for any run of spaces
	style style

	first, last            int // the cells from its first number to its last, which is excluded
	rooms, numbers, filled int // how many cells are rooms, are meant as numbers, and are not empty

	// Only a line has these.
	name     string // before a colon or the like
	header   *row   // the line of words above it, or noLine
	kind     lineKind
	gap      gap  // before it
	titled   bool // it starts with a word such as "Example"
	heading  bool // it is titled, or ends with a colon
	sentence bool // it has three or more words, and more words than numbers
	answer   bool // it is under the heading of an answer
}

// A cell is an offset, and the room that is written there.
type cell struct{ at, room int32 }

// What a cell holds in place of a room.
const (
	badNumber     = solver.MaxRoom + 1 + iota // it is meant as a room, as 1.5 and NaN are
	unclearNumber                             // its point or comma has two meanings
	cutNumber                                 // it may be the last three digits of the cell before
	wordCell
	emptyCell
)

func (c cell) isNoRoom() bool { return c.room >= badNumber }

// cutRow reads the cells of a text that is at an offset.
func cutRow(at int, text string, sep byte, s style) row {
	r := row{start: at, at: at, text: text, sep: sep, style: s, cells: make([]cell, 0, 1+strings.Count(text, string(sep)))}
	for i := 0; i <= len(text); i++ {
		i = skip(text, i, func(c byte) bool { return c == ' ' || isSpace(c) && (sep == ' ' || c != sep) })
		if i == len(text) && sep == ' ' {
			break
		}
		// Nearly every cell is a few digits. They are read here, because calls are slow in wasm.
		start, sign, value := i, 1, 0
		if byteAt(text, i) == '-' {
			sign, i = -1, i+1
		}
		figures := i
		for ; i < len(text) && isDigit(text[i]) && value <= solver.MaxRoom; i++ {
			value = value*10 + int(text[i]-'0')
		}
		c, end := cell{int32(at + start), int32(sign * value)}, skip(text, i, func(c byte) bool { return c == ' ' && sep != ' ' })
		if i == figures || value > solver.MaxRoom || text[figures] == '0' && i > figures+1 || end < len(text) && text[end] != sep {
			c, end = r.readCell(start)
		}
		r.cells, i = append(r.cells, c), end
		if c.room < badNumber {
			r.rooms++
		}
		if c.room < wordCell {
			r.numbers, r.last = r.numbers+1, len(r.cells)
		}
		if c.room < emptyCell {
			r.filled++
		}
	}
	r.first = max(0, slices.IndexFunc(r.cells, func(c cell) bool { return c.room < wordCell }))
	return r
}

// readCell reads the row's next cell, in any spelling. One in double quotes may hold the separator.
func (r *row) readCell(start int) (_ cell, end int) {
	end = start
	if byteAt(r.text, start) == '"' {
		end += 1 + max(0, strings.IndexByte(r.text[start+1:], '"'))
	}
	end = skip(r.text, end, func(c byte) bool { return c != r.sep && (r.sep != ' ' || !isSpace(c)) })
	text := strings.TrimSpace(r.text[start:end])
	// Only a leading zero shows that a separator has cut a number like 1,000 into two cells.
	if isOneOf(r.sep, ", ") && len(text) == 3 && text[0] == '0' && isDigit(byteAt(r.text, start-2)) {
		if before := r.cells[len(r.cells)-1]; groupMark(r.text[int(before.at)-r.at:start-1]+","+text) != 0 {
			return cell{int32(r.at + start), cutNumber}, end
		}
	}
	value, why := room(text, r.style)
	switch {
	case why == empty:
		value = emptyCell
	case why != valid && !isMeantAsNumber(text):
		value = wordCell
	case why != valid, start == 0 && r.style != inCode && strings.HasPrefix(text, "- "): // a bullet or a minus sign
		value = badNumber
	}
	return cell{int32(r.at + start), int32(value)}, end
}

const (
	ordinals     vocabulary = " st nd rd th "
	missingWords vocabulary = " nan null none nil na n/a inf -inf ? - -- "
)

// isMeantAsNumber tells a faulty room, such as 1.5 or NaN, from a word or a date.
func isMeantAsNumber(cell string) bool {
	cell = strings.Trim(cell, `"'`)
	if missingWords.has(cell) || strings.HasPrefix(cell, "..") || len(cell) > 1 && cell[0] == '#' && !isDigit(cell[1]) {
		return true
	}
	cell = strings.TrimLeft(cell, "([{$€£=~+- ")
	rest := cell[digitsAt(cell, 0):]
	date := strings.Count(rest, "-") > 1 || strings.Count(rest, "/") > 1
	_, title, _ := strings.Cut(rest, " ")
	return startsNumber(cell, 0) && !date && !ordinals.has(rest) && len(firstWord(title)) <= 3
}

func (r *row) end() int { return r.at + len(r.text) }

// place is the offset of the cell in a column, or else the row's end.
func (r *row) place(col int) int {
	if col < len(r.cells) {
		return int(r.cells[col].at)
	}
	return r.end()
}

// cell is the text in a column, without the spaces around it.
func (r *row) cell(col int) string {
	text := strings.TrimSpace(r.text[r.place(col)-r.at : r.place(col+1)-r.at])
	return strings.TrimSpace(strings.TrimSuffix(text, string(r.sep)))
}

// explain says why the cell in a column is not a room.
func (r *row) explain(col int) error {
	switch r.cells[col].room {
	case unclearNumber:
		return twoWays.explain(r.cell(col))
	case cutNumber:
		return twoWays.explain(r.cell(col-1) + string(r.sep) + r.cell(col))
	}
	return cmp.Or(flawOf(r.cell(col), r.style), notNumber).explain(r.cell(col))
}

// span is the cells from the first number to the last.
func (r *row) span() []cell { return r.cells[r.first:r.last] }

// lead counts the empty cells that a row starts with.
func (r *row) lead() int {
	return slices.IndexFunc(r.cells, func(c cell) bool { return c.room != emptyCell })
}
