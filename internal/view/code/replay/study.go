package replay

import (
	"cmp"
	"slices"

	"dungeongame/internal/board"
	"dungeongame/internal/job"
	"dungeongame/internal/judge"
	"dungeongame/solver"
)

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

// A Subject is code that can be run, with what its runs on the probes have shown.
type Subject struct {
	Code    *judge.Code
	Fixed   *Subject // the code with a change that makes it right; or nil
	Endless bool     // it never returns, so it is not run on the probes

	runs     []*recording // on the probes
	examined []placed
}

// study runs the code on the probes, unless that has been done.
func (s *Subject) study(m *job.Meter) {
	if s.runs != nil || s.Endless {
		return
	}
	var runs []*recording // the job may be stopped part of the way
	spent := 0
	for _, grid := range probes() {
		run := record(m, s.Code, request{Dungeon: board.Must(solver.New(grid)), Limit: probeLimit})
		runs, spent = append(runs, run), spent+int(run.result.Steps)
		if run.cut || spent > studyLimit {
			break
		}
	}
	s.runs = runs
}

// sources are those of a run that can be laid over the rooms, the most telling first.
// Of two arrays that are otherwise alike, that is the one from which the answer was read.
func (s *Subject) sources(m *job.Meter, run *recording) []placed {
	const cost = 10_000 // of examining one
	sources := placeSources(append(slices.Clip(s.runs), run))
	for i, p := range sources {
		at := slices.IndexFunc(s.examined, func(known placed) bool { return known.source == p.source && known.placement == p.placement })
		if at < 0 {
			m.Spend(cost)
			s.examine(&p)
			at, s.examined = len(s.examined), append(s.examined, p)
		}
		sources[i] = s.examined[at]
	}
	isRead := func(p placed) bool {
		return len(run.steps) > 0 && slices.ContainsFunc(run.steps[len(run.steps)-1].reads, func(r read) bool { return r.array != nil && r.array.source == p.source })
	}
	slices.SortStableFunc(sources, func(a, b placed) int {
		return cmp.Or(trueFirst(a.proven, b.proven), b.rooms-a.rooms, trueFirst(a.layout != asCalls, b.layout != asCalls), trueFirst(isRead(a), isRead(b)))
	})
	return sources
}
