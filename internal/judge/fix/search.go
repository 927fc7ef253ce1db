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
	wrongMethodSteps = 40_000_000 // where the answers match a wrong method, which a slip does only by chance
	oneSlipSteps     = 300_000_000
	allSteps         = 500_000_000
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
	budget int

	suite   []judge.Case
	refuted []judge.Case    // dungeons on which changes that passed the suite failed, the latest first
	tried   map[uint64]bool // the hashes of sources
}

// A version is the learner's code with some slips undone.
type version struct {
	source  string // perhaps without the parts that take no part in a run
	restore edit   // puts those back
	slips   []*Slip
	cost    int

	score     int    // how near to right it is
	behaviour uint64 // the same for versions that give the same answers
}

func newSearch(m *job.Meter, code *judge.Code, r judge.Report) *search {
	s := &search{Meter: m, code: code, report: r, budget: allSteps, suite: newSuite(), refuted: append([]judge.Case{r.Case}, tooLargeForPlainRecursion()...), tried: map[uint64]bool{}}
	if r.Mistake != nil && r.Mistake.Why != "" && !oneOf(r.Mistake.Key, slipMistakes) {
		s.budget = wrongMethodSteps
	}
	// A change may loop for ever, so its limit follows from what the learner's code takes.
	// Where it gives no answer on the probe, one room at least shows what it takes to set up.
	longest := 0
	for o := range code.Try(m, s.suite[:2]...) {
		if o.Returned() != "" || o.Verdict == judge.Error && o.RoomCount() == 1 {
			longest = max(longest, o.Steps)
		}
	}
	for i := range s.suite {
		s.suite[i].Limit = leastLimit + 4*min(longest, 25*leastLimit)
	}
	return s
}

func (s *search) run(source string) *Fix {
	original := s.trim(source)
	var firsts []version
	for _, e := range s.editsOf(s.study(original)) {
		if s.Spent() > min(s.budget, oneSlipSteps) {
			break
		}
		v := original.with(e)
		code := s.compile(v)
		if code == nil {
			continue
		}
		if fix := s.judge(v, code); fix != nil {
			return fix
		}
		firsts = append(firsts, s.scored(v, code))
	}
	if s.Spent() > s.budget {
		return nil
	}
	return s.secondEdit(promising(firsts))
}

// with is empty if the edit would change a part that was trimmed.
func (v version) with(e edit) version {
	restore, ok := v.restore.after(e)
	if !ok {
		return version{}
	}
	return version{source: e.apply(v.source), restore: restore, slips: append(slices.Clip(v.slips), e.slip), cost: v.cost + e.cost}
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
		for _, e := range s.editsOf(s.study(v)) {
			e.cost += 3 * bits.Len(uint(i)) / 2
			pairs = append(pairs, pair{i, e})
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return a.cost - b.cost })
	for _, p := range pairs {
		if s.Spent() > s.budget {
			break
		}
		v := firsts[p.first].with(p.edit)
		if fix := s.judge(v, s.compile(v)); fix != nil {
			return fix
		}
	}
	return nil
}

func hash(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}

// compile is nil for a version that was tried before, or is not a program.
func (s *search) compile(v version) *judge.Code {
	s.Spend(len(v.source))
	key := hash(v.source)
	if s.tried[key] {
		return nil
	}
	s.tried[key] = true
	s.Count, s.Share = s.Count+1, min(1, float64(s.Spent())/float64(s.budget))
	return s.variant(v.source)
}

// variant is nil for source that is not a program.
func (s *search) variant(source string) *judge.Code {
	code := s.code.Variant(s.Meter, source)
	if code.Program == nil {
		return nil
	}
	code.MaxMemory = mostMemory
	return code
}

// judge gives the fix if the whole judge calls a version right. It tries first what is likeliest to say no.
func (s *search) judge(v version, code *judge.Code) *Fix {
	if code == nil {
		return nil
	}
	probeSteps := 0
	for o := range code.Try(s.Meter, s.suite...) {
		if o.Verdict != judge.Right {
			return nil
		}
		probeSteps = cmp.Or(probeSteps, o.Steps)
	}
	for _, c := range s.refuted {
		// Right code takes about as many steps for each room as on the probe.
		c.Limit = min(c.Limit, leastLimit+5*probeSteps*c.RoomCount()/s.suite[0].RoomCount())
		for o := range code.Try(s.Meter, c) {
			if o.Verdict != judge.Right {
				return nil
			}
		}
	}
	if s.refutes(code) {
		return nil
	}
	source := v.restore.apply(v.source)
	if source != v.source {
		code = s.variant(source)
		if code == nil || s.refutes(code) {
			return nil
		}
	}
	return &Fix{Source: source, Code: code, Slips: v.slips}
}

// refutes asks the whole judge, and keeps the dungeon that it finds.
func (s *search) refutes(code *judge.Code) bool {
	failure, refuted := code.Refute(s.Meter)
	if failure.HasDungeon() {
		s.refuted = slices.Insert(s.refuted, 0, failure.Case)
	}
	return refuted
}

// scored adds how near to right a version is.
func (s *search) scored(v version, code *judge.Code) version {
	answers := ""
	for o := range code.Try(s.Meter, s.suite...) {
		answers += o.Returned() + ","
		switch o.Verdict {
		case judge.Right:
			v.score += 4
		case judge.Wrong:
			v.score++
		case judge.Slow:
			return v
		}
	}
	v.score += 2 * rightValues(code.Watch(s.Meter, s.suite[0]), s.suite[0].Dungeon)
	v.behaviour = hash(answers)
	return v
}
