package grid

import (
	"cmp"
	"strings"

	"dungeongame/solver"
)

// A group is a pair of brackets with what they hold, or the whole text.
type group struct {
	name
	start, end int    // of what the brackets hold
	open       byte   // 0 for the whole text, and for a part of a group, as in [1 2; 3 4]
	word       string // directly before the bracket
	role       role
	argument   bool // it is within a call such as solve(…)

	numbers, words int  // at any depth
	divider        byte // the last comma or semicolon directly inside
	statement      bool // it has keys, keywords or the like, as a block of code and an object do
	rows           []*group
	row            *row  // what rowOf has read
	fault          fault // why it cannot be a dungeon, other than in its rows
}

// A fault is a flaw of a list, and its place.
type fault struct {
	at  int
	why flaw
}

// The flaws of a list.
const (
	notRow      flaw = "%s stands where a row should: put each row in its own brackets, and take out anything else"
	computed    flaw = "%s computes its rooms: print the dungeon, and paste what is printed"
	neverClosed flaw = "%s is never closed: the text may be cut short, so copy it again to the end"
	byKey       flaw = "%s gives each number a key: write the dungeon as a list of rows, such as [[-2,-3],[5,1]]"
	strayCloser flaw = "%s closes no bracket of its kind: check the brackets, or copy the dungeon again from its start"
)

// brackets is what the brackets of a text hold. Groups are sorted by their shape alone;
// their cells are read later.
type brackets struct {
	source
	at     int             // of the next token
	lists  []*group        // each has rows inside, or a fault
	loose  []*group        // rows with no list around them
	passed map[string]bool // the names that stand alone in brackets, as in solve(cave)
	keyed  fault           // the first object that has a number under a key
	stop   Reading         // it has failed if a limit is passed, or the text starts within a list
}

func (b *brackets) failure(f fault) Reading {
	piece := b.text[f.at:]
	if f.why == notRow {
		piece = piece[:nextAny(piece, 0, ",]}\n")]
	}
	return failure(f.at, "%w", f.why.explain(piece))
}

const keywords vocabulary = " if else for while return repeating "

// An item is what a group holds since its last divider.
type item struct {
	name
	word  fault // its first word, which is a fault unless the item also has a row or a key
	exact bool  // it has one of those
}

// parse takes the tokens of a group, up to its closing bracket.
func (b *brackets) parse(g *group, depth int) {
	var it item
	endItem := func() {
		if !it.exact {
			g.fault = cmp.Or(g.fault, it.word)
		}
		it = item{}
	}
	defer endItem()
	for last, lastWord := opener, ""; b.at < len(b.text) && b.stop.err == nil; {
		at := b.at
		kind, end := tokenAt(b.text, at)
		b.at = end
		switch token := b.text[at:end]; kind {
		case filler:
			if g.open == 0 && last != naming && strings.Contains(token, "\n") {
				it.name = name{}
			}
			continue
		case number:
			g.numbers++
			if last != naming || g.open == '[' {
				g.fault = cmp.Or(g.fault, fault{at, notRow})
			} else if g.open == '{' && it.isKey(b.text) {
				b.keyed = cmp.Or(b.keyed, fault{g.start - 1, byKey})
			}
			it.name = name{}
		case word:
			lastWord, it.word = token, cmp.Or(it.word, fault{at, notRow})
			b.takeWord(g, at, last)
		case naming:
			if last == word {
				it.label = labelOf(lastWord[:nextAny(lastWord, 0, "[")])
			}
			g.statement, it.exact, it.mark = true, true, at
		case operator:
			g.fault = cmp.Or(g.fault, fault{at, notRow})
		case divider:
			endItem()
			g.divider = token[0]
		case opener:
			inner := &group{name: name{it.mark, cmp.Or(it.label, g.label)}, start: end, open: token[0], argument: g.argument || g.role == uses}
			if last == word && strings.HasSuffix(b.text[:at], lastWord) {
				inner.word = lastWord
			}
			b.takeGroup(inner, g, &it, depth+1)
			kind = closer
		case closer:
			if g.open != 0 {
				g.end = at
				return
			} else if n := len(g.rows); token != ")" && (last == number && n+len(b.lists) > 0 || n > 0 && strings.Trim(b.text[g.rows[n-1].end+1:at], spaces+",)") == "") {
				b.stop = b.failure(fault{at, strayCloser})
			}
		}
		last = kind
	}
}

func (b *brackets) takeWord(g *group, at int, last tokenKind) {
	word := b.text[at:b.at]
	if !isOneOf(byteAt(b.text, b.at), "([") { // a name that belongs to its bracket is no sign of a program
		g.words++
	}
	// The list after " : " in a Java or C++ loop is not passed to anything.
	starts := last == opener || last == divider || last == naming && !strings.HasSuffix(b.text[:at], " : ")
	if g.open != 0 && starts && len(b.passed) < maxDungeons && isOneOf(byteAt(b.text, skipBlanks(b.text, b.at)), ",)]}.\n") {
		b.passed[word] = true
	}
	if keywords.has(word) {
		g.statement, g.fault = true, fault{max(0, g.start-1), computed}
	}
}

