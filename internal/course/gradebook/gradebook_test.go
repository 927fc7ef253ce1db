package gradebook

import (
	"testing"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/dungeontest"
	"dungeongame/internal/trace"
)

// table is the exercise on a corridor whose needs, in the order asked, are 2, 3, 4 and 5.
func table(t *testing.T, answers ...int) *quiz.Table {
	exercise, err := quiz.NewTable(trace.New(dungeontest.Uniform(1, 4, -1)))
	if err != nil {
		t.Fatal(err)
	}
	for _, n := range answers {
		exercise.Answer(n)
	}
	return exercise
}

func TestLoadingAndRestoringReportNothing(t *testing.T) {
	exercise := table(t)
	ledger := NewLedger(exercise)
	if err := ledger.Restore(table(t, 2, 3).Save()); err != nil || exercise.Score() != 0.5 {
		t.Fatalf("score %v, error %v", exercise.Score(), err)
	}
	if err := ledger.Restore("nonsense"); err == nil {
		t.Error("nonsense was restored")
	}
	if r, ok := ledger.News(); ok {
		t.Errorf("reported %+v", r)
	}
	exercise.Restart()
	if r, ok := ledger.News(); !ok || r.Score != 0.5 {
		t.Errorf("after a restart: %+v, %v", r, ok)
	}
}

func TestALateReplyLosesNeitherTry(t *testing.T) {
	for _, c := range []struct{ kept, begun []int }{{[]int{2, 3, 4}, []int{2}}, {[]int{2}, []int{2, 3, 4}}} {
		exercise := table(t)
		ledger := NewLedger(exercise)
		for _, n := range c.begun {
			exercise.Answer(n)
		}
		ledger.News()
		if err := ledger.Restore(table(t, c.kept...).Save()); err != nil {
			t.Fatal(err)
		}
		if r, ok := ledger.News(); !ok || r.Score != 0.75 || exercise.Score() != 0.75 {
			t.Errorf("%+v: reported %+v, %v, with a try at %v", c, r, ok, exercise.Score())
		}
	}
}

func TestALateReplyNoBetterLeavesTheTryAlone(t *testing.T) {
	exercise := table(t)
	ledger := NewLedger(exercise)
	exercise.Hint()
	if err := ledger.Restore(table(t, 99).Save()); err != nil || len(exercise.Hints()) != 1 {
		t.Errorf("%d hints are open, error %v", len(exercise.Hints()), err)
	}
}

func TestALedgerFollowsOnlyItsOwnExercise(t *testing.T) {
	ledger := NewLedger(table(t, 2))
	other, err := quiz.NewTable(trace.New(dungeontest.Uniform(1, 4, 0)))
	if err != nil || ledger.Follow(other) || ledger.Follow(nil) || (*Ledger)(nil).Follow(other) {
		t.Fatalf("followed another exercise, error %v", err)
	}
	again := table(t)
	if !ledger.Follow(again) {
		t.Fatal("lost its own exercise")
	}
	if r, ok := ledger.News(); ok {
		t.Errorf("reported %+v", r)
	}
	again.Answer(3)
	if r, ok := ledger.News(); !ok || r.Score != 0.5 {
		t.Errorf("reported %+v, %v", r, ok)
	}
}

func TestOnlyANewResultIsCommittedAtOnce(t *testing.T) {
	commits, api := 0, runtime(map[string]string{})
	course, _, err := Open(func(method string, args ...string) string {
		if method == "LMSCommit" {
			commits++
		}
		return api(method, args...)
	}, 100)
	if err != nil {
		t.Fatal(err)
	}
	record := func(r Report) func() error { return func() error { return course.Record(r) } }
	for i, step := range []struct {
		do      func() error
		commits int
	}{
		{record(Report{0, false, "a"}), 0},
		{course.Commit, 1},
		{course.Commit, 1},
		{record(Report{0.5, false, "b"}), 2},
		{record(Report{0.5, true, "c"}), 3},
		{record(Report{0.5, false, "d"}), 3},
		{func() error { course.Close(); return nil }, 4},
	} {
		if err := step.do(); err != nil || commits != step.commits {
			t.Errorf("step %d: %d commits, error %v", i, commits, err)
		}
	}
}

func runtime(values map[string]string) API {
	return func(method string, args ...string) string {
		switch method {
		case "LMSGetValue":
			return values[args[0]]
		case "LMSSetValue":
			values[args[0]] = args[1]
		}
		return "true"
	}
}

func TestScoreAndStatusNeverGoDown(t *testing.T) {
	values := map[string]string{statusKey: "not attempted"}
	for _, c := range []struct {
		report        Report
		score, status string
	}{
		{Report{0, false, "a"}, "", "incomplete"},
		{Report{0.29, false, "b"}, "29", "incomplete"},
		{Report{0.799, true, "c"}, "79", "failed"},
		{Report{0.8, true, "d"}, "80", "passed"},
		{Report{0.1, true, "e"}, "80", "passed"},
	} {
		course, saved, err := Open(runtime(values), 80)
		if err != nil || saved != values[progressKey] {
			t.Fatalf("opened with %q, %v", saved, err)
		}
		if err := course.Record(c.report); err != nil || values[scoreKey] != c.score || values[statusKey] != c.status || values[progressKey] != c.report.Progress {
			t.Errorf("%+v: %v, %v", c.report, values, err)
		}
	}
}

func TestARefusalIsAnError(t *testing.T) {
	for _, refused := range []string{"LMSInitialize", "LMSSetValue", "LMSCommit"} {
		course, _, err := Open(func(method string, _ ...string) string {
			return map[bool]string{true: "false", false: "true"}[method == refused]
		}, 100)
		if err == nil {
			err = course.Record(Report{Score: 1})
		}
		if err == nil {
			t.Errorf("%s was refused unnoticed", refused)
		}
	}
}
