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
			&solutionSwitch{v: v, Kind: v.Kind()},
			dom.Div("row listing-bar",
				&exploreToggles{v: v, Comparing: comparing, OffersColumn: v.OffersColumn(), Column: v.Kind() == algorithm.OneColumn},
				dom.When(coding, func() app.UI { return s.listingTools(code) }),
				dom.When(comparing, func() app.UI { return sizeSlider(v, chart) })),
			dom.When(coding, func() app.UI { return s.listingBox(code) }),
			dom.When(comparing, func() app.UI { return &costChart{Chart: chart, Kind: v.Kind()} })),
	}}
}

// solutionSwitch and exploreToggles are components so that a step does not draw them again.
type solutionSwitch struct {
	app.Compo
	v    *explore.View
	Kind algorithm.Kind
}

func (s *solutionSwitch) Render() app.UI {
	v, kinds := s.v, algorithm.Kinds()
	return dom.Choices("Solution", dom.LabelsOf(kinds, algorithm.Kind.String), slices.Index(kinds, s.Kind.Main()),
		func(i int) { v.SetKind(kinds[i]) }).Class("switch")
}

type exploreToggles struct {
	app.Compo
	v                               *explore.View
	Comparing, OffersColumn, Column bool
}

func (t *exploreToggles) Render() app.UI {
	return dom.Div("choices",
		dom.Button("Compare", dom.NoIcon, t.v.ToggleChart).Attr("aria-pressed", t.Comparing).Attr("title", "Compare the work and memory of all five"),
		dom.When(t.OffersColumn && !t.Comparing, func() app.UI {
			return dom.Button(algorithm.OneColumn.String(), dom.NoIcon, t.v.ToggleColumn).Attr("aria-pressed", t.Column)
		}))
}
