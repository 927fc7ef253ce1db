package board

import (
	"math"

	"dungeongame/solver"
)

// Sizes in CSS pixels. A pitch is a room and the gap after it.
const (
	margin      = 8
	leastPitch  = 35 // below this a dungeon is not shrunk to fit, but windowed
	leastBare   = 28 // the same for rooms without badges
	windowPitch = 46
	windowRooms = 80 // about how many rooms a window starts with; a full redraw costs in proportion
	borderShare = 0.42
	leastBorder = 26
	leadBorder  = 32
	leastZoom   = 0.6
	mostZoom    = 3
)

// The space that a layout leaves round the rooms, in CSS pixels.
const (
	RowNumbers  = 24
	ColNumbers  = 18
	ArrayBelow  = 58
	ArrayBeside = 92
)

// A Side is where the rolling array lies, each slot in line with its rooms.
type Side int

// The sides.
const (
	Nowhere Side = iota
	Below
	Beside
)

// A Shape is what a layout needs to know about a scene.
type Shape struct {
	Rows, Cols   int
	Border       bool
	BorderBefore bool
	Badges       bool
	Digits       int     // of the longest number in a room
	Aside        float64 // the share of the width for a call tree or a list of guesses; 0 for none
	Array        Side
}

// An Axis lays out the rows or the columns.
type Axis struct {
	Start, Size float64 // the stretch of the window that shows rooms
	Pitch       float64
	Border      float64 // the pitch of the border; 0 without one
	Lead        float64 // the pitch of a border before Start; 0 without one
	First, End  int     // the places to draw, End excluded; the border is the last
	Shift       float64 // how far before Start the first of them begins
	Origin      int     // the place that positions are counted from: First, except on the move
	rooms       int
	scroll      float64
}

// A Layout says where everything on the board goes.
type Layout struct {
	Rows, Cols Axis
	Array      Side
	Digits     int
	Rail       float64 // the width kept for the overview; 0 when the whole dungeon fits
	Aside      Rect    // the space for a call tree or a list of guesses
	badges     bool
}

// Windowed reports whether the dungeon is too large to show whole.
func (l Layout) Windowed() bool { return l.Rail > 0 }

// Tight reports whether the rooms are too small to have a spare corner.
func (l Layout) Tight() bool { return l.Rows.Pitch < 64 }

// Gap is the space between rooms.
func (l Layout) Gap() float64 { return 2 * math.Round(max(2, min(l.Rows.Pitch, l.Cols.Pitch)*0.045)) }

// Font is the size of a room's value: the longest fits, with its sign and its badge.
func (l Layout) Font() float64 {
	share := 0.45
	if l.badges {
		share = 0.32
	}
	byHeight := max(l.Rows.Pitch*0.225, min(16, l.Rows.Pitch*share))
	return math.Floor(min(byHeight, (l.Cols.Pitch-2.5*l.Gap())/(0.7*float64(l.Digits+1))))
}

// Figure is the size of the knight and the princess.
func (l Layout) Figure() float64 { return max(12, 0.18*min(l.Cols.Pitch, l.Rows.Pitch)) }

// HealthFits reports whether a health of this many characters can be written
// beside the knight without covering a number.
func (l Layout) HealthFits(characters int) bool {
	width := l.Figure() + 14 + 0.7*max(11, 0.72*l.Figure())*float64(characters)
	if !l.badges {
		return l.Rows.Pitch >= 44 && width <= l.Cols.Pitch+l.Figure()
	}
	return l.Rows.Pitch >= 110 && width <= l.Cols.Pitch || !l.Tight() && width <= l.Cols.Pitch/2-0.6*l.Font()
}

// layOut scales the dungeon to fit or, when its rooms would get too small to
// read, shows a part of it. web/waiting.js repeats this arithmetic for the picture
// that is shown before the program runs: change both together.
func (w *Window) layOut(s Shape) Layout {
	if s.Aside > 0 {
		return w.layoutWithAside(s)
	}
	left, top := float64(margin+RowNumbers), float64(margin+ColNumbers)
	lead := 0.0
	if s.BorderBefore {
		lead = leadBorder
	}
	left, top = left+lead, top+lead
	width, height := w.Width-left-margin, w.Height-top-margin
	switch s.Array {
	case Below:
		height -= ArrayBelow
	case Beside:
		width -= ArrayBeside
	}
	leastWide := max(leastBare+4, 18+7.5*float64(s.Digits))
	leastHigh := min(leastPitch, max(leastBare, height/4))
	if !s.Badges {
		leastHigh = leastBare
	}
	largest := max(150, w.Height/4)
	wide, high := min(largest, fit(width, s.Cols, s.Border)), min(largest, fit(height, s.Rows, s.Border))

	l := Layout{Array: s.Array, Digits: s.Digits, badges: s.Badges}
	if wide >= leastWide && high >= leastHigh {
		wide, high = min(wide, max(leastWide, high*1.18)), min(high, wide*1.1)
	} else {
		l.Rail = math.Round(min(180, max(72, w.Width/5)))
		width -= l.Rail
		wide, high = max(windowPitch, leastWide+8), windowPitch
		scale := max(1, math.Sqrt(max(0, width)/wide*max(0, height)/high/windowRooms)) * math.Exp(w.zoom)
		wide, high = wide*scale, high*scale
		if w.zoom == 0 {
			wide, high = even(width, wide, s.Cols, s.Border), even(height, high, s.Rows, s.Border)
		}
	}
	l.Cols = axis(left, width, wide, s.Cols, s.Border, w.col)
	l.Rows = axis(top, height, high, s.Rows, s.Border, w.row)
	l.Rows.Lead, l.Cols.Lead = lead, lead
	if w.origin != nil {
		l.Rows.moveFrom(w.origin.Row)
		l.Cols.moveFrom(w.origin.Col)
	}
	return l
}

