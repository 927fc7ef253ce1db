package gridtext

import (
	"cmp"
	"slices"
	"strings"

	"dungeongame/solver"
)

// readNested reads the lists of rows, and the tables beside them. It returns nothing
// when no list is meant as a dungeon.
func (b *brackets) readNested() ([]Reading, error) {
	chosen := b.chosen()
	if len(chosen) == 1 && chosen[0].flat && chosen[0].fault.why == "" {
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
	return !found.codeLike && !(found.scratch && b.program) || b.isValid(found)
}

// chosen leaves out the lists that are answers, parts of a program, or sizes in a table's title.
func (b *brackets) chosen() []literal {
	chosen := slices.DeleteFunc(slices.Clone(b.literals), func(l literal) bool {
		tuple := len(l.rows) == 1 && l.rows[0].open == '('
		return tuple && int(l.rows[0].numbers) < b.outside || b.program && l.label != dungeonLabel &&
			(l.flat || l.label == otherLabel && l.assigned || tuple && b.areSmall(l.rows) || len(l.rows) > 1 && b.areSteps(l.rows) && b.isUnused(l))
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
				chosen = append(chosen, literal{at: int(row.start), rows: []span{row}, matrix: true})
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
	const near = 100
	before := b.text[max(0, at-near):at]
	before = before[:max(0, strings.LastIndexByte(before, '='))]
	if strings.ContainsAny(b.text[max(0, at-near)+len(before):at], ";)]}") && !strings.Contains(b.text[max(0, at-near)+len(before):at], "[]") {
		return ""
	}
	return strings.TrimSpace(before[1+strings.LastIndexAny(before, ";{\n"):])
}

// isPassed reports whether any word of a declaration is passed to a call.
func (b *brackets) isPassed(declaration string) bool {
	for at := 0; at < len(declaration); {
		kind, end := tokenAt(declaration, at)
		if kind == word && b.passed[declaration[at:end]] {
			return true
		}
		at = end
	}
	return false
}

// haveOneName reports whether the lists are assigned to names that differ only in their digits.
func (b *brackets) haveOneName(lists []span) bool {
	stem := func(list span) string { return strings.TrimRight(b.assignedTo(int(list.start)), "0123456789]") }
	return !slices.ContainsFunc(lists, func(list span) bool { return stem(list) != stem(lists[0]) })
}

// areSmall reports whether the rows hold only −1, 0 and 1, as a program's steps and first places do.
func (b *brackets) areSmall(rows []span) bool {
	return !slices.ContainsFunc(rows, func(row span) bool {
		rooms, _ := b.appendRooms(nil, row)
		return slices.ContainsFunc(rooms, func(n int32) bool { return n < -1 || n > 1 })
	})
}

// isComputedOnly reports whether the text has a list that would be a dungeon if it were written out.
func (b *brackets) isComputedOnly() bool {
	return slices.ContainsFunc(b.literals, func(l literal) bool { return l.fault.why == computed })
}

// firstFault is what is wrong with the first list that was not read, if any.
func (b *brackets) firstFault() error {
	if len(b.literals) == 0 {
		return b.explain(b.record)
	}
	_, err := b.readLiteral(b.literals[0])
	return err
}

// isValid reports whether a list holds nothing but rooms.
func (b *brackets) isValid(found literal) bool {
	return found.fault.why == "" && !slices.ContainsFunc(b.rowsOf(found), func(row span) bool {
		rooms, bad := b.appendRooms(nil, row)
		return bad.why != valid || len(rooms) == 0
	})
}

func (b *brackets) rowsOf(found literal) []span {
	if found.matrix {
		return b.cut(found.rows[0], ";"+breaks)
	}
	return found.rows
}

func (b *brackets) readLiteral(found literal) (solver.Dungeon, error) {
	if err := b.explain(found.fault); err != nil {
		return solver.Dungeon{}, err
	}
	return b.readRows(b.rowsOf(found))
}

// explain is the error for a fault, and nil for none.
func (b *brackets) explain(bad fault) error {
	piece := b.text[bad.at:]
	switch bad.why {
	case "":
		return nil
	case notRow:
		if piece = piece[:strings.IndexAny(piece[:min(len(piece), 100)]+",", ",]}\n")]; strings.HasPrefix(piece, "...") {
			bad.why = leftOut
		}
	}
	return faultAt(b.text, bad.at, bad.why, quote(piece))
}

// cut divides a row at any of the marks, and drops the blank pieces.
func (b *brackets) cut(row span, marks string) []span {
	var pieces []span
	for start := row.start; start < row.end && len(pieces) <= maxLines; {
		end := row.end
		if n := strings.IndexAny(b.text[start:end], marks); n >= 0 {
			end = start + int32(n)
		}
		if strings.TrimSpace(b.text[start:end]) != "" {
			pieces = append(pieces, span{start: start, end: end})
		}
		start = end + 1
	}
	return pieces
}

func (b *brackets) readRows(rows []span) (solver.Dungeon, error) {
	var rooms []int32
	cols := 0
	for i, row := range rows[:min(len(rows), solver.MaxSide)] {
		var bad badCell
		if rooms, bad = b.appendRooms(rooms, row); bad.why != valid {
			return solver.Dungeon{}, cellFault(b.text, bad.at, solver.Pos{Row: i, Col: bad.col}, bad.text, bad.why)
		}
		if i == 0 {
			if cols = len(rooms); cols > solver.MaxSide {
				break
			}
			rooms = slices.Grow(rooms, cols*min(len(rows)-1, solver.MaxSide))
		} else if n := len(rooms) - i*cols; n != cols {
			return solver.Dungeon{}, raggedFault(b.text, int(row.start), i, n, cols)
		}
	}
	if len(rows) == 0 {
		return solver.Dungeon{}, errNoRooms
	}
	return build(b.text, int(rows[0].start), len(rows), cols, func(p solver.Pos) int { return int(rooms[p.Row*cols+p.Col]) })
}

// A badCell is the first cell of a row that is not a room.
type badCell struct {
	at, col int
	text    string
	why     flaw
}

const listHeads vocabulary = " list vector "

func (b *brackets) appendRooms(rooms []int32, row span) ([]int32, badCell) {
	whole := b.text[row.start:row.end]
	text := strings.TrimLeft(whole, spaces+"|")
	if head := firstWord(text); row.open == '(' && listHeads.has(head) {
		text = text[len(head):]
	}
	start := int(row.start) + len(whole) - len(text)
	text = strings.TrimRight(text, spaces+"|")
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
