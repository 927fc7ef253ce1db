package homework_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/course/coursetest"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/judge"
	"dungeongame/solver"
)

const rightFormula = "max(1, min(down, right) - room)"

var table, puzzle, recurrence = quiz.TableKind(), quiz.PuzzleKind(), quiz.RecurrenceKind()

func TestStartAgainDealsNewRoomsUpToTheLimit(t *testing.T) {
	w := coursetest.ShowMe(coursetest.Dealt(puzzle, "ann", 2))
	first := w.Run()
	w.Restart()
	if w.Run().Table.Health() == first.Table.Health() || w.CanUndoRestart() || w.CanRestart() {
		t.Fatal("the second try has the first one's answer, can be undone, or is not the last")
	}
	second := w.Run().Dungeon()
	w.Restart()
	if !w.Run().Dungeon().Equal(second) || coursetest.Walk(w, 0).Best() != 1 {
		t.Errorf("a third try began, or the second scored %v", w.Best())
	}
}

func TestTriesPastTheLimitScoreNothing(t *testing.T) {
	unlimited := coursetest.ShowMe(coursetest.Dealt(puzzle, "ann", 0))
	unlimited.Restart()
	w := coursetest.Dealt(puzzle, "ann", 1)
	if err := w.Restore(coursetest.Walk(unlimited, 0).Save()); err != nil || w.Best() != 0 {
		t.Errorf("best %v, %v", w.Best(), err)
	}
}

func TestAShownRecurrenceCannotBeRetypedOnNewRooms(t *testing.T) {
	for want, w := range []*homework.Work{coursetest.Dealt(recurrence, "ann", 0), coursetest.Fixed(recurrence, "", dungeontest.Classic())} {
		coursetest.ShowMe(w).Restart()
		coursetest.Write(w, rightFormula)
		if w.Best() != float64(want) || w.Exercise().Score() != float64(want) {
			t.Errorf("%s: best %v, score %v", w.Record().Assignment, w.Best(), w.Exercise().Score())
		}
	}
}

func TestStartAgainOnFixedRoomsCanBeUndone(t *testing.T) {
	w := coursetest.Fill(coursetest.Fixed(table, "", dungeontest.Classic()), 4, coursetest.Right)
	w.Restart()
	w.Restart()
	w.UndoRestart()
	if w.Exercise().Score() != 4.0/9 || len(w.Record().Tries) != 1 {
		t.Errorf("score %v in %d tries", w.Exercise().Score(), len(w.Record().Tries))
	}
}

func TestAnUntouchedTryIsNeverSpent(t *testing.T) {
	w := coursetest.ShowMe(coursetest.Dealt(recurrence, "ann", 3))
	w.Restart()
	w.Restart()
	if got := w.Record().CurrentTry(); got != "Try 2 of 3" {
		t.Errorf("the student is on %s", got)
	}
}

func TestProgressForOtherWorkIsRefused(t *testing.T) {
	w := coursetest.Fill(coursetest.Dealt(table, "ann", 0), 3, coursetest.Right)
	before := w.Save()
	for saved, cause := range map[string]string{
		coursetest.Dealt(table, "bob", 0).Save():                 "another student",
		coursetest.Dealt(puzzle, "ann", 0).Save():                "another kind",
		coursetest.Fixed(table, "ann", w.Run().Dungeon()).Save(): "another dungeon",
		w.Exercise().Save():                                      "another dungeon",
		strings.Replace(before, "rrru", "rrrr", 1):               "damaged",
		before[:len(before)-1]:                                   "damaged",
		"3.table.anything":                                       "newer version",
	} {
		if err := w.Restore(saved); err == nil || !strings.Contains(err.Error(), cause) || w.Save() != before {
			t.Errorf("%.30s: got %v, want %q", saved, err, cause)
		}
	}
}

// act does one thing that a student might.
func act(t *rapid.T, w *homework.Work) {
	off := rapid.IntRange(-1, 1).Draw(t, "off")
	switch action := rapid.IntRange(0, 9).Draw(t, "action"); {
	case action == 0:
		w.Restart()
	case action == 1:
		coursetest.ShowMe(w)
	case action == 2:
		w.Exercise().Hint()
		w.Update()
	case w.Record().Kind.PerRoom:
		coursetest.Fill(w, action-2, func(f trace.Fill) int { return f.Need + off })
	default:
		coursetest.Walk(w, off)
	}
}

