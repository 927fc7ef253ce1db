//go:build js && wasm

package board

import (
	"math"
	"strconv"
	"syscall/js"

	"dungeongame/app/dom"
	"dungeongame/internal/board"
	"dungeongame/solver"
)

// Watch listens to the board's size, pointers and focus.
func (b *Board) Watch() {
	viewer, grid := dom.ByID(ViewerID), dom.ByID(GridID)
	b.fingers = map[int]board.Point{}
	b.watchToolMenu()
	box := viewer.Call("getBoundingClientRect")
	b.Measure(box.Get("width").Float(), box.Get("height").Float())
	dom.Window.Get("ResizeObserver").New(dom.Callback(func(entries js.Value) bool {
		size := entries.Index(0).Get("contentRect")
		width, height := size.Get("width").Float(), size.Get("height").Float()
		if width == b.Window.Width && height == b.Window.Height { // as in the observer's first call
			return false
		}
		b.Measure(width, height)
		return true
	})).Call("observe", viewer)

	dom.Listen(grid, "pointerdown", b.pointerDown)
	dom.Listen(grid, "pointermove", b.pointerMove)
	dom.Listen(grid, "pointerup", b.pointerUp)
	dom.Listen(grid, "pointercancel", dom.Always(func() { clear(b.fingers); b.Pointer.Cancel() }))
	dom.Listen(grid, "pointerleave", dom.Always(b.Pointer.Leave))
	dom.Listen(grid, "dblclick", dom.Always(b.Pointer.DoubleClick))
	dom.Listen(grid, "wheel", b.wheel)
	// The pointer events place the focus; the mouse events after a tap must not move it.
	dom.Listen(grid, "mousedown", dom.PreventDefault)
	// Nor may they land in the entry that the tap has just opened, and undo its selection.
	dom.Listen(grid, "touchend", func(e js.Value) bool {
		if b.Editor.Entry().Open && e.Get("cancelable").Bool() {
			e.Call("preventDefault")
		}
		return false
	})
	// Chromium takes a quick drag for a fling, although nothing scrolls, and spends the next tap on stopping it.
	dom.Listen(grid, "touchmove", func(e js.Value) bool { return b.Frame.Game && dom.PreventDefault(e) })
	dom.Listen(grid, "focusin", b.focusIn)
	dom.Listen(viewer, "focusout", func(e js.Value) bool {
		// Changing windows is not leaving the board.
		leaving := dom.Document.Call("hasFocus").Bool() &&
			!dom.Within(e.Get("relatedTarget"), "#"+GridID+", #"+entryBoxID)
		if leaving {
			b.Editor.Blur()
		}
		return leaving
	})
}

func pointOf(e js.Value) board.Point {
	origin := dom.ByID(ViewerID).Call("getBoundingClientRect")
	return board.Point{X: e.Get("clientX").Float() - origin.Get("left").Float(), Y: e.Get("clientY").Float() - origin.Get("top").Float()}
}

// capture sends the rest of a drag to the element it began on.
func capture(e js.Value) {
	// A pointer that has already lifted cannot be captured, and has no drag to follow.
	_ = dom.Try(func() { e.Get("currentTarget").Call("setPointerCapture", e.Get("pointerId")) })
}

func (b *Board) pointerDown(e js.Value) bool {
	if e.Get("button").Int() != 0 {
		return false
	}
	if e.Get("isPrimary").Bool() {
		clear(b.fingers)
	}
	capture(e)
	b.fingers[e.Get("pointerId").Int()] = pointOf(e)
	if len(b.fingers) > 1 {
		b.Pointer.Cancel() // a second finger turns the press into a pinch
		return true
	}
	// Taking the focus from a field applies its value, which may move the rooms. So
	// the room is found first, and pressed after what the change of focus has queued.
	target, touch := b.Pointer.Aim(pointOf(e)), e.Get("pointerType").String() != "mouse"
	dom.ByID(GridID).Call("focus", map[string]any{"preventScroll": true})
	dom.Later(func() { b.Pointer.Press(target, touch) })
	return false
}

func (b *Board) pointerMove(e js.Value) bool {
	id, at := e.Get("pointerId").Int(), pointOf(e)
	from, down := b.fingers[id]
	if down {
		b.fingers[id] = at
	}
	if !down || len(b.fingers) == 1 {
		return b.Pointer.Move(at)
	}
	for otherID, other := range b.fingers {
		if otherID != id {
			b.Window.Pinch(other, from, at)
			b.Pointer.Leave()
			break
		}
	}
	return true
}

func (b *Board) pointerUp(e js.Value) bool {
	delete(b.fingers, e.Get("pointerId").Int())
	b.Pointer.Release()
	return true
}

// wheel pans and, with Ctrl, zooms. In a frame the wheel belongs to the host.
func (b *Board) wheel(e js.Value) bool {
	if dom.Framed() || b.Options.Embed || !b.Window.Layout().Windowed() {
		return false
	}
	e.Call("preventDefault")
	unit := 1.0
	if e.Get("deltaMode").Int() != 0 {
		unit = 20 // it counts lines, not pixels
	}
	dx, dy := unit*e.Get("deltaX").Float(), unit*e.Get("deltaY").Float()
	switch {
	case e.Get("ctrlKey").Bool():
		b.Window.Zoom(math.Exp(-max(-30, min(dy, 30))/150), pointOf(e))
	case e.Get("shiftKey").Bool():
		b.Pointer.Pan(-dx-dy, 0)
	default:
		b.Pointer.Pan(-dx, -dy)
	}
	return true
}

// focusIn takes a focus that a screen reader put on a room as a move of the cursor.
func (b *Board) focusIn(e js.Value) bool {
	target := e.Get("target")
	col, err := strconv.Atoi(dom.Attr(target, "aria-colindex"))
	if err != nil {
		b.Editor.Focus()
		return true
	}
	row, _ := strconv.Atoi(dom.Attr(target.Get("parentElement"), "aria-rowindex"))
	b.Editor.Select(solver.Pos{Row: row - 1, Col: col - 1})
	dom.Focus(dom.ByID(GridID))
	return true
}
