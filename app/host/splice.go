//go:build js && wasm

package host

import (
	"errors"
	"strings"
	"syscall/js"

	"dungeongame/app/dom"
	"dungeongame/internal/course"
)

// reportToParent asks the parent frame about a new exercise, and sends it any new score.
func (s *Scores) reportToParent() {
	if id := messageID(); s.Visit.Request(id) {
		post(map[string]any{"subject": "SPLICE.getState", "message_id": id, "activity_id": s.Visit.Assignment().ID()})
		s.reply.set(course.ReplyTimeout, func() {
			if s.Visit.Awaits(id) {
				s.Visit.GoOn()
			}
		})
	}
	named := s.Visit.CanSetStudent()
	if work := s.Visit.Report(); work != nil {
		post(map[string]any{
			"subject": "SPLICE.reportScoreAndState", "message_id": messageID(), "activity_id": s.Visit.Assignment().ID(),
			"score": work.Best(), "state": map[string]any{"progress": work.Save()},
		})
	}
	if named != s.Visit.CanSetStudent() {
		dom.Later(func() {}) // this render is over, so "Not you?" needs another to go
	}
}

// takeReply takes the parent's reply to the request for progress, and no other message.
func (s *Scores) takeReply(e js.Value) bool {
	data := dom.OutsideOf(e, "data")
	id, _ := data.Get("message_id").Text()
	if !e.Get("source").Equal(dom.Window.Get("parent")) || !data.Get("subject").Is("SPLICE.getState.response") || !s.Visit.Awaits(id) {
		return false
	}
	saved, err := keptProgress(data)
	if err == nil {
		err = s.Visit.Hear(saved)
	} else {
		s.Visit.Fail(err)
	}
	s.Messages.Report(err)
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
