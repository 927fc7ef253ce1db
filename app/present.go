//go:build js && wasm

package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/app/panel"
	"dungeongame/internal/view"
	"dungeongame/internal/workspace"
)

// slide takes the place of a view's panel in a presentation. A click on it goes on, as a clicker does.
func (p *page) slide(s panel.Shared) panel.Panel {
	note := s.Note
	note.Body = append(note.Body[:0:0], note.Sentence())
	if s.Sentence != nil {
		note.Heading, note.Body[0], note.Formula = "", s.Sentence, nil
	}
	next := func() { workspace.Keyboard{Workspace: p.Workspace}.PageKey(view.Key{Name: "PageDown"}) }
	return panel.Panel{OwnTurns: true, Cards: []app.UI{
		dom.Div("note slide", dom.NoteBody(note)...).ID("note").Attr("aria-live", "polite").On(dom.On("click", "slide", dom.Always(next))),
		dom.Paragraph("quiet", "→ next   ← back   Esc ends"),
	}}
}
