package quiz

import (
	"cmp"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func TestTableLimit(t *testing.T) {
	table := newTable(dungeontest.Random(20, 20, 9))
	solve(table)
	if table.Score() != 1 {
		t.Errorf("400 rooms, all right, score %v", table.Score())
	}
	if _, err := NewTable(trace.New(dungeontest.Uniform(1, 401, 0))); err == nil || !strings.Contains(err.Error(), "use a smaller one") {
		t.Errorf("401 rooms: %v", err)
	}
}

func TestOnlyFirstTriesScore(t *testing.T) {
	table := newTable(dungeontest.Classic())
	if table.Answer(5) || !table.Answer(6) {
		t.Fatal("the princess’s room needs 6")
	}
	wantNote(t, table, "Room (2, 2) needs 6", "What does room (2, 1) need?")
	table.ShowMe()
	wantNote(t, table, "Room (2, 1) needs 1", "Next is room (2, 0)", "max(1, min(∞, 6) − 30) = 1")

	// Leaving a missed room and coming back is not a new first try.
	table.Answer(99)
	table.Choose(at(1, 2))
	table.Answer(5)
	solve(table)
	wantNote(t, table, "The first room needs 7", "6 of 9 rooms")
	if table.Score() != 6.0/9 || table.Answer(7) || table.Choose(at(0, 0)) {
		t.Errorf("score %v, or a full table took an action", table.Score())
	}
	if scene := table.Scene(); scene.Mark(at(2, 0)).Tone != prose.Monster || scene.Mark(at(1, 2)).Tone != prose.Plain || len(scene.Route) != 5 {
		t.Error("a full table shows its route and marks only the rooms that scored nothing")
	}
}

func TestChoose(t *testing.T) {
	table := newTable(dungeontest.Classic())
	table.Answer(6)
	for p, want := range map[solver.Pos]string{at(1, 1): "has to wait", at(2, 2): "is done"} {
		if table.Choose(p) {
			t.Errorf("%v was chosen", p)
		}
		wantNote(t, table, want, "What does room (2, 1) need?")
	}
	if table.Choose(at(3, 0)) || !table.Choose(at(1, 2)) || !table.Answer(5) {
		t.Error("only (1, 2) can be chosen, and it needs 5")
	}
	if p, _ := table.Asked(); p != at(2, 1) {
		t.Errorf("the fill order goes on at %v", p)
	}
}

func TestDiagnosis(t *testing.T) {
	inside := func(room, down, right int) trace.Fill {
		return trace.Fill{Room: room, Down: down, Right: right, Need: max(1, min(down, right)-room)}
	}
	for _, c := range []struct {
		fill     trace.Fill
		typed    int
		mistakes []int
	}{
		{inside(30, 6, 9), -24, []int{0}},
		{inside(-10, 3, 7), 17, []int{1}},
		{inside(2, 9, 20), 11, []int{2}},
		{inside(-10, 3, 7), -7, []int{2}},
		{inside(-10, 3, 7), 1, []int{2}},
		{inside(-10, 3, 7), 12, []int{3}},
		{inside(30, 6, 9), 0, []int{3}},
		{inside(-3, solver.Inf, 9), 4, []int{4}},
		{inside(-3, 9, solver.Inf), 3, []int{4}},
		{inside(6, 6, 9), 0, []int{0, 3}},
		{inside(2, 5, 9), 7, []int{1, 2}},
		{inside(-3, 9, 10), 4, nil},
	} {
		said := diagnose(c.fill, c.typed).String()
		var keys []string
		for _, i := range c.mistakes {
			keys = append(keys, []string{"no-clamp", "larger-need", "added-room", "zero-alive", "through-wall"}[i])
		}
		if got := roomDiagnosis(c.fill, c.typed); got != cmp.Or(strings.Join(keys, "+"), Unknown) {
			t.Errorf("%+v, typed %d: %s, want %v", c.fill, c.typed, got, keys)
		}
		for _, s := range slipsGiving(c.fill, c.typed) {
			if !strings.Contains(said, s.Did) {
				t.Errorf("%+v, typed %d, does not name %s: %s", c.fill, c.typed, s.Key, said)
			}
		}
		if strings.Contains(said, "More than one") != (len(c.mistakes) > 1) {
			t.Errorf("%+v, typed %d: %s", c.fill, c.typed, said)
		}
	}
}

func TestTheSceneDoesNotTellTheWayOut(t *testing.T) {
	table := newTable(dungeontest.Classic())
	for _, need := range []int{6, 1, 1, 5} {
		table.Answer(need)
	}
	scene := table.Scene()
	for p, want := range map[solver.Pos]board.Mark{
		at(1, 1): {Badge: "?", Style: board.Pending, Tone: prose.Here, Ring: prose.Here, Says: "asked now"},
		at(2, 1): {Badge: "1", Tone: prose.Down, Ring: prose.Down, Dashed: true, Arrow: solver.Right, Says: "needs 1"},
		at(1, 2): {Badge: "5", Tone: prose.Right, Ring: prose.Right, Dashed: true, Arrow: solver.Down, Says: "needs 5"},
		at(0, 0): board.Unknown,
		at(3, 0): {Badge: "∞", Says: "needs ∞"},
	} {
		if got := scene.Mark(p); got != want {
			t.Errorf("%v: got %+v, want %+v", p, got, want)
		}
	}
	if scene.Route != nil || scene.Focus != at(1, 1) || scene.Front.Done != 4 {
		t.Errorf("%+v", scene)
	}
}

func TestBadgeWidthDoesNotTellTheAnswersLength(t *testing.T) {
	dear, cheap := dungeontest.Of([]int{-999, -999, 999, 999}), dungeontest.Of([]int{999, 999, -999, -999})
	for _, kind := range kinds {
		if a, b := newExercise(kind, dear).Scene().Digits, newExercise(kind, cheap).Scene().Digits; a != b {
			t.Errorf("%s: %d digits for an answer of 1999, %d for an answer of 1", kind, a, b)
		}
	}
	if got := newTable(dear).Scene().Digits; got < 4 {
		t.Errorf("%d digits cannot hold 1999", got)
	}
}
