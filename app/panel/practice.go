//go:build js && wasm

package panel

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/board"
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
		return Panel{Name: "Question", Topic: q.Note().String(), Cards: []app.UI{tasks, questionCard(v.Question, nextButton(v)), helpCard(&v.Answering, false)}}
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

// nextButton leads from a question to the next part that is not done.
func nextButton(v *practice.View) app.UI {
	return dom.When(v.HasNext(), func() app.UI {
		label := "Skip for now"
		if v.Part().Done() {
			label = "Next question"
		}
		return dom.SingleClick(dom.Button(label, dom.NoIcon, func() {
			v.Next()
			dom.Later(toAnswer)
		})).Class(dom.Flag(v.Part().Done(), "primary"))
	})
}

// toAnswer moves the keyboard to where the open part is answered.
func toAnswer() {
	for _, id := range []string{board.GridID, ReplyID} {
		dom.Focus(dom.ByID(id))
	}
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
			dom.Focus(dom.ByID(board.GridID))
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
