package judge

import (
	"testing"

	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/algorithm/wrong"
	"dungeongame/solver"
)

func TestEveryCarriedMemoIsNamed(t *testing.T) {
	why, _ := wrong.Find("carry")
	for version, m := range versionsOf("carry") {
		r := Check(function(m)).Finish()
		if keyOf(r) != "carry" {
			t.Errorf("version %d: %q, %s", version, keyOf(r), r.Message)
		} else if same := why.Try(trace.New(r.Dungeon)).Answer() == r.Got; same != (r.Mistake.Why == "carry") {
			t.Errorf("version %d links to %q on %v", version, r.Mistake.Why, r.Dungeon.Grid())
		}
	}
}

func TestARouteAlongTwoWallsIsNotACarriedMemo(t *testing.T) {
	r := Check(function(func(d solver.Dungeon) int {
		var route wrong.Arrival
		for i := range d.Rows() + d.Cols() - 1 {
			route = route.Enter(d.Room(solver.Pos{Row: min(i, d.Rows()-1), Col: max(0, i-d.Rows()+1)}))
		}
		return route.Need()
	})).Finish()
	if r.Verdict != Wrong || r.Mistake != nil {
		t.Errorf("%q, %s", keyOf(r), r.Message)
	}
}
