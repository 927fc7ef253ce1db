package edit

import "dungeongame/solver"

// A splice takes out some rows or columns at one place and puts in empty ones.
type splice struct{ at, removed, added int }

// resizing is the splice at the far end that turns one length into another.
func resizing(from, to int) splice {
	return splice{at: min(from, to), removed: max(0, from-to), added: max(0, to-from)}
}

func (s splice) inverse() splice { return splice{s.at, s.added, s.removed} }

// source is where line i was before the splice, or -1 for a new line.
func (s splice) source(i int) int {
	switch {
	case i < s.at:
		return i
	case i < s.at+s.added:
		return -1
	}
	return i - s.added + s.removed
}

// A patch turns one dungeon into another: it splices, then sets the rooms that
// still differ. It is all that undo keeps, so a small edit is a small patch.
type patch struct {
	rows, cols splice
	rooms      []room // in reading order
}

type room struct{ index, value int32 }

// between is the patch with these splices that turns from into to.
func between(from, to solver.Dungeon, rows, cols splice) patch {
	p := patch{rows: rows, cols: cols}
	for i := range to.Rows() {
		row := rows.source(i)
		for j := range to.Cols() {
			if value := to.Room(solver.Pos{Row: i, Col: j}); value != from.Room(solver.Pos{Row: row, Col: cols.source(j)}) {
				p.rooms = append(p.rooms, room{int32(i*to.Cols() + j), int32(value)})
			}
		}
	}
	return p
}

func (p patch) apply(d solver.Dungeon) (solver.Dungeon, error) {
	cols, rooms := d.Cols()-p.cols.removed+p.cols.added, p.rooms
	return solver.Build(d.Rows()-p.rows.removed+p.rows.added, cols, func(at solver.Pos) int {
		if len(rooms) > 0 && int(rooms[0].index) == at.Row*cols+at.Col {
			value := rooms[0].value
			rooms = rooms[1:]
			return int(value)
		}
		return d.Room(solver.Pos{Row: p.rows.source(at.Row), Col: p.cols.source(at.Col)})
	})
}
