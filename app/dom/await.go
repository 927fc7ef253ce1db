//go:build js && wasm

package dom

import (
	"errors"
	"syscall/js"
)

// Await blocks until a promise settles. Call it from a goroutine: in an event
// handler it would block the very loop that settles the promise.
func Await(promise js.Value) (js.Value, error) {
	var value js.Value
	settled := make(chan error, 1)
	resolve := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		settled <- nil
		return nil
	})
	defer resolve.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A promise can be rejected with anything, not only an Error.
		settled <- errors.New(js.Global().Call("String", args[0]).String())
		return nil
	})
	defer reject.Release()
	js.Global().Get("Promise").Call("resolve", promise).Call("then", resolve, reject)
	err := <-settled
	return value, err
}

// BytesOf waits for the contents of a file, a blob or a response.
func BytesOf(source js.Value) ([]byte, error) {
	buffer, err := Await(source.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, Window.Get("Uint8Array").New(buffer))
	return data, nil
}
