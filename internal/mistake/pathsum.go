package mistake

import (
	"slices"
	"strconv"

	"dungeongame/internal/board"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

// A PathSum solves minimum path sum on the dungeon's rooms: forward in its first
// m·n steps, and backward in the next.
type PathSum struct {
	method  Method
	truth   trace.Run
	sums    []int32 // in the order of the steps
	forward int     // what the dungeon's own recurrence gives when it is run from the first room
	digits  int
	conceal bool
}

func newPathSum(m Method, truth trace.Run) PathSum {
	d, rooms := truth.Dungeon(), truth.Fills()
	t := PathSum{method: m, truth: truth, sums: make([]int32, 2*rooms)}
	for step := 1; step <= 2*rooms; step++ {
		p := t.room(step)
		_, least := t.choice(step, p)
		t.sums[step-1] = least + int32(d.Room(p))
	}
	t.digits = 1 + len(strconv.Itoa(int(max(slices.Max(t.sums), -slices.Min(t.sums)))))
	turned, err := solver.Build(d.Rows(), d.Cols(), func(p solver.Pos) int { return d.Room(roomAt(d, rooms-1-indexOf(d, p))) })
	if err != nil {
		panic(err) // it has the size and the rooms of a dungeon that exists
	}
	t.forward = solver.Rolling(turned)
	return t
}

func (t *PathSum) backward(step int) bool { return step > t.truth.Fills() }

// room is the one that a step works on.
func (t *PathSum) room(step int) solver.Pos {
	if t.backward(step) {
		return roomAt(t.truth.Dungeon(), len(t.sums)-step)
	}
	return roomAt(t.truth.Dungeon(), step-1)
}

// stepOf is the step that works on p, in the pass that another step belongs to.
func (t *PathSum) stepOf(p solver.Pos, pass int) int {
	if t.backward(pass) {
		return len(t.sums) - indexOf(t.truth.Dungeon(), p)
	}
	return indexOf(t.truth.Dungeon(), p) + 1
}

// neighbour is the room that a step reads for a move: the one before p going forward, and after it going backward.
func (t *PathSum) neighbour(step int, p solver.Pos, move solver.Move) solver.Pos {
	if t.backward(step) {
		return p.Next(move)
	}
	return before(p, move)
}

// choice is the move whose neighbour has the smaller sum, and that sum. Both are 0 where a pass begins.
func (t *PathSum) choice(step int, p solver.Pos) (chosen solver.Move, least int32) {
	for _, move := range moves {
		if at := t.neighbour(step, p, move); t.truth.Dungeon().Contains(at) {
			if sum := t.sums[t.stepOf(at, step)-1]; chosen == 0 || sum < least {
				chosen, least = move, sum
			}
		}
	}
	return chosen, least
}

// Answer is the least sum, found forward.
func (t PathSum) Answer() int { return int(t.sums[t.truth.Fills()-1]) }

// Backward is the least sum, found backward.
func (t PathSum) Backward() int { return int(t.sums[len(t.sums)-1]) }

func (t PathSum) FaultStep() int   { return 0 }
func (t PathSum) VerdictStep() int { return len(t.sums) + 1 }

func (t PathSum) Steps() int {
	if t.conceal {
		return t.truth.Fills()
	}
	return t.VerdictStep()
}

func (t PathSum) Concealed() board.Guide {
	t.conceal = true
	return t
}

func (t PathSum) Scene(step int) board.Scene {
	scene := t.scene(step, step)
	if step >= t.VerdictStep() {
		scene.Route = pathTo(t.truth.Dungeon().Princess(), func(p solver.Pos) solver.Move {
			move, _ := t.choice(1, p)
			return move
		})
	}
	return scene
}

// scene is the board at a step, with the working of another step of its pass marked.
func (t *PathSum) scene(step, marked int) board.Scene {
	d, done := t.truth.Dungeon(), min(step, len(t.sums))
	here, working := t.room(max(1, min(marked, len(t.sums)))), marked >= 1 && marked <= len(t.sums)
	scene := board.Scene{
		Dungeon: d, Badges: true, Unit: board.Other, Digits: t.digits, Focus: t.room(max(1, done)),
		Front: board.Front{Done: done, Forward: true}, Legend: "Forward: the least sum from the first room to here.",
	}
	if t.backward(step) {
		scene.Front, scene.Legend = board.Front{Done: done - t.truth.Fills()}, "Backward: the least sum from here to the last room."
	}
	scene.Mark = func(p solver.Pos) board.Mark {
		if t.stepOf(p, step) > done {
			return board.Unknown
		}
		sum := signed(t.sums[t.stepOf(p, step)-1])
		mark := board.Mark{Badge: sum, Style: board.Bare, Says: "least sum " + sum}
		if working && p == here {
			mark.Ring, mark.Tone = prose.Here, prose.Here
		}
		for _, move := range moves {
			if working && p == t.neighbour(step, here, move) {
				chosen, _ := t.choice(step, here)
				mark.Ring, mark.Tone, mark.Dashed = prose.Way(move).Tone, prose.Way(move).Tone, move != chosen
			}
		}
		return mark
	}
	return scene
}

func (t PathSum) Point(step int, p solver.Pos) (board.Scene, prose.Note, bool) {
	own := t.stepOf(p, step)
	if own > step {
		return board.Scene{}, prose.Note{}, false
	}
	return t.scene(step, own), t.Note(own), true
}

func (t PathSum) Note(step int) prose.Note {
	if step < 1 {
		return t.method.introduction()
	} else if step >= t.VerdictStep() {
		return t.verdict()
	}
	p := t.room(step)
	move, least := t.choice(step, p)
	pass, words := "Forward", prose.Say("The cheapest way into this room is {}.", from(move))
	if t.backward(step) {
		pass, words = "Backward", prose.Say("The cheapest way on from this room is {}.", prose.Way(move))
	}
	before := prose.Way(move).Tone.Of(int(least))
	if move == 0 {
		words, before = prose.Say("This pass begins here, so the sum is the room’s own value."), prose.Plain.Of(0)
	}
	return prose.Note{Heading: pass + ": room " + p.String(), Body: []prose.Text{words},
		Formula: prose.Say("sum = {} + {} = {}", before, prose.Operand(t.truth.Dungeon().Room(p)), prose.Here.Of(signed(t.sums[step-1])))}
}

func (t *PathSum) verdict() prose.Note {
	health := t.truth.Table.Health()
	dungeon := prose.Say("The dungeon’s recurrence gives {} backward but {} forward.", prose.Potion.Of(health), prose.Monster.Of(t.forward))
	if t.forward == health {
		dungeon = prose.Say("The dungeon’s recurrence gives {} both ways here, but not on every dungeon.", prose.Potion.Of(health))
	}
	return prose.Note{Heading: "Both directions give " + prose.Signed(t.Answer()), Body: []prose.Text{
		prose.Say("Every part of a cheapest route is itself cheapest. That is {}, and for sums it holds in both directions.", prose.Strong.Of("optimal substructure")),
		prose.Say("{} For health it holds only backward, because the order of the rooms matters.", dungeon),
	}}
}
