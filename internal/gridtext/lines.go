package gridtext

import (
	"cmp"
	"strings"
)

type lineKind uint8

const (
	blankLine   lineKind = iota // empty, or only separators
	ruleLine                    // a border, a total, a size, an assignment or a K or P: never a row
	resultLine                  // a heading over an answer
	blockLine                   // a heading over some of the columns of a wide print
	wordsLine                   // a title, the names of columns, or a faulty row
	notedRow                    // rooms, then words
	labelledRow                 // a name, then rooms
	plainRow                    // rooms alone
)

// A line is what one line of a table holds.
type line struct {
	at, end  int32 // in the text
	from, to int32 // from the start of its first room to the end of its last
	lastAt   int32 // the start of its last room
	first    int32 // of its rooms in table.rooms
	rooms    int32
	cells    int32 // from the first that is not empty to the last
	numeric  int32 // cells that are meant as numbers, valid or not
	lead     uint8 // empty cells before the first
	kind     lineKind
	sep      byte

	bare     bool // a room has no mark that could be a decimal one
	padded   bool // a room after a comma starts with a needless 0, as in 5,00
	titled   bool // it starts with a word such as "Example"
	heading  bool // it is titled, or ends with a colon
	named    bool // a name and a colon come first
	prose    bool // two or more of its cells are words
	opens    bool // its first cell is meant as a number
	trailing bool // empty cells follow the last
	gap      bool // a blank line comes before it
	headed   bool // a line of words comes before it
	sentence bool // it has three or more words, and more words than numbers
	hole     bool // a line of empty cells comes before it
	ruled    bool // a border comes after it
}

// parse takes the line from at to end, and adds its rooms to the table's. It also
// returns the first cell that is not a room.
func (t *table) parse(at, end int) (line, badCell) {
	l := line{at: int32(at), end: int32(end), first: int32(len(t.rooms)), kind: wordsLine, sep: ' '}
	text := t.text[at:end]
	if !strings.ContainsFunc(text, func(r rune) bool { return r > ' ' && !strings.ContainsRune(",;|\"'`", r) }) {
		return line{at: l.at, end: l.end, kind: blankLine}, badCell{}
	} else if t.isRule(text) {
		return line{kind: ruleLine}, badCell{}
	}
	first := firstWord(strings.TrimLeft(text, titleMarks))
	l.titled = headingWords.has(first)
	l.heading = l.titled || strings.HasSuffix(strings.TrimRight(text, spaces+"*"), ":")
	name, body := cutName(text)
	l.named = name != ""
	l.sep, body = t.separator(body)
	bad := t.takeCells(&l, body, at+len(name)+strings.Index(text[len(name):], body))

	switch {
	case (l.named || bad.why != valid) && headsResult(text):
		l.kind = resultLine
	case first == "Columns" && strings.Contains(text, " through "):
		l.kind = blockLine
	case sizeWords.has(first):
		l.kind = ruleLine
	case bad.why == valid && l.rooms > 0 && !l.named:
		l.kind = plainRow
	case l.rooms == 1 && strings.Contains(name, "=") && (!inputWords.has(first) || strings.Contains(name, "[")): // a program's assignment
		l.kind = ruleLine
	case bad.why == valid && l.rooms > 0 && (inputWords.has(first) || l.rooms > 1 && strings.ContainsAny(name, "=<")):
		// "Input: 1 2 3" starts a dungeon, but "Case: 1" only counts them.
		if l.headed = true; l.rooms > 1 || strings.EqualFold(first, "input") || strings.Contains(name, "=") {
			l.kind = plainRow
		}
	case bad.why == valid && l.rooms > 0 && (l.rooms > 1 || !l.heading || strings.EqualFold(first, "row")),
		!l.opens && l.rooms == l.cells-1 && bad.col == 0 && (l.rooms > 1 || l.rooms == 1 && l.sep != ' '):
		l.kind = labelledRow
	case l.rooms > 0 && bad.col == int(l.rooms) && l.numeric == l.rooms && l.sep != ' ' && !l.named:
		l.kind = notedRow
	}
	if l.kind < notedRow {
		words := countWords(text)
		l.sentence = words > 2 && words > int(l.numeric)
		t.rooms = t.rooms[:l.first]
	}
	return l, bad
}

// isRule reports whether a line is a border, or holds only the marks K and P.
func (t *table) isRule(text string) bool {
	marks := strings.Trim(text, spaces+"|()")
	if marks == "K" || marks == "P" {
		return strings.Contains(text, "|")
	}
	if strings.Trim(text, spaces+"-=+|:~_*") != "" {
		return false
	}
	// Single dashes are missing rooms, except under the first row of a Markdown table.
	return !strings.Contains(text, "- ") && !strings.Contains(text, "-\t") && len(marks) > 1 ||
		strings.Contains(text, "--") || strings.Contains(text, "|") && len(t.lines) == 1
}

// cutName takes off the "Row 1:", "dungeon =" or "2." that may come before a row.
func cutName(text string) (name, body string) {
	start := skipBlanks(text, 0)
	if i := start + digitsAt(text, start); i > start && byteAt(text, i+1) == ' ' &&
		(isOneOf(text[i], ":)") || text[i] == '.' && !strings.Contains(text[i+1:], ".")) {
		return text[:i+1], text[i+1:]
	}
	if i := strings.IndexAny(text, ":=<"); i > 0 && isLetter(byteAt(strings.TrimLeft(text, " \t*"), 0)) && !strings.ContainsAny(text[:i], ",;|\t") {
		// "Input: dungeon = 1 2" has two names.
		if next := strings.IndexByte(text[i+1:], '='); next >= 0 && !strings.ContainsAny(text[i:i+1+next], digits) {
			i += 1 + next
		}
		return text[:i+1], strings.TrimLeft(text[i+1:], "<*")
	}
	return "", text
}

