package lesson

import (
	"unicode/utf8"

	"dungeongame/internal/board"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

// memo shows memoised recursion that tries down before right. Every room is
// asked once and answers once, and a step is one of those events.
//
// The calls first run down column 0. Then each row, from the last, is asked left
// to right and answers right to left: the order in which the table is filled.
type memo struct{ run trace.Run }

func onDemand(r trace.Run) board.Show { return memo{r} }

func (m memo) Steps() int { return 2 * m.run.Fills() }

// event is the room that a step from 1 on is about, and whether it answers.
func (m memo) event(step int) (p solver.Pos, answers bool) {
	rows, cols := m.run.Dungeon().Rows(), m.run.Dungeon().Cols()
	if step <= rows {
		return solver.Pos{Row: step - 1}, false
	}
	perRow := 2*cols - 1
	row, i := rows-1-(step-rows-1)/perRow, (step-rows-1)%perRow
	if i < cols-1 {
		return solver.Pos{Row: row, Col: i + 1}, false
	}
	return solver.Pos{Row: row, Col: perRow - 1 - i}, true
}

// answered is how many rooms have answered by this step.
func (m memo) answered(step int) int {
	p, answers := m.event(step)
	if answers {
		return m.run.StepOf(p)
	}
	if p.Col == 0 {
		return 0
	}
	return (m.run.Dungeon().Rows() - 1 - p.Row) * m.run.Dungeon().Cols()
}

// table is the table with this many rooms filled, with space for the counts of step 0.
func (m memo) table(filled int) board.Scene {
	scene, last := m.run.Scene(filled), m.run.Dungeon().Princess()
	scene.Digits = max(scene.Digits, min(6, utf8.RuneCountInString(arrivals(last.Row, last.Col))))
	scene.Border = false // the walls' ∞ is for a later page
	return scene
}

func (m memo) Scene(step int) board.Scene {
	if step == 0 {
		scene := m.table(0)
		scene.Focus, scene.Legend = solver.Pos{}, "Under each room: how often plain recursion would solve it"
		scene.Mark = func(p solver.Pos) board.Mark {
			times := arrivals(p.Row, p.Col)
			return board.Mark{Badge: times, Style: board.Bare, Says: "solved " + times}
		}
		return scene
	}
	at, answers := m.event(step)
	scene := m.table(m.answered(step))
	scene.Focus, scene.Legend = at, "♥ = the answer remembered. Dashed rooms wait for one."
	filled := scene.Mark
	scene.Mark = func(p solver.Pos) board.Mark {
		mark := filled(p)
		if !answers {
			mark.Ring, mark.Tone = prose.Plain, prose.Plain
		}
		switch waits := p.Col == 0 && p.Row < at.Row || p.Row == at.Row && p.Col < at.Col; {
		case p == at && !answers:
			mark.Ring, mark.Tone, mark.Dashed, mark.Says = prose.Here, prose.Here, false, "just asked"
		case waits:
			mark.Ring, mark.Dashed, mark.Says = prose.Strong, true, "waiting"
		case mark.Style == board.Pending:
			mark = board.Mark{}
		}
		return mark
	}
	return scene
}

func (m memo) Note(step int) prose.Note {
	d := m.run.Dungeon()
	if step == 0 {
		return prose.Note{Heading: "Without memory", Body: []prose.Text{
			prose.Say("Plain recursion solves a room again for every way into it. With memory, each is solved once: {} in all.",
				prose.Count(m.run.Fills(), "room")),
		}}
	}
	p, answers := m.event(step)
	var says prose.Text
	switch {
	case step == m.Steps():
		says = prose.Say("It answers {}. Each room was solved once, and the memory is the same table that a loop fills from the princess back.",
			prose.Here.Of(m.run.Table.Health()))
	case answers:
		says = prose.Say("Both ways on are known now. From here he needs {}, and the room remembers that.", prose.Here.Of(m.run.Table.Need(p)))
	case p.Col == 0 && p.Row < d.Rows()-1:
		says = prose.Say("What does he need here? That depends on the room below, so ask {} first.", down)
	case p == d.Princess():
		says = prose.Say("The princess’s room has nobody left to ask.")
	case p.Row == d.Rows()-1:
		says = prose.Say("Below is a wall, so ask {}.", right)
	default:
		says = prose.Say("Going {} is remembered: {}, with no new work.", down, prose.Down.Of(m.run.Table.Need(p.Next(solver.Down))))
	}
	return prose.Note{Heading: "Room " + p.String(), Body: []prose.Text{says}}
}
