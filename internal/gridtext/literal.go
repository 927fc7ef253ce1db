package gridtext

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"dungeongame/solver"
)

// readNested reads the lists of rows, and the tables beside them. It returns nothing
// when no list is meant as a dungeon.
func (b *brackets) readNested() ([]Reading, error) {
	chosen := b.chosen()
	if len(chosen) == 1 && chosen[0].flat && chosen[0].fault.why == valid {
		return b.readLooseRows(chosen[0].rows)
	}
	listed, err := b.readLists(chosen)
	if err != nil || listed.Dungeons == nil {
		return nil, err
	}
	return b.withTables(listed), nil
}

// readLists reads each of the lists that is meant as a dungeon.
func (b *brackets) readLists(lists []literal) (Reading, error) {
	all := onlyReading()[0]
	var named []span
	for _, found := range lists {
		if !b.isMeant(found) {
			continue
		}
		d, err := b.readLiteral(found)
		if err != nil {
			return Reading{}, err
		}
		whole := span{start: found.rows[0].start, end: found.rows[len(found.rows)-1].end}
		all.Dungeons, all.used = append(all.Dungeons, d), append(all.used, wholeExtent(whole.start, whole.end))
		if found.assigned && found.label != dungeonLabel {
			named = append(named, whole)
		}
		if b.program && found.label != dungeonLabel && len(lists) == 1 && d.Rows() == 1 && (d.Cols() > 1 || found.assigned) {
			all.doubt(whole.start, "is taken as a dungeon of one row, but it may be a list that the program works with")
		}
	}
	if len(all.Dungeons) > 1 && (len(named) < len(all.Dungeons) || !b.haveOneName(named)) {
		for _, list := range named {
			if name := b.assignedTo(int(list.start)); name != "" && !b.isPassed(name) {
				all.doubt(list.start, "is taken as one of the dungeons, but it may be another list")
			}
		}
	}
	return all, nil
}

// isMeant reports whether a list is meant as a dungeon, so that a fault in it is an error.
func (b *brackets) isMeant(found literal) bool {
	return !found.codeLike && !(found.scratch && b.program) || found.fault.why == valid && b.everyRow(found.rows, func([]int32) bool { return true })
}

// chosen leaves out the lists that are answers, parts of a program, or sizes in a table's title.
func (b *brackets) chosen() []literal {
	chosen := slices.DeleteFunc(slices.Clone(b.literals), func(l literal) bool {
		tuple := len(l.rows) == 1 && l.rows[0].open == '('
		return tuple && int(l.rows[0].numbers) < b.outside || b.program && l.label != dungeonLabel &&
			(l.flat || l.label == otherLabel && l.assigned || tuple && b.everyRow(l.rows, isSmall) || len(l.rows) > 1 && b.everyRow(l.rows, isStep) && b.isUnused(l))
	})
	// Each test picks out lists that are dungeons only if there is no better one.
	for _, isMinor := range []func(literal) bool{func(l literal) bool { return l.label >= otherLabel }, b.isUnused} {
		if slices.ContainsFunc(chosen, func(l literal) bool { return !isMinor(l) && b.isMeant(l) }) {
			chosen = slices.DeleteFunc(chosen, isMinor)
		}
	}
	// In a language that writes a whole dungeon in one bracket, an argument of one row is a dungeon too.
	if slices.ContainsFunc(chosen, func(l literal) bool { return l.matrix }) {
		for _, row := range b.loose {
			if row.alone {
				chosen = append(chosen, literal{at: int(row.start), rows: b.cut(row, ";"+breaks), matrix: true})
			}
		}
	}
	slices.SortStableFunc(chosen, func(x, y literal) int { return cmp.Compare(x.at, y.at) })
	return chosen
}

// isUnused reports whether a program assigns a list to a variable that it passes to no call.
func (b *brackets) isUnused(found literal) bool {
	name := b.assignedTo(found.at)
	return b.program && found.assigned && found.label != dungeonLabel && name != "" && !b.isPassed(name)
}

// assignedTo is the left side of the assignment that holds an offset, or "" if there is none.
func (b *brackets) assignedTo(at int) string {
	near := b.text[max(0, at-100):at]
	right := afterLast(near, "=")
	if strings.ContainsAny(right, ";)]}") && !strings.Contains(right, "[]") {
		return ""
	}
	return strings.TrimSpace(afterLast(strings.TrimSuffix(near[:len(near)-len(right)], "="), ";{\n"))
}

// isPassed reports whether any word of a declaration is passed to a call.
func (b *brackets) isPassed(declaration string) bool {
	words := strings.FieldsFunc(declaration, func(r rune) bool { return r < utf8.RuneSelf && !isLetter(byte(r)) && !isOneOf(byte(r), digits+"<-") })
	return slices.ContainsFunc(words, func(word string) bool { return b.passed[word] })
}

