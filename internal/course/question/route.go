package question

import (
	"slices"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/deal"
	"dungeongame/solver"
)

// dealRoute draws a route on which every known mistake gives a number of its own.
func dealRoute(random deal.Random) *Question {
	for {
		d, path := randomDungeon(random, 3, 4), board.Path{{}}
		for p := path[0]; p != d.Princess(); {
			next := p.Next(board.Moves[random.Between(0, 1)])
			if d.Contains(next) {
				p, path = next, append(path, next)
			}
		}
		total, damage, worst := misreadings(d, path)
		if need := path.Need(d); need > 2 && allDiffer(need, need-1, total, damage, worst) {
			return RouteNeed(d, path)
		}
	}
}

// misreadings are the needs of a route if only its total counts, or only its monsters, or only the strongest.
func misreadings(d solver.Dungeon, path board.Path) (total, damage, worst int) {
	for _, p := range path {
		total, damage, worst = total-d.Room(p), damage+max(0, -d.Room(p)), max(worst, -d.Room(p))
	}
	return max(1, 1+total), 1 + damage, 1 + worst
}

// RouteNeed asks for the least starting health of one route, on which the sum falls below 0.
func RouteNeed(d solver.Dungeon, path board.Path) *Question {
	sums, need := path.Sums(d), path.Need(d)
	lowest := path[slices.Index(sums, 1-need)]
	total, damage, worst := misreadings(d, path)
	return &Question{
		Given: []prose.Text{prose.Say("Each room adds its number to the knight’s health. He dies at 0 or less.")},
		Asks:  prose.Say("What is the least starting health with which he survives the {}?", prose.Here.Of("marked route")),
		Scene: Route(d, path), Fields: []Field{{Label: "Starting health"}}, Right: Answer{need},
		Explanation: prose.Note{
			Heading: "The route needs " + prose.Number(need),
			Body: []prose.Text{prose.Say("Add up the rooms as he walks. The sum is lowest in room {}, at {}. He must still have 1 there.",
				lowest, prose.Monster.Of(1-need))},
			Formula: prose.Say("{} + 1 = {}", need-1, prose.Here.Of(need)),
		},
		Picture: Sums(d, path).WithAt(lowest, highlight),
		Mistakes: []Mistake{
			{"zero-alive", "counted 0 health as alive", Answer{need - 1}.Is},
			{"final-sum", "used only the final sum", Answer{total}.Is},
			{"potions-ignored", "left out the potions", Answer{damage}.Is},
			{"worst-monster", "counted only the strongest monster", Answer{worst}.Is},
		},
	}
}

// Sums is a route with the sum so far under each of its rooms.
func Sums(d solver.Dungeon, path board.Path) board.Scene {
	sums := path.Sums(d)
	scene := Route(d, path)
	scene.Legend = "Under a room: the sum so far."
	return scene.With(func(p solver.Pos, mark *board.Mark) {
		if path.Has(p) {
			*mark = sumMark(sums[p.Row+p.Col])
		}
	})
}

func sumMark(sum int) board.Mark {
	return board.Mark{Badge: prose.Signed(sum), Style: board.Bare, Says: "sum so far " + prose.Signed(sum)}
}
