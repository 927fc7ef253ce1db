package workspace

import (
	"math"

	"dungeongame/internal/board"
	"dungeongame/internal/view"
	"dungeongame/solver"
)

// maxClickTravel is how many pixels a press may move and still be a click.
const maxClickTravel = 6

// A Pointer is the mouse or a finger on the board.
type Pointer struct {
	w     *Workspace
	press *press
}

// A Target is a point of the window, and the room that was there when it was pressed.
type Target struct {
	at     board.Point
	room   solver.Pos
	onRoom bool
}

// A press lasts from a pointer going down on the board until it lifts.
type press struct {
	first, last    Target
	touch, dragged bool
}

// Aim finds the room under a point.
func (p *Pointer) Aim(at board.Point) Target {
	room, onRoom := p.w.Window.Layout().At(at.X, at.Y)
	return Target{at, room, onRoom}
}

// Down reports whether a pointer is down on the board.
func (p *Pointer) Down() bool { return p.press != nil }

// Press puts a pointer down.
func (p *Pointer) Press(target Target, touch bool) {
	editor := p.w.Editor
	p.Cancel()
	target.onRoom = target.onRoom && editor.Shown.Contains(target.room)
	editor.KeepEntry()
	if editor.Painting() {
		if !target.onRoom {
			return
		}
		p.w.Player.Pause()
		editor.Stroke(target.room, target.room)
	}
	p.press = &press{first: target, last: target, touch: touch}
	if p.drawing() && target.onRoom {
		p.w.click(target.room)
	}
}

// drawing reports whether a drag goes from room to room. In a window it pans instead.
func (p *Pointer) drawing() bool { return p.w.Frame.Game && !p.w.Window.Layout().Windowed() }

// drawTo clicks each room on the way to a point, because a quick drag reports few points.
func (p *Pointer) drawTo(to board.Point) (clicked bool) {
	const stride = 8 // pixels
	from := p.press.last.at
	steps := 1 + math.Floor(math.Hypot(to.X-from.X, to.Y-from.Y)/stride)
	for step := 1.0; step <= steps && p.press != nil; step++ { // a click may end the press
		last, now := p.press.last, p.Aim(board.Point{X: from.X + (to.X-from.X)*step/steps, Y: from.Y + (to.Y-from.Y)*step/steps})
		p.press.last = now
		if now.onRoom && (now.room != last.room || !last.onRoom) {
			clicked = p.w.click(now.room)
		}
	}
	return clicked
}

// Move paints, pans or points. It reports whether anything changed.
func (p *Pointer) Move(at board.Point) bool {
	editor, press, now := p.w.Editor, p.press, p.Aim(at)
	if cursor := &editor.Cursor; press == nil {
		hovering := now.onRoom && !p.w.Player.Playing() && !editor.Entry().Open
		changed := hovering != cursor.Hovering || hovering && now.room != cursor.Hover
		cursor.Hover, cursor.Hovering = now.room, hovering
		return changed
	}
	if p.drawing() {
		return p.drawTo(at)
	}
	last := press.last
	if editor.Painting() {
		press.last = now
		if !now.onRoom || last.onRoom && now.room == last.room {
			return false
		} else if !last.onRoom {
			last = now // a stroke that comes back onto the board starts afresh
		}
		editor.Stroke(last.room, now.room)
		return true
	}
	press.dragged = press.dragged || math.Hypot(at.X-last.at.X, at.Y-last.at.Y) > maxClickTravel
	if press.dragged {
		p.Pan(at.X-last.at.X, at.Y-last.at.Y)
		press.last = now
	}
	return press.dragged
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
	if w.Editor.Painting() || p.drawing() || press.dragged || !press.first.onRoom {
		return
	}
	w.Editor.Select(press.first.room)
	if !w.click(press.first.room) && press.touch {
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
