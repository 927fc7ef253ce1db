package trace

import (
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Note explains this step.
func (r Run) Note(step int) prose.Note {
	if p, ok := r.Filling(step); ok {
		return r.Explain(p)
	}
	if walked := r.walked(step); len(walked) > 0 {
		return r.walkNote(walked)
	}
	return Problem()
}

// Problem is the note of step 0. index.html shows the same words before the
// program arrives.
func Problem() prose.Note {
	return prose.Note{Heading: "The problem", Body: []prose.Text{
		prose.Say("A knight walks to the princess, moving only {} or {}, while {} take his health and {} add to it.",
			prose.Way(solver.Right), prose.Way(solver.Down), prose.Monster.Of("monsters"), prose.Potion.Of("potions")),
		prose.Say("He must never drop below 1 health: what is the least he can start with?"),
	}}
}

// Explain says how the need of the room at p follows from its neighbours.
func (r Run) Explain(p solver.Pos) prose.Note {
	f := r.Fill(p)
	return prose.Note{Heading: "Room " + p.String(), Body: []prose.Text{r.choice(f), effect(f)}, Formula: f.Formula()}
}

// Formula is the recurrence with this room's numbers in it.
func (f Fill) Formula() prose.Text {
	return prose.Say("max(1, min({}, {}) − {}) = {}",
		prose.Down.Of(f.Down), prose.Right.Of(f.Right), prose.Operand(f.Room), prose.Here.Of(f.Need))
}

func (r Run) choice(f Fill) prose.Text {
	down, right := prose.Way(solver.Down), prose.Way(solver.Right)
	best := prose.Way(f.Move).Tone.Of(f.Best())
	switch {
	case f.Pos == r.Dungeon().Princess() && r.Memory == FullTable:
		return prose.Say("Base case: after this room he only has to be alive, so {} and {} both count as {}.", down, right, prose.Strong.Of(1))
	case f.Pos == r.Dungeon().Princess():
		return prose.Say("Base case: after this room he only has to be alive, so he needs {}. The ∞ is the array’s last slot, a wall.", best)
	case f.Down == solver.Inf:
		return prose.Say("Going {} hits a wall, so he must go {}, which needs {}.", down, right, best)
	case f.Right == solver.Inf:
		return prose.Say("Going {} hits a wall, so he must go {}, which needs {}.", right, down, best)
	case f.Down == f.Right:
		return prose.Say("Going {} and going {} both need {}. It is a tie, and we choose down.", down, right, best)
	}
	smaller := "Down"
	if f.Move == solver.Right {
		smaller = "Right"
	}
	return prose.Say("Going {} needs {}, going {} needs {}. {} needs less.",
		down, prose.Down.Of(f.Down), right, prose.Right.Of(f.Right), smaller)
}

func effect(f Fill) prose.Text {
	need := prose.Strong.Of(f.Need)
	switch {
	case f.Clamped():
		return prose.Say("The potion is {}, so the subtraction gives {}. But he must be alive to drink it, so he needs {}.",
			prose.Potion.Of(f.Room), f.Best()-f.Room, need)
	case f.Room > 0:
		return prose.Say("The potion here gives {}, so the knight needs only {}.", prose.Potion.Of(f.Room), need)
	case f.Room < 0:
		return prose.Say("The monster here takes {}, so the knight needs {}.", prose.Monster.Of(-f.Room), need)
	}
	return prose.Say("This room is empty, so the knight needs the same {}.", need)
}

func (r Run) walkNote(walked solver.Route) prose.Note {
	visit := walked[len(walked)-1]
	room := r.Dungeon().Room(visit.Pos)
	before := visit.Health - room

	arrives := prose.Say("The knight starts with {} health.", prose.Strong.Of(before))
	if len(walked) > 1 {
		arrives = prose.Say("He goes {}, and arrives with {} health.", prose.Way(r.Table.Move(walked[len(walked)-2].Pos)), prose.Strong.Of(before))
	}

	move := r.Table.Move(visit.Pos)
	next := prose.Say("Next he goes {}, to a room that needs {}.", prose.Way(move), prose.Way(move).Tone.Of(r.Table.Need(visit.Pos.Next(move))))
	heading := "The walk: room " + visit.Pos.String()
	if len(walked) == len(r.Route) {
		heading = "Rescued"
		next = prose.Say("The princess is safe. If he started with only {}, he would die on every route.", r.Table.Health()-1)
		if r.Table.Health() == 1 {
			next = prose.Say("The princess is safe. He cannot start with less than 1.")
		}
	}
	return prose.Note{
		Heading: heading,
		Body:    []prose.Text{prose.Say("{} {}", arrives, prose.RoomEffect(room, int64(visit.Health))), next},
		Formula: prose.Say("{} + {} = {}", before, prose.Operand(room), prose.Here.Of(visit.Health)),
	}
}

// Summary is the line under the answer: the route, or with one line of memory
// what this step does to the array.
func (r Run) Summary(step int) prose.Text {
	const longestSpelled = 9
	switch moves := r.Route.String(); {
	case r.Memory != FullTable:
		return r.ArrayNote(step)
	case step < r.Fills():
		return prose.Say("Known when the first room is filled.")
	case moves == "":
		return prose.Say("He starts in the princess’s room.")
	case len(moves) > longestSpelled:
		return prose.Say("A best route crosses {}.", prose.Count(len(r.Route), "room"))
	default:
		text := prose.Say("A best route: {}", prose.Way(solver.Move(moves[0])))
		for _, move := range moves[1:] {
			text = prose.Say("{}, {}", text, prose.Way(solver.Move(move)))
		}
		return text
	}
}

// ArrayNote says what this step does to the rolling array.
func (r Run) ArrayNote(step int) prose.Text {
	line := "row"
	if r.Memory == OneColumn {
		line = "column"
	}
	i := r.written(step)
	switch step {
	case 0:
		return prose.Say("We keep only one array. It starts as the {} just outside the dungeon.", line)
	case r.Fills():
		if r.Fills() == r.Slots()-1 {
			return prose.Say("Slot 0 is the answer. With a single {}, there is only one route and nothing was lost.", line)
		}
		return prose.Say("Slot 0 is the answer. The route is lost, because finding it needs every {}.", line)
	}
	slot := r.Slot(step, i)
	return prose.Say("Slot {} held {} from the previous {}. No room reads that again, so {} replaces it.",
		i, slot.Was, line, prose.Strong.Of(slot.Need))
}
