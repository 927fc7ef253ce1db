//go:build js && wasm

package panel

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/algorithm"
	"dungeongame/internal/view/explore"
)

// sizeSlider grows the dungeon that the chart is for.
func sizeSlider(v *explore.View, chart algorithm.Chart) app.UI {
	return dom.Div("field grow",
		app.Span().Text("Grow"),
		dom.Slider("Grow the dungeon in the chart", 0, len(algorithm.Scales())-1, v.Scale(), v.SetScale).Attr("aria-valuetext", chart.Size),
		app.B().Text(chart.Size))
}

// costChart has a bar for the work and a bar for the memory of each solution.
func costChart(chart algorithm.Chart, chosen algorithm.Kind) app.UI {
	heading := func(name, unit string) app.UI {
		return app.Th().Attr("scope", "col").Body(app.Text(name+" "), app.Span().Text(unit))
	}
	return dom.Div("chart",
		app.Table().Attr("aria-label", "Work and memory at "+chart.Size).Body(
			app.THead().Body(app.Tr().Body(app.Td(), heading("Work", "room visits"), heading("Memory", "entries"))),
			app.TBody().Body(app.Range(chart.Costs).Slice(func(i int) app.UI {
				cost := chart.Costs[i]
				return app.Tr().Class(dom.Flag(cost.Kind == chosen.Main(), "chosen")).Body(
					app.Th().Attr("scope", "row").Text(cost.Kind.String()), bar(cost.Work), bar(cost.Memory))
			}))),
		dom.Paragraph("quiet", "m rows, n columns; H is the first value of high. An entry is a stored number or a call on the stack."))
}

func bar(b algorithm.Bar) app.UI {
	return app.Td().Class(dom.Flag(b.Share > 1, "cut")).Attr("style", "--share:"+strconv.FormatFloat(min(1, b.Share), 'f', 3, 64)).
		Body(app.B().Text(b.Text()), app.Span().Text(" O("+b.Growth+")")).Attr(dom.Untranslated())
}
