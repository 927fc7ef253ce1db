//go:build js && wasm

package dialog

import (
	"encoding/base64"
	"errors"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/text/grid"
	"dungeongame/solver"
)

var errNoClipboard = errors.New("the clipboard is not available: save it as a file instead")

// A job is a file being made in the background.
type job struct {
	name        string
	done, total int
	cancelled   bool
}

// progress hears how far a job has come, and says whether it is still wanted.
type progress = func(done, total int) bool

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
func (s *shareDialog) export(name, mediaType string, build func(progress) ([]byte, error)) {
	s.cancel()
	if s.blocked() {
		return
	}
	j := &job{name: name}
	s.job, s.err = j, nil
	go func() {
		data, err := build(func(done, total int) bool {
			dom.Later(func() { j.done, j.total = done, total })
			return !j.cancelled
		})
		dom.Later(func() {
			if j.cancelled {
				return
			}
			s.job, s.err = nil, err
			if err == nil {
				dom.Download(name, mediaType, data)
			}
		})
	}()
}

func (s *shareDialog) cancel() {
	if s.job != nil {
		s.job.cancelled, s.job = true, nil
	}
}

func (s *shareDialog) jobStatus() app.UI {
	return dom.When(s.job != nil, func() app.UI {
		bar := app.Progress().Attr("aria-label", "Making "+s.job.name)
		if s.job.total > 0 {
			bar.Attr("value", dom.Share(s.job.done, s.job.total))
		}
		return dom.Div("row", app.Span().Class("quiet").Attr("role", "status").Text("Making "+s.job.name+"…"), bar, dom.Button("Cancel", dom.NoIcon, s.cancel))
	})
}

func svgAddress(svg []byte) string {
	return "data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg)
}
