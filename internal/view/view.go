// Package view says what a view is. Each folder below it is one view, with its
// own state, rules and words.
package view

import (
	"math"
	"unicode/utf8"

	"dungeongame/internal/algorithm"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// A View is one of the page's tabs. Its actions run through [Context.Do], and
// its getters change nothing.
type View interface {
	// Open takes the view's settings from a link. Every view is given every link.
	Open(from link.State)
	// Enter is called as the view comes on screen, and returns the step to show.
	// If that is 0, a link's own step is shown.
	// After a change of tab, from holds only the step at which the view was left,
	// and after the browser's Back or Forward only the page.
	Enter(from link.State) (step int)
	// Link adds what the address must hold to open the view again as it is.
	Link(into *link.State)
	// Refresh is called after every action while the view is on screen. It works
	// out whatever the view's getters return, and says what is on the board.
	Refresh() Content
}

// Content is what a view puts on the board.
type Content struct {
	Sheet *edit.Sheet // the dungeon that edits act on
	Place *Place      // chose that sheet; nil in a view that has no other dungeons to choose from
	Run   trace.Run   // that dungeon, solved
	Show  board.Show  // what the board plays

	// Solution is the solution that Show plays, or nil. Its call tree or its guesses are drawn next to the rooms.
	Solution algorithm.Solution

	// Sentence is what a presentation shows. When it is nil, that is the main sentence of the note.
	Sentence prose.Text

	Tracing    bool   // Show is the backward fill of Run
	AnswerStep int    // the first step at which the answer is shown, or Never
	Landmark   int    // the step that the timeline marks, or 0
	Hint       string // what a click on the board does
	ReadOnly   bool   // the rooms cannot be edited here
	NoTools    bool   // the toolbar is left out, though the rooms may still be typed in
	Game       bool   // the view is not an exercise just now, and each room that a drag enters is clicked
	Steered    bool   // the arrow keys move the knight, so Shift with an arrow moves the cursor
	Stock      bool   // the board shows one of the view's own dungeons, unchanged

	// RoomsAreAnswer is set while editing the rooms answers a question. That works on a
	// locked page too, and no other dungeon may take their place.
	RoomsAreAnswer bool
}

// Never is the AnswerStep of an exercise that is not solved yet.
const Never = math.MaxInt

// EditHint is the Hint of a view whose rooms are there to be changed.
const EditHint = "Click a room and type."

// Traced is the content that plays the backward fill.
func Traced(sheet *edit.Sheet, run trace.Run) Content {
	c := Content{Sheet: sheet, Run: run, Show: run, Solution: run, Tracing: true, AnswerStep: run.Fills()}
	c.Landmark = c.WalkBegins()
	return c
}

// Solving is the content that plays any solution of a solved dungeon.
func Solving(sheet *edit.Sheet, run trace.Run, s algorithm.Solution) Content {
	if table, ok := s.(trace.Run); ok {
		return Traced(sheet, table)
	}
	c := Content{Sheet: sheet, Run: run, Show: s, Solution: s, AnswerStep: Never}
	if _, known := s.Answer(s.Steps()); known {
		c.AnswerStep = s.Steps()
	}
	return c
}

// WalkBegins is the last step before the knight walks; 0 when he does not.
func (c Content) WalkBegins() int {
	if c.Tracing && c.Run.Steps() > c.Run.Fills() {
		return c.Run.Fills()
	}
	return 0
}

// The optional parts of a view, which the workspace finds by type assertion.
// Each serves at least two views.
type (
	// A Clicker may have its own use for a click on a room. It reports whether it had.
	Clicker interface{ Click(solver.Pos) bool }
	// A KeyHandler may have its own use for a key. It reports whether it had.
	KeyHandler interface{ Key(Key) bool }
	// A Ticker has long work to do. Tick does one animation frame's share of it,
	// and reports whether the page must be drawn.
	Ticker interface {
		Busy() bool
		Tick() (draw bool)
	}
	// A Sharer changes a link that is made for someone else.
	Sharer interface {
		Share(into *link.State, fromStart bool)
	}
	// A LoadWatcher is told when another dungeon has replaced the one on the board.
	LoadWatcher interface{ Loaded(Load) }
	// An Undoer may have its own use for Undo, which then leaves the dungeon alone.
	// undo is nil when there is nothing to take back.
	Undoer interface {
		NextUndo() (undo func(), own bool)
	}
)

// A Load says how another dungeon arrived.
type Load struct {
	Pasted, Example bool
	AtEnd           bool // the timeline was at its end
}

// A Key is a key press, named as the browser names it. Command counts as Ctrl.
type Key struct {
	Name             string
	Ctrl, Shift, Alt bool
}

// Character reports whether the key types something other than a space.
// Ctrl with Alt is how some keyboards type symbols.
func (k Key) Character() bool {
	return utf8.RuneCountInString(k.Name) == 1 && k.Name != " " && k.Ctrl == k.Alt
}
