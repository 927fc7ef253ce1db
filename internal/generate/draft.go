package generate

import (
	"fmt"
	"math/rand/v2"

	"dungeongame/solver"
)

// A draft is a random dungeon that is being changed to show a lesson. The lesson
// goes in the first few rooms, where a learner sees it. A safe route leads from
// there to the princess, so that those rooms alone decide the answer.
type draft struct {
	rooms  [][]int // transposed, if necessary, so that there are no more rows than columns
	most   int
	random *rand.Rand
}

func (l Lesson) buildInto(d solver.Dungeon, difficulty Difficulty, random *rand.Rand) (solver.Dungeon, error) {
	transpose := func(p solver.Pos) solver.Pos {
		if d.Rows() > d.Cols() {
			return solver.Pos{Row: p.Col, Col: p.Row}
		}
		return p
	}
	p := draft{make([][]int, min(d.Rows(), d.Cols())), difficulty.most, random}
	for i := range p.rooms {
		p.rooms[i] = make([]int, max(d.Rows(), d.Cols()))
		for j := range p.rooms[i] {
			p.rooms[i][j] = d.Room(transpose(solver.Pos{Row: i, Col: j}))
		}
	}
	l.build(&p)
	built, err := solver.Build(d.Rows(), d.Cols(), func(at solver.Pos) int {
		at = transpose(at)
		return p.rooms[at.Row][at.Col]
	})
	if err == nil && !l.shownBy(built) {
		return solver.Dungeon{}, fmt.Errorf("the solver did not confirm “%s” in this random dungeon: try again", l.Label)
	}
	return built, err
}

// small and large draw sizes such that every large one is above every small one.
func (p *draft) small() int { return 1 + p.random.IntN(p.most/2) }
func (p *draft) large() int { return p.most - p.random.IntN(p.most/2) }

// safeRoute makes a route from room (i, j) to the princess whose running sum never
// drops below 0, by turning into potions the monsters that would take it there.
func (p *draft) safeRoute(i, j int) {
	for sum := 0; j < len(p.rooms[0]); {
		if sum+p.rooms[i][j] < 0 {
			p.rooms[i][j] *= -1
		}
		sum += p.rooms[i][j]
		downs, rights := len(p.rooms)-1-i, len(p.rooms[0])-1-j
		if downs > 0 && p.random.IntN(downs+rights) < downs {
			i++
		} else {
			j++
		}
	}
}

// monsterFirstPotionLast puts the lowest point in the first room, and a large potion in the last.
func (p *draft) monsterFirstPotionLast() {
	if len(p.rooms[0]) > 1 {
		p.rooms[0][0] = -p.small()
		p.safeRoute(0, 1)
	}
	last := p.rooms[len(p.rooms)-1]
	last[len(last)-1] = p.large()
}

// equalNeighbours gives the first room two equal neighbours with the same need.
func (p *draft) equalNeighbours() {
	monster := -p.small()
	p.rooms[0][1], p.rooms[1][0] = monster, monster
	p.safeRoute(1, 1)
}

// potionBeforeMonsters puts a potion below the first room and a larger monster on
// each way out of it. The safe route runs to the right.
func (p *draft) potionBeforeMonsters() {
	p.rooms[0][0], p.rooms[0][1] = -p.small(), 0
	p.rooms[1][0], p.rooms[1][1] = p.small(), -p.large()
	if len(p.rooms) > 2 {
		p.rooms[2][0] = -p.large()
	}
	p.safeRoute(0, 2)
}

// potionAfterMonster puts a monster and then a larger potion to the right of the
// first room. The safe route starts downward, through empty rooms.
func (p *draft) potionAfterMonster() {
	p.rooms[0][0], p.rooms[0][1], p.rooms[0][2] = -p.small(), -p.small(), p.large()
	p.rooms[1][0], p.rooms[1][1] = 0, 0
	p.safeRoute(1, 2)
	// A route that starts downward must never catch up with the one that takes
	// the potion and goes down column 2, so no room on its way to that column
	// may beat the room which the other enters on the same move.
	for i := 2; i < len(p.rooms); i++ {
		p.rooms[i][0] = min(p.rooms[i][0], p.rooms[i-2][2])
		p.rooms[i][1] = min(p.rooms[i][1], p.rooms[i-1][2])
	}
	if len(p.rooms) > 2 {
		p.rooms[2][0] = min(p.rooms[2][0], 0)
	}
}
