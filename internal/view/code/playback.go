package code

import (
	"time"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/player"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/internal/view"
	"dungeongame/internal/view/code/replay"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// A Playback runs judged code on the dungeon on the board, records that run, and plays it.
type Playback struct {
	// BoardInFront says which of the editor and the board is seen where there is no room for both.
	BoardInFront bool

	c       *view.Context
	place   *view.Place // has the failing dungeon, while that is on the board
	array   string      // the learner's choice of what lies over the rooms
	meaning string      // what the learner says that it holds; "" until they do
	byLine  bool
	stepIn  func(*replay.Show) int // the step to go to when the recording is ready; nil to stay

	of        *judging
	truth     trace.Run  // of the dungeon that the two jobs are about
	run       *judge.Job // nil until the search is done
	recording *job.Job[*replay.Show]
	recorded  *replay.Show // the latest recording of that run; or nil
}

func (p *Playback) sheet() *edit.Sheet {
	if p.place.OnOwn() {
		return p.c.ExerciseSheet()
	}
	return p.place.Sheet()
}

// showDungeon puts a dungeon on the board in place of the learner's own.
func (p *Playback) showDungeon(d solver.Dungeon) {
	if p.place.OnOwn() || !p.sheet().Dungeon().Equal(d) {
		p.place.Show(d)
	}
}

// play takes other code, or nil.
func (p *Playback) play(j *judging) { p.of, p.run, p.recording, p.recorded = j, nil, nil, nil }

// ran reports whether the code has run on the dungeon on the board.
func (p *Playback) ran() bool { return p.run != nil && p.run.Done() }

// Show is the recorded run on the board, or nil.
func (p *Playback) Show() *replay.Show { return p.recorded }

// prepare makes the jobs for the dungeon on the board, and reports whether they have work to do.
func (p *Playback) prepare() bool {
	if p.of == nil || p.of.searching() != nil || p.of.code.Program == nil {
		return false
	}
	if truth := p.c.Solve(p.sheet()); p.run == nil || !truth.Dungeon().Equal(p.truth.Dungeon()) {
		p.keepPlace()
		p.truth, p.run, p.recorded = truth, p.of.jobOn(p.sheet()), nil
		p.record()
	}
	return !p.recording.Done()
}

// keepPlace makes the next recording open at the place that the learner has reached in this one.
func (p *Playback) keepPlace() {
	if before, step := p.recorded, p.c.Player.Step(); before != nil && p.stepIn == nil {
		p.stepIn = func(s *replay.Show) int { return s.StepLike(before, step) }
	}
}

// record starts a new recording.
func (p *Playback) record() {
	j, run, truth, byLine := p.of, p.run, p.truth, p.byLine
	j.subject.Endless = j.search.Result().Endless
	p.recording = job.New(func(m *job.Meter) *replay.Show { return replay.NewShow(m, &j.subject, truth, run.Result(), byLine) })
}

// work goes on for a small piece.
func (p *Playback) work() {
	if !p.prepare() {
		return
	}
	if !p.run.Done() {
		p.run.Work(piece)
		return
	}
	p.recording.Work(piece)
	if show := p.recording.Result(); show != nil {
		p.keepPlace()
		show.LayOut(p.array, p.meaning)
		p.recorded = show
		p.takeStep()
	}
}

// workBriefly records a small dungeon at once, so that the board does not flicker after an edit.
func (p *Playback) workBriefly() {
	for began := time.Now(); p.prepare() && time.Since(began) < editTime; {
		p.work()
	}
	p.takeStep()
}

// rewind makes the next recording open at the end of the run, unless a step has been asked for.
func (p *Playback) rewind() {
	if p.stepIn == nil {
		p.stepIn = (*replay.Show).End
	}
	p.c.Player.ResetSpeed()
	p.c.Start(0)
}

// takeStep goes to the step that was asked for, once the recording is ready.
func (p *Playback) takeStep() {
	if show := p.recorded; show != nil && p.stepIn != nil {
		p.c.Player.Position = p.stepIn(show)
		if p.c.Player.Position >= show.Steps() {
			p.c.Player.Position = player.End
		}
		p.stepIn, p.c.Window.Following = nil, true
	}
}

// content is what the board shows.
func (p *Playback) content(isWorking func() bool) view.Content {
	shown := p.recorded != nil
	if p.prepare() && shown && p.recorded == nil {
		p.workBriefly()
	}
	content := view.Content{Sheet: p.sheet(), Run: p.c.Solve(p.sheet()), Place: p.place}
	if show := p.recorded; show != nil {
		show.Fit(p.c.Window)
		content.Show = show
		if show.End() < show.Steps() {
			content.Landmark = show.End()
		}
		return content
	}
	words := "Run your code, and its steps play here: each value that it writes, on the room that it belongs to."
	if isWorking() {
		words = "Your code is running."
	} else if p.recording != nil {
		words = "The recording was stopped. Press Run to make it again."
	}
	scene := board.Scene{Dungeon: content.Run.Dungeon(), Mark: func(solver.Pos) board.Mark { return board.Mark{} }}
	content.Show, content.Hint = board.Still(scene, prose.Note{Heading: "Your run", Body: []prose.Text{prose.Say(words)}}), view.EditHint
	return content
}

// ShowFault brings the board to the front at the step that shows best what went wrong, once the recording is ready.
func (p *Playback) ShowFault() {
	p.c.Do(func() {
		p.BoardInFront = true
		p.stepIn = func(show *replay.Show) int {
			step, plays := show.Fault()
			p.c.Start(step)
			if plays {
				p.c.Player.Play()
			}
			return step
		}
		p.takeStep()
	})
}

// ByLine reports whether each line is a step, and whether the learner can change that.
func (p *Playback) ByLine() (on, canChange bool) {
	on = p.byLine || p.recorded != nil && p.recorded.ByLine()
	return on, on == p.byLine
}

// SetByLine makes each line a step, or only writes and returns. The run stays where it is.
func (p *Playback) SetByLine(on bool) {
	p.c.Do(func() {
		p.byLine = on
		if p.run != nil {
			p.record()
			p.workBriefly()
		}
	})
}

// SetArray lays another array over the rooms.
func (p *Playback) SetArray(name string) { p.layOut(name, "") }

// SetMeaning takes the learner's word for what that array holds.
func (p *Playback) SetMeaning(meaning string) { p.layOut(p.recorded.Array(), meaning) }

func (p *Playback) layOut(array, meaning string) {
	p.c.Do(func() {
		p.array, p.meaning = array, meaning
		if show := p.recorded; show != nil {
			show.LayOut(array, meaning)
		}
	})
}

// Recording is how much of the run is recorded, from 0 to 1, while that is under way.
func (p *Playback) Recording() (share float64, underWay bool) {
	if !p.ran() || p.recording.Done() || p.recorded != nil {
		return 0, false
	}
	_, share = p.recording.Progress()
	return share, true
}
