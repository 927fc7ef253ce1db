//go:build js && wasm

package dialog

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/text/link"
)

// handIn gives the student the code that they send to their teacher.
type handIn struct {
	p           *Dialogs
	work        *homework.Work
	asks        bool // the work has no name yet, or one that the student may change
	name        string
	inGradebook bool // a gradebook has the score already
}

// OpenHandIn opens it for the assigned exercise.
func (p *Dialogs) OpenHandIn(inGradebook bool) {
	if work := p.Assigned(); work != nil {
		if work.Record().Student != "" {
			p.Visit.HandIn()
		}
		dom.OpenDialog(&handIn{p, work, !p.Visit.Dealt() && p.Visit.CanSetStudent(), work.Record().Student, inGradebook})
	}
}

func (*handIn) Title() string { return "Hand in" }

func (h *handIn) Body() app.UI {
	record := h.work.Record()
	holds := "This code holds your name, your answers so far and your best score, " + strconv.Itoa(quiz.Percent(record.Best())) + "%. "
	advice := "Send it to your teacher. If you do more work, send a new code."
	if record.Unjudged() {
		advice = "Your program could not be judged, so send this to your teacher, who can mark it."
	} else if h.inGradebook {
		advice = "The course is sent your score without it, so send it only if your teacher asks."
	}
	return dom.Div("stack hand-in",
		dom.When(h.asks, func() app.UI {
			return dom.Labelled("Your name or student ID", dom.TextField("student", h.name, func(text string) {
				h.name = text
				h.work.SetStudent(link.OneLine(text, link.MaxStudent))
				h.p.Visit.HandIn()
			}).Attr("maxlength", link.MaxStudent).Attr("data-first", "true"))
		}),
		dom.When(record.Student != "", func() app.UI {
			return dom.Div("stack", dom.Paragraph("", holds+advice), dom.Copyable("Hand-in code", "Copy code", record.Code(), 4))
		}),
	)
}
