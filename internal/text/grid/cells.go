package grid

import "strings"

// readCells finds a table with a row on each line.
func readCells(s source) finding {
	rows, err := s.rows()
	if err != nil {
		return sole(certain, refused(err))
	} else if len(rows) == 0 {
		return finding{}
	}
	// MATLAB and R print a wide table in blocks, each under its own heading.
	if at := max(strings.Index(s.text, "Columns 1 through"), strings.LastIndex(s.text, moreColumns)); at > rows[0].start || strings.HasPrefix(s.text[max(0, at):], "Columns 1 through") {
		return sole(certain, failure(at, "the columns are printed in several blocks: print the dungeon with each row on one line"))
	}
	// In a spreadsheet's cells a gap is usually an empty row, not the start of a second dungeon.
	return s.rankRows(rows, readAcrossGaps(rows, func(i int) gap { return rows[i].gap }, rows[0].sep == ' ', func(part []*row) []Reading {
		readings := s.readTable(part)
		if readings[0].err == nil {
			s.doubtRooms(&readings[0], part)
		}
		return readings
	}))
}

// rankRows ranks the readings of some lines.
func (s source) rankRows(rows []*row, readings []Reading) finding {
	found, first := finding{stray, 0, readings}, rows[0]
	for _, r := range rows {
		if r.isClean() {
			found.numbers += r.numbers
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
