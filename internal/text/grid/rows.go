package grid

import (
	"errors"
	"slices"
	"strings"

	"dungeongame/solver"
)

// findRows picks from the lines of a text those that stand for rooms. A line that holds only
// rooms does, and so does any line like one beside it, so that its fault is not passed over.
func findRows(text string) ([]*row, error) {
	text = withSemicolonRows(text)
	if countAny(strings.TrimSuffix(text, "\n"), "\n") >= maxLines {
		return nil, errTooManyLines
	}
	lines := cutLines(text)
	noneIsPlain := !slices.ContainsFunc(lines, func(l *row) bool { return l.kind == rowLine && !l.answer })
	for i, l := range lines {
		if noneIsPlain && l.kind == wordsLine && l.standsAlone(lines[max(0, i-1)]) {
			l.kind = rowLine
		}
	}
	spread(lines)

	rows := make([]*row, 0, len(lines))
	for i, l := range lines {
		if l.kind != rowLine {
			continue
		}
		headed := i > 0 && lines[i-1].kind != rowLine
		if headed {
			l.header, l.gap = lines[i-1], wordsGap
		}
		if len(rows) > 0 {
			above := rows[len(rows)-1]
			// One number under a line of words, after wider rows, is a remark such as an answer.
			isLone := l.numbers == 1 && (i+1 == len(lines) || lines[i+1].kind != rowLine)
			l.answer = l.answer || isLone && headed && !l.header.titled && above.numbers > 1
			if (l.sep == '|') != (above.sep == '|') {
				l.gap = wordsGap
			}
		}
		rows = append(rows, l)
	}
	// Rows under the heading of an answer are the dungeon only when there are no others.
	others := slices.ContainsFunc(rows, func(r *row) bool { return !r.answer })
	rows = slices.DeleteFunc(rows, func(r *row) bool { return r.answer && (others || r.filled == 1) })

	// 1.000 beside plain numbers is a fault, and so is 1,000 between semicolons with no
	// plain number beside it: the usual meaning is then the less likely one.
	mark := byte(',')
	if slices.ContainsFunc(rows, func(r *row) bool { return countAny(r.text, strings.Trim(".,", string(r.sep))) < r.numbers }) {
		mark = '.'
	}
	for _, r := range rows {
		if (mark == '.' || r.sep == ';') && isOneOf(mark, r.text) {
			for j := range r.cells {
				if groupMark(r.cell(j)) == mark {
					r.cells[j].room, r.rooms = unclearNumber, r.rooms-1
				}
			}
		}
	}
	return rows, nil
}

// cutLines gives the lines that are not blank or a border, each with the gap above it.
func cutLines(text string) []*row {
	all := make([]row, 1+countAny(text, "\n")) // in one piece, since there may be a line for each room
	lines := make([]*row, 0, len(all))
	colons, last, since := countAny(text, ",;|\t") == 0, &row{}, noGap
	for at, line := range linesOf(text) {
		l := &all[len(lines)]
		*l = cutLine(at, line, colons)
		isShortRule := len(lines) == 1 && l.sep == '|' && strings.Trim(line, spaces+"|:-") == "" // under a Markdown table's first row
		switch {
		case l.kind == blankLine && strings.ContainsAny(line, ",;|\t"):
			since = emptyRow
		case l.kind == blankLine, l.kind == otherLine && last.sep != '|':
			since = max(since, blankGap)
		case l.kind != otherLine && !isShortRule:
			l.gap, since = max(l.gap, since), noGap
			// An answer runs to the next heading, or to a row that a gap keeps apart from its number.
			ends := l.heading || l.gap != noGap && l.kind == rowLine && l.numbers > 1 && last.kind == rowLine && last.numbers == 1
			l.answer = l.kind == resultLine || last.answer && !ends
			lines, last = append(lines, l), l
		}
	}
	return lines
}

// isClean reports whether a line has numbers, and every cell from the first to the last is a room.
func (l *row) isClean() bool { return l.rooms > 0 && l.rooms == l.last-l.first }

// isPlain reports whether a line holds rooms and nothing else.
func (l *row) isPlain() bool { return l.name == "" && l.numbers == l.filled && l.isClean() }

// opens reports whether a line's first cell is meant as a number.
func (l *row) opens() bool { return l.numbers > 0 && l.first == l.lead() }

func (l *row) isMostlyNumbers() bool { return l.numbers > 1 && l.numbers*2 > l.filled }

