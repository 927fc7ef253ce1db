package workspace

import (
	"strings"

	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

var arrows = map[string]solver.Pos{
	"ArrowUp": {Row: -1}, "ArrowDown": {Row: 1}, "ArrowLeft": {Col: -1}, "ArrowRight": {Col: 1},
}

// A Shortcut is one line of the list of keys.
type Shortcut struct{ Keys, Does string }

// Shortcuts is the list of keys, by where they work.
var Shortcuts = []struct {
	Where string
	Keys  []Shortcut
}{
	{"Anywhere", []Shortcut{
		{"Space", "Play or pause"},
		{"← →", "Previous or next step (with Shift on the board)"},
		{"PageUp PageDown", "The same, for a presenter’s clicker; in Learn they also turn the page"},
		{"Home End", "First or last step (with Shift on the board)"},
		{"Shift+↑ Shift+↓", "Faster or slower"},
		{"Ctrl+Z Ctrl+Y", "Undo or redo"},
		{"Ctrl+V", "Paste a dungeon or a solution"},
	}},
	{"On the board", []Shortcut{
		{"← ↑ → ↓", "Move between rooms"},
		{"Ctrl+arrows Home End", "Move far; Ctrl+Home and Ctrl+End go to the corners"},
		{"0–9 + −", "Replace the room’s value"},
		{"Enter", "Edit the room, keep what you typed, or paint"},
		{"Esc", "Cancel what you typed, or stop painting"},
		{"Tab", "Keep what you typed and go to the next room; otherwise leave the board"},
		{"Delete", "Set the room to 0"},
		{"Alt+↑ Alt+↓", "Add or subtract 1"},
		{"?", "This list"},
	}},
	{"In a presentation", []Shortcut{{"PageDown → ↓", "Next"}, {"PageUp ← ↑", "Back"}, {"Esc", "End the presentation"}}},
	{"In My code", []Shortcut{{"Ctrl+Enter", "Run"}, {"Tab Shift+Tab", "Indent or outdent"}, {"Esc", "Let Tab leave the editor"}}},
	{"In a puzzle", []Shortcut{{"→ ↓", "Move the knight"}, {"← ↑ Backspace", "Undo a move"}, {"Shift+arrows", "Read the rooms ahead"}}},
}

// A Keyboard turns keys into a workspace's actions. Each method reports whether it used the key.
type Keyboard struct{ *Workspace }

// EntryKey is a key pressed during an entry.
func (w Keyboard) EntryKey(k view.Key) bool {
	way, isArrow := arrows[k.Name]
	switch {
	case k.Name == "Enter":
		w.Editor.KeepEntry()
	case k.Name == "Escape":
		w.Editor.DropEntry()
	case k.Name == "Tab" && k.Shift:
		w.Editor.NextRoom(-1)
	case k.Name == "Tab":
		w.Editor.NextRoom(1)
	case isArrow && !k.Shift && !k.Ctrl && (w.Editor.Entry().Typed || way.Row != 0):
		return w.BoardKey(k)
	default:
		return false
	}
	return true
}

// BoardKey is a key pressed on the board outside an entry.
func (w Keyboard) BoardKey(k view.Key) bool {
	if w.Options.Present {
		return w.PageKey(k)
	}
	if w.viewKey(k) {
		return true
	}
	if to, moves := w.destination(k); moves {
		w.Editor.Select(to)
		return true
	}
	switch way := arrows[k.Name]; {
	case k.Name == "Enter" && w.click(w.Editor.Selected()):
	case !w.Editor.Editable:
		return w.PageKey(k)
	case k.Alt && way.Row != 0:
		if value, ok := w.Editor.Nudged(-way.Row); ok {
			w.setRoom(value)
		}
	case k.Name == "Delete" || k.Name == "Backspace":
		w.setRoom(0)
	case k.Name == "Enter" && w.Editor.Painting():
		w.setRoom(w.Editor.Paint())
	case k.Name == "Enter" || k.Name == "F2":
		w.openEntry("", false)
	case k.Character():
		w.openEntry(k.Name, false)
	default:
		return w.PageKey(k)
	}
	return true
}

// destination is where a key sends the cursor, if it is one that moves it.
func (w Keyboard) destination(k view.Key) (solver.Pos, bool) {
	at, last := w.Editor.Selected(), w.Editor.Shown.Princess()
	way, isArrow := arrows[k.Name]
	switch {
	case k.Alt || k.Shift && !w.Frame.Steered:
		return at, false
	case isArrow && k.Ctrl:
		l := w.Window.Layout()
		return solver.Pos{Row: at.Row + way.Row*l.Rows.Page(), Col: at.Col + way.Col*l.Cols.Page()}, true
	case isArrow:
		return solver.Pos{Row: at.Row + way.Row, Col: at.Col + way.Col}, true
	case k.Name == "Home" && k.Ctrl:
		return solver.Pos{}, true
	case k.Name == "End" && k.Ctrl:
		return last, true
	case k.Name == "Home":
		at.Col = 0
	case k.Name == "End":
		at.Col = last.Col
	default:
		return at, false
	}
	return at, true
}

// PageKey is a key that no field or board wanted.
func (w Keyboard) PageKey(k view.Key) bool {
	k = w.asClicker(k)
	switch letter := strings.ToLower(k.Name); {
	case k.Alt:
		return false
	case k.Ctrl && (letter == "y" || letter == "z" && k.Shift):
		w.History.Redo()
	case k.Ctrl && letter == "z":
		w.History.Undo()
	case k.Name == "Escape" && w.Options.Present:
		w.SetPresent(false)
	case k.Name == "Escape":
		w.Pointer.Cancel()
		w.Editor.SetBrush(edit.NoBrush)
		w.Messages.Dismiss()
	case w.viewKey(k):
	case k.Ctrl || w.Player.Steps() == 0:
		return false
	case k.Name == " ":
		w.Timeline.TogglePlay()
	case k.Name == "ArrowRight" || k.Name == "PageDown":
		w.Timeline.StepBy(1)
	case k.Name == "ArrowLeft" || k.Name == "PageUp":
		w.Timeline.StepBy(-1)
	case k.Name == "Home":
		w.Timeline.Seek(0)
	case k.Name == "End":
		w.Timeline.Seek(w.Player.Steps())
	case k.Shift && arrows[k.Name].Row != 0:
		w.Player.SetSpeed(w.Player.Speed() - arrows[k.Name].Row)
	default:
		return false
	}
	return true
}

// IsPagerKey reports whether this is PageUp or PageDown in a view with pages or in a presentation.
// A presenter's clicker sends these, so they go to PageKey wherever the focus is.
func (w Keyboard) IsPagerKey(k view.Key) bool {
	name := w.asClicker(k).Name
	return (name == "PageDown" || name == "PageUp") && !k.Ctrl && !k.Alt && (w.Options.Present || w.Link().Page != 0)
}

// asClicker makes the arrows page keys in a presentation, because some clickers send those.
func (w Keyboard) asClicker(k view.Key) view.Key {
	switch way := arrows[k.Name]; {
	case !w.Options.Present || k.Shift:
	case way.Row+way.Col > 0:
		k.Name = "PageDown"
	case way.Row+way.Col < 0:
		k.Name = "PageUp"
	}
	return k
}

// SetPresent starts or ends a presentation. An exercise cannot be presented, because it needs its fields.
func (w *Workspace) SetPresent(on bool) {
	w.Do(func() {
		w.Options.Present = on && !w.key.Scored()
		w.Editor.ShowTools(edit.NoTools)
	})
}

func (w Keyboard) viewKey(k view.Key) bool {
	v, ok := w.View().(view.KeyHandler)
	return ok && v.Key(k)
}

func (w Keyboard) setRoom(value int) { w.Do(func() { w.Editor.SetRoom(value) }) }
