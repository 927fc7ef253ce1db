package report

import (
	"errors"
	"slices"
	"strconv"
	"strings"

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
	record := &code.Record
	for i, cell := range cells {
		if id := strings.Split(cell, "_"); strings.HasPrefix(cell, "try-") && len(id) > 2 {
			addReply(record, id, responseAfter(h, cells, i))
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
		return unescape.Replace(cells[next])
	}
	return ""
}

// addReply reads the parts of an id such as try-1_room-2-3_no-clamp or try-2_puzzle_right.
func addReply(record *homework.Record, id []string, response string) {
	const mostRooms = 1000 // in a row or a column
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits)
		return max(0, min(n, mostRooms-1))
	}
	room, isRoom := strings.CutPrefix(id[1], "room-")
	kinds := homework.Kinds()
	k := slices.IndexFunc(kinds, func(kind quiz.Kind) bool { return kind.Key == id[1] || kind.PerRoom && isRoom })
	if k < 0 {
		return
	}
	record.Kind = kinds[k]
	down, across, _ := strings.Cut(room, "-")
	try, row, col := number(strings.TrimPrefix(id[0], "try-")), number(down), number(across)
	// The first question is the princess's room, so the largest room gives the size.
	record.Deal = deal.Spec{Rows: max(record.Deal.Rows, row+1), Cols: max(record.Deal.Cols, col+1)}
	reply := quiz.Reply{Question: row*mostRooms + col, Text: response, Diagnosis: link.OneLine(strings.ReplaceAll(id[2], "-or-", "+"), link.MaxTitle)}
	if reply.Diagnosis == "right" {
		reply.Diagnosis = ""
	}
	t := slices.IndexFunc(record.Tries, func(t homework.Try) bool { return t.Number == try })
	if t < 0 {
		t, record.Tries = len(record.Tries), append(record.Tries, homework.Try{Number: try})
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
