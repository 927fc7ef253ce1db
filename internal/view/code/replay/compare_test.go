package replay

import (
	"strings"
	"testing"

	"dungeongame/internal/board"
	"dungeongame/internal/generate/dungeontest"
	"dungeongame/internal/job"
	"dungeongame/solver"
)

const textbook = bordered + "dp[i][j] = max(1, min(dp[i+1][j], dp[i][j+1]) - d[i][j])\nreturn dp[0][0]"

func TestARunIsSetAgainstTheFixedRun(t *testing.T) {
	d := dungeontest.Of([]int{-3, 9}, []int{-5, -1})
	for _, c := range []struct{ right, slip, rooms, says string }{
		{"max(1,", "max(0,", "3 ≠ 4 0 ≠ 1 / ♥7 ♥2", "dp[0][1] becomes 0. It read dp[1][1] = 2, dp[0][2] = ∞ and d[0][1] = 9.\nWith a small change: dp[0][1] becomes 1."},
		{"reversed(range(n))", "range(n-1, 0, -1)", "∞ ≠ 4 ♥1 / ∞ ≠ 7 ♥2", "With a small change: dp[1][0] becomes 7."},
		{"return dp[0][0]", "return dp[1][0]", "♥4 ♥1 / ♥7 ♥2", "With a small change: Your code returns 4, which is the answer."},
		{"range(m + 1)]", "range(m)]", "∞ ∞ / ∞ ∞", "With a small change: dp[2][1] becomes 1."},
	} {
		subject := subjectOf(t, strings.Replace(textbook, c.right, c.slip, 1))
		subject.Fixed = subjectOf(t, textbook)
		s := showOf(subject, request{Dungeon: d}).Finish()
		s.LayOut("", "")
		step, _ := s.Fault()
		if note := strings.ReplaceAll(s.Note(step).String(), "\u00a0", " "); !strings.Contains(note, c.says) || !strings.HasPrefix(badges(s, s.End()), c.rooms) {
			t.Errorf("with %s the rooms show %s, and the fault is %q", c.slip, badges(s, s.End()), note)
		}
	}
}

func TestWhatATableHoldsAndShouldHoldIsTrueOfSharedRowsAndOfTheDungeonItself(t *testing.T) {
	const inPlace = backward + "d[i][j] = max(1, min(d[i+1][j] if i+1 < m else inf, d[i][j+1] if j+1 < n else inf if i+1 < m else 1) - d[i][j])\nreturn d[0][0]"
	for _, c := range []struct{ fixed, right, slip, rooms string }{
		{strings.Replace(textbook, " for _ in range(m + 1)]", "] * (m + 1)", 1), "max(1,", "max(0,", "3 ≠ 4 0 ≠ 1 / 7 2"},
		{inPlace, "reversed(range(n))", "range(n-1, 0, -1)", "−3 ≠ 4 1 / −5 ≠ 7 2"},
	} {
		subject := subjectOf(t, strings.Replace(c.fixed, c.right, c.slip, 1))
		subject.Fixed = subjectOf(t, c.fixed)
		s := showOf(subject, request{Dungeon: dungeontest.Of([]int{-3, 9}, []int{-5, -1})}).Finish()
		s.LayOut("", "")
		if got := strings.ReplaceAll(badges(s, s.End()), "♥", ""); got != c.rooms {
			t.Errorf("with %s the rooms show %s, want %s", c.slip, got, c.rooms)
		}
	}
}

func TestAWrongFillingIsMarkedOnTheBorder(t *testing.T) {
	subject := subjectOf(t, strings.Replace(textbook, "[inf]", "[0]", 1))
	subject.Fixed = subjectOf(t, textbook)
	s := showOf(subject, request{Dungeon: dungeontest.Of([]int{-3, -4})}).Finish()
	s.LayOut("", "")
	step, _ := s.Fault()
	const says = "dp is set to a table, filled with 0.\nWith a small change: dp is set to a table, filled with ∞."
	if mark := s.Scene(step).Mark(solver.Pos{Row: 1}); !strings.Contains(s.Note(step).String(), says) || mark.Says != "dp has 0, and should have ∞" {
		t.Errorf("the fault is %q, and the border has %+v", s.Note(step), mark)
	}
}

