package code

import (
	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/view/code/replay"
	"dungeongame/internal/view/edit"
)

// A judging is one version of the code, with what has been found out about it.
type judging struct {
	text    Text
	own     bool        // the learner wrote it
	code    *judge.Code // complete once the search is done
	search  *judge.Job  // for a dungeon on which the code fails
	shrink  *judge.Job  // nil until Shrink is asked for
	subject replay.Subject
	hinting
}

// searching is the search or the shrinking that is under way, or nil.
func (j *judging) searching() *judge.Job {
	for _, job := range [...]*judge.Job{j.search, j.shrink} {
		if job != nil && !job.Done() {
			return job
		}
	}
	return nil
}

// found is the search's report. Its counterexample is known before the mistake is named.
func (j *judging) found() judge.Report {
	if early := j.code.Counterexample; early != nil && !j.search.Done() {
		return *early
	}
	return j.search.Result()
}

// jobOn is a job whose report is about the dungeon on the board.
func (j *judging) jobOn(sheet *edit.Sheet) *judge.Job {
	for _, job := range [...]*judge.Job{j.search, j.shrink} {
		if job != nil && job.Result().Verdict != judge.Right && job.Result().Dungeon.Equal(sheet.Dungeon()) {
			return job
		}
	}
	return j.code.Run(sheet.Dungeon())
}

// A Runner judges the editor's code, and gives the result to the playback and the task.
type Runner struct {
	editor   *Editor
	playback *Playback
	task     *Task

	judging *judging // nil before the first Run, and after Stop
	stopped bool     // the learner stopped the last one
	follow  bool     // the dungeon that the search finds goes on the board
	applied *judging // the one whose fix is in the editor; or nil
	pasted  result   // LeetCode's result panel
}

// Run judges the code, and puts the smallest dungeon on which it fails on the board.
func (r *Runner) Run() {
	r.editor.c.Do(func() {
		r.playback.BoardInFront = false
		r.start(true)
	})
}

// start begins to judge the code. With follow, the dungeon on the board is the search's to choose.
func (r *Runner) start(follow bool) {
	text := r.editor.text
	code, search := judge.CheckSource(text.Language, text.Source, r.editor.function)
	r.set(&judging{text: text, own: r.editor.origin == Own, code: code, search: search, subject: replay.Subject{Code: code}})
	r.follow, r.playback.stepIn = follow, (*replay.Show).End
}

// startAfresh is start for another program.
func (r *Runner) startAfresh() {
	r.playback.array, r.playback.meaning, r.playback.BoardInFront = "", "", false
	r.start(true)
}

func (r *Runner) set(j *judging) {
	r.judging, r.stopped, r.applied = j, false, nil
	r.playback.play(j)
}

// Stale reports whether the code has been edited since it was judged.
func (r *Runner) Stale() bool { return r.judging != nil && r.judging.text != r.editor.text }

// textChanged drops a verdict that no longer helps. One on an earlier version of the
// same program stays, or still arrives, so that the learner can read it while they edit.
func (r *Runner) textChanged(edited bool) {
	j, text := r.judging, r.editor.text
	if j == nil || !edited || j.text.Language != text.Language || replaces(j.text.Source, text.Source) {
		running := j != nil && j.searching() != nil
		r.set(nil)
		r.stopped = running && edited
	}
}

// Stop abandons the work under way. A verdict that has been reached stays.
func (r *Runner) Stop() {
	r.editor.c.Do(func() {
		switch j := r.judging; {
		case !r.Working():
		case j.shrink != nil && j.searching() == j.shrink:
			j.shrink = nil
		case !r.judged() || !j.search.Done():
			r.set(nil)
			r.stopped = true
		default:
			r.playback.recording.Stop()
			if j.advice != nil && !j.advice.Done() {
				j.advice.Stop()
				j.gaveUp = true
			}
		}
	})
}

// judged reports whether there is a verdict on the dungeon on the board.
func (r *Runner) judged() bool {
	switch j := r.judging; {
	case j == nil:
		return false
	case j.searching() == nil:
		return j.code.Program == nil || r.playback.ran()
	default:
		return j.shrink == nil && r.follow && j.found().Dungeon.Equal(r.playback.sheet().Dungeon())
	}
}

// Working reports whether there is work under way, which can be stopped.
func (r *Runner) Working() bool {
	return r.waitedFor() || r.judging != nil && r.judging.advising() != nil
}

