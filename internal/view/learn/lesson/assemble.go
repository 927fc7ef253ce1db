package lesson

import (
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/solver"
)

// The fields from which the learner assembles the recurrence, and the right choice in each.
const (
	wayOn, smaller  = 0, 1
	ownRoom, minus  = 1, 1
	limit, atLeast1 = 2, 2
)

var recurrenceFields = []question.Field{
	wayOn:   {Label: "Which way on?", Choices: []string{"max(down, right)", "min(down, right)"}},
	ownRoom: {Label: "And this room?", Choices: []string{"+ room", "− room"}},
	limit:   {Label: "A lowest value?", Choices: []string{"none", "max(0, …)", "max(1, …)"}},
}

// spelled is the recurrence that these choices make, with the given words for the two needs and the room.
func spelled(a question.Answer, down, right, room any) prose.Text {
	text := prose.Say("□")
	if a[wayOn] >= 0 {
		text = prose.Say("{}({}, {})", [...]string{"max", "min"}[a[wayOn]], down, right)
	}
	text = prose.Say("{} {} {}", text, [...]string{"□", "+", "−"}[a[ownRoom]+1], room)
	if a[limit] > 0 {
		text = prose.Say("max({}, {})", a[limit]-1, text)
	}
	return text
}

// worked is what that recurrence gives for a room whose neighbours are right.
func worked(a question.Answer, f trace.Fill) int {
	next := [...]int{max(f.Down, f.Right), f.Best()}[a[wayOn]]
	need := [...]int{next + f.Room, next - f.Room}[a[ownRoom]]
	return [...]int{need, max(0, need), max(1, need)}[a[limit]]
}

// assemble has the learner put the recurrence together. A wrong one is shown on the first room that it gets wrong.
func assemble() *question.Question {
	run, right := classic(), question.Answer{smaller, minus, atLeast1}
	d := run.Dungeon()
	inWords := func(a question.Answer) prose.Text {
		return prose.Say("need = {}", spelled(a, prose.Way(solver.Down), prose.Way(solver.Right), "room"))
	}
	reading := func(p solver.Pos) board.Scene {
		return question.Needs(d, run.Table.Need, question.Everywhere).With(func(at solver.Pos, mark *board.Mark) { *mark = trace.MarkReads(*mark, at, p, 0) })
	}
	q := &question.Question{
		Given: []prose.Text{prose.Say("Under each room is its need. In the formula, {} is the need below, {} is the need on the right, and {} is the room’s own number.",
			prose.Way(solver.Down), prose.Way(solver.Right), term("room"))},
		Asks:  prose.Say("Which formula gives the need in every room, from down, right and room?"),
		Scene: reading(at(0, 1)), Picture: reading(at(0, 1)), Fields: recurrenceFields, Preview: inWords, Right: right,
		Explanation: prose.Note{Heading: "Take the smaller need, subtract the room, and keep at least 1", Formula: inWords(right), Body: []prose.Text{
			prose.Say("He chooses his way, so the smaller need is enough. A monster is negative, so subtracting it raises the need. And he must enter alive."),
		}},
		Mistakes: []question.Mistake{
			{Key: "larger-need", Did: "forgot that he chooses his way", Gives: func(a question.Answer) bool { return a[wayOn] != smaller }},
			{Key: "added-room", Did: "forgot that a monster must raise the need", Gives: func(a question.Answer) bool { return a[ownRoom] != minus }},
			{Key: "no-clamp", Did: "forgot that he must enter a room alive", Gives: func(a question.Answer) bool { return a[limit] != atLeast1 }},
		},
	}
	q.Judge = func(a question.Answer) question.Result {
		for step := run.Fills(); step > 0; step-- {
			p, _ := run.Filling(step)
			if f := run.Fill(p); worked(a, f) != f.Need {
				return question.Result{Scene: reading(p), Note: prose.Note{
					Heading: "It fails in room " + p.String(),
					Body:    []prose.Text{prose.Say("There your formula gives {}, but he needs {}.", prose.Monster.Of(worked(a, f)), prose.Potion.Of(f.Need))},
					Formula: prose.Say("{} = {}", spelled(a, prose.Down.Of(f.Down), prose.Right.Of(f.Right), prose.Operand(f.Room)), prose.Monster.Of(worked(a, f))),
				}}
			}
		}
		return question.Result{Right: true, Note: q.Explanation, Scene: q.Picture}
	}
	return q
}
