package board

import (
	"math"

	"dungeongame/solver"
)

// A Point is a place in the board's window, in CSS pixels.
type Point struct{ X, Y float64 }

// A Viewport is a window on the scene now shown. It follows the scene's focus
// until the user moves it.
type Viewport struct {
	Window
	Shape      Shape
	Following  bool // the next CatchUp must bring the focus into sight
	UserPanned bool // the user has moved the window, so playback leaves it alone
}

// Measured reports whether the window's size is known yet.
func (v *Viewport) Measured() bool { return v.Width > 0 && v.Height > 0 }

// Layout says where the rooms go.
func (v *Viewport) Layout() Layout { return v.Window.Layout(v.Shape) }

// Follow makes the window follow the focus again, even if the user has moved it.
func (v *Viewport) Follow() { v.Following, v.UserPanned = true, false }

// CatchUp brings the focus into sight, if the window is following it.
func (v *Viewport) CatchUp(focus solver.Pos, playing bool) {
	if v.Following && v.Measured() {
		v.Following = false
		v.Reveal(v.Shape, focus)
		if !playing {
			v.Rest()
		}
	}
}

// Show brings a room that the user chose into sight.
func (v *Viewport) Show(p solver.Pos) {
	if !v.Layout().Shows(p) {
		v.Reveal(v.Shape, p)
		v.UserPanned = true
	}
	v.Rest()
}

// Pan drags the dungeon by this many pixels.
func (v *Viewport) Pan(dx, dy float64) {
	v.Window.Pan(v.Shape, dx, dy)
	v.UserPanned = true
}

// Centre moves the window to a point given as shares of the dungeon's width and height.
func (v *Viewport) Centre(x, y float64) {
	v.Window.Centre(v.Shape, x, y)
	v.UserPanned = true
}

// Zoom scales the rooms about a point.
func (v *Viewport) Zoom(factor float64, about Point) {
	v.Window.Zoom(v.Shape, factor, about.X, about.Y)
}

// ZoomMiddle scales them about the middle of the window.
func (v *Viewport) ZoomMiddle(factor float64) {
	l := v.Layout()
	v.Zoom(factor, Point{l.Cols.Start + l.Cols.Size/2, l.Rows.Start + l.Rows.Size/2})
	v.Following = !v.UserPanned
}

// Pinch zooms and pans for one finger that moves while another is held still.
func (v *Viewport) Pinch(held, from, to Point) {
	apart := func(p Point) float64 { return max(1, math.Hypot(p.X-held.X, p.Y-held.Y)) }
	v.Zoom(apart(to)/apart(from), Point{(held.X + from.X) / 2, (held.Y + from.Y) / 2})
	v.Pan((to.X-from.X)/2, (to.Y-from.Y)/2)
}
