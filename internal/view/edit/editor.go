package edit

import (
	"fmt"

	"dungeongame/internal/board"
	"dungeongame/internal/board/message"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/grid"
	"dungeongame/solver"
)

// An Editor is the cursor, the entry and the brush, on the sheet that is on the board.
type Editor struct {
	Sheet    *Sheet
	Editable bool           // the rooms may be changed
	Shown    solver.Dungeon // the rooms on the board: the sheet's, or a counterexample
	Cursor   Cursor

	messages *message.Box
	window   *board.Window
	entry    Entry
	tools    Tools
	brush    Brush
	strength int
}

// A Cursor is the room that the keyboard acts on, and the room under the mouse.
type Cursor struct {
	Room, Hover solver.Pos
	Pinned      bool // Room is being explained
	Hovering    bool // Hover is being explained
}

// StopPointing goes back to explaining the step, not a room.
func (c *Cursor) StopPointing() { c.Pinned, c.Hovering = false, false }

// NewEditor has no sheet yet.
func NewEditor(messages *message.Box, window *board.Window) *Editor {
	return &Editor{messages: messages, window: window, strength: 5}
}

// Selected is the room on the board that is nearest to the cursor.
func (e *Editor) Selected() solver.Pos {
	p, last := e.Cursor.Room, e.Shown.Princess()
	return solver.Pos{Row: max(0, min(p.Row, last.Row)), Col: max(0, min(p.Col, last.Col))}
}

func (e *Editor) value() int { return e.Sheet.Dungeon().Room(e.Selected()) }

// Select keeps any entry, then selects the room nearest to p and explains it.
func (e *Editor) Select(p solver.Pos) {
	e.KeepEntry()
	e.Cursor = Cursor{Room: p, Pinned: true}
	e.Cursor.Room = e.Selected()
	e.window.Show(e.Cursor.Room)
}

// SelectInSight moves a cursor that is out of sight to the middle of the window.
func (e *Editor) SelectInSight() {
	if layout := e.window.Layout(); e.window.Measured() && !layout.Shows(e.Selected()) {
		e.Cursor.Room = layout.Middle()
	}
}

// Focus is called when the board gets the keyboard.
func (e *Editor) Focus() {
	e.SelectInSight()
	e.Cursor.Pinned = true
	e.window.Rest()
}

// Blur is called when the board loses the keyboard.
func (e *Editor) Blur() {
	e.Cursor.Pinned = false
	e.KeepEntry()
}

// SetRoom gives the selected room a value, as one entry of the history.
func (e *Editor) SetRoom(value int) {
	e.Select(e.Selected())
	e.messages.Outcome(e.Selected().String(), e.Sheet.Draft(map[solver.Pos]int{e.Selected(): value}))
	e.Sheet.Keep()
}

// Nudged is the selected room's value plus by, unless that is past a room's limit.
func (e *Editor) Nudged(by int) (value int, ok bool) {
	e.KeepEntry()
	value = e.value() + by
	ok = max(value, -value) <= solver.MaxRoom
	if !ok {
		e.messages.Outcome(e.Selected().String(), fmt.Errorf("room %v keeps its %s: that is the limit of a room", e.Selected(), prose.Number(e.value())))
	}
	return value, ok
}

// Resize cuts or extends the dungeon to the typed size.
func (e *Editor) Resize(rows, cols string) {
	height, width, err := ReadSize(rows, cols)
	if err == nil {
		err = e.Sheet.Resize(height, width)
	}
	e.messages.Outcome(sizeSubject, err)
}

// sizeSubject is what alerts about the number of rows and columns are about.
const sizeSubject = "size"

// ReadSize reads a typed number of rows and of columns.
func ReadSize(rows, cols string) (height, width int, err error) {
	side := grid.Field{Name: "the number of rows", Min: 1, Max: solver.MaxSide, Example: 4}
	height, err = side.Read(rows)
	if err != nil {
		return 0, 0, err
	}
	side.Name = "the number of columns"
	width, err = side.Read(cols)
	return height, width, err
}

// InsertRow adds an empty row above the selected room.
func (e *Editor) InsertRow() { e.splice(splice{at: e.Selected().Row, added: 1}, splice{}) }

// InsertCol adds an empty column to its left.
func (e *Editor) InsertCol() { e.splice(splice{}, splice{at: e.Selected().Col, added: 1}) }

// DeleteRow takes out its row.
func (e *Editor) DeleteRow() { e.splice(splice{at: e.Selected().Row, removed: 1}, splice{}) }

// DeleteCol takes out its column.
func (e *Editor) DeleteCol() { e.splice(splice{}, splice{at: e.Selected().Col, removed: 1}) }

func (e *Editor) splice(rows, cols splice) {
	e.messages.Outcome(sizeSubject, e.Sheet.splice(rows, cols))
}
