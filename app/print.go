//go:build js && wasm

package main

import (
	"syscall/js"

	"dungeongame/internal/export/picture"
	"dungeongame/internal/model"
)

// watchPrinting swaps the page for a worksheet while it is printed. That cannot
// wait for a render, so it goes round go-app.
func (p *page) watchPrinting() {
	remove := func(js.Value) bool {
		if paper := byID("paper"); paper.Truthy() {
			paper.Call("remove")
		}
		return false
	}
	p.listen(window, "afterprint", remove)
	p.listen(window, "beforeprint", func(e js.Value) bool {
		remove(e)
		if framed() && p.m.Options().Embed {
			return false // it is the course page that is being printed, with the embed as a figure
		}
		paper := document.Call("createElement", "div")
		paper.Set("id", "paper")
		title := p.m.Title()
		if share, open := p.dialog.(*shareDialog); open {
			title = share.name
		}
		sheet, key, err := picture.Worksheet(p.m.Run(), title)
		if p.m.Secret() {
			key = nil
		}
		if err != nil {
			paper.Set("textContent", model.Sentence(err))
		}
		for _, svg := range [][]byte{sheet, key} {
			if len(svg) > 0 {
				paper.Call("append", window.Get("DOMParser").New().Call("parseFromString", string(svg), "image/svg+xml").Get("documentElement"))
			}
		}
		document.Get("body").Call("append", paper)
		return false
	})
}