// fit is the pitch at which this many rooms fill the space.
func fit(space float64, rooms int, border bool) float64 {
	if !border {
		return space / float64(rooms)
	}
	return min(space/(float64(rooms)+borderShare), (space-leastBorder)/float64(rooms))
}

// even stretches a pitch until a whole number of rooms fills the space, so that
// no room is cut in half at the princess's end.
func even(space, pitch float64, rooms int, border bool) float64 {
	for n := min(rooms, int(space/pitch)); n > 0 && n < rooms; n-- {
		if stretched := fit(space, n, border); stretched >= pitch*0.95 {
			return stretched
		}
	}
	return pitch
}

func axis(start, space, pitch float64, rooms int, border bool, scroll float64) Axis {
	a := Axis{Pitch: max(1, math.Floor(pitch)), rooms: rooms}
	if border {
		a.Border = math.Floor(max(leastBorder, a.Pitch*borderShare))
	}
	space = max(space, 1)
	whole := a.Pitch*float64(rooms) + a.Border
	a.Size = min(space, whole)
	a.Start = math.Round(start + (space-a.Size)/2)
	a.scroll = max(0, min(scroll, (whole-a.Size)/a.Pitch))
	a.First = int(a.scroll)
	a.Shift = math.Round((a.scroll - float64(a.First)) * a.Pitch)
	a.End, a.Origin = min(a.places(), a.First+int(math.Ceil((a.Shift+a.Size)/a.Pitch))), a.First
	return a
}

// places counts the rooms and the border.
func (a Axis) places() int { return a.rooms + int(min(1, a.Border)) }

// moveFrom adds a place that may be out of sight, so that no node is made or dropped while the window moves.
func (a *Axis) moveFrom(origin int) {
	count := min(a.places(), int(math.Ceil(a.Size/a.Pitch))+1)
	first := min(a.First, a.places()-count)
	a.Shift += float64(a.First-first) * a.Pitch
	a.First, a.End, a.Origin = first, first+count, origin
}

// Slots yields the places to draw, one for each node. At rest they are in order.
// On the move a place keeps its node, and the one that comes into sight takes
// over from the one that left, so crossing a room redraws one line, not all.
func (a Axis) Slots(yield func(place int) bool) {
	count := a.End - a.First
	for slot := range count {
		if !yield(a.First + ((slot+a.Origin-a.First)%count+count)%count) {
			return
		}
	}
}

// Offset is where place i begins, measured from Start.
func (a Axis) Offset(i int) float64 { return float64(i-a.First)*a.Pitch - a.Shift }

// Box is where a place is drawn, less the gap round it. A border that is not there has no size.
func (l Layout) Box(p solver.Pos) Rect {
	x, width := l.Cols.span(p.Col)
	y, height := l.Rows.span(p.Row)
	gap := l.Gap()
	return Rect{x + gap/2, y + gap/2, width - gap, height - gap}
}

func (a Axis) span(i int) (from, size float64) {
	switch i {
	case -1:
		return a.Start - a.Lead, a.Lead
	case a.rooms:
		return a.Start + a.Offset(i), a.Border
	}
	return a.Start + a.Offset(i), a.Pitch
}

// Seen is the part in sight, as shares of the dungeon's length.
func (a Axis) Seen() (from, size float64) {
	from = a.scroll / float64(a.rooms)
	return from, min(1-from, a.Size/a.Pitch/float64(a.rooms))
}

// Page is how many whole rooms are in sight.
func (a Axis) Page() int { return max(1, int(a.Size/a.Pitch)) }

// Draws reports whether the place at p is one of those drawn.
func (l Layout) Draws(p solver.Pos) bool {
	return p.Row >= l.Rows.First && p.Row < l.Rows.End && p.Col >= l.Cols.First && p.Col < l.Cols.End
}

// Shows reports whether the room at p is wholly in sight.
func (l Layout) Shows(p solver.Pos) bool { return l.Rows.shows(p.Row) && l.Cols.shows(p.Col) }

func (a Axis) shows(i int) bool { return a.Offset(i) >= -1 && a.Offset(i+1) <= a.Size+1 }

// Middle is the room in the middle of the window.
func (l Layout) Middle() solver.Pos {
	p, _ := l.At(l.Cols.Start+l.Cols.Size/2, l.Rows.Start+l.Rows.Size/2)
	return p
}

// At is the room under a point of the window, if there is one.
func (l Layout) At(x, y float64) (solver.Pos, bool) {
	row, onRow := l.Rows.at(y)
	col, onCol := l.Cols.at(x)
	return solver.Pos{Row: row, Col: col}, onRow && onCol
}

func (a Axis) at(point float64) (int, bool) {
	point -= a.Start
	i := a.First + int((point+a.Shift)/a.Pitch)
	return i, point >= 0 && point < a.Size && i < a.rooms
}
