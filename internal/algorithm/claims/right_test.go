package claims_test

import (
	"slices"
	"testing"

	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/algorithm/search"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/solver"
)

// A step is one step of a right solution, with what a plain run of it has done by then.
type step struct {
	d           solver.Dungeon
	scene       board.Scene
	p           solver.Pos // the room that the plain run is in
	oneLine     bool       // the princess reads one 1 and one ∞
	solved      int        // how often that room has been solved
	memo, plain int        // the calls of the whole run
	low, high   int
	guesses     int
}

func (s step) need(move int) int { return needOf(s.d, next(s.p, move)) }
func (s step) best() int         { return min(s.need(down), s.need(right)) }
func (s step) mid() int          { return (s.low + s.high) / 2 }
func (s step) answer() int       { return needOf(s.d, solver.Pos{}) }
func (s step) health() int       { return s.answer() + scoreOf(s.d, s.scene.Route).sum }

func fillClaims() []claim[step] {
	room := func(s step) int { return s.d.Room(s.p) }
	return []claim[step]{
		{"moving only % or %", general[step]},
		{"never drop below 1 health", general[step]},
		{"so % and % both count as 1.", func(s step, _ []int) bool { return s.p == s.d.Princess() && !s.oneLine }},
		{"so he needs 1. The ∞ is the array’s last slot, a wall.", func(s step, _ []int) bool { return s.p == s.d.Princess() && s.oneLine }},
		{"Going % hits a wall, so he must go %, which needs #.", func(s step, a []int) bool { return s.need(a[0]) == solver.Inf && s.need(a[1]) == a[2] }},
		{"both need #. It is a tie, and we choose down.", func(s step, a []int) bool { return s.need(down) == a[0] && s.need(right) == a[0] }},
		{"Going down and going right", general[step]},
		{"Going down needs #, going right needs #. % needs less.", func(s step, a []int) bool {
			return are(a[:2], s.need(down), s.need(right)) && s.need(a[2]) < s.need(other(a[2]))
		}},
		{"The potion is #, so the subtraction gives #. But he must be alive to drink it, so he needs #.", func(s step, a []int) bool {
			return are(a, room(s), s.best()-room(s), needOf(s.d, s.p)) && a[1] < 1
		}},
		{"The potion here gives #, so the knight needs only #.", func(s step, a []int) bool { return are(a, room(s), needOf(s.d, s.p)) && a[0] > 0 }},
		{"The monster here takes #, so the knight needs #.", func(s step, a []int) bool { return are(a, -room(s), needOf(s.d, s.p)) && a[0] > 0 }},
		{"This room is empty, so the knight needs the same #.", func(s step, a []int) bool { return room(s) == 0 && are(a, s.best()) }},
		{"max(1, min(#, #) − #) = #", func(s step, a []int) bool {
			read := are(a[:2], s.need(down), s.need(right)) || s.oneLine && s.p == s.d.Princess() && min(a[0], a[1]) == 1
			return read && are(a[2:], room(s), needOf(s.d, s.p))
		}},
		{"The knight starts with # health.", func(s step, a []int) bool { return len(s.scene.Route) == 1 && are(a, s.answer()) }},
		{"Next he goes %, to a room that needs #.", func(s step, a []int) bool { return a[1] == s.need(a[0]) && a[1] == s.best() }},
		{"He goes %, and arrives with # health.", func(s step, a []int) bool { return s.scene.Route.Has(before(s.p, a[0])) && a[1] == s.health()-room(s) }},
		{"The monster takes #, so he has #.", func(s step, a []int) bool { return are(a, -room(s), s.health()) && a[1] > 0 }},
		{"The potion gives #, so he has #.", func(s step, a []int) bool { return are(a, room(s), s.health()) }},
		{"The room is empty, so he keeps #.", func(s step, a []int) bool { return room(s) == 0 && are(a, s.health()) }},
		{"If he started with only #, he would die on every route.", func(s step, a []int) bool { return are(a, s.answer()-1) }},
		{"He cannot start with less than 1.", func(s step, _ []int) bool { return s.answer() == 1 }},
		{"\n# + # = #", func(s step, a []int) bool { return are(a, s.health()-room(s), room(s), s.health()) }},
		{"oom @", func(s step, a []int) bool { return pos(a) == s.p && s.scene.Focus == s.p }},
	}
}

