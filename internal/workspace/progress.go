package workspace

import (
	"dungeongame/internal/course"
	"dungeongame/internal/text/link"
)

// keptProgress is where in the tab's store the exercises' progress is, and what was last put there.
type keptProgress struct{ key, saved string }

// resumeProgress keeps each embedded exercise under a key of its own, because
// the embeds of one course page share the tab's store.
func (w *Workspace) resumeProgress(s link.State) {
	w.kept.key = "progress"
	if s.Embed {
		w.kept.key += " " + link.Encode(link.State{View: s.View, Task: s.Task}) + " " + link.Check(s.Dungeon)
	}
	w.kept.saved = w.Tab.Get(w.kept.key)
	w.Progress = course.Resume(w.kept.saved)
}

// KeepProgress puts the exercises' progress in the tab's store, if it has changed.
func (w *Workspace) KeepProgress() {
	if saved := w.Progress.Save(); saved != w.kept.saved {
		w.kept.saved = saved
		w.Tab.Set(w.kept.key, saved)
	}
}
