// Package student asks who the student is, before a dealt exercise can be shown.
// It is a view with no tab.
package student

import (
	"errors"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// View holds the name being typed.
type View struct {
	Name string
	c    *view.Context
}

// New starts with no name.
func New(c *view.Context) *View { return &View{c: c} }

func (v *View) Open(link.State)      {}
func (v *View) Enter(link.State) int { return 0 }
func (v *View) Link(*link.State)     {}

// Refresh shows an empty dungeon of the size that will be dealt.
func (v *View) Refresh() view.Content {
	a := v.c.Visit.Assignment()
	empty, _ := solver.Build(a.Deal.Rows, a.Deal.Cols, func(solver.Pos) int { return 0 }) // a dealt size is within the limits
	scene := board.Scene{Dungeon: empty, Mark: func(solver.Pos) board.Mark { return board.Mark{Says: "not dealt yet"} }}
	note := prose.Note{Heading: a.Kind.Name, Body: []prose.Text{
		prose.Say("Your rooms are made from your name or student ID. Type the one that your teacher asked for."),
		prose.Say("You have {}, each with new rooms. Your best score counts.", prose.Strong.Of(a.Allows())),
	}}
	if a.Limit == 1 {
		note.Body[1] = prose.Say("You have {}.", prose.Strong.Of(a.Allows()))
	}
	note.Body = append(note.Body, prose.Say("Unless your course records the score, press {} when you have finished.", prose.Strong.Of("Hand in")))
	sheet := edit.NewSheet(empty, "")
	return view.Content{Sheet: sheet, Run: v.c.Solve(sheet), Show: board.Still(scene, note), AnswerStep: view.Never, ReadOnly: true}
}

// Start deals the rooms for the typed name, and reports whether there was one.
func (v *View) Start() bool {
	v.c.Do(func() {
		var err error
		v.c.Visit.SetStudent(v.Name)
		if v.c.Visit.NeedsStudent() {
			err = errors.New("type your name or student ID first")
		}
		v.c.Messages.Outcome("student", err)
		v.c.Start(0)
	})
	return !v.c.Visit.NeedsStudent()
}

// Ask returns to this view, for another student or to correct a name. The work
// under the old name stays stored.
func (v *View) Ask() {
	v.c.Do(func() {
		v.Name = v.c.Visit.Student()
		v.c.Visit.SetStudent("")
		v.c.Start(0)
	})
}
