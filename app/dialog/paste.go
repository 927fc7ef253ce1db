//go:build js && wasm

package dialog

import (
	"strconv"
	"syscall/js"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/board"
	"dungeongame/app/dom"
	"dungeongame/internal/gridtext"
	"dungeongame/internal/prose"
	"dungeongame/internal/view"
	"dungeongame/solver"
)

// paste is the dialog that shows how a text is read before it replaces the dungeon.
type paste struct {
	p                *Dialogs
	text             string
	readings         []gridtext.Reading
	err              error
	reading, dungeon int
}

// OpenPaste opens it with no text.
func (p *Dialogs) OpenPaste() { dom.OpenDialog(&paste{p: p}) }

// longestShown is the most text put in the field; a browser takes seconds to lay out more.
const longestShown = 200_000

func (d *paste) read(data []byte) {
	*d = paste{p: d.p}
	if len(data) <= longestShown && utf8.Valid(data) {
		d.text = string(data)
	}
	if len(data) > 0 {
		d.readings, d.err = gridtext.Read(data)
	}
}

func (*paste) Title() string { return "Paste a dungeon" }

func (d *paste) chosen() solver.Dungeon { return d.readings[d.reading].Dungeons[d.dungeon] }

func (d *paste) Body() app.UI {
	use := func() {
		if d.readings != nil {
			dom.CloseDialog()
			d.p.Load(d.chosen(), view.Load{Pasted: true})
		}
	}
	return dom.Div("stack",
		app.Textarea().Rows(6).Attr("aria-label", "Dungeon as text").Attr("data-first", "true").Attr("spellcheck", "false").
			Attr("placeholder", "[[-2,-3,3],[-5,-10,1],[10,30,-5]]\n\nCode, CSV, a spreadsheet’s cells, judge input or one of our links").
			Attr(dom.ValueAttr(d.text)).
			On(dom.OnValue("input", "paste", func(text string) {
				d.read([]byte(text))
				d.text = text
			})),
		dom.Problem(d.err),
		dom.When(len(d.readings) > 1, func() app.UI {
			return dom.Div("stack", dom.Paragraph("", "This text can be read more than one way:"),
				dom.Choices("Reading", dom.LabelsOf(d.readings, func(r gridtext.Reading) string { return r.Says }), d.reading,
					func(i int) { d.reading, d.dungeon = i, 0 }).Class("readings"))
		}),
		dom.When(d.readings != nil && len(d.readings[d.reading].Dungeons) > 1, func() app.UI {
			const mostListed = 1000
			all := d.readings[d.reading].Dungeons
			labels := make([]string, min(len(all), mostListed))
			for i := range labels {
				labels[i] = strconv.Itoa(i+1) + ": " + prose.Size(all[i])
			}
			return dom.Labelled("It holds "+prose.Count(len(all), "dungeon")+". Open", dom.Menu("Dungeon", labels, d.dungeon, func(i int) { d.dungeon = i }))
		}),
		dom.Div("preview", dom.When(d.readings != nil, func() app.UI { return board.Corner(d.chosen(), 6, 8) })).Attr("role", "status"),
		dom.Div("row",
			dom.Enabled(d.readings != nil, dom.Button("Use this dungeon", dom.NoIcon, use)).Class("primary"),
			dom.Button("Open a file…", dom.NoIcon, func() { dom.ByID("file").Call("click") }),
			app.Input().ID("file").Type("file").Hidden(true).On(dom.On("change", "file", func(e js.Value) bool {
				d.p.takeFile(e.Get("target").Get("files"))
				e.Get("target").Set("value", "")
				return false
			})),
		),
	)
}
