//go:build js && wasm

package panel

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/link"
	"dungeongame/internal/trace"
	"dungeongame/internal/view/learn"
	"dungeongame/internal/view/learn/lesson"
)

// Learn is the panel of Learn.
func Learn(v *learn.View, s Shared) Panel {
	page, index := v.Page(), v.Index()
	last := index == len(lesson.Pages)-1
	titles := make([]string, len(lesson.Pages))
	for i, page := range lesson.Pages {
		titles[i] = fmt.Sprintf("%d of %d: %s", i+1, len(titles), page.Title)
	}
	onward := dom.Button("Next", dom.NoIcon, func() { v.TurnTo(v.Index() + 1) }).Attr("aria-label", "Next page")
	if last && s.CanSwitch {
		onward = dom.Button("Practise", dom.NoIcon, func() { s.SetView(link.Practice) })
	}
	return Panel{Name: "Lesson", Topic: page.Title, Bar: walkBar(&v.Walk), Cards: []app.UI{
		dom.Card("lesson",
			dom.Div("pager",
				dom.Enabled(index > 0, dom.IconButton("Previous page", dom.BackIcon, func() { v.TurnTo(v.Index() - 1) })),
				dom.Menu("Page", titles, index, v.TurnTo),
				onward.Class("primary"),
			),
			app.Div().Attr("aria-live", "polite").Body(
				app.H2().Text(page.Title),
				dom.Paragraphs(page.Says(s.Run)),
				app.P().Class("try").Body(append([]app.UI{app.B().Text("Try it. ")}, dom.Spans(page.Try)...)...)),
		),
		s.noteCard(),
		dom.When(s.Tracing && s.Run.Memory != trace.FullTable, func() app.UI { return s.answerCard(s.Run.Summary(s.Moment())) }),
	}}
}
