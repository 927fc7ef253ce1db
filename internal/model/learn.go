package model

import (
	"dungeongame/internal/board"
	"dungeongame/internal/board/edit"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/link"
	"dungeongame/internal/view/learn/lesson"
	"dungeongame/solver"
)

// learning is the state of the Learn view. Every page works on a copy, so that
// what it asks the learner to try leaves their own dungeon alone.
type learning struct {
	page int
	walk memo[*quiz.Puzzle]
	show memo[board.Show]
}

// A memo is something worked out from a dungeon, kept until the dungeon changes.
type memo[T any] struct {
	of    solver.Dungeon
	value T
}

func (c *memo[T]) get(d solver.Dungeon, work func() T) T {
	if !d.Equal(c.of) {
		c.value = work()
	}
	c.of = d
	return c.value
}

// Page is the page of the walkthrough, and PageIndex its place in lesson.Pages.
func (m *Model) Page() lesson.Page { return lesson.Pages[m.learn.page] }

// PageIndex counts from 0.
func (m *Model) PageIndex() int { return m.learn.page }

// TurnTo opens a page afresh.
func (m *Model) TurnTo(index int) {
	m.settle()
	m.learn.page = max(0, min(index, len(lesson.Pages)-1))
	m.enterView()
}

func (m *Model) enterPage() {
	m.learn = learning{page: m.learn.page}
	m.borrowed = edit.NewSheet(m.lessonDungeon(), "")
	m.player.step = m.openingStep()
}

// openingStep is where a lesson begins.
func (m *Model) openingStep() int {
	if opens := m.Page().Opens; opens != nil && m.view == link.Learn {
		return opens(m.Run())
	}
	return 0
}

func (m *Model) learnShow() board.Show {
	switch page := m.Page(); {
	case page.Walk && m.Walker().Outcome() == quiz.Waiting:
		return board.Still(m.Walker().Scene(), lesson.HowToWalk)
	case page.Walk:
		return board.Still(m.Walker().Scene(), m.Walker().Note())
	case page.Show != nil:
		return m.learn.show.get(m.Dungeon(), func() board.Show { return page.Show(m.Run()) })
	}
	return m.Run()
}
