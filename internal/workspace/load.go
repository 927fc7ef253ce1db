package workspace

import (
	"fmt"
	"math/rand/v2"

	"dungeongame/internal/board/edit"
	"dungeongame/internal/board/player"
	"dungeongame/internal/generate"
	"dungeongame/internal/link"
	"dungeongame/internal/paste"
	"dungeongame/internal/prose"
	"dungeongame/internal/view"
	"dungeongame/solver"
)

// CanLoad reports whether another dungeon may be put on the board.
func (w *Workspace) CanLoad() bool { return !w.Options.Lock && !w.embeddedExercise() }

// Load makes d the learner's own dungeon, and starts the timeline again. Undo
// brings the old one back.
func (w *Workspace) Load(d solver.Dungeon, how view.Load) {
	if !w.CanLoad() {
		return
	}
	w.Do(func() {
		how.AtEnd = w.Player.Position == player.End && !how.Example
		w.Own.Replace(d, "")
		w.OwnChosen = true
		w.restart(link.State{})
		w.Messages.Notice = fmt.Sprintf("Your dungeon is now this %s one. Undo brings back the one before.", prose.Size(d))
		if v, ok := w.View().(view.LoadWatcher); ok {
			v.Loaded(how)
		}
	})
}

// restart enters the view afresh, and forgets the speed and the other views' steps.
func (w *Workspace) restart(from link.State) {
	w.Player.ResetSpeed()
	clear(w.leftAt)
	w.Start(w.View().Enter(from))
}

// OpenExample loads one of the fixed dungeons.
func (w *Workspace) OpenExample(e generate.Example) {
	w.Example = view.Example{Example: e, Rooms: e.Dungeon()}
	w.Load(w.Example.Rooms, view.Load{Example: true})
}

// LoadRandom loads a random dungeon of the typed size.
func (w *Workspace) LoadRandom(rows, cols string, difficulty generate.Difficulty, lesson generate.Lesson, random *rand.Rand) error {
	height, width, err := edit.ReadSize(rows, cols)
	if err != nil {
		return err
	}
	d, err := generate.Random(height, width, difficulty, lesson, random)
	if err == nil {
		w.Load(d, view.Load{})
	}
	return err
}

// Paste loads the dungeon in a text or a file. When the text has several, can be read
// two ways or leaves a doubt, it changes nothing and reports that the learner must choose.
func (w *Workspace) Paste(data []byte) (mustChoose bool) {
	text := paste.Read(data)
	if text.Err != nil {
		w.Messages.Report(fmt.Errorf("the dungeon is unchanged: %w", text.Err))
		return false
	}
	if d, _ := text.Chosen(); text.Certain() {
		w.Load(d, view.Load{Pasted: true})
	}
	return !text.Certain()
}

// Retitle gives the learner's dungeon a title. Undo takes it back.
func (w *Workspace) Retitle(title string) {
	var s link.State
	if w.Messages.Report(s.Set("title", title)); w.CanLoad() {
		w.Own.Replace(w.Own.Dungeon(), s.Title)
	}
}

// CanUndo reports whether Undo would do anything.
func (w *Workspace) CanUndo() bool { return w.CanLoad() && w.Editor.Sheet.CanUndo() }

// CanRedo reports whether Redo would do anything.
func (w *Workspace) CanRedo() bool { return w.CanLoad() && w.Editor.Sheet.CanRedo() }

// Undo takes back the last edit and selects the room where it was.
func (w *Workspace) Undo() { w.undoOrRedo((*edit.Sheet).Undo) }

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
