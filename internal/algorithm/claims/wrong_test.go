package claims_test

import (
	"slices"
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/board"
	"dungeongame/solver"
)

// A moment is one step of a method, with a plain run of that method.
type moment struct {
	d           solver.Dungeon
	key         string
	truth       int
	scene       board.Scene
	p           solver.Pos // the room in focus
	answer      int
	kept        map[solver.Pos]score
	calls       map[solver.Pos][]call // of the recursion that carries the sum
	least, sums map[solver.Pos]int    // path sums forward, and the different sums that reach a room
	leastOn     map[solver.Pos]int    // path sums backward
}

type call struct {
	path        board.Path
	sum, result int
}

func (m *moment) offered(p solver.Pos, move int) score {
	return m.kept[before(p, move)].enter(m.d.Room(p))
}

func (m *moment) fillForward() {
	for i := range m.d.Rows() * m.d.Cols() {
		p := solver.Pos{Row: i / m.d.Cols(), Col: i % m.d.Cols()}
		a, b := m.offered(p, down), m.offered(p, right)
		switch {
		case p.Row == 0:
			a = b
		case p.Col == 0:
		case m.key == "tables":
			a = score{max(a.sum, b.sum), min(a.dip, b.dip)}
		case m.key == "lowest" && b.dip != a.dip || b.sum == a.sum:
			if b.dip < a.dip {
				a = b
			}
		case b.sum > a.sum:
			a = b
		}
		m.kept[p], m.answer = a, a.dip+1
		if m.key == "total" {
			m.answer = max(1, 1-a.sum)
		}
	}
}

func (m *moment) walkGreedily() {
	var s score
	for p := (solver.Pos{}); m.d.Contains(p); {
		s = s.enter(m.d.Room(p))
		m.kept[p], m.answer = s, s.dip+1
		below, beside := next(p, down), next(p, right)
		p = below
		if !m.d.Contains(below) || m.d.Contains(beside) && m.d.Room(beside) > m.d.Room(below) {
			p = beside
		}
	}
}

// lowest is the listing of the recursion that carries the sum. A nil memo turns the memo off.
func (m *moment) lowest(path board.Path, memo map[solver.Pos]int) int {
	p, sum := path[len(path)-1], scoreOf(m.d, path).sum
	result, known := memo[p]
	if !known {
		result = -solver.Inf
		for _, move := range []int{down, right} {
			if m.d.Contains(next(p, move)) {
				result = max(result, m.lowest(append(slices.Clip(path), next(p, move)), memo))
			}
		}
		if p == m.d.Princess() || sum < result {
			result = sum
		}
	}
	if memo != nil {
		memo[p], m.calls[p] = result, append(m.calls[p], call{path, sum, result})
	}
	return result
}

func (m *moment) tryAllRoutes() {
	different := map[[3]int]bool{}
	for _, path := range routes(m.d.Princess()) {
		for i, p := range path {
			to, on := scoreOf(m.d, path[:i+1]).sum, scoreOf(m.d, path[i:]).sum
			if _, seen := m.least[p]; !seen {
				m.least[p], m.leastOn[p] = to, on
			}
			m.least[p], m.leastOn[p] = min(m.least[p], to), min(m.leastOn[p], on)
			if !different[[3]int{p.Row, p.Col, to}] {
				different[[3]int{p.Row, p.Col, to}] = true
				m.sums[p]++
			}
		}
	}
}

func newMoment(d solver.Dungeon, key string) *moment {
	m := &moment{d: d, key: key, truth: needOf(d, solver.Pos{}), kept: map[solver.Pos]score{}, calls: map[solver.Pos][]call{},
		least: map[solver.Pos]int{}, leastOn: map[solver.Pos]int{}, sums: map[solver.Pos]int{}}
	switch key {
	case "greedy":
		m.walkGreedily()
	case "carry":
		m.answer = max(1, 1-m.lowest(board.Path{{}}, map[solver.Pos]int{}))
	case "states", "pathsum":
		m.tryAllRoutes()
	default:
		m.fillForward()
	}
	return m
}

