package edit

import (
	"fmt"

	"dungeongame/internal/gridtext"
	"dungeongame/internal/prose"
	"dungeongame/solver"
)

// An Entry is a value being typed into the selected room.
type Entry struct {
	Open  bool
	Text  string
	Touch bool // opened by a finger, whose keyboard may lack a minus
	Typed bool // begun by typing over the room, so that every arrow key ends it
}

// Entry is the entry in progress.
func (e *Editor) Entry() Entry { return e.entry }

// OpenEntry begins an entry with this text or, given none, with the room's value.
func (e *Editor) OpenEntry(text string, touch bool) {
	e.Select(e.Selected())
	e.entry, e.messages.Alert = Entry{Open: true, Touch: touch, Typed: text != ""}, ""
	if text == "" {
		text = fmt.Sprint(e.value())
	}
	e.TypeEntry(text)
}

// TypeEntry sets the entry's text. The board shows its value at once, or the
// old value while the text is not a number.
func (e *Editor) TypeEntry(text string) {
	if !e.entry.Open {
		return
	}
	e.entry.Text = text
	if value, err := gridtext.Room(text); err == nil {
		e.messages.Report(e.Sheet.Draft(map[solver.Pos]int{e.Selected(): value}))
	} else {
		e.Sheet.Drop()
	}
}

// FlipEntry changes the entry's sign.
func (e *Editor) FlipEntry() {
	if value, err := gridtext.Room(e.entry.Text); err == nil && value != 0 {
		e.TypeEntry(fmt.Sprint(-value))
	} else if e.entry.Text == "-" {
		e.TypeEntry("")
	} else {
		e.TypeEntry("-")
	}
}

// KeepEntry ends the entry. A bad one leaves the old value and says why.
func (e *Editor) KeepEntry() {
	if !e.entry.Open {
		return
	}
	if _, err := gridtext.Room(e.entry.Text); err != nil {
		e.messages.Report(fmt.Errorf("room %v keeps its %s: %w", e.Selected(), prose.Number(e.value()), err))
	}
	e.entry = Entry{}
	e.Sheet.Keep()
}

// DropEntry ends the entry and puts the old value back.
func (e *Editor) DropEntry() {
	e.entry = Entry{}
	e.Sheet.Drop()
}

// NextRoom keeps the entry and moves on or back in reading order. An entry
// opened by a finger opens again there, so that the keyboard stays on screen.
func (e *Editor) NextRoom(by int) {
	d, at, touch := e.Sheet.Dungeon(), e.Selected(), e.entry.Touch
	count := d.Rows() * d.Cols()
	next := (at.Row*d.Cols() + at.Col + by + count) % count
	e.Select(solver.Pos{Row: next / d.Cols(), Col: next % d.Cols()})
	if touch && e.messages.Alert == "" {
		e.OpenEntry("", true)
	}
}
