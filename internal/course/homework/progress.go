package homework

import (
	"encoding/base64"
	"slices"
	"strings"

	"dungeongame/internal/course/quiz"
	"dungeongame/internal/text/link"
	"dungeongame/solver"
)

// Saved progress is parts joined by dots: this version, the kind, the packed
// record, the current try's own state, and a checksum. Every release must open it.
const version = "2"

// progress writes the whole record, however long that is.
func (r Record) progress() string {
	return quiz.Seal(strings.Join([]string{version, r.Kind.Key, r.Packed(), r.Current().state}, "."))
}

// shorten fits the record's whole progress in fewer than quiz.MaxSaved characters. It
// leaves out first what matters least, and never the best score, a Show me or the fact
// that code could not be judged. It reports whether it cut the state of the current try's exercise.
func (r Record) shorten(whole string, exercise quiz.Exercise) (saved string, trimmed bool) {
	if len(whole) < quiz.MaxSaved {
		return whole, false
	}
	best, last := r.bestTry(), len(r.Tries)-1
	carried, state := max(r.Carried, r.Earned()[best]), r.Current().state
	r.Tries = slices.Clone(r.Tries)
	isCode := func(reply quiz.Reply) bool { return r.partOf(reply).View == link.Code }
	// cut makes a step that drops the chosen replies of some tries. Of code that is not wrong it drops only the text.
	cut := func(chosen func(quiz.Reply) bool, tries ...int) func() {
		return func() {
			for _, i := range tries {
				var left []quiz.Reply
				for _, reply := range r.Tries[i].Replies {
					if !chosen(reply) {
						left = append(left, reply)
					} else if isCode(reply) && !reply.Wrong() {
						left = append(left, quiz.Reply{Question: reply.Question, Diagnosis: reply.Diagnosis})
					}
				}
				r.Tries[i].Replies = left
			}
		}
	}
	answer := func(reply quiz.Reply) bool { return r.partOf(reply).Final || reply.Diagnosis != quiz.Shown }

	var steps []func()
	for i := range last {
		if i != best && len(r.Tries[i].Replies) > 0 {
			steps = append(steps, cut(answer, i))
		}
	}
	steps = append(steps, cut(func(reply quiz.Reply) bool { return reply.Wrong() && !r.partOf(reply).Final }, best, last), cut(isCode, best, last))
	if set, ok := exercise.(*quiz.Set); ok {
		steps = append(steps, func() { r.Tries[last].state = set.SaveWithoutCode() })
	}
	steps = append(steps, cut(quiz.Reply.Wrong, best, last), func() {
		cut(answer, best, last)()
		r.Carried, r.Dungeon = carried, solver.Dungeon{}
	}, func() { r.Tries[last].state = "" })
	for _, step := range steps {
		step()
		saved = r.progress()
		if len(saved) < quiz.MaxSaved {
			break
		}
	}
	return saved, r.Current().state != state
}

// ReadProgress opens progress of version 2. An error follows "the saved progress".
func ReadProgress(saved string) (Record, error) {
	body, intact := quiz.Unseal(saved)
	parts := strings.SplitN(body, ".", 4)
	if !intact || len(parts) < 4 || parts[0] != version {
		return Record{}, errDamaged
	}
	r, err := ReadPacked(parts[2])
	if err == nil {
		r.Tries[len(r.Tries)-1].state = parts[3]
	}
	return r, err
}

// Packed is the record alone, as saved progress holds it.
func (r Record) Packed() string { return base64.RawURLEncoding.EncodeToString(r.pack()) }

// ReadPacked undoes [Record.Packed].
func ReadPacked(text string) (Record, error) {
	packed, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return Record{}, errDamaged
	}
	return unpack(packed)
}
