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

// mark marks a student's answers again, on the rooms that the student was given.
func (s *Section) mark(m *job.Meter, code Code) Student {
	student := Student{Code: code}
	claimed, record := code.Record, &student.Record
	record.Carried, record.Tries = 0, slices.Clone(claimed.Tries)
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
			mark, cached := s.marks[reply.Text]
			switch {
			case code.sizeOnly, code.graded && part.OneAnswer: // a gradebook keeps only the start of a recurrence or a program
				mark = asRecorded(reply)
			case !part.OneAnswer:
				mark = part.Mark(run, reply, m)
			case !cached:
				mark = part.Mark(run, reply, m)
				s.marks[reply.Text] = mark
			}
			try.Replies[j].Diagnosis, mark.Topic = mark.Diagnosis, part.Key
			mark.Did = cmp.Or(mark.Did, part.Did(mark.Diagnosis), "made the mistake “"+mark.Diagnosis+"”")
			student.addMark(mark)
		}
		student.Tries, student.Shown = student.Tries+1, student.Shown || try.Has(quiz.Shown)
		if student.Tries == 1 {
			student.First, student.firstTry = quiz.Percent(float64(record.Earned()[i])/float64(record.Points())), record.Results(*try)
		}
	}
	student.Score = quiz.Percent(record.Best())
	if code.graded {
		student.Score = code.score
	} else if claim := quiz.Percent(claimed.Best()); claim > student.Score {
		student.Notes = append(student.Notes, fmt.Sprintf("The code claims %d%%, but the answers in it earn %d%%.", claim, student.Score))
	}
	if record.Limit > 0 && len(record.Tries) > record.Limit {
		student.Notes = append(student.Notes, fmt.Sprintf("The code has %d tries. Those past the limit of %d score nothing.", len(record.Tries), record.Limit))
	}
	return student
}

// asRecorded is the mark of a reply whose rooms are not known.
func asRecorded(reply quiz.Reply) quiz.Mark {
	mark := quiz.Mark{Diagnosis: reply.Diagnosis}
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
