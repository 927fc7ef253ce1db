//go:build js && wasm

package board

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board"
)

const (
	EntryID    = "entry"
	entryBoxID = "entry-box"
)

// entryBox is the field that opens over the room at the cursor. It is hidden
// rather than removed, because a browser keeps every field that was typed in.
func (b *Board) entryBox(l board.Layout) app.UI {
	const leastWidth = 72
	entry, cursor := b.Editor.Entry(), b.Editor.Selected()
	width := max(leastWidth, l.Cols.Pitch)
	left := max(0, l.Cols.Start+l.Cols.Offset(cursor.Col)-(width-l.Cols.Pitch)/2)
	top := l.Rows.Start + l.Rows.Offset(cursor.Row)
	return dom.Div("entry",
		app.Input().ID(EntryID).Type("text").Attr("aria-label", "Value of room "+cursor.String()).
			Attr("inputmode", "numeric").Attr("enterkeyhint", "done").Attr("autocomplete", "off").Attr(dom.ValueAttr(entry.Text)).
			On(dom.OnValue("input", EntryID, b.Editor.TypeEntry)),
	).ID(entryBoxID).Hidden(!entry.Open).Attr("style", dom.Box(left, top, width, l.Rows.Pitch))
}

// EntryButtons are for a finger, whose keyboard may have no minus and no Enter.
// They lie above the board, where they cover no room and no keyboard covers them.
func (b *Board) EntryButtons() app.UI {
	return dom.Div("entry-buttons", dom.When(b.Editor.Entry().Touch, func() app.UI {
		return dom.Div("choices",
			dom.Pressable("sign", b.Editor.FlipEntry).Attr("aria-label", "± Change sign").Text("±"),
			dom.IconButton("Keep and go to the next room", dom.NextIcon, func() { b.Editor.NextRoom(1) }),
			dom.IconButton("Keep", dom.DoneIcon, b.Editor.KeepEntry).Class("primary"),
		).On(dom.On("mousedown", EntryID, dom.PreventDefault)) // taking the focus would close a phone's keyboard
	}))
}

// showEntry moves the focus into the field as it opens on a room. It selects a
// text that typing should replace.
func (b *Board) showEntry() {
	entry, cursor := b.Editor.Entry(), b.Editor.Selected()
	if !entry.Open {
		b.entryAt = nil
	} else if b.entryAt == nil || *b.entryAt != cursor || entry.Untouched && entry.Text != b.entryText {
		b.entryAt, b.entryText = &cursor, entry.Text
		dom.Focus(dom.ByID(EntryID))
		if entry.Untouched {
			dom.Select(EntryID)
		}
	}
}
