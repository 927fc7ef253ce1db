package board

import "math"

// A Rect is a part of the window, in CSS pixels.
type Rect struct{ X, Y, Width, Height float64 }

// layoutWithAside shares the window between the rooms and a drawing that goes
// with them. The drawing is beside the rooms, unless the window is tall, or so
// narrow that the rooms would not fit beside it.
func (w *Window) layoutWithAside(s Shape) Layout {
	const wideWindow, roomyShare = 560, 0.56
	beside, below := *w, *w
	beside.Width, below.Height = math.Round(w.Width*(1-s.Aside)), math.Round(w.Height*0.52)
	s.Aside = 0
	if beside.layOut(s).Windowed() {
		beside.Width = max(beside.Width, math.Round(w.Width*roomyShare))
	}
	if l := beside.layOut(s); w.Height < 1.25*w.Width && (w.Width >= wideWindow || !l.Windowed()) {
		l.Aside = Rect{beside.Width, margin, w.Width - beside.Width - margin, w.Height - 2*margin}
		return l
	}
	l := below.layOut(s)
	l.Aside = Rect{margin, below.Height, w.Width - 2*margin, w.Height - below.Height - margin/2}
	return l
}

// AsideWidth is how much of the window's width the drawing takes from the rooms: 0 unless it is beside them.
func (l Layout) AsideWidth() float64 {
	if l.Aside.X > margin {
		return l.Aside.Width + margin
	}
	return 0
}
