package grid

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"dungeongame/solver"
)

// brackets is what the brackets of a text hold.
type brackets struct {
	text   string
	lists  []list
	loose  []span          // rows with no list around them
	passed map[string]bool // the names that stand alone in brackets, as in solve(cave)

	outside int  // how many numbers stand outside all brackets
	program bool // the text is source code, so some lists are not dungeons
}

// A span is a row in brackets. It is found by its shape alone; its cells are read later.
type span struct {
	name
	start, end int32 // of what the brackets hold
	numbers    int32
	open       byte // 0 for a part of a bracket, as in [1 2; 3 4]
	called     bool // its bracket follows a word
	alone      bool // it is a call's argument, so it makes no dungeon with other rows
}

// A list is a list of rows: one dungeon, unless it has a fault.
type list struct {
	name
	at       int
	rows     []span
	codeLike bool  // it has too many words to be data
	argument bool  // within a call such as solve(…)
	fault    fault // what is wrong between its rows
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

// readLists finds the brackets of a text, and reads each list that is meant as a dungeon. There may be none.
func readLists(text string) (*brackets, Reading, error) {
	b, err := findBrackets(text)
	if err != nil {
		return nil, Reading{}, err
	}
	all, chosen := reading(asRooms, everyNumber), b.chosen()
	mixed := slices.ContainsFunc(chosen, func(l list) bool { return !b.areAlike(l.name, chosen[0].name) })
	for _, l := range chosen {
		d, err := b.readList(l)
		if err != nil {
			return nil, Reading{}, err
		}
		start := l.rows[0].start
		all.Dungeons, all.used = append(all.Dungeons, d), append(all.used, wholeExtent(start, l.rows[len(l.rows)-1].end))
		if mixed && b.isUnused(l) {
			all.doubt(start, "is taken as one of the dungeons, but it may be another list")
		} else if b.program && l.label != dungeonLabel && len(chosen) == 1 && d.Rows() == 1 && (d.Cols() > 1 || l.mark > 0) {
			all.doubt(start, "is taken as a dungeon of one row, but it may be a list that the program works with")
		}
	}
	return b, all, nil
}

// chosen leaves out the lists that are answers or parts of a program.
func (b *brackets) chosen() []list {
	arrays := slices.ContainsFunc(b.loose, func(row span) bool { return row.called && !row.isMinor() }) // as in np.array([1, 2])
	chosen := slices.DeleteFunc(slices.Clone(b.lists), func(l list) bool { return !b.isMeant(l) || b.isProgramsOwn(l) || arrays && l.label >= otherLabel })
	keyed := slices.ContainsFunc(chosen, func(l list) bool { return l.label == dungeonLabel && b.isKey(l.name) })
	// Each test picks out lists that are dungeons only if there is no better one.
	for _, isMinor := range []func(list) bool{
		func(l list) bool { return l.label >= otherLabel || keyed && l.label != dungeonLabel && b.isKey(l.name) },
		func(l list) bool { return b.program && b.isUnused(l) },
	} {
		if better := slices.DeleteFunc(slices.Clone(chosen), isMinor); len(better) > 0 {
			chosen = better
		}
	}
	// In a language that writes a whole dungeon in one bracket, an argument of one row is a dungeon too.
	matrices := slices.ContainsFunc(chosen, func(l list) bool { return len(l.rows) > 0 && l.rows[0].open == 0 })
	for _, row := range b.loose {
		if matrices && row.alone {
			chosen = append(chosen, list{at: int(row.start), rows: b.cut(row, ";"+breaks)})
		}
	}
	slices.SortStableFunc(chosen, func(x, y list) int { return cmp.Compare(x.at, y.at) })
	return chosen
}

// isMeant reports whether a list is meant as a dungeon, so that a fault in it is an error.
// A program's own table is computed, and the first entry of its queue is one row.
func (b *brackets) isMeant(l list) bool {
	scratch := b.program && !l.argument && l.label != dungeonLabel && (l.fault.why == computed || len(l.rows) == 1)
	if !l.codeLike && !scratch {
		return true
	}
	_, err := b.asTable(l.rows)
	return l.fault.why == valid && err == nil
}

// isProgramsOwn reports whether a list is a table of answers, the first place of a search,
// or the steps to a room's neighbours. Small dungeons look like steps, so those must also
// be named so, looped over or never passed on.
func (b *brackets) isProgramsOwn(l list) bool {
	looped := strings.HasSuffix(b.text[:l.at], " in ") && strings.Contains(b.text[max(0, l.at-30):l.at], "for ")
	steps := len(l.rows) > 1 && (looped || l.label == stepsLabel || b.program && b.isUnused(l)) && b.everyRow(l.rows, isStep)
	place := len(l.rows) == 1 && (l.rows[0].open == '(' && !l.rows[0].called || l.rows[0].open == '{' && b.text[l.at] == '(') && b.everyRow(l.rows, isSmall)
	return steps || b.program && l.label != dungeonLabel && (place || l.label >= otherLabel && l.mark > 0 && !l.argument)
}

// isUnused reports whether a list is assigned to a variable that is passed to no call.
func (b *brackets) isUnused(l list) bool {
	words := strings.FieldsFunc(l.variable(b.text), func(r rune) bool { return r < utf8.RuneSelf && !isLetter(byte(r)) && !isOneOf(byte(r), digits+"<-") })
	return len(words) > 0 && !l.argument && l.label != dungeonLabel && !slices.ContainsFunc(words, func(word string) bool { return b.passed[word] })
}

// areAlike reports whether two variables differ only in their last digits.
func (b *brackets) areAlike(x, y name) bool {
	return strings.TrimRight(x.variable(b.text), digits+"]") == strings.TrimRight(y.variable(b.text), digits+"]")
}

// isKey reports whether a name is in quotes, as in JSON.
func (b *brackets) isKey(n name) bool { return isOneOf(byteAt(b.text, int(n.mark)-1), `"'`) }

// everyRow reports whether some rows make a dungeon, and each passes a test.
func (b *brackets) everyRow(rows []span, test func(rooms []int) bool) bool {
	d, err := b.readRows(rows)
	return err == nil && !slices.ContainsFunc(d.Grid(), func(row []int) bool { return !test(row) })
}

// isSmall reports whether a row holds only −1, 0 and 1, as a program's steps and first places do.
func isSmall(row []int) bool { return slices.Min(row) >= -1 && slices.Max(row) <= 1 }

// isStep reports whether a row is a move by one room, such as 0, 1.
func isStep(row []int) bool { return len(row) == 2 && isSmall(row) && (row[0] == 0) != (row[1] == 0) }

func (b *brackets) readList(l list) (solver.Dungeon, error) {
	if l.fault.why != valid {
		return solver.Dungeon{}, l.fault.inList(b.text)
	}
	return b.readRows(l.rows)
}

// cut divides a row at any of the marks, and drops the blank pieces.
func (b *brackets) cut(row span, marks string) []span {
	var pieces []span
	for start := row.start; start < row.end && len(pieces) <= maxLines; {
		end := int32(nextAny(b.text[:row.end], int(start), marks))
		if strings.TrimSpace(b.text[start:end]) != "" {
			pieces = append(pieces, span{start: start, end: end})
		}
		start = end + 1
	}
	return pieces
}

func (b *brackets) readRows(rows []span) (solver.Dungeon, error) {
	t, err := b.asTable(rows)
	if err != nil {
		return solver.Dungeon{}, err
	}
	return t.rectangle(t.rows, 0)
}

const listHeads vocabulary = " list vector "

// asTable reads the cells of rows in brackets.
func (b *brackets) asTable(rows []span) (*table, error) {
	if len(rows) == 0 {
		return nil, errNoRooms
	}
	t := &table{text: b.text, rooms: make([]int32, 0, min(int(rows[0].numbers)*len(rows), int(rows[len(rows)-1].end-rows[0].start)))}
	for i, row := range rows {
		start := skipAny(b.text[:row.end], int(row.start), spaces+"|")
		if head := firstWord(b.text[start:row.end]); row.open == '(' && listHeads.has(head) {
			start += len(head)
		}
		text := strings.TrimRight(b.text[start:row.end], spaces+"|")
		l := line{at: row.start, first: int32(len(t.rooms)), sep: cmp.Or(byteAt(text, strings.IndexByte(text, ',')), byteAt(text, strings.IndexByte(text, ';')), ' ')}
		if bad := t.takeCells(&l, strings.TrimSuffix(text, string(l.sep)), start, inCode); bad.why != valid {
			return nil, bad.inRow(b.text, i)
		}
		t.rows = append(t.rows, l)
	}
	return t, nil
}

// withTables adds to the reading of the lists the tables on the other lines.
func withTables(listed Reading, tables []Reading, t *table) []Reading {
	if tables == nil || !t.isRectangle() {
		return []Reading{listed}
	}
	for i, r := range tables {
		// A page often shows one dungeon both ways.
		if len(r.Dungeons) == 1 && slices.ContainsFunc(listed.Dungeons, r.Dungeons[0].Equal) {
			listed.used = append(listed.used, r.used...)
			return []Reading{listed}
		}
		tables[i].add(listed)
		if r.used[0].start > listed.used[0].start {
			tables[i].Dungeons = slices.Concat(listed.Dungeons, r.Dungeons)
		}
	}
	return tables
}

// withoutLists is the text with every line blanked that a list of rows touches.
func (b *brackets) withoutLists() string {
	if len(b.lists) == 0 {
		return b.text
	}
	rest, done := []byte(b.text), 0
	for _, l := range b.lists {
		if len(l.rows) > 0 && !l.codeLike && l.at >= done {
			start := l.at - len(afterLast(b.text[done:l.at], "\n"))
			done = nextAny(b.text, int(l.rows[len(l.rows)-1].end), "\n")
			blank(rest[start:done])
		}
	}
	return string(rest)
}
