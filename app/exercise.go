//go:build js && wasm

package main

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/link"
	"dungeongame/internal/prose"
)

var (
	tasks     = []link.Task{link.Table, link.Recurrence}
	taskNames = []string{"Fill the table", "Write the recurrence"}
)

// exerciseCards is the side of Practice and Puzzle.
func (p *page) exerciseCards(note prose.Note) []app.UI {
	exercise, recurrence := p.m.Exercise(), p.m.Recurrence()
	return []app.UI{
		when(p.m.View() == link.Practice && p.m.CanSwitch(), func() app.UI {
			return p.choices("Task", taskNames, indexOf(tasks, p.m.Task()), func(i int) { p.m.SetTask(tasks[i]) }).Class("tasks")
		}),
		when(recurrence != nil, func() app.UI { return p.recurrenceCard(recurrence, note) }),
		when(recurrence == nil, func() app.UI { return p.noteCard(note) }),
		when(exercise != nil, func() app.UI { return p.helpCard(exercise) }),
		when(recurrence == nil, func() app.UI { return p.answerCard(nil) }),
		when(recurrence == nil && p.m.CanLoad() && (exercise == nil || exercise.Done()), func() app.UI {
			return p.button("Try another dungeon", diceIcon, func() { p.open(p.newRandom()) })
		}),
	}
}

// helpCard has the hints, the way out and the score.
func (p *page) helpCard(exercise quiz.Exercise) app.UI {
	hints := exercise.Hints()
	hint, offered := p.m.NextHint()
	percent := func(score float64) string { return strconv.Itoa(quiz.Percent(score)) + "%" }
	score := "Score " + percent(exercise.Score())
	if exercise.Best() > exercise.Score() {
		score += ", best " + percent(exercise.Best())
	}
	return card("help stack",
		div("row",
			enabled(offered, p.pressable("Hint", func() { p.m.Do(quiz.Exercise.Hint) }).Text(hint)),
			enabled(!exercise.Done(), p.button("Show me", noIcon, p.m.ShowMe)),
			p.button("Start again", noIcon, p.m.StartAgain),
			app.P().ID("score").Class("quiet push").Text(score),
		),
		app.Ol().Class("hints").Attr("aria-live", "polite").Body(
			app.Range(hints).Slice(func(i int) app.UI { return app.Li().Attr("value", i+1).Body(spans(hints[i])...) })),
	)
}
