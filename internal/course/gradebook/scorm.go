// Package gradebook speaks SCORM 1.2 to a course's gradebook.
package gradebook

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"time"

	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
)

const (
	// CommitDelay is the pause in the learner's work after which progress is committed.
	CommitDelay = 2 * time.Second
	// RetryDelay is the time between attempts to send what the gradebook did not take.
	RetryDelay = 5 * time.Second
)

const (
	scoreKey    = "cmi.core.score.raw"
	statusKey   = "cmi.core.lesson_status"
	progressKey = "cmi.suspend_data"

	incomplete, passed, failed = "incomplete", "passed", "failed"
)

// ReadPassMark reads a typed pass mark; an empty one is 100. Scores are whole,
// so 79.5 asks for 80. A mark out of range is kept, for the export to refuse.
func ReadPassMark(text string) int {
	mark, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 100
	}
	return int(math.Ceil(max(-1e6, min(mark, 1e6))))
}

// A Course is an open SCORM session.
type Course struct {
	Student  string // the gradebook's ID for them
	Progress string // what the last session left
	Credit   bool   // the gradebook records this session; it does not in a preview or a review

	session
	passMark float64
	score    float64 // out of 100, as the gradebook has it; -1 for none
	refused  bool    // the runtime did not take a value of the last Record

	interactions int             // how many the gradebook has
	written      map[string]bool // their ids
}

// Open begins a session.
func Open(api API, passMark int) (*Course, error) {
	if api("LMSInitialize", "") != "true" {
		return nil, errors.New("the gradebook did not answer, so this score will not be recorded: open the exercise again from the course")
	}
	c := &Course{session: session{api: api, known: map[string]string{}}, passMark: float64(passMark), score: -1, written: map[string]bool{}}
	c.Student, c.Credit = c.get("cmi.core.student_id"), c.get("cmi.core.credit") != "no-credit"
	c.Progress = strings.TrimSuffix(c.get(progressKey), ".") // its stand-in ends with a dot
	if score, err := strconv.ParseFloat(c.get(scoreKey), 64); err == nil {
		c.score = math.Round(score) // it may be a stand-in
	}
	c.countInteractions()
	// Left unset, the status becomes "completed" when the session ends.
	if status := c.get(statusKey); c.Credit && (status == "" || status == "not attempted") {
		c.setStatus(incomplete)
	}
	// Without this the next session would start with no progress.
	c.set("cmi.core.exit", "suspend", "")
	return c, nil
}

// Scored reports whether the gradebook has a score.
func (c *Course) Scored() bool { return c.score >= 0 }

// Record stores the work. The score never goes down, and "passed" is never taken
// back. A new score or status is committed at once. Other progress waits for Commit
// or Close, because a commit may hold the page until the course's server answers.
func (c *Course) Record(w *homework.Work) {
	if !c.Credit {
		return
	}
	score, status := c.score, c.known[statusKey]
	done := w.Exercise().Done()
	stored := c.set(progressKey, w.Save(), w.Save()+".")
	// A try that has earned nothing yet has no score: some gradebooks fail any below the mark.
	if earned := float64(quiz.Percent(w.Best())); earned > 0 || done {
		c.score = max(c.score, earned)
		c.setNumber("cmi.core.score.min", 0)
		c.setNumber("cmi.core.score.max", 100)
		stored = c.setNumber(scoreKey, c.score) && stored
	}
	// Moodle reopens a failed attempt only for review, so dealt work fails only when its tries are used up.
	next := incomplete
	if status == passed || c.score >= c.passMark {
		next = passed
	} else if done && !(w.Record().Deal.Dealt() && w.HasTriesLeft()) {
		next = failed
	}
	c.refused = !c.setStatus(next) || !stored
	c.writeInteractions(w.Record())
	if !c.failed && (c.score != score || next != status) {
		c.Commit()
	}
}

// setStatus has stand-ins that leave the attempt open.
func (c *Course) setStatus(status string) bool {
	if status == incomplete {
		return c.set(statusKey, status, "browsed")
	}
	return c.set(statusKey, status, incomplete)
}

func (c *Course) setNumber(key string, n float64) bool {
	return c.set(key, strconv.FormatFloat(n, 'f', -1, 64), strconv.FormatFloat(math.Abs(n-0.01), 'f', 2, 64))
}

// Behind reports whether the gradebook has failed to take some of the work. Record
// and Commit should then be tried again.
func (c *Course) Behind() bool { return c.Credit && (c.failed || c.refused) }

// Close ends the session.
func (c *Course) Close() {
	c.Commit()
	c.api("LMSFinish", "")
}
