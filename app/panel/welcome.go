//go:build js && wasm

package panel

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/puzzle"
)

// welcomeCard says what the app is, and offers three ways on. web/waiting.js has the same words, for
// the time before the program runs. After the first screen only a phone shows it, so that the board stays in place.
func welcomeCard(s Shared, firstScreen bool) app.UI {
	problem := dom.Div("problem-text", dom.Paragraphs(s.Run.Note(0).Body))
	if firstScreen {
		problem.ID("note")
	}
	way := func(name, says string, do func()) app.UI {
		return dom.Pressable(name, do).Body(app.B().Text(name), app.Span().Text(says))
	}
	return dom.Card("welcome"+dom.Flag(firstScreen, "first-screen"),
		app.H2().Text("Learn dynamic programming with LeetCode 174"),
		problem,
		dom.Div("ways",
			way("Learn the idea", "Work it out, one question at a time", func() { s.SetView(link.Learn) }),
			way("Check my code", "Paste a solution, and see where it goes wrong", func() { s.SetView(link.Code) }),
			way("Play today’s puzzle", "Find the best route. No code needed", func() {
				s.ShowPage(link.State{View: link.Puzzle, Game: puzzle.Daily(time.Now())})
			})))
}
