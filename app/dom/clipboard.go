//go:build js && wasm

package dom

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Copied is the id of the copy button that last worked, and refused of the last that did not.
var Copied, refused string

// Copy puts text on the clipboard. It says so under this id only once that has worked.
func Copy(id, text string, denied func()) {
	refused = ""
	go func() {
		copied := toClipboard(text)
		Later(func() {
			if copied {
				Copied = id
			} else {
				denied()
			}
		})
	}()
}

// Copyable is text with a button that copies it, or selects it where the clipboard is denied.
func Copyable(name, action, text string, rows int) app.UI {
	id := "copy-" + strings.ToLower(strings.ReplaceAll(name, " ", "-"))
	return Div("stack",
		app.Textarea().ID(id).ReadOnly(true).Rows(rows).Attr("aria-label", name).Attr(ValueAttr(text)),
		Div("row",
			Button(action, CopyIcon, func() {
				Copy(id, ByID(id).Get("value").String(), func() {
					refused = id
					Select(id)
				})
			}).Class("primary").Attr("data-first", "true"),
			CopyStatus(id)))
}

func CopyStatus(id string) app.UI {
	status := ""
	if Copied == id {
		status = "Copied."
	} else if refused == id {
		status = "The clipboard is not available. The text is selected: press Ctrl+C."
	}
	return app.P().Class("quiet").Attr("role", "status").Text(status)
}

// CopyByHand is the dialog for text that the clipboard would not take.
type CopyByHand struct{ Text string }

func (CopyByHand) Title() string { return "Copy by hand" }

func (u CopyByHand) Body() app.UI {
	return Div("stack", Paragraph("", "The clipboard is not available here. Select the text and copy it."),
		app.Textarea().ReadOnly(true).Rows(12).Attr("aria-label", "Text to copy").Attr("data-first", "true").Attr(ValueAttr(u.Text)))
}

// toClipboard blocks until the clipboard has taken the text, and reports whether it did.
func toClipboard(text string) bool {
	clipboard := Window.Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return false
	}
	// Asking where the host forbids it would put an error in the host's console.
	if policy := Document.Get("featurePolicy"); policy.Truthy() && !policy.Call("allowsFeature", "clipboard-write").Bool() {
		return false
	}
	_, err := Await(clipboard.Call("writeText", text))
	return err == nil
}
