package code

import (
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/judge"
	"dungeongame/internal/view"
)

// A Task is the view as a scored exercise. The student's code is in their work
// on it and nowhere else. Only their own editing, or a run of it, is saved as their answer.
type Task struct {
	view.Answering

	editor *Editor
	runner *Runner
	linked string // the starter code as the link gave it
	seen   seenWork
}

// seenWork is the student's work as it was at the last refresh.
type seenWork struct {
	work     *homework.Work
	exercise *quiz.Code
	answer   Text
	shown    bool // its solution was open
}

func answerOf(exercise *quiz.Code) (answer Text) {
	answer.Language, answer.Source = exercise.Source()
	return answer
}

// isSet reports whether the view is an exercise.
func (t *Task) isSet() bool { return t.editor.starter != nil }

// Exercise is nil unless the view is an exercise.
func (t *Task) Exercise() quiz.Exercise {
	if t.seen.exercise == nil {
		return nil
	}
	return t.Part()
}

// act runs an action of the exercise. A new try begins with the starter code.
func (t *Task) act(act func(quiz.Exercise)) {
	try := t.Work.Record().Current().Number
	act(t.Part())
	if t.Work.Record().Current().Number > try {
		keepDraft(t.Work, Text{}, Text{})
	}
}

// save makes a text the student's answer.
func (t *Task) save(text Text) {
	if t.seen.exercise != nil {
		t.seen.exercise.Write(text.Language, text.Source)
		t.seen.answer = answerOf(t.seen.exercise)
	}
}

// judged scores the student's own code, which they may have edited while it ran.
func (t *Task) judged(j *judging, r judge.Report) {
	if t.seen.exercise != nil && j.own {
		t.save(j.text)
		t.seen.exercise.Judged(r)
		t.save(t.editor.text)
	}
}

// refresh records the latest action, and brings the editor in line with work that
// is another student's, has been restored, or has shown its solution.
func (t *Task) refresh() {
	t.editor.c.Work = nil
	if !t.isSet() || t.Resume(t.editor.c, quiz.CodeKind()) != nil {
		return
	}
	exercise := t.Part().(*quiz.Code)
	before, now := t.seen, seenWork{t.Work, exercise, answerOf(exercise), exercise.Shown()}
	t.seen, t.editor.store = now, t.Work
	switch {
	case now == before:
	case now.shown && (!before.shown || now.work != before.work):
		t.keepAnswer()
		t.editor.show(worked.Text(t.editor.text.Language), workedCode)
		t.runner.startAfresh()
	case t.editor.origin == linkedCode && (before.work == nil || now.answer.Source == ""):
		t.keepAnswer()
		t.editor.listDrafts()
	case now.work != before.work || now.answer.Source == "" || now.answer != before.answer:
		t.keepAnswer()
		t.showAnswer()
	}
}

// keepAnswer adds an answer that came from the course or another tab to the drafts.
func (t *Task) keepAnswer() {
	if t.seen.answer.Source != "" {
		keepDraft(t.Work, t.seen.answer, Text{})
	}
}

// showAnswer shows the newest draft, which is there even if the answer was too long for the course to keep.
func (t *Task) showAnswer() {
	t.runner.playback.place.ShowOwn()
	if drafts := readTexts(t.Work.Drafts()); len(drafts) > 0 && drafts[0].Source != "" {
		t.editor.show(drafts[0], Own)
	} else {
		t.editor.show(*t.editor.starter, starterCode)
	}
}