// takeGroup parses a group that has just opened, and gives its parent what it turns out to be.
func (b *brackets) takeGroup(g, parent *group, it *item, depth int) {
	at, lists := g.start-1-len(g.word), len(b.lists)
	if depth > maxDepth {
		b.stop = failure(at, "the brackets are %w of %d deep: a dungeon needs two", solver.ErrLimit, maxDepth)
		return
	}
	if g.word != "" && g.open == '(' {
		g.role = roleOf(g.word)
	}
	if g.label >= otherLabel && g.role == uses { // in "result = solve(…)" the name is not that of the argument
		g.label = unlabelled
	} else if parent.open == 0 && g.role != uses && isUnderResult(b.text, at, 2) {
		g.label = otherLabel
	}
	// Nearly every row holds plain rooms, and is taken in one step.
	g.end = skip(b.text, g.start, func(c byte) bool { return isDigit(c) || c == ',' || c == '-' || isSpace(c) })
	if isOneOf(byteAt(b.text, g.end), ")]}") && g.end > g.start && b.rowOf(g).numbers > 1 && g.row.isPlain() {
		g.numbers, b.at = g.row.numbers, g.end+1
	} else {
		g.end = len(b.text)
		b.parse(g, depth)
	}
	if g.end == len(b.text) {
		g.fault = fault{g.start - 1, neverClosed}
	} else if b.text[g.end] != ")]}"[strings.IndexByte("([{", g.open)] {
		g.fault = fault{g.end, strayCloser}
	}

	row := b.classify(g, parent, len(b.lists) > lists)
	parent.numbers, parent.words = parent.numbers+g.numbers, parent.words+g.words
	isComputed := b.isComputed(g, parent, len(b.lists) > lists)
	switch {
	case row != nil:
		parent.rows, it.exact = append(parent.rows, row), true
		if isComputed {
			row.fault, parent.fault = fault{at, computed}, cmp.Or(parent.fault, fault{at, computed})
		}
	case len(b.lists) > maxDungeons:
		b.stop = refused(errTooManyDungeons)
	case len(b.lists) > lists:
		it.name = name{}
		if isComputed {
			b.lists[lists].fault = fault{at, computed}
		}
	default:
		it.word = cmp.Or(it.word, fault{at, notRow})
	}
}

// classify decides what a closed group is: a list of rows, a row, a part of a cell, or
// something around those. It returns the row that the group stands for, if any.
func (b *brackets) classify(g, parent *group, holdsList bool) (row *group) {
	if g.numbers == 0 {
		g.rows = nil // as in the type [[Int]]
	}
	inside := strings.TrimRight(b.text[g.start:g.end], spaces+";")
	switch leaf, sound := len(g.rows) == 0, g.fault.why == valid || g.fault.why == notRow; {
	case !leaf && g.fault.why == neverClosed && g.open != '(' && g.rows[0].numbers > 0 && byteAt(strings.TrimSpace(inside), 0) == g.open:
		g.words = 0 // the list was cut short, whatever words follow
		b.lists = append(b.lists, g)
	case holdsList:
		b.loose = append(b.loose, g.rows...)
	case g.open == '{' && (g.statement || g.divider == ';' && g.words > 0):
		b.loose, g.numbers = append(b.loose, g.rows...), 0
	case leaf && sound && g.role == unnamed && g.divider != 0 && strings.Contains(inside, ";") && g.numbers > strings.Count(inside, ";")+1:
		g.rows, g.fault = b.cut(g, ";\n"), fault{} // [1 2; 3 4]
		b.lists = append(b.lists, g)
	case leaf && g.open == '(' && g.numbers == 1 && g.divider != ',' && g.words == 0 &&
		(numberTypes.has(g.word) || g.role == unnamed && (parent.open != '(' || parent.fault.why == notRow)):
		parent.fault = cmp.Or(parent.fault, fault{g.start - 1, notRow}) // it is one number, as in (-4) or int64(5)
	case leaf && (g.role > listsElements || g.numbers == 0 && (g.word != "" || isOneOf(byteAt(b.text, skipBlanks(b.text, b.at)), "{("))):
		g.numbers, g.words = 0, 1 // a call, or a cast such as (int[])
	case leaf:
		if sound {
			g.fault = fault{} // its cells will say what is wrong
		}
		return g
	case g.role == unnamed, len(g.rows) > 1, g.role == listsElements && (g.rows[0].word != "" || g.rows[0].isTuple() && g.fault.why == valid):
		b.lists = append(b.lists, g)
	case g.role != uses: // a call with one row, as in np.array([1, 2]) or rows.add([1, 2]), stands for that row
		g.rows[0].mark, g.rows[0].word = g.mark, g.word
		return g.rows[0]
	case !g.rows[0].isTuple(): // a tuple is a size or a position, as in f((2, 3))
		g.rows[0].word, g.rows[0].role = g.word, uses
		b.loose = append(b.loose, g.rows[0])
	}
	return nil
}

func (g *group) isTuple() bool { return g.open == '(' && g.word == "" }

// cut divides a group at any of the marks, and drops the blank pieces.
func (b *brackets) cut(g *group, marks string) (pieces []*group) {
	for start := g.start; start < g.end && len(pieces) <= maxLines; {
		end := nextAny(b.text[:g.end], start, marks)
		if strings.TrimSpace(b.text[start:end]) != "" {
			pieces = append(pieces, &group{start: start, end: end})
		}
		start = end + 1
	}
	return pieces
}
