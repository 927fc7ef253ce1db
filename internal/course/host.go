package course

import (
	"fmt"
	"time"

	"dungeongame/internal/course/gradebook"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/generate/deal"
)

// ReplyTimeout is how long reports wait for a course's record, so that a first small
// score does not overwrite a better one that is on its way.
const ReplyTimeout = 3 * time.Second

// A host is what is known of the course round the page.
type host struct {
	request  string // the ID of the request for its record, once that is made
	awaited  bool
	answered bool
	progress string // its record
	err      error  // why that could not be sent or restored
	waived   bool   // the student has chosen to go on without it
}

// tell gives a keeper the course's record.
func (h *host) tell(k *keeper) error {
	h.err = k.hear(h.progress)
	return h.err
}

// Request reports whether the course must now be asked for its record. The reply is expected under this ID.
func (v *Visit) Request(id string) bool {
	due := v.host.request == "" && !v.Practice() && (v.Dealt() || v.assigned != nil)
	if due {
		v.host.request = id
	}
	return due
}

// Awaits reports whether a reply with this ID is expected. A late one still is.
func (v *Visit) Awaits(id string) bool { return id != "" && id == v.host.request && !v.host.answered }

// GoOn stops waiting for the course's record.
func (v *Visit) GoOn() {
	v.host.awaited = false
	if k := v.assigned; k != nil && k.awaited {
		k.awaited = false
		k.settle()
	}
}

// Fail notes that the course has answered with an error, or with something that is not progress.
func (v *Visit) Fail(err error) {
	v.host.err = err
	v.GoOn()
}

// RecordUnread reports whether the student must be asked before a new score replaces
// one that could not be read. A SCORM gradebook tells its score, so there none is lowered.
func (v *Visit) RecordUnread() bool {
	return v.host.request != "" && v.host.err != nil && !v.host.waived
}

// Hear takes the course's record of the student, which is "" if it has none.
func (v *Visit) Hear(progress string) error {
	v.host.answered, v.host.awaited, v.host.progress = true, false, progress
	record, err := homework.ReadProgress(progress)
	names := err == nil && v.Dealt() && record.Deal == v.link.Deal && record.Student != "" && v.CanSetStudent()
	switch k := v.assigned; {
	case names && deal.Identity(record.Student) != deal.Identity(v.student):
		v.name(record.Student, fromRecord)
	case progress == "" && v.Dealt() && v.nameBy == fromTab && k != nil && !k.acted:
		v.name("", fromTab) // someone else may have logged in since the name was typed
	case k != nil && v.host.tell(k) != nil:
		v.GoOn()
	}
	if names {
		v.nameBy = fromRecord
	}
	if v.host.err != nil {
		return fmt.Errorf("earlier progress was not restored: %w", v.host.err)
	}
	return nil
}

// Launch takes what a SCORM gradebook says of the student. A preview, which has no
// credit and no progress, is practice. resume must call [Visit.Resume] for the exercise.
func (v *Visit) Launch(c *gradebook.Course, resume func()) error {
	const noCredit = "The course opened this for a preview or a review, so your score will not be recorded."
	if !c.Credit && c.Progress == "" {
		v.practise(noCredit)
		return nil
	}
	if !c.Credit {
		v.Unrecorded = noCredit
	}
	// A score with no progress is no deleted attempt: the gradebook has lost the progress.
	v.host = host{answered: c.Progress != "" || !c.Scored(), progress: c.Progress}
	if c.Student != "" {
		v.name(c.Student, fromCourse)
	}
	resume()
	if !v.host.answered {
		v.GoOn()
		return nil
	}
	err := v.Hear(c.Progress)
	if v.assigned != nil {
		v.assigned.reported = "" // the score or the status may have been lost, although the progress arrived
	}
	return err
}

// Report is the work if the course must now be told of it, and otherwise nil.
func (v *Visit) Report() *homework.Work {
	k := v.assigned
	if k == nil || v.Practice() || v.RecordUnread() || k.awaited || len(k.offers) > 0 {
		return nil
	}
	// A course that does not answer has no use for the progress, and a zero could only lower its score.
	silent := v.host.request != "" && !v.host.answered
	if silent && k.work.Best() == 0 || !k.work.Begun() || k.work.Save() == k.reported {
		return nil
	}
	k.reported = k.work.Save()
	if v.host.answered && v.Dealt() {
		v.nameBy = max(v.nameBy, fromRecord) // another name would be a fresh set of tries for the same account
	}
	return k.work
}

// Hosted reports whether a course has answered, and so takes the score.
func (v *Visit) Hosted() bool { return v.host.answered }

// Homework reports whether the link looks like one that a teacher set, and no course takes its score.
func (v *Visit) Homework() bool {
	s := v.link
	return (v.Dealt() || s.Embed || s.Student != "" || s.Starter != "" || s.Title != "") && !v.Practice() && !v.host.answered
}

// HandIn notes that the student has been given a code for the work as it is. The score
// is sent again too, because another browser may have sent a lower one since.
func (v *Visit) HandIn() {
	if k := v.assigned; k != nil {
		k.copy.handedIn, k.reported = k.work.Record().Replies(), ""
		k.store()
	}
}

// Warning says that work is at risk of being lost, forgotten or left unmarked. Usually it is "".
func (v *Visit) Warning() string {
	switch k := v.assigned; {
	case v.Practice():
		return ""
	case k != nil && k.work.Record().Unjudged():
		return "Your code could not be judged, so the score leaves out its marks. Send it to your teacher with Hand in."
	case v.host.answered:
		return ""
	case v.stores.Refuses != nil && v.stores.Refuses():
		return "This browser cannot keep your work. If this is homework, finish it and press Hand in before you leave."
	case !v.Homework() || k == nil || k.awaited || len(k.offers) > 0 || k.work.Record().Replies() <= k.copy.handedIn:
		return ""
	case k.resumed || k.work.Exercise().Done():
		return "If this is homework, press Hand in. Your browser may delete work that is left here."
	}
	return ""
}
