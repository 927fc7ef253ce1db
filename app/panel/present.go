//go:build js && wasm

package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
)

// Slide takes the place of a view's panel in a presentation. A click on it goes on, as a clicker does.
func Slide(s Shared, next func()) Panel {
	note := s.Note
	note.Body = append(note.Body[:0:0], note.Sentence())
	if s.Sentence != nil {
		note.Heading, note.Body[0], note.Formula = "", s.Sentence, nil
	}
	return Panel{OwnTurns: true, Cards: []app.UI{
		dom.Div("note slide", dom.NoteBody(note)...).ID("note").Attr("aria-live", "polite").On(dom.On("click", "slide", dom.Always(next))),
		dom.When(s.Solution != nil && s.Sentence == nil, func() app.UI { return s.answerCard(nil) }),
		dom.Paragraph("quiet", "→ next   ← back   Esc ends"),
	}}
}
