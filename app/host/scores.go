//go:build js && wasm

// Package host is the browser's end of the address bar, and of the messages and
// calls that reach a course page.
package host

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strconv"
	"syscall/js"
	"time"

	"dungeongame/app/dom"
	"dungeongame/internal/course"
	"dungeongame/internal/course/gradebook"
	"dungeongame/internal/workspace"
)

// Scores tells the course page round the app, if there is one, of the learner's work.
type Scores struct {
	*workspace.Workspace
	reporter gradebook.Reporter
	course   *gradebook.Course // set in a SCORM package
	commit   *time.Timer
}

// Watch opens a SCORM package's gradebook, and listens to the parent frame.
func (s *Scores) Watch() {
	if passMark, err := strconv.Atoi(dom.Meta("dungeon-pass-mark")); err == nil {
		s.openCourse(passMark)
	}
	dom.Listen(dom.Window, "message", s.takeReply)
}

// InCourse reports whether a SCORM gradebook is open.
func (s *Scores) InCourse() bool { return s.course != nil }

func (s *Scores) openCourse(passMark int) {
	// A reload may come from another view or dungeon, but the score is for the package's own.
	// The gradebook alone says what the progress is, since a new attempt may use the same tab.
	s.Progress = course.Progress{}
	s.Open(dom.Meta("dungeon-link"))
	api, exercise := findAPI(), s.Assigned()
	if exercise == nil {
		return
	}
	if !api.Present() {
		s.Messages.Report(errors.New("no gradebook was found, so this score will not be recorded: open the exercise from the course"))
		return
	}
	session, saved, err := gradebook.Open(api.Call, passMark)
	if err == nil {
		s.course = session
		s.reporter.Ask(exercise, "")
		err = s.reporter.Reply(saved)
		dom.Listen(dom.Window, "pagehide", func(js.Value) bool {
			s.report()
			session.Close()
			return false
		})
	}
	s.Messages.Report(err)
}

// findAPI looks for the SCORM runtime up the frames, then up the opener's.
func findAPI() dom.Outside {
	for _, start := range []dom.Outside{dom.OutsideOf(dom.Window, "window"), dom.OutsideOf(dom.Window, "top").Get("opener")} {
		for at, last := start, (dom.Outside{}); at.Present() && !at.Is(last); at, last = at.Get("parent"), at {
			if api := at.Get("API"); api.Present() {
				return api
			}
		}
	}
	return dom.Outside{}
}

func post(message map[string]any) { dom.Window.Get("parent").Call("postMessage", message, "*") }

func messageID() string { return strconv.FormatUint(rand.Uint64(), 36) }

// Rendered asks the parent frame about a new exercise, and reports any new score.
func (s *Scores) Rendered() {
	if id := messageID(); dom.Framed() && s.course == nil && s.reporter.Ask(s.Assigned(), id) {
		post(map[string]any{"subject": "SPLICE.getState", "message_id": id})
		time.AfterFunc(gradebook.ReplyTimeout, func() { dom.Later(func() { s.reporter.TimeOut(id) }) })
	}
	s.report()
}

func (s *Scores) report() {
	switch report, due := s.reporter.Due(s.Assigned()); {
	case !due:
	case s.course == nil:
		post(map[string]any{
			"subject": "SPLICE.reportScoreAndState", "message_id": messageID(),
			"score": report.Score, "state": map[string]any{"progress": report.Progress},
		})
	default:
		if err := s.course.Record(report); err != nil {
			dom.Later(func() { s.Messages.Report(err) }) // this render is over, so the alert needs another
		}
		if s.commit != nil {
			s.commit.Stop()
		}
		s.commit = time.AfterFunc(gradebook.CommitDelay, func() { dom.Later(func() { s.Messages.Report(s.course.Commit()) }) })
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
	s.Messages.Report(cmp.Or(s.reporter.Reply(saved), err))
	return true
}

// keptProgress is the progress in a reply, or "" from a host that has none yet.
func keptProgress(reply dom.Outside) (string, error) {
	state := reply.Get("state")
	if state.IsObject() {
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
