//go:build js && wasm

package board

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/algorithm/search"
	"dungeongame/internal/board"
)

// The heights of the lines above and below an aside's drawing, in CSS pixels.
const (
	asideTitle   = 24
	asideCaption = 20
)

// aside is what a solution draws next to the rooms: its call tree, its guesses or a second table.
func (b *Board) aside(l board.Layout) app.UI {
	if scene := b.Frame.Scene; scene.Beside != nil {
		return tableBeside(scene.Beside, scene.Dungeon, l)
	}
	area := l.Aside
	var name string
	var parts []app.UI
	switch run := b.Frame.Solution.(type) {
	case recursion.Run:
		name, parts = "Call tree", b.callTree(run, area)
	case search.Run:
		name, parts = "Guesses", guesses(run, b.Frame.Step, area)
	default:
		return app.Text("")
	}
	return app.Figure().Class("aside"+dom.Flag(l.AsideWidth() == 0, "below")+dom.Flag(area.Width < 300, "narrow")).Attr("aria-label", name).
		Attr("style", dom.Box(area.X, area.Y, area.Width, area.Height)).Body(parts...)
}
