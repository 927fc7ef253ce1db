package quiz

import (
	"math"
	"strconv"
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/text/link"
)

// A Set is a homework of several parts with one score: short questions, the table and the code.
type Set struct {
	Exercise // the part that is open

	kind  Kind
	rooms int
	parts []Exercise
	at    int
}

// QuestionsKey is the key of every set's kind.
const QuestionsKey = "questions"

// PartSize is how many numbers of [Reply.Question] each part of a set has.
const PartSize = MaxTableRooms

// longWorth is how many short questions the table is worth, and the code.
const longWorth = 3

// QuestionsKind is the kind of a [Set]. Its replies are marked by the kinds of their parts.
func QuestionsKind(asked Asked) Kind {
	kind := Kind{Key: QuestionsKey, Name: "Answer questions", View: link.Practice, Task: link.Questions, Ask: asked.String()}
	for _, topic := range Topics() {
		for n := range asked[topic.Key] {
			kind.Parts = append(kind.Parts, topic.kind(n+1))
		}
	}
	kind.New = func(run trace.Run) (Exercise, error) {
		s := &Set{kind: kind, rooms: run.Fills()}
		for _, part := range kind.Parts {
			exercise, err := part.New(run)
			if err != nil {
				return nil, err
			}
			s.parts = append(s.parts, exercise)
		}
		s.Open(0)
		return s, nil
	}
	return kind
}

// Part is the kind of the part that a question is in, and the question's number within
// that part. A kind with no parts is its own one part.
func (k Kind) Part(question int) (part Kind, within int) {
	if k.Parts == nil {
		return k, question
	}
	return k.Parts[min(question/PartSize, len(k.Parts)-1)], question % PartSize
}

// Has reports whether a question's number can be one of this kind's.
func (k Kind) Has(question int) bool {
	part, within := k.Part(question)
	return question < max(1, len(k.Parts))*PartSize && within < part.Questions(MaxTableRooms)
}

// Worth is the points for a right answer to one question, on a dungeon of so many rooms.
func (k Kind) Worth(question, rooms int) int {
	switch part, _ := k.Part(question); {
	case k.Parts == nil:
		return 1
	case part.PerRoom:
		return longWorth
	case part.OneAnswer:
		return longWorth * rooms
	}
	return rooms
}

// Questions is how many questions a kind with no parts has.
func (k Kind) Questions(rooms int) int {
	if k.PerRoom {
		return rooms
	}
	return 1
}

// Points is the points of a full score.
func (k Kind) Points(rooms int) (points int) {
	if k.Parts == nil {
		return k.Questions(rooms)
	}
	for i, part := range k.Parts {
		points += part.Questions(rooms) * k.Worth(i*PartSize, rooms)
	}
	return points
}

// Parts is the parts, in order. The caller must not change the list.
func (s *Set) Parts() []Exercise { return s.parts }

// At is the index of the part that is open.
func (s *Set) At() int { return s.at }

// Open opens another part.
func (s *Set) Open(i int) {
	s.at = max(0, min(i, len(s.parts)-1))
	s.Exercise = s.parts[s.at]
}

// Next is the index of the next part that is not done, going round from the end to the start. It is −1 if there is none.
func (s *Set) Next() int {
	for step := 1; step < len(s.parts); step++ {
		if i := (s.at + step) % len(s.parts); !s.parts[i].Done() {
			return i
		}
	}
	return -1
}

// Done reports whether every part is.
func (s *Set) Done() bool { return s.Exercise.Done() && s.Next() < 0 }

// Score is the parts' scores, each by its worth.
func (s *Set) Score() float64 {
	points := 0.0
	for i, part := range s.parts {
		points += math.Round(part.Score() * float64(s.kind.Parts[i].Questions(s.rooms)*s.kind.Worth(i*PartSize, s.rooms)))
	}
	return points / float64(s.kind.Points(s.rooms))
}

// Best is Score, which never falls within a try.
func (s *Set) Best() float64 { return s.Score() }

// Replies is those of all the parts.
func (s *Set) Replies() (replies []Reply) {
	for i, part := range s.parts {
		for _, reply := range part.Replies() {
			reply.Question += i * PartSize
			replies = append(replies, reply)
		}
	}
	return replies
}

// setFormat begins the saved state of a Set. docs/formats.md has the rest.
const setFormat = "set1"

// Save holds each part's state after its length.
func (s *Set) Save() string { return s.save(true) }

// SaveWithoutCode is Save with no source code, which always fits in [MaxSaved].
func (s *Set) SaveWithoutCode() string { return s.save(false) }

func (s *Set) save(withCode bool) string {
	saved := setFormat
	for _, part := range s.parts {
		if code, ok := part.(*Code); ok && !withCode {
			part = &Code{try: code.try, language: code.language, runs: code.runs, solved: code.solved}
		}
		state := part.Save()
		saved += "." + strconv.Itoa(len(state)) + "." + state
	}
	return Seal(saved)
}

// Restore continues a saved try at its first part that is not done.
func (s *Set) Restore(saved string) error {
	body, intact := Unseal(saved)
	rest, isSet := strings.CutPrefix(body+".", setFormat+".")
	if !isSet {
		return ErrOtherKind
	}
	for _, part := range s.parts {
		digits, after, _ := strings.Cut(rest, ".")
		length, isLength := whole(digits, len(after)-1)
		if !intact || !isLength {
			return errCutShort
		}
		if err := part.Restore(after[:length]); err != nil {
			return err
		}
		rest = after[length+1:]
	}
	if s.Exercise.Done() {
		s.Open(s.Next())
	}
	return nil
}
