package picture

import (
	"cmp"
	"strconv"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// board draws the part of a scene that the grid shows, in layers.
func (c *canvas) board(scene board.Scene, g grid) {
	type place struct {
		solver.Pos
		board.Mark
	}
	c.unitIcon = map[board.Unit]string{board.Need: heart, board.Health: helm, board.Dip: triangle}[scene.Unit]
	var places []place
	for i := g.rows.first; i < g.rows.places(scene.Border); i++ {
		for j := g.cols.first; j < g.cols.places(scene.Border); j++ {
			if i == g.rows.end && j == g.cols.end {
				continue // no room reads the border's corner
			}
			p := place{Pos: solver.Pos{Row: i, Col: j}}
			if scene.Mark != nil {
				p.Mark = scene.Mark(p.Pos)
			}
			places = append(places, p)
		}
	}
	c.numbers(g, scene.Focus)
	c.bridges(g, scene.Route)
	for _, p := range places {
		if g.shows(p.Pos) {
			if scene.Route.Has(p.Pos) {
				grow := max(3, g.gap*0.32)
				c.fill(g.place(p.Pos).inset(-grow), g.radius+grow, c.here)
				p.Tone = cmp.Or(p.Tone, prose.Here)
			}
			c.room(g, g.place(p.Pos), scene.Dungeon.Room(p.Pos), p.Mark, scene.Badges)
		} else {
			c.wall(g, g.place(p.Pos), p.Mark)
		}
	}
	for _, p := range places {
		c.ring(g.place(p.Pos), g.radius, max(2, g.gap*0.28), p.Mark)
	}
	c.rival(g, scene.Rival)
	for _, p := range places {
		c.arrow(g, g.place(p.Pos), p.Mark, scene.Route.Leaves(p.Pos) == p.Arrow)
	}
	c.figures(scene, g)
}

// numbers writes the row and column numbers, and dots where the dungeon goes on.
func (c *canvas) numbers(g grid, focus solver.Pos) {
	number := func(n int, at point, anchor string, current bool) {
		f := font{max(11, g.gap), c.quiet, false, anchor}
		if current {
			f.ink, f.bold = c.text, true
		}
		c.write(strconv.Itoa(n), at, f)
	}
	dots := func(at point, dx, dy float64) {
		for _, k := range [...]float64{-1, 0, 1} {
			c.fill(around(point{at.x + k*dx, at.y + k*dy}, 2.4, 2.4), 1.2, c.edge)
		}
	}
	for i := g.rows.first; i < g.rows.end; i++ {
		past := g.place(solver.Pos{Row: i, Col: g.cols.end}).centre()
		number(i, point{g.cols.start - 8, past.y}, "end", i == focus.Row)
		if g.cols.end < g.cols.rooms {
			dots(past, 6, 0)
		}
	}
	for j := g.cols.first; j < g.cols.end; j++ {
		past := g.place(solver.Pos{Row: g.rows.end, Col: j}).centre()
		number(j, point{past.x, g.rows.start - 13}, "", j == focus.Col)
		if g.rows.end < g.rows.rooms {
			dots(past, 0, 6)
		}
	}
}

func (c *canvas) room(g grid, b box, value int, mark board.Mark, badges bool) {
	fill, ink := c.tint(value)
	switch {
	case c.paper && mark.Tone == prose.Here:
		c.outline(b, g.radius, c.hereFill, pen{ink: c.text, width: 2})
	case c.paper:
		c.outline(b, g.radius, c.card, pen{ink: c.text, width: 1})
	case mark.Dim || mark.Overwritten:
		ink = c.quiet
		c.outline(b, g.radius, c.card, pen{ink: c.line, width: 1})
	default:
		c.fill(b, g.radius, fill)
	}
	at, text := b.centre(), prose.Signed(value)
	if badges || mark.Badge != "" {
		at.y = b.y + b.h*min(0.37, 0.24+b.h/800)
	}
	c.write(text, at, font{size: g.valueSize, ink: ink, bold: !mark.Dim}.fitting(text, b.w*0.9))
	if c.paper {
		c.answerBox(box{b.x + b.w*0.12, b.y + b.h*0.52, b.w * 0.76, b.h * 0.39}, mark.Badge, g.badgeSize*1.3)
	} else if mark.Badge != "" {
		c.badge(point{at.x, b.y + b.h*0.72}, b.w-3, g.badgeSize, mark)
	}
}

// badge draws a mark's pill, at most this wide.
func (c *canvas) badge(at point, width, size float64, mark board.Mark) {
	f := font{size: size, ink: c.card, bold: true}.fitting(mark.Badge, width*0.85)
	textWidth := f.size * ems(mark.Badge, true)
	pill := around(at, min(width, max(2*size, textWidth+size)), size*1.35)
	large := size >= 12
	if large {
		pill = around(at, pill.w, size*1.7)
	}
	marked := large && c.unitIcon != "" && mark.Style != board.Bare && mark.Style != board.Faded && textWidth+2.5*size < width*0.9
	if marked {
		pill = around(at, textWidth+2.5*size, pill.h)
	}
	radius := pill.h / 2
	if mark.Style == board.Bare {
		radius = size * 0.3
	}
	switch {
	case mark.Tone == prose.Here:
		f.ink = c.onHere
		c.fill(pill, radius, c.here)
	case mark.Style == board.Pending:
		f.ink, f.bold = c.quiet, false
		c.outline(pill, radius, none, pen{c.edge, 1, true})
	case mark.Style == board.Faded:
		f.ink = c.ink(mark.Tone)
		if mark.Tone == prose.Plain {
			f.ink, f.bold = c.quiet, false
		}
		c.struck(mark.Badge, at, f)
		return
	default:
		c.fill(pill, radius, c.ink(mark.Tone))
	}
	if marked {
		c.icon(c.unitIcon, point{pill.x + size*1.1, at.y}, size*0.95, f.ink)
		at.x += size * 0.6
	}
	c.write(mark.Badge, at, f)
}

// struck writes a number that is no longer kept.
func (c *canvas) struck(text string, at point, f font) {
	c.write(text, at, f)
	half := f.size * (ems(text, f.bold)/2 + 0.15)
	c.stroke(pen{ink: f.ink, width: 1}, point{at.x - half, at.y}, point{at.x + half, at.y})
}

func (c *canvas) wall(g grid, b box, mark board.Mark) {
	f := font{size: max(12, min(20, g.valueSize*0.66)), ink: c.quiet}
	switch {
	case mark.Ring != prose.Plain:
		f.ink, f.bold = c.ink(mark.Ring), true
	case mark.Style == board.Faded:
		f.ink = c.edge
	default:
		c.outline(b, min(g.radius, 10), none, pen{c.line, 1.2, true})
	}
	c.write(mark.Badge, b.centre(), f.fitting(mark.Badge, b.w-4))
}

func (c *canvas) ring(b box, radius, width float64, mark board.Mark) {
	if mark.Ring == prose.Plain {
		return
	}
	if mark.Ring == prose.Here {
		c.outline(b.inset(width/2), radius-width/2, none, pen{c.here, width, mark.Dashed})
		b, radius, width = b.inset(-0.5), radius+0.5, 1.5
	}
	c.outline(b, radius, none, pen{c.ink(mark.Ring), width, mark.Dashed})
}

// arrow points across the gap after b.
func (c *canvas) arrow(g grid, b box, mark board.Mark, onBridge bool) {
	if mark.Arrow == 0 {
		return
	}
	size, ink := max(3.5, g.gap*0.58), c.edge
	if mark.Ring == prose.Here {
		size, ink = max(5, g.gap*0.85), c.ink(prose.Way(mark.Arrow).Tone)
	} else if onBridge {
		ink = c.hereRing
	}
	if mark.Arrow == solver.Down {
		c.printf(`<path d="M%g %gh%gl%g %gz" fill="%s"/>`+"\n", b.centre().x-size, b.bottom()-0.5, 2*size, -size, 1.5*size, ink)
	} else {
		c.printf(`<path d="M%g %gv%gl%g %gz" fill="%s"/>`+"\n", b.right()-0.5, b.centre().y-size, 2*size, 1.5*size, -size, ink)
	}
}
