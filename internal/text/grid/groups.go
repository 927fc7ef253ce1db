package grid

import (
	"cmp"
	"slices"
	"strings"
)

// closeGroup closes the innermost group at an offset, and decides what it was: a block
// of code, a row, a list of rows, a wrapper around dungeons, or nothing.
func (s *scanner) closeGroup(at int) {
	g := *s.top()
	s.stack = s.stack[:len(s.stack)-1]
	parent, end := s.top(), min(at+1, len(s.text))
	g.endItem()
	if g.allNumbers == 0 {
		s.rows = s.rows[:g.rows] // as in the type [[Int]]
	}
	var badEnd fault
	if at == len(s.text) {
		badEnd = fault{at: g.at, why: neverClosed}
	} else if s.text[at] != ")]}"[strings.IndexByte("([{", g.open)] {
		badEnd = fault{at: at, why: strayCloser}
	}
	g.fault = cmp.Or(badEnd, g.fault)

	switch rows := s.rows[g.rows:]; {
	case at == len(s.text) && g.open != '(' && len(rows) > 0 && rows[0].numbers > 0 && strings.TrimSpace(s.text[g.at+1:rows[0].start]) == string(g.open):
		// The list starts with a row of numbers, so it was cut short, whatever words follow.
		g.allWords = 0
		s.addList(&g, nil, false)
	case g.open == '{' && (g.keyed || g.fault.why == computed || g.divider == ';' && g.words > 0):
		s.releaseRows(&g)
		parent.countWord(g.at)
	case len(s.lists) > g.lists: // the rest of a wrapper is names, answers and options
		s.releaseRows(&g)
	case len(rows) > 0:
		s.closeList(&g, rows)
	case badEnd.why != valid && g.numbers > 0:
		s.addList(&g, nil, parent.open == 0 && (g.open == '(' || at < len(s.text)))
	case !s.closeLeaf(&g, at, end):
		return
	}
	parent.allNumbers += g.allNumbers
	parent.allWords += g.allWords
	if g.role == computes || g.role == lists && g.fault.why == computed || g.allNumbers > 0 && (g.isRepeated(s.text, end, parent) || g.isOperand(s.text, end, len(s.lists) > g.lists)) {
		s.markComputed(&g)
	}
	// A row and a list of rows that are neighbours show that brackets were lost.
	if isRow := len(s.rows) > g.rows; g.allNumbers > 0 && (isRow || len(s.lists) > g.lists) {
		if g.open != '(' && (parent.open == 0 || parent.open == g.open) && parent.closedEnd > 0 && isRow != parent.closedRow &&
			strings.TrimSpace(s.text[min(parent.closedEnd, g.start()):g.start()]) == "," && s.lists[len(s.lists)-1].fault.why == valid {
			s.lists[len(s.lists)-1].fault = fault{at: g.at, why: amongLists}
		}
		parent.closedEnd, parent.closedRow, parent.item.row = end, isRow, isRow
	}
}

// start is the offset of the word before the bracket.
func (g *group) start() int { return max(0, g.at-len(g.word)) }

// markComputed marks as computed whatever a group, now closed, contained.
func (s *scanner) markComputed(g *group) {
	g.fault = (fault{at: g.start(), why: computed})
	if len(s.rows) > g.rows {
		s.top().markInvalid(g.start(), computed)
		if s.top().open == 0 || g.role != unnamed {
			s.addList(g, nil, true)
		}
	} else if len(s.lists) > g.lists {
		s.lists[g.lists].fault = g.fault
	}
}

// closeLeaf closes a group with no rows inside. It reports whether its numbers may be rooms.
func (s *scanner) closeLeaf(g *group, at, end int) bool {
	row := span{name: g.name, start: int32(g.at + 1), end: int32(at), numbers: int32(g.numbers), open: g.open, called: g.word != ""}
	dividers := strings.Count(strings.TrimRight(s.text[row.start:at], spaces+";"), ";")
	switch parent := s.top(); {
	case g.divider != 0 && dividers > 0 && g.numbers > dividers+1 && g.role == unnamed: // a matrix, as in [1 2; 3 4]
		g.fault = fault{}
		s.addList(g, s.cut(row, ";"+breaks), false)
	case g.isSubscript(s.text, end):
		parent.countWord(g.at)
		s.word, s.wordEnd = cmp.Or(g.word, "[]"), end
		return false
	case g.numbers == 1 && g.divider != ',' && g.words == 0 && g.open == '(' && (numberTypes.has(g.word) || g.role == unnamed && (parent.open != '(' || parent.numbers > 0)):
		s.takeNumber(parent, g.at)
		return false
	case g.role != unnamed && g.role != lists, g.allNumbers == 0 && row.called:
		parent.countWord(g.at)
		return false
	default:
		s.rows = append(s.rows, row)
	}
	return true
}

