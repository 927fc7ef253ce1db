//go:build js && wasm

package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/view/practice"
)

// Practice is the panel of Practice.
func Practice(v *practice.View, s Shared) Panel {
	tasks := dom.When(s.CanSwitch, func() app.UI {
		return dom.Choices("Task", practice.TaskNames, dom.IndexOf(practice.Tasks, v.Task()), func(i int) { v.SetTask(practice.Tasks[i]) }).Class("tasks")
	})
	if q := v.Question.Question(); q != nil {
		return Panel{Name: "Question", Topic: q.Note().String(), Cards: []app.UI{tasks, questionCard(v.Question, nextButton(&v.Answering)), helpCard(&v.Answering, false)}}
	}
	exercise, writing := v.Exercise(), v.Recurrence() != nil
	name := "Hints"
	if writing {
		name = "Write it"
	}
	return Panel{Name: name, Bar: needBar(v), Cards: []app.UI{
		tasks,
		dom.When(writing, func() app.UI { return recurrenceCard(v, s) }),
		dom.When(!writing, s.noteCard),
		dom.When(exercise != nil, func() app.UI { return helpCard(&v.Answering, true) }),
		dom.When(!writing, func() app.UI { return s.answerCard(nil) }),
		s.anotherDungeon(!writing && !v.Asking()),
	}}
}

// needBar is where the learner types a room's need.
func needBar(v *practice.View) app.UI {
	if !v.Asking() {
		return nil
	}
	check := func() {
		if !v.Reply() {
			SelectReply()
		} else if v.Asking() {
			dom.Focus(dom.ByID(ReplyID))
		} else {
			toBoard()
		}
	}
	table := v.Table()
	asked, _ := table.Asked()
	_, filled, all := table.Counts()
	return dom.Div("bar transport reply",
		dom.Labelled("Need of room "+asked.String(), replyField(&v.Answering, check).Attr("aria-invalid", table.Note().Tone == prose.Monster)),
		dom.Button("Check", dom.NoIcon, check).Class("primary"),
		app.Span().Class("count push").Text(prose.Number(filled)+" / "+prose.Number(all)))
}
