//go:build js && wasm

package panel

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dialog"
	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/learn/lesson"
	"dungeongame/internal/view/puzzle"
)

// gamePanel has a head, words and buttons, which the style sheet lays out round the board.
func gamePanel(class string, head, words, buttons app.UI) Panel {
	return Panel{OwnTurns: true, Cards: []app.UI{dom.Div("game "+class, head, words, buttons)}}
}

func gameHead(v *puzzle.View, name app.UI, last app.UI) app.UI {
	return dom.Div("game-head", name, dom.Button("Levels", dom.NoIcon, func() { dom.OpenDialog(dialog.Puzzles{View: v}) }).Class("push"), last)
}

func playPanel(v *puzzle.View, s Shared) Panel {
	p := &v.Play
	words := p.Words()
	if dialog.ResultCopied(v) {
		words.Sentence = prose.Say("{} Paste it into a message to a friend.", prose.Strong.Of("Copied."))
	}
	said := dom.Div("game-words",
		dom.Div("headline", app.H2().Body(dom.Spans(words.Heading)...), app.P().Body(dom.Spans(words.Line)...)),
		app.P().Class("sentence").Body(dom.Spans(words.Sentence)...))
	if p.Best() {
		said.ID("result").Attr("data-result", "best")
	} else if p.Finished() {
		said.ID("result").Attr("data-result", "more")
	}
	return gamePanel(dom.Flag(p.Pencil, "pencil")+dom.Flag(p.Walking(), "walking")+dom.Flag(p.Best() && !p.Walking(), "won"),
		gameHead(v,
			app.H2().Body(app.B().Text(p.Name+" "), app.Span().Text(p.Detail)),
			dom.Pressable("rules", func() { dom.OpenDialog(dialog.PuzzleRules{}) }).Class("icon").Attr("aria-label", "How to play").Text("?")),
		dom.Div("game-words", said).ID("note").Attr("aria-live", "polite"),
		playButtons(v, s))
}

// onBoard is an action after which the arrow keys and the digits should reach the board.
func onBoard(act func()) func() {
	return func() {
		act()
		toBoard()
	}
}

func playButtons(v *puzzle.View, s Shared) app.UI {
	p := &v.Play
	if p.Pencil {
		return pad(p)
	}
	if !p.Best() && (!p.Solved || p.Moves() > 0 || len(p.Notes) > 0) {
		return dom.Div("game-buttons",
			dom.Button("Pencil", dom.EditIcon, onBoard(p.TogglePencil)),
			dom.Button("Hint", dom.NoIcon, p.Hint),
			dom.When(p.Finished(), func() app.UI { return dom.Button("Try again", dom.NoIcon, onBoard(p.TryAgain)).Class("primary") }))
	}
	label, act := v.Onward()
	goOn := func() {
		if _, act := v.Onward(); act != nil {
			act()
		} else {
			s.ShowPage(link.State{View: link.Learn, Page: lesson.RecurrencePage}) // it writes down what the last levels lead to
		}
	}
	sharingFirst := p.Game.Daily != ""
	return dom.Div("game-buttons",
		dom.SingleClick(dom.Button("Share result", dom.NoIcon, func() { dialog.ShareResult(v) })).Class(dom.Flag(sharingFirst, "primary")),
		dom.When(act != nil || s.CanSwitch, func() app.UI {
			return dom.SingleClick(dom.Button(label, dom.NoIcon, onBoard(goOn))).Class(dom.Flag(!sharingFirst, "primary"))
		}))
}

// pad writes notes without a keyboard, which on a phone would cover the board.
func pad(p *puzzle.Play) app.UI {
	var keys []app.UI
	for i := range 10 {
		digit := (i + 1) % 10
		keys = append(keys, dom.Button(strconv.Itoa(digit), dom.NoIcon, func() { p.Digit(digit) }))
	}
	return dom.Div("game-buttons pad",
		dom.Div("digits", keys...),
		dom.Button("Erase", dom.NoIcon, p.Erase),
		dom.Button("Hint", dom.NoIcon, p.Hint),
		dom.Button("Next", dom.NoIcon, p.NextRoom).Attr("aria-label", "Next room"),
		dom.Button("Done", dom.NoIcon, onBoard(p.TogglePencil)).Class("primary"),
	).Attr("role", "group").Attr("aria-label", "Pencil")
}
