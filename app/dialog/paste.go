//go:build js && wasm

package dialog

import (
	"cmp"
	"errors"
	"strconv"
	"syscall/js"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/board"
	"dungeongame/app/dom"
	"dungeongame/internal/board/message"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/grid"
	"dungeongame/internal/text/paste"
)

// pasteDialog shows how a text is read before it replaces the dungeon.
type pasteDialog struct {
	p *Dialogs
	paste.Text
	field   string // what the field holds
	hidden  bool   // the text is too long for the field, or is not UTF-8
	refusal error  // of a text or a file that never replaced the one before
}

// OpenPaste opens the paste dialog with no text.
func (p *Dialogs) OpenPaste() { dom.OpenDialog(&pasteDialog{p: p}) }

func (p *Dialogs) openPasteOn(data []byte, text *paste.Text) {
	d := &pasteDialog{p: p}
	d.show(data, text)
	dom.OpenDialog(d)
}

func (d *pasteDialog) show(data []byte, text *paste.Text) {
	*d = pasteDialog{p: d.p, hidden: len(data) > paste.MaxShown || !utf8.Valid(data)}
	if !d.hidden {
		d.field = string(data)
	}
	if len(data) > 0 {
		d.Text = *text
	}
}

func (*pasteDialog) Title() string { return "Paste a dungeon" }

func (d *pasteDialog) use() {
	dom.CloseDialog()
	d.p.Use(&d.Text)
}

func (d *pasteDialog) Body() app.UI {
	if d.p.OpensAsCode(&d.Text) {
		return dom.Div("stack paste", d.textField(), dom.Problem(d.refusal),
			app.P().Attr("role", "status").Text("This text is a solution, not a dungeon."),
			dom.Div("row paste-actions", dom.Button("Check this code", dom.NoIcon, d.use).Class("primary")))
	}
	chosen, ok := d.Chosen()
	return dom.Div("stack paste",
		d.textField(),
		dom.Problem(cmp.Or(d.refusal, d.Err)),
		app.Div().Class("doubts").Attr("role", "status").Body(d.doubts()...),
		dom.When(len(d.Readings) > 1, func() app.UI {
			return dom.Div("stack", dom.Paragraph("", "This text can be read in more than one way:"),
				dom.Choices("Reading", dom.LabelsOf(d.Readings, func(r grid.Reading) string { return r.Says }), d.Reading, d.ChooseReading).Class("readings"))
		}),
		dom.When(len(d.Current().Dungeons) > 1, d.dungeonMenu),
		dom.Div("paste-result",
			dom.When(len(d.Lines()) > 0, d.lineList),
			dom.Div("preview", dom.When(ok, func() app.UI { return board.Corner(chosen, 6, 6) })).Attr("role", "status")),
		dom.Div("row paste-actions",
			dom.Enabled(ok, dom.Button("Use this dungeon", dom.NoIcon, d.use)).Class("primary"),
			dom.Button("Open a file…", dom.NoIcon, func() { dom.ByID("file").Call("click") }),
			app.Input().ID("file").Type("file").Hidden(true).On(dom.On("change", "file", func(e js.Value) bool {
				d.p.takeFile(e.Get("target").Get("files"))
				e.Get("target").Set("value", "")
				return false
			})),
		),
	)
}

func (d *pasteDialog) textField() app.UI {
	placeholder := "[[-2,-3,3],[-5,-10,1],[10,30,-5]]\n\nCode, CSV, a spreadsheet’s cells, judge input or one of our links"
	if d.hidden {
		placeholder = "This text can’t be edited here. Type or paste to replace it."
	}
	return app.Textarea().Rows(4).Attr("aria-label", "Dungeon as text").Attr("data-first", "true").Attr("spellcheck", "false").
		Attr("placeholder", placeholder).Attr(dom.ValueAttr(d.field)).
		On(dom.On("input", "paste", func(e js.Value) bool {
			data, err := bytesOf(e.Get("target").Get("value"))
			d.p.take("", data, err)
			if d.hidden && lengthOf(e.Get("target").Get("value")) <= 2*paste.MaxShown { // it grew past the limit by typing
				d.field, d.hidden = e.Get("target").Get("value").String(), false
			}
			return true
		}))
}

func (d *pasteDialog) doubts() []app.UI {
	var parts []app.UI
	for _, doubt := range d.Current().Doubts {
		parts = append(parts, app.P().Text(message.Sentence(errors.New(doubt.Says))))
	}
	if len(parts) == grid.MaxDoubts {
		parts = append(parts, app.P().Text("There may be more like these."))
	}
	return parts
}

func (d *pasteDialog) dungeonMenu() app.UI {
	const mostListed = 1000
	all := d.Current().Dungeons
	labels := make([]string, min(len(all), mostListed))
	for i := range labels {
		labels[i] = strconv.Itoa(i+1) + ": " + prose.Size(all[i])
	}
	return dom.Labelled("It holds "+prose.Count(len(all), "dungeon")+". Open", dom.Menu("Dungeon", labels, d.Dungeon, func(i int) { d.Dungeon = i }))
}

func (d *pasteDialog) lineList() app.UI {
	lines, help := d.Lines(), "Untick a line to leave it out."
	if d.Err == nil {
		help = "The marked numbers are used. " + help
	}
	return dom.Div("stack",
		app.P().Class("quiet").ID("paste-help").Text(help),
		dom.Div("paste-lines", app.Range(lines).Slice(func(i int) app.UI { return d.line(lines[i]) })).
			Attr("role", "group").Attr("aria-labelledby", "paste-help").Attr("translate", "no"))
}

func (d *pasteDialog) line(l paste.Line) app.UI {
	number := strconv.Itoa(l.Number)
	return app.Label().Class("paste-line"+dom.Flag(l.Skipped, "skipped")+dom.Flag(l.Doubtful, "doubtful")+dom.Flag(l.AfterGap, "after-gap")).Body(
		app.Input().Type("checkbox").Checked(!l.Skipped).On(dom.On("change", "line"+number, dom.Always(func() {
			d.refusal = nil
			d.Toggle(l.Number)
		}))),
		app.Span().Class("unseen").Text("Line "),
		app.Span().Class("paste-number").Text(number),
		app.Code().Body(app.Range(l.Parts).Slice(func(i int) app.UI {
			if l.Parts[i].Used {
				return app.Mark().Text(l.Parts[i].Text)
			}
			return app.Span().Text(l.Parts[i].Text)
		})),
	)
}
