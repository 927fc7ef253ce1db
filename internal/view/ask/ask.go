// Package ask is the state of one question on screen: the answer so far, and
// then its result. Learn and homework both ask through it.
package ask

import (
	"slices"
	"strings"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/board"
	"dungeongame/internal/board/prose"
	"dungeongame/internal/course/question"
	"dungeongame/internal/text/grid"
	"dungeongame/internal/view"
	"dungeongame/internal/view/edit"
	"dungeongame/solver"
)

// A State is a question being asked. The learner's actions run through
// [view.Context.Do]; Ask, Show, Reveal and Retry are for use inside an action.
type State struct {
	// Answered, if set, is told each answer that is marked.
	Answered func(question.Answer)
	// Typed is the text of each field that takes a number.
	Typed []string

	c        *view.Context
	question *question.Question
	chosen   question.Answer // for each field with choices; −1 for none
	marked   question.Answer
	sheet    *edit.Sheet
	result   *question.Result
}

// New has no question yet.
func New(c *view.Context) *State { return &State{c: c} }

// Ask puts a question on the board, unanswered, unless it is there already.
func (s *State) Ask(q *question.Question) {
	if q != s.question {
		s.question = q
		s.clear()
	}
}

func (s *State) clear() {
	s.marked, s.result = nil, nil
	if q := s.question; q != nil {
		s.Typed, s.chosen = make([]string, len(q.Fields)), slices.Repeat([]int{-1}, len(q.Fields))
		s.sheet = edit.NewSheet(q.Scene.Dungeon, "")
	}
}

// Question is the one on the board, or nil.
func (s *State) Question() *question.Question { return s.question }

// Result is nil while the question is open.
func (s *State) Result() *question.Result { return s.result }

// Show marks an answer, such as one that was given earlier.
func (s *State) Show(a question.Answer) { s.result = new(s.question.Mark(a)) }

// Reveal shows the right answer.
func (s *State) Reveal() { s.result = new(s.question.Solution()) }

// Retry opens the question again, with the last answer still in place.
func (s *State) Retry() { s.result = nil }

// Clear takes back the whole answer so far.
func (s *State) Clear() { s.c.Do(s.clear) }

// Chosen is the index of the choice made in a field, or −1.
func (s *State) Chosen(field int) int { return s.chosen[field] }

// Choose makes a choice in a field.
func (s *State) Choose(field, choice int) { s.c.Do(func() { s.chosen[field] = choice }) }

// Preview is the choices so far as a formula, for a question that has one.
func (s *State) Preview() prose.Text { return s.question.Preview(s.chosen) }

// Click marks or unmarks a room, if that is how the question is answered.
func (s *State) Click(p solver.Pos) bool {
	marking := s.question != nil && s.result == nil && s.question.Marks()
	if marking {
		s.c.Do(func() { s.marked = s.question.Toggle(s.marked, p) })
	}
	return marking
}

// Check marks the answer, and reports whether it could. If not, an alert says why.
func (s *State) Check() (marked bool) {
	s.c.Do(func() {
		if s.result != nil {
			return
		}
		a, err := s.answer()
		s.c.Messages.Outcome("reply", err)
		marked = err == nil
		if marked {
			s.Show(a)
		}
		if marked && s.Answered != nil {
			s.Answered(a)
		}
	})
	return marked
}

func (s *State) answer() (a question.Answer, err error) {
	q := s.question
	switch {
	case q.Marks():
		a = s.marked
	case q.Board == question.EditRooms:
		a = question.Edited(s.sheet.Dungeon())
	default:
		a = slices.Clone(s.chosen)
	}
	for i, field := range q.Fields {
		if field.Choices == nil && err == nil {
			a[i], err = grid.Field{Name: "“" + field.Label + "”", Min: -question.MaxNumber, Max: question.MaxNumber, Example: 10}.Read(s.Typed[i])
		}
	}
	if err != nil {
		return nil, err
	}
	return a, q.Check(a)
}

// Progress says how to answer on the board, or what has been marked there. A question with fields has no use for it.
func (s *State) Progress() string {
	switch q := s.question; {
	case q.Board == question.EditRooms:
		return "Click a room and type its new number."
	case len(s.marked) > 0:
		return "Marked: " + q.Words(s.marked) + "."
	}
	return "Click a room to mark it."
}

// Note is the question, and then the feedback.
func (s *State) Note() prose.Note {
	if s.result != nil {
		return s.result.Note
	}
	return s.question.Note()
}

// Sentence is the question with its choices, and then the answer, for a screen that has no fields.
func (s *State) Sentence() prose.Text {
	if s.result != nil {
		return prose.Say("{}.", s.result.Note.Heading)
	}
	q := s.question
	if len(q.Fields) == 1 && q.Fields[0].Choices != nil {
		return prose.Say("{} Is it {}?", q.Asks, strings.Join(q.Fields[0].Choices, ", or "))
	}
	return q.Asks
}

// Content is the question on the board.
func (s *State) Content() view.Content {
	editing := s.result == nil && s.question.Board == question.EditRooms
	return view.Content{
		Sheet: s.sheet, Run: trace.New(s.sheet.Dungeon()), Show: board.Still(s.scene(), s.Note()), Sentence: s.Sentence(),
		AnswerStep: view.Never, ReadOnly: !editing, RoomsAreAnswer: editing, NoTools: true,
	}
}

func (s *State) scene() board.Scene {
	switch {
	case s.result != nil:
		return s.result.Scene
	case s.question.Board == question.EditRooms:
		return s.question.Editing(s.sheet.Dungeon())
	}
	return s.question.Marking(s.marked)
}
