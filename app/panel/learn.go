//go:build js && wasm

package panel

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/learn"
	"dungeongame/internal/view/learn/lesson"
)

// Learn is the panel of Learn.
func Learn(v *learn.View, s Shared) Panel {
	page := v.Page()
	listed, hasCode := s.Show.(lesson.Listed)
	hasCode = hasCode && page.Cost != nil
	bar, listings := walkBar(&v.Walk), s
	if capped, ok := s.Show.(*lesson.Capped); ok {
		bar = capBar(v, capped)
		listings.CanSwitch = false // My code cannot pass a cap to the function
	}
	return Panel{Name: "Lesson", Topic: page.Title, Bar: bar, Cards: []app.UI{
		&lessonCard{v: v, setView: s.SetView, showPage: s.ShowPage, Index: v.Index(), CanSwitch: s.CanSwitch},
		s.noteCard(),
		dom.When(hasCode, func() app.UI { return listings.listingCard("Code", listed.Code(s.Explained, s.Pointed)) }),
		dom.When(hasCode, func() app.UI { return dom.Card("cost", app.P().Body(dom.Spans(page.Cost(s.Run))...)) }),
	}}
}

// lessonCard is a component so that a step does not draw it again.
type lessonCard struct {
	app.Compo
	v         *learn.View
	setView   func(link.View)
	showPage  func(link.State)
	Index     int
	CanSwitch bool
}

func (c *lessonCard) Render() app.UI {
	v, pages := c.v, lesson.Pages()
	page, titles := pages[c.Index], make([]string, len(pages))
	for i, page := range pages {
		titles[i] = fmt.Sprintf("%d of %d: %s", i+1, len(pages), page.Title)
	}
	onward := dom.Enabled(c.Index < len(pages)-1, dom.Button("Next", dom.NoIcon, func() { v.TurnTo(v.Index() + 1) })).Attr("aria-label", "Next page")
	if c.Index == len(pages)-1 && c.CanSwitch {
		onward = dom.SingleClick(dom.Button("Practise", dom.NoIcon, func() { c.setView(link.Practice) }))
	}
	return dom.Card("lesson"+dom.Flag(page.Cost != nil, "with-code"),
		dom.Div("pager",
			dom.Enabled(c.Index > 0, dom.IconButton("Previous page", dom.BackIcon, func() { v.TurnTo(v.Index() - 1) })),
			dom.Menu("Page", titles, c.Index, v.TurnTo),
			onward.Class("primary"),
		),
		app.Div().Attr("aria-live", "polite").Body(
			app.H2().Class(dom.Flag(page.Question != "", "question")).Text(cmp.Or(page.Question, page.Title)),
			dom.Paragraphs(page.Says),
			dom.When(page.SeeWhy && c.CanSwitch, func() app.UI {
				return dom.Pressable("why", func() { c.showPage(link.State{View: link.Why, Method: "pathsum"}) }).
					Class("see-why").Text("Why backward? Compare minimum path sum")
			}),
			app.P().Class("try").Body(append([]app.UI{app.B().Text("Try it. ")}, dom.Spans(page.Try)...)...)),
	)
}

// capBar is the slider for the cap on health. A link may set a cap that is beyond its end.
func capBar(v *learn.View, c *lesson.Capped) app.UI {
	most := max(2, c.Enough)
	return dom.Div("bar transport reply cap",
		app.B().Attr("aria-hidden", "true").Text("Cap"),
		dom.Slider("Cap on health", 1, most, min(c.Cap, most), v.SetCap).Attr("aria-valuetext", c.Cap),
		app.Span().Class("count").Attr(dom.Untranslated()).Attr("style", dom.DigitsWide(len(strconv.Itoa(most)))).Text(c.Cap))
}
