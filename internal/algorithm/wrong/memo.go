package wrong

import (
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
	before []Arrival       // what the first call for each room carries
	stored func(i int) int // the entry of each room
	later  board.Path      // a later way to the room whose entry misleads the method; nil when it is right
	digits int
}

func (trial *Trial) runMemo(truth trace.Run) {
	d, health, t := truth.Dungeon(), truth.Table.Health(), &memo{truth: truth}
	t.before, t.stored = trial.method.Versions[0].(carriedMemo).run(d)
	t.answer, t.digits = 1+t.stored(0), truth.RoomDigits
	for i := range t.before {
		t.digits = max(t.digits, len(strconv.Itoa(1+t.stored(i))))
	}
	trial.work, trial.answer, trial.roomSteps = t, t.answer, len(t.before)

	// Too high an answer rests on an entry that is too low for a best route, and
	// too low an answer on an entry that hides where the chosen route kills him.
	path := board.PathOf(truth.Route)
	for i := 1; i < len(path) && t.answer < health; i++ {
		path[i] = path[i-1].Next(t.move(path[i-1]))
	}
	for i, sum := range path.Sums(d) {
		if first := t.sum(path[i]); 1-first > health && t.answer > health || t.answer+sum < 1 {
			t.later, trial.faultStep = path[:i+1], truth.StepOf(path[i])
			break
		}
	}
}

// move is the way on whose entry is smaller.
func (t *memo) move(p solver.Pos) solver.Move {
	d := t.truth.Dungeon()
	down, right := p.Next(solver.Down), p.Next(solver.Right)
	if !d.Contains(down) || d.Contains(right) && t.dip(right) < t.dip(down) {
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
func (t *memo) dip(p solver.Pos) int { return t.stored(indexOf(t.truth.Dungeon(), p)) }

// sum is that of the first way to the room at p, that room counted.
func (t *memo) sum(p solver.Pos) int {
	return t.before[indexOf(t.truth.Dungeon(), p)].Sum + t.truth.Dungeon().Room(p)
}

func (t *memo) stepOf(p solver.Pos, _ int) int { return t.truth.StepOf(p) }

func (t *memo) scene(step, marked int) board.Scene {
	scene := board.Scene{
		Dungeon: t.truth.Dungeon(), Badges: true, Unit: board.Dip, Digits: t.digits,
		Front: board.Front{Done: min(step, len(t.before))}, Legend: "▼ = the dip in the memo. The first way in is dashed.",
	}
	if marked > len(t.before) && t.later != nil {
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
		prose.Say("The first call for this room comes along the dashed way, with sum {}.", prose.Strong.Of(prose.Signed(t.sum(p)))),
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
		prose.Say("The dashed way reaches room {} first, with sum {}. The memo’s entry is made for that sum.", p, prose.Monster.Of(prose.Signed(t.sum(p)))),
		prose.Say("The bold way has sum {} there, but gets the same entry. The result depends on the health, and the key does not.",
			prose.Here.Of(prose.Signed(t.later.Sums(d)[len(t.later)-1]))))
}
