// Package picture draws a board and its explanation as SVG: for a slide, for
// paper, and for the browser to turn into a PNG or the frames of a GIF.
package picture

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
)

// Options are the choices that a picture leaves to its maker.
type Options struct {
	Title string // any text; "" for the name of the game
	Dark  bool
}

func (o Options) theme() theme {
	if o.Dark {
		return dark
	}
	return light
}

func titleOr(title string) string {
	return cmp.Or(strings.TrimSpace(withoutControls(title)), "Dungeon Game")
}

// A slide has a title, the board's card, and a column of cards beside that.
// Only its width varies, with the dungeon's.
const (
	slideHeight  = 660.0
	margin       = 24.0
	gutter       = 16.0
	padding      = 20.0
	titleHeight  = 64.0
	sideWidth    = 410.0
	asideWidth   = 460.0
	noteHeight   = 296.0
	answerHeight = 72.0
	footHeight   = 40.0 // of the words under the board
	leastBoard   = 660.0
	mostBoard    = 900.0
	longBoard    = 1400.0 // for a dungeon that would not fit otherwise
	// A picture grows at most this much to show a dungeon whole. At twice its
	// size it then still fits the largest canvas that phones allow.
	mostZoom  = 1.85
	mostWidth = 1800.0
)

// A slide is a picture being drawn, with the places of its parts.
type slide struct {
	*canvas
	grid       grid
	zoom       float64 // the board is drawn this many times smaller than the rest
	windowed   bool
	foot, side box
	aside      box // the inside of the card between the board and the side column, if there is one
}

// SVG is a standalone picture of a scene beside its note. Its size depends only
// on the dungeon's size and the scene's Digits. A dungeon too large to show whole
// is seen through a window round the scene's Focus, with an overview.
func SVG(scene board.Scene, note prose.Note, opts Options) []byte {
	s := newSlide(scene, board.Nowhere, false, note, opts)
	s.onBoard(func() { s.board(scene, s.grid) })
	s.legend(scene.Legend)
	if !s.windowed {
		s.note(note, s.nextCard(s.side.h))
		return s.end()
	}
	s.note(note, s.nextCard(noteHeight+gutter+answerHeight))
	s.overview(scene, s.grid, s.nextCard(s.side.h))
	return s.end()
}

// newSlide lays a picture out, and draws its title and the empty cards of the board and the aside.
func newSlide(scene board.Scene, array board.Side, aside bool, note prose.Note, opts Options) *slide {
	shape, s := shapeOf(scene, array), &slide{}
	cardHeight := slideHeight - titleHeight - margin
	area := box{margin + 12, titleHeight + 12, leastBoard, cardHeight - 12 - footHeight}
	rows, cols, needs := shape.rows, shape.cols, shape.leastSpace()
	least, most, long := leastBoard, mostBoard, longBoard
	if aside { // the aside's card takes some of the width
		least, most, long = least*0.7, most*0.6, long*0.5
	}
	s.zoom = math.Ceil(20*max(1, needs.x/long, needs.y/area.h)) / 20
	s.windowed = s.zoom > mostZoom || needs.x > mostWidth
	if s.windowed {
		s.zoom, area.w = 1, (least+most)/2
		rows, cols = shape.capacity(area, 1.25)
		rows, cols = min(rows, shape.rows), min(cols, shape.cols)
	} else {
		// As wide as lets the rooms fill the card's height.
		area.w = math.Ceil(max(least, needs.x/s.zoom, min(most, needs.x*area.h/needs.y)))
	}
	s.grid = shape.grid(box{area.x * s.zoom, area.y * s.zoom, area.w * s.zoom, area.h * s.zoom}, rows, cols, scene.Focus)

	card := box{margin, titleHeight, area.w + 24, cardHeight}
	s.foot = box{card.x + padding, area.bottom(), card.w - 2*padding, footHeight}
	s.side = box{card.right() + gutter, card.y, sideWidth, card.h}
	asideCard := box{s.side.x, card.y, asideWidth, card.h}
	if aside {
		s.aside, s.side.x = asideCard.inset(padding), asideCard.right()+gutter
	}
	size, title := box{w: s.side.right() + margin, h: slideHeight}, titleOr(opts.Title)
	pixels := func(length float64) string { return strconv.Itoa(int(math.Round(length * s.zoom))) }
	description := fmt.Sprintf("A dungeon of %s rooms. %s", prose.Size(scene.Dungeon), strings.Replace(note.String(), "\n", ". ", 1))
	s.canvas = begin(opts.theme(), size, pixels(size.w), pixels(size.h), title, description)

	s.icon(helm, point{margin + 12, titleHeight/2 + 1}, 24, s.text)
	s.headline(title, point{margin + 32, titleHeight/2 + 1}, card.w-32, font{22, s.text, true, "start"})
	s.panel(card)
	if aside {
		s.panel(asideCard)
	}
	return s
}

func (s *slide) panel(b box) { s.outline(b.inset(0.5), 14, s.card, pen{ink: s.line, width: 1}) }

// nextCard adds a card to the side column, and returns the space inside it.
func (s *slide) nextCard(height float64) box {
	card := box{s.side.x, s.side.y, s.side.w, height}
	s.panel(card)
	s.side.y, s.side.h = s.side.y+height+gutter, s.side.h-height-gutter
	return card.inset(padding)
}

// onBoard runs draw in the grid's units.
func (s *slide) onBoard(draw func()) {
	s.printf(`<g transform="scale(%g)">`+"\n", 1/s.zoom)
	draw()
	s.printf("</g>\n")
}

// legend writes the line under the board. Its heart is drawn, since fonts differ.
func (s *slide) legend(text string) {
	text, hasHeart := strings.CutPrefix(text, "♥ ")
	f := font{14, s.quiet, false, "start"}.fitting(text, s.foot.w-20)
	at := point{s.foot.centre().x - f.size*ems(text, false)*0.45 + 10, s.foot.centre().y - 2}
	if hasHeart {
		s.icon(heart, point{at.x - 11, at.y}, 14, s.quiet)
	} else {
		at.x, f.anchor = s.foot.centre().x, ""
	}
	s.write(text, at, f)
}
