//go:build js && wasm

package panel

import (
	"slices"
	"strconv"
	"strings"
	"syscall/js"
	"unicode/utf16"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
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
	caret          int // where it goes if the text was not typed
	active, failed int // lines, or 0
	hinted         []int

	// The field is another size when these change, so its marked line may be out of sight.
	hints  int
	hidden bool
}

var field codeField

func (f *codeField) render(v *code.View, state fieldState) app.UI {
	f.wanted = state
	return dom.Div("code-field",
		app.Pre().Class("line-numbers").Attr("aria-hidden", "true"),
		dom.Div("code-sheet",
			app.Pre().Class("code-colours").Attr("aria-hidden", "true"),
			app.Textarea().ID(sourceID).Attr("aria-label", "Your code").Attr("aria-describedby", "source-keys").Attr("wrap", "off").ReadOnly(v.ReadOnly()).
				Attr("spellcheck", "false").Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off").
				On(dom.On("input", sourceID, func(js.Value) bool {
					source := f.area.Get("value").String()
					f.drawn.text.Source, f.tabLeaves = source, false
					v.Type(source)
					return true
				})).
				On(dom.On("keydown", sourceID, func(e js.Value) bool { return undoKey(v, e) || f.keyDown(e) })).
				On(dom.On("beforeinput", sourceID, func(e js.Value) bool { return f.beforeInput(v, e) })).
				On(dom.On("compositionend", sourceID, f.composed)).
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

// undoKey is Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y.
func undoKey(v *code.View, e js.Value) bool {
	const z, y = 90, 89 // key codes, which are the same in every alphabet
	key := e.Get("keyCode").Int()
	if !e.Get("ctrlKey").Truthy() && !e.Get("metaKey").Truthy() || e.Get("altKey").Truthy() || key != z && key != y {
		return false
	}
	e.Call("preventDefault")
	if key == y || e.Get("shiftKey").Truthy() {
		v.RedoTyping()
	} else {
		v.UndoTyping()
	}
	return true
}

func (f *codeField) keyDown(e js.Value) bool {
	key := e.Get("key").String()
	switch {
	case dom.Composing(e), key == "Shift", key == "Tab" && f.tabLeaves, f.area.Get("readOnly").Bool():
		return false
	case e.Get("metaKey").Truthy(), key != "}" && (e.Get("ctrlKey").Truthy() || e.Get("altKey").Truthy()): // some keyboards need AltGr for }
		return false
	}
	f.tabLeaves = key == "Escape"
	if key == "Tab" || key == "Enter" || key == "Backspace" || key == "}" {
		f.press(e, f.selection(), key)
	}
	return false
}

// beforeInput hears what has no key event on a phone or in a menu.
func (f *codeField) beforeInput(v *code.View, e js.Value) bool {
	switch e.Get("inputType").String() {
	case "insertLineBreak", "insertParagraph":
		if e.Get("cancelable").Bool() {
			f.press(e, f.selection(), "Enter")
		}
		return false
	case "historyUndo":
		v.UndoTyping()
	case "historyRedo":
		v.RedoTyping()
	default:
		return false
	}
	e.Call("preventDefault")
	return true
}

// composed indents a line break that a phone's keyboard sent with the word before it.
func (f *codeField) composed(e js.Value) bool {
	if at := f.selection(); strings.HasSuffix(e.Get("data").String(), "\n") && strings.HasSuffix(at.Text[:at.Start], "\n") {
		at.Start--
		f.press(e, at, "Enter")
	}
	return false
}

func (f *codeField) selection() typing.Field {
	text := f.area.Get("value").String()
	offset := func(end string) int { return byteOffset(text, f.area.Get(end).Int()) }
	return typing.Field{Language: f.wanted.text.Language, Text: text, Start: offset("selectionStart"), End: offset("selectionEnd")}
}

// press makes a key's edit, if it has one, as if it were typed. execCommand keeps the caret in sight.
func (f *codeField) press(e js.Value, at typing.Field, key string) {
	edit, ok := at.Key(key, e.Get("shiftKey").Truthy())
	if !ok {
		return
	}
	e.Call("preventDefault")
	text := at.Text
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
func units(text string) int { return len(utf16.Encode([]rune(text))) }

// byteOffset is the inverse of units.
func byteOffset(text string, units int) int {
	return len(string(utf16.Decode(utf16.Encode([]rune(text))[:units])))
}

func (f *codeField) paste(v *code.View, e js.Value) bool {
	transfer := e.Get("clipboardData")
	if transfer.Truthy() && v.ReplacedBy(transfer.Call("getData", "text/plain").String()) {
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
	recoloured := f.recolour(colours, scroller.Get("firstElementChild"))
	if source := f.wanted.text.Source; source != f.drawn.text.Source {
		before := source[:f.wanted.caret]
		area.Set("value", source)
		area.Call("setSelectionRange", units(before), units(before))
		scroller.Set("scrollLeft", 0)
		scrollTo(scroller, lines.Index(strings.Count(before, "\n")))
	}
	f.mark(scroller, lines, recoloured)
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

// mark highlights the line of the step, of an error and of a hint, and brings into sight the last that is new.
func (f *codeField) mark(scroller, lines js.Value, recoloured bool) {
	now, before := f.wanted, f.drawn
	resized, hinted := now.hints != before.hints || now.hidden != before.hidden, !slices.Equal(now.hinted, before.hinted)
	if !recoloured && !resized && !hinted && now.active == before.active && now.failed == before.failed {
		return
	}
	for _, line := range f.marked {
		line.Call("removeAttribute", "class")
	}
	f.marked = f.marked[:0]
	mark := func(class string, number int, isNew bool) {
		if number > 0 {
			line := lines.Index(min(number, lines.Length()) - 1)
			line.Set("className", class)
			f.marked = append(f.marked, line)
			if isNew || resized {
				scrollTo(scroller, line)
			}
		}
	}
	mark("active", now.active, now.active != before.active)
	mark("failed", now.failed, now.failed != before.failed)
	for _, number := range slices.Backward(now.hinted) {
		mark("hinted", number, hinted)
	}
	if hinted && now.hinted != nil {
		scrollPastIndent(scroller, f.marked[len(f.marked)-1])
	}
}

// scrollTo brings a line into sight, with a little of the code round it.
func scrollTo(scroller, line js.Value) {
	top, height, space := line.Get("offsetTop").Int(), line.Get("offsetHeight").Int(), scroller.Get("clientHeight").Int()
	margin := max(0, min(2*height, (space-height)/2))
	scroller.Set("scrollTop", max(top+height+margin-space, min(scroller.Get("scrollTop").Int(), top-margin)))
}

// scrollPastIndent brings as much of a long line into sight as its indentation allows.
func scrollPastIndent(scroller, line js.Value) {
	contents, text := dom.Document.Call("createRange"), line.Get("textContent").String()
	contents.Call("selectNodeContents", line)
	width := contents.Call("getBoundingClientRect").Get("width").Float()
	indent := width * float64(len(text)-len(strings.TrimLeft(text, " "))) / float64(max(1, len(text)))
	space := scroller.Get("clientWidth").Float() - 2*scroller.Get("firstElementChild").Get("offsetWidth").Float()
	scroller.Set("scrollLeft", max(0, min(indent, width-space)))
}
