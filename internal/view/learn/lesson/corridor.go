package lesson

import (
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// alongRoute shows the dip in each room of the best route, or the need of a single
// room. Its pages have only one route, unless the learner changes their size.
func alongRoute(in Input) board.Show {
	r := in.Run
	scene := board.Scene{Dungeon: r.Dungeon(), Badges: true, Digits: r.Scene(0).Digits, Front: board.Front{Done: r.Fills()}}
	if len(r.Route) == 1 {
		return oneRoom(r, scene)
	}
	start, path := r.Table.Health(), board.PathOf(r.Route)
	dips, dip := make([]int, len(path)), 0
	for i, visit := range r.Route {
		if start-visit.Health > dip {
			dip, scene.Focus = start-visit.Health, visit.Pos
		}
		dips[i] = dip
	}
	lowest := scene.Focus
	scene.Unit, scene.Legend = board.Dip, "▼ = his dip so far"
	scene.Mark = func(p solver.Pos) board.Mark {
		if !path.Has(p) {
			return board.Mark{Dim: true}
		}
		mark := board.Mark{Badge: prose.Number(dips[p.Row+p.Col])}
		mark.Says = "dip " + mark.Badge
		if p == lowest && dip > 0 {
			mark.Tone, mark.Ring, mark.Says = prose.Here, prose.Here, mark.Says+", the lowest point"
		}
		return mark
	}
	where := prose.Say("Add up the rooms as he walks. The sum is lowest in room {}, at {}, so his dip is {}.", lowest, prose.Monster.Of(-dip), prose.Strong.Of(dip))
	if dip == 0 {
		where = prose.Say("Add up the rooms as he walks. The sum is never below 0, so his dip is {}.", prose.Strong.Of(0))
	}
	total := r.Route[len(path)-1].Health - start
	return board.Still(scene, prose.Note{
		Heading: "The dip",
		Body:    []prose.Text{where, prose.Say("All the rooms add up to {}, but he must start with {}.", prose.Signed(total), prose.Strong.Of(start))},
		Formula: prose.Say("1 + {} = {}", dip, prose.Here.Of(start)),
	})
}

func oneRoom(r trace.Run, scene board.Scene) board.Show {
	need, room := r.Table.Health(), r.Dungeon().Room(solver.Pos{})
	scene.Legend = "♥ = the room’s need"
	scene.Mark = func(solver.Pos) board.Mark {
		return board.Mark{Badge: prose.Number(need), Tone: prose.Here, Says: "needs " + prose.Number(need)}
	}
	return board.Still(scene, prose.Note{
		Heading: "This room",
		Body: []prose.Text{
			prose.Say("He walks in with {} and leaves with {}.", prose.Strong.Of(need), need+room),
			prose.Say("He needs 1 minus the room’s value, but never less than 1."),
		},
		Formula: prose.Say("max(1, 1 − {}) = {}", prose.Operand(room), prose.Here.Of(need)),
	})
}
