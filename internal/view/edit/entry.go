package edit

import (
	"cmp"
	"fmt"
	"strings"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/grid"
	"dungeongame/solver"
)

// An Entry is a value being typed into the selected room.
type Entry struct {
	Open  bool
	Text  string
	Touch bool // opened by a finger, whose keyboard may lack a minus
	Typed bool // begun by typing over the room, so that every arrow key ends it
	// Untouched is true while the text is the room's value, selected so that typing replaces it.
	Untouched bool
	minus     bool // the sign button was pressed on an untouched text, so the digits that replace it are negative
}

// Entry is the entry in progress.
func (e *Editor) Entry() Entry { return e.entry }

// OpenEntry begins an entry with this text or, given none, with the room's value.
func (e *Editor) OpenEntry(text string, touch bool) {
	e.Select(e.Selected())
	e.entry = Entry{Open: true, Touch: touch, Typed: text != "", Untouched: text == ""}
	e.setEntry(cmp.Or(text, fmt.Sprint(e.value())))
}

// TypeEntry sets the entry's text. The board shows its value at once, or the
// old value while the text is not a number.
func (e *Editor) TypeEntry(text string) {
	if e.entry.minus && text != "" && text[0] >= '0' && text[0] <= '9' {
		text = "-" + text
	}
	e.entry.Untouched, e.entry.minus = false, false
	e.setEntry(text)
}

func (e *Editor) setEntry(text string) {
	if !e.entry.Open {
		return
	}
	e.entry.Text = text
	if value, err := grid.Room(text); err == nil {
		e.messages.Report(e.Sheet.Draft(map[solver.Pos]int{e.Selected(): value}))
	} else {
		e.Sheet.Drop()
	}
}

// FlipEntry changes the entry's sign. A 0 becomes -0, so that digits can follow it.
func (e *Editor) FlipEntry() {
	text, negative := strings.CutPrefix(strings.Replace(e.entry.Text, "−", "-", 1), "-")
	if !negative {
		text = "-" + strings.TrimPrefix(text, "+")
	}
	e.entry.minus = e.entry.Untouched && !e.entry.minus
	e.setEntry(text)
}

// KeepEntry ends the entry. A bad one leaves the old value and says why.
func (e *Editor) KeepEntry() {
	if !e.entry.Open {
		return
	}
	_, err := grid.Room(e.entry.Text)
	if err != nil {
		err = fmt.Errorf("room %v keeps its %s: %w", e.Selected(), prose.Number(e.value()), err)
	}
	e.messages.Outcome(e.Selected().String(), err)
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
	count := d.RoomCount()
	_, err := grid.Room(e.entry.Text)
	e.Select(board.RoomAt(d, (board.IndexOf(d, at)+by+count)%count))
	if touch && err == nil {
		e.OpenEntry("", true)
	}
}
