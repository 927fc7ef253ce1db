//go:build js && wasm

package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view/student"
)

// StudentID is the id of the field for the student's name.
const StudentID = "student"

// Student is the panel that asks for the student's name, or whether earlier work is theirs.
func Student(v *student.View, s Shared) Panel {
	bar := nameBar
	if !v.AsksName() {
		bar = offerBar
	}
	return Panel{Cards: []app.UI{s.noteCard()}, Bar: bar(v)}
}

func nameBar(v *student.View) app.UI {
	start := func() {
		if v.Start() {
			toBoard()
		}
	}
	name := dom.TextField(StudentID, v.Name, func(text string) { v.Name = text }).ID(StudentID).
		Attr("maxlength", link.MaxStudent).Attr("enterkeyhint", "go").On(dom.OnEnter(StudentID, start))
	return dom.Div("bar transport student",
		dom.Labelled("Your name or student ID", name),
		dom.Button("Start", dom.NoIcon, start).Class("primary"),
		offer(v.LastStudent() != "", "Continue as "+v.LastStudent(), func() {
			v.Name = v.LastStudent()
			start()
		}))
}

func offerBar(v *student.View) app.UI {
	answer := func(label string, give func()) app.UI {
		return dom.SingleClick(dom.Button(label, dom.NoIcon, onBoard(give)))
	}
	offers := v.Offers()
	if len(offers) == 0 {
		return dom.Div("bar transport student", answer("Go on without earlier work", v.Decline))
	}
	which := dom.Paragraph("", offers[0])
	if len(offers) > 1 {
		which = dom.Menu("Earlier work", offers, min(v.Offer, len(offers)-1), func(i int) { v.Offer = i })
	}
	return dom.Div("bar transport student", which, answer("Continue my work", v.Accept), answer("Do not use it", v.Decline))
}
