package workspace

import (
	"fmt"
	"math/rand/v2"

	"dungeongame/internal/board/player"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// CanLoad reports whether another dungeon may be put on the board.
func (w *Workspace) CanLoad() bool {
	return !w.Options.Lock && !w.Options.Present && !w.embeddedExercise() && !w.Visit.Dealt() && !w.Frame.RoomsAreAnswer
}

// Load puts d in place of the dungeon on the board, and starts the timeline
// again. Undo brings the old one back.
func (w *Workspace) Load(d solver.Dungeon, how view.Load) {
	if !w.CanLoad() {
		return
	}
	w.Do(func() {
		how.AtEnd = w.Player.Position == player.End && !how.Example
		w.Messages.Dismiss()
		w.Messages.Notice = fmt.Sprintf("This is a new %s dungeon. Undo brings back the one before.", prose.Size(d))
		if sheet := w.Editor.Sheet; sheet == w.Own {
			w.replaceOwn(d)
		} else {
			sheet.Replace(d, "")
			w.Player.ResetSpeed()
			w.Start(0)
		}
		if v, ok := w.View().(view.LoadWatcher); ok {
			v.Loaded(how)
		}
	})
}

func (w *Workspace) replaceOwn(d solver.Dungeon) {
	w.SetOwn(d)
	w.restart(link.State{})
}

// CanKeep reports whether the dungeon on the board is one that the learner made
// or found, and that is not their own dungeon yet.
func (w *Workspace) CanKeep() bool {
	return w.CanLoad() && !w.Frame.Stock && !w.Editor.Shown.Equal(w.Own.Dungeon())
}

// Keep makes the dungeon on the board the learner's own, which every view shows.
func (w *Workspace) Keep() {
	w.Do(func() {
		step := w.Player.Position
		if place := w.Frame.Place; place != nil {
			place.Keep()
			clear(w.leftAt)
		} else {
			w.replaceOwn(w.Editor.Shown)
		}
		w.Player.Position, w.Messages.Notice = step, "This is now your dungeon, in every view."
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

// Retitle gives the learner's dungeon a title. Undo takes it back.
func (w *Workspace) Retitle(title string) {
	if w.CanLoad() {
		w.Own.Replace(w.Own.Dungeon(), link.OneLine(title, link.MaxTitle))
	}
}
