package grid

import (
	"cmp"
	"strings"

	"dungeongame/solver"
)

// A scanner walks a text once, with a stack of the open brackets, and collects their lists.
type scanner struct {
	brackets
	stack   []group
	rows    []span // those directly inside the open groups
	word    string // the last one
	wordEnd int    // the end of that word, or of its last subscript
	last    tokenKind
}

// A group is a bracket that is still open, or the whole text.
type group struct {
	name
	at       int
	open     byte
	role     role
	word     string // directly before the bracket or its subscripts
	argument bool   // within a call such as solve(…)
	rows     int    // where its own rows start in scanner.rows
	lists    int    // where those inside it start in scanner.lists

	numbers, words       int  // directly inside
	allNumbers, allWords int  // at any depth
	divider              byte // the last comma or semicolon directly inside
	keyed                bool
	fault                fault
	item                 item
	closedEnd            int  // the end of the last row or list of rows directly inside
	closedRow            bool // that was a row
}

// An item is what a group holds since its last divider.
type item struct {
	name
	word       int // its first word's offset + 1
	row, keyed bool
}

const (
	keywords   vocabulary = " if else for while return repeating "
	statements vocabulary = " return fn func def void public function class include "
)

func findBrackets(text string) (*brackets, error) {
	s := &scanner{brackets: brackets{text: text, passed: map[string]bool{}}, stack: make([]group, 1, 8), wordEnd: -1}
	if countAny(text, "([{") == 0 && !strings.Contains(text, "return") {
		return &s.brackets, nil
	}
	for at := 0; at < len(text); {
		kind, end := tokenAt(text, at)
		s.take(kind, at, end)
		if kind == opener {
			end = s.takePlain(end)
		}
		switch {
		case len(s.stack)-1 > maxDepth:
			return nil, faultAt(text, int32(at), "the brackets are %w of %d deep: a dungeon needs two", solver.ErrLimit, maxDepth)
		case len(s.lists) > maxDungeons:
			return nil, tooManyDungeons()
		}
		at = end
	}
	for len(s.stack) > 1 {
		s.closeGroup(len(text))
	}
	s.releaseRows(s.top())
	s.outside = s.top().numbers
	s.program = s.program && countAny(text, ";(") > 0 // without these marks, a word such as "return" is prose
	return &s.brackets, nil
}

func (s *scanner) top() *group { return &s.stack[len(s.stack)-1] }

func (s *scanner) take(kind tokenKind, at, end int) {
	switch g := s.top(); kind {
	case filler:
		if g.open == 0 && s.last != naming && strings.Contains(s.text[at:end], "\n") {
			g.item.name = name{}
		}
		return
	case number:
		s.takeNumber(g, at)
	case word:
		s.takeWord(g, at, end)
	case naming:
		s.takeName(g, at)
	case operator:
		g.markInvalid(at, notRow)
	case divider:
		g.endItem()
		g.divider = s.text[at]
	case opener:
		s.push(g, at)
	case closer:
		if len(s.stack) > 1 {
			s.closeGroup(at)
		} else if s.text[at] != ')' && (s.last == number || g.closedRow && strings.Trim(s.text[g.closedEnd:at], spaces+",)") == "") {
			s.lists = append(s.lists, list{at: at, fault: fault{at: at, why: strayCloser}, codeLike: len(s.rows)+len(s.lists) == 0})
		}
	}
	s.last = kind
}

// takePlain takes in one step a bracket's contents that are only digits, signs, commas
// and spaces, as in nearly every row. It returns the offset to go on from.
func (s *scanner) takePlain(start int) int {
	text, end, n := s.text, start, 0
	for ; end < len(text) && (isDigit(text[end]) || text[end] == ',' || text[end] == '-' || isSpace(text[end])); end++ {
		if isDigit(text[end]) && !isDigit(text[end-1]) {
			n++
		}
	}
	if g := s.top(); n > 1 && isOneOf(byteAt(text, end), ")]}") {
		g.numbers, g.allNumbers = n, n
		return end
	}
	return start
}

func (s *scanner) takeNumber(g *group, at int) {
	g.allNumbers++
	g.item.name = name{}
	if !g.item.keyed || g.open == '[' || g.open == 0 {
		g.numbers++
		g.markInvalid(at, notRow)
	}
}

func (s *scanner) takeWord(g *group, at, end int) {
	s.word, s.wordEnd = s.text[at:end], end
	g.countWord(at)
	// A sentence may start with "Return", but a statement is in lower case.
	s.program = s.program || s.word[0] >= 'a' && statements.has(s.word)
	// The list after " : " in a Java or C++ loop is not passed to anything.
	starts := s.last == opener || s.last == divider || s.last == naming && !strings.HasSuffix(s.text[:at], " : ")
	if g.open != 0 && starts && len(s.passed) < maxDungeons && isOneOf(byteAt(s.text, skipBlanks(s.text, end)), ",)]}.\n") {
		s.passed[s.word] = true
	}
	if g.open != 0 && keywords.has(s.word) {
		g.fault = fault{at: g.at, why: computed}
	}
}

// takeName takes the "=" or ":" that gives the last word to the next list as its name.
func (s *scanner) takeName(g *group, at int) {
	if s.last == word || s.last == closer && skipBlanks(s.text, max(0, s.wordEnd)) == at {
		g.item.label = labelOf(s.word)
	}
	g.keyed, g.item.keyed, g.item.mark = true, true, int32(at)
}

func (s *scanner) push(parent *group, at int) {
	g := group{at: at, open: s.text[at], rows: len(s.rows), lists: len(s.lists)}
	if at == s.wordEnd {
		g.word = s.word
		if g.open == '(' {
			g.role = roleOf(s.word)
		}
		// The name belongs to its bracket, and is no sign of a program.
		parent.allWords = max(0, parent.allWords-1)
	}
	g.argument = parent.argument || parent.role == uses
	g.name = name{parent.item.mark, cmp.Or(parent.item.label, parent.label)}
	// In "result = solve(…)" the name is not that of the argument.
	if g.label >= otherLabel && g.role == uses {
		g.label = unlabelled
	} else if parent.open == 0 && g.role != uses && isUnderResult(s.text, g.start(), 2) {
		g.label = otherLabel
	}
	s.stack = append(s.stack, g)
}

func (g *group) countWord(at int) {
	g.words++
	g.allWords++
	g.item.word = cmp.Or(g.item.word, at+1)
}

// markInvalid notes the first reason why the group cannot be a list of rows.
func (g *group) markInvalid(at int, why flaw) { g.fault = cmp.Or(g.fault, fault{at: at, why: why}) }

func (g *group) endItem() {
	if g.item.word > 0 && !g.item.row && !g.item.keyed {
		g.markInvalid(g.item.word-1, notRow)
	}
	g.item = item{}
}