// begins reports whether a best route begins with this path.
func (m *moment) begins(path board.Path) bool {
	return len(path) > 0 && slices.ContainsFunc(routes(m.d.Princess()), func(route board.Path) bool {
		return slices.Equal(route[:len(path)], path) && scoreOf(m.d, route).dip+1 == m.truth
	})
}

// health is that of a knight who starts with the true answer, at the end of a path.
func (m *moment) health(path board.Path) int { return m.truth + scoreOf(m.d, path).sum }

func (m *moment) diesAtEnd(path board.Path) bool {
	return m.health(path) < 1 && scoreOf(m.d, path[:len(path)-1]).dip < m.truth
}

func end(path board.Path) solver.Pos { return path[len(path)-1] }

// keeps reports whether the room in focus holds what this move offers, and compares that with the other offer.
func (m *moment) keeps(move int, compare func(kept, dropped score) bool) bool {
	return m.kept[m.p] == m.offered(m.p, move) && m.scene.Rival.Has(before(m.p, move)) && compare(m.kept[m.p], m.offered(m.p, other(move)))
}

func (m *moment) resultsUpTo(p solver.Pos) (results, rooms int) {
	for at, count := range m.sums {
		if at.Row < p.Row || at.Row == p.Row && at.Col <= p.Col {
			results, rooms = results+count, rooms+1
		}
	}
	return results, rooms
}

func forwardClaims() []claim[*moment] {
	type m = *moment
	return []claim[m]{
		{"ever fallen below 0. The route needs its dip plus 1.", general[m]},
		{"His route so far has sum # and dip #.", func(m m, a []int) bool { return (score{a[0], a[1]}) == m.kept[m.p] }},
		{"Going % hits a wall, so he goes %.", func(m m, a []int) bool { return !m.d.Contains(next(m.p, a[0])) && a[1] == other(a[0]) }},
		{"Both next rooms hold #, so he goes %.", func(m m, a []int) bool {
			return are(a, m.d.Room(next(m.p, down)), down) && a[0] == m.d.Room(next(m.p, right))
		}},
		{"He goes %, because # is more than #.", func(m m, a []int) bool {
			return are(a[1:], m.d.Room(next(m.p, a[0])), m.d.Room(next(m.p, other(a[0])))) && a[1] > a[2]
		}},
		{"the princess’s room, so the method answers # + 1 = #.", func(m m, a []int) bool { return m.p == m.d.Princess() && are(a, m.answer-1, m.answer) }},
		{"Only one route comes here, %.", func(m m, a []int) bool { return len(routes(m.p)) == 1 && m.d.Contains(before(m.p, a[0])) }},
		{"Coming % gives sum # and dip #.", func(m m, a []int) bool { return (score{a[1], a[2]}) == m.offered(m.p, a[0]) }},
		{"Coming % gives sum #.", func(m m, a []int) bool { return a[1] == m.offered(m.p, a[0]).sum }},
		{" sum # and dip #.", func(m m, a []int) bool { return (score{a[0], a[1]}) == m.kept[m.p] }},
		{"starts here, with sum #.", func(m m, a []int) bool { return a[0] == m.kept[m.p].sum }},
		{"it has sum #.", func(m m, a []int) bool { return a[0] == m.kept[m.p].sum }},
		{" max(#, #) = #", func(m m, a []int) bool {
			return are(a, m.offered(m.p, down).sum, m.offered(m.p, right).sum, m.kept[m.p].sum)
		}},
		{"dip = min(#, #) = #", func(m m, a []int) bool {
			return are(a, m.offered(m.p, down).dip, m.offered(m.p, right).dip, m.kept[m.p].dip)
		}},
		{" # + # = #", func(m m, a []int) bool { return a[0]+a[1] == a[2] && are(a[1:], m.d.Room(m.p), m.kept[m.p].sum) }},
		{"It takes the dip % and the sum %.", func(m m, a []int) bool {
			return m.kept[m.p] == score{m.offered(m.p, a[1]).sum, m.offered(m.p, a[0]).dip}
		}},
		{"It takes both numbers %.", func(m m, a []int) bool { return m.kept[m.p] == m.offered(m.p, a[0]) }},
		{"It is a tie, and the method keeps the route %.", func(m m, a []int) bool {
			return m.keeps(a[0], func(k, d score) bool { return k.sum == d.sum && (k.dip == d.dip || m.key == "total") })
		}},
		{"The dips are equal, so it keeps the route %, which has the larger sum.", func(m m, a []int) bool {
			return m.keeps(a[0], func(k, d score) bool { return k.dip == d.dip && k.sum > d.sum })
		}},
		{"The sums are equal, so it keeps the route %, which has the smaller dip.", func(m m, a []int) bool {
			return m.keeps(a[0], func(k, d score) bool { return k.sum == d.sum && k.dip < d.dip })
		}},
		{"It keeps the route %, which has the smaller dip.", func(m m, a []int) bool { return m.keeps(a[0], func(k, d score) bool { return k.dip < d.dip }) }},
		{"It keeps the route %, which has the larger sum.", func(m m, a []int) bool { return m.keeps(a[0], func(k, d score) bool { return k.sum > d.sum }) }},
		{"But the best route goes the other way.", func(m m, _ []int) bool {
			_, taken := m.kept[end(m.scene.Route)]
			return m.begins(m.scene.Route) && m.scene.Route.Has(m.p) && !taken
		}},
		{"But the best route comes in the other way.", func(m m, _ []int) bool {
			return m.begins(m.scene.Route) && !m.begins(m.scene.Rival) && end(m.scene.Route) == m.p
		}},
		{"is at its lowest here.", func(m m, _ []int) bool { return -m.kept[m.p].sum == m.kept[m.d.Princess()].dip }},
		{"But neither route has both numbers.", func(m m, _ []int) bool {
			return m.kept[m.p] != m.offered(m.p, down) && m.kept[m.p] != m.offered(m.p, right)
		}},
	}
}

