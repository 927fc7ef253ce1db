// Package fix tutors code that is not right. It says what the code was seen to do,
// and searches small edits of it until the whole judge calls one right.
//
// The rules that propose edits read tokens, so they serve every language. Only the
// spelling of new code differs, and that is a [style].
package fix

import (
	"slices"
	"strings"

	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/internal/lang"
)

// Advice is all that is known about code that is not right.
type Advice struct {
	Observation string         // what the code was seen to do, without its line; "" when nothing stood out
	Fix         *Fix           // nil when no small change was found
	Mistake     *judge.Mistake // the report's mistake, unless the fix shows another cause
}

// A Fix is a change after which the judge finds no counterexample.
type Fix struct {
	Source  string      // the whole changed program
	Code    *judge.Code // that program, compiled
	Changes []Change    // in the order of their lines
	Slips   []*Slip     // what was wrong: one or two
}

// A Change is one line of a diff.
type Change struct {
	Line int    // in the learner's source; an added line goes before it
	Old  string // "" when a line is added
	New  string // "" when a line is removed
}

// Lines are the lines of the learner's source that the fix changes, or adds a line before.
func (f *Fix) Lines() (lines []int) {
	for _, c := range f.Changes {
		lines = append(lines, c.Line)
	}
	return slices.Compact(lines)
}

// Applies reports whether the report is about a wrong answer, an error or code that does not finish.
func Applies(r judge.Report) bool {
	return r.HasDungeon() && (r.Verdict == judge.Wrong || r.Verdict == judge.Error || r.Verdict == judge.Slow)
}

// Find starts the search for a fix of the code, whose source and report are given.
// The job's progress counts the changes that were tried.
func Find(code *judge.Code, source string, r judge.Report) *job.Job[Advice] {
	return job.New(func(m *job.Meter) Advice {
		advice := Advice{Mistake: r.Mistake}
		if !Applies(r) || code.Entry.Empty {
			return advice
		}
		text := lang.Extract(code.Language, source)
		advice.Fix = newSearch(m, code, r).run(text.Code)
		if advice.Fix == nil {
			advice.Observation = observe(m, code, nil, r)
			return advice
		}
		advice.Fix.Source = text.Restore(advice.Fix.Source)
		advice.Fix.Changes = diff(source, advice.Fix.Source)
		advice.Observation = observe(m, code, advice.Fix.Code, r)
		if !advice.Fix.explains(r.Mistake) {
			advice.Mistake = nil
		}
		return advice
	})
}

// Observe is the observation alone, which is quick. [Find] may give a sharper one,
// because it can compare the run with that of the fixed program.
func Observe(code *judge.Code, r judge.Report) *job.Job[string] {
	return job.New(func(m *job.Meter) string {
		if !Applies(r) || code.Entry.Empty {
			return ""
		}
		return observe(m, code, nil, r)
	})
}

func (f *Fix) explains(mistake *judge.Mistake) bool {
	return mistake != nil && slices.ContainsFunc(f.Slips, func(s *Slip) bool {
		return oneOf(mistake.Key, s.mistakes)
	})
}

// diff compares two texts that differ in a few lines.
func diff(before, after string) (changes []Change) {
	split := func(text string) []string { return strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n") }
	old, now := split(before), split(after)
	same := func(i, j int) bool {
		return i < len(old) && j < len(now) && old[i] == now[j] || i >= len(old) && j >= len(now)
	}
	for i, j := 0, 0; i < len(old) || j < len(now); {
		switch {
		case same(i, j):
			i, j = i+1, j+1
		case i == len(old), j < len(now) && same(i, j+1) && same(i+1, j+2):
			changes = append(changes, Change{Line: i + 1, New: now[j]})
			j++
		case j == len(now), same(i+1, j) && same(i+2, j+1):
			changes = append(changes, Change{Line: i + 1, Old: old[i]})
			i++
		default:
			changes = append(changes, Change{i + 1, old[i], now[j]})
			i, j = i+1, j+1
		}
	}
	return changes
}
