package workspace

import (
	"math"

	"dungeongame/internal/board"
	"dungeongame/internal/board/edit"
	"dungeongame/internal/view"
	"dungeongame/solver"
)

// maxClickTravel is how many pixels a press may move and still be a click.
const maxClickTravel = 6

// A Pointer is the mouse or a finger on the board.
type Pointer struct {
	w       *Workspace
	press   *press
	pressed *edit.Sheet // the sheet that was on the board at the last press
}

// A press lasts from a pointer going down on the board until it lifts.
type press struct {
	from, last board.Point
	touch      bool
	again      bool // on the room that the last press selected
	dragged    bool
	painted    solver.Pos // the last room of the stroke
}

// Down reports whether a pointer is down on the board.
func (p *Pointer) Down() bool { return p.press != nil }

// Press puts a pointer down.
func (p *Pointer) Press(at board.Point, touch bool) {
	editor := p.w.Editor
	p.Cancel()
	room, onRoom := p.w.Window.Layout().At(at.X, at.Y)
	if editor.KeepEntry(); editor.Painting() {
		if !onRoom {
			return
		}
		p.w.Player.Pause()
		editor.Stroke(room, room)
	}
	p.press = &press{from: at, last: at, touch: touch, painted: room, again: p.pressed == editor.Sheet && room == editor.Selected()}
	p.pressed = editor.Sheet
}

// Move paints, pans or points. It reports whether anything changed.
func (p *Pointer) Move(at board.Point) bool {
	editor := p.w.Editor
	room, onRoom := p.w.Window.Layout().At(at.X, at.Y)
	switch press, cursor := p.press, &editor.Cursor; {
	case press == nil:
		onRoom = onRoom && !p.w.Player.Playing() && !editor.Entry().Open
		changed := onRoom != cursor.Hovering || onRoom && room != cursor.Hover
		cursor.Hover, cursor.Hovering = room, onRoom
		return changed
	case editor.Painting():
		if !onRoom || room == press.painted {
			return false
		}
		editor.Stroke(press.painted, room)
		press.painted = room
	default:
		press.dragged = press.dragged || math.Hypot(at.X-press.from.X, at.Y-press.from.Y) > maxClickTravel
		if !press.dragged {
			return false
		}
		p.Pan(at.X-press.last.X, at.Y-press.last.Y)
		press.last = at
	}
	return true
}

// Pan drags a large dungeon under its window.
func (p *Pointer) Pan(dx, dy float64) {
	p.w.Window.Pan(dx, dy)
	p.Leave()
}

// Leave is called when the pointer is no longer over a room.
func (p *Pointer) Leave() { p.w.Editor.Cursor.Hovering = false }

// Release lifts the pointer, which ends a stroke or clicks a room.
func (p *Pointer) Release() {
	w, press := p.w, p.press
	if press == nil {
		return
	}
	p.end()
	w.Window.Rest()
	room, onRoom := w.Window.Layout().At(press.from.X, press.from.Y)
	if w.Editor.Painting() || press.dragged || !onRoom {
		return
	}
	w.Editor.Select(room)
	if !w.click(room) && press.touch && (press.again || !w.Frame.TapPoints) {
		w.openEntry("", true)
	}
}

// DoubleClick opens an entry on the selected room's value.
func (p *Pointer) DoubleClick() {
	if !p.w.Editor.Painting() && !p.w.Editor.Entry().Open {
		p.w.openEntry("", false)
	}
}

// Cancel ends a press and drops its stroke.
func (p *Pointer) Cancel() {
	if p.press != nil {
		p.press = nil
		p.w.Editor.Sheet.Drop()
	}
}

// end ends a press and keeps its stroke.
func (p *Pointer) end() {
	if p.press != nil {
		p.press = nil
		p.w.Editor.Sheet.Keep()
	}
}

// click offers a click on a room to the view, and reports whether it took it.
func (w *Workspace) click(room solver.Pos) bool {
	v, ok := w.View().(view.Clicker)
	return ok && v.Click(room)
}

func (w *Workspace) openEntry(text string, touch bool) {
	if w.Editor.Editable {
		w.Do(func() { w.Editor.OpenEntry(text, touch) })
	}
}
