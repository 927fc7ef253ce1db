//go:build js && wasm

package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dialog"
	"dungeongame/app/dom"
	"dungeongame/app/host"
)

// header is the top of the full page. An embed's style sheet hides it.
func (p *page) header() app.UI {
	if p.Options.Embed || p.Options.Present {
		return app.Header().Class("unseen").Body(app.H1().Text("Dungeon Game"))
	}
	if p.Visit.Dealt() { // the page offers one exercise and nothing else
		return app.Header().Class("top").Body(app.H1().Class("brand").Text("Dungeon Game"), keysButton().Class("push"))
	}
	return app.Header().Class("top").Body(
		app.H1().Class("brand").Text("Dungeon Game"),
		app.Nav().Class("views").Attr("aria-label", "Views").Body(app.Range(p.tabs).Slice(func(i int) app.UI {
			button := dom.Pressable(p.tabs[i].name, func() { p.SetView(p.tabs[i].key) }).Text(p.tabs[i].name)
			if i == p.openTab() {
				button.Attr("aria-current", "page")
			}
			return button
		})),
		keysButton().Class("keyboard"),
		dom.Button("Teach", dom.NoIcon, p.dialogs.OpenTeach),
		dom.Button("Share", dom.NoIcon, p.dialogs.OpenShare).Class("primary"),
	)
}

func keysButton() app.HTMLButton {
	return dom.IconButton("Keyboard shortcuts", dom.KeysIcon, func() { dom.OpenDialog(dialog.Keys{}) })
}

// embedStrip replaces the header and the toolbar in an embed.
func (p *page) embedStrip(turnButton app.UI) app.UI {
	return dom.Div("strip",
		dom.When(p.CanSwitch(), func() app.UI {
			return dom.Menu("View", dom.LabelsOf(p.tabs, func(t tab) string { return t.name }), p.openTab(), func(i int) { p.SetView(p.tabs[i].key) })
		}),
		dom.Paragraph("title", p.Own.Title()),
		dom.When(!p.Frame.Game && (p.History.CanUndo() || p.History.CanRedo()), func() app.UI { return dom.Div("choices", p.board.UndoButtons()...) }),
		p.fixedHandIn(),
		keysButton().Class("keyboard"),
		dom.When(!p.scores.InCourse(), func() app.UI {
			return app.A().ID(host.FullPageID).Class("button").Attr("target", "_blank").Attr("rel", "noopener").
				On(dom.On("click", host.FullPageID, p.dialogs.OpenFullPage)).Body(app.Span().Text("Open in full page"), dom.OpenIcon.Draw())
		}),
		turnButton,
	)
}