func recursionClaims() []claim[step] {
	return []claim[step]{
		{"It calls itself down, then right.", general[step]},
		{"That makes # call~ for # room~. Plain recursion makes #.", func(s step, a []int) bool { return are(a, s.memo, s.d.Rows()*s.d.Cols(), s.plain) }},
		{"so it takes # call~ for # room", func(s step, a []int) bool { return are(a, s.plain, s.d.Rows()*s.d.Cols()) }},
		{"is not in the memo, so", func(s step, _ []int) bool { return s.solved == 0 }},
		{"is called for the first time.", func(s step, _ []int) bool { return s.solved == 0 }},
		{"solved once", func(s step, _ []int) bool { return s.solved == 1 }},
		{"solved twice", func(s step, _ []int) bool { return s.solved == 2 }},
		{"solved # times", func(s step, a []int) bool { return are(a, s.solved) }},
		{"so it calls down.", func(s step, _ []int) bool { return s.d.Contains(next(s.p, down)) }},
		{"Below it is a wall, so it calls only right.", func(s step, _ []int) bool { return !s.d.Contains(next(s.p, down)) }},
		{"need@ waits for need@", func(s step, a []int) bool {
			return pos(a) == s.p && (pos(a[2:]) == next(s.p, down) || !s.d.Contains(next(s.p, down)) && pos(a[2:]) == next(s.p, right))
		}},
		{"This room is in the memo, so the call returns # at once.", func(s step, a []int) bool { return s.solved == 1 && are(a, needOf(s.d, s.p)) }},
		{"solve it again, with # more call", func(s step, a []int) bool { return are(a, len(calls(s.d, s.p, nil))-1) }},
		{"memo[#][#] = #", func(s step, a []int) bool { return are(a, s.p.Row, s.p.Col, needOf(s.d, s.p)) }},
	}
}

// calls is the rooms that a recursion from p is called for.
func calls(d solver.Dungeon, p solver.Pos, memo map[solver.Pos]bool) []solver.Pos {
	if !d.Contains(p) {
		return nil
	} else if memo[p] {
		return []solver.Pos{p}
	} else if memo != nil {
		memo[p] = true
	}
	return slices.Concat([]solver.Pos{p}, calls(d, next(p, down), memo), calls(d, next(p, right), memo))
}

