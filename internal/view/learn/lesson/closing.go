package lesson

import (
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A point is a sentence, and the room of a 3 × 3 dungeon whose working goes with it.
type point struct {
	says prose.Text
	room solver.Pos
}

// talk shows a few sentences on a full table. Step 0 has them all, and each later step has one with its picture.
func talk(run trace.Run, heading string, points []point) board.Show {
	all := prose.Note{Heading: heading}
	for i, p := range points {
		all.Body = append(all.Body, prose.Say("{} {}", term(prose.Number(i+1)+"."), p.says))
	}
	return board.Script{Last: len(points), At: func(step int) (board.Scene, prose.Note) {
		p, last := points[max(0, step-1)], run.Dungeon().Princess()
		if p.room != at(0, 0) { // the others count from the princess, so that they suit a dungeon of any size
			p.room = at(max(0, last.Row-2+p.room.Row), max(0, last.Col-2+p.room.Col))
		}
		scene, working, _ := run.Point(run.Fills(), p.room)
		scene.Focus = p.room
		if step == 0 {
			return scene, all
		}
		return scene, prose.Note{Heading: prose.Number(step) + " of " + prose.Number(len(points)), Body: []prose.Text{p.says}, Formula: working.Formula}
	}}
}

func proof(in Input) board.Show {
	return talk(in.Run, "The proof", []point{
		{prose.Say("After the princess’s room he only has to be alive, so the base case of 1 is right."), at(2, 2)},
		{prose.Say("From any other room he goes down or right, so the least he can leave with is the smaller of those two needs."), at(0, 1)},
		{prose.Say("The room adds its number to his health, so he must enter with that need minus the room."), at(1, 1)},
		{prose.Say("He must also enter alive, so if that is less than 1, he needs 1."), at(2, 1)},
		{prose.Say("Each need is built from needs that are already right, so all are right, and the first room’s is the answer."), at(0, 0)},
	})
}

func interview(in Input) board.Show {
	return talk(in.Run, "What to say", []point{
		{prose.Say("“Going forward fails, because the best way into a room depends on what comes after it.”"), at(1, 1)},
		{prose.Say("“So I store each room’s {}: the least health to enter it and still finish.”", term("need")), at(1, 1)},
		{prose.Say("“It is the smaller need of the two next rooms, minus this room, and at least 1.”"), at(0, 1)},
		{prose.Say("“After the princess he needs 1, and walls are infinite. I fill backward from her room.”"), at(2, 2)},
		{prose.Say("“The first room is the answer. That takes O(m·n) time, and O(n) memory with one row.”"), at(0, 0)},
	})
}