// standsAlone reports whether a line is a row in a text where none holds only rooms.
func (l *row) standsAlone(above *row) bool {
	if l.name != "" {
		return l.isMostlyNumbers() && (l.isClean() || !strings.Contains(l.name, "=")) || l.numbers == 1 && l.filled == 1 && (isDigit(l.name[0]) || strings.EqualFold(firstWord(l.name), "row"))
	}
	inColumns := l.sep != ' ' && l.isClean() && (l.filled == 2 || above != l && l.sep == above.sep && len(l.cells) == len(above.cells))
	return inColumns || l.isMostlyNumbers() || l.opens() && l.numbers*2 >= l.filled
}

// spread makes a row of each line that is like the nearest row above it, or else below it.
func spread(lines []*row) {
	for i := len(lines) - 1; i >= 0 && lines[i].kind != rowLine; i-- {
		l := lines[i]
		l.heading = l.heading && (!l.titled || l.numbers == 0) // with no row under it, "test 4" is a faulty row
	}
	near, header := -1, ""
	for i, l := range lines {
		if l.kind == rowLine || l.kind == wordsLine && near >= 0 && l.text != header && l.isLike(lines[near], true, near == i-1 && l.gap == noGap) {
			l.kind, near = rowLine, i
		} else if l.numbers == 0 {
			header = l.text // a long table may repeat it
		}
	}
	for i, l := range slices.Backward(lines[:max(0, near)]) {
		if l.kind == rowLine || l.kind == wordsLine && l.isLike(lines[near], false, near == i+1 && lines[near].gap == noGap) {
			l.kind, near = rowLine, i
		}
	}
}

// isLike reports whether a line was meant as a row like another. It takes more to show that
// above the other row, where titles stand, or when the two do not touch.
func (l *row) isLike(other *row, below, touches bool) bool {
	sameSep := l.sep == other.sep || l.filled == 1 && other.filled == 1
	sameShape := sameSep && (l.filled == other.filled || l.opens() && l.sep != ' ' && len(l.cells) == len(other.cells))
	switch {
	case l.sentence && (!sameShape || l.sep == ' ' || l.numbers == 0 && l.sep != '|'), other.sep == '|' && l.sep != '|' && !l.isClean():
		return false
	case !touches && (below || !l.opens() || !l.isMostlyNumbers()):
		return sameShape && (l.numbers*2 > l.filled || l.opens() && l.sep != ' ') && (l.name == "") == (other.name == "") && !l.heading
	case l.isMostlyNumbers():
		return !l.heading && l.name == "" || sameShape || l.numbers == other.numbers
	case l.name != "", l.heading && (l.sep == ' ' || l.numbers == 0 || !sameShape):
		return false
	}
	return sameShape && (below || l.numbers > 0) || below && (l.opens() || l.numbers > 0 && sameSep && l.sep != ' ')
}

// parts cuts rows above each for which a test holds.
func parts[Row any](rows []Row, starts func(i int) bool) (all [][]Row) {
	from := 0
	for i := 1; i <= len(rows); i++ {
		if i == len(rows) || starts(i) {
			all, from = append(all, rows[from:i]), i
		}
	}
	return all
}

// readAcrossGaps reads rows that gaps divide into parts: as one dungeon, as one for each
// part, or both ways. Words in a gap make the separate dungeons the default reading, and with
// prefersSplit so does any gap between parts of several rows.
func readAcrossGaps[Row any](rows []Row, above func(i int) gap, prefersSplit bool, read func([]Row) []Reading) []Reading {
	all := parts(rows, func(i int) bool { return above(i) != noGap })
	headed := !holds(len(rows)-1, func(i int) bool { return above(i+1) != wordsGap })
	if len(all) == 1 || len(all) == len(rows) && !headed { // the rows may be double spaced
		return read(rows)
	} else if len(all) > maxDungeons {
		return []Reading{refused(errTooManyDungeons)}
	}
	each := make([]Reading, len(all))
	for i, part := range all {
		each[i], prefersSplit = read(part)[0], prefersSplit && len(part) > 1
	}
	split, whole := together(asSplit, "each gap starts another dungeon", each...), read(rows)
	if len(whole) == 1 {
		whole[0] = whole[0].as(asJoined, "the rows make one dungeon across the gaps")
	}
	if headed || prefersSplit || errors.Is(whole[0].err, solver.ErrRagged) {
		return choice(slices.Insert(whole, 0, split)...)
	}
	return choice(append(whole, split)...)
}
