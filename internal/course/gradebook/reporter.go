// Package gradebook decides what a course is told about an exercise, and speaks
// SCORM 1.2 to its gradebook.
package gradebook

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"dungeongame/internal/course/homework"
)

// ReplyTimeout is how long reports wait for the host's saved progress, so that a
// first small score does not overwrite a better one that is on its way.
const ReplyTimeout = 3 * time.Second

// A Reporter decides when a host is told a score. Loading and restoring are
// never reported: a zero sent on load would overwrite an earlier result.
type Reporter struct {
	Request string // the id of the unanswered request for progress

	assignment string         // the description of the one that is followed
	work       *homework.Work // on it, as last seen; nil until the student has given a name
	reported   string         // the progress that the host already has, or does not need
	acted      bool           // the student has done something in this visit
	waiting    bool
}

// Ask starts to follow an assignment that is new, and reports whether it was. The
// host must then be asked for its progress, in a request with this id.
func (r *Reporter) Ask(a homework.Assignment, id string) bool {
	if a.String() == r.assignment {
		return false
	}
	*r = Reporter{Request: id, assignment: a.String(), waiting: true}
	return true
}

// TimeOut stops waiting for the reply to a request. A late reply is still taken.
func (r *Reporter) TimeOut(id string) { r.waiting = r.waiting && r.Request != id }

// follow takes the work on screen, and reports whether it is on the assignment.
// Undo can bring the same work back as a new copy.
func (r *Reporter) follow(work *homework.Work) bool {
	if work == nil || work.Record().Assignment.String() != r.assignment {
		return false
	}
	if work != r.work && (r.work == nil || work.Restore(r.work.Save()) != nil) {
		r.reported, r.acted = work.Save(), false // it is the first work, or another student's
	}
	r.work, r.acted = work, r.acted || work.Save() != r.reported
	return true
}

// Reply merges the progress that the host kept, which may be "", into the work.
// The host is told again if the student has begun meanwhile, or has a better score.
func (r *Reporter) Reply(saved string, onScreen *homework.Work) error {
	r.Request, r.waiting = "", false
	r.follow(onScreen)
	if saved == "" || r.work == nil {
		return nil
	}
	if err := r.work.Restore(saved); err != nil {
		return fmt.Errorf("earlier progress was not restored: %w", err)
	}
	r.reported = r.work.Save()
	if kept, err := homework.ReadProgress(saved); r.acted || err == nil && kept.Best() < r.work.Best() {
		r.reported = ""
	}
	return nil
}

// Repeat makes the work due, although the student has done nothing new.
func (r *Reporter) Repeat() { r.reported = "" }

// Due reports whether the host must now be told of the work on screen, which may be nil.
func (r *Reporter) Due(onScreen *homework.Work) bool {
	if !r.follow(onScreen) || r.waiting || !onScreen.Begun() || onScreen.Save() == r.reported {
		return false
	}
	r.reported = onScreen.Save()
	return true
}

// ReadPassMark reads a typed pass mark; an empty one is 100. Scores are whole,
// so 79.5 asks for 80. A mark out of range is kept, for the export to refuse.
func ReadPassMark(text string) int {
	mark, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 100
	}
	return int(math.Ceil(max(-1e6, min(mark, 1e6))))
}
