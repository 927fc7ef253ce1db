package picture

import (
	"fmt"
	"math"
	"strings"

	"dungeongame/internal/board/prose"
)

// The page's icons, each 24 units square.
const (
	helm     = "M12 1.5c-5 0-8.5 3.6-8.5 8.5v8.5l8.5 4.5 8.5-4.5V10c0-4.9-3.5-8.5-8.5-8.5zM6.5 9.5h11v3h-4.1V18h-2.8v-5.5H6.5z"
	crown    = "M3 19 2 6l6 5 4-8 4 8 6-5-1 13z"
	triangle = "M2 4h20L12 22z"
	heart    = "M12 21 3.5 12.4a5.3 5.3 0 0 1 7.6-7.4l.9.9.9-.9a5.3 5.3 0 0 1 7.6 7.4z"
)

const (
	sansFonts = "Inter,system-ui,-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif"
	monoFonts = "ui-monospace,'SF Mono','Cascadia Mono',Menlo,Consolas,'DejaVu Sans Mono',monospace"
)

type point struct{ x, y float64 }

type box struct{ x, y, w, h float64 }

func (b box) right() float64  { return b.x + b.w }
func (b box) bottom() float64 { return b.y + b.h }
func (b box) centre() point   { return point{b.x + b.w/2, b.y + b.h/2} }

func (b box) inset(by float64) box { return box{b.x + by, b.y + by, b.w - 2*by, b.h - 2*by} }

func around(p point, w, h float64) box { return box{p.x - w/2, p.y - h/2, w, h} }

// A canvas is an SVG file being written. It uses no ids and no style sheet, so
// that pictures can share a page and slide programs can read them.
type canvas struct {
	theme
	svg      []byte
	unitIcon string // of the badges of the board being drawn; "" for none
}

// begin starts a picture of this size in its own units. width and height are
// its size on the page that shows it.
func begin(t theme, size box, width, height, title, description string) *canvas {
	c := &canvas{theme: t}
	c.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %g %g" role="img" font-family="%s">`,
		width, height, size.w, size.h, sansFonts)
	c.printf("<title>%s</title><desc>%s</desc>\n", escape(title), escape(description))
	// The background extends past the edges, so that rounding leaves no transparent sliver.
	c.fill(size.inset(-2), 0, t.page)
	return c
}

func (c *canvas) end() []byte { return append(c.svg, "</svg>\n"...) }

// printf rounds lengths, so that the file is short and the same on every machine.
func (c *canvas) printf(format string, args ...any) {
	for i, arg := range args {
		if length, ok := arg.(float64); ok {
			args[i] = math.Round(length*1000) / 1000
		}
	}
	c.svg = fmt.Appendf(c.svg, format, args...)
}

func (c *canvas) fill(b box, radius float64, fill colour) {
	c.printf(`<rect x="%g" y="%g" width="%g" height="%g" rx="%g" fill="%s"/>`+"\n", b.x, b.y, b.w, b.h, radius, fill)
}

// A pen draws lines.
type pen struct {
	ink    colour
	width  float64
	dashed bool
}

func (c *canvas) endStroked(p pen) {
	if p.dashed {
		c.printf(` stroke-dasharray="%g %g"`, 2+p.width*1.6, 2+p.width)
	}
	c.printf(` stroke="%s" stroke-width="%g"/>`+"\n", p.ink, p.width)
}

func (c *canvas) outline(b box, radius float64, fill colour, p pen) {
	c.printf(`<rect x="%g" y="%g" width="%g" height="%g" rx="%g" fill="%s"`, b.x, b.y, b.w, b.h, radius, fill)
	c.endStroked(p)
}

func (c *canvas) stroke(p pen, points ...point) {
	c.printf(`<polyline fill="none" stroke-linejoin="round" points="`)
	for _, at := range points {
		c.printf("%g,%g ", at.x, at.y)
	}
	c.printf(`"`)
	c.endStroked(p)
}

func (c *canvas) icon(path string, centre point, size float64, ink colour) {
	c.printf(`<path transform="translate(%g %g) scale(%g)" fill="%s" fill-rule="evenodd" d="%s"/>`+"\n",
		centre.x-size/2, centre.y-size/2, size/24, ink, path)
}

// escape makes any string XML text.
func escape(text string) string { return prose.EscapeHTML(withoutControls(text)) }

// withoutControls drops the characters that XML forbids, and turns line ends into spaces.
func withoutControls(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			return ' '
		case r < ' ' || r == 0xfffe || r == 0xffff:
			return -1
		}
		return r
	}, strings.ToValidUTF8(text, ""))
}
