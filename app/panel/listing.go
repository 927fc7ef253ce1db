//go:build js && wasm

package panel

import (
	"slices"
	"strconv"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/lang"
)

const listingID = "listing"

// listingCard is a card with some code and its tools, or nothing if the link hides code.
func (s Shared) listingCard(title string, code listing.Code) app.UI {
	return dom.When(!s.NoCode, func() app.UI {
		return dom.Card("listing", dom.Div("row listing-bar", app.H2().Text(title), s.listingTools(code)), s.listingBox(code))
	})
}

// listingTools is the choice of language, and the buttons that act on the listing.
func (s Shared) listingTools(code listing.Code) app.UI {
	return &listingButtons{setLanguage: s.SetLanguage, edit: s.EditCode, CanEdit: s.CanSwitch, Name: code.Name, Language: listing.LanguageOf(s.Language), Copied: dom.Copied == listingID}
}

// listingButtons is a component so that a step does not draw it again.
type listingButtons struct {
	app.Compo
	setLanguage func(string)
	edit        func(language, source string)
	CanEdit     bool
	Name        string
	Language    listing.Language
	Copied      bool
}

func (b *listingButtons) source() string {
	return listing.Code{Name: b.Name}.Source(b.Language)
}

func (b *listingButtons) Render() app.UI {
	label, picture := "Copy code", dom.CopyIcon
	if b.Copied {
		label, picture = "Copied", dom.DoneIcon
	}
	names := dom.LabelsOf(listing.Languages(), func(l listing.Language) string { return l.Name })
	return dom.Div("choices push",
		dom.Menu("Language", names, dom.IndexOf(listing.Languages(), b.Language), func(i int) {
			dom.Copied = ""
			b.setLanguage(listing.Languages()[i].Key)
		}),
		dom.When(b.CanEdit && lang.Runnable(lang.Language(b.Language.Key)), func() app.UI {
			return dom.IconButton("Edit this code", dom.EditIcon, func() { b.edit(b.Language.Key, b.source()) })
		}),
		dom.IconButton(label, picture, func() {
			text := b.source()
			dom.Copy(listingID, text, func() { dom.OpenDialog(dom.CopyByHand{Text: text}) })
		}))
}

// listingBox is the code itself. A page has at most one.
func (s Shared) listingBox(code listing.Code) app.UI {
	lines := code.Lines(listing.LanguageOf(s.Language))
	scroll.wanted = scrollTarget{
		name: code.Name, language: s.Language,
		active: spanOf(lines, func(l listing.Line) bool { return l.Active }),
		valued: spanOf(lines, func(l listing.Line) bool { return l.Active || l.Value != nil }),
	}
	return app.Pre().ID(listingID).Attr("tabindex", 0).Attr("role", "group").Attr("aria-label", "Code").Attr(dom.Untranslated()).
		Body(app.Range(lines).Slice(func(i int) app.UI {
			return dom.Memo("line "+strconv.Itoa(i), []any{lines[i]}, func() app.UI { return codeLine(lines[i]) })
		}))
}

// The style sheet keeps the value out of a selection, so that code copied by hand runs.
func codeLine(l listing.Line) app.UI {
	return app.Span().Class("code-line"+dom.Flag(l.Active, "active")).Body(
		app.Code().Body(dom.Spans(l.Text)...), app.Samp().Body(dom.Spans(l.Value)...))
}

// A lineSpan is the first and the last of some lines; both are −1 when there are none.
type lineSpan struct{ first, last int }

func spanOf(lines []listing.Line, is func(listing.Line) bool) lineSpan {
	span := lineSpan{slices.IndexFunc(lines, is), len(lines) - 1}
	for span.last >= 0 && !is(lines[span.last]) {
		span.last--
	}
	return span
}

// A scrollTarget is all that decides where the listing is scrolled to.
type scrollTarget struct {
	name, language string
	active, valued lineSpan
	boardHeight    float64
}

var scroll struct {
	wanted, done scrollTarget
	box          js.Value
}

// ScrollListing keeps the marked lines in sight when the listing is taller than
// its card, with their values if those fit too. It moves as little as it can, and
// only when the lines or the board's height have changed.
func ScrollListing(boardHeight float64) {
	box := dom.ByID(listingID)
	scroll.wanted.boardHeight = boardHeight
	if !box.Truthy() || scroll.wanted == scroll.done && box.Equal(scroll.box) {
		return
	}
	scroll.done, scroll.box = scroll.wanted, box
	if scroll.wanted.active.first < 0 {
		return
	}
	const margin = 6
	lines, height := box.Get("children"), box.Get("clientHeight").Int()
	measure := func(span lineSpan) (top, bottom int) {
		last := lines.Index(span.last)
		return lines.Index(span.first).Get("offsetTop").Int() - margin, last.Get("offsetTop").Int() + last.Get("offsetHeight").Int()
	}
	top, bottom := measure(scroll.wanted.valued)
	if bottom-top > height {
		top, bottom = measure(scroll.wanted.active)
	}
	if bottom-top > height { // the last marked lines hold the result
		top = bottom - height
	}
	box.Set("scrollTop", max(bottom-height, min(box.Get("scrollTop").Int(), top)))
}