// separator finds what stands between the cells of a row, and trims the row.
func (t *table) separator(row string) (byte, string) {
	row = strings.Trim(row, " `"+lineEnd)
	core := strings.TrimRight(strings.TrimLeft(row, "\t"), spaces+",;")
	// A row may be one string, as when a spreadsheet had it all in one cell.
	if quotes := strings.Count(core, `"`); quotes > 0 && !strings.Contains(strings.Trim(core, `"`), `"`) &&
		(quotes != 2 || core[0] == '"' && core[len(core)-1] == '"') {
		if _, why := room(core, inTable); why == notNumber {
			row = strings.Trim(core, `"`)
			core = row
		}
	}
	has := func(part string) bool { return strings.Contains(core, part) }
	switch {
	case t.declared != 0:
		return t.declared, row
	case strings.Count(core, "|") == 2 && core[0] == '|' && core[len(core)-1] == '|' && hasSpacedNumbers(core):
		return ' ', core[1 : len(core)-1] // the sides of a matrix
	case has("|"):
		return '|', strings.TrimSuffix(strings.TrimPrefix(core, "|"), "|")
	case has(";"):
		return ';', row
	case has("\t") && !has(",\t") && !has("\t,"):
		if !hasSpacedNumbers(core) {
			return '\t', row
		}
	case has(","):
		return ',', strings.TrimRight(row, "; \t")
	case has(":") && t.colons && !has(" "):
		return ':', row
	}
	return ' ', core
}

// hasSpacedNumbers reports whether spaces alone stand between two numbers, other
// than between the thousands of one.
func hasSpacedNumbers(text string) bool {
	for i := 1; i < len(text); i++ {
		if text[i] == ' ' && isDigit(text[i-1]) && startsNumber(text, skipAny(text, i, " ")) && digitsAt(text, i+1) != 3 {
			return true
		}
	}
	return false
}

// takeCells counts the cells of a row that starts at an offset, and adds to the table those that are rooms.
func (t *table) takeCells(l *line, row string, start int) (bad badCell) {
	if t.rooms, l.bare = appendPlain(t.rooms, row, l.sep); l.bare {
		n := int32(len(t.rooms)) - l.first
		l.rooms, l.cells, l.numeric, l.opens = n, n, n, true
		l.from, l.to = int32(start), int32(start+len(row))
		l.lastAt = l.from + int32(len(strings.TrimRight(strings.TrimRight(row, spaces), digits+"-")))
		return bad
	}
	style, marks := inTable, "."
	if l.sep == ';' {
		style, marks = inSemicolons, ".,"
	}
	var empties, words int32
	before := ""
	for at, cell := range cells(row, l.sep) {
		if cell == "" || cell == `""` {
			empties++
			continue
		}
		if l.cells == 0 {
			l.lead = uint8(min(empties, 255))
		} else if empties > 0 {
			bad = cmp.Or(bad, badCell{start + at, int(l.cells), "", empty})
			l.cells += empties
		}
		if (l.sep == ',' || l.sep == ' ') && splitsThousands(row, at, before, cell) {
			bad = cmp.Or(bad, badCell{start + at, int(l.cells - 1), before + string(l.sep) + cell, twoWays})
		}
		n, why := room(cell, style)
		if l.cells == 0 && strings.HasPrefix(cell, "- ") { // the dash may be a bullet or a minus sign
			why = notNumber
		}
		if why == valid {
			if t.rooms, l.rooms = append(t.rooms, int32(n)), l.rooms+1; l.rooms == 1 {
				l.from = int32(start + at)
			}
			l.lastAt, l.to = int32(start+at), int32(start+at+len(cell))
			l.bare = l.bare || !strings.ContainsAny(cell, marks)
			l.padded = l.padded || byteAt(row, at-1) == ',' && cell[0] == '0' && isDigit(byteAt(cell, 1))
		} else if l.cells > 0 || !t.labelled {
			bad = cmp.Or(bad, badCell{start + at, int(l.cells), cell, why})
		}
		if why == valid || isMeantAsNumber(cell) {
			l.numeric++
			l.opens = l.opens || l.cells == 0
		} else if len(firstWord(cell)) > 1 {
			words++
		}
		l.cells, before, empties = l.cells+1, cell, 0
	}
	l.trailing, l.prose = empties > 0 && l.sep != '|', words > 1
	return bad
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
	if !startsNumber(cell, 0) {
		return false
	}
	rest := cell[digitsAt(cell, 0):]
	date := strings.Count(rest, "-") > 1 || strings.Count(rest, "/") > 1
	_, title, spaced := strings.Cut(rest, " ")
	return !date && !ordinals.has(rest) && !(spaced && len(firstWord(title)) > 3)
}

// lineFault explains why a line that stands in the table as this row is not one.
func (t *table) lineFault(l line, row int, labelled bool) error {
	_, bad := t.parse(int(l.at), int(l.end))
	if bad.why == valid {
		return faultAt(t.text, int(l.at), "%s is unlike the other rows: give every row a name, or none", quote(t.show(l)))
	} else if labelled && !l.named && bad.col == 0 {
		t.labelled = true
		if _, later := t.parse(int(l.at), int(l.end)); later.why != valid {
			bad = badCell{later.at, later.col - 1, later.text, later.why}
		}
	}
	return bad.fault(t.text, row)
}
