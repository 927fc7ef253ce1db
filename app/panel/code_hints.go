//go:build js && wasm

package panel

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/view/code"
)

// codeHints is the hints about the code that the learner has asked for.
func codeHints(v *code.View, s Shared, open []code.Hint) app.UI {
	return app.Div().ID("code-hints").Attr("aria-live", "polite").Body(app.Range(open).Slice(func(i int) app.UI {
		hint := open[i]
		return app.Div().Attr("aria-busy", hint.Searching).Body(
			app.P().Body(app.B().Text(hint.Name+". "), app.Text(hint.Says+" "),
				pageLink(s, "hint", hint.Page, func() code.Page { return v.Hints().Open[i].Page })),
			dom.When(hint.Searching, func() app.UI { return app.Progress().Attr("aria-label", "Searching").Attr("value", hint.Progress) }),
			dom.When(hint.Diff != nil, func() app.UI { return diff(hint.Diff) }))
	}))
}

func diff(lines []code.DiffLine) app.UI {
	return dom.Div("diff", app.Range(lines).Slice(func(i int) app.UI {
		line := lines[i]
		element, number, sign := app.Elem("del"), strconv.Itoa(line.Number), "−"
		if line.Added {
			element, number, sign = app.Elem("ins"), "", "+"
		}
		return element.Body(app.Span().Text(number+" "+sign), app.Code().Body(app.Text(line.Before), app.Mark().Text(line.Changed), app.Text(line.After)))
	})).Attr(dom.Untranslated())
}

// hintButton is the one step that the hints offer next. It keeps its place, and so the keyboard's focus.
func hintButton(v *code.View, hints code.Hints) app.UI {
	label, do := hints.Next, v.NextHint
	if hints.CanApply {
		label, do = "Apply the change", v.Apply
	} else if hints.CanUndo {
		label, do = "Undo the change", v.UndoApply
	}
	return dom.When(label != "", func() app.UI {
		return dom.SingleClick(dom.Button(label, dom.NoIcon, func() {
			do()
			dom.Reveal("#code-hints > :last-child")
		}))
	})
}