func TestWhatATableShouldHoldIsBesideItWhereThatFits(t *testing.T) {
	s := play(t, strings.Replace(textbook, "max(1,", "max(0,", 1), request{Dungeon: dungeontest.Of([]int{-3, 9})}, "")
	s.Fit(board.Window{Width: 700, Height: 300})
	text, marked := s.Scene(s.End()).Beside.Cell(solver.Pos{})
	if _, early := s.Scene(0).Beside.Cell(solver.Pos{}); text != "4" || !marked || early || badges(s, s.End()) != "3 0" {
		t.Errorf("beside %s is %s, marked %v, and at the first step %v", badges(s, s.End()), text, marked, early)
	}
	s.Fit(board.Window{Width: 370, Height: 300})
	if s.Scene(0).Beside != nil || badges(s, s.End()) != "3 ≠ 4 0 ≠ 1" {
		t.Errorf("on a phone the rooms show %s", badges(s, s.End()))
	}
}

func TestTheLearnerCanSayWhatTheirTableHolds(t *testing.T) {
	source := strings.NewReplacer("max(1,", "max(0,", "[n-1] = 1", "[n-1] = 0").Replace(textbook)
	s := play(t, source, request{Dungeon: dungeontest.Of([]int{-3, 9})}, "")
	if _, taken := s.Meanings(); taken != "the need, less 1" || !strings.Contains(s.Scene(0).Legend, "Best guess") {
		t.Errorf("it is taken to hold %q: %s", taken, s.Scene(0).Legend)
	}
	for meaning, want := range map[string]string{"the need": "3 ≠ 4 0 ≠ 1", NoMeaning: "3 0"} {
		s.LayOut("", meaning)
		if got := badges(s, s.End()); got != want {
			t.Errorf("as %s the rooms show %s", meaning, got)
		}
	}
}

func TestABorderIsDrawnOnAnySide(t *testing.T) {
	source := "\ndp = [[7] * (n + 1) for _ in range(m + 1)]\nfor i in range(1, m+1):\n for j in range(1, n+1):\n  dp[i][j] = dp[i-1][j] + d[i-1][j-1]\nreturn 1"
	s := play(t, source, request{Dungeon: dungeontest.Classic()}, "")
	scene := s.Scene(2)
	if above := scene.Mark(solver.Pos{Row: -1}); !scene.BorderBefore || scene.Border || above.Badge != "7" || !above.Dashed {
		t.Errorf("above the first room is %+v", above)
	}
}

// Each of these writes (0, 0) into an element that holds it already.
var pairTables = map[string]string{
	"int[m][n][2]": "class Solution { int calculateMinimumHP(int[][] d) {\nint m = d.length, n = d[0].length;\nint[][][] dp = new int[m][n][2];\n" +
		"for (int i = 0; i < m; i++)\nfor (int j = 0; j < n; j++) {\nint[] cell = dp[i][j];\ncell[0] = d[i][j];\ndp[i][j][1] = -d[i][j];\n}\nreturn 1; } }",
	"a struct": "struct S { int a, b; };\nint calculateMinimumHP(vector<vector<int>>& d) {\nint m = d.size(), n = d[0].size();\nvector<vector<S>> dp(m, vector<S>(n));\n" +
		"for (int i = 0; i < m; i++)\nfor (int j = 0; j < n; j++) {\ndp[i][j].a = d[i][j];\ndp[i][j].b = -d[i][j];\n}\nreturn 1; }",
	"a whole pair": "int calculateMinimumHP(vector<vector<int>>& d) {\nint m = d.size(), n = d[0].size();\nvector<vector<pair<int, int>>> dp(m, vector<pair<int, int>>(n));\n" +
		"for (int i = 0; i < m; i++)\nfor (int j = 0; j < n; j++)\ndp[i][j] = {d[i][j], -d[i][j]};\nreturn 1; }",
}

func TestAWriteThatChangesNothingIsAStep(t *testing.T) {
	for name, source := range pairTables {
		s := play(t, source, request{Dungeon: dungeontest.Of([]int{-4, 0})}, "")
		if mark := s.Scene(s.End()).Mark(solver.Pos{Col: 1}); mark.Badge != "0, 0" || mark.Style == board.Faded {
			t.Errorf("%s: the room has %+v", name, mark)
		}
	}
}

func TestALargeTableOfPairsIsRecordedWithProgressAndLittleWork(t *testing.T) {
	for name, source := range pairTables {
		recording, shares := showOf(subjectOf(t, source), request{Dungeon: dungeontest.Random(200, 200, 1000)}), map[float64]bool{}
		for !recording.Done() {
			recording.Work(job.Slice)
			_, share := recording.Progress()
			shares[share] = true
		}
		if run := recording.Result().run; len(run.steps) < MaxSteps || run.arrays.work > MaxWork/10 || len(shares) < 10 {
			t.Errorf("%s: %d steps took the work %d, with %d figures of progress", name, len(run.steps), run.arrays.work, len(shares))
		}
	}
}
