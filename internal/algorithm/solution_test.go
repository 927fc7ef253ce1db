package algorithm

import (
	"fmt"
	"strings"
	"testing"

	"dungeongame/internal/algorithm/recursion"
	"dungeongame/internal/algorithm/trace"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/solver"
)

func TestEveryKindEndsWithTheAnswer(t *testing.T) {
	for _, d := range []solver.Dungeon{dungeontest.Classic(), dungeontest.Uniform(1, 1, 5), dungeontest.Random(4, 7, 99)} {
		for _, kind := range append(Kinds(), OneColumn) {
			s := New(kind, trace.New(d))
			_, early := s.Answer(0)
			if health, known := s.Answer(s.Steps()); early || !known || health != solver.Rolling(d) {
				t.Errorf("%v: answer %d, known at the start: %t, at the end: %t", kind, health, early, known)
			}
		}
	}
}

func TestSameMoment(t *testing.T) {
	run := trace.New(dungeontest.Classic())
	for _, c := range []struct {
		from Kind
		step int
		to   Kind
		want int
	}{
		{Table, 0, Recursion, 0}, {Table, 5, OneRow, 5}, {Table, 12, OneRow, 9}, {OneRow, 9, Table, 14},
		{Table, 5, Memo, 13}, {Memo, 13, Recursion, 15}, {Recursion, 15, Table, 5}, {Recursion, 3, Memo, 3},
		{Recursion, 32, Memo, 21}, {Table, 5, Search, 0}, {Search, 17, Recursion, 32},
	} {
		if got := SameMoment(New(c.from, run), c.step, New(c.to, run)); got != c.want {
			t.Errorf("%v at %d is %v at %d, want %d", c.from, c.step, c.to, got, c.want)
		}
	}
}

func TestChart(t *testing.T) {
	run := trace.New(dungeontest.Classic())
	for scale, want := range map[int]string{
		1:   "3 × 3: 19/5 13/14 9/16 9/4 54/4",
		2:   "6 × 6: 923/11 61/47 36/49 36/7 288/7",
		100: "300 × 300: 1.4 × 10¹⁷⁹/599 179,401/90,599 90,000/90,601 90,000/301 1,260,000/301",
	} {
		chart := Compare(run, scale)
		parts := []string{chart.Size + ":"}
		for _, c := range chart.Costs {
			parts = append(parts, c.Work.Text()+"/"+c.Memory.Text())
			if tooLong := c.Work.Share > 1 || c.Memory.Share > 1; tooLong != (c.Kind == Recursion && scale == 100) {
				t.Errorf("scale %d: %+v", scale, c)
			}
		}
		if got := strings.Join(parts, " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// Each round seeks far, and asks for all that a page draws.
func BenchmarkStep(b *testing.B) {
	for _, kind := range Kinds() {
		for _, side := range []int{20, 1000} {
			s, round := New(kind, trace.New(dungeontest.Random(side, side, 1000))), 0
			b.Run(fmt.Sprintf("%v/%d", kind, side), func(b *testing.B) {
				for b.Loop() {
					round++
					step := s.Steps() * (round % 61) / 60
					scene := s.Scene(step)
					for i := range 80 {
						scene.Place(solver.Pos{Row: max(0, scene.Focus.Row-7) + i/10, Col: max(0, scene.Focus.Col-9) + i%10})
					}
					s.Note(step)
					s.Summary(step)
					if calls, ok := s.(recursion.Run); ok {
						calls.Tree(step, 400, 440)
					}
				}
			})
		}
	}
}
