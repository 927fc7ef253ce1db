//go:build js && wasm

package dialog

import (
	"syscall/js"

	"dungeongame/app/dom"
	"dungeongame/internal/board/message"
	"dungeongame/internal/export/picture"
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
		if p.Visit.NeedsStudent() {
			return false // there are no rooms yet
		}
		paper := dom.Document.Call("createElement", "div")
		paper.Set("id", "paper")
		pages, err := p.pages()
		if err != nil {
			paper.Set("textContent", message.Sentence(err))
		}
		for _, svg := range pages {
			paper.Call("append", dom.Window.Get("DOMParser").New().Call("parseFromString", string(svg), "image/svg+xml").Get("documentElement"))
		}
		dom.Document.Get("body").Call("append", paper)
		return false
	})
}

// pages is what printing gives now: the versions of a homework, or the worksheet
// of the dungeon on the board. An unsolved exercise has no key.
func (p *Dialogs) pages() ([][]byte, error) {
	title := p.Own.Title()
	if share, open := dom.CurrentDialog().(*shareDialog); open {
		title = share.name
		if share.settingHomework() {
			return share.homeworkPages()
		}
	}
	sheet, key, err := picture.Worksheet(p.Frame.Run, title)
	switch {
	case err != nil:
		return nil, err
	case p.Frame.Secret:
		return [][]byte{sheet}, nil
	}
	return [][]byte{sheet, key}, nil
}
