//go:build js && wasm

package main

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/app/panel"
)

// recordingNote stays above the board for as long as a score is not being recorded.
func (p *page) recordingNote() app.UI {
	text, role := cmp.Or(p.scores.Behind(), p.Unrecorded()), "alert"
	if text == "" {
		text, role = p.Warning(), "status"
	}
	return dom.When(text != "", func() app.UI { return app.P().Class("unrecorded").Attr("role", role).Text(text) })
}

// homeworkBar says which part of a homework is open and, for dealt rooms, whose they are and which try this is.
func (p *page) homeworkBar() app.UI {
	work := p.Assigned()
	dealt, inParts := work != nil && p.Visit.Dealt(), p.Set() != nil
	return dom.When(dealt || inParts, func() app.UI {
		return dom.Div("bar tries",
			dom.When(inParts, p.partMenu),
			dom.When(dealt, func() app.UI {
				return dom.Div("whose",
					app.P().Body(
						app.B().Text(work.Record().CurrentTry()),
						app.Span().Class("quiet").Attr(dom.Untranslated()).Text(work.Record().Student)),
					dom.When(p.Visit.CanSetStudent(), func() app.UI {
						return dom.Button("Not you?", dom.NoIcon, func() {
							p.Student.Ask()
							dom.Later(func() { dom.Focus(dom.ByID(panel.StudentID)) })
						}).Class("plain")
					}),
					p.handInButton().Class("push"+dom.Flag(work.Exercise().Done() && !p.scores.Recorded(), "primary")))
			}))
	})
}

func (p *page) partMenu() app.UI {
	names, at := p.PartNames(), p.Set().At()
	return dom.Div("parts",
		dom.Enabled(at > 0, dom.IconButton("Previous part", dom.BackIcon, func() { p.OpenPart(p.Set().At() - 1) })),
		dom.Menu("Part of the homework", names, at, p.OpenPart),
		dom.Enabled(at < len(names)-1, dom.IconButton("Next part", dom.NextIcon, func() { p.OpenPart(p.Set().At() + 1) })))
}

// fixedHandIn is the button of an exercise on fixed rooms, once it has answers to hand in.
func (p *page) fixedHandIn() app.UI {
	work := p.Assigned()
	return dom.When(work != nil && !p.Visit.Dealt() && work.Begun(), func() app.UI { return p.handInButton() })
}

func (p *page) handInButton() app.HTMLButton {
	return dom.Button("Hand in", dom.NoIcon, func() { p.dialogs.OpenHandIn(p.scores.Recorded()) })
}
