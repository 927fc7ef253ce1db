package gridtext

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/solver"
)

// A table is a text taken line by line.
type table struct {
	text     string
	declared byte // the separator that a "sep=" line names
	colons   bool // whether colons are the only separators
	labelled bool // whether a first cell may be anything
	lines    []line
	rows     []line // those of the lines that are rows of rooms
	rooms    []int32
	shared   Reading        // holds only the doubts that every reading has
	headers  map[int32]line // the line of words above a row, by the row's offset
}

// readTable sorts the lines of a text into rows and the words around them, and reads the
// rows. It leaves out the answers that follow a dungeon. seen says that the text has a
// dungeon elsewhere, so that every answer is left out.
func readTable(text string, seen bool) (*table, []Reading, error) {
	t := &table{text: text, headers: map[int32]line{}}
	start := 0
	if first := strings.TrimPrefix(text, `"`); len(first) > 4 && strings.EqualFold(first[:4], "sep=") {
		t.declared, start = first[4], min(len(text), strings.IndexByte(text, '=')+2)
	} else {
		t.text = withSemicolonRows(text)
		t.colons = !strings.ContainsAny(text, ",;|\t")
	}
	t.lines = make([]line, 0, min(1+countAny(t.text, breaks), maxLines))
	t.rooms = make([]int32, 0, countNumbers(text))
	var gap, hole, inResult, answered, afterResult bool
	for at := start; at < len(text); {
		at = skipAny(text, at, lineEnd) // skipped lines
		end := nextAny(t.text, at, breaks)
		l, _ := t.parse(at, end)
		// Markup leaves empty rows within a line, which are no gaps.
		whole := byteAt(t.text, at-1) != rowEnd[0] && byteAt(t.text, end) != rowEnd[0]
		at = end + 1
		switch {
		case l.kind == blockLine && !inResult:
			return t, nil, faultAt(t.text, int(l.at), "the columns are printed in several blocks: print the dungeon with each row on one line")
		case l.kind == blankLine:
			gap = gap || whole
			hole = hole || strings.ContainsAny(t.text[l.at:l.end], ",;|\t")
		case l.kind == ruleLine:
			if n := len(t.lines); n > 0 {
				t.lines[n-1].ruled = true
				gap = gap || t.lines[n-1].sep != '|'
			}
		case l.kind == resultLine:
			// With no dungeon above them, rows under such a heading are the dungeon.
			afterResult = (!l.named || l.rooms == 0) && !strings.HasSuffix(strings.TrimSpace(t.text[l.at:l.end]), `"input":`)
			inResult, answered, gap = seen && afterResult, false, gap || !afterResult
		case inResult && !l.heading && !(answered && gap && l.kind == plainRow && l.rooms > 1):
			t.rooms, gap, answered = t.rooms[:l.first], false, l.kind == plainRow && l.rooms == 1
		case afterResult && l.kind == plainRow && l.rooms == 1 && !l.named:
			t.rooms = t.rooms[:l.first]
		case len(t.lines) == maxLines:
			return t, nil, tooMany("2,000,000 lines")
		default:
			l.gap, l.hole = gap || inResult, hole
			gap, hole, inResult, afterResult = false, false, false, false
			seen = seen || l.kind >= labelledRow
			t.lines = append(t.lines, l)
		}
	}
	t.dropLastColumns()
	if err := cmp.Or(t.findRows(), t.checkMarks()); err != nil {
		return t, nil, err
	}
	readings, err := t.read()
	return t, readings, err
}

// countNumbers counts the runs of digits.
func countNumbers(text string) int {
	n := 0
	for i := range len(text) {
		if isDigit(text[i]) && (i == 0 || !isDigit(text[i-1])) {
			n++
		}
	}
	return n
}

// withSemicolonRows breaks a line like "1 2; 3 4" into rows. Where several lines
// have semicolons inside, those stand between rooms instead.
func withSemicolonRows(text string) string {
	only := ""
	for l := range strings.Lines(text) {
		if inside := strings.Contains(l, ";") && strings.Contains(strings.Trim(l, spaces+";"), ";"); inside && only != "" {
			return text
		} else if inside {
			only = l
		}
	}
	for piece := range strings.SplitSeq(only, ";") {
		_, piece = cutName(piece)
		if piece = strings.Trim(piece, spaces+`"`); startsNumber(piece, 0) && strings.ContainsAny(piece, ", \t") {
			return strings.Replace(text, only, strings.ReplaceAll(only, ";", rowEnd), 1)
		}
	}
	return text
}

