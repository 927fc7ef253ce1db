package model

import (
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/link"
	"dungeongame/internal/trace"
)

// A Form is a way to hand a dungeon to someone else.
type Form int

// The forms, in the order of FormNames.
const (
	FromStart Form = iota
	AtThisStep
	AsPuzzle
	AsTable
	AsRecurrence
)

// FormNames is what the forms are called. The last two share a name, and differ in their task.
var FormNames = []string{"From the start", "At this step", "As a puzzle", "As an exercise"}

// Scored reports whether this view is an exercise, which has a score.
func Scored(view link.View) bool { return view == link.Practice || view == link.Puzzle }

// Share is the state that a link in this form holds: the dungeon on the board.
func (m *Model) Share(form Form, title string) link.State {
	s := m.moment()
	switch form {
	case FromStart:
		s.Step, s.Health = m.openingStep(), 0
	case AsPuzzle:
		s = link.State{View: link.Puzzle}
	case AsTable:
		s = link.State{View: link.Practice, Task: link.Table}
	case AsRecurrence:
		s = link.State{View: link.Practice, Task: link.Recurrence}
	}
	s.Dungeon, s.Title = m.Dungeon(), title
	if s.View == link.Learn && m.Page().Rooms != nil {
		s.Dungeon, s.Lesson = m.own.Dungeon(), m.Dungeon()
	}
	return s
}

// Retitle gives the learner's dungeon a title; Undo takes it back.
func (m *Model) Retitle(title string) {
	var s link.State
	if m.report(s.Set("title", title)); m.CanLoad() {
		m.own.Replace(m.own.Dungeon(), s.Title)
	}
}

// Pause stops playback and ends any entry, before a dialog covers the board.
func (m *Model) Pause() { m.settle() }

// Openable reports why the exercise in this state could not be done, if it could not.
func Openable(s link.State) error {
	if s.View != link.Practice || s.Task != link.Table {
		return nil
	}
	_, err := quiz.NewTable(trace.New(s.Dungeon))
	return err
}
