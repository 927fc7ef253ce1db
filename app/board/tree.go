//go:build js && wasm

package board

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/board"
	"dungeongame/solver"
)

// callTree is the tree of calls, between its title and a line about it.
func (b *Board) callTree(run recursion.Run, area board.Rect) []app.UI {
	width, height := area.Width-8, area.Height-asideTitle-asideCaption
	captioned := height >= 80
	if !captioned {
		height += asideCaption
	}
	tree := run.Tree(b.Frame.Step, width, height)
	return []app.UI{
		app.P().Class("aside-title").Body(app.Span().Text(run.Cost()), app.B().Text("Call tree")),
		dom.Div("tree"+dom.Flag(b.Frame.Pointed != nil, "pointing"), app.Raw(treeSVG(tree, b.Frame.Pointed, width, height))).Attr(dom.Untranslated()),
		dom.When(captioned, func() app.UI { return dom.Paragraph("aside-caption", run.TreeNote(tree, width)) }),
	}
}

// A markup is SVG being written. It is given only constants and numbers, so nothing needs escaping.
type markup struct{ strings.Builder }

// add writes the pattern with a number in place of each "#".
func (m *markup) add(pattern string, numbers ...float64) {
	for _, n := range numbers {
		var before string
		before, pattern, _ = strings.Cut(pattern, "#")
		m.WriteString(before)
		m.WriteString(strconv.FormatFloat(n, 'f', 1, 64))
	}
	m.WriteString(pattern)
}

// paths gathers shapes of one class into one path, so that a tree of hundreds of calls is a few elements.
type paths struct {
	classes []string
	data    map[string]*markup
}

func (p *paths) of(class string) *markup {
	if p.data[class] == nil {
		p.classes, p.data[class] = append(p.classes, class), new(markup)
	}
	return p.data[class]
}

// treeSVG draws the edges, then the dots, then the calls that have text. The
// calls in the room pointed at are lit.
func treeSVG(tree recursion.Tree, pointed *solver.Pos, width, height float64) string {
	edges, dots := paths{data: map[string]*markup{}}, paths{data: map[string]*markup{}}
	var svg, boxes, current markup
	for _, n := range tree.Nodes {
		class := string(n.State) + dom.Flag(n.Tone != "", string(n.Tone))
		for _, e := range tree.Edges(n) {
			edges.of("edge "+class+dom.Flag(e.Open, "open")).add("M# #L# #", e.X1, e.Y1, e.X2, e.Y2)
		}
		class += dom.Flag(n.Hit, "hit") + dom.Flag(pointed != nil && *pointed == n.Room, "lit")
		switch r := n.W / 2; {
		case n.State == recursion.Current:
			current.call(n, class)
		case n.Label != "":
			boxes.call(n, class)
		case n.Hit:
			dots.of("call dot "+class).add("M# #h#v#h-#z", n.X-r, n.Y-r, n.W, n.W, n.W)
		default:
			dots.of("call dot "+class).add("M# #a# # 0 1 0 .01 0z", n.X, n.Y-r, r, r)
		}
	}
	svg.add(`<svg aria-hidden="true" width="#" height="#" viewBox="0 0 # #">`, width, height, width/tree.Scale, height/tree.Scale)
	for _, layer := range [...]paths{edges, dots} {
		for _, class := range layer.classes {
			svg.WriteString(`<path class="` + class + `" d="` + layer.data[class].String() + `"/>`)
		}
	}
	return svg.String() + boxes.String() + current.String() + "</svg>"
}

func (m *markup) call(n recursion.Node, class string) {
	radius := min(9, n.H/2.5)
	if n.Hit {
		radius = 0
	}
	m.add(`<g class="call `+class+`"><rect x="#" y="#" width="#" height="#" rx="#"/>`, n.X-n.W/2, n.Y-n.H/2, n.W, n.H, radius)
	if n.Value == "" {
		m.add(`<text x="#" y="#">`+n.Label+`</text></g>`, n.X, n.Y+4)
		return
	}
	m.add(`<text x="#" y="#">`+n.Label+`</text><text class="value" x="#" y="#">`+n.Value+`</text></g>`, n.X, n.Y-4, n.X, n.Y+12)
}
