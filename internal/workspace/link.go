package workspace

import (
	"cmp"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board/player"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
)

// Begin is OpenState for a page that has just loaded.
func (w *Workspace) Begin(s link.State, err error) {
	w.OpenState(s, err)
	w.Own.ClearHistory()
}

// Revisit goes to the view and page of an earlier link of this visit. The dungeon stays as it is now.
func (w *Workspace) Revisit(s link.State) {
	w.SetView(s.View)
	w.SetPresent(s.Present)
	if s.Page != w.Link().Page {
		w.Do(func() { w.Start(w.View().Enter(link.State{Page: s.Page})) })
	}
}

// ShowPage goes to another view with the settings of a link. The learner's
// dungeon and the other views stay as they are.
func (w *Workspace) ShowPage(s link.State) {
	w.SetView(s.View)
	w.Do(func() {
		w.View().Open(s)
		w.Start(w.View().Enter(s))
		if s.Step != 0 {
			w.Player.Position = s.Step
		}
		w.Editor.ShowTools(edit.NoTools)
	})
}

// OpenState shows what [link.Decode] returned. Undo brings the old dungeon back. Of
// a broken link it shows what could be read, with an alert.
func (w *Workspace) OpenState(s link.State, err error) {
	w.Do(func() {
		w.Messages.Dismiss()
		hasRooms := s.Dungeon.Rows() > 0
		if hasRooms {
			w.Own.Replace(s.Dungeon, s.Title)
			w.OwnChosen = true
		} else if err == nil {
			w.Own.Replace(generate.Classic(), s.Title)
			w.OwnChosen = false
		}
		w.Options, w.key = view.Options{Embed: s.Embed, Lock: s.Lock, NoCode: s.NoCode, Theme: s.Theme}, s.View
		w.Options.Present = s.Present && !s.View.Scored()
		w.Language = cmp.Or(s.Language, w.Lasting.Get(view.LanguageKey))
		w.Visit.Open(w.Stores, s, err)
		w.assigned = link.State{}
		w.Places = map[string]*view.Place{}
		for _, v := range w.views {
			v.Open(s)
		}
		w.restart(s)
		step := cmp.Or(w.Player.Position, s.Step)
		w.refreshContent()
		w.Player.Position = step
		if step > 0 {
			w.Player.MoveTo(step)
		}
		// A link with no rooms and a problem left the old dungeon in place, and does not assign that.
		w.assigned.View = w.key
		if hasRooms || err == nil || w.Visit.Damaged() {
			w.assigned.Dungeon = w.Own.Dungeon()
		}
		w.Editor.ShowTools(edit.NoTools)
		if !w.Visit.Damaged() || w.Frame.Game { // otherwise Unrecorded has the message, and it stays
			w.Messages.Report(err)
		}
	})
}

// Link is what the address bar holds, so that a reload loses nothing.
func (w *Workspace) Link() link.State {
	o := w.Options
	s := link.State{View: w.key, Title: w.Own.Title(), Step: w.Player.Step(), Embed: o.Embed, Lock: o.Lock, NoCode: o.NoCode, Theme: o.Theme}
	if w.Player.Position == player.End {
		s.Step = link.End
	}
	s.Language, s.Present = w.Language, o.Present
	if w.HasOwn() {
		s.Dungeon = w.Own.Dungeon()
	}
	w.views[w.key].Link(&s)
	w.Visit.Link(&s)
	s.Damaged = w.Visit.Damaged() && w.onAssignedRooms()
	return s
}

// CanSwitch reports whether other views and tasks are offered. A dealt or
// embedded exercise hides them, because they would give its answer away.
func (w *Workspace) CanSwitch() bool {
	return !w.Visit.Dealt() && (!w.Options.Embed || !w.assigned.View.Scored())
}

// Reloadable reports whether Link would reopen this page. It would not for an
// exercise reached from another view of an embed: that link hides the other views.
func (w *Workspace) Reloadable() bool { return !w.embeddedExercise() || !w.CanSwitch() }

func (w *Workspace) embeddedExercise() bool { return w.key.Scored() && w.Options.Embed }

// A Form is a way to hand a dungeon to someone else.
type Form int

// The forms.
const (
	FromStart Form = iota
	AtThisStep
	AsPuzzle
	AsTable
	AsRecurrence
)

// Share is the link to the dungeon on the board, in this form.
func (w *Workspace) Share(form Form, title string) link.State {
	s := w.Link()
	s.Lesson, s.Embed, s.Lock, s.NoCode, s.Present, s.Theme = link.State{}.Lesson, false, false, false, false, link.Auto
	s.Student, s.NoCredit, s.Damaged = "", false, false
	switch form {
	case FromStart:
		s.Step = 0
	case AtThisStep:
		if s.View.Scored() && w.Frame.Tracing { // the solution that Show me plays
			s.View, s.Step = link.Explore, w.Frame.Step
		}
	case AsPuzzle:
		s = link.State{View: link.Puzzle}
	case AsTable:
		s = link.State{View: link.Practice, Task: link.Table}
	case AsRecurrence:
		s = link.State{View: link.Practice, Task: link.Recurrence}
	}
	s.Dungeon, s.Title = w.Dungeon(), title
	if v, ok := w.View().(view.Sharer); ok && form <= AtThisStep {
		v.Share(&s, form == FromStart)
	}
	return s
}

// Openable reports why the exercise in this state could not be done, if it could not.
func Openable(s link.State) error {
	if s.View != link.Practice || s.Task != link.Table || s.Deal.Dealt() {
		return nil
	}
	_, err := quiz.NewTable(trace.New(s.Dungeon))
	return err
}
