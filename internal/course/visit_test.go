package course_test

import (
	"errors"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/course"
	"dungeongame/internal/course/coursetest"
	"dungeongame/internal/course/gradebook"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/judge"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
)

const (
	fixedTable = "view=practice&embed=1"
	dealt      = "deal1=4x5&seed=week%203"
)

// A tab is a page with a link's exercise on screen.
type tab struct {
	course.Visit
	link link.State
}

// arrive opens a link in a new tab of the browser with this lasting storage.
func arrive(lasting view.Memory, fragment string, framed bool) *tab {
	t := new(tab)
	t.link, _ = link.Decode(fragment)
	t.Open(view.Stores{Tab: view.Memory{}, Lasting: lasting, Arrived: true, Framed: framed}, t.link, nil)
	t.refresh()
	return t
}

func (t *tab) refresh() {
	if t.NeedsStudent() {
		return
	}
	kind, _ := homework.KindOf(t.link)
	t.Resume(kind, func() trace.Run { return trace.New(dungeontest.Classic()) }, t.link.Title)
}

func (t *tab) fill(rooms int, rule func(trace.Fill) int) *tab {
	coursetest.Fill(t.Assigned(), rooms, rule)
	t.refresh()
	return t
}

// classic is the progress of the table on the classic dungeon, with so many rooms right.
func classic(right int) string {
	return coursetest.Fill(coursetest.Fixed(quiz.TableKind(), "", dungeontest.Classic()), right, coursetest.Right).Save()
}

func TestLoadingAndRestoringReportNothing(t *testing.T) {
	p := arrive(view.Memory{}, fixedTable, true)
	if !p.Request("a") || p.Request("b") || p.Awaits("b") || !p.Awaits("a") {
		t.Fatal("it did not ask exactly once")
	}
	if err := p.Hear(classic(3)); err != nil || p.Assigned().Best() != 3.0/9 || p.Report() != nil {
		t.Fatalf("best %v, error %v", p.Assigned().Best(), err)
	}
	if p.fill(1, coursetest.Right).Report() == nil || p.Report() != nil {
		t.Error("an answer was not reported exactly once")
	}
}

func TestReportsWaitForTheRecordAndALateOneLosesNeitherTry(t *testing.T) {
	for _, c := range []struct{ kept, begun int }{{3, 1}, {1, 3}} {
		p := arrive(view.Memory{}, fixedTable, true).fill(c.begun, coursetest.Right)
		if p.Report() != nil {
			t.Error("it did not wait")
		}
		p.GoOn()
		if p.Report() == nil {
			t.Error("it is still waiting")
		}
		if err := p.Hear(classic(c.kept)); err != nil || p.Report() == nil || p.Assigned().Best() != 3.0/9 {
			t.Errorf("%+v: best %v, error %v", c, p.Assigned().Best(), err)
		}
	}
}

func TestACourseThatNeverAnswersIsSentNoZeroAndTheBestAgainOnHandingIn(t *testing.T) {
	visit := func(lasting view.Memory) *tab {
		p := arrive(lasting, dealt+"&student=ann", true)
		p.Request("a")
		p.GoOn()
		return p
	}
	home := view.Memory{}
	if visit(home).fill(20, coursetest.Right).Report() == nil {
		t.Error("a full score was not sent")
	}
	if visit(view.Memory{}).fill(1, func(trace.Fill) int { return 99 }).Report() != nil {
		t.Error("another browser sent a zero")
	}
	back := visit(home)
	back.HandIn()
	if work := back.Report(); work == nil || work.Best() != 1 {
		t.Error("handing in did not send the best score again")
	}
}

func TestNothingReplacesARecordThatCouldNotBeReadUntilTheStudentSaysSo(t *testing.T) {
	for _, answer := range []func(*tab){
		func(p *tab) { p.Fail(errors.New("no database")) },
		func(p *tab) { _ = p.Hear(classic(9) + "0") },
	} {
		p := arrive(view.Memory{}, fixedTable, true).fill(1, coursetest.Right)
		p.Request("a")
		answer(p)
		if !p.Asks(link.Practice) || p.Report() != nil {
			t.Error("the student was not asked")
		}
		p.Decline()
		if p.Asks(link.Practice) || p.Report() == nil {
			t.Error("the student cannot go on")
		}
	}
}

// launch is a SCORM session in a new tab.
func launch(lasting view.Memory, m *coursetest.Moodle, fragment string, do func(*tab)) {
	p := arrive(lasting, fragment, true)
	c, _ := gradebook.Open(m.Call, 100)
	_ = p.Launch(c, p.refresh)
	do(p)
	if work := p.Report(); work != nil {
		c.Record(work)
	}
	c.Close()
}

