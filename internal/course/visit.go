// Package course decides whose work is on the page, where it is kept, and what a
// course is told of it. Its folders hold the exercises, their marks and the class report.
package course

import (
	"cmp"
	"maps"
	"slices"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board/message"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// A Visit is a student's visit to a link: who they are, their work on the exercise
// that the link sets, and their work on any other exercise that they open.
//
// Dealt rooms exist only in the work. They never become the learner's own
// dungeon, so no other view, link or undo can reach them.
type Visit struct {
	// Unrecorded says why the score is not recorded, or is "".
	Unrecorded string

	claims
	host    host
	link    link.State
	kind    quiz.Kind      // of the link's exercise, if it has one
	rooms   solver.Dungeon // its fixed rooms, if they arrived
	damaged bool

	student string
	nameBy  source

	assigned *keeper            // nil until the exercise is opened and its student is known
	others   map[string]*keeper // the latest other exercise of each kind
}

// A source is where the student's name came from.
type source int

const (
	fromTab    source = iota // it was typed before a reload, or there is none
	fromTyping               // it was typed on this page
	fromRecord               // the course's record has it
	fromCourse               // a gradebook or the link gave it
)

// Open begins a visit to a link, with the error of reading it.
func (v *Visit) Open(stores Stores, s link.State, linkErr error) {
	made := v.made
	if made == nil {
		made = map[string]bool{}
	}
	*v = Visit{claims: claims{stores, made}, host: host{awaited: stores.Framed}, link: s, rooms: s.Dungeon, others: map[string]*keeper{}}
	if v.rooms.Rows() == 0 && linkErr == nil {
		v.rooms = generate.Classic()
	}
	kind, kindErr := homework.KindOf(s)
	v.kind, v.damaged = kind, link.IsDamage(linkErr) && s.View.Scored() || kindErr != nil
	const notScored = " This exercise is not scored, and will not be recorded."
	switch {
	case kindErr != nil:
		v.practise(message.Sentence(kindErr) + notScored)
	case v.damaged:
		v.practise(linkErr.Error() + notScored)
	case s.NoCredit && v.Dealt():
		v.practise("These rooms are for practice, and your score here will not be recorded. Your homework is in the course page.")
	case s.NoCredit:
		v.practise("Your score here will not be recorded. For that, answer in the course page.")
	case s.Student != "":
		v.name(s.Student, fromCourse)
	case v.Dealt():
		v.name(v.get(v.nameKey()), fromTab)
	}
}

// Dealt reports whether the link deals its rooms. The exercise is then all that the page offers.
func (v *Visit) Dealt() bool { return v.link.Deal.Dealt() }

// Damaged reports whether the link may not be the exercise that was set.
func (v *Visit) Damaged() bool { return v.damaged }

// Practice reports whether the work counts nowhere: it is neither reported nor handed in.
func (v *Visit) Practice() bool { return v.link.NoCredit }

// Assignment is the exercise that the link sets.
func (v *Visit) Assignment() homework.Assignment {
	if v.assigned != nil {
		return v.assigned.work.Record().Assignment
	}
	return homework.Assign(v.kind, v.link)
}

// Assigned is the work on that exercise, or nil until it is open.
func (v *Visit) Assigned() *homework.Work {
	if v.assigned == nil {
		return nil
	}
	return v.assigned.work
}

// NeedsStudent reports whether the rooms cannot be dealt until the student gives a name.
func (v *Visit) NeedsStudent() bool { return v.Dealt() && v.assigned == nil }

// LastStudent is the name that was last typed for these dealt rooms in this browser, or "".
func (v *Visit) LastStudent() string { return v.stores.Lasting.Get(v.nameKey()) }

func (v *Visit) nameKey() string { return "student-" + homework.Digest(v.Assignment().RoomsID()) }

// CanSetStudent reports whether the student may give or change their name.
func (v *Visit) CanSetStudent() bool { return v.nameBy < fromRecord }

// SetStudent takes the name that the student typed for dealt rooms. With "" they are asked again.
func (v *Visit) SetStudent(name string) {
	if v.CanSetStudent() {
		v.name(name, fromTyping)
		v.set(v.nameKey(), v.student)
		v.stores.Lasting.Set(v.nameKey(), cmp.Or(v.student, v.LastStudent()))
	}
}

// name makes the visit another student's.
func (v *Visit) name(name string, by source) {
	v.student, v.nameBy, v.assigned = link.OneLine(name, link.MaxStudent), by, nil
	clear(v.others)
	if v.Dealt() && (v.student != "" || v.Practice()) {
		v.assigned = v.keep(v.Assignment(), trace.Run{}, true) // every size that can be dealt fits every exercise
	}
}

// practise makes the visit one that counts nowhere, for this reason. A dealt
// exercise gets the rooms of no student, so that it gives no answer away.
func (v *Visit) practise(reason string) {
	v.link, v.Unrecorded, v.host = v.link.ForPractice(), reason, host{}
	v.name("", fromCourse)
}

// Resume records the student's latest action, and returns their work of this kind:
// on the dealt rooms, or else on the run's dungeon.
func (v *Visit) Resume(kind quiz.Kind, solve func() trace.Run, title string) (work *homework.Work, err error) {
	k := v.assigned
	if !v.Dealt() {
		k, err = v.fixed(kind, solve(), title)
	}
	if err != nil {
		return nil, err
	}
	k.update()
	return k.work, nil
}

func (v *Visit) fixed(kind quiz.Kind, run trace.Run, title string) (*keeper, error) {
	d := run.Dungeon()
	for _, open := range []*keeper{v.assigned, v.others[kind.Key]} {
		if open != nil && open.work.Record().Kind.ID() == kind.ID() && d.Equal(open.work.Run().Dungeon()) {
			return open, nil
		}
	}
	if _, err := kind.New(run); err != nil {
		return nil, err
	}
	assigned := kind.ID() == v.kind.ID() && d.Equal(v.rooms)
	k := v.keep(homework.Assign(kind, link.State{Dungeon: d, Title: title}), run, assigned)
	if assigned {
		v.assigned = k
	} else {
		v.others[kind.Key] = k
	}
	return k, nil
}

// keep opens the student's work on an assignment. Only the link's own exercise asks
// about earlier work, or has a course's record.
func (v *Visit) keep(a homework.Assignment, run trace.Run, assigned bool) *keeper {
	student := v.student
	k := &keeper{claims: v.claims, key: v.storeKey(a), named: student != "", sure: student != "" && v.nameBy == fromCourse, awaited: assigned && v.host.awaited}
	k.begin = func() *homework.Work {
		work, _ := homework.New(a, student, run) // the exercise is known to fit the rooms
		return work
	}
	k.restart()
	v.migrate(k)
	if !assigned || !v.host.answered || v.host.tell(k) != nil {
		k.settle()
	}
	if !assigned || v.Practice() {
		k.offers = nil
	}
	return k
}

// storeKey is the owner of stored work: this student, and this assignment. Dealt work
// goes by its seed alone, so that a changed link gives no fresh tries.
func (v *Visit) storeKey(a homework.Assignment) string {
	owner := []string{a.Kind.ID(), a.RoomsID(), deal.Identity(v.student)}
	switch {
	case v.Practice():
		owner = append(owner, "practice", v.link.Title, v.link.Starter)
	case !v.Dealt() && (v.link.Embed || v.student != "" || a.Kind.View == link.Code):
		owner = append(owner, v.link.Title, v.link.Starter) // in any other exercise the learner can change the title
	}
	return "work-" + homework.Digest(owner...)
}

// Offers is the earlier work in this browser that may or may not count. Until the
// student has said, none of it is shown and nothing is sent.
func (v *Visit) Offers() []Copy {
	if v.assigned == nil {
		return nil
	}
	return v.assigned.offers
}

// Asks reports whether the student must answer a question before this view is shown.
func (v *Visit) Asks(view link.View) bool {
	return v.NeedsStudent() || (len(v.Offers()) > 0 || v.RecordUnread()) && (view == v.link.View || v.Dealt())
}

// Accept continues one of the offers.
func (v *Visit) Accept(offer int) {
	if offer < len(v.Offers()) {
		v.assigned.accept(offer)
	}
}

// Decline goes on without any of them or, if there are none, without the course's record.
func (v *Visit) Decline() {
	if len(v.Offers()) > 0 {
		v.assigned.decline()
	} else {
		v.host.waived = true
	}
}

// CanShow reports whether Show me is offered. It is not in the practice copy of
// homework whose answer is the same on every dungeon.
func (v *Visit) CanShow(kind quiz.Kind) bool { return !(v.Dealt() && v.Practice() && kind.OneAnswer) }

// Load takes in what other tabs have done, and reports whether that replaced an exercise.
func (v *Visit) Load() (replaced bool) {
	for _, k := range slices.AppendSeq([]*keeper{v.assigned}, maps.Values(v.others)) {
		replaced = k != nil && k.load() || replaced
	}
	return replaced
}

// Link adds what the address must hold for a reload to continue the visit.
func (v *Visit) Link(into *link.State) {
	into.Student, into.NoCredit = v.link.Student, v.link.NoCredit && !v.damaged
	if v.Dealt() {
		*into = link.State{
			View: v.link.View, Task: v.link.Task, Ask: v.link.Ask, Title: v.link.Title, Starter: v.link.Starter, Language: v.link.Language,
			Embed: into.Embed, Lock: into.Lock, NoCode: into.NoCode, Theme: into.Theme,
			Deal: v.link.Deal, Tries: v.link.Tries, Student: into.Student, NoCredit: into.NoCredit,
		}
	}
}
