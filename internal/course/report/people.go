package report

import (
	"fmt"
	"slices"
	"strconv"

	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/deal"
)

// add counts each person once, with their best code. It returns the new code's problems.
//
// Two codes with one name are one person's if their rows have the same address or
// ID. Where the rows do not tell, they are one person's if they are one piece of work.
func (s *Section) add(student Student) (problems []string) {
	const mostCompared = 50 // of one name, so that the time stays linear
	name := deal.Identity(student.Name)
	if name == "" && student.Record.ID != 0 {
		name = "\n" + strconv.Itoa(student.Record.ID) // no name has a line break
	}
	namesakes := s.byName[name]
	var remark string
	for _, i := range namesakes[max(0, len(namesakes)-mostCompared):] {
		old := &s.Students[i]
		later, earlier := continues(student.Record, old.Record), continues(old.Record, student.Record)
		hasIDs := student.sender.id != "" && old.sender.id != ""
		oneWork := later || earlier
		if student.Record.ID != 0 && old.Record.ID != 0 {
			oneWork = student.Record.ID == old.Record.ID
		}
		switch {
		case hasIDs && student.sender.id == old.sender.id, !hasIDs && oneWork:
			return old.merge(student, later, earlier)
		case !hasIDs:
			remark = fmt.Sprintf("The code at %s has this name too, and other work. These are two people, or one who began again. Both count.", old.Place.inSentence())
		case oneWork && student.Record.Student != "":
			remark = fmt.Sprintf("The code at %s has the same name and answers, and another sender. Both count.", old.Place.inSentence())
		}
	}
	if remark != "" {
		student.Notes = append(student.Notes, remark)
	}
	if name != "" {
		s.byName[name] = append(namesakes, len(s.Students))
	}
	s.Students = append(s.Students, student)
	return student.Notes
}

// merge takes another code of the same person, which may continue the first or be
// continued by it. It returns that code's problems.
func (s *Student) merge(other Student, later, earlier bool) (problems []string) {
	says := "The student also has work at %s, with other answers to the same try: it was started afresh. The better score counts."
	if later && earlier {
		says = "The code is a duplicate of the one at %s, and counts once."
	} else if later || earlier {
		says = "The student also has a code at %s. One continues the other, and the later work counts."
	}
	old := *s
	problems = append(other.Notes, fmt.Sprintf(says, old.Place.inSentence()))
	if other.Score > old.Score || other.Score == old.Score && !earlier {
		*s = other
	}
	s.Notes, s.wrong = slices.Concat(old.Notes, problems), old.wrong
	for _, mark := range other.wrong {
		s.addMark(mark)
	}
	return problems
}

// continues reports whether a record has all the answers of an earlier one.
func continues(later, earlier homework.Record) bool {
	for _, try := range earlier.Tries {
		var replies []quiz.Reply
		if i := slices.IndexFunc(later.Tries, func(t homework.Try) bool { return t.Number == try.Number }); i >= 0 {
			replies = later.Tries[i].Replies
		}
		if len(replies) < len(try.Replies) || !slices.Equal(replies[:len(try.Replies)], try.Replies) {
			return false
		}
	}
	return true
}
