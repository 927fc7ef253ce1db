package fix

import (
	"cmp"
	"hash/fnv"
	"math/bits"
	"slices"

	"dungeongame/internal/job"
	"dungeongame/internal/judge"
)

// The search's budget, in steps.
const (
	oneSlipSteps = 150_000_000
	allSteps     = 400_000_000
)

const (
	mostFirstEdits = 20       // the edits that a second one is tried after
	mostMemory     = 32 << 20 // bytes for a changed program; a 1,000 × 1,000 table takes half
	leastLimit     = 40_000   // steps for a changed program on a small dungeon
	tokenSteps     = 600      // to propose the edits for one token
)

// A search looks for one edit that makes the code right, and then for two.
type search struct {
	*job.Meter
	code   *judge.Code
	report judge.Report

	suite   []judge.Case
	refuted []judge.Case    // dungeons on which changes that passed the suite failed, the latest first
	tried   map[uint64]bool // the hashes of sources
}

// A version is the learner's code with some slips undone.
type version struct {
	source string
	slips  []*Slip
	cost   int

	score     int    // how near to right it is
	behaviour uint64 // the same for versions that give the same answers
}

func newSearch(m *job.Meter, code *judge.Code, r judge.Report) *search {
	s := &search{Meter: m, code: code, report: r, suite: newSuite(), refuted: append([]judge.Case{r.Case}, tooLargeForPlainRecursion()...), tried: map[uint64]bool{}}
	// A change may loop for ever, so its limit follows from what the learner's code takes.
	longest := 0
	for o := range code.Try(m, s.suite[0]) {
		if o.Verdict != judge.Slow {
			longest = o.Steps
		}
	}
	for i := range s.suite {
		s.suite[i].Limit = leastLimit + 4*min(longest, 25*leastLimit)
	}
	return s
}

func (s *search) run(source string) *Fix {
	original := version{source: source}
	s.isNew(source)
	var firsts []version
	for _, e := range s.editsOf(original) {
		if s.Spent() > oneSlipSteps {
			break
		}
		v := original.with(e)
		code := s.compile(v)
		if code == nil {
			continue
		}
		if s.passes(code) {
			return &Fix{Source: v.source, Code: code, Slips: v.slips}
		}
		firsts = append(firsts, s.scored(v, code))
	}
	if s.report.Mistake != nil && s.report.Mistake.Why != "" { // the method is wrong
		return nil
	}
	return s.secondEdit(promising(firsts))
}

func (v version) with(e edit) version {
	return version{source: e.apply(v.source), slips: append(slices.Clip(v.slips), e.slip), cost: v.cost + e.cost}
}

// promising picks the versions that are nearest to right, and few that behave alike.
func promising(versions []version) (best []version) {
	slices.SortStableFunc(versions, func(a, b version) int { return cmp.Compare(b.score-b.cost, a.score-a.cost) })
	alike := map[uint64]int{}
	for _, v := range versions {
		alike[v.behaviour]++
		if alike[v.behaviour] <= 2 && len(best) < mostFirstEdits {
			best = append(best, v)
		}
	}
	return best
}

// secondEdit tries an edit after each first one. The better the first, the sooner its unlikely seconds are reached.
func (s *search) secondEdit(firsts []version) *Fix {
	type pair struct {
		first int
		edit
	}
	var pairs []pair
	for i, v := range firsts {
		for _, e := range s.editsOf(v) {
			e.cost += 3 * bits.Len(uint(i)) / 2
			pairs = append(pairs, pair{i, e})
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return a.cost - b.cost })
	for _, p := range pairs {
		if s.Spent() > allSteps {
			break
		}
		v := firsts[p.first].with(p.edit)
		if code := s.compile(v); code != nil && s.passes(code) {
			return &Fix{Source: v.source, Code: code, Slips: v.slips}
		}
	}
	return nil
}

func hash(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}

func (s *search) isNew(source string) bool {
	key := hash(source)
	seen := s.tried[key]
	s.tried[key] = true
	return !seen
}

// compile is nil for a version that was tried before, or is not a program.
func (s *search) compile(v version) *judge.Code {
	s.Spend(len(v.source))
	if !s.isNew(v.source) {
		return nil
	}
	s.Count, s.Share = s.Count+1, min(1, float64(s.Spent())/allSteps)
	code := s.code.Variant(s.Meter, v.source)
	if code.Program == nil {
		return nil
	}
	code.MaxMemory = mostMemory
	return code
}

// passes reports whether the whole judge calls the code right. It tries first what is likeliest to say no.
func (s *search) passes(code *judge.Code) bool {
	probeSteps := 0
	for o := range code.Try(s.Meter, s.suite...) {
		if o.Verdict != judge.Right {
			return false
		}
		probeSteps = cmp.Or(probeSteps, o.Steps)
	}
	for _, c := range s.refuted {
		// Right code takes about as many steps for each room as on the probe.
		c.Limit = min(c.Limit, leastLimit+5*probeSteps*rooms(c)/rooms(s.suite[0]))
		for o := range code.Try(s.Meter, c) {
			if o.Verdict != judge.Right {
				return false
			}
		}
	}
	failure, found := code.Refute(s.Meter)
	if found && failure.HasDungeon() {
		s.refuted = slices.Insert(s.refuted, 0, failure.Case)
	}
	return !found
}

// scored adds how near to right a version is.
func (s *search) scored(v version, code *judge.Code) version {
	answers := ""
	for o := range code.Try(s.Meter, s.suite...) {
		answers += o.Returned() + ","
		switch {
		case o.Verdict == judge.Right:
			v.score += 4
		case o.Verdict == judge.Wrong:
			v.score++
		case o.Verdict == judge.Slow:
			return v
		}
	}
	v.score += 2 * rightValues(code.Watch(s.Meter, s.suite[0]), s.suite[0].Dungeon)
	v.behaviour = hash(answers)
	return v
}
