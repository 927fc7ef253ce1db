package mistake

import (
	"slices"
	"strconv"

	"dungeongame/internal/board"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

// A memo is the recursion that carries health and keys its memo by room alone.
// It tries down before right, so it first reaches each room down column 0 and
// then along the room's row, and stores the rooms from the princess back.
type memo struct {
	method  Method
	truth   trace.Run
	sums    []int32    // of the first way to each room, that room counted
	stored  []int32    // the lowest sum from each room on, along the best way on
	other   board.Path // a later way to the room whose entry misleads the method; nil when it is right
	digits  int
	conceal bool
}

func newMemo(m Method, truth trace.Run) memo {
	d := truth.Dungeon()
	t := memo{method: m, truth: truth}
	t.sums, t.stored = fillMemo(d)
	t.digits = max(truth.RoomDigits, len(strconv.Itoa(1-min(0, int(slices.Min(t.stored))))))
	// Too high an answer rests on an entry that is too low for a best route, and
	// too low an answer on an entry that hides where the chosen route kills him.
	path := board.PathOf(truth.Route)
	if t.Answer() < truth.Table.Health() {
		path = board.Path{{}}
		for p := (solver.Pos{}); p != d.Princess(); path = append(path, p) {
			p = p.Next(t.move(p))
		}
	}
	for i, sum := range runningSums(d, path) {
		if first := int(t.sums[indexOf(d, path[i])]); 1-first > truth.Table.Health() && t.Answer() > truth.Table.Health() || t.Answer()+sum < 1 {
			t.other = path[:i+1]
			break
		}
	}
	return t
}

func fillMemo(d solver.Dungeon) (sums, stored []int32) {
	cols := d.Cols()
	sums, stored = make([]int32, d.Rows()*cols), make([]int32, d.Rows()*cols)
	for i := range sums {
		if sums[i] = int32(d.Room(roomAt(d, i))); i%cols > 0 {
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

func (t memo) Answer() int      { return max(1, 1-int(t.stored[0])) }
func (t memo) VerdictStep() int { return len(t.stored) + 1 }

func (t memo) Steps() int {
	if t.conceal {
		return len(t.stored)
	}
	return t.VerdictStep()
}

func (t memo) Concealed() board.Guide {
	t.conceal = true
	return t
}

func (t memo) FaultStep() int {
	if t.other == nil {
		return 0
	}
	return t.truth.StepOf(t.other[len(t.other)-1])
}

// dip is the entry of the room at p, as the worst dip from there on.
func (t *memo) dip(p solver.Pos) int { return max(0, -int(t.stored[indexOf(t.truth.Dungeon(), p)])) }

func (t memo) Scene(step int) board.Scene {
	p, working := t.truth.Filling(step)
	if !working && step > 0 && t.other != nil {
		p, working = t.other[len(t.other)-1], true
	}
	scene := t.scene(step, p, working)
	if step >= t.VerdictStep() && t.other != nil {
		scene.Route, scene.Legend = t.other, "▼ = the dip in the memo. The first way in is dashed, a later one bold."
	}
	return scene
}

func (t *memo) scene(step int, p solver.Pos, working bool) board.Scene {
	scene := board.Scene{
		Dungeon: t.truth.Dungeon(), Badges: true, Unit: board.Dip, Digits: t.digits, Focus: p,
		Front: board.Front{Done: min(step, len(t.stored))}, Legend: "▼ = the dip in the memo. The first way in is dashed.",
		Mark: func(at solver.Pos) board.Mark {
			if !t.truth.Filled(at, step) {
				return board.Unknown
			}
			mark := board.Mark{Badge: prose.Number(t.dip(at)), Says: "the memo holds dip " + prose.Number(t.dip(at))}
			if working && at == p {
				mark.Ring, mark.Tone = prose.Here, prose.Here
			}
			return mark
		},
	}
	if working {
		scene.Rival = firstWay(p)
	}
	return scene
}

func (t memo) Point(step int, p solver.Pos) (board.Scene, prose.Note, bool) {
	if !t.truth.Filled(p, step) {
		return board.Scene{}, prose.Note{}, false
	}
	return t.scene(step, p, true), t.Note(t.truth.StepOf(p)), true
}

func (t memo) Note(step int) prose.Note {
	d, health := t.truth.Dungeon(), t.truth.Table.Health()
	if p, ok := t.truth.Filling(step); ok {
		return prose.Note{Heading: "Room " + p.String(), Body: []prose.Text{
			prose.Say("The first call for this room comes along the dashed way, with sum {}.", prose.Strong.Of(signed(t.sums[indexOf(d, p)]))),
			prose.Say("It stores dip {} for the rooms from here on. Any later call for this room gets that entry, whatever its own sum.", prose.Here.Of(t.dip(p))),
		}}
	} else if step < 1 {
		return t.method.introduction()
	} else if t.other == nil {
		return verdictNote(t.Answer(), health, prose.Say("It says {}, which is the answer.", prose.Potion.Of(health)), t.method.caution(d))
	}
	p := t.other[len(t.other)-1]
	return verdictNote(t.Answer(), health,
		prose.Say("The dashed way reaches room {} first, with sum {}. The memo’s entry is made for that sum.", p, prose.Monster.Of(signed(t.sums[indexOf(d, p)]))),
		prose.Say("The bold way has sum {} there, but gets the same entry. The result depends on the health, and the key does not.",
			prose.Here.Of(prose.Signed(runningSums(d, t.other)[len(t.other)-1]))))
}
