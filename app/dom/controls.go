//go:build js && wasm

package dom

import (
	"slices"
	"strconv"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Clicked is a button that has the focus only because the mouse pressed it.
var Clicked js.Value

// Button runs do when pressed. go-app keeps the first do that it saw for a label,
// so do must read state when it runs and capture only what the label fixes.
func Button(label string, picture Icon, do func()) app.HTMLButton {
	return Pressable(label, do).Body(picture.Draw(), app.Span().Text(label))
}

func IconButton(label string, picture Icon, do func()) app.HTMLButton {
	return Pressable(label, do).Class("icon").Attr("aria-label", label).Attr("title", label).Body(picture.Draw())
}

// Pressable is a button without content. name tells it from others, as in [On].
func Pressable(name string, do func()) app.HTMLButton {
	return app.Button().Type("button").On(On("click", name, func(e js.Value) bool {
		// The second half of a double click may land on a button that the first half brought up.
		repeated := Attr(e.Get("currentTarget"), "data-single") != "" && e.Get("detail").Int() > 1
		if repeated || Attr(e.Get("currentTarget"), "aria-disabled") == "true" {
			return false
		}
		Copied, Clicked = "", js.Null()
		if e.Get("detail").Truthy() {
			Clicked = e.Get("currentTarget")
		}
		do()
		return true
	}))
}

// SingleClick makes a button ignore the second click of a double click.
func SingleClick(b app.HTMLButton) app.HTMLButton { return b.Attr("data-single", "true") }

// Enabled greys a button out. Unlike a disabled one, it keeps the keyboard's focus.
func Enabled(is bool, b app.HTMLButton) app.HTMLButton {
	if is {
		return b
	}
	return b.Attr("aria-disabled", "true")
}

// Choices is a row of buttons of which one is pressed.
func Choices(name string, labels []string, chosen int, choose func(int)) app.HTMLDiv {
	return Div("choices", app.Range(labels).Slice(func(i int) app.UI {
		return Pressable(name+strconv.Itoa(i), func() { choose(i) }).Attr("aria-pressed", i == chosen).Text(labels[i])
	})).Attr("role", "group").Attr("aria-label", name)
}

func Menu(name string, labels []string, chosen int, choose func(int)) app.HTMLSelect {
	return app.Select().Attr("aria-label", name).Attr(ValueAttr(labels[chosen])).
		On(On("change", name, func(e js.Value) bool {
			choose(e.Get("target").Get("selectedIndex").Int())
			return true
		})).
		Body(app.Range(labels).Slice(func(i int) app.UI { return app.Option().Attr("value", labels[i]).Text(labels[i]) }))
}

// Slider is a range from low to high.
func Slider(name string, low, high, value int, slide func(int)) app.HTMLInput {
	return app.Input().Type("range").Attr("aria-label", name).Attr("min", low).Attr("max", high).
		Attr(ValueAttr(strconv.Itoa(value))).
		Attr("style", "--done:"+Share(value-low, high-low)).
		On(On("input", name, func(e js.Value) bool {
			slide(e.Get("target").Get("valueAsNumber").Int())
			return true
		}))
}

// Share is part of a whole, as a number for a style sheet.
func Share(part, whole int) string {
	return strconv.FormatFloat(float64(part)/float64(max(1, whole)), 'f', 4, 64)
}

// TextFields selects the controls that have their own use for keys and pasted text.
const TextFields = `input[type="text"], input[type="number"], textarea`

// TextField reports each keystroke.
func TextField(name, text string, typed func(string)) app.HTMLInput {
	return app.Input().Type("text").Attr(ValueAttr(text)).
		Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("spellcheck", "false").
		On(OnValue("input", name, typed))
}

// NumberField reports a number once it is entered.
func NumberField(name string, value, low, high int, entered func(string)) app.UI {
	return Labelled(name, app.Input().Type("number").Attr("min", low).Attr("max", high).
		Attr("data-on-change", "true").Attr(ValueAttr(strconv.Itoa(value))).
		On(OnValue("change", name, entered)))
}

// Entered reports whether an element is a [NumberField] whose number has been reported.
func Entered(field js.Value) bool {
	return Attr(field, "data-on-change") != "" && Attr(field, "data-value") == "="+field.Get("value").String()+"="
}

func OnValue(event, name string, do func(string)) (string, app.EventHandler, app.EventOption) {
	return On(event, name, func(e js.Value) bool {
		Copied = ""
		do(e.Get("target").Get("value").String())
		return true
	})
}

// Composing reports whether a key belongs to an input method. Safari ends the
// composition before the Enter that confirms it, and tells only by the key code.
func Composing(e js.Value) bool {
	const inputMethodKey = 229
	return e.Get("isComposing").Truthy() || e.Get("keyCode").Equal(js.ValueOf(inputMethodKey))
}

// OnEnter replaces submitting a form, which a sandboxed frame forbids.
func OnEnter(name string, do func()) (string, app.EventHandler, app.EventOption) {
	return On("keydown", name, func(e js.Value) bool {
		if e.Get("key").String() != "Enter" || Composing(e) {
			return false
		}
		e.Call("preventDefault")
		do()
		return true
	})
}

func Checkbox(label string, checked *bool) app.UI {
	return app.Label().Class("field").Body(
		app.Input().Type("checkbox").Checked(*checked).On(On("change", label, func(e js.Value) bool {
			*checked, Copied = e.Get("target").Get("checked").Bool(), ""
			return true
		})),
		app.Text(label),
	)
}

func Labelled(label string, control app.UI) app.UI {
	return app.Label().Class("field").Body(app.Span().Text(label), control)
}

// LabelsOf is the label of each item, for a menu.
func LabelsOf[T any](items []T, label func(T) string) []string {
	labels := make([]string, len(items))
	for i, item := range items {
		labels[i] = label(item)
	}
	return labels
}

// IndexOf is the index of an item, or 0 when it is missing.
func IndexOf[T comparable](items []T, item T) int { return max(0, slices.Index(items, item)) }

// ValueAttr is the attribute that setFieldValues copies to a field. go-app's own
// Value cannot clear a field, and may come before a range's max or a menu's
// options. The "=" keeps an empty value from vanishing.
func ValueAttr(value string) (string, any) { return "data-value", "=" + value + "=" }

func setFieldValues() {
	fields, active := Document.Call("querySelectorAll", "[data-value]"), Document.Get("activeElement")
	for i := range fields.Length() {
		field := fields.Index(i)
		held := Attr(field, "data-value")
		// A number being typed is not reported yet, so it is left alone.
		if Attr(field, "data-on-change") != "" && field.Equal(active) && field.Get("shown").Equal(js.ValueOf(held)) {
			continue
		}
		field.Set("shown", held)
		if value := js.ValueOf(held[1 : len(held)-1]); !field.Get("value").Equal(value) {
			field.Set("value", value)
		}
	}
}