func TestALastTryThatALyingCommitLostIsSentAtTheNextLaunch(t *testing.T) {
	const fragment = dealt + "&tries=2"
	lasting, m := view.Memory{}, coursetest.NewMoodle("ann")
	launch(lasting, m, fragment, func(p *tab) { p.fill(20, coursetest.NoClamp) })
	m.Lies, m.Arrives = true, func() bool { return false }
	launch(lasting, m, fragment, func(p *tab) {
		p.Assigned().Restart()
		p.fill(20, func(trace.Fill) int { return 99 })
	})
	m.Arrives = func() bool { return true }
	for _, grade := range []string{"80 incomplete", "80 failed"} {
		if m.Grade() != grade {
			t.Errorf("the gradebook has %q, want %q", m.Grade(), grade)
		}
		launch(lasting, m, fragment, func(p *tab) {
			if len(p.Offers()) > 0 {
				t.Error("the student is asked about work that the course knows")
			}
		})
	}
	for key, text := range lasting {
		if strings.Contains(text, "progress") {
			t.Errorf("the browser still holds confirmed work under %s", key)
		}
	}
}

func TestADeletedAttemptIsAskedAboutOnlyIfItWasNeverConfirmed(t *testing.T) {
	for launches, offers := range map[int]int{1: 1, 2: 0} {
		lasting, m := view.Memory{}, coursetest.NewMoodle("ann")
		for range launches {
			launch(lasting, m, fixedTable, func(p *tab) { p.fill(2, coursetest.Right) })
		}
		m = coursetest.NewMoodle("ann")
		launch(lasting, m, fixedTable, func(p *tab) {
			if len(p.Offers()) != offers || p.Assigned().Begun() {
				t.Errorf("after %d launches there are %d offers", launches, len(p.Offers()))
			}
		})
		if m.Grade() != " incomplete" {
			t.Errorf("the gradebook has %q", m.Grade())
		}
	}
}

func TestASecondTabCannotAnswerWhatTheFirstWasShown(t *testing.T) {
	lasting := view.Memory{}
	first, second := arrive(lasting, dealt+"&student=ann", false), arrive(lasting, dealt+"&student=Ann", false)
	first.Assigned().Exercise().ShowMe()
	first.refresh()
	if !second.Load() || second.fill(20, coursetest.Right).Assigned().Best() != 0.95 {
		t.Errorf("best %v", second.Assigned().Best())
	}
}

func TestAnotherKindOfExerciseNeverSharesADungeon(t *testing.T) {
	lasting := view.Memory{}
	walked := arrive(lasting, dealt+"&student=ann&view=puzzle", false)
	walked.Assigned().Exercise().ShowMe()
	walked.refresh()
	filled := arrive(lasting, dealt+"&student=ann&tries=1", false)
	rooms := filled.Assigned().Run().Dungeon()
	if rooms.Equal(walked.Assigned().Run().Dungeon()) {
		t.Fatal("the table has the rooms that the puzzle solved")
	}
	filled.fill(20, coursetest.Right)
	walked.Assigned().Restart()
	walked.refresh()
	if filled.Assigned().Best() != 1 || rooms.Equal(walked.Assigned().Run().Dungeon()) {
		t.Errorf("the table scored %v, or the puzzle has its rooms", filled.Assigned().Best())
	}
}

func TestTheStoredNoteOfUsedRoomsIsRead(t *testing.T) {
	for fragment, number := range map[string]int{"": 3, "&view=puzzle": 1} {
		p := arrive(view.Memory{"used-9a79b17edd589502": "2 puzzle"}, dealt+"&student=Ann"+fragment, false)
		if got := p.Assigned().Record().Current().Number; got != number {
			t.Errorf("%q begins on dungeon %d, want %d", fragment, got, number)
		}
	}
}

func TestAnExerciseOffersNothingFromAnother(t *testing.T) {
	lasting := view.Memory{}
	arrive(lasting, fixedTable+"&title=one", false).fill(1, coursetest.Right)
	for fragment, offers := range map[string]int{"&title=one": 1, "&title=two": 0, "&title=one&student=bob": 0, "&title=one&credit=0": 0} {
		if p := arrive(lasting, fixedTable+fragment, false); len(p.Offers()) != offers || p.Assigned().Begun() {
			t.Errorf("%s has %d offers", fragment, len(p.Offers()))
		}
	}
}

