package gradebook

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dungeongame/internal/course/homework"
	"dungeongame/internal/course/quiz"
	"dungeongame/internal/text/link"
)

// maxInteraction is the most characters of an interaction's id or response, less
// one for its stand-in.
const maxInteraction = 254

// An interaction is one reply, as a gradebook's own report lists it.
type interaction struct{ id, response, result string }

// AssignmentID begins the ids of the first interactions. Their responses, joined, are a
// packed record with no answers, from which the class report makes the student's questions again.
const AssignmentID = "assignment-"

// interactionsOf lists a record's assignment and replies. SCORM 1.2 has no field for a
// diagnosis, so that is the end of the id, as in "try-1_room-2-3_no-clamp".
func interactionsOf(r homework.Record) (all []interaction) {
	const mostPieces = 4
	packed := homework.Record{Assignment: r.Assignment, Student: r.Student, Tries: []homework.Try{{Number: 1}}}.Packed()
	if len(packed) <= mostPieces*maxInteraction {
		for piece := range slices.Chunk([]byte(packed), maxInteraction) {
			all = append(all, interaction{AssignmentID + strconv.Itoa(len(all)+1), string(piece), "neutral"})
		}
	}
	for _, try := range r.Tries {
		for _, reply := range try.Replies {
			diagnosis := strings.ReplaceAll(cmp.Or(reply.Diagnosis, "right"), "+", "-or-")
			i := interaction{
				id:       fmt.Sprintf("try-%d_%s_%s", try.Number, QuestionID(r.Assignment, reply.Question), diagnosis),
				response: link.OneLine(strings.ReplaceAll(reply.Text, "\n", " | "), maxInteraction),
				result:   cmp.Or(map[string]string{"": "correct", quiz.Shown: "neutral", quiz.Unjudged: "neutral"}[reply.Diagnosis], "wrong"),
			}
			if reply.Diagnosis == quiz.Shown {
				i.response = "Show me"
			}
			all = append(all, i)
		}
	}
	return all
}

// QuestionID names a question in an interaction's id: "room-2-3", "q4-order" or "puzzle".
func QuestionID(a homework.Assignment, question int) string {
	part, within := a.Kind.Part(question)
	if _, cols := a.Size(); part.PerRoom && cols > 0 {
		room := a.RoomCount() - 1 - within
		return fmt.Sprintf("room-%d-%d", room/cols, room%cols)
	}
	if a.Kind.Parts != nil {
		return fmt.Sprintf("q%d-%s", question/quiz.PartSize+1, part.Key)
	}
	return part.Key
}

// countInteractions decides where this session's interactions go. They cannot be read
// back, and a commit may have lost some, so all are written again from the first. Only
// if the progress had no space for them all are new ones added at the end.
func (c *Course) countInteractions() {
	count, _ := strconv.Atoi(c.get("cmi.interactions._count"))
	if kept, err := homework.ReadProgress(c.Progress); err == nil && len(interactionsOf(kept)) < count {
		c.interactions = count
		for _, i := range interactionsOf(kept) {
			c.written[i.id] = true
		}
	}
}

// writeInteractions adds the replies that the gradebook lacks. They are optional
// in SCORM 1.2, so a runtime may refuse them.
func (c *Course) writeInteractions(r homework.Record) {
	for _, i := range interactionsOf(r) {
		if c.written[i.id] {
			continue
		}
		key := "cmi.interactions." + strconv.Itoa(c.interactions) + "."
		if !c.set(key+"id", i.id, i.id+"_") {
			return
		}
		c.set(key+"type", "fill-in", "performance")
		c.set(key+"student_response", i.response, i.response+" ")
		c.set(key+"result", i.result, "unanticipated")
		c.written[i.id] = true
		c.interactions++
	}
}
