// Package workspacetest opens a page without a browser, and uses it as the learner would.
package workspacetest

import (
	"strings"

	"dungeongame/internal/board"
	"dungeongame/internal/text/link"
	"dungeongame/internal/text/paste"
	"dungeongame/internal/view"
	"dungeongame/internal/view/code"
	"dungeongame/internal/view/explore"
	"dungeongame/internal/view/learn"
	"dungeongame/internal/view/practice"
	"dungeongame/internal/view/puzzle"
	"dungeongame/internal/view/why"
	"dungeongame/internal/workspace"
	"dungeongame/solver"
)

// A Page is a workspace with every view at hand.
type Page struct {
	*workspace.Workspace
	Explore  *explore.View
	Learn    *learn.View
	Why      *why.View
	Code     *code.View
	Practice *practice.View
	Puzzle   *puzzle.View
}

// Open opens a link's fragment on a board of a laptop's size.
func Open(fragment string) *Page {
	return OpenWith(view.Stores{Tab: view.Memory{}, Lasting: view.Memory{}}, fragment)
}

// Reload is the page that a reload of this one gives.
func (p *Page) Reload() *Page {
	return OpenWith(p.Stores, link.Encode(p.Link()))
}

// OpenWith is Open in a browser that has stored something.
func OpenWith(stores view.Stores, fragment string) *Page {
	p := new(Page)
	p.Workspace = workspace.New(stores, func(c *view.Context) map[link.View]view.View {
		p.Explore, p.Learn, p.Why, p.Practice, p.Puzzle = explore.New(c), learn.New(c), why.New(c), practice.New(c), puzzle.New(c)
		p.Code = code.New(c)
		return map[link.View]view.View{link.Code: p.Code, link.Explore: p.Explore, link.Learn: p.Learn, link.Why: p.Why, link.Practice: p.Practice, link.Puzzle: p.Puzzle}
	})
	p.Begin(link.Decode(fragment))
	p.Measure(780, 480)
	p.Refresh()
	return p
}

// Open follows a link in the same tab.
func (p *Page) Open(fragment string) { p.OpenState(link.Decode(fragment)) }

// Middle is the point in the middle of a room.
func (p *Page) Middle(row, col int) board.Point {
	l := p.Window.Layout()
	return board.Point{X: l.Cols.Start + l.Cols.Offset(col) + l.Cols.Pitch/2, Y: l.Rows.Start + l.Rows.Offset(row) + l.Rows.Pitch/2}
}

// Keys presses keys on the board. "Ctrl+", "Alt+" and "Shift+" may lead a name.
func (p *Page) Keys(names ...string) {
	keyboard := workspace.Keyboard{Workspace: p.Workspace}
	for _, name := range names {
		var k view.Key
		name, k.Ctrl = strings.CutPrefix(name, "Ctrl+")
		name, k.Alt = strings.CutPrefix(name, "Alt+")
		k.Name, k.Shift = strings.CutPrefix(name, "Shift+")
		if !p.Editor.Entry().Open {
			keyboard.BoardKey(k)
		} else if !keyboard.EntryKey(k) {
			p.Editor.TypeEntry(p.Editor.Entry().Text + k.Name)
		}
		p.Refresh()
	}
}

// Reply types a number into the field under the board, if there is one, and sends it.
func (p *Page) Reply(text string) {
	p.Learn.Typed, p.Practice.Typed, p.Puzzle.Typed = text, text, text
	if v, ok := p.View().(interface {
		Asking() bool
		Reply() bool
	}); ok && v.Asking() {
		v.Reply()
	}
}

// Paste pastes a text outside any field.
func (p *Page) Paste(data []byte) (mustChoose bool) { return p.PasteText(paste.Read(data)) }

// At is the position of a room.
func At(row, col int) solver.Pos { return solver.Pos{Row: row, Col: col} }
