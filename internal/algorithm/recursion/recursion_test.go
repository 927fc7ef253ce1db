package recursion

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

var _ board.Guide = Run{}

// A moment is the state of a real recursion at one step.
type moment struct {
	kind              Kind
	stack             []solver.Pos
	result            int // of the top call, if it returns
	times             map[solver.Pos]int
	step, calls, hits int
	returned          map[string]bool // by the moves that lead to the call
	moves             string
}

// execute really runs the recursion, and reports each step until see returns false.
func execute(d solver.Dungeon, memoised bool, see func(*moment) bool) {
	m, memo, running := &moment{times: map[solver.Pos]int{}, returned: map[string]bool{}}, map[solver.Pos]int{}, true
	small := d.Rows()*d.Cols() <= 49
	var need func(p solver.Pos, moves string) int
	need = func(p solver.Pos, moves string) int {
		if !running {
			return 0
		}
		m.calls++
		m.stack = append(m.stack, p)
		defer func() { m.stack = m.stack[:len(m.stack)-1] }()
		report := func(kind Kind, result int) int {
			m.step++
			m.kind, m.result, m.moves = kind, result, moves
			running = running && see(m)
			if kind != Call && small {
				m.returned[moves] = true
			}
			return result
		}
		if stored, ok := memo[p]; ok && memoised {
			m.hits++
			return report(Hit, stored)
		}
		best, kind := 1, Base
		if p != d.Princess() {
			report(Call, 0)
			best, kind = solver.Inf, Return
			for _, move := range board.Moves {
				if next := moves; d.Contains(p.Next(move)) {
					if small {
						next += string(rune(move))
					}
					best = min(best, need(p.Next(move), next))
				}
			}
		}
		memo[p] = max(1, best-d.Room(p))
		m.times[p]++
		return report(kind, memo[p])
	}
	need(solver.Pos{}, "")
}

func runOf(d solver.Dungeon, memoised bool) Run {
	if memoised {
		return Memo(trace.New(d))
	}
	return Plain(trace.New(d))
}

func checkStep(t *testing.T, r Run, m *moment, rooms []solver.Pos) {
	t.Helper()
	e, scene := r.At(m.step), r.Scene(m.step)
	stack := make([]solver.Pos, e.Stack.Len())
	for i := range stack {
		stack[i] = e.Stack.At(i)
	}
	if e.Kind != m.kind || !slices.Equal(stack, m.stack) {
		t.Fatalf("step %d is %v, want kind %d on %v", m.step, e, m.kind, m.stack)
	}
	if got, want := [...]int{r.callsMade(m.step), r.hits(e), r.Solved(m.step)}, [...]int{m.calls, m.hits, len(m.times)}; got != want {
		t.Fatalf("step %d: calls, hits and rooms solved are %v, want %v", m.step, got, want)
	}
	if formula := r.Note(m.step).Formula; e.Returns() && formula[len(formula)-1] != prose.Here.Of(m.result) {
		t.Fatalf("step %d says %q, want the result %d", m.step, formula, m.result)
	}
	for _, p := range rooms {
		mark, want := scene.Mark(p), ""
		switch {
		case r.memo && m.times[p] == 0:
			want = "?"
		case r.memo:
			want = prose.Number(r.table.Table.Need(p))
		case m.times[p] > 0:
			want = timesBadge(m.times[p])
		}
		if r.timesSolved(e, p) != m.times[p] || mark.Badge != want {
			t.Fatalf("step %d, room %v: solved %d times and marked %+v, want %d and %q", m.step, p, r.timesSolved(e, p), mark, m.times[p], want)
		}
		if framed := mark.Ring == prose.Strong || mark.Ring == prose.Here; framed != slices.Contains(m.stack, p) {
			t.Fatalf("step %d, room %v: %+v with the stack %v", m.step, p, mark, m.stack)
		}
	}
}

func lastRooms(d solver.Dungeon, side int) (rooms []solver.Pos) {
	for i := max(0, d.Rows()-side); i < d.Rows(); i++ {
		for j := max(0, d.Cols()-side); j < d.Cols(); j++ {
			rooms = append(rooms, solver.Pos{Row: i, Col: j})
		}
	}
	return rooms
}

func forSmallRuns(t *testing.T, side int, test func(*testing.T, Run)) {
	for rows := 1; rows <= side; rows++ {
		for cols := 1; cols <= side; cols++ {
			d := dungeontest.Random(rows, cols, 20)
			t.Run("plain "+prose.Size(d), func(t *testing.T) { test(t, runOf(d, false)) })
			t.Run("memo "+prose.Size(d), func(t *testing.T) { test(t, runOf(d, true)) })
		}
	}
}

func TestEveryStepIsThatOfARealRecursion(t *testing.T) {
	forSmallRuns(t, 6, func(t *testing.T, r Run) {
		var last moment
		solved := 0
		execute(r.Dungeon(), r.memo, func(m *moment) bool {
			checkStep(t, r, m, lastRooms(r.Dungeon(), 6))
			if len(m.times) > solved {
				solved++
				if r.StepAfter(solved) != m.step {
					t.Fatalf("%d rooms are solved at step %d, want %d", solved, r.StepAfter(solved), m.step)
				}
			}
			if _, known := r.Answer(m.step); known != (len(m.stack) == 1 && m.kind != Call) {
				t.Fatalf("step %d knows the answer: %t", m.step, known)
			}
			last = *m
			return true
		})
		if health, _ := r.Answer(r.Steps()); r.Steps() != last.step || r.Calls().Exact != int64(last.calls) || health != last.result {
			t.Errorf("%d steps, %v calls, answer %d; want %d, %d, %d", r.Steps(), r.Calls(), health, last.step, last.calls, last.result)
		}
	})
}

