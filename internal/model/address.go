package model

import (
	"dungeongame/internal/board/edit"
	"dungeongame/internal/generate"
	"dungeongame/internal/link"
	"dungeongame/internal/mistake"
	"dungeongame/internal/view/learn/lesson"
	"dungeongame/solver"
)

// Open shows what a link's fragment holds. Undo brings the old dungeon back. Of
// a broken link it shows what could be read, with an alert.
func (m *Model) Open(fragment string) {
	s, err := link.Decode(fragment)
	m.settle()
	if hasRooms := s.Dungeon.Rows() > 0; hasRooms {
		m.own.Replace(s.Dungeon, s.Title)
		m.ownChosen = true
	} else if err == nil {
		m.own.Replace(generate.Classic(), s.Title)
		m.ownChosen = false
	}
	m.options = Options{s.Embed, s.Lock, s.NoCode, s.Theme}
	m.view, m.memory, m.exploreStep, m.player.chosen = s.View, s.Memory, 0, false
	m.learn.page = max(0, min(s.Page-1, len(lesson.Pages)-1))
	m.why.method = mistake.Lowest()
	if method, ok := mistake.Find(s.Method); ok {
		m.why.method = method
	}
	m.exercises.task = s.Task

	m.enterView()
	if s.Lesson.Rows() > 0 && (m.view == link.Learn || m.view == link.Why) {
		m.borrowed = edit.NewSheet(s.Lesson, "")
	}
	if m.player.step = s.Step; s.Step > 0 {
		m.moveTo(s.Step)
	}
	if s.Health > 0 && m.view == link.Why {
		m.why.fixed, m.why.health = true, s.Health
	}
	if m.exercises.set = m.exerciseID(); err != nil && s.Dungeon.Rows() == 0 {
		m.exercises.set.dungeon = solver.Dungeon{} // the exercise that was meant never arrived
	}
	m.report(err)
}

// Link is what the address bar holds, so that a reload loses nothing: the
// learner's own dungeon, and beside it any that a lesson is showing.
func (m *Model) Link() link.State {
	s := m.moment()
	s.Embed, s.Lock, s.NoCode, s.Theme = m.options.Embed, m.options.Lock, m.options.NoCode, m.options.Theme
	if m.hasOwn() {
		s.Dungeon = m.own.Dungeon()
	}
	if m.borrowed != nil && (m.view == link.Why && m.hasOwn() || !m.borrowed.Dungeon().Equal(m.lessonDungeon())) {
		s.Lesson = m.borrowed.Dungeon()
	}
	// Without rooms, Why backward opens on its example.
	if m.view == link.Why && m.borrowed == nil {
		s.Dungeon = m.own.Dungeon()
	}
	return s
}

// Reloadable reports whether Link would reopen this page. It would not for an
// exercise reached from another view of an embed: that link hides the other views.
func (m *Model) Reloadable() bool { return !m.options.Embed || !m.inExercise() || !m.CanSwitch() }

// moment is the view and the step, without any rooms.
func (m *Model) moment() link.State {
	s := link.State{View: m.view, Title: m.Title(), Step: m.player.step}
	if s.Step != link.End {
		s.Step = m.Step()
	}
	switch m.view {
	case link.Explore:
		s.Memory = m.memory
	case link.Learn:
		s.Page = m.learn.page + 1
	case link.Why:
		s.Method = m.why.method.Key
		if health, _, showing := m.FixedStart(); showing {
			s.Health = health
		}
	case link.Practice:
		s.Task, s.Step = m.exercises.task, 0
	case link.Puzzle:
		s.Step = 0
	}
	return s
}

// hasOwn reports whether the learner has a dungeon of their own yet.
func (m *Model) hasOwn() bool { return m.ownChosen || !m.own.Dungeon().Equal(generate.Classic()) }

// lessonDungeon is the dungeon that the lesson on show begins with.
func (m *Model) lessonDungeon() solver.Dungeon {
	if m.view == link.Why {
		return mistake.Example()
	}
	if d, err := solver.New(m.Page().Rooms); err == nil {
		return d
	}
	return m.own.Dungeon()
}