// waitedFor reports whether the verdict or the recording is still to come.
func (r *Runner) waitedFor() bool {
	j := r.judging
	return j != nil && (j.searching() != nil || j.code.Program != nil && (!r.playback.ran() || !r.playback.recording.Done()))
}

// work goes on for a small piece, and reports whether there is something new to draw.
func (r *Runner) work() (news bool) {
	j, judged := r.judging, r.judged()
	switch {
	case !r.Working():
	case j.searching() != nil:
		r.search(j.searching())
		return r.judged() != judged || !r.Working()
	case r.waitedFor():
		r.playback.work()
		return r.judged() != judged || !r.waitedFor()
	default:
		return r.advise()
	}
	return true
}

// search goes on with the search or the shrinking.
func (r *Runner) search(job *judge.Job) {
	j := r.judging
	early := j.code.Counterexample
	job.Work(piece)
	if job.Done() {
		r.searched(job)
		r.playback.prepare()
	} else if j.code.Counterexample != early && r.follow && j.shrink == nil {
		r.playback.showDungeon(j.found().Dungeon)
	}
}

// advise goes on with the hints. A fix has the run recorded again, beside the fixed one.
func (r *Runner) advise() (news bool) {
	j := r.judging
	job := j.advising()
	job.Work(piece)
	if j.advising() == job {
		return false
	}
	if advice, _ := j.advised(); advice.Fix != nil && j.subject.Fixed == nil {
		j.subject.Fixed = &replay.Subject{Code: advice.Fix.Code}
		r.playback.record()
	}
	return true
}

// searched takes the result of a search or a shrinking.
func (r *Runner) searched(job *judge.Job) {
	report := job.Result()
	if job == r.judging.search {
		if r.judging.code.Program == nil && !r.Stale() && r.editor.relabel(lang.Detect("", r.editor.text.Source)) {
			r.start(r.follow)
			return
		}
		r.task.judged(r.judging, report)
		r.judging.advise()
	}
	if !r.follow || r.judging.searching() != nil {
		return
	}
	if report.Verdict == judge.Right {
		r.playback.place.ShowOwn()
	} else if report.HasDungeon() {
		r.playback.showDungeon(report.Dungeon)
	}
	r.follow = false
	r.playback.rewind()
}

// runHere shows the end of the run of the code on screen, on the dungeon on the board.
func (r *Runner) runHere() {
	if r.judging == nil || r.Stale() {
		r.start(false)
	}
	r.follow = false
	r.playback.rewind()
	r.playback.workBriefly()
}

// TryOwn runs the code on the learner's own dungeon.
func (r *Runner) TryOwn() {
	r.editor.c.Do(func() {
		r.playback.place.ShowOwn()
		r.runHere()
	})
}

// ShowFailing puts the dungeon that the search found back on the board.
func (r *Runner) ShowFailing() {
	if r.Verdict().Failing != "" {
		r.editor.c.Do(func() {
			r.playback.showDungeon(r.judging.search.Result().Dungeon)
			r.runHere()
		})
	}
}

// Shrink looks for a smaller dungeon on which the code on screen fails as it does on the board.
func (r *Runner) Shrink() {
	if r.Verdict().CanShrink {
		r.editor.c.Do(func() {
			if r.Stale() {
				r.start(false)
			}
			j, d := r.judging, r.playback.sheet().Dungeon()
			j.shrink = job.New(func(m *job.Meter) judge.Report { return job.Await(m, j.code.Shrink(d)) })
			r.follow = true
		})
	}
}

// Functions names those that could be judged, if there are several, and says which was.
func (r *Runner) Functions() (labels []string, chosen int) {
	if r.judging == nil || len(r.judging.code.Entries) < 2 {
		return nil, 0
	}
	for i, entry := range r.judging.code.Entries {
		labels = append(labels, judge.Label(entry))
		if entry == r.judging.code.Entry {
			chosen = i
		}
	}
	return labels, chosen
}

// SetFunction judges another of those.
func (r *Runner) SetFunction(index int) {
	r.editor.c.Do(func() {
		r.editor.function = choiceOf(r.judging.code.Entries, index)
		r.start(true)
	})
}

// choiceOf names an entry in the way that best survives edits: by its name, or
// else by its class too, or else by its line.
func choiceOf(entries []judge.Entry, index int) string {
	entry := entries[index]
	choice := entry.Name
	for i, other := range entries {
		if i != index && other.Name == entry.Name {
			choice = entry.Class + "." + entry.Name
			if other.Class == entry.Class || entry.Class == "" {
				return prose.Number(entry.Line)
			}
		}
	}
	return choice
}
