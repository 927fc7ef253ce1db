//go:build js && wasm

package panel

import (
	"strconv"
	"strings"
	"syscall/js"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/lang"
	"dungeongame/internal/view/code"
	"dungeongame/internal/view/code/typing"
)

const sourceID = "source"

// A codeField is a native text area with transparent text, over a coloured copy
// of it. go-app draws only the empty parts. Their lines are put in by hand, so
// that a key or a step costs one line, however long the code is.
type codeField struct {
	wanted, drawn fieldState
	area          js.Value
	colours       typing.Colours
	coloured      code.Text
	marked        []js.Value
	tabLeaves     bool // Tab moves the focus: the keyboard has only just arrived, or Esc was pressed
	tabbing       bool // Tab is down
}

// A fieldState is all that the field shows.
type fieldState struct {
	text           code.Text
	active, failed int // lines, or 0
}

var field codeField

func (f *codeField) render(v *code.View, state fieldState) app.UI {
	f.wanted = state
	return dom.Div("code-field",
		app.Pre().Class("line-numbers").Attr("aria-hidden", "true"),
		dom.Div("code-sheet",
			app.Pre().Class("code-colours").Attr("aria-hidden", "true"),
			app.Textarea().ID(sourceID).Attr("aria-label", "Your code").Attr("aria-describedby", "source-keys").Attr("wrap", "off").
				Attr("spellcheck", "false").Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off").
				On(dom.On("input", sourceID, func(js.Value) bool {
					source := f.area.Get("value").String()
					f.drawn.text.Source, f.tabLeaves = source, false
					v.Type(source)
					return true
				})).
				On(dom.On("keydown", sourceID, f.keyDown)).
				On(dom.On("focus", sourceID, func(js.Value) bool { f.tabLeaves = f.tabbing; return false })).
				On(dom.On("pointerdown", sourceID, func(js.Value) bool { f.tabLeaves = false; return false })).
				On(dom.On("paste", sourceID, func(e js.Value) bool { return f.paste(v, e) })),
		),
	).Attr(dom.Untranslated()).Attr("tabindex", -1)
}

// WatchCode notes when Tab is down, so that Tab can pass through the text area.
func WatchCode() {
	dom.Listen(dom.Document, "keyup", func(js.Value) bool { field.tabbing = false; return false })
	dom.Listen(dom.Document, "keydown", func(e js.Value) bool {
		field.tabbing = e.Get("key").Equal(js.ValueOf("Tab"))
		return false
	})
}

func (f *codeField) keyDown(e js.Value) bool {
	key := e.Get("key").String()
	switch {
	case e.Get("isComposing").Truthy(), key == "Shift", key == "Tab" && f.tabLeaves:
		return false
	case e.Get("metaKey").Truthy(), key != "}" && (e.Get("ctrlKey").Truthy() || e.Get("altKey").Truthy()): // some keyboards need AltGr for }
		return false
	}
	f.tabLeaves = key == "Escape"
	if key != "Tab" && key != "Enter" && key != "Backspace" && key != "}" {
		return false
	}
	text := f.drawn.text.Source
	offset := func(end string) int { return byteOffset(text, f.area.Get(end).Int()) }
	edit, ok := typing.Field{Language: f.wanted.text.Language, Text: text, Start: offset("selectionStart"), End: offset("selectionEnd")}.
		Key(key, e.Get("shiftKey").Truthy())
	if ok {
		e.Call("preventDefault")
		f.apply(text, edit)
	}
	return false
}

// apply makes an edit as if it were typed. Only execCommand puts it on the browser's own undo stack.
func (f *codeField) apply(text string, edit typing.Edit) {
	f.area.Call("setSelectionRange", units(text[:edit.From]), units(text[:edit.To]))
	if edit.Text == "" {
		dom.Document.Call("execCommand", "delete")
	} else {
		dom.Document.Call("execCommand", "insertText", false, edit.Text)
	}
	text = text[:edit.From] + edit.Text
	f.area.Call("setSelectionRange", units(text[:edit.Start]), units(text[:edit.End]))
}

// units is the length of a text as JavaScript counts it.
func units(text string) (n int) {
	for _, r := range text {
		n += utf16.RuneLen(r)
	}
	return n
}

