package lesson

import (
	"dungeongame/internal/board"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

// alongRoute shows the running sum along the best route and rings its worst dip.
// Its pages have only one route, until the learner reshapes them.
func alongRoute(r trace.Run) board.Show {
	health, path := r.Table.Health(), board.PathOf(r.Route)
	worst := r.Route[0]
	for _, visit := range r.Route {
		if visit.Health < worst.Health {
			worst = visit
		}
	}
	dip, total := worst.Health-health, r.Route[len(r.Route)-1].Health-health

	scene := board.Scene{Dungeon: r.Dungeon(), Badges: true, Digits: r.Scene(0).Digits + 1, Focus: worst.Pos, Front: board.Front{Done: r.Fills()}}
	note := prose.Note{Formula: prose.Say("max(1, 1 − {}) = {}", prose.Operand(dip), prose.Here.Of(health))}
	if len(path) == 1 {
		scene.Legend, note.Heading = "♥ = health needed to walk in", "This room"
		scene.Mark = func(solver.Pos) board.Mark {
			return board.Mark{Badge: prose.Number(health), Tone: prose.Here, Says: "needs " + prose.Number(health)}
		}
		note.Body = []prose.Text{prose.Say("He walks in with {} and leaves with {}.", prose.Strong.Of(health), worst.Health),
			prose.Say("That is 1 minus the room, but never less than 1:")}
		return board.Still(scene, note)
	}

	scene.Legend, note.Heading = "Under each room: the sum so far", "The worst dip"
	scene.Mark = func(p solver.Pos) board.Mark {
		if !path.Has(p) {
			return board.Mark{Dim: true}
		}
		mark := board.Mark{Badge: prose.Signed(r.Route[p.Row+p.Col].Health - health), Style: board.Bare}
		mark.Says = "sum so far " + mark.Badge
		if p == worst.Pos {
			mark.Tone, mark.Ring, mark.Says = prose.Here, prose.Here, mark.Says+", the lowest"
		}
		return mark
	}
	note.Body = []prose.Text{prose.Say("The sum ends at {}. Its lowest is {}, in room {}, so he must start with {}.",
		prose.Signed(total), prose.RoomTone(dip).Of(prose.Signed(dip)), worst.Pos, prose.Strong.Of(health))}
	return board.Still(scene, note)
}
