//go:build js && wasm

package panel

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/board"
	"dungeongame/app/dom"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/view"
)

// ReplyID is the id of the field in which a number is typed in reply.
const ReplyID = "reply"

// replyField is that field.
func replyField(a *view.Answering, send func()) app.HTMLInput {
	return dom.TextField(ReplyID, a.Typed, func(text string) { a.Typed = text }).ID(ReplyID).
		Attr("inputmode", "numeric").Attr("enterkeyhint", "go").On(dom.OnEnter(ReplyID, send))
}

// SelectReply moves the keyboard to the field, so that typing replaces its text.
func SelectReply() { dom.Select(ReplyID) }

// toBoard moves the keyboard to the board, where typing goes to the exercise's field.
func toBoard() { dom.Focus(dom.ByID(board.GridID)) }

func (s Shared) anotherDungeon(offered bool) app.UI {
	return dom.When(offered && s.CanLoad, func() app.UI { return dom.Button("Try another dungeon", dom.DiceIcon, s.OpenRandom) })
}

// helpCard has the hints, Show me, Start again and the score. With withSolution,
// the worked solution follows the last hint.
func helpCard(a *view.Answering, withSolution bool) app.UI {
	// In My code the hints scroll within their card.
	const newestHint = ".view-code .hints > :last-child, .page:not(.view-code) .help"
	exercise, cost := a.Part(), a.ShowCosts()
	hints, free := exercise.Hints(), "Hints are free."
	_, short := exercise.(*quiz.Short)
	if short {
		free = "Your first answer is final."
	}
	return dom.Card("help stack",
		dom.Div("row",
			dom.When(!short, func() app.UI {
				return dom.Enabled(view.HintOffered(exercise), dom.Button("Hint", dom.NoIcon, func() { a.Hint(); dom.Reveal(newestHint) }))
			}),
			dom.Enabled(a.CanShow(), dom.SingleClick(dom.Button("Show me", dom.NoIcon, a.ShowMe)).Attr("aria-describedby", "cost")),
			restartButton(a),
			app.P().ID("score").Class("quiet push").Text(a.Score()),
		),
		restartQuestion(a),
		dom.When(!short && exercise.Done() && a.HasNext(), func() app.UI { return dom.Div("row", nextButton(a)) }),
		dom.When(a.Finished(), func() app.UI {
			return app.P().Attr("role", "status").Body(app.B().Text("You have finished every part."))
		}),
		app.Ol().Class("hints").Attr("aria-live", "polite").Body(
			app.Range(hints).Slice(func(i int) app.UI { return app.Li().Attr("value", i+1).Body(dom.Spans(hints[i])...) })),
		dom.When(a.CanShow(), func() app.UI {
			if withSolution && len(hints) == quiz.HintCount {
				return dom.Div("row",
					dom.SingleClick(dom.Button("Solution", dom.NoIcon, func() { a.Solution(); dom.Reveal(newestHint) })).Attr("aria-describedby", "cost"),
					app.P().ID("cost").Class("quiet").Text("With Solution or Show me, "+cost+"."))
			}
			return dom.Div("row", app.P().ID("cost").Class("quiet").Text(free+" With Show me, "+cost+"."))
		}),
		dom.When(a.RestartCosts() != "" && !a.Restarting, func() app.UI {
			return dom.Div("row restart-cost", dom.Paragraph("quiet", a.RestartCosts()))
		}),
	)
}

func restartButton(a *view.Answering) app.UI {
	return dom.Enabled(a.Work.CanRestart(), dom.SingleClick(dom.Button("Start again", dom.NoIcon, func() {
		a.AskToStartAgain()
		dom.Reveal(".restarting")
	})))
}

// restartQuestion asks before Start again spends a try. The keyboard stays on Start again, so a held Enter spends none.
func restartQuestion(a *view.Answering) app.UI {
	return dom.When(a.Restarting, func() app.UI {
		return dom.Div("row restarting",
			app.P().Attr("role", "alert").Text("End "+strings.ToLower(a.Work.Record().CurrentTry())+"? You cannot come back to it. Your best score stays."),
			dom.Button("Keep this try", dom.NoIcon, func() { a.Restarting = false }),
			dom.SingleClick(dom.Button("Start the next try", dom.NoIcon, a.StartAgain)).Class("primary"))
	})
}

// nextButton leads to the next part that is not done.
func nextButton(a *view.Answering) app.UI {
	return dom.When(a.HasNext(), func() app.UI {
		label := "Skip for now"
		if a.Part().Done() {
			label = "Next question"
		}
		return dom.SingleClick(dom.Button(label, dom.NoIcon, func() {
			a.Next()
			dom.Later(toAnswer)
		})).Class(dom.Flag(a.Part().Done(), "primary"))
	})
}

// toAnswer moves the keyboard to where the open part is answered.
func toAnswer() {
	toBoard()
	dom.Focus(dom.ByID(ReplyID))
}
