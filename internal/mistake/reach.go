package mistake

import (
	"math"
	"math/bits"
	"strconv"

	"dungeongame/internal/board"
	"dungeongame/internal/prose"
	"dungeongame/internal/trace"
	"dungeongame/solver"
)

// unreached is the sum of a room that no living knight walks into.
const unreached = math.MinInt32

// A Sweep is the forward pass that works. With the starting health fixed, the
// richest living arrival is the best one, so one arrival per room is enough.
type Sweep struct {
	Health  int  // what the knight starts with
	Rescued bool // whether he reaches the princess alive
	table   solver.Table
	sums    []int32    // of each room's richest arrival: a health might not fit an int32
	end     solver.Pos // the furthest room he walks into
	digits  int
}

// MostHealth is the upper end of a slider for the starting health: a round
// number well above the answer, so that it does not give the answer away.
func MostHealth(truth trace.Run) int { return mostHealth(truth.Table.Health()) }

func mostHealth(answer int) int {
	for power := 10; ; power *= 10 {
		for _, most := range [...]int{power, 2 * power, 5 * power} {
			if 4*most >= 5*answer {
				return most
			}
		}
	}
}

// Reach finds the rooms that a knight who starts with this health survives, in
// O(m·n). The health is brought within 1 and [MostHealth].
func Reach(truth trace.Run, health int) Sweep {
	d, most := truth.Dungeon(), MostHealth(truth)
	s := Sweep{Health: max(1, min(health, most)), table: truth.Table, sums: make([]int32, d.Rows()*d.Cols())}
	// The largest sums of any route, dead or alive, bound the badges at every
	// health, so rooms keep their size while the slider moves.
	largest, peak := make([]int, d.Cols()), 0
	for i := range d.Rows() {
		for j := range d.Cols() {
			p := solver.Pos{Row: i, Col: j}
			if j > 0 && (i == 0 || largest[j-1] > largest[j]) {
				largest[j] = largest[j-1]
			}
			largest[j] += d.Room(p)
			peak = max(peak, largest[j])
			s.enter(p, d.Room(p))
		}
	}
	s.Rescued = s.living(d.Princess()) != unreached
	s.digits = max(truth.RoomDigits+1, len(strconv.Itoa(most+peak)))
	return s
}

func (s *Sweep) enter(p solver.Pos, room int) {
	sum := 0
	if p != (solver.Pos{}) {
		sum = max(s.living(before(p, solver.Down)), s.living(before(p, solver.Right)))
	}
	if sum != unreached {
		sum += room
		if further := p.Row + p.Col - (s.end.Row + s.end.Col); further > 0 || further == 0 && sum > s.sum(s.end) {
			s.end = p
		}
	}
	s.sums[p.Row*s.table.Dungeon().Cols()+p.Col] = int32(sum)
}

func (s *Sweep) sum(p solver.Pos) int {
	if d := s.table.Dungeon(); d.Contains(p) {
		return int(s.sums[p.Row*d.Cols()+p.Col])
	}
	return unreached
}

// living is the sum with which he leaves the room at p alive, or unreached.
func (s *Sweep) living(p solver.Pos) int {
	if sum := s.sum(p); s.Health+sum > 0 {
		return sum
	}
	return unreached
}

// healthIn is his health after the room at p.
func (s *Sweep) healthIn(p solver.Pos) string { return healthText(s.Health + s.sum(p)) }

// Scene marks the rooms he survives, and follows him as far as he can get.
func (s Sweep) Scene() board.Scene {
	d := s.table.Dungeon()
	return board.Scene{
		Dungeon: d, Badges: true, Unit: board.Health, Digits: s.digits,
		Focus: s.end, Knight: s.end, Dead: !s.Rescued,
		Route: pathTo(s.end, func(p solver.Pos) solver.Move {
			if s.living(before(p, solver.Right)) > s.living(before(p, solver.Down)) {
				return solver.Right
			}
			return solver.Down
		}),
		Front:  board.Front{Done: len(s.sums), Forward: true},
		Mark:   s.mark,
		Legend: "Under a room: the most health he can leave it with.",
	}
}

func (s *Sweep) mark(p solver.Pos) board.Mark {
	if s.sum(p) == unreached {
		return board.Mark{Dim: true, Says: "out of reach"}
	}
	health := s.healthIn(p)
	if s.living(p) == unreached {
		return board.Mark{Badge: health, Tone: prose.Monster, Dim: true, Says: "he dies here, at " + health}
	}
	return board.Mark{Badge: health, Tone: prose.Potion, Says: "alive with " + health}
}

// Note says whether this health is enough, and how such tests find the answer.
func (s Sweep) Note() prose.Note {
	health, most := strconv.Itoa(s.Health), mostHealth(s.table.Health())
	heading := health + " is not enough"
	fares := prose.Say("He dies on every route. The furthest he gets is room {}. So the answer is {}.", s.end, prose.Monster.Of("more than "+health))
	switch {
	case s.Health == s.table.Health():
		heading = health + " is just enough"
		fares = prose.Say("He reaches the princess, and with any less he would not. So the answer is {}.", prose.Potion.Of(health))
	case s.Rescued:
		heading = health + " is enough"
		fares = prose.Say("He reaches the princess alive, so the answer is {}.", prose.Potion.Of(health+" or less"))
	}
	return prose.Note{Heading: heading, Body: []prose.Text{
		fares,
		prose.Say("With the start fixed, the way in with the most health is always best, so forward works. Binary search from 1 to {} finds the answer in at most {} such passes.",
			most, bits.Len(uint(most-1))),
	}}
}
