package wrong

import (
	"math"
	"math/bits"
	"strconv"

	"dungeongame/internal/algorithm/search"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

// A Sweep is the forward pass that works. With the starting health fixed, the
// richest living arrival is the best one, so one arrival per room is enough.
type Sweep struct {
	Health  int  // what the knight starts with
	Rescued bool // whether he reaches the princess alive
	truth   trace.Run
	pass    search.Pass
	end     solver.Pos // of the furthest rooms that he walks into, the one that leaves him the most
	digits  int
}

// MostHealth is the upper end of a slider for the starting health: a round
// number well above the answer, so that it does not give the answer away.
func MostHealth(truth trace.Run) int {
	for power := 10; ; power *= 10 {
		for _, most := range [...]int{power, 2 * power, 5 * power} {
			if 4*most >= 5*truth.Table.Health() {
				return most
			}
		}
	}
}

// Reach finds the rooms that a knight who starts with this health survives, in
// O(m·n). The health is brought within 1 and [MostHealth].
func Reach(truth trace.Run, health int) Sweep {
	d, most := truth.Dungeon(), MostHealth(truth)
	health = max(1, min(health, most))
	s := Sweep{Health: health, truth: truth, pass: search.Forward(d, health)}
	best := int64(math.MinInt64)
	for p := (solver.Pos{Col: s.pass.Moves()}); p.Col >= 0; p.Row, p.Col = p.Row+1, p.Col-1 {
		if left, entered := s.pass.Health(p); entered && left > best {
			s.end, best = p, left
		}
	}
	s.Rescued = s.end == d.Princess() && best > 0
	// The largest sums of any route, dead or alive, bound the badges at every
	// health, so rooms keep their size while the slider moves.
	peak := 0
	largestSums().run(d, func(_ solver.Pos, a Arrival) { peak = max(peak, a.Sum) })
	s.digits = max(truth.RoomDigits+1, len(strconv.Itoa(most+peak)))
	return s
}

// Scene marks the rooms he survives, and follows him as far as he can get.
func (s Sweep) Scene() board.Scene {
	d := s.truth.Dungeon()
	return board.Scene{
		Dungeon: d, Badges: true, Unit: board.Health, Digits: s.digits,
		Focus: s.end, Knight: s.end, Dead: !s.Rescued, Route: s.pass.RouteTo(s.end),
		Front:  board.Front{Done: d.Rows() * d.Cols(), Forward: true},
		Mark:   s.mark,
		Legend: "Under a room: the most health he can leave it with.",
	}
}

func (s *Sweep) mark(p solver.Pos) board.Mark {
	left, entered := s.pass.Health(p)
	switch health := prose.Health(left); {
	case !entered:
		return board.Mark{Dim: true, Says: "out of reach"}
	case left < 1:
		return board.Mark{Badge: health, Tone: prose.Monster, Dim: true, Says: "he dies here, at " + health}
	default:
		return board.Mark{Badge: health, Tone: prose.Potion, Says: "alive with " + health}
	}
}

// Note says whether this health is enough, and how such tests find the answer.
func (s Sweep) Note() prose.Note {
	health, most := strconv.Itoa(s.Health), MostHealth(s.truth)
	heading := health + " is not enough"
	outcome := prose.Say("He dies on every route. The furthest he gets is room {}. So the answer is {}.", s.end, prose.Monster.Of("more than "+health))
	switch {
	case s.Health == s.truth.Table.Health():
		heading = health + " is just enough"
		outcome = prose.Say("He reaches the princess, and with any less he would not. So the answer is {}.", prose.Potion.Of(health))
	case s.Rescued:
		heading = health + " is enough"
		outcome = prose.Say("He reaches the princess alive, so the answer is {}.", prose.Potion.Of(health+" or less"))
	}
	return prose.Note{Heading: heading, Body: []prose.Text{
		outcome,
		prose.Say("Once the starting health is fixed, more health in a room is always better. So going forward can test one guess. Binary search from 1 to {} needs at most {} guesses.",
			most, bits.Len(uint(most-1))),
	}}
}