// byteOffset is the inverse of units.
func byteOffset(text string, units int) int {
	for at, r := range text {
		if units <= 0 {
			return at
		}
		units -= utf16.RuneLen(r)
	}
	return len(text)
}

func (f *codeField) paste(v *code.View, e js.Value) bool {
	transfer := e.Get("clipboardData")
	if !transfer.Truthy() {
		return false
	}
	// A whole solution takes the place of the empty signature.
	if text := transfer.Call("getData", "text/plain").String(); v.Text().Blank() && lang.IsSource(text) && strings.Contains(text, "class Solution") {
		f.area.Call("select")
	}
	return false
}

// DrawCode brings the text area and its colours up to date after a render.
func DrawCode() {
	f, area := &field, dom.ByID(sourceID)
	if !area.Truthy() {
		return
	}
	if !area.Equal(f.area) {
		*f = codeField{wanted: f.wanted, area: area, tabbing: f.tabbing}
	}
	colours := area.Get("previousElementSibling")
	scroller, lines := area.Call("closest", ".code-field"), colours.Get("children")
	if f.wanted.text.Source != f.drawn.text.Source {
		area.Set("value", f.wanted.text.Source)
		if !f.wanted.text.Blank() {
			area.Call("setSelectionRange", 0, 0)
		} else if body := strings.Index(f.wanted.text.Source, "\n    }"); body > 0 {
			area.Call("setSelectionRange", body, body)
		}
		scroller.Call("scrollTo", 0, 0)
	}
	recoloured := f.recolour(colours, scroller.Get("firstElementChild"))
	if f.wanted.active != f.drawn.active || f.wanted.failed != f.drawn.failed || recoloured {
		f.mark(scroller, lines)
	}
	f.drawn = f.wanted
}

// recolour redraws the lines that have changed, and reports whether there were any.
func (f *codeField) recolour(colours, numbers js.Value) bool {
	if f.wanted.text == f.coloured && len(f.colours.Lines) > 0 {
		return false
	}
	f.coloured = f.wanted.text
	first, removed, added := f.colours.Update(f.coloured.Language, f.coloured.Source)
	var markup strings.Builder
	for _, line := range f.colours.Lines[first : first+added] {
		markup.WriteString("<div>")
		for _, span := range line.Spans {
			if span.Class == "" {
				markup.WriteString(prose.EscapeHTML(span.Text))
			} else {
				markup.WriteString(`<span class="` + span.Class + `">` + prose.EscapeHTML(span.Text) + "</span>")
			}
		}
		markup.WriteString("</div>")
	}
	changed := dom.Document.Call("createRange")
	changed.Call("setStart", colours, first)
	changed.Call("setEnd", colours, first+removed)
	changed.Call("deleteContents")
	changed.Call("insertNode", changed.Call("createContextualFragment", markup.String()))
	if added != removed {
		var text []byte
		for i := range f.colours.Lines {
			text = append(strconv.AppendInt(text, int64(i+1), 10), '\n')
		}
		numbers.Set("textContent", string(text))
	}
	// The text area scrolls by itself when a line grows before the colours under it do.
	f.area.Call("scrollTo", 0, 0)
	return true
}

// mark highlights the line of the step and of an error, and brings into sight the one that has changed.
func (f *codeField) mark(scroller, lines js.Value) {
	for _, line := range f.marked {
		line.Call("removeAttribute", "class")
	}
	f.marked = f.marked[:0]
	for _, m := range [...]struct {
		class        string
		line, before int
	}{{"active", f.wanted.active, f.drawn.active}, {"failed", f.wanted.failed, f.drawn.failed}} {
		if m.line < 1 {
			continue
		}
		line := lines.Index(min(m.line, lines.Length()) - 1)
		line.Set("className", m.class)
		f.marked = append(f.marked, line)
		if m.line != m.before {
			top, height := line.Get("offsetTop").Int(), line.Get("offsetHeight").Int()
			scroller.Set("scrollTop", max(top+3*height-scroller.Get("clientHeight").Int(), min(scroller.Get("scrollTop").Int(), top-height)))
		}
	}
}
