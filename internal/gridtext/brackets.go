package gridtext

import (
	"cmp"
	"strings"

	"dungeongame/solver"
)

// A span is a row in brackets. It is found by its shape alone; its cells are read later.
type span struct {
	start, end int32 // of what the brackets hold
	numbers    int32
	open       byte
	called     bool // its bracket follows a name
	wrapped    bool // as in array([1, 2]): a row if it is within a list, and else a dungeon of one row
	alone      bool // it is a call's argument, so it makes no dungeon with other rows
	keyed      bool // a value in an object
	semicolons bool // semicolons stand between its rooms
	label      label
}

// A literal is a list of rows: one dungeon, unless it has a fault.
type literal struct {
	at       int
	rows     []span
	flat     bool // one list, whose shape may be given beside it
	matrix   bool // one bracket, with semicolons between the rows
	label    label
	codeLike bool  // it has too many words to be data
	scratch  bool  // it looks like a program's own table, or the first entry of its queue
	assigned bool  // it is the value of a variable
	fault    fault // what is wrong between its rows
}

// A fault is a reason why a list of rows is not a dungeon.
type fault struct {
	at  int
	why flaw
}

// The flaws of a list.
const (
	notRow      flaw = "%s stands where a row should: put each row in its own brackets, and take out anything else"
	computed    flaw = "%s computes its rooms: print the dungeon, and paste what is printed"
	neverClosed flaw = "%s is never closed: the text may be cut short, so copy it again to the end"
	amongLists  flaw = "%s mixes rows with lists of rows: check the brackets around them"
	byKey       flaw = "%s gives each number a key: write the dungeon as a list of rows, such as [[-2,-3],[5,1]]"
	strayCloser flaw = "%s closes no bracket of its kind: check the brackets, or copy the dungeon again from its start"
)

// A group is a bracket that is still open, or the whole text.
type group struct {
	at       int
	open     byte
	role     role
	name     string // the word directly before the bracket
	attached bool   // it directly follows a word or a subscript
	argument bool   // within a call such as solve(…)
	rows     int    // where its own rows start in brackets.rows
	literals int    // where those inside it start in brackets.literals
	label    label

	numbers, words       int // directly inside
	allNumbers, allWords int // at any depth
	commas, semicolons   int
	keyed, code          bool
	object               bool // its keys are quoted, as in JSON
	fault                fault

	// The item since the last divider.
	itemWord           int // its first word's offset + 1
	itemRow, itemKeyed bool
	itemLabel          label
}

// brackets is what the brackets of a text hold.
type brackets struct {
	text     string
	literals []literal
	loose    []span // rows with no list around them
	steps    []span // lists of the steps to a room's neighbours

	outside, outsideAt int   // how many numbers stand side by side outside all brackets, and the first
	program            bool  // the text is source code, so some lists are not dungeons
	record             fault // the first object that has numbers for values

	passed map[string]bool // the names that stand alone in brackets, as in solve(cave)

	stack     []group
	rows      []span
	name      string // the last word
	nameEnd   int    // the end of that word, or of its last subscript
	last      tokenKind
	lineAt    int  // the first token on this line + 1
	run       int  // how many numbers have just followed each other outside all brackets
	closedEnd int  // the end of the last row or list outside all brackets
	closedRow bool // that was a row, not a list of rows
}

const (
	keywords   vocabulary = " if else for while return repeating "
	statements vocabulary = " return fn func def void public function class include "
)

// findBrackets walks the text once, with a stack of the open brackets.
func findBrackets(text string) (*brackets, error) {
	b := &brackets{text: text, stack: make([]group, 1, 8), nameEnd: -1, passed: map[string]bool{}}
	opening := countAny(text, "([{")
	if opening == 0 && !strings.Contains(text, "return") {
		return b, nil
	}
	b.rows = make([]span, 0, opening)
	for at := 0; at < len(text); {
		kind, end := tokenAt(text, at)
		if b.take(kind, at, end); kind == opener {
			end = b.takePlain(end)
		}
		switch {
		case len(b.stack)-1 > maxDepth:
			return nil, faultAt(text, at, "the brackets are %w of %d deep: a dungeon needs two", solver.ErrLimit, maxDepth)
		case len(b.literals) > maxDungeons:
			return nil, tooManyDungeons()
		}
		at = end
	}
	for len(b.stack) > 1 {
		b.closeGroup(len(text))
	}
	b.releaseRows(b.top())
	b.program = b.program && countAny(text, ";(") > 0 // without these marks, a word such as "return" is prose
	return b, nil
}

func (b *brackets) top() *group { return &b.stack[len(b.stack)-1] }