func TestTheStudentIsWarnedOfWorkAtRisk(t *testing.T) {
	lasting := view.Memory{}
	p := arrive(lasting, dealt+"&student=ann", false).fill(3, coursetest.Right)
	again := arrive(lasting, dealt+"&student=ann", false)
	if p.Warning() != "" || !strings.Contains(again.Warning(), "Hand in") {
		t.Errorf("at work it says %q, and on coming back %q", p.Warning(), again.Warning())
	}
	again.HandIn()
	if says := arrive(lasting, dealt+"&student=ann", false).Warning(); says != "" {
		t.Errorf("after handing in it says %q", says)
	}
	p.Open(view.Stores{Tab: view.Memory{}, Lasting: view.Memory{}, Framed: true, Refuses: func() bool { return true }}, link.State{View: link.Puzzle, Embed: true}, nil)
	if !strings.Contains(p.Warning(), "cannot keep") || p.Hear("") != nil || p.Warning() != "" {
		t.Errorf("with no storage and a course it says %q", p.Warning())
	}
}

func TestStoredWorkOfEveryFormOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/stored.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		f := strings.Fields(line)
		p := arrive(view.Memory{f[2]: f[3]}, f[0], false)
		p.Accept(0)
		if got := strconv.Itoa(quiz.Percent(p.Assigned().Best())); got != f[1] {
			t.Errorf("%s opens with a score of %s", line, got)
		}
	}
}

func TestHomeworkIsRememberedOnceAndInTheSameForm(t *testing.T) {
	const stored = "2026-12-30 check=3feb4ad2&view=practice&task=questions&title=Week%203&ask=room2,table&tries=3&deal1=4x5&seed=w3\n"
	store := view.Memory{"homework set 1": stored}
	first := course.HomeworkSet(store)[0]
	second := first.Link
	second.Deal.Seed = "w4"
	for _, s := range []link.State{first.Link, second, second} {
		course.RememberHomework(store, s, time.Now())
	}
	if all := course.HomeworkSet(store); len(all) != 2 || !all[0].Link.Equal(second) || !strings.HasPrefix(all[1].String(), "2026-12-30: Week 3. Answer questions (room2, table)") {
		t.Errorf("the homework is %v", all)
	}
}

func TestBareProgressInTheTabContinuesAfterAReload(t *testing.T) {
	p := &tab{link: link.State{View: link.Practice}}
	stores := view.Stores{Tab: view.Memory{"progress": "1.puzzle.4a2e68b6.1.1.7.RRDD.55e3ee3c " + classic(3) + "\ndraft"}, Lasting: view.Memory{}}
	for range 2 {
		p.Open(stores, p.link, nil)
		p.refresh()
		if p.Assigned().Best() != 3.0/9 || len(p.Offers()) > 0 || p.Draft() != "draft" {
			t.Errorf("best %v with %d offers", p.Assigned().Best(), len(p.Offers()))
		}
	}
}

func TestCodeKeptUnderAKeyOfItsOwnIsOfferedOnce(t *testing.T) {
	const draft = "java 6\nx = 1\n"
	lasting := view.Memory{"code exercise 1 522ac6dc": draft}
	arrive(lasting, "embed=1&view=code&title=Lab&credit=0", false)
	for range 2 {
		p := arrive(lasting, "embed=1&view=code&title=Lab", false)
		if len(p.Offers()) != 1 || p.Assigned().Begun() {
			t.Fatalf("there are %d offers", len(p.Offers()))
		}
		p.Accept(0)
		if language, source := p.Assigned().Exercise().(*quiz.Code).Source(); language != "java" || source != "x = 1\n" || p.Assigned().Drafts() != draft {
			t.Errorf("it opens as %s %q, with the drafts %q", language, source, p.Assigned().Drafts())
		}
	}
}

func TestAScoreWithoutTheMarksOfTheCodeIsNeverSentInSilence(t *testing.T) {
	p := arrive(view.Memory{}, dealt+"&student=ann&view=code", true)
	p.Request("a")
	_ = p.Hear("")
	run := func(verdict judge.Verdict) {
		p.Assigned().Exercise().(*quiz.Code).Judged(judge.Report{Outcome: judge.Outcome{Verdict: verdict}})
		p.refresh()
	}
	run(judge.Unsupported)
	p.Assigned().Restart()
	if p.Report() == nil || !strings.Contains(p.Warning(), "could not be judged") {
		t.Errorf("the student is told %q", p.Warning())
	}
	run(judge.Right)
	if p.Warning() != "" {
		t.Errorf("with right code the student is told %q", p.Warning())
	}
}
