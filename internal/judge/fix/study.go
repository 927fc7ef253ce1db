package fix

import (
	"slices"

	"dungeongame/internal/judge"
	"dungeongame/internal/judge/watch"
	"dungeongame/internal/lang"
)

// study watches a version run. It is nil for one that needs too much memory to be searched.
func (s *search) study(v version) *program {
	code := s.variant(v.source)
	if code == nil {
		return nil
	}
	p := &program{outline: newOutline(code.Language, v.source), entry: code.Entry.Name,
		function: map[int]string{}, helpers: map[string]bool{}, recursive: map[string]bool{}}
	var passed, failed []*watch.Run
	for i, c := range append(slices.Clip(s.suite), s.report.Case) {
		run := code.Watch(s.Meter, c)
		if err := run.Result.Err; i == 0 && err != nil && err.Kind == lang.MemoryLimit {
			return nil
		}
		p.learn(run, i == 0)
		if got, whole := run.Result.Value.Whole(); run.Result.Err == nil && whole && int(got) == c.Want {
			passed = append(passed, run)
		} else {
			failed = append(failed, run)
		}
	}
	p.locate(passed, failed)
	p.passesSuite = len(passed) >= len(s.suite)
	return p
}

// editsOf are the edits that the rules propose, the likeliest first.
func (s *search) editsOf(p *program) []edit {
	if p == nil {
		return nil
	}
	for _, rule := range rules {
		rule(p)
		s.Spend(tokenSteps * len(p.tokens) / len(rules))
	}
	// Code that fails only on large dungeons, or only after others, has one of a few slips.
	failsLate := p.passesSuite && s.report.Verdict != judge.Slow
	for i, e := range p.edits {
		if failsLate && (e.slip == infinity || e.slip == tableSize) || (failsLate || p.sharesEntry) && e.slip == memo {
			p.edits[i].cost -= 5
		}
	}
	slices.SortStableFunc(p.edits, func(a, b edit) int { return a.cost - b.cost })
	return p.edits
}

// learn notes the functions and variables of a run. Only on the size probe do their values mean anything.
func (p *program) learn(run *watch.Run, probe bool) {
	for number, line := range run.Lines {
		p.function[number] = line.Function
		p.helpers[line.Function] = line.Function != p.entry
	}
	if _, writer := run.SharedEntry(); writer != nil {
		p.sharesEntry = true
	}
	for _, e := range run.Events {
		if e.Call.Recursive() {
			p.recursive[e.Call.Function] = true
		}
	}
	for _, v := range run.Variables {
		if !probe {
			v.Number, v.First = 0, 0
		}
		if !slices.ContainsFunc(p.variables, func(old watch.Variable) bool { return old.Name == v.Name && old.Function == v.Function }) {
			p.variables = append(p.variables, v)
		}
	}
}

// locate says which lines may hold the slip. The likeliest ran in every run that failed and in none that passed.
func (p *program) locate(passed, failed []*watch.Run) {
	ranIn := func(runs []*watch.Run, line int) (count int) {
		for _, run := range runs {
			if run.Lines[line] != nil {
				count++
			}
		}
		return count
	}
	p.doubt = map[int]int{}
	for line := range p.function {
		switch inFailed := ranIn(failed, line); {
		case inFailed == 0 && len(failed) > 0:
			p.doubt[line] = 6
		case inFailed < len(failed):
			p.doubt[line] = 2
		default:
			p.doubt[line] = min(1, ranIn(passed, line))
		}
	}
	for _, run := range failed {
		if err := run.Result.Err; err != nil && err.Kind == lang.Runtime {
			p.doubt[err.Line] = -1
		}
	}
	p.includeUnreported()
}

// includeUnreported adds the lines that take part in a run without being reported: the rest
// of a statement, the test of an else-if, and the declaration of a name that is used.
func (p *program) includeUnreported() {
	used := map[string]bool{}
	for i := range p.tokens {
		before := p.line(i - 1)
		if doubt, ok := p.doubt[p.line(i)]; ok && oneOf(p.word(p.opener[i]), "( [") && !p.editable(p.opener[i]) {
			p.doubt[p.line(p.opener[i])], p.function[p.line(p.opener[i])] = max(0, doubt), p.function[p.line(i)]
		}
		if doubt, ok := p.doubt[before]; ok && !p.editable(i) && !p.startsStatement(i) && p.word(i) != "}" {
			p.doubt[p.line(i)], p.function[p.line(i)] = max(0, doubt), p.function[before]
		}
		if p.editable(i) && p.isName(i) {
			used[p.word(i)] = true
		}
	}
	for i := range p.tokens {
		declared := oneOf(p.word(i+1), "= [ (") || p.word(i-1) == "define"
		if !p.editable(i) && used[p.word(i)] && declared && p.outsideFunctions(i) {
			p.doubt[p.line(i)] = 2
		}
	}
}
