package grid

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"dungeongame/solver"
)

// readBrackets finds lists of rows, or else rows that have no list around them.
func readBrackets(text string) finding {
	if countAny(text, "([{") == 0 {
		return finding{}
	}
	b, whole := &brackets{text: text, program: isProgram(text), passed: map[string]bool{}, wordEnd: len(text)}, &group{}
	b.parse(whole, 0)
	if b.err != nil {
		return finding{rank: certain, err: b.err}
	}
	lists, loose := b.readLists(), b.readLoose(append(b.loose, whole.rows...))
	if loose.beats(lists) {
		return loose
	}
	if lists.rank == nothing && !b.program && loose.rank == nothing && b.hasKeyedNumber() {
		return finding{rank: stray, numbers: 2, err: fault{at: strings.Index(text, "{"), why: byKey}.inList(text)}
	}
	return lists
}

// hasKeyedNumber reports whether the text has an object whose first value is a number.
func (b *brackets) hasKeyedNumber() bool {
	_, object, _ := strings.Cut(b.text, "{")
	_, value, _ := strings.Cut(object, `":`)
	return startsNumber(strings.TrimLeft(value, spaces+`{"`), 0)
}

// A standing is how good a list is as a dungeon. Only the lists with the best are read.
type standing uint8

const (
	ignored    standing = iota // it is a part of a program or of prose
	unreadable                 // it has too many words to be data, and a fault
	answer                     // its name says that it is something else
	unused                     // the program passes it to no call
	meant
)

func (b *brackets) readLists() finding {
	keyed := slices.ContainsFunc(b.lists, func(l *group) bool { return l.label == dungeonLabel && l.isKey(b.text) })
	var chosen []*group
	highest := unreadable
	for _, l := range b.lists {
		if s := b.standingOf(l, keyed); s > highest {
			highest, chosen = s, []*group{l}
		} else if s == highest {
			chosen = append(chosen, l)
		}
	}
	if chosen == nil {
		return finding{}
	}
	sure := [...]rank{unreadable: stray, answer: likely, unused: certain, meant: certain}[highest]
	all := reading(asRooms, everyNumber)
	mixed := slices.ContainsFunc(chosen, func(l *group) bool { return !l.isLike(chosen[0].name, b.text) })
	for _, l := range chosen {
		d, err := b.readRows(l.rows)
		if l.fault.why != valid {
			err = l.fault.inList(b.text)
		}
		if err != nil {
			return finding{rank: sure, numbers: 1, err: err}
		}
		start := l.rows[0].start
		all.Dungeons, all.used = append(all.Dungeons, d), append(all.used, wholeExtent(start, l.rows[len(l.rows)-1].end))
		if mixed && b.isUnused(l) {
			all.doubt(start, "is taken as one of the dungeons, but it may be another list")
		} else if b.program && l.label != dungeonLabel && len(chosen) == 1 && d.Rows() == 1 && (d.Cols() > 1 || l.mark > 0) {
			all.doubt(start, "is taken as a dungeon of one row, but it may be a list that the program works with")
		}
	}
	return finding{rank: sure, numbers: 1, readings: []Reading{all}}
}

// standingOf judges a list. keyed says that the text has a key such as "grid", which wins over other keys.
func (b *brackets) standingOf(l *group, keyed bool) standing {
	shapely := l.fault.why == valid && (l.rows[0].open == 0 || l.rows[0].open == l.open)
	wordy := l.numbers < l.words || !shapely && l.numbers < 3*l.words
	// A program's own table is computed, and the first entry of its queue is one row.
	scratch := b.program && !l.argument && l.label != dungeonLabel && (l.fault.why == computed || len(l.rows) == 1)
	faulty := false
	if wordy || scratch {
		_, err := b.asTable(l.rows)
		faulty = err != nil || l.fault.why != valid
	}
	switch isRemark := wordy && l.open == '(' && l.words > 1 && l.rows[0].word == ""; {
	case isRemark, faulty && b.program, b.isProgramsOwn(l):
		return ignored
	case faulty:
		return unreadable
	case l.label >= otherLabel, keyed && l.label != dungeonLabel && l.isKey(b.text):
		return answer
	case b.program && b.isUnused(l):
		return unused
	}
	return meant
}

