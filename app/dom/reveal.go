//go:build js && wasm

package dom

// toReveal selects the element to scroll into sight after the next render.
var toReveal string

// Reveal scrolls an element into sight once it is drawn. It never scrolls a course page.
func Reveal(selector string) { toReveal = selector }

func reveal() {
	if toReveal == "" {
		return
	}
	element := Document.Call("querySelector", toReveal)
	toReveal = ""
	if !element.Truthy() {
		return
	}
	if !Framed() {
		element.Call("scrollIntoView", map[string]any{"block": "nearest"})
		return
	}
	for box := element.Get("parentElement"); box.Truthy(); box = box.Get("parentElement") {
		bottom := min(box.Call("getBoundingClientRect").Get("bottom").Float(), Window.Get("innerHeight").Float())
		box.Call("scrollBy", 0, max(0, element.Call("getBoundingClientRect").Get("bottom").Float()-bottom))
	}
}
