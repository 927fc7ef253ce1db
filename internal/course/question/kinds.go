package question

import "dungeongame/internal/generate/deal"

// A Kind makes questions that test one skill.
//
// Homework stores a seed in place of its questions, so what a kind deals is a stored
// format: its words may change, but never its rooms, its numbers or what is right.
type Kind struct {
	Key  string // in links and saved work; it never changes
	Name string
	deal func(deal.Random) *Question
}

// Kinds is all the kinds.
func Kinds() []Kind {
	return []Kind{
		{"route", "A route’s need", dealRoute},
		{"room", "A room’s need", dealRoom},
		{"order", "The order of filling", dealOrder},
		{"change", "What changes", dealChange},
		{"error", "Find the error", dealError},
		{"arrival", "Which way in", dealArrival},
		{"break", "Break a method", dealBreak},
		{"cost", "Count the calls", dealCost},
	}
}

// Deal is a student's question number n of this kind.
func (k Kind) Deal(seed, student string, n int) *Question {
	q := k.deal(deal.ForQuestion(k.Key, seed, student, n))
	q.Title = k.Name
	return q
}
