package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/job"
	"dungeongame/internal/text/link"
)

// A markCache holds the marks of answers that do not depend on the rooms, by
// their text. Each takes a search, and many students give the same one.
type markCache map[string]quiz.Mark

// mark marks a student's answers again, on the rooms that the student was given.
func mark(m *job.Meter, code Code, cache markCache) Student {
	claimed, record := code.Record, code.Record
	record.Carried, record.Tries = 0, slices.Clone(claimed.Tries)
	var s Student
	for i := range record.Tries {
		try := &record.Tries[i]
		if len(try.Replies) == 0 {
			continue
		}
		var run trace.Run
		if !code.sizeOnly {
			const roomCost = 500 // steps to deal, solve and mark a room
			run = trace.New(record.Rooms(record.Student, *try))
			m.Spend(roomCost * record.RoomCount())
		}
		try.Replies = slices.Clone(try.Replies)
		for j, reply := range try.Replies {
			if reply.Diagnosis == quiz.Shown {
				continue
			}
			var part quiz.Kind
			part, reply.Question = record.Kind.Part(reply.Question)
			mark, cached := cache[reply.Text]
			switch {
			case code.sizeOnly, code.graded && part.OneAnswer: // a gradebook keeps only the start of a recurrence or a program
				mark = asRecorded(part, reply)
			case !part.OneAnswer:
				mark = part.Mark(run, reply, m)
			case !cached:
				mark = part.Mark(run, reply, m)
				cache[reply.Text] = mark
			}
			try.Replies[j].Diagnosis, mark.Topic = mark.Diagnosis, part.Key
			s.addMark(mark)
		}
		s.Tries, s.Shown = s.Tries+1, s.Shown || try.Has(quiz.Shown)
		if s.Tries == 1 {
			s.First, s.firstTry = quiz.Percent(float64(record.Earned()[i])/float64(record.Points())), *try
		}
	}
	s.record, s.Score = record, quiz.Percent(record.Best())
	if code.graded {
		s.Score = code.score
	} else if claim := quiz.Percent(claimed.Best()); claim > s.Score {
		s.Notes = append(s.Notes, fmt.Sprintf("The code claims %d%%, but the answers in it earn %d%%.", claim, s.Score))
	}
	if record.Limit > 0 && len(record.Tries) > record.Limit {
		s.Notes = append(s.Notes, fmt.Sprintf("The code has %d tries. Those past the limit of %d score nothing.", len(record.Tries), record.Limit))
	}
	return s
}

// asRecorded is the mark of a reply whose rooms are not known.
func asRecorded(kind quiz.Kind, reply quiz.Reply) quiz.Mark {
	mark := quiz.Mark{Diagnosis: reply.Diagnosis, Did: cmp.Or(kind.Did(reply.Diagnosis), "made the mistake “"+reply.Diagnosis+"”")}
	if reply.Text != "" {
		mark.Example = prose.Say("A student answered {}.", prose.Code.Of(link.OneLine(reply.Text, link.MaxTitle)))
	}
	return mark
}

// addMark keeps the first answer of each diagnosis other than right.
func (s *Student) addMark(mark quiz.Mark) {
	if mark.Diagnosis != "" && !made(s.wrong, mark.Topic, mark.Diagnosis) {
		s.wrong = append(s.wrong, mark)
	}
}

func made(wrong []quiz.Mark, topic, diagnosis string) bool {
	return slices.ContainsFunc(wrong, func(m quiz.Mark) bool { return m.Topic == topic && m.Diagnosis == diagnosis })
}

// withoutExplained leaves out an answer that several mistakes give, when another
// of the student's answers shows one of those mistakes alone.
func withoutExplained(wrong []quiz.Mark) []quiz.Mark {
	return slices.DeleteFunc(slices.Clone(wrong), func(m quiz.Mark) bool {
		keys := strings.Split(m.Diagnosis, "+")
		return len(keys) > 1 && slices.ContainsFunc(keys, func(key string) bool { return made(wrong, m.Topic, key) })
	})
}
