package search

import (
	"strconv"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

var (
	low  = prose.Span{Text: "low", Tone: prose.Code}
	mid  = prose.Span{Text: "mid", Tone: prose.Code}
	high = prose.Span{Text: "high", Tone: prose.Code}
)

// Note explains this step.
func (r Run) Note(step int) prose.Note {
	phase, i := r.At(step)
	switch phase {
	case Start:
		return prose.Note{Heading: "Binary search", Body: []prose.Text{
			prose.Say("Guess a starting health, then check it by going forward. With the start fixed, more health in a room is always better."),
			prose.Say("If one starting health is enough, every higher one is enough too. So each guess can halve the range."),
		}}
	case Bounds:
		return r.boundsNote()
	case Done:
		return r.doneNote()
	}
	g, heading := r.Guesses[i], "Guess "+strconv.Itoa(i+1)+": "
	switch phase {
	case Choose:
		return prose.Note{
			Heading: heading + "the middle",
			Body: []prose.Text{
				prose.Say("The answer is between {} and {}. The middle, rounded down, is {}.", prose.Strong.Of(g.Low), prose.Strong.Of(g.High), prose.Strong.Of(g.Mid)),
				prose.Say("Can the knight reach the princess if he starts with {}?", g.Mid),
			},
			Formula: prose.Say("mid = ⌊({} + {}) / 2⌋ = {}", g.Low, g.High, prose.Here.Of(g.Mid)),
		}
	case Check:
		return r.checkNote(i, heading+"check forward")
	}
	if g.Enough {
		return prose.Note{
			Heading: heading + "go lower",
			Body: []prose.Text{
				prose.Say("{} is {}, so the answer is {} or less.", g.Mid, prose.Potion.Of("enough"), g.Mid),
				prose.Say("{} moves down to {}. It stays in the range, because it may be the answer.", high, mid),
			},
			Formula: prose.Say("high = {}", prose.Here.Of(g.Mid)),
		}
	}
	return prose.Note{
		Heading: heading + "go higher",
		Body: []prose.Text{
			prose.Say("{} is {}, so the answer is more than {}.", g.Mid, prose.Monster.Of("not enough"), g.Mid),
			prose.Say("{} moves up to just above {}.", low, mid),
		},
		Formula: prose.Say("low = {} + 1 = {}", g.Mid, prose.Here.Of(g.Mid+1)),
	}
}

func (r Run) boundsNote() prose.Note {
	rooms, worst := len(r.table.Route), r.table.WorstMonster
	why := prose.Say("A route crosses {} and no monster takes more than {}, so {} is always enough.",
		prose.Count(rooms, "room"), prose.Monster.Of(worst), prose.Strong.Of(r.High))
	if worst == 0 {
		why = prose.Say("There are no monsters, so {} is enough.", prose.Strong.Of(1))
	}
	return prose.Note{
		Heading: "The first range",
		Body:    []prose.Text{prose.Say("He must start alive, so {} is {}.", low, prose.Strong.Of(1)), why},
		Formula: prose.Say("high = 1 + {} × {} = {}", worst, rooms, prose.Here.Of(r.High)),
	}
}

func (r Run) checkNote(i int, heading string) prose.Note {
	g, c := r.Guesses[i], &r.checks[i]
	end := c.route[len(c.route)-1]
	health, _ := c.pass().health(end)
	result, verdict := prose.Say("He reaches the princess alive, with {}.", prose.Potion.Of(prose.Health(health))), prose.Potion.Of("true")
	if !g.Enough {
		result, verdict = prose.Say("He dies on every route. The furthest he gets is room {}.", end), prose.Monster.Of("false")
	}
	return prose.Note{
		Heading: heading,
		Body: []prose.Text{
			prose.Say("He starts with {}. He enters each room from above or from the left, whichever gives him more health.", prose.Strong.Of(g.Mid)),
			result,
		},
		Formula: prose.Say("survives({}) = {}", g.Mid, verdict),
	}
}

func (r Run) doneNote() prose.Note {
	answer := r.table.Table.Health()
	work := prose.Say("It took {}, and each check goes through {}. The table goes through them once.",
		r.guessCount(), prose.Count(r.table.Fills(), "room"))
	if len(r.Guesses) == 0 {
		work = prose.Say("No guess was needed.")
	}
	return prose.Note{
		Heading: "Found",
		Body:    []prose.Text{prose.Say("{} and {} are equal, so the answer is {}.", low, high, prose.Strong.Of(answer)), work},
		Formula: prose.Say("low = high = {}", prose.Here.Of(answer)),
	}
}

func (r Run) guessCount() string {
	if len(r.Guesses) == 1 {
		return "1 guess"
	}
	return strconv.Itoa(len(r.Guesses)) + " guesses"
}

// explain says how the health in the room at p follows from the rooms before it.
func (r pass) explain(p solver.Pos) prose.Note {
	note := prose.Note{Heading: "Room " + p.String() + ", starting with " + prose.Number(r.start)}
	after, entered := r.health(p)
	if !entered {
		note.Body = []prose.Text{prose.Say("He dies before this room on every way to it.")}
		return note
	}
	room := r.dungeon.Room(p)
	before := prose.Strong.Of(prose.Health(after - int64(room)))
	enters := prose.Say("He starts here with {}.", before)
	if p != (solver.Pos{}) {
		side := "above"
		if r.enters(p) == solver.Right {
			side = "the left"
		}
		enters = prose.Say("The most health he can bring is {}, from {}.", before, side)
	}
	leaves := prose.RoomEffect(room, after)
	if after <= 0 {
		leaves = prose.Say("The monster takes {}, and he dies.", prose.Monster.Of(-room))
	} else if room == 0 {
		leaves = prose.Say("The room is empty, so he keeps it.")
	}
	note.Body = []prose.Text{enters, leaves}
	note.Formula = prose.Say("{} + {} = {}", before.Text, prose.Operand(room), prose.Here.Of(prose.Health(after)))
	return note
}

// Range is low and high after this step. Step 0 has none.
func (r Run) Range(step int) (low, high int) {
	switch phase, i := r.At(step); phase {
	case Choose, Check:
		return r.Guesses[i].Low, r.Guesses[i].High
	case Narrow:
		return r.Guesses[i].Next()
	case Done:
		return r.table.Table.Health(), r.table.Table.Health()
	}
	return 1, r.High
}

// Summary is the line under the answer: the range that it is in.
func (r Run) Summary(step int) prose.Text {
	switch phase, _ := r.At(step); {
	case phase == Start:
		return prose.Say("Known once low and high are equal.")
	case phase == Done && len(r.Guesses) == 0:
		return prose.Say("There are no monsters.")
	case phase == Done:
		return prose.Say("It took {}.", r.guessCount())
	}
	low, high := r.Range(step)
	return prose.Say("It is between {} and {}.", low, high)
}
