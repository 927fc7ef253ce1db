package quiz

import (
	"errors"
	"slices"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// MaxHealth is the largest starting health. It is enough for any dungeon.
const MaxHealth = 2_000_000_000

// An Outcome is how the walk stands.
type Outcome int

// The outcomes.
const (
	Waiting Outcome = iota // there is no starting health yet
	Walking
	Died
	Spare   // he arrived, but could have started with less
	Perfect // he arrived with the least starting health
)

// A Puzzle is the exercise of choosing a starting health and walking the knight
// to the princess. Only a perfect walk scores.
type Puzzle struct {
	try
	path    board.Path
	healths []int  // the starting health, which is 0 until one is chosen, and then after each room of the path
	refusal string // why the latest move was not made
}

// NewPuzzle takes a dungeon of any size.
func NewPuzzle(run trace.Run) *Puzzle { return &Puzzle{try: newTry("puzzle", run), healths: []int{0}} }

// Start puts the knight in the first room, which acts on him at once. Giving
// the same health again keeps the walk, unless that has ended badly. On an
// error nothing changes.
func (z *Puzzle) Start(health int) error {
	switch outcome := z.Outcome(); {
	case health < 1:
		return errors.New("the knight must start alive, with a health of 1 or more")
	case health > MaxHealth:
		return errors.New("the starting health can be at most 2,000,000,000")
	case health == z.StartingHealth() && (outcome == Walking || outcome == Perfect):
		return nil
	}
	z.path, z.healths = nil, []int{health}
	z.enter(solver.Pos{})
	return nil
}

// Move takes the knight one room on, and reports whether it could.
func (z *Puzzle) Move(m solver.Move) bool { return z.MoveTo(z.knight().Next(m)) }

// MoveTo takes the knight into the room at p, and reports whether it could. If
// not, the note says why.
func (z *Puzzle) MoveTo(p solver.Pos) bool {
	switch outcome := z.Outcome(); {
	case outcome == Waiting:
		z.refusal = "Type a starting health first."
	case outcome != Walking: // the note of the outcome says what to do next
	case p != z.knight().Next(solver.Down) && p != z.knight().Next(solver.Right):
		z.refusal = "He moves one room at a time, down or right."
	case !z.run.Dungeon().Contains(p):
		z.refusal = "That way is a wall."
	default:
		z.enter(p)
		return true
	}
	return false
}

func (z *Puzzle) enter(p solver.Pos) {
	z.healths = append(z.healths, z.Health()+z.run.Dungeon().Room(p))
	z.path, z.refusal = append(z.path, p), ""
	z.best = max(z.best, int(z.Score()))
}

// CanBack reports whether there is a move to take back.
func (z *Puzzle) CanBack() bool { return len(z.path) > 1 }

// Back takes back the last move, even a fatal one.
func (z *Puzzle) Back() {
	if z.CanBack() {
		// Clipped, so that the next move cannot change a scene already handed out.
		last := len(z.path) - 1
		z.path, z.healths, z.refusal = slices.Clip(z.path[:last]), z.healths[:last+1], ""
	}
}

func (z *Puzzle) knight() solver.Pos {
	if len(z.path) == 0 {
		return solver.Pos{}
	}
	return z.path[len(z.path)-1]
}

// StartingHealth is the health chosen, or 0 before one is.
func (z *Puzzle) StartingHealth() int { return z.healths[0] }

// Health is what the knight has now. It is 0 or less when he is dead.
func (z *Puzzle) Health() int { return z.healths[len(z.path)] }

// Peak is the most he has had on this walk, the start included: the length of a
// full health bar.
func (z *Puzzle) Peak() int { return slices.Max(z.healths) }

// Outcome is how the walk stands.
func (z *Puzzle) Outcome() Outcome {
	switch {
	case z.StartingHealth() == 0:
		return Waiting
	case z.Health() < 1:
		return Died
	case z.knight() != z.run.Dungeon().Princess():
		return Walking
	case z.StartingHealth() > z.run.Table.Health():
		return Spare
	}
	return Perfect
}

// Done reports whether the answer is out, by a perfect walk or by ShowMe.
func (z *Puzzle) Done() bool { return z.Outcome() == Perfect || z.Shown() }

// Score is 1 for a perfect walk in a try that was not shown the answer.
func (z *Puzzle) Score() float64 { return point(z.Outcome() == Perfect && !z.Shown()) }

// Scene is the walk so far, with rings on the rooms he can enter. Nothing in it
// comes from the table.
func (z *Puzzle) Scene() board.Scene {
	d, knight, path, outcome := z.run.Dungeon(), z.knight(), z.path, z.Outcome()
	scene := board.Scene{Dungeon: d, Pictures: true, Digits: z.run.RoomDigits, Focus: knight, Knight: knight, Route: path, Dead: outcome == Died}
	if outcome != Waiting {
		scene.Health, scene.Legend = prose.Health(int64(z.Health())), "He started with "+prose.Health(int64(z.StartingHealth()))+" health."
	}
	scene.Mark = func(p solver.Pos) board.Mark {
		switch {
		case p == knight && outcome == Died:
			return board.Mark{Says: "the knight died here"}
		case p == knight && outcome != Waiting:
			return board.Mark{Says: "the knight is here with " + scene.Health}
		case path.Has(p):
			return board.Mark{Says: "walked"}
		}
		for _, move := range board.Moves {
			if way := prose.Way(move); outcome == Walking && p == knight.Next(move) && d.Contains(p) {
				return board.Mark{Ring: way.Tone, Says: "one move " + way.Text}
			}
		}
		return board.Mark{}
	}
	return scene
}
