//go:build js && wasm

package main

import (
	"strings"
	"syscall/js"

	"dungeongame/app/board"
	"dungeongame/app/dialog"
	"dungeongame/app/dom"
	"dungeongame/app/panel"
	"dungeongame/internal/view"
	"dungeongame/internal/workspace"
)

func keyOf(e js.Value) view.Key {
	return view.Key{
		Name: e.Get("key").String(), Shift: e.Get("shiftKey").Truthy(), Alt: e.Get("altKey").Truthy(),
		Ctrl: e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(),
	}
}

// keyDown gives a key to the workspace, unless the focused control has a use for it.
func (p *page) keyDown(e js.Value) bool {
	if dom.CurrentDialog() != nil || dom.Composing(e) || e.Get("defaultPrevented").Truthy() {
		return false
	}
	keyboard, key, target, used := workspace.Keyboard{Workspace: p.Workspace}, keyOf(e), e.Get("target"), false
	if key.Name == "Tab" {
		dom.Clicked = js.Null()
	}
	switch id := dom.Attr(target, "id"); {
	case keyboard.IsPagerKey(key):
		used = keyboard.PageKey(key)
	case id == board.EntryID:
		used = keyboard.EntryKey(key)
	case id == board.GridID && key.Name == "?":
		dom.OpenDialog(dialog.Keys{})
		used = true
	case id == board.GridID && key.Character() && dom.ByID(panel.ReplyID).Truthy():
		// The key goes on to the field for the answer, and types there.
		panel.SelectReply()
	case id == board.GridID:
		used = keyboard.BoardKey(key)
	case !keepsKey(target, key) || key.Name == " " && target.Equal(dom.Clicked):
		used = keyboard.PageKey(key)
	}
	if used {
		e.Call("preventDefault")
	}
	return used
}

// keepsKey reports whether the browser's own meaning of a key comes first.
func keepsKey(target js.Value, key view.Key) bool {
	root := dom.Document.Get("documentElement")
	switch {
	case key.Ctrl && dom.Entered(target):
		return false // the browser's undo would bring back the number, and not the rooms
	case dom.Within(target, dom.TextFields):
		return true
	case key.Ctrl || key.Name == "Escape":
		return false
	case dom.Within(target, "select, .overview"):
		return true
	case key.Name == " " || key.Name == "Enter":
		return dom.Within(target, "button, a, summary")
	case dom.Within(target, "input") && !key.Shift:
		return true
	case strings.HasPrefix(key.Name, "Page"):
		return root.Get("scrollHeight").Int() > root.Get("clientHeight").Int()
	}
	return false
}
