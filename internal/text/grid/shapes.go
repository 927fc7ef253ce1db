package grid

import (
	"cmp"
	"strings"
)

// classify decides what a closed group is: a list of rows, a row, a part of a cell or of
// a name, or something around those. It returns the row that the group stands for, if any.
func (b *brackets) classify(g, parent *group, it *item) (row *group) {
	if g.numbers == 0 {
		g.rows = nil // as in the type [[Int]]
	}
	unclosed := b.checkEnd(g)
	switch leaf := len(g.rows) == 0 && !g.holdsList; {
	case unclosed && g.open != '(' && len(g.rows) > 0 && g.rows[0].numbers > 0 && strings.TrimSpace(b.text[g.start:g.rows[0].start]) == string(g.open):
		g.words = 0 // the list was cut short, whatever words follow
		b.lists = append(b.lists, g)
	case g.holdsList:
		b.loose = append(b.loose, g.rows...)
	case g.open == '{' && (g.statement || g.divider == ';' && g.words > 0):
		b.loose, g.numbers, it.word = append(b.loose, g.rows...), 0, cmp.Or(it.word, g.start)
	case leaf && b.isMatrix(g):
		g.rows, g.fault = b.cut(g, ";\n"), fault{}
		b.lists = append(b.lists, g)
	case leaf:
		row = b.classifyLeaf(g, parent, it)
	case g.role == unnamed, len(g.rows) > 1, g.role == listsElements && g.fault.why == valid && (g.rows[0].open == '(' || g.rows[0].word != ""):
		b.lists = append(b.lists, g)
	case g.role != uses: // a call with one row, as in np.array([1, 2]) or rows.add([1, 2]), stands for that row
		row = g.rows[0]
		row.mark, row.word = g.mark, g.word
	case g.rows[0].open != '(' || g.rows[0].word != "": // not a size or a position, as in f((2, 3))
		g.rows[0].word, g.rows[0].role = g.word, uses
		b.loose = append(b.loose, g.rows[0])
	}
	parent.numbers, parent.words = parent.numbers+g.numbers, parent.words+g.words
	return row
}

// classifyLeaf is classify for a group with no rows inside.
func (b *brackets) classifyLeaf(g, parent *group, it *item) (row *group) {
	subscript := b.isSubscript(g)
	switch {
	case !subscript && g.open == '(' && g.numbers == 1 && g.divider != ',' && g.words == 0 &&
		(numberTypes.has(g.word) || g.role == unnamed && (parent.open != '(' || parent.fault.why == notRow)):
		parent.flaw(g.start-1, notRow) // it is one number, as in (-4) or int64(5)
	case subscript, g.role != unnamed && g.role != listsElements, g.numbers == 0 && g.word != "":
		g.numbers, g.words, it.word = 0, 1, cmp.Or(it.word, g.start)
		if subscript {
			b.word, b.wordEnd = cmp.Or(g.word, "[]"), b.at
		}
	case g.fault.why == notRow:
		g.fault = fault{} // its cells will say what is wrong
		return g
	default:
		return g
	}
	return nil
}

// checkEnd gives a group the fault of a missing or wrong closing bracket.
func (b *brackets) checkEnd(g *group) (unclosed bool) {
	if g.end == len(b.text) {
		g.fault = fault{at: g.start - 1, why: neverClosed}
	} else if b.text[g.end] != ")]}"[strings.IndexByte("([{", g.open)] {
		g.fault = fault{at: g.end, why: strayCloser}
	}
	return g.end == len(b.text)
}

// isMatrix reports whether semicolons divide a group into rows, as in [1 2; 3 4].
func (b *brackets) isMatrix(g *group) bool {
	if g.divider == 0 || g.role != unnamed || g.fault.why != valid && g.fault.why != notRow {
		return false
	}
	dividers := strings.Count(strings.TrimRight(b.text[g.start:g.end], spaces+";"), ";")
	return dividers > 0 && g.numbers > dividers+1
}

// isSubscript reports whether a group is part of a name or a type, as in rooms[2][3],
// [2][3]int and (int[]){.
func (b *brackets) isSubscript(g *group) bool {
	if g.open == '[' && g.word != "" && !strings.HasSuffix(g.word, "!") && g.word != "ARRAY" && g.word != "Vector" {
		return true
	}
	next := b.at
	if end := skipAny(b.text, next+1, digits); byteAt(b.text, next) == '[' && byteAt(b.text, end) == ']' {
		next = end + 1
	}
	if g.numbers == 0 {
		next = skipBlanks(b.text, next)
		return isLetter(byteAt(b.text, next)) || isOneOf(byteAt(b.text, next), "{(")
	}
	return g.numbers == 1 && g.open == '[' && isLetter(byteAt(b.text, next))
}

// isRepeated reports whether a number in a group is a length, as in new Array(3),
// IntArray(3), vec![0; 3] and the rows of [[0; 3], [1; 3]].
func (b *brackets) isRepeated(g, parent *group) bool {
	inRust := strings.HasSuffix(g.word, "!") || g.open == '[' && parent.open == '[' && g.numbers == 2 && (parent.divider == ',' || byteAt(b.text, b.at) == ',')
	isLength := g.word != "Array" || strings.HasSuffix(b.text[:g.start], "new Array(") || isOneOf(byteAt(b.text, skipBlanks(b.text, b.at)), ".{")
	return g.divider == ';' && inRust || g.numbers == 1 && g.divider != ',' && g.open == '(' && strings.HasSuffix(g.word, "Array") && isLength
}

// isOperand reports whether a group is an operand, or is transposed or sliced, so that
// its numbers are not the rooms as they stand. whole says that it holds a list of rows.
// Beside a bare list, a dash or a star may be prose; beside a call such as np.array(…) it is arithmetic.
func (b *brackets) isOperand(g *group, whole bool) bool {
	text, end := b.text, b.at
	called, before := g.role == listsElements, text[max(0, g.start-40):g.start-1]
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
		return at == end && !strings.Contains(text[max(0, g.start-200):g.start], "'")
	}
	return false
}
