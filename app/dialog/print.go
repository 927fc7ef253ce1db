//go:build js && wasm

package dialog

import (
	"syscall/js"

	"dungeongame/app/dom"
	"dungeongame/internal/export/picture"
	"dungeongame/internal/message"
)

// watchPrinting swaps the page for a worksheet while it is printed. That cannot
// wait for a render, so it goes round go-app.
func (p *Dialogs) watchPrinting() {
	remove := func(js.Value) bool {
		if paper := dom.ByID("paper"); paper.Truthy() {
			paper.Call("remove")
		}
		return false
	}
	dom.Listen(dom.Window, "afterprint", remove)
	dom.Listen(dom.Window, "beforeprint", func(e js.Value) bool {
		remove(e)
		if dom.Framed() && p.Options.Embed {
			return false // it is the course page that is being printed, with the embed as a figure
		}
		paper := dom.Document.Call("createElement", "div")
		paper.Set("id", "paper")
		title := p.Own.Title()
		if share, open := dom.CurrentDialog().(*shareDialog); open {
			title = share.name
		}
		sheet, key, err := picture.Worksheet(p.Frame.Run, title)
		if p.Frame.Secret {
			key = nil
		}
		if err != nil {
			paper.Set("textContent", message.Sentence(err))
		}
		for _, svg := range [][]byte{sheet, key} {
			if len(svg) > 0 {
				paper.Call("append", dom.Window.Get("DOMParser").New().Call("parseFromString", string(svg), "image/svg+xml").Get("documentElement"))
			}
		}
		dom.Document.Get("body").Call("append", paper)
		return false
	})
}
