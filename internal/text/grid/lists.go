package grid

import (
	"cmp"
	"slices"
	"strings"
)

// readBrackets finds lists of rows, or else rows that have no list around them.
func readBrackets(s source) finding {
	if countAny(s.text, "([{") == 0 {
		return finding{}
	}
	b, whole := &brackets{source: s, passed: map[string]bool{}}, &group{}
	b.parse(whole, 0)
	if b.stop.err != nil {
		return sole(certain, b.stop)
	}
	found := b.readLists()
	if loose := b.readLoose(append(b.loose, whole.rows...)); loose.beats(found) {
		return loose
	} else if found.rank == nothing && !b.program && b.keyed.why != valid {
		return finding{stray, 2, []Reading{b.failure(b.keyed)}}
	}
	return found
}

// readLists reads the lists that have the highest rank.
func (b *brackets) readLists() finding {
	keyed := slices.ContainsFunc(b.lists, func(l *group) bool { return l.label == dungeonLabel && l.isKey(b.text) })
	var chosen []*group
	var each []Reading
	highest := stray
	for _, l := range b.lists {
		r := b.readRows(l.rows, l.fault)
		if sure := b.rankOf(l, r, keyed); sure > highest {
			highest, chosen, each = sure, []*group{l}, []Reading{r}
		} else if sure == highest {
			chosen, each = append(chosen, l), append(each, r)
		}
	}
	if chosen == nil {
		return finding{}
	}
	mixed := b.haveUnlikeNames(chosen)
	for i, l := range chosen {
		d, other := each[i].Dungeons[0], mixed && b.isUnused(l)
		own := b.program && l.label != dungeonLabel && len(chosen) == 1 && d.Rows() == 1 && (d.Cols() > 1 || l.mark > 0)
		each[i].doubtIf(other, l.rows[0].start, "is taken as one of the dungeons, but it may be another list")
		each[i].doubtIf(own, l.rows[0].start, "is taken as a dungeon of one row, but it may be a list that the program works with")
	}
	if highest == unused {
		highest = certain
	}
	return finding{highest, 1, []Reading{together(asRooms, everyNumber, each...)}}
}

// rankOf judges a list by its reading. keyed says that the text has a key such as "grid", which wins over other keys.
func (b *brackets) rankOf(l *group, r Reading, keyed bool) rank {
	first, program := l.rows[0], b.program && l.label != dungeonLabel
	shapely := l.fault.why == valid && (first.open == 0 || first.open == l.open)
	wordy := l.numbers < l.words || !shapely && l.numbers < 3*l.words
	// A program's own table is computed, and the first entry of its queue is one row.
	scratch := program && !l.argument && (l.fault.why == computed || len(l.rows) == 1)
	isStart := len(l.rows) == 1 && (first.isTuple() || first.open == '{' && l.open == '(') && everyRow(r, isSmall)
	// Small dungeons look like the steps to a room's neighbours, so those must also be named so, looped over or never passed on.
	before := b.text[max(0, l.start-30) : l.start-1]
	looped := strings.HasSuffix(before, " in ") && strings.Contains(before, "for ")
	isSteps := len(l.rows) > 1 && (looped || l.label == stepsLabel || program && b.isUnused(l)) && everyRow(r, isStep)
	isRemark := wordy && l.open == '(' && l.words > 1 && first.word == ""
	switch faulty := (wordy || scratch) && r.err != nil; {
	case isRemark, isSteps, faulty && b.program, program && (isStart || l.label >= otherLabel && l.mark > 0 && !l.argument):
		return nothing // it is a part of a program or of prose
	case faulty:
		return stray
	case l.label >= otherLabel, keyed && l.label != dungeonLabel && l.isKey(b.text):
		return likely // its name says that it is something else
	case program && b.isUnused(l):
		return unused
	}
	return certain
}

// isUnused reports whether a list is assigned to a variable that is passed to no call.
func (b *brackets) isUnused(l *group) bool {
	words := slices.Collect(wordsOf(l.variable(b.text), digits+"<-"))
	return len(words) > 0 && !l.argument && l.label != dungeonLabel && !slices.ContainsFunc(words, func(word string) bool { return b.passed[word] })
}

// haveUnlikeNames reports whether the variables of some groups differ in more than their last digits.
func (b *brackets) haveUnlikeNames(groups []*group) bool {
	stem := func(g *group) string { return strings.TrimRight(g.variable(b.text), digits+"]") }
	return slices.ContainsFunc(groups, func(g *group) bool { return stem(g) != stem(groups[0]) })
}

// everyRow reports whether a reading has a dungeon, each of whose rows passes a test.
func everyRow(r Reading, test func(rooms []int) bool) bool {
	return r.err == nil && !slices.ContainsFunc(r.Dungeons[0].Grid(), func(row []int) bool { return !test(row) })
}

// isSmall reports whether a row holds only −1, 0 and 1, as a program's steps and first places do.
func isSmall(row []int) bool { return slices.Min(row) >= -1 && slices.Max(row) <= 1 }

// isStep reports whether a row is a move by one room, such as 0, 1.
func isStep(row []int) bool { return len(row) == 2 && isSmall(row) && (row[0] == 0) != (row[1] == 0) }

// readRows reads rows in brackets as one dungeon. list is the fault of the list around them, if any.
func (b *brackets) readRows(groups []*group, list fault) Reading {
	t := table{make([]*row, 0, len(groups)), 0, MaxBytes}
	for _, g := range groups {
		if f := cmp.Or(list, g.fault); f.why != valid {
			return b.failure(f)
		}
		t.rows = append(t.rows, b.rowOf(g))
	}
	return t.read()
}

const listHeads vocabulary = " list vector "

// rowOf reads the cells of a group, once.
func (b *brackets) rowOf(g *group) *row {
	if g.row == nil {
		start := skipAny(b.text[:g.end], g.start, spaces+"|")
		if head := firstWord(b.text[start:g.end]); g.open == '(' && listHeads.has(head) {
			start += len(head)
		}
		text := strings.TrimRight(b.text[start:g.end], spaces+"|")
		sep := cmp.Or(byteAt(text, strings.IndexByte(text, ',')), byteAt(text, strings.IndexByte(text, ';')), ' ')
		g.row = new(cutRow(start, strings.TrimSuffix(text, string(sep)), sep, inCode))
	}
	return g.row
}
