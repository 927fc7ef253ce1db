package gradebook

import (
	"math"
	"strconv"
	"time"

	"dungeongame/internal/course/quiz"
)

const (
	// ReplyTimeout is how long reports wait for the host's saved progress, so that
	// a first small score does not overwrite a better one that is on its way.
	ReplyTimeout = 3 * time.Second
	// CommitDelay is the pause in the learner's work after which progress is committed.
	CommitDelay = 2 * time.Second
)

// A Reporter decides when a host is asked for progress and told a score.
type Reporter struct {
	ledger  *Ledger
	Request string // the id of the unanswered request for progress
	waiting bool
}

// Ask starts to follow an exercise that is new, and reports whether it was. The
// host must then be asked for its progress, in a request with this id.
func (r *Reporter) Ask(exercise quiz.Exercise, id string) bool {
	if exercise == nil || r.ledger.Follow(exercise) {
		return false
	}
	*r = Reporter{NewLedger(exercise), id, true}
	return true
}

// TimeOut stops waiting for the reply to a request. A late reply is still taken.
func (r *Reporter) TimeOut(id string) { r.waiting = r.waiting && r.Request != id }

// Reply takes the progress that the host kept, which may be "".
func (r *Reporter) Reply(saved string) error {
	r.Request, r.waiting = "", false
	return r.ledger.Restore(saved)
}

// Due is the report to send now about the assigned exercise, if there is one.
func (r *Reporter) Due(assigned quiz.Exercise) (Report, bool) {
	if r.waiting || !r.ledger.Follow(assigned) {
		return Report{}, false
	}
	return r.ledger.News()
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
