package gradebook

import (
	"fmt"
	"strconv"
	"testing"

	"dungeongame/internal/course/coursetest"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/dungeontest"
)

func open(t *testing.T, m *coursetest.Moodle, passMark int) *Course {
	t.Helper()
	course, err := Open(m.Call, passMark)
	if err != nil {
		t.Fatal(err)
	}
	return course
}

// classic is the table on the classic dungeon, with so many rooms right.
func classic(right int) *homework.Work {
	return coursetest.Fill(coursetest.Fixed(quiz.TableKind(), "", dungeontest.Classic()), right, coursetest.Right)
}

func TestAResultArrivesWhicheverCommitsFail(t *testing.T) {
	for failures := range 1 << 6 {
		m, w := coursetest.NewMoodle("ann"), classic(0)
		m.Arrives = func() bool { return failures>>(m.Commits-1)&1 == 0 }
		grade := []string{"77 passed", "66 incomplete"}[failures%2]
		course := open(t, m, 70)
		course.Record(coursetest.Fill(w, 1, coursetest.Right))
		course.Record(coursetest.Fill(w, 8-failures%2, coursetest.NoClamp))
		for tries := 0; course.Behind() && tries < 9; tries++ {
			course.Commit()
		}
		if course.Behind() || m.Grade() != grade || !m.UpToDate() || m.Server[progressKey] != w.Save() {
			t.Errorf("with failures %06b the server has %v", failures, m.Server)
		}
	}
}

func TestProgressOpensWhenOnlyItsStandInArrived(t *testing.T) {
	m, w := coursetest.NewMoodle("ann"), classic(9)
	m.Arrives = func() bool { return m.Commits == 2 }
	course := open(t, m, 100)
	course.Record(w)
	course.Commit()
	course = open(t, m, 100)
	if course.Progress != w.Save() {
		t.Errorf("the server has %v", m.Server)
	}
}

func TestOnlyANewResultIsCommittedAtOnce(t *testing.T) {
	m, w := coursetest.NewMoodle("ann"), classic(0)
	course := open(t, m, 100)
	hint := func() { w.Exercise().Hint(); w.Update(); course.Record(w) }
	for i, step := range []struct {
		do      func()
		commits int
	}{
		{hint, 0}, {course.Commit, 1}, {course.Commit, 1},
		{func() { course.Record(coursetest.Fill(w, 1, coursetest.Right)) }, 2}, {hint, 2},
	} {
		step.do()
		if m.Commits != step.commits {
			t.Errorf("step %d: %d commits", i, m.Commits)
		}
	}
}

func TestStatus(t *testing.T) {
	dealt := coursetest.Dealt(quiz.PuzzleKind(), "ann", 2)
	failedTry := coursetest.Fill(classic(0), 9, coursetest.NoClamp)
	type step struct {
		work  func() *homework.Work
		grade string
	}
	for _, steps := range [][]step{{
		{func() *homework.Work { return classic(0) }, " incomplete"},
		{func() *homework.Work { return classic(3) }, "33 incomplete"},
		{func() *homework.Work { return failedTry }, "77 failed"},
		{func() *homework.Work { failedTry.Restart(); return failedTry }, "77 incomplete"},
		{func() *homework.Work { return classic(8) }, "88 passed"},
		{func() *homework.Work { return classic(1) }, "88 passed"},
	}, {
		{func() *homework.Work { return coursetest.ShowMe(dealt) }, "0 incomplete"},
		{func() *homework.Work { dealt.Restart(); return coursetest.ShowMe(dealt) }, "0 failed"},
	}} {
		m := coursetest.NewMoodle("ann")
		for _, s := range steps {
			course := open(t, m, 80)
			course.Record(s.work())
			course.Close()
			if m.Grade() != s.grade {
				t.Errorf("the gradebook has %q, want %q", m.Grade(), s.grade)
			}
		}
	}
}

func TestInteractionsAreWrittenOnceAcrossSessions(t *testing.T) {
	m, w := coursetest.NewMoodle("ann"), classic(0)
	m.Lies, m.Arrives = true, func() bool { return m.Commits > 1 }
	for _, act := range []func(){func() { coursetest.Fill(w, 2, coursetest.NoClamp) }, func() { w.Restart(); coursetest.ShowMe(w) }} {
		course := open(t, m, 100)
		act()
		course.Record(w)
		course.Close()
	}
	want := "[[try-1_room-2-2_right 6 correct] [try-1_room-2-1_no-clamp -24 wrong] [try-2_room-2-2_shown Show me neutral]]"
	if got := fmt.Sprint(m.Interactions()[1:]); got != want {
		t.Errorf("got %s", got)
	}
}

func TestNothingIsRecordedWithoutCredit(t *testing.T) {
	m := coursetest.NewMoodle("ann")
	m.Server["cmi.core.credit"] = "no-credit"
	course := open(t, m, 100)
	course.Record(classic(9))
	course.Close()
	if course.Credit || m.Grade() != " " || m.Server[progressKey] != "" {
		t.Errorf("the server has %v", m.Server)
	}
}

func TestARefusalIsNoticed(t *testing.T) {
	for _, refused := range []string{"LMSInitialize", "LMSSetValue", "LMSCommit"} {
		course, err := Open(func(method string, _ ...string) string { return strconv.FormatBool(method != refused) }, 100)
		if err == nil {
			course.Record(classic(9))
			if !course.Behind() {
				t.Errorf("%s was refused unnoticed", refused)
			}
		}
	}
}
