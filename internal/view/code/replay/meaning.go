package replay

import (
	"cmp"
	"slices"

	"dungeongame/internal/board"
	"dungeongame/solver"
)

// A quantity is something about a room that a table may be built on.
type quantity uint8

const (
	onEntering quantity = iota // the room's need
	onLeaving                  // the smaller need of the next two rooms
	unclamped                  // that less the room's value, before max(1, …)
	toReach                    // the answer, if the princess were in this room: what a forward table aims at
	quantities
)

// A meaning is what the values of a table stand for.
type meaning struct {
	quantity
	lessOne, negated bool
}

// meanings are all that are known, the simplest first.
var meanings = func() (all []meaning) {
	for q := range quantities {
		for variant := range 4 {
			all = append(all, meaning{q, variant%2 == 1, variant >= 2})
		}
	}
	return all
}()

// maxReachRooms is the largest dungeon for which toReach is worked out. Each room is a dungeon to solve.
const maxReachRooms = 200

// of is the right value for a room.
func (m meaning) of(truth solver.Table, p solver.Pos) (value, bool) {
	d, n := truth.Dungeon(), truth.Need(p)
	switch m.quantity {
	case onLeaving, unclamped:
		n = min(truth.Need(p.Next(solver.Down)), truth.Need(p.Next(solver.Right)))
	case toReach:
		if d.RoomCount() > maxReachRooms {
			return unset, false
		}
		n = solver.Solve(board.Must(solver.Build(p.Row+1, p.Col+1, d.Room))).Health()
	}
	if m.quantity == unclamped {
		n -= d.Room(p)
	}
	if m.lessOne {
		n--
	}
	if m.negated {
		n = -n
	}
	return value{number: int64(n)}, true
}

func (m meaning) String() string {
	text := [...]string{"the need", "the least health on leaving", "the need before max(1, …)", "the least start that reaches the room"}[m.quantity]
	switch {
	case m.lessOne && m.negated:
		return "1 minus " + text
	case m.lessOne:
		return text + ", less 1"
	case m.negated:
		return text + ", negated"
	}
	return text
}

// A convention is a meaning, with how well a source's values on the probes agree with it.
type convention struct {
	meaning
	part   int // which number of a pair has that meaning
	values int // how many agree
	probes int // on how many that the code gets right they all do
}

// examine sets each meaning against a source's values on the probes. It finds the one that
// is proven, by every value on the most probes that the code gets right, or else the closest.
func (s *Subject) examine(p *placed) {
	const leastValues = 5 // with fewer, a fit could be chance
	var all []convention
	for _, m := range meanings {
		all = append(all, convention{meaning: m}, convention{meaning: m, part: 1})
	}
	passed := 0
	for _, run := range s.runs {
		truth, l := solver.Solve(run.Dungeon), newLayer(run, *p)
		got, whole := run.result.Value.Whole()
		right := !run.cut && run.result.Err == nil && whole && int(got) == truth.Health()
		agree, count := make([]int, len(all)), 0
		for room := range run.Dungeon.RoomCount() {
			at := board.RoomAt(run.Dungeon, room)
			e, has := l.last(at)
			if !has || !e.computed {
				continue
			}
			count++
			for i, c := range all {
				if want, _ := c.of(truth, at); e.value.part(c.part) == want {
					agree[i]++
				}
			}
		}
		for i := range all {
			all[i].values += agree[i]
			if right && agree[i] == count && count >= leastValues {
				all[i].probes++
			}
		}
		p.rooms += count
		if right {
			passed++
		}
	}

	// Code that is right on every probe has no mistake there to explain a value that does not fit.
	proves := func(c convention) bool {
		if c.quantity == toReach { // among monsters alone, a plain sum fits it too
			return c.probes == passed && passed > len(s.runs)/2
		}
		return c.probes > 0 && (c.probes == passed || passed < len(s.runs))
	}
	slices.SortStableFunc(all, func(a, b convention) int {
		if proves(a) && proves(b) {
			return b.probes - a.probes
		}
		return cmp.Or(trueFirst(proves(a), proves(b)), b.values-a.values)
	})
	p.conventions, p.proven = all, proves(all[0])
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
