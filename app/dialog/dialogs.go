//go:build js && wasm

// Package dialog is the dialogs that bring a dungeon in and hand one out.
package dialog

import (
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/app/host"
	"dungeongame/internal/workspace"
)

// Dialogs opens the dialogs, and holds what they remember between openings.
type Dialogs struct {
	*workspace.Workspace
	Address      *host.Address
	random       random
	homework     homeworkForm
	report       classReport
	triedInFrame bool // the open dialog has tried to save or print, which a frame may forbid without an error
	draggingOwn  bool // text from the page itself is being dragged
}

// Watch listens for pasted text, dropped files and printing.
func (p *Dialogs) Watch() {
	p.watchFiles()
	p.watchPrinting()
	p.watchReport()
	p.homework = newHomework()
}

// OpenFullPage opens a tab or, where the host forbids that, shows the address to copy.
func (p *Dialogs) OpenFullPage(e js.Value) bool {
	e.Call("preventDefault")
	if !dom.Sandboxed() && dom.Window.Call("open", p.Address.FullPage(), "_blank").Truthy() {
		return false
	}
	dom.OpenDialog(fullPage{p.Address.FullPage()})
	return true
}

// fullPage is the dialog that gives the full page's address.
type fullPage struct{ address string }

func (fullPage) Title() string { return "Open in full page" }

func (e fullPage) Body() app.UI {
	return dom.Div("stack",
		dom.Paragraph("", "This course page may not allow new tabs, saving or printing. Copy this address into a tab of your own."),
		dom.Copyable("Address", "Copy address", e.address, 3))
}
