package grid

import (
	"iter"
	"slices"
	"strings"

	"dungeongame/solver"
)

// A row is a run of cells: a line of the text, or what a pair of brackets holds.
type row struct {
	start   int    // of the line, with any name before the cells
	at      int    // of text
	text    string // the cells
	rooms   []int  // for each cell, its room or one of the values below
	sep     byte   // ' ' stands for any run of spaces
	style   style
	unclear byte // the point or comma, if any, that may be a decimal mark or a thousands separator

	first, last     int // the cells from its first number to its last, which is excluded
	numbers, filled int // how many cells are meant as numbers, and how many are not empty

	lineFacts
}

// What a cell holds in place of a room.
const (
	badNumber = solver.MaxRoom + 1 + iota // it is meant as a room, as 1.5 and NaN are
	wordCell
	emptyCell
)

func isNoRoom(value int) bool { return value >= badNumber }

// cutRow reads the cells of a text that is at an offset.
func cutRow(at int, text string, sep byte, s style) row {
	r := row{start: at, at: at, text: text, sep: sep, style: s, rooms: plainRooms(text, sep)}
	r.last, r.numbers, r.filled = len(r.rooms), len(r.rooms), len(r.rooms)
	if sep == ';' && s == inTable {
		r.style = inSemicolons
	}
	if r.rooms == nil {
		r.readCells()
	}
	return r
}

func (r *row) readCells() {
	r.rooms, r.numbers, r.filled = nil, 0, 0
	for c := range r.cells() {
		r.rooms = append(r.rooms, c.value)
		if c.value != emptyCell {
			r.filled++
		}
		if c.value <= badNumber {
			r.numbers, r.last = r.numbers+1, len(r.rooms)
		}
	}
	r.first = max(0, slices.IndexFunc(r.rooms, func(value int) bool { return value <= badNumber }))
}

func (r *row) end() int { return r.at + len(r.text) }

// span is the cells from the first number to the last.
func (r *row) span() []int { return r.rooms[r.first:r.last] }

// lead counts the empty cells that a row starts with.
func (r *row) lead() int {
	return slices.IndexFunc(r.rooms, func(value int) bool { return value != emptyCell })
}

// A cell is a piece of a row, without the spaces around it.
type cell struct {
	at    int
	text  string
	value int
	why   flaw
}

// cells cuts the row at its separator. A cell in double quotes may hold the separator.
func (r *row) cells() iter.Seq[cell] {
	return func(yield func(cell) bool) {
		text, sep, before := r.text, r.sep, ""
		for i := 0; i <= len(text); i++ {
			i = skip(text, i, func(c byte) bool { return isSpace(c) && (sep == ' ' || c != sep) })
			start := i
			if byteAt(text, i) == '"' {
				i += 1 + max(0, strings.IndexByte(text[i+1:], '"'))
			}
			i = skip(text, i, func(c byte) bool { return c != sep && (sep != ' ' || !isSpace(c)) })
			c := readCell(r.at+start, strings.TrimSpace(text[start:i]), r.style)
			// Only a leading zero shows that a separator has cut a number like 1,000 into two cells.
			if isOneOf(sep, ", ") && len(c.text) == 3 && c.text[0] == '0' && isDigit(byteAt(text, start-2)) && groupMark(before+","+c.text) != 0 {
				c = cell{c.at, before + string(sep) + c.text, badNumber, twoWays}
			} else if r.unclear != 0 && groupMark(c.text) == r.unclear {
				c.value, c.why = badNumber, twoWays
			} else if start == 0 && r.style != inCode && strings.HasPrefix(c.text, "- ") && c.why == valid { // a bullet or a minus sign
				c.value, c.why = badNumber, notNumber
			}
			if start == len(text) && sep == ' ' || !yield(c) {
				return
			}
			before = c.text
		}
	}
}

// cell is the cell in a column, or else an empty one at the row's end.
func (r *row) cell(col int) cell {
	if col < len(r.rooms) {
		for c := range r.cells() {
			if col == 0 {
				return c
			}
			col--
		}
	}
	return cell{at: r.end()}
}

func readCell(at int, text string, s style) cell {
	value, why := room(text, s)
	switch {
	case why == empty:
		value = emptyCell
	case why != valid && isMeantAsNumber(text):
		value = badNumber
	case why != valid:
		value = wordCell
	}
	return cell{at, text, value, why}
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

// plainRooms quickly reads a row that has only valid rooms in digits, with one separator
// between them, and else gives nil. Large dungeons are written so, and calls are slow in wasm.
func plainRooms(text string, sep byte) (rooms []int) {
	for i := 0; ; i++ {
		i = skip(text, i, func(c byte) bool { return c == ' ' || c != sep && isSpace(c) })
		sign := 1
		if byteAt(text, i) == '-' {
			sign, i = -1, i+1
		}
		start, value := i, 0
		for ; i < len(text) && isDigit(text[i]) && value <= solver.MaxRoom; i++ {
			value = value*10 + int(text[i]-'0')
		}
		end := skip(text, i, func(c byte) bool { return c == ' ' && sep != ' ' })
		if i == start || value > solver.MaxRoom || text[start] == '0' && i > start+1 || end < len(text) && text[end] != sep {
			return nil
		} else if rooms == nil {
			rooms = make([]int, 0, 1+strings.Count(text, string(sep)))
		}
		rooms, i = append(rooms, sign*value), end
		if i == len(text) {
			return rooms
		}
	}
}
