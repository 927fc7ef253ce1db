//go:build js && wasm

package host

import (
	"syscall/js"
	"time"

	"dungeongame/app/dom"
	"dungeongame/internal/board/message"
	"dungeongame/internal/course/gradebook"
	"dungeongame/internal/text/link"
)

func (s *Scores) openCourse(passMark int) {
	// A reload may come from another view or dungeon, but the score is for the package's own.
	s.OpenState(link.Decode(dom.Meta("dungeon-link")))
	api := findAPI()
	if !api.Present() {
		s.Visit.Unrecorded = "No gradebook was found, so this score will not be recorded. Open the exercise from the course, or hand in a code."
		return
	}
	c, err := gradebook.Open(func(method string, args ...string) string {
		answer := api.Call(method, args...)
		if method == "LMSCommit" && !dom.Window.Get("navigator").Get("onLine").Bool() {
			return "false" // Moodle says "true" even then
		}
		return answer
	}, passMark)
	if err != nil {
		s.Visit.Unrecorded = message.Sentence(err)
		return
	}
	s.scorm = c
	dom.Listen(dom.Window, "pagehide", func(js.Value) bool {
		s.reportToCourse()
		c.Close()
		return false
	})
	s.Messages.Report(s.Visit.Launch(c, s.Refresh))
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

func (s *Scores) reportToCourse() {
	work := s.Visit.Report()
	if work == nil {
		return
	}
	behind := s.scorm.Behind()
	s.recorded = work
	s.scorm.Record(work)
	if s.scorm.Behind() != behind {
		dom.Later(func() {}) // this render is over, so the note needs another
	}
	if !behind {
		s.commitAfter(gradebook.CommitDelay)
	}
}

// commitAfter commits after a delay, and again until that works.
func (s *Scores) commitAfter(delay time.Duration) {
	s.commit.set(delay, func() {
		s.scorm.Record(s.recorded)
		s.scorm.Commit()
		if s.scorm.Behind() {
			s.commitAfter(gradebook.RetryDelay)
		}
	})
}

// Behind is what the student is told while the gradebook has not taken their work, or "".
func (s *Scores) Behind() string {
	if s.InCourse() && s.scorm.Behind() {
		return "Your latest work has not reached the gradebook. Check your connection and keep this page open: it tries again by itself."
	}
	return ""
}
