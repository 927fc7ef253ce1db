package picture

import (
	"image"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// overviewSide is the most rooms along a side that the overview samples.
const overviewSide = 40

// overview draws the whole dungeon small: what is done, the routes, and the
// part that the board shows.
func (c *canvas) overview(scene board.Scene, g grid, area box) {
	d := scene.Dungeon
	rows, cols := float64(d.Rows()), float64(d.Cols())
	scale := min(area.h/rows, area.h/cols)
	b := around(point{area.x + area.h/2, area.centre().y}, max(14, cols*scale), max(14, rows*scale))
	part := func(r image.Rectangle) box {
		return box{b.x + float64(r.Min.X)*b.w/cols, b.y + float64(r.Min.Y)*b.h/rows, float64(r.Dx()) * b.w / cols, float64(r.Dy()) * b.h / rows}
	}

	c.fill(b, 0, c.empty)
	c.dots(d, b, prose.Monster, monsterDot)
	c.dots(d, b, prose.Potion, potionDot)
	if scene.Badges {
		lines, rest, _ := scene.Front.Waiting(d)
		c.printf(`<g opacity="0.75">`)
		c.fill(part(lines), 0, c.card)
		c.fill(part(rest), 0, c.card)
		c.printf("</g>\n")
	}
	c.outline(b, 0, none, pen{ink: c.edge, width: 1})
	line := func(path board.Path, pens ...pen) {
		var points []point
		for i, p := range path {
			if i%(1+len(path)/200) == 0 || i == len(path)-1 {
				points = append(points, part(image.Rect(p.Col, p.Row, p.Col+1, p.Row+1)).centre())
			}
		}
		for _, p := range pens {
			if len(points) > 1 {
				c.stroke(p, points...)
			}
		}
	}
	line(scene.Route, pen{ink: c.onHere, width: 4.5}, pen{ink: c.here, width: 2.5})
	line(scene.Rival, pen{c.monster, 2, true})
	seen := part(image.Rect(g.cols.first, g.rows.first, g.cols.end, g.rows.end))
	seen = around(seen.centre(), max(7, seen.w), max(7, seen.h))
	c.outline(seen, 1, none, pen{ink: c.card, width: 4})
	c.outline(seen, 1, none, pen{ink: c.text, width: 2})

	words := box{area.x + area.h + 20, area.y, area.w - area.h - 20, area.h}
	c.note(prose.Note{Heading: "All " + prose.Size(d)}, words)
	words.y, words.h = words.y+26, words.h-26
	c.paragraphs([]prose.Text{
		prose.Say("The frame is the part shown:"),
		inSight("row", g.rows),
		inSight("column", g.cols),
	}, words, 14, c.quiet)
}

// inSight says which rows or columns are in sight.
func inSight(noun string, a axis) prose.Text {
	if a.end-a.first == 1 {
		return prose.Say("{} {}", noun, prose.Strong.Of(a.first))
	}
	return prose.Say("{}s {} to {}", noun, prose.Strong.Of(a.first), prose.Strong.Of(a.end-1))
}

// dots draws a sample of the rooms of one kind, as a single path.
func (c *canvas) dots(d solver.Dungeon, b box, kind prose.Tone, ink colour) {
	rows, cols := min(d.Rows(), overviewSide), min(d.Cols(), overviewSide)
	c.printf(`<path transform="translate(%g %g) scale(%g %g)" fill="%s" shape-rendering="crispEdges" d="M0 0`,
		b.x, b.y, b.w/float64(cols), b.h/float64(rows), ink)
	for i := range rows {
		for j := range cols {
			if prose.RoomTone(d.Room(solver.Pos{Row: i * d.Rows() / rows, Col: j * d.Cols() / cols})) == kind {
				c.printf("M%d %dh1v1h-1z", j, i)
			}
		}
	}
	c.printf(`"/>` + "\n")
}