// isProgramsOwn reports whether a list is a table of answers, the first place of a search,
// or the steps to a room's neighbours. Small dungeons look like steps, so those must also
// be named so, looped over or never passed on.
func (b *brackets) isProgramsOwn(l *group) bool {
	first, before := l.rows[0], b.text[max(0, l.start-30):l.start-1]
	looped := strings.HasSuffix(before, " in ") && strings.Contains(before, "for ")
	steps := len(l.rows) > 1 && (looped || l.label == stepsLabel || b.program && b.isUnused(l)) && b.everyRow(l.rows, isStep)
	place := len(l.rows) == 1 && (first.open == '(' && first.word == "" || first.open == '{' && l.open == '(') && b.everyRow(l.rows, isSmall)
	return steps || b.program && l.label != dungeonLabel && (place || l.label >= otherLabel && l.mark > 0 && !l.argument)
}

// isUnused reports whether a list is assigned to a variable that is passed to no call.
func (b *brackets) isUnused(l *group) bool {
	words := strings.FieldsFunc(l.variable(b.text), func(r rune) bool { return r < utf8.RuneSelf && !isLetter(byte(r)) && !isOneOf(byte(r), digits+"<-") })
	return len(words) > 0 && !l.argument && l.label != dungeonLabel && !slices.ContainsFunc(words, func(word string) bool { return b.passed[word] })
}

// everyRow reports whether some rows make a dungeon, and each passes a test.
func (b *brackets) everyRow(rows []*group, test func(rooms []int) bool) bool {
	d, err := b.readRows(rows)
	return err == nil && !slices.ContainsFunc(d.Grid(), func(row []int) bool { return !test(row) })
}

// isSmall reports whether a row holds only −1, 0 and 1, as a program's steps and first places do.
func isSmall(row []int) bool { return slices.Min(row) >= -1 && slices.Max(row) <= 1 }

// isStep reports whether a row is a move by one room, such as 0, 1.
func isStep(row []int) bool { return len(row) == 2 && isSmall(row) && (row[0] == 0) != (row[1] == 0) }

// cut divides a row at any of the marks, and drops the blank pieces.
func (b *brackets) cut(row *group, marks string) (pieces []*group) {
	for start := row.start; start < row.end && len(pieces) <= maxLines; {
		end := nextAny(b.text[:row.end], start, marks)
		if strings.TrimSpace(b.text[start:end]) != "" {
			pieces = append(pieces, &group{start: start, end: end})
		}
		start = end + 1
	}
	return pieces
}

func (b *brackets) readRows(rows []*group) (solver.Dungeon, error) {
	t, err := b.asTable(rows)
	if err != nil {
		return solver.Dungeon{}, err
	}
	return t.rectangle(t.rows, 0)
}

const listHeads vocabulary = " list vector "

// asTable reads the cells of rows in brackets.
func (b *brackets) asTable(rows []*group) (*table, error) {
	t := &table{text: b.text, rooms: make([]int32, 0, min(rows[0].numbers*len(rows), rows[len(rows)-1].end-rows[0].start))}
	for i, row := range rows {
		if row.fault.why != valid {
			return nil, row.fault.inList(b.text)
		}
		start := skipAny(b.text[:row.end], row.start, spaces+"|")
		if head := firstWord(b.text[start:row.end]); row.open == '(' && listHeads.has(head) {
			start += len(head)
		}
		text := strings.TrimRight(b.text[start:row.end], spaces+"|")
		l := line{at: row.start, first: len(t.rooms), sep: cmp.Or(byteAt(text, strings.IndexByte(text, ',')), byteAt(text, strings.IndexByte(text, ';')), ' ')}
		if bad := t.takeCells(&l, strings.TrimSuffix(text, string(l.sep)), start, inCode); bad.why != valid {
			return nil, bad.inRow(i)
		}
		t.rows = append(t.rows, l)
	}
	return t, nil
}
