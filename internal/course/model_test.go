package course_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/course"
	"dungeongame/internal/course/coursetest"
	"dungeongame/internal/course/gradebook"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
)

// A world is two students who share two browsers, and a course that fails, lies and is reset.
// Each try begins with a wrong answer that is given only once, so that any work shows whose it is.
type world struct {
	t        *rapid.T
	host     string // "scorm", "splice" or "none"
	link     link.State
	browsers [2]view.Stores
	students [2]*student
	answers  int
}

type student struct {
	name    string
	moodle  *coursetest.Moodle
	state   string   // what a SPLICE host keeps
	score   int      // and its score
	answers []string // those that they have given since the last reset
	best    int
}

// A page is one launch.
type page struct {
	*world
	*student
	course.Visit
	stores    view.Stores
	gradebook *gradebook.Course
	failing   bool
}

func (w *world) launch(s *student, browser int, arrived, failing bool) *page {
	p := &page{world: w, student: s, stores: w.browsers[browser], failing: failing}
	p.stores.Arrived, p.stores.Framed = arrived, w.host != "none"
	p.Open(p.stores, w.link, nil)
	p.refresh()
	if arrived {
		p.checkOwner()
	}
	switch w.host {
	case "scorm":
		s.moodle.Arrives = p.arrives
		p.gradebook, _ = gradebook.Open(s.moodle.Call, 101)
		p.must(p.Launch(p.gradebook, p.refresh))
	case "splice":
		p.Request("id")
		if rapid.Bool().Draw(w.t, "the reply is late") {
			p.GoOn()
			p.send()
		}
		p.must(p.Hear(s.state))
	}
	if p.NeedsStudent() {
		p.SetStudent(s.name)
	}
	p.refresh()
	p.send()
	if offers := p.Offers(); len(offers) > 0 {
		p.answer(offers)
	}
	p.send()
	return p
}

func (p *page) must(err error) {
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *page) arrives() bool { return !p.failing || rapid.Bool().Draw(p.t, "the save arrives") }

func (p *page) refresh() {
	if !p.NeedsStudent() {
		_, err := p.Resume(quiz.TableKind(), func() trace.Run { return trace.New(p.world.link.Dungeon) }, "")
		p.must(err)
	}
}

// answer says truthfully which of the offered work is this student's.
func (p *page) answer(offers []course.Copy) {
	if p.Report() != nil {
		p.t.Fatal("work was sent before the question was answered")
	}
	i := slices.IndexFunc(offers, func(c course.Copy) bool { return p.owns(c.Record()) })
	if i < 0 {
		p.Decline()
	} else {
		p.Accept(i)
	}
	p.refresh()
}

func (s *student) owns(r homework.Record) bool {
	for _, try := range r.Tries {
		for _, reply := range try.Replies {
			if reply.Wrong() && !slices.Contains(s.answers, reply.Text) {
				return false
			}
		}
	}
	return true
}

func (p *page) checkOwner() {
	if work := p.Assigned(); work != nil && (!p.owns(work.Record()) || work.Drafts() != "" && !slices.Contains(p.student.answers, work.Drafts())) {
		p.t.Fatalf("%s sees work that is another's, or was deleted: %+v", p.name, work.Record())
	}
}

func (p *page) send() {
	work := p.Report()
	switch {
	case work == nil:
	case !p.owns(work.Record()):
		p.t.Fatalf("%s sends work that is another's, or was deleted: %+v", p.name, work.Record())
	case p.host == "scorm":
		p.gradebook.Record(work)
	case p.host == "splice" && p.arrives():
		p.state, p.score = work.Save(), quiz.Percent(work.Best())
	}
}

func (p *page) act() {
	p.Load()
	work := p.Assigned()
	table := work.Exercise().(*quiz.Table)
	switch action := rapid.IntRange(0, 5).Draw(p.t, "action"); {
	case len(work.Record().Current().Replies) == 0:
		p.world.answers++
		table.Answer(1000 + p.world.answers)
		p.student.answers = append(p.student.answers, strconv.Itoa(1000+p.world.answers))
		if action == 0 {
			work.SetDrafts(strconv.Itoa(1000 + p.world.answers))
		}
	case action == 0:
		work.Restart()
	case action == 1:
		table.ShowMe()
	default:
		coursetest.Fill(work, action-1, coursetest.Right)
	}
	p.refresh()
	p.best = max(p.best, quiz.Percent(work.Best()))
	p.send()
}

func (p *page) close() {
	p.checkOwner()
	if p.gradebook != nil {
		p.gradebook.Close()
	}
}

func (s *student) reset() {
	*s = student{name: s.name, moodle: coursetest.NewMoodle(s.name)}
}

func TestWorkStaysWithItsStudentAndTheCourseEndsWithTheBestScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		host := rapid.SampledFrom([]string{"scorm", "splice", "none"}).Draw(t, "host")
		play(t, host, rapid.SampledFrom([]string{"view=practice&embed=1&grid=-1,2,-3;4,-5,-6", "embed=1&deal1=2x3&seed=a&tries=3"}).Draw(t, "link"))
	})
}

func play(t *rapid.T, host, fragment string) {
	w := &world{t: t, host: host, students: [2]*student{{name: "ann"}, {name: "bob"}}}
	w.link, _ = link.Decode(fragment)
	for i := range 2 {
		w.browsers[i] = view.Stores{Tab: view.Memory{}, Lasting: view.Memory{}}
		w.students[i].reset()
	}
	var lastUser [2]*student
	for range 6 {
		s, browser := w.students[rapid.IntRange(0, 1).Draw(t, "student")], rapid.IntRange(0, 1).Draw(t, "browser")
		if host != "none" && rapid.IntRange(0, 4).Draw(t, "reset") == 4 {
			s.reset()
		}
		// Only a course can tell that someone else has reloaded the page.
		reloaded := (host != "none" || lastUser[browser] == s) && rapid.Bool().Draw(t, "reloaded")
		s.moodle.Lies, lastUser[browser] = rapid.Bool().Draw(t, "lies"), s
		p := w.launch(s, browser, !reloaded, rapid.Bool().Draw(t, "failing"))
		for range rapid.IntRange(0, 3).Draw(t, "actions") {
			p.checkOwner()
			p.act()
		}
		p.close()
	}
	for _, s := range w.students {
		seen := 0
		for browser := range w.browsers {
			// Each launch continues one piece of work, and a browser may hold several.
			for offered := true; offered; {
				before := s.state + s.moodle.Server["cmi.suspend_data"]
				p := w.launch(s, browser, true, false)
				seen = max(seen, quiz.Percent(p.Assigned().Best()))
				p.close()
				offered = before != s.state+s.moodle.Server["cmi.suspend_data"]
			}
		}
		score, _, _ := strings.Cut(s.moodle.Grade(), " ")
		inGradebook, _ := strconv.Atoi(score)
		if got := map[string]int{"scorm": inGradebook, "splice": s.score, "none": seen}[host]; got != s.best {
			t.Fatalf("%s earned %d, and ends with %d", s.name, s.best, got)
		}
	}
}
