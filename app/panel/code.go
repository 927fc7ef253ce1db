//go:build js && wasm

package panel

import (
	"slices"
	"strconv"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/code"
)

// Code is the panel of My code.
func Code(v *code.View, s Shared) Panel {
	verdict, hints := v.Verdict(), v.Hints()
	state := fieldState{text: v.Text(), caret: v.Caret(), failed: verdict.Line, hinted: hints.Lines, hints: len(hints.Open), hidden: v.BoardInFront}
	if show := v.Show(); show != nil && !v.Stale() {
		state.active = show.Line(s.Step)
	}
	front := 0
	if v.BoardInFront {
		front = 1
	}
	return Panel{OwnTurns: true, Bar: stepBar(v, s, state), Cards: []app.UI{
		dom.Choices("Part", []string{"Code", "Board"}, front, func(i int) { v.BoardInFront = i == 1 }).Class("turns" + dom.Flag(v.BoardInFront, "board-in-front")),
		dom.Card("code-editor",
			dom.Memo("code tools", []any{v.Text().Language, v.Drafts(), v.CanDelete(), len(v.Offered()), v.Working()}, func() app.UI { return codeTools(v) }),
			origin(v),
			field.render(v, state),
			app.P().ID("source-keys").Class("unseen").Text("Tab indents. To leave the editor, press Esc and then Tab. Ctrl+Enter runs the code."),
		).On(dom.On("keydown", "run", func(e js.Value) bool {
			// A text area and a menu keep their keys from the page.
			run := e.Get("key").String() == "Enter" && (e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy())
			if run {
				e.Call("preventDefault")
				v.Run()
			}
			return run
		})),
		verdictCard(v, s, verdict, hints),
		dom.When(v.Exercise() != nil, func() app.UI { return helpCard(&v.Answering, true) }),
	}}
}

func codeTools(v *code.View) app.UI {
	language, languages := v.Text().Language, lang.Languages
	if !slices.Contains(languages, language) {
		languages = append(slices.Clip(languages), language)
	}
	drafts := append([]string{"Drafts"}, v.Drafts()...)
	if v.CanDelete() {
		drafts = append(drafts, "Delete the draft on screen")
	}
	return dom.Div("row code-tools",
		dom.Menu("Language", dom.LabelsOf(languages, lang.Title), dom.IndexOf(languages, language), func(i int) {
			if i < len(lang.Languages) {
				v.SetLanguage(lang.Languages[i])
			}
		}),
		dom.Menu("Example code", append([]string{"Samples"}, dom.LabelsOf(v.Offered(), func(e code.Example) string { return e.Name })...), 0, func(i int) {
			if i > 0 {
				v.OpenExample(v.Offered()[i-1])
			}
		}),
		dom.When(len(drafts) > 1, func() app.UI {
			return dom.Menu("Drafts", drafts, 0, func(i int) {
				if i > len(v.Drafts()) {
					v.DeleteDraft()
				} else if i > 0 {
					v.OpenDraft(i - 1)
				}
			})
		}),
		app.Span().Class("push"),
		offer(v.Working(), "Stop", v.Stop),
		dom.Button("Run", dom.PlayIcon, v.Run).Class("primary").Attr("title", "Ctrl+Enter").Attr("aria-keyshortcuts", "Control+Enter"),
	)
}

// origin says whose the code on screen is.
func origin(v *code.View) app.UI {
	words := string(v.Origin())
	if v.ReadOnly() {
		words += " (read-only)"
	}
	return dom.Div("origin"+dom.Flag(v.Origin() == code.Own, "own"),
		app.P().ID("origin").Attr("role", "status").Text(words),
		offer(v.CanGoBack(), "Back to your code", v.GoBack))
}

var verdictIcons = map[judge.Verdict]dom.Icon{judge.Right: dom.DoneIcon, judge.Wrong: dom.CloseIcon, judge.Error: dom.CloseIcon, judge.Slow: dom.CloseIcon, judge.Invalid: dom.CloseIcon}

func verdictCard(v *code.View, s Shared, verdict code.Verdict, hints code.Hints) app.UI {
	running := verdict.State == code.Running
	functions, chosen := v.Functions()
	return dom.Card("code-verdict is-"+string(verdict.State),
		dom.Div("verdict-words",
			dom.ParagraphIf(verdict.State == code.Edited, "quiet", "You have edited the code since this verdict."),
			dom.Div("verdict-line", verdictIcons[verdict.State].Draw(),
				app.P().ID("verdict").Attr("data-verdict", string(verdict.State)).Attr("role", "status").Attr("aria-busy", running).Text(verdict.Sentence)),
			dom.When(running, func() app.UI { return app.Progress().Attr("aria-label", "Judging").Attr("value", verdict.Progress) }),
			dom.When(verdict.Mistake != nil, func() app.UI {
				return app.P().ID("mistake").Body(app.B().Text(verdict.Mistake.Name+". "), app.Text(verdict.Mistake.Explanation+" "),
					pageLink(s, "mistake", verdict.Explained, func() code.Page { return v.Verdict().Explained }))
			}),
			codeHints(v, s, hints.Open),
			dom.When(verdict.State == judge.Right && len(verdict.Growth) > 0, func() app.UI {
				growth, own := verdict.Growth, v.Origin() == code.Own
				return dom.Memo("growth", []any{growth, own}, func() app.UI { return growthTable(growth, own) })
			}),
			app.Div().Body(app.Range(verdict.Remarks).Slice(func(i int) app.UI { return dom.Paragraph("", verdict.Remarks[i]) })),
			dom.When(verdict.Prints != "", func() app.UI {
				return dom.Div("prints", dom.Paragraph("quiet", "Printed on this dungeon"),
					app.Pre().ID("prints").Attr("tabindex", 0).Attr("role", "group").Attr("aria-label", "Prints").Attr(dom.Untranslated()).Text(verdict.Prints))
			}),
		).Attr("tabindex", 0).Attr("role", "group").Attr("aria-label", "Verdict"),
		dom.Div("row verdict-actions",
			dom.When(verdict.CanShowFault, func() app.UI { return dom.Button("Show the fault", dom.NoIcon, v.ShowFault).Class("primary") }),
			hintButton(v, hints),
			offer(verdict.CanShrink, "Shrink this case", v.Shrink),
			offer(verdict.Failing != "", "Show the "+verdict.Failing+" dungeon", v.ShowFailing),
			offer(verdict.CanTryOwn, "Try my dungeon", v.TryOwn),
			offer(verdict.State == code.NotRun && v.Text().Blank() && v.Exercise() == nil, "Watch a wrong solution fail", func() { v.OpenExample(code.Examples[0]) }),
			dom.When(functions != nil && !running, func() app.UI { return dom.Labelled("Judged", dom.Menu("Function", functions, chosen, v.SetFunction)) }),
		),
	)
}

