//go:build js && wasm

package dom

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// An Icon is the inside of a 24×24 drawing. Only these constants reach app.Raw.
type Icon string

// The icons.
const (
	NoIcon       Icon = ""
	PlayIcon     Icon = `<path fill="currentColor" d="M8 5.5v13L19 12z"/>`
	PauseIcon    Icon = `<path stroke-width="3.5" d="M8.5 6v12M15.5 6v12"/>`
	FirstIcon    Icon = `<path d="M6 6v12M17 6l-6 6 6 6"/>`
	LastIcon     Icon = `<path d="M18 6v12M7 6l6 6-6 6"/>`
	BackIcon     Icon = `<path d="m15 6-6 6 6 6"/>`
	NextIcon     Icon = `<path d="m9 6 6 6-6 6"/>`
	UndoIcon     Icon = `<path d="M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2"/>`
	RedoIcon     Icon = `<path d="m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h2"/>`
	CloseIcon    Icon = `<path d="m6 6 12 12M18 6 6 18"/>`
	PlusIcon     Icon = `<path d="M5 12h14M12 5v14"/>`
	MinusIcon    Icon = `<path d="M5 12h14"/>`
	RightIcon    Icon = `<path d="M4 12h15M13 6l6 6-6 6"/>`
	DownIcon     Icon = `<path d="M12 4v15M6 13l6 6 6-6"/>`
	CopyIcon     Icon = `<rect x="9" y="9" width="11" height="11" rx="2"/><path d="M5 15a1 1 0 0 1-1-1V6a2 2 0 0 1 2-2h8a1 1 0 0 1 1 1"/>`
	EditIcon     Icon = `<path d="m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4"/>`
	DoneIcon     Icon = `<path d="m5 13 4.5 4.5L19 7"/>`
	SaveIcon     Icon = `<path d="M12 4v11M7 10l5 5 5-5M5 20h14"/>`
	OpenIcon     Icon = `<path d="M14 4h6v6M20 4l-9 9M18 14v6H4V6h6"/>`
	KeysIcon     Icon = `<rect x="2.5" y="6" width="19" height="12" rx="2"/><path d="M7 10h.01M12 10h.01M17 10h.01M8 14.5h8"/>`
	ExamplesIcon Icon = `<path d="M4 6h16M4 12h16M4 18h10"/>`
	SizeIcon     Icon = `<rect x="4" y="4" width="16" height="16" rx="2"/><path d="M4 12h16M12 4v16"/>`
	BrushIcon    Icon = `<path d="M20 4 10 14M10 14c-4-1-3 5-6 6 5 1 8-2 6-6z"/>`
	PasteIcon    Icon = `<rect x="5" y="5" width="14" height="16" rx="2"/><path d="M9 3h6v4H9z"/>`
	DiceIcon     Icon = `<rect x="4" y="4" width="16" height="16" rx="3"/><path stroke-width="2.6" d="M8.5 8.5h.01M12 12h.01M15.5 15.5h.01"/>`
	HelmetIcon   Icon = `<path fill="currentColor" fill-rule="evenodd" stroke="none" d="M12 1.5c-5 0-8.5 3.6-8.5 8.5v8.5l8.5 4.5 8.5-4.5V10c0-4.9-3.5-8.5-8.5-8.5zM6.5 9.5h11v3h-4.1V18h-2.8v-5.5H6.5z"/>`
	HeartIcon    Icon = `<path fill="currentColor" stroke="none" d="M12 21 3.5 12.4a5.3 5.3 0 0 1 7.6-7.4l.9.9.9-.9a5.3 5.3 0 0 1 7.6 7.4z"/>`
)

// Draw is the icon as an element.
func (i Icon) Draw() app.UI {
	return When(i != NoIcon, func() app.UI {
		return app.Raw(`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true" fill="none" stroke="currentColor" stroke-width="2" ` +
			`stroke-linecap="round" stroke-linejoin="round">` + string(i) + `</svg>`)
	})
}
