package model

import (
	"dungeongame/internal/board"
	"dungeongame/internal/board/edit"
	"dungeongame/internal/link"
	"dungeongame/internal/mistake"
	"dungeongame/internal/prose"
	"dungeongame/solver"
)

// whyBackward is the state of the Why backward view.
type whyBackward struct {
	method mistake.Method
	trial  memo[mistake.Trial]
	labels memo[[]string]
	fixed  bool // the board shows a fixed starting health, in place of the method
	health int
	sweep  memo[mistake.Sweep]
}

// enterWhy shows the learner's own dungeon if there is one, since the classic
// one, which the page opens with, hides the fault.
func (m *Model) enterWhy() {
	m.why = whyBackward{method: m.why.method}
	if !m.hasOwn() {
		m.borrowed = edit.NewSheet(mistake.Example(), "")
	}
}

// Trial is the chosen method, run on the dungeon.
func (m *Model) Trial() mistake.Trial {
	return m.why.trial.get(m.Dungeon(), func() mistake.Trial { return m.why.method.Try(m.Run()) })
}

// MethodLabels names each method with its answer here, so that a learner can
// find their own wrong one. Past the problem's own size that would be felt.
func (m *Model) MethodLabels() []string {
	const mostRooms = 200 * 200
	return m.why.labels.get(m.Dungeon(), func() (labels []string) {
		for _, method := range mistake.Methods() {
			label := method.Name
			if m.Run().Fills() <= mostRooms {
				label += ": " + prose.Number(method.Try(m.Run()).Answer)
			}
			labels = append(labels, label)
		}
		return labels
	})
}

// SetMethod chooses a method. It starts from its idea, unless the verdict was on show.
func (m *Model) SetMethod(method mistake.Method) {
	m.settle()
	m.why = whyBackward{method: method, health: m.why.health}
	m.player.step, m.following = min(0, m.player.step), true
}

// Borrowed reports whether a lesson's dungeon is on the board, and not the learner's.
func (m *Model) Borrowed() bool { return m.borrowed != nil }

// ShowOwn puts the learner's own dungeon back on the board.
func (m *Model) ShowOwn() {
	m.settle()
	m.borrowed, m.following = nil, true
}

// Borrow puts a lesson's dungeon on the board, and keeps the learner's own aside.
func (m *Model) Borrow(d solver.Dungeon) {
	m.settle()
	if m.borrowed == nil {
		m.borrowed = edit.NewSheet(m.own.Dungeon(), "")
	}
	m.borrowed.Replace(d, "")
	m.why.fixed, m.following = false, true
}

// Break borrows a dungeon that defeats the method, and shows the verdict on it.
func (m *Model) Break() {
	broken, says := m.why.method.Break(m.Dungeon())
	m.Borrow(broken)
	m.player.step, m.notice = link.End, says.String()
}

// FixedStart is the slider's starting health and its upper end, and whether the
// board is showing it.
func (m *Model) FixedStart() (health, most int, showing bool) {
	most = mistake.MostHealth(m.Run())
	return max(1, min(m.why.health, most)), most, m.why.fixed
}

// FixStart lights the rooms that the knight reaches alive with this health.
func (m *Model) FixStart(health int) {
	m.settle()
	m.why.fixed, m.why.health, m.following = true, health, true
}

func (m *Model) whyShow() board.Show {
	health, _, showing := m.FixedStart()
	if !showing {
		return m.Trial()
	}
	if m.why.sweep.value.Health != health {
		m.why.sweep.of = solver.Dungeon{}
	}
	sweep := m.why.sweep.get(m.Dungeon(), func() mistake.Sweep { return mistake.Reach(m.Run(), health) })
	return overlay{m.Trial().Steps(), sweep}
}

// overlay shows the fixed start at every step, so the method's timeline stays
// in its place, ready to take the board back.
type overlay struct {
	steps int
	sweep mistake.Sweep
}

func (o overlay) Steps() int            { return o.steps }
func (o overlay) Scene(int) board.Scene { return o.sweep.Scene() }
func (o overlay) Note(int) prose.Note   { return o.sweep.Note() }

// ShowPair shows the verdict on the example, or on its twin with an empty last
// room, each with the method that it defeats.
func (m *Model) ShowPair(twin bool) {
	d, method := mistake.Example(), mistake.Lowest()
	if twin {
		d, method = mistake.Twin(), mistake.Richest()
	}
	m.SetMethod(method)
	m.Borrow(d)
	m.player.step = link.End
}
