//go:build js && wasm

// Package host is the browser's end of the address bar, of storage, and of the
// course round the app: its SPLICE messages and its SCORM runtime.
package host

import (
	"math/rand/v2"
	"strconv"
	"syscall/js"
	"time"

	"dungeongame/app/dom"
	"dungeongame/internal/course/gradebook"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/workspace"
)

// Scores tells the course round the app, if there is one, of the learner's work.
type Scores struct {
	*workspace.Workspace
	scorm         *gradebook.Course // nil outside a SCORM package
	recorded      *homework.Work    // what that was last given
	commit, reply timer
	persisting    bool // the browser has been asked not to delete its storage
}

// Watch opens a SCORM package's gradebook, and listens to the parent frame and to other tabs.
func (s *Scores) Watch() {
	if passMark, err := strconv.Atoi(dom.Meta("dungeon-pass-mark")); err == nil {
		s.openCourse(passMark)
	}
	if dom.Framed() {
		dom.Listen(dom.Window, "pagehide", noteLeaving)
	}
	dom.Listen(dom.Window, "message", s.takeReply)
	dom.Listen(dom.Window, "storage", func(js.Value) bool { return s.Visit.Load() })
}

// InCourse reports whether a SCORM gradebook is open.
func (s *Scores) InCourse() bool { return s.scorm != nil }

// Recorded reports whether a course is known to take the score.
func (s *Scores) Recorded() bool {
	if s.InCourse() {
		return s.scorm.Credit && !s.scorm.Behind()
	}
	return s.Visit.Hosted()
}

// Rendered reports any new work.
func (s *Scores) Rendered() {
	if s.InCourse() {
		s.reportToCourse()
	} else if dom.Framed() {
		s.reportToParent()
	}
	if work := s.Assigned(); !s.persisting && work != nil && work.Begun() && s.Visit.Homework() {
		s.persisting = true
		go persist()
	}
}

// A timer does one thing after a delay, and then the page is drawn.
type timer struct{ running *time.Timer }

func (t *timer) set(delay time.Duration, do func()) {
	t.stop()
	t.running = time.AfterFunc(delay, func() { dom.Later(do) })
}

func (t *timer) stop() {
	if t.running != nil {
		t.running.Stop()
	}
}

func post(message map[string]any) { dom.Window.Get("parent").Call("postMessage", message, "*") }

func messageID() string { return strconv.FormatUint(rand.Uint64(), 36) }
