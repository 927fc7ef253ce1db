//go:build js && wasm

package dialog

import (
	"errors"
	"fmt"
	"syscall/js"

	"dungeongame/app/dom"
	"dungeongame/internal/gridtext"
)

// watchFiles takes text pasted outside any field, and files dropped anywhere.
func (p *Dialogs) watchFiles() {
	dom.Listen(dom.Document, "paste", func(e js.Value) bool {
		if !p.takesText() || dom.Within(e.Get("target"), dom.TextFields) {
			return false
		}
		return p.takeTransfer(e, e.Get("clipboardData"))
	})
	dom.Listen(dom.Document, "dragover", func(e js.Value) bool {
		if p.takesText() {
			e.Call("preventDefault")
		}
		return false
	})
	dom.Listen(dom.Document, "drop", func(e js.Value) bool {
		// Text dragged about the page, or into a field, is not meant as a dungeon.
		transfer := e.Get("dataTransfer")
		if transfer.Truthy() && transfer.Get("files").Length() == 0 && (dom.Within(e.Get("target"), dom.TextFields) || p.draggingOwn) {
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
	_, pasting := dom.CurrentDialog().(*paste)
	return p.CanLoad() && (dom.CurrentDialog() == nil || pasting)
}

func (p *Dialogs) takeTransfer(e, transfer js.Value) bool {
	if !transfer.Truthy() {
		return false
	}
	e.Call("preventDefault")
	// A spreadsheet copies a picture of the cells too, so its text comes first.
	text, files := transfer.Call("getData", "text/plain").String(), transfer.Get("files")
	if files.Length() > 0 && (text == "" || e.Get("type").String() == "drop") {
		p.takeFile(files)
	} else {
		p.take([]byte(text), nil)
	}
	return true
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
		dom.Later(func() { p.take(data, err) })
	}()
}

func readFile(file js.Value) ([]byte, error) {
	name := file.Get("name").String()
	if file.Get("size").Float() > gridtext.MaxBytes {
		return nil, fmt.Errorf("the file %s is past the limit of %d MiB", name, gridtext.MaxBytes>>20)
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

// take loads a text straight away if it can, and otherwise shows it in the dialog.
func (p *Dialogs) take(data []byte, err error) {
	d, open := dom.CurrentDialog().(*paste)
	switch {
	case open && err != nil:
		d.err = err
	case open:
		d.read(data)
	case err != nil:
		p.Messages.Report(err)
	case p.Paste(data):
		d = &paste{p: p}
		d.read(data)
		dom.OpenDialog(d)
	}
}
