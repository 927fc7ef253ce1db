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
	word       string // directly before the bracket or its subscripts
	role       role
	argument   bool // it is within a call such as solve(…)

	numbers, words int  // at any depth
	divider        byte // the last comma or semicolon directly inside
	statement      bool // it has keys, keywords or the like, as a block of code and an object do
	rows           []*group
	holdsList      bool
	fault          fault // why it cannot be a dungeon, other than in its rows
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
	text    string
	program bool            // the text is source code, so some lists are not dungeons
	lists   []*group        // each has rows inside, or a fault
	loose   []*group        // rows with no list around them
	passed  map[string]bool // the names that stand alone in brackets, as in solve(cave)
	err     error           // a limit is passed, or the text starts within a list

	at      int    // of the next token
	word    string // the last one
	wordEnd int    // the end of that word, or of its last subscript
}

// An item is what a group holds since its last divider.
type item struct {
	name
	word       int // its first word's offset + 1
	row, keyed bool
}

const keywords vocabulary = " if else for while return repeating "

// parse takes the tokens of a group, up to its closing bracket.
func (b *brackets) parse(g *group, depth int) {
	var it item
	endItem := func() {
		if it.word > 0 && !it.row && !it.keyed {
			g.flaw(it.word-1, notRow)
		}
		it = item{}
	}
	defer endItem()
	for last := opener; b.at < len(b.text) && b.err == nil; {
		at := b.at
		kind, end := tokenAt(b.text, at)
		b.at = end
		switch kind {
		case filler:
			if g.open == 0 && last != naming && strings.Contains(b.text[at:end], "\n") {
				it.name = name{}
			}
			continue
		case number:
			g.numbers, it.name = g.numbers+1, name{}
			if !it.keyed || g.open == '[' {
				g.flaw(at, notRow)
			}
		case word:
			b.takeWord(g, at, last)
			it.word = cmp.Or(it.word, at+1)
		case naming:
			if last == word || last == closer && skipBlanks(b.text, b.wordEnd) == at {
				it.label = labelOf(b.word)
			}
			g.statement, it.keyed, it.mark = true, true, at
		case operator:
			g.flaw(at, notRow)
		case divider:
			endItem()
			g.divider = b.text[at]
		case opener:
			b.takeGroup(g, &it, at, depth+1)
			kind = closer
		case closer:
			if g.open != 0 {
				g.end = at
				return
			}
			follows := last == number && len(g.rows)+len(b.lists) > 0 || len(g.rows) > 0 && strings.Trim(b.text[g.rows[len(g.rows)-1].end+1:at], spaces+",)") == ""
			if follows && b.text[at] != ')' {
				b.err = fault{at: at, why: strayCloser}.inList(b.text)
			}
		}
		last = kind
	}
}

// flaw notes the first reason why a group cannot be a list of rows.
func (g *group) flaw(at int, why flaw) { g.fault = cmp.Or(g.fault, fault{at: at, why: why}) }

func (b *brackets) takeWord(g *group, at int, last tokenKind) {
	b.word, b.wordEnd = b.text[at:b.at], b.at
	if byteAt(b.text, b.at) != '(' && byteAt(b.text, b.at) != '[' { // a name that belongs to its bracket is no sign of a program
		g.words++
	}
	// The list after " : " in a Java or C++ loop is not passed to anything.
	starts := last == opener || last == divider || last == naming && !strings.HasSuffix(b.text[:at], " : ")
	if g.open != 0 && starts && len(b.passed) < maxDungeons && isOneOf(byteAt(b.text, skipBlanks(b.text, b.at)), ",)]}.\n") {
		b.passed[b.word] = true
	}
	if keywords.has(b.word) {
		g.statement, g.fault = true, fault{at: max(0, g.start-1), why: computed}
	}
}

// takeGroup parses the group that opens at an offset, and gives its parent what it turns out to be.
func (b *brackets) takeGroup(parent *group, it *item, at, depth int) {
	if depth > maxDepth {
		b.err = faultAt(at, "the brackets are %w of %d deep: a dungeon needs two", solver.ErrLimit, maxDepth)
		return
	}
	g := &group{name: name{it.mark, cmp.Or(it.label, parent.label)}, start: at + 1, end: len(b.text), open: b.text[at]}
	g.argument = parent.argument || parent.role == uses
	if at == b.wordEnd {
		g.word = b.word
	}
	if g.word != "" && g.open == '(' {
		g.role = roleOf(g.word)
	}
	// In "result = solve(…)" the name is not that of the argument.
	if g.label >= otherLabel && g.role == uses {
		g.label = unlabelled
	} else if parent.open == 0 && g.role != uses && isUnderResult(b.text, at-len(g.word), 2) {
		g.label = otherLabel
	}
	lists := len(b.lists)
	if !b.takePlain(g) {
		b.parse(g, depth)
	}
	row := b.classify(g, parent, it)
	if g.role == computes || g.role == listsElements && g.fault.why == computed || g.numbers > 0 && (b.isRepeated(g, parent) || b.isOperand(g, len(b.lists) > lists)) {
		computes := fault{at: max(0, at-len(g.word)), why: computed}
		if row != nil {
			row.fault, parent.fault = computes, cmp.Or(parent.fault, computes)
		} else if len(b.lists) > lists {
			b.lists[lists].fault = computes
		}
	}
	if row != nil {
		parent.rows, it.row = append(parent.rows, row), true
	} else if len(b.lists) > lists {
		parent.holdsList, it.name = true, name{}
	}
	if len(b.lists) > maxDungeons {
		b.err = errTooManyDungeons
	}
}

// takePlain takes in one step a group that holds only digits, signs, commas and spaces, as nearly every row does.
func (b *brackets) takePlain(g *group) bool {
	text, end, n := b.text, g.start, 0
	for ; end < len(text) && (isDigit(text[end]) || text[end] == ',' || text[end] == '-' || isSpace(text[end])); end++ {
		if isDigit(text[end]) && !isDigit(text[end-1]) {
			n++
		}
	}
	if n < 2 || !isOneOf(byteAt(text, end), ")]}") {
		return false
	}
	g.numbers, g.end, b.at = n, end, end+1
	return true
}
