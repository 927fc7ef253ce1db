package deal

// Random is the dealer's random numbers for one question.
type Random struct{ stream *stream }

// ForQuestion is the numbers for a student's question number n of a kind.
func ForQuestion(kind, seed, student string, n int) Random {
	return Random{Spec{Seed: seed}.stream("question "+kind, student, n)}
}

// Between is a number from low to high, both included.
func (r Random) Between(low, high int) int { return r.stream.between(low, high) }
