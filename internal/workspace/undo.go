package workspace

import (
	"dungeongame/internal/view"
	"dungeongame/solver"
)

// A History is Undo and Redo, for the dungeon on the board or the exercise on it.
type History struct{ w *Workspace }

// edits is the history of the dungeons on the board.
type edits interface {
	CanUndo() bool
	CanRedo() bool
	Undo() (solver.Pos, bool)
	Redo() (solver.Pos, bool)
}

func (h History) edits() edits {
	if place := h.w.Frame.Place; place != nil {
		return place
	}
	return h.w.Editor.Sheet
}

func (h History) allowed() bool {
	return h.w.CanLoad() || h.w.Frame.RoomsAreAnswer && h.w.Editor.Editable
}

// CanUndo reports whether Undo would do anything.
func (h History) CanUndo() bool {
	if undo, own := h.viewsUndo(); own {
		return undo != nil
	}
	return h.allowed() && h.edits().CanUndo()
}

func (h History) viewsUndo() (undo func(), own bool) {
	if v, ok := h.w.View().(view.Undoer); ok {
		return v.NextUndo()
	}
	return nil, false
}

// CanRedo reports whether Redo would do anything.
func (h History) CanRedo() bool { return h.allowed() && h.edits().CanRedo() }

// Undo takes back the last action in an exercise that has begun. Elsewhere it
// takes back the last edit, and selects the room where that was.
func (h History) Undo() {
	if undo, own := h.viewsUndo(); !own {
		h.undoOrRedo(edits.Undo)
	} else if undo != nil {
		undo()
	}
}

// Redo makes it again.
func (h History) Redo() { h.undoOrRedo(edits.Redo) }

func (h History) undoOrRedo(apply func(edits) (solver.Pos, bool)) {
	if !h.allowed() {
		return
	}
	h.w.Do(func() {
		at, oneRoom := apply(h.edits())
		if oneRoom {
			pinned := h.w.Editor.Cursor.Pinned
			h.w.refreshContent()
			h.w.Editor.Select(at)
			h.w.Editor.Cursor.Pinned = pinned
		}
	})
}
