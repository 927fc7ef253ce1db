package workspace

import (
	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// A History is Undo and Redo, for the dungeon on the board or the exercise on it.
type History struct{ w *Workspace }

// CanUndo reports whether Undo would do anything.
func (h History) CanUndo() bool {
	if undo, own := h.viewsUndo(); own {
		return undo != nil
	}
	return h.w.CanLoad() && h.w.Editor.Sheet.CanUndo()
}

func (h History) viewsUndo() (undo func(), own bool) {
	if v, ok := h.w.View().(view.Undoer); ok {
		return v.NextUndo()
	}
	return nil, false
}

// CanRedo reports whether Redo would do anything.
func (h History) CanRedo() bool { return h.w.CanLoad() && h.w.Editor.Sheet.CanRedo() }

// Undo takes back the last action in an exercise that has begun. Elsewhere it
// takes back the last edit, and selects the room where that was.
func (h History) Undo() {
	if undo, own := h.viewsUndo(); !own {
		h.undoOrRedo((*edit.Sheet).Undo)
	} else if undo != nil {
		undo()
	}
}

// Redo makes it again.
func (h History) Redo() { h.undoOrRedo((*edit.Sheet).Redo) }

func (h History) undoOrRedo(apply func(*edit.Sheet) (solver.Pos, bool)) {
	if !h.w.CanLoad() {
		return
	}
	h.w.Do(func() {
		if at, ok := apply(h.w.Editor.Sheet); ok {
			pinned := h.w.Editor.Cursor.Pinned
			h.w.refreshContent()
			h.w.Editor.Select(at)
			h.w.Editor.Cursor.Pinned = pinned
		}
	})
}
