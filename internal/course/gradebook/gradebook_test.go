package gradebook

import (
	"maps"
	"strconv"
	"strings"
	"testing"

	"dungeongame/internal/course/coursetest"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/dungeontest"
)

// moodle behaves as mod/scorm/datamodels/scorm_12.js does: a commit sends only the
// values that differ from the last commit's, whether or not that one arrived.
type moodle struct {
	server, page, sent map[string]string
	arrives            func() bool
	commits            int
}

func newMoodle() *moodle {
	return &moodle{server: map[string]string{"cmi.core.student_id": "ann"}, arrives: func() bool { return true }}
}

func (m *moodle) open(t *testing.T, passMark int) *Course {
	t.Helper()
	m.page, m.sent = maps.Clone(m.server), maps.Clone(m.server)
	course, err := Open(m.call, passMark)
	if err != nil {
		t.Fatal(err)
	}
	return course
}

func (m *moodle) call(method string, args ...string) string {
	switch method {
	case "LMSGetValue":
		if args[0] == "cmi.interactions._count" {
			return strconv.Itoa(len(m.interactions()))
		}
		return m.page[args[0]]
	case "LMSSetValue":
		m.page[args[0]] = args[1]
	case "LMSCommit", "LMSFinish":
		m.commits++
		arrived := m.arrives()
		for key, value := range m.page {
			if arrived && m.sent[key] != value {
				m.server[key] = value
			}
		}
		m.sent = maps.Clone(m.page)
		return strconv.FormatBool(arrived)
	}
	return "true"
}

// interactions is those on the server, each as "id response result".
func (m *moodle) interactions() (all []string) {
	for n := 0; ; n++ {
		key := "cmi.interactions." + strconv.Itoa(n) + "."
		if m.server[key+"id"] == "" {
			return all
		}
		all = append(all, m.server[key+"id"]+" "+m.server[key+"student_response"]+" "+m.server[key+"result"])
	}
}

func (m *moodle) grade() string { return m.server[scoreKey] + " " + m.server[statusKey] }

// classic is the table on the classic dungeon, with so many rooms right.
func classic(right int) *homework.Work {
	return coursetest.Fill(coursetest.Fixed(quiz.TableKind(), "", dungeontest.Classic()), right, coursetest.Right)
}

func TestAResultArrivesWhicheverCommitsFail(t *testing.T) {
	for failures := range 1 << 6 {
		m, w := newMoodle(), classic(0)
		m.arrives = func() bool { return failures>>(m.commits-1)&1 == 0 }
		grade := []string{"77 passed", "66 incomplete"}[failures%2]
		course := m.open(t, 70)
		course.Record(coursetest.Fill(w, 1, coursetest.Right))
		course.Record(coursetest.Fill(w, 8-failures%2, coursetest.NoClamp))
		for tries := 0; course.Behind() && tries < 9; tries++ {
			course.Commit()
		}
		if course.Behind() || m.grade() != grade || !maps.Equal(m.server, m.page) || m.server[progressKey] != w.Save() {
			t.Errorf("with failures %06b the server has %v", failures, m.server)
		}
	}
}

func TestProgressOpensWhenOnlyItsStandInArrived(t *testing.T) {
	m, w := newMoodle(), classic(9)
	m.arrives = func() bool { return m.commits == 2 }
	course := m.open(t, 100)
	course.Record(w)
	course.Commit()
	course = m.open(t, 100)
	if course.Progress != w.Save() || !course.Lacks(w) {
		t.Errorf("the server has %v", m.server)
	}
}

func TestOnlyANewResultIsCommittedAtOnce(t *testing.T) {
	m, w := newMoodle(), classic(0)
	course := m.open(t, 100)
	hint := func() { w.Exercise().Hint(); w.Update(); course.Record(w) }
	for i, step := range []struct {
		do      func()
		commits int
	}{
		{hint, 0}, {course.Commit, 1}, {course.Commit, 1},
		{func() { course.Record(coursetest.Fill(w, 1, coursetest.Right)) }, 2}, {hint, 2},
	} {
		step.do()
		if m.commits != step.commits {
			t.Errorf("step %d: %d commits", i, m.commits)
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
		m := newMoodle()
		for _, s := range steps {
			course := m.open(t, 80)
			course.Record(s.work())
			course.Close()
			if m.grade() != s.grade {
				t.Errorf("the gradebook has %q, want %q", m.grade(), s.grade)
			}
		}
	}
}

func TestInteractionsAreWrittenOnceAcrossSessions(t *testing.T) {
	m, w := newMoodle(), classic(0)
	for _, act := range []func(){func() { coursetest.Fill(w, 2, coursetest.NoClamp) }, func() { w.Restart(); coursetest.ShowMe(w) }} {
		course := m.open(t, 100)
		act()
		course.Record(w)
		course.Close()
	}
	want := "try-1_room-2-2_right 6 correct; try-1_room-2-1_no-clamp -24 wrong; try-2_room-2-2_shown Show me neutral"
	if got := strings.Join(m.interactions(), "; "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestNothingIsRecordedWithoutCredit(t *testing.T) {
	m := newMoodle()
	m.server["cmi.core.credit"] = "no-credit"
	course := m.open(t, 100)
	course.Record(classic(9))
	course.Close()
	if course.Credit || m.grade() != " " || m.server[progressKey] != "" {
		t.Errorf("the server has %v", m.server)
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
