package gradebook

import (
	"testing"

	"dungeongame/internal/course/coursetest"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/dungeontest"
)

// following is a reporter that has asked about this work, in request "a".
func following(t *testing.T, w *homework.Work) *Reporter {
	r := new(Reporter)
	if !r.Ask(w.Record().Assignment, "a") || r.Ask(w.Record().Assignment, "b") || r.Due(w) {
		t.Fatal("it did not ask once, or it reported on loading")
	}
	return r
}

func TestLoadingAndRestoringReportNothing(t *testing.T) {
	w := classic(0)
	r := following(t, w)
	if err := r.Reply(classic(3).Save(), w); err != nil || w.Exercise().Score() != 3.0/9 || r.Due(w) {
		t.Fatalf("score %v, error %v", w.Exercise().Score(), err)
	}
	if err := r.Reply("nonsense", w); err == nil || r.Due(w) {
		t.Error("nonsense was restored, or caused a report")
	}
	w.Restart()
	if !r.Due(w) || r.Due(w) || w.Best() != 3.0/9 {
		t.Errorf("a restart was not reported once, or left a best of %v", w.Best())
	}
}

func TestReportsWaitForTheReplyButNotForEver(t *testing.T) {
	w := classic(0)
	r := following(t, w)
	coursetest.Fill(w, 1, coursetest.Right)
	r.TimeOut("an earlier request")
	if r.Due(w) {
		t.Error("it did not wait")
	}
	r.TimeOut("a")
	if !r.Due(w) {
		t.Error("it is still waiting")
	}
}

func TestALateReplyLosesNeitherTry(t *testing.T) {
	for _, c := range []struct{ kept, begun int }{{3, 1}, {1, 3}} {
		w := classic(0)
		r := following(t, w)
		r.TimeOut("a")
		r.Due(coursetest.Fill(w, c.begun, coursetest.Right))
		if err := r.Reply(classic(c.kept).Save(), w); err != nil || !r.Due(w) || w.Exercise().Score() != 3.0/9 {
			t.Errorf("%+v: the try is at %v, error %v", c, w.Exercise().Score(), err)
		}
	}
}

func TestABetterScoreThanTheHostKeptIsReported(t *testing.T) {
	w := classic(9)
	r := following(t, w)
	if err := r.Reply(classic(8).Save(), w); err != nil || !r.Due(w) {
		t.Errorf("it was not reported, error %v", err)
	}
}

func TestOnlyTheAssignedWorkIsReported(t *testing.T) {
	r := following(t, classic(0))
	r.Reply(classic(1).Save(), nil)
	if other := coursetest.ShowMe(coursetest.Fixed(quiz.TableKind(), "", dungeontest.Uniform(3, 3, 0))); r.Due(other) || r.Due(nil) {
		t.Error("another exercise was reported")
	}
	again := classic(0)
	if r.Due(again) || !r.Due(coursetest.Fill(again, 1, coursetest.Right)) || again.Best() != 2.0/9 {
		t.Errorf("a new copy of the work has %v", again.Best())
	}
}