func TestAReloadLosesNothingAndAnOldCopyUndoesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kind, dealt := rapid.SampledFrom([]quiz.Kind{table, puzzle}).Draw(t, "kind"), rapid.Bool().Draw(t, "dealt")
		fresh := func() *homework.Work {
			if dealt {
				return coursetest.Dealt(kind, "ann", 3)
			}
			return coursetest.Fixed(kind, "ann", dungeontest.Classic())
		}
		w, best := fresh(), 0.0
		copies := []string{w.Save()}
		for range 12 {
			act(t, w)
			saved := w.Save()
			best = max(best, w.Exercise().Score())
			if w.Best() != best {
				t.Fatalf("best %v, want %v", w.Best(), best)
			}
			if err := w.Restore(rapid.SampledFrom(copies).Draw(t, "old copy")); err != nil || w.Save() != saved {
				t.Fatalf("an old copy changed the work: %v", err)
			}
			copies, w = append(copies, saved), fresh()
			if err := w.Restore(saved); err != nil || w.Save() != saved {
				t.Fatalf("%s came back as %s, %v", saved, w.Save(), err)
			}
		}
	})
}

func TestLongWorkFitsAndKeepsItsBestScore(t *testing.T) {
	manyTries := coursetest.Fill(coursetest.Dealt(table, "ann", 0), 20, coursetest.Right)
	for range 210 {
		manyTries.Restart()
		coursetest.Fill(manyTries, 5, coursetest.NoClamp)
	}
	large, huge := dungeontest.Random(20, 20, solver.MaxRoom), dungeontest.Random(200, 200, 9)
	for w, fresh := range map[*homework.Work]*homework.Work{
		manyTries: coursetest.Dealt(table, "ann", 0),
		coursetest.Fill(coursetest.Fixed(table, "", large), 400, coursetest.Right): coursetest.Fixed(table, "", large),
		coursetest.Walk(coursetest.Fixed(puzzle, "", huge), 0):                     coursetest.Fixed(puzzle, "", huge),
	} {
		err := fresh.Restore(w.Save())
		if err != nil || len(w.Save()) >= quiz.MaxSaved || w.Trimmed || fresh.Best() != 1 || fresh.Exercise().Save() != w.Exercise().Save() {
			t.Errorf("%s: %d characters, best %v, %v", w.Record().Assignment, len(w.Save()), fresh.Best(), err)
		}
	}
}

func TestEveryMistakeOfATryIsKept(t *testing.T) {
	w := coursetest.Fixed(puzzle, "", dungeontest.Classic())
	for _, spare := range []int{-1, 3, 4, 0} {
		coursetest.Walk(w, spare)
	}
	var got []string
	for _, reply := range w.Record().Current().Replies {
		got = append(got, reply.Diagnosis)
	}
	if strings.Join(got, ",") != "zero-alive,too-much," || w.Best() != 1 {
		t.Errorf("the try has %q and scores %v", got, w.Best())
	}
}

func TestCodeThatCannotBeJudgedIsKeptAndCostsNothing(t *testing.T) {
	w := coursetest.Dealt(quiz.CodeKind(), "ann", 1)
	run := func(source string, verdict judge.Verdict) {
		code := w.Exercise().(*quiz.Code)
		code.Write("python", source)
		code.Judged(judge.Report{Outcome: judge.Outcome{Verdict: verdict}})
		w.Update()
	}
	run("first", judge.Unsupported)
	run("second", judge.Unsupported)
	if got := w.Record().Current().Replies; len(got) != 1 || got[0] != (quiz.Reply{Text: "python\nsecond", Diagnosis: quiz.Unjudged}) {
		t.Errorf("the try has %v", got)
	}
	run(fmt.Sprint(dungeontest.Random(60, 60, 99).Grid()), judge.Unsupported)
	if saved, err := homework.ReadProgress(w.Save()); err != nil || !w.Trimmed || !saved.Current().Has(quiz.Unjudged) {
		t.Errorf("progress with no space for the code has %v, %v", saved.Tries, err)
	}
	run("third", judge.Right)
	if w.Best() != 1 {
		t.Errorf("right code then scores %v", w.Best())
	}
}
