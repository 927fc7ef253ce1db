package judge

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"dungeongame/solver"
)

// nearMisses is methods that agree with a forward mistake on most dungeons. Where
// the mistake goes by one number, they give another a weight of one in w.
func nearMisses(w int) map[string]method {
	all := map[string]method{
		"total and a little dip": func(d solver.Dungeon) int { return bestTotal(d) + (solver.Rolling(d)-bestTotal(d))/w },
		"a little of each potion": func(d solver.Dungeon) int {
			return withoutPotions(d) - (withoutPotions(d)-solver.Rolling(d))/w
		},
		"least total and a little dip": func(d solver.Dungeon) int { return leastTotal(d) + (solver.Rolling(d)-1)/w },
		"two tables unless far apart":  unlessFarApart(w, func(a, b pair, _ int) pair { return pair{max(a.sum, b.sum), max(a.low, b.low)} }),
		"widest path unless far apart": unlessFarApart(w, func(a, b pair, room int) pair {
			return pair{max(a.sum, b.sum) - room, max(a.low, b.low)}.enter(room)
		}),
	}
	for name, r := range map[string]rank{
		"sum, less a little dip": func(a pair) int { return w*a.sum - a.dip() },
		"sum, plus a little dip": func(a pair) int { return w*a.sum + a.dip() },
		"sum, plus a little low": func(a pair) int { return w*a.sum + a.low },
		"dip, less a little sum": func(a pair) int { return a.sum - w*a.dip() },
		"low, plus a little sum": func(a pair) int { return a.sum + w*a.low },
	} {
		for i, m := range append(keepOne(afterRoom, []rank{r}), keepOne(beforeRoom, []rank{r})...) {
			all[fmt.Sprint(name, " ", i)] = m
		}
	}
	if w <= 100 { // two rooms differ by at most 2,000
		all["greedy, looking ahead a little"] = lookAhead(w)
		all["list, pruned a little less"] = prunedAt(w+1, w)
		all["list, pruned a little more"] = prunedAt(w, w+1)
		all["list, pruned far less"] = prunedAt(w, 1)
		all["list, pruned far more"] = prunedAt(1, w)
	}
	return all
}

// unlessFarApart merges the two ways into a room, but keeps the smaller dip alone
// where the dips differ by more than w times as much as the sums.
func unlessFarApart(w int, merge func(a, b pair, room int) pair) method {
	return func(d solver.Dungeon) int {
		return forward(d, pair{}, func(up, left pair, room int) pair {
			a, b := up.enter(room), left.enter(room)
			if a.low < b.low {
				a, b = b, a
			}
			if a.low-b.low > w*(b.sum-a.sum) {
				return a
			}
			return merge(a, b, room)
		}).answer()
	}
}

func lookAhead(w int) method {
	return func(d solver.Dungeon) int {
		room := func(p solver.Pos) int {
			if !d.Contains(p) {
				return -noWay
			}
			return d.Room(p)
		}
		score := func(p solver.Pos) int { return w*room(p) + max(room(p.Next(solver.Down)), room(p.Next(solver.Right))) }
		var p solver.Pos
		route := pair{}.enter(d.Room(p))
		for p != d.Princess() {
			down, right := p.Next(solver.Down), p.Next(solver.Right)
			p = down
			if score(right) > score(down) {
				p = right
			}
			route = route.enter(d.Room(p))
		}
		return route.answer()
	}
}

// prunedAt keeps a pair with a deeper dip only when its extra sum outweighs its extra dip.
func prunedAt(sumWeight, dipWeight int) method {
	return func(d solver.Dungeon) int {
		kept := map[solver.Pos][]pair{{Row: -1}: {{}}}
		for i := range size(d) {
			p := solver.Pos{Row: i / d.Cols(), Col: i % d.Cols()}
			ways := slices.Concat(kept[solver.Pos{Row: p.Row - 1, Col: p.Col}], kept[solver.Pos{Row: p.Row, Col: p.Col - 1}])
			for k := range ways {
				ways[k] = ways[k].enter(d.Room(p))
			}
			slices.SortFunc(ways, func(a, b pair) int { return cmp.Or(b.low-a.low, b.sum-a.sum) })
			kept[p] = ways[:1]
			for _, a := range ways[1:] {
				if last := kept[p][len(kept[p])-1]; a.low < last.low && sumWeight*(a.sum-last.sum) >= dipWeight*(last.low-a.low) {
					kept[p] = append(kept[p], a)
				}
			}
		}
		return kept[d.Princess()][0].answer()
	}
}

// The dungeons that are always tried must be enough, because costly code gets no others.
func TestNearMissesMatchNoMistake(t *testing.T) {
	var dungeons []solver.Dungeon
	for _, b := range evidence() {
		for nth := range b.always {
			dungeons = append(dungeons, b.dungeon(nth))
		}
	}
	for _, w := range []int{2, 10, 100, 1000, 10_000} {
		for name, near := range nearMisses(w) {
			for _, known := range knownMistakes() {
				for version, m := range known.methods {
					if !slices.ContainsFunc(dungeons, func(d solver.Dungeon) bool { return m(d) != near(d) }) {
						t.Errorf("%s, with weight %d, matches %s %d", name, w, known.Key, version)
					}
				}
			}
		}
	}
}

func TestEvidenceIsWithinTheProblemsLimits(t *testing.T) {
	for _, b := range []batch{lopsided(), twoScales()} {
		for nth := range b.count {
			if rooms := slices.Concat(b.dungeon(nth).Grid()...); slices.Min(rooms) < -problemRoom || slices.Max(rooms) > problemRoom {
				t.Error(b.dungeon(nth).Grid())
			}
		}
	}
}
