//go:build js && wasm

package host

import (
	"cmp"
	"errors"
	"strings"
	"syscall/js"
	"time"

	"dungeongame/app/dom"
	"dungeongame/internal/course/gradebook"
)

// reportToParent asks the parent frame about a new exercise, and sends it any new score.
func (s *Scores) reportToParent() {
	assignment, assigned := s.Assignment()
	if id := messageID(); assigned && s.reporter.Ask(assignment, id) {
		post(map[string]any{"subject": "SPLICE.getState", "message_id": id, "activity_id": assignment.ID()})
		time.AfterFunc(gradebook.ReplyTimeout, func() { dom.Later(func() { s.reporter.TimeOut(id) }) })
	}
	if work := s.Assigned(); s.reporter.Due(work) {
		post(map[string]any{
			"subject": "SPLICE.reportScoreAndState", "message_id": messageID(), "activity_id": assignment.ID(),
			"score": work.Best(), "state": map[string]any{"progress": work.Save()},
		})
		// Another name would be a fresh set of tries for the same account.
		if s.answered && s.Visit.Dealt() && s.Visit.CanSetStudent() {
			dom.Later(func() { s.Visit.FixStudent(s.Visit.Student()) })
		}
	}
}

// takeReply takes the parent's reply to the request for progress, and no other message.
func (s *Scores) takeReply(e js.Value) bool {
	data := dom.OutsideOf(e, "data")
	if s.reporter.Request == "" || !e.Get("source").Equal(dom.Window.Get("parent")) ||
		!data.Get("subject").Is("SPLICE.getState.response") || !data.Get("message_id").Is(s.reporter.Request) {
		return false
	}
	saved, err := keptProgress(data)
	s.answered = err == nil
	s.Messages.Report(cmp.Or(s.restore(saved), err))
	return true
}

// keptProgress is the progress in a reply, or "" from a host that has none yet.
func keptProgress(reply dom.Outside) (string, error) {
	state := reply.Get("state")
	// Runestone stores the state as JSON text.
	if text, _ := state.Text(); strings.HasPrefix(text, "{") {
		_ = dom.Try(func() { state = dom.OutsideOf(dom.Window.Get("JSON").Call("parse", text), "progress") }) // bad JSON is refused as damaged progress
	} else if state.IsObject() {
		state = state.Get("progress")
	}
	switch saved, isText := state.Text(); {
	case isText:
		return saved, nil
	case reply.Get("error").Present():
		return "", errors.New("the course page could not send your earlier progress, if you have any")
	case state.Present():
		return "", errors.New("earlier progress was not restored: the saved progress is damaged")
	}
	return "", nil
}
