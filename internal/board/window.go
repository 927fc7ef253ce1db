package board

import (
	"math"

	"dungeongame/solver"
)

// A Point is a place in the board's window, in CSS pixels.
type Point struct{ X, Y float64 }

// A Window is the space that the board has, and the part of a large dungeon that it is on.
// It follows the scene's focus until the user moves it.
type Window struct {
	Width, Height float64
	Shape         Shape
	Following     bool // the next CatchUp must bring the focus into sight
	UserPanned    bool // the user has moved the window, so playback leaves it alone

	zoom     float64     // the natural log of the scale, so that 0 is unzoomed
	row, col float64     // how many rooms are scrolled past
	origin   *solver.Pos // the first place drawn when the window began to move; nil at rest
}

// Measured reports whether the window's size is known yet.
func (w *Window) Measured() bool { return w.Width > 0 && w.Height > 0 }

// Layout says where the rooms go.
func (w *Window) Layout() Layout { return w.layOut(w.Shape) }

// Follow makes the window follow the focus again, even if the user has moved it.
func (w *Window) Follow() { w.Following, w.UserPanned = true, false }

// CatchUp brings the focus into sight, if the window is following it.
func (w *Window) CatchUp(focus solver.Pos, playing bool) {
	if w.Following && w.Measured() {
		w.Following = false
		w.Reveal(focus)
		if !playing {
			w.Rest()
		}
	}
}

// Show brings a room that the user chose into sight.
func (w *Window) Show(p solver.Pos) {
	if !w.Layout().Shows(p) {
		w.Reveal(p)
		w.UserPanned = true
	}
	w.Rest()
}

// beginMove begins or continues a movement, and returns the layout before it.
func (w *Window) beginMove() Layout {
	l := w.Layout()
	w.origin = &solver.Pos{Row: l.Rows.Origin, Col: l.Cols.Origin}
	return l
}

// Rest ends a movement, which puts the nodes back in reading order.
func (w *Window) Rest() { w.origin = nil }

// Pan drags the dungeon by this many pixels.
func (w *Window) Pan(dx, dy float64) {
	l := w.beginMove()
	w.row, w.col = l.Rows.scroll-dy/l.Rows.Pitch, l.Cols.scroll-dx/l.Cols.Pitch
	w.UserPanned = true
}

// Centre puts a point in the middle, given as shares of the dungeon's width and height.
func (w *Window) Centre(x, y float64) {
	w.Rest()
	l := w.Layout()
	w.row, w.col = l.Rows.centring(y*float64(w.Shape.Rows)), l.Cols.centring(x*float64(w.Shape.Cols))
	w.UserPanned = true
}

func (a Axis) centring(point float64) float64 { return point - a.Size/a.Pitch/2 }

// Reveal brings p and the places it reads into sight. It moves half a window at
// a time, so that most steps move nothing.
func (w *Window) Reveal(p solver.Pos) {
	l := w.beginMove()
	w.row, w.col = l.Rows.revealing(p.Row), l.Cols.revealing(p.Col)
}

func (a Axis) revealing(i int) float64 {
	const slack = 0.01 // scroll is a quotient, so it can be slightly off a whole room
	if math.Abs(a.trailing(i)-a.scroll) <= slack {
		return a.scroll
	}
	return min(float64(i), math.Ceil(a.centring(float64(i+1))))
}

// Trail does the same by moving as little as it can, which is easier to watch
// when steps come quickly.
func (w *Window) Trail(p solver.Pos) {
	l := w.beginMove()
	w.row, w.col = l.Rows.trailing(p.Row), l.Cols.trailing(p.Col)
}

func (a Axis) trailing(i int) float64 {
	end := min(float64(i+2), float64(a.rooms)+a.Border/a.Pitch)
	return min(float64(i), max(a.scroll, end-a.Size/a.Pitch))
}

// Zoom scales the rooms, keeping a point of the window where it is.
func (w *Window) Zoom(factor float64, about Point) {
	before := w.Layout()
	if !before.Windowed() || !(factor > 0) {
		return
	}
	w.zoom = max(math.Log(leastZoom), min(math.Log(mostZoom), w.zoom+math.Log(factor)))
	after := w.Layout()
	keep := func(a, b Axis, point float64) float64 {
		return a.scroll + (point-a.Start)/a.Pitch - (point-b.Start)/b.Pitch
	}
	w.row, w.col = keep(before.Rows, after.Rows, about.Y), keep(before.Cols, after.Cols, about.X)
}

// ZoomMiddle scales them about the middle of the window.
func (w *Window) ZoomMiddle(factor float64) {
	l := w.Layout()
	w.Zoom(factor, Point{l.Cols.Start + l.Cols.Size/2, l.Rows.Start + l.Rows.Size/2})
	w.Following = !w.UserPanned
}

// Pinch zooms and pans for one finger that moves while another is held still.
func (w *Window) Pinch(held, from, to Point) {
	apart := func(p Point) float64 { return max(1, math.Hypot(p.X-held.X, p.Y-held.Y)) }
	w.Zoom(apart(to)/apart(from), Point{(held.X + from.X) / 2, (held.Y + from.Y) / 2})
	w.Pan((to.X-from.X)/2, (to.Y-from.Y)/2)
}
