//go:build js && wasm

package dialog

import (
	"encoding/base64"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/job"
	"dungeongame/internal/text/grid"
	"dungeongame/solver"
)

var errNoClipboard = errors.New("the clipboard is not available: save it as a file instead")

// blocked is asked before saving or printing. Where the host's frame is known to
// forbid that, it gives the full page's address instead. Other frames may forbid
// it without an error, so there the address is given as well.
func (p *Dialogs) blocked() bool {
	p.triedInFrame = dom.Framed()
	if dom.Sandboxed() || dom.Framed() && dom.CurrentDialog() == nil {
		dom.CloseDialog()
		dom.OpenDialog(fullPage{p.Address.FullPage()})
	}
	return dom.Sandboxed()
}

// frameNote is that address, inside the dialog that tried.
func (p *Dialogs) frameNote() app.UI {
	return dom.When(p.triedInFrame, func() app.UI {
		return dom.Div("stack caution",
			dom.Paragraph("", "If nothing was saved or printed, this course page does not allow it. Open this address in a tab of your own."),
			dom.Copyable("Address", "Copy address", p.Address.FullPage(), 1))
	})
}

// save offers a file that is ready.
func (p *Dialogs) save(name, mediaType string, data []byte) {
	if !p.blocked() {
		dom.Download(name, mediaType, data)
	}
}

// SaveDungeon saves the learner's own dungeon, which a link may be unable to hold.
func (p *Dialogs) SaveDungeon() { p.saveAs(grid.Formats()[0], p.Own.Dungeon()) }

func (p *Dialogs) saveAs(format grid.Format, d solver.Dungeon) {
	if !p.blocked() {
		p.Address.Saved = d
		dom.Download("dungeon"+format.Extension, format.MediaType, []byte(format.Write("dungeon", d.Grid())))
	}
}

// export makes a file without holding up the page, then offers it.
func (s *shareDialog) export(name, mediaType string, build func(*job.Meter) ([]byte, error)) {
	s.job.stop()
	if s.blocked() {
		return
	}
	s.err = nil
	var data []byte
	work := func(m *job.Meter) (err error) {
		data, err = build(m)
		return err
	}
	start(&s.job, "Making "+name, work, func(err error) {
		s.err = err
		if err == nil {
			dom.Download(name, mediaType, data)
		}
	})
}

func svgAddress(svg []byte) string {
	return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg)
}
