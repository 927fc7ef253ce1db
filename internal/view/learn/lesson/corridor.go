package lesson

import (
	"slices"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/solver"
)

// alongRoute shows the sums along the best route, or the need of a single
// room. Its pages have only one route, unless the learner changes their size.
func alongRoute(in Input) board.Show {
	r := in.Run
	if len(r.Route) == 1 {
		return oneRoom(r)
	}
	start, path := r.Table.Health(), board.PathOf(r.Route)
	sums, dip := path.Sums(r.Dungeon()), start-1
	lowest := path[slices.Index(sums, slices.Min(sums))]
	scene := question.Sums(r.Dungeon(), path)
	scene.Focus, scene.Digits = lowest, max(r.RoomDigits, len(prose.Signed(max(slices.Max(sums), dip))))
	scene.Route = nil
	if dip > 0 {
		scene = scene.WithAt(lowest, func(mark *board.Mark) {
			mark.Tone, mark.Ring, mark.Says = prose.Here, prose.Here, mark.Says+", the lowest point"
		})
	}
	where := prose.Say("The sum is lowest in room {}, at {}, so his dip is {}.", lowest, prose.Monster.Of(-dip), prose.Strong.Of(dip))
	if dip == 0 {
		where = prose.Say("The sum is never below 0, so his dip is {}.", prose.Strong.Of(0))
	}
	return board.Still(scene, prose.Note{
		Heading: "The dip",
		Body:    []prose.Text{where, prose.Say("All the rooms add up to {}, but he must start with {}.", prose.Signed(sums[len(sums)-1]), prose.Strong.Of(start))},
		Formula: prose.Say("1 + {} = {}", dip, prose.Here.Of(start)),
	})
}

func oneRoom(r trace.Run) board.Show {
	need, room := r.Table.Health(), r.Dungeon().Room(solver.Pos{})
	mark := board.Needs(need)
	mark.Tone = prose.Here
	scene := question.Plain(r.Dungeon(), "♥ = the health that he needs", func(solver.Pos) board.Mark { return mark })
	scene.Unit, scene.Digits = board.Need, r.Scene(0).Digits
	return board.Still(scene, prose.Note{
		Heading: "This room",
		Body: []prose.Text{
			prose.Say("He walks in with {} and leaves with {}.", prose.Strong.Of(need), need+room),
			prose.Say("He needs 1 minus the room’s value, but never less than 1."),
		},
		Formula: prose.Say("max(1, 1 − {}) = {}", prose.Operand(room), prose.Here.Of(need)),
	})
}
