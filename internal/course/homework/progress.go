package homework

import (
	"encoding/base64"
	"slices"
	"strings"

	"dungeongame/internal/course/quiz"
	"dungeongame/solver"
)

// Saved progress is parts joined by dots: this version, the kind, the packed
// record, the current try's own state, and a checksum. Every release must open it.
const version = "2"

// progress writes the whole record, however long that is.
func (r Record) progress() string {
	return quiz.Seal(strings.Join([]string{version, r.Kind.Key, base64.RawURLEncoding.EncodeToString(r.pack()), r.Current().state}, "."))
}

// shorten makes the record's whole progress fewer than quiz.MaxSaved characters. To fit, it leaves
// out first what matters least. It never loses the best score, a Show me or
// the fact that code could not be judged. It reports whether it left out the current try's state.
func (r Record) shorten(whole string) (saved string, trimmed bool) {
	fits := func() bool {
		saved = r.progress()
		return len(saved) < quiz.MaxSaved
	}
	if len(whole) < quiz.MaxSaved {
		return whole, false
	}
	best, last := r.bestTry(), len(r.Tries)-1
	carried := max(r.Carried, r.Earned()[best])
	r.Tries = slices.Clone(r.Tries)
	drop := func(i int, unwanted func(quiz.Reply) bool) {
		var left []quiz.Reply
		for _, reply := range r.Tries[i].Replies {
			if !unwanted(reply) {
				left = append(left, reply)
			} else if reply.Diagnosis == quiz.Unjudged {
				left = append(left, quiz.Reply{Question: reply.Question, Diagnosis: quiz.Unjudged})
			}
		}
		r.Tries[i].Replies = left
	}
	answer := func(reply quiz.Reply) bool { return r.Kind.PerRoom || reply.Diagnosis != quiz.Shown }

	for i := range last {
		if i != best && len(r.Tries[i].Replies) > 0 {
			drop(i, answer)
			if fits() {
				return saved, false
			}
		}
	}
	drop(best, quiz.Reply.Wrong)
	drop(last, quiz.Reply.Wrong)
	if fits() {
		return saved, false
	}
	drop(best, answer)
	drop(last, answer)
	r.Carried, r.Dungeon = carried, (solver.Dungeon{})
	if fits() {
		return saved, false
	}
	r.Tries[last].state = ""
	return r.progress(), true
}

// ReadProgress opens progress of version 2. An error follows "the saved progress".
func ReadProgress(saved string) (Record, error) {
	body, intact := quiz.Unseal(saved)
	parts := strings.SplitN(body, ".", 4)
	if !intact || len(parts) < 4 || parts[0] != version {
		return Record{}, errDamaged
	}
	packed, err := base64.RawURLEncoding.DecodeString(parts[2])
	if err != nil {
		return Record{}, errDamaged
	}
	r, err := unpack(packed)
	if err == nil {
		r.Tries[len(r.Tries)-1].state = parts[3]
	}
	return r, err
}
