// Package why is the view that runs a forward method and shows where it fails.
package why

import (
	"slices"

	"dungeongame/internal/algorithm/search"
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/board"
	"dungeongame/internal/board/player"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/job"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// maxLabelledRooms bounds the dungeons on which every method is run for the
// menu. Above 200×200 that takes longer than a frame.
const maxLabelledRooms = 200 * 200

// View is the Why backward view.
type View struct {
	ShowsCode bool // a low frame shows the code in place of the note

	c      *view.Context
	place  *view.Place
	method wrong.Method
	shown  solver.Dungeon // the dungeon that was last on the board
	trial  view.Memo[wrong.Trial]
	labels view.Memo[map[string]string] // by key

	breaking *job.Job[wrong.Broken] // the search of Break it, or nil

	hide, revealed bool // the verdict is hidden until Reveal, for each method and dungeon

	fixed        bool // the board shows a fixed starting health in place of the method
	seeks        int  // a move along the timeline ends that
	health, most int
	check        view.Memo[board.Script] // of that health
}

// New has no method until it is given a link.
func New(c *view.Context) *View { return &View{c: c} }

func (v *View) Open(from link.State) {
	*v = View{c: v.c, method: wrong.Lowest(), hide: from.NoVerdict}
	if method, ok := wrong.Find(from.Method); ok {
		v.method = method
	}
}

// Enter shows the dungeon that the view was left on, unless the learner's own has
// changed since. Without one of theirs it shows the example, because the default
// method is right on the classic dungeon that the page opens with.
func (v *View) Enter(from link.State) int {
	v.breaking, v.check = nil, view.Memo[board.Script]{}
	v.fixed, v.health, v.seeks = from.Health > 0, from.Health, v.c.Seeks
	start := v.c.Own
	if !v.c.HasOwn() {
		start = edit.NewSheet(wrong.Example(), "")
	}
	v.place = v.c.EnterPlace("why", from, start)
	return 0
}

func (v *View) Link(into *link.State) {
	into.Method, into.NoVerdict = v.method.Key, v.Hidden()
	if health, _, showing := v.FixedStart(); showing {
		into.Health = health
	}
	if v.place.OnOwn() {
		into.Dungeon = v.c.Own.Dungeon() // a link without rooms would open the example
	} else if v.c.HasOwn() || !v.place.Sheet().Dungeon().Equal(wrong.Example()) {
		into.Lesson = v.place.Sheet().Dungeon()
	}
}

func (v *View) Share(into *link.State, fromStart bool) {
	if fromStart {
		into.Health, into.NoVerdict = 0, v.hide
	}
}

func (v *View) Refresh() view.Content {
	if v.seeks != v.c.Seeks {
		v.fixed, v.seeks = false, v.c.Seeks
	}
	run := v.c.Solve(v.place.Sheet())
	if !run.Dungeon().Equal(v.shown) {
		v.revealed, v.breaking = false, nil
	}
	v.shown = run.Dungeon()
	trial := v.trial.Get(run.Dungeon(), func() wrong.Trial { return v.method.Try(run) })
	v.labels.Get(run.Dungeon(), func() map[string]string {
		labels := map[string]string{}
		for _, method := range wrong.Methods() {
			label := method.Name
			if run.Fills() <= maxLabelledRooms && method.CanBeWrong() {
				label += " (says " + prose.Number(method.Answer(run.Dungeon())) + ")"
			}
			labels[method.Key] = label
		}
		return labels
	})
	v.most = search.MostHealth(run)
	content := view.Content{Sheet: v.place.Sheet(), Place: v.place, Run: run, Show: trial, Landmark: trial.FaultStep()}
	content.Stock = run.Dungeon().Equal(wrong.Example()) || run.Dungeon().Equal(wrong.Twin())
	if v.Hidden() {
		content.Show, content.Landmark, content.AnswerStep = trial.Concealed(), 0, view.Never
	} else if health, _, showing := v.FixedStart(); showing {
		check := v.check.Get(run.Dungeon(), func() board.Script { return board.Still(search.Reach(run, health)) })
		check.Last = trial.Steps() // the method's timeline stays in place
		content.Show = check
	}
	return content
}

func (v *View) Loaded(load view.Load) {
	v.fixed = false
	if load.AtEnd {
		v.c.Player.Position = player.End
	}
}

// Method is the chosen method.
func (v *View) Method() wrong.Method { return v.method }

// Hiding reports whether each verdict is hidden at first, so that a class can guess it.
func (v *View) Hiding() bool { return v.hide }

// Hidden reports whether the verdict on this method and dungeon is still hidden.
func (v *View) Hidden() bool { return v.hide && !v.revealed }

// ToggleHiding starts or stops hiding verdicts.
func (v *View) ToggleHiding() { v.c.Do(func() { v.hide, v.revealed = !v.hide, false }) }

// Reveal goes to the verdict.
func (v *View) Reveal() {
	v.c.Do(func() {
		v.revealed, v.fixed = true, false
		v.c.Start(v.Trial().VerdictStep())
	})
}

// Trial is the chosen method, run on the dungeon.
func (v *View) Trial() wrong.Trial { return v.trial.Value }

// Label names a method with its answer on this dungeon.
func (v *View) Label(method wrong.Method) string { return v.labels.Value[method.Key] }

// Menu is the three methods that most people try first, and the chosen one.
func (v *View) Menu() []wrong.Method {
	return slices.DeleteFunc(wrong.Methods(), func(m wrong.Method) bool { return !isFirst(m) && m.Key != v.method.Key })
}

// More is the other methods.
func More() []wrong.Method { return slices.DeleteFunc(wrong.Methods(), isFirst) }

func isFirst(m wrong.Method) bool {
	return slices.Contains([]string{"greedy", "total", "lowest"}, m.Key)
}

// SetMethod chooses a method. It goes back to step 0, unless the verdict was on screen.
func (v *View) SetMethod(method wrong.Method) {
	v.c.Do(func() {
		v.method, v.trial, v.breaking = method, view.Memo[wrong.Trial]{}, nil
		v.fixed, v.revealed = false, false
		v.c.Player.Position, v.c.Window.Following = min(0, v.c.Player.Position), true
	})
}

// ShowOwn puts the learner's own dungeon back on the board.
func (v *View) ShowOwn() { v.c.Do(v.place.ShowOwn) }

// ShowExample puts the example on the board.
func (v *View) ShowExample() { v.c.Do(func() { v.show(wrong.Example()) }) }

func (v *View) show(d solver.Dungeon) {
	v.place.Show(d)
	v.fixed = false
}

// Break starts the search for a dungeon that defeats the method.
func (v *View) Break() { v.c.Do(func() { v.breaking = v.method.Break(v.place.Sheet().Dungeon()) }) }

// StopBreaking ends that search, and changes nothing.
func (v *View) StopBreaking() { v.c.Do(func() { v.breaking = nil }) }

// BreakShare is how much of the search is done, while the view is busy.
func (v *View) BreakShare() float64 {
	_, share := v.breaking.Progress()
	return share
}

func (v *View) Busy() bool { return v.breaking != nil }

// Tick goes on with the search, and at its end shows the verdict on what it found.
func (v *View) Tick() bool {
	v.breaking.Work(job.Slice)
	if v.breaking.Done() {
		b := v.breaking.Result()
		v.c.Do(func() {
			v.show(b.Dungeon)
			v.c.Player.Position, v.c.Messages.Notice = player.End, b.Says.String()
			v.shown, v.revealed, v.breaking = b.Dungeon, true, nil
		})
	}
	return true
}

// FixedStart is the slider's starting health, its upper end, and whether the board shows it.
func (v *View) FixedStart() (health, most int, showing bool) {
	return max(1, min(v.health, v.most)), v.most, v.fixed && !v.Hidden()
}

// FixStart marks the rooms that the knight reaches alive with this health.
func (v *View) FixStart(health int) {
	v.c.Do(func() {
		v.fixed, v.health, v.check = true, health, view.Memo[board.Script]{}
		v.c.Window.Following = true
	})
}
