package grid

import (
	"cmp"
	"strings"
)

type lineKind uint8

const (
	blankLine   lineKind = iota // empty, or only separators
	ruleLine                    // a border, a total, a size, an assignment or a K or P: never a row
	resultLine                  // a heading over an answer
	wordsLine                   // a title, the names of columns, or a faulty row
	labelledRow                 // a name, then rooms
	plainRow                    // rooms alone
)

// A line is what one line of a table holds.
type line struct {
	header   *line // the line of words above a row, if any
	at, end  int   // in the text
	from, to int   // from the start of its first room to the end of its last
	first    int   // of its rooms in table.rooms
	rooms    int
	cells    int // from the first that is not empty to the last
	numeric  int // cells that are meant as numbers, valid or not
	lead     int // empty cells before the first
	kind     lineKind
	sep      byte
	gap      gap // before it

	labelled bool // its first cell need not be a room
	titled   bool // it starts with a word such as "Example"
	heading  bool // it is titled, or ends with a colon
	named    bool // a name and a colon come first
	prose    bool // two or more of its cells are words
	opens    bool // its first cell is meant as a number
	trailing bool // empty cells follow the last
	sentence bool // it has three or more words, and more words than numbers
}

// parse takes the line from at to end, and adds its rooms to the table's. It also
// returns the first cell that is not a room. A labelled line's first cell may be anything.
func (t *table) parse(at, end int, labelled bool) (line, fault) {
	l := line{at: at, end: end, first: len(t.rooms), kind: wordsLine, sep: ' ', labelled: labelled}
	text := t.text[at:end]
	if !strings.ContainsFunc(text, func(r rune) bool { return r > ' ' && !strings.ContainsRune(",;|\"'`", r) }) {
		return line{kind: blankLine}, fault{}
	} else if t.isRule(text) {
		return line{kind: ruleLine}, fault{}
	}
	first := firstWord(strings.TrimLeft(text, titleMarks))
	l.titled = headingWords.has(first)
	l.heading = l.titled || strings.HasSuffix(strings.TrimRight(text, spaces+"*"), ":")
	name, body := cutName(text)
	l.named = name != ""
	l.sep, body = t.separator(body)
	bad := t.takeCells(&l, body, at+len(name)+strings.Index(text[len(name):], body), inTable)

	switch {
	case (l.named || bad.why != valid) && headsResult(text):
		l.kind = resultLine
	case sizeWords.has(first), l.rooms == 1 && strings.Contains(name, "=") && (!inputWords.has(first) || strings.Contains(name, "[")):
		l.kind = ruleLine
	case bad.why == valid && l.rooms > 0 && !l.named:
		l.kind = plainRow
	case bad.why == valid && l.rooms > 0 && (inputWords.has(first) || l.rooms > 1 && strings.ContainsAny(name, "=<")):
		// "Input: 1 2 3" starts a dungeon, but "Case: 1" only counts them.
		l.gap = wordsGap
		if l.rooms > 1 || strings.EqualFold(first, "input") || strings.Contains(name, "=") {
			l.kind = plainRow
		}
	case bad.why == valid && l.rooms > 0 && (l.rooms > 1 || !l.heading || strings.EqualFold(first, "row")),
		!l.opens && l.rooms == l.cells-1 && bad.col == 0 && (l.rooms > 1 || l.rooms == 1 && l.sep != ' '):
		l.kind = labelledRow
	}
	if l.kind < labelledRow {
		words := countWords(text)
		l.sentence = words > 2 && words > l.numeric
		t.rooms = t.rooms[:l.first]
	}
	return l, bad
}