// isSubscript reports whether a group is part of a name or a type, as in rooms[2][3],
// [2][3]int and (int[]){.
func (g *group) isSubscript(text string, end int) bool {
	if g.open == '[' && g.word != "" && !strings.HasSuffix(g.word, "!") && g.word != "ARRAY" && g.word != "Vector" {
		return true
	}
	end = max(end, matchEnd(text, end, "[~]"))
	if g.allNumbers == 0 {
		end = skipBlanks(text, end)
		return isLetter(byteAt(text, end)) || isOneOf(byteAt(text, end), "{(")
	}
	return g.allNumbers == 1 && g.open == '[' && isLetter(byteAt(text, end))
}

// closeList closes a group that has rows inside. A call with one row, as in
// np.array([1, 2]) or rows.add([1, 2]), stands for that row.
func (s *scanner) closeList(g *group, rows []span) {
	switch row := &rows[0]; {
	case g.role == unnamed, len(rows) > 1, g.role == lists && (row.open == '(' || row.called) && g.fault.why == valid:
		s.addList(g, rows, false)
	case g.role == uses && row.open == '(' && !row.called: // a size or a position, as in f((2, 3))
		s.rows = s.rows[:g.rows]
	case g.role == uses:
		row.alone, row.called = true, true
		s.releaseRows(g)
	default:
		row.mark, row.called = g.mark, true
	}
}

// addList records a group as a list of rows, with the group's fault.
func (s *scanner) addList(g *group, rows []span, codeLike bool) {
	found := list{name: g.name, at: g.at, rows: slices.Clone(rows), argument: g.argument, fault: g.fault}
	shapely := g.fault.why == valid && (rows[0].open == 0 || rows[0].open == g.open)
	found.codeLike = codeLike || g.allNumbers < g.allWords || !shapely && g.allNumbers < 3*g.allWords
	if found.codeLike && g.open == '(' && g.words > 1 && g.fault.why == valid && !rows[0].called { // a remark in prose
		found.fault = fault{at: g.at, why: notRow}
	}
	s.rows, s.lists, s.top().item.name = s.rows[:g.rows], append(s.lists, found), name{}
}

// releaseRows makes loose rows of those in a group that is not a list of rows.
func (s *scanner) releaseRows(g *group) {
	s.rows, s.loose = s.rows[:g.rows], append(s.loose, s.rows[g.rows:]...)
}

// isRepeated reports whether a number in a group, now closed, is a length, as in
// new Array(3), IntArray(3), vec![0; 3] and the rows of [[0; 3], [1; 3]].
func (g *group) isRepeated(text string, end int, parent *group) bool {
	inRust := strings.HasSuffix(g.word, "!") || g.open == '[' && parent.open == '[' && g.numbers == 2 && (parent.divider == ',' || byteAt(text, end) == ',')
	return g.divider == ';' && inRust || g.numbers == 1 && g.divider != ',' && g.open == '(' && strings.HasSuffix(g.word, "Array") &&
		(g.word != "Array" || strings.HasSuffix(text[:g.at], "new Array") || isOneOf(byteAt(text, skipBlanks(text, end)), ".{"))
}

// isOperand reports whether a group, now closed, is an operand, or is transposed or
// sliced, so that its numbers are not the rooms as they stand. whole says that it holds a
// list of rows. Beside a bare list, a dash or a star may be prose; beside a call such as
// np.array(…) it is arithmetic.
func (g *group) isOperand(text string, end int, whole bool) bool {
	called, before := g.role == lists, text[max(0, g.at-40):g.at]
	before = strings.TrimRightFunc(before, func(r rune) bool { return called && (r == '.' || isLetter(byte(r))) })
	lead := strings.TrimRight(before, " ")
	sign, last := lastByte(lead), lastByte(strings.TrimRight(lead[:max(0, len(lead)-1)], " "))
	if sign == '*' && isDigit(last) || sign == '-' && (isOneOf(last, "=([,") || called && (isDigit(last) || lead == before)) {
		return true
	}
	at := skipBlanks(text, end)
	operand := skipBlanks(text, min(at+1, len(text)))
	switch c := byteAt(text, at); c {
	case '*':
		// A star with a space on one side only is Markdown's emphasis.
		return startsNumber(text, operand) || (at == end) == (operand == at+1) && isLetter(byteAt(text, operand))
	case '+', '-', '/':
		return c == '+' && byteAt(text, operand) == '[' || called && whole && startsNumber(text, operand)
	case '.':
		return at == end && computing.has(firstWord(text[at+1:]))
	case '[':
		return at == end && (byteAt(text, operand) == ':' || whole && startsNumber(text, operand))
	case '\'':
		return at == end && !strings.Contains(text[max(0, g.at-200):g.at], "'")
	}
	return false
}
