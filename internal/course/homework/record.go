package homework

import (
	"slices"
	"strconv"

	"dungeongame/internal/course/quiz"
)

// maxTries is the most tries that a Record holds. Past it the oldest is dropped,
// unless it is the best.
const maxTries = 200

// MaxID is the largest [Record.ID].
const MaxID = maxNumber

// A Record is a student's answers to an assignment.
type Record struct {
	Assignment
	Student string
	ID      int   // random, and the same in every copy of one piece of work; 0 before it is stored, and in older progress
	Tries   []Try // the oldest first; the last is the current one

	// Carried is a best score, in points, whose answers are not here: it is from
	// progress version 1, or there was no space for them.
	Carried int
}

// A Try lasts from one Start again to the next.
type Try struct {
	Number  int          // from 1; for dealt rooms, the number of the dungeon
	Replies []quiz.Reply // for each question, the first with each diagnosis

	changes int    // how often the student has changed it; 0 until they begin
	state   string // the exercise's own saved state, which only the current try has
}

// add keeps a reply unless the question already has one with the same diagnosis.
// Of code that could not be judged it keeps the latest, which the teacher will read.
func (t *Try) add(reply quiz.Reply) {
	i := slices.IndexFunc(t.Replies, func(old quiz.Reply) bool { return old.Question == reply.Question && old.Diagnosis == reply.Diagnosis })
	if i < 0 {
		t.Replies = append(t.Replies, reply)
	} else if reply.Diagnosis == quiz.Unjudged {
		t.Replies[i] = reply
	}
}

// Has reports whether a reply of this try has the diagnosis.
func (t Try) Has(diagnosis string) bool {
	return slices.ContainsFunc(t.Replies, func(r quiz.Reply) bool { return r.Diagnosis == diagnosis })
}

// Results says of each question that a try has an answer to whether it scores. Show me is no answer.
func (r Record) Results(t Try) map[int]bool {
	results, closed := map[int]bool{}, map[int]bool{}
	for _, reply := range t.Replies {
		shown := reply.Diagnosis == quiz.Shown
		if !closed[reply.Question] && !shown {
			results[reply.Question] = reply.Right()
		}
		closed[reply.Question] = closed[reply.Question] || shown || reply.Right() || r.partOf(reply).Final
	}
	return results
}

// Unjudged reports whether the score leaves out code that could not be judged: no other code is right.
func (r Record) Unjudged() bool {
	code := max(0, len(r.Kind.Parts)-1) * quiz.PartSize // it is the last part
	return slices.ContainsFunc(r.Tries, func(t Try) bool { return t.Has(quiz.Unjudged) }) &&
		!slices.ContainsFunc(r.Tries, func(t Try) bool { return r.Results(t)[code] })
}

// earned is a try's points, apart from the questions that are closed before it begins.
func (r Record) earned(t Try, closedBefore ...int) (earned int) {
	for question, right := range r.Results(t) {
		if right && !slices.Contains(closedBefore, question) {
			earned += r.Kind.Worth(question, r.RoomCount())
		}
	}
	return min(earned, r.Points())
}

// partOf is the kind of the part that a reply answers.
func (a Assignment) partOf(reply quiz.Reply) quiz.Kind {
	part, _ := a.Kind.Part(reply.Question)
	return part
}

// carries reports whether a reply is a Show me that also answers the later tries, although they have new rooms.
func (a Assignment) carries(reply quiz.Reply) bool {
	return reply.Diagnosis == quiz.Shown && a.Deal.Dealt() && a.partOf(reply).OneAnswer
}

// Earned is the points of each try. A try past the limit has none.
func (r Record) Earned() []int {
	earned := make([]int, len(r.Tries))
	var shown []int
	for i, try := range r.Tries {
		if r.Limit > 0 && i == r.Limit {
			break
		}
		earned[i] = r.earned(try, shown...)
		for _, reply := range try.Replies {
			if r.carries(reply) {
				shown = append(shown, reply.Question)
			}
		}
	}
	return earned
}

// Best is the highest score of any try, from 0 to exactly 1.
func (r Record) Best() float64 {
	return min(1, float64(slices.Max(append(r.Earned(), r.Carried)))/float64(r.Points()))
}

// CurrentTry names the current try: "Try 2 of 3".
func (r Record) CurrentTry() string {
	try := "Try " + strconv.Itoa(len(r.Tries))
	if r.Limit > 0 {
		try += " of " + strconv.Itoa(r.Limit)
	}
	return try
}

// bestTry is the index of the first try with the highest score.
func (r Record) bestTry() int {
	earned := r.Earned()
	return slices.Index(earned, slices.Max(earned))
}

// dropOldTries keeps the number of tries within maxTries.
func (r *Record) dropOldTries() {
	for len(r.Tries) > maxTries {
		oldest := 0
		if r.bestTry() == 0 {
			oldest = 1
		}
		r.Tries = slices.Delete(r.Tries, oldest, oldest+1)
	}
}

// Current is the try that the student is on.
func (r Record) Current() Try { return r.Tries[len(r.Tries)-1] }

// LastBegun is the number of the last try in which the student has done anything, or 0.
func (r Record) LastBegun() (number int) {
	for _, try := range r.Tries {
		if try.changes > 0 {
			number = try.Number
		}
	}
	return number
}

// Replies is how many replies there are in all the tries.
func (r Record) Replies() (count int) {
	for _, try := range r.Tries {
		count += len(try.Replies)
	}
	return count
}
