//go:build js && wasm

// Package panel draws what each view has beside the board. It has a file for
// each view, and for each part that views share.
package panel

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/link"
	"dungeongame/internal/workspace"
)

// A Panel is the cards beside the board, and the bar that is under the board
// when there is no timeline.
type Panel struct {
	Cards []app.UI
	Bar   app.UI
	// In a small embed the cards take turns with the board. Name is the button
	// that shows them, and they are shown unasked when Topic changes.
	Name, Topic string
	// OwnTurns is set by a panel that decides for itself when the board is in front.
	OwnTurns bool
}

// Shared is what every panel may know and do, besides its own view.
type Shared struct {
	*workspace.Frame
	NoCode, CanSwitch, CanLoad bool
	Language                   string // the key of the language that listings are shown in

	SetView     func(link.View)
	OpenRandom  func()
	SetLanguage func(key string)
	ShowPage    func(link.State)
	EditCode    func(language, source string)
}

// offer is a button that may be absent.
func offer(offered bool, label string, do func()) app.UI {
	return dom.When(offered, func() app.UI { return dom.Button(label, dom.NoIcon, do) })
}

func (s Shared) noteCard() app.UI {
	return s.narrated(dom.Card("note", dom.NoteBody(s.Note)...).ID("note"))
}

// narrated has a screen reader read the note out, except when steps come too fast to follow.
func (s Shared) narrated(note app.HTMLDiv) app.UI {
	live := "off"
	if s.Speakable {
		live = "polite"
	}
	return note.Attr("aria-live", live).Attr("aria-atomic", "true")
}

func (s Shared) answerCard(news prose.Text) app.UI {
	return dom.Card("answer",
		app.H2().ID("answer-label").Text("Least starting health"),
		s.answer(),
		dom.When(news != nil, func() app.UI { return app.P().Class("quiet").Body(dom.Spans(news)...) }))
}

func (s Shared) answer() app.UI {
	health, known := s.Answer()
	text := "?"
	if known {
		text = strconv.Itoa(health)
	}
	return app.Output().ID("answer").Attr(dom.Untranslated()).Class(dom.Flag(known, "known")).Attr("aria-labelledby", "answer-label").Text(text)
}

// versus sets a method's answer beside the true one.
// Its tone says whether they agree, and is Plain while that is not known.
func versus(who, says string, tone prose.Tone, other string, truth app.UI) app.UI {
	signs := map[prose.Tone]string{prose.Potion: "=", prose.Monster: "≠"}
	return dom.Div("versus",
		app.P().Body(app.Span().Text(who), app.B().Class(string(tone)).Text(says)),
		app.P().Class("sign").Text(signs[tone]),
		app.P().Body(app.Span().ID("answer-label").Text(other), truth))
}
