//go:build js && wasm

package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/internal/export/picture"
	"dungeongame/internal/gridtext"
	"dungeongame/internal/link"
	"dungeongame/internal/prose"
)

// textExport is the choices of the Text tab, and the text they make.
type textExport struct {
	format, what int
	text         string
}

func (s *shareDialog) textTab(p *page) app.UI {
	t, formats := &s.text, gridtext.Formats()
	if t.text == "" {
		name, grid := "dungeon", p.m.Dungeon().Grid
		if t.what == 1 {
			name, grid = "need", p.m.Run().Table.Grid
		}
		t.text = formats[t.format].Write(name, grid())
	}
	return div("stack",
		div("row",
			when(!p.m.Secret(), func() app.UI {
				return p.choices("Content", []string{"The dungeon", "Its table"}, t.what, func(i int) { t.what, t.text = i, "" })
			}),
			p.menu("Format", labelsOf(formats, func(f gridtext.Format) string { return f.Label }), t.format,
				func(i int) { t.format, t.text, p.copied = i, "", "" }),
			p.button("Save as a file", saveIcon, func() {
				if format := formats[t.format]; t.what == 1 {
					p.save("need"+format.Extension, format.MediaType, []byte(t.text))
				} else {
					p.saveAs(format, p.m.Dungeon())
				}
			}).Class("push")),
		when(len(t.text) <= longestShown, func() app.UI { return p.copyable("Text", "Copy text", t.text, 9) }),
		when(len(t.text) > longestShown, func() app.UI {
			return div("row",
				p.button("Copy text", copyIcon, func() {
					p.copy("long", t.text, func() { s.err = errNoClipboard })
				}).Class("primary"),
				paragraph("quiet", "At "+prose.Count(len(t.text), "character")+" it is too long to show."),
				p.copyStatus("long"))
		}),
	)
}

func (s *shareDialog) pictureOptions(p *page) picture.Options {
	theme := p.m.Options().Theme
	dark := theme == link.Dark || theme == link.Auto && window.Call("matchMedia", "(prefers-color-scheme: dark)").Get("matches").Bool()
	return picture.Options{Title: s.name, Dark: dark}
}

// drawing is the board as it stands.
func (p *page) drawing(options picture.Options) []byte {
	if run, ok := p.m.Tracing(); ok {
		return picture.Step(run, p.m.Step(), options)
	}
	scene, note := p.m.Frame()
	return picture.SVG(scene, note, options)
}

// proof shows the picture. It is a component so that a job's progress does not draw it again.
type proof struct {
	app.Compo
	page    *page
	Options picture.Options
	Step    int
}

func (f *proof) Render() app.UI {
	return app.Img().Class("drawing").Alt("The picture of this step").Attr("src", svgAddress(f.page.drawing(f.Options)))
}

func (s *shareDialog) pictureTab(p *page) app.UI {
	_, tracing := p.m.Tracing()
	return div("stack",
		s.titleField(p),
		&proof{page: p, Options: s.pictureOptions(p), Step: p.m.Step()},
		div("row",
			p.button("SVG", saveIcon, func() {
				p.save("dungeon.svg", "image/svg+xml", p.drawing(s.pictureOptions(p)))
			}).Attr("aria-label", "This step as SVG"),
			p.button("PNG", saveIcon, func() {
				svg := p.drawing(s.pictureOptions(p))
				s.export(p, "dungeon.png", "image/png", func(progress) ([]byte, error) { return pngOf(svg) })
			}).Attr("aria-label", "This step as PNG"),
			when(tracing, func() app.UI {
				return p.button("Animation as GIF", saveIcon, func() {
					run, options := p.m.Run(), s.pictureOptions(p)
					s.export(p, "dungeon.gif", "image/gif", func(report progress) ([]byte, error) { return gifOf(run, options, report) })
				})
			}),
			p.button("Print a worksheet", noIcon, func() { s.print(p) }).Class("push"),
		),
	)
}

func (s *shareDialog) print(p *page) {
	if _, _, s.err = picture.Worksheet(p.m.Run(), s.name); s.err == nil && !p.blocked() {
		// From a timer, because beforeprint cannot be answered while this event is being handled.
		window.Call("setTimeout", window.Get("print").Call("bind", window))
	}
}
