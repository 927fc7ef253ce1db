package judge

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"dungeongame/internal/algorithm/wrong"
	"dungeongame/solver"
)

// nearMisses is methods that agree with a forward mistake on most dungeons. Where
// the mistake goes by one number, they give another a weight of one in w.
func nearMisses(w int) map[string]method {
	all := map[string]method{
		"total and a little dip": func(d solver.Dungeon) int {
			return wrong.Total().Answer(d) + (solver.Rolling(d)-wrong.Total().Answer(d))/w
		},
		"a little of each potion": func(d solver.Dungeon) int {
			return versionsOf("potions-ignored")[0](d) - (versionsOf("potions-ignored")[0](d)-solver.Rolling(d))/w
		},
		"least total and a little dip": func(d solver.Dungeon) int { return versionsOf("min-path-sum")[0](d) + (solver.Rolling(d)-1)/w },
		"two tables unless far apart": unlessFarApart(w, func(a, b wrong.Arrival, _ int) wrong.Arrival {
			return wrong.Arrival{Sum: max(a.Sum, b.Sum), Low: max(a.Low, b.Low)}
		}),
		"widest path unless far apart": unlessFarApart(w, func(a, b wrong.Arrival, room int) wrong.Arrival {
			return wrong.Arrival{Sum: max(a.Sum, b.Sum) - room, Low: max(a.Low, b.Low)}.Enter(room)
		}),
	}
	for name, r := range map[string]wrong.Rank{
		"sum, less a little dip": func(a wrong.Arrival) int { return w*a.Sum - a.Dip() },
		"sum, plus a little dip": func(a wrong.Arrival) int { return w*a.Sum + a.Dip() },
		"sum, plus a little low": func(a wrong.Arrival) int { return w*a.Sum + a.Low },
		"dip, less a little sum": func(a wrong.Arrival) int { return a.Sum - w*a.Dip() },
		"low, plus a little sum": func(a wrong.Arrival) int { return a.Sum + w*a.Low },
	} {
		for i, m := range append(keepOne(wrong.AfterRoom, []wrong.Rank{r}), keepOne(wrong.BeforeRoom, []wrong.Rank{r})...) {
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
func unlessFarApart(w int, merge func(a, b wrong.Arrival, room int) wrong.Arrival) method {
	return func(d solver.Dungeon) int {
		return wrong.Table{Result: wrong.Arrival.Need, Enter: func(up, left wrong.Arrival, room int) wrong.Arrival {
			a, b := up.Enter(room), left.Enter(room)
			if a.Low < b.Low {
				a, b = b, a
			}
			if a.Low-b.Low > w*(b.Sum-a.Sum) {
				return a
			}
			return merge(a, b, room)
		}}.Answer(d)
	}
}

func lookAhead(w int) method {
	return func(d solver.Dungeon) int {
		room := func(p solver.Pos) int {
			if !d.Contains(p) {
				return -wrong.NoWay
			}
			return d.Room(p)
		}
		score := func(p solver.Pos) int { return w*room(p) + max(room(p.Next(solver.Down)), room(p.Next(solver.Right))) }
		var p solver.Pos
		route := wrong.Arrival{}.Enter(d.Room(p))
		for p != d.Princess() {
			down, right := p.Next(solver.Down), p.Next(solver.Right)
			p = down
			if score(right) > score(down) {
				p = right
			}
			route = route.Enter(d.Room(p))
		}
		return route.Need()
	}
}

// prunedAt keeps a pair with a deeper dip only when its extra sum outweighs its extra dip.
func prunedAt(sumWeight, dipWeight int) method {
	return func(d solver.Dungeon) int {
		kept := map[solver.Pos][]wrong.Arrival{{Row: -1}: {{}}}
		for i := range d.RoomCount() {
			p := solver.Pos{Row: i / d.Cols(), Col: i % d.Cols()}
			ways := slices.Concat(kept[solver.Pos{Row: p.Row - 1, Col: p.Col}], kept[solver.Pos{Row: p.Row, Col: p.Col - 1}])
			for k := range ways {
				ways[k] = ways[k].Enter(d.Room(p))
			}
			slices.SortFunc(ways, func(a, b wrong.Arrival) int { return cmp.Or(b.Low-a.Low, b.Sum-a.Sum) })
			kept[p] = ways[:1]
			for _, a := range ways[1:] {
				if last := kept[p][len(kept[p])-1]; a.Low < last.Low && sumWeight*(a.Sum-last.Sum) >= dipWeight*(last.Low-a.Low) {
					kept[p] = append(kept[p], a)
				}
			}
		}
		return kept[d.Princess()][0].Need()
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
