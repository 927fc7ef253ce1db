package judge

import "dungeongame/internal/board/prose"

// stateSteps is the most that is spent on finding the earlier dungeon that spoils a later one.
const stateSteps = 10_000_000

// keptState reports a solver that failed after other dungeons, and is right on
// the same dungeon from fresh state.
func (s *search) keptState(failure Outcome) Report {
	earlier := "other dungeons"
	r := s.report(failure)
	if before, again, ok := s.earlierCause(failure); ok {
		r = s.report(again)
		r.Before, earlier = before.Dungeon, "a "+prose.Size(before.Dungeon)+" dungeon"
	}
	r.Message += " That happens only after it has run on " + earlier + ", because it keeps state from one call to the next."
	r.Mistake = explained("kept-state", "Your code is right on this dungeon when it is the first one. "+
		"But a global or static variable, a class attribute or a default argument keeps its value from one test to the next, also on LeetCode. "+
		"Create the table or memo inside the function, or clear it at the start of each call.")
	return r
}

// earlierCause looks for one earlier case after which the failure happens again.
// It tries the latest case, and then the first of each shape.
func (s *search) earlierCause(failure Outcome) (before Case, again Outcome, ok bool) {
	if len(s.seen) == 0 {
		return before, again, false
	}
	candidates := []Case{s.seen[len(s.seen)-1].Case}
	shapes := map[[2]int]bool{}
	for _, o := range s.seen {
		if shape := [2]int{o.Dungeon.Rows(), o.Dungeon.Cols()}; !shapes[shape] {
			shapes[shape], candidates = true, append(candidates, o.Case)
		}
	}
	end := s.Spent() + stateSteps
	for i := 0; i < len(candidates) && s.Spent() < end; i++ {
		again = s.alone(candidates[i], failure.Case)
		if again.Verdict == failure.Verdict {
			return candidates[i], again, true
		}
	}
	return before, again, false
}
