package wrong

import (
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A memo is the recursion that carries the sum and keys its memo by room alone.
// It tries down before right, so it first reaches each room down column 0 and then
// along the room's row. A room away from the top and left walls is later called
// a second time, from the room above it, and that call gets the entry of the first.
type memo struct {
	truth  trace.Run
	answer int
	before []Arrival       // what the first call for each room carries
	result func(i int) int // minus the entry of each room
	misled board.Path      // the second call whose entry makes the answer wrong; nil when it is right
	digits int
}

func (trial *Trial) runMemo(truth trace.Run) {
	t := &memo{truth: truth, digits: truth.RoomDigits}
	t.before, t.result = trial.method.Versions[0].(carriedMemo).run(truth.Dungeon())
	for i := range t.before {
		t.digits = max(t.digits, len(prose.Signed(max(t.result(i), -t.result(i)))))
	}
	t.answer = 1 + max(0, t.result(0))
	trial.work, trial.answer, trial.roomSteps = t, t.answer, len(t.before)
	if t.answer != truth.Table.Health() {
		p := t.wrongHit()
		t.misled, trial.faultStep = append(firstWay(board.Before(p, solver.Down)), p), truth.StepOf(p)
	}
}

// wrongHit follows the wrong result from the first room, through the calls that
// it came from, to a second call that was given an entry made for another sum.
func (t *memo) wrongHit() solver.Pos {
	d, tooHopeful := t.truth.Dungeon(), t.answer < t.truth.Table.Health()
	for p := (solver.Pos{}); ; {
		// Too high a result is that of the call it chose. Too low a one is that of the call it should have chosen.
		result := func(next solver.Pos) int {
			if !d.Contains(next) {
				return -NoWay
			} else if tooHopeful {
				return t.entry(next)
			}
			return t.rightResult(next, t.sum(p)+d.Room(next))
		}
		down, right := p.Next(solver.Down), p.Next(solver.Right)
		switch {
		case result(right) > result(down):
			p = right
		case t.sum(p)+d.Room(down) != t.sum(down):
			return down
		default:
			p = down
		}
	}
}

// rightResult is what a call returns without a memo, if it has this sum after the room at p.
func (t *memo) rightResult(p solver.Pos, sum int) int { return sum + 1 - t.truth.Fill(p).Best() }

func firstWay(p solver.Pos) board.Path {
	return board.Walk(strings.Repeat("D", p.Row) + strings.Repeat("R", p.Col))
}

// entry is the lowest sum that the memo holds for the room at p.
func (t *memo) entry(p solver.Pos) int { return -t.result(board.IndexOf(t.truth.Dungeon(), p)) }

// sum is that of the first call for the room at p, that room counted.
func (t *memo) sum(p solver.Pos) int {
	return t.before[board.IndexOf(t.truth.Dungeon(), p)].Sum + t.truth.Dungeon().Room(p)
}

func (t *memo) secondSum(p solver.Pos) int {
	return t.sum(board.Before(p, solver.Down)) + t.truth.Dungeon().Room(p)
}

func (t *memo) stepOf(p solver.Pos, _ int) int { return t.truth.StepOf(p) }

func (t *memo) scene(step, marked int) board.Scene {
	scene := board.Scene{
		Dungeon: t.truth.Dungeon(), Badges: true, Unit: board.Other, Digits: t.digits,
		Front: board.Front{Done: min(step, len(t.before))}, Legend: "Under a room: its entry in the memo. Dashed: the first call’s route.",
	}
	if marked > len(t.before) && t.misled != nil {
		marked = t.truth.StepOf(t.misled[len(t.misled)-1])
		scene.Route, scene.Legend = t.misled, scene.Legend+" Solid: the second call’s."
	}
	if p, ok := t.truth.Filling(marked); ok {
		scene.Focus, scene.Rival = p, firstWay(p)
	}
	scene.Mark = tableMarks(t, step, marked, func(p solver.Pos) board.Mark {
		entry := prose.Signed(t.entry(p))
		return board.Mark{Badge: entry, Style: board.Bare, Says: "the memo holds " + entry}
	})
	return scene
}

func (t *memo) explain(step int) prose.Note {
	p, _ := t.truth.Filling(step)
	later := prose.Say("No other call comes to this room.")
	if p.Row > 0 && p.Col > 0 {
		later = prose.Say("Later a second call comes {}, with sum {}. It gets the same entry.", from(solver.Down), prose.Signed(t.secondSum(p)))
	}
	return prose.Note{Heading: "Room " + p.String(), Body: []prose.Text{
		prose.Say("The first call comes along the dashed route, with sum {}. It stores {} as the lowest sum from here on.",
			prose.Strong.Of(prose.Signed(t.sum(p))), prose.Here.Of(prose.Signed(t.entry(p)))),
		later,
	}}
}

func (t *memo) verdict(int) prose.Note {
	health := t.truth.Table.Health()
	if t.misled == nil {
		return verdictNote(t.answer, health, carry.rightThisTime(t.truth.Dungeon(), health)...)
	}
	p := t.misled[len(t.misled)-1]
	entry := prose.Monster.Of(prose.Signed(t.entry(p)))
	return verdictNote(t.answer, health,
		prose.Say("The dashed route reaches room {} first, with sum {}, and stores {}.", p, prose.Strong.Of(prose.Signed(t.sum(p))), entry),
		prose.Say("The solid route comes second, with sum {}. It gets {} from the memo, but its own result is {}. The result depends on the sum, so the sum must be in the key.",
			prose.Strong.Of(prose.Signed(t.secondSum(p))), entry, prose.Potion.Of(prose.Signed(t.rightResult(p, t.secondSum(p))))))
}
