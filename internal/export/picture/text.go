package picture

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"dungeongame/internal/board/prose"
)

const (
	monoAdvance = 0.602 // of every character of a formula, in ems
	leading     = 1.45
)

// ems is about the most that text measures at size 1. The reader's fonts are
// unknown, so it goes by DejaVu Sans, the widest of the usual ones.
func ems(text string, bold bool) float64 {
	width := 0.0
	for _, r := range text {
		switch {
		case strings.ContainsRune(" ijl.,:;'’|I", r):
			width += 0.32
		case strings.ContainsRune("ftr()[]-/!", r):
			width += 0.42
		case strings.ContainsRune("mwMW@%…—", r):
			width += 0.99
		case r >= '0' && r <= '9':
			width += 0.63
		case r >= 'a' && r <= 'z':
			width += 0.62
		case r >= 'A' && r <= 'Z', strings.ContainsRune("+−×=∞", r):
			width += 0.78
		case r < 0x250:
			width += 0.84
		case r < 0x2000:
			width += 1
		default: // Chinese, emoji and the like
			width += 1.2
		}
	}
	if bold {
		width *= 1.12
	}
	return width
}

// A font says how to write one line. It is centred unless it has an anchor.
type font struct {
	size   float64
	ink    colour
	bold   bool
	anchor string // "start" or "end"
}

// fitting is the font, shrunk if need be until text is at most this wide.
func (f font) fitting(text string, width float64) font {
	f.size = min(f.size, width/max(1, ems(text, f.bold)))
	return f
}

// baseline centres digits on y. Not every program knows dominant-baseline.
func baseline(y, size float64) float64 { return y + 0.36*size }

func (c *canvas) write(text string, at point, f font) {
	anchor, weight := cmp.Or(f.anchor, "middle"), ""
	if f.bold {
		weight = ` font-weight="700"`
	}
	c.printf(`<text x="%g" y="%g" font-size="%g" text-anchor="%s" fill="%s"%s>%s</text>`+"\n",
		at.x, baseline(at.y, f.size), f.size, anchor, f.ink, weight, escape(text))
}

// headline writes a line of any length: a little smaller if that makes it fit,
// and then cut short.
func (c *canvas) headline(text string, at point, width float64, f font) {
	text = strings.Join(strings.Fields(withoutControls(text)), " ")
	if fitted := f.fitting(text, width); fitted.size >= 0.7*f.size {
		c.write(text, at, fitted)
		return
	}
	f.size *= 0.7
	used := ems("…", f.bold)
	for i, r := range text {
		used += ems(string(r), f.bold)
		if used*f.size > width {
			text = text[:i] + "…"
			break
		}
	}
	c.write(text, at, f)
}

func sansEms(span prose.Span) float64 { return ems(span.Text, span.Tone != prose.Plain) }

func monoEms(span prose.Span) float64 {
	return monoAdvance * float64(utf8.RuneCountInString(span.Text))
}

// wrap breaks text at its spaces into lines of at most this many ems. A word
// longer than a line is broken where the line ends.
func wrap(text prose.Text, width float64, measure func(prose.Span) float64) []prose.Text {
	var (
		lines []prose.Text
		line  prose.Text // a span for each character
		used  float64
		space = -1
	)
	for _, span := range text {
		for _, r := range withoutControls(span.Text) {
			char := prose.Span{Text: string(r), Tone: span.Tone}
			if r == ' ' {
				space = len(line)
			}
			line, used = append(line, char), used+measure(char)
			for used > width && len(line) > 1 {
				end, next := space, space+1
				if space < 0 {
					end, next = len(line)-1, len(line)-1
				}
				lines = append(lines, joined(line[:end]))
				line, used, space = line[next:], 0, -1
				for _, char := range line {
					used += measure(char)
				}
			}
		}
	}
	if len(line) > 0 {
		lines = append(lines, joined(line))
	}
	return lines
}

