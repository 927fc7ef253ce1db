//go:build js && wasm

package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/board"
	"dungeongame/app/dom"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/student"
)

// StudentID is the id of the field for the student's name.
const StudentID = "student"

// Student is the panel that asks for the student's name.
func Student(v *student.View, s Shared) Panel {
	start := func() {
		if v.Start() {
			dom.Focus(dom.ByID(board.GridID)) // typing there goes to the exercise's field
		}
	}
	name := dom.TextField(StudentID, v.Name, func(text string) { v.Name = text }).ID(StudentID).
		Attr("maxlength", link.MaxStudent).Attr("enterkeyhint", "go").On(dom.OnEnter(StudentID, start))
	return Panel{
		Cards: []app.UI{s.noteCard()},
		Bar:   dom.Div("bar transport student", dom.Labelled("Your name or student ID", name), dom.Button("Start", dom.NoIcon, start).Class("primary")),
	}
}
