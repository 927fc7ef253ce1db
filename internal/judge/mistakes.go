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

// MistakeWithKey is the wrong method with this key in hand-in codes, or nil.
func MistakeWithKey(key string) *Mistake {
	for _, m := range wrong.Mistakes() {
		if m.Mistake == key {
			return &Mistake{m.Mistake, m.StableName, m.Name, m.Explanation, m.Key}
		}
	}
	return nil
}