// pageLink opens another view in place, and is a real link for a new tab. now is the page at the time of a click.
func pageLink(s Shared, name string, page code.Page, now func() code.Page) app.UI {
	return dom.When(page.Label != "" && s.CanSwitch, func() app.UI {
		return app.A().Href("#" + link.Encode(page.State)).Text(page.Label).On(dom.On("click", name, func(e js.Value) bool {
			if e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() || e.Get("shiftKey").Truthy() {
				return false
			}
			e.Call("preventDefault")
			s.ShowPage(now().State)
			return true
		}))
	})
}

// growthTable sets the code's cost beside that of our two listings.
func growthTable(growth []judge.Growth, own bool) app.UI {
	heads := []app.UI{app.Td().Text("Steps, memory")}
	for _, size := range growth {
		heads = append(heads, app.Th().Attr("scope", "col").Text(strconv.Itoa(size.Side)+" × "+strconv.Itoa(size.Side)))
	}
	row := func(name string, cost func(judge.Growth) judge.Cost) app.UI {
		cells := []app.UI{app.Th().Attr("scope", "row").Text(name)}
		for _, size := range growth {
			steps, memory := code.Figures(cost(size))
			cells = append(cells, app.Td().Attr(dom.Untranslated()).Body(app.Span().Text(steps+" "), app.Span().Class("quiet").Text(memory)))
		}
		return app.Tr().Body(cells...)
	}
	name := "This code"
	if own {
		name = "Yours"
	}
	return app.Table().ID("growth").Attr("aria-label", "What it costs as the dungeon grows").Body(
		app.Caption().Class("quiet").Text("Memory includes the dungeon itself."),
		app.THead().Body(app.Tr().Body(heads...)),
		app.TBody().Body(
			row(name, func(g judge.Growth) judge.Cost { return g.Code }),
			row("Table", func(g judge.Growth) judge.Cost { return g.Table }),
			row("One row", func(g judge.Growth) judge.Cost { return g.Row })))
}

// stepBar is under the board: what the step did, the variables, and the choices of what to see.
func stepBar(v *code.View, s Shared, state fieldState) app.UI {
	show := v.Show()
	share, recording := v.Recording()
	return dom.Div("step-bar",
		s.narrated(dom.Div("note", dom.NoteBody(s.Note)...).ID("note").Attr("tabindex", 0).Attr("role", "group").Attr("aria-label", "This step")),
		dom.When(recording, func() app.UI { return dom.Labelled("Recording", app.Progress().Attr("value", share)) }),
		dom.When(show != nil, func() app.UI {
			variables := show.Variables(s.Step)
			return dom.Div("step-state",
				dom.When(state.active > 0, func() app.UI {
					return app.Code().Class("step-source").Body(app.B().Text(string(v.Origin())+": "), app.Text(state.text.Line(state.active)))
				}),
				app.P().ID("variables").Attr("tabindex", 0).Attr("role", "group").Attr("aria-label", "Variables").
					Body(app.Range(variables).Slice(func(i int) app.UI { return app.Span().Body(dom.Spans(variables[i])...) })),
			).Attr(dom.Untranslated())
		}),
		dom.When(show != nil && show.End() > 0, func() app.UI { return stepTools(v) }),
	)
}

func stepTools(v *code.View) app.UI {
	on, canChange := v.ByLine()
	arrays, array := v.Show().Arrays(), v.Show().Array()
	meanings, meaning := v.Show().Meanings()
	return dom.Memo("step tools", []any{on, canChange, arrays, array, meanings, meaning}, func() app.UI {
		return dom.Div("choices step-tools",
			dom.When(len(arrays) > 1, func() app.UI {
				return dom.Menu("Array on the rooms", arrays, dom.IndexOf(arrays, array), func(i int) { v.SetArray(v.Show().Arrays()[i]) }).Attr(dom.Untranslated())
			}),
			dom.When(meanings != nil, func() app.UI { // the list is the same for every run, so the handler may keep it
				labels := dom.LabelsOf(meanings, func(meaning string) string { return "Holds " + meaning })
				return dom.Menu("What your table holds", labels, dom.IndexOf(meanings, meaning), func(i int) { v.SetMeaning(meanings[i]) })
			}),
			dom.Enabled(canChange, dom.Pressable("Line by line", func() {
				on, _ := v.ByLine()
				v.SetByLine(!on)
			})).Attr("aria-pressed", on).Text("Line by line"))
	})
}
