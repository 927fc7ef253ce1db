package quiz

import (
	"testing"

	"dungeongame/internal/dungeontest"
	"dungeongame/internal/trace"
)

func TestWalksAreDiagnosed(t *testing.T) {
	// The classic dungeon needs 7, by RRDD. In the trap the better neighbour, below, leads to a monster.
	classic, trap := dungeontest.Classic(), dungeontest.Of([]int{0, -1, 0}, []int{0, -9, 0})
	for _, c := range []struct {
		run        trace.Run
		text, want string
	}{
		{trace.New(classic), "7 RRDD", ""},
		{trace.New(classic), "6 RRDD", "zero-alive"},
		{trace.New(classic), "3 R", "too-little"},
		{trace.New(classic), "7 D", "bad-route"},
		{trace.New(classic), "9 RRDD", "too-much"},
		{trace.New(trap), "10 DRR", "greedy"},
		{trace.New(classic), "7 RR", "unreadable"},
		{trace.New(classic), "7 RRRD", "unreadable"},
		{trace.New(classic), "0 ", "unreadable"},
	} {
		if got := markWalk(c.run, Reply{Text: c.text}, nil); got.Diagnosis != c.want {
			t.Errorf("%s is marked %+v, want %q", c.text, got, c.want)
		}
	}
}
