//go:build js && wasm

package panel

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/view/practice"
)

// recurrenceCard is the editor and its verdict, which stays while the learner's
// table plays and has each step's formula under it.
func recurrenceCard(v *practice.View, s Shared) app.UI {
	r, note := v.Recurrence(), v.Verdict()
	if r.Run() != nil {
		note.Formula = s.Note.Formula
	}
	return dom.Card("recurrence stack",
		dom.Div("fields", app.Range(quiz.Fields[:]).Slice(func(i int) app.UI { return formulaField(v, quiz.Fields[i]) })),
		dom.Div("row",
			dom.Button("Check", dom.NoIcon, v.Check).Class("primary"),
			dom.When(r.Searching(), func() app.UI {
				_, searched := r.Progress()
				return app.Progress().Attr("aria-label", "Looking for a counterexample").Attr("value", searched)
			}),
			dom.When(r.Run() != nil, func() app.UI {
				got, want := r.Run().Answers()
				truth := app.Output().ID("answer").Class("known").Attr("aria-labelledby", "answer-label").Text(want)
				tone := prose.Monster
				if r.Run().Right() {
					tone = prose.Potion
				}
				return versus("Yours says", got, tone, "True answer", truth)
			}),
			dom.When(r.Run() == nil, func() app.UI {
				return app.P().Class("quiet push").Body(app.Span().ID("answer-label").Text("Least starting health: "), s.answer())
			}),
		),
		dom.Div("note",
			app.Div().ID("note").Attr("role", "status").Attr("aria-busy", r.Searching()).Body(dom.NoteBody(prose.Note{Heading: note.Heading, Body: note.Body, Tone: note.Tone})...),
			s.narrated(app.Div().Class("working").Body(dom.NoteBody(prose.Note{Formula: note.Formula})...))),
	)
}

// formulaField is one of the four texts, with a caret under the column of its fault.
func formulaField(v *practice.View, field quiz.Field) app.UI {
	id, text, fault := fmt.Sprint("field-", int(field)), v.Recurrence().Text(field), v.Recurrence().Fault(field)
	input := dom.TextField(id, text, func(text string) { v.Write(field, text) }).ID(id).Class("code").
		Attr("placeholder", field.Help()).Attr("title", field.Help()).On(dom.OnEnter(id, v.Check))
	if fault != nil {
		input.Attr("aria-invalid", "true").Attr("aria-describedby", id+"-fault")
	}
	return dom.Div("formula-field",
		app.Label().For(id).Text(field.Label()),
		input,
		dom.When(fault != nil, func() app.UI {
			letters := []rune(text + " ")
			at := max(0, min(fault.Column-1, len(letters)-1))
			return app.P().ID(id+"-fault").Class("problem").Attr("role", "status").Body(
				dom.When(text != "", func() app.UI {
					return app.Code().Attr("aria-hidden", "true").Body(
						app.Text(string(letters[:at])), app.Mark().Text(string(letters[at])), app.Text(string(letters[at+1:])))
				}),
				dom.When(text != "", func() app.UI { return app.Textf("Column %d: ", fault.Column) }),
				app.Text(fault.Cause))
		}),
	)
}
