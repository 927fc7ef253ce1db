//go:build js && wasm

package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/listing"
	"dungeongame/internal/prose"
	"dungeongame/internal/workspace"
)

const listingID = "listing"

// language is the index in listing.Languages of the one that listings are shown in.
var language int

// listingTools is the choice of language, and the button that copies the listing.
func listingTools(source func(listing.Language) string) app.UI {
	label, picture := "Copy code", dom.CopyIcon
	if dom.Copied == listingID {
		label, picture = "Copied", dom.DoneIcon
	}
	names := dom.LabelsOf(listing.Languages(), func(l listing.Language) string { return l.Name })
	return dom.Div("choices push",
		dom.Menu("Language", names, language, func(i int) { language, dom.Copied = i, "" }),
		dom.IconButton(label, picture, func() {
			text := source(listing.Languages()[language])
			dom.Copy(listingID, text, func() { dom.OpenDialog(dom.CopyByHand{Text: text}) })
		}))
}

func listingBox(lines []listing.Line) app.UI {
	return app.Pre().ID(listingID).Attr("tabindex", 0).Attr("role", "group").Attr("aria-label", "Code").
		Body(app.Range(lines).Slice(func(i int) app.UI {
			return &codeLine{Text: lines[i].Text, Value: lines[i].Value, Active: lines[i].Active}
		}))
}

type codeLine struct {
	app.Compo
	Text, Value prose.Text
	Active      bool
}

func (l *codeLine) Render() app.UI {
	return app.Span().Class("code-line"+dom.Flag(l.Active, "active")).Body(
		app.Code().Body(dom.Spans(l.Text)...), app.Samp().Body(dom.Spans(l.Value)...))
}

// scrolledFor is what the listing was last scrolled for.
var scrolledFor [5]int

// ScrollListing keeps the marked lines in sight when the listing is taller than
// its card. It scrolls only when they or the board's height have changed.
func ScrollListing(frame *workspace.Frame, boardHeight float64) {
	run, step := frame.Run, frame.Explained
	now := [...]int{language, int(run.Memory), min(step, 1), min(max(0, step-run.Fills()+1), 2), int(boardHeight)}
	box := dom.ByID(listingID)
	if !box.Truthy() {
		scrolledFor = [5]int{}
	}
	if !box.Truthy() || now == scrolledFor {
		return
	}
	scrolledFor = now
	if active := box.Call("querySelectorAll", ".active"); active.Length() > 0 {
		first, last := active.Index(0), active.Index(active.Length()-1)
		middle := (first.Get("offsetTop").Int() + last.Get("offsetTop").Int() + last.Get("offsetHeight").Int()) / 2
		box.Set("scrollTop", middle-box.Get("clientHeight").Int()/2)
	}
}
