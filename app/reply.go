//go:build js && wasm

package main

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/prose"
	"dungeongame/solver"
)

const replyID = "reply"

// replyBar is where the learner types a number: a room's need, or the knight's
// starting health, beside the buttons that walk him.
func (p *page) replyBar() app.UI {
	field := p.textField(replyID, p.m.Typed(), p.m.Type).ID(replyID).
		Attr("inputmode", "numeric").Attr("enterkeyhint", "go").On(p.onEnter(replyID, p.sendReply))
	if table := p.m.Table(); table != nil {
		asked, _ := table.Asked()
		field.Attr("aria-invalid", table.Note().Tone == prose.Monster)
		_, filled, all := table.Counts()
		return div("bar transport reply",
			labelled("Need of room "+asked.String(), field),
			p.button("Check", noIcon, p.sendReply).Class("primary"),
			app.Span().Class("count push").Text(prose.Number(filled)+" / "+prose.Number(all)))
	}
	knight := p.m.Walker()
	walk := func(label string, picture icon, move solver.Move) app.UI {
		return enabled(knight.Outcome() == quiz.Walking, p.iconButton(label, picture, func() { p.m.Walk(move) }))
	}
	return div("bar transport reply",
		labelled("Starting health", field),
		p.button("Start", noIcon, p.sendReply).Class("primary"),
		healthBar(knight),
		div("choices",
			walk("Go right", rightIcon, solver.Right), walk("Go down", downIcon, solver.Down),
			enabled(knight.CanBack(), p.iconButton("Take back", undoIcon, p.m.WalkBack))),
	)
}

func healthBar(knight *quiz.Puzzle) app.UI {
	health, text := max(0, knight.Health()), prose.Number(knight.Health())
	if knight.Outcome() == quiz.Waiting {
		health, text = 0, "–"
	}
	return div("health"+flag(knight.Outcome() == quiz.Died, "dead"), heartIcon.draw(),
		app.B().Class("amount").Text(text),
		app.Span().Attr("style", "--done:"+share(health, knight.Peak())),
	).Attr("role", "meter").Attr("aria-label", "Health").Attr("aria-valuemin", 0).
		Attr("aria-valuemax", max(1, knight.Peak())).Attr("aria-valuenow", health)
}

func (p *page) sendReply() {
	taken := p.m.Reply()
	switch field := byID(replyID); {
	case taken && p.m.Table() != nil && p.m.Asking():
		focus(field)
	case taken:
		focus(byID(boardID)) // the arrow keys now walk him
	default:
		focus(field)
		field.Call("select")
	}
}

// takeReply sends the keyboard to the field when a room has been chosen to fill.
func (p *page) takeReply() {
	if p.m.TakeChoice() {
		focus(byID(replyID))
	}
}
