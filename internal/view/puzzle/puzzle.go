// Package puzzle is the Puzzle view. It is a game in which the player draws a route,
// or an editor for such puzzles. In a course it is an exercise instead, in which
// the student states the starting health and walks the knight.
package puzzle

import (
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/solver"
)

// View is the Puzzle view.
type View struct {
	Walk  // the exercise
	Play  Play
	Maker Maker

	game     link.Game      // which puzzle is open; the zero Game is the learner's own dungeon
	exercise bool           // the page is in a course, or its link has a setting that only an exercise uses
	own      solver.Dungeon // the learner's dungeon when the view was last on screen
}

// A mode is one of the three things that the view can be.
type mode interface {
	view.Clicker
	view.KeyHandler
	view.Undoer
}

// New has no puzzle until it is refreshed.
func New(c *view.Context) *View {
	v := new(View)
	v.Init(c, v)
	v.Play.c, v.Maker.c = c, c
	return v
}

// Context is what the view shares with the others.
func (v *View) Context() *view.Context { return v.c }

// Scored reports whether the view is the exercise.
func (v *View) Scored() bool {
	return v.c.Visit.Dealt() || v.game == link.Game{} && v.exercise
}

// Making reports whether the view is the editor.
func (v *View) Making() bool { return v.game.Make && !v.Scored() }

func (v *View) mode() mode {
	switch {
	case v.Scored():
		return &v.Walk
	case v.Making():
		return &v.Maker
	}
	return &v.Play
}

func (v *View) Click(p solver.Pos) bool           { return v.mode().Click(p) }
func (v *View) Key(k view.Key) bool               { return v.mode().Key(k) }
func (v *View) NextUndo() (undo func(), own bool) { return v.mode().NextUndo() }
func (v *View) Busy() bool                        { return v.mode() == &v.Play && v.Play.Walking() }
func (v *View) Tick() bool                        { return v.Play.tick() }

func (v *View) Open(from link.State) {
	v.exercise = from.Embed || v.c.Framed || from.NoCredit || from.Student != ""
	v.Play.sent, v.Play.more = from.View == link.Puzzle && from.Dungeon.Rows() > 0, from.More
	v.game, v.own = from.Game, v.c.Own.Dungeon()
	v.game.Make = v.game.Make && !from.Lock && !from.Embed
	v.Play.Round = nil
}

func (v *View) Enter(link.State) int {
	v.ClearField()
	return 0
}

func (v *View) Link(into *link.State) {
	into.Step, into.Game, into.More = 0, v.game, v.Play.more
}

// Share gives the puzzles that are being made, or all those that came in one link.
func (v *View) Share(into *link.State, _ bool) {
	switch {
	case v.Making():
		*into = v.Maker.Link()
	case v.game == link.Game{} && !v.Scored():
		into.Dungeon = v.own
	default:
		into.More = nil
	}
}

// Loaded plays a dungeon that was pasted during a game.
func (v *View) Loaded(view.Load) {
	if v.Making() {
		v.Maker.loaded()
	} else if sheet := v.c.Editor.Sheet; sheet != v.c.Own {
		v.c.SetOwn(sheet.Dungeon())
		v.game, v.Play.Round = link.Game{}, nil
	}
}

// Choose opens a level, a daily or random puzzle, or the editor. With the zero Game it opens that index of [Play.Own].
func (v *View) Choose(game link.Game, index int) {
	v.c.Do(func() {
		v.c.Messages.Dismiss()
		v.game, v.c.Editor.Cursor.Room = game, solver.Pos{}
		if !game.Make {
			v.Play.open(game, index)
		}
	})
}

func (v *View) Refresh() view.Content {
	if own := v.c.Own.Dungeon(); !own.Equal(v.own) {
		v.own, v.game = own, link.Game{}
		v.Play.Round, v.Play.sent, v.Play.more = nil, false, nil
	}
	if v.Scored() {
		return v.exerciseContent()
	}
	v.c.Work = nil
	if v.Making() {
		return v.Maker.content()
	}
	if v.Play.Round == nil {
		if v.game == (link.Game{}) && !v.c.HasOwn() {
			v.game.Level = v.Play.nextLevel()
		}
		v.Play.open(v.game, v.Play.nextOwn())
	}
	return v.Play.content()
}

func (v *View) exerciseContent() view.Content {
	_ = v.Resume(v.c, quiz.PuzzleKind()) // a puzzle can be set on any dungeon
	v.setKnight(v.Work.Exercise().(*quiz.Puzzle))
	content := v.c.Exercising(v.Work)
	if v.Knight.Shown() {
		content = view.Traced(content.Sheet, content.Run)
	}
	content.ReadOnly, content.Steered = true, !v.Knight.Shown()
	return content
}
