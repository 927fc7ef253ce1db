package question

import (
	"slices"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/deal"
	"dungeongame/solver"
)

// randomRoom is from −9 to 9 and never 0. Two in three are monsters.
func randomRoom(random deal.Random) int {
	size := random.Between(1, 9)
	if random.Between(1, 3) == 1 {
		return size
	}
	return -size
}

func randomDungeon(random deal.Random, rows, cols int) solver.Dungeon {
	return board.Must(solver.Build(rows, cols, func(solver.Pos) int { return randomRoom(random) }))
}

// dungeonOf has these rooms, in reading order.
func dungeonOf(rooms Answer, cols int) solver.Dungeon {
	return board.Must(solver.New(slices.Collect(slices.Chunk([]int(rooms), cols))))
}

// allDiffer reports whether no two of the numbers are equal.
func allDiffer(numbers ...int) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(numbers)))) == len(numbers)
}

// Plain is a scene of rooms with space for badges, each marked by mark.
func Plain(d solver.Dungeon, legend string, mark func(solver.Pos) board.Mark) board.Scene {
	return board.Scene{Dungeon: d, Badges: true, Unit: board.Other, Front: board.Front{Done: d.RoomCount()}, Mark: mark, Legend: legend}
}

// Bare is a scene of rooms with no marks.
func Bare(d solver.Dungeon) board.Scene {
	return Plain(d, "", func(solver.Pos) board.Mark { return board.Mark{} })
}

// Route is a scene of one route, with the other rooms faded.
func Route(d solver.Dungeon, path board.Path) board.Scene {
	scene := Plain(d, "", func(p solver.Pos) board.Mark { return board.Mark{Dim: !path.Has(p)} })
	scene.Route = path
	return scene
}

// Needs is a table with its border. The rooms for which known is false show no need.
func Needs(d solver.Dungeon, need func(solver.Pos) int, known func(solver.Pos) bool) board.Scene {
	scene := Plain(d, "♥ = the room’s need.", func(p solver.Pos) board.Mark {
		if d.Contains(p) && !known(p) {
			return board.Unknown
		}
		return board.Needs(need(p))
	})
	scene.Border, scene.Unit = true, board.Need
	return scene
}

// Everywhere is true of every room.
func Everywhere(solver.Pos) bool { return true }

// withMarks is a scene in which change has altered the marks of these rooms.
func withMarks(scene board.Scene, rooms Answer, change func(*board.Mark)) board.Scene {
	for _, i := range rooms {
		scene = scene.WithAt(board.RoomAt(scene.Dungeon, i), change)
	}
	return scene
}

// highlight singles out a room that the words are about.
func highlight(mark *board.Mark) { mark.Colour(prose.Here) }

// oldAndNew is a table in which each need that differs between two tables is written "5→7".
func oldAndNew(d solver.Dungeon, old, now func(solver.Pos) int) board.Scene {
	scene := Needs(d, now, Everywhere)
	scene.Digits = len("10>10")
	return scene.With(func(p solver.Pos, mark *board.Mark) {
		if was := prose.Number(old(p)); was != mark.Badge {
			*mark = board.Mark{Badge: was + "→" + mark.Badge, Style: board.Bare, Tone: prose.Here, Says: mark.Says + " in place of " + was}
		}
	})
}

// rule is the recurrence, for questions that apply it and do not test it.
func rule() prose.Text {
	return prose.Say("The rule is need = max(1, min({}, {}) − room).", prose.Way(solver.Down), prose.Way(solver.Right))
}
