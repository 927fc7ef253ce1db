//go:build js && wasm

package panel

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/algorithm"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/view/explore"
)

// Explore is the panel of Explore.
func Explore(v *explore.View, s Shared) Panel {
	welcoming, firstScreen := v.Welcoming()
	welcome := dom.When(welcoming, func() app.UI { return welcomeCard(s, firstScreen) })
	if firstScreen {
		return Panel{Cards: []app.UI{welcome, s.answerCard(prose.Say("Press Play to watch it being worked out."))}}
	}
	code := algorithm.Code(s.Solution, s.Explained)
	chart, comparing := v.Chart()
	coding := !s.NoCode && !comparing
	return Panel{Name: "Solutions", Cards: []app.UI{
		welcome,
		s.noteCard(),
		s.answerCard(s.Solution.Summary(s.Moment())),
		dom.Card("listing solutions"+dom.Flag(!coding, "bare"),
			dom.Memo("solutions", []any{v.Kind()}, func() app.UI { return solutionSwitch(v) }),
			dom.Div("row listing-bar",
				dom.Memo("toggles", []any{v.Kind(), comparing, v.OffersColumn()}, func() app.UI { return exploreToggles(v, comparing) }),
				dom.When(coding, func() app.UI { return s.listingTools(code) }),
				dom.When(comparing, func() app.UI { return sizeSlider(v, chart) })),
			dom.When(coding, func() app.UI { return s.listingBox(code) }),
			dom.When(comparing, func() app.UI {
				return dom.Memo("chart", []any{chart, v.Kind()}, func() app.UI { return costChart(chart, v.Kind()) })
			})),
	}}
}

func solutionSwitch(v *explore.View) app.UI {
	kinds := algorithm.Kinds()
	return dom.Choices("Solution", dom.LabelsOf(kinds, algorithm.Kind.String), slices.Index(kinds, v.Kind().Main()),
		func(i int) { v.SetKind(kinds[i]) }).Class("switch")
}

func exploreToggles(v *explore.View, comparing bool) app.UI {
	return dom.Div("choices",
		dom.Button("Compare", dom.NoIcon, v.ToggleChart).Attr("aria-pressed", comparing).Attr("title", "Compare the work and memory of all five"),
		dom.When(v.OffersColumn() && !comparing, func() app.UI {
			return dom.Button(algorithm.OneColumn.String(), dom.NoIcon, v.ToggleColumn).Attr("aria-pressed", v.Kind() == algorithm.OneColumn)
		}))
}
