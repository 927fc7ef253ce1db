package question

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/solver"
)

var add = flag.Bool("add", false, "add the kinds that testdata/ lacks")

func dealt(key string, count int) (all []*Question) {
	kind := Kinds()[slices.IndexFunc(Kinds(), func(k Kind) bool { return k.Key == key })]
	for n := 1; n <= count; n++ {
		all = append(all, kind.Deal("seed", "Ada", n))
	}
	return all
}

var number = regexp.MustCompile(`[−+]?\d+`)

// numbersIn is the numbers of a text, in order.
func numbersIn(text string) (numbers []int) {
	for _, word := range number.FindAllString(text, -1) {
		var n int
		fmt.Sscan(strings.Replace(word, "−", "-", 1), &n)
		numbers = append(numbers, n)
	}
	return numbers
}

// routesFrom is the moves of every route from p to the princess.
func routesFrom(d solver.Dungeon, p solver.Pos) (all []string) {
	if p == d.Princess() {
		return []string{""}
	}
	for _, move := range board.Moves {
		if d.Contains(p.Next(move)) {
			for _, rest := range routesFrom(d, p.Next(move)) {
				all = append(all, string(rune(move))+rest)
			}
		}
	}
	return all
}

// walk tries each starting health in turn, and gives the first that survives, with the route's sum.
func walk(d solver.Dungeon, from solver.Pos, moves string) (need, sum int) {
	for start := 1; ; start++ {
		p, health := from, start+d.Room(from)
		for i := 0; i < len(moves) && health > 0; i++ {
			p = p.Next(solver.Move(moves[i]))
			health += d.Room(p)
		}
		if health > 0 {
			return start, health - start
		}
	}
}

func needOf(d solver.Dungeon, p solver.Pos) int {
	least := solver.Inf
	for _, moves := range routesFrom(d, p) {
		need, _ := walk(d, p, moves)
		least = min(least, need)
	}
	return least
}

func movesOf(path board.Path) (moves string) {
	for _, p := range path[:len(path)-1] {
		moves += string(rune(path.Leaves(p)))
	}
	return moves
}

// badge is the number that a scene shows at p.
func badge(scene board.Scene, p solver.Pos) (int, bool) {
	if scene.Mark(p).Badge == "∞" {
		return solver.Inf, true
	}
	if numbers := numbersIn(scene.Mark(p).Badge); numbers != nil {
		return numbers[0], true
	}
	return 0, false
}

// methodNeeds follows the rule that a question states in words.
func methodNeeds(q *Question, d solver.Dungeon) int {
	if strings.Contains(q.Note().String(), "largest sum") {
		bestNeed, bestSum := 0, -solver.Inf
		for _, moves := range routesFrom(d, solver.Pos{}) {
			if need, sum := walk(d, solver.Pos{}, moves); sum > bestSum || sum == bestSum && need < bestNeed {
				bestNeed, bestSum = need, sum
			}
		}
		return bestNeed
	}
	moves := ""
	for p := (solver.Pos{}); p != d.Princess(); {
		move, down, right := solver.Down, p.Next(solver.Down), p.Next(solver.Right)
		if !d.Contains(down) || d.Contains(right) && d.Room(right) > d.Room(down) {
			move = solver.Right
		}
		p, moves = p.Next(move), moves+string(rune(move))
	}
	need, _ := walk(d, solver.Pos{}, moves)
	return need
}