// joined merges neighbouring spans of one tone.
func joined(spans prose.Text) prose.Text {
	var text prose.Text
	for _, span := range spans {
		if last := len(text) - 1; last >= 0 && text[last].Tone == span.Tone {
			text[last].Text += span.Text
		} else {
			text = append(text, span)
		}
	}
	return text
}

// paragraph writes text from the top of b, and returns where it ends.
func (c *canvas) paragraph(text prose.Text, b box, size float64, ink colour) (bottom float64) {
	for _, line := range wrap(text, b.w/size, sansEms) {
		c.printf(`<text x="%g" y="%g" font-size="%g" fill="%s">`, b.x, baseline(b.y+size*leading/2, size), size, ink)
		for _, span := range line {
			if span.Tone == prose.Plain {
				c.printf("%s", escape(span.Text))
			} else {
				c.printf(`<tspan fill="%s" font-weight="700">%s</tspan>`, c.ink(span.Tone), escape(span.Text))
			}
		}
		c.printf("</text>\n")
		b.y += size * leading
	}
	return b.y
}

// formula centres a formula in b, on two lines if one would be too small.
func (c *canvas) formula(text prose.Text, b box) {
	c.fill(b, 10, c.page)
	text = slices.Clone(text)
	for i := range text {
		text[i].Text = strings.ReplaceAll(text[i].Text, "= ", "=\u00a0") // a result stays with its sign
	}
	width, size := b.w-36, 19.0
	lines := wrap(text, width/size, monoEms)
	for size > 6 && len(lines) > 1 && (size > 13 || float64(len(lines))*size*leading > b.h-6) {
		size--
		lines = wrap(text, width/size, monoEms)
	}
	y := b.centre().y - float64(len(lines)-1)*size*leading/2
	for _, line := range lines {
		x := b.centre().x - size*monoEms(prose.Span{Text: line.String()})/2 - 0.25*size
		// Each span is pinned to its columns, so that the result's pill is behind it in any font.
		for _, span := range line {
			word := strings.TrimSpace(span.Text)
			left := x + size*monoAdvance*float64(strings.Index(span.Text, word))
			length, ink := size*monoEms(prose.Span{Text: word}), c.ink(span.Tone)
			if span.Tone == prose.Here {
				left, ink = left+0.2*size, c.onHere
				c.fill(around(point{left + length/2, y}, length+0.7*size, 1.35*size), 0.35*size, c.here)
			}
			c.printf(`<text x="%g" y="%g" font-size="%g" textLength="%g" font-family="%s" font-weight="700" fill="%s">%s</text>`+"\n",
				left, baseline(y, size), size, length, monoFonts, ink, escape(word))
			x += size * monoEms(span)
		}
		y += size * leading
	}
}

// note writes an explanation in b, as large as fits.
func (c *canvas) note(note prose.Note, b box) {
	const headingHeight, formulaHeight = 26, 52
	c.headline(strings.ToUpper(note.Heading), point{b.x, b.y + 8}, b.w, font{13, c.quiet, true, "start"})
	body := box{b.x, b.y + headingHeight, b.w, b.h - headingHeight}
	if len(note.Formula) == 0 {
		c.paragraphs(note.Body, body, 18, c.text)
		return
	}
	body.h -= formulaHeight
	// The formula keeps one place from step to step, unless the words reach it.
	y := max(c.paragraphs(note.Body, body, 18, c.text), b.y+noteHeight-2*padding-formulaHeight)
	c.formula(note.Formula, box{b.x, y, b.w, formulaHeight})
}

// paragraphs writes them in b, shrunk from this size until they fit, and
// returns where they end.
func (c *canvas) paragraphs(body []prose.Text, b box, size float64, ink colour) (bottom float64) {
	const between = 0.55
	height := func() (total float64) {
		for _, text := range body {
			total += size * (leading*float64(len(wrap(text, b.w/size, sansEms))) + between)
		}
		return total
	}
	for size > 4 && height() > b.h {
		size -= 0.5
	}
	for _, text := range body {
		b.y = c.paragraph(text, b, size, ink) + between*size
	}
	return b.y
}
