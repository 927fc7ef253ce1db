package wrong

import (
	"slices"
	"strconv"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A memo is the recursion that carries health and keys its memo by room alone.
// It tries down before right, so it first reaches each room down column 0 and
// then along the room's row, and stores the rooms from the princess back.
type memo struct {
	truth  trace.Run
	answer int
	sums   []int32    // of the first way to each room, that room counted
	stored []int32    // the lowest sum from each room on, along the best way on
	later  board.Path // a later way to the room whose entry misleads the method; nil when it is right
	digits int
}

func (trial *Trial) runMemo(truth trace.Run) {
	d, health, t := truth.Dungeon(), truth.Table.Health(), &memo{truth: truth}
	t.sums, t.stored = fillMemo(d)
	t.answer = max(1, 1-int(t.stored[0]))
	t.digits = max(truth.RoomDigits, len(strconv.Itoa(1-min(0, int(slices.Min(t.stored))))))
	trial.work, trial.answer, trial.roomSteps = t, t.answer, len(t.stored)

	// Too high an answer rests on an entry that is too low for a best route, and
	// too low an answer on an entry that hides where the chosen route kills him.
	path := board.PathOf(truth.Route)
	for i := 1; i < len(path) && t.answer < health; i++ {
		path[i] = path[i-1].Next(t.move(path[i-1]))
	}
	for i, sum := range runningSums(d, path) {
		if first := int(t.sums[indexOf(d, path[i])]); 1-first > health && t.answer > health || t.answer+sum < 1 {
			t.later, trial.faultStep = path[:i+1], truth.StepOf(path[i])
			break
		}
	}
}

func fillMemo(d solver.Dungeon) (sums, stored []int32) {
	cols := d.Cols()
	sums, stored = make([]int32, d.Rows()*cols), make([]int32, d.Rows()*cols)
	for i := range sums {
		sums[i] = int32(d.Room(roomAt(d, i)))
		if i%cols > 0 {
			sums[i] += sums[i-1]
		} else if i > 0 {
			sums[i] += sums[i-cols]
		}
	}
	for i := len(sums) - 1; i >= 0; i-- {
		best := sums[i]
		if hasBelow, hasBeside := i+cols < len(sums), i%cols < cols-1; hasBelow && hasBeside {
			best = max(stored[i+cols], stored[i+1])
		} else if hasBelow {
			best = stored[i+cols]
		} else if hasBeside {
			best = stored[i+1]
		}
		stored[i] = min(sums[i], best)
	}
	return sums, stored
}

// move is the way on whose entry is higher.
func (t *memo) move(p solver.Pos) solver.Move {
	d := t.truth.Dungeon()
	down, right := p.Next(solver.Down), p.Next(solver.Right)
	if !d.Contains(down) || d.Contains(right) && t.stored[indexOf(d, right)] > t.stored[indexOf(d, down)] {
		return solver.Right
	}
	return solver.Down
}

func firstWay(p solver.Pos) board.Path {
	return pathTo(p, func(p solver.Pos) solver.Move {
		if p.Col == 0 {
			return solver.Down
		}
		return solver.Right
	})
}

// dip is the entry of the room at p, as the worst dip from there on.
func (t *memo) dip(p solver.Pos) int { return max(0, -int(t.stored[indexOf(t.truth.Dungeon(), p)])) }

func (t *memo) stepOf(p solver.Pos, _ int) int { return t.truth.StepOf(p) }

func (t *memo) scene(step, marked int) board.Scene {
	scene := board.Scene{
		Dungeon: t.truth.Dungeon(), Badges: true, Unit: board.Dip, Digits: t.digits,
		Front: board.Front{Done: min(step, len(t.stored))}, Legend: "▼ = the dip in the memo. The first way in is dashed.",
	}
	if marked > len(t.stored) && t.later != nil {
		marked = t.truth.StepOf(t.later[len(t.later)-1])
		scene.Route, scene.Legend = t.later, "▼ = the dip in the memo. The first way in is dashed, a later one bold."
	}
	if p, ok := t.truth.Filling(marked); ok {
		scene.Focus, scene.Rival = p, firstWay(p)
	}
	scene.Mark = tableMarks(t, step, marked, func(p solver.Pos) board.Mark {
		return board.Mark{Badge: prose.Number(t.dip(p)), Says: "the memo holds dip " + prose.Number(t.dip(p))}
	})
	return scene
}

func (t *memo) explain(step int) prose.Note {
	p, _ := t.truth.Filling(step)
	return prose.Note{Heading: "Room " + p.String(), Body: []prose.Text{
		prose.Say("The first call for this room comes along the dashed way, with sum {}.", prose.Strong.Of(signed(t.sums[indexOf(t.truth.Dungeon(), p)]))),
		prose.Say("It stores dip {} for the rooms from here on. Any later call for this room gets that entry, whatever its own sum.", prose.Here.Of(t.dip(p))),
	}}
}

func (t *memo) verdict(int) prose.Note {
	d, health := t.truth.Dungeon(), t.truth.Table.Health()
	if t.later == nil {
		return verdictNote(t.answer, health, carry.rightThisTime(d, health)...)
	}
	p := t.later[len(t.later)-1]
	return verdictNote(t.answer, health,
		prose.Say("The dashed way reaches room {} first, with sum {}. The memo’s entry is made for that sum.", p, prose.Monster.Of(signed(t.sums[indexOf(d, p)]))),
		prose.Say("The bold way has sum {} there, but gets the same entry. The result depends on the health, and the key does not.",
			prose.Here.Of(prose.Signed(runningSums(d, t.later)[len(t.later)-1]))))
}
