package judge

import (
	"reflect"
	"testing"

	"dungeongame/internal/job"
	"dungeongame/solver"
)

func TestTestCasesKeepToTheProblemsLimits(t *testing.T) {
	for i, b := range append(testCases(), evidence()...) {
		for nth := range b.count {
			d := b.dungeon(nth)
			if d.RoomCount() < b.rooms || max(d.Rows(), d.Cols()) > ProblemSide {
				t.Fatalf("batch %d has a dungeon of %d × %d", i, d.Rows(), d.Cols())
			}
			for _, row := range d.Grid() {
				for _, room := range row {
					if max(room, -room) > problemRoom {
						t.Fatalf("batch %d has a room of %d", i, room)
					}
				}
			}
		}
	}
}

// wantSameInSlices wants one report, and bounded slices, however the job is divided.
func wantSameInSlices(t *testing.T, start func() *Job) {
	t.Helper()
	const overspend = 2*roomCost*ProblemSide*ProblemSide + caseCost
	whole := start().Finish()
	for _, budget := range []int{977, job.Slice} {
		j := start()
		for before := 0.0; !j.Done(); {
			spent := j.Work(budget)
			_, share := j.Progress()
			if spent > budget+overspend || share < before || share > 1 {
				t.Fatalf("budget %d: spent %d, and went from %v to %v", budget, spent, before, share)
			}
			before = share
		}
		if !reflect.DeepEqual(j.Result(), whole) {
			t.Errorf("budget %d: %s\nat once: %s", budget, j.Result().Message, whole.Message)
		}
	}
}

func TestARightSolverSeesEveryScale(t *testing.T) {
	highest, largest := 0, 0
	r := Check(function(func(d solver.Dungeon) int {
		highest, largest = max(highest, solver.Rolling(d)), max(largest, d.RoomCount())
		return solver.Rolling(d)
	})).Finish()
	if r.Verdict != Right || r.Tried < 2000 || highest != 399_001 || largest != 40_000 {
		t.Errorf("%s The highest answer was %d, and the most rooms %d.", r.Message, highest, largest)
	}
}
