// Package explore is the view that plays a solution on the learner's dungeon.
package explore

import (
	"dungeongame/internal/algorithm"
	"dungeongame/internal/board"
	"dungeongame/internal/board/player"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
)

// View is the Explore view.
type View struct {
	c      *view.Context
	kind   algorithm.Kind
	solved view.Memo[algorithm.Solution]
	// positions is where each kind was left, until the timeline moves or the dungeon changes.
	positions view.Memo[map[algorithm.Kind]int]

	welcoming bool // the visit began with no link, and is still on its first dungeon
	stepped   bool // the timeline has been moved or played

	comparing bool
	scale     int // an index of algorithm.Scales
	chart     algorithm.Chart
}

// New starts with the table.
func New(c *view.Context) *View { return &View{c: c} }

func (v *View) Open(from link.State)      { *v = View{c: v.c, kind: from.Solution} }
func (v *View) Enter(from link.State) int { return from.Step }
func (v *View) Link(into *link.State)     { into.Solution = v.kind }

func (v *View) solution() algorithm.Solution {
	return v.solved.Get(v.c.Own.Dungeon(), func() algorithm.Solution { return algorithm.New(v.kind, v.c.Solve(v.c.Own)) })
}

func (v *View) Refresh() view.Content {
	v.stepped = v.stepped || v.c.Player.Position != 0 || v.c.Player.Playing()
	run := v.c.Solve(v.c.Own)
	content := view.Solving(v.c.Own, run, v.solution())
	if content.Tracing { // the other solutions need the line for their legend
		content.Hint = view.EditHint
	}
	if example := v.c.Example; example.Rooms.Equal(run.Dungeon()) && content.Tracing {
		content.Show = introduced{content.Solution, prose.Note{Heading: example.Name, Body: []prose.Text{example.Teaches}}}
	}
	if v.comparing {
		v.chart = algorithm.Compare(run, algorithm.Scales()[v.scale])
	}
	return content
}

// introduced is the table of an example, whose first step says what the example teaches.
type introduced struct {
	board.Guide
	introduction prose.Note
}

func (r introduced) Note(step int) prose.Note {
	if step == 0 {
		return r.introduction
	}
	return r.Guide.Note(step)
}

// Loaded shows an example's introduction, and a pasted dungeon's answer. Where
// plain recursion would never reach the answer, it shows the first step, which says so.
func (v *View) Loaded(load view.Load) {
	v.welcoming = false
	if load.Example {
		v.c.Messages.Notice = ""
		return
	}
	s := v.solution()
	if _, answers := s.Answer(s.Steps()); answers && (load.Pasted || load.AtEnd) {
		v.c.Player.Position = player.End
	}
}

// Welcome is called for a visitor who came with no link.
func (v *View) Welcome() { v.welcoming = true }

// Welcoming reports whether the view says what the app is. On the first screen, which
// lasts until the first step, that takes the place of the solution.
func (v *View) Welcoming() (welcoming, firstScreen bool) {
	return v.welcoming, v.welcoming && !v.stepped
}

// Kind is the solution on screen.
func (v *View) Kind() algorithm.Kind { return v.kind }

// SetKind changes the solution, and goes to the same moment in it. Changing back
// without moving returns to the step that was left.
func (v *View) SetKind(kind algorithm.Kind) {
	v.c.Do(func() {
		p, from := &v.c.Player, v.solution()
		positions := v.positions.Get(v.c.Own.Dungeon(), func() map[algorithm.Kind]int { return map[algorithm.Kind]int{} })
		if left, ok := positions[v.kind]; !ok || left != p.Position {
			clear(positions)
			positions[v.kind] = p.Position
		}
		v.kind, v.solved = kind, view.Memo[algorithm.Solution]{}
		if _, ok := positions[kind]; !ok {
			to := v.solution()
			positions[kind] = algorithm.SameMoment(from, p.Step(), to)
			if positions[kind] == to.Steps() {
				positions[kind] = player.End
			}
		}
		v.c.Start(positions[kind])
	})
}

// OffersColumn reports whether One column is offered: beside the table and One
// row, when a column is shorter than a row.
func (v *View) OffersColumn() bool {
	d := v.c.Own.Dungeon()
	return v.kind == algorithm.OneColumn || (v.kind == algorithm.Table || v.kind == algorithm.OneRow) && d.Rows() < d.Cols()
}

// ToggleColumn changes to One column, or from it to One row.
func (v *View) ToggleColumn() {
	if v.kind == algorithm.OneColumn {
		v.SetKind(algorithm.OneRow)
	} else {
		v.SetKind(algorithm.OneColumn)
	}
}

// Chart is the comparison of costs, if it is shown in place of the code.
func (v *View) Chart() (chart algorithm.Chart, shown bool) { return v.chart, v.comparing }

// ToggleChart shows or hides the comparison.
func (v *View) ToggleChart() { v.c.Do(func() { v.comparing, v.scale = !v.comparing, 0 }) }

// Scale is the index in algorithm.Scales of the size that the chart is for.
func (v *View) Scale() int { return v.scale }

// SetScale changes that.
func (v *View) SetScale(index int) {
	v.c.Do(func() { v.scale = max(0, min(index, len(algorithm.Scales())-1)) })
}
