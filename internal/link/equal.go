package link

// Equal reports whether two states are the same, without spelling either out.
func (s State) Equal(o State) bool {
	return s.View == o.View && s.Task == o.Task && s.Step == o.Step && s.Solution == o.Solution &&
		s.Page == o.Page && s.Cap == o.Cap && s.Method == o.Method && s.Health == o.Health && s.NoVerdict == o.NoVerdict && s.Title == o.Title &&
		s.Embed == o.Embed && s.Lock == o.Lock && s.NoCode == o.NoCode && s.Theme == o.Theme &&
		s.Language == o.Language && s.Deal == o.Deal && s.Tries == o.Tries && s.Student == o.Student &&
		s.NoCredit == o.NoCredit && s.Damaged == o.Damaged &&
		s.Source == o.Source && s.Starter == o.Starter && s.Function == o.Function && s.Array == o.Array && s.ByLine == o.ByLine &&
		s.Dungeon.Equal(o.Dungeon) && s.Lesson.Equal(o.Lesson)
}
