package workspace

import (
	"dungeongame/internal/board/edit"
	"dungeongame/internal/view"
	"dungeongame/solver"
)

// CanUndo reports whether Undo would do anything.
func (w *Workspace) CanUndo() bool {
	if undo, own := w.viewsUndo(); own {
		return undo != nil
	}
	return w.CanLoad() && w.Editor.Sheet.CanUndo()
}

func (w *Workspace) viewsUndo() (undo func(), own bool) {
	if v, ok := w.View().(view.Undoer); ok {
		return v.NextUndo()
	}
	return nil, false
}

// CanRedo reports whether Redo would do anything.
func (w *Workspace) CanRedo() bool { return w.CanLoad() && w.Editor.Sheet.CanRedo() }

// Undo takes back the last action in an exercise that has begun. Elsewhere it
// takes back the last edit, and selects the room where that was.
func (w *Workspace) Undo() {
	if undo, own := w.viewsUndo(); !own {
		w.undoOrRedo((*edit.Sheet).Undo)
	} else if undo != nil {
		undo()
	}
}

// Redo makes it again.
func (w *Workspace) Redo() { w.undoOrRedo((*edit.Sheet).Redo) }

func (w *Workspace) undoOrRedo(apply func(*edit.Sheet) (solver.Pos, bool)) {
	if !w.CanLoad() {
		return
	}
	w.Do(func() {
		if at, ok := apply(w.Editor.Sheet); ok {
			pinned := w.Editor.Cursor.Pinned
			w.refreshContent()
			w.Editor.Select(at)
			w.Editor.Cursor.Pinned = pinned
		}
		if v, ok := w.View().(view.UndoWatcher); ok {
			v.Undone()
		}
	})
}
