// Package code is the view My code: an editor, the judge's verdict on what is in
// it, and that code's own run on the board.
package code

import (
	"strings"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/code/replay"
)

// View is the My code view. It joins its four parts to links and to the page.
type View struct {
	Editor
	Runner
	Playback
	Task

	c        *view.Context
	brought  bool // the link's code is the learner's own, from an embed
	runFirst bool // the code is judged as soon as the view is on screen
	inTab    shown
	frames   frames
}

// New has no code until it is given a link.
func New(c *view.Context) *View {
	v := &View{c: c, Playback: Playback{c: c}}
	v.Editor = Editor{c: c, changed: v.textChanged}
	v.Runner = Runner{editor: &v.Editor, playback: &v.Playback, task: &v.Task}
	v.Task = Task{editor: &v.Editor, runner: &v.Runner}
	v.Act = func(act func(quiz.Exercise)) { c.Act(v, func() { v.Task.act(act) }) }
	return v
}

// tabKey is the name in the tab's storage of the draft on screen, after a line
// that holds its state: "new", "judged" or "followed" (judged, and on the dungeon
// that the search found).
const tabKey = "code shown 1"

type shown struct {
	state string
	text  Text
}

// setsExercise reports whether a link makes the view a scored exercise: an embed,
// one with starter code, or one that is made for students.
func setsExercise(s link.State) bool {
	return s.Task == link.Questions && s.Deal.Dealt() || s.View == link.Code && (s.Embed || s.Starter != "" || s.Deal.Dealt() || s.Student != "" || s.NoCredit)
}

func (v *View) Open(from link.State) {
	var language lang.Language
	if (from.View == link.Code || setsExercise(from)) && lang.Runnable(lang.Language(from.Language)) {
		language = lang.Language(from.Language)
	}
	stays := v.store != nil && !v.isSet() && !v.text.Blank()
	v.store, v.starter, v.linked, v.seen = browserDrafts{v.c.Lasting}, nil, from.Starter, seenWork{}
	v.place = v.c.EnterPlace("code", link.State{}, v.c.Own)
	if setsExercise(from) {
		starter := signature(language)
		if from.Starter != "" {
			starter = textOf(language, from.Starter)
		}
		v.store, v.starter = nil, &starter
	}

	state, stored, _ := strings.Cut(v.c.Tab.Get(tabKey), "\n")
	switch kept := readTexts(stored); {
	case from.Source != "":
		v.show(textOf(language, from.Source), linkedCode)
		v.runFirst, v.follow, v.brought = true, from.Dungeon.Rows() == 0, from.OwnCode && (!v.isSet() || from.NoCredit)
	case v.isSet():
		v.showNewest("")
	case stays:
	case len(kept) == 1 && (!kept[0].Blank() || language == ""):
		v.show(kept[0], Own)
		v.runFirst, v.follow = state != "new", state == "followed"
	default:
		v.showNewest(language)
	}
	if from.View == link.Code {
		v.function, v.array, v.byLine, v.BoardInFront = from.Function, from.Array, from.ByLine, false
		v.play(v.judging)
	}
}

func (v *View) Enter(from link.State) int {
	v.place = v.c.EnterPlace("code", from, v.c.Own)
	v.Task.refresh()
	if v.brought {
		function := v.function
		v.adopt(v.text)
		v.function, v.runFirst = function, true
	}
	if v.runFirst {
		v.runFirst = false
		v.start(v.follow && from.Lesson.Rows() == 0)
		if from.Step != 0 {
			v.stepIn, v.BoardInFront = nil, true
		}
	}
	return from.Step
}

func (v *View) Link(into *link.State) {
	into.Function, into.Array, into.ByLine, into.Starter = v.function, v.array, v.byLine, v.linked
	if v.isSet() && v.origin != linkedCode {
		into.Language, into.Step = v.starter.linkLanguage(), 0
		return
	}
	into.Language = v.text.linkLanguage()
	if v.origin != Own {
		v.addSource(into)
	}
	if !v.place.OnOwn() {
		into.Lesson = v.sheet().Dungeon()
	} else if into.Source != "" {
		into.Dungeon = v.c.Own.Dungeon() // a link without rooms would go to the failing dungeon
	}
}

func (v *View) addSource(into *link.State) {
	if v.text.FitsLink() && !v.text.Blank() {
		into.Source, into.Language = v.text.Source, v.text.linkLanguage()
	}
}

// Share adds the code on screen, so that the link can ask someone for help with it.
func (v *View) Share(into *link.State, fromStart bool) {
	v.addSource(into)
	if into.Source != "" {
		into.Starter, into.Deal, into.Tries = "", deal.Spec{}, 0
	}
	into.Step = 0
	if !fromStart && !v.Stale() {
		into.Step = v.c.Player.Step()
	}
}

func (v *View) Refresh() view.Content {
	v.Task.refresh()
	v.keepInTab()
	content := v.content(v.waitedFor)
	if v.isSet() {
		content.Place, content.ReadOnly = nil, v.place.OnOwn() // the score is kept with that dungeon
	}
	return content
}

func (v *View) textChanged(edited bool) {
	v.runFirst, v.brought = false, false
	v.Runner.textChanged(edited)
	if edited {
		v.save(v.text)
	}
	v.keepInTab()
}

func (v *View) keepInTab() {
	now := shown{"new", v.text}
	if v.judging != nil && !v.Stale() {
		now.state = "judged"
		if v.follow || !v.place.OnOwn() {
			now.state = "followed"
		}
	}
	if v.origin == Own && !v.isSet() && now != v.inTab {
		v.inTab = now
		v.c.Tab.Set(tabKey, now.state+"\n"+writeTexts(v.text))
	}
}

// Key runs the code on Ctrl+Enter.
func (v *View) Key(k view.Key) bool {
	used := k.Ctrl && k.Name == "Enter"
	if used {
		v.Run()
	}
	return used
}

// Busy lets the run play before the search for a fix goes on.
func (v *View) Busy() bool {
	return v.waitedFor() || v.Working() && !v.c.Player.Playing() || v.frames.drawNext
}

func (v *View) Tick() (draw bool) { return v.frames.tick(v.Runner.work) }

// Loaded makes a dungeon that was pasted or chosen the learner's own, so that the next Run does not replace it.
func (v *View) Loaded(view.Load) {
	if !v.place.OnOwn() && !v.isSet() {
		v.place.Keep()
	}
	v.follow, v.stepIn = false, (*replay.Show).End
	v.workBriefly()
}
