//go:build js && wasm

package board

import (
	"image"
	"math"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board"
	"dungeongame/solver"
)

const (
	overviewID = "overview"
	railMargin = 12
)

// rail is the overview and the zoom buttons, beside a dungeon too large to show whole.
func (b *Board) rail(scene board.Scene, l board.Layout) app.UI {
	return dom.When(l.Windowed(), func() app.UI {
		width, height := overviewSize(scene.Dungeon, l)
		left, across := l.Cols.Seen()
		top, down := l.Rows.Seen()
		return dom.Div("rail",
			dom.Div("overview",
				app.Canvas().ID(overviewID).Attr("role", "img").Attr("aria-label", "Overview of the whole dungeon. Click to go there."),
				app.Raw(progressSVG(scene)),
				app.Span().Class("seen").Attr("style", dom.Box(left*width-2, top*height-2, across*width+4, down*height+4)),
			).Attr("style", "width:"+dom.Px(width)+";height:"+dom.Px(height)).
				On(dom.On("pointerdown", overviewID, b.centreOnPointer)).On(dom.On("pointermove", overviewID, b.centreOnPointer)),
			dom.Div("choices",
				dom.IconButton("Zoom out", dom.MinusIcon, func() { b.Window.ZoomMiddle(1 / 1.25) }),
				dom.IconButton("Zoom in", dom.PlusIcon, func() { b.Window.ZoomMiddle(1.25) })),
		).Attr("style", "width:"+dom.Px(l.Rail-railMargin)+";margin-right:"+dom.Px(l.AsideWidth()))
	})
}

func overviewSize(d solver.Dungeon, l board.Layout) (width, height float64) {
	const buttons, least = 44, 24
	rows, cols := float64(d.Rows()), float64(d.Cols())
	scale := min((l.Rail-railMargin)/cols, max(l.Rows.Size-buttons, l.Rail)/rows)
	return math.Round(max(least, cols*scale)), math.Round(max(least, rows*scale))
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

// progressSVG lies over the heat map. It has the rooms that the work has not reached, the line that it is on, and the routes.
func progressSVG(scene board.Scene) string {
	var svg markup
	d, front := scene.Dungeon, scene.Front
	rect := func(class string, r image.Rectangle) {
		svg.add(`<path class="`+class+`" d="M# #H#V#H#z"/>`, float64(r.Min.X), float64(r.Min.Y), float64(r.Max.X), float64(r.Max.Y), float64(r.Min.X))
	}
	svg.add(`<svg aria-hidden="true" viewBox="0 0 # #" preserveAspectRatio="none">`, float64(d.Cols()), float64(d.Rows()))
	lines, rest, line := front.Waiting(d)
	rect("unreached", lines)
	rect("unreached", rest)
	if front.Done > 0 && front.Done < d.RoomCount() {
		rect("front", line)
	}
	for i, path := range [...]board.Path{scene.Rival, scene.Route} {
		// About as many of its rooms as the overview can tell apart.
		const mostPoints = 120
		var points markup
		stride := 1 + (d.Rows()+d.Cols())/mostPoints
		for k := 0; k < len(path)+stride-1 && len(path) > 0; k += stride {
			at := path[min(k, len(path)-1)]
			points.add("# # ", float64(at.Col)+0.5, float64(at.Row)+0.5)
		}
		for _, class := range [...]string{"outline", [...]string{"monster", "here"}[i]} {
			svg.WriteString(`<polyline class="` + class + `" points="` + points.String() + `"/>`)
		}
	}
	return svg.String() + "</svg>"
}

// paintHeat paints the overview's canvas, when that is new or the dungeon has changed.
func (b *Board) paintHeat() {
	d := b.Frame.Scene.Dungeon
	if !b.Window.Measured() || !b.Window.Layout().Windowed() {
		d = solver.Dungeon{}
	} else if !d.Equal(b.painted) {
		heat, canvas := board.Heat(d), dom.ByID(overviewID)
		pixels := dom.Window.Get("ImageData").New(heat.Rect.Dx(), heat.Rect.Dy())
		js.CopyBytesToJS(pixels.Get("data"), heat.Pix)
		canvas.Set("width", heat.Rect.Dx())
		canvas.Set("height", heat.Rect.Dy())
		canvas.Call("getContext", "2d").Call("putImageData", pixels, 0, 0)
	}
	b.painted = d
}