// isRule reports whether a line is a border, or holds only the marks K and P.
func (t *table) isRule(text string) bool {
	marks := strings.Trim(text, spaces+"|()")
	if strings.Trim(text, spaces+"-=+|:~_*") != "" {
		return (marks == "K" || marks == "P") && strings.Contains(text, "|")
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
	// "Input: dungeon = 1 2" has two names.
	if i := max(strings.IndexAny(text, ":<"), strings.IndexByte(text, '=')); i > 0 && isLetter(byteAt(strings.TrimLeft(text, " \t*"), 0)) && !strings.ContainsAny(text[:i], ",;|\t") {
		return text[:i+1], strings.TrimLeft(text[i+1:], "<*")
	}
	return "", text
}

// separator finds what stands between the cells of a row, and trims the row.
func (t *table) separator(row string) (byte, string) {
	row = strings.Trim(row, " `")
	core := strings.TrimRight(strings.TrimLeft(row, "\t"), spaces+",;")
	// A row may be one string, as when a spreadsheet had it all in one cell.
	if quotes := strings.Count(core, `"`); quotes > 0 && !strings.Contains(strings.Trim(core, `"`), `"`) &&
		(quotes != 2 || core[0] == '"' && core[len(core)-1] == '"') {
		if _, why := room(core, inTable); why == notNumber {
			row = strings.Trim(core, `"`)
			core = row
		}
	}
	bare := core // without a row's name, which may hold any separator
	if _, rest, _ := strings.Cut(strings.TrimPrefix(core, `"`), `"`); byteAt(core, 0) == '"' && isOneOf(byteAt(rest, 0), separators) {
		bare = rest
	} else if at := nextAny(core, 0, digits+","); isLetter(byteAt(core, 0)) && byteAt(core, at) == ',' && startsNumber(core, at+1) {
		bare = core[at:]
	}
	has := func(part string) bool { return strings.Contains(bare, part) }
	switch {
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
	return strings.Contains(text, " ") && !holds(len(text), func(i int) bool {
		return text[i] != ' ' || !isDigit(byteAt(text, i-1)) || !startsNumber(text, skipAny(text, i, " ")) || digitsAt(text, i+1) == 3
	})
}

// takeCells counts the cells of a row that starts at an offset, and adds to the table those that are rooms.
func (t *table) takeCells(l *line, row string, start int, s style) (bad fault) {
	var plain bool
	t.rooms, plain = appendPlain(t.rooms, row, l.sep)
	if plain {
		n := len(t.rooms) - l.first
		l.rooms, l.cells, l.numeric, l.opens = n, n, n, true
		l.from, l.to = start, start+len(row)
		return bad
	}
	if l.sep == ';' && s == inTable {
		s = inSemicolons
	}
	var empties, words int
	before := ""
	for at, cell := range cells(row, l.sep) {
		if s != inCode && (cell == "" || cell == `""`) {
			empties++
			continue
		}
		if l.cells == 0 {
			l.lead = empties
		} else if empties > 0 {
			bad = cmp.Or(bad, fault{start + at, l.cells, "", empty})
			l.cells += empties
		}
		// Only a leading zero shows that a separator has cut a number like 1,000 into two cells.
		if isOneOf(l.sep, ", ") && len(cell) == 3 && cell[0] == '0' && isDigit(byteAt(row, at-2)) && groupMark(before+","+cell) != 0 {
			bad = cmp.Or(bad, fault{start + at, l.cells - 1, before + string(l.sep) + cell, twoWays})
		}
		n, why := room(cell, s)
		if s != inCode && l.cells == 0 && strings.HasPrefix(cell, "- ") { // the dash may be a bullet or a minus sign
			why = notNumber
		}
		if why == valid {
			t.rooms, l.rooms = append(t.rooms, int32(n)), l.rooms+1
			if l.rooms == 1 {
				l.from = start + at
			}
			l.to = start + at + len(cell)
		} else if l.cells > 0 || !l.labelled {
			bad = cmp.Or(bad, fault{start + at, l.cells, cell, why})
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
	rest := cell[digitsAt(cell, 0):]
	date := strings.Count(rest, "-") > 1 || strings.Count(rest, "/") > 1
	_, title, spaced := strings.Cut(rest, " ")
	return startsNumber(cell, 0) && !date && !ordinals.has(rest) && !(spaced && len(firstWord(title)) > 3)
}

// lineFault explains why a line that stands in the table as this row is not one.
func (t *table) lineFault(l line, row int, labelled bool) error {
	_, bad := t.parse(l.at, l.end, false)
	if bad.why == valid {
		return faultAt(l.at, "%s is unlike the other rows: give every row a name, or none", quote(t.show(l)))
	} else if _, later := t.parse(l.at, l.end, labelled); labelled && !l.named && bad.col == 0 && later.why != valid {
		bad, bad.col = later, later.col-1
	}
	return bad.inRow(row)
}
