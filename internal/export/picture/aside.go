package picture

import (
	"strconv"

	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/algorithm/search"
	"dungeongame/internal/board/prose"
)

// callTree draws the tree of calls in b, as the page does.
func (c *canvas) callTree(run recursion.Run, step int, b box) {
	const titleHeight, captionHeight = 30, 22
	c.write("Call tree", point{b.x, b.y + 8}, font{15, c.text, true, "start"})
	c.write(run.Cost(), point{b.right(), b.y + 8}, font{size: 15, ink: c.quiet, anchor: "end"}.fitting(run.Cost(), b.w-90))
	area := box{b.x, b.y + titleHeight, b.w, b.h - titleHeight - captionHeight}
	tree := run.Tree(step, area.w, area.h)
	if note := run.TreeNote(tree, area.w); run.Memoised() || !tree.Whole {
		c.write(note, point{b.centre().x, b.bottom() - 4}, font{size: 14, ink: c.quiet})
	}

	c.printf(`<g transform="translate(%g %g) scale(%g)">`+"\n", area.x, area.y, tree.Scale)
	defer c.printf("</g>\n")
	for _, n := range tree.Nodes {
		line := pen{ink: c.edge, width: 1.25}
		switch {
		case n.State == recursion.Waiting || n.State == recursion.Current || n.Tone != prose.Plain:
			line = pen{ink: c.ink(n.Tone), width: 2.5}
		case n.State != recursion.Returned:
			line.ink = c.line
		}
		for _, e := range tree.Edges(n) {
			line.dashed = e.Open || n.State == recursion.Saved
			c.stroke(line, point{e.X1, e.Y1}, point{e.X2, e.Y2})
		}
	}
	// The current call comes last, so that no dot covers it.
	for _, current := range [...]bool{false, true} {
		for _, n := range tree.Nodes {
			if current == (n.State == recursion.Current) {
				c.call(n)
			}
		}
	}
}

func (c *canvas) call(n recursion.Node) {
	at := point{n.X, n.Y}
	fill, border, ink := c.page, pen{ink: c.edge, width: 1}, c.text
	switch {
	case n.State == recursion.Current:
		fill, border, ink = c.here, pen{ink: c.hereRing, width: 1.5}, c.onHere
	case n.State == recursion.Waiting:
		fill, border = c.card, pen{ink: c.text, width: 2.5}
	case n.State == recursion.Saved:
		fill, border.ink = c.line, c.line
	case n.State == recursion.Future:
		fill, border.dashed, ink = c.card, n.Label != "", c.quiet
	case n.Hit || n.Tone != prose.Plain:
		fill, border.ink, ink = c.ink(n.Tone), c.ink(n.Tone), c.card
	case n.Label == "":
		fill = c.edge
	}
	radius := min(9, n.H/2)
	if n.Hit {
		radius = 0
	}
	c.outline(around(at, n.W, n.H), radius, fill, border)
	if n.Value != "" {
		c.write(n.Value, point{at.x, at.y + 7}, font{size: 13, ink: ink, bold: true})
		at.y -= 8
	}
	if n.Label != "" {
		c.write(n.Label, at, font{size: 11, ink: ink}.fitting(n.Label, n.W-2))
	}
}

// guesses lists the binary search's ranges in b, each with a bar that shows its place in the first range.
func (c *canvas) guesses(run search.Run, step int, b box) {
	const rowHeight, numberWidth, resultWidth = 50, 30, 60
	column := (b.w - numberWidth - resultWidth) / 3
	cell := func(i int, y float64) point { return point{b.x + numberWidth + column*(float64(i)+0.5), y} }
	result := b.right() - resultWidth/2
	for i, name := range [...]string{"low", "mid", "high"} {
		c.write(name, cell(i, b.y+8), font{size: 15, ink: c.quiet})
	}
	c.write("knight", point{result, b.y + 8}, font{size: 15, ink: c.quiet})

	for i, row := range run.Rows(step, int((b.h-26)/rowHeight)) {
		top := b.y + 26 + rowHeight*float64(i)
		if row.Current {
			c.fill(box{b.x - 8, top, b.w + 16, rowHeight}, 8, c.hereFill)
		}
		for k, text := range [...]string{row.Low, row.Mid, row.High} {
			c.write(text, cell(k, top+18), font{size: 17, ink: c.text, bold: k == 1}.fitting(text, column-8))
		}
		c.write(row.Result.Text, point{result, top + 18}, font{size: 17, ink: c.ink(row.Result.Tone), bold: true})
		bar := box{b.x + numberWidth, top + 34, 3 * column, 4}
		c.fill(bar, 0, c.line)
		c.fill(box{bar.x + bar.w*row.From, bar.y, max(2, bar.w*(row.To-row.From)), bar.h}, 0, c.text)
		if row.Number > 0 {
			c.write(strconv.Itoa(row.Number), point{b.x, top + 18}, font{size: 15, ink: c.quiet, anchor: "start"})
			c.fill(around(point{bar.x + bar.w*row.At, bar.centre().y}, 2, 10), 0, c.hereRing)
		}
	}
}
