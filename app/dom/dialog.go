//go:build js && wasm

package dom

import (
	"strconv"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/internal/board/message"
)

const dialogID = "dialog"

// A Dialog is what the page's one native <dialog> holds. If it has a method
// Closing(), that is called as it closes.
type Dialog interface {
	Title() string
	Body() app.UI
}

var (
	dialog   Dialog
	modal    bool // the <dialog> is open
	openings int
)

// CurrentDialog is the dialog that is open, or nil.
func CurrentDialog() Dialog { return dialog }

func OpenDialog(d Dialog) {
	hooks.BeforeDialog()
	dialog, Copied, refused = d, "", ""
	openings++
}

func CloseDialog() {
	if d, ok := dialog.(interface{ Closing() }); ok {
		d.Closing()
	}
	dialog = nil
}

// DialogBox is the <dialog> element.
func DialogBox() app.UI {
	return app.Dialog().ID(dialogID).Class("card").Attr("aria-labelledby", "dialog-title").
		On(On("cancel", dialogID, func(e js.Value) bool {
			if e.Get("target").Equal(e.Get("currentTarget")) { // a file chooser's own cancel bubbles here
				CloseDialog()
			}
			return true
		})).
		On(On("mousedown", dialogID, func(e js.Value) bool {
			// The dialog itself is the target on its scrollbar too, which is inside its edges.
			edges, x, y := ByID(dialogID).Call("getBoundingClientRect"), e.Get("clientX").Float(), e.Get("clientY").Float()
			backdrop := e.Get("target").Equal(e.Get("currentTarget")) &&
				(x < edges.Get("left").Float() || x > edges.Get("right").Float() || y < edges.Get("top").Float() || y > edges.Get("bottom").Float())
			if backdrop {
				CloseDialog()
			}
			return backdrop
		})).
		Body(When(dialog != nil, func() app.UI {
			d := dialog
			return Keyed(strconv.Itoa(openings), func() app.UI {
				return Div("sheet",
					Div("row head", app.H2().ID("dialog-title").Text(d.Title()), IconButton("Close", CloseIcon, CloseDialog).Class("push")),
					d.Body())
			})
		}))
}

func showDialog() {
	if wanted := dialog != nil; wanted != modal {
		modal = wanted
		if !wanted {
			ByID(dialogID).Call("close")
			return
		}
		ByID(dialogID).Call("showModal")
		FocusDialog()
	}
}

// FocusDialog focuses the control that the dialog is for, or else its first.
func FocusDialog() {
	for _, selector := range []string{"button", "[data-first]"} {
		Focus(ByID(dialogID).Call("querySelector", selector))
	}
}

// Problem is an error inside a dialog.
func Problem(err error) app.UI {
	return When(err != nil, func() app.UI { return app.P().Class("problem").Attr("role", "alert").Text(message.Sentence(err)) })
}