// read takes the rows as one dungeon or several.
func (t *table) read() ([]Reading, error) {
	var parts [][]line
	from, headed := 0, false
	for i, l := range t.rows {
		if i > 0 && (l.gap || l.headed) {
			parts, from, headed = append(parts, t.rows[from:i]), i, headed || l.headed
		}
	}
	// A size above a gap is not a dungeon of its own.
	if len(parts) > 0 && len(parts[0]) == 1 {
		if _, err := t.sized(t.rows); err != nil {
			return nil, err
		}
	}
	// In a spreadsheet's cells a gap is usually an empty row, not the start of a second dungeon.
	parts = append(parts, t.rows[from:])
	readings, err := readAcrossGaps(t.rows, parts, headed, t.rows[0].sep == ' ', t.readRows)
	for _, part := range parts {
		if l := part[0]; len(part) == 1 && l.rooms == 1 && (len(parts) == 1 && countWords(t.text) > 1 || len(parts) > 1 && l.at > t.rows[0].at && l.headed && !l.named && len(t.rows) > len(parts)) {
			t.shared.doubt(l.at, partOfWords)
		}
	}
	for i := range readings {
		readings[i].add(t.shared)
	}
	return readings, err
}

// isRectangle reports whether the table has several rows and several columns.
func (t *table) isRectangle() bool { return len(t.rows) > 1 && t.rows[len(t.rows)-1].rooms > 1 }

// readRows reads rows that have no gap between them, with or without sizes.
func (t *table) readRows(rows []line) ([]Reading, error) {
	sized, sizeErr := t.sized(rows)
	readings, err := t.readMargins(rows)
	if sized == nil && err != nil {
		return nil, cmp.Or(sizeErr, err)
	} else if sized == nil {
		t.doubtSize(&readings[0], rows)
		return readings, nil
	}
	first := rows[0]
	header := Reading{Name: asHeader, Says: t.firstLine(first, "is the size"), Dungeons: sized}
	for _, l := range rows {
		header.used = append(header.used, wholeExtent(l.at, l.end))
	}
	rooms := t.firstLine(first, "is a row of rooms")
	usual := first.sep == ' ' && first.rooms == 2
	if len(rows) == 1 || first.rooms == 1 {
		header.Says, rooms = "the first numbers give the size", everyNumber
		usual = len(rows) == 1 && min(sized[0].Rows(), sized[0].Cols()) > 1
	}
	if err == nil && readings[0].Name == asRooms {
		readings[0].Says = rooms
	}
	if usual {
		return slices.Insert(readings, 0, header), nil
	}
	return append(readings, header), nil
}

func (t *table) show(l line) string { return excerpt(t.text[l.at:l.end]) }

func (t *table) firstLine(l line, does string) string {
	return "the first line, " + t.show(l) + ", " + does
}

func (t *table) room(l line, col int) int { return int(t.rooms[int(l.first)+col]) }

// rectangle is the dungeon in these rows, without the first few columns.
func (t *table) rectangle(rows []line, skip int) (solver.Dungeon, error) {
	first := rows[0]
	for i, l := range rows {
		// A leading tab may be an indent. It is an empty cell only if the rows also differ in another way.
		if l.lead != first.lead && (l.sep != '\t' || l.rooms != first.rooms || l.trailing || first.trailing) && l.sep == first.sep {
			if l.lead < first.lead {
				i, l = 0, first
			}
			return solver.Dungeon{}, badCell{at: int(l.at), why: empty}.fault(t.text, i)
		}
		if l.rooms != first.rooms {
			return solver.Dungeon{}, raggedFault(t.text, int(l.at), i, int(l.rooms)-skip, int(first.rooms)-skip)
		}
	}
	return build(t.text, int(first.at), len(rows), int(first.rooms)-skip, func(p solver.Pos) int { return t.room(rows[p.Row], skip+p.Col) })
}
