package cli

import (
	"strings"
	"testing"
)

func TestDealPrintsDailyPuzzles(t *testing.T) {
	got := runLine("", "deal --daily 2026-12-31 --count 5")
	days := strings.SplitAfter(got.stdout, "\n")
	const monday = `{"date":"2027-01-04","grid":[[-5,-3,9,-9],[1,-2,7,6],[5,-6,-6,-3]],"health":7,`
	if len(days) != 6 || !strings.HasPrefix(days[4], monday) || runLine("", "deal --daily 2027-01-04").stdout != days[4] {
		t.Errorf("got %+v", got)
	}
	for line, says := range map[string]string{
		"deal --daily 2027-02-29":            "a date in the calendar",
		"deal --daily 2027-01-01 ann":        "takes no IDs",
		"deal --daily 2027-01-01 --size 3x3": "takes no IDs",
		"deal --daily 2027-01-01 --count 0":  "from 1 to",
		"deal --daily 9999-12-31 --count 2":  "end with the year 9999",
	} {
		if got := runLine("", line); got.code == 0 || got.stdout != "" || !strings.Contains(got.stderr, says) {
			t.Errorf("%s: got %+v", line, got)
		}
	}
}
