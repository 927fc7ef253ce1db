// Package code is the view My code: an editor, the judge's verdict on what is in
// it, and that code's own run on the board.
package code

import (
	"strings"

	"dungeongame/internal/generate/deal"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
	"dungeongame/internal/view/code/replay"
	"dungeongame/internal/view/edit"
)

// View is the My code view. It joins its four parts to links and to the page.
type View struct {
	Editor
	Runner
	Playback
	Task

	c        *view.Context
	opened   bool // a link has been opened
	runFirst bool // the code is judged as soon as the view is on screen
	inTab    shown
	frames   frames
}

// New has no code until it is given a link.
func New(c *view.Context) *View {
	v := &View{c: c, Playback: Playback{c: c}}
	v.Editor = Editor{c: c, changed: v.textChanged}
	v.Runner = Runner{editor: &v.Editor, playback: &v.Playback, task: &v.Task}
	v.Task.init(v)
	return v
}

const linkOrigin = "Code from a link"

// tabKey is the name in the tab's storage of the draft on screen, after a line
// that holds its state: "new", "judged" or "followed" (judged, and on the dungeon
// that the search found).
const tabKey = "code shown 1"

type shown struct {
	state string
	text  Text
}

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
		v.play(v.judging)
	}
}

func (v *View) Enter(from link.State) int {
	if from.Lesson.Rows() > 0 {
		v.failing, v.follow = edit.NewSheet(from.Lesson, ""), false
	} else if v.sheet().Dungeon().Equal(v.c.Own.Dungeon()) {
		v.failing = nil
	}
	if v.runFirst {
		v.runFirst = false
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
	v.keepInTab()
	content := v.content(v.working())
	content.ReadOnly = v.Task.set && v.failing == nil // the score is kept with that dungeon
	return content
}

func (v *View) textChanged() {
	v.runFirst = false
	v.Runner.textChanged()
	v.Task.keep()
	v.keepInTab()
}

func (v *View) keepInTab() {
	now := shown{"new", v.text}
	if v.judging != nil && !v.Stale() {
		now.state = "judged"
		if v.follow || v.failing != nil {
			now.state = "followed"
		}
	}
	if v.own && !v.Task.set && now != v.inTab {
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

func (v *View) Busy() bool { return v.working() || v.frames.drawNext }

func (v *View) Tick() (draw bool) { return v.frames.tick(v.Runner.work) }

// Loaded makes a dungeon that was pasted or chosen the learner's own, so that the next Run does not replace it.
func (v *View) Loaded(view.Load) {
	if v.failing != nil {
		v.c.Own.Replace(v.failing.Dungeon(), "")
		v.c.OwnChosen = true
	}
	v.failing, v.follow, v.stepIn = nil, false, (*replay.Show).End
	v.workBriefly()
}