func verdictClaims() []claim[*moment] {
	type m = *moment
	// The dashed route is A's, and the solid one B's.
	stands := func(m m, path board.Path, move, health int) bool {
		return m.health(path) == health && health > 0 && path.Has(before(end(path), move))
	}
	return []claim[m]{
		{"Wrong: it says #, the answer is #", func(m m, a []int) bool { return are(a, m.answer, m.truth) && a[0] != a[1] }},
		{"Right this time: #", func(m m, a []int) bool { return are(a, m.answer) && are(a, m.truth) }},
		{"It says #, which is the answer", func(m m, a []int) bool { return are(a, m.answer) && are(a, m.truth) }},
		{"It is right on every # × # dungeon", func(m m, a []int) bool { return are(a, m.d.Rows(), m.d.Cols()) }}, // the rest is in wrong's own tests
		{"On its own route the sum falls to # in room @, so that route needs #. Another route needs only #.", func(m m, a []int) bool {
			return a[0] == scoreOf(m.d, m.scene.Rival[:a[1]+a[2]+1]).sum && are(a[3:], scoreOf(m.d, m.scene.Rival).dip+1, m.truth) && a[3] == 1-a[0]
		}},
		{"The dashed route ends with the largest sum, #. But in room @ its sum is only #, so he dies before the end.", func(m m, a []int) bool {
			return a[0] == m.kept[m.d.Princess()].sum && a[0] == scoreOf(m.d, m.scene.Rival).sum && m.scene.Rival.Has(pos(a[1:])) &&
				a[3] == scoreOf(m.d, m.scene.Rival[:a[1]+a[2]+1]).sum && m.answer+a[3] < 1 && pos(a[1:]) != m.d.Princess()
		}},
		{"That route needs #, and no route needs less.", func(m m, a []int) bool { return are(a, scoreOf(m.d, m.scene.Rival).dip+1) && are(a, m.truth) }},
		{"That route needs #, and another needs only #.", func(m m, a []int) bool { return are(a, scoreOf(m.d, m.scene.Rival).dip+1, m.truth) && a[0] > a[1] }},
		{"max(1, 1 − #) = #", func(m m, a []int) bool { return are(a, m.kept[m.d.Princess()].sum, m.answer) }},
		{"In room @ it takes the dip # %, but the sum # %.", func(m m, a []int) bool {
			p := pos(a)
			return m.kept[p] == score{a[4], a[2]} && m.offered(p, a[3]).dip == a[2] && m.offered(p, a[5]).sum == a[4] && m.offered(p, a[3]).sum != a[4]
		}},
		{"If he starts with #, he dies on every route.", func(m m, a []int) bool { return a[0] == m.answer && a[0] < m.truth }},
		{"Two knights start with # health.", func(m m, a []int) bool { return are(a, m.truth) }},
		{"In room @ both next rooms are equal, and the method follows A.", func(m m, a []int) bool {
			return m.d.Room(next(pos(a), down)) == m.d.Room(next(pos(a), right)) && m.scene.Route.Leaves(pos(a)) == solver.Right
		}},
		{"In room @ the method follows A, because # is more than #.", func(m m, a []int) bool {
			b := int(m.scene.Route.Leaves(pos(a)))
			return are(a[2:], m.d.Room(next(pos(a), other(b))), m.d.Room(next(pos(a), b))) && a[2] > a[3]
		}},
		{"In room @ the method keeps only A, because his dip is # and B’s is #.", func(m m, a []int) bool {
			return are(a[2:], m.kept[pos(a)].dip, scoreOf(m.d, m.scene.Route[:a[0]+a[1]+1]).dip) && a[2] < a[3]
		}},
		{"In room @ the method keeps only A, because his sum is # and B’s is #.", func(m m, a []int) bool {
			return are(a[2:], m.kept[pos(a)].sum, scoreOf(m.d, m.scene.Route[:a[0]+a[1]+1]).sum) && a[2] > a[3]
		}},
		{"A ~ % and has # health.", func(m m, a []int) bool { return stands(m, m.scene.Rival, a[0], a[1]) }},
		{"B ~ % and has # health.", func(m m, a []int) bool { return stands(m, m.scene.Route, a[0], a[1]) }},
		{"A ~ % and dies in room @.", func(m m, a []int) bool {
			return m.diesAtEnd(m.scene.Rival) && end(m.scene.Rival) == pos(a[1:]) && m.scene.Route.Has(before(end(m.scene.Route), other(a[0])))
		}},
		{"A enters room @ and has # health.", func(m m, a []int) bool { return end(m.scene.Rival) == pos(a) && m.health(m.scene.Rival) == a[2] }},
		{"B enters room @ and has # health.", func(m m, a []int) bool { return end(m.scene.Route) == pos(a) && m.health(m.scene.Route) == a[2] }},
		{"A enters room @ and falls to # and dies.", func(m m, a []int) bool {
			return end(m.scene.Rival) == pos(a) && m.health(m.scene.Rival) == a[2] && m.diesAtEnd(m.scene.Rival)
		}},
		{"A dies in room @. B reaches the princess, so # health is enough.", func(m m, a []int) bool {
			return end(m.scene.Rival) == pos(a) && m.diesAtEnd(m.scene.Rival) && end(m.scene.Route) == m.d.Princess() && m.begins(m.scene.Route) && a[2] == m.truth
		}},
	}
}