func searchClaims() []claim[step] {
	rooms := func(s step) int { return s.d.Rows() + s.d.Cols() - 1 }
	return []claim[step]{
		{"Guess #:", func(s step, a []int) bool { return are(a, s.guesses) }},
		{"so low is 1.", general[step]},
		{"There are no monsters, so 1 is enough.", func(s step, _ []int) bool { return slices.Min(slices.Concat(s.d.Grid()...)) >= 0 }},
		{"A route crosses # room~ and no monster takes more than #, so # is always enough.", func(s step, a []int) bool {
			return are(a, rooms(s), -slices.Min(slices.Concat(s.d.Grid()...)), s.high) && s.high >= s.answer()
		}},
		{"high = 1 + # × # = #", func(s step, a []int) bool { return 1+a[0]*a[1] == a[2] && are(a[1:], rooms(s), s.high) }},
		{"The answer is between # and #. The middle, rounded down, is #.", func(s step, a []int) bool { return are(a, s.low, s.high, s.mid()) }},
		{"mid = ⌊(# + #) / 2⌋ = #", func(s step, a []int) bool { return are(a, s.low, s.high, s.mid()) }},
		{"e starts with #", func(s step, a []int) bool { return are(a, s.mid()) }},
		{"from above or from the left, whichever", general[step]},
		{"He reaches the princess alive, with #.", func(s step, a []int) bool {
			walked := scoreOf(s.d, s.scene.Route)
			return end(s.scene.Route) == s.d.Princess() && walked.dip < s.mid() && are(a, s.mid()+walked.sum)
		}},
		{"He dies on every route. The furthest he gets is room @.", func(s step, a []int) bool {
			further := slices.ContainsFunc(routes(s.d.Princess()), func(route board.Path) bool { return scoreOf(s.d, route[:a[0]+a[1]+1]).dip < s.mid() })
			return !further && end(s.scene.Route) == pos(a) && scoreOf(s.d, s.scene.Route[:a[0]+a[1]]).dip < s.mid()
		}},
		{"survives(#) = true", func(s step, a []int) bool { return are(a, s.mid()) && s.mid() >= s.answer() }},
		{"survives(#) = false", func(s step, a []int) bool { return are(a, s.mid()) && s.mid() < s.answer() }},
		{"# is enough, so the answer is # or less.\nhigh moves down to mid.", func(s step, a []int) bool { return are(a, s.mid(), s.mid()) && s.mid() >= s.answer() }},
		{"# is not enough, so the answer is more than #.\nlow moves up to just above mid.\nlow = # + 1 = #", func(s step, a []int) bool {
			return are(a, s.mid(), s.mid(), s.mid(), s.mid()+1) && s.mid() < s.answer()
		}},
		{"low and high are equal, so the answer is #.", func(s step, a []int) bool { return s.low == s.high && are(a, s.answer()) }},
		{"It took # guess~, and each check goes through # room", func(s step, a []int) bool { return are(a, s.guesses, s.d.Rows()*s.d.Cols()) }},
		{"high = #", func(s step, a []int) bool { return are(a, s.mid()) }},
	}
}

func TestEveryStepOfTheTableAndTheRecursionsIsTrue(t *testing.T) {
	c := newChecker(t, slices.Concat(recursionClaims(), fillClaims()))
	for _, d := range samples(8) {
		run := trace.New(d)
		for _, memoised := range []bool{false, true} {
			show, solved, at := recursion.Plain(run), map[solver.Pos]int{}, 0
			if memoised {
				show = recursion.Memo(run)
			}
			s := step{d: d, plain: len(calls(d, solver.Pos{}, nil)), memo: len(calls(d, solver.Pos{}, map[solver.Pos]bool{}))}
			check := func(p solver.Pos) {
				s.p, s.solved, s.scene = p, solved[p], show.Scene(at)
				c.check(d, s, show.Note(at))
				at++
			}
			var call func(p solver.Pos)
			call = func(p solver.Pos) {
				if !d.Contains(p) {
					return
				}
				if !memoised || solved[p] == 0 {
					if p != d.Princess() {
						check(p)
					}
					call(next(p, down))
					call(next(p, right))
					solved[p]++
				}
				check(p)
			}
			check(solver.Pos{})
			call(solver.Pos{})
			if at != show.Steps()+1 {
				t.Fatalf("%v has %d steps, want %d", d.Grid(), show.Steps(), at-1)
			}
		}
		for _, memory := range []trace.Memory{trace.FullTable, trace.OneRow, trace.OneColumn} {
			run.Memory = memory
			for at := range run.Steps() + 1 {
				scene := run.Scene(at)
				c.check(d, step{d: d, scene: scene, p: scene.Focus, oneLine: memory != trace.FullTable}, run.Note(at))
			}
		}
	}
}

func TestEveryStepOfTheBinarySearchIsTrue(t *testing.T) {
	c := newChecker(t, searchClaims())
	for _, d := range samples(8) {
		show, at := search.New(trace.New(d)), 0
		s := step{d: d, low: 1, high: 1 + max(0, -slices.Min(slices.Concat(d.Grid()...)))*(d.Rows()+d.Cols()-1)}
		check := func(steps int) {
			for range steps {
				s.scene = show.Scene(at)
				c.check(d, s, show.Note(at))
				at++
			}
		}
		check(2)
		for s.low < s.high {
			s.guesses++
			check(3)
			if s.mid() >= s.answer() {
				s.high = s.mid()
			} else {
				s.low = s.mid() + 1
			}
		}
		check(1)
	}
}
