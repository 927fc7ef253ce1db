package code

import (
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/judge"
	"dungeongame/internal/view/code/replay"
	"dungeongame/solver"
)

// A trial is one version of the code being judged. First comes the search for a
// dungeon on which it fails. Then it is run and recorded on whichever dungeon is on the board.
type trial struct {
	text     Text
	function string
	code     *judge.Code // complete once the search is done
	search   *judge.Job
	shrink   *judge.Job // nil until Shrink is asked for
	study    *replay.Study

	truth     trace.Run  // of the dungeon on the board
	local     *judge.Job // the job whose report is about that dungeon
	byLine    bool
	onlyLines bool // the code writes no array and makes no calls, so its lines are the steps
	recorder  *replay.Recorder
	show      *replay.Show // nil until all the work is done
}

func newTrial(text Text, function string) *trial {
	code, search := judge.CheckSource(text.Language, text.Source, function)
	return &trial{text: text, function: function, code: code, search: search, study: replay.NewStudy(code)}
}

// searching is the search or the shrinking that is under way, or nil.
func (t *trial) searching() *judge.Job {
	for _, job := range [...]*judge.Job{t.search, t.shrink} {
		if job != nil && !job.Done() {
			return job
		}
	}
	return nil
}

// judged reports whether there is a verdict.
func (t *trial) judged() bool {
	return t.searching() == nil && (t.code.Program == nil || t.local != nil && t.local.Done())
}

func (t *trial) busy() bool { return !t.judged() || t.code.Program != nil && t.show == nil }

// aim says what the board shows, and reports whether that needs a new recording.
func (t *trial) aim(truth trace.Run, byLine bool) bool {
	d := truth.Dungeon()
	same := t.local != nil && d.Equal(t.truth.Dungeon())
	if t.searching() != nil || t.code.Program == nil || same && byLine == t.byLine {
		return false
	}
	t.stop()
	if !same {
		t.local = t.jobOn(d)
	}
	t.truth, t.byLine, t.onlyLines, t.recorder, t.show = truth, byLine, false, nil, nil
	return true
}

func (t *trial) jobOn(d solver.Dungeon) *judge.Job {
	for _, job := range [...]*judge.Job{t.search, t.shrink} {
		if job != nil && job.Report().Verdict != judge.Right && job.Report().Dungeon.Equal(d) {
			return job
		}
	}
	return t.code.Run(d)
}

// slowLimit is how much of a run that is too slow gets recorded, in the engine's steps.
const slowLimit = 400_000

// work does about budget steps of what comes after the search.
func (t *trial) work(budget int, array string) {
	if !t.local.Done() {
		t.local.Work(budget)
		return
	}
	report := t.local.Report()
	if t.truth.Fills() > replay.MaxRooms {
		t.layOut(array)
		return
	}
	if t.recorder == nil {
		request := replay.Request{Dungeon: t.truth.Dungeon(), Before: report.Before, ByLine: t.byLine || t.onlyLines}
		if report.Verdict == judge.Slow {
			request.Limit = slowLimit
		}
		t.recorder = replay.NewRecorder(t.code, request)
	}
	// Code that is watched runs several times slower.
	const watched = 4
	if !t.search.Report().Endless && !t.study.Work(budget/watched) {
		return
	}
	if t.recorder.Work(budget / watched) {
		t.layOut(array)
		if !t.recorder.ByLine && t.show.Array() == "" && t.show.End() <= 2 {
			t.onlyLines, t.recorder, t.show = true, nil, nil
		}
	}
}

func (t *trial) layOut(array string) {
	t.show = replay.NewShow(t.recorder, t.study, t.truth, t.local.Report().Outcome, array)
}

// stop frees the runs that are under way.
func (t *trial) stop() {
	t.study.Stop()
	if t.recorder != nil {
		t.recorder.Stop()
	}
}
