// Package code is the view My code: an editor, the judge's verdict on what is in
// it, and that code's own run on the board.
package code

import (
	"strings"
	"time"

	"dungeongame/internal/board"
	"dungeongame/internal/board/player"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/code/replay"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// View is the My code view.
type View struct {
	Editor
	Task

	// BoardInFront says which of the editor and the board is seen where there is no room for both.
	BoardInFront bool

	c       *view.Context
	trial   *trial      // nil before the first Run, and after Stop
	stopped bool        // the learner stopped the last one
	failing *edit.Sheet // on the board in place of the learner's dungeon; or nil
	pasted  result      // LeetCode's result panel
	array   string      // the learner's choice of what lies over the rooms
	byLine  bool

	opened   bool                   // a link has been opened
	runFirst bool                   // the code is judged as soon as the view is on screen
	follow   bool                   // the dungeon that the search finds goes on the board
	stepIn   func(*replay.Show) int // the step to go to when the recording is ready; nil to stay
	frames   frames
}

// New has no code until it is given a link.
func New(c *view.Context) *View {
	v := &View{c: c}
	v.Editor = Editor{c: c, changed: v.textChanged}
	v.Task.init(v)
	return v
}

const linkOrigin = "Code from a link"

// tabKey is the name in the tab's storage of the draft on screen, after a line
// that holds its state: "new", "judged" or "followed" (judged, and on the dungeon
// that the search found).
const tabKey = "code shown 1"

func (v *View) Open(from link.State) {
	var language lang.Language
	if from.View == link.Code && lang.Runnable(lang.Language(from.Language)) {
		language = lang.Language(from.Language)
	}
	stays := v.opened && !v.Task.set && !v.text.Blank()
	state, stored, _ := strings.Cut(v.c.Tab.Get(tabKey), "\n")
	kept := readTexts(stored)
	v.Task.open(from, language)
	switch {
	case from.Source != "":
		v.show(textOf(language, from.Source), linkOrigin)
		v.runFirst, v.follow = true, from.Dungeon.Rows() == 0
	case v.Task.set:
		v.Task.showKept()
	case stays:
	case len(kept) == 1 && (!kept[0].Blank() || language == ""):
		v.show(kept[0], "")
		v.runFirst, v.follow = state != "new", state == "followed"
	default:
		v.show(v.newest(language), "")
	}
	v.opened = true
	if from.View == link.Code {
		v.function, v.array, v.byLine, v.failing, v.BoardInFront = from.Function, from.Array, from.ByLine, nil, false
	}
}

func (v *View) Enter(from link.State) int {
	if from.Lesson.Rows() > 0 {
		v.failing, v.follow = edit.NewSheet(from.Lesson, ""), false
	} else if v.sheet().Dungeon().Equal(v.c.Own.Dungeon()) {
		v.failing = nil
	}
	if v.runFirst {
		v.start(v.follow)
		if from.Step != 0 {
			v.stepIn, v.BoardInFront = nil, true
		}
	}
	return from.Step
}

func (v *View) Link(into *link.State) {
	into.Function, into.Array, into.ByLine, into.Starter = v.function, v.array, v.byLine, v.Task.linked
	if v.Task.set && v.origin != linkOrigin {
		into.Language, into.Step = v.Task.starter.linkLanguage(), 0
		return
	}
	into.Language = v.text.linkLanguage()
	if !v.own {
		v.addSource(into)
	}
	if v.failing != nil {
		into.Lesson = v.failing.Dungeon()
	} else if into.Source != "" {
		into.Dungeon = v.c.Own.Dungeon() // a link without rooms would go to the failing dungeon
	}
}

func (v *View) addSource(into *link.State) {
	if len(v.text.Source) <= link.MaxSource && !v.text.Blank() {
		into.Source, into.Language = v.text.Source, v.text.linkLanguage()
	}
}

// Share adds the code, so that the link can ask someone for help with it.
func (v *View) Share(into *link.State, fromStart bool) {
	v.addSource(into)
	if into.Source != "" {
		into.Starter, into.Deal, into.Tries = "", deal.Spec{}, 0
	}
	if !fromStart {
		into.Step = v.c.Player.Step()
	}
}

func (v *View) Refresh() view.Content {
	v.Task.refresh()
	run := v.c.Solve(v.sheet())
	if t := v.trial; t != nil {
		before, step := t.show, v.c.Player.Step()
		if t.aim(run, v.byLine) && before != nil {
			v.stepIn = func(s *replay.Show) int { return s.StepLike(before, step) }
			v.workBriefly()
		}
	}
	content := view.Content{Sheet: v.sheet(), Run: run, Show: v.emptyBoard(run.Dungeon()), Scratch: true}
	content.ReadOnly = v.Task.set && v.failing == nil // the score is kept with that dungeon
	if show := v.Show(); show != nil {
		content.Show = show
		if show.End() < show.Steps() {
			content.Landmark = show.End()
		}
	} else {
		content.Hint = view.EditHint
	}
	return content
}

func (v *View) emptyBoard(d solver.Dungeon) board.Show {
	words := "Run your code, and its steps play here: each value that it writes, on the room that it belongs to."
	if v.working() {
		words = "Your code is running."
	}
	note := prose.Note{Heading: "Your run", Body: []prose.Text{prose.Say(words)}}
	return board.Still(board.Scene{Dungeon: d, Mark: func(solver.Pos) board.Mark { return board.Mark{} }}, note)
}

func (v *View) sheet() *edit.Sheet {
	if v.failing != nil {
		return v.failing
	}
	return v.c.ExerciseSheet()
}

// Show is the recorded run on the board, or nil.
func (v *View) Show() *replay.Show {
	if v.trial == nil {
		return nil
	}
	return v.trial.show
}

// Stale reports whether the code has been edited since it was judged.
func (v *View) Stale() bool { return v.trial != nil && v.trial.text != v.text }

// textChanged drops a verdict that no longer helps. One on an earlier version of
// the same program stays, so that the learner can read it while they fix the code.
func (v *View) textChanged() {
	if t := v.trial; v.Stale() && (!t.judged() || t.text.Language != v.text.Language || !v.own || replaces(t.text.Source, v.text.Source)) {
		t.stop()
		v.trial = nil
	}
	v.stopped, v.runFirst = false, false
	v.keepInTab()
}

func (v *View) keepInTab() {
	state := "new"
	if v.trial != nil && !v.Stale() {
		state = "judged"
		if v.follow || v.failing != nil {
			state = "followed"
		}
	}
	if v.Task.set {
		v.Task.keep()
	} else if v.own {
		v.c.Tab.Set(tabKey, state+"\n"+writeTexts(v.text))
	}
}

// Run judges the code, and puts the smallest dungeon on which it fails on the board.
func (v *View) Run() {
	v.c.Do(func() {
		v.BoardInFront = false
		v.start(true)
	})
}

// Key runs the code on Ctrl+Enter.
func (v *View) Key(k view.Key) bool {
	used := k.Ctrl && k.Name == "Enter"
	if used {
		v.Run()
	}
	return used
}

// start begins to judge the code. With follow, the dungeon on the board is the search's to choose.
func (v *View) start(follow bool) {
	if v.trial != nil {
		v.trial.stop()
		v.trial = nil
	}
	v.trial, v.follow, v.stopped, v.runFirst, v.stepIn = newTrial(v.text, v.function), follow, false, false, (*replay.Show).End
	v.keepInTab()
}

// Stop abandons the work under way.
func (v *View) Stop() {
	v.c.Do(func() {
		if t := v.trial; t != nil && t.shrink != nil && t.searching() == t.shrink {
			t.shrink = nil
		} else if v.working() {
			t.stop()
			v.trial, v.stopped = nil, true
			v.keepInTab()
		}
	})
}

func (v *View) working() bool { return v.trial != nil && v.trial.busy() }

func (v *View) Busy() bool { return v.working() || v.frames.drawNext }

func (v *View) Tick() (draw bool) { return v.frames.tick(v.work) }

// work goes on with the trial for a small piece, and reports whether that led to a
// verdict or finished the recording.
func (v *View) work() (news bool) {
	if !v.working() {
		return true
	}
	t, judged := v.trial, v.trial.judged()
	if job := t.searching(); job == nil {
		t.aim(v.c.Solve(v.sheet()), v.byLine)
		t.work(piece, v.array)
	} else {
		job.Work(piece)
		if job.Done() {
			v.searched(job)
		}
	}
	v.takeStep()
	return v.trial.judged() != judged || !v.working()
}

// workBriefly records a small dungeon at once, so that the board does not flicker after an edit.
func (v *View) workBriefly() {
	for began := time.Now(); v.working() && time.Since(began) < editTime; {
		v.work()
	}
	v.takeStep()
}

// takeStep goes to the step that was asked for, once the recording is ready.
func (v *View) takeStep() {
	if show := v.Show(); show != nil && v.stepIn != nil {
		v.c.Player.Position = v.stepIn(show)
		if v.c.Player.Position >= show.Steps() {
			v.c.Player.Position = player.End
		}
		v.stepIn, v.c.Window.Following = nil, true
	}
}

// searched takes the result of a search or a shrinking.
func (v *View) searched(job *judge.Job) {
	report := job.Report()
	if job == v.trial.search {
		if v.trial.code.Program == nil && v.relabel(lang.Detect("", v.text.Source)) {
			v.trial = newTrial(v.text, v.function)
			v.keepInTab()
			return
		}
		v.Task.judged(report)
	}
	switch {
	case !v.follow:
	case report.HasDungeon() && report.Verdict != judge.Right:
		v.failing = edit.NewSheet(report.Dungeon, "")
	case report.Verdict == judge.Right:
		v.failing = nil
	}
	if v.follow {
		v.stepIn, v.follow = (*replay.Show).End, false
		v.c.Player.ResetSpeed()
		v.c.Start(0)
	}
	v.keepInTab()
}

// switchTo changes the dungeon on the board, and shows the end of the run on it.
func (v *View) switchTo(change func()) {
	v.c.Do(func() {
		change()
		if v.trial == nil || v.Stale() {
			v.start(false)
		}
		v.trial.aim(v.c.Solve(v.sheet()), v.byLine)
		v.stepIn = (*replay.Show).End
		v.c.Player.ResetSpeed()
		v.c.Start(0)
		v.workBriefly()
		v.keepInTab()
	})
}

// TryOwn runs the code on the learner's own dungeon.
func (v *View) TryOwn() { v.switchTo(func() { v.failing, v.follow = nil, false }) }

// ShowFailing puts the dungeon that the search found back on the board.
func (v *View) ShowFailing() {
	if v.Verdict().Failing != "" {
		v.switchTo(func() { v.failing = edit.NewSheet(v.trial.search.Report().Dungeon, "") })
	}
}

// Shrink looks for a smaller dungeon that fails as the one on the board does.
func (v *View) Shrink() {
	if v.Verdict().CanShrink {
		v.c.Do(func() { v.trial.shrink, v.follow = v.trial.code.Shrink(v.sheet().Dungeon()), true })
	}
}

// ShowFault goes to the first wrong value, or else to the proof that the answer is wrong.
func (v *View) ShowFault() {
	v.c.Do(func() {
		v.BoardInFront = true
		v.c.Start(0)
		v.stepIn = func(show *replay.Show) int {
			step, plays := show.Fault()
			v.c.Start(step)
			if plays {
				v.c.Player.Play()
			}
			return step
		}
		v.takeStep()
	})
}

// ShowReuse goes to the call that a memo answers with another call's result.
func (v *View) ShowReuse() {
	if show := v.Show(); show != nil {
		step, _ := show.Reuse()
		v.c.Do(func() {
			v.BoardInFront = true
			v.c.Start(step)
		})
	}
}

// Loaded makes a dungeon that was pasted or chosen the learner's own, so that the next Run does not replace it.
func (v *View) Loaded(view.Load) {
	if v.failing != nil {
		v.c.Own.Replace(v.failing.Dungeon(), "")
		v.c.OwnChosen = true
	}
	v.failing, v.follow, v.stepIn = nil, false, (*replay.Show).End
	if v.trial != nil {
		v.trial.aim(v.c.Solve(v.c.Own), v.byLine)
		v.workBriefly()
	}
	v.keepInTab()
}

// ByLine reports whether each line is a step, and whether the learner can change that.
func (v *View) ByLine() (on, canChange bool) {
	only := v.trial != nil && v.trial.onlyLines
	return v.byLine || only, !only
}

// SetByLine makes each line a step, or only writes and returns. The run stays where it is.
func (v *View) SetByLine(on bool) { v.c.Do(func() { v.byLine = on }) }

// SetArray lays another array over the rooms.
func (v *View) SetArray(name string) {
	v.c.Do(func() {
		v.array = name
		if v.Show() != nil {
			v.trial.layOut(name)
		}
	})
}

// Functions names those that could be judged, if there are several, and says which was.
func (v *View) Functions() (labels []string, chosen int) {
	if v.trial == nil || len(v.trial.code.Entries) < 2 {
		return nil, 0
	}
	for i, entry := range v.trial.code.Entries {
		labels = append(labels, judge.Label(entry))
		if entry == v.trial.code.Entry {
			chosen = i
		}
	}
	return labels, chosen
}

// SetFunction judges another of those.
func (v *View) SetFunction(index int) {
	v.c.Do(func() {
		v.function = choiceOf(v.trial.code.Entries, index)
		v.start(true)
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
