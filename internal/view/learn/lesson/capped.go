package lesson

import (
	"cmp"

	"dungeongame/internal/algorithm/listing"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// Capped is the table of a knight who can never have more health than a cap, at
// the start or after a potion. The recurrence is the usual one, except that a
// need above the cap becomes ∞. It has no timeline.
type Capped struct {
	Cap int
	// Enough is the largest need without a cap. From this cap up, no room is impossible.
	Enough int

	run        trace.Run // without a cap
	needs      []int32   // row by row
	impossible int
	route      board.Path // empty if there is none
}

// newCapped fills the table. A cap of 0 means Enough.
func newCapped(run trace.Run, limit int) *Capped {
	d := run.Dungeon()
	c := &Capped{Cap: cmp.Or(limit, run.LargestNeed), Enough: run.LargestNeed, run: run, needs: make([]int32, run.Fills())}
	for step := 1; step <= run.Fills(); step++ {
		p, _ := run.Filling(step)
		need := c.fill(p).Need
		if need > c.Cap || need == solver.Inf {
			need = solver.Inf
			c.impossible++
		}
		c.needs[board.IndexOf(d, p)] = int32(need)
	}
	for p := (solver.Pos{}); d.Contains(p) && c.need(p) != solver.Inf; p = p.Next(c.fill(p).Move) {
		c.route = append(c.route, p)
	}
	return c
}

// need is the need of a room, or of a place on the border.
func (c *Capped) need(p solver.Pos) int {
	if d := c.run.Dungeon(); d.Contains(p) {
		return int(c.needs[board.IndexOf(d, p)])
	}
	return c.run.Table.Need(p)
}

// fill is the arithmetic of a room, before its need is compared with the cap.
func (c *Capped) fill(p solver.Pos) trace.Fill {
	return trace.NewFill(p, c.run.Dungeon().Room(p), c.need)
}

func (*Capped) Steps() int { return 0 }

func (c *Capped) Scene(int) board.Scene {
	scene := c.run.Scene(0)
	scene.Focus, scene.Route, scene.Front = solver.Pos{}, c.route, board.Front{Done: c.run.Fills()}
	scene.Legend = "♥ = need. ∞ = impossible."
	scene.Mark = func(p solver.Pos) board.Mark {
		mark := board.Needs(c.need(p))
		if c.need(p) == solver.Inf {
			mark.Style, mark.Tone, mark.Dim, mark.Says = board.Bare, prose.Monster, true, "impossible"
		}
		return mark
	}
	return scene
}

func (c *Capped) Note(int) prose.Note {
	rooms, first := prose.Say("{} are impossible.", term(prose.Count(c.impossible, "room"))), "The first room is one of them"
	switch c.impossible {
	case 0:
		rooms = prose.Say("No room is impossible.")
	case 1:
		rooms, first = prose.Say("{} is impossible.", term("1 room")), "It is the first room"
	}
	answer, uncapped := c.need(solver.Pos{}), c.run.Table.Health()
	var result prose.Text
	switch answer {
	case solver.Inf:
		result = prose.Say("{}, so he {}. The code returns −1.", first, prose.Monster.Of("cannot rescue the princess"))
	case uncapped:
		result = prose.Say("The answer is {}, the same as without a cap.", prose.Here.Of(answer))
	default:
		result = prose.Say("He must take another route, so the answer rises from {} to {}.", uncapped, prose.Here.Of(answer))
	}
	return prose.Note{Heading: "With a cap of " + prose.Number(c.Cap), Body: []prose.Text{prose.Say("{} {}", rooms, result)}}
}

// Point explains the need of one room.
func (c *Capped) Point(_ int, p solver.Pos) (board.Scene, prose.Note, bool) {
	f := c.fill(p)
	scene := c.Scene(0).With(func(at solver.Pos, mark *board.Mark) {
		read := trace.MarkReads(board.Mark{}, at, p, f.Move)
		mark.Ring, mark.Dashed = read.Ring, read.Dashed
		if at == p {
			mark.Ring, mark.Dim = prose.Strong, false
		}
	})
	says := prose.Say("He needs {} here. That is not more than the cap of {}.", prose.Here.Of(f.Need), c.Cap)
	if f.Need == solver.Inf {
		says = prose.Say("Both ways out need ∞, so this room is {} too.", prose.Monster.Of("impossible"))
	} else if f.Need > c.Cap {
		says = prose.Say("He would need {} here, but the cap is {}. This room is {}.", prose.Here.Of(f.Need), c.Cap, prose.Monster.Of("impossible"))
	}
	return scene, prose.Note{Heading: "Room " + p.String(), Body: []prose.Text{says}, Formula: f.Formula()}, true
}

// Code shows the values of the room pointed at, or else of the first room.
func (c *Capped) Code(_ int, pointed *solver.Pos) listing.Code {
	var p solver.Pos
	if pointed != nil {
		p = *pointed
	}
	f := c.fill(p)
	cues := append(listing.Loops(p), listing.Gives("best =", prose.Way(f.Move).Tone, f.Best()))
	if f.Best() == solver.Inf {
		return listing.Code{Name: "capped", Cues: append(cues, listing.Cue{Line: "best ==", Through: "continue"})}
	}
	cues = append(cues, listing.Gives("hp =", prose.Plain, f.Need), listing.Cue{Line: "hp <=", Value: prose.Say("{} ≤ {}?", f.Need, c.Cap)})
	if f.Need <= c.Cap {
		cues = append(cues, listing.Gives("need[i][j] = hp", prose.Here, f.Need))
	}
	return listing.Code{Name: "capped", Cues: cues}
}
