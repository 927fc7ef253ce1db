//go:build js && wasm

package dialog

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/workspace"
)

// Keys is the dialog that lists the keyboard shortcuts.
type Keys struct{}

func (Keys) Title() string { return "Keyboard shortcuts" }

func (Keys) Body() app.UI {
	var parts []app.UI
	for _, group := range workspace.Shortcuts {
		var lines []app.UI
		for _, shortcut := range group.Keys {
			keys := strings.Fields(shortcut.Keys)
			lines = append(lines,
				app.Dt().Body(app.Range(keys).Slice(func(i int) app.UI { return app.Kbd().Attr(dom.Untranslated()).Text(keys[i]) })),
				app.Dd().Text(shortcut.Does))
		}
		parts = append(parts, app.H3().Text(group.Where), app.Dl().Body(lines...))
	}
	return dom.Div("stack keys", parts...)
}
