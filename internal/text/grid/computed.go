package grid

import "strings"

// isComputed reports whether the numbers of a group that has just closed are not the rooms as they stand.
// whole says that it holds a list of rows.
func (b *brackets) isComputed(g, parent *group, whole bool) bool {
	if g.role == computes || g.role == listsElements && g.fault.why == computed {
		return true
	}
	// A number is a length in vec![0; 3], [[0; 3], [1; 3]], new Array(3) and IntArray(3).
	inRust := strings.HasSuffix(g.word, "!") || g.open == '[' && parent.open == '[' && g.numbers == 2 && (parent.divider == ',' || byteAt(b.text, b.at) == ',')
	isLength := g.word != "Array" || strings.HasSuffix(b.text[:g.start], "new Array(") || isOneOf(byteAt(b.text, skipBlanks(b.text, b.at)), ".{")
	repeats := g.divider == ';' && inRust || g.numbers == 1 && g.divider != ',' && g.open == '(' && strings.HasSuffix(g.word, "Array") && isLength
	return g.numbers > 0 && (repeats || b.isOperand(g, whole))
}

// isOperand reports whether a group is an operand, or is transposed or sliced. Beside a bare
// list, a dash or a star may be prose; beside a call such as np.array(…) it is arithmetic.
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
