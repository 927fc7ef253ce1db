//go:build js && wasm

package board

import (
	"strconv"
	"syscall/js"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// Dialogs opens the dialogs that the toolbar offers.
type Dialogs struct{ Examples, Paste, Random func() }

const moreToolsID = "more-tools"

// Toolbar is the tools that change the dungeon.
func (b *Board) Toolbar(open Dialogs) app.UI {
	return dom.When(b.CanLoad() && !b.Options.Embed && !b.Frame.NoTools, func() app.UI {
		shown := []any{prose.Size(b.Dungeon()), b.Editor.Tools(), b.toolMenu, b.Editor.Editable, b.History.CanUndo(), b.History.CanRedo()}
		return dom.Memo("tools", shown, func() app.UI { return b.tools(open) })
	})
}

// tools has the rarer ones in a menu. Where there is space, the style sheet lays that open in the bar.
func (b *Board) tools(open Dialogs) app.UI {
	size := prose.Size(b.Dungeon())
	item := func(label string, picture dom.Icon, do func()) app.HTMLButton {
		return dom.Button(label, picture, func() {
			b.closeToolMenu()
			do()
		})
	}
	toggle := func(name, label string, picture dom.Icon, own edit.Tools) app.UI {
		return dom.When(b.Editor.Editable, func() app.UI {
			return item(label, picture, func() { b.Editor.ToggleTools(own) }).Attr("aria-label", name).Attr("aria-expanded", b.Editor.Tools() == own)
		})
	}
	return dom.Div("bar tools",
		dom.Button("Examples", dom.ExamplesIcon, open.Examples),
		dom.Button("Tools", dom.EditIcon, func() { b.toolMenu = !b.toolMenu }).ID(moreToolsID).Attr("aria-expanded", b.toolMenu),
		dom.Div("tool-menu",
			toggle("Size: "+size, size, dom.SizeIcon, edit.SizeTools),
			toggle("Paint", "Paint", dom.BrushIcon, edit.PaintTools),
			item("Paste", dom.PasteIcon, open.Paste),
			item("Random", dom.DiceIcon, open.Random)),
		dom.Div("choices push", b.UndoButtons()...),
	).Attr("role", "group").Attr("aria-label", "Edit")
}

// closeToolMenu gives the focus to the menu's button, so that a dialog returns it there.
func (b *Board) closeToolMenu() {
	if b.toolMenu {
		b.toolMenu = false
		dom.Focus(dom.ByID(moreToolsID))
	}
}

// watchToolMenu closes the menu on Escape, and when the pointer or the focus goes elsewhere.
func (b *Board) watchToolMenu() {
	for _, event := range []string{"pointerdown", "focusin"} {
		dom.Listen(dom.Document, event, func(e js.Value) bool {
			leaves := b.toolMenu && !dom.Within(e.Get("target"), ".tool-menu, #"+moreToolsID)
			b.toolMenu = b.toolMenu && !leaves
			return leaves
		})
	}
	dom.Listen(dom.Document, "keydown", func(e js.Value) bool {
		closes := b.toolMenu && e.Get("key").String() == "Escape"
		if closes {
			b.closeToolMenu()
		}
		return closes
	})
}

// UndoButtons is Undo and Redo.
func (b *Board) UndoButtons() []app.UI {
	return []app.UI{
		dom.Enabled(b.History.CanUndo(), dom.IconButton("Undo", dom.UndoIcon, b.History.Undo)),
		dom.Enabled(b.History.CanRedo(), dom.IconButton("Redo", dom.RedoIcon, b.History.Redo)),
	}
}

// ToolPanel is the second row of tools, when one is open.
func (b *Board) ToolPanel() app.UI {
	return dom.When(b.Editor.Tools() != edit.NoTools && b.Editor.Editable, func() app.UI {
		if b.Editor.Tools() == edit.SizeTools {
			return b.sizeTools()
		}
		brush, strength := b.Editor.Brush()
		return dom.Div("bar tray",
			dom.Choices("Brush", []string{"No brush", "Monsters", "Potions", "Empty"}, int(brush), func(i int) { b.Editor.SetBrush(edit.Brush(i)) }),
			dom.NumberField("Strength", strength, 1, solver.MaxRoom, b.Editor.SetStrength),
		)
	})
}

func (b *Board) sizeTools() app.UI {
	d, cursor := b.Dungeon(), b.Editor.Selected()
	resize := func(rows, cols string) { b.Do(func() { b.Editor.Resize(rows, cols) }) }
	pair := func(line string, at int, insert, remove func()) app.UI {
		return dom.Div("row",
			app.Span().Class("quiet").Text("At "+line+" "+strconv.Itoa(at)),
			dom.Div("choices", dom.IconButton("Insert "+line, dom.PlusIcon, func() { b.Do(insert) }), dom.IconButton("Delete "+line, dom.MinusIcon, func() { b.Do(remove) })))
	}
	return dom.Div("bar tray",
		dom.NumberField("Rows", d.Rows(), 1, solver.MaxSide, func(rows string) { resize(rows, strconv.Itoa(b.Dungeon().Cols())) }),
		dom.NumberField("Columns", d.Cols(), 1, solver.MaxSide, func(cols string) { resize(strconv.Itoa(b.Dungeon().Rows()), cols) }),
		dom.Div("row push", pair("row", cursor.Row, b.Editor.InsertRow, b.Editor.DeleteRow), pair("column", cursor.Col, b.Editor.InsertCol, b.Editor.DeleteCol)),
	)
}