func recursionAndSumClaims() []claim[*moment] {
	type m = *moment
	made := func(c call, path board.Path, sum, result int) bool {
		return slices.Equal(c.path, path) && c.sum == sum && c.result == result
	}
	return []claim[m]{
		{"The first call comes along the dashed route, with sum #. It stores # as", func(m m, a []int) bool { return made(m.calls[m.p][0], m.scene.Rival, a[0], a[1]) }},
		{"No other call comes to this room.", func(m m, _ []int) bool { return len(m.calls[m.p]) == 1 }},
		{"Later a second call comes %, with sum #. It gets the same entry.", func(m m, a []int) bool {
			calls := m.calls[m.p]
			return len(calls) == 2 && calls[1].path.Has(before(m.p, a[0])) && calls[1].sum == a[1] && calls[1].result == calls[0].result
		}},
		{"The dashed route reaches room @ first, with sum #, and stores #.", func(m m, a []int) bool { return made(m.calls[pos(a)][0], m.scene.Rival, a[2], a[3]) }},
		{"The solid route comes second, with sum #. It gets # from the memo, but its own result is #.", func(m m, a []int) bool {
			calls := m.calls[m.p]
			return len(calls) == 2 && made(calls[1], m.scene.Route, a[0], a[1]) && a[0] != calls[0].sum &&
				a[2] == m.lowest(m.scene.Route, nil) && min(0, a[1]) != min(0, a[2]) && (a[1] > a[2]) == (m.answer < m.truth)
		}},
		{"The routes reach this room with # different sum", func(m m, a []int) bool { return are(a, m.sums[m.p]) }},
		{"# result~ for # room", func(m m, a []int) bool { results, rooms := m.resultsUpTo(m.p); return are(a, results, rooms) }},
		{"It always gives the true answer, here #.", func(m m, a []int) bool { return are(a, m.truth) }},
		{"Forward: room @\nThe route with the least sum comes %.\nsum = # + # = #", func(m m, a []int) bool {
			return pos(a) == m.p && are(a[3:], m.least[before(m.p, a[2])], m.d.Room(m.p), m.least[m.p]) && a[3]+a[4] == a[5]
		}},
		{"Backward: room @\nThe route with the least sum goes %.\nsum = # + # = #", func(m m, a []int) bool {
			return pos(a) == m.p && are(a[3:], m.leastOn[next(m.p, a[2])], m.d.Room(m.p), m.leastOn[m.p]) && a[3]+a[4] == a[5]
		}},
		{": room @\nThis pass begins here, so the sum is the room’s own value.\nsum = 0 + # = #", func(m m, a []int) bool {
			return (m.p == solver.Pos{} || m.p == m.d.Princess()) && are(a, m.p.Row, m.p.Col, m.d.Room(m.p), m.d.Room(m.p))
		}},
		{"Both directions give #", func(m m, a []int) bool {
			return are(a, m.least[m.d.Princess()]) && are(a, scoreOf(m.d, m.scene.Route).sum)
		}},
		{"gives # backward but # forward.", func(m m, a []int) bool { return are(a, m.truth, needOf(turned(m.d), solver.Pos{})) && a[0] != a[1] }},
		{"gives # both ways here", func(m m, a []int) bool { return are(a, m.truth) && are(a, needOf(turned(m.d), solver.Pos{})) }},
		{"Room @", func(m m, a []int) bool { return pos(a) == m.p }},
	}
}

