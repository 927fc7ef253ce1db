//go:build js && wasm

package host

import (
	"math"
	"syscall/js"

	"dungeongame/app/board"
	"dungeongame/app/dom"
)

// SideID is the id of the column of cards.
const SideID = "side"

// An Embed asks the course page for the height that it needs.
type Embed struct {
	given         int // the frame's height before any request
	width, height int // of the last request
}

// Resize asks for the height at which nothing scrolls. At one width it only
// grows, so that the course page does not move with every step.
func (h *Embed) Resize() {
	const least, leastWithoutTurns = 420, 608 // the second is small-embed.css's 38rem
	if h.given == 0 {
		h.given = max(least, dom.Window.Get("innerHeight").Int())
	}
	page, side := dom.Document.Call("querySelector", ".page"), dom.ByID(SideID)
	needed := func() int {
		own := math.Ceil(page.Call("getBoundingClientRect").Get("height").Float())
		hidden := side.Get("scrollHeight").Int() - side.Get("clientHeight").Int()
		if page.Call("querySelector", ".turn").Get("offsetWidth").Int() > 0 {
			return leastWithoutTurns
		} else if !beside(side) {
			hidden *= 2 // the board above the cards takes half of any added height
		}
		return max(h.given, int(own)+hidden)
	}
	// A page that fills a taller frame needs no more. Asking for that height would
	// never end with a host that adds a margin to each request.
	height := h.height
	if need := needed(); need > dom.Window.Get("innerHeight").Int() {
		height = max(height, need)
	}
	if width := dom.Window.Get("innerWidth").Int(); width != h.width {
		// A wide page fills its frame, so it would never give back what a narrow one
		// asked for. See what it needs in the frame that it began with.
		h.width = width
		if beside(side) {
			page.Get("style").Set("height", dom.Px(float64(h.given)))
		}
		height = needed()
		page.Call("removeAttribute", "style")
	}
	if height != h.height {
		h.height = height
		post(map[string]any{"subject": "lti.frameResize", "message_id": messageID(), "height": height, "width": h.width})
	}
}

// beside reports whether the side column stands next to the board, not under it.
func beside(side js.Value) bool {
	left := func(element js.Value) float64 { return element.Call("getBoundingClientRect").Get("left").Float() }
	return left(side) > left(dom.ByID(board.ViewerID))
}
