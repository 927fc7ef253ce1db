package model

import (
	"fmt"

	"dungeongame/internal/board/edit"
	"dungeongame/internal/gridtext"
	"dungeongame/internal/link"
	"dungeongame/internal/prose"
	"dungeongame/solver"
)

// CanLoad reports whether another dungeon may be put on the board.
func (m *Model) CanLoad() bool {
	return !m.options.Lock && (!m.options.Embed || !m.inExercise())
}

// CanEdit reports whether the rooms may be changed.
func (m *Model) CanEdit() bool { return !m.options.Lock && !m.inExercise() && m.Walker() == nil }

// Cursor is the room that the keyboard acts on.
func (m *Model) Cursor() solver.Pos {
	last := m.shown().Princess()
	return solver.Pos{Row: max(0, min(m.cursor.Row, last.Row)), Col: max(0, min(m.cursor.Col, last.Col))}
}

// MoveCursor keeps any entry, then selects the room nearest to p and explains it.
func (m *Model) MoveCursor(p solver.Pos) {
	m.KeepEntry()
	m.cursor, m.pinned, m.hovering = p, true, false
	m.cursor = m.Cursor()
	if layout := m.Layout(); !layout.Shows(m.cursor) {
		m.window.Reveal(m.shape(), m.cursor)
		m.wandered = true
	}
	m.window.Rest()
}

// FocusBoard is the keyboard's arrival on the board. The cursor comes to the
// window, rather than the window to the cursor.
func (m *Model) FocusBoard() {
	if layout := m.Layout(); !layout.Shows(m.Cursor()) {
		m.cursor = layout.Middle()
	}
	m.pinned = true
	m.window.Rest()
}

// LeaveBoard is the keyboard's departure.
func (m *Model) LeaveBoard() {
	entering := m.entry.Open
	m.KeepEntry()
	m.pinned, m.unread = false, entering
}

// setRoom gives the room at the cursor a value, as one entry of the history.
func (m *Model) setRoom(value int) {
	m.MoveCursor(m.Cursor())
	m.change(func(s *edit.Sheet) error {
		defer s.Keep()
		return s.Draft(map[solver.Pos]int{m.Cursor(): value})
	})
}

func (m *Model) nudge(by int) {
	m.KeepEntry()
	value := m.Dungeon().Room(m.Cursor())
	if max(value+by, -value-by) > solver.MaxRoom {
		m.Fail(fmt.Errorf("room %v keeps its %s: that is the limit of a room", m.Cursor(), prose.Number(value)))
		return
	}
	m.setRoom(value + by)
}

// change makes an edit of the rooms or the shape, if they may be edited.
func (m *Model) change(do func(*edit.Sheet) error) {
	if m.CanEdit() {
		m.settle()
		m.report(do(m.sheet()))
	}
}

// Resize cuts or extends the dungeon to the typed size.
func (m *Model) Resize(rows, cols string) {
	m.change(func(s *edit.Sheet) error {
		height, width, err := size(rows, cols)
		if err != nil {
			return err
		}
		return s.Resize(height, width)
	})
}

func size(rows, cols string) (height, width int, err error) {
	if height, err = gridtext.Integer(rows); err != nil {
		return 0, 0, fmt.Errorf("rows: %w", err)
	}
	if width, err = gridtext.Integer(cols); err != nil {
		return 0, 0, fmt.Errorf("columns: %w", err)
	}
	return height, width, nil
}

// InsertRow adds an empty row above the cursor.
func (m *Model) InsertRow() {
	m.change(func(s *edit.Sheet) error { return s.InsertRow(m.Cursor().Row) })
}

// InsertCol adds an empty column to the left of the cursor.
func (m *Model) InsertCol() {
	m.change(func(s *edit.Sheet) error { return s.InsertCol(m.Cursor().Col) })
}

// DeleteRow takes out the cursor's row.
func (m *Model) DeleteRow() {
	m.change(func(s *edit.Sheet) error { return s.DeleteRow(m.Cursor().Row) })
}

// DeleteCol takes out the cursor's column.
func (m *Model) DeleteCol() {
	m.change(func(s *edit.Sheet) error { return s.DeleteCol(m.Cursor().Col) })
}

// CanUndo reports whether Undo would do anything.
func (m *Model) CanUndo() bool { return m.CanLoad() && m.sheet().CanUndo() }

// CanRedo reports whether Redo would do anything.
func (m *Model) CanRedo() bool { return m.CanLoad() && m.sheet().CanRedo() }

// Undo takes back the last edit and shows where it was.
func (m *Model) Undo() { m.travel((*edit.Sheet).Undo) }

// Redo makes it again.
func (m *Model) Redo() { m.travel((*edit.Sheet).Redo) }

func (m *Model) travel(way func(*edit.Sheet) (solver.Pos, bool)) {
	if !m.CanLoad() {
		return
	}
	m.settle()
	if at, ok := way(m.sheet()); ok {
		pinned := m.pinned
		m.MoveCursor(at)
		m.pinned = pinned
	}
	if m.view == link.Why && m.borrowed != nil && m.Dungeon().Equal(m.Own()) {
		m.borrowed = nil // a copy would pass for the learner's own, and lose their edits
	}
}
