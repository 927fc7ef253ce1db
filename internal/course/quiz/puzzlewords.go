package quiz

import (
	"slices"

	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Note is the task, the state of the walk, or its outcome.
func (z *Puzzle) Note() prose.Note {
	if z.Shown() {
		return note("The answer", z.answer(), prose.Say("This try scores 0."))
	}
	var n prose.Note
	effect := prose.RoomEffect(z.run.Dungeon().Room(z.knight()), int64(z.Health()))
	switch z.Outcome() {
	case Waiting:
		n = note("Rescue the princess",
			prose.Say("Choose the least starting health with which the knight can reach her. Then move him {} and {}.", prose.Way(solver.Right), prose.Way(solver.Down)),
			prose.Say("Every room counts, the first and last too. At 0 he is dead."))
	case Walking:
		n = note("Room "+z.knight().String(), effect, z.ways())
	case Died:
		advice := "Undo the move, or start with more health."
		if !z.CanBack() {
			advice = "The first room counts too, so start with more."
		}
		n = note("He dies in room "+z.knight().String(), effect,
			prose.Say("He needed {} more health to stay alive. {}", prose.Monster.Of(1-z.Health()), advice)).In(prose.Monster)
	case Spare:
		advice := "This route needs that much, but another route needs less."
		if slices.Min(z.healths) > 1 {
			advice = "Less health is enough, even on this route."
		}
		n = note("Rescued, but not with the least", prose.Say("He started with {} and reached the princess. {}", prose.Strong.Of(z.StartingHealth()), advice))
	case Perfect:
		n = note("Perfect", prose.Say("The princess is safe, and {} is the least starting health. With less, he dies on every route.", prose.Potion.Of(z.StartingHealth()))).In(prose.Potion)
	}
	if z.refusal != "" {
		n.Body[len(n.Body)-1] = prose.Say("{}", prose.Strong.Of(z.refusal))
	}
	return n
}

func (z *Puzzle) ways() prose.Text {
	down, right := prose.Way(solver.Down), prose.Way(solver.Right)
	switch knight, princess := z.knight(), z.run.Dungeon().Princess(); {
	case knight.Row == princess.Row:
		return prose.Say("He can only go {}.", right)
	case knight.Col == princess.Col:
		return prose.Say("He can only go {}.", down)
	}
	return prose.Say("Go {} or {}.", down, right)
}

// Hints is those opened so far. They name rooms but no amount of health, so none
// can happen to state the answer.
func (z *Puzzle) Hints() []prose.Text {
	return []prose.Text{z.endsHint(), z.routeHint(), z.lowestPointHint(), z.answer()}[:z.hints]
}

func (z *Puzzle) endsHint() prose.Text {
	d := z.run.Dungeon()
	ending := "The princess’s room is empty, so he only has to reach it alive."
	if last := d.Room(d.Princess()); last < 0 {
		ending = "The princess’s room holds a monster, and he must survive that too."
	} else if last > 0 {
		ending = "The potion in the princess’s room comes too late to help."
	}
	return prose.Say("His lowest health on the way matters, not his health at the end. {}", ending)
}

func (z *Puzzle) routeHint() prose.Text {
	d, route := z.run.Dungeon(), z.run.Route
	first := prose.Way(z.run.Table.Move(solver.Pos{}))
	switch {
	case len(route) == 1:
		return prose.Say("There is nowhere to walk. He must be alive both before and after this one room.")
	case d.Rows() == 1 || d.Cols() == 1:
		return prose.Say("There is only one route. Add up its rooms one by one, and find where the running total is lowest.")
	case len(route) == 3:
		return prose.Say("A best route begins by going {}.", first)
	}
	return prose.Say("A best route begins by going {}, and passes through room {}.", first, prose.Strong.Of(route[len(route)/2].Pos))
}

func (z *Puzzle) lowestPointHint() prose.Text {
	lowest := slices.MinFunc(z.run.Route, func(a, b solver.Visit) int { return a.Health - b.Health })
	return prose.Say("On a best route, the running total is lowest in room {}. Give him just enough to be alive at the start and after that room.",
		prose.Strong.Of(lowest.Pos))
}

func (z *Puzzle) answer() prose.Text {
	return prose.Say("The least starting health is {}. A table filled backward from the princess gives this answer and a route.", prose.Strong.Of(z.run.Table.Health()))
}
