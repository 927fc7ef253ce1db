package gridtext

import (
	"slices"
	"strings"
)

// closeGroup closes the innermost group at an offset, and decides what it was: a block
// of code, a row, a list of rows, a wrapper around dungeons, or nothing.
func (b *brackets) closeGroup(at int) {
	g := *b.top()
	b.stack = b.stack[:len(b.stack)-1]
	parent := b.top()
	g.endItem()
	if g.allNumbers == 0 {
		b.rows = b.rows[:g.rows] // as in the type [[Int]]
	}
	rows, held := b.rows[g.rows:], len(b.literals) > g.literals
	end := min(at+1, len(b.text))
	counted := true

	switch {
	case at == len(b.text) && g.open != '(' && len(rows) > 0 && rows[0].numbers > 0 && strings.TrimSpace(b.text[g.at+1:rows[0].start]) == string(g.open):
		// The list starts with a row of numbers and is never closed, so it was cut short.
		b.rows = b.rows[:g.rows]
		b.literals = append(b.literals, literal{at: g.at, label: g.label, fault: fault{g.at, neverClosed}})
	case g.open == '{' && (g.keyed || g.code || g.semicolons > 0 && g.words > 0):
		if inside := b.literals[g.literals:]; g.object && slices.ContainsFunc(inside, func(l literal) bool { return l.label == dungeonLabel }) {
			inside = slices.DeleteFunc(inside, func(l literal) bool { return l.label != dungeonLabel })
			b.literals = b.literals[:g.literals+len(inside)]
		}
		b.releaseRows(&g)
		parent.takeWord(g.at)
	case held:
		b.closeWrapper(&g)
	case len(rows) > 0:
		b.closeList(&g, at)
	default:
		counted = b.closeLeaf(&g, at)
	}
	if counted {
		parent.allNumbers += g.allNumbers
		parent.allWords += g.allWords
	}
	if len(b.literals) > g.literals || len(rows) > 1 {
		parent.itemLabel, b.run = unlabelled, 0
	}
	if g.role == computes || g.role == lists && g.code || g.allNumbers > 0 && counted && b.isComputed(&g, end) {
		b.markComputed(&g)
	}
	// A comma between a row and a list of rows shows that brackets were lost.
	if isRow := len(b.rows) > g.rows; parent.open == 0 && g.open != '(' && g.allNumbers > 0 && (isRow || len(b.literals) > g.literals) {
		if b.closedEnd > 0 && isRow != b.closedRow && strings.TrimSpace(b.text[b.closedEnd:g.at]) == "," {
			b.literals = append(b.literals, literal{at: g.at, fault: fault{g.at, amongLists}})
		}
		b.closedEnd, b.closedRow = end, isRow
	}
}

// markComputed marks as computed whatever a group, now closed, contained.
func (b *brackets) markComputed(g *group) {
	why := fault{g.at - len(g.name), computed}
	if len(b.rows) > g.rows {
		b.top().markInvalid(why.at, computed)
		if b.top().open == 0 || g.role != unnamed {
			b.rows = b.rows[:g.rows]
			b.literals = append(b.literals, literal{at: g.at, label: g.label, codeLike: true, fault: why})
		}
	} else if len(b.literals) > g.literals {
		first := &b.literals[g.literals]
		first.fault, first.scratch = why, !g.argument && g.label != dungeonLabel
	}
}

// badEnd is what is wrong with the way a group ends, if anything.
func (b *brackets) badEnd(g *group, at int) fault {
	switch {
	case at == len(b.text):
		return fault{g.at, neverClosed}
	case b.text[at] != ")]}"[strings.IndexByte("([{", g.open)]:
		return fault{at, strayCloser}
	}
	return fault{}
}

// closeLeaf closes a group with no rows inside. It reports whether its numbers may be rooms.
func (b *brackets) closeLeaf(g *group, at int) bool {
	parent, end := b.top(), min(at+1, len(b.text))
	row := span{start: int32(g.at + 1), end: int32(at), numbers: int32(g.numbers), open: g.open, called: g.attached, label: g.label}
	dividers := g.semicolons
	if lastByte(strings.TrimSpace(b.text[row.start:row.end])) == ';' {
		dividers--
	}
	row.semicolons = dividers > 0
	single := g.numbers == 1 && g.commas == 0

	switch bad := b.badEnd(g, at); {
	case bad.why != valid && g.numbers > 0:
		b.add(g, literal{fault: bad, codeLike: parent.open == 0 && (g.open == '(' || at < len(b.text))})
	case row.semicolons && g.numbers > dividers+1 && g.role == unnamed:
		b.add(g, literal{rows: b.cut(row, ";"+breaks), matrix: true})
	case b.isSubscript(g, end):
		parent.takeWord(g.at)
		b.name, b.nameEnd = g.name, end
		return false
	case single && g.open == '(' && g.words == 0 && (g.role == converts || g.role == unnamed && (parent.open != '(' || parent.numbers > 0)):
		b.takeNumber(parent, g.at)
		return false
	case single && b.isLength(g, end):
		b.add(g, literal{fault: fault{g.at - len(g.name), computed}, codeLike: true})
	case g.role != unnamed && g.role != lists, g.allNumbers == 0 && g.attached:
		parent.takeWord(g.at)
		return false
	case row.semicolons && strings.HasSuffix(g.name, "!"): // vec![0; 3] is three zeros
		b.add(g, literal{fault: fault{g.at - len(g.name), computed}, codeLike: parent.open != '['})
	default:
		b.addRow(row)
	}
	return true
}

