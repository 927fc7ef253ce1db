package question

import (
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/deal"
	"dungeongame/solver"
)

// dealChange changes a room so that three or four needs change, and some earlier room's does not.
func dealChange(random deal.Random) *Question {
	for {
		d := randomDungeon(random, 3, 4)
		p := solver.Pos{Row: random.Between(1, 2), Col: random.Between(1, 2)}
		q := Change(d, p, randomRoom(random))
		if changed := len(q.Right); changed >= 3 && changed <= 4 && changed < (p.Row+1)*(p.Col+1) {
			return q
		}
	}
}

// Change asks which needs change when the room at p gets this value.
func Change(d solver.Dungeon, p solver.Pos, value int) *Question {
	old, now := solver.Solve(d), solver.Solve(board.WithRoom(d, p, value))
	changed := Rooms(d, func(at solver.Pos) bool { return old.Need(at) != now.Need(at) })
	leading := Rooms(d, func(at solver.Pos) bool { return at.Row <= p.Row && at.Col <= p.Col })
	itself := Answer{board.IndexOf(d, p)}
	picture := oldAndNew(now.Dungeon(), old.Need, now.Need)
	picture.Legend = "5→7: the old need and the new one."
	return &Question{
		Given: []prose.Text{rule()},
		Asks: prose.Say("Room {} changes from {} to {}: mark {} room whose need changes.",
			prose.Here.Of(p), prose.Signed(d.Room(p)), prose.Strong.Of(prose.Signed(value)), prose.Strong.Of("every")),
		Scene: withMarks(Needs(d, old.Need, Everywhere), itself, func(mark *board.Mark) { mark.Tone = prose.Here }),
		Board: MarkAll, Right: changed, Picture: picture,
		Explanation: prose.Note{Heading: "The need changes in " + roomNames(d, changed), Body: []prose.Text{
			prose.Say("A need depends only on the room itself and the rooms after it. So a change can spread only up and to the left."),
			prose.Say("It stops at a room whose smaller neighbour is still the same number, or whose need stays at 1."),
		}},
		Mistakes: []Mistake{
			{"only-itself", "thought that no other room is affected", itself.Is},
			{"all-before", "thought that every earlier room must change", leading.Is},
			{"not-itself", "left out the changed room itself", changed.without(itself).Is},
			{"spreads-forward", "thought that a need depends on rooms that do not come after it", func(a Answer) bool { return len(a.without(leading)) > 0 }},
		},
	}
}
