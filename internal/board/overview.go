package board

import (
	"image"

	"dungeongame/solver"
)

// heatSide bounds the heat map, so that drawing it costs the same past 200×200.
const heatSide = 200

// Heat is a small picture of the whole dungeon: monsters red, potions green,
// stronger ones more opaque. It is translucent so that it suits both themes.
func Heat(d solver.Dungeon) *image.NRGBA {
	rows, cols := min(d.Rows(), heatSide), min(d.Cols(), heatSide)
	heat := image.NewNRGBA(image.Rect(0, 0, cols, rows))
	for i := range rows {
		row := i * d.Rows() / rows
		for j := range cols {
			room := d.Room(solver.Pos{Row: row, Col: j * d.Cols() / cols})
			pixel := (*[4]byte)(heat.Pix[4*(i*cols+j):])
			if alpha := byte(90 + 40*Depth(room)); room < 0 {
				*pixel = [4]byte{226, 92, 64, alpha}
			} else if room > 0 {
				*pixel = [4]byte{52, 168, 110, alpha}
			}
		}
	}
	return heat
}

// Waiting is the rooms that the front has not reached: whole lines, and the
// rest of the line it is on. It also gives all of that line. X counts columns and Y rows.
func (f Front) Waiting(d solver.Dungeon) (lines, rest, line image.Rectangle) {
	count, length := d.Rows(), d.Cols()
	if f.ByColumns {
		count, length = length, count
	}
	left := count*length - f.Done
	whole, part := left/length, left%length
	lines, rest = image.Rect(0, 0, length, whole), image.Rect(0, whole, part, whole+1)
	line = image.Rect(0, 0, length, 1).Add(image.Pt(0, (left-1)/length))
	for _, r := range []*image.Rectangle{&lines, &rest, &line} {
		if f.Forward {
			*r = image.Rect(length-r.Min.X, count-r.Min.Y, length-r.Max.X, count-r.Max.Y)
		}
		if f.ByColumns {
			*r = image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X)
		}
	}
	return lines, rest, line
}
