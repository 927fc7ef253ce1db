// Package edit is a dungeon being edited: its history, and the cursor, entry and
// brush that change it.
package edit

import (
	"errors"
	"fmt"
	"slices"

	"dungeongame/internal/board"
	"dungeongame/solver"
)

// historyRooms bounds what undo keeps: eight whole replacements of the largest dungeon.
const historyRooms = 8 * solver.MaxSide * solver.MaxSide

// A Sheet is a dungeon, its title and their history. Room changes are first a
// draft, which shows at once and sets one entry of the history when kept.
type Sheet struct {
	kept, draft    solver.Dungeon
	title          string
	undo, redo     []entry
	version, edits int            // edits counts all that were ever kept
	uncut          solver.Dungeon // the dungeon with the rooms that Resize has cut off; or zero
}

type entry struct {
	patch
	title   string
	version int
}

// NewSheet starts a history at d.
func NewSheet(d solver.Dungeon, title string) *Sheet {
	return &Sheet{kept: d, draft: d, title: title}
}

// Dungeon is the dungeon with its draft.
func (s *Sheet) Dungeon() solver.Dungeon { return s.draft }

// Title is the dungeon's title, or "".
func (s *Sheet) Title() string { return s.title }

// Version names this point of the history. Undo and Redo return to earlier versions.
func (s *Sheet) Version() int { return s.version }

// Draft adds changes of rooms to the draft.
func (s *Sheet) Draft(rooms map[solver.Pos]int) error {
	for p, value := range rooms {
		if s.draft.Room(p) == value {
			continue
		}
		d, err := s.draft.With(rooms)
		if err == nil {
			s.draft = d
		}
		return err
	}
	return nil
}

// Drop forgets the draft.
func (s *Sheet) Drop() { s.draft = s.kept }

// Keep makes the draft one entry of the history, if it changes anything.
func (s *Sheet) Keep() { s.record(s.draft, s.title, splice{}, splice{}) }

// Replace puts another dungeon on the sheet.
func (s *Sheet) Replace(d solver.Dungeon, title string) {
	s.Keep()
	s.uncut = solver.Dungeon{}
	s.record(d, title, resizing(s.kept.Rows(), d.Rows()), resizing(s.kept.Cols(), d.Cols()))
}

// Resize cuts or extends the dungeon at its bottom and right. Rooms that it cut
// off come back when it extends the dungeon again; other new rooms are empty.
func (s *Sheet) Resize(rows, cols int) error {
	if min(rows, cols) < 1 || max(rows, cols) > solver.MaxSide {
		return fmt.Errorf("a dungeon has 1 to %d rows and 1 to %[1]d columns, not %d × %d", solver.MaxSide, rows, cols)
	}
	s.Keep()
	known := func(p solver.Pos) int {
		if s.kept.Contains(p) {
			return s.kept.Room(p)
		}
		return s.uncut.Room(p)
	}
	uncut := board.Must(solver.Build(max(s.kept.Rows(), s.uncut.Rows()), max(s.kept.Cols(), s.uncut.Cols()), known))
	s.Replace(board.Must(solver.Build(rows, cols, known)), s.title)
	s.uncut = uncut
	return nil
}

// splice adds or takes out rows and columns.
func (s *Sheet) splice(rows, cols splice) error {
	s.Keep()
	d, err := patch{rows: rows, cols: cols}.apply(s.kept)
	if errors.Is(err, solver.ErrEmpty) {
		return errors.New("a dungeon keeps at least one row and one column")
	} else if err != nil {
		return err
	}
	s.uncut = solver.Dungeon{}
	s.record(d, s.title, rows, cols)
	return nil
}

func (s *Sheet) record(d solver.Dungeon, title string, rows, cols splice) {
	if !d.Equal(s.kept) || title != s.title {
		s.undo, s.redo = append(s.undo, s.undoEntry(d, rows, cols)), nil
		s.edits++
		s.version = s.edits
		held := 0
		for i, e := range slices.Backward(s.undo) {
			held += len(e.rooms)
			if held > historyRooms {
				s.undo = slices.Delete(s.undo, 0, i+1)
				break
			}
		}
	}
	s.set(d, title)
}

// undoEntry is the entry that returns from d, reached by these splices, to the kept dungeon.
func (s *Sheet) undoEntry(d solver.Dungeon, rows, cols splice) entry {
	return entry{between(d, s.kept, rows.inverse(), cols.inverse()), s.title, s.version}
}

func (s *Sheet) set(d solver.Dungeon, title string) {
	s.kept, s.draft, s.title = d, d, title
}

// ClearHistory leaves nothing to undo or redo.
func (s *Sheet) ClearHistory() { s.undo, s.redo = nil, nil }

// CanUndo reports whether there is an edit to take back.
func (s *Sheet) CanUndo() bool { return len(s.undo) > 0 }

// CanRedo reports whether there is an edit to make again.
func (s *Sheet) CanRedo() bool { return len(s.redo) > 0 }

// Undo takes back the last edit. If that changed rooms and not the shape, it
// returns the first of them.
func (s *Sheet) Undo() (solver.Pos, bool) { return s.applyLast(&s.undo, &s.redo) }

// Redo is the reverse of [Sheet.Undo].
func (s *Sheet) Redo() (solver.Pos, bool) { return s.applyLast(&s.redo, &s.undo) }

func (s *Sheet) applyLast(from, to *[]entry) (solver.Pos, bool) {
	s.Keep()
	last := len(*from) - 1
	if last < 0 {
		return solver.Pos{}, false
	}
	e := (*from)[last]
	d := board.Must(e.apply(s.kept)) // the entry was made from a dungeon that existed
	*from, *to = slices.Delete(*from, last, last+1), append(*to, s.undoEntry(d, e.rows, e.cols))
	sameShape := d.Rows() == s.kept.Rows() && d.Cols() == s.kept.Cols()
	s.set(d, e.title)
	s.uncut, s.version = solver.Dungeon{}, e.version
	if !sameShape || len(e.rooms) == 0 {
		return solver.Pos{}, false
	}
	return board.RoomAt(d, int(e.rooms[0].index)), true
}
