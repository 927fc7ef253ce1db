package course

import (
	"dungeongame/internal/course/homework"
	"dungeongame/internal/text/link"
)

// A Visit is a student's visit to the exercise that a link sets: who they are,
// whether their score is recorded, and their work if its rooms are dealt.
//
// Dealt rooms exist only in that work. They never become the learner's own
// dungeon, so no other view, link or undo can reach them.
type Visit struct {
	// Unrecorded says why the score is not recorded, or is "".
	Unrecorded string

	link    link.State
	damaged bool
	store   homework.Store

	student      string
	studentFixed bool           // a link or a course named the student
	dealt        *homework.Work // nil until the student is known
	kept         string         // its progress as last stored
}

// NewVisit begins with a link and the error of reading it. The store must outlast the tab.
func NewVisit(s link.State, linkErr error, store homework.Store) Visit {
	v := Visit{link: s, store: store, damaged: link.IsDamage(linkErr) && s.View.Scored()}
	switch {
	case v.damaged:
		v.Practise(linkErr.Error() + " This exercise is not scored, and will not be recorded.")
	case s.NoCredit && v.Dealt():
		v.Practise("These rooms are for practice, and your score here will not be recorded. Your homework is in the course page.")
	case s.NoCredit:
		v.Practise("Your score here will not be recorded. For that, answer in the course page.")
	case s.Student != "":
		v.FixStudent(s.Student)
	case v.Dealt():
		v.SetStudent(v.Assignment().RememberedStudent(store))
	}
	return v
}

// Dealt reports whether the link deals its rooms. The exercise is then all that the page offers.
func (v *Visit) Dealt() bool { return v.link.Deal.Dealt() }

// Damaged reports whether the link may not be the exercise that was set.
func (v *Visit) Damaged() bool { return v.damaged }

// Practice reports whether the work counts nowhere: it is neither reported nor handed in.
func (v *Visit) Practice() bool { return v.link.NoCredit }

// Assignment is the dealt exercise.
func (v *Visit) Assignment() homework.Assignment {
	kind, _ := homework.KindOf(v.link)
	return homework.Assign(kind, v.link)
}

// Work is the work on the dealt exercise, or nil while the student must be asked for.
func (v *Visit) Work() *homework.Work { return v.dealt }

// NeedsStudent reports whether the rooms cannot be dealt until the student gives a name.
func (v *Visit) NeedsStudent() bool { return v.Dealt() && v.dealt == nil }

// Student is the student's name or ID, or "".
func (v *Visit) Student() string { return v.student }

// CanSetStudent reports whether the student may give or change their name.
func (v *Visit) CanSetStudent() bool { return !v.studentFixed }

// SetStudent takes the name that the student gave. With "" they are asked again.
func (v *Visit) SetStudent(name string) {
	if v.studentFixed {
		return
	}
	v.student, v.dealt = link.OneLine(name, link.MaxStudent), nil
	if v.Dealt() && v.student != "" {
		v.Assignment().RememberStudent(v.store, v.student)
		v.deal()
	}
}

// FixStudent takes a name that the student cannot change.
func (v *Visit) FixStudent(name string) {
	name, v.studentFixed = link.OneLine(name, link.MaxStudent), true
	if name != v.student || v.dealt == nil {
		v.student = name
		v.deal()
	}
}

// InCourse takes what a SCORM gradebook says of the student. A preview, which has
// no credit and no progress, is practice.
func (v *Visit) InCourse(student string, credit, hasProgress bool) {
	const noCredit = "The course opened this for a preview or a review, so your score will not be recorded."
	switch {
	case !credit && !hasProgress:
		v.Practise(noCredit)
	case !credit:
		v.Unrecorded = noCredit
	}
	if student != "" && !v.Practice() {
		v.FixStudent(student)
	}
}

// Continue takes the student's name from the progress that a course kept for them.
func (v *Visit) Continue(saved string) {
	if kept, err := homework.ReadProgress(saved); err == nil && v.Dealt() && kept.Deal == v.link.Deal && kept.Student != "" && !v.studentFixed {
		v.FixStudent(kept.Student)
	}
}

// Practise makes the visit one that counts nowhere, for this reason. A dealt
// exercise gets the rooms of no student, so that it gives no answer away.
func (v *Visit) Practise(reason string) {
	v.link, v.Unrecorded, v.dealt = v.link.ForPractice(), reason, nil
	v.FixStudent("")
}

func (v *Visit) deal() {
	if v.Dealt() {
		v.dealt, _ = homework.NewDealt(v.Assignment(), v.student) // every size that can be dealt fits every exercise
		v.Load()
	}
}

// CanShow reports whether Show me is offered. It is not in the practice copy of
// homework whose answer is the same on every dungeon.
func (v *Visit) CanShow() bool { return !(v.Dealt() && v.Practice() && v.Assignment().Kind.OneAnswer) }

// Load takes in what other tabs have done to dealt work, and reports whether
// that replaced its exercise.
func (v *Visit) Load() bool {
	if v.dealt == nil {
		return false
	}
	before := v.dealt.Exercise()
	v.dealt.Load(v.store)
	v.kept = v.dealt.Save()
	return v.dealt.Exercise() != before
}

// Keep stores dealt work, if it has changed.
func (v *Visit) Keep() {
	if v.dealt != nil && v.dealt.Save() != v.kept {
		v.dealt.Keep(v.store)
		v.kept = v.dealt.Save()
	}
}

// Link adds what the address must hold for a reload to continue the visit.
func (v *Visit) Link(into *link.State) {
	into.Student, into.NoCredit = v.link.Student, v.link.NoCredit && !v.damaged
	if v.Dealt() {
		*into = link.State{
			View: v.link.View, Task: v.link.Task, Title: v.link.Title, Starter: v.link.Starter, Language: v.link.Language,
			Embed: into.Embed, Lock: into.Lock, NoCode: into.NoCode, Theme: into.Theme,
			Deal: v.link.Deal, Tries: v.link.Tries, Student: into.Student, NoCredit: into.NoCredit,
		}
	}
}
