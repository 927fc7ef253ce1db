package quiz

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func walk(z *Puzzle, health int, letters string) *Puzzle {
	if err := z.Start(health); err != nil {
		panic(err)
	}
	for _, letter := range []byte(letters) {
		z.Move(solver.Move(letter))
	}
	return z
}

func classicPuzzle() *Puzzle { return NewPuzzle(trace.New(dungeontest.Classic())) }

func TestOutcomes(t *testing.T) {
	for _, c := range []struct {
		health  int
		letters string
		outcome Outcome
		says    []string
	}{
		{1, "RR", Died, []string{"dies in room (0, 0)", "2 more health", "first room counts"}},
		{7, "DD", Died, []string{"dies in room (1, 0)", "so he has 0", "needed 1 more"}},
		{6, "RRDD", Died, []string{"dies in room (2, 2)"}},
		{7, "RR", Walking, []string{"so he has 5", "only go down"}},
		{9, "RRDD", Spare, []string{"even on this route"}},
		{8, "DDRR", Spare, []string{"another route"}},
		{7, "RRDD", Perfect, []string{"7 is the least"}},
	} {
		z := walk(classicPuzzle(), c.health, c.letters)
		if z.Outcome() != c.outcome || z.Score() != point(c.outcome == Perfect) || z.Done() != (c.outcome == Perfect) || z.Scene().Dead != (c.outcome == Died) {
			t.Errorf("%d %s: outcome %v, score %v", c.health, c.letters, z.Outcome(), z.Score())
		}
		wantNote(t, z, c.says...)
	}
}

// Advice to use less on this route is right exactly when less survives it.
func TestAdviceIsTrue(t *testing.T) {
	for d := range dungeontest.Every(2, 2, 2) {
		run := trace.New(d)
		for health := 1; health < 9; health++ {
			for _, letters := range []string{"RD", "DR"} {
				z := walk(NewPuzzle(run), health, letters)
				lessDoes := health > 1 && walk(NewPuzzle(run), health-1, letters).Outcome() != Died
				if strings.Contains(z.Note().String(), "even on this route") != lessDoes {
					t.Fatalf("%v, %d %s: %s", d.Grid(), health, letters, z.Note())
				}
			}
		}
	}
}

func TestWalking(t *testing.T) {
	z := classicPuzzle()
	if z.Move(solver.Down) || z.Start(0) == nil || z.Start(MaxHealth+1) == nil || z.Outcome() != Waiting {
		t.Error("he set out with no fit starting health")
	}
	wantNote(t, z, "Type a starting health")

	walk(z, 8, "DD")
	if z.StartingHealth() != 8 || z.Health() != 11 || z.Peak() != 11 || z.Move(solver.Down) {
		t.Errorf("start %d, health %d, peak %d", z.StartingHealth(), z.Health(), z.Peak())
	}
	wantNote(t, z, "a wall")
	if z.MoveTo(at(2, 2)) || z.MoveTo(at(1, 0)) || z.Move(0) {
		t.Error("he jumped, went back or stood still")
	}
	wantNote(t, z, "one room at a time")

	before := z.Scene()
	z.Back()
	if z.Health() != 1 || z.Peak() != 8 || !z.MoveTo(at(1, 1)) || z.Outcome() != Died || before.Route[2] != at(2, 0) {
		t.Errorf("after Back and a fatal move: health %d, earlier route %v", z.Health(), before.Route)
	}
	z.Back()
	if len(walk(z, 8, "").Scene().Route) != 2 {
		t.Error("the same health must keep the walk")
	}
	walk(z, 9, "").Back()
	if z.CanBack() || z.Health() != 7 {
		t.Error("a new health must restart the walk, and the first room cannot be taken back")
	}
}

func TestThePuzzleSceneIsOnlyTheWalk(t *testing.T) {
	scene := walk(classicPuzzle(), 20, "R").Scene()
	if scene.Border || scene.Badges || scene.Rival != nil || scene.Health != "15" || !slices.Equal(scene.Route, board.Path{at(0, 0), at(0, 1)}) {
		t.Errorf("%+v", scene)
	}
	want := make([]board.Mark, 16)
	want[0].Says, want[1].Says = "walked", "the knight is here with 15"
	want[2], want[5] = board.Mark{Ring: prose.Right, Says: "one move right"}, board.Mark{Ring: prose.Down, Says: "one move down"}
	if got := marks(scene); !slices.Equal(got, want) {
		t.Errorf("%+v", got)
	}
}

func TestAHealthIsNeverInfinite(t *testing.T) {
	z := walk(NewPuzzle(trace.New(dungeontest.Uniform(1, 201, solver.MaxRoom))), solver.Inf-200*solver.MaxRoom, strings.Repeat("R", 199))
	if got := z.Scene().Health; got != "2147483647" {
		t.Errorf("health %s", got)
	}
	wantNote(t, z, "2147483647")
}

func TestPuzzleHintsAreTrue(t *testing.T) {
	place := regexp.MustCompile(`\(\d+, \d+\)`)
	rapid.Check(t, func(t *rapid.T) {
		run := trace.New(dungeontest.Any(4, 6).Draw(t, "dungeon"))
		z := NewPuzzle(run)
		for range HintCount {
			z.Hint()
		}
		hints := z.Hints()
		for _, hint := range hints {
			if strings.ContainsAny(place.ReplaceAllString(hint.String(), ""), "0123456789") {
				t.Fatalf("a hint has an amount: %s", hint)
			}
		}
		// Doing as the hints say must give the answer.
		total, health, passes := 0, 0, place.FindString(hints[1].String())
		for _, visit := range run.Route {
			total += run.Dungeon().Room(visit.Pos)
			if visit.Pos.String() == place.FindString(hints[2].String()) {
				health = max(1, 1-total)
			}
			if visit.Pos.String() == passes {
				passes = ""
			}
		}
		wrongWay := map[bool]string{true: "going right", false: "going down"}[strings.HasPrefix(run.Route.String(), "D")]
		if health != run.Table.Health() || passes != "" || strings.Contains(hints[1].String(), wrongWay) {
			t.Fatalf("the route is %v: %v", run.Route, hints)
		}
	})
}

func TestWalksAreDiagnosed(t *testing.T) {
	// The classic dungeon needs 7, by RRDD. In the trap the better neighbour, below, leads to a monster.
	classic, trap := dungeontest.Classic(), dungeontest.Of([]int{0, -1, 0}, []int{0, -9, 0})
	for _, c := range []struct {
		d          solver.Dungeon
		text, want string
	}{
		{classic, "7 RRDD", ""},
		{classic, "6 RRDD", "zero-alive"},
		{classic, "3 R", "too-little"},
		{classic, "7 D", "bad-route"},
		{classic, "9 RRDD", "too-much"},
		{trap, "10 DRR", "greedy"},
		{classic, "7 RR", "unreadable"},
		{classic, "7 RRRD", "unreadable"},
		{classic, "0 ", "unreadable"},
	} {
		if got := markWalk(trace.New(c.d), Reply{Text: c.text}, nil); got.Diagnosis != c.want {
			t.Errorf("%s is marked %+v, want %q", c.text, got, c.want)
		}
	}
}
