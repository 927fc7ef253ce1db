package deal

// wall is larger than any need in a dealt dungeon.
const wall = 1 << 20

// A grid is a candidate dungeon. Its slices hold the rooms row by row.
type grid struct {
	cols  int
	rooms []int
	need  []int // the true table
	other []int // the table of a wrong method
}

func newGrid(rows, cols int) *grid {
	n := rows * cols
	return &grid{cols, make([]int, n), make([]int, n), make([]int, n)}
}

// exits is the entries of a table below room i and to its right.
func (g *grid) exits(table []int, i int) (down, right int) {
	if i == len(table)-1 {
		return 1, 1
	}
	down, right = wall, wall
	if i+g.cols < len(table) {
		down = table[i+g.cols]
	}
	if (i+1)%g.cols != 0 {
		right = table[i+1]
	}
	return down, right
}

// fill draws the rooms from the princess back, and reports whether they meet
// these conditions. The first room needs the given answer. A fixed number of
// rooms need 1, each because of max(1, …), so typing 1 everywhere earns every
// student the same. The others need from 2 to maxNeed.
func (g *grid) fill(random Random, answer int) bool {
	clamps := len(g.rooms) / clampEvery
	for i := len(g.rooms) - 1; i > 0; i-- {
		next, room := min(g.exits(g.need, i)), 0
		if random.Between(1, i) <= clamps && next < maxRoom {
			room = random.Between(next+1, maxRoom) // leaving out max(1, …) then gives a negative need, which no other mistake does
			clamps--
		}
		for room == 0 {
			room = random.Between(max(-maxRoom, next-maxNeed), min(maxRoom, next-2))
		}
		g.rooms[i], g.need[i] = room, max(1, next-room)
	}
	first := min(g.exits(g.need, 0)) - answer
	g.rooms[0], g.need[0] = first, answer
	return clamps == 0 && first != 0 && -maxRoom <= first && first <= maxRoom
}

// clampMatters reports whether the answer is wrong without max(1, …).
func (g *grid) clampMatters() bool {
	for i := len(g.rooms) - 1; i >= 0; i-- {
		g.other[i] = min(g.exits(g.other, i)) - g.rooms[i]
	}
	return g.other[0] != g.need[0]
}

// greedyFails reports whether always stepping into the better of the two next
// rooms needs too much health, however ties are broken.
func (g *grid) greedyFails() bool {
	for i := len(g.rooms) - 1; i >= 0; i-- {
		down, right := g.exits(g.other, i)
		next := min(down, right)
		if hasChoice := i < len(g.rooms)-1 && down != wall && right != wall; hasChoice {
			switch below, beside := g.rooms[i+g.cols], g.rooms[i+1]; {
			case below > beside:
				next = down
			case beside > below:
				next = right
			}
		}
		g.other[i] = max(1, next-g.rooms[i])
	}
	return g.other[0] > g.need[0]
}
