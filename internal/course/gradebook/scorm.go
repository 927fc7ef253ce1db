package gradebook

import (
	"errors"
	"strconv"

	"dungeongame/internal/course/quiz"
)

// An API calls a method of a SCORM 1.2 runtime. Everything is a string.
type API func(method string, args ...string) string

// A Course is an open SCORM session.
type Course struct {
	api      API
	passMark float64
	score    float64 // out of 100, as the gradebook has it; -1 for none
	status   string
	pending  bool // some progress has been set, but not committed
}

const (
	scoreKey    = "cmi.core.score.raw"
	statusKey   = "cmi.core.lesson_status"
	progressKey = "cmi.suspend_data"
)

// Open begins a session and returns the progress that the last one left.
func Open(api API, passMark int) (*Course, string, error) {
	if api("LMSInitialize", "") != "true" {
		return nil, "", errors.New("the gradebook did not answer, so this score will not be recorded: open the exercise again from the course")
	}
	c := &Course{api: api, passMark: float64(passMark), score: -1, status: api("LMSGetValue", statusKey)}
	if score, err := strconv.ParseFloat(api("LMSGetValue", scoreKey), 64); err == nil {
		c.score = score
	}
	// Left unset, the status becomes "completed" when the session ends.
	if c.status == "" || c.status == "not attempted" {
		c.status = "incomplete"
		api("LMSSetValue", statusKey, c.status)
	}
	// Without this the next session would start with no progress.
	api("LMSSetValue", "cmi.core.exit", "suspend")
	return c, api("LMSGetValue", progressKey), nil
}

var errRefused = errors.New("the gradebook did not take this result: check your connection, or open the exercise again from the course")

// Record stores a report. Neither the score nor the status ever goes down. A new
// score or status is committed at once. Mere progress waits for Commit or Close,
// because a commit may hold the page until the course's server answers.
func (c *Course) Record(r Report) error {
	score, status := c.score, c.status
	values := [][2]string{{progressKey, r.Progress}}
	// A try that has earned nothing yet has no score: some gradebooks fail any below the mark.
	if earned := float64(quiz.Percent(r.Score)); earned > 0 || r.Done {
		c.score = max(c.score, earned)
		values = append(values, [2]string{"cmi.core.score.min", "0"}, [2]string{"cmi.core.score.max", "100"},
			[2]string{scoreKey, strconv.FormatFloat(c.score, 'f', -1, 64)})
	}
	if c.score >= c.passMark {
		c.status = "passed"
	} else if r.Done && c.status != "passed" {
		c.status = "failed"
	}
	stored := true
	for _, value := range append(values, [2]string{statusKey, c.status}) {
		stored = c.api("LMSSetValue", value[0], value[1]) == "true" && stored
	}
	if c.pending = true; c.score != score || c.status != status {
		stored = c.Commit() == nil && stored
	}
	if !stored {
		return errRefused
	}
	return nil
}

// Commit has the gradebook keep what was recorded, if it has not yet.
func (c *Course) Commit() error {
	if c.pending = c.pending && c.api("LMSCommit", "") != "true"; c.pending {
		return errRefused
	}
	return nil
}

// Close ends the session.
func (c *Course) Close() {
	_ = c.Commit() // the page is going, so there is nobody to tell
	c.api("LMSFinish", "")
}
