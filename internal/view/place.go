package view

import (
	"strings"

	"dungeongame/internal/text/link"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// A Place is a view, or a page of one, that may show other dungeons than the
// learner's own. It holds the one rule for whose dungeon is on the board:
//
//   - An edit changes the dungeon on the board and no other. Only Keep replaces the learner's own.
//   - A place stays on its dungeon, but one that starts on the learner's own follows that when it changes.
//   - The last dungeon that the learner edited in a place is kept for the life of the tab.
//   - Undo takes back edits and changes of dungeon, in the order in which they were made.
type Place struct {
	c          *Context
	key        string         // in the tab's store
	sheet      *edit.Sheet    // on the board
	edited     *edit.Sheet    // the last one with edits, other than the learner's own; or nil
	own        solver.Dungeon // the learner's dungeon when the place was last on screen
	undo, redo []sheetChange
	saved      savedPlace
}

// A sheetChange put another sheet on the board.
type sheetChange struct {
	from, to               *edit.Sheet
	fromVersion, toVersion int
	kept                   bool // the rooms of from became the learner's own
}

// savedPlace is what the tab's store was last told.
type savedPlace struct {
	edited  *edit.Sheet
	version int
	shown   bool
}

// EnterPlace is called by a view's Enter, with what that was given. The place begins on
// start, which is the learner's own sheet or a new one, unless the link names other rooms.
func (c *Context) EnterPlace(name string, from link.State, start *edit.Sheet) *Place {
	p := c.Places[name]
	if p == nil {
		p = &Place{c: c, key: "edited 1 " + name, sheet: start}
		p.restore(start.Dungeon())
		c.Places[name] = p
	}
	opened, ownChanged := from.View != "", !p.own.Equal(c.Own.Dungeon())
	switch {
	case p.edited != nil && p.edited.Dungeon().Equal(from.Lesson):
		p.sheet = p.edited
	case from.Lesson.Rows() > 0:
		p.sheet = edit.NewSheet(from.Lesson, "")
	case opened, ownChanged && (p.sheet == c.Own || start.Dungeon().Equal(c.Own.Dungeon())):
		p.sheet = start
	}
	if opened || ownChanged {
		p.undo = nil
	}
	p.redo = nil // another view may have used the redo of the learner's sheet
	return p
}

// The stored text is two lines. The first is the check value of the learner's dungeon if
// the edited one was on the board, and is empty otherwise. The second is a link to the edited one.
func (p *Place) restore(start solver.Dungeon) {
	ownCheck, fragment, _ := strings.Cut(p.c.Tab.Get(p.key), "\n")
	stored, err := link.Decode(fragment)
	if err != nil || stored.Dungeon.Rows() == 0 {
		return
	}
	p.edited = edit.NewSheet(start, "")
	p.edited.Replace(stored.Dungeon, "")
	if ownCheck != "" {
		p.sheet = p.edited
	}
	if ownCheck == link.Check(p.c.Own.Dungeon()) {
		p.own = p.c.Own.Dungeon()
	}
}

// Record takes note of the latest action. The workspace calls it for the place on screen.
func (p *Place) Record() {
	p.own = p.c.Own.Dungeon()
	if p.sheet != p.c.Own && p.sheet.CanUndo() {
		p.edited = p.sheet
	}
	if !p.redoIsChange() && !p.sheet.CanRedo() {
		p.redo = nil
	}
	if p.edited == nil {
		return
	}
	now := savedPlace{p.edited, p.edited.Version(), p.edited == p.sheet}
	if now == p.saved {
		return
	}
	ownCheck := ""
	if now.shown {
		ownCheck = link.Check(p.own)
	}
	p.saved = now
	p.c.Tab.Set(p.key, ownCheck+"\n"+link.Encode(link.State{Dungeon: p.edited.Dungeon()}))
}

// Sheet is the one on the board.
func (p *Place) Sheet() *edit.Sheet { return p.sheet }

// OnOwn reports whether that is the learner's own.
func (p *Place) OnOwn() bool { return p.sheet == p.c.Own }

// Show puts a dungeon of the view's on the board.
func (p *Place) Show(d solver.Dungeon) { p.change(edit.NewSheet(d, ""), false) }

// ShowOwn puts the learner's own dungeon on the board.
func (p *Place) ShowOwn() { p.change(p.c.Own, false) }

// OffersEdited reports whether the learner edited a dungeon here that is now neither on the board nor their own.
func (p *Place) OffersEdited() bool {
	return p.edited != nil && p.edited.CanUndo() && !p.edited.Dungeon().Equal(p.sheet.Dungeon()) && !p.edited.Dungeon().Equal(p.own)
}

// ShowEdited puts that dungeon back on the board.
func (p *Place) ShowEdited() { p.change(p.edited, false) }

// Keep makes the dungeon on the board the learner's own.
func (p *Place) Keep() {
	p.c.SetOwn(p.sheet.Dungeon())
	p.change(p.c.Own, true)
}

func (p *Place) change(to *edit.Sheet, kept bool) {
	if to != p.sheet {
		p.undo, p.redo = append(p.undo, sheetChange{p.sheet, to, p.sheet.Version(), to.Version(), kept}), nil
	}
	p.sheet, p.c.Window.Following = to, true
}

// undoIsChange reports whether the latest action was a change of sheet, and not an edit.
func (p *Place) undoIsChange() bool {
	return len(p.undo) > 0 && p.undo[len(p.undo)-1].toVersion == p.sheet.Version()
}

func (p *Place) redoIsChange() bool {
	return len(p.redo) > 0 && p.redo[len(p.redo)-1].fromVersion == p.sheet.Version()
}

func (p *Place) CanUndo() bool { return p.undoIsChange() || p.sheet.CanUndo() }
func (p *Place) CanRedo() bool { return p.redoIsChange() || p.sheet.CanRedo() }

// Undo is [edit.Sheet.Undo] for edits and changes of sheet together.
func (p *Place) Undo() (solver.Pos, bool) {
	if !p.undoIsChange() {
		return p.sheet.Undo()
	}
	last := moveLast(&p.undo, &p.redo)
	if last.kept {
		p.c.Own.Undo()
	}
	p.sheet = last.from
	return solver.Pos{}, false
}

// Redo is the reverse of [Place.Undo].
func (p *Place) Redo() (solver.Pos, bool) {
	if !p.redoIsChange() {
		return p.sheet.Redo()
	}
	next := moveLast(&p.redo, &p.undo)
	if next.kept {
		p.c.Own.Redo()
	}
	p.sheet = next.to
	return solver.Pos{}, false
}

func moveLast(from, to *[]sheetChange) sheetChange {
	last := (*from)[len(*from)-1]
	*from, *to = (*from)[:len(*from)-1], append(*to, last)
	return last
}