func TestLargeDungeonsMatchARealRecursion(t *testing.T) {
	for _, size := range [][2]int{{1000, 1000}, {1000, 3}, {2, 1000}, {40, 40}, {1000, 30}} {
		d := dungeontest.Random(size[0], size[1], 1000)
		for _, memoised := range []bool{false, true} {
			r := runOf(d, memoised)
			execute(d, memoised, func(m *moment) bool {
				if m.step%4999 == 1 {
					checkStep(t, r, m, append(lastRooms(d, 4), m.stack[len(m.stack)/2]))
				}
				return m.step < 300_000
			})
		}
	}
}

// No test can run a thousand million steps, so late steps are checked against their neighbours.
func TestLateStepsFollowOneAnother(t *testing.T) {
	for _, size := range [][2]int{{1000, 1000}, {16, 16}, {17, 17}, {1000, 5}, {5, 1000}, {60, 60}} {
		r := runOf(dungeontest.Uniform(size[0], size[1], -1), false)
		for step := r.Steps() - 300; step < r.Steps(); step++ {
			e, next := r.At(step), r.At(step+1)
			want, calls := e.Stack.Len(), r.callsMade(step)
			if e.Returns() {
				want--
			}
			if next.Kind != Return {
				want, calls = want+1, calls+1
			}
			if next.Stack.Len() != want || r.callsMade(step+1) != calls {
				t.Fatalf("%v: step %d is %v and the next is %v", size, step, e, next)
			}
		}
	}
}

func TestALongRunStopsWithoutAnAnswer(t *testing.T) {
	r := runOf(dungeontest.Uniform(1000, 1000, -1), false)
	if _, known := r.Answer(r.Steps()); known || r.Steps() != MaxSteps {
		t.Errorf("%d steps, answer known: %t", r.Steps(), known)
	}
	for _, step := range []int{0, MaxSteps} {
		if note := r.Note(step).String(); !strings.Contains(note, "about 2.0 × 10⁶⁰⁰ calls") {
			t.Errorf("step %d: %q", step, note)
		}
	}
}

func TestCountsMatchExactArithmetic(t *testing.T) {
	for _, n := range []int{1, 2, 7, 26, 27, 50, 53, 54, 200, 2000} {
		for k := 0; k <= n; k += 1 + n/60 {
			want, got := new(big.Int).Binomial(int64(n), int64(k)), binomial(n, k)
			if want.Cmp(big.NewInt(tooMany)) < 0 {
				if got.Exact != want.Int64() {
					t.Fatalf("%d choose %d is %d, want %v", n, k, got.Exact, want)
				}
			} else if digits := new(big.Float).SetInt(want).Text('e', 1); got.Exact != 0 || got.Rounded()[:3] != digits[:3] {
				t.Fatalf("%d choose %d is %v, want %s", n, k, got, digits)
			}
		}
	}
}

func TestStepNumbersAreFrozen(t *testing.T) {
	plain, memo := runOf(dungeontest.Classic(), false), runOf(dungeontest.Classic(), true)
	for want, got := range map[string]string{
		"19 calls for 9 rooms":              plain.Cost(),
		"13 calls for 9 rooms":              memo.Cost(),
		"Call: room (0, 0)":                 plain.Note(1).Heading,
		"Base case: room (2, 2)":            plain.Note(5).Heading,
		"Return: room (2, 1), solved twice": plain.Note(11).Heading,
		"Return: room (0, 0)":               plain.Note(32).Heading,
		"Hit: room (2, 1)":                  memo.Note(9).Heading,
		"It took 13 calls, with 4 hits.":    memo.Summary(21).String(),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheTreeShowsTheRealCalls(t *testing.T) {
	forSmallRuns(t, 6, func(t *testing.T, r Run) {
		made := map[string]Kind{}
		execute(r.Dungeon(), r.memo, func(m *moment) bool { made[m.moves] = m.kind; return true })
		execute(r.Dungeon(), r.memo, func(m *moment) bool {
			for _, size := range [][2]float64{{420, 440}, {150, 120}} {
				tree := r.Tree(m.step, size[0], size[1])
				moves, current := make([]string, len(tree.Nodes)), 0
				for i, n := range tree.Nodes {
					moves[i] = m.moves[:tree.Above]
					if i > 0 {
						moves[i] = moves[n.Parent] + map[bool]string{true: "D", false: "R"}[n.Room.Row > tree.Nodes[n.Parent].Room.Row]
					}
					kind, called := made[moves[i]]
					want := Future
					switch {
					case !called:
						want = Saved
					case moves[i] == m.moves:
						want = Current
						current++
					case strings.HasPrefix(m.moves, moves[i]):
						want = Waiting
					case m.returned[moves[i]]:
						want = Returned
					}
					if n.State != want || n.Hit != (kind == Hit) || n.X < 0 || n.X*tree.Scale > size[0] || n.Y < 0 || n.Y*tree.Scale > size[1] {
						t.Fatalf("step %d, call %q: %+v, want %s", m.step, moves[i], n, want)
					}
				}
				if current != 1 || tree.Whole && int64(len(tree.Nodes)) != PlainCalls(r.size()).Exact {
					t.Fatalf("step %d: %d nodes, %d of them current", m.step, len(tree.Nodes), current)
				}
			}
			return true
		})
	})
}

func TestTheTreeOfALargeDungeonIsSmall(t *testing.T) {
	for _, memoised := range []bool{false, true} {
		r := runOf(dungeontest.Uniform(1000, 1000, -1), memoised)
		for part := range 101 {
			if tree := r.Tree(r.Steps()/100*part, 4000, 4000); len(tree.Nodes) > 400 || tree.Whole {
				t.Fatalf("%d nodes, whole: %t", len(tree.Nodes), tree.Whole)
			}
		}
	}
}