// solvers answer from what the learner can see, by trying every route or making every call.
var solvers = map[string]func(q *Question, d solver.Dungeon) Answer{
	"route": func(q *Question, d solver.Dungeon) Answer {
		need, _ := walk(d, solver.Pos{}, movesOf(q.Scene.Route))
		return Answer{need}
	},
	"room": func(q *Question, d solver.Dungeon) (a Answer) {
		for _, field := range q.Fields {
			at := numbersIn(field.Label)
			a = append(a, needOf(d, solver.Pos{Row: at[0], Col: at[1]}))
		}
		return a
	},
	"order": func(q *Question, d solver.Dungeon) Answer {
		known := func(p solver.Pos) bool { _, ok := badge(q.Scene, p); return ok }
		return Rooms(d, func(p solver.Pos) bool { return !known(p) && known(p.Next(solver.Down)) && known(p.Next(solver.Right)) })
	},
	"change": func(q *Question, d solver.Dungeon) Answer {
		said := numbersIn(q.Asks.String())
		changed := board.WithRoom(d, solver.Pos{Row: said[0], Col: said[1]}, said[3])
		return Rooms(d, func(p solver.Pos) bool { shown, _ := badge(q.Scene, p); return shown != needOf(changed, p) })
	},
	"error": func(q *Question, d solver.Dungeon) Answer {
		shown := func(p solver.Pos) int { n, _ := badge(q.Scene, p); return n }
		return Rooms(d, func(p solver.Pos) bool {
			return shown(p) != max(1, min(shown(p.Next(solver.Down)), shown(p.Next(solver.Right)))-d.Room(p))
		})
	},
	"arrival": func(q *Question, d solver.Dungeon) (a Answer) {
		for _, field := range q.Fields {
			ending := board.WithRoom(d, d.Princess(), numbersIn(field.Label)[0])
			above, _ := walk(ending, solver.Pos{}, movesOf(q.Scene.Route))
			left, _ := walk(ending, solver.Pos{}, movesOf(q.Scene.Rival))
			a = append(a, slices.Index(field.Choices, map[[2]bool]string{{true, false}: "from above", {false, true}: "from the left"}[[2]bool{above < left, left < above}]))
		}
		return a
	},
	"break": func(q *Question, d solver.Dungeon) Answer {
		if broken := dungeonOf(q.Right, d.Cols()); methodNeeds(q, d) == needOf(d, solver.Pos{}) && methodNeeds(q, broken) > needOf(broken, solver.Pos{}) {
			return q.Right
		}
		return nil
	},
	"cost": func(_ *Question, d solver.Dungeon) (a Answer) {
		for _, memoised := range []bool{false, true} {
			solved := map[solver.Pos]bool{}
			var calls func(solver.Pos) int
			calls = func(p solver.Pos) int {
				if !d.Contains(p) {
					return 0
				} else if memoised && solved[p] {
					return 1
				}
				solved[p] = true
				return 1 + calls(p.Next(solver.Down)) + calls(p.Next(solver.Right))
			}
			a = append(a, calls(solver.Pos{}))
		}
		return a
	},
}

func TestEveryRightAnswerFollowsFromWhatIsShown(t *testing.T) {
	for _, kind := range Kinds() {
		answers := map[string]int{}
		for _, q := range dealt(kind.Key, 200) {
			if want := solvers[kind.Key](q, q.Scene.Dungeon); !q.Right.Is(want) || q.Check(want) != nil || !q.Mark(want).Right {
				t.Fatalf("%s on %v: %v is right, not %v\n%s", kind.Key, q.Scene.Dungeon.Grid(), want, q.Right, q.Note())
			}
			answers[q.Right.String()]++
		}
		for answer, count := range answers {
			if count > 65 {
				t.Errorf("%s: guessing %s is right %d times in 200", kind.Key, answer, count)
			}
		}
	}
}

// attempts is answers that a learner might give.
func attempts(q *Question) (all []Answer) {
	d := q.Scene.Dungeon
	switch {
	case q.Board == EditRooms:
		for i := range Edited(d) {
			all = append(all, Edited(board.WithRoom(d, board.RoomAt(d, i), -MaxRoom)), Edited(board.WithRoom(d, board.RoomAt(d, i), 20)))
		}
	case q.Marks():
		for i := range Edited(d) {
			corner := board.RoomAt(d, i)
			all = append(all, Answer{i}, q.Toggle(q.Right, corner), Rooms(d, func(p solver.Pos) bool { return p.Row <= corner.Row && p.Col <= corner.Col }))
		}
	default:
		for n := -9; n < 40; n++ {
			all = append(all, slices.Repeat(Answer{n}, len(q.Fields)), append(Answer{n}, q.Right[1:]...))
		}
	}
	return slices.DeleteFunc(all, func(a Answer) bool { return q.Check(a) != nil })
}

func TestEveryAnswerIsMarkedStoredAndDrawn(t *testing.T) {
	for _, kind := range Kinds() {
		named := map[string]bool{}
		for _, q := range dealt(kind.Key, 25) {
			for _, a := range attempts(q) {
				r, right := q.Mark(a), q.Right.Is(a)
				if d := q.Scene.Dungeon; q.Board == EditRooms {
					d = dungeonOf(a, d.Cols())
					says, truth := methodNeeds(q, d), needOf(d, solver.Pos{})
					right = says != truth
					i := slices.IndexFunc(r.Note.Body, func(text prose.Text) bool { return strings.HasPrefix(text.String(), "The method takes") })
					if said := numbersIn(r.Note.Body[i].String()); said[0] != says || said[len(said)-1] != truth {
						t.Fatalf("%v: %s", d.Grid(), r.Note)
					}
				}
				if r.Right != right || r.Right != (r.Diagnosis == "") || r.Right != (r.Note.Tone == prose.Potion) || strings.Contains(r.Note.String(), "{}") {
					t.Fatalf("%s: %v gives %+v", kind.Key, a, r)
				}
				if read, err := q.Read(a.String()); err != nil || !read.Is(a) {
					t.Fatalf("%s: %q reads as %v, %v", kind.Key, a, read, err)
				}
				for i := range Edited(r.Scene.Dungeon) {
					if text := r.Scene.Mark(board.RoomAt(r.Scene.Dungeon, i)).Badge; utf8.RuneCountInString(text) > max(4, r.Scene.Digits) {
						t.Fatalf("%s: the badge %q does not fit", kind.Key, text)
					}
				}
				named[r.Diagnosis] = true
			}
		}
		if len(named) < 3 {
			t.Errorf("%s has only the diagnoses %v", kind.Key, named)
		}
	}
}

