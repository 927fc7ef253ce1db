//go:build js && wasm

package dialog

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/board"
	"dungeongame/app/dom"
	"dungeongame/internal/generate"
)

// examples is the dialog that lists the fixed dungeons.
type examples struct{ *Dialogs }

// OpenExamples opens it.
func (p *Dialogs) OpenExamples() { dom.OpenDialog(examples{p}) }

func (examples) Title() string { return "Examples" }

func (p examples) Body() app.UI {
	all := generate.Examples()
	return dom.Div("examples gallery", app.Range(all).Slice(func(i int) app.UI {
		example := all[i]
		id := "example-" + example.Key
		choice := dom.Pressable(id, func() {
			dom.CloseDialog()
			p.OpenExample(example)
		}).Body(board.Thumbnail(example.Dungeon()), app.B().Text(example.Name))
		if i == 0 {
			choice.Attr("data-first", "true")
		}
		return choice
	}))
}
