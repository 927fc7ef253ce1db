//go:build js && wasm

package panel

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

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
func SelectReply() {
	dom.Focus(dom.ByID(ReplyID))
	dom.ByID(ReplyID).Call("select")
}

func (s Shared) anotherDungeon(offered bool) app.UI {
	return dom.When(offered && s.CanLoad, func() app.UI { return dom.Button("Try another dungeon", dom.DiceIcon, s.OpenRandom) })
}

// helpCard has the hints, Show me, Start again and the score. With withSolution,
// the worked solution follows the last hint. cost is what Show me and that do to the score.
func helpCard(a *view.Answering, exercise quiz.Exercise, withSolution bool, cost string) app.UI {
	hints := exercise.Hints()
	percent := func(score float64) string { return strconv.Itoa(quiz.Percent(score)) + "%" }
	score := "Score " + percent(exercise.Score())
	if exercise.Best() > exercise.Score() {
		score += ", best " + percent(exercise.Best())
	}
	return dom.Card("help stack",
		dom.Div("row",
			dom.Enabled(view.HintOffered(exercise), dom.Button("Hint", dom.NoIcon, a.Hint)),
			dom.Enabled(!exercise.Done(), dom.SingleClick(dom.Button("Show me", dom.NoIcon, a.ShowMe)).Attr("aria-describedby", "cost")),
			dom.Button("Start again", dom.NoIcon, a.StartAgain),
			app.P().ID("score").Class("quiet push").Text(score),
		),
		app.Ol().Class("hints").Attr("aria-live", "polite").Body(
			app.Range(hints).Slice(func(i int) app.UI { return app.Li().Attr("value", i+1).Body(dom.Spans(hints[i])...) })),
		dom.When(!exercise.Done(), func() app.UI {
			if withSolution && view.SolutionOffered(exercise) {
				return dom.Div("row",
					dom.SingleClick(dom.Button("Solution", dom.NoIcon, a.Solution)).Attr("aria-describedby", "cost"),
					app.P().ID("cost").Class("quiet").Text("With Solution or Show me, "+cost+"."))
			}
			return dom.Div("row", app.P().ID("cost").Class("quiet").Text("Hints are free. With Show me, "+cost+"."))
		}),
	)
}
