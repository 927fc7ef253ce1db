package generate

import (
	"math/big"
	"testing"

	"dungeongame/internal/algorithm/wrong"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func TestExamplesTeachWhatTheyClaim(t *testing.T) {
	start := solver.Pos{}
	down, right := start.Next(solver.Down), start.Next(solver.Right)
	claims := []struct {
		key   string
		holds func(solver.Dungeon, solver.Table) bool
	}{
		{"classic", func(d solver.Dungeon, table solver.Table) bool {
			return d.Equal(dungeontest.Classic()) && table.Route().String() == "RRDD"
		}},
		{"empty", func(d solver.Dungeon, table solver.Table) bool {
			return d.Equal(dungeontest.Of([]int{0})) && table.Health() == 1
		}},
		{"potion", func(d solver.Dungeon, table solver.Table) bool {
			return d.Equal(dungeontest.Of([]int{100})) && table.Health() == 1
		}},
		{"corridor", func(d solver.Dungeon, table solver.Table) bool {
			all := routes(d, start, route{})
			return len(all) == 1 && all[0].sum > 0 && table.Health() > 1
		}},
		{"clamp", func(d solver.Dungeon, _ solver.Table) bool { return shows("clamp", d) && clampMatters(d) }},
		{"greedy", func(d solver.Dungeon, table solver.Table) bool {
			return shows("greedy", d) && d.Room(down) > d.Room(right) && table.Need(down) > table.Need(right)
		}},
		{"richest", func(d solver.Dungeon, _ solver.Table) bool { return shows("richest", d) }},
		{"forward", func(d solver.Dungeon, _ solver.Table) bool { return wrong.Lowest().Fails(d) }},
		{"ties", func(d solver.Dungeon, table solver.Table) bool {
			best := 0
			for _, r := range routes(d, start, route{}) {
				if r.need == table.Health() {
					best++
				}
			}
			return best == 2 && table.Need(down) == table.Need(right)
		}},
		{"wide", func(d solver.Dungeon, _ solver.Table) bool { return d.Rows() < d.Cols() }},
		{"large", func(d solver.Dungeon, table solver.Table) bool {
			routes := new(big.Int).Binomial(int64(d.Rows()+d.Cols()-2), int64(d.Rows()-1))
			return d.Rows() == 20 && d.Cols() == 20 && routes.Int64() > 2e9 && table.Health() > 1
		}},
		{"limit", func(d solver.Dungeon, _ solver.Table) bool { return d.Equal(dungeontest.Uniform(200, 200, -1000)) }},
	}
	examples := Examples()
	if len(examples) != len(claims) {
		t.Fatalf("%d examples, %d claims", len(examples), len(claims))
	}
	for i, example := range examples {
		d := example.Dungeon()
		if example.Key != claims[i].key || !claims[i].holds(d, solver.Solve(d)) || !d.Equal(example.Dungeon()) {
			t.Errorf("%s does not show: %s", example.Key, example.Teaches)
		}
	}
}
