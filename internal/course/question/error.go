package question

import (
	"slices"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/deal"
	"dungeongame/solver"
)

// dealError makes a slip that gives a likely number, and that spreads to other rooms.
func dealError(random deal.Random) *Question {
	for {
		run := trace.New(randomDungeon(random, 3, 4))
		d := run.Dungeon()
		p := board.RoomAt(d, random.Between(1, 10))
		f := run.Fill(p)
		written := [...]int{max(f.Down, f.Right) - f.Room, f.Best() + f.Room, f.Need - 1}[random.Between(0, 2)]
		if written >= 1 && written <= 40 && len(differing(run, miscounted(run, p, written))) >= 3 {
			return FindError(run, p, written)
		}
	}
}

// miscounted is the table of someone who writes this need at p, and makes no other slip.
func miscounted(run trace.Run, p solver.Pos, written int) func(solver.Pos) int {
	needs := map[solver.Pos]int{p: written}
	need := func(at solver.Pos) int {
		if n, ok := needs[at]; ok {
			return n
		}
		return run.Table.Need(at)
	}
	for step := run.StepOf(p) + 1; step <= run.Fills(); step++ {
		at, _ := run.Filling(step)
		needs[at] = trace.NewFill(at, run.Dungeon().Room(at), need).Need
	}
	return need
}

func differing(run trace.Run, need func(solver.Pos) int) Answer {
	return Rooms(run.Dungeon(), func(p solver.Pos) bool { return need(p) != run.Table.Need(p) })
}

// FindError asks for the first wrong room of a table in which this need was written at p.
func FindError(run trace.Run, p solver.Pos, written int) *Question {
	d, need, f := run.Dungeon(), miscounted(run, p, written), run.Fill(p)
	wrongRooms := differing(run, need)
	picture := oldAndNew(d, need, run.Table.Need)
	picture.Legend = "5→7: the wrong need and the true one."
	return &Question{
		Given: []prose.Text{prose.Say("This table was filled from the princess back. {}", rule())},
		Asks:  prose.Say("One error was made in this table: mark the room where it happened."),
		Scene: Needs(d, need, Everywhere), Board: MarkOne, Right: Answer{board.IndexOf(d, p)}, Picture: picture,
		Explanation: prose.Note{
			Heading: "The error is in room " + p.String(),
			Body: []prose.Text{prose.Say("It shows {}, but the rule gives {}. Every other room follows the rule. Some of them are wrong too, because they read a wrong number.",
				prose.Monster.Of(written), prose.Potion.Of(f.Need))},
			Formula: f.Formula(),
		},
		Mistakes: []Mistake{
			{"later-room", "chose a room that only inherits the error", func(a Answer) bool { return slices.Contains(wrongRooms, a[0]) }},
			{"clamp-as-error", "took the max(1, …) for an error", func(a Answer) bool {
				return !slices.Contains(wrongRooms, a[0]) && run.Fill(board.RoomAt(d, a[0])).Clamped()
			}},
		},
	}
}
