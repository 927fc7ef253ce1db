//go:build js && wasm

package panel

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/board"
	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/learn"
	"dungeongame/internal/view/learn/lesson"
)

const lessonID = "lesson"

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
	asking := v.Questioning()
	return Panel{Name: "Lesson", Topic: page.Title + dom.Flag(asking, "question"), Bar: bar, Cards: []app.UI{
		dom.Memo(lessonID, []any{v.Index(), asking, s.CanSwitch}, func() app.UI { return lessonCard(v, s) }),
		dom.When(asking, func() app.UI { return learnQuestion(v) }),
		dom.When(!asking && page.Number == lesson.EndingsPage, func() app.UI { return endings(v, s) }),
		dom.When(!asking, s.noteCard),
		dom.When(hasCode, func() app.UI { return listings.listingCard("Code", listed.Code(s.Explained, s.Pointed)) }),
		dom.When(hasCode, func() app.UI { return dom.Card("cost", app.P().Body(dom.Spans(page.Cost(s.Run))...)) }),
	}}
}

func learnQuestion(v *learn.View) app.UI {
	// Each button is gone after its click, so it hands the keyboard to a card.
	button := func(shown bool, label, class, card string, do func()) app.UI {
		return dom.When(shown, func() app.UI {
			return dom.SingleClick(dom.Button(label, dom.NoIcon, func() { do(); dom.Focus(dom.ByID(card)) })).Class(class)
		})
	}
	result := v.Ask.Result()
	open := result == nil
	return questionCard(v.Ask,
		button(open, "Show me", "", questionID, v.Reveal),
		button(open, "Skip", "push", lessonID, v.Continue),
		button(!open, "Continue", "primary", lessonID, v.Continue),
		button(!open && result.Diagnosis != "", "Try again", "", questionID, v.Retry))
}

// endings shows the two dungeons side by side, and puts either on the board.
func endings(v *learn.View, s Shared) app.UI {
	dungeons := lesson.Endings()
	return dom.Div("endings", app.Range(dungeons[:]).Slice(func(i int) app.UI {
		name := "Last room " + prose.Signed(dungeons[i].Room(dungeons[i].Princess()))
		return dom.Pressable(name, func() { v.ShowEnding(i) }).Attr("aria-pressed", s.Scene.Dungeon.Equal(dungeons[i])).Attr("aria-label", name).Body(board.Thumbnail(dungeons[i]))
	}))
}

func lessonCard(v *learn.View, s Shared) app.UI {
	page, asking := v.Page(), v.Questioning()
	return dom.Card("lesson"+dom.Flag(page.Cost != nil && !asking, "with-code")+dom.Flag(asking, "before-question"),
		pager(v, s),
		app.Div().Attr("aria-live", "polite").Body(
			app.H2().Class(dom.Flag(page.FollowUp == "", "unseen")).Text(cmp.Or(page.FollowUp, page.Title)),
			dom.When(!asking, func() app.UI { return lessonWords(page, s) })),
	).ID(lessonID).Attr("tabindex", -1)
}

func lessonWords(page lesson.Page, s Shared) app.UI {
	return app.Div().Body(
		dom.Paragraphs(page.Says),
		dom.When(page.SeeWhy && s.CanSwitch, func() app.UI {
			return dom.Pressable("why", func() { s.ShowPage(link.State{View: link.Why, Method: "pathsum"}) }).
				Class("see-why").Text("Why backward? Compare minimum path sum")
		}),
		app.P().Class("try").Body(dom.Spans(prose.Say("{} {}", prose.Strong.Of("Try it."), page.Try))...))
}

func pager(v *learn.View, s Shared) app.UI {
	pages, asking := lesson.Pages(), v.Questioning()
	titles := make([]string, len(pages))
	for i, page := range pages {
		titles[i] = fmt.Sprintf("%d of %d: %s", i+1, len(pages), page.Title)
	}
	onward := dom.Enabled(v.Index() < len(pages)-1, dom.Button("Next", dom.NoIcon, func() { v.TurnTo(v.Index() + 1) })).Attr("aria-label", "Next page")
	if v.Index() == len(pages)-1 && s.CanSwitch {
		onward = dom.SingleClick(dom.Button("Practise", dom.NoIcon, func() { s.SetView(link.Practice) }))
	}
	return dom.Div("pager",
		dom.Enabled(v.Index() > 0, dom.IconButton("Previous page", dom.BackIcon, v.TurnBack)),
		dom.Menu("Page", titles, v.Index(), v.TurnTo),
		dom.When(!asking, func() app.UI {
			return dom.Pressable("ask", func() { v.ShowQuestion(); dom.Focus(dom.ByID(lessonID)) }).Class("icon").Attr("aria-label", "Show the question").Attr("title", "Show the question").Text("?")
		}),
		onward.Class(dom.Flag(!asking, "primary")),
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
