package mistake

import (
	"slices"
	"strconv"

	"dungeongame/internal/board"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

// maxStates is where counting stops, so that a large dungeon opens at once.
const maxStates = 200_000

// A stateCount is the recursion that keys its memo by room and health. It is
// right, and has an entry for each different sum with which a room is entered.
type stateCount struct {
	method  Method
	truth   trace.Run
	totals  []int // the entries of all rooms up to each one in reading order, as far as they were counted
	conceal bool
}

func newStates(m Method, truth trace.Run) stateCount {
	d, t, total := truth.Dungeon(), stateCount{method: m, truth: truth}, 0
	leaving := make([][]int32, d.Cols()) // the sums that leave the latest room of each column
	leaving[0] = []int32{0}
	for i := 0; i < truth.Fills() && total <= maxStates; i++ {
		p := roomAt(d, i)
		sums := leaving[p.Col]
		if p.Col > 0 {
			sums = slices.Compact(slices.Sorted(slices.Values(slices.Concat(sums, leaving[p.Col-1]))))
		}
		for k := range sums {
			sums[k] += int32(d.Room(p))
		}
		leaving[p.Col], total = sums, total+len(sums)
		t.totals = append(t.totals, total)
	}
	return t
}

func (t stateCount) Answer() int      { return t.truth.Table.Health() }
func (t stateCount) FaultStep() int   { return 0 }
func (t stateCount) VerdictStep() int { return len(t.totals) + 1 }

func (t stateCount) Steps() int {
	if t.conceal {
		return len(t.totals)
	}
	return t.VerdictStep()
}

func (t stateCount) Concealed() board.Guide {
	t.conceal = true
	return t
}

// count is the entries of the room with this index.
func (t *stateCount) count(i int) int {
	if i == 0 {
		return t.totals[0]
	}
	return t.totals[i] - t.totals[i-1]
}

func (t stateCount) Scene(step int) board.Scene { return t.scene(step, step-1) }

func (t *stateCount) scene(step, here int) board.Scene {
	d, done := t.truth.Dungeon(), min(step, len(t.totals))
	return board.Scene{
		Dungeon: d, Badges: true, Unit: board.Other, Digits: max(t.truth.RoomDigits, len(strconv.Itoa(t.totals[len(t.totals)-1]))),
		Focus: roomAt(d, max(0, done-1)), Front: board.Front{Done: done, Forward: true}, Legend: "Under a room: how many entries it has in the memo.",
		Mark: func(p solver.Pos) board.Mark {
			i := indexOf(d, p)
			if i >= done {
				return board.Unknown
			}
			mark := board.Mark{Badge: prose.Number(t.count(i)), Style: board.Bare, Says: prose.Count(t.count(i), "state")}
			if i == here {
				mark.Ring, mark.Tone = prose.Here, prose.Here
			}
			return mark
		},
	}
}

func (t stateCount) Point(step int, p solver.Pos) (board.Scene, prose.Note, bool) {
	i := indexOf(t.truth.Dungeon(), p)
	if i >= min(step, len(t.totals)) {
		return board.Scene{}, prose.Note{}, false
	}
	return t.scene(step, i), t.Note(i + 1), true
}

func (t stateCount) Note(step int) prose.Note {
	if step < 1 {
		return t.method.introduction()
	} else if step < t.VerdictStep() {
		return prose.Note{Heading: "Room " + roomAt(t.truth.Dungeon(), step-1).String(), Body: []prose.Text{
			prose.Say("Each different health on entering this room is a state of its own. This room has {}.", prose.Here.Of(prose.Count(t.count(step-1), "state"))),
			prose.Say("That makes {} for {}.", prose.Count(t.totals[step-1], "state"), prose.Count(step, "room")),
		}}
	}
	states, rooms := prose.Count(t.totals[len(t.totals)-1], "state"), prose.Count(t.truth.Fills(), "room")
	if len(t.totals) < t.truth.Fills() {
		states = "more than " + states
	}
	return prose.Note{Heading: "Right, with " + states + " for " + rooms, Body: []prose.Text{
		prose.Say("It always gives the true answer, here {}. But two calls share an entry only if their health is the same.", prose.Potion.Of(t.Answer())),
		prose.Say("So there are few {}, and on a large dungeon the states pile up. The need does not depend on the health, so it has one state for each room.",
			prose.Strong.Of("overlapping subproblems")),
	}}
}