func TestTheLongestAnswersFit(t *testing.T) {
	for _, kind := range Kinds() {
		for _, q := range dealt(kind.Key, 10) {
			d, longest := q.Scene.Dungeon, slices.Repeat(Answer{-MaxNumber}, len(q.Fields))
			if q.Marks() {
				longest = Rooms(d, Everywhere)
			} else if q.Board == EditRooms {
				longest = slices.Repeat(Answer{-MaxRoom}, len(q.Right))
			}
			if len(longest.String()) > MaxAnswer {
				t.Errorf("%s: %s", kind.Key, longest)
			}
		}
	}
}

func TestWhatNoLearnerCouldAnswerIsRefused(t *testing.T) {
	for key, texts := range map[string][]string{
		"route":   {"", "x", "1,2", "10000", "-10000"},
		"order":   {"", "3,1", "1,1", "99", "-1"},
		"error":   {"1,2"},
		"arrival": {"0", "0,2", "-1,0"},
		"break":   {"1", "0,0,0,0,0,0,0,0,0"},
	} {
		for _, text := range texts {
			if _, err := dealt(key, 1)[0].Read(text); err == nil {
				t.Errorf("%s accepts %q", key, text)
			}
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	d := dungeonOf(Answer{-3, 5, -6, 9}, 4)
	for answer, want := range map[int]string{5: "", 4: "zero-alive", 1: "final-sum", 10: "potions-ignored", 7: "worst-monster", 6: "other"} {
		if got := RouteNeed(d, board.Walk("RRR")).Mark(Answer{answer}).Diagnosis; got != want {
			t.Errorf("%d is %q, want %q", answer, got, want)
		}
	}
	order := Order(dungeonOf(make(Answer, 9), 3), func(p solver.Pos) bool { return p.Row+p.Col > 2 && p.Col > 0 && p != solver.Pos{Row: 1, Col: 2} })
	cost := Calls(dungeonOf(make(Answer, 9), 3), WithoutMemo(), WithMemo())
	for want, got := range map[string]Result{
		"one-neighbour": order.Mark(Answer{4, 5, 6}), "one-order": order.Mark(Answer{5}), "from-start": order.Mark(Answer{0}),
		"routes+rooms": cost.Mark(Answer{6, 9}), "first-call": cost.Mark(Answer{18, 12}),
	} {
		if got.Diagnosis != want {
			t.Errorf("got %q, want %q", got.Diagnosis, want)
		}
	}
}

// frozen is all that a dealt question holds, without its words.
func frozen(q *Question) string {
	var badges []string
	for i := range Edited(q.Scene.Dungeon) {
		badges = append(badges, strings.TrimPrefix(q.Scene.Mark(board.RoomAt(q.Scene.Dungeon, i)).Badge, "or "))
	}
	text := fmt.Sprintf("rooms %v route %v badges %s right %s", q.Scene.Dungeon.Grid(), q.Scene.Route, strings.Join(badges, ","), q.Right)
	if q.Board != NoAction { // the picture holds the changed room, or the method's route
		text += fmt.Sprintf(" picture %v %v", q.Picture.Dungeon.Grid(), q.Picture.Rival)
	}
	return text
}

func TestDealtQuestionsNeverChange(t *testing.T) {
	for _, kind := range Kinds() {
		got, path := "", "testdata/"+kind.Key+".txt"
		for n, student := range []string{"Ada", "  ADA ", "Zoë 李", "", "s1234567", "A", "B", "C"} {
			got += fmt.Sprintf("%q %d: %s\n", student, 1+n/2, frozen(kind.Deal("week 3", student, 1+n/2)))
		}
		want, err := os.ReadFile(path)
		if os.IsNotExist(err) && *add {
			want, err = []byte(got), os.WriteFile(path, []byte(got), 0o644)
		}
		if err != nil || strings.ReplaceAll(string(want), "\r\n", "\n") != got {
			t.Errorf("%s (%v) now deals:\n%s", kind.Key, err, got)
		}
	}
}

func BenchmarkDeal(b *testing.B) {
	for _, kind := range Kinds() {
		b.Run(kind.Key, func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				kind.Deal("seed", "Ada", n)
			}
		})
	}
}
