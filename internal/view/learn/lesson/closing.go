package lesson

import (
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A talk is a few sentences on a full table. Step 0 has them all, and each later step has one with its picture.
type talk struct {
	heading string
	points  []point
	run     trace.Run
}

type point struct {
	says prose.Text
	room solver.Pos // whose working the board shows, in a 3 × 3 dungeon
}

func (t talk) show(in Input) board.Show {
	t.run = in.Run
	return t
}

// room counts from the princess, except for the first room, so that each point suits a dungeon of any size.
func (t talk) room(step int) solver.Pos {
	p, last := t.points[max(0, step-1)].room, t.run.Dungeon().Princess()
	if p == at(0, 0) {
		return p
	}
	return at(max(0, last.Row-2+p.Row), max(0, last.Col-2+p.Col))
}

func (t talk) Steps() int { return len(t.points) }

func (t talk) Scene(step int) board.Scene {
	scene, _, _ := t.run.Point(t.run.Fills(), t.room(step))
	scene.Focus = t.room(step)
	return scene
}

func (t talk) Note(step int) prose.Note {
	if step > 0 {
		p := t.points[step-1]
		return prose.Note{Heading: prose.Number(step) + " of " + prose.Number(t.Steps()), Body: []prose.Text{p.says}, Formula: t.run.Fill(t.room(step)).Formula()}
	}
	note := prose.Note{Heading: t.heading}
	for i, p := range t.points {
		note.Body = append(note.Body, prose.Say("{} {}", term(prose.Number(i+1)+"."), p.says))
	}
	return note
}

func proof() talk {
	return talk{heading: "The proof", points: []point{
		{prose.Say("After the princess’s room he only has to be alive, so the base case of 1 is right."), at(2, 2)},
		{prose.Say("From any other room he goes down or right, so the least he can leave with is the smaller of those two needs."), at(0, 1)},
		{prose.Say("The room adds its number to his health, so he must enter with that need minus the room."), at(1, 1)},
		{prose.Say("He must also enter alive, so if that is less than 1, he needs 1."), at(2, 1)},
		{prose.Say("Each need is built from needs that are already right, so all are right, and the first room’s is the answer."), at(0, 0)},
	}}
}

func interview() talk {
	return talk{heading: "What to say", points: []point{
		{prose.Say("“Going forward fails, because the best way into a room depends on what comes after it.”"), at(1, 1)},
		{prose.Say("“So I store each room’s {}: the least health to enter it and still finish.”", term("need")), at(1, 1)},
		{prose.Say("“It is the smaller need of the two next rooms, minus this room, and at least 1.”"), at(0, 1)},
		{prose.Say("“After the princess he needs 1, and walls are infinite. I fill backward from her room.”"), at(2, 2)},
		{prose.Say("“The first room is the answer. That takes O(m·n) time, and O(n) memory with one row.”"), at(0, 0)},
	}}
}
