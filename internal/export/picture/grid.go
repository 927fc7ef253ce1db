package picture

import (
	"math"
	"strings"

	"dungeongame/internal/board"
	"dungeongame/solver"
)

// A pitch is a room and the gap after it.
const (
	leastPitch  = 40.0
	mostPitch   = 190.0
	borderShare = 0.42 // the border's pitch, as a share of a room's
	rowNumbers  = 34.0 // the space for them, left of the rooms
	colNumbers  = 24.0
	arraySpace  = 84.0 // for the rolling array and its name, under the rooms
)

// An axis lays out the rows or the columns.
type axis struct {
	start, pitch float64
	first, end   int // the rooms in sight, end excluded
	rooms        int
}

func (a axis) at(i int) float64 { return a.start + float64(i-a.first)*a.pitch }

// size is the pitch of place i. After the last room in sight comes the border,
// or dots if there are more rooms.
func (a axis) size(i int) float64 {
	if i == a.end {
		return min(64, a.pitch*borderShare+8)
	}
	return a.pitch
}

func (a axis) limit() float64 { return a.at(a.end) + a.size(a.end) }

func (a axis) shows(i int) bool { return i >= a.first && i < a.end }

// places is the end of what is drawn: the rooms, and the border if it is in sight.
func (a axis) places(border bool) int {
	if border && a.end == a.rooms {
		return a.end + 1
	}
	return a.end
}

// window shows count rooms, among them focus and the one after it. It moves half
// its length at a time, so that most steps move nothing.
func window(rooms, count, focus int) axis {
	stride := max(1, count/2)
	first := max(0, min(rooms-count, focus/stride*stride-count/4))
	return axis{first: first, end: first + count, rooms: rooms}
}

// A shape is what a layout needs to know about a scene. It is the same at every step.
type shape struct {
	rows, cols int
	digits     int // of the longest number in a room
	array      board.Side
	least      point // the smallest pitch at which the numbers can be read
}

func shapeOf(scene board.Scene, array board.Side) shape {
	s := shape{rows: scene.Dungeon.Rows(), cols: scene.Dungeon.Cols(), digits: max(2, scene.Digits), array: array}
	s.least = point{max(leastPitch, 20+7.5*float64(s.digits)), leastPitch}
	return s
}

// extra is what the board takes besides its rooms: pitches, and fixed lengths.
func (s shape) extra() (pitches, lengths point) {
	pitches, lengths = point{borderShare, borderShare}, point{rowNumbers + 8, colNumbers + 8}
	switch s.array {
	case board.Below:
		lengths.y += arraySpace
	case board.Beside:
		pitches.x, lengths.x = pitches.x+1, lengths.x+16
	}
	return pitches, lengths
}

// leastSpace is the smallest space that holds the whole dungeon.
func (s shape) leastSpace() point {
	pitches, lengths := s.extra()
	return point{(float64(s.cols)+pitches.x)*s.least.x + lengths.x, (float64(s.rows)+pitches.y)*s.least.y + lengths.y}
}

// capacity is how many rooms fit in the area when they are this much above the smallest.
func (s shape) capacity(area box, scale float64) (rows, cols int) {
	pitches, lengths := s.extra()
	return int((area.h-lengths.y)/s.least.y/scale - pitches.y), int((area.w-lengths.x)/s.least.x/scale - pitches.x)
}

// A grid says where everything on the board goes.
type grid struct {
	rows, cols           axis
	gap, radius          float64
	valueSize, badgeSize float64
	figure               float64 // the size of the knight and the crown
}

// grid centres this many rows and columns, those round focus, in the area.
func (s shape) grid(area box, rows, cols int, focus solver.Pos) grid {
	g := grid{rows: window(s.rows, rows, focus.Row), cols: window(s.cols, cols, focus.Col)}
	pitches, lengths := s.extra()
	wide := min(mostPitch, (area.w-lengths.x)/(float64(cols)+pitches.x))
	high := min(mostPitch, (area.h-lengths.y)/(float64(rows)+pitches.y))
	g.cols.pitch = math.Floor(min(wide, high*max(1.1, s.least.x/s.least.y*1.15)))
	g.rows.pitch = math.Floor(min(high, wide*1.25))
	spare := point{
		area.w - g.cols.limit() - g.cols.pitch*(pitches.x-borderShare) - (lengths.x - 8),
		area.h - g.rows.limit() - (lengths.y - 8),
	}
	g.cols.start, g.rows.start = math.Round(area.x+rowNumbers+spare.x/2), math.Round(area.y+colNumbers+spare.y/2)

	pitch := min(g.cols.pitch, g.rows.pitch)
	g.gap = 2 * math.Round(max(2, min(7, pitch*0.05)))
	g.radius, g.figure = g.gap+1, max(13, pitch*0.18)
	w, h, longest := g.cols.pitch-g.gap, g.rows.pitch-g.gap, strings.Repeat("0", s.digits)
	g.valueSize = font{size: max(13, h*0.25), bold: true}.fitting("−"+longest[:min(s.digits, 7)], w*0.9).size
	g.badgeSize = font{size: max(11, h*0.145), bold: true}.fitting(longest, w*0.78).size
	return g
}

// place is the room or the piece of border at p, without its gap.
func (g grid) place(p solver.Pos) box {
	return box{g.cols.at(p.Col), g.rows.at(p.Row), g.cols.size(p.Col), g.rows.size(p.Row)}.inset(g.gap / 2)
}

func (g grid) shows(p solver.Pos) bool { return g.rows.shows(p.Row) && g.cols.shows(p.Col) }

// figureFits reports whether a figure fits inside a room, above its value.
func (g grid) figureFits() bool { return min(g.cols.pitch, g.rows.pitch) >= 90 }

// corner is where a figure stands in the room at p, clear of its numbers.
func (g grid) corner(p solver.Pos) point {
	b := g.place(p)
	if g.figureFits() {
		b = b.inset(g.figure * 0.72)
		return point{b.x, b.y}
	}
	return point{b.x + 1, b.y - 2}
}