func turned(d solver.Dungeon) solver.Dungeon {
	last := d.Princess()
	t, _ := solver.Build(d.Rows(), d.Cols(), func(p solver.Pos) int { return d.Room(solver.Pos{Row: last.Row - p.Row, Col: last.Col - p.Col}) })
	return t
}

func TestEveryStepOfWhyBackwardIsTrue(t *testing.T) {
	c := newChecker(t, slices.Concat(recursionAndSumClaims(), verdictClaims(), forwardClaims()))
	many := samples(250)
	for _, method := range wrong.Methods() {
		failing := slices.DeleteFunc(slices.Clone(many), func(d solver.Dungeon) bool { return !method.Fails(d) })
		for _, d := range slices.Concat(samples(12), failing[max(0, len(failing)-60):], []solver.Dungeon{wrong.Example(), wrong.Twin()}) {
			m, trial := newMoment(d, method.Key), method.Try(trace.New(d))
			for step := range trial.Steps() + 1 {
				m.scene = trial.Scene(step)
				m.p = m.scene.Focus
				c.check(d, m, trial.Note(step))
			}
		}
	}
}

func TestEachWayInIsBestInOneOfTheTwoDungeons(t *testing.T) {
	for move, d := range map[int]solver.Dungeon{down: wrong.Example(), right: wrong.Twin()} {
		meeting := solver.Pos{Row: 1, Col: 2}
		for _, route := range routes(d.Princess()) {
			if best := scoreOf(d, route).dip+1 == needOf(d, solver.Pos{}); best && !(route.Has(meeting) && route.Has(before(meeting, move))) {
				t.Errorf("%v is a best route of %v", route, d.Grid())
			}
		}
	}
}
