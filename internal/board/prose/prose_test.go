package prose

import (
	"slices"
	"testing"

	"dungeongame/solver"
)

func TestSayKeepsTonesAndLeavesArgumentsAlone(t *testing.T) {
	got := Say("{} at {} needs {}, not {}.", "a {} b", solver.Pos{Row: 1, Col: 2}, Down.Of(-4), Say("{}", solver.Inf))
	want := Text{{"a {} b at (1, 2) needs ", Plain}, {"−4", Down}, {", not ∞.", Plain}}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNumbers(t *testing.T) {
	got := []string{Signed(3), Signed(0), Signed(-10), Count(1, "room"), Count(40000, "room"), Grouped("100"), Grouped("1234567")}
	want := []string{"+3", "0", "−10", "1 room", "40,000 rooms", "100", "1,234,567"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
