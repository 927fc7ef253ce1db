package report

import (
	"errors"
	"html"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/generate/deal"
)

var errNoQuestions = errors.New("this Interactions report has no Question columns, which name the mistakes: " +
	"in Moodle, tick “Summary of question” below the report, save the preferences and download it again")

// lacksQuestions reports whether this is the heading of an Interactions report with Moodle's default columns.
func (h heading) lacksQuestions() bool {
	return slices.Contains(h, responseColumn) && slices.Contains(h, scoreColumn) && !slices.Contains(h, questionColumn)
}

// interactionID matches what a SCORM package tells its gradebook of one reply:
// the try, the room's row and column or else the kind, and the diagnosis.
var interactionID = regexp.MustCompile(`^try-(\d{1,6})_(?:room-(\d{1,3})-(\d{1,3})|([a-z]+))_([a-z0-9-]+)(?:_\d*)?$`)

// readInteractions reads a row of Moodle's Interactions report, which is one attempt.
// Its record has no kind if the student answered nothing.
func readInteractions(h heading, cells []string) (code Code, ok bool) {
	record := &code.Record
	for i, cell := range cells {
		if !strings.HasPrefix(cell, "try-") {
			continue
		}
		if id := interactionID.FindStringSubmatch(cell); id != nil {
			addReply(record, id, html.UnescapeString(responseAfter(h, cells, i)))
		}
	}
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
		return strings.TrimPrefix(cells[next], "'") // Moodle marks -3 as text so
	}
	return ""
}

func addReply(record *homework.Record, id []string, response string) {
	const mostRooms = 1000 // in a row or a column
	kinds := homework.Kinds()
	k := slices.IndexFunc(kinds, func(kind quiz.Kind) bool { return kind.Key == id[4] || kind.PerRoom && id[4] == "" })
	if k < 0 {
		return
	}
	record.Kind = kinds[k]
	number, _ := strconv.Atoi(id[1])
	row, _ := strconv.Atoi(id[2])
	col, _ := strconv.Atoi(id[3])
	// The first question is the princess's room, so the largest room gives the size.
	record.Deal = deal.Spec{Rows: max(record.Deal.Rows, row+1), Cols: max(record.Deal.Cols, col+1)}
	reply := quiz.Reply{Question: row*mostRooms + col, Text: response, Diagnosis: strings.ReplaceAll(id[5], "-or-", "+")}
	if reply.Diagnosis == "right" {
		reply.Diagnosis = ""
	}
	t := slices.IndexFunc(record.Tries, func(try homework.Try) bool { return try.Number == number })
	if t < 0 {
		t, record.Tries = len(record.Tries), append(record.Tries, homework.Try{Number: number})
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
			attempts[i].Record.Assignment = attempts[answered].Record.Assignment
		}
	}
	return attempts
}