func (b *brackets) take(kind tokenKind, at, end int) {
	g := b.top()
	if kind != filler && b.lineAt == 0 {
		b.lineAt = at + 1
	}
	switch kind {
	case filler:
		if g.open == 0 && b.lineAt > 0 && strings.Contains(b.text[at:end], "\n") {
			b.endLine(b.text[b.lineAt-1 : at])
		}
		return
	case number:
		b.takeNumber(g, at)
	case word:
		b.name, b.nameEnd = b.text[at:end], end
		g.takeWord(at)
		// A sentence may start with "Return", but a statement is in lower case.
		b.program = b.program || b.name[0] >= 'a' && statements.has(b.name)
		// The list after " : " in a Java or C++ loop is not passed to anything.
		if g.open != 0 && (b.last == opener || b.last == divider || b.last == naming && !strings.HasSuffix(b.text[:at], " : ")) && len(b.passed) < maxDungeons && isOneOf(byteAt(b.text, skipBlanks(b.text, end)), ",)]}.\n") {
			b.passed[b.name] = true
		}
		if len(b.stack) > 1 && keywords.has(b.name) {
			g.code = true
			g.markInvalid(g.at, computed)
		}
		b.run = 0
	case naming:
		if b.last == number && g.open != '{' {
			break // a range such as 1:3, which its cell will report
		}
		if b.last == word || b.last == closer && b.name != "" && skipBlanks(b.text, b.nameEnd) == at {
			g.itemLabel = labelOf(b.name)
		} else if b.last != naming {
			g.itemLabel = unlabelled
		}
		g.keyed, g.itemKeyed = true, true
		g.object = g.object || b.text[at] == ':' && isOneOf(byteAt(b.text, at-1), `"'`)
	case operator:
		g.markInvalid(at, notRow)
	case divider:
		if b.text[at] == ',' {
			g.commas++
		} else {
			g.semicolons++
		}
		g.endItem()
		if b.text[at] == ';' && g.open == 0 {
			kind = filler // a statement has ended, so a stray bracket after it is no fault
		}
	case opener:
		b.push(at)
	case closer:
		if len(b.stack) > 1 {
			b.closeGroup(at)
		} else if b.text[at] != ')' && (b.last == number || g.itemRow && b.last == closer || b.last == divider && len(b.rows) > 0) {
			b.literals = append(b.literals, literal{at: at, fault: fault{at, strayCloser}, codeLike: len(b.rows)+len(b.literals) == 0})
		}
	}
	b.last = kind
}

// endLine forgets the last name, unless the line is a heading such as "Output:" and so
// names what is on the next line.
func (b *brackets) endLine(line string) {
	name := strings.Trim(line, spaces+":*")
	switch g := b.top(); {
	case b.last != number && strings.Count(name, " ") < 2 && !strings.ContainsAny(name, ":=([{") && headsResult(name):
		g.itemLabel = otherLabel
	case b.last != naming:
		g.itemLabel = unlabelled
	}
	b.lineAt = 0
}

// takePlain takes in one step a bracket's contents that are only digits, signs, commas
// and spaces, as in nearly every row. It returns the offset to go on from.
func (b *brackets) takePlain(start int) int {
	end := skip(b.text, start, func(c byte) bool { return isDigit(c) || c == ',' || c == '-' || isSpace(c) })
	if g, n := b.top(), countNumbers(b.text[start:end]); n > 1 && isOneOf(byteAt(b.text, end), ")]}") {
		g.numbers, g.allNumbers, g.commas = n, n, strings.Count(b.text[start:end], ",")
		return end
	}
	return start
}

func (b *brackets) takeNumber(g *group, at int) {
	g.allNumbers++
	g.itemLabel = unlabelled
	if g.object && b.record.why == valid {
		b.record = fault{g.at, byKey}
	}
	if !g.itemKeyed || g.open == '[' {
		g.numbers++
		g.markInvalid(at, notRow)
	}
	if g.open != 0 {
		return
	}
	if b.run++; b.run == 2 {
		b.outside += 2
	} else if b.run > 2 {
		b.outside++
	} else if b.outside == 0 {
		b.outsideAt = at
	}
}

func (g *group) takeWord(at int) {
	g.words++
	g.allWords++
	if g.itemWord == 0 {
		g.itemWord = at + 1
	}
}

// markInvalid notes the first reason why the group cannot be a list of rows.
func (g *group) markInvalid(at int, why flaw) {
	if g.fault.why == valid {
		g.fault = fault{at, why}
	}
}

func (g *group) endItem() {
	if g.itemWord > 0 && !g.itemRow && !g.itemKeyed {
		g.markInvalid(g.itemWord-1, notRow)
	}
	g.itemWord, g.itemRow, g.itemKeyed, g.itemLabel = 0, false, false, unlabelled
}

func (b *brackets) push(at int) {
	parent := b.top()
	g := group{at: at, open: b.text[at], attached: at == b.nameEnd, rows: len(b.rows), literals: len(b.literals)}
	if g.attached {
		g.name = b.name
		if g.open == '(' {
			g.role = roleOf(b.name)
		}
		// The name belongs to its bracket, and is no sign of a program.
		parent.allWords = max(0, parent.allWords-1)
	}
	g.argument = parent.argument || parent.role == uses
	// In "result = solve(…)" the name is not that of the argument.
	if g.label = cmp.Or(parent.itemLabel, parent.label); g.label >= otherLabel && g.role == uses {
		g.label = unlabelled
	}
	b.stack = append(b.stack, g)
}
