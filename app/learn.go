//go:build js && wasm

package main

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/internal/link"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/internal/view/learn/lesson"
)

func (p *page) learnCards(note prose.Note) []app.UI {
	page, index := p.m.Page(), p.m.PageIndex()
	last := index == len(lesson.Pages)-1
	turn := func(to int) {
		p.m.TurnTo(to)
		p.setTray(noTray)
	}
	titles := make([]string, len(lesson.Pages))
	for i, page := range lesson.Pages {
		titles[i] = fmt.Sprintf("%d of %d: %s", i+1, len(titles), page.Title)
	}
	onward := p.button("Next", noIcon, func() { turn(p.m.PageIndex() + 1) }).Attr("aria-label", "Next page")
	if last && p.m.CanSwitch() {
		onward = p.button("Practise", noIcon, func() { p.setView(indexOf(views, link.Practice)) })
	}
	run, tracing := p.m.Tracing()
	return []app.UI{
		card("lesson",
			div("pager",
				enabled(index > 0, p.iconButton("Previous page", backIcon, func() { turn(p.m.PageIndex() - 1) })),
				p.menu("Page", titles, index, turn),
				onward.Class("primary"),
			),
			app.Div().Attr("aria-live", "polite").Body(
				app.H2().Text(page.Title),
				paragraphs(page.Says(p.m.Run())),
				app.P().Class("try").Body(append([]app.UI{app.B().Text("Try it. ")}, spans(page.Try)...)...)),
		),
		p.noteCard(note),
		when(tracing && run.Memory != trace.FullTable, func() app.UI { return p.answerCard(p.answerNews()) }),
	}
}
