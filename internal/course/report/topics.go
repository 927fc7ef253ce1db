package report

import (
	"cmp"
	"fmt"
	"slices"

	"dungeongame/internal/course/quiz"
)

// A Topic is how a class did on one kind of question. It counts each student's first
// try, because a later one follows the explanations.
type Topic struct {
	Name                     string
	Asked, Right, Unanswered int
	Mistakes                 []Mistake // of any try; the most common first

	key string
}

// Percent is the share of right answers.
func (t Topic) Percent() int { return 100 * t.Right / max(1, t.Asked) }

// String is the topic's name and result.
func (t Topic) String() string {
	says := fmt.Sprintf("%s: %d%% correct in the first try (%d of %d", t.Name, t.Percent(), t.Right, t.Asked)
	if t.Unanswered > 0 {
		says += fmt.Sprintf("; %d not answered", t.Unanswered)
	}
	return says + ")"
}

// countTopics sorts a homework's results and mistakes by kind of question, the weakest first.
func (s *Section) countTopics() {
	for _, topic := range quiz.Topics() {
		t := Topic{Name: topic.Name, key: topic.Key}
		for _, student := range s.Students {
			t.add(student)
		}
		for _, m := range s.Mistakes {
			if m.Topic == topic.Key {
				t.Mistakes = append(t.Mistakes, m)
			}
		}
		if t.Asked > 0 {
			s.Topics = append(s.Topics, t)
		}
	}
	slices.SortStableFunc(s.Topics, func(a, b Topic) int { return cmp.Compare(a.Right*b.Asked, b.Right*a.Asked) })
}

// add counts a student's first try. Code that could not be judged is left out.
func (t *Topic) add(student Student) {
	r := student.Record
	for i, part := range r.Kind.Parts {
		if part.Key != t.key || student.Unjudged && part.OneAnswer {
			continue
		}
		for question := range part.Questions(r.RoomCount()) {
			right, answered := student.firstTry[i*quiz.PartSize+question]
			t.Asked++
			if right {
				t.Right++
			} else if !answered {
				t.Unanswered++
			}
		}
	}
}

// result is a student's right answers to this topic, as a cell of the CSV: "2 of 3".
func (t Topic) result(student Student) string {
	own := Topic{key: t.key}
	own.add(student)
	return fmt.Sprintf("%d of %d", own.Right, own.Asked)
}
