//go:build js && wasm

package panel

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/learn/lesson"
	"dungeongame/internal/view/why"
)

// Why is the panel of Why backward.
func Why(v *why.View, s Shared) Panel {
	method, menu := v.Method(), v.Menu()
	keys := dom.LabelsOf(menu, func(m wrong.Method) string { return m.Key })
	right := v.Trial().FaultStep() == 0
	return Panel{Name: "Methods", Cards: []app.UI{
		dom.Card("method stack",
			dom.Div("row methods",
				dom.Menu("Method", dom.LabelsOf(menu, v.Label), dom.IndexOf(keys, method.Key), func(i int) { v.SetMethod(v.Menu()[i]) }),
				dom.Button("More", dom.NoIcon, func() { dom.OpenDialog(moreMethods{v}) })),
			dom.Div("row", answers(v, s, right), verdictButton(v, right)),
			dom.ParagraphIf(right && method.CanBeWrong() && !v.Hidden(), "quiet", "It happens to be right on this dungeon."),
		),
		s.noteCard(),
		dom.When(!v.Hidden() && method.CanBeWrong(), func() app.UI { return fixedStartCard(v) }),
		dom.Card("more", dom.Memo("why", []any{s.Place.OnOwn(), s.CanLoad, s.CanSwitch, s.NoCode, v.Hiding(), v.ShowsCode}, func() app.UI { return whyMore(v, s) })),
		s.listingCard("Its code", v.Trial().Code(s.Step)),
	}}
}

// answers sets the method's answer beside the true one, or path sum's two directions side by side.
func answers(v *why.View, s Shared, right bool) app.UI {
	says, tone := prose.Number(v.Trial().Answer()), prose.Potion
	if v.Hidden() {
		tone = prose.Plain
	} else if !right {
		tone = prose.Monster
	}
	if sum, ok := v.Trial().Backward(); ok {
		backward := prose.Signed(sum)
		if v.Hidden() {
			backward = "?"
		}
		return versus("Forward", prose.Signed(v.Trial().Answer()), tone, "Backward", app.B().Text(backward))
	}
	return versus("It says", says, tone, "True answer", s.answer())
}

func verdictButton(v *why.View, right bool) app.UI {
	label, do := "Show the fault", v.Reveal
	switch {
	case v.Busy():
		return dom.SingleClick(dom.Pressable("stop", v.StopBreaking)).Class("push").Text("Stop (" + strconv.Itoa(int(100*v.BreakShare())) + "%)")
	case v.Hidden():
		label = "Show the verdict"
	case !v.Method().CanBeWrong():
		label = "Show the result"
	case right:
		label, do = "Break it", v.Break
	}
	return dom.SingleClick(dom.Button(label, dom.NoIcon, do)).Class("primary push")
}

func fixedStartCard(v *why.View) app.UI {
	health, most, fixed := v.FixedStart()
	return dom.Card("fixed"+dom.Flag(fixed, "showing"),
		app.H2().Text("Going forward can test a guess"),
		dom.Div("scrub",
			dom.Slider("Starting health", 1, most, health, v.FixStart),
			app.Span().Class("count").Attr("style", dom.DigitsWide(len(strconv.Itoa(most))+2)).Body(dom.HelmetIcon.Draw(), app.Text(health))))
}

// whyMore is the choice of dungeon, and the way to Learn's page on what fails.
func whyMore(v *why.View, s Shared) app.UI {
	return dom.Div("row",
		offer(s.CanSwitch, "What fails, exactly?", func() {
			s.ShowPage(link.State{View: link.Learn, Page: lesson.EndingsPage, Question: link.DoNotAsk})
		}),
		dom.When(!s.Place.OnOwn() || s.CanLoad, func() app.UI {
			if !s.Place.OnOwn() {
				return dom.Button("Use my dungeon", dom.NoIcon, v.ShowOwn)
			}
			return dom.Button("Use the example", dom.NoIcon, v.ShowExample)
		}),
		dom.Button("Hide verdicts", dom.NoIcon, v.ToggleHiding).Attr("aria-pressed", v.Hiding()).Attr("title", "Let a class guess before each verdict is shown"),
		dom.When(!s.NoCode, func() app.UI {
			return dom.Button("Code", dom.NoIcon, func() { v.ShowsCode = !v.ShowsCode }).Class("code-turn").Attr("aria-pressed", v.ShowsCode)
		}),
	)
}

// moreMethods is the dialog of the methods that the menu leaves out.
type moreMethods struct{ v *why.View }

func (moreMethods) Title() string { return "More methods" }

func (m moreMethods) Body() app.UI {
	methods := why.More()
	return dom.Div("stack more-methods", app.Range(methods).Slice(func(i int) app.UI {
		return dom.Pressable(methods[i].Key, func() {
			dom.CloseDialog()
			m.v.SetMethod(methods[i])
		}).Body(app.B().Text(m.v.Label(methods[i])), app.Span().Class("quiet").Text(methods[i].Idea.String()))
	}))
}
