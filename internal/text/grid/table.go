package grid

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A table is a text taken line by line.
type table struct {
	text   string
	colons bool // whether colons are the only separators
	lines  []line
	rows   []line // those of the lines that are rows of rooms
	rooms  []int32
}

// readCells finds a table with a row on each line.
func readCells(text string) (found finding) {
	t := &table{text: withSemicolonRows(text), colons: !strings.ContainsAny(text, ",;|\t")}
	isAnswer, err := t.parseLines()
	if err != nil {
		return finding{rank: certain, err: err}
	}
	t.dropLastColumns()
	found.numbers = len(t.rooms)
	found.readings, found.err = t.read()
	isRectangle := len(t.rows) > 1 && t.rows[len(t.rows)-1].rooms > 1
	switch several := len(t.rows) > 0 && found.numbers > 1; {
	case found.err == errNoRooms, !isRectangle && isProgram(text) && (!several || t.rows[0].named || t.rows[0].rooms == 1 && t.rows[0].sep != '|'):
		return finding{}
	case isRectangle && found.err == nil && !isAnswer:
		found.rank = certain
	case several:
		found.rank = likely
	default:
		found.rank = stray
	}
	return found
}

// parseLines sorts the lines into rows and the words around them. It leaves out the answers
// that follow a dungeon. It reports whether the first rows are under the heading of an answer.
func (t *table) parseLines() (isAnswer bool, _ error) {
	t.lines = make([]line, 0, min(1+countAny(t.text, "\n"), maxLines))
	var seen, apart, inResult, answered, afterResult bool
	for at := 0; at < len(t.text); {
		end := nextAny(t.text, at, "\n")
		l, _ := t.parse(at, end, false)
		shown := strings.TrimSpace(t.text[at:end])
		at = end + 1
		switch {
		case !inResult && (strings.HasPrefix(shown, "Columns ") && strings.Contains(shown, " through ") || seen && strings.HasPrefix(shown, moreColumns)):
			return false, faultAt(l.at, "the columns are printed in several blocks: print the dungeon with each row on one line")
		case l.kind == blankLine:
			apart = true
		case l.kind == ruleLine:
			apart = apart || len(t.lines) > 0 && t.lines[len(t.lines)-1].sep != '|'
		case l.kind == resultLine:
			// With no dungeon above them, rows under such a heading are the dungeon.
			afterResult = (!l.named || l.rooms == 0) && !strings.HasSuffix(shown, `"input":`)
			inResult, answered, apart = seen && afterResult, false, apart || !afterResult
		case inResult && !l.heading && !(answered && apart && l.kind == plainRow && l.rooms > 1):
			t.rooms, apart, answered = t.rooms[:l.first], false, l.kind == plainRow && l.rooms == 1
		case afterResult && l.kind == plainRow && l.rooms == 1 && !l.named:
			t.rooms, answered = t.rooms[:l.first], true
		case len(t.lines) == maxLines:
			return false, errTooManyLines
		default:
			if apart || inResult {
				l.gap = max(l.gap, blankGap)
			}
			isAnswer = isAnswer || afterResult && !answered && !seen && l.kind >= labelledRow
			apart, inResult, afterResult = false, false, false
			seen = seen || l.kind >= labelledRow
			t.lines = append(t.lines, l)
		}
	}
	return isAnswer, nil
}

func (t *table) read() ([]Reading, error) {
	if err := cmp.Or(t.findRows(), t.checkMarks()); err != nil {
		return nil, err
	}
	// A size above a gap is not a dungeon of its own.
	if len(t.rows) > 1 && t.rows[1].gap != noGap {
		if _, err := t.sized(t.rows); err != nil {
			return nil, err
		}
	}
	// In a spreadsheet's cells a gap is usually an empty row, not the start of a second dungeon.
	return readAcrossGaps(t.rows, func(i int) gap { return t.rows[i].gap }, t.rows[0].sep == ' ', t.readRows)
}

// withSemicolonRows breaks a line like "1 2; 3 4" into rows. Where several lines
// have semicolons inside, those stand between rooms instead.
func withSemicolonRows(text string) string {
	inside := slices.DeleteFunc(strings.Split(text, "\n"), func(l string) bool { return !strings.Contains(strings.Trim(l, spaces+";"), ";") })
	if len(inside) != 1 {
		return text
	}
	for piece := range strings.SplitSeq(inside[0], ";") {
		_, piece = cutName(piece)
		piece = strings.Trim(piece, spaces+`"`)
		if startsNumber(piece, 0) && strings.ContainsAny(piece, ", \t") {
			return strings.Replace(text, inside[0], strings.ReplaceAll(inside[0], ";", "\n"), 1)
		}
	}
	return text
}

// readRows reads rows that have no gap between them, with or without sizes.
func (t *table) readRows(rows []line) ([]Reading, error) {
	sized, sizeErr := t.sized(rows)
	readings, err := t.readMargins(rows)
	if sized == nil && err != nil {
		return nil, cmp.Or(sizeErr, err)
	} else if sized == nil {
		t.doubtRooms(&readings[0], rows)
		return readings, nil
	}
	first := rows[0]
	header := reading(asHeader, "the first line, "+t.show(first)+", is the size", sized...)
	for _, l := range rows {
		header.used = append(header.used, wholeExtent(l.at, l.end))
	}
	usual := first.sep == ' ' && first.rooms == 2
	if len(rows) == 1 || first.rooms == 1 {
		header.Says, usual = "the first numbers give the size", len(rows) == 1 && min(sized[0].Rows(), sized[0].Cols()) > 1
	}
	if usual {
		return slices.Insert(readings, 0, header), nil
	}
	return append(readings, header), nil
}

func (t *table) show(l line) string { return excerpt(t.text[l.at:l.end]) }

func (t *table) room(l line, col int) int { return int(t.rooms[l.first+col]) }

// rectangle is the dungeon in these rows, without the first few columns.
func (t *table) rectangle(rows []line, skip int) (solver.Dungeon, error) {
	first := rows[0]
	for i, l := range rows {
		// A leading tab may be an indent. It is an empty cell only if the rows also differ in another way.
		if l.lead != first.lead && (l.sep != '\t' || l.rooms != first.rooms || l.trailing || first.trailing) && l.sep == first.sep {
			if l.lead < first.lead {
				i, l = 0, first
			}
			return solver.Dungeon{}, fault{at: l.at, why: empty}.inRow(i)
		}
		if l.rooms != first.rooms {
			return solver.Dungeon{}, faultAt(l.at, "row %d has %s, row 1 has %d: %w", i+1, prose.Count(l.rooms-skip, "room"), first.rooms-skip, solver.ErrRagged)
		}
	}
	return build(first.at, len(rows), first.rooms-skip, func(p solver.Pos) int { return t.room(rows[p.Row], skip+p.Col) })
}
