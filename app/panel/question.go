//go:build js && wasm

package panel

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/internal/view/ask"
)

// questionID is the id of the card that asks a question.
const questionID = "question"

// questionCard asks a question, and then gives the feedback. The buttons follow its own.
func questionCard(a *ask.State, buttons ...app.UI) app.UI {
	q, open := a.Question(), a.Result() == nil
	own := []app.UI{
		dom.When(open, func() app.UI {
			return dom.SingleClick(dom.Button("Check", dom.NoIcon, func() { checkAnswer(a) })).Class("primary")
		}),
		offer(open && q.Board == question.EditRooms, "Reset", a.Clear),
	}
	return dom.Card("asking stack",
		dom.When(!open, func() app.UI { return dom.Paragraph("quiet restated", q.Asks.String()) }),
		dom.Div("note", dom.NoteBody(a.Note())...).ID("note").Attr("aria-live", "polite").Attr("aria-atomic", "true"),
		dom.When(open && q.Board != question.NoAction, func() app.UI { return app.P().Class("quiet").Attr("role", "status").Text(a.Progress()) }),
		dom.When(open && q.Board == question.NoAction, func() app.UI {
			return dom.Div("answers", app.Range(q.Fields).Slice(func(i int) app.UI { return questionField(a, i) }))
		}),
		dom.When(open && q.Preview != nil, func() app.UI {
			return dom.Div("note", dom.NoteBody(prose.Note{Formula: a.Preview()})...)
		}),
		dom.Div("row", append(own, buttons...)...),
	).ID(questionID).Attr("tabindex", -1).Attr("data-result", resultName(a.Result()))
}

func resultName(r *question.Result) string {
	switch {
	case r == nil:
		return "open"
	case r.Right:
		return "right"
	case r.Note.Tone == prose.Monster:
		return "wrong"
	}
	return "shown"
}

// checkAnswer leaves the keyboard in the card, so that Tab leads to the next button.
func checkAnswer(a *ask.State) {
	if a.Check() {
		dom.Focus(dom.ByID(questionID))
	}
}

func questionField(a *ask.State, i int) app.UI {
	field, name := a.Question().Fields[i], replyID(i)
	if field.Choices != nil {
		return dom.Div("choice", app.Span().Text(field.Label), dom.Choices(field.Label, field.Choices, a.Chosen(i), func(choice int) { a.Choose(i, choice) }))
	}
	// Enter goes on to an empty field before it checks.
	enter := func() {
		if next := i + 1; next < len(a.Typed) && a.Typed[next] == "" {
			dom.Focus(dom.ByID(replyID(next)))
		} else {
			checkAnswer(a)
		}
	}
	return dom.Labelled(field.Label, dom.TextField(name, a.Typed[i], func(text string) { a.Typed[i] = text }).ID(name).
		Attr("inputmode", "numeric").Attr("enterkeyhint", "go").On(dom.OnEnter(name, enter)))
}

// replyID is the id of a question's field: "reply", "reply2"…
func replyID(field int) string {
	if field == 0 {
		return ReplyID
	}
	return ReplyID + strconv.Itoa(field+1)
}
