//go:build js && wasm

package panel

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/board"
	"dungeongame/app/dom"
	"dungeongame/internal/mistake"
	"dungeongame/internal/prose"
	"dungeongame/internal/view/why"
	"dungeongame/solver"
)

// Why is the panel of Why backward.
func Why(v *why.View, s Shared) Panel {
	trial, methods := v.Trial(), mistake.Methods()
	keys := dom.LabelsOf(methods, func(m mistake.Method) string { return m.Key })
	health, most, fixed := v.FixedStart()
	return Panel{Name: "Methods", Cards: []app.UI{
		dom.Card("method stack",
			dom.Menu("Method", v.MethodLabels(), dom.IndexOf(keys, trial.Method.Key),
				func(i int) { v.SetMethod(mistake.Methods()[i]) }),
			dom.Div("row",
				versus("It says", prose.Number(trial.Answer), trial.Right(), s.answer()),
				verdictButton(v, s)),
			dom.When(trial.Right(), func() app.UI { return dom.Paragraph("quiet", "It happens to be right on this dungeon.") }),
		),
		s.noteCard(),
		dom.Card("fixed"+dom.Flag(fixed, "showing"),
			app.H2().Text("Forward works if the start is fixed"),
			dom.Paragraph("quiet", "Drag to try a starting health."),
			dom.Div("scrub",
				dom.Slider("Starting health", 1, most, health, v.FixStart),
				app.Span().Class("count").Attr("style", dom.DigitsWide(len(strconv.Itoa(most))+2)).Body(dom.HeartIcon.Draw(), app.Text(health))),
		),
		dom.Card("more",
			&whyMore{v: v, Borrowed: v.Borrowed(), CanLoad: s.CanLoad}),
	}}
}

func verdictButton(v *why.View, s Shared) app.UI {
	if v.Trial().Right() {
		return dom.Button("Break it", dom.NoIcon, v.Break).Class("primary push")
	}
	return dom.Button("Show the fault", dom.NoIcon, func() { s.Seek(v.Trial().Steps()) }).Class("primary push")
}

// whyMore is the choice of dungeon and the explanation of what fails.
type whyMore struct {
	app.Compo
	v                 *why.View
	Borrowed, CanLoad bool
}

func (m *whyMore) Render() app.UI {
	v := m.v
	return dom.Div("row",
		dom.Button("What fails, exactly?", dom.NoIcon, func() { dom.OpenDialog(whatFails{v}) }),
		dom.When(m.Borrowed || m.CanLoad, func() app.UI {
			if m.Borrowed {
				return dom.Button("Use my dungeon", dom.NoIcon, v.ShowOwn)
			}
			return dom.Button("Use the example", dom.NoIcon, v.ShowExample)
		}),
	)
}

// whatFails is the dialog that says what is and is not wrong with going forward.
type whatFails struct{ v *why.View }

func (whatFails) Title() string { return "What fails, exactly?" }

func (f whatFails) Body() app.UI {
	show := func(label string, method mistake.Method, d solver.Dungeon) app.UI {
		return dom.Pressable(label, func() {
			dom.CloseDialog()
			f.v.ShowVerdict(method, d)
		}).Attr("aria-label", label).Body(board.Thumbnail(d), app.B().Text(label))
	}
	return dom.Div("stack essay",
		dom.Div("note", dom.NoteBody(mistake.WhatFails())...),
		dom.Div("note", dom.NoteBody(mistake.WhatComesAfter())...),
		dom.Div("examples", show("Show the example", mistake.Lowest(), mistake.Example()), show("Change its last room to 0", mistake.Richest(), mistake.Twin())),
	)
}
