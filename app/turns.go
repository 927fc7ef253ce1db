//go:build js && wasm

package main

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/app/panel"
)

// turns says whether a small embed shows the board or the cards. A larger page
// shows both, and its style sheet hides the button.
type turns struct {
	cards bool
	view  string // the view and the topic that the choice was made on
	topic string
}

// showCards is true after the button was pressed, and when the view has a new text to read.
func (t *turns) showCards(view string, side panel.Panel) bool {
	return view == t.view && (t.cards || side.Topic != t.topic)
}

func (t *turns) button(cards bool, side panel.Panel) app.UI {
	label := cmp.Or(side.Name, "More")
	if cards {
		label = "Board"
	}
	return dom.Pressable("turn", func() { t.cards = !t.cards }).Class("turn").Text(label)
}
