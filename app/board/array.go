//go:build js && wasm

package board

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
)

// array is the rolling solution's one array, each slot in line with its rooms.
func (b *Board) array(l board.Layout) app.UI {
	run := b.Frame.Run
	return dom.When(l.Array != board.Nowhere, func() app.UI {
		const gap, name = 2, 16
		a, upright := l.Cols, l.Array == board.Beside
		left, top := a.Start, l.Rows.Start+l.Rows.Size+gap
		place, shift := dom.Box(0, name, a.Size, board.ArrayBelow-name-gap), dom.Translate(-a.Shift, 0)
		if upright {
			a, left, top = l.Rows, l.Cols.Start+l.Cols.Size+4*gap, l.Rows.Start-name
			place, shift = dom.Box(0, name, board.ArrayBeside-4*gap, a.Size), dom.Translate(0, -a.Shift)
		}
		var slots []app.UI
		for i := a.First; i < a.End; i++ {
			slot := run.Slot(b.Frame.Moment(), i)
			slots = append(slots, app.Li().Class(string(slot.Tone)+dom.Flag(i == run.Slots()-1, "last")).Body(
				dom.When(slot.Was.Text != "", func() app.UI { return app.Span().Class("was").Body(dom.Spans(prose.Text{slot.Was})...) }),
				app.Span().Text(prose.Number(slot.Need)),
			))
		}
		return app.Div().Attr("style", "left:"+dom.Px(left)+";top:"+dom.Px(top)).Body(
			dom.Paragraph("array-name", "need[0…"+strconv.Itoa(run.Slots()-1)+"]"),
			dom.Div("array"+dom.Flag(upright, "upright"),
				app.Ol().Attr("aria-label", "The array").Attr("style", shift).Body(slots...)).Attr("style", place),
		)
	})
}
