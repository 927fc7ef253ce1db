//go:build js && wasm

package board

import (
	"image"
	"math"
	"strconv"
	"strings"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board"
	"dungeongame/solver"
)

const (
	overviewID = "overview"
	railMargin = 12
	sharpness  = 2 // the canvas's pixels to one CSS pixel
)

// overview is the canvas that shows the whole of a large dungeon.
type overview struct {
	drawn drawing
	heat  js.Value // a canvas with the heat map
}

// A drawing is all that the canvas shows, so that it is drawn only when that changes.
type drawing struct {
	dungeon      solver.Dungeon
	front        board.Front
	route, rival string // SVG paths, in pixels
	size         image.Point
}

func (s drawing) same(other drawing) bool {
	return s.dungeon.Equal(other.dungeon) && s.front == other.front && s.route == other.route && s.rival == other.rival && s.size == other.size
}

// rail is the overview and the zoom buttons, beside a dungeon too large to show whole.
func (b *Board) rail(scene board.Scene, l board.Layout) app.UI {
	return dom.When(l.Windowed(), func() app.UI {
		size := overviewSize(scene.Dungeon, l)
		width, height := float64(size.X/sharpness), float64(size.Y/sharpness)
		left, across := l.Cols.Seen()
		top, down := l.Rows.Seen()
		return dom.Div("rail",
			dom.Div("overview",
				app.Canvas().ID(overviewID).Attr("width", size.X).Attr("height", size.Y).Attr("role", "img").
					Attr("aria-label", "Overview of the whole dungeon. Click to go there."),
				app.Span().Class("seen").Attr("style", dom.Box(left*width-2, top*height-2, across*width+4, down*height+4)),
			).Attr("style", "width:"+dom.Px(width)+";height:"+dom.Px(height)).
				On(dom.On("pointerdown", overviewID, b.centreOnPointer)).On(dom.On("pointermove", overviewID, b.centreOnPointer)),
			dom.Div("choices",
				dom.IconButton("Zoom out", dom.MinusIcon, func() { b.Window.ZoomMiddle(1 / 1.25) }),
				dom.IconButton("Zoom in", dom.PlusIcon, func() { b.Window.ZoomMiddle(1.25) })),
		).Attr("style", "width:"+dom.Px(l.Rail-railMargin)+";margin-right:"+dom.Px(l.AsideWidth()))
	})
}

func overviewSize(d solver.Dungeon, l board.Layout) image.Point {
	const buttons, least = 44, 24
	rows, cols := float64(d.Rows()), float64(d.Cols())
	scale := min((l.Rail-railMargin)/cols, max(l.Rows.Size-buttons, l.Rail)/rows)
	return image.Pt(int(math.Round(max(least, cols*scale))), int(math.Round(max(least, rows*scale)))).Mul(sharpness)
}

// centreOnPointer centres the window on the point of the overview that is pressed.
func (b *Board) centreOnPointer(e js.Value) bool {
	if e.Get("buttons").Int() != 1 {
		return false
	}
	capture(e)
	area := dom.ByID(overviewID).Call("getBoundingClientRect")
	b.Editor.KeepEntry()
	b.Window.Centre((e.Get("clientX").Float()-area.Get("left").Float())/area.Get("width").Float(),
		(e.Get("clientY").Float()-area.Get("top").Float())/area.Get("height").Float())
	return true
}

// pathData draws a route through about as many of its rooms as the canvas can tell apart.
func pathData(path board.Path, d solver.Dungeon, size image.Point) string {
	const mostPoints = 120
	var data strings.Builder
	stride := 1 + (d.Rows()+d.Cols())/mostPoints
	for k := 0; k < len(path)+stride-1 && len(path) > 0; k += stride {
		at := path[min(k, len(path)-1)]
		data.WriteString(strconv.Itoa((2*at.Col+1)*size.X/(2*d.Cols())) + " " + strconv.Itoa((2*at.Row+1)*size.Y/(2*d.Rows())) + " ")
	}
	return data.String()
}

func (b *Board) drawOverview() {
	o, scene, l := &b.overview, b.Frame.Scene, b.Window.Layout()
	if !b.Window.Measured() || !l.Windowed() {
		*o = overview{}
		return
	}
	d, size := scene.Dungeon, overviewSize(scene.Dungeon, l)
	s := drawing{d, scene.Front, pathData(scene.Route, d, size), pathData(scene.Rival, d, size), size}
	if s.same(o.drawn) {
		return
	}
	if !d.Equal(o.drawn.dungeon) {
		o.heat = canvasOf(board.Heat(d))
	}
	o.drawn = s

	pen := dom.ByID(overviewID).Call("getContext", "2d")
	pen.Set("imageSmoothingEnabled", false)
	pen.Set("globalCompositeOperation", "copy")
	pen.Call("drawImage", o.heat, 0, 0, s.size.X, s.size.Y)

	// Rooms not reached yet are made fainter rather than covered, which suits both themes.
	pen.Set("globalCompositeOperation", "destination-out")
	pen.Set("fillStyle", "rgb(0 0 0 / 0.65)")
	x, y := float64(s.size.X)/float64(d.Cols()), float64(s.size.Y)/float64(d.Rows())
	fill := func(r image.Rectangle, least float64) {
		pen.Call("fillRect", x*float64(r.Min.X), y*float64(r.Min.Y), max(least, x*float64(r.Dx())), max(least, y*float64(r.Dy())))
	}
	lines, rest := s.front.Waiting(d)
	fill(lines, 0)
	fill(rest, 0)
	pen.Set("globalCompositeOperation", "source-over")
	if s.front.Done > 0 && s.front.Done < d.Rows()*d.Cols() {
		pen.Set("fillStyle", "rgb(242 176 30 / 0.8)")
		fill(s.front.Line(d), 3)
	}
	pen.Set("lineJoin", "round")
	for _, line := range []struct {
		data, colour string
		width        int
	}{{s.rival, "#fff", 5}, {s.rival, "#a3301b", 3}, {s.route, "#1f2430", 7}, {s.route, "#f2b01e", 4}} {
		if line.data != "" {
			pen.Set("strokeStyle", line.colour)
			pen.Set("lineWidth", line.width)
			pen.Call("stroke", dom.Window.Get("Path2D").New("M"+line.data))
		}
	}
}

func canvasOf(picture *image.NRGBA) js.Value {
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	pixels := dom.Window.Get("ImageData").New(width, height)
	js.CopyBytesToJS(pixels.Get("data"), picture.Pix)
	canvas := dom.Document.Call("createElement", "canvas")
	canvas.Set("width", width)
	canvas.Set("height", height)
	canvas.Call("getContext", "2d").Call("putImageData", pixels, 0, 0)
	return canvas
}
