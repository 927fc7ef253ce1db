package wrong

import (
	"slices"
	"strconv"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A leastSum solves minimum path sum on the dungeon's rooms: forward in its first
// m·n steps, and backward in the next.
type leastSum struct {
	truth   trace.Run
	sums    []int // in the order of the steps
	forward int   // what the dungeon's own recurrence gives when it is run from the first room
	digits  int
}

func (trial *Trial) runPathSum(truth trace.Run) {
	d, rooms := truth.Dungeon(), truth.Fills()
	t := &leastSum{truth: truth, forward: fromTopLeft().Answer(d)}
	turned := board.Must(solver.Build(d.Rows(), d.Cols(), func(p solver.Pos) int { return d.Room(board.RoomAt(d, rooms-1-board.IndexOf(d, p))) }))
	for _, pass := range [...]solver.Dungeon{d, turned} {
		trial.method.Versions[0].(watchable).run(pass, func(_ solver.Pos, a Arrival) { t.sums = append(t.sums, a.Sum) })
	}
	t.digits = 1 + len(strconv.Itoa(max(slices.Max(t.sums), -slices.Min(t.sums))))
	trial.work, trial.answer, trial.roomSteps = t, t.sums[rooms-1], len(t.sums)
}

func (t *leastSum) backward(step int) bool { return step > t.truth.Fills() }

// room is the one that a step works on.
func (t *leastSum) room(step int) solver.Pos {
	if t.backward(step) {
		return board.RoomAt(t.truth.Dungeon(), len(t.sums)-step)
	}
	return board.RoomAt(t.truth.Dungeon(), step-1)
}

// stepOf is the step that works on p, in the pass that another step belongs to.
func (t *leastSum) stepOf(p solver.Pos, pass int) int {
	if t.backward(pass) {
		return len(t.sums) - board.IndexOf(t.truth.Dungeon(), p)
	}
	return board.IndexOf(t.truth.Dungeon(), p) + 1
}

// neighbour is the room that a step reads for a move: the one before p going forward, and after it going backward.
func (t *leastSum) neighbour(step int, p solver.Pos, move solver.Move) solver.Pos {
	if t.backward(step) {
		return p.Next(move)
	}
	return board.Before(p, move)
}

// choice is the move whose neighbour has the smaller sum, and that sum. Both are 0 where a pass begins.
func (t *leastSum) choice(step int, p solver.Pos) (chosen solver.Move, least int) {
	for _, move := range board.Moves {
		if at := t.neighbour(step, p, move); t.truth.Dungeon().Contains(at) {
			if sum := t.sums[t.stepOf(at, step)-1]; chosen == 0 || sum < least {
				chosen, least = move, sum
			}
		}
	}
	return chosen, least
}

// Backward is the least sum found backward, if the method is minimum path sum. Its Answer is found forward.
func (t Trial) Backward() (sum int, ok bool) {
	if w, ok := t.work.(*leastSum); ok {
		return w.sums[len(w.sums)-1], true
	}
	return 0, false
}

func (t *leastSum) scene(step, marked int) board.Scene {
	d, done := t.truth.Dungeon(), min(step, len(t.sums))
	scene := board.Scene{
		Dungeon: d, Badges: true, Unit: board.Other, Digits: t.digits, Focus: t.room(max(1, done)),
		Front: board.Front{Done: done, Forward: true}, Legend: "Forward: the least sum from the first room to here.",
	}
	if t.backward(step) {
		scene.Front, scene.Legend = board.Front{Done: done - t.truth.Fills()}, "Backward: the least sum from here to the last room."
	}
	if marked > len(t.sums) {
		scene.Route = board.PathTo(d.Princess(), func(p solver.Pos) solver.Move {
			move, _ := t.choice(1, p)
			return move
		})
	}
	scene.Mark = tableMarks(t, step, marked, func(p solver.Pos) board.Mark {
		sum := prose.Signed(t.sums[t.stepOf(p, step)-1])
		mark := board.Mark{Badge: sum, Style: board.Bare, Says: "least sum " + sum}
		for _, move := range board.Moves {
			if here := t.room(marked); marked <= len(t.sums) && p == t.neighbour(step, here, move) {
				chosen, _ := t.choice(step, here)
				mark.Ring, mark.Tone, mark.Dashed = prose.Way(move).Tone, prose.Way(move).Tone, move != chosen
			}
		}
		return mark
	})
	return scene
}

func (t *leastSum) explain(step int) prose.Note {
	p := t.room(step)
	move, least := t.choice(step, p)
	pass, words := "Forward", prose.Say("The route with the least sum comes {}.", from(move))
	if t.backward(step) {
		pass, words = "Backward", prose.Say("The route with the least sum goes {}.", prose.Way(move))
	}
	before := prose.Way(move).Tone.Of(least)
	if move == 0 {
		words, before = prose.Say("This pass begins here, so the sum is the room’s own value."), prose.Plain.Of(0)
	}
	return prose.Note{Heading: pass + ": room " + p.String(), Body: []prose.Text{words},
		Formula: prose.Say("sum = {} + {} = {}", before, prose.Operand(t.truth.Dungeon().Room(p)), prose.Here.Of(prose.Signed(t.sums[step-1])))}
}

func (t *leastSum) verdict(int) prose.Note {
	health := t.truth.Table.Health()
	dungeon := prose.Say("The dungeon’s recurrence gives {} backward but {} forward.", prose.Potion.Of(health), prose.Monster.Of(t.forward))
	if t.forward == health {
		dungeon = prose.Say("The dungeon’s recurrence gives {} both ways here, but not on every dungeon.", prose.Potion.Of(health))
	}
	return prose.Note{Heading: "Both directions give " + prose.Signed(t.sums[len(t.sums)-1]), Body: []prose.Text{
		prose.Say("Numbers can be added in any order, so for sums either direction works."),
		prose.Say("For health the order matters, because a potion helps only against later monsters. {}", dungeon),
	}}
}
