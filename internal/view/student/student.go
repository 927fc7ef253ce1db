// Package student asks what must be known before an exercise can be shown: who the
// student is, and whether earlier work in this browser is theirs. It is a view with no tab.
package student

import (
	"errors"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// View holds the answer being given.
type View struct {
	Name  string
	Offer int // which of the visit's offers is chosen
	c     *view.Context
}

// New starts with no name.
func New(c *view.Context) *View { return &View{c: c} }

func (v *View) Open(link.State)      {}
func (v *View) Enter(link.State) int { return 0 }
func (v *View) Link(*link.State)     {}

// Refresh shows an empty dungeon of the exercise's size.
func (v *View) Refresh() view.Content {
	a := v.c.Visit.Assignment()
	rows, cols := a.Size()
	empty, _ := solver.Build(rows, cols, func(solver.Pos) int { return 0 }) // the size is within the limits
	scene := board.Scene{Dungeon: empty, Mark: func(solver.Pos) board.Mark { return board.Mark{Says: "not shown yet"} }}
	sheet := edit.NewSheet(empty, "")
	return view.Content{Sheet: sheet, Run: v.c.Solve(sheet), Show: board.Still(scene, v.note(a)), AnswerStep: view.Never, ReadOnly: true}
}

func (v *View) note(a homework.Assignment) prose.Note {
	switch {
	case v.c.Visit.NeedsStudent():
		tries := "You have {}, each with new rooms. Your best score counts."
		if a.Limit == 1 {
			tries = "You have {}."
		}
		return prose.Note{Heading: a.Kind.Name, Body: []prose.Text{
			prose.Say("Your rooms are made from your name or student ID. Type the one that your teacher asked for."),
			prose.Say(tries, prose.Strong.Of(a.Allows())),
			prose.Say("Unless your course records the score, press {} when you have finished.", prose.Strong.Of("Hand in")),
		}}
	case len(v.Offers()) == 0:
		return prose.Note{Heading: "Have you done this exercise before?", Body: []prose.Text{
			prose.Say("If you have, reload the page. If this question comes back, tell your teacher before you go on."),
			prose.Say("If you go on, your new score may replace the one that the course has, even if it is lower."),
		}}
	case !v.c.Visit.Hosted():
		return prose.Note{Heading: "Is this your work?", Body: []prose.Text{
			prose.Say("This browser has earlier work on this exercise. Continue it only if it is yours."),
		}}
	}
	return prose.Note{Heading: "Is this your work?", Body: []prose.Text{
		prose.Say("This browser has work on this exercise that the course does not have."),
		prose.Say("If it is yours and the connection failed, continue it, and it will be sent."),
		prose.Say("If it is someone else’s, or your teacher has deleted that attempt, do not use it."),
	}}
}

// AsksName reports whether the question is who the student is. Next come the offers, and
// last whether to go on without the course's record.
func (v *View) AsksName() bool { return v.c.Visit.NeedsStudent() }

// Offers names each piece of earlier work, without showing any of it.
func (v *View) Offers() (labels []string) {
	for _, offer := range v.c.Visit.Offers() {
		label := "Work"
		if name := offer.Record().Student; name != "" {
			label += " by " + name
		}
		if !offer.Saved.IsZero() {
			label += " from " + offer.Saved.Format("2 Jan 2006, 15:04:05")
		}
		labels = append(labels, label)
	}
	return labels
}

// Accept continues the chosen offer.
func (v *View) Accept() { v.answer(func() { v.c.Visit.Accept(v.Offer) }) }

// Decline goes on without the earlier work.
func (v *View) Decline() {
	v.c.Messages.Dismiss()
	v.answer(v.c.Visit.Decline)
}

func (v *View) answer(give func()) {
	v.c.Do(func() {
		give()
		v.Offer = 0
		v.c.Start(0)
	})
}

// LastStudent is the name that was last typed in this browser, or "".
func (v *View) LastStudent() string { return v.c.Visit.LastStudent() }

// Start deals the rooms for the typed name, and reports whether there was one.
func (v *View) Start() bool {
	v.answer(func() {
		var err error
		v.c.Visit.SetStudent(v.Name)
		if v.c.Visit.NeedsStudent() {
			err = errors.New("type your name or student ID first")
		}
		v.c.Messages.Outcome("student", err)
	})
	return !v.c.Visit.NeedsStudent()
}

// Ask returns to this view, for another student or to correct a name. The work
// under the old name stays stored.
func (v *View) Ask() {
	v.Name = ""
	v.answer(func() { v.c.Visit.SetStudent("") })
}
