//go:build js && wasm

package dialog

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/export/picture"
	"dungeongame/internal/job"
	"dungeongame/internal/text/grid"
	"dungeongame/internal/text/link"
	"dungeongame/internal/text/paste"
	"dungeongame/solver"
)

// textExport is the choices of the Text tab, and the text they make.
type textExport struct {
	format, what int
	text         string
}

func (s *shareDialog) textTab() app.UI {
	t, formats := &s.text, grid.Formats()
	if t.text == "" {
		name, grid := "dungeon", s.Editor.Shown.Grid
		if t.what == 1 {
			name, grid = "need", solver.Solve(s.Editor.Shown).Grid
		}
		t.text = formats[t.format].Write(name, grid())
	}
	return dom.Div("stack",
		dom.Div("row",
			dom.When(!s.Frame.Secret, func() app.UI {
				return dom.Choices("Content", []string{"The dungeon", "Its table"}, t.what, func(i int) { t.what, t.text = i, "" })
			}),
			dom.Menu("Format", dom.LabelsOf(formats, func(f grid.Format) string { return f.Label }), t.format,
				func(i int) { t.format, t.text, dom.Copied = i, "", "" }),
			dom.Button("Save as a file", dom.SaveIcon, func() {
				if format := formats[t.format]; t.what == 1 {
					s.save("need"+format.Extension, format.MediaType, []byte(t.text))
				} else {
					s.saveAs(format, s.Editor.Shown)
				}
			}).Class("push")),
		dom.When(len(t.text) <= paste.MaxShown, func() app.UI { return dom.Copyable("Text", "Copy text", t.text, 9) }),
		dom.When(len(t.text) > paste.MaxShown, func() app.UI {
			return dom.Div("row",
				dom.Button("Copy text", dom.CopyIcon, func() {
					dom.Copy("long", t.text, func() { s.err = errNoClipboard })
				}).Class("primary"),
				dom.Paragraph("quiet", "At "+prose.Count(len(t.text), "character")+" it is too long to show."),
				dom.CopyStatus("long"))
		}),
	)
}

func (s *shareDialog) pictureOptions() picture.Options {
	theme := s.Options.Theme
	dark := theme == link.Dark || theme == link.Auto && dom.Window.Call("matchMedia", "(prefers-color-scheme: dark)").Get("matches").Bool()
	return picture.Options{Title: s.name, Dark: dark}
}

// drawing is the board as it stands.
func (p *Dialogs) drawing(options picture.Options) []byte {
	if p.Frame.Solution != nil {
		return picture.Step(p.Frame.Solution, p.Frame.Step, options)
	}
	return picture.SVG(p.Frame.Scene, p.Frame.Note, options)
}

// picturePreview shows the picture. A job's progress does not draw it again.
func (p *Dialogs) picturePreview(options picture.Options) app.UI {
	return dom.Memo("picture", []any{options, p.Frame.Step}, func() app.UI {
		return app.Img().Class("drawing").Alt("The picture of this step").Attr("src", svgAddress(p.drawing(options)))
	})
}

func (s *shareDialog) pictureTab() app.UI {
	return dom.Div("stack",
		titleField(&s.name),
		s.picturePreview(s.pictureOptions()),
		dom.Div("row",
			dom.Button("SVG", dom.SaveIcon, func() {
				s.save("dungeon.svg", "image/svg+xml", s.drawing(s.pictureOptions()))
			}).Attr("aria-label", "This step as SVG"),
			dom.Button("PNG", dom.SaveIcon, func() {
				svg := s.drawing(s.pictureOptions())
				s.export("dungeon.png", "image/png", func(*job.Meter) ([]byte, error) { return pngOf(svg) })
			}).Attr("aria-label", "This step as PNG"),
			dom.When(s.Frame.Solution != nil, func() app.UI {
				return dom.Button("Animation as GIF", dom.SaveIcon, func() {
					run, options := s.Frame.Solution, s.pictureOptions()
					s.export("dungeon.gif", "image/gif", func(m *job.Meter) ([]byte, error) { return gifOf(m, run, options) })
				})
			}),
		),
	)
}

func (s *shareDialog) print() {
	_, s.err = s.pages()
	if s.err == nil && !s.blocked() {
		// From a timer, because beforeprint cannot be answered while this event is being handled.
		dom.Window.Call("setTimeout", dom.Window.Get("print").Call("bind", dom.Window))
	}
}