// isLength reports whether a group's one number is a length, as in new Array(3) and IntArray(3).
func (b *brackets) isLength(g *group, end int) bool {
	return g.open == '(' && strings.HasSuffix(g.name, "Array") &&
		(g.name != "Array" || strings.HasSuffix(b.text[:g.at], "new Array") || isOneOf(byteAt(b.text, skipBlanks(b.text, end)), ".{"))
}

// isSubscript reports whether a group is part of a name or a type, as in rooms[2][3],
// [2][3]int and (int[]){.
func (b *brackets) isSubscript(g *group, end int) bool {
	if g.open == '[' && g.attached && !strings.HasSuffix(g.name, "!") && g.name != "ARRAY" && g.name != "Vector" {
		return true
	}
	if g.allNumbers > 1 || g.allNumbers == 1 && g.open != '[' {
		return false
	}
	end = max(end, matchEnd(b.text, end, "[~]"))
	if g.allNumbers == 0 {
		end = skipBlanks(b.text, end)
	}
	return isLetter(byteAt(b.text, end)) || g.allNumbers == 0 && isOneOf(byteAt(b.text, end), "{(")
}

// closeList closes a group that has rows inside.
func (b *brackets) closeList(g *group, at int) {
	rows := b.rows[g.rows:]
	b.rows = b.rows[:g.rows]
	row := rows[0]
	if g.role != unnamed && len(rows) == 1 {
		switch {
		case g.role == appends:
			row.wrapped = false
		case g.role == lists && row.open == '(' && g.fault.why == valid:
			b.add(g, literal{rows: rows})
			return
		case g.role == uses && row.open == '(' && !row.called: // a size or a position, as in f((2, 3))
			b.top().takeWord(g.at)
			return
		case g.role == uses || g.numbers > 0:
			row.alone = true
		default:
			row.wrapped = true
		}
		b.addRow(row)
		return
	}
	if row.alone || row.wrapped && len(rows) == 1 && g.numbers > 0 {
		b.rows = append(b.rows, rows...)
		b.releaseRows(g)
		return
	}
	found := literal{rows: rows, fault: g.fault}
	if bad := b.badEnd(g, at); bad.why != valid {
		found.fault = bad
	}
	if row.semicolons && g.commas > 0 { // in Rust, [[0; 3], [1; 3]] repeats each number
		found.fault = fault{g.at, computed}
	}
	if b.isSteps(g, rows) {
		b.steps = append(b.steps, span{start: int32(g.at), end: int32(at)})
	} else {
		b.add(g, found)
	}
}

// isSteps reports whether a list holds the steps from a room to its neighbours. Small
// dungeons look the same, so it must also be named so, or be looped over.
func (b *brackets) isSteps(g *group, rows []span) bool {
	before := b.text[:g.at]
	looped := strings.HasSuffix(before, " in ") && strings.Contains(before[max(0, g.at-30):], "for ")
	return len(rows) > 1 && (g.label == steps || looped) && b.everyRow(rows, isStep)
}

// closeWrapper closes a group that has dungeons inside. Its other contents are names,
// answers and options, unless a single row stands among its lists of rows.
func (b *brackets) closeWrapper(g *group) {
	for _, row := range b.rows[g.rows:] {
		if row.open == g.open && g.open != '(' && g.words == 0 && row.numbers > 0 && b.literals[g.literals].fault.why == valid {
			b.literals[g.literals].fault = fault{int(row.start) - 1, amongLists}
			break
		}
	}
	b.releaseRows(g)
}

func (b *brackets) addRow(row span) {
	b.rows = append(b.rows, row)
	b.top().itemRow = true
	b.run = 0
}

func (b *brackets) add(g *group, found literal) {
	found.at, found.label, found.rows = g.at, g.label, slices.Clone(found.rows)
	shapely := found.fault.why == valid && (found.matrix || found.rows[0].open == g.open)
	found.codeLike = found.codeLike || g.allNumbers < g.allWords || !shapely && g.allNumbers < 3*g.allWords
	found.scratch = !g.argument && g.label != dungeonLabel && (found.fault.why == computed || (found.matrix || len(found.rows) == 1) && (g.allWords > 0 || !shapely))
	if found.codeLike && g.open == '(' && g.words > 1 && found.fault.why == valid { // a remark in prose
		found.fault = fault{g.at, notRow}
	}
	found.assigned = !g.argument && b.top().itemKeyed
	b.literals = append(b.literals, found)
}

// releaseRows makes loose rows of those in a group that is not a list of rows.
func (b *brackets) releaseRows(g *group) {
	b.loose = slices.Grow(b.loose, len(b.rows)-g.rows)
	for _, row := range b.rows[g.rows:] {
		if row.wrapped {
			b.literals = append(b.literals, literal{at: int(row.start), rows: []span{row}, flat: true, label: row.label})
			continue
		}
		row.keyed = g.open == '{' && g.keyed && g.semicolons == 0 && g.commas > 0
		b.loose = append(b.loose, row)
	}
	b.rows = b.rows[:g.rows]
}
