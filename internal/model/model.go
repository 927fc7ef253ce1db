// Package model is everything on screen as plain values, and the actions that
// change it. It knows nothing of the browser: the page reads it to draw, and
// calls its methods on events.
package model

import (
	"unicode"
	"unicode/utf8"

	"dungeongame/internal/board"
	"dungeongame/internal/board/edit"
	"dungeongame/internal/generate"
	"dungeongame/internal/link"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

// Options are what a link fixes for the whole visit.
type Options struct {
	Embed, Lock, NoCode bool
	Theme               link.Theme
}

// A Model is one open page.
type Model struct {
	options Options
	view    link.View
	memory  trace.Memory

	own       *edit.Sheet // the learner's dungeon
	ownChosen bool        // false while it is just the one the page opens with
	borrowed  *edit.Sheet // a lesson's dungeon, on the board in its place; or nil
	solved    trace.Run

	example      generate.Example // the last one opened
	exampleRooms solver.Dungeon

	player      player
	exploreStep int // where Explore was left

	learn     learning
	why       whyBackward
	exercises exercises

	window    board.Window
	following bool // the window must catch up with the action
	wandered  bool // the viewer has moved the window, so playback leaves it alone
	cursor    solver.Pos
	pinned    bool // the cursor's room is being explained
	hover     solver.Pos
	hovering  bool
	press     *press
	tapped    bool // the board has been pressed since this view or page opened
	entry     Entry
	brush     Brush
	strength  int

	alert, notice string
	unread        bool // the alert came from the click that is still under way, and must outlast it
}

// New opens the page on a link's fragment.
func New(fragment string) *Model {
	m := &Model{own: edit.NewSheet(generate.Classic(), ""), strength: 5}
	m.Open(fragment)
	m.own = edit.NewSheet(m.own.Dungeon(), m.own.Title()) // there is nothing before it to go back to
	return m
}

// Options is what the link fixed.
func (m *Model) Options() Options { return m.options }

// View is the view on show.
func (m *Model) View() link.View { return m.view }

// SetView changes the view. The learner's own dungeon comes along, and Explore
// keeps its step.
func (m *Model) SetView(view link.View) {
	if view == m.view {
		return
	}
	m.settle()
	if m.view == link.Explore {
		m.exploreStep = m.player.step
	}
	m.view = view
	m.enterView()
}

// enterView sets the board up for the view as it first shows.
func (m *Model) enterView() {
	m.borrowed, m.player.step, m.why.fixed, m.exercises.typed = nil, 0, false, ""
	m.pinned, m.hovering, m.tapped, m.following, m.wandered = false, false, false, true, false
	switch m.view {
	case link.Explore:
		m.player.step = m.exploreStep
	case link.Learn:
		m.enterPage()
	case link.Why:
		m.enterWhy()
	}
}

// settle ends whatever is under way, before an action that would disturb it.
func (m *Model) settle() {
	if !m.unread {
		m.alert = ""
	}
	m.notice, m.unread = "", false
	m.KeepEntry()
	if m.press != nil {
		m.press = nil
		m.sheet().Keep()
	}
	m.player.playing = false
	m.window.Rest()
}

func (m *Model) sheet() *edit.Sheet {
	if m.borrowed != nil {
		return m.borrowed
	}
	return m.own
}

// Dungeon is the dungeon that edits act on.
func (m *Model) Dungeon() solver.Dungeon { return m.sheet().Dungeon() }

// Own is the learner's own dungeon, even while a lesson shows another.
func (m *Model) Own() solver.Dungeon { return m.own.Dungeon() }

// shown is the dungeon on the board, which is another only when a counterexample is.
func (m *Model) shown() solver.Dungeon {
	if m.view == link.Practice {
		return m.show().Scene(0).Dungeon
	}
	return m.Dungeon()
}

// Title is the title of the learner's dungeon, or "".
func (m *Model) Title() string { return m.own.Title() }

// Run is that dungeon solved. It is solved once for each edit that gets looked at.
func (m *Model) Run() trace.Run {
	if d := m.Dungeon(); !d.Equal(m.solved.Dungeon()) {
		m.solved = trace.New(d)
	}
	run := m.solved
	switch m.view {
	case link.Explore:
		run.Memory = m.memory
	case link.Learn:
		run.Memory = m.Page().Memory
	}
	return run
}

// show is what the board plays.
func (m *Model) show() board.Show {
	switch m.view {
	case link.Learn:
		return m.learnShow()
	case link.Why:
		return m.whyShow()
	case link.Practice, link.Puzzle:
		return m.exerciseShow()
	}
	return m.Run()
}

// Tracing is the backward fill, when that is what the board plays.
func (m *Model) Tracing() (trace.Run, bool) {
	run, ok := m.show().(trace.Run)
	return run, ok
}

// walkBegins is the last step before the knight walks; 0 when he does not.
func (m *Model) walkBegins() int {
	if run, ok := m.Tracing(); ok && run.Steps() > run.Fills() {
		return run.Fills()
	}
	return 0
}

// Landmark is the step that the scrubber marks: where the walk begins, or where
// a wrong method loses the answer. It is 0 when there is none.
func (m *Model) Landmark() int {
	if m.view == link.Why {
		return m.Trial().FaultStep()
	}
	return m.walkBegins()
}

// Frame is the board and its explanation: of the room pointed at, or else of the step.
func (m *Model) Frame() (board.Scene, prose.Note) {
	show, step := m.show(), m.Step()
	at, pointing := m.pointedAt()
	if guide, ok := show.(board.Guide); ok && pointing {
		if scene, note, ok := guide.Point(step, at); ok {
			return scene, note
		}
	}
	note := show.Note(m.told())
	if m.view == link.Explore && m.told() == 0 && m.example.Name != "" && m.exampleRooms.Equal(m.Dungeon()) {
		note = prose.Note{Heading: m.example.Name, Body: []prose.Text{m.example.Teaches}}
	}
	return show.Scene(step), note
}

// pointedAt is the room under the pointer, or else at the cursor. Playback outranks both.
func (m *Model) pointedAt() (at solver.Pos, pointing bool) {
	if at, pointing = m.hover, m.hovering; !pointing {
		at, pointing = m.Cursor(), m.pinned
	}
	return at, pointing && !m.player.playing && m.Dungeon().Contains(at)
}

// Explained is the step of the backward fill that the note is about, so that
// the code beside it shows the same numbers.
func (m *Model) Explained() int {
	if at, pointing := m.pointedAt(); pointing && m.Run().Filled(at, m.Step()) {
		return m.Run().StepOf(at)
	}
	return m.told()
}

// Answer is the least starting health, once the view may tell it.
func (m *Model) Answer() (health int, known bool) {
	run, tracing := m.Tracing()
	switch {
	case m.inExercise():
		known = m.exerciseSolved()
	case tracing:
		known = m.Step() >= run.Fills()
	default:
		known = m.view == link.Why
	}
	if !known {
		return 0, false
	}
	return m.Run().Table.Health(), true
}

// Memory is how much of the table Explore keeps.
func (m *Model) Memory() trace.Memory { return m.memory }

// SetMemory changes that, and keeps the step.
func (m *Model) SetMemory(memory trace.Memory) {
	m.settle()
	m.memory, m.following = memory, true
}

// Memories is the choices of memory: columns are offered when they are shorter.
func (m *Model) Memories() []trace.Memory {
	if d := m.Dungeon(); d.Rows() < d.Cols() || m.memory == trace.OneColumn {
		return []trace.Memory{trace.FullTable, trace.OneRow, trace.OneColumn}
	}
	return []trace.Memory{trace.FullTable, trace.OneRow}
}

// Hint says what a click or a drag on the board will do.
func (m *Model) Hint() string {
	switch _, painting := m.paint(); {
	case painting:
		return "Click or drag to paint."
	case m.CanEdit() && (m.view == link.Explore || m.view == link.Learn && m.Page().Rooms != nil):
		return "Click a room and type."
	}
	return ""
}

// Alert is what last went wrong, or "".
func (m *Model) Alert() string { return m.alert }

// Notice is news of the last action, or "".
func (m *Model) Notice() string { return m.notice }

// Dismiss puts both away.
func (m *Model) Dismiss() { m.alert, m.notice = "", "" }

// Fail shows what went wrong.
func (m *Model) Fail(err error) { m.alert = Sentence(err) }

func (m *Model) report(err error) {
	if err != nil {
		m.Fail(err)
	}
}

// Sentence is an error with a capital and a full stop.
func Sentence(err error) string {
	text := err.Error()
	first, size := utf8.DecodeRuneInString(text)
	if last, _ := utf8.DecodeLastRuneInString(text); last != '.' && last != '?' {
		text += "."
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
