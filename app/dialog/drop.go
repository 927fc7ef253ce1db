//go:build js && wasm

package dialog

import (
	"errors"
	"fmt"
	"syscall/js"

	"dungeongame/app/dom"
	"dungeongame/internal/text/paste"
)

// watchFiles takes text pasted outside any field, and files dropped anywhere.
func (p *Dialogs) watchFiles() {
	dom.Listen(dom.Document, "paste", func(e js.Value) bool {
		transfer := e.Get("clipboardData")
		switch target := e.Get("target"); {
		case !transfer.Truthy():
			return false
		case dom.Within(target, "textarea#source"):
			return p.takeFromEditor(e, transfer.Call("getData", "text/plain"))
		case dom.Within(target, dom.TextFields):
			return p.stopLongText(e, transfer.Call("getData", "text/plain"))
		}
		return p.takesText() && p.takeTransfer(e, transfer)
	})
	dom.Listen(dom.Document, "beforeinput", func(e js.Value) bool { return p.stopLongText(e, e.Get("data")) })
	dom.Listen(dom.Document, "dragover", func(e js.Value) bool {
		if p.takesText() {
			e.Call("preventDefault")
		}
		return false
	})
	dom.Listen(dom.Document, "drop", func(e js.Value) bool {
		// Text dragged about the page, or into a field, is not meant as a dungeon.
		transfer := e.Get("dataTransfer")
		if !transfer.Truthy() || transfer.Get("files").Length() == 0 && (dom.Within(e.Get("target"), dom.TextFields) || p.draggingOwn) {
			return false
		}
		return p.takesText() && p.takeTransfer(e, transfer)
	})
	for _, event := range []string{"dragstart", "dragend"} {
		dom.Listen(dom.Document, event, func(js.Value) bool {
			p.draggingOwn = event == "dragstart"
			return false
		})
	}
}

func (p *Dialogs) takesText() bool {
	_, pasting := dom.CurrentDialog().(*pasteDialog)
	return (p.CanLoad() || p.Code.Offered()) && (dom.CurrentDialog() == nil || pasting)
}

func (p *Dialogs) takeTransfer(e, transfer js.Value) bool {
	e.Call("preventDefault")
	// A spreadsheet copies a picture of the cells too, so its text comes first.
	text, files := transfer.Call("getData", "text/plain"), transfer.Get("files")
	if files.Length() > 0 && (lengthOf(text) == 0 || e.Get("type").String() == "drop") {
		p.takeFile(files)
	} else {
		data, err := bytesOf(text)
		p.take("", data, err)
	}
	return true
}

// stopLongText keeps a text out of a field when the browser would take seconds to lay it
// out. The paste dialog reads such a text without showing it, and other fields refuse it.
func (p *Dialogs) stopLongText(e, text js.Value) bool {
	_, pasting := dom.CurrentDialog().(*pasteDialog)
	switch length := lengthOf(text); {
	case e.Get("defaultPrevented").Truthy():
		return false
	case pasting && length > paste.MaxShown:
		data, err := bytesOf(text)
		p.take("", data, err)
	case length > paste.MaxInField:
		p.Messages.Report(paste.TooLongForField())
	default:
		return false
	}
	e.Call("preventDefault")
	return true
}

// lengthOf measures a JavaScript string without copying it. Any other value has length 0.
func lengthOf(text js.Value) int {
	if text.Type() != js.TypeString {
		return 0
	}
	return dom.Window.Get("Object").Invoke(text).Length()
}

// bytesOf copies a JavaScript string, unless it is too large.
func bytesOf(text js.Value) ([]byte, error) {
	if lengthOf(text) > paste.MaxBytes {
		return nil, paste.TooLarge("the text")
	}
	return []byte(text.String()), nil
}

func (p *Dialogs) takeFile(files js.Value) {
	if files.Length() == 0 {
		return
	}
	file, several := files.Index(0), files.Length() > 1
	go func() {
		data, err := readFile(file)
		if several {
			err = errors.New("that is several files: open one at a time")
		}
		dom.Later(func() { p.take(file.Get("name").String(), data, err) })
	}()
}

func readFile(file js.Value) ([]byte, error) {
	name := file.Get("name").String()
	if file.Get("size").Float() > paste.MaxBytes {
		return nil, paste.TooLarge("the file " + name)
	}
	data, err := dom.BytesOf(file)
	if err != nil {
		return nil, fmt.Errorf("the file %s could not be read: %w", name, err)
	}
	if len(data) == 0 {
		return nil, fmt.Errorf("the file %s is empty", name)
	}
	return data, nil
}

// take loads a text at once if nothing is in doubt, and otherwise shows it in the dialog.
// A solution goes to the code editor. The file's name may be "".
func (p *Dialogs) take(name string, data []byte, err error) {
	d, open := dom.CurrentDialog().(*pasteDialog)
	switch {
	case open && err != nil:
		d.refusal = err
	case open:
		d.show(data, paste.ReadFile(name, data))
	case err != nil:
		p.Messages.Report(err)
	default:
		text := paste.ReadFile(name, data)
		if p.PasteText(text) {
			p.openPasteOn(data, text)
		}
	}
}

// takeFromEditor keeps a text that is not code out of the code editor.
func (p *Dialogs) takeFromEditor(e, pasted js.Value) bool {
	data, err := bytesOf(pasted)
	text := paste.Read(data)
	taken, mustChoose := p.PasteInEditor(text, len(data))
	p.Messages.Report(err)
	if taken || err != nil {
		e.Call("preventDefault")
	}
	if mustChoose {
		p.openPasteOn(data, text)
	}
	return taken || err != nil
}