// haveOneName reports whether the lists are assigned to names that differ only in their digits.
func (b *brackets) haveOneName(lists []span) bool {
	stem := func(list span) string { return strings.TrimRight(b.assignedTo(int(list.start)), "0123456789]") }
	return !slices.ContainsFunc(lists, func(list span) bool { return stem(list) != stem(lists[0]) })
}

// everyRow reports whether each row holds nothing but rooms, and those pass a test.
func (b *brackets) everyRow(rows []span, test func(rooms []int32) bool) bool {
	return holds(len(rows), func(i int) bool {
		rooms, bad := b.appendRooms(nil, rows[i])
		return bad.why == valid && len(rooms) > 0 && test(rooms)
	})
}

// isSmall reports whether a row holds only −1, 0 and 1, as a program's steps and first places do.
func isSmall(row []int32) bool { return slices.Min(row) >= -1 && slices.Max(row) <= 1 }

// isStep reports whether a row is a move by one room, such as 0, 1.
func isStep(row []int32) bool { return len(row) == 2 && isSmall(row) && (row[0] == 0) != (row[1] == 0) }

// isComputedOnly reports whether the text has a list that would be a dungeon if it were written out.
func (b *brackets) isComputedOnly() bool {
	return slices.ContainsFunc(b.literals, func(l literal) bool { return l.fault.why == computed })
}

// firstFault is what is wrong with the first list that was not read, if any.
func (b *brackets) firstFault() (err error) {
	if len(b.literals) > 0 {
		_, err = b.readLiteral(b.literals[0])
	} else if b.record.why != valid {
		err = b.explain(b.record)
	}
	return err
}

func (b *brackets) readLiteral(found literal) (solver.Dungeon, error) {
	if found.fault.why != valid {
		return solver.Dungeon{}, b.explain(found.fault)
	}
	return b.readRows(found.rows)
}

// explain is the error for a fault.
func (b *brackets) explain(bad fault) error {
	piece := b.text[bad.at:]
	if bad.why == notRow {
		piece = piece[:nextAny(piece, 0, ",]}\n")]
	}
	return faultAt(b.text, bad.at, "%w", bad.why.explain(piece))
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
	if len(rows) == 0 {
		return solver.Dungeon{}, errNoRooms
	}
	rooms, bad := b.appendRooms(nil, rows[0])
	i, cols := 1, len(rooms)
	rooms = slices.Grow(rooms, min(cols, solver.MaxSide)*min(len(rows)-1, solver.MaxSide))
	for ; bad.why == valid && i < min(len(rows), solver.MaxSide) && cols <= solver.MaxSide; i++ {
		if rooms, bad = b.appendRooms(rooms, rows[i]); bad.why == valid && len(rooms) != (i+1)*cols {
			return solver.Dungeon{}, raggedFault(b.text, int(rows[i].start), i, len(rooms)-i*cols, cols)
		}
	}
	if bad.why != valid {
		return solver.Dungeon{}, bad.fault(b.text, i-1)
	}
	return build(b.text, int(rows[0].start), len(rows), cols, func(p solver.Pos) int { return int(rooms[p.Row*cols+p.Col]) })
}

const listHeads vocabulary = " list vector "

func (b *brackets) appendRooms(rooms []int32, row span) ([]int32, badCell) {
	start := skipAny(b.text[:row.end], int(row.start), spaces+"|")
	if head := firstWord(b.text[start:row.end]); row.open == '(' && listHeads.has(head) {
		start += len(head)
	}
	text := strings.TrimRight(b.text[start:row.end], spaces+"|")
	sep := byte(' ')
	if strings.Contains(text, ",") {
		sep = ','
	} else if strings.Contains(text, ";") {
		sep = ';'
	}
	text = strings.TrimSuffix(text, string(sep))
	rooms, plain := appendPlain(rooms, text, sep)
	if plain {
		return rooms, badCell{}
	}
	col, before := 0, ""
	for at, cell := range cells(text, sep) {
		n, why := room(cell, inCode)
		if sep == ',' && splitsThousands(text, at, before, cell) {
			return rooms, badCell{start + at, col - 1, before + "," + cell, twoWays}
		}
		if why != valid {
			return rooms, badCell{start + at, col, cell, why}
		}
		rooms, col, before = append(rooms, int32(n)), col+1, cell
	}
	return rooms, badCell{}
}

// splitsThousands reports whether a separator has cut a number like 1,000 into two cells.
// Only a leading zero shows this.
func splitsThousands(row string, at int, before, cell string) bool {
	return len(cell) == 3 && cell[0] == '0' && isDigit(byteAt(row, at-2)) && groupMark(before+","+cell) != 0
}
