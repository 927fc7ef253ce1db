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
		p := roomAt(d, i)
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
	if step := indexOf(t.truth.Dungeon(), p) + 1; step < len(t.totals) {
		return step
	}
	return 0
}

func (t *stateCount) scene(step, marked int) board.Scene {
	d, counted := t.truth.Dungeon(), len(t.totals)-1
	done := min(step, counted)
	return board.Scene{
		Dungeon: d, Badges: true, Unit: board.Other, Digits: max(t.truth.RoomDigits, len(strconv.Itoa(t.totals[counted]))),
		Focus: roomAt(d, max(0, done-1)), Front: board.Front{Done: done, Forward: true}, Legend: "Under a room: how many entries it has in the memo.",
		Mark: tableMarks(t, step, marked, func(p solver.Pos) board.Mark {
			count := t.count(t.stepOf(p, step))
			return board.Mark{Badge: prose.Number(count), Style: board.Bare, Says: prose.Count(count, "state")}
		}),
	}
}

func (t *stateCount) explain(step int) prose.Note {
	return prose.Note{Heading: "Room " + roomAt(t.truth.Dungeon(), step-1).String(), Body: []prose.Text{
		prose.Say("Each different health on entering this room is a state of its own. This room has {}.", prose.Here.Of(prose.Count(t.count(step), "state"))),
		prose.Say("That makes {} for {}.", prose.Count(t.totals[step], "state"), prose.Count(step, "room")),
	}}
}

func (t *stateCount) verdict(int) prose.Note {
	states, rooms := prose.Count(t.totals[len(t.totals)-1], "state"), prose.Count(t.truth.Fills(), "room")
	if len(t.totals) <= t.truth.Fills() {
		states = "more than " + states
	}
	return prose.Note{Heading: "Right, with " + states + " for " + rooms, Body: []prose.Text{
		prose.Say("It always gives the true answer, here {}. But two calls share an entry only if their health is the same.", prose.Potion.Of(t.truth.Table.Health())),
		prose.Say("So there are few {}, and on a large dungeon the states pile up. The need does not depend on the health, so it has one state for each room.",
			prose.Strong.Of("overlapping subproblems")),
	}}
}
