//go:build js && wasm

package dialog

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/app/dom"
	"dungeongame/internal/text/link"
)

// Two of Teach's tabs. The report has a dialog of its own.
const homeworkTab, reportTab = "Homework", "Class report"

// OpenTeach opens the teacher's tools, on a new homework.
func (p *Dialogs) OpenTeach() {
	s := p.openShare("Teach")
	s.tabs = []shareTab{{homeworkTab, s.homeworkTab}, {"Embed", s.embedTab}, {"Worksheet", s.worksheetTab}, {"Present", s.presentTab}, {reportTab, nil}}
	p.homework.seed, p.homework.earlier = newSeed(), nil
}

func (s *shareDialog) worksheetTab() app.UI {
	return dom.Div("stack",
		dom.Paragraph("", "The dungeon on the board, with an empty box in each room, and then the key. For questions, or for versions with different rooms, use Homework, On paper."),
		titleField(&s.name),
		dom.Div("row", dom.Button("Print a worksheet", dom.NoIcon, s.print).Class("primary")))
}

func (s *shareDialog) presentTab() app.UI {
	present := func(label string, view link.View) app.HTMLButton {
		return dom.Button(label, dom.NoIcon, func() {
			dom.CloseDialog()
			s.SetView(view)
			s.SetPresent(true)
		})
	}
	return dom.Div("stack",
		dom.Paragraph("", "The board and one sentence, for a projector. A clicker or PageDown goes on, and shows each question before its answer. Esc ends it."),
		dom.Div("row",
			present("Present Learn", link.Learn).Class("primary"),
			present("Present Why backward", link.Why),
			present("Present my dungeon", link.Explore)))
}
