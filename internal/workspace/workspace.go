// Package workspace is one open page: the learner's dungeon, the views, and the
// board that they share. It knows nothing of the browser, and never asks which
// view is open.
package workspace

import (
	"time"

	"dungeongame/internal/board"
	"dungeongame/internal/generate"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
	"dungeongame/internal/view/student"
	"dungeongame/solver"
)

// A Workspace is one open page.
type Workspace struct {
	view.Context
	Pointer  Pointer
	Timeline Timeline
	History  History
	Code     Code
	Student  *student.View // on screen in place of the open view, until it is known whose work to show
	Frame    Frame         // what the page draws; only Refresh changes it

	views    map[link.View]view.View
	key      link.View // of the view on screen
	leftAt   map[link.View]int
	assigned link.State // the view and the dungeon that the link set
}

// New makes the views with list. It shows nothing until it is given a link with
// [Workspace.Begin].
func New(stores view.Stores, list func(*view.Context) map[link.View]view.View) *Workspace {
	w := &Workspace{leftAt: map[link.View]int{}}
	w.Own, w.Editor = edit.NewSheet(generate.Classic(), ""), edit.NewEditor(&w.Messages, &w.Window)
	w.Stores, w.Do, w.FocusReply, w.Pointer.w = stores, w.do, func() {}, w
	w.Timeline.w, w.History.w, w.Code.w = w, w, w
	w.views, w.Student = list(&w.Context), student.New(&w.Context)
	return w
}

// do runs every action.
func (w *Workspace) do(act func()) {
	w.Messages.Expire(time.Now())
	w.Editor.KeepEntry()
	w.Pointer.end()
	w.Player.Pause()
	w.Window.Rest()
	act()
	w.Refresh()
}

// Refresh brings the frame up to date and moves the window. Do calls it; so must
// whoever changes the editor, the player or the window directly.
func (w *Workspace) Refresh() {
	scene := w.refreshContent()
	w.Window.CatchUp(scene.Focus, w.Player.Playing())
	if w.Editor.Tools() == edit.SizeTools {
		w.Editor.SelectInSight() // these tools insert and delete at the cursor
	}
	w.Frame.explain(w, scene)
}

// refreshContent gives the view's content to the player, the editor and the window.
func (w *Workspace) refreshContent() board.Scene {
	w.Work = nil
	content := w.View().Refresh()
	if key := w.PartView(w.key); key != w.key { // the open part of a homework is in another view
		w.key = key
		content = w.View().Refresh()
	}
	w.Frame.Content = content
	if content.Place != nil {
		content.Place.Record()
	}
	w.Player.SetTimeline(content.Show.Steps(), content.WalkBegins())
	scene := content.Show.Scene(w.Player.Step())
	w.Editor.Sheet, w.Editor.Shown, w.Editor.Editable = content.Sheet, scene.Dungeon, !content.ReadOnly && !w.Options.Present && (content.RoomsAreAnswer || !w.Options.Lock)
	w.Window.Shape = shapeOf(content, scene)
	return scene
}

// View is the view on screen.
func (w *Workspace) View() view.View {
	if w.Visit.Asks(w.key) {
		return w.Student
	}
	return w.views[w.key]
}

// Key is its name in a link.
func (w *Workspace) Key() link.View { return w.key }

// SetView changes the view. The learner's own dungeon comes along.
func (w *Workspace) SetView(key link.View) {
	if key != w.key && !w.Visit.Dealt() {
		w.Do(func() {
			w.Options.Present = w.Options.Present && !key.Scored()
			w.leftAt[w.key], w.key = w.Player.Position, key
			w.Start(w.View().Enter(link.State{Step: w.leftAt[key]}))
		})
	}
	w.Editor.ShowTools(edit.NoTools)
}

// Dungeon is the dungeon that edits act on.
func (w *Workspace) Dungeon() solver.Dungeon { return w.Editor.Sheet.Dungeon() }

// Measure sets the size of the space that the board has.
func (w *Workspace) Measure(width, height float64) {
	w.Window.Width, w.Window.Height = width, height
	if w.Editor.Entry().Open {
		w.Window.Reveal(w.Editor.Selected())
		w.Window.Rest()
	} else if !w.Window.UserPanned {
		w.Window.Following = true
	}
}
