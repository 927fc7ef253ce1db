// Package explore is the view that plays the solution on the learner's dungeon.
package explore

import (
	"dungeongame/internal/board/player"
	"dungeongame/internal/link"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/internal/view"
)

// View is the Explore view.
type View struct {
	c      *view.Context
	memory trace.Memory
}

// New starts with the full table.
func New(c *view.Context) *View { return &View{c: c} }

func (v *View) Open(from link.State)      { v.memory = from.Memory }
func (v *View) Enter(from link.State) int { return from.Step }
func (v *View) Link(into *link.State)     { into.Memory = v.memory }

func (v *View) Refresh() view.Content {
	run := v.c.Solve(v.c.Own)
	run.Memory = v.memory
	content := view.Traced(v.c.Own, run)
	content.Hint = view.EditHint
	if example := v.c.Example; example.Rooms.Equal(run.Dungeon()) {
		content.Show = introduced{run, prose.Note{Heading: example.Name, Body: []prose.Text{example.Teaches}}}
	}
	return content
}

// introduced is the run of an example, whose first step says what it teaches.
type introduced struct {
	trace.Run
	introduction prose.Note
}

func (r introduced) Note(step int) prose.Note {
	if step == 0 {
		return r.introduction
	}
	return r.Run.Note(step)
}

// Loaded shows an example's introduction, and a pasted dungeon's answer.
func (v *View) Loaded(load view.Load) {
	if load.Example {
		v.c.Messages.Notice = ""
	} else if load.Pasted || load.AtEnd {
		v.c.Player.Position = player.End
	}
}

// Memory is how much of the table the solution keeps.
func (v *View) Memory() trace.Memory { return v.memory }

// SetMemory changes that, and keeps the step.
func (v *View) SetMemory(memory trace.Memory) {
	v.c.Do(func() { v.memory, v.c.Window.Following = memory, true })
}

// Memories is the choices of memory. A column is offered when it is shorter than a row.
func (v *View) Memories() []trace.Memory {
	if d := v.c.Own.Dungeon(); d.Rows() < d.Cols() || v.memory == trace.OneColumn {
		return []trace.Memory{trace.FullTable, trace.OneRow, trace.OneColumn}
	}
	return []trace.Memory{trace.FullTable, trace.OneRow}
}
