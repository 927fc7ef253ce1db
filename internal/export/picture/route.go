package picture

import "dungeongame/internal/board"

// bridges joins the rooms of a route across the gaps between them. It is drawn
// before the rooms, which cover its ends.
func (c *canvas) bridges(g grid, route board.Path) {
	width := min(g.cols.pitch, g.rows.pitch) * 0.34
	for i := 1; i < len(route); i++ {
		from, to := route[i-1], route[i]
		if !g.shows(from) && !g.shows(to) {
			continue
		}
		b := g.place(from)
		if to.Row > from.Row {
			c.fill(around(point{b.centre().x, b.bottom() + g.gap/2}, width, g.gap+2), 0, c.here)
		} else {
			c.fill(around(point{b.right() + g.gap/2, b.centre().y}, g.gap+2, width), 0, c.here)
		}
	}
}

// rival draws the part of a path that is in sight as a dashed line, with a stub
// where it goes out.
func (c *canvas) rival(g grid, path board.Path) {
	var points []point
	for i, p := range path {
		if g.shows(p) || i > 0 && g.shows(path[i-1]) || i+1 < len(path) && g.shows(path[i+1]) {
			b := g.place(p).inset(g.gap * 0.7)
			points = append(points, point{max(b.x, g.cols.start-6), max(b.y, g.rows.start-6)})
		}
	}
	if len(points) > 1 {
		c.stroke(pen{c.monster, max(2, g.gap*0.3), true}, points...)
	}
}

// figures draws the knight and the princess, each in a corner of a room.
func (c *canvas) figures(scene board.Scene, g grid) {
	figure := func(path string, at point) {
		if !g.figureFits() {
			c.outline(around(at, g.figure*1.3, g.figure*1.3), g.figure*0.65, c.card, pen{ink: c.edge, width: 1})
		}
		c.icon(path, at, g.figure, c.text)
	}
	knight := g.corner(scene.Knight)
	reach := knight.x + g.figure/2
	if g.shows(scene.Knight) {
		if scene.Health == "" && !scene.Dead {
			figure(helm, knight)
		} else {
			reach = c.walker(scene.First(), knight, c.here, g)
		}
	}
	if k := scene.Second; k.Health != "" && g.shows(k.At) {
		at, room := g.corner(k.At), g.place(k.At)
		c.walker(k, point{at.x, room.bottom() - (at.y - room.y)}, c.card, g)
	}
	if p := scene.Dungeon.Princess(); g.shows(p) {
		at, room := g.corner(p), g.place(p)
		if p == scene.Knight {
			at.x = max(room.right()-(at.x-room.x), reach+g.figure*0.7)
		}
		figure(crown, at)
	}
}

// walker draws the knight with his health beside him, and returns where that ends.
func (c *canvas) walker(k board.Figure, at point, fill colour, g grid) (right float64) {
	f := font{size: max(10, g.figure*0.68), ink: c.onHere, bold: true}.fitting(k.Health, g.cols.pitch)
	if k.Dead {
		fill, f.ink = c.monster, c.card
	} else if fill == c.card {
		f.ink = c.monster
	}
	half, textWidth := g.figure*0.56, f.size*ems(k.Health, true)
	pill := box{at.x - half - 2, at.y - half, 2*half + textWidth + 0.5*f.size + 2, 2 * half}
	c.outline(pill, half, fill, pen{ink: c.hereRing, width: 1})
	c.icon(helm, at, g.figure*0.82, f.ink)
	c.write(k.Health, point{at.x + half + textWidth/2, at.y}, f)
	if k.Dead {
		from, to := point{at.x - half*0.7, at.y + half*0.7}, point{at.x + half*0.7, at.y - half*0.7}
		c.stroke(pen{ink: fill, width: 4}, from, to)
		c.stroke(pen{ink: f.ink, width: 2}, from, to)
	}
	return pill.right()
}
