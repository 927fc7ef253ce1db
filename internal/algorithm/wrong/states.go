package wrong

import (
	"slices"
	"strconv"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// maxStates is where counting stops, so that a large dungeon opens at once.
const maxStates = 200_000

// A stateCount is the recursion that keys its memo by room and health. It is
// right, and has an entry for each different sum with which a room is entered.
type stateCount struct {
	truth  trace.Run
	totals []int // totals[n] is the entries of the first n rooms in reading order, as far as they were counted
}

func (trial *Trial) runStates(truth trace.Run) {
	d, totals := truth.Dungeon(), []int{0}
	leaving := make([][]int, d.Cols()) // the sums that leave the latest room of each column
	leaving[0] = []int{0}
	for i := 0; i < truth.Fills() && totals[i] <= maxStates; i++ {
		p := board.RoomAt(d, i)
		sums := leaving[p.Col]
		if p.Col > 0 {
			sums = slices.Concat(sums, leaving[p.Col-1])
			slices.Sort(sums)
			sums = slices.Compact(sums)
		}
		for k := range sums {
			sums[k] += d.Room(p)
		}
		leaving[p.Col], totals = sums, append(totals, totals[i]+len(sums))
	}
	trial.work, trial.answer, trial.roomSteps = &stateCount{truth, totals}, truth.Table.Health(), len(totals)-1
}

// count is the entries of the room of this step.
func (t *stateCount) count(step int) int { return t.totals[step] - t.totals[step-1] }

func (t *stateCount) stepOf(p solver.Pos, _ int) int {
	if step := board.IndexOf(t.truth.Dungeon(), p) + 1; step < len(t.totals) {
		return step
	}
	return 0
}

func (t *stateCount) scene(step, marked int) board.Scene {
	d, counted := t.truth.Dungeon(), len(t.totals)-1
	done := min(step, counted)
	return board.Scene{
		Dungeon: d, Badges: true, Unit: board.Other, Digits: max(t.truth.RoomDigits, len(strconv.Itoa(t.totals[counted]))),
		Focus: board.RoomAt(d, max(0, done-1)), Front: board.Front{Done: done, Forward: true}, Legend: "Under a room: how many results the memo stores for it.",
		Mark: tableMarks(t, step, marked, func(p solver.Pos) board.Mark {
			count := t.count(t.stepOf(p, step))
			return board.Mark{Badge: prose.Number(count), Style: board.Bare, Says: prose.Count(count, "result")}
		}),
	}
}

func (t *stateCount) explain(step int) prose.Note {
	return prose.Note{Heading: "Room " + board.RoomAt(t.truth.Dungeon(), step-1).String(), Body: []prose.Text{
		prose.Say("The routes reach this room with {}. The memo stores a result for each.", prose.Here.Of(prose.Count(t.count(step), "different sum"))),
		prose.Say("So far that is {} for {}.", prose.Count(t.totals[step], "result"), prose.Count(step, "room")),
	}}
}

func (t *stateCount) verdict(int) prose.Note {
	states, rooms := prose.Count(t.totals[len(t.totals)-1], "result"), prose.Count(t.truth.Fills(), "room")
	if len(t.totals) <= t.truth.Fills() {
		states = "more than " + states
	}
	return prose.Note{Heading: "Right, with " + states + " for " + rooms, Body: []prose.Text{
		prose.Say("It always gives the true answer, here {}. But two calls share a result only if they carry the same sum.", prose.Potion.Of(t.truth.Table.Health())),
		prose.Say("On a large dungeon that makes the memo very large. A room’s need does not depend on the sum, so the backward table stores one result for each room."),
	}}
}
