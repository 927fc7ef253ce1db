package replay

import (
	"cmp"
	"slices"

	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/solver"
)

// A quantity is something about a room that a right table may be built on.
type quantity uint8

const (
	onEntering quantity = iota // the room's need
	onLeaving                  // the smaller need of the next two rooms
	unclamped                  // that less the room's value, before max(1, …)
	quantities
)

// A meaning is what the values of a table stand for.
type meaning struct {
	quantity
	lessOne, negated bool
}

func (m meaning) isNeed() bool { return m == meaning{} }

// of is the right value for a room.
func (m meaning) of(truth solver.Table, p solver.Pos) value {
	n := truth.Need(p)
	if m.quantity != onEntering {
		n = min(truth.Need(p.Next(solver.Down)), truth.Need(p.Next(solver.Right)))
	}
	if m.quantity == unclamped {
		n -= truth.Dungeon().Room(p)
	}
	if m.lessOne {
		n--
	}
	if m.negated {
		n = -n
	}
	return value{number: int64(n)}
}

func (m meaning) String() string {
	text := [...]string{"the need", "the least health on leaving", "the need before max(1, …)"}[m.quantity]
	switch {
	case m.lessOne && m.negated:
		return "1 minus " + text
	case m.lessOne:
		return text + " less 1"
	case m.negated:
		return text + ", negated"
	}
	return text
}

// probes are the dungeons of a study. Most mistakes are harmless on one kind or
// another: only monsters, potions all along the far walls, or a mixture. None is
// square, so rows are told from columns, and each starts with a strong monster,
// so the answer is never 1.
func probes() [][][]int {
	return [][][]int{
		{{-31, -7, -12}, {-4, -19, -2}},
		{{-47, -3, -8, 15}, {-11, -6, -21, 9}, {13, 25, 4, 18}},
		{{-53, 9, -14, -5}, {-2, -23, 30, -8}, {17, -6, -1, -10}},
		{{-29, -16, -3}, {-9, -5, -27}, {-20, -13, -7}, {-1, -24, -11}},
		{{-41, -12, 6}, {-7, -18, 22}, {-26, -2, 10}, {8, 14, 3}},
		{{-59, -4, 28}, {19, -33, -9}, {-15, 7, -21}, {40, -3, 12}},
	}
}

// The work that a study may spend on one dungeon and on all of them.
const (
	probeLimit = 15_000_000
	studyLimit = 20_000_000
)

// A Study is runs of the code on a few small dungeons.
type Study []*recording

// NewStudy studies code that can be run.
func NewStudy(m *job.Meter, code *judge.Code) (s Study) {
	spent := 0
	for _, grid := range probes() {
		d, _ := solver.New(grid) // the probes are valid
		run := record(m, code, request{Dungeon: d, Limit: probeLimit})
		s, spent = append(s, run), spent+int(run.result.Steps)
		if run.cut || spent > studyLimit {
			break
		}
	}
	return s
}

// sources are those of a run that can be laid over the rooms, the most telling first.
// Of two arrays that are otherwise alike, that is the one from which the answer was read.
func (s Study) sources(run *recording) []placed {
	sources := placeSources(append(slices.Clip(s), run))
	for i := range sources {
		s.examine(&sources[i])
	}
	last := func(is bool) int {
		if is {
			return 1
		}
		return 0
	}
	unread := func(p placed) bool {
		return len(run.steps) > 0 && !slices.ContainsFunc(run.steps[len(run.steps)-1].reads, func(r read) bool { return r.array != nil && r.array.source() == p.source })
	}
	slices.SortStableFunc(sources, func(a, b placed) int {
		return cmp.Or(last(a.meaning == nil)-last(b.meaning == nil), b.rooms-a.rooms, last(a.layout == asCalls)-last(b.layout == asCalls), last(unread(a))-last(unread(b)))
	})
	return sources
}

// examine counts a source's rooms, and finds the meaning that fits every one of its
// values on the most probes that the code gets right. Of two that fit
// equally often it takes the simpler.
func (s Study) examine(p *placed) {
	const leastValues = 5 // with fewer, a fit could be chance
	var meanings []meaning
	for q := range quantities {
		for variant := range 4 {
			meanings = append(meanings, meaning{q, variant%2 == 1, variant >= 2})
		}
	}
	fits, passed := make([]int, len(meanings)), 0
	for _, run := range s {
		truth, l := solver.Solve(run.Dungeon), newLayer(run, *p)
		l.results(func(solver.Pos, entry) { p.rooms++ })
		if got, whole := run.result.Value.Whole(); run.cut || run.result.Err != nil || !whole || int(got) != truth.Health() {
			continue
		}
		passed++
		for i, m := range meanings {
			count, all := 0, true
			l.results(func(at solver.Pos, e entry) { count, all = count+1, all && e.value == m.of(truth, at) })
			if all && count >= leastValues {
				fits[i]++
			}
		}
	}
	// Code that is right on every probe has no mistake there to explain a value that does not fit.
	if most := slices.Max(fits); most > 0 && (passed < len(s) || most == passed) {
		p.meaning = &meanings[slices.Index(fits, most)]
	}
}
