package question

import (
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/deal"
	"dungeongame/solver"
)

// dealOrder fills a staircase of rooms that leaves three ready.
func dealOrder(random deal.Random) *Question {
	const rows, cols = 4, 4
	d := randomDungeon(random, rows, cols)
	for {
		var firstFilled [rows]int
		for row, most := 0, cols; row < rows; row++ {
			most = random.Between(max(0, most-3), most)
			firstFilled[row] = most
		}
		q := Order(d, func(p solver.Pos) bool { return p.Col >= firstFilled[p.Row] })
		if len(q.Right) == 3 {
			return q
		}
	}
}

// Order asks which rooms can be filled next. The rooms below and to the right of a filled room are filled too.
func Order(d solver.Dungeon, filled func(solver.Pos) bool) *Question {
	// waiting is the empty rooms that have so many filled rooms, and so many walls, below them and to their right.
	waiting := func(holds func(rooms, walls int) bool) Answer {
		return Rooms(d, func(p solver.Pos) bool {
			rooms, walls := 0, 0
			for _, move := range board.Moves {
				if !d.Contains(p.Next(move)) {
					walls++
				} else if filled(p.Next(move)) {
					rooms++
				}
			}
			return !filled(p) && holds(rooms, walls)
		})
	}
	ready := waiting(func(rooms, walls int) bool { return rooms+walls == 2 })
	awayFromWalls := waiting(func(rooms, _ int) bool { return rooms == 2 })
	scene := Needs(d, solver.Solve(d).Need, filled)
	return &Question{
		Given: []prose.Text{prose.Say("Part of the table of needs is filled. The rooms with a ? are still empty.")},
		Asks:  prose.Say("Mark {} room whose need can be worked out now, without filling another room first.", prose.Strong.Of("every")),
		Scene: scene, Board: MarkAll, Right: ready, Picture: scene,
		Explanation: prose.Note{Heading: "Ready now: " + roomNames(d, ready), Body: []prose.Text{
			prose.Say("A room reads the place {} it and the place to its {}. It is ready when both are known. A wall is always known: it is ∞.",
				prose.Down.Of("below"), prose.Way(solver.Right)),
		}},
		Mistakes: []Mistake{
			{"one-neighbour", "took one filled neighbour to be enough", waiting(func(rooms, _ int) bool { return rooms > 0 }).Is},
			{"wall-unknown", "left out the rooms beside a wall", awayFromWalls.Is},
			{"one-order", "thought that only one room can be next", func(a Answer) bool { return len(a) == 1 && len(a.without(ready)) == 0 }},
			{"some-missed", "stopped before finding every room that is ready", func(a Answer) bool {
				return len(a) > 1 && len(a.without(ready)) == 0 && !a.Is(awayFromWalls)
			}},
			{"from-start", "began at the first room", Answer{0}.Is},
		},
	}
}
