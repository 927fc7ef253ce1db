//go:build js && wasm

package board

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/algorithm/search"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
)

// guesses lists the binary search's ranges so far, each with a bar that shows
// its place in the first range.
func guesses(run search.Run, step int, area board.Rect) []app.UI {
	const leastRow, mostRows = 30.0, 10
	space := area.Height - asideTitle
	mostRow := max(54, space/8)
	count := max(1, min(len(run.Guesses)+1, mostRows, int(space/leastRow)))
	rows := run.Rows(step, count)
	style := "--row:" + dom.Px(min(mostRow, space/float64(count))) + ";--digits:" + strconv.Itoa(len(prose.Number(run.High)))
	return []app.UI{dom.Div("guesses",
		dom.Div("guess names", app.Span().Text("#"), app.Span().Text("low"), app.Span().Text("mid"), app.Span().Text("high"), app.Span().Text("knight")).
			Attr("aria-hidden", "true"),
		app.Ol().Body(app.Range(rows).Slice(func(i int) app.UI {
			return dom.Memo("guess "+strconv.Itoa(i), []any{rows[i]}, func() app.UI { return guessRow(rows[i]) })
		})),
		dom.When(len(rows) == 0, func() app.UI { return dom.Paragraph("quiet", "Each guess will be listed here.") }),
	).Attr("style", style)}
}

func guessRow(row search.Row) app.UI {
	number := ""
	share := func(x float64) string { return strconv.FormatFloat(x, 'f', 4, 64) }
	says := "low " + row.Low + ", high " + row.High
	if row.Number > 0 {
		number = strconv.Itoa(row.Number)
		says = "Guess " + number + ": " + says + ", mid " + row.Mid + " " + row.Result.Text
	}
	return app.Li().Class("guess"+dom.Flag(row.Current, "current")+dom.Flag(row.Number == 0, "open")).Attr("aria-label", says).
		Attr("style", "--from:"+share(row.From)+";--at:"+share(row.At)+";--to:"+share(row.To)).Body(
		app.Span().Text(number), app.Span().Text(row.Low), app.B().Text(row.Mid), app.Span().Text(row.High),
		app.B().Class(string(row.Result.Tone)).Text(row.Result.Text), app.I()).Attr(dom.Untranslated())
}
