//go:build js && wasm

package main

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/prose"
)

// recurrenceCard is the editor and its verdict, which stays while the learner's
// table plays and has each step's formula under it.
func (p *page) recurrenceCard(r *quiz.Recurrence, step prose.Note) app.UI {
	note := p.m.Verdict()
	if r.Trial() != nil {
		note.Formula = step.Formula
	}
	fields := make([]app.UI, len(quiz.Fields))
	for i, field := range quiz.Fields {
		fields[i] = p.formulaField(r, field)
	}
	_, hunted := r.Progress()
	return card("recurrence stack",
		div("fields", fields...),
		div("row",
			p.button("Check", noIcon, p.m.Check).Class("primary"),
			when(r.Hunting(), func() app.UI {
				return app.Progress().Attr("aria-label", "Looking for a counterexample").Attr("value", hunted)
			}),
			when(r.Trial() != nil, func() app.UI {
				got, want := r.Trial().Answers()
				truth := app.Output().ID("answer").Class("known").Attr("aria-labelledby", "answer-label").Text(want)
				return versus("Yours says", got, r.Trial().Right(), truth)
			}),
			when(r.Trial() == nil, func() app.UI {
				return app.P().Class("quiet push").Body(app.Span().ID("answer-label").Text("Least starting health: "), p.answer())
			}),
		),
		div("note",
			app.Div().ID("note").Attr("role", "status").Attr("aria-busy", r.Hunting()).Body(noteBody(prose.Note{Heading: note.Heading, Body: note.Body, Tone: note.Tone})...),
			p.narrated(app.Div().Class("working").Body(noteBody(prose.Note{Formula: note.Formula})...))),
	)
}

// formulaField is one of the four texts, with a caret under the column of its fault.
func (p *page) formulaField(r *quiz.Recurrence, field quiz.Field) app.UI {
	id, text, fault := fmt.Sprint("field-", int(field)), r.Text(field), r.Fault(field)
	input := p.textField(id, text, func(text string) { p.m.Write(field, text) }).ID(id).Class("code").
		Attr("placeholder", field.Help()).Attr("title", field.Help()).On(p.onEnter(id, p.m.Check))
	if fault != nil {
		input.Attr("aria-invalid", "true").Attr("aria-describedby", id+"-fault")
	}
	return div("formula-field",
		app.Label().For(id).Text(field.Label()),
		input,
		when(fault != nil, func() app.UI {
			letters := []rune(text + " ")
			at := max(0, min(fault.Column-1, len(letters)-1))
			return app.P().ID(id+"-fault").Class("problem").Attr("role", "status").Body(
				when(text != "", func() app.UI {
					return app.Code().Attr("aria-hidden", "true").Body(
						app.Text(string(letters[:at])), app.Mark().Text(string(letters[at])), app.Text(string(letters[at+1:])))
				}),
				when(text != "", func() app.UI { return app.Textf("Column %d: ", fault.Column) }),
				app.Text(fault.Cause))
		}),
	)
}
