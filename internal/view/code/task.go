package code

import (
	"fmt"
	"hash/crc32"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
	"dungeongame/internal/text/link"
	"dungeongame/internal/view"
)

// A Task is the view as a scored exercise. It is one when its link is an embed,
// has starter code, or is made for students.
type Task struct {
	view.Answering

	v       *View
	set     bool
	starter Text
	linked  string // the starter code as the link gave it
	name    string // tells this exercise from others
	student string // whose code is in the editor

	exercise *quiz.Code // as it was at the last refresh
	known    Text       // what its code was then
	shown    bool       // and whether its solution was open
}

func (t *Task) init(v *View) {
	t.v = v
	t.Act = func(act func(quiz.Exercise)) {
		v.c.Act(v, func() {
			try := t.try()
			act(t.Exercise())
			if t.try() > try {
				v.c.Lasting.Set(t.key(), "")
				v.failing = nil
				t.showStarter()
			}
		})
	}
}

// try is the number of the current try.
func (t *Task) try() int {
	tries := t.Work.Record().Tries
	return tries[len(tries)-1].Number
}

func (t *Task) open(from link.State, language lang.Language) {
	*t = Task{Answering: view.Answering{Act: t.Act}, v: t.v, linked: from.Starter, starter: signature(language)}
	t.set = from.View == link.Code && (from.Embed || from.Starter != "" || from.Deal.Dealt() || from.Student != "" || from.NoCredit)
	if from.Starter != "" {
		t.starter = textOf(language, from.Starter)
	}
	t.name, t.student = from.Starter+" "+from.Title+" "+from.Deal.Seed, t.v.c.Visit.Student()
}

// key is the name in lasting storage of the student's code for this exercise.
func (t *Task) key() string {
	return fmt.Sprintf("code exercise 1 %08x", crc32.ChecksumIEEE(fmt.Appendln(nil, t.name, t.student)))
}

// Exercise is nil unless the view is an exercise.
func (t *Task) Exercise() quiz.Exercise {
	if t.exercise == nil {
		return nil
	}
	return t.Work.Exercise()
}

// showKept shows the code that this browser has for the exercise, or else the starter code.
func (t *Task) showKept() {
	if kept := readTexts(t.v.c.Lasting.Get(t.key())); len(kept) == 1 {
		t.v.show(kept[0], "")
	} else {
		t.showStarter()
	}
}

func (t *Task) showStarter() { t.v.show(t.starter, "Starter code") }

// keep puts the learner's own code in the saved progress.
func (t *Task) keep() {
	if text := t.v.text; t.v.own && t.exercise != nil {
		t.v.c.Lasting.Set(t.key(), writeTexts(text))
		t.exercise.Write(text.Language, text.Source)
		t.known.Language, t.known.Source = t.exercise.Source()
	}
}

// judged scores the learner's own code. An example or a solution that is only shown scores nothing.
func (t *Task) judged(r judge.Report) {
	t.keep()
	if t.v.own && t.exercise != nil {
		t.exercise.Judged(r)
	}
}

// refresh records the latest action, and brings the editor in line with an
// exercise that has been restored or has shown its solution.
func (t *Task) refresh() {
	before := t.Work
	t.v.c.Work = nil
	if !t.set {
		return
	}
	if student := t.v.c.Visit.Student(); student != t.student {
		t.student, t.exercise, t.known, t.shown = student, nil, Text{}, false
		if t.v.origin != linkOrigin {
			t.v.failing = nil
			t.showKept()
		}
	}
	t.v.c.Visit.Load() // what another tab has recorded must not be overwritten
	if t.Resume(t.v.c, quiz.CodeKind()) != nil {
		return
	}
	exercise := t.Work.Exercise().(*quiz.Code)
	var saved Text
	saved.Language, saved.Source = exercise.Source()
	changed, opened := saved != t.known, exercise.Shown() && !t.shown
	t.exercise, t.known, t.shown = exercise, saved, exercise.Shown()
	switch {
	case opened:
		t.v.show(worked.Text(t.v.text.Language), "The worked solution")
		t.v.startAfresh()
	case changed && saved.Source != "" && saved != t.v.text && (before != nil || t.v.origin != linkOrigin):
		t.v.adopt(saved)
	}
}
