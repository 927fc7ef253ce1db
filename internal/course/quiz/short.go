package quiz

import (
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/internal/job"
	"dungeongame/internal/text/link"
)

// A Short is one short question, as a part of a [Set]. Its first answer is final.
type Short struct {
	question *question.Question
	answer   question.Answer // nil until it is given
	reply    []Reply
}

// shortKind is the kind of a set's question number n of one kind. The question is dealt
// from the try's dungeon, so it is new whenever the rooms are.
func shortKind(k question.Kind, n int) Kind {
	dealt := func(run trace.Run) *question.Question { return k.Deal(link.Check(run.Dungeon()), "", n) }
	return Kind{
		Key: k.Key, Name: k.Name, View: link.Practice, Final: true,
		New: func(run trace.Run) (Exercise, error) { return &Short{question: dealt(run)}, nil },
		Did: func(string) string { return "" },
		Mark: func(run trace.Run, a Reply, meter *job.Meter) Mark {
			const dealCost = 20_000 // steps
			meter.Spend(dealCost)
			q := dealt(run)
			answer, err := q.Read(a.Text)
			if err != nil {
				return unreadable()
			}
			result := q.Mark(answer)
			return Mark{
				Diagnosis: result.Diagnosis, Did: result.Did,
				Example: prose.Say("{} A student answered: {}. {}.", q.Asks, prose.Monster.Of(q.Words(answer)), prose.Potion.Of(q.Explanation.Heading)),
				Board:   link.State{View: link.Practice, Task: link.Questions, Ask: Asked{k.Key: n}.String(), Page: n, Dungeon: run.Dungeon()},
				Rooms:   q.Scene.Dungeon,
			}
		},
	}
}

// Question is what is asked.
func (s *Short) Question() *question.Question { return s.question }

// Given is the student's answer, or nil.
func (s *Short) Given() question.Answer { return s.answer }

// Answer gives an answer that the question accepts, unless it is too late.
func (s *Short) Answer(a question.Answer) {
	if !s.Done() {
		s.answer, s.reply = a, []Reply{{Text: a.String(), Diagnosis: s.question.Mark(a).Diagnosis}}
	}
}

// ShowMe gives up the question, which then scores 0.
func (s *Short) ShowMe() {
	if !s.Done() {
		s.reply = []Reply{{Diagnosis: Shown}}
	}
}

func (s *Short) Scene() board.Scene  { return s.question.Scene }
func (s *Short) Note() prose.Note    { return s.question.Note() }
func (s *Short) Hint()               {}
func (s *Short) Hints() []prose.Text { return nil }
func (s *Short) Done() bool          { return s.reply != nil }
func (s *Short) Score() float64      { return point(s.Done() && s.reply[0].Right()) }
func (s *Short) Best() float64       { return s.Score() }
func (s *Short) Replies() []Reply    { return s.reply }

// Save is the answer with '_' for each comma, "shown", or "" for neither.
func (s *Short) Save() string {
	if s.Done() && s.answer == nil {
		return Shown
	}
	return strings.ReplaceAll(s.answer.String(), ",", "_")
}

// Restore marks the saved answer again.
func (s *Short) Restore(saved string) error {
	answer, err := s.question.Read(strings.ReplaceAll(saved, "_", ","))
	switch {
	case saved == Shown:
		s.ShowMe()
	case err == nil:
		s.Answer(answer)
	case saved != "":
		return damaged("an answer cannot be read")
	}
	return nil
}
