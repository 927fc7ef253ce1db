package report

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/course/gradebook"
	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/deal"
	"dungeongame/internal/text/link"
)

var errNoQuestions = errors.New("this Interactions report has no Question columns, which name the mistakes: " +
	"in Moodle, tick “Summary of question” below the report, save the preferences and download it again")

// lacksQuestions reports whether this is the heading of an Interactions report with Moodle's default columns.
func (h heading) lacksQuestions() bool {
	return slices.Contains(h, responseColumn) && slices.Contains(h, scoreColumn) && !slices.Contains(h, questionColumn)
}

// unescape undoes what Moodle does to a response in its reports. It marks -3 as text with an apostrophe.
var unescape = strings.NewReplacer("&lt;", "<", "&gt;", ">", "&quot;", `"`, "&#039;", "'", "&amp;", "&", "'-", "-")

// readInteractions reads a row of Moodle's Interactions report, which is one attempt.
// Its record has no kind if the student answered nothing.
func readInteractions(h heading, cells []string) (code Code, ok bool) {
	packed := ""
	for i, cell := range cells {
		if strings.HasPrefix(cell, gradebook.AssignmentID) {
			packed += responseAfter(h, cells, i)
		}
	}
	record, err := homework.ReadPacked(packed)
	record.Tries, code.sizeOnly = nil, err != nil || !record.Deal.Dealt() && record.Dungeon.Rows() == 0
	questions := questionsByID(record.Assignment)
	for i, cell := range cells {
		id := strings.Split(cell, "_")
		if !strings.HasPrefix(cell, "try-") || len(id) < 3 {
			continue
		}
		question, known := questions[id[1]]
		if code.sizeOnly {
			question, known = guessQuestion(&record, id[1])
		}
		if known {
			addReply(&record, number(strings.TrimPrefix(id[0], "try-")), question, id[2], responseAfter(h, cells, i))
		}
	}
	code.Record = record
	score, err := strconv.ParseFloat(strings.Replace(strings.TrimRight(h.cell(cells, scoreColumn), " %"), ",", ".", 1), 64)
	scored := err == nil && 0 <= score && score <= 100
	code.graded, code.score = true, int(score)
	if !scored {
		code.score = quiz.Percent(record.Best())
	}
	return code, len(record.Tries) > 0 || scored && slices.Contains(h, questionColumn)
}

func responseAfter(h heading, cells []string, question int) string {
	if next := question + 1; next < min(len(h), len(cells)) && h[next] == responseColumn {
		return unescape.Replace(cells[next])
	}
	return ""
}

// questionsByID is the numbers of an assignment's questions, by their names in an interaction's id.
func questionsByID(a homework.Assignment) map[string]int {
	questions := map[string]int{}
	for i := range max(1, len(a.Kind.Parts)) {
		part, _ := a.Kind.Part(i * quiz.PartSize)
		for within := range min(part.Questions(a.RoomCount()), quiz.PartSize) {
			questions[gradebook.QuestionID(a, i*quiz.PartSize+within)] = i*quiz.PartSize + within
		}
	}
	return questions
}

// mostInID bounds the numbers of an interaction's id.
const mostInID = 1000

func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return max(0, min(n, mostInID-1))
}

// guessQuestion gives a record the kind and the size that a name such as room-2-3 or puzzle shows.
func guessQuestion(record *homework.Record, name string) (question int, known bool) {
	room, isRoom := strings.CutPrefix(name, "room-")
	kind, known := homework.FindKind(func(kind quiz.Kind) bool { return kind.Parts == nil && kind.Key == name || kind.PerRoom && isRoom })
	if !known {
		return 0, false
	}
	down, across, _ := strings.Cut(room, "-")
	row, col := number(down), number(across)
	// The first question is the princess's room, so the largest room gives the size.
	record.Kind, record.Deal = kind, deal.Spec{Rows: max(record.Deal.Rows, row+1), Cols: max(record.Deal.Cols, col+1)}
	return row*mostInID + col, true
}

// addReply takes a diagnosis as an id spells it.
func addReply(record *homework.Record, try, question int, diagnosis, response string) {
	reply := quiz.Reply{Question: question, Text: response, Diagnosis: link.OneLine(strings.ReplaceAll(diagnosis, "-or-", "+"), link.MaxTitle)}
	if reply.Diagnosis == "right" {
		reply.Diagnosis = ""
	}
	t := slices.IndexFunc(record.Tries, func(t homework.Try) bool { return t.Number == try })
	if t < 0 {
		t, record.Tries = len(record.Tries), append(record.Tries, homework.Try{Number: max(1, try)})
	}
	record.Tries[t].Replies = append(record.Tries[t].Replies, reply)
}

// ofOneExercise gives the attempts with no answers the kind of the others. If no
// attempt has an answer, the table is not about our exercises.
func ofOneExercise(attempts []Code) []Code {
	answered := slices.IndexFunc(attempts, func(c Code) bool { return len(c.Record.Tries) > 0 })
	if answered < 0 {
		return nil
	}
	for i := range attempts {
		if len(attempts[i].Record.Tries) == 0 {
			attempts[i].Record.Assignment, attempts[i].sizeOnly = attempts[answered].Record.Assignment, attempts[answered].sizeOnly
		}
	}
	return attempts
}
