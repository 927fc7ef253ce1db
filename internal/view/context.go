package view

import (
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/message"
	"dungeongame/internal/board/player"
	"dungeongame/internal/course"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/generate"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// A Context is what all views share.
type Context struct {
	Stores
	Options   Options
	Own       *edit.Sheet       // the learner's dungeon
	OwnChosen bool              // a link, a paste or a tool put it there, even if it is the classic one
	Places    map[string]*Place // by name, since the last link was opened
	Example   Example           // the last one opened
	Visit     course.Visit
	Work      *homework.Work // what Resume last returned
	Language  string         // the key of the language that listings are shown in; "" for the default

	Player   player.Player
	Seeks    int // how often the learner has moved along the timeline
	Window   board.Window
	Editor   *edit.Editor
	Messages message.Box

	// Do runs an action: it ends any pending input and playback, acts, refreshes
	// the view, and moves the window.
	Do func(act func())
	// FocusReply moves the keyboard to the field in which an answer is typed.
	FocusReply func()

	solved Memo[trace.Run]
	dealt  Memo[*edit.Sheet]
}

// Options are what a link fixes for the whole visit.
type Options struct {
	Embed, Lock, NoCode bool
	Theme               link.Theme
	Present             bool // the page shows the board and one sentence, and a clicker drives it
}

// An Example is one of the fixed dungeons, with its rooms built.
type Example struct {
	generate.Example
	Rooms solver.Dungeon
}

// HasOwn reports whether the learner has chosen or edited a dungeon yet.
func (c *Context) HasOwn() bool { return c.OwnChosen || !c.Own.Dungeon().Equal(generate.Classic()) }

// SetOwn replaces the learner's dungeon. Undo brings the old one back.
func (c *Context) SetOwn(d solver.Dungeon) {
	c.Own.Replace(d, "")
	c.OwnChosen = true
}

// LanguageKey is where the chosen language is stored.
const LanguageKey = "language"

// SetLanguage chooses the language of listings, for later visits too.
func (c *Context) SetLanguage(key string) {
	c.Language = key
	c.Lasting.Set(LanguageKey, key)
}

// Solve is the sheet's dungeon, solved once for each edit.
func (c *Context) Solve(sheet *edit.Sheet) trace.Run {
	return c.solved.Get(sheet.Dungeon(), func() trace.Run { return trace.New(sheet.Dungeon()) })
}

// Start puts a new timeline on the board, at a step or at [player.End].
func (c *Context) Start(step int) {
	c.Player.Position = step
	c.Editor.Cursor.StopPointing()
	c.Window.Follow()
}

// Replay plays a new timeline from its first step.
func (c *Context) Replay() {
	c.Start(0)
	c.Player.Play()
}

// A Memo is a value worked out from a dungeon, and kept until the dungeon changes.
type Memo[T any] struct {
	of    solver.Dungeon
	Value T
}

// Get is the value for d. It calls work only when d has changed.
func (m *Memo[T]) Get(d solver.Dungeon, work func() T) T {
	if !d.Equal(m.of) {
		m.Value = work()
	}
	m.of = d // the same copy compares in constant time
	return m.Value
}
