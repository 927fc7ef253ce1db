//go:build js && wasm

package dom

import (
	"errors"
	"strings"
	"syscall/js"
	"time"
)

var (
	Window   = js.Global()
	Document = Window.Get("document")
)

func ByID(id string) js.Value { return Document.Call("getElementById", id) }

// Attr is an element's attribute, or "" when either is missing.
func Attr(element js.Value, name string) string {
	if element.Truthy() && element.Get("getAttribute").Truthy() {
		if value := element.Call("getAttribute", name); value.Truthy() {
			return value.String()
		}
	}
	return ""
}

// Meta is a setting that an export wrote into the page.
func Meta(name string) string {
	return Attr(Document.Call("querySelector", `meta[name="`+name+`"]`), "content")
}

// Within reports whether an element is, or is inside, one that the selector matches.
func Within(element js.Value, selector string) bool {
	return element.Truthy() && element.Get("closest").Truthy() && element.Call("closest", selector).Truthy()
}

func Focus(element js.Value) {
	if element.Truthy() {
		element.Call("focus", map[string]any{"preventScroll": Framed()})
	}
}

// Select focuses a field and selects its text, if the field is still in the page.
func Select(id string) {
	if field := ByID(id); field.Truthy() {
		Focus(field)
		field.Call("select")
	}
}

// Framed reports whether the page is inside another.
func Framed() bool { return !Window.Get("parent").Equal(Window) }

// OwnAddress is the page's address without its fragment.
func OwnAddress() string {
	base, _, _ := strings.Cut(Window.Get("location").Get("href").String(), "#")
	return base
}

// Sandboxed reports whether a host's frame forbids new tabs, downloads and printing.
func Sandboxed() bool {
	return Framed() && Window.Get("origin").String() == "null" && Window.Get("location").Get("protocol").String() != "file:"
}

// AfterPaint runs do when the next frame has been painted. A Go timer would not
// serve, because it fires in any event that comes first.
func AfterPaint(do func()) {
	Window.Call("requestAnimationFrame", Callback(func(js.Value) bool {
		Window.Call("setTimeout", Callback(func(js.Value) bool { do(); return false }), 1, nil) // a Callback needs an argument
		return false
	}))
}

// Download offers data as a file.
func Download(name, mediaType string, data []byte) {
	bytes := Window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	address := Window.Get("URL").Call("createObjectURL", Window.Get("Blob").New([]any{bytes}, map[string]any{"type": mediaType}))
	anchor := Document.Call("createElement", "a")
	anchor.Set("href", address)
	anchor.Set("download", name)
	anchor.Call("click")
	time.AfterFunc(time.Minute, func() { Window.Get("URL").Call("revokeObjectURL", address) })
}

// CatchRefusal turns an exception into an error: a browser may refuse a frame
// its own address, or a page its own canvas.
func CatchRefusal(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case js.Error:
		*err = errors.New("the browser refused: " + Outside{thrown.Value}.describe())
	default:
		panic(thrown)
	}
}

// Try does the same for one call.
func Try(do func()) (err error) {
	defer CatchRefusal(&err)
	do()
	return nil
}
