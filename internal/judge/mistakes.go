package judge

import "dungeongame/internal/algorithm/wrong"

// A Mistake is a named cause of wrong answers.
type Mistake struct {
	Key         string // in hand-in codes; it never changes
	StableName  string // in the command's JSON and CSV; it never changes
	Name        string // for people, in the words of the app
	Explanation string // for the learner, in whole sentences

	// Why is the key of the method in the Why backward view that gives the same
	// wrong answer on the report's dungeon, or "" when there is none.
	Why string
}

// otherMistakes have no method whose answers could be worked out. Their explanation depends on the run.
var otherMistakes = []Mistake{
	{Key: "small-infinity", StableName: "Too-small infinity or bound", Name: "Infinity or an upper bound is too small"},
	{Key: "overflow", StableName: "Integer overflow", Name: "Integer overflow"},
	{Key: "kept-state", StableName: "State kept between calls", Name: "State kept between calls"},
	{Key: "shared-memo-entry", StableName: "Memo key collides", Name: "Two subproblems share a memo entry"},
}

// MistakeWithKey is the mistake with this key in hand-in codes, or nil.
func MistakeWithKey(key string) *Mistake {
	for _, m := range wrong.Mistakes() {
		if m.Mistake == key {
			return &Mistake{m.Mistake, m.StableName, m.Name, m.Explanation, m.Key}
		}
	}
	for _, m := range otherMistakes {
		if m.Key == key {
			return &m
		}
	}
	return nil
}

// explained is one of otherMistakes, with its explanation.
func explained(key, explanation string) *Mistake {
	m := MistakeWithKey(key)
	m.Explanation = explanation
	return m
}
