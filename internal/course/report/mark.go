package report

import (
	"fmt"
	"slices"
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/job"
)

// A markCache holds the marks of answers that do not depend on the rooms, by
// their text. Each takes a search, and many students give the same one.
type markCache map[string]quiz.Mark

// mark marks a student's answers again, on the rooms that the student was given.
func mark(claimed homework.Record, cache markCache, pause func()) Student {
	record := claimed
	record.Carried, record.Tries = 0, slices.Clone(claimed.Tries)
	s := Student{Name: record.Student}
	for i := range record.Tries {
		try := &record.Tries[i]
		if len(try.Replies) == 0 {
			continue
		}
		s.Tries, s.Shown = s.Tries+1, s.Shown || try.Shown()
		run := trace.New(record.Rooms(record.Student, *try))
		try.Replies = slices.Clone(try.Replies)
		for j, reply := range try.Replies {
			if reply.Diagnosis == quiz.Shown {
				continue
			}
			m, known := cache[reply.Text]
			if !known {
				marking := job.New(func(meter *job.Meter) quiz.Mark { return record.Kind.Mark(run, reply, meter) })
				for ; !marking.Done(); pause() {
					marking.Work(job.Slice)
				}
				m = marking.Result()
				if record.Kind.OneAnswer {
					cache[reply.Text] = m
				}
			}
			try.Replies[j].Diagnosis = m.Diagnosis
			if m.Diagnosis != "" && !made(s.wrong, m.Diagnosis) {
				s.wrong = append(s.wrong, m)
			}
		}
	}
	s.wrong = withoutExplained(s.wrong)
	for _, m := range s.wrong {
		s.Mistakes = append(s.Mistakes, m.Did)
	}
	s.record, s.Score = record, quiz.Percent(record.Best())
	s.First = quiz.Percent(float64(record.Earned()[0]) / float64(record.Questions()))
	if claim := quiz.Percent(claimed.Best()); claim > s.Score {
		s.Notes = append(s.Notes, fmt.Sprintf("The code claims %d%%, but the answers in it earn %d%%.", claim, s.Score))
	}
	if record.Limit > 0 && len(record.Tries) > record.Limit {
		s.Notes = append(s.Notes, fmt.Sprintf("The code has %d tries. Those past the limit of %d score nothing.", len(record.Tries), record.Limit))
	}
	return s
}

func made(wrong []quiz.Mark, diagnosis string) bool {
	return slices.ContainsFunc(wrong, func(m quiz.Mark) bool { return m.Diagnosis == diagnosis })
}

// withoutExplained leaves out an answer that several mistakes give, when another
// of the student's answers shows one of those mistakes alone.
func withoutExplained(wrong []quiz.Mark) []quiz.Mark {
	return slices.DeleteFunc(slices.Clone(wrong), func(m quiz.Mark) bool {
		keys := strings.Split(m.Diagnosis, "+")
		return len(keys) > 1 && slices.ContainsFunc(keys, func(key string) bool { return made(wrong, key) })
	})
}
