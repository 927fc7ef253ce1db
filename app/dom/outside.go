//go:build js && wasm

package dom

import "syscall/js"

// An Outside is a value that another script made: a message, a history entry or
// a course's object. It may be anything, and syscall/js panics on some values,
// such as a BigInt. Its methods never do.
type Outside struct{ value js.Value }

// OutsideOf is a property of an object, or undefined if reading it throws.
func OutsideOf(object js.Value, name string) Outside { return Outside{object}.Get(name) }

// Get is a property of the value, or undefined if reading it throws.
func (o Outside) Get(name string) (property Outside) {
	_ = Try(func() { property.value = Window.Get("Reflect").Call("get", o.value, name) })
	return property
}

// Present reports whether the value is true in a JavaScript condition.
func (o Outside) Present() bool { return Window.Call("Boolean", o.value).Bool() }

// IsObject reports whether the value can have properties of its own.
func (o Outside) IsObject() bool { return Window.Call("Object", o.value).Equal(o.value) }

// Is reports whether the value is this very string, number or object.
func (o Outside) Is(other any) bool {
	if other, ok := other.(Outside); ok {
		return o.value.Equal(other.value)
	}
	return o.value.Equal(js.ValueOf(other))
}

// Text is the value if it is a string.
func (o Outside) Text() (text string, ok bool) {
	// Only a string is the same value as its own conversion to a string.
	_ = Try(func() {
		if converted := Window.Call("String", o.value); Window.Get("Object").Call("is", converted, o.value).Bool() {
			text, ok = converted.String(), true
		}
	})
	return text, ok
}

// describe is the message of something that was thrown.
func (o Outside) describe() string {
	if !o.value.InstanceOf(Window.Get("Error")) {
		return "no reason was given"
	}
	return Window.Call("String", o.value).String()
}

// Call calls a method and converts its result to a string. It is "" if that throws.
func (o Outside) Call(method string, args ...string) (result string) {
	_ = Try(func() {
		result = Window.Call("String", Window.Get("Reflect").Call("apply", o.Get(method).value, o.value, anySlice(args))).String()
	})
	return result
}
