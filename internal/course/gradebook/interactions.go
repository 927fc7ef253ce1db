package gradebook

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"dungeongame/internal/course/homework"
	"dungeongame/internal/text/link"
)

// maxInteraction is the most characters of an interaction's id or response, less
// one for its stand-in.
const maxInteraction = 254

// An interaction is one reply, as a gradebook's own report lists it.
type interaction struct{ id, response, result string }

// interactionsOf lists a record's replies. SCORM 1.2 has no field for a diagnosis,
// so that is the end of the id, as in "try-1_room-2-3_no-clamp".
func interactionsOf(r homework.Record) []interaction {
	var all []interaction
	for _, try := range r.Tries {
		for _, reply := range try.Replies {
			i := interaction{result: "wrong"}
			question := r.Kind.Key
			if cols := r.Deal.Cols + r.Dungeon.Cols(); r.Kind.PerRoom && cols > 0 {
				room := r.Questions() - 1 - reply.Question
				question = fmt.Sprintf("room-%d-%d", room/cols, room%cols)
			}
			if reply.Right() {
				i.result = "correct"
			} else if !reply.Wrong() {
				i.result = "neutral"
			}
			i.id = fmt.Sprintf("try-%d_%s_%s", try.Number, question, strings.ReplaceAll(cmp.Or(reply.Diagnosis, "right"), "+", "-or-"))
			i.response = link.OneLine(strings.ReplaceAll(cmp.Or(reply.Text, "Show me"), "\n", " | "), maxInteraction)
			all = append(all, i)
		}
	}
	return all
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
