package quiz

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/job"
	"dungeongame/solver"
)

func at(row, col int) solver.Pos { return solver.Pos{Row: row, Col: col} }

var kinds = []string{"table", "recurrence", "puzzle"}

func newExercise(kind string, d solver.Dungeon) Exercise {
	e, err := map[string]Kind{"table": TableKind(), "recurrence": RecurrenceKind(), "puzzle": PuzzleKind()}[kind].New(trace.New(d))
	if err != nil {
		panic(err)
	}
	return e
}

func newTable(d solver.Dungeon) *Table { return newExercise("table", d).(*Table) }

// solve answers what is left of an exercise rightly.
func solve(e Exercise) {
	switch e := e.(type) {
	case *Table:
		for p, ok := e.Asked(); ok; p, ok = e.Asked() {
			e.Answer(e.run.Table.Need(p))
		}
	case *Recurrence:
		check(e, solution)
	case *Puzzle:
		walk(e, e.run.Table.Health(), e.run.Route.String())
	}
}

func wantNote(t *testing.T, e Exercise, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if got := e.Note().String(); !strings.Contains(got, part) {
			t.Errorf("the note lacks %q:\n%s", part, got)
		}
	}
}

// marks is every mark of a scene, the border included.
func marks(scene board.Scene) (all []board.Mark) {
	for i := range scene.Dungeon.Rows() + 1 {
		for j := range scene.Dungeon.Cols() + 1 {
			all = append(all, scene.Mark(at(i, j)))
		}
	}
	return all
}

func TestHintsAreFreeAndTheSolutionIsNot(t *testing.T) {
	for kind, afterSolution := range map[string]float64{"table": 8.0 / 9, "recurrence": 0, "puzzle": 0} {
		e := newExercise(kind, dungeontest.Classic())
		for i := range 6 {
			if len(e.Hints()) != min(i, 4) {
				t.Errorf("%s: %d hints after %d presses", kind, len(e.Hints()), i)
			}
			e.Hint()
		}
		solve(e)
		if !e.Done() || e.Score() != afterSolution || e.Best() != afterSolution {
			t.Errorf("%s after the solution: score %v, best %v", kind, e.Score(), e.Best())
		}

		e = newExercise(kind, dungeontest.Classic())
		for range HintCount {
			e.Hint()
		}
		solve(e)
		if !e.Done() || e.Score() != 1 || e.Best() != 1 {
			t.Errorf("%s on a fresh try with hints: score %v, best %v", kind, e.Score(), e.Best())
		}
		e.ShowMe()
		if e.Best() != 1 {
			t.Errorf("%s: Show me lowered the best to %v", kind, e.Best())
		}
	}
}

// The answer here, 4243, is no room's value and appears nowhere by chance.
func TestNothingGivesTheAnswerAway(t *testing.T) {
	d := dungeontest.Of([]int{-4000, -242}, []int{-900, 0})
	for _, kind := range kinds {
		e := newExercise(kind, d)
		switch e := e.(type) {
		case *Table:
			e.Answer(1)
			e.Answer(901)
			e.Answer(243)
			e.Answer(4242)
		case *Puzzle:
			walk(e, 5000, "RD")
		case *Recurrence:
			check(e, [...]string{"inf", "1", "min(down, right) - room", "start"})
		}
		for i := range solutionOpen + 1 {
			seen := e.Note().String() + e.Scene().Health + e.Scene().Legend + e.Save()
			for _, mark := range marks(e.Scene()) {
				seen += " " + mark.Badge + " " + mark.Says
			}
			for _, hint := range e.Hints() {
				seen += hint.String()
			}
			if out := strings.Contains(seen, "4243") || strings.Contains(seen, solution[Formula]); out != (i == solutionOpen) {
				t.Errorf("%s with %d hints shows: %s", kind, i, seen)
			}
			e.Hint()
		}
	}
}

// act does one thing that a learner might.
func act(t *rapid.T, e Exercise) {
	switch rapid.IntRange(0, 19).Draw(t, "action") {
	case 1:
		e.ShowMe()
	case 2, 3:
		e.Hint()
	}
	place := at(rapid.IntRange(-1, 3).Draw(t, "row"), rapid.IntRange(-1, 3).Draw(t, "col"))
	choice, off := rapid.IntRange(0, 4).Draw(t, "choice"), rapid.IntRange(-1, 1).Draw(t, "off")
	switch e := e.(type) {
	case *Table:
		if p, _ := e.Asked(); choice > 0 {
			e.Answer(e.run.Table.Need(p) + off)
		} else {
			e.Choose(place)
		}
	case *Puzzle:
		switch choice {
		case 0:
			_ = e.Start(e.run.Table.Health() + off) // 0 is refused, which is part of the test
		case 1:
			e.Back()
		case 2:
			e.MoveTo(place)
		default:
			e.Move(board.Moves[choice-3])
		}
	case *Recurrence:
		if choice < len(Fields) {
			e.Set(Field(choice), rapid.OneOf(rapid.Just("1"), rapid.Just("inf"), rapid.String()).Draw(t, "text"))
		} else if e.Check() {
			e.Search(job.Slice)
		}
	}
}

func TestAnyTryCanBeSavedAndRestored(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := dungeontest.Any(3, 5).Draw(t, "dungeon")
		for _, kind := range kinds {
			e, best := newExercise(kind, d), 0.0
			for range 30 {
				act(t, e)
				best = max(best, e.Score())
				if e.Best() < best || e.Best() > 1 || e.Note().Heading == "" {
					t.Fatalf("%s: best %v after a score of %v, note %q", kind, e.Best(), best, e.Note())
				}
				best = e.Best()
				again := newExercise(kind, d)
				if err := again.Restore(e.Save()); err != nil {
					t.Fatalf("%s: %v", e.Save(), err)
				}
				finish(again)
				if again.Save() != e.Save() || again.Score() != e.Score() || again.Done() != e.Done() || len(again.Hints()) != len(e.Hints()) {
					t.Fatalf("%s came back as %s", e.Save(), again.Save())
				}
			}
		}
	})
}
