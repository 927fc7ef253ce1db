package board

import (
	"testing"

	"dungeongame/solver"
)

func TestALabelNamesTheFiguresAndTheArrows(t *testing.T) {
	d, _ := solver.New([][]int{{-2, 3}, {0, -5}})
	scene := Scene{Dungeon: d, Route: Path{{}, {Col: 1}}, Mark: func(p solver.Pos) Mark {
		if p == (solver.Pos{Row: 1}) {
			return Mark{Arrow: solver.Right, Says: "needs 6"}
		}
		return Mark{}
	}}
	for p, want := range map[solver.Pos]string{
		{}:               "−2: room (0, 0), monster 2, the knight is here, the route goes right",
		{Col: 1}:         "+3: room (0, 1), potion 3",
		{Row: 1}:         "0: room (1, 0), empty, needs 6, arrow right",
		{Row: 1, Col: 1}: "−5: room (1, 1), monster 5, the princess is here",
	} {
		if got := scene.Place(p).Label(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
