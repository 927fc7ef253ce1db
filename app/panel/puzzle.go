//go:build js && wasm

package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/view"
	"dungeongame/internal/view/puzzle"
	"dungeongame/solver"
)

// NewPuzzle is the Puzzle view, which asks the browser whether the knight may be animated.
func NewPuzzle(c *view.Context) *puzzle.View {
	v := puzzle.New(c)
	v.Play.Still = func() bool {
		return dom.Window.Call("matchMedia", "(prefers-reduced-motion: reduce)").Get("matches").Bool()
	}
	return v
}

// Puzzle is the panel of Puzzle.
func Puzzle(v *puzzle.View, s Shared) Panel {
	if v.Making() {
		return makerPanel(v)
	} else if !v.Scored() {
		return playPanel(v, s)
	}
	return Panel{Name: "Hints", Bar: walkBar(&v.Walk), Cards: []app.UI{
		s.noteCard(), helpCard(&v.Answering, false), s.answerCard(nil), s.anotherDungeon(v.Knight.Done()),
	}}
}

// walkBar is the knight's starting health, and the buttons that move him.
func walkBar(w *puzzle.Walk) app.UI {
	if !w.Asking() {
		return nil
	}
	start := func() {
		if w.Reply() {
			toBoard() // the arrow keys now move him
		} else {
			SelectReply()
		}
	}
	knight := w.Knight
	walk := func(label string, picture dom.Icon, move solver.Move) app.UI {
		return dom.Enabled(knight.Outcome() == quiz.Walking, dom.IconButton(label, picture, func() { w.Move(move) }))
	}
	return dom.Div("bar transport reply",
		dom.Labelled("Starting health", replyField(&w.Answering, start)),
		dom.Button("Start", dom.NoIcon, start).Class("primary"),
		healthBar(knight),
		dom.Div("choices",
			walk("Go right", dom.RightIcon, solver.Right), walk("Go down", dom.DownIcon, solver.Down),
			dom.Enabled(knight.CanBack(), dom.IconButton("Take back", dom.UndoIcon, w.Back))),
	)
}

func healthBar(knight *quiz.Puzzle) app.UI {
	health, text := max(0, knight.Health()), prose.Number(knight.Health())
	if knight.Outcome() == quiz.Waiting {
		health, text = 0, "–"
	}
	return dom.Div("health"+dom.Flag(knight.Outcome() == quiz.Died, "dead"), dom.HelmetIcon.Draw(),
		app.B().Class("amount").Text(text),
		app.Progress().Attr("value", dom.Share(health, knight.Peak())).Attr("aria-hidden", "true"),
	).Attr("role", "meter").Attr("aria-label", "Health").Attr("aria-valuemin", 0).
		Attr("aria-valuemax", max(1, knight.Peak())).Attr("aria-valuenow", health)
}
