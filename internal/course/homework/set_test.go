package homework_test

import (
	"fmt"
	"strings"
	"testing"

	"dungeongame/internal/course/coursetest"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/judge"
)

func openPart(w *homework.Work, i int) *homework.Work {
	w.Exercise().(*quiz.Set).Open(i)
	return w
}

func solveCode(w *homework.Work, source string) {
	parts := w.Exercise().(*quiz.Set).Parts()
	code := parts[len(parts)-1].(*quiz.Code)
	code.Write("python", source)
	code.Judged(judge.Report{Outcome: judge.Outcome{Verdict: judge.Right}})
	w.Update()
}

func TestAHomeworkOfPartsHasOneScore(t *testing.T) {
	w := coursetest.Dealt(coursetest.Questions("route2,room,cost,table,code"), "ann", 2)
	for i, step := range []struct {
		do   func()
		want int
	}{
		{func() { coursetest.Answer(w, "room") }, 30},
		{func() { coursetest.Answer(w) }, 30}, // the first answer is final
		{func() { coursetest.Fill(openPart(w, 4), 20, coursetest.NoClamp) }, 54},
		{func() { solveCode(w, "right") }, 84},
	} {
		step.do()
		if best, now := quiz.Percent(w.Best()), quiz.Percent(w.Exercise().Score()); best != step.want || now != best || w.Exercise().Done() != (i == 3) {
			t.Errorf("step %d: best %d, this try %d", i, best, now)
		}
	}
}

func TestShownCodeCostsOnlyTheCodeInLaterTries(t *testing.T) {
	w := coursetest.ShowMe(openPart(coursetest.Dealt(coursetest.Questions("route,code"), "ann", 2), 1))
	w.Restart()
	solveCode(coursetest.Answer(w), "retyped")
	if w.Best() != 0.25 || w.Exercise().Score() != 0.25 {
		t.Errorf("best %v, this try %v", w.Best(), w.Exercise().Score())
	}
}

func TestEachStudentAndTryHasItsOwnQuestions(t *testing.T) {
	seen := map[string]bool{}
	for _, student := range []string{"ann", "bob"} {
		w := coursetest.Dealt(coursetest.Questions("room2"), student, 0)
		for range 2 {
			for _, part := range w.Exercise().(*quiz.Set).Parts() {
				seen[fmt.Sprint(part.Scene().Dungeon.Grid())] = true
			}
			coursetest.Answer(w).Restart()
		}
	}
	if len(seen) != 8 {
		t.Errorf("there are %d different questions", len(seen))
	}
}

func TestTheLargestHomeworkFitsAndStaysAnswered(t *testing.T) {
	kind := coursetest.Questions("route5,room5,order5,change5,error5,arrival5,break5,cost5,table,code")
	w := coursetest.Dealt(kind, strings.Repeat("ann ", 60), 5)
	for try := range 3 {
		w.Restart()
		coursetest.Fill(openPart(coursetest.Answer(w, "route"), 40), 20, coursetest.NoClamp)
		solveCode(w, fmt.Sprint(try, dungeontest.Random(60, 60, 99).Grid()))
	}
	elsewhere := coursetest.Dealt(kind, w.Record().Student, 5)
	if err := elsewhere.Restore(w.Save()); err != nil || len(w.Save()) >= quiz.MaxSaved || elsewhere.Best() != w.Best() || !elsewhere.Exercise().Done() {
		t.Errorf("%d characters, best %v of %v, %v", len(w.Save()), elsewhere.Best(), w.Best(), err)
	}
	if err := elsewhere.Restore(w.Whole()); err != nil || elsewhere.Exercise().Save() != w.Exercise().Save() {
		t.Errorf("the browser's whole copy did not bring the code back: %v", err)
	}
}

func TestAFaultyListOfPartsSaysWhy(t *testing.T) {
	for list, cause := range map[string]string{"route,sums": "“sums” is no part", "room6": "1 to 5", "room3,room3": "1 to 5", "table2": "1 to 1", "order0": "1 to 5", ",": "“” is no part"} {
		if _, err := quiz.ReadAsked(list); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", list, err)
		}
	}
}
